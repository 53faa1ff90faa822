"""Total Universal Conquest: the tables, the hard AI's doctrine, and simple plans."""

from random import Random

from game.core.match import Match
from game.tuc.bot.assault import Deed
from game.tuc.bot.marshal import Doctrine, Marshal
from game.tuc.bot.network import Networks
from game.tuc.bot.sketch import Sketch
from game.tuc.bot.strategy import DOCTRINE, Admiral, Commander
from game.tuc.components import NATIVES, Round, War, realm
from game.tuc.facts.chart import BAKU, NUMBER, PLANETS, TOP_TECH, distances, members
from game.tuc.moves import Research
from game.tuc.rules import Conquest
from tuning.arena import Table, hard
from tuning.spsa import Regimen

_PRESETS = {preset.name: preset.options for preset in Conquest.presets}
TABLES = [
    Table(f"{words} seats, {title}", "tuc", seats, _PRESETS[title])
    for words, seats, title in (
        ("two", 2, "Quick start"),
        ("two", 2, "Short game"),
        ("two", 2, "Full conquest"),
        ("four", 4, "Quick start"),
    )
]


class OneIdea(Marshal):
    """Takes the best of the deeds that suit its idea. All else, and a turn in which none does, is the hard AI's."""

    def suits(self, deed: Deed, sketch: Sketch) -> bool:
        return True

    def best_deed(self, recruits: int) -> Deed:
        sketch = Sketch.of(self._world)
        return max(self.deeds(recruits), key=lambda deed: (self.suits(deed, sketch), deed.worth))

    def _top_tech(self, sketch: Sketch) -> int:
        return max(sketch.techs[planet] for planet in members(realm(self._world, self.seat)))


class PureResearch(OneIdea):
    """Does nothing but raise its best planet, until that can jump."""

    def suits(self, deed: Deed, sketch: Sketch) -> bool:
        top = self._top_tech(sketch)
        return top < TOP_TECH and isinstance(deed.move, Research) and sketch.techs[NUMBER[deed.move.planet]] == top


class Turtle(OneIdea):
    """Hoards its troops for a sure blow at a rival, or for the last rounds."""

    def suits(self, deed: Deed, sketch: Sketch) -> bool:
        is_sure = bool(deed.waves) and deed.chance > 0.8 and sketch.owners[deed.waves[0].front.target] != NATIVES
        return not deed.waves or is_sure or _rounds_left(self._match) < 4


class Growth(OneIdea):
    """Takes a planet whenever it is likely to get one."""

    def suits(self, deed: Deed, sketch: Sketch) -> bool:
        return deed.chance > 0.7


class LateGrab(Growth):
    """Grows like that in the last eight rounds alone."""

    def suits(self, deed: Deed, sketch: Sketch) -> bool:
        return _rounds_left(self._match) < 8 and super().suits(deed, sketch)


class NextDoor(OneIdea):
    """Settles beside a rival if one has picked already."""

    def best_home(self) -> int:
        taken = [home for home in Sketch.of(self._world).characters if home is not None]
        beside = [p for p in PLANETS if p not in (BAKU, *taken) and any(distances(home)[p] == 1 for home in taken)]
        return self._rng.choice(beside) if beside else super().best_home()


class Rush(NextDoor):
    """Fights its way towards the nearest rival character, whenever the odds are at least even."""

    def suits(self, deed: Deed, sketch: Sketch) -> bool:
        rivals = [home for seat, home in enumerate(sketch.characters) if home is not None and seat != self.seat]

        def away(planet: int) -> int:
            return min(distances(planet)[rival] for rival in rivals)

        return deed.chance >= 0.5 and away(deed.waves[0].front.target) < away(deed.waves[0].front.source)


class SimplePlan(Admiral):
    def __init__(self, idea: type[OneIdea], networks: Networks | None = None) -> None:
        super().__init__(networks=networks)
        self._idea = idea

    def commander(self, match: Match, seat: int, level: str, rng: Random) -> Commander:
        return self._idea(match, seat, self.networks, self.doctrine, rng)


def _rounds_left(match: Match) -> int:
    return match.world.the(War).rounds - match.world.the(Round).number


IDEAS: dict[str, type[OneIdea]] = {
    "an all-out rush": Rush,
    "a home next door": NextDoor,
    "pure research": PureResearch,
    "pure growth": Growth,
    "a turtle": Turtle,
    "a late land grab": LateGrab,
}
REGIMEN = Regimen(
    tables=TABLES,
    strategy=lambda weights: Admiral(Doctrine(**weights)),
    amounts={"greed": DOCTRINE.greed, "ambition": DOCTRINE.ambition, "inertia": DOCTRINE.inertia},
    shares={},
    simple_plans={title: hard(SimplePlan(idea)) for title, idea in IDEAS.items()},
)
