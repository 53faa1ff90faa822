"""Nobody with a gamepad is told to click, to drag or to press a key."""

import ast
from pathlib import Path

from game import catalog
from game.core.assets import ASSETS
from game.core.text import msg
from scenes.kit.keys import key_label, with_key
from scenes.kit.pad.device import by_device, use_pad
from scenes.lobby.rules_markup import read_pages
from tests.gamepad import NOT_FOR_A_PAD
from tests.pseudo import template

ROOT = Path(__file__).parents[2]


def kept_from_pads():
    """The first texts of `by_device`, and the parts of the rules pages that a pad is not shown."""
    for path in (ROOT / "scenes").rglob("*.py"):
        if "by_device(" in (source := path.read_text("utf-8")):
            for call in ast.walk(ast.parse(source)):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "by_device":
                    yield from (node.value for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant))
    use_pad("xbox")
    for name in catalog.names():
        for section in read_pages((ASSETS / name / "rules.md").read_text("utf-8")):
            for block in (block for block in section.blocks if block not in section.shown):
                yield from (str(text) for row in ((block.text,), *block.rows) for text in row)


def test_a_message_that_names_the_mouse_or_a_key_is_kept_from_pads():
    kept = set(kept_from_pads())
    forms = [form for m in template() if m.context != "key" for form in (m.id if m.pluralizable else [m.id])]
    named = [form for form in forms if NOT_FOR_A_PAD.search(form)]
    assert "Click or type it." in named
    assert [form for form in named if form not in kept] == [], "say “choose”, or use key_label or by_device"


def test_words_follow_the_device_as_they_are_drawn():
    texts = [key_label("Esc"), with_key(msg("Undo"), "Z"), with_key(msg("Hint"), "?"), by_device("Click", pad="Choose")]
    for family, expected in (
        (None, ["Esc", "Undo (Z)", "Hint (?)", "Click"]),
        ("xbox", ["B", "Undo (View)", "Hint", "Choose"]),
        ("playstation", ["Circle", "Undo (Share)", "Hint", "Choose"]),
    ):
        use_pad(family)
        assert list(map(str, texts)) == expected
