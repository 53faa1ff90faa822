"""The little markup of the rules pages and the credits.

`# Title {topic}` starts a section and `## Title` a part of it. `- ` starts an item, `> ` a ruling of ours, `|` a
table row whose first is the heading, and `![name]` a picture. A blank line ends a paragraph.
"""

import re
from typing import Literal, NamedTuple

Kind = Literal["text", "heading", "item", "ruling", "table", "picture"]
_MARKS: dict[str, Kind] = {"## ": "heading", "- ": "item", "> ": "ruling", "![": "picture"}


class Block(NamedTuple):
    kind: Kind
    text: str


class Section(NamedTuple):
    title: str
    topic: str
    blocks: list[Block]


def read_pages(source: str) -> list[Section]:
    sections: list[Section] = []
    is_open = False
    for line in map(str.strip, source.splitlines()):
        mark = next((mark for mark in _MARKS if line.startswith(mark)), "")
        if title := re.fullmatch(r"# (.+?) \{([\w-]+)\}", line):
            sections.append(Section(title[1], title[2], []))
        elif line:
            blocks = sections[-1].blocks
            kind = _MARKS.get(mark, "table" if line.startswith("|") else "text")
            text = line.removeprefix(mark).removesuffix("]" if kind == "picture" else "")
            if is_open and (kind == "text" or kind == blocks[-1].kind in ("table", "ruling")):
                joined = blocks[-1].text + ("\n" if kind == "table" else " ") + text
                blocks[-1] = Block(blocks[-1].kind, joined)
            else:
                blocks.append(Block(kind, text))
        is_open = bool(line) and not title and mark not in ("## ", "![")
    return sections


def table_rows(block: Block) -> list[list[str]]:
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in block.text.split("\n")]
    return [row for row in rows if not all(re.fullmatch(r":?-+:?", cell) for cell in row)]
