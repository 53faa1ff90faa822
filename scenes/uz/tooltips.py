"""What the tooltips say: about a tile, and about a move before it is made."""

from functools import partial

from game.core.words import count, listed, sentence
from game.core.world import World
from game.session.player_view import PlayerView
from game.uz.components import DAYS, Day, Farmer, Fires, Piles
from game.uz.facts.goods import SOURCES, offered
from game.uz.facts.land import SHELTERS, Land, flooded
from game.uz.moves import Disaster, Take, Walk
from game.uz.queries.chances import actions_left
from game.uz.queries.preview import Gesture, deadly_cards, fetching, is_last_life, turn_of, wanted_for
from game.uz.queries.progress import DishPlan, actions_needed
from game.uz.systems.disasters import foresee
from game.uz.systems.holdings import in_supply, living_on
from game.uz.systems.refusals import out_of_use
from game.uz.wording import CHORES, DISHES, basket, describe_move, farmer_name, some, the
from scenes.kit.controls import Fact, Tip
from scenes.kit.theme import CREAM, FADED, GAIN, LOSS
from scenes.uz.art.card_icons import card_icon, flame, skull
from scenes.uz.art.tokens import badge, token

FATAL = "This would be the third death, and God would lose."
COOKING = "One click takes what is missing from the farmers on the way, walks to the Farmhouse and cooks."


def quickest(world: World, dish_plan: DishPlan) -> str:
    dishes, left = listed(DISHES[dish] for dish in dish_plan.dishes), actions_left(world)
    if left == 1:
        return f"{dishes} would take the last action."
    return f"{dishes} would take {dish_plan.actions} of the {left} actions left."


def why_no_dishes(world: World) -> str:
    """For a week in which two dishes can no longer be cooked."""
    needed, left, day = actions_needed(world), actions_left(world), world.the(Day)
    if day.number == DAYS and "farmhouse" in day.closed:
        return f"The {day.card} has closed the Farmhouse on the last day."
    if needed > left:
        return f"The cooking would take {count(needed, 'more action')}, and the farmers have {left or 'none'}."
    return f"The {day.card} keeps back a good that is needed, and this is the last day."


def about_tile(world: World, tile: str) -> Tip:
    rows: list[Fact | str] = [_exchange(good, CREAM) for good in offered(tile)]
    rows += ["A farmer with all four ingredients cooks a dish here."] * (tile == "farmhouse")
    rows.append("Shelter: only disease can kill here." if tile in SHELTERS else "Open ground: a storm can kill here.")
    if tile in world.the(Fires).tiles:
        rows.append("The fire goes out when two farmers end their turns here, or one does and pays a water.")
    if goods := dict(world.the(Piles).on).get(tile):
        rows.append(f"The first living farmer to come picks up {basket(goods)}.")
    return Tip(tile.capitalize(), rows, sentence(reason) if (reason := out_of_use(world, tile)) else "")


def _exchange(good: str, colour: str, aside: str = "") -> Fact:
    price = SOURCES[good].price
    return Fact(f"{good.capitalize()} {f'costs {some(price)}' if price else 'is free'}", colour, token(good), aside)


def danger(view: PlayerView, tile: str) -> str:
    number = turn_of(view.world).farmer
    if not (cards := deadly_cards(view.world, number, tile)):
        return ""
    threat = sentence(
        f"God's {listed(cards, 'or')} could kill {farmer_name(view.wording_context, number)} here tomorrow"
    )
    return threat + " That third death would win you the game." * is_last_life(view.world)


def about_walk(view: PlayerView, tile: str, walk: Gesture) -> Tip:
    world, number = view.world, turn_of(view.world).farmer
    if walk.refusal:
        return about_tile(world, tile)._replace(warning=sentence(walk.refusal))
    if not walk.moves:
        tip = about_tile(world, tile)
        return tip._replace(warning=f"{tip.warning} {danger(view, tile)}".strip())
    rows: list[Fact | str] = []
    for good in offered(tile):
        can_get, uses = not fetching(world, good).refusal, len(wanted_for(world, good))
        aside = f"helps {uses} of the recipes" * bool(uses and can_get) if in_supply(world, good) else "none left"
        rows.append(_exchange(good, GAIN if can_get else FADED, aside))
    if len(walk.world.get(number, Farmer).goods) > len(world.get(number, Farmer).goods):
        rows.append("The dropped goods on the way are picked up.")
    if company := [farmer_name(view.wording_context, other) for other in living_on(world, tile)]:
        rows.append(f"Here to trade with: {listed(company)}.")
    if reason := out_of_use(world, tile):
        rows.append(sentence(reason))
    return Tip(f"Walk to {the([tile])}", rows or ["Dishes are cooked here."], danger(view, tile))


def about_fetching(view: PlayerView, good: str) -> Tip:
    tile, uses = SOURCES[good].tile, [f"the {DISHES[recipe]}" for recipe in wanted_for(view.world, good)]
    gesture = fetching(view.world, good)
    rows: list[Fact | str] = [_exchange(good, FADED if gesture.refusal else GAIN)]
    rows.append(f"It helps towards {listed(uses, 'or')}." if uses else "You have enough of it for any one dish.")
    if gesture.refusal:
        return Tip(CHORES[good], rows, sentence(gesture.refusal))
    for take in (move for move in gesture.moves if isinstance(move, Take)):
        rows.append(f"The {take.good} is taken from {farmer_name(view.wording_context, take.farmer)}.")
    if not any(isinstance(move, Walk) for move in gesture.moves):
        return Tip(CHORES[good], rows)
    return Tip(CHORES[good], [*rows, f"One click walks to {the([tile])} first."], danger(view, tile))


def about_disaster(view: PlayerView, move: Disaster, blessed: int) -> Tip:
    name = partial(farmer_name, view.wording_context)
    effect, sick, killed, spared, is_fatal = foresee(view.world, move, blessed)
    facts: list[Fact | str] = [Fact(f"Closes {the(effect.closed)}", CREAM, badge("barred"))] * bool(effect.closed)
    facts += [Fact(f"No {listed(effect.banned)} today", CREAM, badge("barred"))] * bool(effect.banned)
    facts += [Fact(f"Burns {the(effect.burning)}", CREAM, flame())] * bool(effect.burning)
    facts += [Fact(f"Sickens {name(number)}", CREAM, card_icon("disease")) for number in sick]
    facts += [Fact(f"Spares {name(number)}", GAIN, card_icon("blessing")) for number in spared]
    for number in killed:
        goods = view.world.get(number, Farmer).goods
        facts.append(Fact(f"Kills {name(number)}", LOSS, skull()))
        facts += [f"Dropped there: {basket(goods)}."] * bool(goods)
    return Tip(describe_move(move, view.wording_context).text, facts, FATAL * is_fatal)


def about_land(card: tuple[str, str]) -> Tip:
    return Tip("A location card", [_use_of(tile) for tile in card])


def _use_of(tile: str) -> str:
    goods = listed(offered(tile))
    return f"The {tile.capitalize()} gives {goods}." if goods else "The farmers start and cook in the Farmhouse."


def about_laying(land: Land, card: tuple[str, str]) -> Tip:
    wet = flooded(land)
    rows: list[Fact | str] = [_use_of(tile) for tile in card]
    if len(wet) > 1:
        rows.append(Fact(f"A flood would reach {the(wet)}", LOSS, card_icon("flood")))
    elif "farmhouse" not in card:
        rows.append("A flood spreads from the Lake to a Field or a Pasture beside it.")
    return Tip(f"Lay {the(card)}", [*rows, "R or a right click turns the card."])
