"""The language of the screen. Text becomes a string here, as it is measured or drawn."""

from gettext import NullTranslations

from game.core.text import ENGLISH, Text

_language = ENGLISH


def use_language(language: NullTranslations) -> None:
    """Pictures of text are cached, so the stack must then be resized."""
    global _language
    _language = language


def language_in_use() -> NullTranslations:
    """For the key of a picture that holds text and outlives a resize."""
    return _language


def translate(text: Text) -> str:
    return text if isinstance(text, str) else text.render(_language)
