"""What the tooltips say: about a tile, and about a move before it is made."""

from functools import partial

from game.core.text import Text, capitalized, either, joined, listed, msg, nmsg, sentence
from game.core.world import World
from game.session.player_view import PlayerView
from game.uz.components import Day, Farmer, GameSettings, Piles, Prayers
from game.uz.facts.goods import SOURCES, offered
from game.uz.facts.land import SHELTERS, Land, flooded
from game.uz.facts.names import (
    CARD_NAMES,
    DISH_NAMES,
    GOOD_NAMES,
    TILE_NAMES,
    listed_goods,
    some_good,
    the_card,
    the_dish,
    the_good,
    the_tile,
    the_tiles,
)
from game.uz.facts.week import DAYS
from game.uz.moves import Disaster, Take, Walk
from game.uz.queries.chances import actions_left
from game.uz.queries.farm import tile_status, token_count
from game.uz.queries.farmers import active_farmer, trading_partners
from game.uz.queries.powers import deadly_cards, deaths_to_spare, preview_disaster, targets
from game.uz.queries.prayer import threat_of
from game.uz.queries.preview import Gesture, fetching, wanted_for
from game.uz.queries.progress import DishPlan, actions_needed
from game.uz.wording import GET_LABELS, describe_move, farmer_name
from scenes.kit.controls import Fact, Tip
from scenes.kit.pad.device import by_device
from scenes.kit.theme import CREAM, FADED, GAIN, LOSS
from scenes.uz.art.card_icons import card_icon, flame, skull
from scenes.uz.art.tokens import badge, token
from scenes.uz.panels.powers import EFFECTS

FATAL = msg("This would be the third death, and God would lose.")
COOKING = msg("This takes what is missing from the farmers on the way, walks to the Farmhouse and cooks.")


def quickest(world: World, dish_plan: DishPlan) -> Text:
    dishes, left = listed(DISH_NAMES[dish].label for dish in dish_plan.dishes), actions_left(world)
    if left == 1:
        return msg("{dishes} would take the last action.", dishes=dishes)
    return nmsg(
        "{dishes} would take {needed} of the {n} action left.",
        "{dishes} would take {needed} of the {n} actions left.",
        left,
        dishes=dishes,
        needed=dish_plan.actions,
    )


def why_no_dishes(world: World) -> Text:
    """For a week in which two dishes can no longer be cooked."""
    needed, left, day = actions_needed(world), actions_left(world), world.the(Day)
    if day.number == DAYS and "farmhouse" in day.closed:
        return capitalized(msg("{card} has closed the Farmhouse on the last day.", card=the_card(day.card)))
    if needed <= left:
        return capitalized(
            msg("{card} keeps back a good that is needed, and this is the last day.", card=the_card(day.card))
        )
    if left:
        return nmsg(
            "The cooking would take {n} more action, and the farmers have {left}.",
            "The cooking would take {n} more actions, and the farmers have {left}.",
            needed,
            left=left,
        )
    return nmsg(
        "The cooking would take {n} more action, and the farmers have none.",
        "The cooking would take {n} more actions, and the farmers have none.",
        needed,
    )


def about_tile(world: World, tile: str) -> Tip:
    status = tile_status(world, tile)
    rows: list[Fact | Text] = [_exchange(good, CREAM) for good in offered(tile)]
    if tile == "farmhouse":
        rows.append(msg("A farmer with all four ingredients cooks a dish here."))
    if tile in SHELTERS:
        rows.append(msg("Shelter: only disease can kill here."))
    else:
        rows.append(msg("Open ground: a storm can kill here."))
    if status.is_burning:
        rows.append(msg("The fire goes out when two farmers end their turns here, or one does and pays a water."))
    if goods := dict(world.the(Piles).on).get(tile):
        rows.append(msg("The first living farmer to come picks up {goods}.", goods=listed_goods(goods)))
    return Tip(TILE_NAMES[tile].label, rows, sentence(status.refusal))


def _exchange(good: str, colour: str, aside: Text = "") -> Fact:
    price, name = SOURCES[good].price, GOOD_NAMES[good].label
    text = msg("{good} costs {price}", good=name, price=some_good(price)) if price else msg("{good} is free", good=name)
    return Fact(text, colour, token(good), aside)


def danger(view: PlayerView, tile: str) -> Text:
    number = active_farmer(view.world)
    if not (cards := deadly_cards(view.world, number, tile)):
        return ""
    names, farmer = either(CARD_NAMES[card].bare for card in cards), farmer_name(view.wording_context, number)
    threat = msg("God's {cards} could kill {farmer} here tomorrow.", cards=names, farmer=farmer)
    return threat if deaths_to_spare(view.world) else joined([threat, msg("That third death would win you the game.")])


def about_walk(view: PlayerView, tile: str, walk: Gesture) -> Tip:
    world, number = view.world, active_farmer(view.world)
    if walk.refusal:
        return about_tile(world, tile)._replace(warning=sentence(walk.refusal))
    if not walk.moves:
        tip = about_tile(world, tile)
        return tip._replace(warning=joined([tip.warning, danger(view, tile)]))
    rows: list[Fact | Text] = [_exchange_on_arrival(world, good) for good in offered(tile)]
    if len(walk.world.get(number, Farmer).goods) > len(world.get(number, Farmer).goods):
        rows.append(msg("The dropped goods on the way are picked up."))
    if company := [farmer_name(view.wording_context, other) for other in trading_partners(world, tile)]:
        rows.append(msg("Here to trade with: {farmers}.", farmers=listed(company)))
    if reason := tile_status(world, tile).refusal:
        rows.append(sentence(reason))
    return Tip(msg("Walk to {tile}", tile=the_tile(tile)), rows or [msg("Dishes are cooked here.")], danger(view, tile))


def _exchange_on_arrival(world: World, good: str) -> Fact:
    can_get, uses = not fetching(world, good).refusal, len(wanted_for(world, good))
    aside: Text = ""
    if not token_count(world, good).in_supply:
        aside = msg("none left")
    elif uses and can_get:
        aside = msg("helps {count} of the recipes", count=uses)
    return _exchange(good, GAIN if can_get else FADED, aside)


def about_fetching(view: PlayerView, good: str) -> Tip:
    tile, title, gesture = SOURCES[good].tile, GET_LABELS[good], fetching(view.world, good)
    rows: list[Fact | Text] = [_exchange(good, FADED if gesture.refusal else GAIN)]
    if uses := wanted_for(view.world, good):
        rows.append(msg("It helps towards {dishes}.", dishes=either(map(the_dish, uses))))
    else:
        rows.append(msg("You have enough of it for any one dish."))
    if gesture.refusal:
        return Tip(title, rows, sentence(gesture.refusal))
    for take in (move for move in gesture.moves if isinstance(move, Take)):
        giver = farmer_name(view.wording_context, take.farmer)
        rows.append(capitalized(msg("{good} is taken from {farmer}.", good=the_good(take.good), farmer=giver)))
    if not any(isinstance(move, Walk) for move in gesture.moves):
        return Tip(title, rows)
    return Tip(title, [*rows, msg("This walks to {tile} first.", tile=the_tile(tile))], danger(view, tile))


def about_cooking(recipe: str) -> Tip:
    return Tip(msg("Cook {dish}", dish=the_dish(recipe)), [COOKING])


def about_disaster(view: PlayerView, move: Disaster) -> Tip:
    rows = _harm_of(view, move)
    if view.world.the(GameSettings).prayer:
        rows.append(msg("It does nothing if the farmers name it."))
    warning = FATAL if preview_disaster(view.world, move).is_fatal else ""
    return Tip(describe_move(move, view.wording_context).text, rows, warning)


def _harm_of(view: PlayerView, move: Disaster) -> list[Fact | Text]:
    name = partial(farmer_name, view.wording_context)
    effect, sick, killed, spared, _ = preview_disaster(view.world, move)
    facts: list[Fact | Text] = []
    if effect.closed:
        facts.append(Fact(msg("Closes {tiles}", tiles=the_tiles(effect.closed)), CREAM, badge("barred")))
    for good in effect.banned:
        ban = capitalized(msg("{no_good} today", no_good=GOOD_NAMES[good].negative))
        facts.append(Fact(ban, CREAM, badge("barred")))
    if effect.burning:
        facts.append(Fact(msg("Burns {tiles}", tiles=the_tiles(effect.burning)), CREAM, flame()))
    facts += [Fact(msg("Sickens {farmer}", farmer=name(number)), CREAM, card_icon("disease")) for number in sick]
    facts += [Fact(msg("Spares {farmer}", farmer=name(number)), GAIN, card_icon("blessing")) for number in spared]
    for number in killed:
        facts.append(Fact(msg("Kills {farmer}", farmer=name(number)), LOSS, skull()))
        if goods := view.world.get(number, Farmer).goods:
            facts.append(msg("Dropped there: {goods}.", goods=listed_goods(goods)))
    return facts


def about_prayer(view: PlayerView, card: str) -> Tip:
    world, threat = view.world, threat_of(view.world, card)
    rows: list[Fact | Text] = []
    if not threat.is_aimed:
        rows += _harm_of(view, next(iter(targets(world, card))))
    else:
        rows.append(EFFECTS[card])
        for number in threat.endangered:
            rows.append(
                Fact(msg("Could kill {farmer}", farmer=farmer_name(view.wording_context, number)), LOSS, skull())
            )
    if days := [str(prayer.day) for prayer in world.the(Prayers).past if prayer.card == card]:
        rows.append(nmsg("God laid it on day {days}.", "God laid it on days {days}.", len(days), days=listed(days)))
    warning = msg("It would bring the third death and win you the game, so let it strike.") if threat.is_fatal else ""
    return Tip(msg("If it is {card}", card=the_card(card)), rows, warning)


def about_land(card: tuple[str, str]) -> Tip:
    return Tip(msg("A location card"), [_use_of(tile) for tile in card])


def _use_of(tile: str) -> Text:
    if goods := listed(GOOD_NAMES[good].bare for good in offered(tile)):
        return capitalized(msg("{tile} gives {goods}.", tile=the_tile(tile), goods=goods))
    return msg("The farmers start and cook in the Farmhouse.")


def about_laying(land: Land, card: tuple[str, str]) -> Tip:
    wet = flooded(land)
    rows: list[Fact | Text] = [_use_of(tile) for tile in card]
    if len(wet) > 1:
        rows.append(Fact(msg("A flood would reach {tiles}", tiles=the_tiles(wet)), LOSS, card_icon("flood")))
    elif "farmhouse" not in card:
        rows.append(msg("A flood spreads from the Lake to a Field or a Pasture beside it."))
    return Tip(
        msg("Lay {tiles}", tiles=the_tiles(card)),
        [*rows, by_device(msg("R or a right click turns the card."), pad=msg("The triggers turn the card."))],
    )
