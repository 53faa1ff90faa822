"""A war as plain data. Nothing is hidden, so every seat has the same view."""

from game.core.pending import Decision, Dice
from game.core.rules import ViewData
from game.core.world import World
from game.tuc.components import NATIVES, Characters, Planet, Realms, Relics, Round, Turn
from game.tuc.facts.chart import IDS, members
from game.tuc.facts.house import Relic
from game.tuc.moves import Attack
from game.tuc.systems.battle import LossDie
from game.tuc.systems.empires import scores
from game.tuc.systems.turn import Moving, Placing


def view(world: World) -> ViewData:
    top = world.pending[0] if world.pending else None
    phase = top.phase if isinstance(top, Decision) else "over"
    now, turn = world.the(Round), Turn(0) if phase == "over" else world.the(Turn)
    return {
        "round": now.number,
        "turn": None if phase in ("site", "relics", "packet", "over") else turn.seat,
        "phase": phase,
        "planets": {IDS[number]: _planet(planet) for number, planet in world.all(Planet).items()},
        "characters": [None if planet is None else IDS[planet] for planet in world.the(Characters).places],
        "named": [IDS[planet] for planet in members(now.named)],
        "to_place": top.left if isinstance(top, Placing) else 0,
        "attack": _attack(turn.attack) if turn.attack else None,
        "native_wins": turn.native_wins,
        "dice": list(top.battle_dice if isinstance(top, LossDie) else top.faces if isinstance(top, Dice) else ()),
        "holdings": [planets.bit_count() for planets in world.the(Realms).planets],
        "scores": scores(world),
        "relics": {Relic(index).name.lower(): IDS[planet] for index, planet in enumerate(world.the(Relics).places)},
        "sources": [IDS[planet] for planet in members(turn.sources)],
        "spent": turn.spent,
        "ready": {IDS[route.source]: route.troops for route in top.routes} if isinstance(top, Moving) else None,
    }


def _planet(planet: Planet) -> ViewData:
    return {"owner": None if planet.owner == NATIVES else planet.owner, "tech": planet.tech, "troops": planet.troops}


def _attack(attack: Attack) -> ViewData:
    return {"from": attack.source, "to": attack.target, "troops": attack.troops, "character": attack.character}
