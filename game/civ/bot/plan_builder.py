"""A plan in the making: moves are played on the imagined match as they are chosen."""

from functools import partial

from game.ai.strategy import Choice
from game.civ.bot.evaluator import Evaluator
from game.civ.facts.paths import shortest
from game.civ.facts.units import Piece, label
from game.civ.moves import Embark, Go, Land
from game.civ.systems.forces import own_pieces, pieces_at, space_name
from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text


class PlanBuilder:
    def __init__(self, match: Match, evaluator: Evaluator) -> None:
        self.match, self.evaluator, self.world = match, evaluator, match.world
        self.choices: list[Choice] = []
        self.attacked: set[int | None] = set()
        """The rivals that the plan attacks on land."""

    def name(self, space: int) -> Text:
        return space_name(self.world, space)

    def play(self, move: Move, reason: Text) -> None:
        self.match.apply(move)
        self.choices.append(Choice(move, reason))

    def ready(self, space: int, *kinds: int) -> list[Piece]:
        """The seat's pieces of those kinds there that can still move."""
        access = self.evaluator.access
        return [p for p in own_pieces(self.world, space, access.seat) if p.kind in kinds and access.points_left(p) > 0]

    def _changed(self, space: int, move: Move, reason: Text) -> Piece:
        """Plays the move, and returns the piece that it leaves new in that space."""
        before = pieces_at(self.world, space)
        self.play(move, reason)
        after = pieces_at(self.world, space)
        return next(piece for piece in after if after.count(piece) > before.count(piece))

    def advance(self, space: int, piece: Piece, goal: int, reason: Text) -> tuple[int, Piece]:
        """As far towards the goal as the piece's points go, starting no fight on the way. Returns it, and its space."""
        access = self.evaluator.access
        walls = access.hostile if piece.is_land_unit else access.stopping if piece.room or piece.cargo else ()
        for to in shortest(partial(access.steps, piece=piece), space, {goal}, walls) or ():
            if access.points_left(piece) <= 0:
                break
            space, piece = to, self._changed(to, Go(space, label(piece), to), reason)
        return space, piece

    def board(self, region: int, unit: Piece, zone: int, fleet: Piece, reason: Text) -> Piece:
        return self._changed(zone, Embark(region, label(unit), zone, label(fleet)), reason)

    def land(self, zone: int, fleet: Piece, units: list[Piece], region: int, reason: Text) -> Piece:
        """Those of the units that may land there do."""
        access = self.evaluator.access
        for unit in units:
            if access.points_left(unit) > 0 and region in access.beaches(zone, fleet, unit):
                fleet = self._changed(zone, Land(zone, label(fleet), label(unit), region), reason)
        return fleet
