import json

import pytest

import game
from game.lab.playout import play_out, steps
from game.lab.review import review
from game.session.worker import complete
from main import main
from tests.driver import Driver, new_match


def reviewed(match):
    return complete(review(match), lambda _: None)


@pytest.fixture(scope="module")
def blundered():
    """In year 4 the first town erases its only factory."""
    match = new_match("urbes", "human,normal", 1, {"target": 60, "equal_turns": True, "year_limit": 9})
    for _ in steps(match, ["normal", "normal"]):
        if match.view(0)["year"] == 4:
            break
    index = match.ply
    match.apply(next(f"raze {c}" for c, kind in match.view(0)["towns"][0]["buildings"].items() if kind == "factory"))
    return play_out(match, ["normal", "normal"]), index


def test_the_command_finds_a_planted_blunder_whose_better_move_is_legal(blundered, tmp_path, capsys):
    match, index = blundered
    match.save(tmp_path / "game.paperworlds")
    assert main(["review", str(tmp_path / "game.paperworlds"), "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    found = next(mistake for mistake in told["mistakes"] if mistake["index"] == index)
    assert (found["seat"], found["played"]) == (0, match.history[index])
    assert found["loss"] > 0 and found["reason"]
    assert found["better"] in map(str, match.rewound(index).legal())
    for seat, chances in enumerate(told["prospects"]):
        parts = told["luck"][seat] + told["choices"][seat]
        assert parts == pytest.approx(chances[-1] - chances[0], abs=0.001)


def test_the_hard_ais_own_choices_are_never_blamed():
    done = reviewed(play_out(game.new("urbes", 2, 1, {"year_limit": 3}), ["hard", "hard"]))
    assert (done.decisions > 5, done.mistakes) == (True, [])


def test_the_window_shows_the_better_move_and_offers_another_try(blundered):
    match, index = blundered
    driver = Driver().start(match).click("review").send()
    assert "Chance of winning" in driver.text
    assert driver.text_faults() == []
    assert "Better: " in driver.click(f"mistake:{index}").text
    assert driver.click("retry").match.history == match.history[:index]
    assert driver.table.view.can_move
