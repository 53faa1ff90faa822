"""Set-up, the order of a round, and the end of the game."""

import pytest
from msgspec.structs import replace

import game
from game.civ.components import Marker, Turn
from game.civ.events import Advanced, Eliminated
from game.core.match import Match
from tests.game.civ.positions import (
    COASTAL,
    HOMES,
    NEAR,
    A,
    B,
    D,
    E,
    G,
    Position,
    at,
    empire,
    events,
    legal,
    play,
    refused,
    town,
    until,
)


def seated(*markers):
    match = game.new("civ", seats=3, seed=1)
    assert match.odds() == pytest.approx({f"first {seat}": 1 / 3 for seat in range(3)})
    match.apply("first 1")
    sites = {}
    while match.decision.phase == "site":
        sites[match.to_move] = match.legal()[0].region
        match.apply(match.legal()[0])
    return play(match, ",".join(f"draw {marker}" for marker in markers)), sites


def test_c9_sites_are_picked_in_reverse_turn_order():
    assert list(seated()[1]) == [0, 2, 1]
    match = play(game.new("civ", seats=2, seed=1), "first 0")
    taken = str(match.legal()[0])
    refused(play(match, taken), taken, "already taken")
    refused(match, "site 63", "not a start site")


def test_c10_each_seat_starts_with_gold_a_town_settlers_and_swordsmen():
    match, sites = seated("plain", "plain", "plain")
    for seat, site in sites.items():
        assert (empire(match, seat).gold, empire(match, seat).era, empire(match, seat).tech_count) == (20, 1, 0)
        assert (town(match, site).size, town(match, site).new) == (2, False)
        assert at(match, site) == "swordsman swordsman settler settler"


def test_c11_site_markers_are_drawn_in_turn_order_and_take_effect():
    match, sites = seated("wine", "treasure", "technology")
    assert match.world.get(sites[1], Marker) == Marker("wine")
    assert (empire(match, 2).gold, empire(match, 0).tech_count) == (30, 1)


@pytest.mark.parametrize("marker", ["desert", "mountains", "plague", "civilization"])
def test_c11_some_site_markers_are_discarded(marker):
    match, sites = seated(marker, "jungle", "plain")
    assert [match.world.get(sites[seat], Marker).kind for seat in (1, 2)] == ["plain", "jungle"]
    assert (town(match, sites[1]).size, len(at(match, sites[1]).split()), match.view(0)["round"]) == (2, 4, 1)


def test_c12_c13_the_bag_and_the_supply():
    match, _ = seated()
    assert (match.view(None)["markers_left"], match.view(None)["supply"]) == (72, [15, 10, 10, 18])
    assert match.odds()["draw coal"] == pytest.approx(4 / 72)
    refused(play(match, "draw vibranium, draw vibranium"), "draw vibranium", "no such marker")


def test_c14_every_seat_plays_a_step_before_the_next_and_the_start_moves_on():
    match, _ = seated("plain", "plain", "plain")
    turns = []
    while match.view(0)["round"] < 3:
        turns.append(f"{match.decision.phase[:3]}{match.to_move}")
        match.apply("die 1" if match.to_move == game.CHANCE else "end")
    assert " ".join(turns[:11]) == "mov1 mov2 mov0 mon-1 mon-1 pur1 pur2 pur0 mov2 mov0 mov1"


def test_c15_the_stages_of_a_move_turn():
    position = Position().empire(0, techs=COASTAL).empire(1, techs=COASTAL).unexplored(G).town(B, 1, 2)
    position.put(A, 0, "ballista fighter").put(NEAR, 0, "galley+horseman").put(G, 0, "settler")
    match = position.put(NEAR, 1, "galley").put(E, 1, "swordsman").move()
    phases = []
    script = f"bombard {A} ballista {B}, die 1, land {NEAR} galley+horseman horseman {E}, end, dice 6 1, dice 6 1, end"
    for move in script.split(","):
        phases.append(match.decision.phase if match.view(0)["battle"] is None else match.view(0)["battle"]["space"])
        play(match, move)
    assert [*phases, match.decision.phase] == ["bombard", "salvo", "move", "move", NEAR, E, "return", "draw"]


def test_a_lone_end_is_automatic_only_until_the_seat_has_acted():
    match = Position().put(A, 0, "swordsman").move(f"move {A} swordsman {B}")
    assert legal(match) == ["end"]
    assert play(match, "end").decision.phase == "money"
    assert legal(Position().empire(0, gold=5).purchase(f"grow {HOMES[0]}")) == ["end"]


def test_c51_an_empty_supply_advances_every_seat_in_that_era_as_far_as_it_can_go():
    position = Position(3).supply(1, 0, 10, 18).empire(0, gold=10).empire(2, era=4).put(A, 1, "horseman")
    match = position.purchase("research, end")
    assert events(match, Advanced) == [Advanced(0, 3), Advanced(1, 3)]
    assert at(match, A) == "horseman"


def test_c55_a_seat_without_settlements_is_out_and_is_skipped():
    position = Position(3, homes=False).town(A, 0, 1).town(B, 1, 1).town(G, 2, 1).put(A, 0, "horseman")
    position.put(D, 1, "knight").put(NEAR, 1, "galley").empire(1, gold=50, wonders=(1,))
    match = position.move(f"move {A} horseman {B}, end")
    assert events(match, Eliminated) == [Eliminated(1)]
    assert (at(match, D), at(match, NEAR), empire(match, 1).gold, match.view(0)["empires"][1]["score"]) == (
        "",
        "",
        0,
        0,
    )
    refused(until(match, "purchase"), "wonder 1", "already been built")
    assert play(match, "end").to_move == 2
    assert play(match, "end").world.the(Turn).start == 2


def test_c56_the_last_seat_standing_wins_at_once():
    position = Position(homes=False).town(A, 0, 1).town(B, 1, 4).put(A, 0, "horseman")
    assert position.move(f"move {A} horseman {B}, end").winners == (0,)


@pytest.mark.parametrize(("techs", "supply"), [((3, 2, 0, 0), 5), ((3, 0, 0, 0), 1)])
def test_c16_c56_the_last_era_ends_the_game_once_the_round_is_over(techs, supply):
    position = Position(last_era=2).supply(5, supply, 10, 18).empire(0, era=2, techs=techs, gold=35).empire(1, gold=5)
    match = position.purchase("research, end")
    assert match.to_move == 1
    assert (play(match, "end").winners, empire(match).era) == ((0,), 2)


@pytest.mark.parametrize(("gold", "winners"), [(0, (0, 1)), (4, (1,))])
def test_c57_c58_the_last_round_is_scored_and_gold_breaks_a_tie(gold, winners):
    assert Position(rounds=1).empire(1, gold=gold).purchase().winners == winners


@pytest.mark.parametrize("options", [{"map": "mars"}, {"rounds": 0}, {"last_era": 5}, {"min_income": "x"}, {"fog": 1}])
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        game.new("civ", seats=2, options=options)


def test_a_map_with_too_few_sites_is_refused():
    config = game.new("civ", seats=2, seed=1, options={"map": "generated"}).config
    with pytest.raises(ValueError, match="2 start sites for 3 seats"):
        Match(replace(config, seats=3))
