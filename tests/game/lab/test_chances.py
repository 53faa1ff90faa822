from itertools import pairwise
from statistics import fmean

import pytest

import game
from game import catalog
from game.ai.expectation import expected_chances
from game.lab.playout import play_out, steps
from game.lab.review.chance_line import steadied
from game.lab.review.swings import find_swings
from game.session.timeline import Timeline

GAMES = {"urbes": {"target": 30}, "uz": {"rules": "balanced"}, "tuc": {"rounds": 3}, "civ": {"rounds": 2}}


@pytest.mark.parametrize("name", GAMES)
def test_before_a_die_or_a_deal_the_chance_is_the_average_of_those_after_it(name):
    match, strategy, gambles = game.new(name, 2, 3, GAMES[name]), catalog.find(name).strategy, []
    for _ in steps(match, ["easy", "easy"]):
        if match.to_move == game.CHANCE:
            gambles.append(match.clone())
    spreads = []
    for position in gambles[-4:]:
        after = []
        for move in position.legal():
            trial = position.clone()
            trial.apply(move)
            after.append(expected_chances(strategy, trial)[0])
        average = fmean(after, list(position.odds().values()))
        assert expected_chances(strategy, position)[0] == pytest.approx(average, abs=0.01 if name == "civ" else 1e-9)
        spreads.append(max(after) - min(after))
    assert max(spreads) > 0


def test_laying_the_last_card_of_uz_does_not_move_the_chance_that_the_deal_will():
    match, strategy = game.new("uz", 2, 1, {"rules": "balanced"}), catalog.find("uz").strategy
    line = [expected_chances(strategy, match)[1]]
    while match.to_move != game.CHANCE:
        match.apply(match.legal()[0])
        line.append(expected_chances(strategy, match)[1])
    assert line == pytest.approx([line[-1]] * 4)


def test_a_dip_that_the_same_turn_makes_good_is_not_shown_but_one_of_the_dice_is():
    rated = [[0.54, 0.46], [0.97, 0.03], [0.96, 0.04]]
    assert [row[0] for row in steadied([0.95, 0.05], rated, 0)] == [0.95, 0.96, 0.96]
    assert steadied([0.95, 0.05], rated, game.CHANCE) == rated


@pytest.fixture(scope="module")
def timeline():
    return Timeline(play_out(game.new("urbes", 2, 1, {"year_limit": 8}), ["easy", "easy"]))


def swings_of(timeline, falls):
    """The first town's chance falls by so much at those indexes."""
    line = [[0.8, 0.2]]
    for index in range(len(timeline)):
        line.append([line[-1][0] - falls.get(index, 0), line[-1][1] + falls.get(index, 0)])
    return [(swing.first, swing.last, swing.mover) for swing in find_swings(timeline, line, lambda seat: seat)]


def test_a_slide_over_two_turns_is_one_swing_and_a_drift_over_the_game_is_none(timeline):
    ends = [n for n, record in enumerate(timeline.records) if (record.seat, str(record.move)) == (0, "end")]
    assert swings_of(timeline, {ends[2]: 0.09, ends[3]: 0.09}) == [(ends[2], ends[3] + 1, 0)]
    assert swings_of(timeline, {ends[0]: 0.09, ends[6]: 0.09}) == []


def test_a_die_and_the_move_after_it_are_told_apart(timeline):
    pairs = enumerate(pairwise(timeline.records))
    die = next(n for n, (one, other) in pairs if (one.seat, other.seat) == (game.CHANCE, 1) and n > 20)
    assert swings_of(timeline, {die: 0.2, die + 1: 0.3}) == [(die, die + 1, game.CHANCE), (die + 1, die + 2, 1)]
