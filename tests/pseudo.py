"""A pseudo-language, which has every message of the template in letters that English lacks.

Whatever still reads as English on a screen in that language has bypassed the catalogue.
"""

import re
import runpy
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from string import ascii_letters
from unittest.mock import patch

from game.core.text import ENGLISH
from scenes.kit.language import translate, use_language

_LETTERS = str.maketrans(ascii_letters, "áḃçďéƒğĥíĵķļɱñóþɋŕšţúṽŵχýžÁБÇĎÉΓĞĤÍĴĶĻМÑÓÞΩŔŠŢÚЦŴΧÝŽ")


@cache
def template():
    return runpy.run_path(str(Path(__file__).parents[1] / "build" / "messages.py"))["template"]()


def _disguised(english):
    return "".join(part if part[:1] == "{" else part.translate(_LETTERS) for part in re.split(r"(\{.*?\})", english))


class PseudoLanguage(NullTranslations):
    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return _disguised(message) if template().get(message, context) else message

    def ngettext(self, one, many, number):
        chosen = one if number == 1 else many
        return _disguised(chosen) if template().get(one) else chosen


@contextmanager
def pseudo_language():
    """Yields a set that gains all the text that a canvas is asked to draw or measure."""
    shown = set()

    def watched(text):
        shown.add(words := translate(text))
        return words

    use_language(PseudoLanguage())
    try:
        with patch("scenes.kit.canvas.translate", watched):
            yield shown
    finally:
        use_language(ENGLISH)


def english_in(texts, content):
    """The texts with English words that are not from `content`: names, and whatever else is never translated."""
    content = content.lower()

    def is_english(text):
        runs = re.findall(r"[A-Za-z]+(?:[ '’-][A-Za-z]+)*", text)
        return any(len(run) > 1 and not re.search(rf"(?<![a-z]){run.lower()}", content) for run in runs)

    return sorted(filter(is_english, texts))
