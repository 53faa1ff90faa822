"""The default story of a turn: the lore's lines, filled with the names that the turn touched."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.core.words import listed, sentence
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
from game.exnovo.story import naming
from game.exnovo.story.lore import lore, slots_in
from game.exnovo.story.register import Register

_ALWAYS = frozenset(("city", "person", "quarter"))
_ONE_LINE = ("feature", "faction", "name", "touch")
"""Their lines are alternatives."""

_PLAIN = (
    ("{former} became {changed}.", "People had to learn to say {changed} instead of {former}."),
    ("{keeper} took in {source}.",),
    ("It cost the town {lost}.", "The town paid for it with {lost}."),
    ("The maps had to be redrawn to show {terrain}.",),
    ("Out of it all came {faction}.", "{faction} date from that time."),
    ("One result was {resource}.", "It left the town {resource}."),
    ("{landmark} went up soon afterwards.", "People point to {landmark} when they tell the story."),
    ("New people came to {district}.", "Builders were kept busy in {district}."),
    ("{gainer} came out of it stronger.", "The first to profit were {gainer}."),
    ("{loser} came out of it weaker.",),
    ("That was the end of {fallen}.",),
)
_GROWTH = (
    "Meanwhile the first roofs went up in {district}.",
    "In the same years {district} got a first street and a name.",
    "Younger sons and daughters went off to build {district}.",
    "Around then, sheep gave way to houses in {district}.",
    "A well was dug out at {district}, and houses gathered round it.",
    "People who found the town too dear made a start on {district}.",
    "The tax rolls of that time are the first to mention {district}.",
    "One shop opened on a muddy track, and {district} followed.",
    "Some sheds that nobody had approved turned into {district}.",
    "A widow sold her bean field by the yard, and that was the beginning of {district}.",
    "Masons who had come for one job stayed, and built themselves {district}.",
)
_CROWDING = (
    "Meanwhile {district} grew more crowded.",
    "In the same years the last gardens of {district} were built over.",
    "Rents in {district} went up, and so did the houses.",
    "By then it took two bakers to feed each street of {district}.",
    "In {district}, people no longer knew all their neighbours.",
    "The stables of {district} were let as rooms, and then the lofts over them.",
    "Washing lines crossed the lanes of {district} three deep.",
    "A count of chimneys in {district} found twice as many as the last.",
    "Country cousins kept arriving in {district}, and none went home.",
    "It became impossible to turn a cart in {district}.",
    "The school in {district} began teaching in two sittings.",
)
_AGAIN = (
    "The old people of {quarter} said that they had seen all this before, and for once they had.",
    "It all happened again, and {person} found the earlier case in the records a week too late.",
    "{city} had been through this once, and had learned nothing from it.",
)
_FIRST_POWER = (("For now, {gainer} had the last word.", "When it came to a vote, {gainer} usually won."),)


def chapters(deeds: Sequence[Deed]) -> list[tuple[str, list[Deed]]]:
    """The deeds under each cue."""
    parts: list[tuple[str, list[Deed]]] = []
    for deed in deeds:
        if isinstance(deed, Cued):
            parts.append((deed.cue, []))
        elif parts:
            parts[-1][1].append(deed)
    return parts


def story(page: Page, index: int, before: Page | None, register: Register) -> str:
    versions = {piece.key: piece.version for piece in before.after.pieces} if before else {}
    districts = before.after.districts if before else ()
    lines: list[str] = []
    for cue, deeds in chapters(page.deeds):
        bits = naming.bits_for(register.flavour, f"{index} {cue}")
        quarter = districts[bits % len(districts)].key if districts else ""
        slots = {
            "city": register.city,
            "person": naming.person_name(register.style, bits),
            "quarter": register.called(quarter, versions[quarter]) if quarter else register.city,
            **_slots(deeds, register, versions),
        }
        if "fallen" in slots and lore(cue).speaks_of("loser"):
            slots.setdefault("loser", slots["fallen"])
        repeats = register.repeats(cue, index)
        own = _own_lines(cue, deeds, repeats, register.flavour)
        lines += [sentence(line.format_map(slots)) for line in _lines(cue, own, set(slots), register.flavour + index)]
    return " ".join(lines)


def _own_lines(cue: str, deeds: list[Deed], repeats: int, flavour: int) -> Sequence[str]:
    """What comes up more than once is told another way each time."""
    if cue == "growth":
        variants: Sequence[str] = _GROWTH if any(isinstance(deed, Added) for deed in deeds) else _CROWDING
    elif cue.isdecimal() and repeats:
        variants = _AGAIN
    elif cue.split()[0] in _ONE_LINE:
        variants = lore(cue).lines
    else:
        return lore(cue).lines
    return [variants[(flavour + repeats) % len(variants)]]


def _lines(cue: str, own: Sequence[str], filled: set[str], turn: int) -> Iterator[str]:
    """The lore's own lines where their slots are filled, and plain ones for whatever those leave untold."""
    told = set(_ALWAYS)
    for line in own:
        if slots_in(line) <= filled:
            told |= slots_in(line)
            yield line
    if cue != "layout":
        for variants in _FIRST_POWER if cue.startswith("faction") else _PLAIN:
            line = variants[turn % len(variants)]
            if slots_in(line) <= filled and not slots_in(line) & told and not _is_implied(line, told):
                yield line


def _is_implied(line: str, told: set[str]) -> bool:
    """A new or renamed faction that gains needs no second sentence."""
    return "gainer" in slots_in(line) and bool(told & {"faction", "changed"})


def _slots(deeds: list[Deed], register: Register, versions: dict[str, int]) -> dict[str, str]:
    names: dict[str, list[str]] = defaultdict(list)

    def fill(slot: str, key: str) -> None:
        names[slot].append(register.called(key, versions.get(key, 0)))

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
