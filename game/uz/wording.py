"""Uz in words: the log, the names of moves and the verdict."""

from collections.abc import Iterable

from msgspec import convert

from game.core.events import Event, Line
from game.core.moves import Move
from game.core.rules import HEADLINE_LENGTH, WordingContext
from game.core.stage import Stage
from game.core.text import Text, capitalized, cmsg, joined, listed, msg, nmsg, sentence
from game.uz import events, moves
from game.uz.components import FARMERS, GOD, Day, Farmer, GameSettings, Kitchen
from game.uz.facts.aims import Aim, AimWords, aim_key, describe_aim
from game.uz.facts.deals import leaning
from game.uz.facts.goods import BACKS, DISHES_TO_WIN, SOURCES
from game.uz.facts.land import Land
from game.uz.facts.names import DISH_NAMES, listed_goods, some_good, the_card, the_dish, the_tile, the_tiles
from game.uz.facts.week import DAYS
from game.uz.systems.disasters import deaths, effect_of
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.prayer import praying_farmer

FARMER_NAMES = ("Ada", "Bruno", "Cleo", "Dev")
GET_LABELS = {
    "water": msg("Draw water"),
    "honey": msg("Gather honey"),
    "wheat": msg("Grow wheat"),
    "potato": msg("Grow a potato"),
    "milk": msg("Get milk"),
    "apple": msg("Pick an apple"),
    "flour": msg("Grind flour"),
    "egg": msg("Collect an egg"),
    "bacon": msg("Cure bacon"),
}


def farmer_name(context: WordingContext, number: int) -> str:
    """A seat's first farmer bears the player's name. Any others have one that no player has taken."""
    if number < len(context.names):
        return context.names[number]
    spares = [name for name in (*FARMER_NAMES, "Esme", "Felix", "Greta", "Hugo") if name not in context.names]
    return spares[number - len(context.names)]


def noted_aim(context: WordingContext, day: int, farmer: int) -> AimWords | None:
    """What a computer farmer said that it was doing on that day."""
    if note := context.notes.get(aim_key(day, farmer)):
        return describe_aim(note if isinstance(note, str) else convert(note, Aim), farmer_name(context, farmer))
    return None


def places_of(tiles: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"tile:{tile}" for tile in tiles)


def describe_deal(settings: GameSettings, powers: tuple[str, ...]) -> tuple[Text, Text]:
    """A headline and a sentence. Whom a deal favours is known only without house rules."""
    if settings.prayer:
        return msg("A duel of nerves"), msg(
            "Each day God lays a card face down. If the farmers name it, it does nothing."
        )
    if settings.has_house_rules:
        return msg("House rules are in play"), ""
    return leaning(powers, balanced=settings.balanced)


def describe_stage(stage: Stage) -> Text:
    if stage.last:
        return msg("Day {day} of {last}", day=stage.number, last=stage.last)
    return msg("Day {day}", day=stage.number) if stage.number else msg("Set-up")


def describe_event(event: Event, context: WordingContext) -> Line | None:
    if isinstance(event, events.FarmerEvent):
        text, places = _farmer_event(event, context)
        number, seat = event.farmer, context.world.the(GameSettings).seat_of(event.farmer)
        return Line(text, seat, places or (f"farmer:{number}",), emblem=number) if text else None
    god, settings = context.names[GOD], context.world.the(GameSettings)
    match event:
        case events.Laid(seat, tiles):
            text = msg("{player} lays {tiles}.", player=context.names[seat], tiles=the_tiles(tiles))
            return Line(text, seat, places_of(tiles))
        case events.Dealt(card) if settings.six_cards:
            return Line(capitalized(msg("{dish} is left out this week.", dish=the_dish(BACKS[card]))))
        case events.Dealt(card):
            return Line(msg("{player} is dealt {card}.", player=god, card=the_card(card)), GOD, (f"power:{card}",))
        case events.RecipesShown(powers, recipes):
            favours = "" if settings.has_house_rules else sentence(describe_deal(settings, powers)[0])
            text = msg("The recipes are {dishes}.", dishes=listed(DISH_NAMES[recipe].label for recipe in recipes))
            return Line(joined([text, favours]), None, tuple(f"recipe:{recipe}" for recipe in recipes))
        case events.Dawned(day):
            return Line(msg("Day {day} dawns.", day=day))
        case events.Passed():
            return Line(msg("{player} sends no disaster.", player=god), GOD)
        case events.LaidFaceDown():
            return Line(msg("{player} lays a card face down.", player=god), GOD, ("face_down",))
        case events.Struck(card, tiles):
            return Line(_disaster_sent(god, card, the_tiles(tiles)), GOD, places_of(tiles))
        case events.Ignited(tile):
            return Line(capitalized(msg("{tile} catches fire.", tile=the_tile(tile))), None, places_of([tile]))
    return None


def _disaster_sent(god: str, card: str, tiles: Text) -> Text:
    return {
        "disease": msg("{player} sends disease to {tiles}.", player=god, tiles=tiles),
        "drought": msg("{player} sends a drought on {tiles}.", player=god, tiles=tiles),
        "flood": msg("{player} sends a flood over {tiles}.", player=god, tiles=tiles),
        "lightning": msg("{player} sends lightning to {tiles}.", player=god, tiles=tiles),
        "tornado": msg("{player} sends a tornado through {tiles}.", player=god, tiles=tiles),
    }[card]


def _disaster_advice(card: str, tiles: Text) -> Text:
    return {
        "disease": msg("Send disease to {tiles}", tiles=tiles),
        "drought": msg("Send a drought on {tiles}", tiles=tiles),
        "flood": msg("Send a flood over {tiles}", tiles=tiles),
        "lightning": msg("Send lightning to {tiles}", tiles=tiles),
        "tornado": msg("Send a tornado through {tiles}", tiles=tiles),
    }[card]


def _farmer_event(event: events.FarmerEvent, context: WordingContext) -> tuple[Text, tuple[str, ...]]:
    """The sentence, and its places if they are not just the farmer."""
    name = farmer_name(context, event.farmer)
    match event:
        case events.Began(farmer, day) if aim := noted_aim(context, day, farmer):
            return aim.statement, ()
        case events.Provided(_, goods):
            return msg("{farmer} starts with {goods}.", farmer=name, goods=listed_goods(goods)), ()
        case events.Blessed():
            return msg("{farmer} is blessed.", farmer=name), ()
        case events.Prayed(_, named, card) if named == card:
            text = msg("{farmer} prays against {card}, and stops it.", farmer=name, card=the_card(card))
            return text, (f"power:{card}",)
        case events.Prayed(_, named, card):
            text = msg(
                "{farmer} prays against {named}, but God's card is {card}.",
                farmer=name,
                named=the_card(named),
                card=the_card(card),
            )
            return text, (f"power:{card}",)
        case events.Spared():
            return msg("{farmer} is saved by the blessing.", farmer=name), ()
        case events.Sickened():
            return msg("{farmer} falls sick, is cursed and loses the day.", farmer=name), ()
        case events.Died(_, tile, ()):
            return msg("{farmer} dies at {tile}.", farmer=name, tile=the_tile(tile)), places_of([tile])
        case events.Died(_, tile, goods):
            text = msg(
                "{farmer} dies at {tile} and drops {goods}.",
                farmer=name,
                tile=the_tile(tile),
                goods=listed_goods(goods),
            )
            return text, places_of([tile])
        case events.Risen():
            return msg("{farmer} returns as a ghost.", farmer=name), ()
        case events.Walked(_, _, tile):
            return msg("{farmer} walks to {tile}.", farmer=name, tile=the_tile(tile)), places_of([tile])
        case events.PickedUp(_, tile, goods):
            return msg("{farmer} picks up {goods}.", farmer=name, goods=listed_goods(goods)), places_of([tile])
        case events.Got(_, good):
            tile, price = SOURCES[good]
            if price:
                text = msg(
                    "{farmer} pays {price} for {good}.", farmer=name, price=some_good(price), good=some_good(good)
                )
            else:
                text = msg("{farmer} gets {good}.", farmer=name, good=some_good(good))
            return text, places_of([tile])
        case events.Gave(_, good, other):
            taker = farmer_name(context, other)
            text = msg("{farmer} gives {good} to {other}.", farmer=name, good=some_good(good), other=taker)
            return text, (f"farmer:{other}",)
        case events.Took(_, good, other):
            giver = farmer_name(context, other)
            return msg("{farmer} takes {good} from {other}.", farmer=name, good=some_good(good), other=giver), ()
        case events.Cooked(_, recipe):
            return msg("{farmer} cooks {dish}.", farmer=name, dish=the_dish(recipe)), (f"recipe:{recipe}",)
        case events.Quenched(_, tile, 0):
            text = msg("{farmer} pours a water on the fire at {tile}.", farmer=name, tile=the_tile(tile))
            return text, places_of([tile])
        case events.Quenched(_, tile, helper):
            partner = farmer_name(context, helper)
            text = msg(
                "{farmer} and {other} put out the fire at {tile}.", farmer=name, other=partner, tile=the_tile(tile)
            )
            return text, places_of([tile])
    return "", ()


def describe_move(move: Move, context: WordingContext) -> Line:
    world = context.world
    turn = world.pending[0] if world.pending else None
    if isinstance(turn, FarmTurn):
        text, places = _farmer_move(move, turn.farmer, context)
        return Line(text, turn.seat, places, emblem=turn.farmer)
    match move:
        case moves.Place(tile, cell, other_tile, other_cell):
            text = msg(
                "Lay {tile} on {cell} and {other_tile} on {other_cell}",
                tile=the_tile(tile),
                cell=cell,
                other_tile=the_tile(other_tile),
                other_cell=other_cell,
            )
            return Line(text, None, (f"cell:{cell}", f"cell:{other_cell}", f"land:{tile}"))
        case moves.Bless(farmer):
            text = msg("Bless {farmer}", farmer=farmer_name(context, farmer))
            return Line(text, GOD, (f"farmer:{farmer}", "power:blessing"))
        case moves.Pray(card):
            farmer, text = praying_farmer(world), msg("Pray against {card}", card=the_card(card))
            return Line(text, world.the(GameSettings).seat_of(farmer), (f"pray:{card}",), emblem=farmer)
        case moves.Disaster():
            tiles = effect_of(world.the(Land), move).tiles
            return Line(_disaster_advice(move.verb, the_tiles(tiles)), GOD, (*places_of(tiles), f"power:{move.verb}"))
    return Line(cmsg("play no card", "Pass"), GOD, ("pass",))


def _farmer_move(move: Move, number: int, context: WordingContext) -> tuple[Text, tuple[str, ...]]:
    match move:
        case moves.Walk(tile):
            return msg("Walk to {tile}", tile=the_tile(tile)), places_of([tile])
        case moves.Get(good):
            return GET_LABELS[good], (f"offer:{good}",)
        case moves.Cook(recipe):
            return msg("Cook {dish}", dish=the_dish(recipe)), (f"recipe:{recipe}",)
        case moves.Give(good, other):
            text = msg("Give {good} to {farmer}", good=some_good(good), farmer=farmer_name(context, other))
            return text, (f"good:{number}:{good}", f"farmer:{other}")
        case moves.Take(good, other):
            text = msg("Take {good} from {farmer}", good=some_good(good), farmer=farmer_name(context, other))
            return text, (f"good:{other}:{good}",)
        case moves.Douse():
            return msg("Put out the fire with a water"), (*places_of([context.world.get(number, Farmer).at]), "douse")
    return msg("End the turn"), ("end",)


def describe_result(context: WordingContext) -> tuple[Text, Text]:
    world = context.world
    day, dishes = world.the(Day).number, [the_dish(recipe) for recipe in world.the(Kitchen).cooked]
    if world.winners == (GOD,):
        if dishes:
            why = nmsg(
                "After {n} day the farmers have only {dish} to bring to market.",
                "After {n} days the farmers have only {dish} to bring to market.",
                DAYS,
                dish=dishes[0],
            )
        else:
            why = nmsg(
                "After {n} day the farmers have nothing to bring to market.",
                "After {n} days the farmers have nothing to bring to market.",
                DAYS,
            )
        return msg("{player} wins", player=context.names[GOD]), why
    if len(dishes) == DISHES_TO_WIN:
        why = capitalized(msg("{dishes} were ready for market on day {day}.", dishes=listed(dishes), day=day))
    elif deaths(world) == len(FARMERS):
        why = msg("All four of them had died by day {day}. God may test them, but not destroy them.", day=day)
    else:
        why = msg("Three of them had died by day {day}. God may test them, but not destroy them.", day=day)
    names = [name for team in context.people[GOD + 1 :] for name in team]
    if not names or len("".join(names)) > HEADLINE_LENGTH:
        return msg("The farmers win"), why
    return nmsg(
        "{players} wins with the farmers", "{players} win with the farmers", len(names), players=listed(names)
    ), why
