"""The notices along the top of the map: how near the end is, and the underdogs' bonuses."""

from collections.abc import Mapping

from game.civ.components import Finale, GameSettings, Turn
from game.civ.facts.numbers import UNDERDOG_GAP
from game.civ.queries.outlook import is_one_tech_from_the_end
from game.civ.queries.position import rounds_remaining
from game.civ.queries.underdogs import coming_edges, edges
from game.core.geometry import Point
from game.core.text import Text, joined, msg, nmsg
from game.core.world import World
from game.session.player_view import PlayerView
from scenes.civ.art.tokens import sign
from scenes.civ.panels.phrases import edge_facts
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, around
from scenes.kit.icons import emblem
from scenes.kit.theme import INK, REFUSAL, TAG
from scenes.kit.widgets import Spans, pill, spans_width

COUNTDOWN = 3
"""For this many rounds the map says that the end is near."""
LAST_ROUND = msg("Last round: the most points win")
ONE_TECH_LEFT = {
    1: msg("One more Ancient tech can end the game"),
    2: msg("One more Medieval tech can end the game"),
    3: msg("One more Industrial tech can end the game"),
    4: msg("One more Modern tech can end the game"),
}


def countdown(world: World) -> Text:
    if (left := rounds_remaining(world)) == 1:
        return LAST_ROUND
    if world.the(Finale).last_round:
        return nmsg("Finale: {n} round left", "Finale: {n} rounds left", left)
    if is_one_tech_from_the_end(world):
        return ONE_TECH_LEFT[world.the(GameSettings).last_era]
    return nmsg("{n} round left", "{n} rounds left", left) if left <= COUNTDOWN else ""


def _notice(ui: Canvas, words: Spans, centre: Point, fill: str) -> Box:
    ui.cover(around(centre, spans_width(ui, words, TAG) + 18, 24))
    return pill(ui, words, centre, fill)


class Notices:
    """The bonuses are those of one seat. Once the round's battles are over, they are the next round's."""

    def __init__(self, view: PlayerView, seat: int) -> None:
        world = view.world
        is_running, self._is_ahead = world.the(Turn).round and view.to_move is not None, world.the(Turn).step != "move"
        self._view, self._seat = view, seat
        self._countdown = countdown(world) if is_running else ""
        self._edges: Mapping[int, int] = {}
        if is_running and world.the(GameSettings).underdogs and not (self._is_ahead and rounds_remaining(world) == 1):
            self._edges = (coming_edges if self._is_ahead else edges)(world, seat)

    def paint(self, ui: Canvas, area: Box) -> None:
        left: float = area.x
        if words := self._countdown:
            box = _notice(ui, [words], (area.centerx, area.y + 9), REFUSAL if words == LAST_ROUND else INK)
            ui.add(Control("countdown", box, focusable=False, label=words, role="area"))
            left = box.right
        if self._edges:
            self._paint_edges(ui, area, area.right - left - 28)

    def _paint_edges(self, ui: Canvas, area: Box, room: float) -> None:
        player, facts = self._view.players[self._seat].name, edge_facts(self._view, self._seat, self._edges)
        title = msg("Duels next round") if self._is_ahead else msg("Duels this round")
        words: list[Text | Drawing] = [sign("battle"), title]
        for rival, edge in self._edges.items():
            bonus = f"{edge:+}".replace("-", "−")
            # A number after an emblem would read as that rival's own bonus.
            words += [" ", msg("{bonus} vs", bonus=bonus), emblem(rival)]
        if spans_width(ui, words, TAG) > room:
            del words[1:3]  # the title, which the tip repeats
        box = _notice(ui, words, (area.right - spans_width(ui, words, TAG) / 2 - 15, area.y + 9), INK)
        rule = msg("Underdogs add 1 for each {gap} points that they trail by when a round begins.", gap=UNDERDOG_GAP)
        tip, value = Tip(joined([title, player], ": "), [*facts, rule]), joined((fact.text for fact in facts), ", ")
        ui.add(Control("underdogs", box, tip=tip, label=title, role="item", value=value))
