"""Brings the translations up to date with the program, and compiles them.

    python build/messages.py [--add CODE]

Babel finds the messages in the code. Those of the lessons, challenges, rules pages and credits come from assets/.
It ends with a list of what is still wrong in build/translations. docs/translating.md says how to work on them.
"""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import game
from game.civ.maps.stored import WORLD, read_atlas
from game.core import grammar
from game.core.assets import ASSETS
from game.core.text import Message, Text
from game.session.exercises import challenges, lessons
from game.session.languages import DOMAIN, LOCALE
from scenes.lobby.rules_markup import read_pages

ROOT = ASSETS.parent
TRANSLATIONS = ROOT / "build" / "translations"
KEYWORDS = {"msg": None, "nmsg": (1, 2), "cmsg": ((1, "c"), 2)}


def template() -> Catalog:
    catalog = Catalog(project="Paperworlds")
    catalog.add(grammar.NUMBER, context=grammar.CONTEXT, auto_comments=["This number as your language writes it."])
    catalog.add(grammar.CONTRACTIONS, context=grammar.CONTEXT, auto_comments=["Your contractions, or a dash for none."])
    for package in ("game", "scenes"):
        for file, line, message, comments, context in extract_from_dir(
            ROOT / package, keywords=KEYWORDS, comment_tags=("Translators:",)
        ):
            catalog.add(message, locations=[(f"{package}/{file}", line)], auto_comments=comments, context=context)
    for source, text in _asset_texts():
        if isinstance(text, Message):
            catalog.add(text.template, locations=[(f"assets/{source}", 0)])
    for entry in catalog:
        entry.flags.clear()  # Babel guesses at formats, and `faults` checks ours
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


def read(code: str) -> Catalog:
    with (TRANSLATIONS / f"{code}.po").open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def compiled_file(code: str) -> Path:
    return LOCALE / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


def compiled(catalog: Catalog, messages: Catalog) -> bytes:
    """Without the faulty entries, so that a slip in one shows English and breaks nothing."""
    sound = Catalog(catalog.locale, creation_date=catalog.creation_date, revision_date=catalog.revision_date)
    sound.mime_headers = [("Plural-Forms", catalog.plural_forms)]  # the file's own, which may differ from Babel's
    for entry in catalog:
        if entry.id and not fault_in(entry, messages.get(_english(entry)[0], entry.context)):
            sound[entry.id] = entry
    write_mo(file := io.BytesIO(), sound)
    return file.getvalue()


def faults(catalog: Catalog, messages: Catalog) -> list[str]:
    found = [(e, "missing") for e in messages if e.id and catalog.get(_english(e)[0], e.context) is None]
    found += [(e, fault_in(e, messages.get(_english(e)[0], e.context))) for e in catalog if e.id]
    return [f"{catalog.locale}: {fault}: {_english(entry)[0]!r}" for entry, fault in found if fault]


def fault_in(entry: Entry, original: Entry | None) -> str:
    translations = [entry.string or ""] if isinstance(entry.string, str | None) else entry.string
    if original is None or _english(original) != _english(entry):
        return "stale"
    if entry.fuzzy or not all(translations):
        return "missing"
    wanted = _slots(_english(entry)[-1]) | _slots(_english(entry)[0])
    for index, translation in enumerate(translations):
        spare = {("n", spec) for spec in ("", ",")} if entry.pluralizable else set()
        needed = wanted - spare if index == 0 else wanted
        try:
            slots = [_slots(text) for text in grammar.forms(translation).values()]
        except ValueError:
            return "a brace without its partner"
        if not all(needed <= used <= wanted | spare for used in slots) or not all(grammar.forms(translation).values()):
            return "the slots differ"
    return ""


def _english(entry: Entry) -> tuple[str, ...]:
    return (entry.id,) if isinstance(entry.id, str) else tuple(entry.id)


def _slots(text: str) -> set[tuple[str, str]]:
    return {(name, "" if grammar.is_form(spec) else spec) for _, name, spec in grammar.pieces(text) if name}


def update(catalog: Catalog, messages: Catalog) -> None:
    """Adds the new messages and drops the stale ones. Then it writes the translation and its compiled form."""
    catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    for entry in catalog:
        entry.flags &= {"fuzzy"}
    TRANSLATIONS.mkdir(exist_ok=True)
    with (TRANSLATIONS / f"{catalog.locale}.po").open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False, sort_by_file=True)
    out = compiled_file(str(catalog.locale))
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(compiled(read(str(catalog.locale)), messages))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--add", metavar="CODE", help="start a language, such as fr")
    code, messages = parser.parse_args().add, template()
    catalogs = {file.stem: read(file.stem) for file in sorted(TRANSLATIONS.glob("*.po"))}
    if code and code not in catalogs:
        catalogs[code] = started(code)
    for catalog in catalogs.values():
        update(catalog, messages)
    wrong = [fault for code in catalogs for fault in faults(read(code), messages)]
    print(*wrong[:40], f"{len(messages):,} messages, {len(catalogs)} translations, {len(wrong):,} faults", sep="\n")
    return bool(wrong)


def started(code: str) -> Catalog:
    team = {"last_translator": "Paperworlds", "language_team": "Paperworlds", "msgid_bugs_address": " "}
    return Catalog(
        code, header_comment="# A translation of Paperworlds.", project="Paperworlds", version=" ", fuzzy=False, **team
    )


if __name__ == "__main__":
    sys.exit(main())
