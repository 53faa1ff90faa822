"""Routes, odds, forecasts and gestures."""

from random import Random

import pytest

import game
from game.civ.components import Battle, DuelPick
from game.civ.events import BattleEnded
from game.civ.facts.units import ARTILLERY
from game.civ.moves import Grow, Upgrade
from game.civ.queries import battles, gestures, odds, outlook
from game.civ.queries.routes import MoveOrder, find_route
from game.civ.systems.forces import deployed, own_pieces
from tests.game.civ.positions import (
    BEYOND,
    COASTAL,
    FAR,
    HOMES,
    ISLE,
    NEAR,
    OCEAN,
    OCEANIC,
    A,
    B,
    C,
    D,
    E,
    G,
    H,
    Position,
    at,
    events,
    piece,
    play,
    town,
    until,
)


def order(space, labels, goal):
    return MoveOrder(space, tuple(piece(0, text) for text in labels.split()), goal)


def obey(match, standing):
    """Plays the order out, and returns the rounds that it took."""
    rounds = 0
    while True:
        route = find_route(match.world, standing)
        until(play(match, ",".join(map(str, route.moves))), "money")
        if route.rest is None:
            return rounds
        standing, rounds = route.rest, rounds + 1
        until(until(match, "purchase"), "move")


def test_a_stack_keeps_the_pace_of_its_slowest_piece():
    match = Position().put(A, 0, "knight knight settler").move()
    route = find_route(match.world, order(A, "knight settler", D))
    assert (route.path, route.rounds) == ((A, B, C, D), (0, 0, 1, 2))
    assert obey(match, order(A, "knight settler", D)) == 2
    assert (at(match, A), at(match, D)) == ("knight", "knight settler")


def test_a_far_goal_over_the_sea_walks_boards_sails_and_lands():
    match = Position().empire(0, techs=OCEANIC).put(H, 0, "knight settler").put(NEAR, 0, "caravel galley").move()
    standing = order(H, "knight settler", ISLE)
    route = find_route(match.world, standing)
    assert route.path == (H, E, NEAR, FAR, OCEAN, BEYOND, ISLE)
    assert obey(match, standing) == route.rounds[-1] == 2
    assert (at(match, ISLE), at(match, BEYOND), at(match, NEAR)) == ("knight settler", "caravel", "galley")


def test_a_fleet_sent_at_a_hostile_region_lands_its_armies_and_keeps_its_settlers():
    match = Position().put(NEAR, 0, "caravel+knight+settler").town(D, 1, 1).move()
    assert obey(match, order(NEAR, "caravel+knight+settler", D)) == 0
    assert (town(match, D).seat, at(match, FAR)) == (0, "caravel+settler")


def test_aircraft_on_a_long_flight_wait_where_they_can_stay():
    match = Position().put(H, 0, "fighter").move()
    route = find_route(match.world, order(H, "fighter", G))
    assert [str(move) for move in route.moves] == [f"move {H} fighter {E}"]
    assert obey(match, order(H, "fighter", G)) == route.rounds[-1] == 1
    assert at(match, G) == "fighter"


@pytest.mark.parametrize(
    ("standing", "reason"),
    [
        (order(A, "knight", D), "no free way"),
        (order(A, "settler", B), "Settler cannot"),
        (order(A, "knight", NEAR), "no fleet"),
        (order(FAR, "galley", BEYOND), "open ocean"),
        (order(FAR, "galley", C), "no cargo"),
        (order(C, "knight", D), "no longer there"),
    ],
)
def test_a_route_that_cannot_be_gives_its_reason(standing, reason):
    match = Position().put(A, 0, "knight settler").town(B, 1, 1).put(FAR, 0, "galley").move()
    assert reason in str(find_route(match.world, standing).refusal)


def test_every_route_in_a_random_game_is_legal_and_changes_nothing():
    match, rng, played = game.new("civ", seats=4, seed=2, options={"rounds": 25}), Random(1), 0
    while match.to_move is not None:
        if match.decision.phase == "move" and (pieces := deployed(match.world, match.to_move)):
            space, trial = rng.choice(pieces)[0], match.clone()
            stack = own_pieces(match.world, space, match.to_move)
            standing = MoveOrder(space, tuple(rng.sample(stack, rng.randint(1, len(stack)))), rng.randrange(64))
            for move in find_route(trial.world, standing).moves:
                trial.apply(move)
                played += 1
        match.apply(rng.choice(match.legal()))
    assert played > 100


def test_duel_odds_are_exact_and_name_each_bonus():
    position = Position().empire(1, techs=COASTAL, wonders=(1,)).town(B, 1, 2)
    found = odds.duel_odds(position.world, B, DuelPick(piece(0, "horseman")), DuelPick(piece(1, "ballista")))
    named = ("techs", 1, 1), ("kind", ARTILLERY, 1), ("settlement", 2, 2), ("wonder", 1, 1)
    assert (found.attack.bonuses, found.defence.bonuses) == ((), named)
    assert found.chances == pytest.approx((0, 1 / 36, 35 / 36))


def test_battle_odds_are_one_figure_where_picks_do_not_matter():
    world = Position().put(B, 1, "horseman").world
    assert odds.attack_odds(world, B, [piece(0, "horseman")] * 2)[:2] == pytest.approx([21 / 36 + (15 / 36) ** 2] * 2)
    assert odds.attack_odds(world, C, [piece(0, "horseman")]) is None
    assert odds.attack_odds(Position().town(B, 1, 4).world, B, [piece(0, "galley+horseman")]) == (1, 1, True)


@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [
        ("knight catapult", "knight man-at-arms"),
        ("man-at-arms " * 3, "knight knight"),
        ("knight catapult " * 6, "knight man-at-arms catapult " * 4),
    ],
)
def test_real_battles_fall_within_the_range(attackers, defenders):
    position = Position().empire(0, wonders=(6,)).put(A, 0, attackers).put(B, 1, defenders)
    low, high, _ = odds.attack_odds(position.world, B, [piece(0, unit) for unit in attackers.split()])
    start = position.move("".join(f"move {A} {unit} {B}," for unit in attackers.split()) + "end")
    rng, wins = Random(1), 0
    for _ in range(400):
        match = start.clone()
        while match.decision.phase not in ("move", "money"):
            match.apply(rng.choice(match.legal()))
        wins += events(match, BattleEnded)[0].winner == 0
    assert low - 0.06 < wins / 400 < high + 0.06
    assert (high - low > 0.05) == ("catapult" in attackers)


def test_income_prospects_and_monopoly_progress():
    position = Position().town(A, 0, 4, "wine").town(B, 0, 4, "wine").town(C, 0, 1, "wine", new=True)
    assert [row.income.total for row in outlook.prospects(position.world, 0)] == [18, 10, 10, 10, 10]
    assert outlook.expected_income(position.world, 0, next_round=True) == pytest.approx(30 + 10 * 3 / 36)
    assert outlook.holdings(position.world, 0) == [("wine", 2, 3, 20, 4, 40)]


def test_a_tech_says_what_it_would_bring():
    assert outlook.tech_effect(Position().world, 0) == ({}, "coastal", False, (0,), {0: 3, 1: 1}, (1,), (), 0)
    assert outlook.tech_effect(Position().supply(1, 5, 5, 5).world, 0).advances == {0: 2, 1: 2}
    position = Position(last_era=1).empire(0, techs=OCEANIC).town(A, 1, 4).town(B, 1, 4)
    assert outlook.tech_effect(position.world, 0) == ({}, "", True, (1,), {0: 7, 1: 9}, (1,), (), 0)
    assert outlook.era_progress(position.world, 0) == (1, 2, 3, 15, 1, True, False)
    assert outlook.tech_effect(Position().empire(0, techs=(3, 0, 0, 0)).world, 0) is None


def test_aircraft_that_would_be_lost_are_foreseen():
    match = Position().put(A, 0, "fighter").put(C, 0, "tank").town(D, 1, 1).move(f"move {A} fighter {NEAR}")
    assert outlook.aircraft_losses(match.world, 0) == []
    assert outlook.aircraft_losses(play(match.clone(), "end").world, 0) == [(NEAR, 1, True)]
    play(match, f"move {NEAR} fighter.1 {FAR}, move {FAR} fighter.2 {D}")
    assert outlook.aircraft_losses(match.world, 0) == [(D, 1, True)]
    assert outlook.aircraft_losses(play(match, f"move {C} tank {D}").world, 0) == [(D, 1, False)]


def test_a_menu_prices_everything_and_upgrade_all_stays_within_the_gold():
    position = Position().empire(0, era=2, gold=16).town(A, 0, 3).town(B, 0, 2).put(A, 0, "horseman horseman")
    match = position.purchase()
    menu = {str(offer.move): (offer.price, str(offer.refusal)) for offer in gestures.menu(match.world, 0, A)}
    assert menu[f"grow {A}"] == (20, "it costs 20 gold and you have 16")
    assert menu[f"buy knight {A}"] == (10, "")
    assert menu[f"launch caravel {A} {NEAR}"] == (10, "fleets need a first tech")
    assert gestures.upgrade_all(match.world, 0, Grow) == ((Grow(HOMES[0]), Grow(B)), 15)
    assert gestures.upgrade_all(match.world, 0, Upgrade) == ((Upgrade(A, "horseman"),) * 2, 10)


def test_one_click_declares_every_gun_in_range():
    match = Position().put(A, 0, "cannon cannon").put(NEAR, 0, "battleship").town(B, 1, 2).town(E, 1, 2).move()
    play(match, ",".join(map(str, gestures.all_shots_at(match.world, 0, B))))
    assert match.view(0)["shots"] == [[A, B], [A, B], [NEAR, B]]


def test_a_ranking_picks_its_first_survivor():
    world, battle = Position().put(B, 0, "horseman swordsman fighter").put(B, 1, "ballista").world, Battle(B, 0, 1)
    assert battles.suggested_ranking(world, battle, 0) == ["swordsman", "horseman"]
    assert str(battles.ranked_pick(world, battle, 0, ["tank", "horseman"], air=True)) == "pick horseman air"
    assert str(battles.ranked_pick(world, battle, 1, [], air=True)) == "pick ballista"


def test_an_attack_is_previewed_with_its_likeliest_duel_and_changes_nothing():
    match = Position().put(A, 0, "horseman swordsman").put(B, 1, "ballista").town(C, 1, 1).move()
    before, stack = match.view(None), own_pieces(match.world, A, 0)
    preview = battles.attack_preview(match.world, B, stack)
    assert (preview.attackers, preview.defenders) == (stack, [piece(1, "ballista")])
    assert (preview.first_duel.own.piece.model, preview.first_duel.odds.attack.bonus) == ("swordsman", 1)
    assert battles.attack_preview(match.world, C, stack).first_duel is None
    assert battles.attack_preview(match.world, D, stack) is None
    assert match.view(None) == before


def test_a_salvo_counts_the_shots_already_declared():
    match = Position().put(A, 0, "cannon cannon").town(B, 1, 2).move(f"bombard {A} cannon {B}")
    preview = battles.salvo_preview(match.world, gestures.all_shots_at(match.world, 0, B))
    assert (len(preview.guns), preview.dice, preview.miss) == (1, 2, pytest.approx(25 / 36))
