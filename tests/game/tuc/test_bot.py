"""What the AI is expected to see, in positions that leave no doubt."""

import pytest

import game
from game.lab.playout import play_out
from game.lab.review import review
from game.tuc import GAME
from tests.game.tuc.wars import QUICK, opened, planet, play, war


def choice(match, level="hard"):
    return str(game.bot(level, seed=1).choose(match))


def turn_played(match, level="hard"):
    bot = game.bot(level, seed=1)
    while match.to_move in (0, game.CHANCE) and match.view(None)["turn"] == 0:
        match.roll() if match.to_move == game.CHANCE else match.apply(bot.choose(match))
    return match


@pytest.mark.parametrize("seed", range(5))
def test_its_home_is_neither_baku_nor_next_door(seed):
    home = game.bot("hard", seed=seed).choose(opened("home vega", **QUICK)).planet
    assert home not in ("baku", "altair", "deneb", "arcturus")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_researches_rather_than_attack_against_the_odds(level):
    assert choice(war(earth=(0, 5, 2), sirius=7, procyon=7, zaxborn=7), level) == "research earth"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_jumps_to_finish_off_a_beaten_rival(level):
    assert choice(war(earth=(0, 10, 8), rigel=(1, 5, 1)), level).startswith("attack earth rigel")


def test_it_leads_with_its_character_when_the_fight_is_close():
    assert choice(war(("earth", "sirius"), earth=(0, 5, 6), sirius=(1, 5, 3))).endswith("character")


def test_it_turns_on_the_leader():
    leader = dict.fromkeys(("sirius", "polaris", "capella", "pollux", "castor", "leonis"), (2, 5, 0))
    match = war(("earth", "rigel", "pollux"), earth=(0, 5, 4), procyon=(1, 5, 0), spica=(1, 5, 0), **leader)
    assert choice(match).startswith("attack earth sirius")


def test_it_counts_planets_in_the_last_round():
    def last(number):
        return choice(war(number=number, options={"rounds": 25}, earth=(0, 8, 5), rigel=(1, 8, 5)))

    assert (last(5), last(25).split()[0]) == ("research earth", "attack")


def test_it_brings_troops_from_the_rear_to_guard_a_border():
    own = {"earth": (0, 4, 9), "sirius": (0, 8, 0), "procyon": (0, 1, 0), "zaxborn": (0, 1, 0)}
    assert planet(turn_played(war(("earth", "polaris"), polaris=(1, 7, 7), **own)), "sirius")[2] >= 8


def test_it_moves_armies_of_hundreds():
    match = war(number=100, earth=(0, 10, 400), vega=(0, 10, 300), rigel=(1, 10, 350), spica=(1, 10, 200))
    assert match.view(None)["holdings"][0] < turn_played(match).view(None)["holdings"][0]


def test_prospects_favour_the_stronger_and_grow_surer_towards_the_end():
    def chance(number):
        lands = dict.fromkeys(("vega", "deneb", "altair"), (0, 5, 1))
        return GAME.strategy.prospects(war(number=number, options={"rounds": 25}, **lands))[0]

    assert 0.5 < chance(5) < chance(25)


def test_hard_beats_easy():
    wins = [play_out(game.new("tuc", 2, seed, QUICK), ["easy", "hard"]).winners == (1,) for seed in range(10)]
    assert sum(wins) >= 8


def test_the_review_finds_a_planted_blunder():
    """Ada has tech 10 and a rival at her mercy, and passes."""
    breakthrough = "1, research earth, 6, 6, 6, end"
    match = opened(f"home earth, home rigel, {breakthrough}, {breakthrough}, 3", start_tech=8, start_troops=6, rounds=3)
    index = match.ply
    steps = review(play(match, "end, end"))
    with pytest.raises(StopIteration) as finished:
        while True:
            next(steps)
    mistake = next(mistake for mistake in finished.value.value.mistakes if mistake.index == index)
    assert mistake.better.startswith("attack earth")
