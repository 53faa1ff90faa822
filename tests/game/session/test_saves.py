import json
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import game
from game.core.players import Player
from game.session.settings import Settings
from tests.game.urbes.towns import founded, play

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@pytest.fixture
def saved(tmp_path):
    match = play(founded(2, target=100), "build house e2, end")
    match.seat([Player("Zoë's <b>", "human", ("Ада", "Ζωή")), Player("東京", "hard")])
    match.annotate({"story": "one\ntwo"})
    match.save(tmp_path / "town.paperworlds")
    return match, tmp_path / "town.paperworlds"


def edited(path, **changes):
    return json.dumps(json.loads(path.read_bytes()) | changes).encode()


def test_a_save_has_the_fixed_keys_and_keeps_players_and_annotations(saved):
    match, path = saved
    data, loaded = json.loads(path.read_text("utf-8")), game.load(str(path))
    assert [data[key] for key in ("format", "game", "revision", "seats", "seed")] == [1, "urbes", 1, 2, 1]
    assert (data["options"]["target"], data["moves"]) == (100, match.history)
    assert (loaded.config.players, loaded.config.notes) == (match.config.players, {"story": "one\ntwo"})
    assert [file.name for file in path.parent.iterdir()] == [path.name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_save_that_an_editor_has_rewritten_loads_as_before(saved, encoding):
    match, path = saved
    data = json.loads(path.read_bytes())
    data["moves"] = [move.upper() for move in data["moves"]]
    text = "\n\n" + json.dumps(data, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n\r\n") + "\r\n"
    path.write_bytes(text.encode(encoding))
    loaded = game.load(path)
    assert (loaded.view(None), loaded.history, loaded.config.players) == (
        match.view(None),
        match.history,
        match.config.players,
    )


def test_the_fixed_keys_alone_are_a_save_and_its_seed_may_change(saved):
    match, path = saved
    bare = {"format": 1, "game": "urbes", "revision": 1, "seats": 2, "options": {}, "seed": 99, "moves": match.history}
    path.write_text(json.dumps(bare))
    assert game.load(path).view(None) == match.view(None)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: b"", "is empty"),
        (lambda path: b" \r\n", "is empty"),
        (lambda path: path.read_bytes()[:150], "cut short"),
        (lambda path: path.read_bytes()[:-3], "cut short"),
        (lambda path: path.read_text("utf-8").encode("utf-16")[:201], "cut short"),
        (lambda path: b"\x89PNG\r\n\x1a\n\x00\x00\xff\xfe", "not text"),
        (lambda path: b"name,score\n", "not a Paperworlds file"),
        (lambda path: b'{"sound": "off"}', "not a Paperworlds save"),
        (lambda path: b"[1, 2]", "not a Paperworlds save"),
        (lambda path: b'{\n"format": 1,,\n}', "line 2"),
        (lambda path: edited(path, format=2), "newer format 2"),
        (lambda path: edited(path, format="1"), "its format"),
        (lambda path: edited(path, revision=2), "newer revision 2"),
        (lambda path: edited(path, game="chess"), "no game 'chess'"),
        (lambda path: edited(path, seats=10**9), "1 to 16 seats"),
        (lambda path: edited(path, seed=None), "seed"),
        (lambda path: edited(path, options={"target": 5}), "option target"),
        (lambda path: edited(path, players=[{"name": "A", "kind": "hard"}]), "1 players for 2 seats"),
        (lambda path: edited(path, moves=["build house a1", "build factory a1"]), "move 2: 'build factory a1'"),
        (lambda path: edited(path, moves=["build house a1", 7]), "move 2"),
        (lambda path: b"[" * 200_000, "nested"),
    ],
)
def test_a_bad_save_gets_one_line_that_names_the_cause_and_stays_as_it_was(saved, damage, cause):
    path = saved[1]
    path.write_bytes(damaged := damage(path))
    with pytest.raises(game.BadSave, match=cause) as refused:
        game.load(path)
    assert "town.paperworlds" in str(refused.value)
    assert "\n" not in str(refused.value)
    assert path.read_bytes() == damaged


def test_a_missing_file_and_a_folder_are_bad_saves(tmp_path):
    with pytest.raises(game.BadSave, match="gone"):
        game.load(tmp_path / "gone")
    with pytest.raises(game.BadSave, match="is a folder"):
        game.load(tmp_path)


def test_an_oversized_save_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(32 * 1024 * 1024 + 1)
    monkeypatch.delattr(Path, "read_bytes")
    with pytest.raises(game.BadSave, match="32 MB"):
        game.load(tmp_path / "huge")


def test_a_swarm_of_tiny_values_is_refused_unparsed(tmp_path):
    (tmp_path / "swarm").write_bytes(b"[" + b"0," * 3_600_000 + b"0]")
    tracemalloc.start()
    with pytest.raises(game.BadSave, match="far more entries"):
        game.load(tmp_path / "swarm")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000


def test_a_failed_write_leaves_the_old_save(saved, monkeypatch):
    match, path = saved
    before = path.read_bytes()

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        play(match, "die 1").save(path)
    assert (path.read_bytes(), len(list(path.parent.iterdir()))) == (before, 1)


def _spots(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data[:3]) if isinstance(data, list) else ()
    return [spot for key, child in children for spot in [(*path, key), *_spots(child, (*path, key))]]


@pytest.mark.parametrize("name", game.names())
def test_any_change_to_a_save_loads_or_is_refused(name, tmp_path):
    match, path = game.new(name, seats=2, seed=1), tmp_path / "game.paperworlds"
    for _ in range(12):
        match.apply(match.legal()[0])
    match.save(path)
    original = path.read_bytes()

    @given(st.sampled_from(_spots(json.loads(original))), JSON)
    def change(spot, value):
        data = holder = json.loads(original)
        for key in spot[:-1]:
            holder = holder[key]
        holder[spot[-1]] = value
        path.write_text(json.dumps(data))
        try:
            assert json.dumps(game.load(path).view(None))
        except game.BadSave as error:
            assert len(str(error).splitlines()) == 1

    change()


def test_settings_are_stored_and_missing_ones_take_their_defaults(home):
    assert Settings.load() == (Settings(), "")
    assert Settings(sound="off").store() == ""
    assert Settings.load() == (Settings(sound="off"), "")
    (home / "settings.json").write_text('{"real_dice": true}', "utf-16")
    assert Settings.load() == (Settings(real_dice=True), "")


@pytest.mark.parametrize(
    "broken", ["", '{"sound": ', '{"sound": "deafening"}', "[]", '{"format": 2}', '{"window": [0, 0]}']
)
def test_broken_settings_give_the_defaults_and_a_notice_and_are_kept(home, broken):
    home.mkdir()
    for number in (1, 2):
        (home / "settings.json").write_text(broken)
        loaded, notice = Settings.load()
        assert loaded == Settings()
        assert f"settings.broken-{number}.json" in str(notice)
        assert (home / f"settings.broken-{number}.json").read_text() == broken


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.binary()
    | st.dictionaries(st.sampled_from(Settings.__struct_fields__), JSON).map(lambda d: json.dumps(d).encode())
)
def test_any_settings_file_loads_or_is_set_aside(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(content)
    loaded, notice = Settings.load()
    set_aside = list(home.glob("settings.broken-*"))
    assert [file.read_bytes() for file in set_aside] == ([content] if notice else [])
    assert Settings.load() == (loaded, "")
    for file in set_aside:
        file.unlink()
