"""The languages that the program speaks: English, and one for each catalogue in assets/locale."""

import gettext
from collections.abc import Iterable
from functools import cache

from game.core.assets import ASSETS
from game.core.text import ENGLISH, cmsg, render

LOCALE, DOMAIN = ASSETS / "locale", "paperworlds"
_OWN_NAME = cmsg("the name of the language that you translate into", "English")


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    return ENGLISH if code == "en" else gettext.translation(DOMAIN, LOCALE, [code])


@cache
def codes() -> tuple[str, ...]:
    return "en", *sorted(file.parts[-3] for file in LOCALE.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))


def own_name(code: str) -> str:
    return render(_OWN_NAME, catalogue(code))


def first_known(wishes: Iterable[str]) -> str:
    return next((code for code in wishes if code in codes()), "en")
