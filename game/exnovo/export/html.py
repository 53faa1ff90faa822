"""The map and the gazetteer as one web page that needs no network."""

import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from html import escape

from game.core.assets import ASSETS
from game.exnovo.atlas.city_map import MapCache
from game.exnovo.atlas.print_options import USUAL, PrintOptions
from game.exnovo.atlas.steps import finished
from game.exnovo.export import gazetteer
from game.exnovo.export.gazetteer import Article, Section
from game.exnovo.export.html_map import HtmlMap
from game.exnovo.export.typefaces import FILES
from game.exnovo.story.city import City

MOST_FRAMES = 30
"""A script keeps the set of frames that a shape is in as the bits of one small integer."""


def html_of(city: City, past: Sequence[City] = (), options: PrintOptions = USUAL) -> bytes:
    """`past` is the city at earlier times, from the first, of which there are fewer than MOST_FRAMES."""
    maps, drawing, times = MapCache(), HtmlMap(options), (*past, city)
    for then in times:
        drawing.add(drawn := finished(maps.steps(then)))
    sections, page = gazetteer.sections_of(drawn, imperial=options.imperial), _Page(city)
    frames = [
        _frame(then, is_last=then is city) | {"page": list(sheet)}
        for then, sheet in zip(times, drawing.pages, strict=True)
    ]
    style, script = ((ASSETS / "exnovo" / "page" / name).read_text("utf-8") for name in ("page.css", "page.js"))
    font, digest = b64encode(FILES["hand"].read_bytes()).decode(), b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; font-src data:; script-src 'sha256-{digest}'"
    title = escape(gazetteer.title_of(city))
    lines = [
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        "<style>@font-face{font-family:MapCaveat;font-weight:400 700;size-adjust:135%;unicode-range:U+0-2F,U+3A-10FFFF;"
        f"src:url(data:font/ttf;base64,{font})}}\n{style}</style></head><body>",
        f'<main><div id="view">{drawing.svg()}',
        '<div id="zoom"><button id="in" aria-label="Zoom in">+</button>'
        '<button id="out" aria-label="Zoom out">&minus;</button>'
        '<button id="fit">Whole map</button></div></div>',
        f'<div id="time"{"" if past else " hidden"}>'
        f'<input id="year" type="range" min="0" max="{len(past)}" value="{len(past)}"'
        f' aria-label="Year" autocomplete="off" data-frames="{escape(json.dumps(frames))}">',
        '<p aria-live="polite"><b id="when"></b> <span id="what"></span></p></div></main>',
        f"<aside><header><h1>{title}</h1>"
        '<input id="search" type="search" placeholder="Search" aria-label="Search" autocomplete="off">',
        "<nav>" + "".join(f'<a href="#part{n}">{section.title}</a>' for n, section in enumerate(sections)) + "</nav>",
        '<p id="found" aria-live="polite"></p></header><div id="text">',
        f'<p id="summary">{page.linked(gazetteer.summary_of(city))} {escape(gazetteer.byline_of(city))}</p>',
        *(line for n, section in enumerate(sections) for line in page.section(n, section)),
        f"<footer>{gazetteer.CREDIT}</footer></div></aside>",
        f"<script>{script}</script></body></html>",
    ]
    return "\n".join(lines).encode() + b"\n"


def _frame(city: City, *, is_last: bool) -> dict[str, object]:
    """What the slider says there: the date, the people, and the story of the latest event."""
    when = f"Year {city.year:,}" if city.year else f"Event {city.events}" if city.events else "The founding"
    latest = next((entry for entry in city.chronicle if entry.event and entry.event == city.events), None)
    told = gazetteer.one_line(f"{latest.title}: {latest.story}") if latest and not is_last else ""
    return {"when": f"{when}{', the present' if is_last else ''} · {city.population:,} people", "what": told}


class _Page:
    def __init__(self, city: City) -> None:
        self._finder = gazetteer.name_finder(city)

    def section(self, number: int, section: Section) -> Iterator[str]:
        yield f'<section id="part{number}"><h2>{section.title}</h2>'
        yield from map(self._article, section.articles)
        yield "</section>"

    def _article(self, article: Article) -> str:
        key, subject = article.key, article.element
        attributes = f' id="{key}" tabindex="-1"' if key not in ("", "city") else ""
        attributes += f' data-at="{at}"' if (at := getattr(subject, "at", "")) else ""
        heading = f'<a href="#{key}">{escape(article.heading)}</a>' if subject else escape(article.heading)
        parts = [f"<article{attributes}><h3>{heading}</h3>"]
        parts += [f'<p class="facts">{self.linked(article.facts, key)}</p>'] if article.facts else []
        parts += [f"<p>{self.linked(paragraph, key)}</p>" for paragraph in article.text]
        for label, text, is_private in article.details:
            lead = f"<b>{self.linked(label, key)}:</b> " if label else ""
            parts.append(f'<p class="{"private" if is_private else "detail"}">{lead}{self.linked(text, key)}</p>')
        return " ".join(parts) + "</article>"

    def linked(self, text: str, own: str = "") -> str:
        parts = ((escape(part), key) for part, key in self._finder.parts(text))
        return "".join(part if key in ("", "city", own) else f'<a href="#{key}">{part}</a>' for part, key in parts)
