"""The six worked examples of the rules."""

import pytest

from game.civ.events import Duel, Earned, Struck
from game.civ.systems.techs import tech_price
from game.civ.systems.victory import score
from tests.game.civ.positions import (
    COASTAL,
    HOMES,
    ISLE,
    NEAR,
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    Position,
    at,
    empire,
    events,
    legal,
    play,
    refused,
    town,
    until,
)


@pytest.mark.parametrize(("dice", "parts"), [("2 3", (22, 8, 20)), ("4 5", (11, 8, 20))])
def test_income(dice, parts):
    position = Position(homes=False).empire(0, era=2, techs=(3, 1, 0, 0)).town(ISLE, 1, 2)
    position.town(A, 0, 3, "wine").town(B, 0, 2, "wine").town(C, 0, 1, "wine").town(D, 0, 2, "gems")
    match = position.town(F, 0, 2, "fertile").town(G, 0, 2, "iron", new=True).money(f"dice {dice}")
    assert events(match, Earned)[0].income.parts == parts
    assert (empire(match, 0).gold, empire(match, 1).gold) == (sum(parts), 10)


def test_tech_price():
    match = Position().empire(0, gold=60, techs=COASTAL).purchase("research")
    assert empire(match).gold == 45
    assert empire(play(match, "research")).gold == 25
    refused(match, "research", "all three")
    gold = empire(until(play(match, "end"), "purchase")).gold
    play(match, "end")
    assert (empire(match).era, tech_price(match.world, 0)) == (2, 25)
    assert empire(play(match, f"buy settler {HOMES[0]}")).gold == gold - 10
    assert sum(tech_price(Position().empire(0, techs=(owned,)).world, 0) for owned in range(12)) == 450


def siege(last_die):
    position = Position().empire(0, era=4, techs=(0, 0, 0, 1)).empire(1, era=3, techs=(0, 0, 3, 0), wonders=(7,))
    position.put(A, 0, "tank fighter").town(B, 1, 3).put(B, 1, "cannon")
    return position.move(
        f"move {A} tank {B}, move {A} fighter {B}, end, pick tank.busy air, dice 3 4 2 6 {last_die} 2 2 3"
    )


def test_duel_that_ties():
    match = siege(1)
    assert [(duel.attack_total, duel.defence_total) for duel in events(match, Duel)] == [(17, 17)]
    assert (at(match, B), town(match, B).seat) == ("", 1)


def test_duel_that_captures():
    match = siege(2)
    assert at(match, B) == "tank fighter.1"
    assert (town(match, B).seat, town(match, B).size, town(match, B).new) == (0, 3, True)


@pytest.mark.parametrize(("era", "in_c", "size_of_c"), [(3, "fighter", 3), (2, "tank fighter", 4)])
def test_plague(era, in_c, size_of_c):
    position = Position().empire(0, era=era).unexplored(A).put(A, 0, "settler").put(NEAR, 1, "frigate+dragoon")
    position.town(B, 1, 1).put(B, 1, "knight knight").town(C, 1, 4).put(C, 1, "tank fighter")
    match = position.town(D, 1, 2).put(D, 1, "cannon").town(E, 1, 3).move("draw plague")
    assert [at(match, space) for space in (A, B, C, D, NEAR)] == ["", "", in_c, "cannon", "frigate+dragoon"]
    assert [town(match, region).size for region in (B, C, D, E)] == [1, size_of_c, 2, 3]


def test_wonder():
    position = Position().empire(0, era=2, gold=15).town(A, 0, 2).put(A, 0, "swordsman" + " man-at-arms" * 5)
    match = position.put(B, 1, "knight dragoon settler").purchase()
    refused(match, "wonder 6", "needs 6 Men-at-Arms and you have 5")
    before = score(match.world, 0).total
    play(match, f"upgrade {A} swordsman, wonder 6")
    assert (empire(match).gold, score(match.world, 0).total) == (0, before + 3)
    play(match, f"end, end, move {A} man-at-arms {B}, move {A} man-at-arms {B}, end, die 6")
    assert legal(match) == ["strike knight.busy", "strike settler"]
    play(match, "strike knight.busy, die 3")
    assert [event.victim.model for event in events(match, Struck)] == ["knight"]
    assert match.decision.phase == "duel"


def test_scoring():
    position = Position(homes=False).empire(0, techs=(3, 3, 3, 3), wonders=(1, 2))
    position.empire(1, techs=(3, 3, 3, 0), wonders=(3, 4), gold=4)
    for region, size in enumerate([4, 4, 3, 3, 3, 2, 1]):
        position.town(region, 0, size, "fertile" if size == 2 else "plain")
    for region, size in enumerate([4, 4, 4, 4, 4, 2, 2, 2], 7):  # more than the map has regions for
        position.town(region, 1, size)
    match = position.purchase()
    assert [score(match.world, seat) for seat in (0, 1)] == [(20, 24, 6), (26, 18, 6)]
    assert match.winners == (0,)
    assert "more techs" in str(match.config.rules.describe_result(match.wording_context())[1])
