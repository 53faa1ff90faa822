"""The Ex Novo board, driven by real events."""

import gc
import weakref

import pygame

import game
from game.exnovo.story.city_builder import city_of
from game.session.exercises import lessons
from tests.driver import Driver, new_match
from tests.game.exnovo.cities import densities, laid_out, lined, play, power, table

VILLAGE = {"size": 1, "age": 1}
TOWN = "add resource r2, skip, add faction r7, done, add faction r10, done, add district r6"


def at_table(match):
    return Driver().start(match)


def event(number, city=TOWN, **options):
    return at_table(play(laid_out(city, **options), str(number)))


def point(driver, x, y):
    return driver.table.board.map_panel.camera.to_screen((x, y))


def main_button(driver):
    return next(action.name for action in driver.table.board.actions() if action.main)


def test_a_whole_city_by_mouse_without_typing():
    driver = at_table(new_match("exnovo", "human,normal", 1)).click("pick:1", "pick:1")
    while driver.match.winners is None:
        driver.click(main_button(driver)).settle()
        assert driver.text_faults() == []
    assert all(entry.story for entry in city_of(driver.match).chronicle)
    assert driver.match.winners == ()
    assert driver.top == "Table"  # nothing covers the finished map
    assert driver.click("result").top == "EndScreen"


def test_a_whole_city_by_keyboard():
    driver = at_table(new_match("exnovo", "human", 2, VILLAGE)).choose("rim:2", "rim:15", "lines").settle()
    assert driver.match.history[0] == "line 2 15"
    driver.choose("r3").settle()
    assert "r3" in table(driver.match, "terrain", "regions")["t1"]
    while driver.match.winners is None:
        driver.press("End").settle()  # the gold button's key, wherever the focus is
    assert driver.match.winners == ()


def test_make_me_a_city_shows_a_finished_one_that_can_go_on():
    driver = Driver().click("game:exnovo", "lineup:3", "option:style:desert", "start").settle()
    assert (driver.top, driver.match.winners, city_of(driver.match).style) == ("Table", (), "desert")
    driver.click("city").type("Qarth").press("Enter").click("sequel:0").settle()
    assert (city_of(driver.match).name, city_of(driver.match).events) == ("Qarth", 11)
    driver.click("sequel:1").settle()
    assert (city_of(driver.match).name, driver.table.view.can_move) == ("Qarth", True)


def test_a_line_is_dragged_from_rim_to_rim_and_a_bad_one_is_explained():
    driver = at_table(new_match("exnovo", "human", 1, VILLAGE)).drag("rim:17", "rim:3").drag("rim:1", "rim:5")
    assert driver.match.history == ["line 3 17"]
    assert "different sides" in driver.notices


def test_one_stroke_picks_the_regions_of_a_river_and_is_kept_and_one_undo_takes_it_back():
    driver = at_table(play(lined(**VILLAGE), "44"))
    driver.drag(point(driver, 0.1, 0.7), point(driver, 3, 0.9), point(driver, 6.9, 0.7))
    river = city_of(driver.match).terrain[0]
    assert (river.kind, river.regions) == ("river", ("r1", "r2", "r3", "r4"))
    assert river.shape[0][0] < 0 < 7 < river.shape[-1][0]
    assert city_of(driver.press("Z").match).terrain == ()


def test_a_stroke_from_rim_to_rim_makes_a_coast():
    driver = at_table(play(lined(**VILLAGE), "45"))
    driver.drag(point(driver, 0.1, 3.6), point(driver, 3, 3.4), point(driver, 6.9, 3.6))
    assert city_of(driver.match).terrain[0].regions == ("r9", "r10", "r11", "r12")


def test_another_suggestion_a_kind_and_an_owner():
    driver = event(335)
    first = driver.table.board.move_input.site
    assert driver.press("A").table.board.move_input.site != first
    driver.press("K").click("kind:arena").press("O").click(point(driver, 6, 4))
    mark = city_of(driver.match).landmarks[-1]
    assert (mark.kind, mark.owner, mark.regions) == ("arena", "f1", ("r12",))
    assert abs(mark.spot[0] - 6) < 0.02


def test_what_an_undone_placement_was_called_does_not_pass_to_the_next():
    driver = event(335).press("Enter", "N").click("l3").type("Mine").press("Enter", "Esc", "Z")
    assert city_of(driver.press("Y").match).landmarks[-1].name == "Mine"
    assert city_of(driver.press("Z", "A", "Enter").match).landmarks[-1].name != "Mine"


def test_one_click_removes_with_a_preview_and_the_remnant_is_a_toggle():
    driver = event(126).hover("d1")
    assert "would vanish" in driver.tip
    assert "remnant" in driver.tip
    driver.press("R").click("d1")
    assert driver.match.history[-1] == "remove d1 clean"


def test_several_tokens_are_dragged_at_once():
    driver = event(111)
    coins = driver.controls["coins:s1"].box
    assert power(driver.drag((coins.x + 4, coins.centery), "f2").match) == {"s1": 0, "f1": 0, "f2": 2}


def test_a_prompt_names_what_its_choices_share_only_once():
    assert "add, transform or remove a resource." in event(252).text
    assert "remove a landmark, a resource, a district or a faction." in event(166).text


def test_choose_for_me_keeps_the_roll_and_has_the_ai_make_one_move():
    driver = event(544, correction_dice=2)
    before = driver.match.ply
    kept, removal = driver.click("choose").settle().match.history[before:]
    assert (kept, removal.split()[0], driver.table.view.can_move) == ("keep", "remove", True)


def test_a_region_and_an_element_say_what_they_hold():
    driver = event(665)
    region, district = driver.controls["r6"], city_of(driver.match).districts[0]
    assert (str(region.label), region.role, str(region.value())) == ("Region 6", "place", district.name)
    control = event(126).controls["d1"]
    assert control.label == district.name
    assert str(control.value()) == f"District · {district.kind}, Density 1, about 100 people"


def test_a_merge_takes_two_clicks():
    assert list(power(event(246).click("f2", "f1").match)) == ["s1", "f2"]


def test_growth_is_one_click_and_end_turn_declines_all_that_is_optional():
    assert densities(event(656).click("d1").match) == {"d1": 2}
    driver = event(144)
    before = driver.match.ply
    assert driver.click("end").match.history[before : before + 3] == ["skip", "skip", "end"]
    driver = event(335).hover("end")
    assert "add a landmark" in driver.tip


def test_going_on_keeps_the_roll_and_a_correction_shows_its_choices():
    driver = event(335, correction_dice=2)
    assert "keep" in driver.press("Enter").match.history[-3:]
    driver = event(335, correction_dice=2).click("correct").settle()
    assert {"swap:1", "swap:2", "swap:3"} <= set(driver.controls)
    assert driver.click("swap:2").match.view(0)["correction_dice"] == [1]


def test_the_map_widens_and_loses_a_region():
    assert city_of(event(664).click("expand:west").match).bounds == (-1, 0, 7, 5)
    assert event(665).click("r4").match.view(0)["void"] == ["r4"]


def test_names_stories_labels_places_and_sketches_are_saved(tmp_path):
    driver = event(656).press("W").type("Ωμέγα <b>&").press("Enter").type("二行目").press("Ctrl+Enter")
    driver.press("N").click("f1").type("The Herons").click("kind:bird", "colour:3", "done")
    driver.drag("d1", point(driver, 1, 1)).click("s1", "redraw", point(driver, 5, 1))
    driver.press("S").drag(point(driver, 1, 4), point(driver, 3, 4), point(driver, 5, 4))
    driver.click("pen:True", point(driver, 3, 4))
    driver.match.save(tmp_path / "city.paperworlds")
    city = city_of(game.load(tmp_path / "city.paperworlds"))
    assert city.chronicle[-1].story == "Ωμέγα <b>&\n二行目"
    assert (city.factions[0].name, city.factions[0].kind, city.factions[0].colour) == ("The Herons", "bird", "#9c2f2a")
    assert driver.table.board.map_panel.label_box("d1").collidepoint(point(driver, 1, 1))
    assert abs(city.resources[0].spot[0] - 5) < 0.02
    assert len(city.sketch) == 2
    assert len(city_of(driver.press("U").match).sketch) == 1


def test_sketching_and_erasing_by_keyboard_alone():
    driver = event(656).press("S", "Left", "Space", *["Right"] * 8, "Space", "Up", "Space", "Backspace")
    (stroke,) = city_of(driver.press("Up", "Ctrl+Right", "Enter").match).sketch
    (ax, ay), (bx, by), (cx, cy) = stroke.points
    assert (ay == by > cy, 0 < cx - bx < (bx - ax) / 8) == (True, True)
    assert city_of(driver.press("Space", "Down", "Esc").match).sketch == (stroke,)
    driver.choose("pen:True").walk_to("pad").press("Down", *["Left"] * 4, "Space", "Space")
    assert len(city_of(driver.match).sketch) == 2
    assert "pad" not in driver.press("Enter").controls


def test_a_district_is_outlined_by_a_stroke_and_moved_by_a_click():
    driver = event(656).press("N").click("d1", "redraw")
    driver.drag(*(point(driver, *corner) for corner in ((1, 1), (4, 1), (4, 1.8), (1, 1.8)))).settle()
    map_panel = driver.table.board.map_panel
    assert [map_panel.covers("d1", point(driver, x, y)) for x, y in ((1.4, 1.4), (3.6, 1.4), (2.5, 2.4))] == [1, 1, 0]
    (district,) = city_of(driver.press("N").choose("d1", "redraw").click(point(driver, 5, 4)).match).districts
    assert (district.shape, [round(part) for part in district.spot]) == ((), [5, 4])


def test_moving_and_reshaping_by_keyboard_alone():
    driver = event(656, f"add terrain r4, done, {TOWN}")
    x, y = driver.table.board.map_panel.anchor("s1")
    driver.press("N").choose("s1", "redraw").press("Down", "Down", "Space")
    spot = city_of(driver.match).resources[0].spot
    assert (spot[0], spot[1] > y + 0.1) == (round(x, 3), True)
    driver.press("N").choose("t1", "redraw").press("Down", "Space", "Space")
    assert "only a dot" in driver.notices
    driver.press("Space", *["Left"] * 5, "Space", *["Down"] * 5, "Enter")
    assert (len(city_of(driver.match).terrain[0].shape), driver.table.board.story_input.tool) == (3, "")


def test_names_on_the_map_count_as_text_and_keep_clear_of_power_tokens():
    driver = at_table(play(laid_out(", ".join([TOWN, *["add resource r6, skip"] * 5])), "111"))
    city, map_panel = city_of(driver.match), driver.table.board.map_panel
    assert all(name in driver.text for name in (city.name, city.districts[0].name, city.resources[0].name))
    driver.table.annotate(
        {f"name:{element.key}": "The Very Long Name of Something or Other" for element in city.elements}
    )
    assert driver.send().text_faults() == []
    tokens = [driver.controls[f"coins:{s.key}"].box.inflate(-6, -6) for s in city.resources]
    tokens += [map_panel.box_of(resource) for resource in city.resources]
    assert [key for key in map_panel.names if map_panel.label_box(key).collidelist(tokens) >= 0] == []


def test_the_next_city_shows_nothing_of_the_last():
    first, second = (play(laid_out(TOWN), "656") for _ in range(2))
    second.annotate({"name:city": "Second"})
    driver = at_table(first).start(second)
    assert ("Second" in driver.text, city_of(first).name in driver.text) == (True, False)
    assert driver.click("story_tool:sketch").table.board.story_input.tool == "sketch"


def test_the_longest_names_fit_beside_a_heap_of_tokens():
    city = ", ".join(
        [TOWN, *["add resource r3, skip"] * 3, "gain f1", *[f"take s{n // 2}" for n in range(2, 9)], "done"]
    )
    match = play(laid_out(city), "656")
    match.annotate({"name:f1": "The Worshipful Company of Wheelwrights 1", "name:city": "W" * 40, "signed": True})
    driver = at_table(match)
    assert (driver.text_faults(), "Drawn by" in driver.text) == ([], True)


def frames_until_sharp(driver):
    map_panel, frames = driver.table.board.map_panel, 0
    while map_panel._shown is None or map_panel._shown.request[:2] != (map_panel.coming, map_panel.camera.visible):
        frames += 1
        driver.send()
    return frames


def test_a_zoom_and_the_timeline_are_painted_over_several_frames_and_the_whole_map_comes_back_at_once():
    driver = at_table(play(laid_out(TOWN), "656, grow d1, end, 335"))
    assert frames_until_sharp(driver.press("PageUp").send(seconds=1)) > 0
    assert frames_until_sharp(driver.press("Home")) == 0
    assert frames_until_sharp(driver.press(",", ",", ",")) > 0
    assert driver.table.board.map_panel.city.districts[0].density == 1


def test_a_closed_board_leaves_nothing_of_its_map_behind():
    driver = event(335)
    plots = weakref.ref(driver.table.board.map_panel.city_map.plots)
    driver.lobby.go_home()
    driver.send()
    gc.collect()
    assert plots() is None


def test_a_story_that_is_too_long_is_cut_with_a_message():
    driver = event(656).press("W")
    pygame.scrap.put_text("word " * 2000)
    assert "5,000" in driver.press("Ctrl+V").notices
    assert driver.click("done").text_faults() == []
    assert driver.press("C").text_faults() == []


def test_the_timeline_shows_the_past_and_nothing_can_be_played_there():
    driver = at_table(play(laid_out(TOWN), "656, grow d1, end, 244, remove f1, end, 335"))
    assert "250 people" in driver.text
    driver.click("time:0")
    assert ("100 people" in driver.text, "f1" in driver.controls, "suggestion" in driver.controls) == (
        True,
        True,
        False,
    )
    assert driver.press(".").table.board.city.chronicle == city_of(driver.match, 1).chronicle
    assert "suggestion" in driver.press("Enter").controls


def test_play_for_me_takes_a_turn_a_phase_or_the_rest():
    driver = at_table(play(lined(**VILLAGE), "33"))
    assert len(driver.press("P", "T").settle().match.view(0)["timeline"]) == 1
    assert driver.press("P", "P").settle().match.view(0)["phase"] == "development"
    assert driver.press("P", "R").settle().match.winners == ()


def test_the_lesson_can_be_played_with_the_gestures_that_it_describes():
    driver = Driver().lesson("exnovo", "first-city")
    for step in lessons("exnovo")[0].steps[:-1]:
        assert driver.table.step == step
        gesture = driver.drag if len(step.at) == 2 else driver.click
        (gesture(*step.at) if step.moves else driver.click("lesson:next")).settle()
    assert driver.table.is_done


def test_after_a_move_the_old_map_stays_until_the_new_one_is_painted():
    driver = Driver(reduced_motion=False).start(play(laid_out(TOWN), "525")).settle()
    map_panel = driver.table.board.map_panel
    before = map_panel.city
    driver.table.board.move_input.accept()
    driver.stack.paint()
    assert map_panel.city is before and len(map_panel.coming.landmarks) == len(before.landmarks) + 1
    while map_panel.city is before:
        assert driver.stack.needs_painting
        driver.send()
    assert map_panel.city is map_panel.coming and map_panel.city.landmarks[-1].key in map_panel.names


def test_a_dialog_lies_over_the_finished_map():
    driver = Driver(reduced_motion=False).start(play(laid_out(TOWN), "525")).settle()
    board = driver.table.board
    board.move_input.accept()
    board.story_input.edit_city()
    driver.stack.paint()
    assert board.map_panel.city is board.map_panel.coming


def test_the_tip_of_a_suggestion_names_the_key_that_takes_it():
    driver = event(525)
    assert str(driver.controls["suggestion"].tip.title).endswith("(Enter)")
    driver.click("accept")
    assert str(driver.controls["suggestion"].tip.title).endswith("(G)")
    before = len(densities(driver.match))
    assert len(densities(driver.press("G").match)) == before + 1


def test_ending_an_open_history_asks_first():
    driver = at_table(play(laid_out(TOWN, size="pick", age="pick", open_ended=True), "125, skip")).click("finish")
    assert "finish" not in driver.click("no").match.history
    assert "finish" in driver.click("finish", "yes").match.history


def test_a_layout_stops_while_its_save_can_still_hold_every_event():
    match = play(lined(**VILLAGE, founding="layout"), "add landmark r1, done, remove l1 clean")
    for number in range(2, 334):
        play(match, f"add landmark r1, done, remove l{number} clean")
    driver = at_table(match).click("accept")
    assert (driver.match.ply, "can hold no more" in driver.notices) == (match.ply, True)
    assert "skip" in driver.click("skip").match.history


def test_erasing_adds_points_only_at_the_cut():
    match = play(laid_out(TOWN), "656")
    match.annotate({"sketch": [{"points": [[1, 1], [6, 1], [6, 4]], "colour": "#000000", "width": 0.02}]})
    driver = at_table(match).press("S").click("pen:True")
    driver.drag(point(driver, 3, 0.7), point(driver, 3, 1.3))
    assert [len(stroke.points) for stroke in city_of(driver.match).sketch] == [2, 3]


def test_a_seat_card_keeps_its_lines_apart_however_many_factions_lie_below():
    for factions in range(5, 10):
        city = ", ".join(["add resource r2, skip", *["add faction r7, done"] * factions, "add district r6"])
        assert event(656, city).text_faults() == []
