"""The default story of a turn: one sentence, of the event's subject and the names that it touched."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from game.exnovo.components import WHAT, Page
from game.exnovo.events import (
    Added,
    Cued,
    Deed,
    Expanded,
    Gained,
    Grew,
    Lost,
    Merged,
    Removed,
    Thinned,
    Transformed,
)
from game.exnovo.story import naming, phrases
from game.exnovo.story.english import listed, sentence
from game.exnovo.story.lore import lore, slots_in
from game.exnovo.story.name_index import NameIndex

_ALWAYS = frozenset(("city", "person", "quarter"))
_ONE_LINE = ("feature", "faction", "name", "touch")
"""Their lines are alternatives."""
_TWO_EVENTS = "663"


def chapters(deeds: Sequence[Deed]) -> list[tuple[str, list[Deed]]]:
    """The deeds under each cue."""
    parts: list[tuple[str, list[Deed]]] = []
    for deed in deeds:
        if isinstance(deed, Cued):
            parts.append((deed.cue, []))
        elif parts:
            parts[-1][1].append(deed)
    return parts


class StoryWriter:
    """Tells a city's turns in order. It uses no clause again while it has another for the purpose."""

    def __init__(self, name_index: NameIndex, used: Counter[str]) -> None:
        self._name_index, self.used = name_index, used.copy()

    def story(self, page: Page, index: int, before: Page | None) -> str:
        """Empty until there is something to tell. Growth or a second event is told only if the first leaves room."""
        versions = {piece.key: piece.version for piece in before.after.pieces} if before else {}
        parts = chapters(page.deeds)
        told: list[str] = []
        for cue, deeds in parts[1:] if len(parts) > 1 and parts[0][0] == _TWO_EVENTS else parts:
            slots = self._setting(cue, index, before) | _slots(deeds, self._name_index, versions)
            if "fallen" in slots and lore(cue).speaks_of("loser"):
                slots.setdefault("loser", slots["fallen"])
            lines = list(self._lines(cue, deeds, set(slots)))
            if told:
                told += [f"meanwhile {self._say(line, slots)}" for line in lines[:1]]
            else:
                has_room = not any("," in line or " and " in line for line in lines[1:3])
                told = [self._say(line, slots) for line in lines[: 3 if has_room else 2]]
            if len(told) > 1:
                break
        return _joined(told)

    def quiet(self, author: str) -> str:
        """For a turn that closed with nothing to tell."""
        return sentence(self._say(self._freshest(phrases.QUIET), {"author": author, "city": self._name_index.city}))

    def _setting(self, cue: str, index: int, before: Page | None) -> dict[str, str]:
        name_index, districts = self._name_index, before.after.districts if before else ()
        bits = naming.bits_for(name_index.scenery_seed, f"{index} {cue}")
        quarter = districts[bits % len(districts)] if districts else None
        return {
            "city": name_index.city,
            "title": lore(cue).title,
            "person": naming.person_name(name_index.style, bits),
            "quarter": name_index.called(quarter.key, quarter.version) if quarter else name_index.city,
        }

    def _lines(self, cue: str, deeds: list[Deed], filled: set[str]) -> Iterator[str]:
        """The lore's own lines where their slots are filled, and stock ones for whatever those leave untold."""
        lines = lore(cue).lines
        own = [line for line in lines if slots_in(line) <= filled and not self.used[line]]
        if cue in ("growth", "topping") and not own and "district" in filled:
            own = [self._freshest(phrases.BUILDING if any(isinstance(d, Added) for d in deeds) else phrases.CROWDING)]
        elif cue.isdecimal() and self.used[lines[0]]:
            own.insert(0, self._freshest(phrases.AGAIN))
        elif cue.split()[0] in _ONE_LINE and own:
            own = [self._freshest(own)]
        yield from own
        told = _ALWAYS.union(*map(slots_in, own))
        if told & {"faction", "changed"}:  # a new or renamed faction that gains needs no second mention
            told |= {"gainer"}
        stock = (phrases.FIRST_POWER, *phrases.PLAIN) if cue.startswith("faction") else phrases.PLAIN
        for variants in () if cue == "layout" else stock:
            if (slots := slots_in(variants[0])) <= filled and not slots & told:
                told |= slots
                yield self._freshest(variants)

    def _freshest(self, variants: Sequence[str]) -> str:
        start = self._name_index.scenery_seed % len(variants)
        return min((*variants[start:], *variants[:start]), key=self.used.__getitem__)

    def _say(self, line: str, slots: dict[str, str]) -> str:
        """As a clause: without its capital and its full stop."""
        self.used[line] += 1
        return (line[0].lower() + line[1:-1]).format_map(slots)


def _joined(clauses: list[str]) -> str:
    if len(clauses) < 2:
        return "".join(map(sentence, clauses))
    if len(clauses) == 3:
        return sentence("{}; {}, and {}".format(*clauses))
    is_plain = not re.search(" and | but | so |:", clauses[0]) and not re.search(" and |,|^meanwhile", clauses[1])
    return sentence((", and " if is_plain else "; ").join(clauses))


def _slots(deeds: list[Deed], name_index: NameIndex, versions: dict[str, int]) -> dict[str, str]:
    names: dict[str, list[str]] = defaultdict(list)

    def fill(slot: str, key: str) -> None:
        names[slot].append(name_index.called(key, versions.get(key, 0)))

    for deed in deeds:
        match deed:
            case Added(key, role, other) if role not in ("seat", "works", "remnant"):
                fill(WHAT[key[0]], key)
                if other:
                    fill("source", other)
            case Grew(key):
                fill("district", key)
            case Transformed(key, version):
                fill("former", key)
                versions[key] = version
                fill("changed", key)
            case Removed(key, False) if key[0] == "f":
                fill("fallen", key)
            case Removed(key, False) | Thinned(key, False):
                fill("lost", key)
            case Gained(key) | Lost(key):
                fill("gainer" if isinstance(deed, Gained) else "loser", key)
            case Merged(key, other):
                fill("keeper", key)
                fill("source", other)
            case Expanded(side):
                names["side"].append(side)
    return {slot: listed(dict.fromkeys(named)) for slot, named in names.items()}
