"""The card beside the map: the event, its whole action with a button for each branch, and its story."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.text import Text, joined, msg
from game.exnovo.components import DEVELOPMENT, FOUNDING
from game.exnovo.facts.captions import THEME_NAMES
from game.exnovo.queries.event_text import action_of
from game.exnovo.story.city import City, Entry
from scenes.exnovo.art.icons import element_icon
from scenes.exnovo.art.tokens import THEME_COLOURS, THEME_PICTURES, picture_of, wash
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top, inset
from scenes.kit.keys import with_key
from scenes.kit.language import translate
from scenes.kit.theme import BODY, CARD, CREAM, HAND, HEADING, LABEL, MINT, PLACE, TEAL, TextStyle, darker, lighter
from scenes.kit.widgets import Action, button, button_width

BRANCH = 35
STORY = HAND.sized(22).coloured("#1f3f86")
_TITLE, _ACTION, _QUESTION = HEADING.sized(21), LABEL.sized(16), PLACE.sized(16).coloured("#4d4036")


class CardContent(NamedTuple):
    heading: Text
    title: Text
    picture: Drawing
    action: Text = ""
    question: Text = ""
    story: Text = ""
    theme: str = ""


def _heading(entry: Entry) -> Text:
    if entry.phase == DEVELOPMENT:
        return msg("Event {event} · {theme}", event=entry.event, theme=THEME_NAMES[entry.theme])
    return msg("The founding") if entry.phase == FOUNDING else msg("Topping out")


def content_of(entry: Entry, city: City, suggested: Drawing | None, *, is_told: bool) -> CardContent:
    """An event shows its action until that is done. Its picture is of what it made, or is about to make."""
    made = next(filter(None, map(city.find, entry.touched)), None)
    usual = element_icon("landmark", THEME_PICTURES[entry.theme], city.style)
    picture = picture_of(made, city.style) if made else usual if is_told else suggested or usual
    steps = [action_of(roll) for roll in entry.rolls[-2:] if entry.event and not is_told]
    return CardContent(
        _heading(entry),
        entry.title,
        picture,
        joined(steps),
        entry.question,
        entry.story or msg("Its story will appear here. You can also write your own."),
        entry.theme,
    )


def closing_content(city: City) -> CardContent:
    """A finished city, with a thread that its history has left open."""
    sight = next((mark for mark in city.landmarks if mark.owner[:1] == "f"), None)
    picture = picture_of(sight, city.style) if sight else element_icon("district", "homes", city.style)
    return CardContent(
        msg("The finished city"), city.name, picture, "", msg("The story need not end here."), "".join(city.threads[:1])
    )


def _paint_blank(ui: Canvas, box: Box, heading: Text, colour: str) -> Box:
    """Returns the room under the heading."""

    def paint(on: Canvas) -> None:
        on.rect(on.box, lighter(CARD, 0.3), 10, to="#efe6d0", grain=True)
        with on.clipped(Box(0, 0, box.w, 36)):
            on.rect(Box(0, 0, box.w, 60), lighter(colour, 0.1), 10, to=darker(colour, 0.2), grain=True)

    ui.shadow(box)
    ui.layer(("event card", colour), box, paint)
    ui.text(heading, (box.centerx, box.y + 19), HEADING.coloured(CREAM), "centre", box.w - 16)
    ui.places["event"] = box
    return inset(cut_top(box, 36)[1], 11, 8)


def paint_card(
    ui: Canvas, box: Box, content: CardContent, branches: Sequence[Action], write: Callable[[], object] | None
) -> None:
    """Branches and the action come first. The question, the story and then the picture get what room is left."""
    body = _paint_blank(ui, box, content.heading, THEME_COLOURS[content.theme])
    across = 1 if len(branches) < 4 and any(button_width(ui, branch) > body.w / 2 for branch in branches) else 2
    if branches:
        buttons, body = cut_bottom(body, -(-len(branches) // across) * (BRANCH + 3) - 3, 6)
        for index, branch in enumerate(branches):
            row = Box(buttons.x - 3, buttons.y + index // across * (BRANCH + 3), buttons.w + 6, BRANCH)
            button(ui, columns(row, across, 4)[index % across], branch, "branches")
    texts = [(content.title, _TITLE), (content.action, _ACTION), (content.question, _QUESTION)]
    needed = sum(ui.text_height(text, style, body.w) + 6 for text, style in texts if text)
    spare = body.h - needed - (ui.text_height(content.story, STORY, body.w) if content.story else 0)
    if spare > 56:
        picture, body = cut_top(body, min(spare - 6, 128), 4)
        ui.art(wash(THEME_COLOURS[content.theme]), picture)
        ui.art(content.picture, inset(picture, picture.w / 5, 5))
    for text, style in texts:
        if text and (height := ui.text_height(text, style, body.w)) <= body.h:
            ui.paragraph(text, body, style, "centre")
            body = cut_top(body, height + 6)[1]
    if content.story and body.h >= STORY.leading:
        _paint_story(ui, body, content.story, write)


def _paint_story(ui: Canvas, box: Box, story: Text, write: Callable[[], object] | None) -> None:
    label = msg("Write the story")
    if write and ui.add(Control("story", box, write, ("W",), tip=Tip(with_key(label, "W")), label=label, value=story)):
        ui.rect(inset(box, -4, 0), MINT, 6, edge=TEAL)
    style = STORY if ui.text_height(story, STORY, box.w) <= box.h else STORY.sized(19)
    for index in range(int(box.h / style.leading)):
        ui.rect(Box(box.x, box.y + (index + 0.5) * style.leading + style.size * 0.38, box.w, 1), "#cdd5d8")
    for index, line in enumerate(_opening_lines(ui, translate(story), style, box)):
        ui.text(line, (box.x, box.y + (index + 0.5) * style.leading), style)


def _opening_lines(ui: Canvas, text: str, style: TextStyle, box: Box) -> list[str]:
    """As much as fits, ending in an ellipsis if there is more."""
    lines, most = list(ui.wrap(text[:1200], style, box.w)), int(box.h / style.leading)
    return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1][:-3].rstrip() + "…"]


def paint_note(ui: Canvas, box: Box, heading: Text, text: Text) -> Box:
    """A card that explains a tool. Returns the room under its text."""
    body = _paint_blank(ui, box, heading, THEME_COLOURS[""])
    return cut_top(body, ui.paragraph(text, body, BODY.sized(16)) - body.y + 10)[1]
