"""What the AI does in positions that have one right answer, and in whole games."""

from collections import Counter

import pytest

import game
from game.civ.events import AirSupport, Bombarded, Ditched, LandBattle, SeaBattle
from game.lab.playout import play_out, steps
from game.lab.review import review
from game.session.worker import complete
from tests.game.civ.positions import (
    COASTAL,
    FAR,
    NEAR,
    OCEANIC,
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    Position,
    at,
    empire,
    events,
    legal,
    play,
    town,
)


def turn(match, level="hard"):
    """Seat 0 plays on until its step is over. Other seats take their first choice in its battles."""
    bot, step = game.bot(level, seed=1), match.view(0)["step"]
    while match.to_move is not None and (match.view(0)["step"], match.view(0)["turn"]) == (step, 0):
        if match.to_move == game.CHANCE:
            match.roll()
        else:
            match.apply(bot.choose(match) if match.to_move == 0 else match.legal()[0])
    return match


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_takes_an_unguarded_city_and_leaves_a_fortress_alone(level):
    position = Position().put(B, 0, "horseman horseman").town(A, 1, 3).town(C, 1, 4).put(C, 1, "howitzer")
    match = turn(position.move(), level)
    assert (town(match, A).seat, at(match, C)) == (0, "howitzer")
    assert not [move for move in match.history if move.startswith("die")]


def test_it_ships_a_settler_to_free_land():
    position = Position().town(E, 0, 2).town(H, 0, 1).put(E, 0, "settler").put(NEAR, 0, "galley").marker(A, "gems")
    assert at(turn(position.move()), A) == "settler"


def test_it_settles_for_a_monopoly():
    position = Position().town(F, 0, 1, "wine").town(G, 0, 1, "wine").marker(A, "iron").marker(D, "wine")
    assert at(turn(position.put(B, 0, "settler").move()), D) == "settler"


def test_it_raids_a_weak_coast():
    position = Position().put(NEAR, 0, "caravel+knight").town(A, 1, 3).put(A, 1, "catapult catapult").town(G, 1, 3)
    assert town(turn(position.move()), G).seat == 0


def test_it_sinks_an_invasion_fleet():
    assert events(turn(Position().put(NEAR, 0, "frigate").put(FAR, 1, "galley+knight").move()), SeaBattle)


def test_a_gun_that_cannot_attack_bombards():
    match = turn(Position().town(A, 0, 2).put(A, 0, "ballista").town(B, 1, 4).put(B, 1, "knight knight").move())
    assert events(match, Bombarded)


def test_aircraft_support_an_attack_and_are_not_left_to_die():
    position = Position().empire(0, era=4).put(B, 0, "tank tank").town(A, 0, 2).put(A, 0, "fighter").town(C, 1, 4)
    match = turn(position.put(C, 1, "dragoon dragoon").move())
    assert events(match, AirSupport)
    assert not events(match, Ditched)


@pytest.mark.parametrize(("threat", "answer"), [("horseman", "ballista"), ("swordsman", "horseman")])
def test_it_buys_the_guard_that_beats_the_threat(threat, answer):
    match = Position().empire(0, gold=5).town(A, 0, 2).put(B, 1, f"{threat} {threat}").purchase()
    assert at(turn(match), A) == answer


@pytest.mark.parametrize(("rival_gold", "techs"), [(0, 3), (60, 2)])
def test_it_ends_the_game_only_if_it_would_win(rival_gold, techs):
    position = Position(last_era=1).empire(0, gold=20, techs=OCEANIC, wonders=(2,)).empire(1, gold=rival_gold)
    assert empire(turn(position.town(A, 1, 4).town(B, 1, 3).purchase())).tech_count == techs


def test_in_the_last_round_it_buys_a_tech_for_the_wonder_that_it_opens():
    match = turn(Position(rounds=1).empire(0, gold=20, techs=COASTAL).town(A, 0, 1).town(B, 0, 1).purchase())
    assert match.history == ["research", "wonder 2", "end"]


def test_normal_ais_play_the_whole_game():
    seen = Counter()
    for seed in range(2):
        match = play_out(game.new("civ", seats=4, seed=seed), ["normal"] * 4)
        seen.update(type(event).__name__ for record in match.records() for event in record.events)
        assert match.view(0)["round"] < 40
    assert {"Founded", "Captured", "Landed", "SeaBattle", "Bombarded", "WonderBuilt", "Upgraded"} <= set(seen)


@pytest.mark.parametrize("seed", range(3))
def test_every_level_can_take_over_a_random_game_at_any_point(seed):
    match = game.new("civ", seats=3, seed=seed, options={"map": "generated", "rounds": 14})
    bots = [game.bot(level, seed=seed) for level in ("random", "easy", "random", "normal", "hard")]
    while match.to_move is not None:
        match.roll() if match.to_move == game.CHANCE else match.apply(bots[match.ply % 5].choose(match))
    assert match.winners


def test_easy_beats_random():
    assert play_out(game.new("civ", seats=2, seed=1), ["random", "easy"]).winners == (1,)


def test_the_review_finds_a_planted_blunder():
    """With gold in hand and the last round come, the first seat buys nothing."""
    match = game.new("civ", seats=2, seed=1, options={"rounds": 1})
    for _ in steps(match, ["normal", "normal"]):
        if match.view(0)["phase"] == "purchase":
            break
    index = match.ply
    done = complete(review(play_out(play(match, "end"), ["normal", "normal"])), lambda _: None)
    found = next(mistake for mistake in done.mistakes if mistake.index == index)
    assert found.better in legal(match.rewound(index))


def test_it_gathers_a_host_before_it_attacks():
    def attacks(force_of):
        position = Position().put(A, 0, force_of).town(B, 1, 2).put(B, 1, "swordsman swordsman").town(G, 1, 2)
        return bool(events(turn(position.move()), LandBattle))

    assert (attacks("swordsman"), attacks("horseman " * 5)) == (False, True)


def test_a_swift_horseman_boards_and_lands_in_one_turn():
    position = Position().empire(0, techs=COASTAL, wonders=(3,)).put(E, 0, "horseman").put(NEAR, 0, "galley")
    assert town(turn(position.town(G, 1, 3).move()), G).seat == 0


def test_it_guards_a_coast_that_a_swift_horseman_could_raid():
    position = Position().empire(0, gold=5).town(G, 0, 4).empire(1, techs=COASTAL, wonders=(3,))
    assert at(turn(position.put(E, 1, "horseman").put(NEAR, 1, "galley").purchase()), G) == "ballista"


def test_a_fleet_that_puts_a_guard_ashore_stays_to_fight():
    position = Position().empire(0, techs=COASTAL).empire(1, techs=COASTAL).town(A, 0, 4).put(B, 1, "knight")
    position.town(G, 1, 1).put(G, 1, "tank tank tank")
    match = position.put(NEAR, 0, "galley+musketman").put(NEAR, 1, "frigate").move()
    assert f"land {NEAR} galley+musketman musketman {A}" in turn(match).history


def test_among_several_rivals_it_starts_out_of_their_way():
    match = play(game.new("civ", seats=3, seed=1), "first 0, site 41, site 25")
    assert str(game.bot("hard", seed=1).choose(match)) in ("site 5", "site 10")
