"""The sentence that a hint gives for each of the AI's moves."""

from game.core.words import listed, percent
from game.core.world import World
from game.tuc.bot.attack_value import ActionPlan
from game.tuc.components import NATIVES, Planet, realm
from game.tuc.facts.chart import NAMES, NEIGHBOURS, TOP_TECH, TRAVEL_TECH, reach
from game.tuc.systems.research import research_chance, research_dice

WHY_RELOCATE = "The character's +2 is worth most here."
WHY_END = "No attack or move would improve the position now."


def why_home(home: int) -> str:
    return f"Its {NEIGHBOURS[home].bit_count()} travel lines give room to grow."


def why_place(world: World, planet: int, action: ActionPlan) -> str:
    if any(wave.front.source == planet for wave in action.waves):
        return f"It joins an attack on {NAMES[action.waves[0].front.target]}."
    return "It guards a planet that a rival can reach." if _is_exposed(world, planet) else "It builds up an army."


def why_travel(world: World, target: int) -> str:
    held = world.get(target, Planet)
    if _is_exposed(world, target):
        return f"A rival can reach {NAMES[target]}, so it needs guarding."
    if reach(target, held.tech) & ~realm(world, held.owner):
        return f"From {NAMES[target]} you can attack next turn."
    return "Your forces are better placed there for the turns to come."


def why_attack(world: World, action: ActionPlan) -> str:
    first, *later = action.waves
    owner = world.get(first.front.target, Planet).owner
    if not first.front.defenders:
        return "Nobody guards it, so it falls without a battle."
    if action.chance < 0.3 and owner != NATIVES:
        is_free = first.leads and first.attackers == 1
        return f"Even a lost battle costs the defender troops{', and a fallen character comes back' * is_free}."
    backing = f", with {listed(NAMES[wave.front.source] for wave in later)} joining in" if later else ""
    defended = "That would finish a rival. " * (owner != NATIVES and realm(world, owner).bit_count() == 1)
    return f"{defended}The chance of conquest is {percent(action.chance)}{backing}."


def why_research(world: World, planet: int) -> str:
    held = world.get(planet, Planet)
    aim = f"Ships need tech {TRAVEL_TECH} to leave" if held.tech < TRAVEL_TECH else "Each level adds 1 in battle"
    if held.tech >= TOP_TECH - 3:
        aim = f"At tech {TOP_TECH} its ships reach every planet"
    chance = percent(research_chance(research_dice(world, held.owner)))
    return f"{aim}. The roll has a {chance} chance, and no attack is worth more now."


def _is_exposed(world: World, planet: int) -> bool:
    seat = world.get(planet, Planet).owner
    rivals = ((other, held) for other, held in world.all(Planet).items() if held.owner not in (seat, NATIVES))
    return any(reach(other, held.tech) >> planet & 1 for other, held in rivals)
