"""Telling a person that their seat is out of the game."""

from collections.abc import Callable

from game.core.text import joined, msg
from game.session.digest import Digest
from game.session.session import Session
from scenes.kit.dialog import Dialog
from scenes.kit.icons import icon
from scenes.kit.stack import Stack
from scenes.kit.widgets import Action

MOST_LOSSES = 3


def people_out(session: Session) -> list[int]:
    """The people's seats that are out of a game that goes on."""
    match = session.match
    is_out = match.config.rules.reporter.is_out
    return [] if match.to_move is None else [seat for seat in session.people if is_out(match.world, seat)]


def only_ai_is_left(session: Session) -> bool:
    return bool(session.people) and people_out(session) == session.people


def skip_action(skip: Callable[[], object]) -> Action:
    detail = msg("The AI plays it out at once")
    return Action("skip", msg("Skip to the end"), skip, "Enter", icon("last"), detail, main=True)


def knockout_dialog(stack: Stack, session: Session, seat: int, skip: Callable[[], object]) -> Dialog:
    losses = Digest(session.match, session.view(), seat).losses[:MOST_LOSSES]
    title, story = msg("{name} is out of the game", name=session.players[seat].called), [line.text for line in losses]
    if not only_ai_is_left(session):
        return Dialog(stack, title, joined([*story, msg("The others play on.")]))
    watch = Action("watch", msg("Watch the rest"), lambda: None, "Esc")
    return Dialog(stack, title, joined(story), [watch, skip_action(skip)])
