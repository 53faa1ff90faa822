"""The whole gazetteer on one card, to read, search and rewrite. It also lists the events, and what has been removed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.core.text import Text, cmsg, msg
from game.exnovo.atlas.city_map import CityMap, lay_out_map
from game.exnovo.export.gazetteer import Article, Section, numbers_of, sections_of
from game.exnovo.facts.captions import THEME_NAMES
from game.exnovo.queries.edits import removed_names, revised
from game.exnovo.queries.event_text import action_of, event_rolls
from game.exnovo.story.city import Entry, Pin
from game.exnovo.story.city_builder import city_today
from game.exnovo.story.lore import lore, theme_of
from game.exnovo.story.phrasebook import in_style
from game.exnovo.story.redaction import for_players
from game.exnovo.story.stock import PRESENT
from scenes.exnovo.art.tokens import THEME_COLOURS, picture_of
from scenes.exnovo.panels.article_list import ArticleList, Row
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, cut_bottom, cut_left, cut_top
from scenes.kit.icons import icon
from scenes.kit.pane import Pane
from scenes.kit.text_field import TextField
from scenes.kit.widgets import Action, button
from scenes.table.board import BoardHost


class _Tab(NamedTuple):
    label: Text
    sections: tuple[str, ...] = ()
    adds: tuple[tuple[str, Text], ...] = ()
    """The first letter of a key, and the words on its button."""


_TABS = {
    "glance": _Tab(msg("At a glance"), ("At a glance",)),
    "districts": _Tab(msg("Districts"), ("Districts",)),
    "houses": _Tab(msg("Inns and shops"), ("Inns and shops",), (("i", msg("Add an inn")), ("m", msg("Add a shop")))),
    "places": _Tab(msg("Other places"), ("Landmarks", "Resources", "The land", "Pins")),
    "factions": _Tab(msg("Factions"), ("Factions",)),
    "people": _Tab(cmsg("gazetteer", "People"), ("People",), (("p", msg("Add a person")),)),
    "rumours": _Tab(msg("Rumours"), ("Rumours",), (("u", msg("Add a rumour")),)),
    "hooks": _Tab(msg("Adventure hooks"), ("Adventure hooks",), (("h", msg("Add a hook")),)),
    "chronicle": _Tab(msg("Chronicle"), ("Chronicle",)),
    "removed": _Tab(msg("Removed")),
    "events": _Tab(msg("All 216 events")),
}


class GazetteerLinks(NamedTuple):
    """What the card can ask of the board."""

    city_map: Callable[[], CityMap]
    edit: Callable[[str], object]
    add: Callable[[str], object]
    locate: Callable[[str], object]
    visit: Callable[[int], object]


class GazetteerDialog(Modal):
    def __init__(self, host: BoardHost, links: GazetteerLinks, tab: str) -> None:
        super().__init__(host.stack)
        self._host, self._links, self._tab = host, links, tab
        self._list, self._is_for_players = ArticleList(msg("Gazetteer")), False
        self._tabs_pane = Pane("tabs", msg("Contents"))
        self._search = TextField(
            host.stack, "search", label=msg("Search"), changed=lambda _: self._list_rows(from_top=True)
        )
        self._sections: list[Section] = []
        context = host.view.wording_context
        if host.is_live and (changes := revised(context, {}))[PRESENT] != context.notes.get(PRESENT):
            host.annotate(changes)  # what has been read is kept
        self.resume()

    def resume(self) -> None:
        today = city_today(self._host.view.wording_context)
        self._city = for_players(today) if self._is_for_players else today
        is_whole = len(self._city.elements) == len(today.elements)
        city_map = self._links.city_map() if is_whole else lay_out_map(self._city)
        self._sections, self._numbers = sections_of(city_map, self._city), numbers_of(self._city)
        self._entries = {entry.key: entry for entry in self._city.history}
        self._list_rows(from_top=False)

    def first_focus(self) -> str | None:
        return f"tab:{self._tab}"

    def paint(self, ui: Canvas) -> None:
        title = msg("The gazetteer of {city}", city=self._city.name)
        body = self.frame(ui, title, self.narrowed(ui, 1120), 800, 200)
        side, rest = cut_left(body, 170 if ui.is_compact else 190, 10 if ui.is_compact else 18)
        search, side = cut_top(cut_bottom(side, BUTTON_HEIGHT if ui.is_compact else 0)[1], 40, 10)
        self._search.paint(ui, search, placeholder=msg("Search"))
        with self._tabs_pane.region(ui, side, (0, 44 * len(_TABS) - 4)) as tabs:
            for index, (name, tab) in enumerate(_TABS.items()):
                row = Box(tabs.x, tabs.y + 44 * index, tabs.w, 40)
                choice = Action(
                    f"tab:{name}", tab.label, partial(self._choose, name), selected=name == self._tab, role="choice"
                )
                button(ui, row, choice, "tabs")
        nothing = msg("Nothing has those words.") if self._search.text.strip() else msg("There is nothing here.")
        self._list.paint(ui, cut_bottom(rest, BUTTON_HEIGHT, 12)[1], nothing)
        adds = _TABS[self._tab].adds if self._can_edit else ()
        actions = [
            Action(f"add:{letter}", label, partial(self._links.add, letter), icon=icon("plus"))
            for letter, label in adds
        ]
        players = Action(
            "players", msg("As players see it"), self._toggle_reader, icon=icon("eye"), selected=self._is_for_players
        )
        self.footer(ui, body, [*actions, players, self.done_button()])

    @property
    def _can_edit(self) -> bool:
        return self._host.is_live and not self._is_for_players

    def _choose(self, tab: str) -> None:
        self._tab = tab
        self._search.replace_text("")
        self._list_rows(from_top=True)

    def _toggle_reader(self) -> None:
        self._is_for_players = not self._is_for_players
        self.resume()

    def _list_rows(self, *, from_top: bool) -> None:
        """A search goes through the whole gazetteer, or else through the events."""
        words = self._search.text.casefold().split()
        if self._tab == "events":
            rows = list(self._events())
        elif self._tab == "removed" and not words:
            rows = list(self._removed())
        else:
            sections = (part for part in self._sections if words or part.title in _TABS[self._tab].sections)
            rows = [self._row(n, article) for n, article in enumerate(a for part in sections for a in part.articles)]
            rows += self._discussion() if self._tab == "glance" else ()
        self._list.show([row for row in rows if _has(row, words)], from_top=from_top)

    def _row(self, index: int, article: Article) -> Row:
        key, element, entry = article.key, article.element, self._entries.get(article.key)
        row = Row(
            f"entry:{key if key not in ('', 'city') else index}",
            f"{self._numbers[key]}. {article.heading}" if key in self._numbers else article.heading,
            article.facts,
            article.text,
            article.details,
            picture_of(element, self._city.style) if element else None,
            press=partial(self._links.edit, key) if key and self._can_edit else None,
        )
        if entry:
            return row._replace(colour=THEME_COLOURS[entry.theme], action=self._visit_button(entry))
        if key in self._numbers or isinstance(element, Pin):
            locate = partial(self._leave_for, partial(self._links.locate, key))
            return row._replace(
                action=Action(f"show:{key}", "", locate, icon=icon("eye"), tip=Tip(msg("Show it on the map")))
            )
        return row

    def _visit_button(self, entry: Entry) -> Action | None:
        visit = partial(self._leave_for, partial(self._links.visit, entry.event))
        tip = Tip(msg("See the city as it was then"))
        return Action(f"show:{entry.event}", "", visit, icon=icon("eye"), tip=tip) if entry.event else None

    def _leave_for(self, then: Callable[[], object]) -> None:
        self.close()
        then()

    def _discussion(self) -> Iterator[Row]:
        if self._can_edit and not (self._city.setting or self._city.tone or self._city.limits):
            invitation = msg("Note here the setting, the tone and what to leave out.")
            yield Row(
                "entry:discussion",
                msg("What you have agreed"),
                invitation,
                press=partial(self._links.edit, "discussion"),
            )

    def _removed(self) -> Iterator[Row]:
        for key, name in removed_names(self._host.view.wording_context).items() if self._can_edit else ():
            yield Row(f"entry:{key}", name, msg("Choose it to put it back."), press=partial(self._put_back, key))

    def _put_back(self, key: str) -> None:
        self._host.annotate(revised(self._host.view.wording_context, {f"removed:{key}": None}))
        self.resume()

    def _events(self) -> Iterator[Row]:
        style = self._city.style
        for roll in event_rolls():
            told, theme = lore(str(roll)), theme_of(str(roll))
            heading = msg(
                "{roll} · {theme}: {title}", roll=roll, theme=THEME_NAMES[theme], title=in_style(style, told.title)
            )
            yield Row(
                f"event:{roll}", heading, in_style(style, told.question), [action_of(roll)], colour=THEME_COLOURS[theme]
            )


def _has(row: Row, words: list[str]) -> bool:
    texts = (row.heading, row.facts, *row.paragraphs, *(text for detail in row.details for text in detail[:2]))
    return not words or all(map(" ".join(map(str, texts)).casefold().__contains__, words))
