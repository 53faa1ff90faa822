"""The house rules on the star chart, driven by real events."""

import pytest

import game
from tests.driver import Driver, new_match
from tests.game.tuc.wars import HOUSE, planet, seen, war
from tests.scenes.tuc.test_board import at_table, gesture

CHAIN = dict.fromkeys(("sirius", "polaris", "capella", "pollux"), (1, 4, 0))


def with_envoys():
    """Procyon is level with Earth and below Altair."""
    lands = {"earth": (0, 5, 4), "altair": (0, 6, 0), "sirius": 2, "procyon": 5, "zaxborn": 5, "vega": 9, "deneb": 9}
    return at_table(war(options={"envoys": True}, **lands))


def test_set_up_opens_on_the_house_edition_and_the_printed_game_is_one_click_away():
    def started(*clicks):
        driver = Driver().click("game:tuc", *clicks, "start")
        return dict(driver.click("no").match.config.options) if driver.top == "Dialog" else driver.match.config.options

    assert started().items() >= HOUSE.items()
    assert started("preset:3") == game.new("tuc", 2).config.options


def test_research_shows_who_is_sure_to_join_and_who_waits_for_a_success():
    driver = with_envoys()
    assert all(words in driver.text for words in ("willing", "unsure", "Can win over 3 planets"))
    assert driver.press("R").hover("earth").text_faults() == []
    facts = driver.controls["earth"].tip().rows[-2:]
    assert [(str(fact.text), str(fact.aside)) for fact in facts] == [
        ("Sirius", "sure to join"),
        ("Procyon and Zaxborn", "will join on a success"),
    ]


@pytest.mark.parametrize("hand", ["click", "choose"], ids=["mouse", "keyboard"])
def test_pressing_natives_researches_where_they_are_surest_to_join(hand):
    driver = with_envoys().press("R")
    assert "Research on Altair" in driver.hover("procyon").tip
    getattr(driver, hand)("procyon").settle()
    assert (driver.match.history[0], planet(driver.match, "procyon")[0]) == ("research altair", 0)


def test_the_card_says_when_research_would_do_without_a_fight():
    assert "Research on Earth wins it without a fight" in with_envoys().click("sirius").text
    assert "without a fight" not in with_envoys().click("zaxborn").text


def test_the_card_foretells_a_cut_and_the_chart_shows_it():
    driver = at_table(war(("antares", "pollux"), options={"heartland": True}, antares=(0, 5, 3), **CHAIN))
    assert "you score +1 and the defender −2" in driver.click("polaris").text
    assert driver.text_faults() == []
    assert "Sirius is cut off" in driver.click("order:go").settle().text
    assert "Cut off" in str(driver.controls["sirius"].value())


def test_a_relic_is_refused_as_a_home():
    driver = Driver().start(new_match("tuc", "human,easy", 1, HOUSE, ["die 1", "die 1"]))
    assert "Earth has a relic" in driver.click("earth").notices


def test_a_short_game_by_mouse():
    driver, adviser = Driver().start(new_match("tuc", "human,easy", 3, HOUSE | {"rounds": 4})), game.bot("hard", seed=1)
    while driver.match.to_move is not None:
        ply, move = driver.match.ply, adviser.choose(driver.match)
        gesture(driver, move, driver.click)
        assert driver.settle().match.history[ply] == str(move)
    assert f"The best score after round 4: {max(seen(driver.match, 'scores'))} against" in driver.text


def test_the_lesson_can_be_played_as_it_says():
    driver = Driver().lesson("tuc", "house-rules")
    clicks = "lesson:next aldebaran tool:research end aldebaran antares order:go aldebaran polaris order:go"
    for name in clicks.split():
        assert driver.click(name).settle().notices == "", name
    assert driver.drag("aldebaran", "antares").click("order:go").settle().table.is_done
