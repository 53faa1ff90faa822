"""A rule of thumb for picking a home."""

from collections.abc import Sequence
from random import Random

from game.tuc.facts.chart import BAKU, PLANETS, distances


def roomiest_home(taken: Sequence[int | None], rng: Random, noise: float = 0) -> int:
    """Room to grow into, and nobody next door. Ba'ku starts too far behind in tech."""
    rivals = [distances(home) for home in taken if home is not None]

    def appeal(home: int) -> float:
        room = sum(0.5**far for p, far in enumerate(distances(home)) if all(far < rival[p] for rival in rivals))
        crowding = sum(6 * 0.3 ** (rival[home] - 1) for rival in rivals)
        return room - crowding + rng.gauss(0, 0.3 + 8 * noise)

    return max((planet for planet in PLANETS if planet != BAKU and planet not in taken), key=appeal)
