"""English grammar for the lore, the chronicle and the gazetteer, which are never translated."""

import re
from collections.abc import Iterable


def with_article(noun: str) -> str:
    """`a village`, `an inn`."""
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def count(number: int, one: str, many: str = "") -> str:
    """`1 district`, `3 districts`, `2 people`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`red, green and blue`."""
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def sentence(text: str) -> str:
    """With a capital and a full stop. Unlike `str.capitalize`, names inside keep their case."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def short_name(name: str) -> str:
    """Its first two words, for a button."""
    return " ".join(name.removeprefix("The ").split()[:2])[:16]


def first_mention(story: str, name: str) -> str:
    """The first sentence that names it, if any does."""
    return next((told for told in re.split(r"(?<=[.!?]) +", story) if name.removeprefix("The ") in told), "")
