"""A game that is not on disk: the question before it is left, and saving it outside the data folder."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path

from game.core.errors import cause
from game.core.files import file_stem
from game.core.plain_text import printable
from game.core.savefile import SUFFIX
from game.core.text import msg
from game.session.session import Session
from scenes.kit.dialog import Dialog, TextDialog, confirm
from scenes.kit.language import translate
from scenes.kit.stack import Stack
from scenes.kit.widgets import Action

LONGEST_PATH = 1000
Then = Callable[[], object]


class UnsavedQuestion(Dialog):
    """It stays until the game is saved or given up, and only then calls `then`."""

    def __init__(self, stack: Stack, session: Session, then: Then, *, can_stay: bool = True) -> None:
        text = msg(
            "It could not be autosaved: {reason}. If you leave now, your latest moves are lost.",
            reason=session.save_failure,
        )
        answers = [Action("no", msg("Go back"), lambda: None, "Esc")] if can_stay else []
        super().__init__(
            stack, msg("This game is not saved"), text, [*answers, Action("leave", msg("Leave unsaved"), then)]
        )
        save = partial(save_elsewhere, stack, session, partial(self._answer, then))
        self._answers.append(Action("elsewhere", msg("Save elsewhere"), save, "Enter", main=True))

    def first_focus(self) -> str | None:
        return "elsewhere"

    def back(self) -> None:
        """Where there is no way back, Esc must not give the game up."""


def save_elsewhere(stack: Stack, session: Session, then: Then = lambda: None) -> None:
    """Asks for a file, and asks again for as long as it cannot be written."""
    folder = user_documents_path() if user_documents_path().is_dir() else Path.home()
    name = file_stem(translate(session.match.config.rules.title)) + SUFFIX

    def ask() -> None:
        about = msg("Type a file's name, with its folder. To play on later, open that file with Paperworlds.")
        title = msg("Save the game elsewhere")
        stack.push(TextDialog(stack, title, str(folder / name), msg("Save"), check, most=LONGEST_PATH, about=about))

    def check(typed: str) -> None:
        path = folder / os.path.expanduser(typed.strip().strip('"'))  # noqa: PTH111
        if os.path.isdir(path):  # noqa: PTH112
            path /= name
        elif path.suffix.lower() != SUFFIX:
            path = Path(f"{path}{SUFFIX}")
        if os.path.lexists(path):
            question = msg("There is already a file called “{name}” in that folder.", name=printable(path.name))
            confirm(stack, msg("Replace that file?"), question, msg("Replace it"), partial(write, path))
        else:
            write(path)

    def write(path: Path) -> None:
        try:
            session.save_to(path)
        except OSError as error:
            stack.refuse(msg("The game could not be saved there: {reason}.", reason=cause(error)))
            ask()
        else:
            stack.say(msg("Saved as {file}", file=printable(str(path))))
            then()

    ask()
