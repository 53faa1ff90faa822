import json
import os
import subprocess
import sys

import pygame
import pytest

import game
from game.lab.intervals import wilson
from main import main
from tests.game.urbes.towns import founded, play


@pytest.fixture
def save(tmp_path):
    play(founded(2), "build house e2, end, die 3, die 3").save(tmp_path / "town.paperworlds")
    return str(tmp_path / "town.paperworlds")


def output(capsys, *words):
    assert main(words) == 0
    return capsys.readouterr().out


def test_a_simulation_does_not_depend_on_jobs_or_letter_case(capsys, tmp_path):
    words = "simulate urbes --seats easy,random --games 6 --rotate --option target=40 --json"
    alone = json.loads(output(capsys, *words.split(), "--save", str(tmp_path / "games")))
    shouted = words.replace("urbes", "URBES").replace("easy", "Easy").replace("target", "TARGET")
    assert json.loads(output(capsys, *shouted.split(), "--jobs", "2")) == alone
    assert (alone["game"], alone["games"], alone["players"]) == ("urbes", 6, ["easy", "random"])
    assert (alone["wins"], alone["seat_wins"]) == ([6, 0], [3, 3])
    assert [game.load(path).winners for path in sorted((tmp_path / "games").iterdir())] == [(0,), (1,)] * 3


def test_a_simulation_shows_progress_apart_from_its_table(capsys):
    main(["simulate", "urbes", "--seats", "random", "--games", "2"])
    printed = capsys.readouterr()
    assert "0.0% to 65.8%" in printed.out
    assert "2/2" in printed.err
    assert wilson(50, 100) == (0.4038, 0.5962)


def test_replay_prints_the_log(capsys, save):
    assert "Millbrook loses 2 people to plague." in output(capsys, "replay", save)
    assert json.loads(output(capsys, "replay", save, "--json"))["moves"] == game.load(save).history


def test_render_draws_the_chosen_size_seat_and_move(save, tmp_path, home):
    def drawn(*words):
        assert main(["render", save, "--out", str(tmp_path / "x.png"), "--size", "1280x720", *words]) == 0
        assert pygame.image.load(tmp_path / "x.png").size == (1280, 720)
        return (tmp_path / "x.png").read_bytes()

    assert drawn() == drawn("--move", "12")
    assert len({drawn(), drawn("--seat", "0"), drawn("--move", "3")}) == 3
    assert not home.exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "dance"),
        ("simulate chess --seats easy", "no game 'chess'"),
        ("simulate urbes", "--seats"),
        ("simulate urbes --seats human,easy", "not 'human'"),
        ("simulate urbes --seats easy --games 0", "--games"),
        ("simulate urbes --seats easy --option target", "KEY=VALUE"),
        ("simulate urbes --seats easy --option target=9", "from 20 to 500"),
        ("simulate urbes --seats easy --save SAVE", "cannot save"),
        ("play urbes --option size=2", "no option 'size'"),
        ("play urbes --seed 99999999999999999999999", "seed"),
        ("play urbes --daily 2027-02-30", "no date '2027-02-30'"),
        ("play urbes --daily 1/3/2027", "YYYY-MM-DD"),
        ("play urbes --daily --seed 0", "--seed"),
        ("play exnovo --daily", "no daily puzzle"),
        ("replay missing.paperworlds", "no such file"),
        ("render SAVE --out x.jpg", ".png"),
        ("render SAVE --out x.png --size big", "WIDTHxHEIGHT"),
        ("render SAVE --out x.png --seat 2", "--seat"),
        ("render SAVE --out x.png --move 99", "--move"),
        ("render SAVE --out nowhere/x.png", "cannot write"),
        ("bench --game chess", "no game"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(capsys, save, words, cause):
    assert main([save if word == "SAVE" else word for word in words.split()]) == 2
    printed = capsys.readouterr()
    assert (printed.out, len(printed.err.splitlines())) == ("", 1)
    assert cause in printed.err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_one_line_names_the_commands_that_need_none():
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
    done = subprocess.run([sys.executable, "main.py"], env=bare, capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert "no display" in done.stderr
    assert "simulate" in done.stderr


def test_commands_that_draw_nothing_never_load_pygame(save):
    script = f"import sys, main; main.main(['replay', {save!r}]); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.mark.parametrize(("command", "name"), [("export", "city.json"), ("render", "city.png")])
def test_a_command_never_writes_over_its_input(command, name, tmp_path, capsys):
    game.new("exnovo", 1).save(save := tmp_path / name)
    before = save.read_bytes()
    assert main([command, str(save), "--out", str(tmp_path / "." / name)]) == 2
    assert "the saved game itself" in capsys.readouterr().err
    assert save.read_bytes() == before
