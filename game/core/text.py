"""Words as values. Whatever a player reads is a message with named slots, and becomes a string only at the edge.

Babel finds the calls of `msg`, `nmsg` and `cmsg`, so their words must be literals. A plain string is shown as it is,
which suits only a player's own text, a number, or English content such as Ex Novo's lore.
"""

from collections.abc import Iterable
from gettext import NullTranslations

from msgspec import Struct

from game.core.grammar import grammar_of, inflected, pieces

ENGLISH = NullTranslations()
DEFAULT_NAME = "default name"
"""The context of a name that is a word, such as God. It is stored in English, and translated wherever it is shown."""


class Phrase(Struct, frozen=True):
    """Text that waits for a language. `str` gives it in English."""

    def render(self, language: NullTranslations, form: str = "") -> str:
        """`form` is a grammatical case that the sentence around it asks for."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.render(ENGLISH)


Text = Phrase | str
Slot = Text | int | float


class Message(Phrase, frozen=True):
    template: str
    slots: tuple[tuple[str, Slot], ...] = ()
    context: str = ""

    def render(self, language: NullTranslations, form: str = "") -> str:
        found = language.pgettext(self.context, self.template) if self.context else language.gettext(self.template)
        return _filled(found, self.slots, language, form) if self.slots else inflected(found, form)


class PluralMessage(Phrase, frozen=True):
    one: str
    many: str
    number: int
    slots: tuple[tuple[str, Slot], ...]

    def render(self, language: NullTranslations, form: str = "") -> str:
        found = language.ngettext(self.one, self.many, self.number)
        return _filled(found, (("n", self.number), *self.slots), language, form)


class Joined(Phrase, frozen=True):
    parts: tuple[Text, ...]
    separator: str

    def render(self, language: NullTranslations, form: str = "") -> str:
        return self.separator.join([render(part, language, form) for part in self.parts])


class Capitalized(Phrase, frozen=True):
    text: Text
    has_full_stop: bool = False

    def render(self, language: NullTranslations, form: str = "") -> str:
        words = render(self.text, language, form)
        needs_stop = self.has_full_stop and not words.endswith((".", "?", "!"))
        return words[:1].upper() + words[1:] + ("." if needs_stop else "")


class Verbatim(Phrase, frozen=True):
    """What is being typed, even if it happens to spell a default name."""

    text: str

    def render(self, language: NullTranslations, form: str = "") -> str:
        return self.text


def render(text: Text, language: NullTranslations = ENGLISH, form: str = "") -> str:
    return language.pgettext(DEFAULT_NAME, text) if isinstance(text, str) else text.render(language, form)


def _filled(template: str, slots: tuple[tuple[str, Slot], ...], language: NullTranslations, form: str) -> str:
    """A slot that names no form takes that of the phrase around it, so a whole list is declined."""
    if language is ENGLISH:
        return template.format_map({name: v.render(language) if isinstance(v, Phrase) else v for name, v in slots})
    grammar, values, words = grammar_of(language), dict(slots), ""
    for before, name, spec in pieces(inflected(template, form)):
        value = values[name] if name else ""
        if isinstance(value, Phrase):
            phrase = Capitalized(value) if spec.istitle() else value
            words += grammar.join(before, phrase.render(language, spec.lower() or form))
        elif isinstance(value, str):
            words += grammar.lead_into(before, render(value, language))
        else:
            words += before + grammar.number(value, spec)
    return words


def msg(template: str, /, **slots: Slot) -> Text:
    """`msg("{player} builds {building}.", player=name, building=msg("a house"))`."""
    return Message(template, tuple(slots.items()))


def nmsg(one: str, many: str, number: int, /, **slots: Slot) -> Text:
    """`nmsg("{n} person starves.", "{n} people starve.", dead)`. The number fills the slot `n`."""
    return PluralMessage(one, many, number, tuple(slots.items()))


def cmsg(context: str, template: str, /, **slots: Slot) -> Text:
    """For English that has several meanings or grammatical cases: `cmsg("button", "Pass")`."""
    return Message(template, tuple(slots.items()), context)


def joined(parts: Iterable[Text], separator: str = " ") -> Text:
    """Whole sentences or labels in a row, never the parts of one. Empty ones are left out."""
    kept = tuple(part for part in parts if part)
    return Joined(kept, separator) if len(kept) > 1 else kept[0] if kept else ""


def listed(items: Iterable[Text]) -> Text:
    """`red, green and blue`."""
    *others, last = list(items) or [""]
    return msg("{others} and {last}", others=joined(others, ", "), last=last) if others else last


def either(items: Iterable[Text]) -> Text:
    """`red, green or blue`."""
    *others, last = list(items) or [""]
    return msg("{others} or {last}", others=joined(others, ", "), last=last) if others else last


def capitalized(text: Text) -> Text:
    """For a message that opens with a slot. Unlike `str.capitalize`, names inside keep their case."""
    return Capitalized(text) if text else ""


def sentence(clause: Text) -> Text:
    """A whole clause, such as a refusal, with a capital and a full stop."""
    return Capitalized(clause, has_full_stop=True) if clause else ""


def percent(chance: float) -> Text:
    """`62.5%`, `50%`. Never 0% or 100% for what is only nearly so."""
    if 1e-12 < chance < 0.0005 or 0.9995 <= chance < 1 - 1e-12:
        return msg("under 0.1%") if chance < 0.5 else msg("over 99.9%")
    return msg("{number:g}%", number=abs(round(chance * 100, 1)))
