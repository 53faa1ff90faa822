"""The gazetteer as Markdown."""

import re

from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.export.gazetteer import CREDIT, byline_of, numbers_of, sections_of, summary_of, title_of
from game.exnovo.story.city import City

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_MARKUP = re.compile(r"[\\`*_{}\[\]#|~$@]|^[-+=]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def markdown_of(city: City) -> bytes:
    numbers = numbers_of(city)
    blocks = [f"# {_plain(title_of(city))}", _plain(summary_of(city)), _plain(byline_of(city))]
    for section in sections_of(lay_out_map(city)):
        blocks.append(f"## {section.title}")
        for heading, facts, text, element in section.articles:
            if not heading:
                blocks.append(f"- {_plain(' '.join(text))}")
                continue
            number = f"{numbers[element.key]}. " if element and element.key in numbers else ""
            blocks += [f"### {number}{_plain(heading)}", facts and f"*{_plain(facts)}*", *map(_plain, text)]
    return "\n\n".join(filter(None, [*blocks, "---", CREDIT])).encode() + b"\n"


def _plain(line: str) -> str:
    """So that nothing in it is read as markup."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line)).translate(_ENTITIES)
