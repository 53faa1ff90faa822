"""Duels, first strike and capture."""

import pytest

from game.civ.components import DuelPick
from game.civ.events import Duel, LandBattle, Overrun, SeaBattle, Struck
from game.civ.systems.duel import strength
from tests.game.civ.positions import (
    NEAR,
    OCEANIC,
    A,
    B,
    C,
    D,
    Position,
    at,
    empire,
    events,
    legal,
    piece,
    play,
    refused,
    town,
)


def attack(attackers, defenders, position=None):
    position = (position or Position()).put(A, 0, attackers).put(B, 1, defenders)
    return position.move("".join(f"move {A} {unit} {B}," for unit in attackers.split()) + "end")


def rating(position, own, other, air=False, space=B):
    found = strength(position.world, space, DuelPick(piece(0, own), air), DuelPick(piece(1, other)))
    return found.dice, found.bonus


def test_c28_battles_go_by_region_number_and_the_mover_attacks():
    position = Position().put(C, 0, "horseman horseman").put(B, 1, "horseman").put(D, 1, "horseman")
    match = position.move(f"move {C} horseman {D}, move {C} horseman {B}, end, dice 1 1")
    assert events(match, LandBattle) == [LandBattle(0, B, 1), LandBattle(0, D, 1)]


def test_c28_a_battleship_that_fired_does_not_attack_but_defends_later():
    position = Position().put(NEAR, 0, "battleship").put(NEAR, 1, "galley").town(A, 1, 2)
    match = position.move(f"bombard {NEAR} battleship {A}, die 1, end")
    assert (match.to_move, events(match, SeaBattle)) == (1, [])
    assert events(play(match, "end"), SeaBattle) == [SeaBattle(1, NEAR, 0)]


def test_c29_first_strike_works_in_defence_and_stops_when_no_victim_is_left():
    match = attack("knight", "man-at-arms " * 3, Position().empire(1, wonders=(6,)))
    play(match, "die 5, die 6")
    assert (len(events(match, Struck)), events(match, Duel), match.to_move) == (1, [], 1)


def test_c29_it_needs_medieval_infantry_and_an_early_victim():
    assert attack("man-at-arms", "dragoon", Position().empire(0, wonders=(6,))).decision.phase == "duel"
    assert attack("swordsman", "knight", Position().empire(0, wonders=(6,))).decision.phase == "duel"


def test_c30_the_attacker_picks_first_and_rolls_first_and_survivors_fight_again():
    match = attack("horseman catapult", "swordsman horseman")
    assert (match.to_move, match.decision.kept_from(match.world)) == (0, (1,))
    refused(match, "pick catapult.busy air", "no aircraft")
    play(match, "pick catapult.busy")
    assert (match.to_move, match.decision.kept_from(match.world)) == (1, ())
    assert play(match, "pick horseman.busy").decision.throwers(match.world) == (0, 0, 1)
    assert legal(play(match, "dice 6 6 1")) == ["pick horseman.busy", "pick catapult.busy"]
    assert not match.decision.kept_from(match.world)


@pytest.mark.parametrize(
    ("own", "other", "expected"),
    [
        ("tank", "man-at-arms", (4, 2)),
        ("swordsman", "howitzer", (1, 1)),
        ("cannon", "dragoon", (3, 3)),
        ("dragoon", "cannon", (3, 0)),
        ("knight", "knight", (2, 0)),
        ("frigate", "galley", (3, 0)),
    ],
)
def test_c31_c32_dice_by_era_and_the_edge_of_type(own, other, expected):
    assert rating(Position(), own, other) == expected


def test_c31_c32_techs_of_the_units_era_air_support_and_the_defenders_settlement():
    position = Position().empire(0, techs=(3, 1, 0, 0)).town(A, 0, 3).town(B, 1, 4)
    assert rating(position, "knight", "knight") == (2, 1)
    assert rating(position, "horseman", "knight", air=True) == (2, 3)
    assert rating(position, "knight", "knight", space=A) == (2, 4)
    assert rating(position, "caravel", "galley", space=NEAR) == (2, 1)


@pytest.mark.parametrize(
    ("wonder", "helped"),
    {
        1: "horseman",
        2: "galley",
        4: "knight",
        5: "caravel",
        7: "dragoon",
        8: "frigate",
        10: "tank",
        11: "battleship",
    }.items(),
)
def test_c53_a_wonder_helps_only_units_of_its_era_and_element(wonder, helped):
    position = Position().empire(0, wonders=(wonder,))
    units = ["horseman", "galley", "knight", "caravel", "dragoon", "frigate", "tank", "battleship"]
    assert {unit: bonus for unit in units if (bonus := rating(position, unit, unit)[1])} == {helped: 1}


def test_c54_w12_adds_one_to_any_supported_duel():
    position = Position().empire(0, wonders=(12,))
    assert (rating(position, "horseman", "knight", air=True), rating(position, "tank", "tank")) == ((2, 1), (4, 0))


def test_c53_c54_w3_hastens_horsemen_and_w9_doubles_cannon_shots():
    match = Position().empire(0, wonders=(3,)).put(A, 0, "horseman knight").move()
    play(match, f"move {A} horseman {B}, move {A} knight {B}")
    assert legal(match, "move") == [f"move {B} horseman.1 {A}", f"move {B} horseman.1 {C}"]
    match = Position().empire(0, wonders=(9,)).put(A, 0, "cannon howitzer").town(B, 1, 4).move()
    play(match, f"bombard {A} cannon {B}, bombard {A} howitzer {B}")
    assert len(match.decision.throwers(match.world)) == 3
    assert town(play(match, "dice 6 6 1"), B).size == 2


@pytest.mark.parametrize(("dice", "left"), [("4 3", [0]), ("3 4", [1]), ("3 3", [])])
def test_c33_the_lower_total_dies_and_a_tie_kills_both(dice, left):
    match = play(attack("horseman", "horseman"), f"dice {dice}")
    assert [seat for space, seat, _ in match.view(None)["pieces"] if space == B] == left


def test_c34_a_capture_needs_no_roll_and_brings_no_spoils():
    position = Position().town(B, 1, 4).empire(1, gold=50, techs=OCEANIC, wonders=(2,))
    match = attack("horseman", "settler fighter", position)
    assert (at(match, B), town(match, B).seat, town(match, B).size) == ("horseman", 0, 4)
    assert [len(event.victims) for event in events(match, Overrun)] == [2]
    assert (empire(match).gold, empire(match).tech_count, empire(match, 1).gold) == (0, 0, 50)


def test_c34_the_defender_keeps_what_remains_when_the_last_armies_fall_together():
    match = play(attack("horseman", "horseman settler", Position().town(B, 1, 1)), "dice 4 3")
    assert (at(match, B), town(match, B).seat) == ("settler", 1)
