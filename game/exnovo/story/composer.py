"""Fills lines of the phrasebook with one city's places, factions and people."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random

from game.exnovo.story.lore import slots_in
from game.exnovo.story.phrasebook import in_style, lines_of

Slots = Mapping[str, Sequence[str]]
"""What each slot may be filled with: references such as `{d2}`, or plain words."""

_SLOT = re.compile(r"(^|[.?!] |\| |“)?(\b[Aa] )?\{(\w+)\}")
_WORDS = "word "
"""The sections of the phrasebook that fill the slot of their name."""
_LONG_AGO = re.compile(
    r"generation|centur|lifetime|for ever|nobody (now )?living|long ago|handed (it )?down|parent to child|descend"
    r"|\bheirs\b|grand(child|parent)|[Oo]ld families|(twenty|thirty|forty|fifty|sixty) years"
)


def needs_a_long_past(line: str) -> bool:
    return bool(_LONG_AGO.search(line))


class Composer:
    """It uses no line twice while it has another, and none that is in the `written` text."""

    def __init__(self, style: str, common: Slots, written: str = "") -> None:
        self._style, self._common, self._written = style, common, written
        self._used: set[str] = set()
        self._mentions = Counter[str]()
        self._rng = Random(0)
        self._own: Slots = {}
        self._self, self._is_young = "", False
        self._chosen: dict[str, str] = {}

    def begin(self, bits: int, key: str, own: Mapping[str, Sequence[str] | None], *, is_young: bool) -> None:
        """Starts on one subject. Until the next, a slot keeps its value and no two slots share one.

        An `own` slot that is None takes the common values, and one that is empty rules out its lines. A subject that
        `is_young` gets a line that needs a long past only if there is no other.
        """
        self._is_young = is_young
        self._rng, self._self, self._chosen = Random(bits), f"{{{key}}}", {}
        self._own = {slot: values for slot, values in own.items() if values is not None} | {"it": [self._self]}

    def pick(self, values: Sequence[str]) -> str:
        """One that has not been picked before, if there is one."""
        value = self._rng.choice([value for value in values if value not in self._used] or values)
        self._used.add(value)
        return value

    def line(self, *sections: str) -> str:
        """From the first of the sections that has a fresh line which fits, or else a used one. Empty if none fits."""
        return self.one_of(*(lines_of(self._style, section) for section in sections))

    def mixed(self, *sections: str) -> str:
        """From all of the sections alike."""
        return self.one_of([line for section in sections for line in lines_of(self._style, section)])

    def one_of(self, *groups: Sequence[str]) -> str:
        spare = ""
        for lines in groups:
            for line in self._shuffled(lines):
                is_fresh = line not in self._used and not (self._is_young and needs_a_long_past(line))
                if (is_fresh or not spare) and self._fits(line):
                    if is_fresh and not self._is_written(line):
                        self._used.add(line)
                        return self._filled(line)
                    spare = spare or line
        return self._filled(spare)

    def _shuffled(self, lines: Sequence[str]) -> Iterable[str]:
        left = list(lines)
        while left:
            yield left.pop(self._rng.randrange(len(left)))

    def _is_written(self, line: str) -> bool:
        return bool(self._written) and _longest_run(in_style(self._style, line)) in self._written

    def _fits(self, line: str) -> bool:
        taken = set(self._chosen.values())
        for slot in sorted(slots_in(line) - self._chosen.keys()):
            if not (free := next((value for value in self._values(slot) if value not in taken), "")):
                return False
            taken.add(free)
        return True

    def _values(self, slot: str) -> Iterable[str]:
        if slot in self._own:
            return self._own[slot]
        values = self._common.get(slot) or lines_of(self._style, _WORDS + slot)
        return (value for value in values if value != self._self)

    def _filled(self, line: str) -> str:
        for slot in sorted(slots_in(line) - self._chosen.keys(), key=lambda slot: (slot not in self._own, slot)):
            values = list(self._values(slot))
            values = [value for value in values if value not in self._chosen.values()] or values
            fewest = min(map(self._mentions.__getitem__, values))
            self._chosen[slot] = self._rng.choice([value for value in values if self._mentions[value] == fewest])
            self._mentions[self._chosen[slot]] += 1

        def value(found: re.Match[str]) -> str:
            opening, article, text = found[1], found[2] or "", self._chosen[found[3]]
            text = (f"{article[0]}n " if article and text[0] in "aeiouAEIOU" else article) + text
            return text if opening is None else opening + text[0].upper() + text[1:]

        return _SLOT.sub(value, in_style(self._style, line))


@cache
def _longest_run(line: str) -> str:
    """The words by which a line is known again once it is filled."""
    return max(re.split(r"\{\w+\}| \| ", line), key=len)[1:]
