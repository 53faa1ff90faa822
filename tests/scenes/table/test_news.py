"""The digest at the table, the marks of threats in Total Universal Conquest, and being knocked out."""

from itertools import pairwise

from game import CHANCE
from game.lab.playout import play_out
from game.tuc.facts.chart import IDS, NEIGHBOURS, NUMBER, members
from tests.driver import Driver, new_match
from tests.scenes.civ.earth import Earth, seated, space


def raided():
    earth = Earth("human,easy").town("Baltic", 0, 3).put("Baltic", 0, "settler").put("Gaul", 0, "swordsman")
    earth.put("Rus", 1, "horseman").empire(0, gold=20)
    return earth


def test_a_turn_opens_with_the_losses_then_the_threats_and_a_line_lights_up_its_place():
    driver = seated(raided().move())
    driver.table.commit(["end"])
    for move in (f"move {space('Rus')[6:]} horseman {space('Baltic')[6:]}", "end"):
        driver.table.commit([move])
    text = driver.settle().text
    assert text.index("Your losses") < text.index("Bruno took your City") < text.index("Threats")
    loss, threat = driver.controls["digest:loss:0"], driver.controls["digest:threat:0"]
    assert str(loss.label) == "Bruno took your City in Baltic. You lost a Settler."
    assert (str(threat.label), str(threat.value)) == ("Bruno can attack Gaul.", "Threats")
    assert "Your turn, Ada" in text
    assert driver.choose("digest:loss:0").table.spotlight == (space("Baltic"),)
    driver.press("T")
    assert "digest:loss:0" in driver.controls
    assert "digest:loss:0" not in driver.press("L").controls
    assert "digest:loss:0" in driver.press("J").controls
    assert driver.press("Esc").top == "Table"


def test_with_the_most_seats_the_digest_rises_over_the_cards_until_the_first_move():
    driver = Driver().start(new_match("urbes", ",".join(["easy"] * 15 + ["human"])))
    raised = driver.stack.canvas.places["log"]
    assert raised.colliderect(driver.controls["card:15"].box)
    assert {"digest:news:0", "digest:more"} <= set(driver.controls)
    assert driver.text_faults() == []
    assert not driver.click("15:b2").stack.canvas.places["log"].colliderect(driver.controls["card:15"].box)
    assert "digest:news:7" in driver.press("J").controls


def test_the_risen_digest_cuts_no_card():
    match = play_out(
        new_match("tuc", "easy,easy,easy,human", 1, {"start_tech": 5, "levy": True, "envoys": True, "rounds": 6}),
        ["easy"] * 4,
    )
    seats = [(ply, record.seat) for ply, record in enumerate(match.records()) if record.seat != CHANCE]
    driver, risen = Driver(), 0
    for opening in (ply for (_, before), (ply, seat) in pairwise(seats) if before != seat == 3):
        sheet = driver.start(match.rewound(opening)).stack.canvas.places["log"]
        beside = [control.box for control in driver.controls.values() if sheet.x < control.box.centerx < sheet.right]
        assert [box for box in beside if box.y + 1 < sheet.y < box.bottom - 1] == []
        risen += "digest:sheet" in driver.controls
    assert risen


def neighbours_at_war(kinds):
    home = NUMBER["sirius"]
    first, second = (IDS[planet] for planet in members(NEIGHBOURS[home])[:2])
    homes = [f"home {planet}" for planet in ("sirius", first, second)][: len(kinds.split(","))]
    return new_match("tuc", kinds, 1, {"start_tech": 5, "start_troops": 0, "rounds": 6}, [*homes, None]), first


def test_a_planet_in_reach_is_marked_and_pointing_at_an_enemy_shows_its_reach():
    match, rival = neighbours_at_war("human,human")
    driver = Driver().start(match)
    assert "In reach of" in str(driver.controls["sirius"].value())
    assert "Can attack" in driver.hover(rival).tip
    marks = driver.table.board._chart_input.threat_marks
    assert marks.reach(NUMBER[rival]) == list(members(NEIGHBOURS[NUMBER[rival]]))
    assert list(marks.threats) == [NUMBER["sirius"]]


def knocked_out(kinds):
    match, rival = neighbours_at_war(kinds)
    driver = Driver(ai_speed="slow")
    driver.lobby.start(match)
    for move in ("end", f"attack {rival} sirius 1", "die 6", "die 1"):
        driver.table.commit([move])
    return driver.send()


def test_a_person_who_is_knocked_out_is_told_so_and_may_skip_to_the_end():
    driver = knocked_out("human,easy,easy")
    assert "Ada is out of the game" in driver.text
    assert "Bruno took Sirius from you" in driver.text
    assert "You are out of the game." in driver.click("watch").text
    driver.click("skip")
    for _ in range(10):  # too short a time for one move of the slow AI
        driver.send()
    assert driver.match.to_move is None
    assert driver.settle().top == "EndScreen"


def test_nobody_can_skip_while_another_person_plays_on():
    driver = knocked_out("human,easy,human")
    assert "The others play on." in driver.text
    assert "skip" not in driver.controls
    assert "skip" not in driver.click("ok").controls
