"""C6: a map as the rules see it."""

from dataclasses import dataclass, field

from game.civ.maps.chart import Chart
from game.core.text import Message, Text


@dataclass(frozen=True, slots=True)
class Atlas:
    """Spaces are numbered from 0: first the land regions, then the sea zones."""

    regions: int
    zones: int
    neighbours: tuple[tuple[int, ...], ...]
    names: tuple[str, ...]
    sites: tuple[int, ...]
    oceanic: frozenset[int]
    chart: Chart = field(default=Chart(), compare=False, repr=False)
    is_fixed: bool = field(default=False, compare=False)
    """It is the Earth, whose names are translated. Those of a generated map are invented."""

    def __hash__(self) -> int:
        return hash(self.sites)  # an atlas keys caches on the hot path, and few are ever alive at once

    def name(self, space: int) -> Text:
        return Message(self.names[space]) if self.is_fixed else self.names[space]

    @classmethod
    def charted(cls, chart: Chart, regions: int, names: tuple[str, ...], sites: tuple[int, ...]) -> "Atlas":
        """The map in which spaces are adjacent exactly when the chart gives them a border."""
        touching: list[set[int]] = [set() for _ in chart.anchors]
        for border in chart.borders:
            if border.outer >= 0:
                touching[border.inner].add(border.outer)
                touching[border.outer].add(border.inner)
        sea = range(regions, len(touching))
        oceanic = frozenset(zone for zone in sea if all(other in sea for other in touching[zone]))
        return cls(regions, len(sea), tuple(tuple(sorted(near)) for near in touching), names, sites, oceanic, chart)
