"""A city as JSON. docs/exnovo-export.md describes every field."""

import json
from typing import Any

import msgspec

from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.atlas.pins import pin_spots
from game.exnovo.export.gazetteer import numbers_of
from game.exnovo.story.city import City

FORMAT = 1
_PRIVATE = frozenset(
    {
        "seed",
        "note",
        "secret",
        "power",
        "loose_power",
        "threads",
        "hooks",
        "rumours",
        "goal",
        "means",
        "truth",
        "question",
    }
)
"""For players these are empty already, and a power of 0 would mislead."""


def json_of(city: City) -> bytes:
    drawn, numbers = lay_out_map(city), numbers_of(city)
    data = {"format": FORMAT, "metres_per_unit": city.metres, **msgspec.to_builtins(city)}
    del data["spread"]  # the outlines have it already
    for group in ("terrain", "districts", "landmarks", "resources", "factions"):
        for element in data[group]:
            key = element["key"]
            element.pop("spread", None)
            element |= {"number": numbers.get(key), "position": drawn.spot(key), "outlines": drawn.outlines(key)}
    data["gates"] = [gate._asdict() for gate in drawn.gates]
    for gate in data["gates"]:
        gate["position"] = gate.pop("at")
    spots = pin_spots(drawn, city.pins)
    for pin in data["pins"]:
        pin |= {"number": numbers.get(pin["key"]), "position": spots.get(pin["key"])}
    data["chronicle"] = [*data.pop("earlier"), *data["chronicle"]]
    data["for_players"] = data.pop("is_for_players")
    del data["secret_names"]
    data = _without(data, _PRIVATE) if city.is_for_players else data
    lines = (f' "{name}": {_value(_rounded(value))}' for name, value in data.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")


def _without(value: Any, fields: frozenset[str]) -> Any:
    if isinstance(value, dict):
        return {name: _without(item, fields) for name, item in value.items() if name not in fields}
    return [_without(item, fields) for item in value] if isinstance(value, list | tuple) else value


def _value(value: Any) -> str:
    """A line for each element, which keeps the file short enough to read."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n  " + ",\n  ".join(json.dumps(item, ensure_ascii=False) for item in value) + "\n ]"
    return json.dumps(value, ensure_ascii=False)


def _rounded(value: Any) -> Any:
    """With every length rounded to a thousandth of a unit."""
    if isinstance(value, dict):
        return {name: _rounded(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    return round(value, 3) if isinstance(value, float) else value
