"""What other languages need and English does not: cases, contractions and their own way with numbers.

All of it is data in a catalogue. docs/translating.md describes it for translators.
"""

import re
from functools import cache, lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple

CONTEXT = "grammar"
NUMBER, CONTRACTIONS = "1,234.5", "do not=don't"
"""The messages that stand for a language's separators and for its contractions."""


class Grammar(NamedTuple):
    separators: dict[int, int]
    contractions: dict[tuple[str, str], str]
    before_letters: list[tuple[str, str, str]]
    """A word, the letters that change it when they come next, and what it becomes. The most letters are first."""

    def number(self, value: float, spec: str) -> str:
        return format(value, "" if is_form(spec) else spec).translate(self.separators)

    def join(self, before: str, phrase: str) -> str:
        """`de ` and `el lago` make `del lago`. Only the seam before a slot is looked at."""
        head, word = re.fullmatch(r"(?s)(.*?)(?:(\w+) )?", before).groups("")  # type: ignore[union-attr]
        article, _, rest = phrase.partition(" ")
        if short := rest and self.contractions.get((word.lower(), article)):
            return f"{head}{short.capitalize() if word.istitle() else short} {rest}"
        return self.lead_into(before, phrase)

    def lead_into(self, before: str, words: str) -> str:
        """`Ana y ` and `Inés` make `Ana e Inés`. It never changes `words`, so they may be a player's."""
        for word, letters, other in self.before_letters:
            if f" {before}".endswith(f" {word} ") and words.lower().startswith(letters):
                return f"{before.removesuffix(f'{word} ')}{other} {words}"
        return before + words


@cache
def grammar_of(language: NullTranslations) -> Grammar:
    number = re.fullmatch(r"1(\D)234(\D)5", language.pgettext(CONTEXT, NUMBER))
    contractions = language.pgettext(CONTEXT, CONTRACTIONS)
    pairs = re.findall(r"(\w+) (\w+)=([\w']+)", contractions)
    changes = sorted(re.findall(r"(\w+) (\w+)-=(\w+)", contractions), key=lambda change: -len(change[1]))
    separators = str.maketrans(",.", "".join(number.groups()) if number else ",.")
    return Grammar(separators, {(first, second): short for first, second, short in pairs}, changes)


def is_form(spec: str) -> bool:
    """Whether what follows a slot's colon names a form, as in `{unit:dat}`, and not a number's format."""
    return len(spec) > 1 and spec.isalpha()


def forms(translation: str) -> dict[str, str]:
    """`ein Siedler|acc=einen Siedler`. The first has the empty name."""
    plain, *others = translation.split("|")
    return {"": plain} | {name: text for name, _, text in (other.partition("=") for other in others)}


def inflected(translation: str, form: str) -> str:
    if "|" not in translation:
        return translation
    known = forms(translation)
    return known.get(form, known[""])


@lru_cache(maxsize=4096)
def pieces(template: str) -> list[tuple[str, str, str]]:
    """Each run of words, with the name of the slot after it, if any, and what follows that slot's colon."""
    return [(words, name or "", spec or "") for words, name, spec, _ in Formatter().parse(template)]
