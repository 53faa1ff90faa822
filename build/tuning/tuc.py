"""Total Universal Conquest: the tables, the weights of game/tuc/bot/temper.py, and three simple plans."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.ai.strategy import Choice
from game.core.match import Match
from game.tuc.bot.strategy import Admiral
from game.tuc.bot.temper import TEMPERS, Temper
from game.tuc.components import Characters, Planet
from game.tuc.facts.chart import BAKU, IDS, NUMBER, TOP_TECH, TRAVEL_TECH, distances
from game.tuc.moves import AGAIN, Attack, Home, Place, Research
from game.tuc.rules import Conquest
from tuning.arena import Table, hard
from tuning.spsa import Regimen

QUICK, SHORT, FULL = (preset.options for preset in Conquest.presets)
AMOUNTS = ("troop", "dusk", "patience", "character", "tech", "port", "jump", "survival", "promise", "fear")
SHARES = ("stranded", "march", "climb")
GROWTH = Temper(troop=0.05, jump=0)


class SimplePlan(Admiral):
    """Has one idea for its character's planet, and leaves all else to the hard AI."""

    def idea(self, match: Match, base: int) -> Sequence[object]:
        """Moves to play if they are legal, the favourite first."""
        raise NotImplementedError

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        base, legal = match.world.the(Characters).places[match.to_move or 0], match.legal()
        wanted = [move for move in (() if base is None else self.idea(match, base)) if move in legal]
        return [Choice(legal[legal.index(wanted[0])], "")] if wanted else super().plan(match, level, rng)[:1]


class PureResearch(SimplePlan):
    def idea(self, match: Match, base: int) -> Sequence[object]:
        techs = [planet.tech for planet in match.world.all(Planet).values() if planet.owner == match.to_move]
        return () if TOP_TECH in techs else (Place(IDS[base]), Research(IDS[base]))


class Rush(SimplePlan):
    """Settles next door if it can, and throws everything at the rival's character."""

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        rival = match.world.the(Characters).places[1 - (match.to_move or 0)]
        homes = [move for move in match.legal()[:20] if isinstance(move, Home) and move.planet != IDS[BAKU]]
        if homes and rival is not None:
            return [Choice(min(homes, key=lambda home: distances(rival)[NUMBER[home.planet]]), "")]
        return super().plan(match, level, rng)

    def idea(self, match: Match, base: int) -> Sequence[object]:
        held, rival = match.world.get(base, Planet), match.world.the(Characters).places[1 - (match.to_move or 0)]
        if rival is None or held.tech < TRAVEL_TECH:
            return Place(IDS[base]), Research(IDS[base])
        away = distances(rival)
        onward = [planet for planet, far in enumerate(away) if far < away[base] and (held.troops > 4 or not far)]
        return Place(IDS[base]), AGAIN, *(Attack(IDS[base], IDS[planet], held.troops, True) for planet in onward)


REGIMEN = Regimen(
    tables=[
        Table("two seats, Quick start", "tuc", 2, QUICK),
        Table("two seats, Short game", "tuc", 2, SHORT),
        Table("two seats, Full conquest", "tuc", 2, FULL),
        Table("four seats, Quick start", "tuc", 4, QUICK),
    ],
    strategy=lambda weights: Admiral({"hard": replace(TEMPERS["hard"], **weights)}),
    amounts={name: getattr(TEMPERS["hard"], name) for name in AMOUNTS},
    shares={name: getattr(TEMPERS["hard"], name) for name in SHARES},
    simple_plans={
        "an all-out rush": hard(Rush()),
        "pure research": hard(PureResearch()),
        "pure growth": hard(Admiral({"hard": GROWTH})),
    },
)
