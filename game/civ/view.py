"""Civilization as plain data, less what the viewer may not know (C5)."""

from msgspec.structs import asdict

from game.civ.components import (
    Bag,
    Battle,
    DuelPick,
    Empire,
    Forces,
    IncomeReport,
    MapGraph,
    Marker,
    Settlement,
    Standings,
    Supply,
    Turn,
)
from game.civ.facts.markers import MARKERS
from game.civ.facts.units import label
from game.civ.systems.battle import DuelRoll
from game.civ.systems.bombardment import Aiming, Salvo
from game.civ.systems.exploration import Enlisting, MarkerDraw, Parley, Revealing
from game.civ.systems.forces import settlements_of
from game.civ.systems.sea import Intercepting
from game.civ.systems.victory import latest_end, score
from game.core.pending import Decision, Dice
from game.core.rules import ViewData
from game.core.world import GAME, World


def view(world: World, viewer: int | None) -> ViewData:
    top = world.pending[0] if world.pending else None
    turn, atlas, bag = world.the(Turn), world.the(MapGraph).atlas, world.the(Bag).counts
    shots = [shot for entry in world.pending if isinstance(entry, Aiming | Salvo) for shot in entry.shots]
    return {
        "phase": top.phase if isinstance(top, Decision) else "over",
        "round": turn.round,
        "last_round": latest_end(world),
        "standings": list(world.the(Standings).points),
        "step": turn.step,
        "start": turn.start,
        "turn": turn.seat,
        "dice": list(top.faces) if isinstance(top, Dice) else [],
        "roll": world.the(IncomeReport).roll or None,
        "map": {
            "regions": atlas.regions,
            "names": list(atlas.names),
            "neighbours": list(map(list, atlas.neighbours)),
            "oceanic": sorted(atlas.oceanic),
            "sites": list(atlas.sites),
        },
        "supply": list(world.the(Supply).techs),
        "markers_left": sum(bag),
        "bag": dict(zip(MARKERS, bag, strict=True)) if viewer is None else None,
        "empires": [_empire(world, seat, empire) for seat, empire in world.all(Empire).items()],
        "settlements": {str(region): asdict(town) for region, town in sorted(world.all(Settlement).items())},
        "markers": {
            str(region): {"kind": marker.seen_by(viewer), "known_to": list(marker.known_to)}
            for region, marker in sorted(world.all(Marker).items())
        },
        "pieces": [
            [space, piece.seat, label(piece)]
            for space, forces in sorted(world.all(Forces).items())
            for piece in forces.pieces
        ],
        "shots": [[shot.space, shot.target] for shot in shots],
        "exploring": top.region if isinstance(top, MarkerDraw | Revealing | Parley | Enlisting) else None,
        "battle": _battle(world, viewer),
    }


def _empire(world: World, seat: int, empire: Empire) -> ViewData:
    return {
        "alive": empire.alive,
        "gold": empire.gold,
        "era": empire.era,
        "techs": list(empire.techs),
        "wonders": list(empire.wonders),
        "regions": [region for region, _ in settlements_of(world, seat)],
        "score": score(world, seat).total,
    }


def _battle(world: World, viewer: int | None) -> ViewData | None:
    top = world.pending[0] if world.pending else None
    battle = top.battle if isinstance(top, Intercepting) else world.find(GAME, Battle)
    if battle is None:
        return None
    attack, defence = battle.pick if viewer in (None, battle.attacker) else None, None
    if isinstance(top, DuelRoll):
        attack, defence = top.attack, top.defence
    sides = {"attacker": battle.attacker, "defender": battle.defender}
    return {"space": battle.space, **sides, "attack": _pick(attack), "defence": _pick(defence)}


def _pick(pick: DuelPick | None) -> ViewData | None:
    return {"piece": label(pick.piece), "air": pick.air} if pick else None
