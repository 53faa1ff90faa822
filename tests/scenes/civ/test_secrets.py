"""C5 on the screen: games that differ only in a secret look the same."""

import pytest

import game
from tests.driver import Driver, new_match
from tests.scenes.civ.earth import AT, Earth, seated, space, stack

OPENING = ["first 0", "site 38", "site 16", "draw wine", "draw iron", "move 16 settler 17", "end"]


def everything_shown(driver, places):
    """The picture as it is, with each place pointed at, and with each page open."""
    pictures = [driver.picture(), *(driver.hover(place).picture() for place in places)]
    return pictures + [driver.press(key).picture() for key in ("L", "M", "W", "Esc", "?")]


@pytest.mark.parametrize("kinds", ["normal,human", "human,human"])
def test_a_face_down_resource_changes_no_pixel_for_others_even_after_loading(kinds, tmp_path):
    shown = []
    for resource in ("wine", "vibranium"):
        path = tmp_path / "secret.paperworlds"
        new_match("civ", kinds, moves=[*OPENING, f"draw {resource}", "keep"]).save(path)
        shown.append(everything_shown(Driver().start(game.load(path)), [space("Baltic"), "card:0"]))
    assert shown[0] == shown[1]


def test_at_a_shared_screen_even_the_finder_s_shop_gives_nothing_away():
    shown = []
    for resource in ("wine", "vibranium"):
        match = new_match("civ", "human,human", moves=[*OPENING, f"draw {resource}", "keep", "end", "die 1", "die 2"])
        driver = seated(match).click(space("Baltic"))
        shown.append(everything_shown(driver, ["buy:village", "tech", "grow all"]))
    assert shown[0] == shown[1]


def test_the_attacker_s_pick_changes_no_pixel_for_the_defender():
    shown = []
    for pick in ("knight", "catapult"):
        earth = Earth().put("Baltic", 1, "knight man-at-arms").put("Gaul", 0, "knight catapult")
        match = earth.move(f"move 16 knight 17, move 16 catapult 17, end, pick {pick}.busy")
        shown.append(everything_shown(seated(match), ["pick:knight", "duel", space("Baltic")]))
    assert shown[0] == shown[1]


@pytest.mark.parametrize(
    ("kinds", "defenders", "is_secret"),
    [
        ("human,human,easy", "knight man-at-arms", True),
        ("human,human,easy", "knight knight", False),
        ("human,easy,human", "knight man-at-arms", False),
    ],
)
def test_a_pick_needs_a_hand_over_only_against_a_person_with_a_choice(kinds, defenders, is_secret):
    earth = Earth(kinds).town("Cape", 2, 1).put("Baltic", 1, defenders).put("Gaul", 0, "knight catapult")
    driver = seated(earth.move("move 16 knight 17, move 16 catapult 17, end"))
    assert ("Pass the screen" in driver.text) == is_secret
    assert ("pick:knight" in driver.controls) != is_secret


def test_a_seat_looks_at_its_find_behind_a_hand_over_and_covers_it_again():
    driver = seated(new_match("civ", "human,human", moves=[*OPENING, "draw gems"]))
    assert "you found a resource" in driver.text
    assert "gems" not in driver.click("look").text
    assert "you found gems" in driver.click("ready").text
    driver.click("keep").settle()
    assert "gems" not in (driver.text + driver.hover(space("Baltic")).tip).lower()


def test_a_hint_that_may_rest_on_a_secret_comes_behind_a_hand_over():
    assert seated(new_match("civ", "human,human", moves=OPENING[:5])).press("?").table.hint.is_showing
    driver = seated(new_match("civ", "human,human", moves=[*OPENING, "draw gems"])).press("?")
    assert "Pass the screen" in driver.text
    assert driver.click("ready").table.hint.is_showing


def test_backing_out_of_that_hand_over_shows_no_hint():
    driver = seated(new_match("civ", "human,human", moves=[*OPENING, "draw gems"])).press("?", "Esc").settle()
    assert not driver.table.hint.is_showing


def test_a_lone_person_sees_the_find_at_once():
    driver = seated(new_match("civ", "human,easy", moves=[*OPENING, "draw gems"]))
    assert "you found gems" in driver.text
    assert "look" not in driver.controls


@pytest.mark.parametrize(("answer", "move"), [("always", "reveal"), ("never", "keep")])
def test_a_seat_answers_once_for_every_find(answer, move):
    earth = Earth().marker("Baltic", "oil", (1,)).marker("Iberia", "gems", (1,))
    driver = seated(earth.put("Baltic", 0, "settler").put("Iberia", 0, "settler").move("end")).click(answer).settle()
    assert [played.split()[0] for played in driver.match.history] == ["end", move, move]


def test_a_known_resource_can_be_revealed_in_a_later_move():
    driver = seated(Earth().marker("Rus", "oil", (0,)).put("Gaul", 0, "swordsman").move())
    assert "reveal" not in driver.click(stack("Gaul", "armies")).controls
    driver.press("Esc").click(space("Rus"), "reveal")
    assert driver.match.history == [f"reveal {AT['Rus']}"]
