"""The real program on a plain surface."""

import os

import pygame
from pygame import Surface

from game.core.match import Match
from game.session.session import Session
from game.session.settings import Settings
from game.session.worker import InlineWorker
from scenes.app import Program
from scenes.catalog import game_ui_of
from scenes.table.table import Table


def offscreen(size: tuple[int, int], settings: Settings | None = None) -> Program:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # SDL would turn SIGTERM into an event that nobody reads
    pygame.display.init()
    return Program(Surface(size, depth=32), InlineWorker(), settings or Settings(sound="off"))


def lay_table(program: Program, session: Session | Match) -> Table:
    """A table that saves nothing, unless its sitting does."""
    session = Session(session) if isinstance(session, Match) else session
    program.lobby.close_all()
    table = Table(program.lobby, game_ui_of(session.match.config.rules.name), session)
    program.stack.push(table)
    return table
