"""The strip that shows what stands in the selected space, and lets a part of it be chosen."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.civ.facts.units import FLEET, NOWHERE, Piece, label
from game.civ.queries.movement import Mobility
from game.civ.wording.phrases import roster
from game.core.text import Text, msg, nmsg
from scenes.civ.art.units import picture
from scenes.civ.input.keys import digit_key
from scenes.civ.input.state import BoardState, Selection
from scenes.civ.panels.map_view import lay_card
from scenes.civ.panels.phrases import share_of
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box, inset, square
from scenes.kit.keys import with_key
from scenes.kit.theme import HEADING, SMALL, TAG
from scenes.kit.widgets import Action, button_face

CHIP, GAP, IN_A_ROW = 62, 4, 10

Chip = tuple[str, Piece, int, int, Callable[[int], None]]
"""Its control's name, the piece, how many are taken of how many, and what sets that."""


def paint_stack_picker(
    ui: Canvas, state: BoardState, mobility: Mobility, present: Sequence[Piece], keep_clear: Sequence[int]
) -> None:
    chosen = state.selection
    if chosen is None or (len(present) < 2 and not any(piece.cargo for piece in present)):
        return
    cargo = Counter(unit for piece in chosen.pieces for unit in piece.cargo if unit.landing == NOWHERE)
    chips: Sequence[Chip] = [
        (f"part:{label(piece)}", piece, chosen.pieces.count(piece), number, partial(_take, state, chosen, piece))
        for piece, number in Counter(present).items()
    ] + [
        (
            f"cargo:{label(unit)}",
            unit,
            number - chosen.staying.count(unit),
            number,
            partial(_land, state, chosen, unit, number),
        )
        for unit, number in cargo.items()
    ]
    title, rows = state.map_view.land.atlas.name(chosen.space), -(-len(chips) // IN_A_ROW)
    width = max(min(len(chips), IN_A_ROW) * (CHIP + GAP) - GAP, ui.measure(title, HEADING) + 90)
    box = state.map_view.clear_spot(width + 20, 38 + rows * (CHIP + 10), keep_clear)
    lay_card(ui, "muster", box, title)
    _paint_chips(ui, box, title, mobility, chips)


def _paint_chips(ui: Canvas, box: Box, title: Text, mobility: Mobility, chips: Sequence[Chip]) -> None:
    ui.text(title, (box.x + 10, box.y + 18), HEADING)
    ui.text(msg("Who goes?"), (box.right - 10, box.y + 19), SMALL, "right")
    for index, (name, piece, taken, number, change) in enumerate(chips):
        row, column = divmod(index, IN_A_ROW)
        action = Action(name, "", partial(change, (taken - 1) % (number + 1)), digit_key(index))
        action.selected, action.tip = taken > 0, _about(mobility, piece, action.key, is_cargo=name.startswith("cargo"))
        place = Box(box.x + 10 + column * (CHIP + GAP), box.y + 34 + row * (CHIP + 10), CHIP, CHIP + 6)
        _paint_chip(ui, place, action, piece, share_of(taken, number), mobility.steps_left(piece) > 0)
        control = ui.controls[name]
        control.wheel, control.role, control.value = (
            partial(_turn, change, taken, number),
            "piece",
            share_of(taken, number),
        )


def _paint_chip(ui: Canvas, box: Box, action: Action, piece: Piece, share: Text, can_move: bool) -> None:
    face = button_face(ui, box, action, "muster")
    ui.art(
        picture(piece), square((face.centerx, face.y + 24), 44 if piece.kind == FLEET else 38), 1 if can_move else 0.5
    )
    if piece.cargo:
        ui.art(picture(piece.cargo[-1]), square((face.x + 14, face.y + 35), 21))
    ui.text(share, (face.centerx, face.bottom - 11), TAG, "centre", inset(face, 1).w)


def _about(mobility: Mobility, piece: Piece, key: str, *, is_cargo: bool) -> Tip:
    rows = [nmsg("{n} step left this round.", "{n} steps left this round.", mobility.steps_left(piece))]
    if piece.cargo:
        rows.append(msg("It carries {units}.", units=roster(piece.cargo)))
    if is_cargo:
        rows.append(msg("Choose it to change how many go ashore at a landing."))
    else:
        rows.append(msg("Choose it to change how many go."))
    title = msg("{unit} aboard", unit=piece.names.name) if is_cargo else piece.names.name
    return Tip(with_key(title, key) if key else title, rows)


def _turn(change: Callable[[int], None], taken: int, number: int, turn: float, at: object) -> None:
    change(min(max(taken + (1 if turn > 0 else -1), 0), number))


def _take(state: BoardState, chosen: Selection, piece: Piece, number: int) -> None:
    others = (other for other in chosen.pieces if other != piece)
    state.selection = Selection(chosen.space, tuple(sorted((*others, *[piece] * number))))


def _land(state: BoardState, chosen: Selection, unit: Piece, aboard: int, number: int) -> None:
    others = (other for other in chosen.staying if other != unit)
    state.selection = chosen._replace(staying=(*others, *[unit] * (aboard - number)))
