"""Search over whole plans. A budget is a count of evaluations, so that a seed fixes the result."""

import math
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

Plan = TypeVar("Plan")


def anneal(
    starts: Iterable[Plan],
    vary: Callable[[Plan, Random], Plan],
    worth: Callable[[Plan], float],
    rng: Random,
    *,
    budget: int,
    heat: float,
) -> tuple[float, Plan]:
    """The best plan found by varying the best start. Early on, a step that loses about `heat` is often taken."""
    best = current = max(((worth(plan), plan) for plan in starts), key=lambda scored: scored[0])
    for spent in range(budget):
        plan = vary(current[1], rng)
        value = worth(plan)
        if value >= current[0] + heat * (1 - spent / budget) * math.log(1 - rng.random()):
            current = value, plan
            if value > best[0]:
                best = current
    return best


def shares(strengths: Sequence[float], spread: float) -> list[float]:
    """Chances that sum to 1. A lead of `spread` is worth odds of e to 1."""
    top = max(strengths)
    weights = [math.exp((strength - top) / spread) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]
