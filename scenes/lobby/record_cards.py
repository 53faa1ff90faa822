"""One person's record in one game, as cards: the rating, the results and the bests."""

from typing import NamedTuple

from game.core.rules import Rules
from game.core.text import Text, joined, msg, nmsg
from game.session.exercises import challenges, lessons
from game.session.game_record import CUSTOM, FIRST, LATER, NO_AI, GameRecord, PresetRecord, Tally
from game.session.ratings import LEVEL_RATINGS, OPPONENTS
from game.session.records import Person, Records
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset, square
from scenes.kit.icons import badge
from scenes.kit.seat_styles import Style
from scenes.kit.theme import BODY, CARD, EDGE, HEADING, LABEL, MUTED, PALETTE, SMALL, TAG, TITLE
from scenes.kit.widgets import Action, button, progress_bar
from scenes.table.seat_cards import AI_NAMES
from scenes.table.seating import KINDS

TOP, GAP, HEAD, ROW, NOTE = 116, 12, 46, 30, 18
NARROW, _BELOW = 860, 80
"""A narrower record has one column, and its button takes that much room under the rating."""
SCALE = range(600, 1801)
_EARLIER = msg("Earlier games")
_TEXT = BODY.sized(18)


class Row(NamedTuple):
    label: Text
    value: Text
    share: float | None = None
    """For a bar."""
    note: Text = ""
    icon: Drawing | None = None


class Card(NamedTuple):
    name: str
    title: Text
    rows: list[Row]
    if_empty: Text = msg("No game has been finished yet.")

    @property
    def height(self) -> float:
        return HEAD + max(ROW, sum(ROW + NOTE * bool(row.note) for row in self.rows)) + 6


def _tally_row(rules: Rules, label: Text, tally: Tally, note: Text = "") -> Row:
    if not rules.competitive:
        return Row(label, nmsg("{n} finished", "{n} finished", tally.played), note=note)
    won = msg("Won {won} of {played}", won=tally.won, played=tally.played)
    return Row(label, won, tally.won / max(1, tally.played), note)


def _tally_rows(rules: Rules, labels: dict[str, Text], tallies: dict[str, Tally]) -> list[Row]:
    return [_tally_row(rules, label, tallies[key]) for key, label in labels.items() if key in tallies]


def _earlier_row(rules: Rules, kept: GameRecord) -> list[Row]:
    """Older records did not say by which side or preset."""
    known = kept.presets.values()
    rest = Tally(kept.total.played - sum(t.played for t in known), kept.total.won - sum(t.won for t in known))
    return [_tally_row(rules, _EARLIER, rest)] if rest.played > 0 else []


def _bests(rules: Rules, kept: GameRecord | PresetRecord) -> list[Row]:
    most = msg("{measure}, at best", measure=rules.measure)
    rows = [Row(most, f"{kept.highest:,.0f}")] if rules.has_score and kept.highest else []
    return rows + ([Row(msg("Quickest win"), rules.describe_stage(kept.quickest))] if kept.quickest else [])


def _puzzle_rows(kept: GameRecord) -> list[Row]:
    stars = [best.stars for best in kept.daily_results.values() if best.stars]
    earned = nmsg("{n} star", "{n} stars", sum(stars))
    return [Row(msg("Daily puzzles solved"), str(len(stars)), note=earned)] if stars else []


def _by_preset(rules: Rules, kept: GameRecord) -> Card:
    rows = []
    for key, name in ({preset.id: preset.name for preset in rules.presets} | {CUSTOM: msg("Other options")}).items():
        if tally := kept.presets.get(key):
            bests = [msg("{what}: {best}", what=row.label, best=row.value) for row in _bests(rules, tally)]
            rows.append(_tally_row(rules, name, tally, joined(bests, " · ")))
    return Card("presets", msg("By preset"), rows + _earlier_row(rules, kept))


def _head_to_head(rules: Rules, records: Records, key: str) -> Card:
    rows = []
    for other, tally in sorted(records.of(rules.name, key).rivals.items(), key=lambda pair: -pair[1].played):
        if rival := records.people.get(other):
            lost = rival.of(rules.name).rivals.get(key, Tally()).won
            score = msg("Won {won}, lost {lost}", won=tally.won, lost=lost)
            games = nmsg("{n} game together", "{n} games together", tally.played)
            note = games if tally.played != tally.won + lost else ""
            rows.append(Row(rival.name, score, tally.won / max(1, tally.played), note, _badge(rival)))
    return Card("rivals", msg("Head to head"), rows, msg("No game against another person here yet."))


def _columns(rules: Rules, records: Records, key: str) -> tuple[list[Card], list[Card]]:
    kept = records.of(rules.name, key)
    learned = [
        Row(label, msg("{done} of {all}", done=sum(each.name in done for each in every), all=len(every)))
        for label, done, every in (
            (msg("Lessons"), kept.lessons, lessons(rules.name)),
            (msg("Challenges"), kept.challenges, challenges(rules.name)),
        )
        if every
    ]
    bests = Card("bests", msg("Bests"), _bests(rules, kept) + learned + _puzzle_rows(kept))
    if not rules.competitive:
        return [_by_preset(rules, kept)], [bests]
    levels = _tally_rows(rules, AI_NAMES | {NO_AI: msg("No AI rival")}, kept.against)
    sides = dict(rules.sides) or {FIRST: msg("In the first seat"), LATER: msg("In a later seat")}
    by_side = Card("sides", msg("By side"), _tally_rows(rules, sides, kept.sides) + _earlier_row(rules, kept))
    left = [Card("levels", msg("By strongest rival"), levels), _by_preset(rules, kept)]
    right = [_head_to_head(rules, records, key), by_side]
    min(left, right, key=lambda cards: sum(card.height for card in cards)).append(bests)
    return left, right


def record_height(rules: Rules, records: Records, key: str, width: float) -> float:
    cards = max(sum(card.height + GAP for card in cards) for cards in _fitted(rules, records, key, width))
    return TOP + (_BELOW if width < NARROW else 0) + cards


def _fitted(rules: Rules, records: Records, key: str, width: float) -> list[list[Card]]:
    both = [list(cards) for cards in _columns(rules, records, key)]
    return [[card for cards in both for card in cards]] if width < NARROW else both


def paint_record(ui: Canvas, box: Box, rules: Rules, records: Records, key: str, play: Action) -> None:
    person = records.people[key]
    top, rest = cut_top(box, TOP + (_BELOW if box.w < NARROW else 0), GAP)
    ui.rect(top, CARD, 10, edge=EDGE)
    action, summary = cut_right(inset(top, 16, 12), 240, 24)
    if box.w < NARROW:
        action, summary = cut_bottom(inset(top, 16, 12), _BELOW)
    if rules.competitive:
        _paint_rating(ui, summary, person, person.of(rules.name))
        ui.text(msg("Suggested opponent"), (action.centerx, action.y + 16), SMALL, "centre", action.w)
    else:
        made = nmsg("{n} game finished.", "{n} games finished.", person.of(rules.name).total.played)
        ui.paragraph(joined([made, msg("Nobody wins here, so there is no rating.")]), summary, _TEXT, middle=True)
    button(ui, Box(action.x, action.y + (32 if rules.competitive else 22), action.w, 48), play)
    fitted = _fitted(rules, records, key, box.w)
    for cards, column in zip(fitted, columns(rest, len(fitted), GAP), strict=True):
        y = column.y
        for card in cards:
            _paint_card(ui, Box(column.x, y, column.w, card.height), card, PALETTE[person.colour])
            y += card.height + GAP


def _badge(person: Person) -> Drawing:
    return badge(Style(person.colour, person.emblem))


def _paint_rating(ui: Canvas, box: Box, person: Person, kept: GameRecord) -> None:
    games, rating = kept.games_against_ai, f"{kept.rating:.0f}"
    basis = nmsg("After {n} game with AIs", "After {n} games with AIs", games) if games else msg("Not rated yet")
    about = msg("It rises when you beat the AI, and most for a stronger one. Each level has a fixed rating.")
    tip = Tip(msg("Rating"), [about])
    ui.add(Control("rating", box, tip=tip, label=msg("Rating"), role="item", value=joined([rating, basis], ", ")))
    words, scale = cut_left(box, 180, 20)
    ui.text(msg("Rating"), (words.x, words.y + 10), HEADING, width=words.w)
    ui.text(rating, (words.x, words.y + 46), TITLE.sized(40))
    ui.text(basis, (words.x, words.y + 82), SMALL, width=words.w)

    def share(value: float) -> float:
        return min(max((value - SCALE[0]) / (SCALE[-1] - SCALE[0]), 0), 1)

    bar = Box(scale.x, scale.y + 28, scale.w, 10)
    progress_bar(ui, bar, share(kept.rating), PALETTE[person.colour])
    for level in OPPONENTS:
        x = bar.x + bar.w * share(LEVEL_RATINGS[level])
        ui.rect(Box(x - 1, bar.y - 4, 2, 24), MUTED)
        ui.text(KINDS[level], (x, bar.y + 34), TAG, "centre", bar.w / 6 - 4)
        ui.text(str(LEVEL_RATINGS[level]), (x, bar.y + 53), SMALL, "centre")
    ui.art(_badge(person), square((bar.x + bar.w * share(kept.rating), bar.centery), 32))


def _paint_card(ui: Canvas, box: Box, card: Card, colour: str) -> None:
    said = joined([joined([row.label, row.value, row.note], ", ") for row in card.rows], "; ") or card.if_empty
    ui.add(Control(card.name, box, label=card.title, role="item", value=said, group="cards"))
    ui.rect(box, CARD, 10, edge=EDGE)
    inner, y = inset(box, 16, 0), box.y + HEAD + ROW / 2 - 2
    ui.text(card.title, (inner.x, box.y + 24), HEADING, width=inner.w)
    if not card.rows:
        ui.text(card.if_empty, (inner.x, y), _TEXT.coloured(MUTED), width=inner.w)
    for row in card.rows:
        left = inner.x + (30 if row.icon else 0)
        right = ui.text(row.value, (inner.right, y), LABEL.sized(17), "right").x - 10
        bar = Box(min(right, inner.right - 130) - 80, y - 4, 80, 9)
        if row.share is not None and left + ui.measure(row.label, _TEXT) + 10 < bar.x:
            progress_bar(ui, bar, row.share, colour)
        if row.icon:
            ui.art(row.icon, square((inner.x + 12, y), 24))
        ui.text(row.label, (left, y), _TEXT, width=right - left)
        ui.text(row.note, (left, y + 21), SMALL, width=inner.right - left)
        y += ROW + NOTE * bool(row.note)
