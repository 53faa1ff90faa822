"""Urbes as plain data. Nothing is hidden, so every seat has the same view."""

from game.core.pending import Decision, Dice
from game.core.rules import ViewData
from game.core.world import Entity, World
from game.urbes.components import Census, Fairs, GameSettings, Marks, Ribbons, Stock, TownMap, TownNumber, Turn
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.grid import names
from game.urbes.systems.construction import ConsumeDecision


def view(world: World) -> ViewData:
    top = world.pending[0] if world.pending else None
    turn, marks = world.the(Turn), world.the(Marks)
    return {
        "phase": top.phase if isinstance(top, Decision) else "over",
        "year": turn.year,
        "turn": turn.town,
        "die": top.faces[0] if isinstance(top, Dice) and top.faces else None,
        "rough": names(world.get(0, TownMap).rough),
        "charters": list(world.get(0, TownMap).chart.charters),
        "fairs": [{"year": year, "contest": contest} for year, contest in world.the(Fairs).coming.items()],
        "order": world.the(GameSettings).order(turn.year),
        "fresh": names(marks.fresh),
        "rubble": names(marks.rubble),
        "owed": {"kind": KINDS[top.kind], "count": top.owed} if isinstance(top, ConsumeDecision) else None,
        "towns": [_town(world, town) for town in world.all(Stock)],
    }


def _town(world: World, town: Entity) -> ViewData:
    stock, own = world.get(town, Stock), world.find(town, TownNumber)
    plots = zip(KINDS, world.get(town, TownMap).plots, strict=True)
    return {
        "number": own.number if own else None,
        "people": stock.people,
        "food": stock.food,
        "materials": stock.materials,
        "census": world.get(town, Census).people,
        "ribbons": world.get(town, Ribbons).count,
        "buildings": dict(sorted((cell, kind) for kind, cells in plots for cell in names(cells))),
    }
