"""Play for me: the AI plays a turn, a phase or the rest of the city."""

from collections.abc import Callable
from functools import partial

from game.core.text import msg
from game.exnovo.components import Chronicle, Land, Pools, Turn
from game.exnovo.queries.steps import current_step
from game.session.player_view import PlayerView
from scenes.kit.dialog import Dialog
from scenes.kit.widgets import Action
from scenes.table.board import BoardHost


def offer_delegation(host: BoardHost, hurry: Callable[[], object]) -> None:
    """`hurry` is called if it is to play more than a turn, which nobody wants to watch at reading pace."""

    def until(mark: Callable[[PlayerView], object]) -> None:
        start = mark(host.view)
        if mark is not _turn:
            hurry()
        host.delegate(lambda view: mark(view) != start)

    answers = [
        Action("turn", msg("This turn"), partial(until, _turn), "T"),
        Action("phase", msg("This phase"), partial(until, _phase), "P"),
        Action("rest", msg("The rest"), partial(until, lambda _: None), "R"),
        Action("no", msg("Cancel"), lambda: None, "Esc"),
    ]
    text = msg("A spirit can take the pencil. How much shall it play? You can stop it at any time.")
    host.stack.push(Dialog(host.stack, msg("Play for me"), text, answers))


def _phase(view: PlayerView) -> object:
    return view.world.the(Turn).phase, current_step(view.match).cue == "touch"


def _turn(view: PlayerView) -> object:
    world = view.world
    tokens = world.the(Pools).growth if current_step(view.match).cue == "topping" else 0
    return _phase(view), len(world.the(Chronicle).pages), len(world.the(Land).cuts), tokens
