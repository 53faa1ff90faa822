"""Counters, cards and the camera stay where a person expects them."""

import pygame
import pytest

from game.civ.components import Turn
from scenes.civ.panels.base_map import ground
from scenes.civ.panels.map_renderer import MapRenderer
from tests.driver import Driver
from tests.scenes.civ.earth import AT, ATLAS, Earth, seated, space, stack, standing


def rooms(driver):
    return {counter.place: box for counter, box in driver.table.board.map_view.counters()}


def in_sight(driver, name):
    map_view = driver.table.board.map_view
    return map_view.window.collidepoint(map_view.centre(AT[name]))


@pytest.mark.parametrize("along", [0.05, 0.5, 0.95])
def test_the_second_settler_is_where_the_first_was_clicked(along):
    driver = seated(Earth().marker("Gaul", "wine").put("Gaul", 0, "swordsman swordsman settler settler").move())
    box = rooms(driver)[stack("Gaul", "settler")]
    spot = box.x + along * box.w, box.centery
    driver.click(spot, space("Rus"), spot, space("Iberia"))
    assert (standing(driver, "Rus"), standing(driver, "Iberia")) == ("settler", "settler")


def test_a_counter_stays_put_as_others_leave_and_join():
    driver = seated(Earth().put("Gaul", 0, "swordsman settler").put("Iberia", 0, "settler").move())
    before = rooms(driver)[stack("Gaul", "settler")]
    assert rooms(driver.drag(stack("Gaul", "armies"), space("Danube")))[stack("Gaul", "settler")] == before
    driver.drag(stack("Iberia", "settler"), space("Gaul"))
    assert rooms(driver)[stack("Gaul", "settler")].inflate(1, 1).contains(before)


def test_on_a_full_map_a_counter_stands_in_its_region_or_is_tied_to_it():
    earth = Earth()
    for name in ATLAS.names[: ATLAS.regions]:
        earth.town(name, 0, 2, "wine").put(name, 0, "swordsman swordsman")
    map_view = seated(earth.town("Amur", 1, 1).move()).table.board.map_view
    placed = map_view._placed
    tied = {counter.space: spot for counter, room in placed.counters if (spot := placed.tether(counter.space, room))}
    assert 0 < len(tied) < len(placed.counters) / 4
    for counter, room in placed.counters:
        x, y = tied.get(counter.space, room.center)
        assert map_view.land.space_at((x / placed.scale, y / placed.scale)) == counter.space


def test_the_strip_stays_put_while_its_chips_are_set():
    for name in ("Congo", "Pampas", "Bahia", "Cape", "Borneo"):
        driver = seated(Earth().put(name, 0, "swordsman settler fighter").move()).click(stack(name, "armies"))
        before = driver.controls["muster"].box
        for chip in ("swordsman", "settler", "settler", "fighter"):
            assert driver.click(f"part:{chip}").controls["muster"].box == before, name


def test_the_shop_stays_put_as_its_wares_are_sold():
    earth = Earth().empire(0, gold=40, era=2).put("Gaul", 0, "swordsman horseman ballista")
    driver = seated(earth.town("Congo", 0, 2).put("Congo", 0, "swordsman horseman").purchase()).click(space("Congo"))
    before = driver.controls["buy:grow"].box
    assert driver.click("upgrade:swordsman", "upgrade:horseman").controls["buy:grow"].box == before


def test_a_lesson_closes_a_shop_that_it_has_finished_with():
    driver = Driver().lesson("civ", "settle-and-earn")
    while driver.table.index < 5:
        driver.click("lesson:show").settle()
    assert "shop" in driver.click(space("Baltic")).controls
    assert "shop" not in driver.click("lesson:show").controls
    assert "shop" in driver.click("lesson:show", space("Gaul")).controls
    assert "shop" not in driver.click("lesson:show").controls


def test_at_a_shared_screen_each_person_gets_their_own_view():
    driver = seated(Earth().put("Gaul", 0, "swordsman").move()).wheel(space("Gaul"), 7).settle()
    centre = driver.table.board.map_view.camera.centre
    assert not in_sight(driver, "Amur")
    assert in_sight(driver.click("end").settle(), "Amur")
    while driver.match.world.the(Turn).seat != 0:
        driver.click("end").settle()
    assert driver.table.board.map_view.camera.centre == centre


@pytest.mark.parametrize("motion", [False, True])
def test_the_camera_follows_the_ai_to_a_battle_and_comes_back(motion):
    earth = Earth("human,hard").put("Amur", 1, "tank tank tank").town("Gobi", 0, 1).put("Gobi", 0, "swordsman")
    driver = seated(earth.move(), reduced_motion=not motion, ai_speed="normal").wheel(space("Gaul"), 7).settle()
    centre, went = driver.table.board.map_view.camera.centre, in_sight(driver, "Gobi")
    assert not went
    driver.click("end")
    while not driver.table.view.can_move:
        went |= in_sight(driver.send(seconds=0.3), "Gobi")
    assert went
    assert driver.settle().table.board.map_view.camera.centre == centre


def test_beyond_the_chart_lies_plain_paper():
    view = seated(Earth().purchase()).table.board.map_view
    viewport = view._renderer.viewport
    assert viewport.pixel((0, 0))[0] > 12
    column = [ground(view.land, viewport).get_at((5, y)) for y in range(viewport.size[1])]
    assert all(colour.r > colour.b + 25 for colour in column)


def test_a_map_repainted_in_parts_looks_as_if_painted_whole():
    driver = seated(Earth().marker("Rus", "jungle").put("Gaul", 0, "swordsman swordsman settler").move())
    driver.drag(stack("Gaul", "armies"), space("Danube")).click(stack("Gaul", "settler"))
    board = driver.table.board
    patched = board.map_view._renderer
    whole = MapRenderer(board.map_view.land, patched.viewport, board.map_view._placed)
    whole.show(board.view, board.tools.added_to(board.handler.marks()))
    assert pygame.image.tobytes(patched.surface, "RGB") == pygame.image.tobytes(whole.surface, "RGB")
