"""The buttons under the chart."""

from functools import partial

from game.core.moves import END
from game.core.words import count, percent, sentence
from game.tuc.components import GameSettings, Round, Turn, realm
from game.tuc.facts.chart import IDS, NAMES, NUMBER, members
from game.tuc.moves import Research
from game.tuc.systems.research import research_chance, research_dice
from scenes.kit.controls import Tip
from scenes.kit.dialog import confirm
from scenes.kit.icons import icon
from scenes.kit.theme import SEAT_COLOURS
from scenes.kit.widgets import Action
from scenes.tuc import tooltips
from scenes.tuc.art.tokens import BLAST, FLASK, rocket
from scenes.tuc.input.order_input import ATTACK, MOVE, RESEARCH, OrderInput


def buttons(orders: OrderInput, refusal: str) -> list[Action]:
    """`refusal` is why the turn cannot be ended now, which also rules out every order."""
    if orders.is_fighting:
        return [Action("stop", "Stop fighting", orders.cancel, "Esc", BLAST, "After this battle", main=True)]
    if orders.to_place > 1 and orders.host.view.can_move:
        return _batches(orders)
    return [make(orders, refusal) for make in (_attack, _research, _move, _end)]


def _batches(orders: OrderInput) -> list[Action]:
    left, batch_size, ship = orders.to_place, orders.batch_size, rocket(SEAT_COLOURS[orders.mover])
    whole = Action("batch:all", "All at once", partial(orders.set_batch, left), "A", ship, count(left, "troop"))
    single = Action("batch:one", "One by one", partial(orders.set_batch, 1), "1", ship, "Or right-click a planet")
    fewer = Action("batch:fewer", "Fewer", partial(orders.set_batch, batch_size - 1), "-", icon("minus"))
    more = Action("batch:more", "More", partial(orders.set_batch, batch_size + 1), "+", icon("plus"), other_keys=("=",))
    whole.selected, single.selected = batch_size == left, batch_size == 1 < left
    fewer.refusal = "A click already places one troop." * (batch_size == 1)
    more.refusal = "A click already places them all." * (batch_size == left)
    fewer.detail = "" if fewer.refusal else f"{batch_size - 1} a click"
    more.detail = "" if more.refusal else f"{batch_size + 1} a click"
    return [whole, single, fewer, more]


def _tool(orders: OrderInput, refusal: str, tool: str, label: str, key: str) -> Action:
    action = Action(f"tool:{tool}", label, partial(orders.choose_tool, tool), key, refusal=refusal)
    action.selected = orders.tool == tool
    return action


def _attack(orders: OrderInput, refusal: str) -> Action:
    action = _tool(orders, refusal, ATTACK, "Attack", "A")
    targets = {planet for way in orders.attacks.values() for planet in members(way.targets)}
    action.icon, action.tip = BLAST, Tip("Attack", ["One target a turn, from as many planets as can reach it."])
    if targets:
        action.detail = f"{count(len(targets), 'planet')} in reach"
    elif not action.refusal:
        is_past = orders.step == "move" or orders.host.view.world.the(Turn).attack
        action.refusal, action.detail = orders.why_no_attack(), "Over for this turn" if is_past else "None in reach"
    return action


def _research(orders: OrderInput, refusal: str) -> Action:
    action, view = _tool(orders, refusal, RESEARCH, "Research", "R"), orders.host.view
    action.icon = FLASK
    if researches := orders.researches:
        only = NUMBER[researches[0].planet] if len(researches) == 1 else None
        if only is not None:
            action.label, action.press = f"Research on {NAMES[only]}", partial(orders.host.play, *researches)
        chance = percent(research_chance(research_dice(view.world, orders.mover)))
        action.detail = f"{chance} chance of +1 tech"
        action.tip = tooltips.about_research(view.world, only, can_attack=bool(orders.attacks))
    elif not action.refusal:
        is_past = orders.step == "move" or view.world.the(Turn).attack
        own = members(realm(view.world, orders.mover))[0]
        action.refusal = sentence(str(view.match.why_not(Research(IDS[own]))))
        action.detail = "Over for this turn" if is_past else "Nothing left to learn"
    return action


def _move(orders: OrderInput, refusal: str) -> Action:
    action = _tool(orders, refusal, MOVE, "Move troops", "M")
    action.icon = rocket(SEAT_COLOURS[orders.mover])
    action.tip = Tip("Move troops", ["Between your own planets, as the last part of a turn."])
    if orders.travels:
        action.detail = f"From {count(len(orders.travels), 'planet')}"
    elif not action.refusal:
        action.refusal = "A move needs troops or the character at tech 4 or more, and a planet of yours in reach."
        action.detail = "Nowhere to go"
    return action


def _wins_would_lapse(orders: OrderInput) -> bool:
    return bool(orders.attacks and orders.host.view.world.the(Turn).native_wins)


def _end_turn(orders: OrderInput) -> None:
    end = partial(orders.host.play, END)
    if orders.can_research:
        text = "You have neither researched nor attacked, and research risks nothing."
        confirm(orders.host.stack, "End the turn unused?", text, "End the turn", end)
    elif _wins_would_lapse(orders):
        text = "Wins against natives count only in this turn, and you can still fight on."
        confirm(orders.host.stack, "Give up your wins?", text, "End the turn", end)
    else:
        end()


def _end(orders: OrderInput, refusal: str) -> Action:
    view = orders.host.view
    action = Action("end", "End turn", partial(_end_turn, orders), refusal=refusal)
    action.main = orders.draft is None and not orders.can_research
    action.key, action.other_keys = ("Enter", ("E",)) if action.main else ("E", ())
    if not action.refusal:
        is_last = view.world.the(Round).number == view.world.the(GameSettings).rounds
        action.detail = "Your last turn" if is_last else "Pass to the next seat"
        if orders.can_research:
            action.detail = "Without research or attack"
        elif _wins_would_lapse(orders):
            action.detail = "Your wins will lapse"
    return action
