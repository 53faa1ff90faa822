"""What may be chosen about a map that is taken away."""

from typing import NamedTuple

PAPERS = ("a4", "letter", "a3")
NARROWEST, WIDEST = 400, 10_000


class PrintOptions(NamedTuple):
    ink: bool = False
    labels: bool = True
    grid: bool = False
    imperial: bool = False
    """Whether lengths are in miles and feet."""
    width: int = 3500
    """Of a PNG, in pixels."""
    paper: str = "a4"


USUAL = PrintOptions()
