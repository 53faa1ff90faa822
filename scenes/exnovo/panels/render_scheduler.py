"""Paints the next map a slice a frame, so that the dice and the pointer never wait for it."""

from typing import NamedTuple

from game.exnovo.atlas.city_map import MapCache
from game.exnovo.atlas.steps import Steps, advanced, finished
from scenes.exnovo.art.raster import Rasteriser
from scenes.exnovo.panels.map_renderer import MapRenderer, RenderedMap, RenderRequest


class RenderBudget(NamedTuple):
    seconds: float
    """A frame's slice."""
    tile: int
    """Pixels. Small tiles make short steps, but take longer in all."""


BACKGROUND, FOREGROUND = RenderBudget(0.002, 96), RenderBudget(0.011, 200)
"""While play goes on over the old map, and while the player waits for the new one."""
_SLOW_FRAMES = 24
"""After so many frames the slices of background work grow, so that a new sea is not seconds late."""


class RenderScheduler:
    def __init__(self) -> None:
        self.maps, self._rasteriser = MapCache(), Rasteriser()
        self._whole, self._close = self._new_renderer(), self._new_renderer()
        self.overview: RenderedMap | None = None
        """The last map that was not zoomed in."""
        self._job: tuple[RenderRequest, Steps[RenderedMap]] | None = None
        self._ready: RenderedMap | None = None
        self._frames = 0

    def work_on(self, request: RenderRequest, budget: RenderBudget) -> RenderedMap | None:
        """Returns a map once it is ready. A city that was begun is finished first, or quick play would show none."""
        if self.overview and self.overview.request == request:
            return self._done(self.overview)
        if self._ready and self._ready.request[1:] == request[1:]:
            return self._done(self._ready)
        if self._job is None or self._job[0][1:] != request[1:]:
            self.cancel()
            self._job, self._frames = (request, self._renderer_for(request).steps(request, budget.tile)), 0
        self._frames += 1
        is_late = budget is BACKGROUND and self._frames > _SLOW_FRAMES
        self._ready = advanced(self._job[1], budget.seconds * (1.6 if is_late else 1))
        return None  # showing it is work enough for a frame of its own

    def render_now(self, request: RenderRequest) -> RenderedMap:
        return self._done(finished(self._renderer_for(request).steps(request, max(request.size))))

    def cancel(self) -> None:
        self._job = self._ready = None

    def _new_renderer(self) -> MapRenderer:
        return MapRenderer(self.maps, self._rasteriser)

    def _renderer_for(self, request: RenderRequest) -> MapRenderer:
        return self._whole if _is_whole(request) else self._close

    def _done(self, rendered: RenderedMap) -> RenderedMap:
        self.cancel()
        if _is_whole(rendered.request):
            self.overview, self._close = rendered, self._new_renderer()
        return rendered


def _is_whole(request: RenderRequest) -> bool:
    west, _, east, _ = request.city.bounds
    return request.part.w > east - west - 0.01
