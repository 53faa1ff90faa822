"""A town laid out without a game, for the tests of the map and the exports."""

import math
from random import Random

from msgspec.structs import replace

from game.exnovo.facts.regions import CUTS, lay_out
from game.exnovo.story.city import City, District, Entry, Faction, Landmark, Resource, Terrain

LAYOUT = lay_out(tuple(Random(3).sample(CUTS, 7)))
PEOPLE = {1: 150, 2: 500, 3: 1500}
AWKWARD = ['<b>&"', "# [x](y) |", "../..", "two\nlines\x00\x1b\uffff", "Αθήνα", "東京の港", "W" * 40]


def ring(x, y, radius):
    return tuple((x + radius * math.cos(n / 2), y + radius * math.sin(n / 2)) for n in range(12))


def terrain(number, kind, shape=(), **more):
    return Terrain(
        **{"key": f"t{number}", "name": f"Great {kind}", "kind": kind, "regions": ("r5",)} | more, shape=shape
    )


def district(number, spot, density=1, kind="homes", **more):
    fields = {
        "key": f"d{number}",
        "name": f"Ward {number}",
        "regions": ("r5",),
        "entry": number,
        "people": PEOPLE[density],
    } | more
    return District(**fields, kind=kind, spot=spot, density=density)


def landmark(number, kind, spot=None, **more):
    return Landmark(**{"key": f"l{number}", "name": f"Old {kind}", "regions": ("r5",)} | more, kind=kind, spot=spot)


BLANK = City(name="Sillmouth", style="northern", seed=5, bounds=LAYOUT.bounds, regions=LAYOUT.regions)
TOWN = replace(
    BLANK,
    geography="coast",
    size="town",
    population=2150,
    year=212,
    events=2,
    terrain=(
        terrain(1, "sea", ((4.4, 5.3), (4.9, 4.4), (5.5, 3.6), (7.3, 3), (7.3, 5.3)), geography=True),
        terrain(2, "river", ((2.6, -0.1), (3, 0.9), (4, 1.8), (4.6, 3), (5.7, 4.1))),
        terrain(3, "woods", ring(1, 0.7, 1)),
    ),
    districts=(district(1, (3.4, 2.4), 3, "market"), district(2, (4.4, 1.9), 2), district(3, (5.4, 3.3), 1, "harbour")),
    landmarks=(
        landmark(1, "road", shape=((-0.1, 3.2), (1.5, 3.1), (3.4, 2.4))),
        landmark(2, "castle", (4.6, 1.4), owner="f1"),
        landmark(3, "temple", (2.8, 2.8), owner="f2"),
    ),
    resources=(Resource(key="s1", name="Herring", kind="fish", regions=("r5",), spot=(5.8, 4.3), power=1),),
    factions=(
        Faction(key="f1", name="The Herons", kind="bird", power=3, rivals=("f2",)),
        Faction(key="f2", name="The Ringers", kind="bell", power=1, rivals=("f1",)),
    ),
    chronicle=(
        Entry(
            key="c1", phase="founding", title="A camp", story="Salt traders came. They built Ward 1.", touched=("d1",)
        ),
        Entry(
            key="c2", phase="development", event=1, year=96, title="A siege", story="It held.\nJust.", touched=("l2",)
        ),
    ),
    threads=("Nobody knows who opened the gate.",),
)


def named(city, text):
    """With that text wherever a player can write."""
    groups = ("terrain", "districts", "landmarks", "resources", "factions")
    changes = {group: tuple(replace(e, name=text, note=text) for e in getattr(city, group)) for group in groups}
    chronicle = tuple(replace(entry, story=text) for entry in city.chronicle)
    return replace(city, name=text, chronicle=chronicle, threads=(text,), authors=(text,), signed=True, **changes)
