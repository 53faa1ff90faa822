"""The proof that two dishes are out of reach must never be wrong."""

import pytest

import game
from game.session.exercises import challenges
from game.uz.queries.chances import actions_left, can_god_kill, quickest_dishes
from tests.game.uz.example import BALANCED, after_day


def played(moves, options=BALANCED):
    match = game.new("uz", 2, 1, options)
    for move in moves:
        match.apply(move)
    return match


@pytest.mark.parametrize("challenge", challenges("uz")[:2], ids=lambda challenge: challenge.name)
def test_a_week_that_is_won_with_its_last_action_is_never_given_up(challenge):
    match = played([])
    for move in (*challenge.opening, *challenge.solution):
        while match.to_move == 0 and move not in map(str, match.legal()):
            match.apply("pass")
        assert not match.view(None)["recipes"] or quickest_dishes(match.world)
        match.apply(move)
    assert match.winners == (1,)


def test_the_dead_have_no_actions_left():
    assert actions_left(played(after_day(4)).world) == 8
    assert actions_left(played(after_day(4, "tornado barn pasture")).world) == 6


def test_a_ban_on_the_last_day_can_put_the_dish_out_of_reach():
    last_day = "pass, end, end, end, end"
    assert quickest_dishes(played(after_day(4, f"{last_day}, tornado barn lake")).world)
    assert not quickest_dishes(played(after_day(4, f"{last_day}, tornado barn pasture")).world)


def test_god_can_kill_only_with_a_deadly_card_and_a_turn_to_play_it():
    assert can_god_kill(played(after_day(4, "pass, end, end, end, end")).world)
    assert not can_god_kill(played(after_day(4, "pass, end, end, end, end, pass")).world)
    assert not can_god_kill(played(after_day(4, "tornado barn pasture")).world)
