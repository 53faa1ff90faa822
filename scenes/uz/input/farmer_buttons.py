"""The buttons of a farmer's turn."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.moves import END
from game.core.text import Text, capitalized, cmsg, msg, nmsg, sentence
from game.uz.components import Farmer
from game.uz.facts.goods import RECIPES, SOURCES, offered
from game.uz.facts.names import DISH_NAMES, GOOD_NAMES, some_good
from game.uz.moves import Give, Take
from game.uz.queries.farm import obstacle, token_count
from game.uz.queries.farmers import has_fire_helper, next_farmer, stands_in_fire
from game.uz.queries.powers import deadly_cards
from game.uz.queries.preview import carried, doing, dousing, fetching
from game.uz.queries.progress import actions_needed, days_left
from game.uz.wording import GET_LABELS
from scenes.kit.controls import Tip
from scenes.kit.pad.device import by_device
from scenes.kit.widgets import Action, Spans
from scenes.uz import tooltips
from scenes.uz.art.card_icons import flame
from scenes.uz.art.dishes import dish
from scenes.uz.art.pawns import pawn
from scenes.uz.art.tokens import good, swap

if TYPE_CHECKING:
    from scenes.uz.input.farmer_input import FarmerInput

_GET_KEYS = "GH"
_OBSTACLES = {"card": msg("Not today"), "fire": msg("Fire is burning")}


def farm_actions(turn_input: "FarmerInput", waiting: Text) -> list[Action]:
    gets = [_get(turn_input, name, key) for name, key in zip(offered(turn_input.me.at), _GET_KEYS, strict=False)]
    actions = [_move(turn_input), *gets, _trade(turn_input), _douse(turn_input), _cook(turn_input), _end(turn_input)]
    if turn_input.dish_plan is None and not waiting:
        actions[-1].key, actions[-1].main = "E", False
        actions.append(
            Action("end_week", msg("End week"), turn_input.end_week, "Enter", detail=msg("Skip the rest"), main=True)
        )
    for action in actions if waiting else ():
        action.refusal, action.detail, action.selected, action.tip = waiting, "", False, None
    return actions


def _move(turn_input: "FarmerInput") -> Action:
    def start() -> None:
        turn_input.cancel()
        turn_input.focus(turn_input.first_focus())

    steps = turn_input.turn.steps
    action = Action("move", cmsg("button", "Walk"), start, "W", pawn(turn_input.turn.farmer, turn_input.me.state))
    action.detail = nmsg("{n} step left", "{n} steps left", steps)
    action.tip = Tip(
        cmsg("button", "Walk"),
        [
            by_device(
                msg("Click a marked tile, or press its number: 1 2 3 above 4 5 6."), pad=msg("Choose a marked tile.")
            )
        ],
    )
    action.selected = bool(steps) and not turn_input.is_trading
    action.refusal = "" if steps else msg("No step is left this turn.")
    return action


def _no_action(turn_input: "FarmerInput") -> Text:
    return "" if turn_input.turn.action else msg("Action used") if turn_input.me.is_living else msg("Not for ghosts")


def _barred(turn_input: "FarmerInput", name: str) -> Text:
    return _OBSTACLES.get(obstacle(turn_input.world, name), "")


def _cost(price: str) -> Text | Spans:
    return [msg("Pay {count}", count=1), good(price)] if price else cmsg("price", "Free")


def _get(turn_input: "FarmerInput", name: str, key: str) -> Action:
    gesture, price = fetching(turn_input.world, name), SOURCES[name].price
    action = Action(f"get:{name}", GET_LABELS[name], partial(turn_input.do, gesture), key, good(name))
    if gesture.refusal:
        lack = _barred(turn_input, name) or ("" if token_count(turn_input.world, name).in_supply else msg("None left"))
        action.refusal = sentence(gesture.refusal)
        action.detail = _no_action(turn_input) or lack or msg("Needs {good}", good=some_good(price))
    else:
        action.detail, action.tip = _cost(price), partial(tooltips.about_fetching, turn_input.view, name)
    return action


def _trade(turn_input: "FarmerInput") -> Action:
    action = Action(
        "trade",
        cmsg("button", "Trade"),
        turn_input.start_trading,
        "T",
        swap(),
        _cost(""),
        selected=turn_input.is_trading,
    )
    action.tip = Tip(
        cmsg("button", "Trade"), [msg("Pass a good from one farmer to another on the same tile. It costs no action.")]
    )
    if not any(isinstance(move, Give | Take) for move in turn_input.view.legal):
        has_goods = any(turn_input.world.get(other, Farmer).goods for other in turn_input.company)
        if not turn_input.company:
            action.detail, action.refusal = msg("Nobody here"), msg("A trade takes two living farmers on one tile.")
        elif has_goods:
            action.detail, action.refusal = (
                msg("Already gave"),
                msg("After giving, a farmer must step or act before taking."),
            )
        else:
            action.detail, action.refusal = msg("No goods"), msg("Nobody here carries anything.")
    return action


def _douse(turn_input: "FarmerInput") -> Action:
    gesture = dousing(turn_input.world)
    action = Action("douse", msg("Douse"), partial(turn_input.do, gesture), "D", flame())
    action.detail = msg("Free with help") if has_fire_helper(turn_input.world) else _cost("water")
    explanation = msg("It takes a water, or two farmers who end their turns on it. The turn ends.")
    action.tip = Tip(msg("Put out the fire"), [explanation])
    if gesture.refusal:
        action.refusal = sentence(gesture.refusal)
        action.detail = (
            msg("Needs {good}", good=some_good("water")) if stands_in_fire(turn_input.world) else msg("No fire here")
        )
    return action


def _cook(turn_input: "FarmerInput") -> Action:
    """For the dish that can be cooked and leaves the least to do, or else for the nearest one."""
    dishes, goods, mine = turn_input.dishes(), carried(turn_input.world), set(turn_input.me.goods)
    missing = {recipe: set(RECIPES[recipe]) - goods for recipe in dishes}
    if ready := [recipe for recipe in dishes if not dishes[recipe].refusal]:
        recipe = min(ready, key=lambda r: actions_needed(dishes[r].world))
    else:
        recipe = min(dishes, key=lambda r: (len(missing[r]), -len(mine & set(RECIPES[r]))))
    gesture = dishes[recipe]
    action = Action(
        "cook", cmsg("button", "Cook"), partial(turn_input.do, gesture), "C", dish(recipe), DISH_NAMES[recipe].label
    )
    action.tip = tooltips.about_cooking(recipe)
    if gesture.refusal:
        lack = _barred(turn_input, "cook") or _shortfall(missing[recipe])
        action.refusal, action.detail = sentence(gesture.refusal), _no_action(turn_input) or lack
    return action


def _shortfall(missing: set[str]) -> Text:
    if len(missing) == 1:
        return capitalized(msg("{no_good} yet", no_good=GOOD_NAMES[min(missing)].negative))
    return nmsg("{n} good short", "{n} goods short", len(missing)) if missing else msg("Out of reach")


def _end(turn_input: "FarmerInput") -> Action:
    world, number = turn_input.world, turn_input.turn.farmer
    action = Action("end", msg("End turn"), partial(turn_input.do, doing(world, END)), "Enter", main=True)
    following = next_farmer(world, number)
    if deadly_cards(world, number, turn_input.me.at):
        action.detail, action.tip = (
            msg("In danger here"),
            Tip(msg("End turn"), [], tooltips.danger(turn_input.view, turn_input.me.at)),
        )
    elif following and len(name := turn_input.name(following)) < 9:
        action.detail = msg("{farmer} is next", farmer=name)
    elif following:
        action.detail = msg("Farmer {number} is next", number=following)
    else:
        action.detail = msg("Night falls") if days_left(world) > 1 else msg("The week ends")
    return action
