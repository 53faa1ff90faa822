"""Each game from the shelf to its end, with nothing but a virtual gamepad, on a handheld's screen."""

import math

import pytest

from scenes.kit.pad.targets import main_control
from tests.gamepad import NOT_FOR_A_PAD, PadDriver


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr("scenes.lobby.setup.randbits", lambda _: 4)
    with PadDriver() as driver:
        yield driver


def set_up(driver, game, *choices, **numbers):
    """Against the easy AI. A trigger is held until the number is at its lowest, and the other then raises it."""
    driver.choose(f"game:{game}", *choices)
    for option, steps in numbers.items():
        driver.walk_to(f"option:{option}:minus").pads[0].set("LT", True)
        while not driver.controls[f"option:{option}:minus"].refusal:
            driver.send(seconds=0.4)
        driver.pads[0].set("LT", False)
        driver.send().tap(*["RT"] * steps)
    assert driver.tap("Start").top == "Dialog", "a lesson is offered"
    driver.choose("no").settle()


def play(driver, turn):
    """`turn` answers the prompt. Returns the verbs of the person's moves."""
    verbs = set()
    for _ in range(100):
        if driver.match.to_move is None:
            return verbs
        tip = driver.tip if driver.focused else ""
        assert not NOT_FOR_A_PAD.search(f"{driver.text} {tip}")
        assert driver.text_faults() == []
        before = driver.match.ply
        turn(driver) if driver.top == "Table" else driver.tap("X")
        verbs |= {move.split()[0] for move in driver.match.history[before : before + 1]}
        driver.settle()
    raise AssertionError(f"stuck at {driver.text}")


def choose_a_target(driver):
    """The nearest place that is lit. Returns whether there was one."""
    here = driver.controls[driver.focused].box.center
    lit = [control for control in driver.controls.values() if control.is_target and control.focusable]
    if lit:
        driver.choose(min(lit, key=lambda control: math.dist(control.box.center, here)).name)
    return bool(lit)


def can(driver, name):
    return name in driver.controls and not driver.controls[name].refusal


def test_urbes(driver):
    def turn(driver):
        if can(driver, "tool:school") and not driver.controls["tool:school"].is_selected:
            driver.tap("RT")
        elif (driver.table.view.step == "build" and not can(driver, "tool:school")) or not choose_a_target(driver):
            driver.tap("X")

    set_up(driver, "urbes", "kind:1:easy", year_limit=4)
    assert play(driver, turn) >= {"build", "end"}
    assert driver.top == "EndScreen"
    assert any(move.startswith("build school") for move in driver.match.history)


def test_uz(driver):
    def turn(driver):
        if can(driver, "turn"):
            driver.tap("RT")
        main = main_control(driver.controls)
        has_walked = any(move.startswith("step") for move in driver.match.history[-1:])
        if has_walked or not choose_a_target(driver):
            driver.tap("X") if main and not main.refusal else driver.tap("A")

    set_up(driver, "uz", "kind:0:easy", "preset:0")
    assert play(driver, turn) >= {"place", "pray", "step", "end"}
    assert driver.top == "EndScreen"


def test_total_universal_conquest(driver):
    def turn(driver):
        if can(driver, "order:go"):
            driver.tap("LT", "X")
        elif not choose_a_target(driver):
            driver.tap("X")

    set_up(driver, "tuc", "kind:1:easy", "preset:1", rounds=1)
    assert play(driver, turn) >= {"home", "attack"}
    assert driver.top == "EndScreen"


def test_civilization(driver):
    def turn(driver):
        if can(driver, "buy:village"):
            assert driver.focused == "buy:village"
            driver.tap("A")
        elif driver.table.view.step == "move" and not sent:
            driver.tap("A", "A")  # the second stack is the Settlers
            sent.append(choose_a_target(driver))
        elif can(driver, "keep") or not choose_a_target(driver):
            driver.tap("X")

    sent = []
    set_up(driver, "civ", "lineup:1", "kind:1:easy", rounds=1)
    assert play(driver, turn) >= {"site", "move", "found", "end"}
    assert driver.top == "EndScreen"


def test_ex_novo(driver):
    def turn(driver):
        main = main_control(driver.controls)
        driver.tap("X") if main and not main.refusal else driver.act("choose")

    set_up(driver, "exnovo", "lineup:1", "preset:2")
    assert play(driver, turn) >= {"line", "add"}
    assert driver.act("story_tool:export").top == "ExportDialog"
