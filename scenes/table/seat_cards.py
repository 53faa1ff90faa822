"""The players' cards. With many seats each shrinks to two lines, and then to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.core.players import Player
from game.core.text import Text, joined, listed, msg
from game.session.player_view import PlayerView
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, inset, square
from scenes.kit.icons import emblem
from scenes.kit.language import translate
from scenes.kit.theme import BODY, CARD, HAND, PANEL, SEAT_COLOURS, SMALL, SMALLEST, TAG, TEAL, darker, lighter
from scenes.kit.typesetting import MOST_CRAMPED
from scenes.kit.widgets import Spans, in_words, pill, progress_bar, spans, spans_width

BAR_FROM = 68
"""The least height of a card with a progress bar."""
_POINTER = Drawing('<path d="M14 8L90 50L14 92Z" fill="#ffe9a8" stroke="#2b1a0c" stroke-width="9"/>')
AI_NAMES = {
    "random": msg("Random AI"),
    "easy": msg("Easy AI"),
    "normal": msg("Normal AI"),
    "hard": msg("Hard AI"),
    "master": msg("Master AI"),
}


@dataclass(slots=True)
class SeatCard:
    seat: int
    subtitle: Text = ""
    stats: Sequence[Spans] = ()
    """Most important first: a small card shows only those that fit."""
    progress: float | Callable[[Canvas, Box], object] | None = None
    """A share for a bar, or a painter for its place."""
    is_active: bool = False
    status: Text = ""
    """A word at the top right of a card that is not active: Next, Out."""
    is_out: bool = False
    is_selected: bool = False
    press: Callable[[], object] | None = None
    tip: Tip | None = None
    name: Text = ""
    """In place of the player's, where one seat has several cards."""
    place: str = ""
    """In place of `card:SEAT`."""
    emblem: int | None = None
    """In place of the seat's own emblem and colour."""
    brief: Text = ""
    """The first of `stats` as a bare number, for a card of one line with a long name."""


def who(player: Player) -> Text:
    """`Ada and Bruno`, `Hard AI`, or nothing for a person without a team."""
    return listed(player.team) if player.is_human else AI_NAMES[player.kind]


def paint_cards(ui: Canvas, area: Box, cards: Sequence[SeatCard], view: PlayerView) -> float:
    """Returns the bottom of the last card."""
    gap = 9 if area.h / len(cards) > 75 else 5 if area.h / len(cards) > 40 else 2
    tallest = 109 if any(card.stats for card in cards) else 66
    height = min(tallest, (area.h + gap) / len(cards) - gap)
    for index, card in enumerate(cards):
        paint_card(ui, Box(area.x, area.y + index * (height + gap), area.w, height), card, view)
    return area.y + len(cards) * (height + gap) - gap


def paint_card_face(ui: Canvas, box: Box, colour: str, *, is_active: bool, is_lit: bool = False) -> None:
    radius = min(8, box.h / 5)
    if is_active:
        ui.shadow(inset(box, -3), radius, 6, "#ffcf5ce0", 0)
    elif box.h > 40:
        ui.underlay(box, radius)

    def paint(on: Canvas) -> None:
        paper = CARD if is_active or is_lit else PANEL
        on.rect(on.box, lighter(paper, 0.25), radius, to=paper, grain=True)
        with on.clipped(Box(0, 0, 31 if box.h > 40 else 15, box.h)):
            on.rect(on.box, lighter(colour, 0.08), radius, to=darker(colour, 0.12), grain=True)
        if is_active:
            on.rect(on.box, radius=radius, edge="#f0c45c", weight=2)

    ui.layer(("card", colour, is_active, is_lit), box, paint)
    if is_active:  # a glow alone is lost without colour
        ui.art(_POINTER, square((box.x - 4, box.y + min(28, box.h / 2)), 14))


def paint_card(ui: Canvas, box: Box, card: SeatCard, view: PlayerView) -> None:
    player, place = view.players[card.seat], card.place or f"card:{card.seat}"
    tip = card.tip or Tip(card.name or player.name, [text for text in (who(player), card.subtitle) if text])
    control = Control(place, box, card.press, tip=tip, group="cards", label=card.name or player.name, role="item")
    control.value = partial(_in_words, card)
    lit = ui.add(control) and bool(card.press)
    sign = card.seat if card.emblem is None else card.emblem
    name, colour = card.name or player.name, "#8b857b" if card.is_out else SEAT_COLOURS[sign]
    paint_card_face(ui, box, colour, is_active=card.is_active, is_lit=lit)
    if card.is_selected and not card.is_active:
        ui.rect(box, radius=min(8, box.h / 5), edge=TEAL, weight=3)
    words = (name, player, sign, card.subtitle, tuple(map(tuple, card.stats)), card.status, card.is_out)
    key = "card words", words, card.is_active and view.can_move, card.is_active, card.progress is None
    ui.layer(key, box, lambda on: _paint_words(on, on.box, name, sign, card, view), read=True)
    bar = Box(box.x + 42, box.bottom - 17, box.w - 54, 9)
    if box.h >= BAR_FROM and callable(card.progress):
        card.progress(ui, bar)
    elif box.h >= BAR_FROM and isinstance(card.progress, float | int):
        progress_bar(ui, bar, card.progress, colour)


def card_in_words(card: SeatCard, view: PlayerView) -> Text:
    return joined([card.name or view.players[card.seat].name, _in_words(card)], ": ")


def _in_words(card: SeatCard) -> Text:
    return joined([card.status, card.subtitle, *map(in_words, card.stats)], ", ")


def _paint_words(ui: Canvas, box: Box, name: Text, sign: int, card: SeatCard, view: PlayerView) -> None:
    player = view.players[card.seat]
    if player.is_human and player.team and box.h < 84 and card.stats:  # no line is left for both town and people
        name = player.called if len("".join(player.team)) <= len(player.name) + 8 else name
    if box.h <= 40:
        ui.art(emblem(sign), square((box.x + 15, box.centery), min(box.h - 1, 28)), grey=card.is_out)
        stat = card.stats[0] if card.stats else ()
        if ui.measure(name, HAND.sized(18)) + spans_width(ui, stat, TAG) > box.w - 46:
            stat = [card.brief] if card.brief else [part for part in stat if isinstance(part, Text)][:1]
        if ui.measure(name, HAND.sized(18)) * MOST_CRAMPED + spans_width(ui, stat, TAG) > box.w - 41:
            stat = ()
        right = spans(ui, stat, (box.right - 6, box.centery), TAG, "right").x
        ui.text(name, (box.x + 31, box.centery), HAND.sized(21), width=right - box.x - 35)
        return
    ui.art(emblem(sign), square((box.x + 30, box.y + min(28, box.h / 2)), min(42, box.h - 6)), grey=card.is_out)
    has_subtitle = box.h >= 84 or not card.stats
    has_bar = card.progress is not None and box.h >= BAR_FROM
    lines = 3 if has_subtitle and card.stats else 2
    step = min(25, (box.h - 8 - (15 if has_bar else 0)) / lines)
    y, left, right = box.y + 6 + step / 2 + (2 if box.h > 62 else 0), box.x + 58, box.right - 10
    is_long = lines == 3 and ui.measure(name, HAND.sized(19)) > right - left
    if lines == 3 and not card.subtitle and ui.measure(who(player), SMALL.sized(SMALLEST)) > right - left:
        name, is_long = joined([name, who(player)], " · "), True
    if is_long:  # it takes the subtitle's line, which the tooltip still has
        ui.paragraph(name, Box(left, y - 13, right - left, 2 * step), HAND.sized(23), middle=True)
        y += step - 1
    else:
        said_below = has_subtitle and translate(card.status) in translate(card.subtitle)
        _paint_name(
            ui, name, replace(card, status="") if said_below else card, view, Box(left, y - 12, right - left, 24)
        )
    if has_subtitle and not is_long:
        y += step - 1
        full = joined([who(player), card.subtitle], " · ")
        fits = ui.measure(full, SMALL) <= right - left
        ui.text(full if fits else card.subtitle or full, (left, y), SMALL.sized(16), width=right - left)
    _paint_stats(ui, card.stats, Box(box.x + (42 if lines == 3 else 56), y + step, 0, 0), right)


def _paint_name(ui: Canvas, name: Text, card: SeatCard, view: PlayerView, line: Box) -> None:
    """A long name comes before the badge: the glow already says whose turn it is."""
    is_human = view.players[card.seat].is_human
    badge = (msg("Your turn") if is_human and view.can_move else msg("Playing")) if card.is_active else card.status
    right = line.right
    if badge and ui.measure(name, HAND.sized(20)) + ui.measure(badge, TAG) + 24 <= line.w:
        if card.is_active:
            right = pill(ui, badge, line.midright, TEAL if is_human else "#7a6548", align="right").x
        else:
            right = ui.text(badge, line.midright, TAG.coloured(SMALL.colour), "right").x
    ui.text(name, line.midleft, HAND, width=right - line.x - 4)


def _paint_stats(ui: Canvas, stats: Sequence[Spans], start: Box, right: float) -> None:
    style = TAG.sized(17)
    if sum(spans_width(ui, stat, style) + 10 for stat in stats) - 10 > right - start.x:
        style = BODY._replace(family="bold", size=15)
    spare = right - start.x - sum(spans_width(ui, stat, style) for stat in stats)
    x, gap = start.x, min(max(spare / max(1, len(stats) - 1), 6), 18)
    for stat in stats:
        if x + spans_width(ui, stat, style) <= right + 4:
            x = spans(ui, stat, (x, start.y), style).right + gap
