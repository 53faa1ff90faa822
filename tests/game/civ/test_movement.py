"""Bombardment, movement, fleets and aircraft."""

import pytest

from game.civ.events import Ditched, Landed, SeaBattle
from tests.game.civ.positions import (
    COASTAL,
    FAR,
    NEAR,
    OCEAN,
    OCEANIC,
    A,
    B,
    C,
    D,
    E,
    Position,
    at,
    events,
    legal,
    play,
    refused,
    town,
    until,
)


def navies(mine, theirs, seats=2):
    return Position(seats).empire(0, techs=mine).empire(1, techs=theirs)


def test_c17_artillery_fires_instead_of_moving():
    match = Position().put(A, 0, "ballista horseman").town(B, 1, 3).move()
    refused(match, f"bombard {A} horseman {B}", "only artillery")
    play(match, f"bombard {A} ballista {B}, die 5")
    assert town(match, B).size == 3
    refused(match, f"move {A} ballista.fired {B}", "fired instead of moving")


def test_c18_each_six_costs_a_size_down_to_a_village_and_harms_no_unit():
    match = Position().put(A, 0, "ballista " * 3).town(B, 1, 3).put(B, 1, "swordsman").move()
    play(match, f"bombard {A} ballista {B}," * 3 + "dice 6 6 6")
    assert (town(match, B).size, at(match, B)) == (1, "swordsman")


def test_c18_targets_are_adjacent_and_larger_than_a_village():
    position = Position().put(B, 0, "ballista").put(NEAR, 0, "frigate+cannon").town(A, 1, 1).town(C, 1, 2)
    match = position.town(D, 1, 2).town(E, 1, 2).move()
    assert legal(match) == [f"bombard {B} ballista {C}", "end"]
    refused(match, f"bombard {B} ballista {A}", "Village")
    refused(match, f"bombard {B} ballista {D}", "out of range")


def test_c17_c18_c22_a_battleship_that_fires_may_sail_and_load_but_not_unload_or_be_stopped():
    position = navies(OCEANIC, OCEANIC).put(FAR, 0, "battleship+tank").put(A, 0, "tank").town(C, 1, 2)
    match = position.put(OCEAN, 1, "galley").move(f"bombard {FAR} battleship+tank {C}, die 1")
    refused(match, f"land {FAR} battleship.fired+tank tank {D}", "cannot unload")
    refused(match, f"move {FAR} battleship.fired+tank {OCEAN}", "would be stopped")
    play(match, f"move {FAR} battleship.fired+tank {NEAR}, board {A} tank {NEAR} battleship.1.fired+tank")
    assert at(match, NEAR) == "battleship.1.fired+tank+tank.1"


@pytest.mark.parametrize(
    ("unit", "start", "points"),
    [
        *((army, A, 1) for army in ("horseman", "machinegunner", "catapult")),
        *((fleet, NEAR, era) for era, fleet in enumerate(["galley", "caravel", "frigate", "battleship"], 1)),
        ("settler", A, 2),
        ("fighter", A, 3),
    ],
)
def test_c3_c19_movement_points_are_spent_one_a_step_and_come_back(unit, start, points):
    match = Position().marker(B, "mountains").put(start, 0, unit).move()
    for _ in range(points):
        match.apply(legal(match, "move")[0])
    assert legal(match) == ["end"]
    assert legal(until(until(match, "purchase"), "move"), "move")


def test_c19_each_kind_keeps_to_its_element_and_alike_pieces_are_one_choice():
    match = Position().put(A, 0, "knight knight fighter").put(NEAR, 0, "galley").move()
    steps = [(A, "knight", B), (A, "fighter", B), (A, "fighter", NEAR), (NEAR, "galley", FAR)]
    assert legal(match, "move") == [f"move {space} {unit} {to}" for space, unit, to in steps]
    refused(match, f"move {A} knight {NEAR}", "needs a fleet")
    refused(match, f"move {NEAR} galley {A}", "cannot go on land")
    refused(match, f"move {A} knight {C}", "not next to")
    refused(match, f"move {A} tank {B}", "only knight and fighter")
    refused(match, f"move {A} knight 99", "no space 99")
    refused(match, "research", "must end first")


def test_c20_an_army_stops_in_a_hostile_region_and_a_settler_stays_out():
    position = Position().empire(0, wonders=(3,)).put(A, 0, "horseman settler").put(NEAR, 0, "galley+settler")
    match = position.put(B, 1, "settler").move(f"move {A} horseman {B}")
    refused(match, f"move {B} horseman.2 {C}", "no movement left")
    refused(match, f"move {A} settler {B}", "Settler cannot enter")
    refused(match, f"land {NEAR} galley+settler settler {B}", "Settler cannot enter")


def test_c21_two_techs_of_any_era_open_the_ocean():
    refused(navies(COASTAL, COASTAL).put(FAR, 0, "galley").move(), f"move {FAR} galley {OCEAN}", "2 techs")
    assert f"move {FAR} galley {OCEAN}" in legal(navies((1, 1, 0, 0), COASTAL).put(FAR, 0, "galley").move())


@pytest.mark.parametrize(
    ("mine", "theirs", "spent"), [(COASTAL, COASTAL, 3), (OCEANIC, OCEANIC, 3), (OCEANIC, COASTAL, 1)]
)
def test_c22_fleets_stop_each_other_but_coastal_ones_do_not_stop_oceanic_ones(mine, theirs, spent):
    match = navies(mine, theirs).put(NEAR, 0, "frigate").put(FAR, 1, "galley").move(f"move {NEAR} frigate {FAR}")
    assert at(match, FAR) == f"frigate.{spent} galley"


def test_c22_c23_c27_a_coastal_fleet_cannot_face_an_oceanic_one_but_may_leave_or_stay():
    match = navies(COASTAL, OCEANIC).put(NEAR, 0, "galley").put(FAR, 0, "galley+horseman").put(FAR, 1, "galley").move()
    refused(match, f"move {NEAR} galley {FAR}", "cannot enter")
    refused(match, f"land {FAR} galley+horseman horseman {C}", "cannot unload")
    assert f"move {FAR} galley+horseman {NEAR}" in legal(match)
    assert not events(play(match, "end"), SeaBattle)


@pytest.mark.parametrize(("moves", "battles"), [(f"move {NEAR} galley {FAR}, end", 0), ("end", 1)])
def test_c23_c27_fleets_of_one_class_fight_unless_the_mover_leaves(moves, battles):
    match = navies(COASTAL, COASTAL).put(NEAR, 0, "galley").put(NEAR, 1, "galley").move(moves)
    assert len(events(match, SeaBattle)) == battles


def test_c24_an_army_spends_a_round_aboard_and_a_fleet_carries_its_era():
    match = Position().put(A, 0, "knight knight").put(NEAR, 0, "galley").move(f"board {A} knight {NEAR} galley")
    refused(match, f"board {A} knight {NEAR} galley+knight.1", "full")
    refused(match, f"land {NEAR} galley+knight.1 knight.1 {E}", "no movement left")
    assert at(play(match, f"move {NEAR} galley+knight.1 {FAR}"), FAR) == "galley.1+knight.1"


def test_c24_c25_a_settler_crosses_in_one_round_and_its_landing_halts_the_fleet():
    match = Position().put(A, 0, "settler").put(NEAR, 0, "caravel").move(f"board {A} settler {NEAR} caravel")
    play(match, f"land {NEAR} caravel+settler.1 settler.1 {E}")
    refused(match, f"move {NEAR} caravel+settler.2.to{E} {FAR}", "declared landing")
    assert at(match, E) == ""
    assert (at(play(match, "end"), E), at(match, NEAR)) == ("settler", "caravel")


@pytest.mark.parametrize(("dice", "owner"), [("6 1", 0), ("1 6", 1)])
def test_c24_c25_cargo_lands_only_if_its_fleet_survives(dice, owner):
    position = navies(COASTAL, COASTAL).put(NEAR, 0, "galley+knight").put(NEAR, 1, "galley").town(E, 1, 1)
    match = position.move(f"land {NEAR} galley+knight knight {E}, end, dice {dice}")
    assert town(match, E).seat == owner
    assert [landing.is_assault for landing in events(match, Landed)] == [True] * (owner == 0)


def test_c27_an_oceanic_mover_chooses_unless_it_lands_on_that_seat():
    def approach(moves):
        position = navies(OCEANIC, COASTAL).put(NEAR, 0, "galley+knight").put(NEAR, 1, "galley").town(E, 1, 1)
        return position.move(moves)

    assert legal(approach(f"land {NEAR} galley+knight knight {A}, end")) == ["attack", "pass"]
    assert not events(approach("end, pass"), SeaBattle)
    assert events(approach("end, attack"), SeaBattle)
    assert events(approach(f"land {NEAR} galley+knight knight {E}, end"), SeaBattle)


@pytest.mark.parametrize(("dice", "defenders"), [("6 1", [1, 2]), ("1 6", [1])])
def test_c27_rivals_are_fought_clockwise_while_the_mover_has_a_fleet(dice, defenders):
    position = Position(3).put(NEAR, 0, "galley").put(NEAR, 1, "galley").put(NEAR, 2, "galley")
    assert [battle.defender for battle in events(position.move(f"end, dice {dice}"), SeaBattle)] == defenders


def test_c26_aircraft_fly_over_anything_and_may_return_after_the_battles():
    match = Position().put(A, 0, "fighter fighter").town(B, 1, 1).move(f"move {A} fighter {B}," * 2 + "end")
    assert match.decision.phase == "return"
    play(match, f"move {B} fighter.1 {C}, end")
    assert (at(match, B), at(match, C), town(match, B).seat) == ("", "fighter", 1)
    assert events(match, Ditched) == [Ditched(0, B, 1)]


def test_c26_a_battleship_keeps_two_aircraft_and_does_not_carry_them():
    def afloat():
        return Position().put(NEAR, 0, "battleship frigate fighter fighter fighter")

    assert at(afloat().move("end, end"), NEAR) == "frigate battleship fighter fighter"
    assert at(afloat().move(f"move {NEAR} battleship {FAR}, end, end"), NEAR) == "frigate"


def test_c26_a_defenders_aircraft_go_down_with_its_battleship():
    position = Position().put(NEAR, 0, "galley").put(NEAR, 1, "battleship fighter")
    assert at(position.move("end, pick battleship.busy, dice 6 1 1 1 1"), NEAR) == "galley"
