"""The language of the screen. Text becomes a string here, as it is measured or drawn."""

from gettext import NullTranslations

import pygame

from game.core.text import ENGLISH, Text, render
from game.session.languages import catalogue, first_known

_language = ENGLISH


def use_language(language: NullTranslations) -> None:
    """Pictures of text are cached, so the stack must then be resized."""
    global _language
    _language = language


def choose_language(setting: str) -> None:
    """An empty setting, or one without a catalogue, follows the system."""
    wishes = (locale["language"] for locale in pygame.system.get_pref_locales())
    use_language(catalogue(first_known([setting, *wishes])))


def translate(text: Text) -> str:
    return render(text, _language)


def language_in_use() -> NullTranslations:
    """For the key of a picture that holds text and outlives a resize."""
    return _language
