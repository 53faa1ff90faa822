"""The order in which each farmer's goods lie."""

from game.core.world import World
from game.uz.components import Day, Farmer
from game.uz.facts.goods import Goods
from game.uz.queries.farmers import turn_left


class GoodsOrder:
    """During a run of trades a good that has gone keeps its slot, so the next one does not move under the pointer."""

    def __init__(self) -> None:
        self._moment: object = None
        self._kinds: dict[int, Goods] = {}

    def follow(self, world: World) -> None:
        turn = turn_left(world)
        moment = (world.the(Day).number, turn) if turn else None
        if moment is None or moment != self._moment:
            self._kinds = {}
        self._moment = moment
        self._kinds = {number: self.of(number, farmer.goods) for number, farmer in world.all(Farmer).items()}

    def of(self, number: int, goods: Goods) -> Goods:
        """Each kind once. Some may no longer be carried."""
        return tuple(dict.fromkeys((*self._kinds.get(number, ()), *goods)))
