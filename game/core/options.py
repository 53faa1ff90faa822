"""A game's options and presets, declared once for the Python interface, the command line and the lobby."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.core.errors import quoted
from game.core.words import listed

Value = bool | int | str
Options = Mapping[str, Value]

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Option(Struct, frozen=True):
    """A switch if its default is a bool. Otherwise one of `numbers` or `words`, or any text if it has neither."""

    name: str
    default: Value
    label: str
    explanation: str
    numbers: range = range(0)
    words: tuple[str, ...] = ()
    step: int = 1
    """How far one click moves a number in the lobby."""
    captions: tuple[str, ...] = ()
    """What the lobby calls each of `numbers`, if they have names."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def is_text(self) -> bool:
        return not (self.is_switch or self.numbers or self.words)

    def checked(self, value: object) -> Value:
        if isinstance(value, bool):
            if self.is_switch:
                return value
        elif isinstance(value, int):
            if value in self.numbers:
                return value
        elif isinstance(value, str) and (self.is_text or value in self.words):
            return value
        raise ValueError(f"option {self.name} must be {self._allowed()}, not {quoted(value)}")

    def read(self, text: str) -> Value:
        """The value as typed on a command line, in any letter case."""
        word = text.strip().lower()
        if self.is_switch:
            return self.checked(_SWITCH.get(word, text))
        is_number = self.numbers and word.removeprefix("-").isdecimal() and len(word) < 20
        return self.checked(int(word) if is_number else word)

    def shown(self, value: Value) -> str:
        is_named = self.captions and isinstance(value, int)
        return self.captions[self.numbers.index(int(value))] if is_named else str(value).capitalize()

    def _allowed(self) -> str:
        if self.is_switch:
            return "true or false"
        span = [f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"] if self.numbers else []
        return listed([*span, *map(repr, self.words)], "or") or "text"


class Preset(Struct, frozen=True):
    name: str
    explanation: str
    options: Options = {}


def find_option(declared: Sequence[Option], name: object) -> Option:
    for option in declared:
        if option.name == name:
            return option
    raise ValueError(f"there is no option {quoted(name)}; the options are {listed(o.name for o in declared)}")


def resolve(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the given one, checked, or else its default."""
    if not isinstance(given, Mapping):
        raise ValueError(f"options must map names to values, not be {quoted(given)}")
    chosen = {name: find_option(declared, name).checked(value) for name, value in given.items()}
    return {option.name: chosen.get(option.name, option.default) for option in declared}
