"""The sounds and small animations that follow the events of Civilization."""

from collections.abc import Callable, Sequence
from functools import partial

from game.civ import events as ev
from game.civ.components import Empire
from game.civ.facts.names import ERAS, MARKER_NAMES, SIZES, TECHS
from game.civ.facts.units import Piece
from game.civ.facts.wonders import WONDERS
from game.civ.wording.phrases import card, spot
from game.core.events import Event
from game.core.geometry import between
from game.core.text import capitalized, listed, msg
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import FLASK, GOLD_COIN, marker, sign
from scenes.civ.art.units import picture
from scenes.civ.panels.camera_follower import CameraFollower
from scenes.civ.panels.ceremonies import CEREMONY_SECONDS, ceremonies, paint_ceremony
from scenes.civ.panels.map_view import MapView
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import square
from scenes.kit.theme import INK, REFUSAL, SUCCESS, TEAL
from scenes.kit.tween import ease_in_out, ease_out, overshoot
from scenes.kit.widgets import Spans, pill
from scenes.table.board import BoardHost

STEP_SECONDS = 0.24
MOST_SHOWN = 24


class EventAnimator:
    """For the events of one gesture. Each sound is played once, and words at one place wait their turn."""

    def __init__(self, host: BoardHost, map_view: MapView, follower: CameraFollower) -> None:
        self._host, self._map_view, self._follower = host, map_view, follower
        self._sounds: dict[str, None] = {}
        self._said: dict[str, int] = {}
        self._legs: dict[tuple[int, int], int] = {}

    def play(self, events: Sequence[Event]) -> None:
        for event in events[-MOST_SHOWN:]:
            self._travel(event)
            self._war(event)
            self._discovery(event)
            self._wealth(event)
        for index, ceremony in enumerate(ceremonies(events, self._host.view)):
            self._sounds[ceremony.sound] = None
            names = listed(self._host.view.players[seat].called for seat in ceremony.seats)
            paint = partial(paint_ceremony, ceremony, names, self._map_view.window)
            self._on_map(paint, CEREMONY_SECONDS, index * CEREMONY_SECONDS, blocks=True)
        for sound in self._sounds:
            self._host.stack.sound(sound)

    def _on_map(
        self, paint: Callable[[Canvas, float], object], seconds: float, delay: float = 0, *, blocks: bool = False
    ) -> None:
        self._host.animate(partial(_clipped, self._map_view, paint), seconds, delay=delay, blocks=blocks)
        if blocks and self._host.stack.motion:
            self._follower.stay(seconds)

    def _say(self, place: str, words: Spans, colour: str, sound: str) -> None:
        earlier = self._said[place] = self._said.get(place, -1) + 1
        self._sounds[sound] = None
        self._host.animate(partial(_float, self._map_view, place, words, colour), 1.3, delay=0.7 * earlier)

    def _show(self, space: int, drawing: Drawing, seconds: float = 0.9, *, blocks: bool = False) -> None:
        self._on_map(partial(_pop, self._map_view, space, drawing), seconds, blocks=blocks)

    def _travel(self, event: Event) -> None:
        match event:
            case ev.Moved(_, start, piece, end) | ev.Boarded(_, start, piece, end):
                self._slide(piece, start, end)
            case ev.Landed(_, start, pieces, end):
                self._slide(pieces[0], start, end)
            case ev.Aimed() | ev.LandingDeclared():
                self._sounds["tap"] = None

    def _slide(self, piece: Piece, start: int, end: int) -> None:
        self._sounds["step"] = None
        if (start, end) not in self._legs:
            self._legs[start, end] = len(self._legs)
            delay = STEP_SECONDS * self._legs[start, end]
            self._on_map(partial(_slide, self._map_view, picture(piece), start, end), STEP_SECONDS, delay)

    def _war(self, event: Event) -> None:
        match event:
            case ev.BattleBegan(_, space):
                self._follower.follow(space)
                self._sounds["clash"] = None
            case ev.Duel(space, attack, defence, mine, theirs):
                words = (picture(attack.piece), f"{mine} : {theirs}", picture(defence.piece))
                self._say(spot(space), words, INK, "clash")
                for side, pick, has_lost in ((-1, attack, mine <= theirs), (1, defence, theirs <= mine)):
                    self._on_map(
                        partial(_duel, self._map_view, space, side, picture(pick.piece), has_lost), 0.9, blocks=True
                    )
            case ev.Bombarded(_, space, _, damage, size):
                self._show(space, sign("blast"), 0.6, blocks=True)
                self._say(
                    spot(space),
                    [msg("Down to {settlement}", settlement=SIZES[size].a) if damage else msg("No harm")],
                    REFUSAL if damage else INK,
                    "boom",
                )
            case ev.Struck(_, space, victim):
                self._say(spot(space), [msg("Struck down"), picture(victim)], REFUSAL, "clash")
            case ev.Captured(_, space):
                self._say(spot(space), [msg("Captured")], REFUSAL, "boom")
            case ev.Ditched(_, space):
                self._say(spot(space), [msg("Nowhere to land")], REFUSAL, "loss")
            case ev.Eliminated(seat):
                self._say(card(seat), [msg("Out of the game")], REFUSAL, "loss")

    def _discovery(self, event: Event) -> None:
        match event:
            case ev.Explored(_, space, "plain"):
                self._say(spot(space), [msg("Open country")], TEAL, "page")
            case ev.Explored(_, space, kind, False) | ev.Prospected(_, space, kind) | ev.Revealed(_, space, kind):
                self._show(space, marker(kind), blocks=not isinstance(event, ev.Revealed))
                self._say(spot(space), [capitalized(MARKER_NAMES[kind])], TEAL, "page")
            case ev.Taught(seat, _, era) if era:
                owned = self._host.view.world.get(seat, Empire).techs[era - 1]
                self._say(card(seat), [FLASK, TECHS[era][owned - 1]], SUCCESS, "gain")
            case ev.Enriched(seat, _, gold):
                self._say(card(seat), [f"+{gold}", GOLD_COIN], SUCCESS, "coin")
            case ev.Eaten(_, space):
                self._say(spot(space), [msg("Settler lost")], REFUSAL, "loss")
            case ev.Plague(_, _, regions):
                self._sounds["loss"] = None
                for region in regions:
                    self._show(region, marker("plague"), 1.3)

    def _wealth(self, event: Event) -> None:
        match event:
            case ev.Earned(seat, income):
                self._say(card(seat), [f"+{income.total}", GOLD_COIN], SUCCESS, "coin")
                self._host.animate(lambda ui, progress: None, 1.3, blocks=True)  # time to read the money card
            case ev.Bought(_, space, piece) | ev.Upgraded(_, space, _, piece) | ev.Joined(_, space, piece):
                self._say(spot(space), ["+", picture(piece)], SUCCESS, "place")
            case ev.Founded(_, space):
                self._say(spot(space), [SIZES[1].name], SUCCESS, "place")
            case ev.Grown(_, space, size):
                self._say(spot(space), [SIZES[size].name], SUCCESS, "place")
            case ev.Settled():
                self._sounds["place"] = None
            case ev.Researched(seat, era, owned):
                self._say(card(seat), [FLASK, TECHS[era][owned - 1]], SUCCESS, "gain")
            case ev.WonderBuilt(seat, number):
                self._say(card(seat), [monument(number), WONDERS[number].name], SUCCESS, "chime")
            case ev.Advanced(seat, era):
                self._say(card(seat), [ERAS[era].title], TEAL, "chime")


def _clipped(map_view: MapView, paint: Callable[[Canvas, float], object], ui: Canvas, progress: float) -> None:
    with ui.clipped(map_view.window):
        paint(ui, progress)


def _float(map_view: MapView, place: str, words: Spans, colour: str, ui: Canvas, progress: float) -> None:
    box, rise = ui.places.get(place), 16 * ease_out(progress)
    if box and place.startswith("card"):
        pill(ui, words, (box.x - 4, box.centery + 8 - rise), colour, align="right")
    elif box and map_view.window.collidepoint(box.center):
        pill(ui, words, (box.centerx, max(box.y - 4 - rise, map_view.window.y + 14)), colour)


def _slide(map_view: MapView, drawing: Drawing, start: int, end: int, ui: Canvas, progress: float) -> None:
    leg = map_view.land.leg(start, end)
    index, share = divmod(min(ease_in_out(progress), 0.999) * (len(leg) - 1), 1)
    ui.art(drawing, square(map_view.camera.to_screen(between(leg[int(index)], leg[int(index) + 1], share)), 36))


def _pop(map_view: MapView, space: int, drawing: Drawing, ui: Canvas, progress: float) -> None:
    side = 6 * round(8 * overshoot(min(1, progress * 3)) * min(1, (1 - progress) * 5))  # few sizes, few sprites
    if side:
        ui.art(drawing, square(map_view.centre(space), side))


def _duel(
    map_view: MapView, space: int, side: int, drawing: Drawing, has_lost: bool, ui: Canvas, progress: float
) -> None:
    x, y = map_view.centre(space)
    fall = max(0, progress - 0.3) / 0.7 if has_lost else 0
    box = square((x + side * (22 + 30 * (1 - ease_out(min(1, progress / 0.3)))), y + 16 * fall), 42)
    ui.art(drawing, box, 1 - 0.9 * fall, grey=fall > 0)
    if 0 < fall < 0.5:
        ui.art(sign("blast"), box)
