import os
import signal
import subprocess
import sys
import time

import pytest

import game
from game.core.players import Player
from game.session import saved_games
from game.session.ai_request import AiRequest
from game.session.autosave import COPIES, Autosaver, copies, finish_writing
from game.session.session import Session
from game.session.worker import Worker
from tests.game.urbes.towns import founded, play


def test_undo_takes_back_whole_gestures_and_redo_replays_them():
    session = Session(founded())
    start = session.match.history
    session.play(["build house e2", "raze e2"])
    session.play(["end"])
    session.annotate({"motto": "Onward"})
    session.undo()
    session.undo()
    assert session.match.history == start
    assert "roll" in str(session.why_no_undo())
    session.redo()
    assert (session.match.history[-1], session.match.config.notes) == ("raze e2", {"motto": "Onward"})
    session.play(["raze h4"])
    assert "no undone move" in str(session.why_no_redo())


def test_undo_works_in_a_game_that_was_just_loaded():
    session = Session(play(founded(), "build house e2"))
    session.undo()
    assert session.match.view(0) == founded().view(0)


def test_undo_stops_at_a_move_of_the_ai():
    match = game.new("urbes")
    match.seat([Player("Hal", "hard"), Player("Ada", "human")])
    session = Session(match)
    session.play(["build house a1"])
    session.undo()
    assert "made by Hal" in str(session.why_no_undo())
    assert session.match.ply == 1


def test_a_gesture_with_an_illegal_move_plays_nothing():
    session = Session(founded())
    with pytest.raises(game.IllegalMove):
        session.play(["build house e2", "build house e3"])
    assert session.match.history == founded().history


def autosaved(moves="build house e2, raze e2, end, die 1, die 2, end"):
    session = Session(founded(), Autosaver())
    for move in moves.split(","):
        session.play([move])
    finish_writing()
    return session


def test_every_move_and_undo_is_autosaved_and_a_few_older_copies_are_kept():
    session = autosaved()
    assert saved_games.resume().match.history == session.match.history
    session.undo()
    assert saved_games.resume().match.history == session.match.history
    assert len(copies(session.autosaver.folder)) == COPIES


def test_continue_opens_the_newest_good_copy_and_says_so():
    session = autosaved()
    assert saved_games.resume().notice == ""
    copies(session.autosaver.folder)[0].write_text('{"format": 1, "ga')
    opened = saved_games.resume()
    assert opened.match.history == session.match.history[:-1]
    assert "damaged" in str(opened.notice)


def test_continue_follows_the_order_of_play_whatever_the_clock_did():
    older, newer = autosaved("end"), autosaved()
    for copy in copies(older.autosaver.folder):
        os.utime(copy, (time.time() + 7200,) * 2)
    assert saved_games.resume().match.history == newer.match.history
    older.close()
    Session(older.match, Autosaver(older.autosaver.folder)).play(["die 4"])
    assert saved_games.resume().match.history[-1] == "die 4"


def test_continue_passes_over_a_finished_game():
    unfinished = autosaved()
    Session(founded(year_limit=1), Autosaver()).play(["end", "die 1", "die 1"])
    assert saved_games.resume().match.history == unfinished.match.history


def test_two_running_copies_never_share_autosaves_but_a_later_one_goes_on_in_place():
    first = autosaved()
    opened = saved_games.resume()
    second = Session(opened.match, Autosaver(opened.folder))
    second.play(["die 6"])
    finish_writing()
    assert second.autosaver.folder != first.autosaver.folder
    assert game.load(copies(first.autosaver.folder)[0]).history == first.match.history
    with pytest.raises(OSError, match="being played"):
        saved_games.entries()[0].delete()
    first.close()
    later = Session(first.match, Autosaver(first.autosaver.folder))
    later.play(["die 2"])
    later.close()
    assert later.autosaver.folder == first.autosaver.folder


def test_a_failed_autosave_is_told_once_and_play_goes_on(home):
    home.write_text("a file where the folder should be")
    session = autosaved()
    assert "could not be autosaved" in str(session.news())
    assert session.news() == ""
    home.unlink()
    session.play(["die 1"])
    assert saved_games.resume().match.history == session.match.history


def test_renaming_never_replaces_another_save():
    saved_games.save_named(founded(), "First")
    saved_games.save_named(founded(2), "../Second")
    second = next(entry for entry in saved_games.entries() if entry.path.stem == "Second")
    with pytest.raises(OSError, match="already a save"):
        second.rename("First")
    second.rename("Third")
    assert sorted(entry.path.stem for entry in saved_games.entries()) == ["First", "Third"]


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def wait(worker, done):
    for _ in range(3000):
        worker.poll(0.02)
        if answer := done():
            return answer
    raise AssertionError("the worker never answered")


def test_the_worker_is_another_process_without_pygame_and_thinks_as_a_bot_does(worker):
    job = worker.submit(eval, "__import__('os').getpid(), 'pygame' in __import__('sys').modules", seconds=60)
    wait(worker, lambda: job.done)
    assert job.result == (worker.pid, False)
    request = AiRequest(worker, Session(founded()), "easy")
    assert wait(worker, request.choice).move in founded().legal()
    assert not request.is_fallback


def test_a_failed_dead_or_late_job_is_reported_and_the_next_one_still_runs(worker):
    jobs = [worker.submit(int, "x", seconds=60), worker.submit(os._exit, 1, seconds=60)]
    jobs += [worker.submit(time.sleep, 600, seconds=0.05), worker.submit(abs, -3, seconds=60)]
    wait(worker, lambda: jobs[-1].done)
    for job, cause in zip(jobs, ("ValueError", "stopped", "too long"), strict=False):
        assert cause in job.error
    assert jobs[-1].result == 3


@pytest.mark.parametrize("is_idle", [True, False])
def test_a_worker_that_is_killed_is_replaced_and_asked_again(worker, is_idle):
    first = worker.submit(abs, -1, seconds=60)
    wait(worker, lambda: first.done)
    if is_idle:
        os.kill(worker.pid, signal.SIGTERM)
    job = worker.submit(eval, "__import__('time').sleep(0.5) or 7", seconds=60)
    if not is_idle:
        os.kill(worker.pid, signal.SIGTERM)
    wait(worker, lambda: job.done)
    assert (job.result, job.error) == (7, "")


def test_a_legal_move_stands_in_for_a_failed_ai_and_is_logged(worker, caplog):
    request = AiRequest(worker, Session(founded()), "no such level")
    assert str(wait(worker, request.choice).move) == "end"
    assert request.is_fallback
    assert "no such level" in caplog.text


def test_the_worker_does_not_outlive_a_killed_program():
    script = """if True:
        import time
        from game.session.worker import Worker
        worker = Worker()
        first = worker.submit(abs, 1, seconds=60)
        worker.submit(time.sleep, 600, seconds=600)
        while not first.done:
            worker.poll(0.05)
        print("thinking", flush=True)
        time.sleep(600)
    """
    program = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True)
    assert program.stdout.readline() == "thinking\n"
    program.kill()
    assert program.communicate(timeout=60)[0] == ""  # the pipe closes only when the worker, which shares it, has gone
