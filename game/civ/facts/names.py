"""What players read for units, eras, settlements and markers, in each form that a sentence needs."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.text import Text, cmsg, msg, nmsg


class UnitNames(NamedTuple):
    name: Text
    a: Text
    the: Text
    that: Text
    plural: Text
    counted: Callable[[int], Text]


class EraNames(NamedTuple):
    name: Text
    title: Text
    the: Text
    units: Text
    tech: Text
    a_tech: Text
    techs: Callable[[int], Text]
    nth_tech: tuple[Text, ...]


class SizeNames(NamedTuple):
    name: Text
    a: Text
    the: Text


UNITS = {
    "horseman": UnitNames(
        msg("Horseman"),
        msg("a Horseman"),
        msg("the Horseman"),
        msg("that Horseman"),
        msg("Horsemen"),
        lambda n: nmsg("{n} Horseman", "{n} Horsemen", n),
    ),
    "knight": UnitNames(
        msg("Knight"),
        msg("a Knight"),
        msg("the Knight"),
        msg("that Knight"),
        msg("Knights"),
        lambda n: nmsg("{n} Knight", "{n} Knights", n),
    ),
    "dragoon": UnitNames(
        msg("Dragoon"),
        msg("a Dragoon"),
        msg("the Dragoon"),
        msg("that Dragoon"),
        msg("Dragoons"),
        lambda n: nmsg("{n} Dragoon", "{n} Dragoons", n),
    ),
    "tank": UnitNames(
        msg("Tank"),
        msg("a Tank"),
        msg("the Tank"),
        msg("that Tank"),
        msg("Tanks"),
        lambda n: nmsg("{n} Tank", "{n} Tanks", n),
    ),
    "swordsman": UnitNames(
        msg("Swordsman"),
        msg("a Swordsman"),
        msg("the Swordsman"),
        msg("that Swordsman"),
        msg("Swordsmen"),
        lambda n: nmsg("{n} Swordsman", "{n} Swordsmen", n),
    ),
    "man-at-arms": UnitNames(
        msg("Man-at-Arms"),
        msg("a Man-at-Arms"),
        msg("the Man-at-Arms"),
        msg("that Man-at-Arms"),
        msg("Men-at-Arms"),
        lambda n: nmsg("{n} Man-at-Arms", "{n} Men-at-Arms", n),
    ),
    "musketman": UnitNames(
        msg("Musketman"),
        msg("a Musketman"),
        msg("the Musketman"),
        msg("that Musketman"),
        msg("Musketmen"),
        lambda n: nmsg("{n} Musketman", "{n} Musketmen", n),
    ),
    "machinegunner": UnitNames(
        msg("Machinegunner"),
        msg("a Machinegunner"),
        msg("the Machinegunner"),
        msg("that Machinegunner"),
        msg("Machinegunners"),
        lambda n: nmsg("{n} Machinegunner", "{n} Machinegunners", n),
    ),
    "ballista": UnitNames(
        msg("Ballista"),
        msg("a Ballista"),
        msg("the Ballista"),
        msg("that Ballista"),
        msg("Ballistas"),
        lambda n: nmsg("{n} Ballista", "{n} Ballistas", n),
    ),
    "catapult": UnitNames(
        msg("Catapult"),
        msg("a Catapult"),
        msg("the Catapult"),
        msg("that Catapult"),
        msg("Catapults"),
        lambda n: nmsg("{n} Catapult", "{n} Catapults", n),
    ),
    "cannon": UnitNames(
        msg("Cannon"),
        msg("a Cannon"),
        msg("the Cannon"),
        msg("that Cannon"),
        msg("Cannons"),
        lambda n: nmsg("{n} Cannon", "{n} Cannons", n),
    ),
    "howitzer": UnitNames(
        msg("Howitzer"),
        msg("a Howitzer"),
        msg("the Howitzer"),
        msg("that Howitzer"),
        msg("Howitzers"),
        lambda n: nmsg("{n} Howitzer", "{n} Howitzers", n),
    ),
    "galley": UnitNames(
        msg("Galley"),
        msg("a Galley"),
        msg("the Galley"),
        msg("that Galley"),
        msg("Galleys"),
        lambda n: nmsg("{n} Galley", "{n} Galleys", n),
    ),
    "caravel": UnitNames(
        msg("Caravel"),
        msg("a Caravel"),
        msg("the Caravel"),
        msg("that Caravel"),
        msg("Caravels"),
        lambda n: nmsg("{n} Caravel", "{n} Caravels", n),
    ),
    "frigate": UnitNames(
        msg("Frigate"),
        msg("a Frigate"),
        msg("the Frigate"),
        msg("that Frigate"),
        msg("Frigates"),
        lambda n: nmsg("{n} Frigate", "{n} Frigates", n),
    ),
    "battleship": UnitNames(
        msg("Battleship"),
        msg("a Battleship"),
        msg("the Battleship"),
        msg("that Battleship"),
        msg("Battleships"),
        lambda n: nmsg("{n} Battleship", "{n} Battleships", n),
    ),
    "fighter": UnitNames(
        msg("Fighter"),
        msg("a Fighter"),
        msg("the Fighter"),
        msg("that Fighter"),
        msg("Fighters"),
        lambda n: nmsg("{n} Fighter", "{n} Fighters", n),
    ),
    "settler": UnitNames(
        msg("Settler"),
        msg("a Settler"),
        msg("the Settler"),
        msg("that Settler"),
        msg("Settlers"),
        lambda n: nmsg("{n} Settler", "{n} Settlers", n),
    ),
}
"""By model."""
ERAS = {
    1: EraNames(
        msg("Ancient"),
        msg("Ancient era"),
        msg("the Ancient era"),
        msg("Ancient units"),
        msg("Ancient tech"),
        msg("an Ancient tech"),
        lambda n: nmsg("{n} Ancient tech", "{n} Ancient techs", n),
        (msg("a first Ancient tech"), msg("a second Ancient tech"), msg("a third Ancient tech")),
    ),
    2: EraNames(
        msg("Medieval"),
        msg("Medieval era"),
        msg("the Medieval era"),
        msg("Medieval units"),
        msg("Medieval tech"),
        msg("a Medieval tech"),
        lambda n: nmsg("{n} Medieval tech", "{n} Medieval techs", n),
        (msg("a first Medieval tech"), msg("a second Medieval tech"), msg("a third Medieval tech")),
    ),
    3: EraNames(
        msg("Industrial"),
        msg("Industrial era"),
        msg("the Industrial era"),
        msg("Industrial units"),
        msg("Industrial tech"),
        msg("an Industrial tech"),
        lambda n: nmsg("{n} Industrial tech", "{n} Industrial techs", n),
        (msg("a first Industrial tech"), msg("a second Industrial tech"), msg("a third Industrial tech")),
    ),
    4: EraNames(
        msg("Modern"),
        msg("Modern era"),
        msg("the Modern era"),
        msg("Modern units"),
        msg("Modern tech"),
        msg("a Modern tech"),
        lambda n: nmsg("{n} Modern tech", "{n} Modern techs", n),
        (msg("a first Modern tech"), msg("a second Modern tech"), msg("a third Modern tech")),
    ),
}
TECHS = {
    1: (msg("Sailing"), msg("Star Lore"), msg("Writing")),
    2: (msg("Steel"), msg("Banking"), msg("Printing")),
    3: (msg("Gunpowder"), msg("Steam Power"), msg("Railways")),
    4: (msg("Electricity"), msg("Radio"), msg("Computers")),
}
"""By era, in the order in which a seat gains them. The names are ours: techs of one era do not differ."""
SIZES = {
    1: SizeNames(msg("Village"), msg("a Village"), msg("the Village")),
    2: SizeNames(msg("Town"), msg("a Town"), msg("the Town")),
    3: SizeNames(msg("City"), msg("a City"), msg("the City")),
    4: SizeNames(msg("Metropolis"), msg("a Metropolis"), msg("the Metropolis")),
}
KIND_NAMES = {
    "cavalry": msg("cavalry"),
    "infantry": msg("infantry"),
    "artillery": msg("artillery"),
    "fleet": msg("fleet"),
}
"""Of the kinds that fight."""
MARKER_NAMES = {
    "wine": cmsg("marker", "wine"),
    "horses": cmsg("marker", "horses"),
    "iron": cmsg("marker", "iron"),
    "gems": cmsg("marker", "gems"),
    "spices": cmsg("marker", "spices"),
    "oil": cmsg("marker", "oil"),
    "coal": cmsg("marker", "coal"),
    "vibranium": cmsg("marker", "vibranium"),
    "technology": cmsg("marker", "technology"),
    "treasure": cmsg("marker", "treasure"),
    "civilization": cmsg("marker", "civilization"),
    "plague": cmsg("marker", "plague"),
    "desert": cmsg("marker", "desert"),
    "mountains": cmsg("marker", "mountains"),
    "jungle": cmsg("marker", "jungle"),
    "fertile": cmsg("marker", "fertile"),
    "hidden": msg("a resource"),
}
