"""Shortest ways over a map."""

from collections.abc import Callable, Container, Iterable, Sequence

Graph = Sequence[Sequence[int]]


def spread(graph: Graph, starts: Iterable[int], walls: Container[int] = ()) -> dict[int, int]:
    """The steps from the nearest start to each space in reach, nearest first. A wall is reached but not passed."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for space in queue:
        if space not in walls or not steps[space]:
            further = steps[space] + 1
            for near in graph[space]:
                if near not in steps:
                    steps[near] = further
                    queue.append(near)
    return steps


def shortest(
    exits: Callable[[int], Iterable[int]], start: int, goals: Container[int], walls: Container[int] = ()
) -> list[int] | None:
    """The spaces entered on the way to the nearest goal, or None if there is no way."""
    ways: dict[int, list[int]] = {start: []}
    queue = [start]
    for space in queue:
        if space in goals:
            return ways[space]
        if space not in walls or space == start:
            for near in exits(space):
                if near not in ways:
                    ways[near] = [*ways[space], near]
                    queue.append(near)
    return None
