"""What every game in the catalog must do, under seeded random play."""

import copy
import json
import pickle
from functools import cache
from random import Random

import pytest

import game
from game import catalog
from game.ai.turn import TurnSoFar, turn_so_far
from game.core.events import ONLOOKER
from game.core.players import LEVELS
from game.session.player_view import witnessed

MOST_MOVES = 60_000


def _tables(rules):
    counts = [rules.seats[0], min(3, rules.seats[-1]), min(6, rules.seats[-1])]
    presets = range(max(len(rules.presets), len(counts)))
    return [(rules.name, counts[n % len(counts)], n % len(rules.presets)) for n in presets]


TABLES = [table for entry in catalog.GAMES for table in _tables(entry.rules)]
every_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: "-".join(map(str, table)))


def start(table):
    name, seats, preset = table
    return game.new(name, seats=seats, seed=seats + preset, options=catalog.find(name).rules.presets[preset].options)


def step(match, rng):
    match.roll() if match.to_move == game.CHANCE else match.apply(rng.choice(match.legal()))


@cache
def played(table):
    """The finished match, and clones of it from along the way with the state that each had then."""
    match, rng, kept = start(table), Random(1), []
    while match.to_move is not None and match.ply < MOST_MOVES:
        if rng.random() < 8 / (match.ply + 8):
            kept.append((match.clone(), state(match)))
        step(match, rng)
    return match, kept


def state(match):
    return json.dumps([match.view(None), match.to_move, match.winners, [str(move) for move in match.legal()]])


def play_on(match, moves=40):
    rng = Random(2)
    for _ in range(moves):
        if match.to_move is not None:
            step(match, rng)
    return state(match), match.history


@every_table
def test_random_play_ends(table):
    match, _ = played(table)
    assert match.to_move is None
    assert len(match.legal()) == 0
    assert match.odds() == {}
    assert match.winners == tuple(sorted(set(match.winners) & set(range(table[1]))))
    with pytest.raises(game.IllegalMove, match="over"):
        match.apply(match.history[-1])


@every_table
def test_history_replays_in_any_case_and_spacing(table):
    match, again = played(table)[0], start(table)
    for move in match.history:
        assert again.winners is None
        again.apply(f"  {move.upper().replace(' ', '   ')}\t")
    assert (state(again), again.history) == (state(match), match.history)


@every_table
def test_no_later_move_changes_a_clone(table):
    assert all(state(clone) == then for clone, then in played(table)[1])


@every_table
def test_copies_and_saves_play_on_alike(table, tmp_path):
    for match, _ in played(table)[1][::6]:
        match.save(tmp_path / "game.paperworlds")
        copies = [game.load(tmp_path / "game.paperworlds"), pickle.loads(pickle.dumps(match)), copy.deepcopy(match)]
        expected = play_on(match.clone())
        assert [play_on(twin) for twin in copies] == [expected] * 3


@every_table
def test_a_refused_move_gives_a_reason_and_changes_nothing(table):
    finished, kept = played(table)
    elsewhere = sorted(set(finished.history))
    for clone, then in kept[::2]:
        match, legal = clone.clone(), {str(move) for move in clone.legal()}
        bent = [" ".join([*move.split()[:-1], last]) for move in sorted(legal)[:3] for last in ("zz", "999", "-1", "")]
        for text in [*Random(3).sample(elsewhere, min(25, len(elsewhere))), *bent, "", "fly away"]:
            if text.strip() not in legal:
                with pytest.raises(game.IllegalMove, match=r"\w+ \w+"):
                    match.apply(text)
        assert (state(match), match.history) == (then, clone.history)


@every_table
def test_moves_are_distinct_and_odds_sum_to_one(table):
    match = start(table)
    for move in played(table)[0].history[:1500]:
        notations = [str(legal) for legal in match.legal()]
        assert len(set(notations)) == len(notations) > 0
        if match.to_move == game.CHANCE:
            assert list(match.odds()) == notations
            assert sum(match.odds().values()) == pytest.approx(1)
            assert min(match.odds().values()) > 0
        else:
            assert match.odds() == {}
        match.apply(move)


@every_table
def test_views_are_plain_data_that_imagining_does_not_change(table):
    for match, _ in played(table)[1]:
        for seat in (*range(table[1]), ONLOOKER):
            view = match.view(seat)
            assert json.loads(json.dumps(view)) == view
            imagined = match.imagine(seat, Random(4))
            assert (imagined.view(seat), imagined.history) == (view, [])
            if seat == match.to_move:
                assert list(imagined.legal()) == list(match.legal())


@every_table
def test_everything_can_be_put_into_words(table):
    finished, kept = played(table)
    rules = finished.config.rules
    for viewer in (0, ONLOOKER, None):
        lines = [
            rules.describe_event(event, finished.wording_context()) for event in witnessed(finished.records(), viewer)
        ]
        assert any(lines)
        assert all(line.text for line in lines if line)
    assert all(rules.describe_result(finished.wording_context()))
    for match, _ in kept:
        assert rules.stage(match.world)
        assert all(value >= 0 for value in rules.standing(match.world).values())
        if match.to_move != game.CHANCE:
            assert all(rules.describe_move(move, match.wording_context()).text for move in list(match.legal())[:40])


@every_table
def test_prospects_are_chances(table):
    finished, kept = played(table)
    strategy = catalog.find(table[0]).strategy
    for match in [finished, *(clone for clone, _ in kept[::3])]:
        chances = strategy.prospects(match.clone())
        assert len(chances) == table[1]
        assert all(0 <= chance <= 1 for chance in chances)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("table", TABLES[1::2], ids=lambda table: "-".join(map(str, table)))
def test_a_seed_fixes_a_bots_legal_choice_and_the_match_is_left_alone(table, level):
    positions = [(match, then) for match, then in played(table)[1] if match.to_move != game.CHANCE]
    for match, then in positions[:: max(1, len(positions) // 2)]:
        choice = game.bot(level, seed=5).think(match)
        assert choice.move in match.legal()
        assert choice.reason
        assert state(match) == then
        start, played_so_far = turn_so_far(match)
        twin = TurnSoFar(start.imagine(match.to_move, Random(6)), played_so_far)
        assert game.bot(level, seed=5).continue_turn(twin).move == choice.move


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("name", game.names())
def test_a_new_bot_in_a_loaded_game_chooses_as_one_that_has_played_it(name, level, tmp_path):
    match, rng = game.new(name, 2, 3), Random(1)
    bots = [game.bot(level, seed) for seed in range(2)]
    while match.to_move is not None and match.ply < 90:
        if match.to_move == game.CHANCE:
            match.roll()
            continue
        choice = bots[match.to_move].think(match)
        if match.latest_own_moves() and rng.random() < 0.4:
            match.save(tmp_path / "game")
            assert game.bot(level, match.to_move).choose(game.load(tmp_path / "game")) == choice.move
        if rng.random() < 0.1:  # as a person would who takes no notice of a hint
            match.apply(rng.choice(match.legal()))
        else:
            match.apply(choice.move)
            match.annotate(choice.notes)
