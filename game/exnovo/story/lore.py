"""Our words for every event and founding entry, read from assets/exnovo/lore. docs/exnovo.md gives the format."""

import re
from functools import cache

from msgspec import Struct

from game.core.assets import ASSETS

THEMES = ("warfare", "politics", "economy", "culture", "infrastructure", "environment")
_EXTRAS = {"+": "again", "~": "trace", "!": "hook", "@": "sign"}


class Motif(Struct, frozen=True):
    """What an added element might be."""

    letter: str
    kind: str
    noun: str = ""
    """For its name, in place of the kind's own nouns."""


class Lore(Struct, frozen=True):
    titles: tuple[str, ...] = ("",)
    """The later ones are for when it comes up again."""
    question: str = ""
    lines: tuple[str, ...] = ()
    motifs: tuple[Motif, ...] = ()
    victims: tuple[str, ...] = ()
    """The kinds, or sorts, of element whose removal fits the story."""
    again: str = ""
    """The opening of the story when the event comes up a second time."""
    trace: str = ""
    """What a visitor can still notice of it."""
    hook: str = ""
    sign: str = ""
    """An inn that is named after it."""

    @property
    def title(self) -> str:
        return self.titles[0]

    def motifs_for(self, letter: str) -> list[Motif]:
        return [motif for motif in self.motifs if motif.letter == letter]

    def speaks_of(self, slot: str) -> bool:
        return any(slot in slots_in(line) for line in self.lines)


@cache
def slots_in(line: str) -> frozenset[str]:
    return frozenset(re.findall(r"\{(\w+)\}", line))


def lore(cue: str) -> Lore:
    """Empty for a cue without words of its own, such as `growth`."""
    return library().get(cue) or Lore()


def theme_of(cue: str) -> str:
    return THEMES[int(cue[0]) - 1] if cue.isdecimal() else ""


@cache
def library() -> dict[str, Lore]:
    texts = ((ASSETS / "exnovo" / "lore" / f"{name}.txt").read_text("utf-8") for name in ("founding", *THEMES))
    return dict(_entry(block) for text in texts for block in text.strip().split("\n\n"))


def _entry(block: str) -> tuple[str, Lore]:
    head, question, *lines = block.splitlines()
    parts = re.fullmatch(r"([a-z]+ \d+|\w+) (.+?)(?: = (.+))?", head)
    assert parts, head
    hints = [hint.split() for hint in parts[3].split(", ")] if parts[3] else []
    motifs = tuple(Motif(hint[0], hint[1], " ".join(hint[2:])) for hint in hints if hint[0] != "x")
    victims = tuple(kind for hint in hints if hint[0] == "x" for kind in hint[1:])
    extras = {_EXTRAS[line[0]]: line[2:] for line in lines if line[0] in _EXTRAS}
    story = tuple(line for line in lines if line[0] not in _EXTRAS)
    return parts[1], Lore(tuple(parts[2].split(" | ")), question.removeprefix("? "), story, motifs, victims, **extras)
