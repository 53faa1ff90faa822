"""The map holds together. `tests/maps.py` has the checks, and runs them on many more cities."""

import pytest

from tests.maps import Oracle, city_for


@pytest.mark.parametrize("seed", [0, 7, 14, 21, 28, 35])
def test_a_city_of_each_size_holds_together(seed):
    assert Oracle(city_for(seed)).faults() == []
