"""The star chart, driven by real events."""

import pygame
import pytest
from msgspec.structs import replace

import game
from game.core.players import Player
from game.session.exercises import lessons
from game.tuc.facts.chart import IDS, NAMES
from game.tuc.moves import AGAIN, Attack, Pick, Research, Travel
from scenes.kit import fonts
from tests.driver import LEAST_ROOM, Driver, new_match
from tests.game.tuc.wars import QUICK, planet, play, seen, war
from tests.pseudo import english_in, pseudo_language


def at_table(match, **settings):
    match.seat([Player(player.name, "human") for player in match.config.players])
    return Driver(**settings).start(match)


def ten_against_ten(**settings):
    return at_table(war(earth=(0, 5, 10), sirius=(1, 5, 10), procyon=(0, 5, 1)), **settings)


def gesture(driver, move, pick):
    """Plays the move through the board, with `pick` as the way to press a control."""
    if isinstance(move, Pick):
        if isinstance(move, Research):
            has_choice = len(driver.table.board.orders.choices.researches) > 1
            pick("tool:research")
            if not has_choice:
                return
        elif "batch:one" in driver.controls:
            pick("batch:one")
        pick(move.planet)
    elif isinstance(move, Attack | Travel):
        pick("tool:attack" if isinstance(move, Attack) else "tool:move", move.source, move.target)
        draft = driver.table.board.orders.draft
        if draft.character != move.character:
            pick("order:character")
        while draft.troops != move.troops:
            pick("order:troops:minus" if draft.troops > move.troops else "order:troops:plus")
        pick("order:one" if "order:one" in driver.controls else "order:go")
    elif move == AGAIN:
        pick("order:one" if "order:one" in driver.controls else "order:go")
    else:
        if "order:close" in driver.controls:
            pick("order:close")
        pick("end")
    if "yes" in driver.controls:
        pick("yes")


@pytest.mark.parametrize("hand", ["click", "choose"], ids=["mouse", "keyboard"])
def test_a_whole_game(hand):
    driver = Driver().start(new_match("tuc", "human,easy", 3, QUICK | {"rounds": 14}))
    adviser, verbs = game.bot("normal", seed=1), set()
    while driver.match.to_move is not None:
        ply, move = driver.match.ply, adviser.choose(driver.match)
        gesture(driver, move, getattr(driver, hand))
        assert driver.settle().match.history[ply] == str(move)
        verbs.add(move.verb)
    assert driver.top == "EndScreen"
    assert verbs >= {"home", "place", "research", "attack", "again", "move"}


def test_a_home_shows_what_it_means():
    driver = Driver().start(new_match("tuc", "human,human", options=QUICK)).click("vega").hover("baku")
    assert all(words in driver.tip for words in ("tech 0", "adds 2", "Next door", "4 travel lines"))
    assert "already a home" in driver.click("vega").notices


def test_troops_are_placed_several_at_once_and_undone_as_one():
    lands = dict.fromkeys(("castor", "pollux", "leonis", "spica", "vega", "deneb", "altair"), (1, 5, 0))
    driver = at_table(war(**lands)).click("end", "yes").click("vega", button=3).press("-").click("deneb")
    assert [planet(driver.match, name)[2] for name in ("vega", "deneb")] == [1, 2]
    driver.press("Z", "A").click("spica")
    assert (planet(driver.match, "spica")[2], seen(driver.match, "phase")) == (3, "action")


def test_quick_clicks_each_place_a_troop():
    lands = dict.fromkeys(("castor", "pollux", "leonis", "spica", "vega", "deneb", "altair"), (1, 5, 0))
    driver = at_table(war(**lands)).click("end", "yes").press("-", "-", "-").double_click("vega")
    assert planet(driver.match, "vega")[2] == 2


def test_ten_against_ten_takes_a_drag_and_a_click():
    driver = ten_against_ten().drag("earth", "sirius")
    assert all(words in driver.text for words in ("character +2", "Win a battle 72.2%", "troops left on average"))
    assert driver.text_faults() == []
    driver.click("order:go").settle()
    assert planet(driver.match, "sirius")[0] == 0 or planet(driver.match, "earth")[2] == 0
    assert driver.match.history.count("again") >= 2


def test_one_battle_reopens_the_card_and_a_limit_stops_the_campaign():
    driver = ten_against_ten().click("sirius").press("C", "-", "-", "B").settle()
    assert driver.match.history[0] == "attack earth sirius 8"
    assert "again" not in driver.match.history
    assert "Up to 7 troops will move in" in driver.text
    keep = driver.press("]").table.board.orders.draft.keep
    driver.press("D").settle()
    assert keep - 3 < planet(driver.match, "earth")[2] <= keep
    assert "order:go" in driver.controls


def test_a_character_that_falls_in_a_fight_to_the_end_is_given_a_planet():
    driver = at_table(war(earth=(0, 4, 1), sirius=10, vega=(0, 5, 0), deneb=(0, 5, 0))).click("sirius", "order:go")
    assert "fallen character" in driver.settle().text
    assert seen(driver.click("deneb").match, "characters")[0] == "deneb"


def test_a_campaign_can_be_stopped():
    driver = ten_against_ten(ai_speed="normal", reduced_motion=False).click("sirius", "order:go").press("Esc").settle()
    assert (driver.top, driver.match.history.count("again")) == ("Table", 0)


def test_a_move_has_an_amount_and_a_switch_and_warns_that_it_ends_the_attack():
    driver = ten_against_ten().drag("earth", "procyon")
    assert "cannot research or attack" in driver.text
    driver.click("order:character", "order:troops").wheel("order", 1).click("procyon")
    assert (driver.match.history, driver.top) == ([], "Dialog")
    assert driver.click("yes").match.history == ["move earth procyon 7"]


def test_research_shows_its_odds_and_its_price():
    driver = at_table(war(named=["earth"], earth=(0, 5, 2), vega=(0, 5, 0))).press("R").hover("earth")
    assert all(words in driver.tip for words in ("74.1%", "3 dice", "gives up this turn's attack"))


def test_research_on_an_only_planet_takes_one_press():
    driver = at_table(war(earth=(0, 5, 2)))
    assert "Research on Earth" in driver.text
    assert driver.press("R").match.history[0] == "research earth"


def test_a_turn_is_not_thrown_away_by_one_press():
    driver = ten_against_ten().press("Enter")
    assert driver.match.history == []
    assert "neither researched nor attacked" in driver.click("end").text
    assert driver.click("no").match.history == []
    assert driver.click("end", "yes").match.history[0] == "end"


@pytest.mark.parametrize(
    ("sirius", "words"),
    [
        (2, "3 wins take it. All but the last cost 1 to 3 troops each."),
        ((1, 5, 4), "Each win but the last costs you 1 to 3"),
    ],
    ids=["natives", "rival"],
)
def test_the_card_says_what_winning_costs(sirius, words):
    assert words in at_table(war(earth=(0, 9, 5), sirius=sirius)).click("sirius").text


def test_the_card_warns_of_a_planet_left_open():
    warning = "Earth is left empty"
    driver = ten_against_ten().drag("earth", "procyon")
    assert "Earth keeps 1," in driver.text
    assert warning not in driver.text
    assert warning in driver.press("+").text
    assert warning not in driver.press("C").text
    assert warning not in driver.press("Esc").drag("earth", "sirius").text


def test_a_clicked_planet_keeps_its_facts_out_of_the_way_until_it_is_pointed_at_again():
    driver = ten_against_ten().hover("earth").click("earth")
    assert not driver.tip
    assert "10 troops" in driver.hover("spica").hover("earth").tip


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["deneb"], "nothing can leave a planet below 4"),
        (["spica"], "None of your forces"),
        (["earth", "spica"], "No travel line"),
    ],
)
def test_an_idle_click_says_why(names, reason):
    driver = at_table(war(earth=(0, 5, 2), deneb=(0, 3, 4))).click(*names)
    assert reason in driver.notices
    assert driver.match.history == []


@pytest.mark.parametrize("settings", [{}, LEAST_ROOM], ids=["normal", "least"])
def test_the_fullest_papers_and_the_largest_armies_fit(settings):
    lands = {name: (0, 10, 250) for name in seen(war(), "planets") if name not in ("rigel", "leonis", "betelgeuse")}
    match = war(
        ("aldebaran", "rigel", "leonis", "betelgeuse"), named=["leonis", "betelgeuse"], betelgeuse=(3, 3, 240), **lands
    )
    driver = at_table(match, **settings)
    assert driver.drag("aldebaran", "betelgeuse").text_faults() == []
    if "digest:sheet" in driver.controls:  # with little room, the news lies over the ledger until it is put down
        driver.click("digest:all")
    assert driver.click("ledger").text_faults() == []
    assert "17 planets, 4250 troops, +8 a turn" in driver.text
    assert driver.press("Esc", "P", "PageDown").text_faults() == []
    assert "page 11 of 25" in driver.text


def test_the_lesson_can_be_played_as_it_says():
    driver = Driver().lesson("tuc", "first-empire")
    clicks = [
        *("castor", "lesson:next", "lesson:next", "lesson:next", "tool:research", "lesson:next", "tool:research"),
        *("leonis", "order:go", "end", "leonis", "tool:research", "leonis", "leonis", "castor", "order:go", "end"),
    ]
    for name in clicks:
        assert driver.click(name).settle().notices == "", name
    driver.click("castor").settle().drag("castor", "antares").click("order:go").settle()
    assert driver.click("antares").settle().table.is_done


def test_the_lesson_leaves_the_learner_to_move_and_safe_from_the_first_reply():
    lesson, kept = lessons("tuc")[0], []
    for seed in range(20):
        match, rival = replace(lesson, seed=seed).begin("tuc"), game.bot("easy", seed)
        play(match, ",".join(lesson.script))
        assert match.to_move == 0
        match.apply("end")
        while seen(match, "turn") != 0:
            match.roll() if match.to_move == game.CHANCE else match.apply(rival.choose(match))
        kept.append(seen(match, "holdings")[0])
    assert kept.count(3) >= 19


@pytest.mark.parametrize(
    ("position", "order"),
    [
        ({"sirius": 3}, "attack earth sirius 1"),
        ({"sirius": (1, 3, 2)}, "attack earth sirius 1"),
        ({"sirius": (0, 3, 0)}, "move earth sirius 1"),
        ({"sirius": 4}, "attack earth sirius 6 character"),
        ({"sirius": 3, "options": {"rounds": 10}}, "attack earth sirius 6 character"),
        ({"sirius": (1, 3, 2), "characters": ("earth", "sirius")}, "attack earth sirius 6 character"),
    ],
    ids=["natives", "rival", "own", "can-leave", "last-round", "last-planet"],
)
def test_the_card_proposes_no_army_for_a_planet_that_it_cannot_leave(position, order):
    driver = at_table(war(earth=(0, 5, 6), **position)).drag("earth", "sirius")
    assert str(driver.table.board.orders.draft.move) == order
    assert ("wins the game" in driver.text) == ("characters" in position)
    assert driver.text_faults() == []


def test_a_seat_card_has_the_highest_tech_since_the_race_to_ten_decides():
    driver = at_table(war(earth=(0, 5, 4), vega=(0, 9, 2))).hover("card:0")
    assert all(words in driver.tip for words in ("6 troops", "Highest tech: 9"))


@pytest.mark.parametrize("size", [18, 22, 27])
def test_a_handwritten_nine_has_an_open_eye_and_a_question_mark_has_none(size):
    def holes(text):
        paper = pygame.mask.from_surface(fonts.line(text, "hand", size, "#000000"), 90)
        paper.invert()
        return sum(part.count() for part in paper.connected_components()[1:])

    assert holes("9") >= size / 5 > holes("?")


def test_the_switch_gives_the_odds_with_the_character():
    driver = at_table(war(earth=(0, 5, 4), sirius=2)).click("sirius")
    assert "Send your character: 66.7%" in driver.text
    assert "66.7% to conquer" in driver.press("C").text


def test_the_cards_buttons_stay_under_the_pointer():
    driver = at_table(war(earth=(0, 5, 10), sirius=(1, 5, 30), procyon=(1, 5, 1))).click("sirius")
    place = driver.controls["order:one"].box
    for name in ("order:troops:minus", "order:character", "order:one", "order:one"):
        assert driver.click(name).settle().controls["order:one"].box == place, name


def test_ending_the_turn_asks_before_wins_against_natives_lapse():
    driver = at_table(play(war(earth=(0, 9, 6), sirius=2), "attack earth sirius 1, 6, 1, 1")).press("E")
    assert "Give up your wins?" in driver.text
    assert "end" in driver.click("yes").match.history
    driver = at_table(play(war(earth=(0, 5, 6), sirius=5), "attack earth sirius 1, 1, 2")).press("E")
    assert "end" in driver.match.history


def test_a_vast_empire_fits_the_chart_and_the_ledger_in_the_smallest_window():
    empire = dict.fromkeys(set(IDS) - {"rigel"}, (0, 10, 888))
    driver = at_table(war(**empire), **LEAST_ROOM)
    assert driver.text_faults() == []
    assert driver.press("G").text_faults() == []
    assert "19 planets" in driver.text


def test_the_prompt_speaks_of_fighting_on_only_after_an_attack():
    driver = at_table(war(earth=(0, 10, 3)))
    assert "pick a planet to attack it, or end the turn" in driver.text


def test_an_attack_comes_from_the_planet_with_the_best_odds():
    driver = at_table(war(("vega", "rigel"), vega=(0, 3, 0), earth=(0, 10, 4), sirius=(0, 10, 9), spica=(0, 4, 10)))
    assert "Attack Rigel from Sirius" in driver.hover("rigel").tip


def test_a_planet_and_the_slider_say_what_they_hold():
    driver = at_table(war(named=["earth"], earth=(0, 5, 3), sirius=4)).click("sirius")
    earth, sirius, slider = (driver.controls[name] for name in ("earth", "sirius", "order:troops"))
    assert (earth.label, earth.role) == ("Earth", "place")
    assert str(earth.value()).endswith(
        "tech 5, 3 troops, Character, Named this round, next to Sirius, Procyon and Zaxborn"
    )
    assert str(sirius.value()) == "Natives, tech 4, next to Earth and Polaris"
    assert (str(slider.label), slider.role, str(slider.value)) == ("Move in", "slider", "3 of 3")


@pytest.mark.parametrize("target", ["sirius", "procyon", "zaxborn"], ids=["attack", "move", "natives"])
def test_the_order_card_is_all_messages_and_its_controls_have_labels(target):
    with pseudo_language() as shown:
        driver = ten_against_ten()
        shown.clear()  # the shelf has been drawn on the way
        driver.drag("earth", target).press("C")
    assert "order:go" in driver.controls
    assert [name for name, control in driver.controls.items() if not control.label] == []
    assert english_in(shown, "\n".join(["Paperworlds", "Ada", "Bruno", *NAMES])) == []
