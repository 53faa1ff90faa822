"""The buttons of a farmer's turn."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.moves import END
from game.core.words import count, sentence
from game.uz.components import DAYS, Day, Farmer, Fires
from game.uz.facts.goods import RECIPES, SOURCES, offered
from game.uz.moves import DOUSE, Give, Take
from game.uz.queries.preview import carried, deadly_cards, doing, fetching
from game.uz.queries.progress import actions_needed
from game.uz.systems.conditions import blocked, blocked_now, fire_helper
from game.uz.systems.holdings import in_supply
from game.uz.wording import CHORES, DISHES, some
from scenes.kit.controls import Tip
from scenes.kit.widgets import Action
from scenes.uz import tooltips
from scenes.uz.art.card_icons import flame
from scenes.uz.art.dishes import dish
from scenes.uz.art.pawns import pawn
from scenes.uz.art.tokens import good, swap
from scenes.uz.panels.pieces import next_farmer

if TYPE_CHECKING:
    from scenes.uz.input.farmer_input import FarmerInput

_GET_KEYS = "GH"


def farm_actions(turn_input: "FarmerInput", waiting: str) -> list[Action]:
    gets = [_get(turn_input, name, key) for name, key in zip(offered(turn_input.me.at), _GET_KEYS, strict=False)]
    actions = [_move(turn_input), *gets, _trade(turn_input), _douse(turn_input), _cook(turn_input), _end(turn_input)]
    if turn_input.dish_plan is None and not waiting:
        actions[-1].key, actions[-1].main = "E", False
        actions.append(Action("end_week", "End week", turn_input.end_week, "Enter", detail="Skip the rest", main=True))
    for action in actions if waiting else ():
        action.refusal, action.detail, action.selected, action.tip = waiting, "", False, None
    return actions


def _move(turn_input: "FarmerInput") -> Action:
    def start() -> None:
        turn_input.cancel()
        turn_input.focus(turn_input.first_focus())

    steps = turn_input.turn.steps
    action = Action(
        "move", "Walk", start, "W", pawn(turn_input.turn.farmer, turn_input.me.state), f"{count(steps, 'step')} left"
    )
    action.tip = Tip("Walk", ["Click a marked tile, or press its number: 1 2 3 above 4 5 6."])
    action.selected, action.refusal = (
        bool(steps) and not turn_input.is_trading,
        "" if steps else "No step is left this turn.",
    )
    return action


def _no_action(turn_input: "FarmerInput") -> str:
    return "" if turn_input.turn.action else "Action used" if turn_input.me.is_living else "Not for ghosts"


def _barred(turn_input: "FarmerInput", name: str) -> str:
    day = turn_input.world.the(Day)
    if name in blocked(day.closed, day.banned, ()):
        return "Not today"
    return "Fire is burning" if name in blocked_now(turn_input.world) else ""


def _get(turn_input: "FarmerInput", name: str, key: str) -> Action:
    gesture, price = fetching(turn_input.world, name), SOURCES[name].price
    action = Action(f"get:{name}", CHORES[name], partial(turn_input.do, gesture), key, good(name))
    action.detail, action.tip = (
        ["Pay 1", good(price)] if price else "Free",
        partial(tooltips.about_fetching, turn_input.view, name),
    )
    if gesture.refusal:
        lack = _barred(turn_input, name) or ("" if in_supply(turn_input.world, name) else "None left")
        action.refusal, action.detail = (
            sentence(gesture.refusal),
            _no_action(turn_input) or lack or f"Needs {some(price)}",
        )
        action.tip = None
    return action


def _trade(turn_input: "FarmerInput") -> Action:
    action = Action("trade", "Trade", turn_input.start_trading, "T", swap(), "Free", selected=turn_input.is_trading)
    action.tip = Tip("Trade", ["Drag a good from one farmer to another on the same tile. It costs no action."])
    if not any(isinstance(move, Give | Take) for move in turn_input.view.legal):
        has_goods = any(turn_input.world.get(other, Farmer).goods for other in turn_input.company)
        if not turn_input.company:
            action.detail, action.refusal = "Nobody here", "A trade takes two living farmers on one tile."
        elif has_goods:
            action.detail, action.refusal = "Already gave", "After giving, a farmer must step or act before taking."
        else:
            action.detail, action.refusal = "No goods", "Nobody here carries anything."
    return action


def _douse(turn_input: "FarmerInput") -> Action:
    is_burning, helper = (
        turn_input.me.at in turn_input.world.the(Fires).tiles,
        fire_helper(turn_input.world, turn_input.turn.farmer),
    )
    gesture = doing(turn_input.world, END if is_burning and helper else DOUSE)
    action = Action("douse", "Douse", partial(turn_input.do, gesture), "D", flame())
    action.detail = "Free with help" if helper else ["Pay 1", good("water")]
    action.tip = Tip("Put out the fire", ["It takes a water, or two farmers who end their turns on it. The turn ends."])
    if gesture.refusal:
        action.refusal, action.detail = sentence(gesture.refusal), "Needs water" if is_burning else "No fire here"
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
    action = Action("cook", "Cook", partial(turn_input.do, gesture), "C", dish(recipe), DISHES[recipe])
    action.tip = Tip(f"Cook the {DISHES[recipe]}", [tooltips.COOKING])
    if gesture.refusal:
        lack = _barred(turn_input, "cook") or _shortfall(missing[recipe])
        action.refusal, action.detail = sentence(gesture.refusal), _no_action(turn_input) or lack
    return action


def _shortfall(missing: set[str]) -> str:
    if len(missing) == 1:
        return f"No {min(missing)} yet"
    return f"{len(missing)} goods short" if missing else "Out of reach"


def _end(turn_input: "FarmerInput") -> Action:
    world, number = turn_input.world, turn_input.turn.farmer
    action = Action("end", "End turn", partial(turn_input.do, doing(world, END)), "Enter", main=True)
    following = next_farmer(world, number)
    if deadly_cards(world, number, turn_input.me.at):
        action.detail, action.tip = (
            "In danger here",
            Tip("End turn", [], tooltips.danger(turn_input.view, turn_input.me.at)),
        )
    elif following:
        action.detail = (
            f"{name} is next" if len(name := turn_input.name(following)) < 9 else f"Farmer {following} is next"
        )
    else:
        action.detail = "Night falls" if world.the(Day).number < DAYS else "The week ends"
    return action
