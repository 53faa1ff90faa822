"""The Uz board, driven by real events."""

import re

import pytest

import game
from game.core.players import Player
from game.session.exercises import challenges, lessons
from game.session.records import FIRST_ID
from game.session.results import count_result
from game.uz.moves import (
    Bless,
    Cook,
    Disaster,
    Disease,
    Drought,
    Flood,
    Get,
    Give,
    Place,
    Pray,
    Take,
    Tornado,
    Walk,
    card_of,
)
from game.uz.queries.progress import actions_needed
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from tests.driver import LEAST_ROOM, Driver, new_match
from tests.game.uz.example import BALANCED, LAND, after_day, split

LONG_NAMES = [f"Wolfeschlegelsteinhausenbergerdorff Sr.{letter}" for letter in "ABCDE"]
CROWD = split(LAND, "deal blessing, deal flood, deal tornado, pass", "step lake, end," * 3, "end")


def table(moves, kinds="human,human", options=BALANCED, names=None, **settings):
    return Driver(**settings).start(new_match("uz", kinds, 1, options, moves, names))


def last(driver, count=1):
    return ", ".join(driver.match.history[-count:])


def make(driver, move, act):
    """Any one move, through `click` or `choose`."""
    view = driver.match.view(None)
    me = view["turn"] and view["turn"]["farmer"]
    match move:
        case Place(tile, cell):
            act(f"pick:{tile}")
            while driver.table.board.layout_input._move_on(cell) != move:
                act("turn")
            act(f"cell:{cell}")
        case Tornado(one, other):
            act("play:tornado", f"tile:{one}", f"tile:{other}")
        case Flood() | Drought() | Disease() if "face_down" in view:
            act(f"play:{move.verb}")
        case Disaster() | Bless():
            act(
                f"play:{card_of(move)}",
                driver.table.game_ui.rules.describe_move(move, driver.match.wording_context()).places[0],
            )
        case Pray(card):
            act(f"pray:{card}", "pray")
        case Walk(tile):
            act(f"tile:{tile}")
        case Get(good):
            act(f"get:{good}")
        case Cook(recipe):
            act(f"cook:{recipe}")
        case Take(good, other):
            act(f"good:{other}:{good}")
        case Give(good, other):
            ply = driver.match.ply
            act(f"good:{me}:{good}")
            if driver.match.ply == ply and driver.top == "Table":
                act(f"farmer:{other}")
        case _:
            act(str(move))
    if isinstance(move, Disaster) and "face_down" in view:
        act("send")
    if driver.top == "Dialog":
        act("yes")


@pytest.mark.parametrize(("lineup", "by"), [(0, "click"), (1, "choose")], ids=["farmers by mouse", "God by keyboard"])
def test_a_whole_game_and_then_the_same_deal_from_the_other_side(lineup, by):
    driver, bot = Driver(), game.bot("normal", 1)
    act = getattr(driver, by)
    driver.start(new_match("uz", ("easy,human", "human,easy")[lineup], 3, BALANCED))
    while driver.match.to_move is not None:
        ply, move = driver.match.ply, bot.choose(driver.match)
        make(driver, move, act)
        assert driver.match.history[ply] == str(move)
        driver.settle()
    assert driver.top == "EndScreen"
    powers = driver.match.view(None)["powers"]
    act("sequel:0")
    assert driver.match.config.players[lineup].is_human
    while not driver.settle().match.view(None)["recipes"]:
        make(driver, driver.match.legal()[0], act)
    assert driver.match.view(None)["powers"] == powers


def test_a_farmers_day_by_keyboard():
    driver = table(after_day(2, "drought"))
    driver.press("1", "H", "4", "End", "1", "H", "4", "End", "T")
    assert driver.stack.top.input_state.focused == "good:1:honey"
    driver.choose("good:1:honey", "good:1:milk").press("C")
    assert last(driver, 6) == "take honey 1, take milk 1, take water 2, step lake, step farmhouse, cook eggnog"


def test_set_up_says_whom_the_rules_favour_and_offers_both_sides():
    driver = Driver().click("game:uz")
    assert all(words in driver.text for words in ("Strongly favours God", "Be God", "Be the farmers"))
    assert "Plays farmers 1 and 3" in driver.click("add").text


def test_a_card_is_dragged_and_turned_and_the_flood_is_shown_beforehand():
    driver = table(["place field c2 pasture b2"]).click("land:barn").hover("cell:a1")
    assert "flood would reach the Lake and the Pasture" in driver.tip
    driver.click("cell:a1", button=3).click("cell:a1", button=3)
    assert "would reach" not in driver.tip
    assert last(driver.drag("land:barn", "cell:b1", "cell:a1")) == "place barn a2 lake a1"


def test_the_screen_says_whom_the_deal_favours():
    assert "The deal favours God" in table(split(LAND, "deal tornado, deal disease, deal flood")).text
    assert "The deal favours the farmers" in table(split(LAND, "deal drought, deal blessing, deal flood")).text


def test_one_click_walks_two_steps_and_one_undo_takes_both_back():
    driver = table(after_day(0)).click("tile:barn")
    assert last(driver, 2) == "step lake, step barn"
    assert driver.press("Z").match.history == after_day(0)
    assert last(driver.drag("farmer:1", "tile:lake")) == "step lake"
    assert "3 steps away" in driver.click("tile:field").notices


def test_an_exchange_that_cannot_be_made_moves_nobody():
    driver = table(after_day(0)).click("offer:egg")
    assert "costs one apple" in driver.notices
    assert driver.match.history == after_day(0)


def test_goods_are_dragged_between_pawns_and_between_cards():
    driver = table(after_day(1, "pass"))
    assert last(driver.drag("good:4:water", "farmer:3"), 2) == "take water 4, give water 3"
    assert last(driver.drag("held:1:milk", "card:4")) == "give milk 4"
    assert "only on one tile" in driver.drag("good:1:water", "farmer:2").notices
    assert last(driver.click("good:1:water", "farmer:4")) == "give water 4"


def test_cooking_takes_the_ingredients_from_the_farmers_present():
    driver = table(after_day(5, "step pasture, take wheat 2, get milk, step farmhouse")).click("cook:muffin")
    assert last(driver, 3) == "step farmhouse, take milk 1, cook muffin"


def test_a_recipe_unfolds_into_its_chains():
    driver = table(after_day(1)).click("recipe:eggnog")
    assert sum(line.text == "Lake" for line in driver.stack.canvas.written) == 5
    assert driver.text_faults() == []


def test_a_farmer_is_warned_once_before_staying_where_a_ready_card_kills():
    driver = table(after_day(0)).click("tile:lake", "end")
    assert "tornado could kill Ada at the Lake" in driver.text
    assert last(driver.click("no")) == "step lake"
    driver.click("end", "yes", "tile:pasture", "tile:farmhouse")
    assert (driver.top, driver.match.view(None)["turn"]["farmer"]) == ("Table", 3)
    driver.click("tile:windmill", "tile:field")
    assert driver.top == "Dialog"


def test_god_sees_a_cards_effect_and_is_warned_of_the_third_death():
    driver = table(CROWD, options={}).hover("play:flood")
    assert all(words in driver.tip for words in ("Kills Ada", "Kills Cleo", "No honey", "God would lose"))
    assert "Kill a third farmer and lose?" in driver.click("play:flood", "send").text
    driver.click("no", "play:blessing", "farmer:2").hover("play:flood")
    assert "Spares Bruno" in driver.tip
    assert driver.click("play:flood", "tile:lake").top == "Table"
    assert "Dead · Lake" in driver.text


@pytest.mark.parametrize(
    ("others", "clicks"),
    [
        ("blessing flood", "play:blessing farmer:1"),
        ("blessing flood", "play:flood send"),
        ("disease drought", "play:disease send"),
        ("disease drought", "play:drought send"),
        ("drought lightning", "play:lightning tile:barn"),
        ("drought lightning", "play:tornado tile:barn tile:pasture"),
    ],
)
def test_each_card_is_a_show_that_a_click_skips(others, clicks):
    moves = split(LAND, *(f"deal {card}" for card in ("tornado", *others.split())))
    driver = table(moves, options={}, reduced_motion=False, ai_speed="normal").click(*clicks.split())
    pictures = {driver.send(seconds=0.3).picture() for _ in range(3)}
    assert len(pictures) == 3
    assert driver.table.effects.blocks(driver.now)
    assert not driver.click("tile:lake").table.effects.blocks(driver.now)
    assert driver.match.ply == len(moves) + 1


def test_the_longest_names_fit_the_smallest_window():
    for moves in (after_day(0)[:1], after_day(4), after_day(4, "tornado barn pasture"), after_day(5)):
        assert table(moves, "human," * 4 + "human", names=LONG_NAMES, **LEAST_ROOM).text_faults() == []


def test_the_lessons_can_be_played_as_their_steps_say():
    gestures = {
        "farmers": "cell:a1 lesson:next offer:milk end offer:honey tile:pasture good:1:water offer:apple end "
        "offer:water end tile:barn tile:barn end offer:egg end tile:barn cook lesson:next lesson:next",
        "god": "lesson:next power:lightning tile:barn pass power:drought tile:field pass "
        "power:tornado tile:farmhouse tile:windmill",
        "house": "lesson:next lesson:next pray:disease pray offer:apple tile:barn offer:flour end offer:milk "
        "tile:barn end offer:water tile:barn end pray:tornado pray lesson:next",
    }
    for name, clicks in gestures.items():
        driver = Driver().lesson("uz", name)
        for target in clicks.split():
            driver.click(target).settle()
            assert not driver.controls["coach"].box.colliderect(driver.controls["card:4"].box)
        assert driver.table.is_done


def test_the_prompt_names_the_quickest_dishes_and_counts_down_their_actions():
    def to_go():
        return int(re.search(r" and .+ would take (\d+) of the (\d+) actions left", driver.text)[1])

    driver = table(after_day(0))
    before = to_go()
    assert "of the 24 actions left" in driver.text
    driver.click("offer:honey")
    assert to_go() == before - 1


def test_cook_says_how_far_the_nearest_dish_is():
    assert "3 goods short" in table(after_day(0)).text
    assert "No honey yet" in table(after_day(2, "drought")).text
    apart = "drought, step lake, get honey, end, step pasture, step field, step pasture"
    assert "Out of reach" in table(after_day(2, apart)).text


def test_of_two_ways_the_cook_takes_the_one_past_the_ingredients():
    driver = table(after_day(2, "drought, step lake, get honey, step barn, end, take honey 1, step pasture, end"))
    driver.click("cook")
    assert last(driver, 5) == "step pasture, take honey 2, take water 2, step farmhouse, cook eggnog"


def test_god_is_told_how_many_have_died():
    assert "kill no more than two" in table(after_day(1)).text
    moves = split(LAND, "deal blessing, deal flood, deal tornado, pass", "step lake, end, end, end, end", "flood")
    assert "One farmer has died" in table([*moves, "end", "end", "end"], options={}).text


@pytest.mark.parametrize("height", [190, 260, 340, 400, 560])
def test_the_cards_at_the_side_fit_the_room_that_they_are_given(height):
    driver = table(after_day(4), "human," * 4 + "human", names=LONG_NAMES)
    ui = driver.stack.canvas = Canvas(driver.stack.surface, driver.stack.scale)
    room = Box(20, 20, 262, height)
    assert driver.table.board.paint_side(ui, room) <= room.bottom + 0.01
    assert all(room.inflate(1, 1).contains(ui.places[f"card:{seat}"]) for seat in range(5))
    assert driver.text_faults() == []


def test_an_exchange_takes_its_price_from_a_farmer_on_the_way():
    potato = after_day(0, "step windmill, step field, get potato")
    moves = split(*potato, "step windmill, step field, end, end, end, pass, step pasture, step barn, end")
    driver = table(split(*moves, "step pasture")).hover("offer:bacon")
    assert "The potato is taken from Ada" in driver.tip
    assert last(driver.click("offer:bacon"), 3) == "step barn, take potato 1, get bacon"
    driver = table(split(*moves, "step pasture, step barn")).press("H")
    assert last(driver, 2) == "take potato 1, get bacon"


def test_goods_stay_put_while_others_are_taken():
    driver = table(after_day(0, "end"))
    places = {name: driver.controls[name].box for name in ("good:1:water", "held:1:water")}
    driver.click("good:1:wheat")
    assert "good:1:wheat" not in driver.controls
    assert {name: driver.controls[name].box for name in places} == places


LAST_DAY = after_day(4, "pass, end, end, end, end")
"""God has the tornado, and the muffin needs two more actions."""


def test_a_lost_week_says_so_and_is_ended_by_one_gesture():
    driver = table(split(*LAST_DAY, "tornado farmhouse windmill"), "normal,human,hard,human")
    assert "the farmers can no longer win. The tornado has closed the Farmhouse" in driver.text
    assert driver.text_faults() == []
    assert "too late for two dishes" in driver.press("?").settle().text
    assert "God wins" in driver.click("end_week").text
    assert driver.click("yes").settle().top == "EndScreen"
    assert driver.match.winners == (0,)


def test_a_wasted_week_leaves_only_the_third_death_and_god_is_told_too():
    idle = after_day(0, "end, end, end, end" + ", pass, end, end, end, end" * 2)
    assert "so passing wins" in table(idle).text
    driver = table([*idle, "pass"])
    assert "only a third death can win now" in driver.text
    assert driver.click("tile:lake", "end").top == "Table"
    assert driver.click("end_week", "yes").settle().match.to_move == 0
    assert driver.click("pass").settle().match.view(None)["day"] == 6


def test_undo_takes_back_the_order_to_end_the_week():
    driver = table(split(*LAST_DAY, "tornado farmhouse windmill"), ai_speed="slow")
    driver.click("end", "end_week", "yes").press("Z").settle()
    assert driver.match.view(None)["turn"]["farmer"] == 1


def test_only_a_turn_that_gives_up_the_second_dish_asks():
    driver = table(after_day(5, "step pasture, take wheat 2, get milk")).click("end")
    assert (driver.top, last(driver)) == ("Table", "end")
    driver = Driver().lesson("uz", "relay")
    assert "Give up the second dish?" in driver.click("end").text
    assert "can no longer win" in driver.click("yes").text


def test_god_is_asked_before_passing_up_a_certain_win():
    assert "the tornado could stop them" in table(LAST_DAY).press("Enter").text
    assert last(table(after_day(4)).press("Enter")) == "pass"


def test_the_exercises_tell_the_truth():
    relay = challenges("uz")[0]
    match = relay.begin("uz")
    assert "nothing is cooked. Two dishes take all four" in str(relay.goal)
    assert (match.view(None)["cooked"], actions_needed(match.world)) == ([], 4)
    assert any("third farmer dies" in str(step.say) for step in lessons("uz")[0].steps)


def test_the_records_hold_the_quickest_win_and_no_score():
    driver, match = Driver(), new_match("uz", "easy,human", 1, BALANCED, after_day(6))
    match.seat([Player("God", "easy"), Player("Ada", "human", people=(FIRST_ID,))])
    match.amend(id="one")
    count_result(match)
    assert "Quickest win: Day 6 of 6" in driver.click("records").text
    assert "at best" not in driver.text
