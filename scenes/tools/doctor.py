"""`paperworlds doctor`: a little of everything, to show that this copy works on this machine."""

import os
import tempfile
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import pygame

from game import catalog
from game.core.match import Match
from game.core.text import ENGLISH
from game.core.version import VERSION
from game.lab.playout import play_out, steps
from game.session import daily
from game.session.ai_request import AiRequest
from game.session.exercises import MOST_STARS, challenges, lessons
from game.session.home import home
from game.session.languages import codes
from game.session.loading import load_match
from game.session.session import Session
from game.session.worker import Worker, complete
from scenes.catalog import GAME_UIS
from scenes.exnovo.panels.export import export_file
from scenes.kit import fonts
from scenes.kit.font_files import OWN, covers
from scenes.kit.language import use_language
from scenes.kit.pad.hardware import find_pads
from scenes.kit.sound import RECIPES, Sounds, synthesise
from scenes.table.dice_physics import plan_throw
from scenes.table.dice_shapes import face_up
from scenes.table.dice_tray import FLOOR
from scenes.table.game_ui import GameUi
from scenes.tools.offscreen import lay_table, offscreen


def examine() -> bool:
    """Prints a line for each check, and returns whether all passed. It leaves the player's files alone."""
    print(f"Paperworlds {VERSION}, pygame-ce {pygame.version.ver}. Data folder: {home()}", flush=True)
    passed = [_report("data folder", _data_folder)]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PAPERWORLDS_HOME"] = scratch
        checks: dict[str, Callable[[], str]] = {
            "fonts": _fonts,
            "languages": _languages,
            "physics": _physics,
            "sound": _sound,
            "screen readers": _screen_readers,
            "worker": _worker,
        }
        checks |= {game_ui.rules.name: partial(_game, game_ui, Path(scratch)) for game_ui in GAME_UIS}
        checks["export"] = partial(_export, Path(scratch))
        checks["gamepads"] = _gamepads
        passed += [_report(name, check) for name, check in checks.items()]
    print("All is well." if all(passed) else f"{passed.count(False)} of {len(passed)} checks failed.")
    return all(passed)


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok      {name}: {check()}", flush=True)
    except Exception as error:
        print(f"FAILED  {name}: {traceback.format_exception_only(error)[-1].strip()}", flush=True)
        return False
    return True


def _expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise RuntimeError(otherwise)


def _data_folder() -> str:
    nearest = next(folder for folder in (home(), *home().parents) if folder.exists())
    with tempfile.TemporaryFile(dir=nearest):
        return "can be written"


def _fonts() -> str:
    for family, file in OWN.items():
        _expect(covers(file.path, "ë"), f"{file.path.name} is missing or damaged")
        _expect(fonts.line("Zoë Ζωή Зоя", family, 20, "#000000").get_bounding_rect().w, f"{family} draws nothing")
    return f"{len(OWN)} faces draw Latin, Greek and Cyrillic"


def _languages() -> str:
    _expect(codes()[1:], "no translation is there")
    program, shelves = offscreen((1280, 720)), set[str]()
    try:
        for code in codes():
            program.stack.configure(language=code)
            program.stack.paint()
            shelf = " ".join(line.text for line in program.stack.canvas.written)
            _expect(shelf not in shelves, f"the catalogue {code} translates nothing")
            shelves.add(shelf)
    finally:
        use_language(ENGLISH)
    return f"the shelf is drawn in {', '.join(codes())}"


def _physics() -> str:
    resting = plan_throw(6, (2, 5, 6), FLOOR, 1).frames[-1]
    _expect([face_up(6, die.pose) for die in resting] == [2, 5, 6], "the dice rest on the wrong faces")
    return "three dice rest on the chosen faces"


def _sound() -> str:
    _expect(any(complete(synthesise(RECIPES["place"]), lambda _: None)), "a sound came out empty")
    return "an audio device is there" if Sounds().open() else "there is no audio device, so the game is silent"


def _gamepads() -> str:
    names = [pad.device.name for pad in find_pads().values()]
    return ", ".join(names) or "none is connected"


def _screen_readers() -> str:
    _expect(find_spec("accesskit"), "AccessKit is missing")
    try:
        import_module("scenes.screen_reader")
    except ImportError as error:
        return f"this system cannot load AccessKit ({error}), so the game is not read aloud"
    return "AccessKit is loaded"


def _worker() -> str:
    worker = Worker()
    try:
        request = AiRequest(worker, Session(Match.new(catalog.GAMES[0].rules, 2, 1, {})), "hard")
        while request.choice() is None:
            worker.poll(0.05)
    finally:
        worker.close()
    _expect(not request.is_fallback, "the AI's process gave no answer")
    return "the AI answers from its own process"


def _game(game_ui: GameUi, scratch: Path) -> str:
    rules = game_ui.rules
    match = Match.new(rules, 2, 1, rules.presets[0].options)
    for _ in islice(steps(match, ["easy", "normal"]), 80):
        pass
    match.save(path := scratch / f"{rules.name}.paperworlds")
    _expect(load_match(path).view(None) == match.view(None), "a save did not load as it was saved")
    for exercise in (*lessons(rules.name), *challenges(rules.name)):
        exercise.begin(rules.name)
    if rules.name in daily.puzzle_games():
        puzzle = daily.puzzle_of(rules.name, daily.today())
        _expect(puzzle.result(puzzle.solved()) == (MOST_STARS, puzzle.par), "today's puzzle missed its par")
    program = offscreen((1280, 720))
    lay_table(program, match).hand_over()
    program.stack.paint()
    _expect(program.stack.canvas.written, "the board drew no text")
    program.lobby.open_rules(game_ui)
    program.stack.paint()
    return f"played {match.ply} moves, saved, loaded and drew them"


def _export(scratch: Path) -> str:
    village = play_out(Match.new(catalog.find("exnovo").rules, 1, 1, {"size": 1, "age": 1}), ["normal"])
    for ending in (".svg", ".pdf"):
        export_file(village, file := scratch / f"village{ending}")
        _expect(file.stat().st_size, f"the {ending} file is empty")
    return "a village as SVG and as PDF"
