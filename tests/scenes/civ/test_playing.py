"""Whole games and the lessons, by the gestures that a player has."""

from functools import partial
from itertools import combinations

import pytest

import game
from game.civ import moves as mv
from game.civ.facts.units import label
from game.core.moves import END
from game.lab.playout import play_out
from game.session.player_view import PlayerView
from game.session.timeline import Timeline
from tests.driver import Driver, new_match
from tests.scenes.civ.earth import space, stack


def take_up(driver, use, where, text):
    """Selects exactly one such piece."""
    state = driver.table.board.state
    use(f"space:{where}")
    for name in [name for name in driver.controls if name.startswith("part:")]:
        while sum(f"part:{label(piece)}" == name for piece in state.selection.pieces) != (name == f"part:{text}"):
            use(name)


def gesture(driver, use, move):
    if driver.table.board.state.selection:
        driver.press("Esc")
    match move:
        case mv.Go(start, piece, end) | mv.Embark(start, piece, end) | mv.Land(start, piece, _, end):
            take_up(driver, use, start, piece)
            use(f"space:{end}")
        case mv.Site(where) | mv.Bombard(_, _, where):
            use(f"space:{where}")
        case mv.Buy(unit, where):
            use(f"space:{where}", f"buy:{unit}")
        case mv.Launch(unit, where, zone):
            use(f"space:{where}", f"buy:{unit}:{zone}")
        case mv.Found(where) | mv.Grow(where):
            use(f"space:{where}", "buy:village" if isinstance(move, mv.Found) else "buy:grow")
        case mv.Upgrade(where, piece):
            use(f"space:{where}", f"upgrade:{piece}")
        case mv.Wonder(number):
            use("wonders", f"wonder:{number}")
        case mv.Enlist(name) | mv.Strike(name):
            use(f"{str(move).split()[0]}:{name}")
        case mv.Reveal(where):
            use(*(["reveal"] if "reveal" in driver.controls else [f"space:{where}", "reveal"]))
        case _:
            use("end" if move == END else {"research": "tech", "pick": "fight"}.get(verb := str(move).split()[0], verb))


def click(driver, *names):
    driver.click(*names)


def choose(driver, *names):
    for name in names:
        for key in ("." * 12 + "," * 90) * name.startswith("space:"):
            if driver.table.input_state.target == name:
                break
            driver.press(key)
        driver.choose(name)


def play_through(driver, use):
    """The AI decides, and the gestures carry it out."""
    adviser = game.bot("normal", seed=1)
    while driver.match.to_move is not None:
        if driver.top == "Dialog" or "ready" in driver.controls:
            use("yes" if driver.top == "Dialog" else "ready")
        else:
            before, move = driver.match.ply, adviser.choose(driver.match)
            gesture(driver, use, move)
            assert driver.match.ply > before or driver.top == "Dialog", f"{move}: {driver.notices}"
        driver.settle()


@pytest.mark.parametrize(("hand", "options"), [(click, {"rounds": 7}), (choose, {"rounds": 3, "map": "generated"})])
def test_a_whole_game_by_mouse_and_one_by_keyboard(hand, options):
    driver = Driver().start(new_match("civ", "human,easy", 4, options))
    play_through(driver, partial(hand, driver))
    assert driver.top == "EndScreen"
    assert {"site", "move", "found"} <= {move.split()[0] for move in driver.match.history}


@pytest.mark.parametrize("chart", ["world", "generated"])
def test_six_seats_stay_readable_in_the_smallest_window_as_the_map_fills(chart):
    match = new_match("civ", ",".join(["human"] * 6), 3, {"map": chart, "rounds": 12})
    timeline = Timeline(play_out(match, ["easy"] * 6))
    driver = Driver().start(timeline.at(0))
    map_view = driver.table.board.map_view
    for index in range(0, len(timeline), 40):
        driver.table.display(match := timeline.at(index), PlayerView(match, 0, can_move=False))
        driver.stack.paint()
        assert driver.text_faults() == [], index
        for (a, first), (b, second) in combinations(map_view.counters(), 2):
            shared = first.clip(second)
            assert shared.w * shared.h < 0.3 * first.h**2, (a.place, b.place)
        assert all(map_view.space_at(box.center) == counter.space for counter, box in map_view.counters())
    regions = map_view.land.atlas.names[: map_view.land.atlas.regions]
    assert sum(name in driver.text for name in regions) > 0.7 * len(regions)


NEXT = "lesson:next"
LESSONS = {
    "settle-and-earn": [
        *(space("Gaul"), (stack("Gaul", "settler"), space("Baltic")), stack("Gaul", "settler"), space("Iberia")),
        *("end", "reveal", space("Baltic"), "buy:village", space("Iberia"), "buy:village"),
        *(space("Gaul"), "buy:settler", "tech", "end"),
        *((stack("Gaul", "settler"), space("Danube")), "end", "keep", NEXT, space("Danube"), "buy:village"),
        *(space("Baltic"), "buy:grow"),
    ],
    "fight": [NEXT, space("Cathay"), (stack("Siam", "armies"), space("Cathay")), "end", NEXT, "pick:horseman", NEXT],
    "cross-the-sea": [
        *("tech", space("Gaul"), "buy:galley:53", "end", (stack("Gaul", "settler"), space("Britain")), "end", "yes"),
        *(space("Britain"), "buy:village", "tech", "end", (stack("Gaul", "settler"), space("Bahia"))),
    ],
    "house": [
        *(NEXT, (stack("Siam", "armies"), space("Cathay")), "end", "pick:horseman"),
        *("tech", "tech", "tech", "end", "end", NEXT),
    ],
}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_played_by_the_gestures_that_it_describes(name):
    driver = Driver().lesson("civ", name)
    for act in LESSONS[name]:
        (driver.click(act) if isinstance(act, str) else driver.drag(*act)).settle()
        assert "lesson" not in driver.notices, act
    assert driver.table.is_done
