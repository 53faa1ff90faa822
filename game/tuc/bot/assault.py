"""What the AI expects of an attack: its exact odds, and the worth of each way in which it can end."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.world import World
from game.tuc.bot.appraisal import LARGEST, Appraiser, Sketch
from game.tuc.components import NATIVES, Planet, Turn
from game.tuc.facts.chart import IDS, NUMBER, PLANETS, TRAVEL_TECH
from game.tuc.facts.combat import Front
from game.tuc.moves import AGAIN, Again, Attack
from game.tuc.queries.odds import Campaign, campaign
from game.tuc.systems.battle import front
from game.tuc.systems.listing import Orders

UNLIKELY = 0.004
"""An end that is less likely is not looked at."""


class Wave(NamedTuple):
    """One planet's part in an attack."""

    front: Front
    leads: bool
    declared: int | None = None
    """The troops that will move in, if that has been said already."""


class Assault(NamedTuple):
    move: Attack | Again
    worth: float
    chance: float
    first: Wave
    second: Wave | None


def waves(world: World, orders: Orders, *, is_thorough: bool) -> Iterator[Wave]:
    """Every way to open the next battle."""
    if (latest := world.the(Turn).attack) and AGAIN in orders.plain:
        facing = front(world, NUMBER[latest.source], NUMBER[latest.target], latest.character)
        yield Wave(facing, latest.character, latest.troops)
    for source, way in orders.of(Attack).items():
        for target in (planet for planet in PLANETS if way.targets >> planet & 1):
            yield Wave(front(world, source, target, way.character), way.character)
            is_trap = world.get(target, Planet).tech < TRAVEL_TECH
            if way.character and way.troops and (is_thorough or is_trap):
                yield Wave(front(world, source, target, False), False)


def odds_of(wave: Wave, defenders: int, floor: int = 0) -> Campaign:
    """Exact, unless both armies are huge."""
    terms, attackers = wave.front.terms, wave.front.attackers
    scale = min(attackers, defenders) / (2 * LARGEST)
    if scale <= 1:
        return campaign(terms, attackers, defenders, floor)
    model = campaign(terms, round(attackers / scale), round(defenders / scale), round(floor / scale))
    holdouts = tuple((round(left * scale), chance) for left, chance in model.holdouts)
    return Campaign(model.conquest, min(attackers, model.survivors * scale), model.remnant * scale, holdouts)


def weigh(judge: Appraiser, sketch: Sketch, first: Wave, second: Wave | None = None, floor: int = 0) -> Assault:
    """The first wave fights until its strength is `floor`. Then the second, if there is one, fights to the end."""
    target, odds = first.front.target, odds_of(first, first.front.defenders, floor)
    worth, party = _landing(judge, sketch, first, odds.survivors) if odds.conquest > UNLIKELY else (0, None)
    ends = [(odds.conquest, worth)] * (party is not None)
    chance, holdouts = odds.conquest, odds.holdouts
    sketch = _repulsed(judge.seat, sketch, first, odds.remnant)
    if second and holdouts:
        sequels = [(share, odds_of(second, left)) for left, share in holdouts]
        later = sum(share * sequel.conquest for share, sequel in sequels)
        if later > UNLIKELY:
            survivors = sum(share * sequel.conquest * sequel.survivors for share, sequel in sequels) / later
            ends.append((later, _landing(judge, sketch, second, survivors)[0]))
        holdouts = tuple((left, share * part) for share, sequel in sequels for left, part in sequel.holdouts)
        chance, sketch = chance + later, _repulsed(judge.seat, sketch, second, 0)
    if 1 - chance > UNLIKELY:
        if sketch.owners[target] != NATIVES:
            left = sum(left * share for left, share in holdouts) / (1 - chance)
            sketch = sketch.with_troops(target, max(0, left - (target in sketch.characters)))
        ends.append((1 - chance, judge.worth(sketch)))
    expected = sum(share * worth for share, worth in ends) / sum(share for share, _ in ends)
    return Assault(_declaration(first, odds.survivors, party), expected, chance, first, second)


def _declaration(wave: Wave, survivors: float, party: float | None) -> Attack | Again:
    if wave.declared is not None:
        return AGAIN
    troops = wave.front.attackers - wave.leads
    if party is not None and party < survivors - wave.leads:
        troops = min(troops, max(round(party), 0 if wave.leads else 1))
    return Attack(IDS[wave.front.source], IDS[wave.front.target], troops, wave.leads)


def _landing(judge: Appraiser, sketch: Sketch, wave: Wave, survivors: float) -> tuple[float, float]:
    """The worth of a conquest, and the number of troops that had best move in."""
    source, target, troops = wave.front.source, wave.front.target, max(0, survivors - wave.leads)
    loser, sketch = sketch.owners[target], sketch.with_owner(target, judge.seat)
    if target in sketch.characters:
        sketch = sketch.with_character(loser, _haven(sketch, loser, target))
    if wave.leads:
        sketch = sketch.with_character(judge.seat, target)
    parties = {troops, min(troops, float(not wave.leads))}
    if wave.declared is not None:
        parties = {min(troops, wave.declared)}
    elif judge.temper.is_thorough and troops > 3:
        parties.add(round(troops / 2))
    splits = ((sketch.with_troops(source, troops - party).with_troops(target, party), party) for party in parties)
    return max((judge.worth(split), party) for split, party in splits)


def _repulsed(seat: int, sketch: Sketch, wave: Wave, strength: float) -> Sketch:
    source = wave.front.source
    if wave.leads and not strength:
        haven = _haven(sketch, seat, source)
        sketch = sketch.with_character(seat, source if haven is None else haven)
    return sketch.with_troops(source, max(0, strength - wave.leads))


def _haven(sketch: Sketch, seat: int, fell_on: int) -> int | None:
    """A guess at where a defeated character will go."""
    others = [planet for planet, owner in enumerate(sketch.owners) if owner == seat and planet != fell_on]
    return max(others, key=lambda planet: (sketch.techs[planet], sketch.troops[planet]), default=None)
