"""Every game's summary, under every preset."""

import pytest

from game.core.summary import HIGHLIGHTS, comeback
from game.lab.playout import play_out
from game.uz.facts.week import DAYS
from scenes.catalog import GAME_UIS, game_ui_of
from tests.driver import new_match
from tests.game.urbes.towns import CALM, founded, play

SHORTER = {"civ": {"rounds": 7}, "tuc": {"rounds": 12}, "urbes": {"target": 60}, "exnovo": {"size": 1, "age": 1}}
TABLES = [(ui, preset) for ui in GAME_UIS for preset in ui.rules.presets[: None if ui.rules.competitive else 1]]


@pytest.mark.parametrize(("game_ui", "preset"), TABLES, ids=[f"{ui.rules.name}-{p.id}" for ui, p in TABLES])
def test_the_parts_add_up_to_the_score_at_the_end_and_wherever_a_game_may_be_conceded(game_ui, preset):
    rules, ending = game_ui.rules, game_ui.ending
    options = {**preset.options, **SHORTER.get(rules.name, {})}
    end = play_out(new_match(rules.name, "easy,easy,easy", 4, options), ["easy"] * 3)
    assert len({str(highlight.text) for highlight in ending.summarize(end).highlights}) == HIGHLIGHTS
    for match in (end, *(end.rewound(end.ply * share // 4) for share in range(4))):
        summary = ending.summarize(match)
        if rules.has_score:
            assert {seat: account.total for seat, account in summary.accounts.items()} == rules.standing(match.world)
        else:
            assert all(part.amount >= 0 for account in summary.accounts.values() for part in account.parts)
        subjects = [each.subject for account in summary.accounts.values() for each in account.parts]
        assert all(ending.sign(subject, 1).body for subject in subjects)


def parts_of(match, seat):
    account = game_ui_of(match.config.rules.name).ending.summarize(match).accounts[seat]
    return {part.subject: part.amount for part in account.parts}


def test_a_town_is_not_credited_with_a_newcomer_who_came_after_its_census():
    match = play(founded(2, year_limit=1), f"end, {CALM}, end, die 3, die 4")
    assert match.view(None)["towns"][0]["people"] == 6
    assert parts_of(match, 0) == {"founders": 4, "born": 1}
    assert parts_of(match, 1) == {"founders": 4, "born": 1, "newcomers": 1}


def test_a_comeback_is_told_only_of_a_winner_who_was_behind():
    behind = f"end, {CALM}, end, die 3, die 4"  # the second town alone counts that newcomer in year 1
    match = play(founded(2, year_limit=2), f"{behind}, end, {CALM}, end, {CALM}")
    assert (match.winners, comeback(match)) == ((0, 1), None)
    match = play(founded(2, year_limit=2), f"{behind}, end, {CALM}, end, die 4, die 4")
    assert match.winners == (0,)
    assert str(comeback(match).text) == "Millbrook catches up with Port Plenty, and is never behind again."
    assert comeback(match).stage.number == 2


def test_the_turns_of_a_week_are_those_that_its_moves_show():
    match = play_out(new_match("uz", "easy,normal", 1, {"rules": "balanced"}), ["easy", "normal"])
    verbs, parts = [move.split()[0] for move in match.history], parts_of(match, 1)
    assert (parts["got"], parts["cooked"]) == (verbs.count("get"), verbs.count("cook"))
    assert sum(parts.values()) == 4 * DAYS
