"""For each game, the tables at which its hard AI is tuned, and the weights that move."""

from msgspec.structs import asdict, replace

import game
from game.civ.bot import weights as civ
from game.civ.playtest.plans import strategy_with
from game.lab.arena import Table
from game.tuc.bot import weights as tuc
from game.tuc.bot.strategy import TucStrategy
from game.urbes.bot import weights as urbes
from game.urbes.bot.strategy import UrbesStrategy
from game.uz.bot import weights as uz
from game.uz.bot.strategy import UzStrategy
from tuning.spsa import Regimen


def _tables(name: str, *seats_and_presets: tuple[int, str]) -> dict[str, Table]:
    presets = game.presets(name)
    return {f"{seats} seats, {preset}": Table(name, seats, presets[preset]) for seats, preset in seats_and_presets}


_URBES = Regimen(
    tables=_tables("urbes", (2, "fair"), (2, "rough")),
    strategy=lambda new: UrbesStrategy(urbes.HARD._replace(heat=new["heat"], plague_chance=new["plague_chance"])),
    amounts={"heat": urbes.HARD.heat},
    shares={"plague_chance": urbes.HARD.plague_chance},
)

_UZ = Regimen(
    tables=_tables("uz", (2, "fair")),
    strategy=lambda new: UzStrategy(replace(uz.TUNED, **new)),
    amounts={name: value for name, value in asdict(uz.TUNED).items() if name != "sameness"},
    shares={"sameness": uz.TUNED.sameness},
    nudge=0.2,
)

_TUC_SHARES = ("stranded", "distance_decay", "jump_decay")
_TUC_HOUSE_AMOUNTS = ("troop", "fade_rounds", "character", "tech", "jump", "opportunity", "threat", "income_turns")
_TUC_HOUSE_RULES = ("envoys", "early_cut", "early_throne", "forge", "library")
_TUC_FIXED = (*_TUC_SHARES, *_TUC_HOUSE_RULES, "noise")
_TUC_HOUSE = Regimen(
    tables=_tables("tuc", (2, "house"), (4, "house")),
    strategy=lambda new: TucStrategy(house_hard=replace(tuc.HOUSE_HARD, **new)),
    amounts={name: getattr(tuc.HOUSE_HARD, name) for name in _TUC_HOUSE_AMOUNTS + _TUC_HOUSE_RULES},
    shares={name: getattr(tuc.HOUSE_HARD, name) for name in ("distance_decay",)},
    nudge=0.45,
    step=0.025,
)
_TUC = Regimen(
    tables=_tables("tuc", (2, "quick"), (2, "short"), (2, "printed"), (4, "quick"), (4, "short")),
    strategy=lambda new: TucStrategy(replace(tuc.HARD, **new)),
    amounts={name: value for name, value in asdict(tuc.HARD).items() if name not in _TUC_FIXED},
    shares={name: getattr(tuc.HARD, name) for name in _TUC_SHARES},
)

_CIV_HARD = civ.LEVELS["hard"]
_CIV_SHARES = ("landing_chance", "delayed_threat", "recapture", "saving")
_CIV_FIXED = ("noise", "foresight", "counters")
_CIV = Regimen(
    tables=_tables("civ", (2, "full"), (4, "full"), (2, "new-world")),
    strategy=lambda new: strategy_with(**new),
    amounts={name: value for name, value in _CIV_HARD._asdict().items() if name not in _CIV_SHARES + _CIV_FIXED},
    shares={name: getattr(_CIV_HARD, name) for name in _CIV_SHARES},
)

REGIMENS = {"urbes": _URBES, "uz": _UZ, "tuc": _TUC, "tuc-house": _TUC_HOUSE, "civ": _CIV}
