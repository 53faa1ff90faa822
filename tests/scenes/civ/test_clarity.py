"""What a newcomer must be able to read off the table."""

from random import Random

from game.civ.components import Turn
from game.civ.maps.chart import HEIGHT, ICE, LAKE, WIDTH
from game.core.geometry import encloses
from scenes.civ.panels.geography import geography_of
from tests.driver import Driver, new_match
from tests.scenes.civ.earth import AT, ATLAS, Earth, next_round, seated, space, stack


def test_a_lesson_opens_close_to_its_places_and_a_game_on_the_whole_map():
    assert Driver().lesson("civ", "fight").table.board.map_view.camera.zoom > 1.5
    assert seated(Earth().purchase()).table.board.map_view.camera.zoom == 1


def test_places_that_are_pointed_at_all_come_into_sight():
    driver = Driver().lesson("civ", "fight")
    map_view, names = driver.table.board.map_view, ("Bahia", "Gaul", "Amur")
    driver.table.point_at([space(name) for name in names])
    driver.stack.paint()
    assert all(map_view.window.collidepoint(map_view.centre(AT[name])) for name in names)


def test_counters_stand_on_no_other_region_and_inside_their_spotlight():
    driver = Driver((1600, 900)).lesson("civ", "cross-the-sea").press("Home").settle()
    map_view = driver.table.board.map_view
    for counter, box in map_view.counters():
        under = map_view.land.space_at(map_view.camera.to_board(box.center))
        assert under == counter.space or not map_view.land.is_land(under), counter.place
        assert driver.stack.canvas.places[f"space:{counter.space}"].inflate(1, 1).contains(box)


def test_the_map_counts_down_the_last_rounds():
    driver, seen = seated(Earth(rounds=6).purchase()), {}
    while (now := driver.match.world.the(Turn).round) < 6:
        seen[now] = driver.send(seconds=2).text  # once the banner of the turn has gone
        next_round(driver)
    assert "rounds left" not in seen[3]
    assert "can end the game" not in seen[3]
    assert "3 rounds left" in seen[4]
    assert "Last round" in driver.send(seconds=2).text


def test_the_tech_that_ends_the_game_announces_the_last_round():
    driver = seated(Earth(last_era=1).empire(0, gold=20, techs=(2, 0, 0, 0)).purchase())
    assert "Last round" not in driver.text
    assert "One more Ancient tech can end the game" in driver.text
    assert "Last round" in driver.click("tech", "yes").text


def test_a_duel_shows_its_dice_and_bonuses_and_no_air_support_before_aircraft():
    driver = Driver().lesson("civ", "fight").click("lesson:next", space("Cathay")).settle()
    driver.drag(stack("Siam", "armies"), space("Cathay")).settle().click("end").settle().click("lesson:next")
    assert "air" not in driver.controls
    assert "4+2 to 3+1" in driver.click("pick:horseman").settle().text


def test_done_promises_exploring_only_when_a_settler_will():
    driver = Driver().lesson("civ", "settle-and-earn").click(space("Gaul")).settle()
    assert "Settlers then explore" not in driver.text
    assert "Settlers then explore" in driver.drag(stack("Gaul", "settler"), space("Baltic")).settle().text


def test_every_space_is_named_on_an_empty_earth_in_the_smallest_window():
    driver = Driver().start(new_match("civ", "human,human"))
    assert {line.text for line in driver.stack.canvas.written} >= set(AT)


def test_a_point_belongs_to_the_space_whose_outline_holds_it():
    land, rng = geography_of(ATLAS), Random(1)
    for _ in range(150):
        x, y = rng.uniform(3, WIDTH - 3), rng.uniform(3, HEIGHT - 3)
        near = [(x + dx, y + dy) for dx in (-3, 0, 3) for dy in (-3, 0, 3)]
        space = land.space_at((x, y))
        if space is None:
            assert any(encloses(land.outlines.get(other, ()), point) for other in (ICE, LAKE) for point in near)
        else:
            assert any(encloses(land.outlines[space], point) for point in near)


def test_a_journey_is_marked_with_the_rounds_that_its_tooltip_gives():
    driver = seated(Earth().put("Gaul", 0, "swordsman").move()).click(stack("Gaul", "armies")).hover(space("Rus"))
    assert "Arrives next round" in driver.tip
    assert "+1" in driver.text
    assert driver.text_faults() == []
