"""What every card for writing has: fields that are kept however the card is left, dice to reroll them, and marks."""

from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from game.core.plain_text import NAME_LENGTH, clean_name, printable
from game.core.text import Text, msg
from game.exnovo.queries.edits import rerolled, revised
from game.exnovo.story.notes import STORY_LENGTH, TITLE_LENGTH, clean_story
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import Modal, confirm
from scenes.kit.geometry import Box, columns, cut_right, cut_top
from scenes.kit.icons import icon
from scenes.kit.text_field import TextField
from scenes.kit.theme import BODY, LABEL, REFUSAL, TextStyle
from scenes.kit.widgets import Action, button
from scenes.table.board import BoardHost

TEXT = BODY.sized(18)
HEADING_HEIGHT = 32
_SHORT = {"name": NAME_LENGTH, "role": TITLE_LENGTH, "title": TITLE_LENGTH, "year": 6}
_PRIVATE = ("note", "goal", "means", "truth")
_WITHOUT_STOCK = ("note", "setting", "tone", "limits")
_VERSIONED = ("name", "kind", "note", "about")
_EMPTY = msg("Left empty, it gets its usual words back.")


class Editor(Modal):
    """However it is left, what was changed is written, and only that, so that the rest keeps its default.

    It is about the thing with that `key`, which is `about` in the version that is shown.
    """

    def __init__(self, host: BoardHost, key: str, about: str = "") -> None:
        super().__init__(host.stack)
        self._host, self.key, self._about = host, key, about or key
        self.changes: dict[str, object] = {}
        self.fields: dict[str, TextField] = {}
        self._labels: dict[str, Text] = {}
        self._has_typed = False
        self._rng = Random()

    def note_key(self, field: str) -> str:
        return f"{field}:{self._about if field in _VERSIONED else self.key}"

    def add_field(self, field: str, label: Text, text: str, name: str = "") -> None:
        key, is_long = self.note_key(field), field not in _SHORT
        self._labels[field] = label
        self.fields[field] = TextField(
            self.stack,
            name or field,
            text,
            label=label,
            most=_SHORT.get(field, STORY_LENGTH),
            multiline=is_long,
            appends=is_long and key in self._host.view.wording_context.notes,
            history=key,
            changed=partial(self._type, field),
            entered=self.close,
        )

    def _type(self, field: str, typed: str) -> None:
        self.changes[self.note_key(field)], self._has_typed = self.value_of(field, typed), True

    def value_of(self, field: str, typed: str) -> object:
        """What is stored. None brings back the default."""
        clean = clean_name if field == "name" else printable if field in _SHORT else clean_story
        return clean(typed).strip() or None

    def paint_field(self, ui: Canvas, box: Box, field: str, style: TextStyle = TEXT, placeholder: Text = "") -> None:
        """Under its label, with a die if it has stock words."""
        heading, rest = cut_top(box, HEADING_HEIGHT)
        die, words = cut_right(heading, 38, 4)
        label = self._labels[field]
        ui.text(label, words.midleft, LABEL.coloured(REFUSAL) if self.is_private(field) else LABEL, width=words.w)
        has_stock = field not in _WITHOUT_STOCK and self.key[0] != "x"
        self.fields[field].paint(ui, rest, style, placeholder or (_EMPTY if has_stock and field not in _SHORT else ""))
        if has_stock:
            title = msg("Reroll: {field}", field=label)
            roll = Action(f"reroll:{field}", "", partial(self._reroll, field), icon=icon("die"), tip=Tip(title))
            button(ui, Box(die.x, die.y, die.w, die.h - 1), roll, "dice")

    def paint_fields(self, ui: Canvas, row: Box, fields: Sequence[str]) -> None:
        for field, box in zip(fields, columns(row, len(fields), 14), strict=True):
            self.paint_field(ui, box, field, placeholder=msg("Players never see this.") if field == "note" else "")

    def is_private(self, field: str) -> bool:
        return field in _PRIVATE

    def _reroll(self, field: str) -> None:
        context = self._host.view.wording_context
        kinds = {key: value for key, value in self.changes.items() if key.startswith("kind:") or key == "style"}
        context = replace(context, notes={**context.notes, **kinds})
        texts = rerolled(context, self.key, field, self.fields[field].text, self._rng)
        for name in texts.keys() & self.fields.keys():
            self.fields[name].replace_text(texts[name])
        if not texts:
            self.stack.refuse(msg("There are no other stock words for this."))

    def mark_actions(self, *, is_secret: bool | None, can_remove: bool = True) -> list[Action]:
        """`is_secret` is None for what players never see."""
        actions = []
        if is_secret is not None:
            is_secret = bool(self.changes.get(f"secret:{self.key}", is_secret))
            secret = Action(
                "secret", msg("Keep it secret"), partial(self._set_secret, not is_secret), selected=is_secret
            )
            secret.icon = icon("check") if is_secret else None
            secret.tip = Tip(
                msg("Secret"), [msg("Exports for players leave it out, with every sentence that names it.")]
            )
            actions.append(secret)
        if can_remove:
            tip = Tip(msg("Remove"), [msg("It can be put back from the gazetteer. The rules take no notice.")])
            actions.append(Action("remove", msg("Remove"), self._remove, tip=tip))
        return actions

    def _set_secret(self, is_secret: bool) -> None:
        self.changes[f"secret:{self.key}"] = is_secret or None

    def _remove(self) -> None:
        self.changes[f"removed:{self.key}"] = True
        self.close()
        self.stack.say(msg("It is gone. The gazetteer lists it under Removed."))

    def leave(self) -> None:
        self.store_text()

    def store_text(self) -> None:
        if self.changes:
            self._host.annotate(revised(self._host.view.wording_context, self.changes))
            self.changes, self._has_typed = {}, False

    def _ask_to_discard(self) -> None:
        if self._has_typed:
            text = msg("What you have typed since you opened this card will not be kept.")
            confirm(
                self.stack, msg("Discard your changes?"), text, msg("Discard them"), self._discard, msg("Keep them")
            )
        else:
            self._discard()

    def _discard(self) -> None:
        self.changes = {}
        self.close()

    def paint_footer(self, ui: Canvas, body: Box, *others: Action) -> None:
        refusal = "" if self.changes else msg("Nothing has been changed.")
        discard = Action("discard", msg("Discard changes"), self._ask_to_discard, refusal=refusal)
        self.footer(ui, body, [*others, discard, self.done_button()])
