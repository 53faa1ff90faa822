"""The simple plan that reacts to nothing: it repeats what the hard AI played in another game."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from game.ai.bot import Bot
from game.ai.strategy import Choice
from game.core.events import CHANCE
from game.core.match import Match
from game.core.moves import END, Move
from game.core.options import Value
from game.core.rules import Rules
from game.urbes.bot.strategy import UrbesStrategy
from game.urbes.components import Turn
from game.urbes.systems.construction import BuildDecision

OTHER_GAMES = 16
"""Their seeds are negative, so that a playtest does not meet them."""


class BlindReplay(UrbesStrategy):
    """Year by year, leaving out what is not legal here. Once that game's moves run out, the hard AI takes over."""

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        config, turn = match.config, match.world.the(Turn)
        seed = -1 - config.scenery_seed % OTHER_GAMES
        moves = _other_game(config.rules, config.seats, seed, tuple(config.options.items())).get(turn)
        if moves is None or not isinstance(match.decision, BuildDecision):
            legal = [move for move in moves or () if move in match.legal()]
            return [Choice(legal[0], "")] if legal else super().plan(match, level, rng)
        plan: list[Choice] = []
        for move in [*moves, END]:
            while match.to_move == turn.town and move not in match.legal() and END not in match.legal():
                plan += super().plan(match.clone(), level, rng)  # buildings are owed that the other game did not owe
                match.apply(plan[-1].move)
            if match.to_move == turn.town and move in match.legal():
                plan.append(Choice(move, ""))
                match.apply(move)
        return plan


@cache
def _other_game(
    rules: Rules, seats: int, seed: int, options: tuple[tuple[str, Value], ...]
) -> Mapping[Turn, list[Move]]:
    match, strategy = Match.new(rules, seats, seed, dict(options)), UrbesStrategy()
    bots, moves = (
        [Bot("hard", seed * seats + seat, lambda _: strategy) for seat in range(seats)],
        defaultdict[Turn, list[Move]](list),
    )
    while (mover := match.to_move) is not None:
        this_turn = moves[match.world.the(Turn)]
        if mover == CHANCE:
            match.roll()
        else:
            this_turn.append(bots[mover].choose(match))
            match.apply(this_turn[-1])
    return moves
