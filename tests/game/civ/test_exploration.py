"""Markers, and what they do."""

import pytest

from game.civ.components import Marker
from game.civ.events import Prospected
from tests.game.civ.positions import (
    HOMES,
    A,
    B,
    C,
    D,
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


def find(marker, position=None, pieces="settler"):
    return (position or Position()).unexplored(A).put(A, 0, pieces).move(f"end, draw {marker}")


def test_c35_only_where_a_settler_ends_is_explored_once_and_in_ascending_order():
    position = Position().unexplored(A, B, C, D, G).put(A, 0, "settler horseman").put(G, 0, "settler settler")
    match = position.move(f"move {A} settler {B}, move {B} settler.1 {C}, end, draw jungle, draw fertile")
    kinds = {
        region: match.world.get(region, Marker).kind for region in (A, B, C, D, G) if match.world.find(region, Marker)
    }
    assert (kinds, match.decision.phase) == ({C: "jungle", G: "fertile"}, "money")


def test_c35_a_second_seat_learns_a_face_down_resource():
    match = Position(3).marker(A, "oil", (1,)).put(A, 0, "settler").move("end, keep")
    assert [match.view(seat)["markers"][str(A)]["kind"] for seat in range(3)] == ["oil", "oil", "hidden"]
    assert len(events(until(until(until(match, "purchase"), "move"), "money"), Prospected)) == 1


def test_c36_a_resource_is_revealed_at_once_later_or_by_founding():
    assert legal(find("gems")) == [f"reveal {A}", "keep"]
    assert play(find("gems"), f"reveal {A}").world.get(A, Marker) == Marker("gems")
    kept = until(play(find("gems"), "keep"), "purchase")
    assert kept.world.get(A, Marker) == Marker("gems", (0,))
    assert play(kept.clone(), f"found {A}").world.get(A, Marker) == Marker("gems")
    assert play(until(kept, "move"), f"reveal {A}").world.get(A, Marker) == Marker("gems")
    refused(Position().marker(A, "oil", (1,)).put(B, 0, "settler").move(), f"reveal {A}", "has explored")


@pytest.mark.parametrize(
    ("techs", "supply", "last_era", "after"),
    [
        ((0, 0, 0, 0), (5, 5, 5, 5), 4, (1, 0, 0, 0)),
        ((3, 0, 0, 0), (5, 5, 5, 5), 4, (3, 1, 0, 0)),
        ((0, 0, 0, 0), (0, 5, 5, 5), 4, (0, 1, 0, 0)),
        ((3, 3, 0, 0), (5, 5, 5, 5), 4, (3, 3, 0, 0)),
        ((3, 0, 0, 0), (5, 0, 5, 5), 4, (3, 0, 0, 0)),
        ((3, 0, 0, 0), (5, 5, 5, 5), 1, (3, 0, 0, 0)),
    ],
)
def test_c38_technology(techs, supply, last_era, after):
    match = find("technology", Position(last_era=last_era).empire(0, techs=techs).supply(*supply))
    assert empire(match).techs == after
    assert sum(match.view(0)["supply"]) == sum(supply) - sum(after) + sum(techs)


def test_c37_c39_treasure_pays_by_era_and_leaves_a_plain_region():
    match = find("treasure", Position().empire(0, era=3))
    assert (empire(match).gold, match.world.get(A, Marker)) == (30, Marker("plain"))


def test_c40_a_minor_civilization_eats_one_settler_or_joins():
    eaten = play(find("civilization", pieces="settler settler horseman"), "die 2")
    assert (at(eaten, A), town(eaten, A)) == ("horseman settler", None)
    joined = play(find("civilization", Position().empire(0, era=3)), "die 3")
    assert legal(joined) == ["enlist horseman", "enlist swordsman", "enlist ballista"]
    play(joined, "enlist ballista")
    assert (at(joined, A), town(joined, A).size, town(joined, A).new) == ("ballista settler", 1, True)


def test_c41_an_ancient_plague_stays_in_its_region():
    match = find("plague", Position().put(B, 0, "horseman"), "settler horseman")
    assert (at(match, A), at(match, B)) == ("", "horseman")


def test_c41_a_settler_that_plague_kills_explores_nothing():
    match = find("plague", Position().empire(0, era=2).unexplored(B).put(B, 0, "settler"))
    assert (match.world.find(B, Marker), match.decision.phase) == (None, "money")


def test_c42_terrain_limits_settlements():
    position = Position().empire(0, gold=99).marker(A, "desert").put(A, 0, "settler").town(B, 0, 1, "mountains")
    match = position.town(C, 0, 2, "jungle").town(D, 0, 1, "jungle").town(F, 0, 3, "fertile").town(G, 0, 4).purchase()
    assert legal(match, "grow") == [f"grow {region}" for region in (D, F, HOMES[0])]
    refused(match, f"found {A}", "desert")
    refused(match, f"grow {B}", "larger than a Village")
    refused(match, f"grow {C}", "larger than a Town")
    refused(match, f"grow {G}", "Metropolis")
