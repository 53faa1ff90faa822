"""C5: drawing afresh what a seat cannot know."""

from random import Random

from msgspec.structs import replace

from game.civ.components import Bag, Battle, Marker
from game.civ.facts.markers import MARKERS, RESOURCES
from game.civ.systems.duel import possible_picks
from game.core.world import GAME, World


def unseen_markers(world: World, viewer: int) -> dict[str, int]:
    """The markers that the viewer has not seen: those in the bag and those that lie face down."""
    counts = dict(zip(MARKERS, world.the(Bag).counts, strict=True))
    for marker in world.all(Marker).values():
        if marker.seen_by(viewer) == "hidden":
            counts[marker.kind] += 1
    return counts


def redraw_secrets(world: World, viewer: int, rng: Random) -> None:
    hidden = sorted(region for region, marker in world.all(Marker).items() if marker.seen_by(viewer) == "hidden")
    if hidden:
        counts = unseen_markers(world, viewer)
        kinds = rng.sample(list(RESOURCES), len(hidden), counts=[counts[kind] for kind in RESOURCES])
        for region, kind in zip(hidden, kinds, strict=True):
            world.put(region, replace(world.get(region, Marker), kind=kind))
            counts[kind] -= 1
        world.set(Bag(tuple(counts.values())))
    battle = world.find(GAME, Battle)
    if battle and battle.pick and viewer != battle.attacker:
        world.set(replace(battle, pick=rng.choice(possible_picks(world, battle, battle.attacker))))
