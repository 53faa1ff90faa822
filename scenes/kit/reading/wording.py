"""A control as it is spoken."""

import re
from collections.abc import Iterable

from game.core.text import Text, joined, msg
from scenes.kit.controls import Control, Fact, Tip
from scenes.kit.language import translate


def spoken(sentences: Iterable[Text]) -> str:
    """Each ends in a stop, at which a voice pauses."""
    said = (translate(sentence).strip() for sentence in sentences)
    return " ".join(text if text[-1] in ".!?:…" else f"{text}." for text in said if text)


def value_of(control: Control) -> Text:
    return control.value() if callable(control.value) else control.value


def name_of(control: Control) -> str:
    """With its value, since readers know none for a button."""
    lit = msg("can be chosen") if control.is_target else ""
    return translate(joined([control.label, lit, "" if control.takes_text else value_of(control)], ", "))


def tip_lines(tip: Tip) -> list[Text]:
    lines = [tip.title]
    for row in tip.rows:
        if isinstance(row, Text):
            lines.append(row)
        else:
            lines.append(joined([row.text, row.aside] if isinstance(row, Fact) else [s.label for s in row], ", "))
    return [*lines, tip.warning]


def description_of(control: Control, *, is_focused: bool) -> str:
    """Why it is disabled, and what its tooltip adds. One that takes work waits for the focus."""
    tip = (control.tip() if is_focused else None) if callable(control.tip) else control.tip
    said, lines = _words(name_of(control)), dict.fromkeys(map(translate, tip_lines(tip) if tip else ()))
    # AccessKit gives AT-SPI no state for a disabled button, so it is said.
    refusal = msg("Unavailable: {reason}", reason=control.refusal) if control.refusal else ""
    return spoken([refusal, *(line for line in lines if not _words(line) <= said)])


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
