"""The sentence that says whose turn it is and what to do."""

from game.core.words import count
from game.session.player_view import PlayerView
from game.tuc.components import Round, Turn
from game.tuc.facts.chart import NAMES, NUMBER, TRAVEL_TECH
from game.tuc.systems.battle import LossDie
from game.tuc.systems.research import BREAKTHROUGH
from scenes.table.board import Prompt
from scenes.tuc.input.order_input import ATTACK, RESEARCH, OrderInput

_DOING = {"home": "picking a home", "place": "placing troops", "relocate": "bringing a character back"}


def prompt(view: PlayerView, orders: OrderInput) -> Prompt:
    step, seat, attack = orders.step, orders.mover, view.world.the(Turn).attack
    name = view.players[seat].name
    if step == "packet":
        return Prompt(f"Round {view.world.the(Round).number} opens.", "The d20 decides which planets the packet names.")
    if step == "tech":
        return Prompt(f"{name} rolls for tech.", "The home gets a quarter of the d20.", seat)
    if step == "research":
        return Prompt(f"{name} researches.", f"A total of {BREAKTHROUGH} or more adds 1 tech.", seat)
    if attack and (step == "battle" or (step == "action" and (orders.is_fighting or not view.can_move))):
        is_toll = isinstance(view.match.decision, LossDie)
        help_ = "The winner rolls for its own losses." if is_toll else "The higher total wins the battle."
        return Prompt(f"{name} attacks {NAMES[NUMBER[attack.target]]}.", help_, seat)
    if not view.can_move:
        return Prompt(f"{name} is {_DOING.get(step, 'giving orders')}.", "Point at a planet to read about it.", seat)
    order, help_ = _instruction(orders)
    return Prompt(f"{name}, {order}.", help_, seat)


def _instruction(orders: OrderInput) -> tuple[str, str]:
    if orders.step == "home":
        return "pick your home planet", "Point at one to see what it offers."
    if orders.step == "relocate":
        return "pick a planet for your fallen character", "Any other of yours will do, however far."
    if orders.step == "place":
        share = f"{orders.batch_size} of " * (orders.batch_size < orders.to_place)
        return (
            f"pick a planet for {share}{count(orders.to_place, 'new troop')}",
            "New troops can fight or move at once.",
        )
    if draft := orders.draft:
        if draft.is_declared:
            return "fight on, or close the card to stop", "Another planet may join in against the same target."
        if draft.is_attack:
            return "choose how far to fight", "All its troops fight. The slider sets how many survivors move in."
        return "choose how many go", "What arrives stays put until your next turn."
    if orders.source is not None:
        if orders.tool == ATTACK:
            return f"pick a planet to attack from {NAMES[orders.source]}", "A turn has one target."
        return f"pick where to go from {NAMES[orders.source]}", "Esc picks another planet."
    if orders.tool == RESEARCH:
        grounded = f"Ships need tech {TRAVEL_TECH} to leave a planet."
        return "pick a planet for research", "That gives up this turn's attack." if orders.attacks else grounded
    if orders.tool == ATTACK:
        if orders.can_research:
            return "click a planet to attack it, or choose Research", "A turn allows only one of the two."
        order = "your target to fight on" if orders.host.view.world.the(Turn).attack else "a planet to attack it"
        return f"click {order}, or end the turn", "You can also move." * bool(orders.travels)
    return "move troops, or end the turn", "Click one of your planets and then another, or drag."
