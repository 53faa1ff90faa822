"""A review for the command line."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game import catalog
from game.core.plain_text import printable
from game.core.text import Phrase, Text, joined, msg, render
from game.lab.review.findings import Moment, Review
from game.lab.review.narrator import advice


def as_data(done: Review) -> dict[str, Any]:
    """Plain JSON data, in English."""
    rules = catalog.find(done.game).rules
    return _fields(done) | {"stages": [str(rules.describe_stage(stage)) for stage in done.stages]}


def _fields(found: Struct) -> dict[str, Any]:
    return {key: _plain(value) for key, value in asdict(found).items()}


def _plain(value: object) -> object:
    if isinstance(value, Phrase):
        return str(value)
    if isinstance(value, Struct):
        return _fields(value)
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def as_text(done: Review) -> str:
    paragraphs = [
        [done.summary],
        *(list(map(_lines, done.moments)) or [[msg("No large swing, and no clear mistake.")]]),
    ]
    return "\n\n".join("\n".join(printable(render(line)) for line in lines) for lines in paragraphs)


def _lines(moment: Moment) -> list[Text]:
    number = (moment.mistake.index if moment.mistake else moment.peak) + 1
    heading = msg("{stage}, move {number}: {title}", stage=moment.stage, number=number, title=moment.title)
    details = moment.happened, advice(moment.mistake) if moment.mistake else "", moment.change
    return [heading, *(joined(["  ", detail], "") for detail in details if detail)]
