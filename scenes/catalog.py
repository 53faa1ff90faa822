"""The boards, listed by hand."""

from scenes import urbes
from scenes.table.edition import Edition

EDITIONS = (
    urbes.EDITION,
)  # fmt: skip


def edition_of(name: str) -> Edition:
    return next(edition for edition in EDITIONS if edition.rules.name == name)
