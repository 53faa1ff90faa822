"""The shared table, driven by real events. Urbes is the game on it."""

import pygame
import pytest
from pygame import Event

import game
from game.core.events import Rolled
from game.core.stage import Stage
from game.session import saved_games
from game.session.records import Records
from game.session.settings import Settings
from game.session.worker import Job
from scenes.table.dice_physics import plan_throw
from scenes.table.dice_shapes import face_up
from scenes.table.dice_stats import judge, tally
from scenes.table.dice_tray import FLOOR
from tests.driver import Driver, new_match

FOUNDING = ["build house b2", "build factory h4", "die 3", "die 3"]


def table(kinds="human", options=None, moves=(), **settings):
    founded = [*FOUNDING * len(kinds.split(",")), *moves]
    return Driver(**settings).start(new_match("urbes", kinds, 1, options, founded))


def test_a_disabled_action_gives_its_reason_on_hover_on_focus_and_when_pressed():
    driver = table()
    assert "needs 3 materials" in driver.hover("tool:factory").tip
    assert "needs 4 schools" in driver.walk_to("tool:university").tip
    assert "needs 2 materials" in driver.press("S").notices


def test_a_refusal_gives_way_to_the_next_and_leaves_with_the_next_move():
    driver = table().press("S", "U")
    assert "needs 4 schools" in driver.notices
    assert "needs 2 materials" not in driver.notices
    assert driver.click("0:e2").notices == ""


def test_undo_and_redo_work_and_say_why_they_stop():
    driver = table().click("0:e2", "undo")
    assert driver.match.history == FOUNDING
    assert "stops at a roll" in driver.press("Z").notices
    assert driver.press("Y").match.history[-1] == "build house e2"


@pytest.mark.parametrize("speed", ["slow", "fast"])
def test_the_speed_of_the_ai_never_changes_the_result(speed):
    def history(**settings):
        return Driver(**settings).start(new_match("urbes", "normal,easy", 2, {"year_limit": 3})).match.history

    assert history(ai_speed=speed, reduced_motion=False) == history()


def test_the_ai_waits_between_its_moves():
    driver = Driver(ai_speed="normal")
    driver.lobby.start(new_match("urbes", "easy,human"))
    assert driver.send().send(seconds=0.3).match.ply == 1
    assert driver.send(seconds=0.6).match.ply == 2


def test_a_line_of_the_log_lights_up_its_place():
    driver = Driver().start(new_match("urbes", "human,easy")).click("0:b2", "0:h4").settle()
    index, line = next(
        (n, x) for n, x in enumerate(driver.table.game_log.lines) if str(x.text) == "Port Plenty builds a house."
    )
    driver.press("L").click(f"log:{index}")
    assert (driver.table.spotlight, driver.table.board.shown) == (line.places, 1)
    assert line.places[0] in driver.stack.canvas.places


@pytest.mark.parametrize(("sides", "count"), [(6, 1), (6, 2), (6, 3), (6, 10), (20, 1)])
def test_dice_stay_in_the_tray_and_rest_on_the_faces_that_the_rules_chose(sides, count):
    for seed in range(20):
        faces = [(seed + 7 * die) % sides + 1 for die in range(count)]
        throw = plan_throw(sides, faces, FLOOR, seed)
        assert [face_up(sides, die.pose) for die in throw.frames[-1]] == faces
        assert all(0 < x < FLOOR[0] and 0 < y < FLOOR[1] for frame in throw.frames for (x, y), _ in frame)
        assert throw.knocks


def test_a_throw_counts_once_it_has_landed_and_a_click_skips_it():
    driver = table(ai_speed="normal", reduced_motion=False).click("end").send(seconds=0.5)
    assert (driver.table.tray.is_rolling, driver.match.history[-1]) == (True, "end")
    assert "already falling" in driver.press("Z").notices
    thrown = driver.table.tray.rolled.faces
    driver.click("0:e2")
    assert driver.match.history[-2:] == [f"die {face}" for face in thrown]


def test_real_dice_are_clicked_or_typed_and_the_ai_rolls_its_own():
    driver = table("human,easy", real_dice=True).click("end").settle()
    assert "die 1 of 2" in driver.text
    assert "1 to 6" in driver.press("7").notices
    ply = driver.match.ply
    driver.click("die:5").press("2").settle()
    assert (driver.match.history[ply : ply + 2], driver.match.to_move) == (["die 5", "die 2"], 0)


def test_people_who_share_a_game_without_secrets_never_meet_a_hand_over():
    driver = table("human,human").click("end").settle()
    assert "Pass the screen" not in driver.text
    assert "Port Plenty, pick" in driver.text


def test_a_seat_changes_hands_and_names_at_any_time():
    driver = table("human,human").press("Esc").click("seats", "kind:0:easy", "name:1").type("Ζωή")
    driver.click("done", "resume").settle()
    assert driver.match.to_move == 1
    assert [(p.name, p.kind) for p in saved_games.resume().match.config.players] == [
        ("Millbrook", "easy"),
        ("Ζωή", "human"),
    ]


def test_a_game_is_continued_the_next_day():
    first = table().click("0:e2")
    history = first.match.history
    assert not first.send(Event(pygame.QUIT)).program.is_running
    assert Driver().click("continue").match.history == history


def test_saving_loading_renaming_and_deleting_are_in_the_menu(home):
    driver = table().press("Esc").click("save").type("My/town").press("Enter")
    assert game.load(home / "saves" / "My town.paperworlds").history == FOUNDING
    driver.press("Esc").click("save").type("My town").press("Enter")
    assert "already a save" in driver.text
    driver.click("no", "saves", "rename:0").type("Zoë").press("Enter").click("open:0")
    assert (driver.top, [path.stem for path in (home / "saves").iterdir()]) == ("Table", ["Zoë"])
    driver.press("Esc").click("saves", "delete:0", "yes")
    assert list((home / "saves").iterdir()) == []


def test_the_key_that_opens_a_text_field_is_not_typed_into_it(home):
    table().press("Esc").hold("S").type("sea").press("Enter")
    assert [path.stem for path in (home / "saves").iterdir()] == ["sea"]


def test_a_dropped_save_opens_and_a_bad_one_is_explained(tmp_path):
    new_match("urbes", "human", moves=FOUNDING).save(good := tmp_path / "good.paperworlds")
    (bad := tmp_path / "bad.paperworlds").write_text("")
    driver = Driver().send(Event(pygame.DROPFILE, file=str(good))).send(Event(pygame.DROPFILE, file=str(bad)))
    assert "bad.paperworlds: it is empty" in driver.text
    assert driver.click("ok").match.history == FOUNDING


def test_a_failed_write_shows_a_message_and_play_goes_on(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    driver = table()
    monkeypatch.setattr("os.fsync", full)
    assert "no space left" in driver.click("0:e2").send().notices
    assert driver.click("end").settle().match.view(0)["year"] == 2


def test_while_the_ai_thinks_the_menu_works_and_a_stale_answer_is_dropped(home):
    driver, jobs = Driver(), []
    driver.program.worker.submit = lambda task, *args, seconds: jobs.append(Job(task, args, seconds)) or jobs[-1]
    driver.start(new_match("urbes", "hard,human")).press("Esc").click("save", "yes")
    assert len(list((home / "saves").iterdir())) == 1
    driver.press("Esc").click("seats", "kind:0:easy", "done", "resume").send()
    assert [job.error for job in jobs] == ["cancelled", ""]
    jobs[1].fail("the worker took too long")
    assert driver.send().match.ply == 1
    assert "a legal move was played" in driver.notices


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(home, monkeypatch):
    from game.session.home import start_log

    driver = table()
    driver.program.log_path = start_log()
    monkeypatch.setattr(driver.table.board, "prompt", lambda: 1 / 0)
    driver.stack.redraw()
    driver.program.guarded_step([], driver.now)
    assert "Your game is saved" in driver.send().text
    assert str(driver.program.log_path) in str(driver.stack.top.text)
    assert "ZeroDivisionError" in driver.program.log_path.read_text()
    assert driver.click("ok", "continue").match.history == FOUNDING


def test_nothing_is_painted_while_a_person_thinks():
    driver = table()
    driver.stack.is_fresh = False
    assert not driver.send(seconds=5).send(seconds=5).stack.is_fresh


def test_settings_apply_at_once_and_are_stored():
    driver = Driver((1600, 900)).click("settings", "text_size:largest", "sound:quiet").press("F11")
    stored = Settings.load()[0]
    assert (driver.stack.scale, stored.text_size, stored.sound, stored.full_screen) == (2, "largest", "quiet", True)


def test_a_finished_game_is_recorded_once_and_shown_on_the_shelf():
    driver = table("human,easy", {"year_limit": 1}).click("end").settle()
    won = 0 in driver.match.winners
    driver.start(driver.match).click("shelf")
    record = Records.load()[0].of("urbes")
    assert (record.against["easy"].played, record.against["easy"].won, record.quickest) == (
        1,
        won,
        Stage("year", 1) if won else None,
    )
    assert f"Won {won:d} of 1" in driver.text


def test_broken_records_are_set_aside_with_a_notice(home):
    home.mkdir()
    (home / "records.json").write_text('{"games": 3}')
    assert "records.broken-1.json" in Driver().send().notices


def test_a_replay_scrubs_plays_and_goes_on_as_a_new_game():
    driver = table(moves=["build house e2", "end", "die 1", "die 2"]).press("Esc").click("replay")
    replay = driver.stack.top
    assert driver.click("track") and replay.index == 4
    assert "This is a replay" not in driver.press("Left", "[").notices
    assert replay.index == 0
    driver.press("Space")
    for _ in range(4):
        driver.send(seconds=0.6)
    assert driver.click("play-on").match.history == [*FOUNDING, "build house e2"]
    assert driver.table.view.can_move


def test_the_dice_page_counts_each_seats_rolls_and_tells_a_rare_run():
    counted = tally([Rolled((0, 1), (6, 1), 6)] * 12 + [Rolled((-1,), (17,), 20)])
    assert list(counted) == [(0, 6), (1, 6), (-1, 20)]
    assert "A high run" in str(judge(counted[0, 6], 6))
    assert "ordinary" in str(judge(counted[0, 6] + counted[1, 6], 6))
    assert "2 rolled, averaging 3.00" in table().press("Esc").click("luck").text


def test_the_menu_offers_no_dice_page_in_a_game_without_dice():
    driver = Driver().start(new_match("uz", "human,human")).press("Esc")
    assert driver.top == "Menu"
    assert "luck" not in driver.controls
