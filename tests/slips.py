"""The slips of a real hand, for the random input. Each fails if typed text is lost or a decision is passed unseen."""

from contextlib import contextmanager

import pygame
from pygame import Event

from game.session import saved_games

HELD_KEYS = ["Enter", "Shift+Enter", "Space", "?", "1", "T", "R", "H", "W", "S", "Esc", "Right", "Tab", "Z"]
# Ways to a text field: in Ex Novo the story, and in every game the players' names and the name of a save.
WAYS_TO_TYPE = [["W"], ["W"], ["Esc", "P"], ["Esc", "S"], []]


@contextmanager
def moves_by_event(driver):
    """Gathers a list of records for each event that plays. The AI and the dice move between events, not in them."""
    played, handle = [], driver.stack.handle

    def watched(event):
        table = driver.table
        before = table.session.match.ply if table else 0
        handle(event)
        if table and table.session.match.ply > before:
            played.append(table.session.match.records(before))

    driver.stack.handle = watched
    try:
        yield played
    finally:
        del driver.stack.handle


def double_click(driver, point):
    table = driver.table
    with moves_by_event(driver) as played:
        driver.double_click(point)
    if len(played) > 1 and "redo" not in (
        driver.stack.top.input_state.hovered,
        driver.stack.top.input_state.tip_hidden_for,
    ):
        first, second = played[0][-1], played[1][-1]
        is_counted = first[:2] == second[:2] and table.board.is_one_of_many(first.move)
        assert is_counted, f"a double click played {first.move} and {second.move}"
    return "double clicks"


def hold_a_key(driver, rng):
    with moves_by_event(driver) as played:
        driver.hold(key := rng.choice(HELD_KEYS), repeats=4)
    assert len(played) <= 1, f"holding {key} played {[str(records[0].move) for records in played]}"
    return "held keys"


def interrupt_a_drag(driver, start, middle, end):
    """The rules open in mid-drag, and the button is released over them."""
    scene = driver.stack.top
    driver.grab(start).hover(middle).press("F1")
    if driver.stack.top is scene or scene not in driver.stack.scenes:
        return driver.release(middle) and "drags"
    driver.release(middle).press("Esc")
    with moves_by_event(driver) as played:
        driver.hover(end)
        assert scene.input_state.dragged is scene.input_state.held is None, "a drag goes on with no button down"
        driver.release(end)
    assert not played, "a drag that had been interrupted played a move"
    return "interrupted drags"


def leave_an_editor(driver, rng):
    """By Esc or by the window's close box. The words must then be saved, still at hand, or asked about."""
    if driver.stack.top is driver.table:
        driver.press(*rng.choice(WAYS_TO_TYPE))
    fields = [name for name, control in driver.controls.items() if control.takes_text and not control.clip]
    fields = [name for name in fields if name not in ("search", "year")]  # one filters, and one refuses words openly
    fields += [name for name in ("name:0",) if name in driver.controls and driver.top == "ChangeSeats"]
    if not fields:
        return "keys"
    scene, table, words = driver.stack.top, driver.table, f"Words{rng.getrandbits(32)}"
    driver.click(field := rng.choice(fields)).press("Ctrl+A").type(words)
    closes = rng.random() < 0.3
    driver.send(Event(pygame.WINDOWCLOSE), Event(pygame.QUIT)) if closes else driver.press("Esc")
    if scene in driver.stack.scenes:
        assert closes and driver.top == "Dialog"
        driver.press("Esc")
    elif closes and driver.table is None and type(scene).__name__ == "ExportDialog":
        pass  # a folder's name is no work of the player's
    elif type(scene).__name__ in ("TextDialog", "ExportDialog", "PersonEditor"):
        assert not closes and words in [edits.latest.text for edits in driver.stack.edits.values() if edits.latest]
    elif table.session.autosaver:
        latest = next(entry for entry in saved_games.entries() if entry.is_autosave)
        assert words in latest.files[0].read_text("utf-8"), f"{type(scene).__name__} lost what was typed in {field}"
    return "editors left"
