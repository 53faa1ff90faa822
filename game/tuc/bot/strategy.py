"""The AI of Total Universal Conquest. It plans up to the next die, and says why."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from game.ai.search import shares
from game.ai.strategy import Choice, Strategy
from game.core.match import Match
from game.core.moves import END
from game.core.words import percent
from game.core.world import World
from game.tuc.bot.appraisal import Appraiser, Sketch
from game.tuc.bot.assault import Assault
from game.tuc.bot.tactics import Deed, Tactician
from game.tuc.bot.temper import TEMPERS, Temper
from game.tuc.components import NATIVES, Characters, Planet, Round, War, realm
from game.tuc.facts.chart import BAKU, IDS, NAMES, NEIGHBOURS, NUMBER, PLANETS, TOP_TECH, TRAVEL_TECH, distances, reach
from game.tuc.moves import Home, Place, Relocate, Research, Travel
from game.tuc.systems.battle import Relocating
from game.tuc.systems.homes import PickingHome
from game.tuc.systems.listing import Orders
from game.tuc.systems.research import research_chance, research_dice
from game.tuc.systems.turn import Acting, Placing


class Admiral(Strategy):
    judging_level = "hard"
    review_samples = 24

    def __init__(self, tempers: Mapping[str, Temper] = TEMPERS) -> None:
        self._tempers = tempers

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        decision, seat, temper = match.decision, match.to_move, self._tempers[level]
        assert seat is not None
        if isinstance(decision, PickingHome):
            return [_pick_home(match.world, temper, rng)]
        tactician, plan = Tactician(match.world, seat, temper, rng), []
        if isinstance(decision, Relocating):
            haven = tactician.best_haven(match.world, decision.havens)
            return [Choice(Relocate(IDS[haven]), "The character's +2 is worth most here.")]
        deed = tactician.best_deed(match) if isinstance(decision, Acting) else Deed(0)
        if isinstance(decision, Placing):
            planets, deed = tactician.best_placing(match, decision.left)
            for planet in planets:
                plan.append(Choice(Place(IDS[planet]), _why_place(match.world, planet, deed)))
                match.play(plan[-1].move)
        if deed.assault:
            return [*plan, Choice(deed.move, _why_attack(match.world, deed.assault))]
        if isinstance(deed.move, Research):
            return [*plan, Choice(deed.move, _why_research(match.world, NUMBER[deed.move.planet]))]
        return plan or _plan_travel(match, tactician)

    def prospects(self, match: Match) -> Sequence[float]:
        world, war = match.world, match.world.the(War)
        if match.winners is not None:
            return [(seat in match.winners) / len(match.winners) for seat in range(war.seats)]
        if not world.the(Round).number:
            return [1 / war.seats] * war.seats
        sketch, judges = Sketch.of(world), [Appraiser(world, seat, self._tempers["hard"]) for seat in range(war.seats)]
        leads = [judge.worth(sketch) if realm(world, judge.seat) else -math.inf for judge in judges]
        return shares(leads, min(10, 1.7 + 1.4 * judges[0].rounds_left))  # fitted to the results of self-play


def _pick_home(world: World, temper: Temper, rng: Random) -> Choice:
    """Room to grow into, and nobody next door. Ba'ku starts too far behind in tech."""
    rivals = [distances(home) for home in world.the(Characters).places if home is not None]

    def appeal(home: int) -> float:
        room = sum(0.5**far for p, far in enumerate(distances(home)) if all(far < rival[p] for rival in rivals))
        crowding = sum(6 * 0.3 ** (rival[home] - 1) for rival in rivals)
        return room - crowding + rng.gauss(0, 0.3 + 8 * temper.whim)

    free = [planet for planet in PLANETS if planet != BAKU and world.get(planet, Planet).owner == NATIVES]
    home = max(free, key=appeal)
    return Choice(Home(IDS[home]), f"Its {NEIGHBOURS[home].bit_count()} travel lines give room to grow.")


def _plan_travel(match: Match, tactician: Tactician) -> list[Choice]:
    """Planet by planet, the largest army first."""
    plan: list[Choice] = []
    settled, seat = set(), match.to_move
    while match.to_move == seat and isinstance(orders := match.legal(), Orders):
        ways = [way for source, way in orders.of(Travel).items() if source not in settled]
        if not ways:
            return [*plan, Choice(END, "No attack or move would improve the position now.")]
        way = max(ways, key=lambda way: way.troops + way.character)
        if move := tactician.best_travel(match, way):
            plan.append(Choice(move, _why_travel(match.world, NUMBER[move.target])))
            match.play(move)
        else:
            settled.add(way.source)
    return plan


def _is_exposed(world: World, planet: int) -> bool:
    seat = world.get(planet, Planet).owner
    rivals = ((other, held) for other, held in world.all(Planet).items() if held.owner not in (seat, NATIVES))
    return any(reach(other, held.tech) >> planet & 1 for other, held in rivals)


def _why_place(world: World, planet: int, deed: Deed) -> str:
    assault = deed.assault
    if assault and planet in (wave.front.source for wave in (assault.first, assault.second) if wave):
        return f"It joins an attack on {NAMES[assault.first.front.target]}."
    return "It guards a planet that a rival can reach." if _is_exposed(world, planet) else "It builds up an army."


def _why_travel(world: World, target: int) -> str:
    held = world.get(target, Planet)
    if _is_exposed(world, target):
        return f"A rival can reach {NAMES[target]}, so it needs guarding."
    if reach(target, held.tech) & ~realm(world, held.owner):
        return f"From {NAMES[target]} you can attack next turn."
    return "That is a step towards the front."


def _why_attack(world: World, assault: Assault) -> str:
    facing, owner = assault.first.front, world.get(assault.first.front.target, Planet).owner
    if not facing.defenders:
        return "Nobody guards it, so it falls without a battle."
    if assault.chance < 0.3 and owner != NATIVES:
        return "Even a lost battle costs the defender troops."
    backing = f", with {NAMES[assault.second.front.source]} joining in" if assault.second else ""
    prize = "That would finish a rival. " * (owner != NATIVES and realm(world, owner).bit_count() == 1)
    return f"{prize}The chance of conquest is {percent(assault.chance)}{backing}."


def _why_research(world: World, planet: int) -> str:
    held = world.get(planet, Planet)
    aim = f"Ships need tech {TRAVEL_TECH} to leave" if held.tech < TRAVEL_TECH else "Each level adds 1 in battle"
    if held.tech >= TOP_TECH - 3:
        aim = f"At tech {TOP_TECH} its ships reach every planet"
    chance = percent(research_chance(research_dice(world, held.owner)))
    return f"{aim}. The roll has a {chance} chance, and no attack is worth more now."
