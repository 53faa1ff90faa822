"""Money, purchases and wonders."""

import pytest

from game.civ.systems.income import critical_resource
from game.civ.systems.victory import score
from tests.game.civ.positions import (
    COASTAL,
    FAR,
    HOMES,
    ISLE,
    NEAR,
    OCEANIC,
    A,
    B,
    C,
    D,
    F,
    G,
    Position,
    at,
    empire,
    legal,
    play,
    refused,
    town,
    until,
)


def rich(era=1, techs=COASTAL, **more):
    return Position().empire(0, gold=200, era=era, techs=techs, **more)


def test_c43_each_seat_reads_one_roll_in_the_row_of_its_era():
    rows = [" ".join(critical_resource(era, roll) for roll in (3, 4, 8, 9, 12)) for era in (1, 2, 3, 4)]
    assert rows[:2] == ["wine horses iron gems spices", "wine gems spices iron horses"]
    assert rows[2:] == ["oil gems coal iron horses", "coal vibranium oil oil iron"]
    position = Position(homes=False, min_income=0).town(A, 0, 4, "iron").town(B, 1, 4, "iron").empire(1, era=2)
    match = position.money("dice 3 4")
    assert (empire(match, 0).gold, empire(match, 1).gold) == (8, 4)


@pytest.mark.parametrize(("copies", "monopoly"), [(2, 0), (3, 20), (4, 40), (5, 80)])
def test_c44_monopolies_pay_and_more_copies_double_only_once(copies, monopoly):
    position = Position(homes=False, min_income=0).town(ISLE, 1, 1)
    for region in range(copies):
        position.town(region, 0, 2, "wine")
    assert empire(position.money("dice 1 1")).gold == 4 * copies + monopoly


def test_c45_the_least_income_is_an_option_and_gold_carries_over():
    assert empire(Position(min_income=15).empire(0, gold=7).money("dice 1 1")).gold == 22
    assert empire(Position(min_income=0).empire(0, gold=7).money("dice 1 1")).gold == 8


def test_c4_a_new_settlement_scores_but_does_nothing_until_the_next_round():
    match = rich().town(A, 0, 2, new=True).purchase()
    refused(match, f"grow {A}", "is new")
    refused(match, f"buy settler {A}", "is new")
    assert score(match.world, 0).settlements == 3
    play(until(until(match, "money"), "purchase"), f"end, grow {A}, buy settler {A}")
    assert (town(match, A).size, at(match, A)) == (3, "settler")


def test_c46_units_are_of_the_seats_era_and_there_is_no_debt():
    match = Position().empire(0, gold=15, era=2).town(A, 0, 4).purchase()
    assert legal(match, "buy")[:4] == [f"buy {unit} {A}" for unit in ("knight", "man-at-arms", "catapult", "settler")]
    refused(match, f"buy horseman {A}", "Horsemen are Ancient")
    refused(match, f"buy fighter {A}", "Fighters are Modern")
    refused(play(match, f"buy knight {A}"), f"buy knight {A}", "costs 10 gold and you have 5")


@pytest.mark.parametrize(
    ("era", "move", "price"),
    [
        (1, f"buy ballista {A}", 5),
        (3, f"buy settler {A}", 15),
        (2, f"launch caravel {A} {NEAR}", 10),
        (4, f"buy fighter {A}", 40),
        (4, f"found {D}", 20),
        (4, f"upgrade {A} horseman", 5),
        (4, f"grow {A}", 5),
        (1, f"grow {B}", 10),
        (1, f"grow {C}", 20),
        (1, "research", 20),
        (1, "wonder 2", 5),
    ],
)
def test_c47_prices(era, move, price):
    position = rich(era, OCEANIC).town(A, 0, 1).town(B, 0, 2).town(C, 0, 3).put(D, 0, "settler").put(A, 0, "horseman")
    assert empire(position.purchase(move)).gold == 200 - price


def test_c21_c23_c48_a_fleet_needs_a_tech_and_an_adjacent_zone_which_may_be_occupied():
    match = rich(techs=(0, 0, 0, 0)).town(A, 0, 2).put(NEAR, 1, "galley").purchase()
    refused(match, f"launch galley {A} {NEAR}", "first tech")
    refused(play(match, "research"), f"launch galley {A} {FAR}", "not a sea zone next to")
    assert at(play(match, f"launch galley {A} {NEAR}"), NEAR) == "galley galley"


def test_c48_slots_are_the_size_at_the_start_of_the_round():
    grown = rich().town(A, 0, 2).purchase(f"grow {A}, buy settler {A}, launch galley {A} {NEAR}")
    refused(grown, f"buy horseman {A}", "placed all the units")
    shelled = rich().town(A, 0, 2).put(B, 1, "ballista").move(f"bombard {B} ballista {A}, die 6, dice 1 1")
    assert (town(shelled, A).size, town(shelled, A).slots) == (1, 2)


def test_c2_c49_founding_uses_up_a_settler_that_may_have_moved():
    match = rich().put(A, 0, "settler settler").move(f"move {A} settler {B}," * 2 + "end, dice 1 1")
    refused(match, f"found {A}", "no Settler")
    refused(play(match, f"found {B}"), f"found {B}", "already has a settlement")
    assert (at(match, B), town(match, B).size, town(match, B).new) == ("settler", 1, True)


def test_c50_each_settlement_and_unit_is_upgraded_once_a_round():
    position = rich(3).town(A, 0, 1).town(B, 0, 1).put(A, 0, "horseman dragoon settler").put(NEAR, 0, "galley+horseman")
    match = position.purchase(f"grow {A}, grow {B}, upgrade {A} horseman, upgrade {NEAR} galley+horseman")
    assert (at(match, A), at(match, NEAR)) == ("knight dragoon settler", "caravel+horseman")
    refused(match, f"grow {A}", "already grown")
    refused(match, f"upgrade {A} knight.busy", "been upgraded")
    refused(match, f"upgrade {A} dragoon", "already of your era")
    refused(match, f"upgrade {A} settler", "only armies and fleets")


def test_c50_an_upgrade_needs_a_working_settlement():
    match = rich(2).town(C, 0, 2, new=True).put(C, 0, "horseman").put(A, 0, "horseman").put(FAR, 0, "galley").purchase()
    assert legal(match, "upgrade") == []
    refused(match, f"upgrade {FAR} galley", "next to a settlement")


def test_c50_moving_firing_and_defending_all_bar_an_upgrade():
    position = rich(2).town(A, 0, 1).town(C, 0, 1).town(G, 0, 1).town(D, 1, 2).put(B, 0, "horseman")
    position.put(A, 0, "swordsman").put(C, 0, "ballista").put(G, 0, "swordsman").put(F, 1, "ballista")
    moves = f"bombard {C} ballista {D}, die 1, move {B} horseman {A}, end, move {F} ballista {G}, end, dice 1 6 1 1"
    match = position.move(moves)
    assert legal(match, "upgrade") == [f"upgrade {A} swordsman"]
    assert f"grow {G}" in legal(match)


def test_c52_techs_come_from_the_supply_of_the_seats_era():
    match = rich(2, (0, 0, 0, 0)).supply(5, 2, 5, 5).purchase("research, research")
    assert (empire(match).techs, match.view(0)["supply"]) == ((0, 2, 0, 0), [5, 0, 5, 5])
    refused(match, "research", "no Medieval tech is left")


@pytest.mark.parametrize(
    ("wonder", "unit", "needed"),
    [
        (3, "ballista", 8),
        (5, "caravel", 6),
        (6, "man-at-arms", 6),
        (8, "frigate", 8),
        (9, "cannon", 8),
        (12, "fighter", 3),
    ],
)
def test_c53_wonders_that_need_units(wonder, unit, needed):
    era, space = (wonder + 2) // 3, NEAR if wonder in (5, 8) else A
    refused(rich(era).put(space, 0, f"{unit} " * (needed - 1)).purchase(), f"wonder {wonder}", f"needs {needed}")
    match = rich(era).put(space, 0, f"{unit} " * needed).purchase(f"wonder {wonder}")
    assert (empire(match).gold, len(at(match, space).split())) == (200 - 5 * era, needed)


@pytest.mark.parametrize(("era", "wonder"), [(1, 2), (2, 4), (3, 7), (4, 11)])
def test_c53_wonders_that_need_two_techs(era, wonder):
    match = rich(era, (0, 0, 0, 0)).purchase("research")
    assert legal(match, "wonder") == []
    assert legal(play(match, "research"), "wonder") == [f"wonder {wonder}"]


@pytest.mark.parametrize(("era", "wonder", "towns"), [(1, 1, 6), (4, 10, 10)])
def test_c53_wonders_that_need_settlements(era, wonder, towns):
    position = Position(homes=False).empire(0, gold=20, era=era).town(HOMES[2], 1, 1)
    for region in range(towns - 1):
        position.town(region, 0, 4)
    refused(position.purchase(), f"wonder {wonder}", f"you have {towns - 1}")
    assert legal(position.town(towns - 1, 0, 4, new=True).purchase(), "wonder") == [f"wonder {wonder}"]


def test_c54_a_wonder_exists_once_in_its_own_era_and_counts_cargo():
    refused(rich(2, OCEANIC).purchase(), "wonder 2", "is Ancient")
    refused(rich(1, OCEANIC).empire(1, wonders=(2,)).purchase(), "wonder 2", "already been built")
    assert "wonder 3" in legal(rich().put(A, 0, "horseman " * 7).put(NEAR, 0, "galley+swordsman").purchase())
