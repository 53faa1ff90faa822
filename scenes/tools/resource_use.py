"""What the whole program costs: its start, its waiting and its memory. Each is measured in a process of its own."""

import multiprocessing
import os
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from game import catalog
from game.core.match import Match
from game.lab.bench import usual_match
from game.lab.playout import seat_bots
from game.lab.timing import Figure
from game.session.settings import Settings
from game.session.worker import Worker, follow_parent
from scenes import app
from scenes.tools.offscreen import offscreen

GAMES_IN_A_ROW, WAIT_SECONDS = 10, 4


def figures(names: Sequence[str]) -> Iterator[Figure]:
    started = time.time()
    yield Figure("all", "launch to first frame (wall clock)", _apart(_first_frame) - started, "s", 1)
    yield Figure("all", "waiting for a person", _apart(_waiting, names[-1]) * 100, "% of core", 2)
    if Path("/proc/self/status").exists():
        sizes = _apart(_memory, names)
        yield Figure("all", "memory of window and worker, at most", max(sizes), "MB", 350)
        yield Figure("all", "its growth from games 1 to 5 to games 6 to 10", max(sizes[5:]) - max(sizes[:5]), "MB")


def _apart(measure: Callable[..., Any], *arguments: Any) -> Any:
    context = multiprocessing.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=_answer, args=(far, measure, arguments))
    process.start()
    far.close()
    answer = near.recv()
    process.join()
    return answer


def _answer(pipe: Any, measure: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    follow_parent()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pipe.send(measure(*arguments))


def _first_frame() -> float:
    offscreen((1600, 900)).stack.paint()
    return time.time()


def _waiting(name: str) -> float:
    """The real frame loop, at a table where a person is to move."""
    used = []

    def watch() -> None:
        time.sleep(WAIT_SECONDS)
        before = time.process_time()
        time.sleep(WAIT_SECONDS)
        used.append((time.process_time() - before) / WAIT_SECONDS)
        pygame.event.post(pygame.Event(pygame.QUIT))

    match = usual_match(catalog.find(name), 1)
    while match.to_move == -1:
        match.roll()
    threading.Thread(target=watch).start()
    app.run(match=match)
    return used[0]


def _memory(names: Sequence[str]) -> list[float]:
    """After each game of easy AIs, shown move by move at 1920x1080. The games take turns."""
    pygame.display.init()
    worker, sizes = Worker(), []
    program = app.Program(pygame.Surface((1920, 1080), depth=32), worker, replace(Settings(), ai_speed="instant"))
    for number in range(GAMES_IN_A_ROW):
        rules = catalog.find(names[number % len(names)]).rules
        match = Match.new(rules, 2, number, rules.presets[0].options)
        seat_bots(match, ["easy", "easy"])
        program.lobby.start(match)
        while program.lobby.table and program.lobby.table.view.to_move is not None:
            program.step([], time.monotonic())
            worker.poll(0.01)
        sizes.append(_resident("self") + _resident(str(worker.pid)))
    worker.close()
    return sizes


def _resident(process: str) -> float:
    found = re.search(r"VmRSS:\s*(\d+)", Path("/proc", process, "status").read_text())
    return int(found[1]) / 1024 if found else 0
