"""What `paperworlds playtest` measures in In the Land of Uz."""

from collections.abc import Iterable, Mapping

from game.ai.playtest import Measure, Playtest, Ratio
from game.ai.strategy import Strategy
from game.core.match import Match
from game.core.moves import Move
from game.uz.components import GOD, Day, GameSettings, Kitchen, Prayers
from game.uz.events import Dealt
from game.uz.facts.goods import DISHES_TO_WIN
from game.uz.moves import Get, Pray
from game.uz.playtest.plans import PLANS, PRAYER_PLANS
from game.uz.systems.disasters import deaths


class UzPlaytest(Playtest):
    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        return {**PLANS, **PRAYER_PLANS} if match.world.the(GameSettings).prayer else PLANS

    def set_up(self, match: Match, seat: int) -> Iterable[str]:
        """The deal, under the first farmer's seat, so that every figure is the farmers' score."""
        if seat != 1:
            return ()
        if match.world.the(GameSettings).six_cards:
            recipes = match.world.the(Kitchen).recipes
            return [*(f"farmers, with {recipe}" for recipe in recipes), f"farmers, with all of {' '.join(recipes)}"]
        cards = sorted(event.card for record in match.records() for event in record.events if isinstance(event, Dealt))
        return [*(f"farmers, against {card}" for card in cards), f"farmers, against all of {' '.join(cards)}"]

    def kind_of(self, move: Move) -> str:
        return str(move) if isinstance(move, Pray | Get) else move.verb

    def measures(self, match: Match) -> Mapping[str, Measure]:
        world = match.world
        prayers, has_won = world.the(Prayers).past, match.winners != (GOD,)
        return {
            "the farmers win": has_won,
            "they win by a third death": has_won and len(world.the(Kitchen).cooked) < DISHES_TO_WIN,
            "a farmer dies": deaths(world) > 0,
            "days played": world.the(Day).number - world.the(GameSettings).first_day + 1,
            "prayers that name the card": Ratio(sum(prayer.named == prayer.card for prayer in prayers), len(prayers)),
        }
