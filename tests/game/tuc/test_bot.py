"""What the AI is expected to see, in positions that leave no doubt."""

from random import Random

import pytest

import game
from game.lab.playout import play_out
from game.lab.review import review
from game.tuc import GAME
from game.tuc.bot.forecast import odds_of, quick_odds
from game.tuc.bot.reasons import why_research
from game.tuc.facts.chart import NUMBER
from game.tuc.facts.combat import BattleConditions
from game.tuc.queries.odds import campaign
from tests.game.tuc.wars import QUICK, opened, planet, play, war


def choice(match, level="hard"):
    return str(game.bot(level, seed=1).choose(match))


def best_action(match, words):
    """Of those that the hard AI weighs, and whose notation has the words."""
    actions = GAME.strategy.planner(match, 0, "hard", Random(1)).actions(0)
    return max((action for action in actions if words in str(action.move)), key=lambda action: action.worth)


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


def test_normal_turns_on_the_leader():
    leader = dict.fromkeys(("sirius", "polaris", "capella", "pollux", "castor", "leonis"), (2, 5, 0))
    match = war(("earth", "rigel", "pollux"), earth=(0, 5, 4), procyon=(1, 5, 0), spica=(1, 5, 0), **leader)
    assert choice(match, "normal").startswith("attack earth sirius")


def test_hard_strikes_the_leader_when_that_decides_the_last_round():
    lands = dict.fromkeys(("sirius", "polaris", "pollux"), (2, 3, 0)) | dict.fromkeys(("procyon", "rigel"), (1, 3, 0))
    lands["zaxborn"] = (0, 3, 0)
    match = war(("earth", "rigel", "pollux"), number=25, options={"rounds": 25}, earth=(0, 5, 4), **lands)
    assert choice(match).startswith("attack earth sirius")


def test_hard_punishes_a_home_next_door_at_once():
    """Attacking wins two games in three there, as build/tuc_race.py shows."""
    assert choice(opened("home antares, home castor, 1", **QUICK)).startswith("attack antares castor")


def test_hard_raids_with_a_lone_character_which_risks_nothing():
    match = war(("vega", "rigel"), vega=(0, 10, 0), earth=(0, 10, 12), rigel=(1, 10, 14), spica=(1, 10, 0))
    assert best_action(match, "attack vega rigel 0 character").worth > best_action(match, "end").worth


def test_hard_pays_the_toll_of_natives_with_a_lone_troop():
    match = war(
        ("spica", "rigel"),
        spica=(0, 3, 0),
        rigel=(1, 3, 0),
        earth=(0, 9, 7),
        procyon=(0, 9, 1),
        zaxborn=4,
        sirius=1,
        altair=1,
    )
    best = best_action(match, "zaxborn")
    assert (str(best.move), len(best.waves)) == ("attack procyon zaxborn 1", 2)


def candidates(match):
    return [str(plan[-1].move) for plan in GAME.strategy.candidates(match, Random(1))]


def test_the_candidates_begin_with_hards_move_and_differ_in_their_aim():
    match = war(earth=(0, 7, 9), options={"rounds": 16})
    first, *others = candidates(match)
    assert first == choice(match)
    assert {move.split()[0] for move in (first, *others)} == {"attack", "research"}
    targets = [move.split()[2] for move in (first, *others) if move.startswith("attack")]
    assert len(set(targets)) == len(targets)


def test_what_hard_rates_far_below_its_best_is_no_candidate():
    assert candidates(war(earth=(0, 7, 6), sirius=(1, 7, 4))) == ["attack earth sirius 6 character"]


def test_an_attack_under_way_is_left_to_hard():
    match = play(war(earth=(0, 8, 9), sirius=(1, 8, 6)), "attack earth sirius 9, 3, 3")
    assert len(candidates(match)) == 1


def reason(match):
    return str(game.bot("hard", seed=1).think(match).reason)


@pytest.mark.parametrize(("number", "aim"), [(5, "At tech 10"), (23, "adds 1 in battle"), (25, "adds 1 in defence")])
def test_research_aims_at_the_top_tech_only_while_there_is_time(number, aim):
    assert aim in str(why_research(war(number=number, options={"rounds": 25}, earth=(0, 7, 0)).world, NUMBER["earth"]))


def test_a_move_is_called_a_defence_only_if_it_is_one():
    own = {"earth": (0, 4, 9), "sirius": (0, 8, 0), "procyon": (0, 1, 0), "zaxborn": (0, 1, 0)}
    threatened, safe = war(("earth", "polaris"), polaris=(1, 7, 7), **own), war(polaris=(1, 3, 30), **own)
    assert "rival's best attack harder" in reason(play(threatened, "research sirius, 1, 1"))
    assert "next turn's best attack stronger" in reason(play(safe, "research sirius, 1, 1"))


def test_an_empire_that_cannot_catch_up_has_no_chance():
    lands = dict.fromkeys(("vega", "deneb", "altair", "spica"), (1, 5, 1))
    assert list(GAME.strategy.prospects(war(number=25, options={"rounds": 25}, earth=(0, 10, 30), **lands))) == [0, 1]


@pytest.mark.parametrize(
    "conditions",
    [
        BattleConditions(-3),
        BattleConditions(2),
        BattleConditions(3, natives=True),
        BattleConditions(0, natives=True, toll=False),
    ],
)
@pytest.mark.parametrize("attackers", [1, 7, 16])
def test_the_quick_forecast_agrees_with_the_exact_odds(conditions, attackers):
    exact = campaign(conditions, attackers, 3)
    chance, fallen, _ = quick_odds(conditions.edge, conditions.toll if conditions.natives else None, attackers, 3)
    assert (chance, fallen) == pytest.approx((exact.conquest, attackers - exact.conquest * exact.survivors))


def test_spare_attackers_do_not_change_the_forecast():
    assert odds_of(BattleConditions(-1), 90, 9)[:2] == pytest.approx(
        campaign(BattleConditions(-1), 90, 9)[:2], rel=1e-3
    )


def test_it_counts_planets_in_the_last_round():
    def last(number):
        return choice(war(number=number, options={"rounds": 25}, earth=(0, 8, 5), rigel=(1, 8, 5)))

    assert (last(5), last(25).split()[0]) == ("research earth", "attack")


def test_it_brings_troops_from_the_rear_to_guard_a_border():
    own = {"earth": (0, 4, 9), "sirius": (0, 8, 0), "procyon": (0, 1, 0), "zaxborn": (0, 1, 0)}
    assert planet(turn_played(war(("earth", "polaris"), polaris=(1, 7, 7), **own)), "sirius")[2] >= 8


def test_it_moves_armies_of_hundreds():
    match = war(number=100, earth=(0, 10, 400), vega=(0, 10, 300), rigel=(1, 10, 350), spica=(1, 10, 20))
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
