"""One of the review's mistakes on the board, and the offer to try that move again."""

from collections.abc import Sequence
from functools import partial

from game.core.match import Match
from game.core.moves import parse
from game.core.players import HUMAN, Player
from game.core.text import msg
from game.lab.review.findings import Mistake
from game.lab.review.narrator import comparison
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import Box
from scenes.kit.icons import icon
from scenes.kit.theme import LOSS
from scenes.kit.widgets import Action
from scenes.table.action_bar import paint_actions, paint_prompt
from scenes.table.board import Prompt
from scenes.table.game_ui import GameUi
from scenes.table.hint import paint_advice
from scenes.table.navigator import Navigator
from scenes.table.replay import Replay


def with_person_in(players: Sequence[Player], seat: int) -> list[Player]:
    """If an AI has that seat, it changes places with the first person. The names stay with the seats."""
    seated = list(players)
    if not players[seat].is_human:
        left = next((number for number, player in enumerate(players) if player.is_human), None)
        seated[seat] = Player(players[seat].name, HUMAN, () if left is None else players[left].team)
        if left is not None:
            seated[left] = Player(players[left].name, players[seat].kind)
    return seated


class MistakeView(Replay):
    """The position before a mistake, as its player knew it, with the better move lit up."""

    def __init__(
        self, navigator: Navigator, game_ui: GameUi, match: Match, mistakes: list[Mistake], mistake: Mistake
    ) -> None:
        super().__init__(navigator, game_ui, match, mistake.seat)
        self._mistakes = mistakes
        self._turn_to(mistake)

    def _turn_to(self, mistake: Mistake) -> None:
        self.mistake, self.viewer, rules = mistake, mistake.seat, self.game_ui.rules
        self.go_to(mistake.index)
        self._better = rules.describe_move(parse(mistake.better, rules.moves), self.view.wording_context)
        self.board.show(self._better.places)

    def _try_again(self) -> None:
        match, seat = self.timeline.at(self.mistake.index), self.mistake.seat
        match.seat(with_person_in(match.config.players, seat))
        self.navigator.start(match)

    def paint_below(self, ui: Canvas, box: Box) -> None:
        mistake, place = self.mistake, self._mistakes.index(self.mistake)
        prompt = Prompt(
            msg("Played: {move}.", move=mistake.played_in_words),
            comparison(mistake),
            mistake.seat,
        )
        actions = [
            Action(
                "retry", msg("Try it again"), self._try_again, "Enter", icon("undo"), msg("As a new game"), main=True
            )
        ]
        for way, label, key in ((-1, msg("Earlier mistake"), "Left"), (1, msg("Later mistake"), "Right")):
            other = self._mistakes[(place + way) % len(self._mistakes)]
            refusal = "" if 0 <= place + way < len(self._mistakes) else msg("There is none.")
            press = partial(self._turn_to, other)
            actions.append(
                Action(key.lower(), label, press, icon=icon(key.lower()), refusal=refusal, other_keys=(key,))
            )
        actions.append(Action("graph", msg("Back to the review"), self.close, icon=icon("graph")))
        paint_actions(ui, paint_prompt(ui, box, prompt), actions)

    def paint_above(self, ui: Canvas) -> None:
        instead = Fact(msg("Not: {move}", move=self.mistake.played_in_words), LOSS)
        paint_advice(
            ui,
            self._better,
            Tip(msg("Better: {move}", move=self._better.text), [self.mistake.reason, instead]),
            ui.places["prompt"],
        )
