"""Uz in words: the log, the names of moves and the verdict."""

from collections.abc import Iterable

from game.core.events import Event, Line
from game.core.moves import Move
from game.core.rules import WordingContext
from game.core.stage import Stage
from game.core.text import Text, msg
from game.core.words import a, listed, sentence
from game.uz import events, moves
from game.uz.components import DAYS, FARMERS, GOD, Day, Farmer, Kitchen, Week
from game.uz.facts.deals import leaning
from game.uz.facts.goods import DISHES_TO_WIN, SOURCES, Goods
from game.uz.facts.land import Land
from game.uz.systems.disasters import deaths, effect_of
from game.uz.systems.farm_turn import FarmTurn

FARMER_NAMES = ("Ada", "Bruno", "Cleo", "Dev")
DISHES = {
    "breakfast": "Breakfast",
    "cookies": "Cookies",
    "eggnog": "Eggnog",
    "muffin": "Honey Muffin",
    "pie": "Apple Pie",
    "soup": "Potato Soup",
}
CHORES = {
    "water": "Draw water",
    "honey": "Gather honey",
    "wheat": "Grow wheat",
    "potato": "Grow a potato",
    "milk": "Get milk",
    "apple": "Pick an apple",
    "flour": "Grind flour",
    "egg": "Collect an egg",
    "bacon": "Cure bacon",
}
_SENT = {"flood": "a flood over", "drought": "a drought on", "disease": "disease to", "tornado": "a tornado through"}


def farmer_name(context: WordingContext, number: int) -> str:
    """A seat's first farmer bears the player's name. Any others have one that no player has taken."""
    if number < len(context.names):
        return context.names[number]
    spares = [name for name in (*FARMER_NAMES, "Esme", "Felix", "Greta", "Hugo") if name not in context.names]
    return spares[number - len(context.names)]


def aim_key(day: int, farmer: int) -> str:
    """The annotation in which a computer farmer says what it is working towards."""
    return f"aim:{day}:{farmer}"


def some(good: str) -> str:
    return a(good) if good in ("apple", "egg", "potato") else good


def basket(goods: Goods) -> str:
    return listed(some(good) if goods.count(good) == 1 else f"both {good} tokens" for good in dict.fromkeys(goods))


def the(tiles: Iterable[str]) -> str:
    return listed(f"the {tile.capitalize()}" for tile in tiles)


def places_of(tiles: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"tile:{tile}" for tile in tiles)


def _sent(card: str, tiles: Iterable[str]) -> str:
    return f"{_SENT.get(card, 'lightning to')} {the(tiles)}"


def describe_stage(stage: Stage) -> Text:
    if stage.last:
        return msg("Day {day} of {last}", day=stage.number, last=stage.last)
    return msg("Day {day}", day=stage.number) if stage.number else msg("Set-up")


def describe_event(event: Event, context: WordingContext) -> Line | None:
    if isinstance(event, events.FarmerEvent):
        deed, places = _deed(event, context)
        number, seat = event.farmer, context.world.the(Week).seat_of(event.farmer)
        text = f"{farmer_name(context, number)} {deed}."
        return Line(text, seat, places or (f"farmer:{number}",), emblem=number) if deed else None
    god = context.names[GOD]
    match event:
        case events.Laid(seat, tiles):
            return Line(f"{context.names[seat]} lays {the(tiles)}.", seat, places_of(tiles))
        case events.Dealt(card):
            return Line(f"{god} is dealt the {card}.", GOD, (f"power:{card}",))
        case events.RecipesShown(powers, recipes):
            side, _ = leaning(powers, balanced=context.world.the(Week).balanced)
            text = f"The recipes are {listed(DISHES[recipe] for recipe in recipes)}. The deal favours {side}."
            return Line(text, None, tuple(f"recipe:{recipe}" for recipe in recipes))
        case events.Dawned(day):
            return Line(f"Day {day} dawns.")
        case events.Passed():
            return Line(f"{god} sends no disaster.", GOD)
        case events.Struck(card, tiles):
            return Line(f"{god} sends {_sent(card, tiles)}.", GOD, places_of(tiles))
        case events.Ignited(tile):
            return Line(f"The {tile.capitalize()} catches fire.", None, places_of([tile]))
    return None


def _deed(event: events.FarmerEvent, context: WordingContext) -> tuple[str, tuple[str, ...]]:
    """What follows the farmer's name, and its places if they are not just the farmer."""
    match event:
        case events.Began(farmer, day) if aim := context.notes.get(aim_key(day, farmer)):
            return f"is {aim}", ()
        case events.Provided(_, goods):
            return f"starts with {basket(goods)}", ()
        case events.Blessed():
            return "is blessed", ()
        case events.Spared():
            return "is saved by the blessing", ()
        case events.Sickened():
            return "falls sick, is cursed and loses the day", ()
        case events.Died(_, tile, dropped):
            return f"dies at {the([tile])}" + f" and drops {basket(dropped)}" * bool(dropped), places_of([tile])
        case events.Risen():
            return "returns as a ghost", ()
        case events.Walked(_, _, tile):
            return f"walks to {the([tile])}", places_of([tile])
        case events.PickedUp(_, tile, goods):
            return f"picks up {basket(goods)}", places_of([tile])
        case events.Got(_, good):
            tile, price = SOURCES[good]
            return f"pays {some(price)} for {some(good)}" if price else f"gets {good}", places_of([tile])
        case events.Gave(_, good, other):
            return f"gives {some(good)} to {farmer_name(context, other)}", (f"farmer:{other}",)
        case events.Took(_, good, other):
            return f"takes {some(good)} from {farmer_name(context, other)}", ()
        case events.Cooked(_, recipe):
            return f"cooks the {DISHES[recipe]}", (f"recipe:{recipe}",)
        case events.Quenched(_, tile, helper):
            how = f"and {farmer_name(context, helper)} put out" if helper else "pours a water on"
            return f"{how} the fire at {the([tile])}", places_of([tile])
    return "", ()


def describe_move(move: Move, context: WordingContext) -> Line:
    world = context.world
    turn = world.pending[0] if world.pending else None
    if isinstance(turn, FarmTurn):
        text, places = _chore(move, turn.farmer, context)
        return Line(text, turn.seat, places, emblem=turn.farmer)
    match move:
        case moves.Place(tile, cell, other_tile, other_cell):
            text = f"Lay {the([tile])} on {cell} and {the([other_tile])} on {other_cell}"
            return Line(text, None, (f"cell:{cell}", f"cell:{other_cell}", f"land:{tile}"))
        case moves.Bless(farmer):
            return Line(f"Bless {farmer_name(context, farmer)}", GOD, (f"farmer:{farmer}", "power:blessing"))
        case moves.Disaster():
            tiles = effect_of(world.the(Land), move).tiles
            return Line(f"Send {_sent(move.verb, tiles)}", GOD, (*places_of(tiles), f"power:{move.verb}"))
    return Line("Pass", GOD, ("pass",))


def _chore(move: Move, number: int, context: WordingContext) -> tuple[str, tuple[str, ...]]:
    match move:
        case moves.Walk(tile):
            return f"Walk to {the([tile])}", places_of([tile])
        case moves.Get(good):
            return CHORES[good], (f"offer:{good}",)
        case moves.Cook(recipe):
            return f"Cook the {DISHES[recipe]}", (f"recipe:{recipe}",)
        case moves.Give(good, other):
            return f"Give {some(good)} to {farmer_name(context, other)}", (f"good:{number}:{good}", f"farmer:{other}")
        case moves.Take(good, other):
            return f"Take {some(good)} from {farmer_name(context, other)}", (f"good:{other}:{good}",)
        case moves.Douse():
            return "Put out the fire with a water", (*places_of([context.world.get(number, Farmer).at]), "douse")
    return "End the turn", ("end",)


def describe_result(context: WordingContext) -> tuple[str, str]:
    world = context.world
    day, dishes = world.the(Day).number, [f"the {DISHES[recipe]}" for recipe in world.the(Kitchen).cooked]
    if world.winners == (GOD,):
        cooked = f"only {dishes[0]}" if dishes else "nothing"
        return f"{context.names[GOD]} wins", f"After {DAYS} days the farmers have {cooked} to bring to market."
    if len(dishes) == DISHES_TO_WIN:
        return "The farmers win", sentence(f"{listed(dishes)} were ready for market on day {day}")
    lost = "All four" if deaths(world) == len(FARMERS) else "Three"
    return "The farmers win", f"{lost} of them had died by day {day}. God may test them, but not destroy them."
