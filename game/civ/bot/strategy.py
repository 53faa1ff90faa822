"""Hands each decision to the part of the AI that knows it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from game.ai.strategy import Choice, Strategy
from game.civ.bot import tactics
from game.civ.bot.appraisal import Appraisal
from game.civ.bot.horizon import winning_chances
from game.civ.bot.marches import place_settlers, post_armies, walk
from game.civ.bot.navy import base_aircraft, sail_fleets
from game.civ.bot.offensive import launch_attacks
from game.civ.bot.orders import Orders
from game.civ.bot.shopping import go_shopping
from game.civ.bot.sites import choose_site
from game.civ.bot.style import STYLES, Style
from game.civ.facts.units import FLEET
from game.civ.moves import KEEP, Bombard, Site
from game.civ.systems.aircraft import Returning
from game.civ.systems.battle import Picking, Striking
from game.civ.systems.bombardment import Aiming, Salvo
from game.civ.systems.exploration import Enlisting, Revealing
from game.civ.systems.forces import deployed, labelled, own_pieces
from game.civ.systems.movement import Moving
from game.civ.systems.sea import Intercepting
from game.civ.systems.setup import Siting
from game.civ.systems.victory import survivors
from game.core.match import Match
from game.core.moves import END


class Ruler(Strategy):
    def __init__(self, styles: Mapping[str, Style] = STYLES) -> None:
        self.styles = styles

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        return plan(match, self.styles[level], rng)

    def prospects(self, match: Match) -> Sequence[float]:
        return winning_chances(match.world)


def plan(match: Match, style: Style, rng: Random) -> list[Choice]:
    world, decision, seat = match.world, match.decision, match.to_move
    assert seat is not None
    style = style.in_a_crowd() if len(survivors(world)) > 2 else style
    match decision:
        case Siting():
            return [choose_site(world, [move for move in match.legal() if isinstance(move, Site)], style, rng)]
        case Picking():
            return [tactics.choose_pick(world, seat, style, rng)]
        case Striking():
            return [tactics.choose_victim(match.legal())]
        case Intercepting(battle):
            return [tactics.choose_interception(world, battle)]
        case Revealing():
            return [Choice(KEEP, "Rivals need not know what lies here.")]
    orders = Orders(match, Appraisal(world, seat, style, rng))
    match decision:
        case Enlisting():
            return [tactics.choose_army(orders.view)]
        case Aiming():
            _bombard(orders)
        case Moving():
            _manoeuvre(orders)
            orders.play(END, "The other pieces are best where they stand.")
        case Returning():
            base_aircraft(orders, only_stranded=True)
            if isinstance(match.decision, Returning) and match.to_move == seat:
                orders.play(END, "No aircraft would gain by flying on.")
        case _:
            go_shopping(orders)
    return orders.choices


def _manoeuvre(orders: Orders) -> None:
    claimed: set[int] = set()
    launch_attacks(orders)
    idlers = place_settlers(orders, claimed) + post_armies(orders)
    sail_fleets(orders, idlers, claimed)
    for idler in idlers:
        walk(orders, idler)
    base_aircraft(orders, only_stranded=False)


def _bombard(orders: Orders) -> None:
    """The movement is rehearsed first. Guns that it would leave idle fire, at what it would not attack."""
    view, match = orders.view, orders.match
    rehearsal = match.clone()
    rehearsal.apply(END)
    while isinstance(rehearsal.decision, Salvo):
        rehearsal.roll()
    if isinstance(rehearsal.decision, Moving) and rehearsal.to_move == view.seat:
        _manoeuvre(Orders(rehearsal, Appraisal(rehearsal.world, view.seat, view.style, view.rng)))
    idle = Counter(deployed(rehearsal.world, view.seat))
    while isinstance(match.decision, Aiming) and match.to_move == view.seat:
        shots = []
        for move in match.legal():
            if isinstance(move, Bombard) and not own_pieces(rehearsal.world, move.target, view.seat):
                gun = labelled(own_pieces(match.world, move.space, view.seat), view.seat, move.piece)
                if idle[move.space, gun] and not (gun.kind == FLEET and move.space in view.front.stopping):
                    town = view.towns[move.target]
                    shots.append(((view.points[town.seat], town.size), move.space, gun, move))
        if not shots:
            orders.play(END, "The other guns have better things to do.")
            return
        _, space, gun, move = max(shots, key=lambda shot: shot[0])
        idle[space, gun] -= 1
        orders.play(move, "The gun has nothing better to do, and a 6 costs the settlement a size.")
