"""The little markup of the rules pages and the credits.

`# Title {topic}` starts a section and `## Title` a part of it. `- ` starts an item, `> ` a ruling of ours, `|` a
table row whose first is the heading, and `![name]` a picture. A blank line ends a paragraph. A paragraph that starts
with `@ ` is for a player with a gamepad, who is shown it in place of the rest of its section.
"""

import re
from typing import Literal, NamedTuple

from game.core.text import Message, Text
from scenes.kit.pad.device import pad_in_use
from scenes.kit.pad.wording import TABLE

Kind = Literal["text", "heading", "item", "ruling", "table", "picture", "gamepad"]
_MARKS: dict[str, Kind] = {"## ": "heading", "- ": "item", "> ": "ruling", "![": "picture", "@ ": "gamepad"}


class Block(NamedTuple):
    kind: Kind
    text: Text = ""
    rows: tuple[tuple[Text, ...], ...] = ()
    """Of a table."""
    picture: str = ""


class Section(NamedTuple):
    title: Text
    topic: str
    blocks: list[Block]

    @property
    def shown(self) -> list[Block]:
        """The blocks that suit the device in use."""
        for_pad = [block for block in self.blocks if block.kind == "gamepad"]
        if for_pad and pad_in_use():
            return [*for_pad, Block("table", rows=TABLE)]
        return [block for block in self.blocks if block.kind != "gamepad"]


def read_pages(source: str) -> list[Section]:
    """Each title, paragraph and cell is a message."""
    sections: list[Section] = []
    written = ""
    is_open = False
    for line in map(str.strip, source.splitlines()):
        mark = next((mark for mark in _MARKS if line.startswith(mark)), "")
        if title := re.fullmatch(r"# (.+?) \{([\w-]+)\}", line):
            sections.append(Section(Message(title[1]), title[2], []))
        elif line:
            blocks = sections[-1].blocks
            kind = _MARKS.get(mark, "table" if line.startswith("|") else "text")
            text = line.removeprefix(mark).removesuffix("]" if kind == "picture" else "")
            if is_open and (kind == "text" or kind == blocks[-1].kind in ("table", "ruling")):
                written += ("\n" if kind == "table" else " ") + text
                kind = blocks.pop().kind
            else:
                written = text
            blocks.append(_block(kind, written))
        is_open = bool(line) and not title and mark not in ("## ", "![")
    return sections


def _block(kind: Kind, written: str) -> Block:
    if kind == "picture":
        return Block(kind, picture=written)
    if kind != "table":
        return Block(kind, Message(written))
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in written.split("\n")]
    rows = [row for row in rows if not all(re.fullmatch(r":?-+:?", cell) for cell in row)]
    return Block(kind, rows=tuple(tuple(map(_cell, row)) for row in rows))


def _cell(written: str) -> Text:
    return Message(written) if any(map(str.isalpha, written)) else written
