"""A city as its players may know it. Every export for players is made from this, and so cannot leak."""

import re
from typing import Any, TypeVar

from msgspec.structs import replace

from game.exnovo.story.additions import GROUPS, without
from game.exnovo.story.city import City, Element, Entry, Faction, Pin, Resource
from game.exnovo.story.mentions import NameFinder

Subject = TypeVar("Subject", bound=Element)

_ASIDE = re.compile(r"(?:[(\[] *)?(?:(?i:\b(?:secreto?|[gd]m(?:[ -]only| notes?)?) *:)|\bSECRETO?\b).*")
"""From `SECRET` or `GM only:` to the end of the paragraph."""
_SENTENCE_END = re.compile(r"(?<=[.?!]) +(?=[^a-z])")


def for_players(city: City, today: City | None = None) -> City:
    """Without notes, secrets, hooks, rumours and power, and without any sentence that names something secret.

    A city of the past also keeps the secrets of `today`.
    """
    secrets = (
        [(subject.key, subject.name) for subject in (*today.elements, *today.pins) if subject.secret] if today else []
    )
    return _Redactor(replace(city, secret_names=(*city.secret_names, *secrets))).city()


class _Redactor:
    def __init__(self, city: City) -> None:
        self._city = city
        self._places = [0]
        """For each index into the whole history, the index into what is left of it."""
        subjects = (*city.elements, *city.pins)
        self._hidden = {subject.key for subject in subjects if subject.secret} | {key for key, _ in city.secret_names}
        self._hidden |= {mark.key for mark in city.landmarks if mark.origin in self._hidden}
        for _ in range(2):  # a keeper is in an inn, which is in a district
            self._hidden |= {pin.key for pin in city.pins if {pin.at, pin.faction} & self._hidden and not pin.added}
        self._hidden |= {entry.key for entry in city.history if entry.secret}
        names = [*city.secret_names, *((subject.key, subject.name) for subject in subjects), ("city", city.name)]
        self._finder = NameFinder(sorted(names, key=lambda pair: pair[0] not in self._hidden))

    def city(self) -> City:
        city = without(self._city, self._hidden)
        earlier, chronicle = (tuple(filter(None, map(self._entry, part))) for part in (city.earlier, city.chronicle))
        shown = {entry.key for entry in (*earlier, *chronicle)}
        for entry in city.history:
            self._places.append(self._places[-1] + (entry.key in shown))
        fields: dict[str, Any] = {group: tuple(map(self._subject, getattr(city, group))) for group in GROUPS.values()}
        fields |= {f: self._text(getattr(city, f)) for f in ("about", "government", "setting", "tone", "limits")}
        return replace(
            city,
            is_for_players=True,
            pins=tuple(self._subject(pin) for pin in city.pins if pin.key not in self._hidden),
            earlier=earlier,
            chronicle=chronicle,
            note="",
            loose_power=0,
            threads=(),
            hooks=(),
            rumours=(),
            secret_names=(),
            **fields,
        )

    def _text(self, text: str) -> str:
        paragraphs = (_SENTENCE_END.split(_ASIDE.sub("", paragraph).strip()) for paragraph in text.splitlines())
        return "\n".join(filter(None, (" ".join(filter(self._is_safe, sentences)) for sentences in paragraphs)))

    def _is_safe(self, text: str) -> bool:
        return not self._hidden or self._hidden.isdisjoint(self._finder.keys_in(text))

    def _entry(self, entry: Entry) -> Entry | None:
        story = self._text(entry.story)
        if entry.secret or (entry.story and not story):
            return None
        touched = tuple(key for key in entry.touched if key not in self._hidden)
        return replace(entry, title=self._text(entry.title) or "Untold", story=story, question="", touched=touched)

    def _subject(self, subject: Subject) -> Subject:
        is_recalled = subject.recalls in self._hidden
        about = subject.about.rpartition("\n")[0] if is_recalled else subject.about
        fields: dict[str, Any] = {"note": "", "about": self._text(about), "recalls": ""}
        fields["entry"] = self._places[min(subject.entry, len(self._places) - 1)]
        if isinstance(subject, Faction):
            fields |= {"goal": "", "means": "", "truth": "", "power": 0}
            fields["leader"] = "" if subject.leader in self._hidden else subject.leader
        elif isinstance(subject, Pin):
            fields |= {"goal": "", "truth": "", "role": self._text(subject.role)}
            fields["at"] = "" if subject.at in self._hidden else subject.at
        elif isinstance(subject, Resource):
            fields["power"] = 0
        return replace(subject, **fields)
