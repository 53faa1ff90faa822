"""Gathers every message that a player can read into a gettext template.

    python build/messages.py [FILE.pot]

Babel finds those in the code. Those of the lessons, challenges, rules pages and credits come from assets/.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import game
from game.civ.maps.stored import WORLD, read_atlas
from game.core.assets import ASSETS
from game.core.text import Message, Text
from game.core.version import VERSION
from game.session.exercises import challenges, lessons
from scenes.lobby.rules_markup import read_pages

ROOT = ASSETS.parent
KEYWORDS = {"msg": None, "nmsg": (1, 2), "cmsg": ((1, "c"), 2)}


def template() -> Catalog:
    catalog = Catalog(project="Paperworlds", version=VERSION, header_comment="# The messages of Paperworlds.")
    for package in ("game", "scenes"):
        for file, line, message, comments, context in extract_from_dir(
            ROOT / package, keywords=KEYWORDS, comment_tags=("Translators:",)
        ):
            catalog.add(message, locations=[(f"{package}/{file}", line)], auto_comments=comments, context=context)
    for source, text in _asset_texts():
        if isinstance(text, Message):
            catalog.add(text.template, locations=[(f"assets/{source}", 0)])
    return catalog


def _asset_texts() -> Iterator[tuple[str, Text]]:
    earth = read_atlas(WORLD)
    yield from (("civ/world.json", earth.name(space)) for space in range(len(earth.names)))
    for name in game.names():
        for lesson in lessons(name):
            yield from ((f"{name}/lessons.json", text) for text in (lesson.title, *(s.say for s in lesson.steps)))
        for challenge in challenges(name):
            yield from ((f"{name}/challenges.json", text) for text in (challenge.title, challenge.goal))
    for page in ("credits.md", *(f"{name}/rules.md" for name in game.names())):
        for section in read_pages((ASSETS / page).read_text("utf-8")):
            yield page, section.title
            for block in section.blocks:
                yield from ((page, text) for row in ((block.text,), *block.rows) for text in row)


if __name__ == "__main__":
    out, messages = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "dist" / "paperworlds.pot"), template()
    out.parent.mkdir(parents=True, exist_ok=True)
    with out.open("wb") as file:
        write_po(file, messages, width=120, include_lineno=False)
    print(f"{len(messages):,} messages in {out}")
