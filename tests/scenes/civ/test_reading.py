"""What a crowded map must still tell: names, stacks, dangers, last moves, and the lists and views."""

from scenes.civ.art.troops import Figure
from scenes.civ.panels.placement import Rank
from scenes.civ.panels.stacks import gather
from scenes.table.targets import CAUTION, DANGER
from tests.game.civ.positions import piece
from tests.pseudo import pseudo_language
from tests.scenes.civ.earth import AT, ATLAS, Earth, seated, space, stack


def marks_of(driver):
    return driver.table.board._marks[1]


def frontier():
    """Bruno's Horseman in Rus is next to Ada's empty Baltic and her guarded Urals."""
    earth = Earth("human,easy").town("Baltic", 0, 2, "wine").town("Urals", 0, 1, "wine").put("Urals", 0, "swordsman")
    return earth.put("Rus", 1, "horseman").marker("Cape", "gems", (1,)).marker("Nile", "oil", (0,))


def test_every_settlement_of_a_full_map_is_named_under_it_or_on_a_line():
    earth = Earth()
    for name in ATLAS.names[: ATLAS.regions]:
        earth.town(name, 0, 4, "wine")
    driver = seated(earth.town("Amur", 1, 4).put("Gaul", 0, "swordsman").move())
    assert {line.text for line in driver.stack.canvas.written} >= {f"{name} 4" for name in ATLAS.names[: ATLAS.regions]}
    assert driver.text_faults() == []
    placed = driver.table.board.map_view._placed
    for region in range(ATLAS.regions):
        is_near = placed.boxes[Rank.PLATE, region, 0].inflate(0, 26).collidepoint(placed.centre(region))
        assert is_near or placed.plate_tether(region) == placed.centre(region)


def test_a_mixed_counter_shows_each_model_or_else_each_kind():
    def figures(labels):
        return gather(0, [piece(0, label) for label in labels.split()])[0].figures

    assert figures("knight swordsman knight") == {Figure("cavalry", 2, 1): 2, Figure("infantry", 1): 1}
    assert figures("knight horseman tank swordsman") == {Figure("cavalry", 4, 1): 3, Figure("infantry", 1): 1}


def test_what_can_be_attacked_is_marked_and_an_enemy_shows_its_reach():
    driver = seated(frontier().move())
    assert dict(marks_of(driver).alerts) == {AT["Baltic"]: DANGER, AT["Urals"]: CAUTION}
    assert "It would fall without a roll" in driver.hover(space("Baltic")).tip
    assert "a Horseman can attack" in str(driver.controls[space("Urals")].value())
    assert "Next turn they can attack Baltic and Urals." in driver.hover(space("Rus")).tip
    reach = driver.table.board.tools.dangers.reach_from(AT["Rus"])
    assert set(reach) == {near for near in ATLAS.neighbours[AT["Rus"]] if near < ATLAS.regions}
    driver.drag(stack("Urals", "armies"), space("Siberia"))
    assert dict(marks_of(driver).alerts)[AT["Urals"]] is DANGER


def test_the_map_shows_the_rivals_last_moves():
    driver = seated(frontier().empire(0, gold=5).move())
    driver.table.commit(["end", f"move {AT['Rus']} horseman {AT['Norden']}", "end"])
    assert marks_of(driver.settle()).trails == ((1, space("Rus"), space("Norden")),)


def test_the_views_colour_the_map_by_danger_and_by_the_resources_that_the_viewer_knows():
    driver = seated(frontier().move())
    washes = dict(marks_of(driver.press("K")).washes)
    assert len({washes[AT[name]] for name in ("Baltic", "Urals", "Gaul")}) == 3
    assert "In reach, with no army: 1" in str(driver.controls["key"].value)
    assert set(dict(marks_of(driver.choose("view:resources")).washes)) == {AT["Baltic"], AT["Urals"], AT["Nile"]}
    assert "Wine: 2" in str(driver.controls["key"].value)
    assert marks_of(driver.press("Esc")).washes is None
    assert driver.top == "Table"


def test_the_lists_hold_every_settlement_and_stack_and_lead_to_the_map():
    driver = seated(frontier().put("North Sea", 0, "galley+settler").move()).press("E")
    rows = [name for name in driver.controls if name.startswith(("towns:", "forces:"))]
    towns, forces = ("Baltic", "Urals", "Gaul"), ("Urals", "North Sea")
    assert rows == [*(f"towns:{AT[name]}" for name in towns), *(f"forces:{AT[name]}" for name in forces)]
    assert "a Galley and a Settler" in driver.text
    assert driver.choose(rows[-1]).table.spotlight == [space("North Sea")]


def test_the_map_is_drawn_again_in_a_new_language():
    driver = seated(frontier().move())
    with pseudo_language():
        driver.stack.resize(driver.stack.surface)
        assert not {"Gaul 2", "Sahara"} & {line.text for line in driver.send().stack.canvas.written}
    driver.stack.resize(driver.stack.surface)
    assert {"Gaul 2", "Sahara"} <= {line.text for line in driver.send().stack.canvas.written}
