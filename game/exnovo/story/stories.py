"""The stock story of a turn: one sentence, of the event's subject and the names that it touched."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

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
from game.exnovo.story.lore import Lore, lore, slots_in
from game.exnovo.story.name_index import NameIndex
from game.exnovo.story.phrasebook import in_style
from game.exnovo.story.stock import Record

_ALWAYS = frozenset(("city", "person", "quarter"))
_ONE_LINE = ("feature", "faction", "name", "touch", "topping", "layout")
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
    """Tells a city's turns in order, as templates. It uses no clause or title again while it has another.

    A `salt` gives another telling.
    """

    def __init__(self, name_index: NameIndex, used: Counter[str], salt: int = 0) -> None:
        self.name_index, self.used, self._seed = name_index, used.copy(), name_index.scenery_seed + salt
        self._style = name_index.style

    def record(self, page: Page, index: int, before: Page | None, *, is_closed: bool, is_last: bool = False) -> Record:
        """The turn's title, question and story, with its cue and the story's person and district.

        The turn that `is_last` of the game proper also gets the chronicle's last words.
        """
        cues = [cue for cue, _ in chapters(page.deeds) if cue != "growth"][-2:]
        setting, story = self._setting(cues[0], index, before), self.story(page, index, before)
        if not story and is_closed:
            seat = {"author": f"{{a{page.turn.seat}}}", "city": "{city}"}
            story = sentence(self._say(self._freshest(phrases.QUIET), seat))
        if story and is_last:
            story += f" {sentence(self._say(self._freshest(phrases.PARTING), {}))}"
        return {
            "title": in_style(self._style, ", and ".join(map(self._title, cues))),
            "question": in_style(self._style, " ".join(lore(cue).question for cue in cues)),
            "story": story,
            "cue": cues[0],
            "person": setting["person"],
            "quarter": setting["quarter"],
        }

    def story(self, page: Page, index: int, before: Page | None) -> str:
        """Empty until there is something to tell. Growth or a second event is told only if the first leaves room."""
        versions = {piece.key: piece.version for piece in before.after.pieces} if before else {}
        parts = chapters(page.deeds)
        told: list[str] = []
        for cue, deeds in parts[1:] if len(parts) > 1 and parts[0][0] == _TWO_EVENTS else parts:
            named = _named(deeds, versions)
            if "fallen" in named and lore(cue).speaks_of("loser"):
                named.setdefault("loser", named["fallen"])
            slots = self._setting(cue, index, before) | {slot: listed(names) for slot, names in named.items()}
            lines = list(self._lines(self.name_index.as_told(cue), deeds, set(slots), set(self._misfits(cue, deeds))))
            if told:
                told += [f"meanwhile {self._say(line, slots)}" for line in lines[:1]]
            else:
                has_room = not any("," in line or " and " in line for line in lines[1:3])
                told = [self._say(line, slots) for line in lines[: 3 if has_room else 2]]
            if len(told) > 1:
                break
        return _joined(_with_pronouns(told))

    def _title(self, cue: str) -> str:
        titles = lore(self.name_index.as_told(cue)).titles
        times, which = divmod(self.used[cue], len(titles))
        self.used[cue] += 1
        again = phrases.TITLE_AGAIN[times] if times < len(phrases.TITLE_AGAIN) else f"{{}} ({times + 1})"
        return again.format(titles[which])

    def _setting(self, cue: str, index: int, before: Page | None) -> dict[str, str]:
        districts, bits = before.after.districts if before else (), naming.bits_for(self._seed, f"{index} {cue}")
        quarter = districts[bits % len(districts)] if districts else None
        return {
            "city": "{city}",
            "person": naming.person_name(self._style, bits),
            "quarter": f"{{{quarter.key}.{quarter.version}}}" if quarter else "{city}",
        }

    def _misfits(self, cue: str, deeds: list[Deed]) -> Iterator[str]:
        """The slots for which the lore's own line would make no sense, as when it bricks up the doors of a lake."""
        told, kind_of = lore(cue), self.name_index.identity
        for deed in deeds:
            match deed:
                case Added(key, "" | "route") if key[0] in "lt" and cue != "touch":
                    kinds = [motif.kind for motif in told.motifs_for(key[0])]
                    if kinds and kind_of(key, 0).kind not in kinds:
                        yield WHAT[key[0]]
                case Removed(key, False) if key[0] == "t" and told.speaks_of("lost") and not _strikes_land(told):
                    yield "lost"

    def _lines(self, cue: str, deeds: list[Deed], filled: set[str], misfits: set[str]) -> Iterator[str]:
        """The lore's own lines where their slots are filled, and stock ones for whatever those leave untold."""
        lines, is_new = lore(cue).lines, any(isinstance(deed, Added) for deed in deeds)
        own = [line for line in lines if slots_in(line) <= filled - misfits and not self.used[line]]
        if cue in ("growth", "topping") and "district" in filled:
            is_one = len({deed.key for deed in deeds if isinstance(deed, Added | Grew)}) == 1
            own = [self._freshest((phrases.BUILDING if is_new else phrases.CROWDING) if is_one else phrases.SPREADING)]
            own = [self._freshest(lines), *own] if cue == "topping" else own
        elif cue.isdecimal() and self.used[lines[0]]:
            own.insert(0, self._retelling(lore(cue)))
        elif cue.split()[0] in (*_ONE_LINE, "age") and own:
            own = [self._freshest(own)]
        yield from own
        told = _ALWAYS.union(*map(slots_in, own))
        if told & {"faction", "changed"}:  # a new or renamed faction that gains needs no second mention
            told |= {"gainer"}
        stock = (phrases.FIRST_POWER, *phrases.PLAIN) if cue.startswith("faction") else phrases.PLAIN
        for variants in () if cue in ("layout", "age") else stock:
            if (slots := slots_in(variants[0])) <= filled and not slots & told:
                told |= slots
                yield self._freshest(variants)

    def _retelling(self, told: Lore) -> str:
        if not self.used[told.again]:
            return told.again
        lead = self._freshest(phrases.AGAIN)
        self.used[lead] += 1
        return f"{lead} {told.lines[0][0].lower()}{told.lines[0][1:]}"

    def _freshest(self, variants: Sequence[str]) -> str:
        start = naming.bits_for(self._seed, variants[0]) % len(variants)
        return min((*variants[start:], *variants[:start]), key=self.used.__getitem__)

    def _say(self, line: str, slots: dict[str, str]) -> str:
        """As a clause: without its capital and its full stop."""
        self.used[line] += 1
        line = in_style(self._style, line)
        return (line[0].lower() + line[1:-1]).format_map(slots)


def _strikes_land(told: Lore) -> bool:
    return any(kind in told.victims for kind in ("woods", "lake", "hills", "wetland"))


def _with_pronouns(clauses: list[str]) -> list[str]:
    """A faction that the clause before has named is `they`."""
    told = clauses[:1]
    for before, clause in pairwise(clauses):
        named = re.findall(r"\{f[0-9.]+\}", before)
        is_same = len(named) == 1 and clause.startswith(named[0])
        told.append("they" + clause.removeprefix(named[0]) if is_same else clause)
    return told


def _joined(clauses: list[str]) -> str:
    if len(clauses) < 2:
        return "".join(map(sentence, clauses))
    if len(clauses) == 3:
        return sentence("{}; {}, and {}".format(*clauses))
    is_plain = not re.search(" and | but | so |:", clauses[0]) and not re.search(" and |,|^meanwhile", clauses[1])
    return sentence((", and " if is_plain else "; ").join(clauses))


def _named(deeds: list[Deed], versions: dict[str, int]) -> dict[str, list[str]]:
    """By slot."""
    names: dict[str, list[str]] = defaultdict(list)
    gone = {deed.key for deed in deeds if isinstance(deed, Removed)}

    def fill(slot: str, key: str, lead: str = "") -> None:
        if (name := f"{lead}{{{key}.{versions.get(key, 0)}}}") not in names[slot]:
            names[slot].append(name)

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
            case Removed(key, False):
                fill("fallen" if key[0] == "f" else "lost", key)
            case Thinned(key, False) if key not in gone:
                fill("lost", key, "part of ")
            case Gained(key) | Lost(key):
                fill("gainer" if isinstance(deed, Gained) else "loser", key)
            case Merged(key, other):
                fill("keeper", key)
                fill("source", other)
            case Expanded(side):
                names["side"].append(side)
    return {slot: sorted(named, key=lambda name: name.startswith("part")) for slot, named in names.items()}
