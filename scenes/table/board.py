"""What a game's board gives the table, and what the table gives the board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple, Protocol

from game.core.events import Event
from game.core.match import Match
from game.core.moves import Move
from game.core.rules import Notes
from game.core.text import Text, msg, sentence
from game.session.digest import Digest
from game.session.game_log import GameLog
from game.session.player_view import PlayerView
from game.session.worker import Worker
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.reading.wording import name_of
from scenes.kit.stack import Stack
from scenes.kit.widgets import Action
from scenes.table.idle_dice import paint_idle_dice
from scenes.table.seat_cards import SeatCard, card_in_words, paint_cards


class Prompt(NamedTuple):
    """Whose turn it is and what to do, in bold, and then a line of help."""

    lead: Text
    help: Text = ""
    seat: int | None = None


class FollowUp(NamedTuple):
    """Another game to offer on the end screen."""

    label: Text
    make: Callable[[Match], Match]
    """From the finished match."""


class BoardHost(Protocol):
    stack: Stack
    view: PlayerView
    game_log: GameLog
    """Every event so far, as the viewer may know it."""
    digest: Digest | None
    """That of the person who is to move, or who last was. None in a replay."""
    is_live: bool
    """False in a replay, where nothing can be changed."""

    def play(self, *moves: Move, notes: Notes | None = None) -> None:
        """One gesture, which one undo takes back. If a move is illegal its reason is shown, and none is played."""

    def annotate(self, changes: Notes) -> None: ...

    def animate(
        self, paint: Callable[[Canvas, float], object], seconds: float, *, delay: float = 0, blocks: bool = False
    ) -> None:
        """Paints above the table with a progress from 0 to 1. A blocking one holds up the game until it ends or is
        clicked away. With reduced motion nothing is painted, so the board must show the result by itself."""

    def look(self, *, reveal: bool = True) -> None:
        """At a shared screen, shows the mover their secrets behind a hand-over, or covers them again."""

    def delegate(self, until: Callable[[PlayerView], bool]) -> None:
        """The hard AI moves for the people until that is true of a position, or they stop it."""

    def spare_worker(self) -> Worker:
        """One that no AI waits for. The caller must close it."""

    def point_at(self, places: Sequence[str]) -> None:
        """Lights up these places until the next move."""


class Board(ABC):
    """It draws one viewer's knowledge and turns gestures into moves. It decides no rule."""

    phases: ClassVar[Mapping[str, Text]] = {}
    """The steps of a turn for the top bar, by their ids."""

    def __init__(self, host: BoardHost) -> None:
        self.host = host

    @property
    def view(self) -> PlayerView:
        return self.host.view

    @property
    def turn_digest(self) -> Digest | None:
        """While a person's turn is in play, which is when the board shows the rivals' last moves and threats."""
        digest = self.host.digest
        return digest if digest and digest.is_turn else None

    @abstractmethod
    def paint(self, ui: Canvas, area: Box) -> None:
        """Paints the board and adds its controls, named as the places that the game's wording uses."""

    def phases_in_play(self) -> Mapping[str, Text]:
        """Those of `phases` that this game's options have."""
        return self.phases

    def phase(self) -> str | None:
        """The id of the one of `phases` now in play."""
        return None

    @abstractmethod
    def prompt(self) -> Prompt:
        """For every position of an unfinished game, whoever is to move."""

    @abstractmethod
    def actions(self) -> Sequence[Action]:
        """The buttons under the board. While nobody at the screen is to move, those that play must be disabled."""

    @abstractmethod
    def cards(self) -> Sequence[SeatCard]: ...

    def own_pieces(self, seat: int) -> Sequence[Text]:
        """What the seat has on the board and where, for a player who cannot see it."""
        return self.read_controls(f"card:{seat}")

    def read_controls(self, *prefixes: str) -> list[Text]:
        """The names and values of those on the screen whose ids begin so."""
        controls = self.host.stack.canvas.controls
        return [name_of(control) for name, control in controls.items() if name.startswith(prefixes)]

    def standings(self) -> Sequence[Text]:
        return [card_in_words(card, self.view) for card in self.cards()]

    def tray_caption(self) -> tuple[Text, Text]:
        """A title and a few words beside the dice."""
        return "", ""

    def topic(self) -> str:
        """The section of the rules pages that is now in play."""
        return ""

    def side_height(self) -> float:
        """What the column above the log needs to be read well. The digest may have the rest."""
        count = len(self.view.players)
        return count * (94 if count < 5 else 52)

    def paint_side(self, ui: Canvas, area: Box) -> float:
        """The column above the log, within `area`. Returns the bottom of what it used."""
        return paint_cards(ui, area, self.cards(), self.view)

    def paint_tray(self, ui: Canvas, area: Box) -> None:
        """What lies on the felt before any die is thrown."""
        paint_idle_dice(ui, area, 6, 3, 4)

    def leave(self) -> None:  # noqa: B027
        """The board is closed for good."""

    def sync(self) -> None:  # noqa: B027
        """`seen` is new: after a move, an undo, a jump in a replay, an annotation or a change of viewer."""

    def react(self, events: Sequence[Event]) -> None:  # noqa: B027
        """After `sync`, for moves played forwards: the place for sounds and animations."""

    def show(self, places: Sequence[str]) -> None:  # noqa: B027
        """Brings these places into sight, because a log line, a hint or a lesson points at them."""

    def standing_order(self) -> Move | None:
        """A move that the person to move has already asked for, such as the next battle of a fight to the end."""
        return None

    def play_hint(self, move: Move, notes: Notes) -> None:
        """The hint has shown that move and its reason, so only one that ends the game early needs a question."""
        self.host.play(move, notes=notes)

    def is_one_of_many(self, move: Move) -> bool:
        """Whether people click quickly to make that move several times, as in placing troops, so each click counts."""
        return False

    def pace(self, move: Move) -> float:
        """How long to dwell on that move of the AI or of chance, where 1 is usual."""
        return 1

    def first_focus(self) -> str | None:
        return None

    def cancel(self) -> bool:
        """Esc. Returns whether there was a selection or an order to drop. If not, the menu opens."""
        return False

    def follow_ups(self) -> Sequence[FollowUp]:
        return ()

    def ending_actions(self) -> Sequence[Action]:
        """The game's own buttons once it is over, in the bar and on the end screen."""
        return ()

    def refusal_of(self, move: Move) -> Text:
        """Why a person at the screen cannot play that move now, or nothing if they can."""
        return self.waiting() or ("" if move in self.view.legal else sentence(self.view.match.why_not(move)))

    def waiting(self) -> Text:
        """The refusal for a button that plays, or nothing if a person at the screen is to move."""
        view = self.view
        if view.can_move:
            return ""
        if view.to_move is None or view.to_move < 0:
            return msg("The game is over.") if view.to_move is None else msg("Wait for the dice.")
        return msg("It is {name}'s turn.", name=view.players[view.to_move].called)
