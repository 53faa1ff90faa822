"""`paperworlds bench`: the engine's figures, and those of the screen."""

import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from random import Random
from time import thread_time

import msgspec
import pygame
from pygame import Event

from game.ai.entry import Game
from game.core.events import Rolled
from game.core.match import Match
from game.core.moves import Move
from game.lab import bench as lab
from game.lab import long_games
from game.lab.playout import play_out
from game.lab.timing import Figure, percentile
from game.session.autosave import Autosaver
from game.session.session import Session
from game.session.timeline import Timeline
from scenes.app import Program
from scenes.table.table import Table
from scenes.tools import resource_use
from scenes.tools.offscreen import lay_table, offscreen

SIZE = (1920, 1080)
MOVES, FRAMES_A_MOVE = 40, 45
"""The last moves before the end are shown at the AI's normal pace, which is 45 frames each."""


def report(games: Sequence[Game], *, as_json: bool) -> None:
    figures = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["PAPERWORLDS_HOME"] = home
        each = (chain(lab.figures(game), screen_figures(game), _long_game_figures(game)) for game in games)
        for figure in chain(*each, resource_use.figures([game.rules.name for game in games])):
            figures.append(figure)
            print(figure, file=sys.stderr if as_json else sys.stdout, flush=True)
    if as_json:
        print(json.dumps({"figures": msgspec.to_builtins(figures)}))


def screen_figures(game: Game) -> Iterator[Figure]:
    name, seats = game.rules.name, game.rules.seats[-1]
    timeline = Timeline(play_out(Match.new(game.rules, seats, 1, game.busiest), ["easy"] * seats))
    first = max(0, len(timeline) - MOVES - 1)
    program = offscreen(SIZE)
    while program.stack.needs_painting:  # a board is always opened from the shelf
        program.stack.paint()
    start = thread_time()
    table = lay_table(program, Session(timeline.at(first), Autosaver()))
    table.hand_over()
    program.stack.paint()
    yield Figure(name, f"opening a late board with {seats} seats", thread_time() - start, "s", 0.5)
    times, rng = [], Random(1)  # of this thread, since autosaves are written by another
    for record in timeline.records[first:-1]:
        if rolled := next((event for event in record.events if isinstance(event, Rolled)), None):
            times += _frames_after(partial(table.tray.throw, rolled, first), program, table, rng)
        times += _frames_after(partial(_play, table, record.move), program, table, rng)
    yield Figure(name, "a frame at 1920x1080, 99th percentile", percentile(times, 99) * 1000, "ms", 16.7)
    yield Figure(name, "a frame at 1920x1080, the worst", max(times) * 1000, "ms", 50)
    yield Figure(name, "a frame at 1920x1080, median", percentile(times, 50) * 1000, "ms")
    start = thread_time()
    program.stack.resize(pygame.Surface((1900, 1060), depth=32))
    program.stack.paint()
    yield Figure(name, "redrawing after a resize", thread_time() - start, "s", 0.5)
    program.stack.quit()


def _long_game_figures(game: Game) -> Iterator[Figure]:
    whole = long_games.longest_game(game)
    yield from long_games.figures(game, whole)
    if game.longest is not None:
        timeline = Timeline(whole)
        early, late = (_shown_move_seconds(timeline, end) for end in (len(timeline) // 10, len(timeline) - 1))
        yield Figure(game.rules.name, "a move on the screen, after its first tenth", early * 1000, "ms")
        yield Figure(game.rules.name, "a move on the screen, at its end", late * 1000, "ms")


def _shown_move_seconds(timeline: Timeline, end: int) -> float:
    """The median of the moves before that index, each played, saved and painted."""
    program, rng = offscreen(SIZE), Random(1)
    table = lay_table(program, Session(timeline.at(end - MOVES), Autosaver()))
    times = []
    for record in timeline.records[end - MOVES : end]:
        times.append(_frames_after(partial(_play, table, record.move), program, table, rng, 8)[0])
        program.stack.now += 1
    program.stack.quit()
    return percentile(times, 50)


def _play(table: Table, move: Move) -> None:
    table.commit([move])
    if table.session.needs_hand_over:
        table.hand_over()


def _frames_after(
    deed: Callable[[], object], program: Program, table: Table, rng: Random, count: int = FRAMES_A_MOVE
) -> list[float]:
    """The first includes the deed."""
    return [_frame(program, table, rng, None if frame else deed) for frame in range(count)]


def _frame(program: Program, table: Table, rng: Random, deed: Callable[[], object] | None) -> float:
    """A painting as in the window, while the pointer moves on to some other spot three times a second."""
    stack, start = program.stack, thread_time()
    if deed:
        deed()
    stack.now += 1 / 60
    if rng.random() < 1 / 20:
        table.handle(Event(pygame.MOUSEMOTION, pos=(rng.randrange(SIZE[0]), rng.randrange(SIZE[1]))))
    stack.paint()
    return thread_time() - start
