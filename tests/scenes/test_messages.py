"""Everything that a player reads goes through the catalogue, and every control can be named."""

import ast
import runpy
from itertools import chain, islice
from pathlib import Path
from random import Random
from string import Formatter

import pytest

from game import catalog
from game.core.text import Text, render
from game.session.game_log import GameLog
from game.session.languages import codes, own_name
from game.session.player_view import PlayerView
from game.session.records import UNNAMED
from scenes.catalog import GAME_UIS
from scenes.kit.controls import Fact
from scenes.kit.language import translate
from scenes.uz import DESIGNERS
from tests.driver import Driver, new_match
from tests.pseudo import english_in, pseudo_language
from tests.screens import boards, crowded_timeline, helps, lobby, pages

ROOT = Path(__file__).parents[2]
every_game = pytest.mark.parametrize("game_ui", GAME_UIS, ids=lambda game_ui: game_ui.rules.name)


def content_of(match):
    """What is never translated: the program's name, and those of the seats and of the game's own content."""
    rules = match.config.rules
    names = [player.name for player in match.config.players]
    own = Path(__file__).parent / rules.name / "content.py"
    content = runpy.run_path(str(own))["content"](match) if own.exists() else ""
    return "\n".join(["Paperworlds", UNNAMED, *names, *rules.seat_names, content])


def said_by(control):
    """Its label, its value, its refusal and its tooltip."""
    tip = control.tip() if callable(control.tip) else control.tip
    texts = [control.label, control.value() if callable(control.value) else control.value, control.refusal]
    for row in (tip.title, tip.warning, *tip.rows) if tip else ():
        if isinstance(row, Text):
            texts.append(row)
        else:
            texts += [row.text, row.aside] if isinstance(row, Fact) else [share.label for share in row]
    return map(translate, texts)


def read_tour(driver, tour, shown):
    rng = Random(1)
    for screen in tour:
        assert [name for name, control in driver.controls.items() if not control.label] == [], screen
        for name, control in driver.controls.items():
            # A sample of a map's spaces is enough, since a tour passes them many times.
            if not name.startswith(("area:", "space:")) or rng.random() < 1 / 6:
                shown.update(said_by(control))


@every_game
def test_no_screen_of_a_game_bypasses_the_catalogue(game_ui):
    rules, timeline = game_ui.rules, crowded_timeline(game_ui.rules)
    with pseudo_language() as shown:
        driver = Driver()
        read_tour(driver, chain(boards(driver, rules), pages(driver, rules), islice(helps(driver, rules), 7)), shown)
        driver.lobby.go_home()
        driver.send().click(f"game:{rules.name}").press("F1")
        read_tour(driver, (driver.click(name) for name in list(driver.controls) if name.startswith("topic:")), shown)
    assert english_in(shown, content_of(timeline.at(len(timeline)))) == []


@every_game
def test_no_log_line_advice_refusal_or_reason_bypasses_the_catalogue(game_ui):
    rules, timeline, rng = game_ui.rules, crowded_timeline(game_ui.rules), Random(1)
    end, log = timeline.at(len(timeline)), GameLog()
    log.is_unfolded = True
    log.follow(end, PlayerView(end, None, can_move=False))
    texts = [*(line.text for line in log.lines), *rules.describe_result(end.wording_context())]
    for index in rng.sample(range(len(timeline)), min(len(timeline), 40)):
        match = timeline.at(index)
        strays = [record.move for record in rng.sample(timeline.records, 20) if record.move not in match.legal()]
        texts += map(match.why_not, strays)
        if match.to_move >= 0:
            texts += [rules.describe_move(move, match.wording_context()).text for move in list(match.legal())[:40]]
            texts.append(catalog.make_bot("hard" if index % 4 == 0 else "easy", 1).think(match).reason)
    with pseudo_language():
        assert english_in({translate(text) for text in texts}, content_of(end)) == []


def test_no_screen_of_the_lobby_or_the_review_bypasses_the_catalogue():
    match = new_match("urbes", "human,easy", 1, {"year_limit": 4})
    with pseudo_language() as shown:
        driver = Driver()
        read_tour(driver, lobby(driver), shown)
        driver.start(match)
        while driver.settle().top == "Table":
            driver.table.commit([list(driver.match.legal())[-1]])
        read_tour(driver, (driver.click("review").send() for _ in range(1)), shown)
    saves = [f"{name} Wolfeschlegelsteinhausen Wolfeschlegelsteinhausen Bergerdorff" for name in catalog.names()]
    assert english_in(shown, "\n".join([content_of(match), *saves, *DESIGNERS, *map(own_name, codes())])) == []


def test_the_pseudo_language_shows_up_text_that_is_not_a_message():
    with pseudo_language() as shown:
        driver = Driver()
        driver.stack.say("Glued together")
        driver.send()
    assert "Glued together" in english_in(shown, "Paperworlds")
    assert "What shall we play?" not in shown


def test_every_message_is_a_literal_whose_slots_are_those_given():
    calls = [
        (path, node)
        for package in ("game", "scenes")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("msg", "nmsg", "cmsg")
    ]
    assert len(calls) > 500
    for path, call in calls:
        where, kind = f"{path.relative_to(ROOT)}:{call.lineno}", call.func.id
        templates = {"msg": call.args, "nmsg": call.args[:2], "cmsg": call.args[1:]}[kind]
        assert all(isinstance(template, ast.Constant) and template.value for template in templates), where
        used = {name for template in templates for _, name, _, _ in Formatter().parse(template.value) if name}
        assert used - {"n"} == {keyword.arg for keyword in call.keywords} - {"n"}, where
        assert "n" not in used or kind == "nmsg", where


def test_a_slot_is_filled_with_a_players_text_and_never_read_as_a_template():
    match = new_match("urbes", "human", moves=["build house b2"], names=["{0} %s {player}"])
    line = match.config.rules.describe_event(match.records()[0].events[0], match.wording_context())
    assert render(line.text).startswith("{0} %s {player}")
