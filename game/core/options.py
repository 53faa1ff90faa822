"""A game's options and presets, declared once for the Python interface, the command line and the lobby."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.core.errors import BadValue, quoted
from game.core.text import Text, either, listed, msg

Value = bool | int | str
Options = Mapping[str, Value]

HOUSE = "house"
"""The id of the preset that switches on a game's house rules."""

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Option(Struct, frozen=True):
    """A switch if its default is a bool. Otherwise one of `numbers` or `words`, or any text if it has neither."""

    name: str
    default: Value
    label: Text
    explanation: Text
    numbers: range = range(0)
    words: tuple[str, ...] = ()
    step: int = 1
    """How far one click moves a number in the lobby."""
    captions: Mapping[Value, Text] = {}
    """What the lobby calls each of `words`, and any of `numbers` that has a name."""
    if_absent: Value | None = None
    """What a save or a lesson without this option means, if not `default`: what the game did before it existed."""
    is_house_rule: bool = False
    """Ours and not the designers', and marked so wherever it is shown. It is off by default."""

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
        raise BadValue(
            msg(
                "option {name} must be {allowed}, not {value}",
                name=self.name,
                allowed=self._allowed(),
                value=quoted(value),
            )
        )

    def read(self, text: str) -> Value:
        """The value as typed on a command line, in any letter case."""
        word = text.strip().lower()
        if self.is_switch:
            return self.checked(_SWITCH.get(word, text))
        is_number = self.numbers and word.removeprefix("-").isdecimal() and len(word) < 20
        return self.checked(int(word) if is_number else word)

    def shown(self, value: Value) -> Text:
        return self.captions.get(value, str(value))

    def _allowed(self) -> Text:
        if self.is_switch:
            return msg("true or false")
        span = (
            [msg("a whole number from {least} to {most}", least=self.numbers[0], most=self.numbers[-1])]
            if self.numbers
            else []
        )
        return either([*span, *map(repr, self.words)]) or msg("text")


class Preset(Struct, frozen=True):
    id: str
    """Published, so it never changes."""
    name: Text
    explanation: Text
    options: Options = {}


def house_rules(declared: Sequence[Option], given: Options) -> list[Option]:
    """Those that the given options switch on."""
    return [o for o in declared if o.is_house_rule and given.get(o.name, o.default) != o.default]


def find_option(declared: Sequence[Option], name: object) -> Option:
    for option in declared:
        if option.name == name:
            return option
    raise BadValue(
        msg(
            "there is no option {name}; the options are {options}",
            name=quoted(name),
            options=listed(o.name for o in declared),
        )
    )


def find_preset(declared: Sequence[Preset], name: str) -> Preset:
    for preset in declared:
        if preset.id == name.strip().lower():
            return preset
    presets = listed(preset.id for preset in declared)
    raise BadValue(msg("there is no preset {name}; the presets are {presets}", name=quoted(name), presets=presets))


def preset_of(presets: Sequence[Preset], declared: Sequence[Option], options: Options) -> Preset | None:
    """The one that has just those options."""
    return next((preset for preset in presets if resolve(declared, preset.options) == options), None)


def resolve(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the given one, checked, or else its default."""
    if not isinstance(given, Mapping):
        raise ValueError(f"options must map names to values, not be {quoted(given)}")
    chosen = {name: find_option(declared, name).checked(value) for name, value in given.items()}
    return {option.name: chosen.get(option.name, option.default) for option in declared}


def resolve_stored(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """As `resolve`, for options that were written down earlier, when there may have been fewer."""
    absent = {option.name: option.if_absent for option in declared if option.if_absent is not None}
    return resolve(declared, {**absent, **given})
