"""X4: the name and kind of everything that the city has ever had, as written by the players or else by default."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from game.core.rules import Notes, Voice
from game.core.words import NAME_LENGTH, clean_name
from game.core.world import World
from game.exnovo.components import LOOSE, WHAT, Annals, Deeds
from game.exnovo.events import Added, Cued, Deed, Renamed, Transformed
from game.exnovo.facts.kinds import KINDS, LINES, STYLES
from game.exnovo.story import naming
from game.exnovo.story.lore import Motif, lore
from game.exnovo.story.notes import CITY_NAME, subject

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


class Identity(NamedTuple):
    name: str
    kind: str


class Birth(NamedTuple):
    page: int
    cue: str
    role: str
    other: str


class Register:
    def __init__(self, pages: Sequence[Sequence[Deed]], notes: Notes, flavour: int) -> None:
        self.notes, self.flavour = notes, flavour
        self.style: str = notes.get("style", STYLES[0])
        default = naming.place_name(self.style, naming.bits_for(flavour, "city"))
        self.city = clean_name(notes.get(CITY_NAME, "")) or default
        self.births: dict[str, Birth] = {}
        self._versions: dict[str, list[Identity]] = {}
        self._used = {default}
        self._symbols: set[str] = set()
        self._cued: dict[str, list[int]] = {}
        for page, deeds in enumerate(pages):
            cue = ""
            for deed in deeds:
                if isinstance(deed, Cued):
                    cue = deed.cue
                    self._cued.setdefault(cue, []).append(page)
                elif isinstance(deed, Added):
                    self._enter(deed, Birth(page, cue, deed.role, deed.other))
                elif isinstance(deed, Transformed):
                    self._versions[deed.key].append(self._transformed(deed, cue))

    def identity(self, key: str, version: int = -1) -> Identity:
        """By default the latest. What vanished before an inherited city began is known by its annotations alone."""
        if versions := self._versions.get(key):
            return versions[min(version, len(versions) - 1)]
        return Identity("an older place", self.notes.get(f"kind:{key}", _USUAL[key[0]][0]))

    def called(self, key: str, version: int = -1) -> str:
        """Its name as it stands inside a sentence."""
        return "the loose tokens" if key == LOOSE else naming.in_sentence(self.identity(key, version).name)

    def repeats(self, cue: str, page: int) -> int:
        """How often that entry of the lore came up before that page."""
        return self._cued[cue].index(page)

    def is_named_by_hand(self, key: str) -> bool:
        return any(f"name:{subject(key, n)}" in self.notes for n in range(len(self._versions.get(key, ()))))

    def _motif(self, key: str, birth: Birth) -> Motif:
        """What the element is, unless an annotation says otherwise."""
        letter, bits = key[0], naming.bits_for(self.flavour, key)
        fixed = {"scars": "scars", "remnant": "ruins", "makeshift": "makeshift"}.get(birth.role)
        offered = lore(birth.cue).motifs_for(letter)
        if birth.role == "seat":
            return Motif(letter, _HOUSED_IN[self.identity(birth.other).kind])
        if birth.role == "works":
            own = offered and not lore(birth.cue).speaks_of("landmark")
            return offered[0] if own else Motif(letter, _WORKED_AT[self.identity(birth.other).kind])
        if fixed:
            return Motif(letter, fixed)
        if birth.role == "route":
            return offered[0] if offered else Motif(letter, "road")
        kinds = [kind for kind in _USUAL[letter] if letter != "f" or kind not in self._symbols] or _USUAL[letter]
        any_kind = kinds[bits % len(kinds)]
        if offered:
            siblings = [k for k, b in self.births.items() if b[:3] == birth[:3] and k[0] == letter and k != key]
            motif = offered[(birth.page + self.flavour + len(siblings)) % len(offered)]
            return Motif(letter, any_kind, motif.noun) if letter == "f" and motif.kind in self._symbols else motif
        return Motif(letter, any_kind)

    def _enter(self, deed: Added, birth: Birth) -> None:
        motif = self._motif(deed.key, birth)
        self.births[deed.key] = birth
        identity = self._identify(deed.key, 0, motif, birth.cue)
        if deed.role == "remnant" and f"name:{deed.key}" not in self.notes:
            name = _REMNANTS[deed.other[0]].format(self.called(deed.other))
            identity = Identity(name if len(name) <= NAME_LENGTH else identity.name, identity.kind)
        self._versions[deed.key] = [identity]

    def _transformed(self, deed: Transformed, cue: str) -> Identity:
        letter, was = deed.key[0], self.identity(deed.key).kind
        offered = [motif for motif in lore(cue).motifs_for(letter) if motif.kind not in LINES]
        if isinstance(deed, Renamed):
            motif = Motif(letter, was, "Republic")
        elif letter == "t" or was in LINES:
            motif = Motif(letter, _BECOMES.get(was, was))
        else:
            others = [kind for kind in _USUAL[letter] if kind != was]
            motif = offered[0] if offered else Motif(letter, others[(self.flavour + deed.version) % len(others)])
        return self._identify(deed.key, deed.version, motif, cue)

    def _identify(self, key: str, version: int, motif: Motif, cue: str) -> Identity:
        about = subject(key, version)
        kind = self.notes.get(f"kind:{about}", motif.kind)
        noun = next((m.noun for m in (motif, *lore(cue).motifs_for(key[0])) if m.kind == kind), "")
        is_bare = key[0] == "t"  # Heron Bay, but The Heron Watch
        patterns = [f"{'' if is_bare else 'The '}* {noun}"] if noun else naming.patterns(self.style, WHAT[key[0]], kind)
        name, word = naming.element_name(self.style, patterns, naming.bits_for(self.flavour, about), self._used)
        self._used.add(word)
        if key[0] == "f":
            self._symbols.add(kind)
        return Identity(clean_name(self.notes.get(f"name:{about}", "")) or name, kind)


class _Same:
    """Lets a cache know a value by its identity. Annals, deeds and annotations are replaced, never changed."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def register_of(voice: Voice) -> Register:
    world: World = voice.world
    return _register(_Same(world.the(Annals)), _Same(world.the(Deeds)), _Same(voice.notes), voice.flavour)


@lru_cache(maxsize=8)
def _register(annals: _Same, deeds: _Same, notes: _Same, flavour: int) -> Register:
    return Register([*(page.deeds for page in annals.value.pages), deeds.value.deeds], notes.value, flavour)
