"""The present day in stock words: a record for each place, faction, person, hook and rumour, grown from the history."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from game.core.rules import Notes
from game.exnovo.components import WHAT
from game.exnovo.facts.kinds import LINES, WATERS
from game.exnovo.story import naming, stock
from game.exnovo.story.additions import marked
from game.exnovo.story.cast import KEEPERS, cast_of, has_rooms, is_building, nearest_district, numbers_for, position
from game.exnovo.story.chronicle import Told
from game.exnovo.story.city import City, District, Element, Faction, Landmark, Resource
from game.exnovo.story.composer import Composer, Slots, needs_a_long_past
from game.exnovo.story.english import with_article
from game.exnovo.story.lore import lore, slots_in
from game.exnovo.story.name_index import NameIndex
from game.exnovo.story.phrasebook import lines_of
from game.exnovo.story.stock import Record, Records

CITY = "city"
_GENERAL_HOOKS = 10_000
"""Hook `h7` comes of entry `c7`. Those that come of the city as it stands are counted from here."""
_WILD = ("woods", "hills", "wetland", "caves", "barrens", "mountains", "depression", "strange")
_FOUNDING_ODDS = 8
"""Many cities share a founding, so only one in so many may get its hook."""
_PLACES = frozenset(("site", "quarter", "place", "ruin", "road", "wall", "wild", "water", "trade", "inn", "shop"))
_LIFETIME = 70
_PAIRED = "hu"
"""The texts of a hook or a rumour make sense only together."""


def _refs(things: Iterable[Element | str]) -> list[str]:
    return [f"{{{thing if isinstance(thing, str) else thing.key}}}" for thing in things]


def _any(things: Iterable[Element | str]) -> list[str] | None:
    """Failing these, any will do."""
    return _refs(things) or None


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))


class PresentWriter:
    """`told` is the chronicle in stock words. A `salt` gives another present."""

    def __init__(self, city: City, notes: Notes, told: Sequence[Told], name_index: NameIndex, salt: int = 0) -> None:
        self._city, self._notes, self._name_index, self._seed = city, notes, name_index, name_index.scenery_seed + salt
        self._kept: Records = notes.get(stock.PRESENT, {})
        self.cast = cast_of(city, notes, self._kept)
        self._elements = {element.key: element for element in city.elements}
        self._told = {page.entry.key: page for page in told}
        # What a player has rewritten may have gone quite otherwise, and this year's event is not history yet.
        past = (page for page in reversed(told) if page.entry.event < city.events or not page.entry.event)
        self._history = [page for page in past if f"story:{page.entry.key}" not in notes]
        self._years = {entry.key: entry.year for entry in city.chronicle}
        self._known = {CITY, *self._elements, *self.cast, *self._told}
        self._recalled: set[str] = set()
        """The entries that have left their trace somewhere."""
        self._taken: set[str] = set()
        """The words of the names that were kept."""
        self._records: dict[str, Record] = {}
        self._afresh = ""
        self._composer = Composer(city.style, {})

    def records(self, afresh: str = "") -> dict[str, Record]:
        """What was kept stays as long as all that it names is there. The subject `afresh` is written anew."""
        keys = [CITY, *self._elements, *self.cast, *self._hook_keys(), *self._rumour_keys()]
        kept = {key: self._still_true(key) for key in keys}
        written = "\n".join(text for key, record in kept.items() if key != afresh for text in record.values())
        self._recalled = {record.get("recalls", "") for record in kept.values()}
        self._composer = Composer(self._city.style, self._slots, written)
        self._taken = {word for record in kept.values() for word in record.get("name", "").split()}
        self._records, self._afresh = {}, afresh
        for key in keys:
            record = {} if key == afresh else kept[key]
            if not record or len(record) < len(self._kept[key]):
                record = self._written(key) | record
            if record.get("about") or key[0] == "x":
                where = {"at": self.cast[key]} if key in self.cast else {}
                self._records[key] = record | where | {"basis": self._basis(key)}
        return self._records

    def _basis(self, key: str) -> str:
        parts: list[object] = []
        if element := self._elements.get(key):
            parts = [element.kind, element.version]
        elif key[0] == "h" and (page := self._told.get(f"c{key[1:]}")):
            parts = [page.record["cue"]]
        elif key == CITY:
            parts = [self._city.geography, bool(self._city.districts), self._cue_of("hierarchy")]
        return " ".join(map(str, (self._city.style, *parts)))

    def _still_true(self, key: str) -> Record:
        kept = self._kept.get(key, {})
        if kept.get("basis") != self._basis(key) or not kept.get("about"):
            return {}
        sound = {
            field: stock.plain(text) for field, text in kept.items() if self._known.issuperset(stock.references(text))
        }
        is_overruled = f"truth:{kept.get('source')}" in self._notes
        return {} if key[0] in _PAIRED and (is_overruled or len(sound) < len(kept)) else sound

    def _hook_keys(self) -> Iterator[str]:
        wanted = numbers_for(self._city).hooks if self._city.districts else 0
        pages = (page for page in reversed(self._history) if self._has_hook(page))
        is_founding_due = naming.bits_for(self._city.seed, "founding hook") % _FOUNDING_ODDS == 0
        latest = {page.record["cue"]: page.entry.key for page in pages if page.entry.event or is_founding_due}
        chosen = sorted(latest.values(), key=lambda key: -int(key[1:]))[: max(0, wanted - 2)]
        numbers = {int(key[1:]) for key in chosen}
        numbers |= {_GENERAL_HOOKS + n for n in range(1, wanted - len(chosen) + 1)}
        numbers |= {int(key[1:]) for key in self._kept if key[:1] == "h" and f"c{key[1:]}" in self._told}
        numbers |= {_GENERAL_HOOKS + n for n in range(1, 11) if f"h{_GENERAL_HOOKS + n}" in self._kept}
        return self._with_own("h", sorted(numbers, key=lambda n: n if n > _GENERAL_HOOKS else -n))

    def _rumour_keys(self) -> Iterator[str]:
        return self._with_own("u", range(1, numbers_for(self._city).rumours + 1) if self._city.districts else ())

    def _with_own(self, letter: str, numbers: Iterable[int]) -> Iterator[str]:
        keys = [*(f"{letter}{n}" for n in numbers), *(key for key in marked(self._notes, "added") if key[0] == letter)]
        return (key for key in dict.fromkeys(keys) if not self._notes.get(f"removed:{key}"))

    @cached_property
    def _slots(self) -> Slots:
        city, cast = self._city, self.cast
        folk, local = [key for key in cast if key[0] == "p"], [f for f in city.factions if not f.external]
        slots: dict[str, Iterable[Element | str]] = {
            "city": [CITY],
            "quarter": city.districts,
            "elsewhere": city.districts,
            "place": (mark for mark in city.landmarks if has_rooms(mark)),
            "ruin": (m for m in city.landmarks if m.remnant in ("landmark", "district") and m.was not in LINES),
            "road": (m for m in city.landmarks if m.kind == "road" and not m.remnant),
            "wall": (m for m in city.landmarks if m.kind == "wall" and not m.remnant),
            "wild": (t for t in city.terrain if t.kind in _WILD),
            "water": (t for t in city.terrain if t.kind in WATERS),
            "trade": city.resources,
            "faction": local,
            "rival": local,
            "abroad": (f for f in city.factions if f.external),
            "chief": (key for key in cast if key[0] == "b"),
            "local": folk,
            "other": folk,
            "patron": (key for key in folk if cast[key][:1] != "i"),
            "inn": (key for key in cast if key[0] == "i"),
            "shop": (key for key in cast if key[0] == "m"),
        }
        return {slot: _refs(things) for slot, things in slots.items()}

    def _begin(self, key: str, **own: Sequence[str] | None) -> None:
        bits = naming.bits_for(self._seed, f"today {key}")
        if own.get("quarter"):
            own["elsewhere"] = [other for other in self._slots["elsewhere"] if other not in (own["quarter"] or ())]
        self._composer.begin(bits, key, own, is_young=self._is_recent(self._first_year(key)))

    def _first_year(self, key: str) -> int | None:
        """That of the event in which it arose, or else the city's."""
        element, history = self._elements.get(key), self._city.history
        entries = history[element.entry :][:1] if element and not element.added else ()
        return next((entry.year for entry in entries if entry.event), history[0].year if history else None)

    def _is_recent(self, year: int | None) -> bool:
        return bool(year and self._city.year and self._city.year - year <= _LIFETIME)

    def _suits(self, page: Told, line: str) -> bool:
        """Whether there is such a line, and the entry lies far enough back for it."""
        return bool(line) and not (self._is_recent(self._years.get(page.entry.key)) and needs_a_long_past(line))

    def _has_hook(self, page: Told) -> bool:
        return self._suits(page, lore(page.record["cue"]).hook)

    def _written(self, key: str) -> Record:
        element = self._elements.get(key)
        if isinstance(element, Faction):
            return self._faction(element)
        if element:
            return self._district(element) if isinstance(element, District) else self._place(element)
        if key == CITY:
            return self._whole_city()
        writers = {"i": self._inn, "m": self._shop, "p": self._person, "b": self._leader}
        return (writers | {"h": self._hook, "u": self._rumour}).get(key[0], lambda _: {})(key)

    def _cue_of(self, table: str) -> str:
        return next((page.record["cue"] for page in self._told.values() if page.record["cue"].startswith(table)), "")

    def _pages_about(self, key: str) -> list[Told]:
        """The latest first."""
        return [page for page in self._history if key in page.entry.touched]

    def _whole_city(self) -> Record:
        self._begin(CITY, city=_refs([CITY]))
        if not self._city.districts:
            return {}
        line = self._composer.line
        return {
            "about": _joined(line(f"arrival {self._city.geography}", "arrival"), line("manners")),
            "means": line(self._cue_of("hierarchy"), "government"),
        }

    def _district(self, district: District) -> Record:
        key, line = district.key, self._composer.line
        self._begin(key, here=_refs(person for person, at in self.cast.items() if at == key and person[0] == "p"))
        crowd = district.layer or ("crowd", "crowd 2", "crowd 3")[district.density - 1]
        record = {
            "about": _joined(line(f"district {district.kind}", "district"), line("street"), line(crowd, "street"))
        }
        set_here = (page for page in self._history if page.record["quarter"].startswith(f"{{{key}."))
        for page in (*self._pages_about(key), *set_here, *self._history):
            trace = lore(page.record["cue"]).trace
            if self._suits(page, trace) and page.entry.key not in self._recalled:
                self._recalled |= {k for k, other in self._told.items() if other.record["cue"] == page.record["cue"]}
                self._begin(key, **self._event_slots(page))
                return record | {"trace": self._composer.one_of([trace]), "recalls": page.entry.key}
        return record

    def _place(self, element: Element) -> Record:
        key, what, line = element.key, WHAT[element.key[0]], self._composer.line
        near = nearest_district(self._city, position(self._city, element))
        owner = element.owner if isinstance(element, Landmark) else ""
        self._begin(
            key,
            quarter=_refs([near] if near else []),
            owner=_refs([owner] if owner[:1] == "f" else []),
            serves=_refs([owner] if owner[:1] == "s" else []),
            here=_refs(person for person, at in self.cast.items() if at == key),
        )
        noun = f"named {self._name_index.noun(key, element.version)}"
        if isinstance(element, Landmark) and element.remnant:
            sort = "line" if element.was in LINES and element.remnant == "landmark" else element.remnant
            return {"about": _joined(line(f"remnant {element.was}", f"remnant {sort}"), line("now remnant"))}
        if isinstance(element, Landmark):
            now = "now line" if element.kind in LINES else "now building" if is_building(element) else "now remnant"
            if has_rooms(element):
                now = f"now {WHAT[owner[0]]} seat" if owner else now
            elif is_building(element):
                now = "now outdoors"
        else:
            now = (
                "now resource"
                if isinstance(element, Resource)
                else f"now {'water' if element.kind in WATERS else 'land'}"
            )
        first = line(f"{noun} {what}", f"{what} {element.kind}", what)
        return {"about": _joined(first, line(now, f"now {what}"))}

    def _faction(self, faction: Faction) -> Record:
        key, composer, city = faction.key, self._composer, self._city
        others = [other.key for other in city.factions if other is not faction]
        pages = [page for page in self._pages_about(key) if page.entry.event]
        blows = [page.entry.key for page in pages if f"lost:{key}" in page.record["basis"].split()]
        gains = [page.entry.key for page in pages if f"gained:{key}" in page.record["basis"].split()]
        leader = f"b{key[1:]}"
        self._begin(
            key,
            rival=_refs(faction.rivals[:1] or others),
            chief=_refs(f"b{other[1:]}" for other in others if f"b{other[1:]}" in self.cast),
            leader=_refs([leader] if leader in self.cast else []),
            seat=_refs(mark for mark in city.landmarks if mark.owner == key and is_building(mark)),
            blow=_refs(blows[:1]),
            triumph=_refs(gains[:1]),
        )
        is_first = faction.power and faction.power == max(other.power for other in city.factions)
        standing = "abroad" if faction.external else "first" if is_first else "second" if faction.power else "weak"
        noun = self._name_index.noun(key, faction.version)
        past = [f"goal {slot}" for slot, keys in (("blow", blows), ("triumph", gains)) if keys]
        truth, _, hint = composer.line(*(["truth triumph"] if gains else []), "truth faction").partition(" | ")
        return {
            "about": _joined(composer.line(f"named {noun} faction", f"faction {faction.kind}"), composer.line("sign")),
            "goal": composer.line(*past[:1] if blows else [], f"goal {standing}", "goal"),
            "means": _joined(composer.line(f"means {faction.kind}", "means"), composer.line("weakness")),
            "truth": truth,
            "hint": hint,
        }

    def _quarter_of(self, key: str) -> list[str]:
        at = self.cast[key]
        at = self.cast.get(at, at)
        if at and at[0] != "d":
            at = nearest_district(self._city, position(self._city, self._elements[at]))
        return _refs([at] if at else [])

    def _inn(self, key: str) -> Record:
        keeper = f"p{KEEPERS + int(key[1:])}"
        folk = [person for person in self.cast if person[0] == "p" and person != keeper]
        self._begin(key, quarter=self._quarter_of(key), local=_refs(folk))
        line = self._composer.line
        grade = ("middling", "cheap", "fine")[(int(key[1:]) - 1) % 3]
        role, _, price = line(f"inn {grade}").partition(" | ")
        cues = [page.record["cue"] for page in self._history if page.entry.event]
        signs = [sign for cue in cues if (sign := lore(cue).sign)]
        names = lines_of(self._city.style, "inn name")
        return {
            "name": self._composer.one_of([*signs, *names] if key == self._afresh else signs, names),
            "role": role,
            "about": _joined(line("inn"), line("inn table"), price),
            "truth": line("truth inn"),
        }

    def _shop(self, key: str) -> Record:
        self._begin(key, quarter=self._quarter_of(key))
        owner = self._new_name()
        self._begin(key, quarter=self._quarter_of(key), keeper=[owner], family=[owner.split()[-1]])
        name, role, about = self._composer.line("shop").split(" | ")
        return {"name": name, "role": with_article(role), "about": _joined(about, self._composer.line("shop counter"))}

    def _new_name(self, family: str = "") -> str:
        def fresh(section: str) -> str:
            names = lines_of(self._city.style, section)
            return self._composer.pick([name for name in names if name not in self._taken] or names)

        return f"{fresh('given')} {family or fresh('family')}"

    def _character(self, key: str, role: str, forebear: Told | None = None) -> Record:
        line = self._composer.line
        truth, _, hint = line("truth leader" if key[0] == "b" else "truth person", "truth person").partition(" | ")
        record = {
            "name": self._new_name(forebear.record["person"].rpartition(" ")[2] if forebear else ""),
            "role": role,
            "about": _joined(line("look"), line("manner")),
            "goal": line("want leader" if key[0] == "b" else "want", "want"),
            "truth": truth,
            "hint": hint,
        }
        return record | ({"trace": line(self._kinship(forebear)), "recalls": forebear.entry.key} if forebear else {})

    def _kinship(self, page: Told) -> str:
        year = self._years.get(page.entry.key)
        return "forebear" if year and not self._is_recent(year) else "relative"

    def _person(self, key: str) -> Record:
        at, line = self.cast[key], self._composer.line
        families = {record.get("recalls") for other, record in self._records.items() if other[0] == "p"}
        named = (p for p in self._history if p.record["person"] in p.record["story"] and p.entry.key not in families)
        forebear = next(named, None) if at[:1] != "i" else None
        self._begin(key, **self._event_slots(forebear) | {"quarter": self._quarter_of(key)})
        if at[:1] == "i":
            return self._character(key, line("role innkeeper"))
        place = self._elements.get(at)
        sections = [f"role {WHAT[at[0]]} {place.kind}", f"role {WHAT[at[0]]}"] if place else []
        return self._character(key, line(*sections, "role district"), forebear)

    def _leader(self, key: str) -> Record:
        faction = self._elements[f"f{key[1:]}"]
        assert isinstance(faction, Faction)
        others = [other for other in self._city.factions if other is not faction]
        self._begin(key, own=_refs([faction]), rival=_refs(faction.rivals[:1] or others))
        return self._character(
            key, self._composer.line("title abroad" if faction.external else f"title {faction.kind}")
        )

    def _event_slots(self, page: Told | None) -> dict[str, Sequence[str] | None]:
        """When it was, whom it was about, and where its marks are to be found now."""
        if page is None:
            return {}
        touched = [self._elements[key] for key in page.entry.touched if key in self._elements]
        quarter = [key for reference in stock.references(page.record["quarter"]) for key in [reference.split(".")[0]]]
        places = [e for e in touched if isinstance(e, Resource) or (isinstance(e, Landmark) and is_building(e))]
        districts = [key for key in quarter if key in self._elements and page.record["quarter"] in page.record["story"]]
        districts += [element.key for element in touched if element.key[0] == "d"]
        return {
            "year": _refs([page.entry.key]),
            "person": [page.record["person"]],
            "site": _refs(places[:1]) or self._slots["place"] or self._slots["shop"],
            "quarter": _any(districts[:1]),
            "faction": _refs(e for e in touched if e.key[0] == "f") or _refs(self._city.factions),
        }

    def _hook(self, key: str) -> Record:
        page, composer = self._told.get(f"c{key[1:]}"), self._composer
        page = self._unused_event() if key == self._afresh else page
        self._begin(key, **self._event_slots(page))
        hook = lore(page.record["cue"]).hook if page else ""
        text = composer.one_of([hook])
        if not text:
            page = None
            self._begin(key)
        name, _, situation = (text or composer.line("hook")).partition(" | ")
        lead = composer.line("lead") if page and _PLACES.isdisjoint(slots_in(hook)) else ""
        return {
            "name": name,
            "about": _joined(situation, lead, composer.line("offer")),
            "truth": composer.line("twist"),
            "recalls": page.entry.key if page else "",
        }

    def _unused_event(self) -> Told | None:
        """For a rerolled hook. Now and then there is none, and the hook comes of the city as it stands."""
        used = {record.get("recalls") for key, record in self._kept.items() if key[:1] == "h"}
        choices = [*(page for page in self._history if self._has_hook(page) and page.entry.key not in used), None, None]
        return choices[naming.bits_for(self._seed, "hook") % len(choices)]

    def _rumour(self, key: str) -> Record:
        """Every second one comes of somebody's secret."""
        self._begin(key)
        told = {record.get("source") for record in (*self._records.values(), *self._kept.values())}
        sources = [
            other
            for other, record in self._records.items()
            if record.get("hint") and record.get("truth") and other not in told and f"truth:{other}" not in self._notes
        ]
        if int(key[1:]) % 2 and sources:
            source = self._composer.pick([other for other in sources if other[0] == "f"][:1] * 4 + sources)
            record = self._records[source]
            truth = record["truth"]
            truth = truth if source[0] == "f" else f"{{{source}}} {truth[:1].lower()}{truth[1:]}"
            return {"about": record["hint"], "truth": f"True. {truth}", "source": source}
        about, _, truth = self._composer.line("rumour").partition(" | ")
        return {"about": about, "truth": truth}
