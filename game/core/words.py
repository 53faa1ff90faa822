"""Small helpers for sentences that players read."""

import unicodedata
from collections.abc import Iterable

NAME_LENGTH = 40
_JOINERS = "\u200c\u200d"  # Persian and the Indic scripts spell with these


def count(number: int, one: str, many: str = "") -> str:
    """`1 house`, `3 houses`, `2 people`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def percent(chance: float) -> str:
    """`62.5%`, `50%`. Never 0% or 100% for what is only nearly so."""
    if 1e-12 < chance < 0.0005 or 0.9995 <= chance < 1 - 1e-12:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{abs(round(chance * 100, 1)):g}%"


def a(noun: str) -> str:
    """`a house`, `an office`, `a university`."""
    vowel = noun[0].lower() in "aeiou" and not noun.lower().startswith("uni")
    return f"{'an' if vowel else 'a'} {noun}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`red, green and blue`."""
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def sentence(text: str) -> str:
    """With a capital and a full stop. Unlike `str.capitalize`, names inside keep their case."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def printable(text: str) -> str:
    """One line without control characters, which fonts, terminals and XML all refuse."""
    spaced = (" " if letter.isspace() else letter for letter in text)
    return "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def clean_name(text: str) -> str:
    """A name as it is kept: printable, singly spaced and at most NAME_LENGTH characters."""
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    return name[:NAME_LENGTH].strip(" " + _JOINERS)
