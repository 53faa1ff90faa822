"""People, their results and ratings, and series."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.core.contest import Resignation
from game.core.errors import BadValue
from game.core.players import Player
from game.core.series import describe_series, rematch, series_wins
from game.session import roster
from game.session.game_record import GameRecord, PuzzleResult, Tally
from game.session.ratings import rating_after
from game.session.records import FIRST_ID, Person, Records, record
from game.session.results import count_result, for_playing_on, personal_bests, register
from game.uz.queries.rematch import swapped

KEPT = Path(__file__).resolve().parents[2] / "saves" / "format-1"


def people(*names):
    return Records.update(lambda records: roster.with_names(records, names))[0]


def finished(name, *seats, key="one"):
    """A kept game with these in its seats: levels, or people's names."""
    match, records = game.load(KEPT / f"{name}.paperworlds"), Records.load()[0]
    players = [Player(seat, seat if seat.islower() else "human") for seat in seats]
    match.seat([roster.linked(records, player) for player in players])
    match.amend(id=key)
    return match


def record_of(name, game_name):
    records = Records.load()[0]
    return records.of(game_name, records.id_of(name))


def test_the_first_name_goes_to_the_unnamed_person_and_each_newcomer_gets_a_style_of_their_own():
    records = people("Mia", "Noor", " mia ", "Ömer")
    assert [(p.name, p.colour, p.emblem) for p in records.people.values()] == [
        ("Mia", 0, 0),
        ("Noor", 1, 1),
        ("Ömer", 2, 2),
    ]
    assert records.id_of("MIA") == records.current == FIRST_ID


@pytest.mark.parametrize(("name", "reason"), [(" \t\u200b", "needs a name"), ("MIA ", "already somebody called Mia")])
def test_an_empty_or_taken_name_is_refused(name, reason):
    records = people("Mia", "Noor")
    with pytest.raises(BadValue, match=reason):
        roster.added(records, Person(name))
    with pytest.raises(BadValue, match=reason):
        roster.edited(records, records.id_of("Noor"), name, 0, 0)


def test_an_edited_file_still_gives_everybody_a_name_of_their_own(home):
    home.mkdir()
    stored = {"a": {"name": "Mia"}, "b": {"name": "mia", "colour": 99}, "c": {"name": " "}}
    (home / "records.json").write_text(json.dumps({"format": 3, "current": "z", "people": stored}))
    records, notice = Records.load()
    assert [person.name for person in records.people.values()] == ["Mia", "mia (2)", "Player 1"]
    assert records.current == "a" and "'people.b.colour'" in str(notice)


def test_a_result_is_filed_for_each_person_by_level_side_preset_and_rival():
    ids = list(people("Mia", "Noor").people)
    count_result(finished("tuc", "Noor", "hard", "Mia"))
    mia, noor = record_of("Mia", "tuc"), record_of("Noor", "tuc")
    assert (mia.against, mia.sides, mia.rivals) == (
        {"hard": Tally(1, 1)},
        {"later": Tally(1, 1)},
        {ids[1]: Tally(1, 1)},
    )
    assert (noor.against, noor.sides, noor.rivals) == ({"hard": Tally(1)}, {"first": Tally(1)}, {ids[0]: Tally(1)})
    assert [(kept.played, kept.highest) for kept in mia.presets.values()] == [(1, 5)]
    assert (mia.highest, noor.highest, noor.quickest) == (5, 2, None)
    assert noor.rating < 1000 < mia.rating


def test_partners_are_not_rivals_and_a_guest_leaves_no_entry():
    people("Mia", "Noor")
    count_result(finished("uz", "Visitor", "Mia", "Noor"))
    mia = record_of("Mia", "uz")
    assert (mia.against, mia.sides, mia.rivals, mia.rating) == ({"none": Tally(1)}, {"farmers": Tally(1)}, {}, 1000)
    assert len(Records.load()[0].people) == 2


def test_a_game_counts_once_however_often_it_ends(tmp_path):
    people("Mia", "Noor")
    match = finished("urbes", "Mia", "easy")
    match.save(tmp_path / "copy.paperworlds")
    practice = for_playing_on(finished("urbes", "Noor", "easy", key="two"))
    for each in (match, match, game.load(tmp_path / "copy.paperworlds"), practice):
        count_result(each)
    assert (record_of("Mia", "urbes").total, record_of("Noor", "urbes").total) == (Tally(1, 1), Tally())


def test_a_released_save_counts_for_the_first_person_unless_the_release_has_counted_it():
    over = game.load(KEPT / "urbes.paperworlds")
    over.seat([Player("Millbrook", "human"), Player("Ashby", "easy")])
    for _ in range(2):
        unfinished = over.rewound(over.ply - 1)
        register(Records(), unfinished, is_new=False)
        unfinished.apply(over.history[-1])
        count_result(unfinished)
    register(Records(), over, is_new=True)
    count_result(over)
    assert Records.load()[0].of("urbes").total == Tally(1, 1)


def test_whoever_resigns_has_lost_at_once_even_if_their_seat_goes_on_to_win():
    ids = list(people("Mia", "Noor").people)
    match = finished("urbes", "Mia", "Noor")
    mia, noor = match.config.players
    match.amend(resigned=(Resignation(0, mia),))
    match.seat([Player("Mia (AI)", "hard"), noor])
    count_result(match.rewound(10))
    assert (record_of("Mia", "urbes").total, record_of("Noor", "urbes").total) == (Tally(1), Tally())
    count_result(match)
    assert (record_of("Mia", "urbes").total, record_of("Noor", "urbes").rivals) == (Tally(1), {ids[0]: Tally(1)})
    assert series_wins(match) == [0, 0] and rematch(match).config.players == (noor, mia)


def test_a_personal_best_needs_an_earlier_result_with_the_same_preset():
    people("Mia")
    games = [finished("urbes", "easy", "Mia"), finished("urbes", "Mia", "easy", key="two")]
    for match in games:
        match.config = replace(match.config, options=game.new("urbes", 2, 1).config.options)
        count_result(match)
    lines = [[*map(str, personal_bests(Records.load()[0], match))] for match in games]
    assert lines == [[], ["A personal best for Mia. People: 81."]]


def test_the_suggested_opponent_follows_the_results():
    def after(results):
        kept = GameRecord()
        for number, won in enumerate(results):
            rival = {"easy": 800, "normal": 1100, "hard": 1400, "master": 1600}[kept.next_opponent]
            kept = GameRecord(elo=rating_after(kept.rating, [rival], won, number))
        return kept.next_opponent

    assert [after(results) for results in ([], [0], [1], [1] * 4, [1] * 20)] == [
        "normal",
        "easy",
        "normal",
        "hard",
        "master",
    ]
    assert GameRecord(against={"hard": Tally(20, 10)}).next_opponent == "hard"


def test_copies_that_write_at_once_lose_nothing():
    def solve(day):
        result = {f"2026-01-{day:02}": PuzzleResult(3)}
        return record("uz", lambda old: replace(old, daily_results=old.daily_results | result))

    with ThreadPoolExecutor(4) as pool:
        assert not any(pool.map(solve, range(1, 21)))
    assert len(Records.load()[0].of("uz").daily_results) == 20


def test_an_old_save_follows_a_new_name_and_a_removed_person_plays_on_as_a_guest():
    records = people("Mia", "Noor")
    match = finished("tuc", "Mia", "Noor", "easy")
    Records.update(lambda old: roster.removed(roster.edited(old, FIRST_ID, "Maria", 0, 0), records.id_of("Noor")))
    earlier = match.rewound(5)
    assert "Noor has been removed" in str(roster.update_names(Records.load()[0], earlier))
    assert [player.name for player in earlier.config.players] == ["Maria", "Noor", "easy"]
    count_result(match)
    assert [(p.name, p.of("tuc").total.played) for p in Records.load()[0].people.values()] == [("Maria", 1)]


def test_a_rematch_rotates_the_seats_and_the_score_follows_the_players(tmp_path):
    rematch(finished("tuc", "Mia", "Noor", "Omar")).save(tmp_path / "next.paperworlds")
    again = game.load(tmp_path / "next.paperworlds")
    assert [player.name for player in again.config.players] == ["Noor", "Omar", "Mia"]
    assert str(describe_series(again)) == "Series after 1 game: Omar 1, Noor 0, Mia 0."
    assert series_wins(rematch(again)) == [1, 0, 0]


def test_both_legs_of_a_swapped_deal_are_scored():
    first = finished("uz", "Mia", "Noor", "Omar")
    second = swapped(first)
    assert str(describe_series(second)).endswith("First leg: Mia 100, Noor 95.")
    second.amend(resigned=(Resignation(1, second.config.players[1]),), is_conceded=True)
    assert str(describe_series(second)) == (
        "Series after 2 games: Noor 1, Mia 1, Omar 0. Over both legs Noor takes the deal, 195 to 100."
    )


def test_a_default_name_stays_with_its_side():
    match = finished("uz", "easy", "Mia", "easy")
    match.seat([Player("God", "easy"), Player("Bruno", "human", people=("b",)), Player("Cleo", "easy")])
    assert [player.name for player in rematch(match).config.players] == ["Bruno", "Cleo", "Ada"]


def test_the_next_player_starts_a_rematch_even_where_a_draw_decided_who_started():
    match = finished("civ-world", "Mia", "Noor", "Omar", "Pia")
    again = rematch(match)
    started, starts = (each.records()[0].move.seat for each in (match, again))
    assert again.config.players[starts] == match.config.players[(started + 1) % 4]
