"""Peoples, named techs, wonders on the map, ceremonies and the chronicle."""

from functools import cache

from game.civ import events as ev
from game.civ.components import Capital
from game.civ.facts.names import TECHS
from game.civ.facts.wonders import WONDERS
from game.civ.queries.wonder_sites import wonder_sites
from game.civ.wording.chronicle import chronicle
from game.core.events import ONLOOKER
from game.lab.playout import play_out
from game.session.player_view import witnessed
from scenes.civ.art.towns import settlement
from scenes.civ.panels.placement import Rank
from tests.driver import Driver, new_match
from tests.scenes.civ.earth import AT, Earth, seated, space, stack
from tests.screens import show


@cache
def finished():
    return play_out(new_match("civ", "human,easy,easy", 2, {"last_era": 2}), ["easy"] * 3)


def test_a_start_site_says_what_it_offers_and_gives_its_people():
    driver = Driver().start(new_match("civ", "human,human", moves=["first 0", f"site {AT['Gaul']}"]))
    assert "Gauls" in driver.text
    assert str(driver.controls[f"site:{AT['Bahia']}"].value()) == "5 regions near, no rival by land"
    for words in ("Lead the Mauryans", "8 regions in a Settler's first move", "A rival is in Gaul", "5 steps by land"):
        assert words in driver.hover(space("India")).tip
    assert "may start" not in driver.tip
    assert "Mauryans · Ancient" in driver.click(f"site:{AT['India']}").settle().text


def test_a_free_start_site_is_not_called_a_rival():
    driver = Driver().start(new_match("civ", "human,human,human", moves=["first 0", f"site {AT['Congo']}"]))
    assert str(driver.controls[f"site:{AT['Atlantica']}"].value()) == "6 regions near, next site 4 steps off"


def test_techs_have_names_and_settlements_a_look_for_each_era():
    driver = seated(Earth().empire(0, gold=40).purchase())
    assert "Ancient tech: Sailing" in driver.hover("tech").tip
    assert "They know Sailing and Star Lore." in driver.click("tech", "tech").hover("card:0").tip
    assert len({settlement(size, 0, era) for size in range(1, 5) for era in TECHS}) == 16


def test_an_era_a_wonder_and_a_fallen_capital_each_hold_up_the_game_for_a_moment():
    earth = Earth().empire(0, gold=5, techs=(3, 0, 0, 0)).town("Gobi", 1, 1).put("Cathay", 0, "swordsman")
    earth.world.put(0, Capital(AT["Gaul"]))
    earth.world.put(1, Capital(AT["India"]))
    earth.town("India", 1, 2).put("Siam", 0, "horseman")
    driver = seated(earth.purchase(), reduced_motion=False, ai_speed="fast")
    driver.press("W").click("wonder:2").send(seconds=1)
    assert "A wonder of the Gauls. Galleys +1 in duels." in driver.text
    assert "A wonder of" not in driver.press("Space").send().text
    assert "The Medieval era dawns" in driver.click("end").send(seconds=1).text
    while driver.settle().match.to_move == 1:
        driver.click("end")
    driver.drag(stack("Siam", "armies"), space("India")).click("end").send(seconds=1)
    assert "India has fallen" in driver.text
    written = [line.text for line in driver.stack.canvas.written]
    assert written[written.index("India has fallen") + 2] == "Ada"
    assert driver.table.effects.blocks(driver.now)


def test_each_wonder_stands_on_the_map_in_a_settlement_that_its_builder_held():
    match, driver = finished(), Driver()
    events = witnessed(match.records(), None)
    sites = wonder_sites(events, match.world)
    assert len(sites) == sum(isinstance(event, ev.WonderBuilt) for event in events) > 1
    for index, record in enumerate(match.records()):
        for built in (event for event in record.events if isinstance(event, ev.WonderBuilt)):
            assert match.rewound(index).view(None)["settlements"][str(sites[built.number])]["seat"] == built.seat
    placed = show(driver, match).board.map_view._placed
    assert {(key[2], key[1]) for key in placed.boxes if key[0] is Rank.WONDER} == set(sites.items())
    number, region = next(iter(sites.items()))
    assert str(WONDERS[number].name) in str(driver.controls[f"space:{region}"].value())


def test_the_chronicle_tells_the_game_in_order_and_opens_from_the_end_screen():
    match = finished()
    events, context = witnessed(match.records(), None), match.wording_context()
    chapters = chronicle(events, context)
    entries = [entry for chapter in chapters for entry in chapter.entries]
    text = " ".join(str(entry.line.text) for entry in entries)
    assert [chapter.era for chapter in chapters] == [1, 2]
    assert [entry.round for entry in entries] == sorted(entry.round for entry in entries)
    assert all(str(WONDERS[event.number].the) in text for event in events if isinstance(event, ev.WonderBuilt))
    assert all(text.count(str(tech)) == 1 for tech in TECHS[1])
    assert str(match.config.rules.describe_result(context)[0]) in str(entries[-1].line.text)
    assert chronicle(witnessed(match.records(), ONLOOKER), context) == chapters
    driver = Driver().start(match).click("chronicle")
    assert str(entries[0].line.text) in driver.text
    assert driver.press("Esc").top == "EndScreen"
