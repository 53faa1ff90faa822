"""Turning a week's plan into moves: the fewest trades that put every token in the right hands, and the reasons."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.strategy import Choice
from game.core.moves import END
from game.core.text import Text, capitalized, msg
from game.uz.bot.beam_search import PlannedTurn
from game.uz.bot.planning_model import PlanningModel
from game.uz.bot.token_sets import goods_of
from game.uz.facts.aims import FIRE, Aim, describe_aim, purpose_name
from game.uz.facts.goods import RECIPES
from game.uz.facts.names import the_good
from game.uz.moves import DOUSE, Cook, Get, Give, Take, Walk


class Trade(NamedTuple):
    turn: int
    stop: int
    move: Give | Take


class TurnMoves(NamedTuple):
    """A farmer's turn as moves. The last is `end` or `douse`."""

    day: int
    farmer: int
    aim: Aim
    choices: list[Choice]


class _TradePlanner:
    """Follows the plan, keeping for each token the shortest list of trades that brings it to each farmer."""

    def __init__(self, model: PlanningModel, turns: Sequence[PlannedTurn]) -> None:
        self.trades: dict[tuple[int, int], list[tuple[Give | Take, str]]] = defaultdict(list)
        """By turn and stop, each with what its good is for."""
        self.purposes: dict[int, str] = {}
        """What the good that is got in each turn is for."""
        self.finds: set[int] = set()
        """The turns that pick up a pile."""
        self._ways: dict[int, dict[int, tuple[Trade, ...]]] = {t: {h: ()} for t, h in model.holders.items() if h}
        self._born: dict[int, int] = {}
        self._spots, self._piles = list(model.start.spots), dict(model.start.piles)
        for turn, planned in enumerate(turns):
            for stop in range(len(planned.route)):
                self._visit(turn, planned, stop)
            self._spots[planned.slot.farmer - 1] = planned.route[-1]

    def _visit(self, turn: int, planned: PlannedTurn, stop: int) -> None:
        slot, tile, me = planned.slot, planned.route[stop], planned.slot.farmer
        company = [other for other in slot.partners if self._spots[other - 1] == tile]
        for token in _each(self._piles.pop(tile, 0) if slot.partners else 0):
            self._ways[token] = {me: ()}
            self.finds.add(turn)
        for other in company if stop or slot.may_take else ():
            for token in self._ways:
                if other not in slot.guarded or token & (planned.paid | planned.poured):
                    self._offer(token, other, me, turn, stop, Take)
        if planned.chore and stop == planned.stop:
            self._spend(planned.paid, me, planned.chore.name)
            if planned.gained:
                self._ways[planned.gained], self._born[planned.gained] = {me: ()}, turn
        if stop == len(planned.route) - 1:
            self._spend(planned.poured, me, FIRE)
        for other in company:
            for token in self._ways:
                self._offer(token, me, other, turn, stop, Give)

    def _offer(self, token: int, giver: int, taker: int, turn: int, stop: int, kind: type[Give | Take]) -> None:
        """Of equal ways the later wins, which keeps goods where they are for as long as possible."""
        ways = self._ways[token]
        if giver in ways and (taker not in ways or len(ways[giver]) < len(ways[taker])):
            move = kind(goods_of(token)[0], taker if kind is Give else giver)
            ways[taker] = (*ways[giver], Trade(turn, stop, move))

    def _spend(self, tokens: int, farmer: int, purpose: str) -> None:
        for token in _each(tokens):
            for turn, stop, move in self._ways.pop(token)[farmer]:
                self.trades[turn, stop].append((move, purpose))
            if token in self._born:
                self.purposes[self._born.pop(token)] = purpose


def _each(tokens: int) -> Iterator[int]:
    return (1 << place for place in range(tokens.bit_length()) if tokens >> place & 1)


def turn_moves(model: PlanningModel, turns: Sequence[PlannedTurn]) -> list[TurnMoves]:
    """For the turns of the first day."""
    planner = _TradePlanner(model, turns)
    today = [planned for planned in turns if planned.slot.day == turns[0].slot.day]
    return [_moves_of(planner, turn, planned, _aim(model, planner, turns, turn)) for turn, planned in enumerate(today)]


def _moves_of(planner: _TradePlanner, turn: int, planned: PlannedTurn, aim: Aim) -> TurnMoves:
    route, chore = planned.route, planned.chore
    reason = msg("The plan: {activity}.", activity=describe_aim(aim).activity)
    is_idle_detour = len(route) == 3 and route[0] == route[2] and turn not in planner.finds
    is_idle_detour &= not (planner.trades[turn, 1] or planner.trades[turn, 2] or (chore and planned.stop == 1))
    choices = []
    for stop, tile in enumerate(route):
        if stop and not is_idle_detour:
            choices.append(Choice(Walk(tile), _walk_reason(planner, turn, planned, stop) or reason))
        trades = [Choice(move, _trade_reason(move.good, use)) for move, use in planner.trades[turn, stop]]
        choices += [choice for choice in trades if isinstance(choice.move, Take)]
        if chore and stop == planned.stop:
            choices.append(Choice(Cook(chore.name) if chore.name in RECIPES else Get(chore.name), reason))
        choices += [choice for choice in trades if isinstance(choice.move, Give)]
    closing = (
        Choice(DOUSE, msg("The fire stands in the way."))
        if planned.poured
        else Choice(END, msg("Nothing more in this turn would bring the dishes sooner."))
    )
    return TurnMoves(planned.slot.day, planned.slot.farmer, aim, [*choices, closing])


def _walk_reason(planner: _TradePlanner, turn: int, planned: PlannedTurn, stop: int) -> Text | None:
    """For a step that the turn's aim does not explain."""
    route, risks = planned.route, planned.slot.risks
    if (planned.chore and stop <= planned.stop) or planned.poured or turn in planner.finds:
        return None
    for move, use in (trade for later in range(stop, len(route)) for trade in planner.trades[turn, later]):
        return msg("The plan: {activity}.", activity=describe_aim(Aim("carry", move.good, use)).activity)
    if risks.get(route[-1], 0) < risks.get(route[stop - 1], 0):
        return msg("The farmer ends the turn where God's cards do less harm.")
    return msg("The farmer ends the turn in a better place for the work to come.")


def _trade_reason(good: str, purpose: str) -> Text:
    return capitalized(msg("{good} is for {purpose}.", good=the_good(good), purpose=purpose_name(purpose)))


def _aim(model: PlanningModel, planner: _TradePlanner, turns: Sequence[PlannedTurn], turn: int) -> Aim:
    slot, route, _, chore, _, _, poured = turns[turn]
    if chore and chore.name in RECIPES:
        return Aim("cook", chore.name)
    if chore:
        return Aim("fetch", chore.name, planner.purposes.get(turn, ""))
    if poured or route[-1] in model.start.fires:
        return Aim("douse", route[-1])
    if turn in planner.finds:
        return Aim("recover")
    for move, use in (trade for stop in range(len(route)) for trade in planner.trades[turn, stop]):
        return Aim("carry", move.good, use)
    for later in turns[turn + 1 :]:
        if later.slot.farmer == slot.farmer and later.chore:
            return Aim("prepare", later.chore.name)
    return Aim("wait")
