"""What a terrain marker paints on its region. Each stands with its foot at the origin, about 30 high."""

from functools import cache

from scenes.kit.drawing import Drawing, Pen
from scenes.kit.scenery import tree

WASHES = {"desert": "#e6c08e", "mountains": "#a79784", "jungle": "#5f9c4f", "fertile": "#b9cf5a"}
EXPLORED = "#a6bb72"


def _peak(pen: Pen) -> None:
    lean = pen.rng.uniform(-3, 3)
    pen.shape([(-17, 0), (-8, -13), (lean, -27), (8, -14), (17, 0)], "#d9c8a6", "#5b4630")
    pen.shape([(lean, -27), (8, -14), (17, 0), (3, 0), (4, -9), (lean - 1, -16)], "#8d7658", "")
    pen.shape(
        [(lean, -27), (lean + 4.5, -19), (lean + 1, -20.5), (lean - 1.5, -17.5), (lean - 4.6, -19.5)], "#ffffff", ""
    )


def _palm(pen: Pen) -> None:
    tree(pen, (7, -1), 20, "#3f8a4a")
    pen.path("M-5 0Q-7 -10 -3 -19", ink="#6b4423", weight=2.2)
    for dx, dy in ((-12, 4), (-10, -5), (0, -9), (10, -5), (12, 4)):
        leaf = f"M-3 -19q{dx / 2} {dy / 2 - 6} {dx} {dy}q{-dx / 2 - 1} {-dy / 2 + 1} {-dx} {-dy}Z"
        pen.path(leaf, "#4fa552", "#1f4d28", 0.6)


def _dune(pen: Pen) -> None:
    pen.path("M-18 0Q-8 -6 -2 -13Q6 -5 18 0Z", "#f6dc9a", "")
    pen.path("M-2 -13Q6 -5 18 0H1Q-4 -5 -2 -13Z", "#d3a04f", "")
    pen.path("M-18 0Q-8 -6 -2 -13Q6 -5 18 0", ink="#94672a", weight=0.9)
    pen.path(
        "M-11 -3v-15M-11 -9q-4 0 -4 -6M-11 -11q4 0 4 -5", ink="#4c8a4c", weight=(2.3 if pen.rng.random() < 0.6 else 0)
    )


def _wheat(pen: Pen) -> None:
    pen.shape([(-17, -1), (-9, -9), (17, -8), (10, 1)], "#8fb84e", "#5d7a2e", 0.7)
    for x in (-7, 0, 7):
        pen.path(f"M{x} -3V-16", ink="#8a6a1e", weight=0.9)
        pen.oval((x, -18), 2.6, 6.5, "#f2c846", "#8a6a1e", 0.7)


_FEATURES = {"mountains": _peak, "jungle": _palm, "desert": _dune, "fertile": _wheat}


@cache
def feature(terrain: str, variant: int = 0) -> Drawing:
    pen = Pen(variant + 1)
    with pen.moved(20, 32, flip=variant % 2 == 1 and terrain != "mountains"):
        _FEATURES[terrain](pen)
    return pen.drawing(40, 36)
