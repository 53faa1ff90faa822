"""What the board does with a person's gestures differs by phase, so each phase has its own input class."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.core.text import Text
from game.core.world import World
from game.session.player_view import PlayerView
from game.uz.wording import farmer_name
from scenes.kit.canvas import Canvas
from scenes.kit.widgets import Action
from scenes.table.board import BoardHost, Prompt
from scenes.uz.panels.farm_geometry import FarmGeometry


class PhaseInput(ABC):
    def __init__(self, host: BoardHost) -> None:
        self.host = host

    @property
    def view(self) -> PlayerView:
        return self.host.view

    @property
    def world(self) -> World:
        return self.host.view.world

    def name(self, farmer: int) -> str:
        return farmer_name(self.view.wording_context, farmer)

    def focus(self, name: str) -> None:
        """Takes the keyboard there."""
        scene = self.host.stack.top
        if name not in scene.controls:  # it has only just come to be offered
            self.host.stack.paint()
        scene.focus(scene.controls.get(name))

    def sync(self) -> None:
        """The position is new."""
        self.cancel()

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def actions(self, waiting: Text) -> Sequence[Action]:
        """`waiting` is the refusal while nobody at the screen is to move."""

    @abstractmethod
    def offer(self, ui: Canvas, geometry: FarmGeometry) -> None:
        """On a person's turn, gives the farm's controls their uses, and marks the targets and the previews."""

    @abstractmethod
    def first_focus(self) -> str: ...

    @abstractmethod
    def cancel(self) -> bool:
        """Drops any selection, and returns whether there was one."""
