"""The command line of Paperworlds. It parses, calls one function, and loads pygame only for commands that draw."""

import argparse
import io
import json
import multiprocessing
import os
import re
import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

import game
from game import catalog
from game.core.errors import BadSave, UsageError, cause, quoted
from game.core.match import Match
from game.core.options import find_option, find_preset
from game.core.plain_text import printable
from game.core.players import HUMAN, LEVELS, Player
from game.core.text import either
from game.core.version import VERSION
from game.lab.progress import ProgressBar

Arguments = argparse.Namespace
USUAL_SEATS = "human,normal"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prepare_streams()
    try:
        parsed = parse(list(sys.argv[1:] if arguments is None else arguments))
        status: int = parsed.run(parsed) or 0
    except (UsageError, BadSave) as error:
        print(f"paperworlds: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # started by a double click on Windows
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name must not fail on a console that lacks its letters


def parse(words: list[str]) -> Arguments:
    parser = Parser(
        prog="paperworlds",
        usage="%(prog)s [FILE | COMMAND ...]",
        description="Paper games on a digital table. Alone, it opens the window; with a FILE, that saved game.",
        epilog=f"Games: {', '.join(game.names())}. PAPERWORLDS_HOME replaces the data folder.",
    )
    parser.add_argument("--version", action="version", version=f"paperworlds {VERSION}")
    parser.set_defaults(run=open_window, file=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="paperworlds")

    def command(run: Any, summary: str, *, takes: str = "", as_json: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(run.__name__, help=summary, description=summary)
        sub.set_defaults(run=run)
        if takes == "file":
            sub.add_argument("file", metavar="FILE", type=Path, help="a saved game")
        if takes == "game":
            sub.add_argument("game", metavar="GAME", help=str(either(game.names())))
            sub.add_argument("--seed", metavar="N", type=int, help="fixes the dice")
            sub.add_argument("--preset", metavar="ID", help="a set of options, such as house")
            sub.add_argument("--option", metavar="KEY=VALUE", action="append", default=[], help="may be repeated")
        if as_json:
            sub.add_argument("--json", action="store_true", help="print JSON instead of text")
        return sub

    sub = command(play, "open the window on a new game", takes="game")
    sub.add_argument("--seats", metavar="human,hard", help=f"who sits in each seat ({USUAL_SEATS})")
    sub.add_argument("--daily", metavar="YYYY-MM-DD", nargs="?", const="today", help="the daily puzzle instead")
    sub = command(simulate, "let AIs play without a window", takes="game", as_json=True)
    sub.add_argument("--seats", metavar="hard,easy", required=True, help=f"for each seat, {either(LEVELS)}")
    sub.add_argument("--games", metavar="N", type=positive, default=100, help="how many (100)")
    sub.add_argument("--jobs", metavar="N", type=positive, default=1, help="processes; the result is the same")
    sub.add_argument("--rotate", action="store_true", help="play each seed from every seating")
    sub.add_argument("--save", metavar="DIR", type=Path, help="save every game in this folder")
    sub = command(playtest, "measure whether a set of rules makes a good game", takes="game", as_json=True)
    sub.add_argument("--seats", metavar="N", type=positive, default=2, help="how many (2)")
    sub.add_argument("--games", metavar="N", type=positive, default=40, help="for each figure (40)")
    sub.add_argument("--jobs", metavar="N", type=positive, default=1, help="processes; the result is the same")
    parts = "only self-play, repeats, ladder, plans, one level or one plan; may be repeated"
    sub.add_argument("--part", metavar="PART", action="append", default=[], help=parts)
    sub.add_argument("--save", metavar="DIR", type=Path, help="save the games of self-play in this folder")
    command(replay, "check a save move by move and print its log", takes="file", as_json=True)
    command(review, "show where a game turned, and better moves", takes="file", as_json=True)
    sub = command(render, "draw a saved game's screen without a window", takes="file")
    sub.add_argument("--out", metavar="X.png", type=Path, required=True, help="the picture to write")
    sub.add_argument("--size", metavar="1600x900", type=size, default=(1600, 900), help="in pixels")
    sub.add_argument("--seat", metavar="N", type=int, help="as this seat sees it, counting from 0")
    sub.add_argument("--move", metavar="N", type=int, help="after this many moves")
    sub = command(export, "write an Ex Novo city as a map, a gazetteer or data", takes="file")
    sub.add_argument(
        "--out", metavar="X.{png,svg,pdf,json,md,html,zip}", type=Path, required=True, help="the file to write"
    )
    sub.add_argument("--event", metavar="N", type=int, help="as it was after this event; 0 is after the founding")
    sub.add_argument("--style", type=str.lower, choices=("colour", "ink"), default="colour", help="of the map")
    sub.add_argument("--no-labels", action="store_true", help="leave the names off the map")
    sub.add_argument(
        "--for",
        dest="reader",
        type=str.lower,
        choices=("gm", "players"),
        default="gm",
        help="players get no notes, secrets, hooks or power",
    )
    sub.add_argument("--grid", action="store_true", help="lay lettered squares of a round size over the map")
    sub.add_argument("--units", type=str.lower, choices=("metric", "imperial"), default="metric", help="of the scale")
    sub.add_argument("--width", metavar="PX", type=int, default=3500, help="of a PNG, 400 to 10000 (default 3500)")
    sub.add_argument("--paper", type=str.lower, choices=("a4", "letter", "a3"), default="a4", help="of a PDF")
    sub = command(bench, "measure the engine, the AI and the drawing", as_json=True)
    sub.add_argument("--game", metavar="GAME", help="only this game")

    command(doctor, "try a little of everything, to see that this copy works")

    if words and words[0].lower() in commands.choices:
        words[0] = words[0].lower()
    elif len(words) == 1 and not words[0].startswith("-") and (Path(words[0]).suffix or os.path.lexists(words[0])):
        return Arguments(run=open_window, file=Path(words[0]))
    return parser.parse_args(words)


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number above 0, not {quoted(text)}")
    return int(text)


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.strip().lower())
    if not found or not (320 <= int(found[1]) <= 7680 and 180 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"must be WIDTHxHEIGHT from 320x180 to 7680x4320, not {quoted(text)}")
    return int(found[1]), int(found[2])


def new_match(given: Arguments, seats: int, seed: int) -> Match:
    """The match that GAME, --preset and --option describe."""
    try:
        rules = catalog.find(given.game).rules
        options = {} if given.preset is None else dict(find_preset(rules.presets, given.preset).options)
        for pair in given.option:
            name, equals, value = pair.partition("=")
            if not equals:
                raise ValueError(f"--option takes KEY=VALUE, not {quoted(pair)}")
            option = find_option(rules.options, name.strip().lower().replace("-", "_"))
            options[option.name] = option.read(value)
        return Match.new(rules, seats, seed if given.seed is None else given.seed, options)
    except ValueError as error:
        raise UsageError(str(error)) from error


def seated_match(given: Arguments, kinds: Sequence[str], seed: int) -> Match:
    """With the players that --seats lists."""
    seats = [word.strip().lower() for word in (USUAL_SEATS if given.seats is None else given.seats).split(",")]
    if wrong := [word for word in seats if word not in kinds]:
        raise UsageError(f"--seats takes {either(kinds)} for each seat, not {quoted(wrong[0])}")
    match = new_match(given, len(seats), seed)
    match.seat([Player(player.name, kind) for player, kind in zip(match.config.players, seats, strict=True)])
    return match


@contextmanager
def series_of_games(given: Arguments, seed: int) -> Iterator[None]:
    """Checks --games, makes the folder of --save, and words a failure to write there."""
    if seed + given.games >= 1 << 64:
        raise UsageError("the seed is too large for that many games")
    try:
        if given.save:
            given.save.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise UsageError(
            f"cannot save games in {given.save}: {cause(error)}" if given.save else cause(error)
        ) from error


def open_window(given: Arguments) -> None:
    from scenes.app import run

    run(file=given.file)


def play_daily(given: Arguments) -> None:
    from game.session import daily

    if fixed := [flag for flag in ("seats", "seed", "preset", "option") if getattr(given, flag) not in (None, [])]:
        raise UsageError(f"--daily cannot go with --{fixed[0]}, since a daily puzzle is the same for everybody")
    try:
        name = catalog.find(given.game).rules.name
        daily.puzzle_rules(name)
        day = daily.today() if given.daily.strip().lower() == "today" else daily.read_date(given.daily)
    except ValueError as error:
        raise UsageError(str(error)) from error
    from scenes.app import run

    run(daily=(name, day))


def play(given: Arguments) -> None:
    if given.daily is not None:
        play_daily(given)
        return
    match = seated_match(given, (HUMAN, *LEVELS), secrets.randbits(48))
    from scenes.app import run

    run(match=match)


def simulate(given: Arguments) -> None:
    from game.lab import simulate as lab

    config = seated_match(given, LEVELS, 1).config
    levels = tuple(player.kind for player in config.players)
    series = lab.Series(
        config.rules.name, levels, given.games, config.seed, dict(config.options), given.rotate, given.save
    )
    with series_of_games(given, config.seed):
        report = lab.summary(series, ProgressBar(given.games).follow(lab.results(series, given.jobs)))
    print(json.dumps(report) if given.json else lab.as_text(report))


def playtest(given: Arguments) -> None:
    from game.lab import playtest as lab
    from game.lab.arena import Table
    from game.lab.playtest.report import as_text

    config = new_match(given, given.seats, 1).config
    if not config.rules.competitive:
        raise UsageError(f"{config.rules.title} has no winner, so there is nothing to playtest")
    if config.seats < 2:
        raise UsageError("a playtest needs at least 2 seats")
    table = Table(config.rules.name, config.seats, dict(config.options))
    with series_of_games(given, config.seed):
        report = lab.playtest(lab.Request(table, given.games, config.seed, given.save), given.part, given.jobs)
    print(json.dumps(report) if given.json else as_text(report))


def replay(given: Arguments) -> None:
    from game.lab import transcript as lab

    told = lab.transcript(game.load(given.file))
    print(json.dumps(told) if given.json else lab.as_text(told))


def review(given: Arguments) -> None:
    from game.lab import review as lab
    from game.lab.review.report import as_data, as_text
    from game.session.worker import complete

    match = game.load(given.file)
    if not match.config.rules.competitive:
        raise UsageError(f"{match.config.rules.title} has no winner, so there is nothing to review")
    done = complete(lab.review(match), ProgressBar(100).show_share)
    print(json.dumps(as_data(done)) if given.json else as_text(done))


def load_input(given: Arguments) -> Match:
    """The saved game of a command that writes --out, which must be another file."""
    match = game.load(given.file)
    with suppress(OSError):
        if given.out.samefile(given.file):
            raise UsageError(
                f"--out names the saved game itself, {given.out}, which would be lost; choose another name"
            )
    return match


def render(given: Arguments) -> None:
    match = load_input(given)
    from scenes.tools.render import render_to_file

    render_to_file(match, given.out, given.size, given.seat, given.move)


def export(given: Arguments) -> None:
    match = load_input(given)
    from game.exnovo.atlas.print_options import PrintOptions
    from scenes.exnovo.panels.export import export_file

    ink, imperial = given.style == "ink", given.units == "imperial"
    options = PrintOptions(ink, not given.no_labels, given.grid, imperial, given.width, given.paper)
    export_file(match, given.out, event=given.event, options=options, players=given.reader == "players")


def bench(given: Arguments) -> None:
    try:
        games = [catalog.find(given.game)] if given.game else catalog.GAMES
    except ValueError as error:
        raise UsageError(str(error)) from error
    from scenes.tools.bench import report

    report(games, as_json=given.json)


def doctor(given: Arguments) -> int:
    from scenes.tools.doctor import examine

    return 0 if examine() else 1


if __name__ == "__main__":
    sys.exit(main())
