"""U2: the 32 cells of a town's map. A set of cells is an integer with one bit for each, in cell order."""

from collections.abc import Iterator

COLUMNS, ROWS = "abcdefgh", "1234"
CELLS = tuple(column + row for column in COLUMNS for row in ROWS)
BIT = {cell: 1 << index for index, cell in enumerate(CELLS)}
EVERY_CELL = (1 << len(CELLS)) - 1

_BELOW_TOP = 0xEEEEEEEE
_ABOVE_BOTTOM = 0x77777777


def around(cells: int) -> int:
    """These cells and their neighbours, corners included."""
    tall = cells | (cells << 1) & _BELOW_TOP | (cells >> 1) & _ABOVE_BOTTOM
    return (tall | tall << len(ROWS) | tall >> len(ROWS)) & EVERY_CELL


def bits(cells: int) -> Iterator[int]:
    """Each cell as a set of its own."""
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


def names(cells: int) -> list[str]:
    return [CELLS[bit.bit_length() - 1] for bit in bits(cells)]


def nearest(cells: int, near_houses: int, number: int = 1) -> int:
    """So many of the cells, those beside a house first. Cleared, these give back the most farms."""
    picked = 0
    for _ in range(number):
        choices = cells & near_houses or cells
        lowest = choices & -choices
        picked, cells = picked | lowest, cells ^ lowest
    return picked
