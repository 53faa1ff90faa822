"""The words around the chart: the prompt, the players' cards and the caption beside the dice."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Event
from game.core.words import count
from game.sitting.seen import Seen
from game.tuc import events as told
from game.tuc.components import NATIVES, Characters, Planet, Realms, Round, Turn
from game.tuc.facts.chart import NAMES, NUMBER, PLANETS, TRAVEL_TECH, members
from game.tuc.systems.battle import LossDie
from game.tuc.systems.research import BREAKTHROUGH
from game.tuc.wording import planet_names
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, columns, square
from scenes.kit.theme import SEAT_COLOURS
from scenes.table.board import Prompt
from scenes.table.cards import SeatCard
from scenes.tuc.art.tokens import WORLD, rocket
from scenes.tuc.hands.helm import ATTACK, RESEARCH, Helm

_DOING = {"home": "picking a home", "place": "placing troops", "relocate": "bringing a character back"}


def prompt(seen: Seen, helm: Helm) -> Prompt:
    step, seat, attack = helm.step, helm.mover, seen.world.the(Turn).attack
    name = seen.players[seat].name
    if step == "packet":
        return Prompt(f"Round {seen.world.the(Round).number} opens.", "The d20 decides which planets the packet names.")
    if step == "tech":
        return Prompt(f"{name} rolls for tech.", "The home gets a quarter of the d20.", seat)
    if step == "research":
        return Prompt(f"{name} researches.", f"A total of {BREAKTHROUGH} or more adds 1 tech.", seat)
    if attack and (step == "battle" or (step == "action" and (helm.is_fighting or not seen.can_move))):
        is_toll = isinstance(seen.match.decision, LossDie)
        help_ = "The winner rolls for its own losses." if is_toll else "The higher total wins the battle."
        return Prompt(f"{name} attacks {NAMES[NUMBER[attack.target]]}.", help_, seat)
    if not seen.can_move:
        return Prompt(f"{name} is {_DOING.get(step, 'giving orders')}.", "Point at a planet to read about it.", seat)
    order, help_ = _instruction(helm)
    return Prompt(f"{name}, {order}.", help_, seat)


def _instruction(helm: Helm) -> tuple[str, str]:
    if helm.step == "home":
        return "pick your home planet", "Point at one to see what it offers."
    if helm.step == "relocate":
        return "pick a planet for your fallen character", "Any other of yours will do, however far."
    if helm.step == "place":
        share = f"{helm.handful} of " * (helm.handful < helm.to_place)
        return f"pick a planet for {share}{count(helm.to_place, 'new troop')}", "They can fight or move at once."
    if draft := helm.draft:
        if draft.is_declared:
            return "fight on, or close the card to stop", "Another planet may join in against the same target."
        if draft.is_attack:
            return "choose how far to fight", "All its troops fight. The slider sets how many survivors move in."
        return "choose how many go", "What arrives stays put until your next turn."
    if helm.source is not None:
        if helm.tool == ATTACK:
            return f"pick a planet to attack from {NAMES[helm.source]}", "A turn has one target."
        return f"pick where to go from {NAMES[helm.source]}", "Esc picks another planet."
    if helm.tool == RESEARCH:
        grounded = f"Ships need tech {TRAVEL_TECH} to leave a planet."
        return "pick a planet for research", "That gives up this turn's attack." if helm.attacks else grounded
    if helm.tool == ATTACK:
        if helm.can_research:
            return "click a planet to attack it, or choose Research", "A turn allows only one of the two."
        return "click your target to fight on, or end the turn", "You can also move." * bool(helm.travels)
    return "move troops, or end the turn", "Click one of your planets and then another, or drag."


def seat_cards(seen: Seen, helm: Helm) -> list[SeatCard]:
    world, is_over = seen.world, seen.to_move is None
    realms, has_begun = world.the(Realms).planets, world.the(Round).number > 0
    cards = []
    for seat, (own, base) in enumerate(zip(realms, world.the(Characters).places, strict=True)):
        planets, troops = own.bit_count(), sum(world.get(planet, Planet).troops for planet in members(own))
        card = SeatCard(seat, "" if base is None else f"character on {NAMES[base]}", is_out=has_begun and not own)
        card.stats = [[WORLD, count(planets, "planet")], [rocket(SEAT_COLOURS[seat]), count(troops, "troop")]]
        card.progress = partial(_paint_holdings, planets, SEAT_COLOURS[seat])
        card.is_active = seat == helm.mover and helm.step not in ("packet", "over")
        is_next = seat == next_seat(seen) and helm.step != "packet" and not is_over
        card.status = "Out" if card.is_out else "Winner" if seat in (world.winners or ()) else "Next" * is_next
        cards.append(card)
    return cards


def next_seat(seen: Seen) -> int:
    realms, mover = seen.world.the(Realms).planets, seen.world.the(Turn).seat
    later: list[int] = [*range(mover + 1, len(realms)), *range(mover + 1)]
    return next(seat for seat in later if realms[seat] or not seen.world.the(Round).number)


def _paint_holdings(planets: int, colour: str, ui: Canvas, box: Box) -> None:
    def paint(on: Canvas) -> None:
        for index, cell in enumerate(columns(on.box, len(PLANETS))):
            on.rect(square(cell.center, 8), colour if index < planets else "#cfc3a8", 4)

    ui.layer(("tuc:holdings", planets, colour), box, paint)


def tray_caption(events: Sequence[Event]) -> tuple[str, str]:
    """About the latest throw."""
    for event in reversed(events):
        match event:
            case told.Named(_, die, planets):
                return f"Rolled {die}", planet_names(planets, 2) + " named" * (planets.bit_count() > 2)
            case told.Researched(_, _, total, tech, succeeded):
                return f"Research: {total}", f"Up to tech {tech}" if succeeded else f"{BREAKTHROUGH} was needed"
            case told.TollPaid(_, _, lost):
                return "Loss die", f"The winner loses {lost}"
            case told.Clashed(_, defender, _, _, attack, defence, lost):
                result = f"The {'defender' if attack > defence else 'attacker'} loses {lost}" if lost else "A tie"
                is_mark = attack > defence and defender == NATIVES
                return f"{attack} to {defence}", "A win against the natives" if is_mark else result
            case told.Conquered(_, _, _, target):
                return "Conquest", f"{NAMES[target]} has fallen"
            case told.Settled(_, _, tech):
                return "Homes", f"The latest has tech {tech}"
    return "The dice", "A d20 opens every round"
