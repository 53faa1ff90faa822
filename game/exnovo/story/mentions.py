"""Finding names in text that has no markup."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from game.exnovo.story.naming import in_sentence

_UNSPACED = "\u2e80"
"""From here on lie the scripts that put no space between words."""


class NameFinder:
    """Finds whole names, the longest first, so that Ash is not found in Ashby or in Ash Gate."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        """`names` are pairs of a key and a name. Of two that share a name, the first has it."""
        self._keys: dict[str, str] = {}
        pairs = [(key, name) for key, name in names if name]
        for forms in (_full_forms, _short_forms):
            for key, name in pairs:
                for form in forms(name):
                    self._keys.setdefault(form, key)
        groups = groupby(sorted(self._keys, key=lambda form: (form[0], -len(form))), key=lambda form: form[0])
        choices = (f"{_start(first)}(?:{'|'.join(map(_rest, forms))})" for first, forms in groups)
        self._pattern = re.compile("|".join(choices) or "(?!)")

    def parts(self, text: str) -> Iterator[tuple[str, str]]:
        """The whole text in pieces, each with the key that it names, or with none."""
        done = 0
        for found in self._pattern.finditer(text):
            if found.start() > done:
                yield text[done : found.start()], ""
            yield found[0], self._keys[found[0]]
            done = found.end()
        if done < len(text):
            yield text[done:], ""

    def keys_in(self, text: str) -> set[str]:
        return {self._keys[name] for name in self._pattern.findall(text)}

    def renamed(self, text: str, new_names: Mapping[str, str]) -> str:
        told = ""
        for part, key in self.parts(text):
            opens = not told or re.search(r"([.?!] |\n|\[\[)\Z", told[-2:])
            if key not in new_names:
                told += part
            elif opens:
                told += new_names[key]
            elif told[-4:].lower() == "the ":
                told += new_names[key].removeprefix("The ")
            else:
                told += new_names[key] if part.startswith("The ") else in_sentence(new_names[key])
        return told


def _full_forms(name: str) -> list[str]:
    called = in_sentence(name)
    return [name, called, called[0].upper() + called[1:]]


def _short_forms(name: str) -> list[str]:
    """Without its article, unless that leaves one common word."""
    return [name[4:]] if name.startswith("The ") and " " in name[4:] else []


def _start(letter: str) -> str:
    return re.escape(letter) + (r"(?<!\w.)" if letter.isalnum() and letter < _UNSPACED else "")


def _rest(form: str) -> str:
    return re.escape(form[1:]) + (r"(?!\w)" if form[-1].isalnum() and form[-1] < _UNSPACED else "")
