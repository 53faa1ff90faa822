"""What the AI does in positions that have one right answer, and in whole games."""

from collections import Counter
from random import Random

import pytest

import game
from game.civ.bot.manners import with_manner
from game.civ.bot.strategy import CivStrategy
from game.civ.bot.weights import LEVELS
from game.civ.components import Turn
from game.civ.events import AirSupport, Bombarded, Ditched, LandBattle, SeaBattle
from game.civ.queries.peoples import people_of
from game.lab.playout import play_out, steps
from game.lab.review import review
from game.session.worker import complete
from tests.game.civ.positions import (
    COASTAL,
    FAR,
    ISLE,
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


@pytest.mark.parametrize(("underdogs", "rounds", "grows"), [(False, 20, True), (True, 20, False), (True, 2, True)])
def test_against_one_underdog_it_grows_only_at_the_end(underdogs, rounds, grows):
    position = Position(underdogs=underdogs, rounds=rounds).empire(0, gold=200, techs=OCEANIC).town(A, 0, 1)
    assert any(move.startswith("grow") for move in turn(position.purchase()).history) == grows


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


def hint(match):
    choice = game.bot("hard", seed=1).think(match)
    return str(choice.move), str(choice.reason)


def blockaded(gold):
    position = Position(homes=False).empire(0, gold=gold, techs=OCEANIC, wonders=(2,)).empire(1, techs=OCEANIC)
    position.town(ISLE, 1, 4).put(ISLE, 1, "swordsman swordsman")
    return position.town(E, 0, 3).put(E, 0, "ballista ballista ballista").put(NEAR, 1, "galley+swordsman")


def test_it_builds_fleets_to_break_a_blockade():
    match = blockaded(gold=10).purchase()
    assert hint(match) == (f"launch galley {E} {NEAR}", "It helps to break the blockade in Near.")


def test_the_fleets_that_it_built_stay_to_fight():
    position = blockaded(gold=0).put(NEAR, 0, "galley galley").town(G, 1, 2)
    assert events(turn(position.move()), SeaBattle)


def test_one_loaded_galley_does_not_stop_it_from_founding():
    position = Position().empire(0, gold=5, wonders=(1,)).empire(1, techs=COASTAL).put(H, 0, "settler")
    position.marker(H, "gems")
    for region in (A, B, C, D, F, G, E):
        position.town(region, 0, 1)
    assert town(turn(position.put(NEAR, 1, "galley+swordsman").purchase()), H)


def test_its_start_sites_and_first_moves_vary():
    match = play(game.new("civ", seats=4, seed=1), "first 0")
    assert len({game.bot("hard", seed).choose(match) for seed in range(10)}) > 1
    match = play(game.new("civ", seats=2, seed=1), "first 0, site 5, site 25, draw plain, draw plain")
    assert len({game.bot("hard", seed).choose(match) for seed in range(10)}) > 2


def test_the_last_guard_of_a_border_town_does_not_march_off():
    position = Position().town(A, 1, 1).put(A, 1, "settler").town(B, 0, 2).put(B, 0, "swordsman").town(G, 1, 4)
    position.put(A, 1, "tank tank tank")
    assert at(turn(position.move()), B) == "swordsman"


def test_a_gun_does_not_shell_a_town_that_it_has_no_hope_of_taking():
    position = Position().town(A, 0, 2).put(A, 0, "ballista").town(B, 1, 2).put(B, 1, "knight knight")
    assert not events(turn(position.move()), Bombarded)


def test_an_old_gun_holds_its_fire_so_that_it_can_be_upgraded():
    position = Position().empire(0, era=2).town(A, 0, 2).put(A, 0, "ballista").town(B, 1, 4).put(B, 1, "knight knight")
    assert not events(turn(position.move()), Bombarded)


def test_a_settler_does_not_wait_for_a_fleet_that_is_not_coming():
    position = Position().empire(0, techs=COASTAL).town(E, 0, 2).put(E, 0, "settler").marker(H, "mountains")
    for region in (C, D):
        position.town(region, 0, 2, "wine")
    assert at(turn(position.marker(A, "wine").move()), H) == "settler"


def test_a_fleet_takes_a_waiting_settler_before_an_army():
    position = Position().town(E, 0, 2).town(H, 0, 1).put(E, 0, "settler").put(NEAR, 0, "galley").town(G, 1, 4)
    match = turn(position.town(C, 0, 1).put(C, 0, "horseman").put(D, 1, "settler").town(B, 0, 1).move())
    assert f"board {E} settler {NEAR} galley" in match.history


def test_it_buys_a_fleet_for_a_settler_with_nowhere_to_walk():
    position = Position(homes=False).empire(0, gold=5, techs=COASTAL).town(ISLE, 1, 1)
    position.town(E, 0, 2).town(H, 0, 2).put(E, 0, "settler")
    assert hint(position.purchase()) == (f"launch galley {E} {NEAR}", "A Settler is waiting to cross the sea.")


def test_it_does_not_pile_up_armies():
    position = Position().empire(0, gold=20).town(B, 0, 4).put(B, 0, "swordsman " * 7).put(A, 0, "swordsman")
    position.town(C, 1, 4).put(C, 1, "musketman " * 4)
    assert len(at(turn(position.move()), B).split()) == 7
    position = Position().empire(0, gold=20, wonders=(3,)).town(B, 0, 4).put(B, 0, "swordsman " * 7)
    position.put(C, 1, "swordsman " * 10)
    assert len(at(turn(position.purchase()), B).split()) == 7


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_level_attacks_at_poor_odds_however_rich_the_prize(level):
    position = Position(homes=False).town(A, 0, 1).put(F, 0, "swordsman").town(G, 1, 2, "gems").put(G, 1, "swordsman")
    assert not events(turn(position.move(), level), LandBattle)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_lower_levels_do_not_attack_three_seats_in_one_turn(level):
    position = Position(seats=4, homes=False).town(H, 0, 1).town(A, 1, 3).town(C, 2, 3).town(G, 3, 3)
    match = turn(position.put(B, 0, "horseman horseman").put(F, 0, "horseman").move(), level)
    assert sum(town(match, region).seat == 0 for region in (A, C, G)) == 2


def test_a_hint_to_march_says_why_the_army_does_not_save_a_town():
    position = Position().town(B, 0, 1).put(A, 1, "knight knight").put(D, 0, "swordsman").town(G, 1, 4)
    assert hint(position.put(G, 1, "swordsman").move()) == (
        f"move {D} swordsman {F}",
        "It cannot reach B this turn, so it marches on G.",
    )


@pytest.mark.parametrize(
    ("gold", "reason"), [(5, "There is no gold left to spend."), (7, "The gold that is left buys nothing.")]
)
def test_a_hint_does_not_tell_an_empty_purse_to_save(gold, reason):
    match = Position().empire(0, gold=gold).town(A, 0, 1).purchase(f"grow {A}")
    assert str(CivStrategy().plan(match, "hard", Random(1))[0].reason) == reason


def test_a_people_leans_its_ai_and_every_site_has_another():
    match = game.new("civ", 6, 1, {"map": "generated"})
    assert with_manner(LEVELS["hard"], match.world, 0) == LEVELS["hard"]
    while not match.world.the(Turn).round:
        match.apply(match.legal()[0])
    leanings = {
        people_of(match.world, seat).manner: with_manner(LEVELS["hard"], match.world, seat) for seat in range(6)
    }
    assert len(set(leanings.values())) == 6
    assert max(leanings, key=lambda manner: leanings[manner].growth) == "builders"
    assert max(leanings, key=lambda manner: leanings[manner].arming) == "conquerors"
