"""The gazetteer as an Obsidian vault in a zip file: a note for each place, faction, person and hook, and the map."""

import io
import json
import re
import unicodedata
import zipfile
from collections.abc import Iterator, Mapping
from itertools import count

from game.core.files import file_stem
from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.atlas.print_options import USUAL, PrintOptions
from game.exnovo.components import WHAT
from game.exnovo.export import gazetteer
from game.exnovo.export.gazetteer import Article, Section
from game.exnovo.export.markdown import body_of, document, plain, rumour_table
from game.exnovo.export.svg import svg_of
from game.exnovo.story.city import City, District, Faction, Landmark, Pin

_FOLDERS = {
    **dict.fromkeys(("Districts", "Inns and shops", "Landmarks", "Resources", "The land", "Pins"), "Places"),
    "Factions": "Factions",
    "People": "People",
    "Adventure hooks": "Hooks",
}
_TYPED_LINK = re.compile(r"((?<!!)\[\[[^\[\]<>`]+\]\])")
_UNLINKABLE = re.compile(r"[\[\]#^|%=$`*_~&<>{}]")
"""What a file's name cannot hold if a link to it is to work and to stay text."""
_MAP = "Map.svg"
_NO_DATE = (1980, 1, 1, 0, 0, 0)


def vault_of(city: City, options: PrintOptions = USUAL) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, data in _Vault(city, options).files():
            member = zipfile.ZipInfo(path, _NO_DATE)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


class _Vault:
    def __init__(self, city: City, options: PrintOptions) -> None:
        self._city, self._options, self._map = city, options, lay_out_map(city)
        self._sections = gazetteer.sections_of(self._map, imperial=options.imperial)
        self._finder, self._numbers = gazetteer.name_finder(city), gazetteer.numbers_of(city)
        self._taken = {"chronicle", "rumours", _MAP.lower()}
        self._stems = {"city": self._free_stem(gazetteer.title_of(city))}
        names = [city.name, *(subject.name for subject in (*city.elements, *city.pins))]
        self._odd_names = [gazetteer.one_line(name) for name in names if "[[" in name]
        for section in self._sections:
            if section.title in _FOLDERS:
                self._stems |= {article.key: self._free_stem(article.heading) for article in section.articles}

    def _free_stem(self, name: str) -> str:
        """Links go by the file's name alone, so it is the only one in the vault, in any letter case."""
        stem = file_stem(" ".join(_UNLINKABLE.sub(" ", name).split()).lstrip(". ") or "Unnamed")
        stems = (stem if n == 1 else f"{stem} ({n})" for n in count(1))
        stem = next(stem for stem in stems if _folded(stem) not in self._taken)
        self._taken.add(_folded(stem))
        return stem

    def files(self) -> Iterator[tuple[str, bytes]]:
        root = self._stems["city"]
        yield f"{root}/{root}.md", self._home()
        yield f"{root}/{_MAP}", svg_of(self._city, self._options)
        for section in self._sections:
            if folder := _FOLDERS.get(section.title):
                for article in section.articles:
                    yield f"{root}/{folder}/{self._stems[article.key]}.md", self._note(article)
            elif section.title in ("Rumours", "Chronicle"):
                yield f"{root}/{section.title}.md", self._page(section)

    def _home(self) -> bytes:
        city, title = self._city, gazetteer.title_of(self._city)
        facts = {"type": "city", "size": city.size, "population": city.population, "year": city.year}
        blocks = [self._front_matter(title, facts), f"# {plain(title)}", self._linked(gazetteer.summary_of(city))]
        blocks += [plain(gazetteer.byline_of(city)), f"![[{_MAP}]]"]
        for section in self._sections:
            if section.title == "At a glance":
                blocks += self._articles(section)
            elif section.title in _FOLDERS:
                links = (f"- [[{self._stems[article.key]}]]" for article in section.articles)
                blocks += [f"## {section.title}", "\n".join(links)]
            else:
                blocks += [f"## {section.title}", f"[[{section.title}]]"]
        return document([*blocks, "---", gazetteer.CREDIT])

    def _page(self, section: Section) -> bytes:
        is_table = section.title == "Rumours"
        body = [rumour_table(section.articles, self._linked)] if is_table else self._articles(section)
        facts = {"type": section.title.lower(), "city": self._link("city")}
        return document([self._front_matter(section.title, facts), f"# {section.title}", *body])

    def _articles(self, section: Section) -> list[str]:
        return [block for a in section.articles for block in (f"## {plain(a.heading)}", *body_of(a, self._linked))]

    def _note(self, article: Article) -> bytes:
        subject = article.element
        facts: dict[str, object] = {"type": WHAT.get(article.key[0], subject.kind if subject else "hook")}
        facts |= {"city": self._link("city"), "number": self._numbers.get(article.key)}
        if isinstance(subject, Pin):
            facts |= {"location": self._link(subject.at), "faction": self._link(subject.faction)}
        elif subject:
            facts["kind"] = subject.kind
        if isinstance(subject, Faction):
            facts |= {
                "leader": self._link(subject.leader),
                "rivals": list(filter(None, map(self._link, subject.rivals))),
            }
            facts["power"] = None if self._city.is_for_players else subject.power
        elif isinstance(subject, District):
            facts["population"] = subject.people
        elif isinstance(subject, Landmark):
            facts["owner"] = self._link(subject.owner)
        facts["secret"] = True if subject and subject.secret else None
        body = body_of(article, lambda text: self._linked(text, article.key))
        return document([self._front_matter(article.heading, facts), f"# {plain(article.heading)}", *body])

    def _front_matter(self, name: str, facts: Mapping[str, object]) -> str:
        """JSON is YAML, and quotes all text. Obsidian would take a name in double brackets for a link even so."""
        fields = {"name": name.replace("[[", "[ ["), **facts, "tags": [facts["type"]]}
        lines = (
            f"{field}: {json.dumps(v, ensure_ascii=False)}" for field, v in fields.items() if v not in (None, "", [])
        )
        return "\n".join(["---", *lines, "---"])

    def _link(self, key: str) -> str:
        return f"[[{self._stems[key]}]]" if key in self._stems else ""

    def _linked(self, text: str, own: str = "") -> str:
        """Every name is a link, and so is what the writer typed as one, unless it is part of a name."""
        has_odd_name = any(name in text for name in self._odd_names)
        written = []
        for n, piece in enumerate([text] if has_odd_name else _TYPED_LINK.split(text)):
            for part, key in [] if n % 2 else self._finder.parts(piece):
                if key and key not in (own, "city") and key in self._stems:
                    is_alias = part != self._stems[key] and not _UNLINKABLE.search(part) and "\\" not in part
                    written.append(f"[[{self._stems[key]}|{part}]]" if is_alias else self._link(key))
                else:
                    written.append(re.sub(r"!$", r"\\!", plain(part)))  # before a link it would embed the note
            written.append(piece if n % 2 else "")
        return "".join(written)


def _folded(stem: str) -> str:
    return unicodedata.normalize("NFC", stem).casefold()
