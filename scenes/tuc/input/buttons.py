"""The buttons under the chart."""

from functools import partial

from game.core.moves import END
from game.core.text import Text, cmsg, msg, nmsg, percent
from game.tuc.components import Turn
from game.tuc.facts.chart import NAMES, NUMBER
from game.tuc.facts.house import LIBRARY_LEVELS
from game.tuc.facts.names import troop_count
from game.tuc.queries.refusals import WHY_NO_TRAVEL, why_no_attack, why_no_research
from game.tuc.queries.turn import has_acted, is_last_round, research_odds
from scenes.kit.controls import Tip
from scenes.kit.dialog import confirm
from scenes.kit.icons import icon
from scenes.kit.pad.device import by_device
from scenes.kit.theme import SEAT_COLOURS
from scenes.kit.widgets import Action
from scenes.tuc import tooltips
from scenes.tuc.art.tokens import BLAST, FLASK, rocket
from scenes.tuc.input.order_input import ATTACK, MOVE, RESEARCH, OrderInput

_OVER = msg("Over for this turn")


def buttons(orders: OrderInput, refusal: Text) -> list[Action]:
    """`refusal` is why the turn cannot be ended now, which also rules out every order."""
    if orders.is_fighting:
        return [Action("stop", msg("Stop fighting"), orders.cancel, "Esc", BLAST, msg("After this battle"), main=True)]
    if orders.to_place > 1 and orders.host.view.can_move:
        return _batches(orders)
    return [make(orders, refusal) for make in (_attack, _research, _move, _end)]


def _batches(orders: OrderInput) -> list[Action]:
    left, size, ship = orders.to_place, orders.batch_size, rocket(SEAT_COLOURS[orders.mover])
    whole = Action("batch:all", msg("All at once"), partial(orders.set_batch, left), "A", ship, troop_count(left))
    single = Action(
        "batch:one",
        msg("One by one"),
        partial(orders.set_batch, 1),
        "1",
        ship,
        by_device(msg("Or right-click a planet"), pad=troop_count(1)),
    )
    fewer = Action("batch:fewer", msg("Fewer"), partial(orders.set_batch, size - 1), "-", icon("minus"))
    more = Action("batch:more", msg("More"), partial(orders.set_batch, size + 1), "+", icon("plus"), other_keys=("=",))
    whole.selected, single.selected = size == left, size == 1 < left
    if size == 1:
        fewer.refusal = msg("They are already placed one by one.")
    else:
        fewer.detail = msg("{number} at a time", number=size - 1)
    if size == left:
        more.refusal = msg("They are already placed all at once.")
    else:
        more.detail = msg("{number} at a time", number=size + 1)
    return [whole, single, fewer, more]


def _tool(orders: OrderInput, refusal: Text, tool: str, label: Text, key: str) -> Action:
    action = Action(f"tool:{tool}", label, partial(orders.choose_tool, tool), key, refusal=refusal)
    action.selected = orders.tool == tool
    return action


def _attack(orders: OrderInput, refusal: Text) -> Action:
    action, view = _tool(orders, refusal, ATTACK, cmsg("button", "Attack"), "A"), orders.host.view
    action.icon = BLAST
    action.tip = Tip(action.label, [msg("One target a turn, from as many planets as can reach it.")])
    if targets := orders.choices.attack_targets:
        action.detail = nmsg("{n} planet in reach", "{n} planets in reach", len(targets))
    elif not action.refusal:
        action.refusal = why_no_attack(view.match)
        action.detail = _OVER if has_acted(view.world) else msg("None in reach")
    return action


def _research(orders: OrderInput, refusal: Text) -> Action:
    action, view = _tool(orders, refusal, RESEARCH, cmsg("button", "Research"), "R"), orders.host.view
    action.icon = FLASK
    if researches := orders.choices.researches:
        only = NUMBER[researches[0].planet] if len(researches) == 1 else None
        if only is not None:
            action.label = msg("Research on {planet}", planet=NAMES[only])
            action.press = partial(orders.host.play, *researches)
        action.detail = _research_detail(orders)
        action.tip = tooltips.about_research(view.world, only, can_attack=bool(orders.attacks))
    elif not action.refusal:
        action.refusal = why_no_research(view.match)
        action.detail = _OVER if has_acted(view.world) else msg("Nothing left to learn")
    return action


def _research_detail(orders: OrderInput) -> Text:
    odds = research_odds(orders.host.view.world)
    if most := max(((each.joining | each.wavering).bit_count() for each in orders.envoys.values()), default=0):
        return nmsg("Can win over {n} planet", "Can win over {n} planets", most)
    if not odds.dice:
        return msg("+{levels} tech, with no roll", levels=LIBRARY_LEVELS)
    return msg("{chance} chance of +1 tech", chance=percent(odds.chance))


def _move(orders: OrderInput, refusal: Text) -> Action:
    action = _tool(orders, refusal, MOVE, msg("Move troops"), "M")
    action.icon = rocket(SEAT_COLOURS[orders.mover])
    action.tip = Tip(action.label, [msg("Between your own planets, as the last part of a turn.")])
    if orders.travels:
        action.detail = nmsg("From {n} planet", "From {n} planets", len(orders.travels))
    elif not action.refusal:
        action.refusal, action.detail = WHY_NO_TRAVEL, msg("Nowhere to go")
    return action


def _wins_would_lapse(orders: OrderInput) -> bool:
    return bool(orders.attacks and orders.host.view.world.the(Turn).native_wins)


def _end_turn(orders: OrderInput) -> None:
    end = partial(orders.host.play, END)
    if orders.can_research:
        text = msg("You have neither researched nor attacked, and research risks nothing.")
        confirm(orders.host.stack, msg("End the turn unused?"), text, msg("End the turn"), end)
    elif _wins_would_lapse(orders):
        text = msg("Wins against natives count only in this turn, and you can still fight on.")
        confirm(orders.host.stack, msg("Give up your wins?"), text, msg("End the turn"), end)
    else:
        end()


def _end(orders: OrderInput, refusal: Text) -> Action:
    action = Action("end", msg("End turn"), partial(_end_turn, orders), refusal=refusal)
    action.main = orders.draft is None and not orders.can_research
    action.key, action.other_keys = ("Enter", ("E",)) if action.main else ("E", ())
    if not action.refusal:
        action.detail = msg("Your last turn") if is_last_round(orders.host.view.world) else msg("Pass to the next seat")
        if orders.can_research:
            action.detail = msg("Without research or attack")
        elif _wins_would_lapse(orders):
            action.detail = msg("Your wins will lapse")
    return action
