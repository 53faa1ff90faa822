"""The sentence that a hint gives for each of the AI's moves."""

from game.core.text import Text, joined, listed, msg, nmsg, percent
from game.core.world import World
from game.tuc.bot.attack_value import ActionPlan
from game.tuc.components import NATIVES, Planet, realm
from game.tuc.facts.chart import NAMES, NEIGHBOURS, TOP_TECH, TRAVEL_TECH, reach
from game.tuc.facts.combat import CHARACTER_BONUS
from game.tuc.facts.research import research_chance
from game.tuc.systems.research import research_dice

WHY_RELOCATE = msg("The character's +{bonus} is worth most here.", bonus=CHARACTER_BONUS)
WHY_END = msg("No attack or move would improve the position now.")


def why_home(home: int) -> Text:
    lines = NEIGHBOURS[home].bit_count()
    return nmsg("Its {n} travel line gives room to grow.", "Its {n} travel lines give room to grow.", lines)


def why_place(world: World, planet: int, action: ActionPlan) -> Text:
    if any(wave.front.source == planet for wave in action.waves):
        return msg("It joins an attack on {planet}.", planet=NAMES[action.waves[0].front.target])
    if _is_exposed(world, planet):
        return msg("It guards a planet that a rival can reach.")
    return msg("It builds up an army.")


def why_travel(world: World, target: int) -> Text:
    held = world.get(target, Planet)
    if _is_exposed(world, target):
        return msg("A rival can reach {planet}, so it needs guarding.", planet=NAMES[target])
    if reach(target, held.tech) & ~realm(world, held.owner):
        return msg("From {planet} you can attack next turn.", planet=NAMES[target])
    return msg("Your forces are better placed there for the turns to come.")


def why_attack(world: World, action: ActionPlan) -> Text:
    first, *later = action.waves
    owner = world.get(first.front.target, Planet).owner
    if not first.front.defenders:
        return msg("Nobody guards it, so it falls without a battle.")
    if action.chance < 0.3 and owner != NATIVES:
        if first.leads and first.attackers == 1:
            return msg("Even a lost battle costs the defender troops, and a fallen character comes back.")
        return msg("Even a lost battle costs the defender troops.")
    chance = percent(action.chance)
    if later:
        planets = listed(NAMES[wave.front.source] for wave in later)
        odds = msg("The chance of conquest is {chance}, with {planets} joining in.", chance=chance, planets=planets)
    else:
        odds = msg("The chance of conquest is {chance}.", chance=chance)
    is_last_planet = owner != NATIVES and realm(world, owner).bit_count() == 1
    return joined([msg("That would finish a rival."), odds]) if is_last_planet else odds


def why_research(world: World, planet: int) -> Text:
    held = world.get(planet, Planet)
    if held.tech >= TOP_TECH - 3:
        aim = msg("At tech {tech} its ships reach every planet.", tech=TOP_TECH)
    elif held.tech < TRAVEL_TECH:
        aim = msg("Ships need tech {tech} to leave.", tech=TRAVEL_TECH)
    else:
        aim = msg("Each level adds 1 in battle.")
    chance = percent(research_chance(research_dice(world, held.owner)))
    return joined([aim, msg("The roll has a {chance} chance, and no attack is worth more now.", chance=chance)])


def _is_exposed(world: World, planet: int) -> bool:
    seat = world.get(planet, Planet).owner
    rivals = ((other, held) for other, held in world.all(Planet).items() if held.owner not in (seat, NATIVES))
    return any(reach(other, held.tech) >> planet & 1 for other, held in rivals)
