"""Where things are and how far apart, as measured on the drawn map."""

from game.core.geometry import Point, middle
from game.exnovo.atlas.city_map import CityMap
from game.exnovo.atlas.geometry import in_km, in_units
from game.exnovo.atlas.measures import WALKING_PACE, direction, in_words
from game.exnovo.atlas.pins import pin_spots
from game.exnovo.story.city import City
from game.exnovo.story.english import count

_NEAR, _CENTRAL = 0.9, 0.35
"""Within so many units of the sheet a place is near a district's middle, or in the middle of town."""
_SAMPLES = 60


class Whereabouts:
    """The `city` is that of the map, which may have been drawn without its words and people."""

    def __init__(self, city: City, city_map: CityMap, imperial: bool) -> None:
        self._city, self._map, self._imperial = city, city_map, imperial
        self.spots = {element.key: spot for element in city.elements if (spot := city_map.spot(element.key))}
        self.spots |= pin_spots(city_map, city.pins)
        self._districts = [district.key for district in city.districts if district.key in self.spots]
        self.middle = in_km(middle([city_map.plots.all[plot].centre for plot in city_map.sites.owners] or [(0, 0)]))

    def districts_at(self, key: str) -> list[str]:
        """The one that it stands in, or those that a line passes through, in order."""
        if feature := self._map.features.get(key):
            points = list(feature.line[:: 1 + len(feature.line) // _SAMPLES])
        else:
            points = [in_units(self.spots[key])] if key in self.spots and key[0] not in "df" else []
        owners = (self._map.sites.owners.get(self._map.plots.holding(point).key) for point in points)
        return list(dict.fromkeys(owner.key for owner in owners if owner and owner.key in self._districts))

    def district_near(self, key: str) -> str:
        if key not in self.spots or key[0] in "tdf":
            return ""
        gaps = ((self._map.metres_between(self.spots[key], self.spots[near]), near) for near in self._districts)
        gap, district = min(gaps, default=(0, ""))
        return district if gap < _NEAR * self._city.metres * self._city.spread else ""

    def from_middle(self, point: Point) -> str:
        """`350 m north of the middle of town`. Empty while there is no town."""
        if not self._districts:
            return ""
        metres = self._map.metres_between(self.middle, point)
        if metres < _CENTRAL * self._city.metres:
            return "in the middle of town"
        return f"{self._length(metres)} {direction(self.middle, point)} of the middle of town"

    def walk(self, start: Point, end: Point) -> str:
        """`350 m to the north, or 5 minutes on foot`."""
        metres = self._map.metres_between(start, end)
        return f"{self._length(metres)} to the {direction(start, end)}, or {_on_foot(metres)}"

    def extent(self) -> str:
        corners = [corner for key in self._districts for ring in self._map.outlines(key) for corner in ring]
        if not corners:
            return ""
        metres = max(max(axis) - min(axis) for axis in zip(*corners, strict=True)) * self._city.metres
        return f"About {self._length(metres)} from end to end, or {_on_foot(metres)}."

    def _length(self, metres: float) -> str:
        return in_words(max(10, round(metres, -1)), imperial=self._imperial)


def _on_foot(metres: float) -> str:
    return f"{count(max(1, round(metres / WALKING_PACE)), 'minute')} on foot"
