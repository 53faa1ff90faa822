"""The colours, roofs and trees of each style."""

from typing import NamedTuple


class Palette(NamedTuple):
    style: str
    ground: str
    meadow: str
    crops: tuple[str, ...]
    leaves: tuple[str, ...]
    trees: tuple[str, ...]
    water: str
    deep: str
    street: str
    yard: str
    roofs: tuple[str, str, str, str]
    """The usual, the fine, the poor and the rare."""
    stone: str
    plaster: str
    rock: str
    flat: bool = False
    """Whether roofs are flat, with domes, and not pitched."""


# fmt: off
PALETTES = {palette.style: palette for palette in (
    Palette(
        "northern", "#e8ddb1", "#b9c584", ("#e3c877", "#c3cb8a", "#dcbf90", "#d6d092", "#e8d48e", "#b9c486"),
        ("#7d9f58", "#6a9154", "#90ab5e"), ("oak", "oak", "oak", "pine"),
        "#93bab6", "#3f8398", "#f1e6c6", "#b7bf80",
        ("#c9694a", "#7f88a3", "#c39b60", "#a17159"), "#ddd5c2", "#f3e9d0", "#b3a48c",
    ),
    Palette(
        "southern", "#eee0b0", "#c8c880", ("#ebc66c", "#c9c880", "#dfb381", "#cfc0ba", "#edd68c", "#b9c07a"),
        ("#8a9f5c", "#5f8650", "#a3ad6a"), ("oak", "cypress", "oak", "oak"),
        "#8cc6c4", "#2b86ad", "#f8efd6", "#c2c480",
        ("#dd8750", "#cb6a50", "#dcb274", "#7aa3b5"), "#eee0c0", "#fbf3df", "#c9ab84",
    ),
    Palette(
        "desert", "#eedcb2", "#dcc28a", ("#cfc67e", "#b5bf78", "#e2bd7c", "#dfc98a", "#d9b27c", "#c3c482"),
        ("#6f9a55", "#86a456", "#5b8a52"), ("palm", "palm", "palm", "scrub"),
        "#7fc4bd", "#268c9c", "#f6e6bf", "#cdb87c",
        ("#e0ac72", "#f8f0dd", "#c99668", "#5fb0b0"), "#e6c48e", "#f5e3bd", "#cb9866", flat=True,
    ),
    Palette(
        "future", "#dde3d2", "#a9c7b0", ("#a9cdb6", "#c6d3a4", "#b4c3d3", "#cfc4d6", "#d6d8ae", "#9fc4bd"),
        ("#5fa08c", "#4f8c8f", "#8a86b8"), ("oak", "cypress", "oak", "pine"),
        "#8fbccd", "#34689f", "#eef0ea", "#a3c4ab",
        ("#8fb0cf", "#eef3f5", "#c4a595", "#e8a75c"), "#cfd6da", "#f0f3f2", "#a29fae", flat=True,
    ),
)}
# fmt: on
