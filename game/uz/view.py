"""Uz as plain data. Z26: every seat has the same view, but for a face-down card (Z28)."""

from game.core.pending import Decision
from game.core.rules import ViewData
from game.core.world import World
from game.uz.components import GOD, Day, Farmer, Fires, GameSettings, Kitchen, Piles, Powers, Prayers
from game.uz.facts.land import CELLS, Land
from game.uz.systems.conditions import blocked_now
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.god_turn import GodTurn
from game.uz.systems.prayer import Praying


def view(world: World, seat: int | None) -> ViewData:
    top = world.pending[0] if world.pending else None
    day, powers, kitchen = world.the(Day), world.get(GOD, Powers), world.the(Kitchen)
    turn = top if isinstance(top, FarmTurn) else None
    data: ViewData = {
        "phase": top.phase if isinstance(top, Decision) else "over",
        "day": day.number,
        "map": {cell: tile or None for cell, tile in zip(CELLS, world.the(Land).tiles, strict=True)},
        "powers": list(powers.held),
        "spent": list(powers.spent),
        "blessed": top.blessed or None if isinstance(top, GodTurn | Praying) else None,
        "recipes": list(kitchen.recipes),
        "cooked": list(kitchen.cooked),
        "blocked": list(blocked_now(world)),
        "fires": list(world.the(Fires).tiles),
        "farmers": [{"at": f.at or None, "state": f.state, "goods": list(f.goods)} for f in world.all(Farmer).values()],
        "dropped": {tile: list(goods) for tile, goods in world.the(Piles).on},
        "turn": {"farmer": turn.farmer, "steps": turn.steps, "action": turn.action} if turn else None,
        "closed": sorted(day.closed),
        "sick": list(day.sick),
    }
    if world.the(GameSettings).prayer:
        face_down = str(top.move) if isinstance(top, Praying) else None
        data["face_down"] = face_down if seat in (GOD, None) else face_down and "hidden"
        data["prayers"] = [{"day": p.day, "named": p.named, "card": p.card} for p in world.the(Prayers).past]
    return data
