"""Whether a set of rules makes a good game: fair, open to the end, varied, and rewarding skill."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from game import catalog
from game.core.errors import UsageError, quoted
from game.core.players import LEVELS
from game.core.savefile import SUFFIX
from game.core.text import either
from game.lab.arena import Table, hard, in_order, play_pair, scores
from game.lab.intervals import paired_share, share_of
from game.lab.playout import play_out, seat_bots
from game.lab.playtest.game_summary import summarise
from game.lab.playtest.self_play import self_play_figures
from game.lab.progress import ProgressBar

SELF_PLAY, REPEATS, LADDER, PLANS = "self-play", "repeats", "ladder", "plans"
LEVEL_BELOW = {upper: lower for lower, upper in pairwise(LEVELS)}


class Request(NamedTuple):
    table: Table
    games: int
    """For each figure."""
    seed: int
    folder: Path | None = None
    """Where the games of self-play are saved."""


def playtest(request: Request, asked: Sequence[str], jobs: int) -> dict[str, Any]:
    """The report, as data. `asked` names parts of it, and when empty means all."""
    table, seeds = request.table, range(request.seed, request.seed + request.games)
    match = table.new_match(request.seed)
    plans = list(catalog.find(table.game).playtest.simple_plans(match))
    parts = _parts(asked, plans)
    pairs = seeds[: (len(seeds) + 1) // 2]
    tasks = [(part, seed) for part in parts for seed in (seeds if part in (SELF_PLAY, REPEATS) else pairs)]
    results = defaultdict(list)
    played = ProgressBar(len(tasks)).follow(in_order(partial(_play, request), tasks, jobs))
    for (part, _), result in zip(tasks, played, strict=True):
        results[part].append(result)
    figures = self_play_figures(results[SELF_PLAY], match.config.rules) if SELF_PLAY in parts else {}
    if REPEATS in parts:
        firsts = (summary.scores for summary in results[SELF_PLAY])
        alike = [all(each == first for each in again) for first, again in zip(firsts, results[REPEATS], strict=True)]
        figures["contest"]["alike"] = share_of(alike)._asdict()
    return {
        "game": table.game,
        "seats": table.seats,
        "options": dict(match.config.options),
        "games": request.games,
        "seed": request.seed,
        **figures,
        "ladder": [_duel(level, LEVEL_BELOW[level], results[level]) for level in parts if level in LEVEL_BELOW],
        "plans": [_duel(plan, "hard", results[plan]) for plan in parts if plan in plans],
    }


def _parts(asked: Iterable[str], plans: Sequence[str]) -> list[str]:
    """Self-play, the repeats, the upper level of each rung, and the plans' ids."""
    every = [SELF_PLAY, REPEATS, *LEVEL_BELOW, *plans]
    groups = {SELF_PLAY: [SELF_PLAY], REPEATS: [SELF_PLAY, REPEATS], LADDER: list(LEVEL_BELOW), PLANS: list(plans)}
    groups |= {part: [part] for part in every[2:]}
    wanted = [word.strip().lower() for word in asked]
    if wrong := [word for word in wanted if word not in groups]:
        raise UsageError(f"--part takes {either(groups)}, not {quoted(wrong[0])}")
    chosen = [part for part in every if not wanted or any(part in groups[word] for word in wanted)]
    if not chosen:
        raise UsageError("this game has no simple plans")
    return chosen


def _play(request: Request, task: tuple[str, int]) -> Any:
    table, (part, seed) = request.table, task
    entry, levels = catalog.find(table.game), ["hard"] * table.seats
    if part == REPEATS:
        return [scores(play_out(table.new_match(seed), levels, attempt)) for attempt in (1, 2)]
    if part in LEVEL_BELOW:
        return play_pair(part, LEVEL_BELOW[part], table, seed)
    match = table.new_match(seed)
    if part != SELF_PLAY:
        return play_pair(hard(entry.playtest.simple_plans(match)[part]), "hard", table, seed)
    seat_bots(match, levels)
    play_out(match, levels)
    if request.folder:
        match.save(request.folder / f"{table.game}-{seed}{SUFFIX}")
    return summarise(match, entry)


def _duel(player: str, rival: str, pairs: Sequence[Sequence[float]]) -> dict[str, Any]:
    first, second = (share_of(games)._asdict() for games in zip(*pairs, strict=True))
    return {"player": player, "rival": rival, "score": paired_share(pairs)._asdict(), "first": first, "second": second}
