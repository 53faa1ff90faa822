"""The AI and the review where God plays face down."""

from random import Random

import pytest

import game
from game.lab.review import review
from game.lab.review.report import as_text
from game.session.exercises import challenges
from game.session.worker import complete
from game.uz import GAME
from game.uz.bot.guessing import solve, tilted
from game.uz.moves import Pray
from tests.game.uz.test_house_rules import house
from tests.game.uz.test_rules import REST, go

HARMS = {"disease": 0.3, "flood": 0.01, "lightning": 0.2, "tornado": 0.4}


def last_day():
    """God's turn. The tornado rests, and only the disease can stop the second dish."""
    challenge = next(challenge for challenge in challenges("uz") if challenge.name == "one-fear")
    return go(challenge.begin("uz"), *challenge.solution[: challenge.solution.index("pray disease")])


def reviewed(match, monkeypatch):
    monkeypatch.setattr(type(GAME.strategy), "reviewed_decisions", 0)  # the four most suspect of each seat
    return complete(review(match), lambda _: None)


def test_neither_side_gains_by_knowing_the_solved_mix():
    loss, plays, names = solve(HARMS)
    assert (sum(plays.values()), sum(names.values()), "flood" in plays) == (pytest.approx(1), pytest.approx(1), False)
    assert max(harm * (1 - names.get(card, 0)) for card, harm in HARMS.items()) == pytest.approx(loss)
    for named in names:
        assert sum(share * HARMS[card] for card, share in plays.items() if card != named) == pytest.approx(loss)


def test_a_mix_is_tilted_only_for_a_gain_and_keeps_every_card():
    even = {"disease": 0.5, "tornado": 0.5}
    assert tilted(even, {"disease": 0.2, "tornado": 0.2}) == even
    assert 0.05 < tilted(even, {"disease": 0, "tornado": 1})["disease"] < 0.1


def test_hard_does_not_always_choose_the_same_card_or_prayer():
    for match in (house(), house("flood")):
        chosen = [game.bot("hard", seed).choose(match) for seed in range(12)]
        assert {"disease", "tornado"} <= {move.card if isinstance(move, Pray) else move.verb for move in chosen}


def test_hard_sees_through_a_god_who_always_lays_the_worst_card():
    def worst_named(earlier):
        match = house(earlier, REST, "flood")  # with everybody at home
        return sum(game.bot("hard", seed).choose(match) == Pray("disease") for seed in range(16))

    assert worst_named("tornado barn lake, pray tornado") > worst_named("drought, pray drought")


@pytest.mark.parametrize("level", ["hard", "master"])
def test_the_only_card_that_can_stop_the_farmers_is_named(level):
    choice = game.bot(level, 1).think(go(last_day(), "flood"))
    assert choice.move == Pray("disease")
    assert str(choice.reason) == "No other card would hurt much today."


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_god_never_lays_a_card_that_would_kill_a_third_farmer(level):
    match, bot = house("pass", "step lake, end," * 3, "end"), game.bot(level, 1)
    while match.to_move == 0:
        match.apply(bot.choose(match))
    for prayer in match.legal():
        assert go(match.clone(), str(prayer)).winners is None


def test_hard_farmers_plan_on_in_a_week_that_is_long_lost():
    match = house("pass, step lake, end, step lake, end, end, end, flood, pray drought, end, end, pass")
    assert game.bot("hard", 1).choose(match) in match.legal()


def test_a_prayer_is_judged_by_what_could_be_known_and_not_by_the_card():
    def chance(laid, named):
        return GAME.strategy.judge_guess(go(last_day(), laid), Pray(named), Random(1))

    assert chance("flood", "disease") == chance("disease", "disease") > chance("flood", "flood") + 0.5


def test_the_review_counts_a_fair_guess_as_luck_and_blames_nobody(monkeypatch):
    done = reviewed(house("disease, pray tornado"), monkeypatch)
    guess = done.moments[-1]
    assert (guess.kind, guess.peak, str(guess.title)) == ("guess", 7, "A guess goes badly for Ada")
    assert "prays against the tornado, but God's card is the disease" in str(guess.happened)
    assert done.surprises[7] == pytest.approx(done.prospects[1][7] - done.prospects[1][8], abs=0.001)
    assert 7 not in [mistake.index for mistake in done.mistakes]


def test_the_review_of_an_unfinished_game_keeps_the_card_secret(monkeypatch):
    assert len({as_text(reviewed(house(card), monkeypatch)) for card in ("flood", "disease")}) == 1
