"""The gazetteer as Markdown."""

import re
from collections.abc import Callable, Iterator

from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.export.gazetteer import CREDIT, Article, byline_of, numbers_of, sections_of, summary_of, title_of
from game.exnovo.story.city import City

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_MARKUP = re.compile(r"[\\`*_{}\[\]#|~$@^]|^[-+=]|:(?=//)|(?<=www)\.|%(?=%)|(?<=%)%|=(?==)|(?<==)=", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?!\d)")


def markdown_of(city: City, *, imperial: bool = False) -> bytes:
    numbers = numbers_of(city)
    blocks = [f"# {plain(title_of(city))}", plain(summary_of(city)), plain(byline_of(city))]
    for section in sections_of(lay_out_map(city), imperial=imperial):
        blocks.append(f"## {section.title}")
        if section.title == "Rumours":
            blocks.append(rumour_table(section.articles, plain))
            continue
        for article in section.articles:
            number = f"{numbers[article.key]}. " if article.key in numbers else ""
            blocks += [f"### {number}{plain(article.heading)}", *body_of(article, plain)]
    return document([*blocks, "---", CREDIT])


def document(blocks: list[str]) -> bytes:
    return "\n\n".join(filter(None, blocks)).encode() + b"\n"


def body_of(article: Article, write: Callable[[str], str]) -> Iterator[str]:
    """Its blocks, without the heading. `write` turns plain text into Markdown."""
    yield article.facts and f"*{write(article.facts)}*"
    yield from map(write, article.text)
    yield "\n".join(
        f"- **{write(label)}:** {write(text)}" if label else f"\n  {write(text)}" for label, text, _ in article.details
    )


def rumour_table(articles: list[Article], write: Callable[[str], str]) -> str:
    def cell(text: str) -> str:
        return re.sub(r"(\\.)|\|", lambda found: found[1] or r"\|", write(text))

    rows = [
        f"| {n} | {cell(' '.join(article.text))} | {cell(' '.join(detail.text for detail in article.details))} |"
        for n, article in enumerate(articles, 1)
    ]
    return "\n".join([f"| d{len(rows)} | What is said | The truth |", "|---|---|---|", *rows])


def plain(line: str) -> str:
    """So that nothing in it is read as markup."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line)).translate(_ENTITIES)
