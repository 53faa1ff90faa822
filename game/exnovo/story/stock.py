"""Stock text as a save keeps it, so that better lore never rewrites a campaign.

A record is a dict of strings. Its `basis` says what it was written for, and it is used only while that holds. Its texts
are templates, in which `{d2}` stands for a name, so that they follow a rename.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from game.core.plain_text import printable

Record = dict[str, str]
Records = Mapping[str, Record]

NAMES, CHRONICLE, PRESENT = "stock:names", "stock:chronicle", "stock:present"
"""The annotations, each of records by subject."""
MOST_RECORDS, MOST_FIELDS, LONGEST = 10_000, 16, 20_000

_REFERENCE = re.compile(r"(^|[.?!] |“|\n)?\{(city|[a-z]{1,4}[0-9]{1,7}(?:\.[0-9]{1,4})?)\}")


def references(template: str) -> list[str]:
    return [found[2] for found in _REFERENCE.finditer(template)]


def filled(template: str, name_of: Callable[[str], str]) -> str:
    """With its names, which get a capital where they open a sentence."""

    def name(found: re.Match[str]) -> str:
        called = name_of(found[2])
        return called if found[1] is None else found[1] + called[:1].upper() + called[1:]

    return _REFERENCE.sub(name, template)


def plain(template: str) -> str:
    """A kept template comes from a file, and may hold anything."""
    return template if template.isprintable() else "\n".join(map(printable, template.splitlines()))


def is_stock(value: Any) -> bool:
    return isinstance(value, dict) and len(value) <= MOST_RECORDS and all(map(_is_record, value.values()))


def _is_record(value: Any) -> bool:
    if not isinstance(value, dict) or len(value) > MOST_FIELDS:
        return False
    return all(isinstance(text, str) and len(text) <= LONGEST for text in value.values())
