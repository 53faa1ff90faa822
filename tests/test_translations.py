"""Every translation is whole and up to date, and what is shipped was compiled from it."""

import io
import runpy
from gettext import GNUTranslations
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages import Catalog

from game.session.languages import codes
from tests.pseudo import template

messages = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "build" / "messages.py")))
WRITTEN = sorted(file.stem for file in messages.TRANSLATIONS.glob("*.po"))


def test_the_shipped_languages_are_those_written_and_each_has_a_glossary():
    assert list(codes()) == ["en", *WRITTEN]
    assert sorted(file.stem for file in messages.TRANSLATIONS.glob("*.md")) == WRITTEN


@pytest.mark.parametrize("code", WRITTEN)
def test_a_translation_has_no_fault_and_is_compiled(code):
    catalog = messages.read(code)
    assert messages.faults(catalog, template()) == [], "run build/messages.py, and translate what it lists"
    is_current = messages.compiled_file(code).read_bytes() == messages.compiled(catalog, template())
    assert is_current, "run build/messages.py"


@pytest.mark.parametrize(
    ("entries", "faults"),
    [
        ({"{player} buys {unit}.": "{unit:Acc} kauft {player}."}, []),
        ({}, ["missing"]),
        ({"{player} buys {unit}.": ""}, ["missing"]),
        ({"{player} sells {unit}.": "{player} verkauft {unit}."}, ["missing", "stale"]),
        ({"{player} buys {unit}.": "{player} kauft."}, ["the slots differ"]),
        ({"{player} buys {unit}.": "{player} kauft {unit} für {gold}."}, ["the slots differ"]),
        ({"{player} buys {unit}.": "{player} kauft {unit."}, ["a brace without its partner"]),
    ],
)
def test_a_faulty_entry_is_listed_and_shows_in_english(entries, faults):
    english, originals, catalog = "{player} buys {unit}.", Catalog(), messages.started("de")
    originals.add(english)
    for original, translation in entries.items():
        catalog.add(original, translation)
    assert [fault.split(": ")[1] for fault in messages.faults(catalog, originals)] == faults
    shown = GNUTranslations(io.BytesIO(messages.compiled(catalog, originals))).gettext(english)
    assert shown == (english if faults else entries[english])
