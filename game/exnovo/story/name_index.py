"""X4: the name and kind of everything that the city has ever had, as written by the players or else by default."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import takewhile
from typing import Any, NamedTuple

from game.core.plain_text import NAME_LENGTH, clean_name
from game.core.rules import Notes, WordingContext
from game.exnovo.components import WHAT, Chronicle, Deeds, Page
from game.exnovo.events import Added, Cued, Deed, Renamed, Transformed
from game.exnovo.facts.kinds import KINDS, LINES, STYLES
from game.exnovo.story import naming, stock
from game.exnovo.story.caches import ByIdentity, PageCache, agrees, memoized, page_cache
from game.exnovo.story.lore import Motif, lore
from game.exnovo.story.notes import CITY_NAME, subject
from game.exnovo.story.phrasebook import in_style
from game.exnovo.story.stock import Record, Records

_USUAL = {
    "t": ("woods", "hills", "lake", "wetland"),
    "l": ("tower", "shrine", "inn", "statue", "mill", "fountain", "hall", "market"),
    "s": ("grain", "fruit", "livestock", "timber", "stone", "cloth", "crafts", "salt"),
    "d": ("homes", "market", "workshops", "homes", "mansions", "temples", "gardens", "scholars", "pleasure"),
    "f": tuple(symbol for symbol in KINDS["faction"] if symbol not in ("fish", "anchor", "wave")),
}
_HOUSED_IN = {
    "key": "hall",
    "bell": "temple",
    "fish": "docks",
    "crown": "palace",
    "tower": "castle",
    "sword": "barracks",
    "anchor": "warehouse",
    "wheat": "mill",
    "hammer": "workshop",
    "eye": "tower",
    "flame": "shrine",
    "tree": "hall",
    "coin": "market",
    "book": "library",
    "bird": "palace",
    "wave": "inn",
}
_WORKED_AT = {
    "grain": "mill",
    "fruit": "farm",
    "livestock": "farm",
    "fish": "docks",
    "game": "camp",
    "timber": "mill",
    "stone": "mine",
    "ore": "mine",
    "gems": "mine",
    "salt": "warehouse",
    "water": "fountain",
    "cloth": "workshop",
    "crafts": "workshop",
    "trade": "market",
    "arms": "barracks",
    "lore": "library",
    "relics": "shrine",
    "art": "theatre",
}
_BECOMES = {
    "lake": "wetland",
    "wetland": "fields",
    "woods": "fields",
    "fields": "woods",
    "barrens": "fields",
    "mountains": "volcano",
    "volcano": "mountains",
    "hills": "fields",
    "depression": "lake",
    "trench": "river",
}
_REMNANTS = {"t": "Traces of {}", "l": "Ruins of {}", "s": "Remains of {}", "d": "Ruins of {}"}
_LEAVES_NO_RUIN = {
    **dict.fromkeys(("ruins", "scars", "park", "camp", "cemetery", "stones", "makeshift"), "Site of {}"),
    **dict.fromkeys(("road", "canal"), "Traces of {}"),
    "tree": "Stump of {}",
}
NAMING = 2
"""The way of making names, which a city stores as the annotation `naming`. One without it was named in the first way,
which had no words of the style's own and left ruins of everything."""


class Identity(NamedTuple):
    name: str
    kind: str


class Creation(NamedTuple):
    page: int
    cue: str
    role: str
    other: str


class NameIndex:
    def __init__(self, notes: Notes, scenery_seed: int) -> None:
        self.notes, self.scenery_seed = notes, scenery_seed
        self.read: dict[str, Any] = {}
        """The annotations that it rests on."""
        self.style: str = self._note("style") or STYLES[0]
        self._is_first_naming = self._note("naming") != NAMING
        self._kept: Records = self._note(stock.NAMES) or {}
        default = naming.place_name(self.style, naming.bits_for(scenery_seed, "city"))
        self.records: dict[str, Record] = {}
        """The default name and kind of each subject."""
        shown = self._keep("city", {"basis": self.style, "name": default})["name"]
        self.city = clean_name(self._note(CITY_NAME) or "") or shown
        self.creations: dict[str, Creation] = {}
        self._versions: dict[str, tuple[Identity, ...]] = {}
        self._used = {default}
        self._symbols: set[str] = set()

    def extended(self, notes: Notes, turns: Iterable[Sequence[Deed]], first: int) -> "NameIndex":
        """A copy that also knows the deeds of those pages, of which the first has that index."""
        new = copy(self)
        new.notes, new.read, new.creations = notes, self.read.copy(), self.creations.copy()
        new._versions, new._used, new._symbols = self._versions.copy(), self._used.copy(), self._symbols.copy()
        new.records = self.records.copy()
        for page, deeds in enumerate(turns, first):
            cue = ""
            for deed in deeds:
                if isinstance(deed, Cued):
                    cue = deed.cue
                elif isinstance(deed, Added):
                    new._enter(deed, Creation(page, cue, deed.role, deed.other))
                elif isinstance(deed, Transformed):
                    new._versions[deed.key] += (new._transformed(deed, cue),)
        return new

    def _note(self, key: str) -> Any:
        value = self.read[key] = self.notes.get(key)
        return value

    def _keep(self, about: str, record: Record) -> Record:
        """What a save has kept under the same basis comes first."""
        kept = self._kept.get(about, {})
        if kept.get("basis") == record["basis"]:
            record |= {field: clean_name(kept[field]) for field in record if field in kept and field != "basis"}
        self.records[about] = record
        return record

    def identity(self, key: str, version: int = -1) -> Identity:
        """By default the latest. What vanished before an inherited city began is known by its annotations alone."""
        if versions := self._versions.get(key):
            return versions[min(version, len(versions) - 1)]
        return Identity("an older place", self._note(f"kind:{key}") or _USUAL[key[0]][0])

    def called(self, key: str, version: int = -1) -> str:
        """Its name as it stands inside a sentence."""
        return naming.in_sentence(self.identity(key, version).name)

    def names(self, key: str) -> list[str]:
        """All that it has had."""
        return [identity.name for identity in self._versions.get(key, ())]

    def noun(self, key: str, version: int) -> str:
        """What its event made it, such as `Opera`, if that was more than its kind."""
        return self.records.get(subject(key, version), {}).get("noun", "")

    def as_told(self, cue: str) -> str:
        """X31: laying out an inherited city is told as the start of a new age."""
        return "age" if cue == "layout" and self.notes.get("earlier") else cue

    def is_named_by_hand(self, key: str) -> bool:
        return any(f"name:{subject(key, n)}" in self.notes for n in range(len(self._versions.get(key, ()))))

    def _motif(self, key: str, creation: Creation) -> Motif:
        """What the element is, unless an annotation says otherwise."""
        letter, bits = key[0], naming.bits_for(self.scenery_seed, key)
        fixed = {"scars": "scars", "remnant": "ruins", "makeshift": "makeshift"}.get(creation.role)
        offered = lore(creation.cue).motifs_for(letter)
        if creation.role == "seat":
            return Motif(letter, _HOUSED_IN[self.identity(creation.other).kind])
        if creation.role == "works":
            own = offered and not lore(creation.cue).speaks_of("landmark")
            return offered[0] if own else Motif(letter, _WORKED_AT[self.identity(creation.other).kind])
        if fixed:
            return Motif(letter, fixed)
        if creation.role == "route":
            return offered[0] if offered else Motif(letter, "road")
        kinds = [kind for kind in _USUAL[letter] if letter != "f" or kind not in self._symbols] or _USUAL[letter]
        any_kind = kinds[bits % len(kinds)]
        if offered:
            recent = takewhile(lambda born: born[1].page == creation.page, reversed(self.creations.items()))
            siblings = [k for k, b in recent if b[:3] == creation[:3] and k[0] == letter and k != key]
            motif = offered[(creation.page + self.scenery_seed + len(siblings)) % len(offered)]
            return Motif(letter, any_kind, motif.noun) if letter == "f" and motif.kind in self._symbols else motif
        return Motif(letter, any_kind)

    def _enter(self, deed: Added, creation: Creation) -> None:
        motif = self._motif(deed.key, creation)
        self.creations[deed.key] = creation
        identity = self._identify(deed.key, 0, motif, creation.cue)
        if deed.role == "remnant" and self._note(f"name:{deed.key}") is None:
            identity = Identity(self._remnant_name(deed) or identity.name, identity.kind)
        self._versions[deed.key] = (identity,)

    def _remnant_name(self, deed: Added) -> str:
        """Empty if it would be too long."""
        pattern = _REMNANTS[deed.other[0]]
        if not self._is_first_naming:
            pattern = _LEAVES_NO_RUIN.get(self.identity(deed.other).kind, pattern)
        pattern = self._keep(f"{deed.key} remnant", {"basis": deed.other, "name": pattern})["name"]
        name = pattern.replace("{}", self.called(deed.other))
        return name if len(name) <= NAME_LENGTH else ""

    def _transformed(self, deed: Transformed, cue: str) -> Identity:
        letter, was = deed.key[0], self.identity(deed.key).kind
        offered = [motif for motif in lore(cue).motifs_for(letter) if motif.kind not in LINES]
        if isinstance(deed, Renamed):
            motif = Motif(letter, was, "Republic")
        elif letter == "t" or was in LINES:
            motif = Motif(letter, _BECOMES.get(was, was))
        else:
            others = [kind for kind in _USUAL[letter] if kind != was]
            motif = offered[0] if offered else Motif(letter, others[(self.scenery_seed + deed.version) % len(others)])
        return self._identify(deed.key, deed.version, motif, cue)

    def _identify(self, key: str, version: int, motif: Motif, cue: str) -> Identity:
        about = subject(key, version)
        kept = self._kept.get(about, {})
        is_kept = kept.get("cue") == cue and kept.get("kind") in KINDS[WHAT[key[0]]]
        usual = kept["kind"] if is_kept else motif.kind
        kind = self._note(f"kind:{about}") or usual
        noun = next((m.noun for m in (motif, *lore(cue).motifs_for(key[0])) if m.kind == kind), "")
        is_bare = key[0] == "t"  # Heron Bay, but The Heron Watch
        patterns = [f"{'' if is_bare else 'The '}* {noun}"] if noun else naming.patterns(self.style, WHAT[key[0]], kind)
        patterns = patterns if self._is_first_naming else [in_style(self.style, pattern) for pattern in patterns]
        name, word = naming.element_name(self.style, patterns, naming.bits_for(self.scenery_seed, about), self._used)
        self._used.add(word)
        if key[0] == "f":
            self._symbols.add(kind)
        record = self._keep(about, {"basis": f"{self.style} {cue} {kind}", "name": name, "noun": noun})
        record |= {"cue": cue, "kind": usual}
        return Identity(clean_name(self._note(f"name:{about}") or "") or record["name"] or name, kind)


def name_index_of(context: WordingContext) -> NameIndex:
    world = context.world
    sources = ByIdentity(world.the(Chronicle)), ByIdentity(world.the(Deeds)), ByIdentity(context.notes)
    return memoized(world, _name_index, 8)(page_cache(world, "names"), *sources, context.scenery_seed)


def _name_index(
    cache: PageCache[NameIndex], chronicle: ByIdentity, deeds: ByIdentity, notes: ByIdentity, scenery_seed: int
) -> NameIndex:
    pages: tuple[Page, ...] = chronicle.value.pages
    closed = cache.over(
        pages,
        lambda: NameIndex(notes.value, scenery_seed),
        lambda old, done: old.extended(notes.value, (page.deeds for page in pages[done:]), done),
        lambda old: old.scenery_seed == scenery_seed and agrees(old.read, notes.value),
    )
    return closed.extended(notes.value, [deeds.value.deeds], len(pages))
