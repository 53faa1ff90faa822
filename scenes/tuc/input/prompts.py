"""The sentence that says whose turn it is and what to do."""

from game.core.text import Text, msg, nmsg
from game.session.player_view import PlayerView
from game.tuc.components import Round, Turn
from game.tuc.facts.chart import NAMES, NUMBER, TRAVEL_TECH
from game.tuc.facts.research import BREAKTHROUGH
from game.tuc.queries.turn import is_loss_die_due
from scenes.kit.keys import key_label
from scenes.kit.pad.device import by_device
from scenes.table.board import Prompt
from scenes.tuc.input.draft import Draft
from scenes.tuc.input.order_input import ATTACK, RESEARCH, OrderInput


def prompt(view: PlayerView, orders: OrderInput) -> Prompt:
    step, seat, attack = orders.step, orders.mover, view.world.the(Turn).attack
    player = view.players[seat].name
    if step == "site":
        return Prompt(msg("The d20 picks a planet for a relic."), msg("The other two lie in the middle of the chart."))
    if step == "relics":
        return Prompt(msg("A die deals the relics."), msg("It decides which of the three planets has which."))
    if step == "packet":
        lead = msg("Round {round} opens.", round=view.world.the(Round).number)
        return Prompt(lead, msg("The d20 decides which planets the packet names."))
    if step == "tech":
        return Prompt(msg("{player} rolls for tech.", player=player), msg("The home gets a quarter of the d20."), seat)
    if step == "research":
        lead = msg("{player} researches.", player=player)
        return Prompt(lead, msg("A total of {needed} or more adds 1 tech.", needed=BREAKTHROUGH), seat)
    if attack and (step == "battle" or (step == "action" and (orders.is_fighting or not view.can_move))):
        lead = msg("{player} attacks {planet}.", player=player, planet=NAMES[NUMBER[attack.target]])
        if is_loss_die_due(view.world):
            return Prompt(lead, msg("The winner rolls for its own losses."), seat)
        return Prompt(lead, msg("The higher total wins the battle."), seat)
    if not view.can_move:
        return Prompt(_activity(step, player), msg("Point at a planet to read about it."), seat)
    return Prompt(*_instruction(orders, player), seat)


def _activity(step: str, player: str) -> Text:
    match step:
        case "home":
            return msg("{player} is picking a home.", player=player)
        case "place":
            return msg("{player} is placing troops.", player=player)
        case "relocate":
            return msg("{player} is bringing a character back.", player=player)
    return msg("{player} is giving orders.", player=player)


def _instruction(orders: OrderInput, player: str) -> tuple[Text, Text]:
    if orders.step == "home":
        return msg("{player}, pick your home planet.", player=player), msg("Point at one to see what it offers.")
    if orders.step == "relocate":
        lead = msg("{player}, pick a planet for your fallen character.", player=player)
        return lead, msg("Any other of yours will do, however far.")
    if orders.step == "place":
        return _placing(player, orders.batch_size, orders.to_place), msg("New troops can fight or move at once.")
    if orders.draft:
        return _drafting(player, orders.draft)
    if orders.source is not None:
        planet = NAMES[orders.source]
        if orders.tool == ATTACK:
            lead = msg("{player}, pick a planet to attack from {planet}.", player=player, planet=planet)
            return lead, msg("A turn has one target.")
        lead = msg("{player}, pick where to go from {planet}.", player=player, planet=planet)
        return lead, msg("{key} picks another planet.", key=key_label("Esc"))
    return _choosing(orders, player)


def _placing(player: str, batch: int, left: int) -> Text:
    if batch < left:
        return nmsg(
            "{player}, pick a planet for {batch} of {n} new troop.",
            "{player}, pick a planet for {batch} of {n} new troops.",
            left,
            player=player,
            batch=batch,
        )
    return nmsg(
        "{player}, pick a planet for {n} new troop.", "{player}, pick a planet for {n} new troops.", left, player=player
    )


def _drafting(player: str, draft: Draft) -> tuple[Text, Text]:
    if draft.is_declared:
        lead = msg("{player}, fight on, or close the card to stop.", player=player)
        return lead, msg("Another planet may join in against the same target.")
    if draft.is_attack:
        lead = msg("{player}, choose how far to fight.", player=player)
        return lead, msg("All its troops fight. The slider sets how many survivors move in.")
    return msg("{player}, choose how many go.", player=player), msg("What arrives stays put until your next turn.")


def _choosing(orders: OrderInput, player: str) -> tuple[Text, Text]:
    """With a tool, and no planet chosen yet."""
    if orders.tool == RESEARCH:
        lead = msg("{player}, pick a planet for research.", player=player)
        if orders.envoys:
            return lead, msg("Or pick the natives whom you want to win over.")
        if orders.attacks:
            return lead, msg("That gives up this turn's attack.")
        return lead, msg("Ships need tech {tech} to leave a planet.", tech=TRAVEL_TECH)
    if orders.tool != ATTACK:
        lead = msg("{player}, move troops, or end the turn.", player=player)
        return lead, by_device(
            msg("Click one of your planets and then another, or drag."),
            pad=msg("Pick one of your planets and then another."),
        )
    if orders.can_research:
        lead = msg("{player}, pick a planet to attack it, or choose Research.", player=player)
        if orders.envoys:
            return lead, msg("Research can win over natives.")
        return lead, msg("A turn allows only one of the two.")
    if orders.host.view.world.the(Turn).attack:
        lead = msg("{player}, pick your target to fight on, or end the turn.", player=player)
    else:
        lead = msg("{player}, pick a planet to attack it, or end the turn.", player=player)
    return lead, msg("You can also move.") if orders.travels else ""
