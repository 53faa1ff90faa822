"""Saves written once and never again. If one of these fails, a change has broken players' files."""

import json
from pathlib import Path

import pytest

import game
from game import catalog
from game.core.stage import Stage
from game.session.last_tables import LastTables
from game.session.records import Records
from game.session.settings import Settings
from tests.released import holds_all_of

KEPT = Path(__file__).resolve().parents[2] / "saves" / "format-1"
SINCE_0_2 = KEPT.with_name("0.2.0")
ENDINGS = {
    "urbes": ((0,), {0: 81, 1: 44}),
    "uz": ((0,), {0: 100.0, 1: 94.73684210526316, 2: 94.73684210526316}),
    "tuc": ((2,), {0: 2, 1: 3, 2: 5}),
    "civ-world": ((1,), {0: 54, 1: 60, 2: 40, 3: 57}),
    "civ-generated": ((0,), {0: 37, 1: 30}),
    "exnovo": ((), {-1: 1150}),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_a_kept_save_opens_whole(name):
    path = KEPT / f"{name}.paperworlds"
    match, stored = game.load(path), json.loads(path.read_bytes())
    assert (match.winners, match.config.rules.standing(match.world)) == ENDINGS[name]
    assert (match.history, match.config.notes) == (stored["moves"], stored.get("annotations", {}))


def test_kept_settings_and_records_open_whole(monkeypatch, tmp_path):
    for name in ("settings.json", "records.json"):
        (tmp_path / name).write_bytes((KEPT / name).read_bytes())
    monkeypatch.setenv("PAPERWORLDS_HOME", str(tmp_path))
    assert Settings.load() == (Settings(sound="quiet", ai_speed="fast", real_dice=True, window=(1400, 800)), "")
    record = Records.load()[0].of("urbes")
    assert (record.against["hard"].won, record.quickest, record.lessons) == (1, Stage("year", 9), ("first-town",))


@pytest.mark.parametrize(
    ("name", "quickest"), [("urbes", "Year 9"), ("uz", "Day 5 of 6"), ("tuc", "Round 12 of 25"), ("civ", "Round 21")]
)
def test_a_quickest_win_of_format_1_reads_as_before_and_is_stored_as_data(home, name, quickest):
    home.mkdir()
    games = {name: {"quickest": quickest}, "exnovo": {"quickest": ""}}
    (home / "records.json").write_text(json.dumps({"format": 1, "games": games}))
    records, notice = Records.load()
    assert (str(catalog.find(name).rules.describe_stage(records.of(name).quickest)), notice) == (quickest, "")
    records.store()
    assert json.loads((home / "records.json").read_text())["format"] == 3
    assert Records.load()[0].people == records.people


def test_released_records_go_whole_to_a_first_person(home):
    home.mkdir()
    (home / "records.json").write_bytes(released := (KEPT / "records-five-games.json").read_bytes())
    assert Records.load()[0].store() == ""
    records, notice = Records.load()
    assert (len(records.people), notice) == (1, "")
    for name, old in json.loads(released)["games"].items():
        kept, rules = records.of(name), catalog.find(name).rules
        assert old == {
            "against": {level: {"played": tally.played, "won": tally.won} for level, tally in kept.against.items()},
            "highest": kept.highest,
            "quickest": str(rules.describe_stage(kept.quickest)) if kept.quickest else "",
            "lessons": list(kept.lessons),
            "challenges": list(kept.challenges),
            "lesson_offered": kept.lesson_offered,
        }


@pytest.mark.parametrize("name", ["urbes", "uz", "tuc", "exnovo"])
def test_a_save_with_people_house_rules_or_stock_text_is_saved_again_whole(name, tmp_path):
    path = SINCE_0_2 / f"{name}.paperworlds"
    game.load(path).save(again := tmp_path / path.name)
    assert holds_all_of(json.loads(again.read_bytes()), json.loads(path.read_bytes()))


@pytest.mark.parametrize("kind", [Settings, Records, LastTables])
def test_the_files_of_an_evening_with_three_people_are_stored_again_whole(home, kind):
    home.mkdir()
    kind.path().write_bytes(released := (SINCE_0_2 / kind.file_name).read_bytes())
    stored, notice = kind.load()
    kind.path().unlink()
    assert (notice, stored.store()) == ("", "")
    assert holds_all_of(json.loads(kind.path().read_bytes()), json.loads(released))
