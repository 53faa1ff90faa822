"""The playtest's arithmetic on games whose course is known, and the command."""

import json
from collections import Counter
from random import Random

import pytest

import game
from game import catalog
from game.ai.playtest import Ratio
from game.lab.arena import Table, play_pair
from game.lab.intervals import median_of, paired_share, ratio_of, share_of
from game.lab.playout import play_out
from game.lab.playtest.game_summary import GameSummary, summarise
from game.lab.playtest.self_play import self_play_figures
from main import main

RULES = catalog.find("tuc").rules


def summary(winner, leaders, **measures):
    """`leaders` has a word of seats for each round but the last."""
    scores, ahead = [float(seat == winner) for seat in range(2)], [frozenset(map(int, w)) for w in leaders.split()]
    kinds = [Counter(attack=3), Counter(research=1)]
    return GameSummary(scores, [["vega"], ["sol"]], ["a", f"b{winner}"], kinds, ahead, 0.5, len(ahead) + 1, 9, measures)


def test_the_figures_of_known_games():
    games = [
        summary(0, "0 0 0", sieges=True, planets=4, attacks=Ratio(1, 2)),
        summary(0, "0 1 0", sieges=False, planets=8, attacks=Ratio(0, 8)),
        summary(1, "0 01 0", sieges=False, planets=5),
        summary(0, "1 1 01", sieges=False),
    ]
    found = self_play_figures(games, RULES)
    assert [seat["value"] for seat in found["by_seat"]] == [0.75, 0.25]
    assert found["by_set_up"]["sol"]["value"] == 0.25
    assert found["contest"]["half_time"]["value"] == (1 + 0 + 0.5 + 0) / 4
    assert found["contest"]["lead_changes"]["value"] == (0 + 2 + 1 + 1) / 4
    assert (found["openings"]["different"], found["openings"]["commonest"]["value"]) == (3, 0.5)
    assert (found["usage"]["attack"]["per_game"]["value"], found["usage"]["attack"]["winners"]["value"]) == (3, 0.75)
    assert {name: each["value"] for name, each in found["measures"].items()} == {
        "sieges": 0.25,
        "planets": 5,
        "attacks": 0.1,
    }


def test_a_summary_follows_the_game():
    match = play_out(game.new("urbes", 2, 1, {"target": 100}), ["random", "easy"])
    found = summarise(match, catalog.find("urbes"))
    assert (found.scores, found.leaders[-1], len(found.leaders)) == ([0, 1], {1}, found.stages - 1)
    assert sum(kinds.total() for kinds in found.kinds) == sum(record.seat >= 0 for record in match.records())


@pytest.mark.parametrize(
    ("figure", "truth"),
    [
        (lambda rng: share_of([rng.random() < 0.3 for _ in range(40)]), 0.3),
        (lambda rng: median_of([rng.random() for _ in range(40)]), 0.5),
        (lambda rng: ratio_of([rng.random() for _ in range(40)], [1 + 2 * rng.random() for _ in range(40)]), 0.25),
        (lambda rng: paired_share([[rng.random() < 0.8] * 2 for _ in range(20)]), 0.8),
    ],
)
def test_intervals_hold_the_truth_about_19_times_in_20(figure, truth):
    rng = Random(1)
    assert 0.92 <= sum(each.low <= truth <= each.high for each in (figure(rng) for _ in range(3000))) / 3000 <= 0.985


def test_a_team_is_never_split_between_the_contestants():
    assert play_pair("normal", "random", Table("uz", 4, game.presets("uz")["fair"]), 1) == (1, 1)


def test_the_command_does_not_depend_on_jobs_and_options_override_the_preset(capsys, tmp_path):
    words = "playtest TUC --preset Quick --option rounds=5 --games 2 --part repeats --part easy --part rush".split()  # noqa: SIM905
    assert main([*words, "--json", "--save", str(tmp_path / "games")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["options"]["rounds"], report["options"]["start_tech"]) == (5, 5)
    assert [(duel["player"], duel["rival"]) for duel in report["ladder"] + report["plans"]] == [
        ("easy", "random"),
        ("rush", "hard"),
    ]
    assert len(list((tmp_path / "games").iterdir())) == report["contest"]["alike"]["sample"] == 2
    assert main([*words, "--json", "--jobs", "2"]) == 0
    assert json.loads(capsys.readouterr().out) == report
    assert main(words) == 0
    printed = capsys.readouterr()
    assert "the half-time leader wins" in printed.out
    assert "6/6" in printed.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("playtest exnovo", "nothing to playtest"),
        ("playtest urbes --seats 1", "at least 2 seats"),
        ("playtest tuc --part luck", "--part takes self-play"),
        ("playtest tuc --preset grand", "the presets are"),
        ("simulate tuc --seats easy,easy --preset grand", "there is no preset"),
    ],
)
def test_a_mistake_is_named(capsys, words, cause):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


def test_presets_are_published_in_the_lobbys_order():
    for entry in catalog.GAMES:
        presets = game.presets(entry.rules.name)
        assert list(presets.values()) == [preset.options for preset in entry.rules.presets]
        assert "printed" in presets
    assert game.presets("Urbes")["rough"] == {"equal_turns": True, "rough": 8}
    with pytest.raises(ValueError, match="no game"):
        game.presets("chess")
