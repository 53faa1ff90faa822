"""The list of saved games: filter, open, replay, rename and delete."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import Event, Surface

from game.core.errors import BadSave, cause
from game.core.text import Text, cmsg, joined, msg, nmsg
from game.session import saved_games
from game.session.saved_games import SavedGame
from game.session.session import Session
from scenes.catalog import GAME_UIS, game_ui_of
from scenes.kit.button_rows import height_of_rows, paint_button_rows
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, Modal, TextDialog, confirm
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset, square
from scenes.kit.icons import badge, icon
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.seat_styles import styles_for
from scenes.kit.text_field import TextField
from scenes.kit.theme import BODY, CARD, EDGE, LABEL, MUTED, SMALL, TAG
from scenes.kit.widgets import Action, button, choice_actions, choices, spans
from scenes.lobby.save_summary import SaveSummary
from scenes.lobby.thumbnails import BOARD, forget_other_thumbnails, kept_thumbnail, make_thumbnail
from scenes.table.navigator import Navigator
from scenes.table.person_editor import read_records
from scenes.table.replay import Replay

ROW = 100
WIDE, BUTTONS = 1000, 46
"""In a narrower list, each game's buttons take a line of that height."""
QUIET_SECONDS = 0.25
"""A picture may take a moment to paint, so that waits until the player's hands rest."""
_STATES = {"all": cmsg("saved games", "All"), "open": msg("Unfinished"), "over": msg("Finished")}
_GOLD_INK = "#8a6212"


class SavedGames(Modal):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.stack)
        self._navigator = navigator
        self._scroll = Scroll("saves", msg("Saved games"))
        self._records = read_records(self.stack)
        self._entries = saved_games.entries()
        forget_other_thumbnails(self._entries)
        self._summaries: dict[SavedGame, SaveSummary] = {}
        self._pictures: dict[SavedGame, Surface | None] = {}
        self._replayed: set[SavedGame] = set()
        self._wanted: list[SavedGame] = []
        """Those in sight that lack a picture or a winner."""
        self._busy_at = self.stack.now
        self._filters = {"game": "all", "state": "all"}
        self._search = TextField(self.stack, "search", label=msg("Search"), changed=lambda _: self._to_top())

    def first_focus(self) -> str | None:
        return "open:0"

    def handle(self, event: Event) -> None:
        self._busy_at = self.stack.now
        super().handle(event)

    def update(self) -> None:
        if self._wanted and self.stack.now - self._busy_at >= QUIET_SECONDS:
            entry = self._wanted.pop(0)
            self._replayed.add(entry)
            with suppress(BadSave):
                match = entry.open().match
                self._summary(entry).winners = match.credited_winners
                self._pictures[entry] = self._pictures[entry] or make_thumbnail(self._navigator, entry, match)
            self.stack.redraw()

    def _summary(self, entry: SavedGame) -> SaveSummary:
        if entry not in self._summaries:
            self._summaries[entry] = SaveSummary.of(entry, self._records)
        return self._summaries[entry]

    def _passes(self, entry: SavedGame) -> bool:
        """A file is read only once a filter or the eye needs it."""
        game, state, words = self._filters["game"], self._filters["state"], self._search.text
        return (
            (game == "all" or self._summary(entry).game == game)
            and (state == "all" or self._summary(entry).is_over == (state == "over"))
            and (not words or self._summary(entry).mentions(words))
        )

    def _filter(self, name: str, value: str) -> None:
        self._filters[name] = value
        self._to_top()

    def _to_top(self) -> None:
        self._scroll.offset = 0

    def paint(self, ui: Canvas) -> None:
        shown, self._wanted = list(filter(self._passes, self._entries)), []
        titles = {"all": _STATES["all"]} | {game_ui.rules.name: game_ui.rules.title for game_ui in GAME_UIS}
        pick, width = partial(self._filter, "game"), self.narrowed(ui, 1160)
        step = ROW + (BUTTONS if width < WIDE else 0)
        if ui.is_compact:  # the filters scroll away with the list
            tabs = choice_actions("game", titles, self._filters["game"], pick, msg("Game"))
            height = height_of_rows(ui, tabs, width) + 56 + step * max(1, len(shown)) + BUTTON_HEIGHT
            body = self.frame(ui, msg("Saved games"), width, height, height)
            games = paint_button_rows(ui, body, tabs, "game")
            filters, room = cut_top(cut_top(cut_bottom(body, BUTTON_HEIGHT)[1], games.h, 6)[1], 40, 8)
        else:
            body = self.frame(ui, msg("Saved games"), width, 660)
            games, room = cut_top(cut_bottom(body, BUTTON_HEIGHT, 10)[1], 40, 10)
            choices(ui, "game", cut_right(games, BAR)[1], titles, self._filters["game"], pick, title=msg("Game"))
            filters = inset(cut_bottom(body, BUTTON_HEIGHT)[0], 0, 3)
        if not shown:
            empty = msg("Nothing here yet. Every game that you begin is saved as you play.")
            none = msg("No saved game matches.") if self._entries else empty
            ui.paragraph(none, room, BODY.sized(20).coloured(MUTED), "centre", middle=True)
        with self._scroll.region(ui, room, step * len(shown)) as content:
            for index, entry in enumerate(shown):
                row = Box(content.x, content.y + index * step, content.w, step - 6)
                if row.colliderect(inset(ui.visible, 0, -step)):
                    self._paint_entry(ui, row, index, entry)
        states, rest = cut_left(filters, min(330, filters.w / 2), 14)
        choices(ui, "state", states, _STATES, self._filters["state"], partial(self._filter, "state"), title=msg("Show"))
        search = cut_left(rest, min(340, rest.w))[0]
        self._search.paint(ui, search, BODY.sized(18), msg("Search for a person or a name"))
        self.footer(ui, body, [self.done_button(msg("Close"))])

    def _paint_picture(self, ui: Canvas, box: Box, entry: SavedGame, summary: SaveSummary) -> None:
        if entry not in self._pictures:
            self._pictures[entry] = kept_thumbnail(entry)
        picture, lacks_winner = self._pictures[entry], summary.is_over and summary.winners is None
        if summary.game and entry not in self._replayed and (picture is None or lacks_winner):
            self._wanted.append(entry)
        if picture is None:
            ui.rect(box, game_ui_of(summary.game).colour if summary.game else MUTED, grain=True)
        else:

            def paint(on: Canvas) -> None:
                on.surface.blit(pygame.transform.smoothscale(picture.convert(32), on.surface.size))

            ui.layer(("thumbnail", entry), box, paint, opaque=True)
        ui.rect(box, edge=EDGE)

    def _paint_entry(self, ui: Canvas, row: Box, index: int, entry: SavedGame) -> None:
        ui.rect(row, CARD, 9, edge=EDGE)
        summary, (inner, below) = self._summary(entry), cut_top(inset(row, 8), ROW - 22)
        picture, rest = cut_left(inner, inner.h * BOARD.w / BOARD.h, 14)
        self._paint_picture(ui, picture, entry, summary)
        first, rest = cut_top(rest, 24, 2)
        buttons, words = (below, rest) if below.h > 1 else cut_right(rest, 380, 10)
        title, right = summary.title, first.right - 4
        if summary.winner and below.h > 1:  # the title needs its whole line
            place, buttons = cut_left(buttons, buttons.w - 400, 4)
            ui.art(icon("trophy", _GOLD_INK), square((place.x + 12, place.centery + 3), 21))
            ui.paragraph(summary.winner, cut_left(place.move(0, 3), 28)[1], TAG.coloured(_GOLD_INK), middle=True)
        elif summary.winner:
            won = icon("trophy", _GOLD_INK), summary.winner
            right = spans(ui, won, (right, first.centery), TAG.sized(17).coloured(_GOLD_INK), "right").x
        ui.text(title, first.midleft, LABEL, width=right - first.x - 12)
        _paint_players(ui, Box(words.x, words.y + 2, words.w, 24), summary)
        ui.text(summary.when, (words.x, words.y + 41), SMALL, width=words.w)
        buttons = inset(buttons, 2, 5).move(0, 3)
        actions = [
            Action(f"open:{index}", msg("Open"), partial(self._navigator.open, entry.open), main=True),
            Action(f"replay:{index}", msg("Replay"), partial(self._replay, entry)),
            Action(
                f"rename:{index}",
                msg("Name it") if entry.is_autosave else msg("Rename"),
                partial(self._ask_name, entry),
            ),
            Action(f"delete:{index}", msg("Delete"), partial(self._ask_delete, entry, title)),
        ]
        for action, box in zip(actions, columns(buttons, len(actions), 6), strict=True):
            action.spoken = joined([action.label, title], ": ")
            button(ui, box, action)

    def _replay(self, entry: SavedGame) -> None:
        try:
            match = entry.open().match
        except BadSave as error:
            self._navigator.refuse_file(error)
        else:
            game_ui = game_ui_of(match.config.rules.name)
            self.stack.push(Replay(self._navigator, game_ui, match, Session(match).public_viewer))

    def _ask_name(self, entry: SavedGame) -> None:
        name = "" if entry.is_autosave else entry.path.stem
        self.stack.push(
            TextDialog(self.stack, msg("Name this game"), name, msg("Name it"), partial(self._rename, entry))
        )

    def _rename(self, entry: SavedGame, name: str) -> None:
        try:
            entry.rename(name)
        except (OSError, BadSave) as error:
            self.stack.refuse(msg("It could not be renamed: {reason}.", reason=cause(error)))
        self._entries = saved_games.entries()

    def _ask_delete(self, entry: SavedGame, title: Text) -> None:
        warning, delete = msg("“{title}” will be gone for good.", title=title), partial(self._delete, entry)
        confirm(self.stack, msg("Delete this game?"), warning, msg("Delete it"), delete, msg("Keep it"))

    def _delete(self, entry: SavedGame) -> None:
        try:
            entry.delete()
        except OSError as error:
            self.stack.refuse(msg("It could not be deleted: {reason}.", reason=cause(error)))
        self._entries = saved_games.entries()


def _paint_players(ui: Canvas, line: Box, summary: SaveSummary) -> None:
    """People first, and then as many AIs as fit."""
    seated = zip(summary.players, styles_for(summary.players), strict=False)
    x, ordered = line.x, sorted(seated, key=lambda pair: not pair[0].is_human)
    for shown, (player, style) in enumerate(ordered):
        left = len(ordered) - shown
        right = line.right - (90 if left > 1 else 0)
        if x + 26 + ui.measure(player.called, BODY) > right:
            more = nmsg("and {n} more", "and {n} more", left) if shown else nmsg("{n} player", "{n} players", left)
            ui.text(more, (x, line.centery), BODY.coloured(MUTED), width=line.right - x)
            return
        ui.art(badge(style), square((x + 11, line.centery), 22))
        x = ui.text(player.called, (x + 26, line.centery), BODY if player.is_human else BODY.coloured(MUTED)).right + 12
