"""On the chart: the rivals' last voyages, the planets that they can attack, and the reach of the one pointed at."""

from functools import cached_property

from game.core.text import Text, joined, msg
from game.session.digest import Digest
from game.session.player_view import PlayerView
from game.tuc.components import Planet
from game.tuc.facts.chart import NAMES, NUMBER
from game.tuc.facts.names import planet_names, troop_count
from game.tuc.queries.threats import Threat, reach_from, threats_to
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import square
from scenes.kit.icons import emblem
from scenes.kit.theme import LOSS
from scenes.table.targets import DANGER
from scenes.table.trails import paint_darts
from scenes.tuc.art.tokens import ALARM, seat_glow
from scenes.tuc.panels.star_chart import StarChart

MOST_LISTED = 4


class ThreatMarks:
    """For one position."""

    def __init__(self, view: PlayerView, digest: Digest | None) -> None:
        self._view, self._digest = view, digest
        self._reaches: dict[int, list[int]] = {}

    @cached_property
    def threats(self) -> dict[int, list[Threat]]:
        digest = self._digest
        return threats_to(self._view.world, digest.seat) if digest and digest.is_turn else {}

    def reach(self, planet: int) -> list[int]:
        """Nothing for the reader's own planet."""
        if planet not in self._reaches:
            is_own = self._digest and self._view.world.get(planet, Planet).owner == self._digest.seat
            self._reaches[planet] = [] if is_own else reach_from(self._view.world, planet)
        return self._reaches[planet]

    def paint_below(self, ui: Canvas, chart: StarChart, pointed: int | None) -> None:
        for trail in self._digest.trails if self._digest else ():
            way = [chart.centres[NUMBER[place]] for place in (trail.start, trail.end)]
            paint_darts(ui, way, seat_glow(trail.emblem), chart.radius + 8, 20)
        for planet in self.reach(pointed) if pointed is not None else ():
            chart.mark(ui, planet, ALARM)
            ui.kept_clear.append(chart.box(planet))

    def paint_above(self, ui: Canvas, chart: StarChart) -> None:
        for planet in self.threats:
            x, y = chart.centres[planet]
            ui.art(DANGER, square((x - 4, y - chart.radius * 1.12), 27))

    def facts(self, planet: int) -> list[Fact]:
        rows = [
            Fact(
                msg("In reach of {planet}", planet=NAMES[threat.source]),
                LOSS,
                emblem(threat.rival),
                msg("up to {troops}", troops=troop_count(threat.troops)),
            )
            for threat in self.threats.get(planet, ())[:MOST_LISTED]
        ]
        if reach := self.reach(planet):
            planets = planet_names(sum(1 << target for target in reach), 2)
            rows.append(Fact(msg("Can attack {planets}", planets=planets), LOSS, DANGER, msg("next turn")))
        return rows

    def added_to(self, tip: Tip | None, planet: int) -> Tip | None:
        return tip._replace(rows=[*tip.rows, *self.facts(planet)]) if tip else None

    def in_words(self, planet: int) -> Text:
        return joined((fact.text for fact in self.facts(planet)), ", ")
