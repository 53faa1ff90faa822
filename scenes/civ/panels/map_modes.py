"""The map's other views, which colour it by resource or by danger, and their keys."""

from collections.abc import Sequence
from typing import Literal

from game.civ.components import Marker, Settlement
from game.civ.facts.markers import RESOURCES
from game.civ.facts.names import MARKER_NAMES
from game.civ.queries.outlook import holdings
from game.core.text import Text, capitalized, joined, msg
from game.session.player_view import PlayerView
from scenes.civ.art.tokens import marker
from scenes.civ.panels.dangers import Dangers
from scenes.civ.panels.map_view import MapView, lay_card
from scenes.civ.panels.marks import Marks
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, square
from scenes.kit.theme import BODY, EDGE, HEADING, TAG
from scenes.table.targets import CAUTION, DANGER

Mode = Literal["resources", "danger"]

_RESOURCE_TINTS = {
    "wine": "#a23fb5",
    "horses": "#c77a2e",
    "iron": "#7f93a8",
    "gems": "#12c2cf",
    "spices": "#ea3d1c",
    "oil": "#26222e",
    "coal": "#6b4a2c",
    "vibranium": "#4a4ff0",
}
_BARE, _GUARDED, _LEVY, _SAFE = "#e02c0c", "#f58a14", "#f2d024", "#27a862"
ROW = 23

KeyRow = tuple[str, Drawing | None, Text, Text]
"""A colour, a sign, what they mean, and a count."""


def coloured(marks: Marks, mode: Mode, view: PlayerView, dangers: Dangers) -> Marks:
    if mode == "danger":
        return marks._replace(washes=tuple(_danger_tints(view, dangers).items()), alerts=tuple(dangers.signs.items()))
    kinds = {region: found.seen_by(view.viewer) for region, found in sorted(view.world.all(Marker).items())}
    washes = tuple((region, _RESOURCE_TINTS[kind]) for region, kind in kinds.items() if kind in RESOURCES)
    return marks._replace(washes=washes, shows_resources=True, alerts=(), trails=())


def _danger_tints(view: PlayerView, dangers: Dangers) -> dict[int, str]:
    own = [region for region, town in sorted(view.world.all(Settlement).items()) if town.seat == dangers.seat]
    tints = {region: _LEVY if dangers.recruiters(region) else _SAFE for region in own}
    return tints | {space: _BARE if sign is DANGER else _GUARDED for space, sign in dangers.signs.items()}


def key_rows(mode: Mode, view: PlayerView, dangers: Dangers) -> list[KeyRow]:
    if mode == "danger":
        tints = list(_danger_tints(view, dangers).values())
        meanings = (
            (_BARE, DANGER, msg("In reach, with no army")),
            (_GUARDED, CAUTION, msg("In reach")),
            (_LEVY, None, msg("A rival can buy next door")),
            (_SAFE, None, msg("Out of reach")),
        )
        return [(tint, sign, words, str(tints.count(tint))) for tint, sign, words in meanings]
    held = {holding.resource: holding.coming for holding in holdings(view.world, dangers.seat)}
    return [
        (tint, marker(kind), capitalized(MARKER_NAMES[kind]), str(held.get(kind, 0)))
        for kind, tint in _RESOURCE_TINTS.items()
    ]


def paint_key(ui: Canvas, map_view: MapView, mode: Mode, rows: Sequence[KeyRow]) -> None:
    title, style = msg("Danger next turn") if mode == "danger" else msg("Resources you hold"), BODY.sized(15)
    across = 1 if mode == "danger" else 2
    width = max(ui.measure(words, style) for _, _, words, _ in rows) + 68
    width, down = max(width, (ui.measure(title, HEADING.sized(17)) + 8) / across), len(rows) // across
    box = map_view.clear_spot(across * width + 12, down * ROW + 36)
    lay_card(ui, "key", box, title)
    ui.controls["key"].value = joined((joined([words, count], ": ") for _, _, words, count in rows), ", ")
    ui.text(title, (box.x + 10, box.y + 16), HEADING.sized(17))
    for index, (tint, sign, words, count) in enumerate(rows):
        left, y = box.x + 10 + index // down * width, box.y + 42 + index % down * ROW
        ui.rect(Box(left, y - 10, 28, 20), tint, 4, edge=EDGE)
        if sign:
            ui.art(sign, square((left + 14, y), 20))
        ui.text(words, (left + 34, y), style)
        ui.text(count, (left + width - 10, y), TAG, "right")
