"""The boards, listed by hand."""

from scenes import civ, exnovo, tuc, urbes, uz
from scenes.table.game_ui import Edition

EDITIONS = (
    urbes.EDITION,
    uz.EDITION,
    tuc.EDITION,
    civ.EDITION,
    exnovo.EDITION,
)


def edition_of(name: str) -> Edition:
    return next(edition for edition in EDITIONS if edition.rules.name == name)
