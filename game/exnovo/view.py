"""Ex Novo as plain data. Nothing is hidden, so every seat has the same view."""

from msgspec.structs import asdict

from game.core.pending import Decision, Dice
from game.core.rules import ViewData
from game.core.world import World
from game.exnovo.components import Chronicle, Deeds, GameSettings, Land, Piece, Pools, Scale, SpareDice, Turn, Usable
from game.exnovo.events import Cued, Deed
from game.exnovo.facts.regions import lay_out
from game.exnovo.systems.choosing import Choosing
from game.exnovo.systems.districts import population_of
from game.exnovo.systems.pieces import snapshot
from game.exnovo.systems.throws import Correcting, Swapping


def view(world: World) -> ViewData:
    top = world.pending[0] if world.pending else None
    turn, scale, pools, land, held = (
        world.the(Turn),
        world.the(Scale),
        world.the(Pools),
        world.the(Land),
        snapshot(world),
    )
    regions = lay_out(land.cuts, land.strips).regions if world.the(Usable).regions else ()
    return {
        "phase": turn.phase if top else "over",
        "step": top.phase if isinstance(top, Decision) else None,
        "task": str(top.aim(world)) if isinstance(top, Choosing) else None,
        "turn": turn.seat,
        "size": scale.size or None,
        "age": scale.age or None,
        "event": world.the(Chronicle).events,
        "dice": list(top.faces) if isinstance(top, Dice | Correcting | Swapping) else [],
        "entries": _cues(world.the(Deeds).deeds),
        "timeline": [_cues(page.deeds) for page in world.the(Chronicle).pages],
        "correction_dice": list(world.the(SpareDice).left),
        "lines": [list(cut) for cut in land.cuts],
        "regions": {region.key: list(region.neighbours) for region in regions},
        "void": list(land.void),
        "growth_pool": pools.growth if scale.size or world.the(GameSettings).open_ended else None,
        "power_pool": pools.power,
        "loose_power": pools.loose,
        "population": population_of(world),
        "terrain": _listed(held.terrain),
        "landmarks": _listed(held.landmarks),
        "resources": _listed(held.resources),
        "districts": _listed(held.districts),
        "factions": _listed(held.factions),
    }


def _cues(deeds: tuple[Deed, ...]) -> list[str]:
    return [deed.cue for deed in deeds if isinstance(deed, Cued)]


def _listed(pieces: tuple[Piece, ...]) -> ViewData:
    return {piece.key: {**asdict(piece), "regions": list(piece.regions)} for piece in pieces}
