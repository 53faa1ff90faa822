"""A player's own text, made safe to draw, print and store."""

import unicodedata

NAME_LENGTH = 40
_JOINERS = "\u200c\u200d"  # Persian and the Indic scripts spell with these


def printable(text: str) -> str:
    """One line without control characters, which fonts, terminals and XML all refuse."""
    spaced = (" " if letter.isspace() else letter for letter in text)
    return "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def clean_name(text: str) -> str:
    """A name as it is kept: printable, singly spaced and at most NAME_LENGTH characters."""
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    return name[:NAME_LENGTH].strip(" " + _JOINERS)


def name_key(name: str) -> str:
    """Two names with one key would be taken for the same."""
    return unicodedata.normalize("NFKC", clean_name(name)).casefold()
