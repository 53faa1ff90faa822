"""Stacks, routes, journeys, garrisons, ships and aircraft."""

import pygame

import game
from scenes.civ.panels.marks import HOSTILE, OPEN
from tests.driver import new_match
from tests.game.civ.positions import COASTAL, OCEANIC
from tests.scenes.civ.earth import AT, Earth, next_round, seated, space, stack, standing


def lit(driver):
    return {
        driver.table.board.handler.atlas.names[s]: colour for s, colour in driver.table.board.handler.marks().targets
    }


def test_a_stack_is_dragged_as_one_and_undone_as_one():
    driver = seated(Earth().put("Gaul", 0, "horseman swordsman swordsman settler").move())
    driver.drag(stack("Gaul", "armies"), space("Iberia"), space("Baltic"))
    assert (standing(driver, "Gaul"), standing(driver, "Baltic")) == ("settler", "horseman swordsman swordsman")
    assert standing(driver.press("Z"), "Baltic") == ""


def test_a_selection_lights_what_it_reaches_and_a_settler_avoids_rivals():
    driver = seated(Earth().put("Gaul", 0, "swordsman settler").put("Baltic", 1, "swordsman").move())
    assert lit(driver.click(stack("Gaul", "armies"))) == {"Baltic": HOSTILE, "Iberia": OPEN, "Danube": OPEN}
    assert set(lit(driver.click(stack("Gaul", "settler")))) == {"Iberia", "Danube", "Rus"}
    driver.click(space("Baltic"))
    assert "Settler" in driver.notices
    assert driver.match.history == []


def test_the_strip_splits_a_stack():
    driver = seated(Earth().put("Gaul", 0, "horseman swordsman swordsman swordsman").move())
    driver.click(stack("Gaul", "armies"), "part:horseman").press("2")
    assert "2 of 3" in driver.text
    assert standing(driver.click(space("Danube")), "Danube") == "swordsman swordsman"


def test_a_far_goal_is_a_journey_that_goes_on_each_round():
    driver = seated(Earth().put("Gaul", 0, "swordsman").move())
    driver.click(stack("Gaul", "armies")).hover(space("Urals"))
    assert "Arrives in 2 rounds" in driver.tip
    driver.click(space("Urals"))
    assert standing(next_round(driver), "Rus") == "swordsman"
    assert standing(next_round(driver), "Urals") == "swordsman"
    assert driver.table.board.state.orders[0].journeys == []


def test_undo_and_halt_both_end_a_journey():
    driver = seated(Earth().put("Gaul", 0, "swordsman").move())
    driver.drag(stack("Gaul", "armies"), space("Urals")).press("Z")
    assert standing(next_round(driver), "Gaul") == "swordsman"
    driver.drag(stack("Gaul", "armies"), space("Urals")).click(stack("Baltic", "armies"), "halt")
    assert standing(next_round(driver), "Baltic") == "swordsman"


def test_a_journey_does_not_turn_into_an_attack():
    driver = seated(Earth().put("Gaul", 0, "swordsman").put("Urals", 1, "swordsman").move())
    driver.drag(stack("Gaul", "armies"), space("Rus")).click("end").settle()
    driver.drag(stack("Urals", "armies", 1), space("Rus"))
    assert standing(next_round(driver), "Baltic") == "swordsman"
    assert driver.table.board.state.orders[0].journeys == []


def test_journeys_and_holds_are_saved_and_spoilt_ones_are_forgotten(tmp_path):
    opening = ["first 0", "site 38", "site 16", "draw wine", "draw iron"]
    driver = seated(new_match("civ", "human,human", moves=opening))
    driver.drag(stack("Gaul", "settler"), space("Siberia")).click(stack("Gaul", "armies"), "hold")
    driver.match.save(path := tmp_path / "orders.paperworlds")
    seat_orders = driver.start(game.load(path)).table.board.state.orders[0]
    assert (seat_orders.holds, [journey.order.goal for journey in seat_orders.journeys]) == (
        [AT["Gaul"]],
        [AT["Siberia"]],
    )
    for spoilt in (7, {"holds": "all"}, {"reveal": "maybe"}):
        match = game.load(path)
        match.annotate({"orders:0": spoilt})
        assert driver.start(match).table.board.state.orders[0].holds == []


def test_next_unit_visits_each_stack_and_skips_a_garrison_that_holds():
    driver = seated(Earth().put("Gaul", 0, "swordsman settler").put("Cape", 0, "horseman").move())

    def visit():
        return str(driver.press("N").table.board.state.selection.pieces[0].names.name)

    assert [visit() for _ in range(4)] == ["Swordsman", "Settler", "Horseman", "Swordsman"]
    driver.press("H")
    assert [visit() for _ in range(3)] == ["Settler", "Horseman", "Settler"]
    assert "2 can move" in next_round(driver).text


def test_next_unit_leaves_a_settler_where_it_was_sent():
    driver = seated(Earth().put("Gaul", 0, "settler settler").move()).press("N").click(space("Baltic"))
    assert driver.press("N").table.board.state.selection.space == AT["Gaul"]


def test_one_drop_boards_sails_and_lands():
    earth = Earth().empire(0, techs=COASTAL).put("Gaul", 0, "settler").put("North Sea", 0, "galley")
    driver = seated(earth.move()).drag(stack("Gaul", "settler"), space("Labrador"))
    assert [move.split()[0] for move in driver.match.history] == ["board", "move", "land"]
    assert standing(driver.click("end").settle(), "Labrador") == "settler"


def test_a_coastal_fleet_is_told_why_the_ocean_is_closed():
    driver = seated(Earth().empire(0, techs=COASTAL).put("North Sea", 0, "galley").move())
    driver.click(stack("North Sea", "fleet")).hover(space("North Atlantic"))
    assert "tech" in driver.tip
    assert "North Atlantic" not in lit(driver)


def test_a_part_of_the_cargo_can_stay_aboard():
    earth = Earth().empire(0, techs=OCEANIC).put("North Sea", 0, "caravel+knight+settler")
    driver = seated(earth.move()).click(stack("North Sea", "fleet"), "cargo:knight", space("Britain"), "end").settle()
    assert (standing(driver, "Britain"), standing(driver, "North Sea")) == ("settler", "caravel+knight")


def test_done_warns_only_of_aircraft_that_would_be_lost():
    driver = seated(Earth().put("Gaul", 0, "fighter").move())
    driver.drag(stack("Gaul", "aircraft"), space("South Atlantic")).click("end")
    assert "you will lose 1 Fighter in South Atlantic" in driver.text
    driver.click("no").press("Z").drag(stack("Gaul", "aircraft"), space("North Sea")).click("end").settle()
    assert "fly your aircraft home" in driver.text
    assert driver.click("end").top == "Dialog"
    driver.click("no").drag(stack("North Sea", "aircraft"), space("Britain")).click("end").settle()
    assert (driver.top, standing(driver, "Britain")) == ("Table", "fighter")


def test_zooming_gives_each_model_its_own_counter():
    driver = seated(Earth().put("Gaul", 0, "horseman swordsman").move())
    driver.wheel(space("Gaul"), 6).settle().drag(stack("Gaul", "horseman"), space("Baltic"))
    assert (standing(driver, "Gaul"), standing(driver, "Baltic")) == ("swordsman", "horseman")


def test_a_move_and_its_undo_leave_the_map_as_it_was():
    driver = seated(Earth().marker("Baltic", "jungle").put("Gaul", 0, "horseman settler").move())

    def drawn():
        driver.hover("money").picture()
        window = driver.stack.canvas.pixels(driver.table.board.map_view.window)
        return pygame.image.tobytes(driver.stack.surface.subsurface(window), "RGB")

    before = drawn()
    driver.drag(stack("Gaul", "settler"), space("Siberia"))
    assert drawn() != before
    driver.press("Z")
    assert drawn() == before


def test_the_screen_shows_every_change_to_the_map():
    driver = seated(Earth().marker("Baltic", "jungle").put("Gaul", 0, "horseman settler").move())
    driver.click(stack("Gaul", "settler"), space("Baltic")).drag(stack("Gaul", "armies"), space("Rus"))
    driver.click("end").settle().click("end").settle().click(space("Baltic"), "buy:village").hover("tech")
    patched = driver.picture()
    driver.stack.canvas.surface.fill("#ff00ff")
    assert (driver.picture() == patched) is True
