"""The buttons of a farmer's turn."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.moves import END
from game.core.words import count, sentence
from game.uz.components import DAYS, Day, Farmer, Fires
from game.uz.facts.goods import RECIPES, SOURCES, offered
from game.uz.moves import DOUSE, Give, Take
from game.uz.queries.preview import carried, doing, fetching, perils
from game.uz.queries.progress import actions_needed
from game.uz.systems.conditions import blocked, blocked_now, fire_helper
from game.uz.systems.holdings import in_supply
from game.uz.wording import CHORES, DISHES, some
from scenes.kit.controls import Tip
from scenes.kit.widgets import Action
from scenes.uz import tips
from scenes.uz.art.dishes import dish
from scenes.uz.art.omens import flame
from scenes.uz.art.pawns import pawn
from scenes.uz.art.tokens import good, swap
from scenes.uz.panels.crew import next_farmer

if TYPE_CHECKING:
    from scenes.uz.input.farmhand import Farmhand

_GET_KEYS = "GH"


def farm_actions(hand: "Farmhand", waiting: str) -> list[Action]:
    gets = [_get(hand, name, key) for name, key in zip(offered(hand.me.at), _GET_KEYS, strict=False)]
    actions = [_move(hand), *gets, _trade(hand), _douse(hand), _cook(hand), _end(hand)]
    if hand.menu is None and not waiting:
        actions[-1].key, actions[-1].main = "E", False
        actions.append(Action("end_week", "End week", hand.end_week, "Enter", detail="Skip the rest", main=True))
    for action in actions if waiting else ():
        action.refusal, action.detail, action.selected, action.tip = waiting, "", False, None
    return actions


def _move(hand: "Farmhand") -> Action:
    def start() -> None:
        hand.cancel()
        hand.focus(hand.first_focus())

    steps = hand.turn.steps
    action = Action("move", "Walk", start, "W", pawn(hand.turn.farmer, hand.me.state), f"{count(steps, 'step')} left")
    action.tip = Tip("Walk", ["Click a marked tile, or press its number: 1 2 3 above 4 5 6."])
    action.selected, action.refusal = bool(steps) and not hand.is_trading, "" if steps else "No step is left this turn."
    return action


def _no_action(hand: "Farmhand") -> str:
    return "" if hand.turn.action else "Action used" if hand.me.is_living else "Not for ghosts"


def _barred(hand: "Farmhand", name: str) -> str:
    day = hand.world.the(Day)
    if name in blocked(day.closed, day.banned, ()):
        return "Not today"
    return "Fire is burning" if name in blocked_now(hand.world) else ""


def _get(hand: "Farmhand", name: str, key: str) -> Action:
    gesture, price = fetching(hand.world, name), SOURCES[name].price
    action = Action(f"get:{name}", CHORES[name], partial(hand.do, gesture), key, good(name))
    action.detail, action.tip = (
        ["Pay 1", good(price)] if price else "Free",
        partial(tips.about_fetching, hand.view, name),
    )
    if gesture.refusal:
        lack = _barred(hand, name) or ("" if in_supply(hand.world, name) else "None left")
        action.refusal, action.detail = sentence(gesture.refusal), _no_action(hand) or lack or f"Needs {some(price)}"
        action.tip = None
    return action


def _trade(hand: "Farmhand") -> Action:
    action = Action("trade", "Trade", hand.start_trading, "T", swap(), "Free", selected=hand.is_trading)
    action.tip = Tip("Trade", ["Drag a good from one farmer to another on the same tile. It costs no action."])
    if not any(isinstance(move, Give | Take) for move in hand.view.legal):
        has_goods = any(hand.world.get(other, Farmer).goods for other in hand.company)
        if not hand.company:
            action.detail, action.refusal = "Nobody here", "A trade takes two living farmers on one tile."
        elif has_goods:
            action.detail, action.refusal = "Already gave", "After giving, a farmer must step or act before taking."
        else:
            action.detail, action.refusal = "No goods", "Nobody here carries anything."
    return action


def _douse(hand: "Farmhand") -> Action:
    is_burning, helper = hand.me.at in hand.world.the(Fires).tiles, fire_helper(hand.world, hand.turn.farmer)
    gesture = doing(hand.world, END if is_burning and helper else DOUSE)
    action = Action("douse", "Douse", partial(hand.do, gesture), "D", flame())
    action.detail = "Free with help" if helper else ["Pay 1", good("water")]
    action.tip = Tip("Put out the fire", ["It takes a water, or two farmers who end their turns on it. The turn ends."])
    if gesture.refusal:
        action.refusal, action.detail = sentence(gesture.refusal), "Needs water" if is_burning else "No fire here"
    return action


def _cook(hand: "Farmhand") -> Action:
    """For the dish that can be cooked and leaves the least to do, or else for the nearest one."""
    dishes, goods, mine = hand.dishes(), carried(hand.world), set(hand.me.goods)
    missing = {recipe: set(RECIPES[recipe]) - goods for recipe in dishes}
    if ready := [recipe for recipe in dishes if not dishes[recipe].refusal]:
        recipe = min(ready, key=lambda r: actions_needed(dishes[r].world))
    else:
        recipe = min(dishes, key=lambda r: (len(missing[r]), -len(mine & set(RECIPES[r]))))
    gesture = dishes[recipe]
    action = Action("cook", "Cook", partial(hand.do, gesture), "C", dish(recipe), DISHES[recipe])
    action.tip = Tip(f"Cook the {DISHES[recipe]}", [tips.COOKING])
    if gesture.refusal:
        lack = _barred(hand, "cook") or _shortfall(missing[recipe])
        action.refusal, action.detail = sentence(gesture.refusal), _no_action(hand) or lack
    return action


def _shortfall(missing: set[str]) -> str:
    if len(missing) == 1:
        return f"No {min(missing)} yet"
    return f"{len(missing)} goods short" if missing else "Out of reach"


def _end(hand: "Farmhand") -> Action:
    world, number = hand.world, hand.turn.farmer
    action = Action("end", "End turn", partial(hand.do, doing(world, END)), "Enter", main=True)
    following = next_farmer(world, number)
    if perils(world, number, hand.me.at):
        action.detail, action.tip = "In danger here", Tip("End turn", [], tips.danger(hand.view, hand.me.at))
    elif following:
        action.detail = f"{name} is next" if len(name := hand.name(following)) < 9 else f"Farmer {following} is next"
    else:
        action.detail = "Night falls" if world.the(Day).number < DAYS else "The week ends"
    return action
