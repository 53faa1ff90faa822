"""C59 to C62."""

import pytest

import game
from game.civ.components import Turn
from game.civ.events import Duel, Earned, FinaleBegan
from game.civ.moves import RESEARCH, Grow
from game.civ.queries.battles import current_duel
from game.civ.queries.outlook import is_one_tech_from_the_end, prospects, tech_effect
from game.civ.queries.position import rounds_remaining
from game.civ.queries.underdogs import coming_edges, edges, edges_changed_by
from game.civ.systems.techs import tech_price
from tests.game.civ.positions import HOMES, A, B, C, Position, empire, events, play, town, until


def border(lead, **options):
    """Seat 1 is so many points ahead, and has a Swordsman next to seat 0's."""
    position = Position(**options).put(A, 0, "swordsman").put(B, 1, "swordsman")
    for region, size in zip(range(C, C + 4), [4] * (lead // 4) + [lead % 4], strict=False):
        if size:
            position.town(region, 1, size)
    return position


@pytest.mark.parametrize(("lead", "bonus"), [(0, 0), (4, 0), (5, 1), (9, 1), (10, 2)])
def test_an_underdog_adds_one_for_each_five_points(lead, bonus):
    match = border(lead, underdogs=True).move(f"move {A} swordsman {B}, end")
    duel = current_duel(match.world)
    assert (duel.odds.attack.bonus, duel.odds.defence.bonus) == (bonus, 0)
    (fought,) = events(play(match, "dice 3 3"), Duel)
    assert (fought.attack_total, fought.defence_total) == (3 + bonus, 3)


def test_an_underdog_also_defends_better():
    match = border(10, underdogs=True).move(f"end, move {B} swordsman {A}, end")
    duel = current_duel(match.world)
    assert (duel.odds.attack.bonus, duel.odds.defence.bonus) == (0, 2)
    assert (edges(match.world, 0), edges(match.world, 1)) == ({1: 2}, {0: -2})


def test_without_the_rule_nobody_is_an_underdog():
    match = border(10).move(f"move {A} swordsman {B}, end")
    assert current_duel(match.world).odds.attack.bonus == 0
    assert match.view(0)["standings"] == []


def test_a_capture_changes_the_bonus_only_from_the_next_round():
    match = border(5, underdogs=True).put(B, 0, "horseman").move(f"move {B} horseman {C}, end")
    until(match, "money")
    assert town(match, C).seat == 0
    assert (edges(match.world, 0), coming_edges(match.world, 0)) == ({1: 1}, {})


def test_a_purchase_says_whom_it_would_arm():
    position = Position(3, underdogs=True).town(A, 0, 4).town(B, 2, 2).empire(0, gold=50)
    assert edges_changed_by(position.purchase().world, 0, Grow(HOMES[0])) == {1: -1}


def test_a_tech_costs_half_until_the_seat_has_caught_up():
    match = Position(shared_knowledge=True).empire(0, gold=100).empire(1, techs=(2, 0, 0, 0)).purchase()
    paid = []
    for _ in range(3):
        gold = empire(match).gold
        paid.append(gold - empire(play(match, "research")).gold)
    assert paid == [5, 7, 20]


def test_a_seat_that_is_out_teaches_nobody():
    world = Position(3, shared_knowledge=True).empire(1, techs=(2, 0, 0, 0), alive=False).world
    assert tech_price(world, 0) == 10


def test_a_tech_says_whose_next_it_would_halve():
    match = Position(3, shared_knowledge=True).empire(0, gold=10).empire(2, techs=(1, 0, 0, 0)).purchase()
    assert tech_effect(match.world, 0).cheapens == ()
    assert tech_effect(match.world, 2).cheapens == ()
    assert tech_effect(Position(shared_knowledge=True).purchase().world, 0).cheapens == (1,)


@pytest.mark.parametrize(("is_on", "gold"), [(False, [10, 10]), (True, [30, 10])])
def test_the_floor_rises_with_the_seat_s_own_era(is_on, gold):
    match = Position(rising_floor=is_on).empire(0, era=3).money("dice 3 4")
    assert [earned.income.total for earned in events(match, Earned)] == gold


def test_next_round_s_income_counts_on_next_round_s_era():
    world = Position(rising_floor=True).empire(0, techs=(3, 0, 0, 0)).purchase().world
    assert {band.income.total for band in prospects(world, 0, next_round=True)} == {20}


def rounds_played(match):
    while match.to_move is not None:
        match.apply("die 1" if match.to_move == game.CHANCE else "end")
    return match.world.the(Turn).round


@pytest.mark.parametrize(("rounds", "last"), [(40, 6), (4, 4)])
def test_the_finale_lasts_five_rounds_within_the_limit(rounds, last):
    match = Position(finale=True, last_era=2, rounds=rounds).empire(0, gold=20, techs=(2, 0, 0, 0)).purchase()
    assert tech_effect(match.world, 0).finale_end == last
    until(play(match, "research, end"), "money")
    assert events(match, FinaleBegan) == [FinaleBegan(0, last)]
    assert (match.view(1)["last_round"], rounds_remaining(match.world)) == (last, last - 1)
    assert rounds_played(match) == last


def test_no_tech_ends_a_finale():
    match = Position(finale=True, last_era=1).empire(0, gold=99, techs=(2, 0, 0, 0)).move()
    until(match, "purchase")
    assert not is_one_tech_from_the_end(match.world)
    assert not tech_effect(match.world, 0).ends_game
    match.apply(RESEARCH)
    assert rounds_played(match) == 5
