"""The noun phrases that fill the slots of messages. The planets' names are proper nouns, and are never translated."""

from game.core.text import Text, listed, msg, nmsg
from game.tuc.facts.chart import NAMES, members
from game.tuc.facts.house import FORGE_TROOPS, LIBRARY_LEVELS, THRONE_PLANETS, Relic


def troop_count(troops: int) -> Text:
    return nmsg("{n} troop", "{n} troops", troops)


def planet_count(planets: int) -> Text:
    return nmsg("{n} planet", "{n} planets", planets)


def tech_level(tech: int) -> Text:
    return msg("tech {tech}", tech=tech)


def force(troops: int, character: bool) -> Text:
    if not character:
        return troop_count(troops)
    return (
        nmsg("{n} troop and the character", "{n} troops and the character", troops) if troops else msg("the character")
    )


def planet_names(planets: int, most: int = 3) -> Text:
    """Their number, if there are more than `most`."""
    found = members(planets)
    return listed(NAMES[planet] for planet in found) if len(found) <= most else planet_count(len(found))


RELIC_NAMES = {Relic.THRONE: msg("Throne"), Relic.FORGE: msg("Forge"), Relic.LIBRARY: msg("Library")}
THE_RELIC = {Relic.THRONE: msg("the Throne"), Relic.FORGE: msg("the Forge"), Relic.LIBRARY: msg("the Library")}
RELIC_POWERS = {
    Relic.THRONE: msg("counts as {planets}", planets=planet_count(THRONE_PLANETS)),
    Relic.FORGE: msg("{troops} more each turn", troops=troop_count(FORGE_TROOPS)),
    Relic.LIBRARY: msg("research adds {levels}, with no roll", levels=LIBRARY_LEVELS),
}
