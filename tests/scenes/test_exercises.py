"""Every lesson and challenge of every game."""

import re
from random import Random

import pytest

import game
from game import catalog
from game.ai.bot import seat_seed
from game.session.exercises import challenges, lessons
from game.session.records import Records
from scenes.catalog import GAME_UIS
from tests.driver import Driver

LESSONS = [(e.rules.name, lesson) for e in GAME_UIS for lesson in lessons(e.rules.name)]
CHALLENGES = [(name, challenge) for name in game.names() for challenge in challenges(name)]
every_lesson = pytest.mark.parametrize(("name", "lesson"), LESSONS, ids=[f"{n}-{x.name}" for n, x in LESSONS])
every_challenge = pytest.mark.parametrize(
    ("name", "challenge"), CHALLENGES, ids=[f"{n}-{x.name}" for n, x in CHALLENGES]
)


def follow(driver, before_each=lambda: None):
    for _ in range(400):
        before_each()
        if driver.table.is_done:
            return
        driver.click(next(name for name in ("ready", "lesson:show", "lesson:next") if name in driver.controls)).settle()
    raise AssertionError(f"the lesson is stuck at step {driver.table.index + 1}")


@every_lesson
def test_a_lesson_is_short_spoken_points_at_real_places_and_is_recorded(name, lesson):
    driver = Driver().lesson(name, lesson.name)
    shown = set()

    def check():
        table = driver.table
        if table.index not in shown:
            shown.add(table.index)
            assert set() < set(table.step.at) <= set(driver.stack.canvas.places), str(table.step.say)
            assert driver.text_faults() == []

    follow(driver, check)
    assert all(len(re.findall(r"[.!?](?: +[A-Z]|$)", str(step.say))) in (1, 2) for step in lesson.steps)
    assert driver.match.history[len(lesson.opening) :] == lesson.script
    assert Records.load()[0].of(name).lessons == (lesson.name,)


@every_lesson
def test_a_lesson_survives_stray_clicks_and_keys(name, lesson):
    driver, rng = Driver().lesson(name, lesson.name), Random(1)
    table = driver.table

    def stray():
        for _ in range(3):
            area = rng.choice([table.layout.board, table.layout.actions])
            driver.click((rng.uniform(area.left, area.right), rng.uniform(area.top, area.bottom)))
            if driver.stack.top is table:
                driver.press(rng.choice([*"ZYHEAMTRSG1", "Left", "Down", "Esc"]))
            while driver.stack.top is not table:
                driver.press("Esc")
        driver.settle()

    follow(driver, stray)
    assert driver.match.history[len(lesson.opening) :] == lesson.script


def attempt(name, challenge, choose):
    match = challenge.begin(name)
    bots = {
        seat: catalog.make_bot(kind, seat_seed(match, seat))
        for seat, kind in enumerate(challenge.seats)
        if kind != "human"
    }
    assert challenge.outcome(match) is None
    while (outcome := challenge.outcome(match)) is None:
        if match.to_move == game.CHANCE:
            match.roll()
        else:
            match.apply(bots[match.to_move].choose(match) if match.to_move in bots else choose(match))
    return outcome


@every_challenge
def test_a_challenge_is_won_by_its_solution_and_seldom_by_luck(name, challenge):
    solution, rng = iter(challenge.solution), Random(1)
    assert len(str(challenge.goal)) <= 130
    assert attempt(name, challenge, lambda match: next(solution))
    assert sum(attempt(name, challenge, lambda match: rng.choice(match.legal())) for _ in range(3)) <= 1
