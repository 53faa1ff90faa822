import pytest

from game.core.geometry import Bounds, along, area, bounds_of, distance_to, encloses, length_of, signed_area

SQUARE = Bounds(0, 0, 4, 4).corners


def test_an_area_is_negative_if_its_outline_runs_anticlockwise():
    assert (signed_area(SQUARE), signed_area(SQUARE[::-1]), area(SQUARE[::-1]), area(())) == (16, -16, 16, 0)


@pytest.mark.parametrize("repeated", [0, 1], ids=["open", "closed"])
def test_a_ring_within_a_ring_is_a_hole(repeated):
    rings = [(*ring, *ring[:repeated]) for ring in (SQUARE, Bounds(1, 1, 3, 3).corners)]
    assert [encloses(rings, point) for point in ((0.5, 2), (2, 2), (5, 2))] == [True, False, False]
    assert signed_area(rings[0]) == 16


def test_a_line_keeps_its_course_when_points_are_added():
    line = along(SQUARE, 1.5)
    assert len(line) == 10
    assert (length_of(line), distance_to(line, (6, 2))) == pytest.approx((12, 2))
    assert bounds_of(line) == (0, 0, 4, 4)
