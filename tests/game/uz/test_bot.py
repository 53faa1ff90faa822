"""The AI of Uz, and what the board asks of the rules."""

from random import Random

import pytest

import game
from game.lab.review import review
from game.uz import GAME
from game.uz.bot.god import explained
from game.uz.events import Cooked, Got, Quenched, Took
from game.uz.facts.goods import RECIPES, SOURCES
from game.uz.facts.land import SHELTERS
from game.uz.queries.rematch import swapped
from tests.driver import new_match
from tests.game.uz.example import BALANCED, LAND, SET_UP, after_day, split


def finish(match, choose):
    while match.to_move is not None:
        match.roll() if match.to_move == game.CHANCE else match.apply(choose(match))
    return match


def against_a_passing_god(match, level):
    bot = game.bot(level, 1)
    return finish(match, lambda m: "pass" if m.view(None)["phase"] == "god" else bot.choose(m))


@pytest.mark.parametrize("seed", range(2))
def test_hard_farmers_beat_a_god_who_always_passes(seed):
    assert against_a_passing_god(new_match("uz", "hard,hard", seed, BALANCED), "hard").winners == (1,)


def test_the_farmers_put_out_a_fire_that_stands_in_their_way():
    match = new_match("uz", "hard,normal", 1, BALANCED, after_day(1, "lightning windmill"))
    assert against_a_passing_god(match, "normal").winners == (1,)


def test_god_shuts_the_farmhouse_when_the_second_dish_is_due():
    match = new_match("uz", "hard,hard", 1, BALANCED, after_day(4, "pass, end, end, end, end"))
    assert "farmhouse" in str(game.bot("hard", 1).choose(match))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_god_never_kills_a_third_farmer(level):
    crowd = split(LAND, "deal blessing, deal flood, deal tornado, pass", "step lake, end," * 3, "end")
    for seed in range(3):
        match, bot = new_match("uz", "hard,hard", 1, moves=crowd), game.bot(level, seed)
        while match.to_move == 0:
            match.apply(bot.choose(match))
        assert match.winners is None


@pytest.mark.parametrize("seed", range(6))
def test_goods_taken_from_a_person_are_used_in_the_same_turn(seed):
    """The person plays at random, so the plans must also cope with anything."""
    match = new_match("uz", "easy,human,normal,easy,normal", seed, BALANCED)
    bots = [game.bot(level, seed) for level in ("easy", "random", "normal", "easy", "normal")]
    owed = []
    for record in finish(match, lambda m: bots[m.to_move].choose(m)).records():
        assert not owed or record.seat == owed[0].farmer
        for event in record.events if record.seat > 1 else ():
            spent = []
            if isinstance(event, Took) and event.other == 1:
                owed.append(event)
            elif isinstance(event, Got | Cooked | Quenched):
                spent = RECIPES[event.recipe] if isinstance(event, Cooked) else ["water"]
                spent = [SOURCES[event.good].price] if isinstance(event, Got) else spent
            owed = [took for took in owed if took.good not in spent]
    assert owed == []


def test_a_computer_farmer_says_what_it_is_working_towards():
    match = new_match("uz", "human,hard", 1, BALANCED, after_day(5))
    choice = game.bot("hard", 1).think(match)
    match.annotate(choice.notes)
    lines = [GAME.rules.describe_event(event, match.wording_context()) for event in match.records()[-1].events]
    assert choice.notes == {"aim:6:1": {"task": "fetch", "item": "milk", "purpose": "muffin"}}
    assert str(lines[-1].text) == "Ada is fetching milk for the Honey Muffin."


@pytest.mark.parametrize(
    ("aim", "line"),
    [
        ("getting ready to fetch a potato", "Ada is getting ready to fetch a potato."),
        ({"task": "prepare", "item": "potato"}, "Ada is getting ready to fetch a potato."),
        ({"task": "prepare", "item": "pie"}, "Ada is getting ready to cook the Apple Pie."),
        ({"task": "carry", "item": "water", "purpose": "fire"}, "Ada is carrying water for the fire."),
        ({"task": "douse", "item": "barn"}, "Ada is fighting the fire at the Barn."),
        ({"task": "wait"}, "Ada is standing by for the others."),
    ],
)
def test_a_saved_aim_is_shown_whether_it_is_ids_or_the_english_of_an_old_save(aim, line, tmp_path):
    match = new_match("uz", "human,hard", 1, BALANCED, after_day(0))
    match.annotate({"aim:1:1": aim})
    match.save(tmp_path / "week.paperworlds")
    match = game.load(tmp_path / "week.paperworlds")
    assert str(GAME.rules.describe_event(match.records()[-1].events[-1], match.wording_context()).text) == line


def test_prospects_fall_when_a_day_is_wasted():
    start = new_match("uz", "hard,hard", 1, BALANCED, after_day(0))
    idle = new_match("uz", "hard,hard", 1, BALANCED, after_day(0, "end, end, end, end, pass"))
    assert GAME.strategy.prospects(idle)[1] < GAME.strategy.prospects(start)[1] - 0.15


def test_the_review_finds_a_turn_that_throws_the_game_away(monkeypatch):
    monkeypatch.setattr(type(GAME.strategy), "reviewed_decisions", 0)  # it must be among its seat's four most suspect
    moves = after_day(5, "step pasture, take wheat 2, get milk, end, end, end")
    match = new_match("uz", "human,human", 1, BALANCED, moves)
    finish(match, lambda m: "end")
    steps = review(match)
    with pytest.raises(StopIteration) as done:
        while True:
            next(steps)
    blunder = next(mistake for mistake in done.value.value.mistakes if mistake.index == len(moves) - 1)
    assert (blunder.played, blunder.loss > 0.9) == ("end", True)


def test_the_same_deal_comes_again_with_the_sides_swapped():
    match = new_match("uz", "normal,hard,human", 5, BALANCED, after_day(0), ["God", "Ada", "Zoë"])
    again, rng = swapped(match), Random(1)
    assert [(p.name, p.kind) for p in again.config.players] == [("Zoë", "human"), ("Ada", "hard"), ("Bruno", "normal")]
    while not again.view(None)["recipes"]:
        again.roll() if again.to_move == game.CHANCE else again.apply(rng.choice(again.legal()))
    assert again.view(None)["powers"] == match.view(None)["powers"]


def test_god_lays_the_lake_out_of_reach_of_a_farmhouse_in_a_corner():
    match = new_match("uz", "hard,hard", 1, BALANCED, ["place farmhouse c1 windmill c2"])
    match.apply(game.bot("hard", 1).choose(match))
    assert match.view(None)["map"]["a2"] == "lake"


def test_hard_farmers_give_up_an_action_rather_than_leave_one_alone_to_a_tornado():
    land = "place farmhouse a1 windmill a2, place barn b2 lake b1, place field c1 pasture c2"
    match = new_match("uz", "hard,hard", 1, BALANCED, split(land, "deal blessing, deal lightning, deal tornado"))
    bot = game.bot("hard", 1)
    while match.to_move == 1:
        match.apply(bot.choose(match))
    assert {farmer["at"] for farmer in match.view(None)["farmers"]} <= set(SHELTERS)


def reason_for(match, card):
    return str(explained(match, (next(move for move in match.legal() if str(move) == card),))[0].reason)


def test_a_shut_farmhouse_is_no_reason_while_no_dish_is_near():
    match = new_match("uz", "hard,hard", 1, BALANCED, split(SET_UP, "end, end, end, end"))
    assert "cooked today" not in reason_for(match, "tornado farmhouse windmill")


def test_gods_candidates_begin_with_hards_card():
    match = new_match("uz", "hard,hard", 1, BALANCED, after_day(1))
    first, *others = (plan[-1].move for plan in GAME.strategy.candidates(match, Random(1)))
    assert first == GAME.strategy.plan(match, "hard", Random(1))[-1].move
    assert others
    assert first not in others


def test_a_step_after_the_days_work_is_not_said_to_fetch_anything():
    match, steps = new_match("uz", "hard,hard", 1, BALANCED, after_day(1, "pass")), []
    for choice in GAME.strategy.plan(match.clone(), "hard", Random(1)):
        if choice.move.verb == "step" and not match.view(None)["turn"]["action"]:
            steps.append(str(choice.reason))
        match.apply(choice.move)
    assert steps
    assert not any("fetching" in reason for reason in steps)
