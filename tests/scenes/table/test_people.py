"""Game night: the roster at set-up, the records, resigning and restarting, and the list of saved games."""

import ast
import json
import re
import shutil
from pathlib import Path

import pytest

from game.session import roster, saved_games
from game.session.game_record import Tally
from game.session.records import Records
from scenes.kit.theme import PALETTE, SEAT_COLOURS
from scenes.tuc.art.tokens import character
from tests.driver import Driver, new_match

ROOT = Path(__file__).resolve().parents[3]
KEPT = ROOT / "tests" / "saves" / "format-1"
LONG = [f"Wolfeschlegelsteinhausen Bergerdorff {seat:02}W" for seat in range(16)]


def enrol(*names):
    Records.update(lambda records: roster.with_names(records, names))


def names():
    return [person.name for person in Records.load()[0].people.values()]


def total(name, game="urbes"):
    records = Records.load()[0]
    return records.of(game, records.id_of(name)).total


def seated(driver):
    return [(str(player.called), player.kind) for player in driver.match.config.players]


def start(driver):
    driver.click("start")
    return (driver.click("no") if driver.top == "Dialog" else driver).settle()


def play(driver, moves):
    """The last legal move of Urbes ends the year, where it can be ended."""
    for _ in range(moves):
        if driver.match.to_move is not None:
            legal = driver.match.legal()
            driver.table.commit([next((move for move in legal if move.verb == "end"), legal[0])])
            driver.settle()
    return driver


def urbes(*people, lineup="lineup:2", years=1):
    enrol(*people)
    driver = Driver().click("game:urbes", lineup)
    driver.stack.top._values["year_limit"] = years
    return start(driver)


def test_last_weeks_table_is_playing_in_two_clicks_and_its_people_come_to_the_next_game():
    driver = Driver().click("game:tuc", "lineup:3", "preset:1", "kind:3:hard")
    for seat, name in enumerate(("Mia", "Noor", "Ömer")):
        driver.click(f"name:{seat}").type(name)
    table, options = seated(start(driver)), driver.match.config.options
    assert table[:3] == [("Mia", "human"), ("Noor", "human"), ("Ömer", "human")] and table[3][1] == "hard"
    assert names() == ["Mia", "Noor", "Ömer"]
    driver = Driver().click("game:tuc", "start")
    assert (driver.top, seated(driver), driver.match.config.options) == ("Table", table, options)
    assert seated(start(driver.press("Esc").click("shelf", "game:urbes"))) == table[:3]
    assert "Mia, pick a field" in driver.text
    driver.press("Esc").click("new", "lineup:1", "same")
    assert seated(start(driver)) == table[:3]


def test_a_guest_plays_without_an_entry_and_one_name_cannot_sit_twice():
    enrol("Mia")
    driver = Driver().click("game:tuc", "lineup:2", "name:1").type(" MIA").click("start")
    assert (driver.top, driver.notices) == ("Setup", "The name Mia is at this table twice. Please change one.")
    start(driver.click("who:1", "guest", "name:1").type("Aunt Jo"))
    assert (seated(driver)[1], names()) == (("Aunt Jo", "human"), ["Mia"])
    start(driver.press("Esc").click("new", "name:0").press("Backspace"))
    assert ([name for name, _ in seated(driver)], names()) == (["Guest", "Aunt Jo"], ["Mia"])
    assert [player.people for player in driver.press("Esc", "T", "Enter").match.config.players] == [(), ()]
    driver.press("Esc", "P").click("name:0").type("aunt jo").press("Esc")
    assert ([name for name, _ in seated(driver)], names()) == (["aunt jo 2", "Aunt Jo"], ["Mia"])


def test_a_default_name_gives_way_to_a_person_and_picking_a_seated_person_swaps_them():
    driver = Driver().click("game:tuc", "name:0").type("Bruno")
    assert len({name for name, _ in seated(start(driver))}) == 2
    enrol("Mia")
    start(driver.press("Esc").click("new", "lineup:2").choose("who:0", "person:1"))
    assert seated(driver) == [("Mia", "human"), ("Bruno", "human")]


def test_people_are_added_renamed_and_removed_by_keyboard():
    driver = Driver().choose("records", "edit").type("Mia").press("Enter", "N", "Enter")
    assert driver.notices == "A person needs a name."
    assert driver.type("mia").press("Enter").notices == "There is already somebody called Mia."
    driver.press("Ctrl+A").type("Noor").choose("colour:4", "emblem:6", "yes", "current")
    records = Records.load()[0]
    assert records.people[records.current] == roster.Person("Noor", 4, 6)
    driver.choose("edit", "remove", "yes")
    assert (names(), driver.top) == (["Mia"], "RecordsScreen")


def test_a_persons_colour_is_on_their_pieces_whatever_was_drawn_before():

    enrol("Mia")
    before = character(0)
    Records.update(lambda records: roster.edited(records, records.current, "Mia", 1, 6))
    driver = start(Driver().click("game:tuc"))
    assert SEAT_COLOURS[:2] == [PALETTE[1], PALETTE[0]] and character(0) != before
    driver.lobby.go_home()
    assert (tuple(SEAT_COLOURS), character(0)) == (PALETTE, before)


def test_no_drawing_of_a_seat_outlives_the_seats_colour():
    def is_stale(function):
        is_kept = any(ast.unparse(d).split("(")[0] in ("cache", "lru_cache") for d in function.decorator_list)
        return is_kept and re.search(r"(SEAT_COLOURS|SEAT_TINTS|emblem\(|symbol\()", ast.unparse(function))

    nodes = (
        node
        for path in (ROOT / "scenes").rglob("*.py")
        if "cache" in (source := path.read_text("utf-8"))
        for node in ast.parse(source).body
    )
    assert [node.name for node in nodes if isinstance(node, ast.FunctionDef) and is_stale(node)] == []


def test_a_series_names_its_people_and_no_way_back_into_a_game_counts_it_again():
    driver = play(urbes("Mia", "Noor"), 12)
    assert re.search("(Mia|Noor) (wins with|share the win)", driver.text)
    driver.click("replay").press("Right").click("play-on")
    play(driver.settle(), 12).click("shelf", "saves", "open:1").settle()
    assert (total("Mia").played, total("Noor").played) == (1, 1)
    driver.click("rematch").settle()
    assert "Noor, pick" in driver.text and "Series after 1 game" in driver.notices
    play(driver, 12).click("shelf", "records")
    assert total("Mia").played == 2 and "Noor" in str(driver.controls["rivals"].value)
    assert driver.text_faults() == []


def test_a_result_that_could_not_be_stored_is_counted_when_its_game_is_opened(monkeypatch):
    driver = urbes("Mia", "Noor")
    with monkeypatch.context() as patch:
        patch.setattr(Records, "store", lambda _: "The disk is full.")
        play(driver, 12)
    assert total("Mia") == Tally()
    driver.click("shelf", "saves", "open:0")
    assert total("Mia").played == 1


def test_a_farmers_prompt_names_the_person():
    driver = Driver().start(new_match("uz", "easy,human", names=["God", "Mia"]))
    while "Mia (as Ada), " not in driver.text:
        assert driver.match.ply < 60
        play(driver, 1)


def test_resigning_hands_the_seat_to_the_ai_while_others_play_on():
    enrol("Mia", "Noor", "Omar")
    driver = start(Driver().click("game:tuc", "lineup:3", "kind:3:hard"))
    history = driver.match.history
    driver.press("Esc", "G").click("seat:1")
    assert "end" not in driver.controls
    driver.click("ai").settle()
    assert (driver.top, seated(driver)[1], driver.match.history) == ("Table", ("Noor (AI)", "hard"), history)
    assert (total("Noor", "tuc"), total("Mia", "tuc")) == (Tally(1), Tally())
    assert saved_games.resume().match.config.contest == driver.match.config.contest


def test_resigning_ends_a_game_of_two_for_good():
    driver = play(urbes("Mia", "Noor", years=9), 1).press("Esc").choose("resign", "end")
    assert "Noor wins Mia resigned" in driver.text
    driver.click("shelf")
    assert "continue" not in driver.controls and "Noor won" in driver.click("saves").text
    driver.click("open:0")
    assert (driver.table, total("Mia"), total("Noor")) == (None, Tally(1), Tally(1, 1))
    assert "Series after 1 game: Noor 1, Mia 0." in driver.click("rematch").notices


def test_restart_keeps_the_table_and_only_a_game_that_was_barely_begun_is_dropped():
    driver = urbes("Mia", lineup="lineup:0", years=9)
    first = driver.match.config
    play(driver, 3).press("Esc").click("restart", "yes")
    again = driver.match.config
    assert (again.players, again.options, driver.match.history) == (first.players, first.options, [])
    assert again.contest.id != first.contest.id and saved_games.entries() == []
    history = play(driver, 5).match.history
    driver.press("Esc").click("restart", "yes")
    assert [entry.header().moves for entry in saved_games.entries()] == [history]


def test_a_removed_person_plays_on_as_a_guest_and_leaves_the_last_table():
    play(urbes("Mia", "Noor"), 1).lobby.go_home()
    driver = Driver().click("records", "person:1", "edit", "remove", "yes", "back", "continue")
    assert "Noor has been removed" in driver.notices
    play(driver, 12).click("shelf", "game:urbes")
    assert (names(), total("Mia").played) == (["Mia"], 1) and "Noor" not in driver.text


def test_saved_games_show_a_picture_and_the_winner_and_can_be_filtered(home):
    (home / "saves").mkdir(parents=True)
    for name in ("urbes", "uz"):
        shutil.copy(KEPT / f"{name}.paperworlds", home / "saves")
    (home / "saves" / "torn.paperworlds").write_text("{")
    saved_games.save_named(new_match("tuc", "human,easy", names=["Zoë", "Hal"]), "Friday")
    driver = Driver().click("saves")
    for _ in range(4):
        driver.send(seconds=0.3)
    assert "Millbrook won" in driver.text and "God won" in driver.text and driver.text_faults() == []
    assert len({path.read_bytes() for path in (home / "thumbnails").iterdir()}) == 3

    def shown():
        return {str(control.label)[6:] for name, control in driver.controls.items() if name.startswith("open:")}

    assert driver.click("state:over") and shown() == {"urbes", "uz"}
    assert driver.click("game:uz") and shown() == {"uz"}
    assert driver.click("game:all", "state:all", "search").type("ZOË") and shown() == {"Friday"}
    driver.click("delete:0", "yes", "done", "saves")
    assert len(list((home / "thumbnails").iterdir())) == 2


@pytest.mark.parametrize(
    "table",
    [
        {"players": [{"name": "Mia", "kind": "wizard"}, {"name": "Hal", "kind": "easy"}], "options": {"rounds": -4}},
        {"players": [{"name": "Mia", "kind": "human"}] * 9, "options": {"gone": True}},
        {"players": 3},
    ],
)
def test_a_last_table_that_makes_no_sense_gives_the_usual_one(home, table):
    home.mkdir()
    (home / "tables.json").write_text(json.dumps({"latest": "chess", "games": {"tuc": table}}))
    assert [kind for _, kind in seated(start(Driver().click("game:tuc")))] == ["human", "normal"]


@pytest.mark.parametrize("name", ["urbes", "civ"])
def test_the_longest_names_can_be_read_with_the_most_seats(name):
    enrol(*LONG)
    driver = Driver().click(f"game:{name}")
    while not driver.controls["add"].refusal:
        driver.click("add")
    for seat in range(3, -1, -1):
        driver.click(f"kind:{seat}:human")
    assert LONG[0] in driver.text and driver.text_faults() == []
    assert driver.click("who:0").text_faults() == []
    assert driver.press("Esc", "Esc", "R").text_faults() == []


@pytest.mark.parametrize(("name", "challenge"), [("urbes", "market-town"), ("uz", "one-fear")])
def test_the_longest_name_can_be_read_beside_a_challenge(name, challenge):
    driver = Driver().click("person", "edit:0").press("Ctrl+A").type(LONG[0]).press("Enter", "Esc")
    assert LONG[0].split()[0] in driver.lesson(name, challenge).text
    assert driver.text_faults() == []


def test_a_person_who_plays_god_is_marked_so():
    assert "God Mia" in Driver().start(new_match("uz", "human,human", names=["Mia", "Tom"])).text


def test_whoever_declined_a_lesson_for_the_house_edition_is_not_asked_again():
    driver = Driver().click("game:tuc", "start", "no").settle()
    assert driver.press("Esc").click("new", "start").top == "Table"


def test_the_shelfs_buttons_are_centred():
    driver = Driver()
    row = driver.controls["daily"].box.union(driver.controls["records"].box)
    assert row.centerx == pytest.approx(driver.stack.canvas.box.centerx, abs=1)
