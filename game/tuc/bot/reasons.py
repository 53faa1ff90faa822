"""The sentence that a hint gives for each of the AI's moves."""

from game.core.text import Text, joined, listed, msg, nmsg, percent
from game.core.world import World
from game.tuc.bot.attack_value import WORTHWHILE, ActionPlan
from game.tuc.bot.heuristic_evaluator import HeuristicEvaluator
from game.tuc.bot.position import Position
from game.tuc.components import NATIVES, Characters, GameSettings, Planet, Relics, Round, Turn, realm
from game.tuc.facts.chart import NAMES, NEIGHBOURS, TOP_TECH, TRAVEL_TECH, distances
from game.tuc.facts.names import THE_RELIC, planet_names
from game.tuc.facts.research import research_chance
from game.tuc.queries.house import preview_research, score_change
from game.tuc.systems.research import research_dice
from game.tuc.systems.turn import Acting

RAID = 0.3
"""An attack with less chance of conquest is made for the losses that it causes."""


def why_home(world: World, home: int) -> Text:
    rivals = [distances(taken) for taken in world.the(Characters).places if taken is not None]
    if not rivals:
        lines = NEIGHBOURS[home].bit_count()
        return nmsg("Its {n} travel line gives room to grow.", "Its {n} travel lines give room to grow.", lines)
    nearer = sum(0 < far < min(rival[planet] for rival in rivals) for planet, far in enumerate(distances(home)))
    return nmsg(
        "{n} planet lies nearer to it than to any rival's home.",
        "{n} planets lie nearer to it than to any rival's home.",
        nearer,
    )


def why_place(evaluator: HeuristicEvaluator, world: World, planet: int, action: ActionPlan) -> Text:
    if any(wave.front.source == planet for wave in action.waves):
        return msg("It joins an attack on {planet}.", planet=NAMES[action.waves[0].front.target])
    position = Position.of(world)
    return why_there(evaluator, position, position.with_more(planet, action.placing.count(planet)))


def why_there(evaluator: HeuristicEvaluator, before: Position, after: Position) -> Text:
    """For troops or a character that come to a planet: what the AI's judgement gained by it."""
    old, new = evaluator.terms(before), evaluator.terms(after)
    safety, opportunity = new.safety - old.safety, new.opportunity - old.opportunity
    if safety > max(opportunity, WORTHWHILE):
        return msg("It makes a rival's best attack harder.")
    if opportunity > WORTHWHILE:
        return msg("It makes next turn's best attack stronger.")
    if evaluator.is_last_turn:
        return msg("This is the last turn, and troops are not counted.")
    return msg("It builds up an army for later turns.")


def why_end(world: World) -> Text:
    if isinstance(world.pending[0], Acting):
        return msg("No attack or move would improve the position now.")
    return msg("No move would improve the position now.")


def why_attack(world: World, action: ActionPlan) -> Text:
    """A raid that is not meant to conquer says nothing of the prize."""
    prize = _prize(world, action.waves[0].front.target) if action.chance >= RAID else ""
    return joined([prize, _prospect(world, action)])


def _prize(world: World, target: int) -> Text:
    """What the house rules make of that conquest."""
    gained, lost = score_change(world, world.the(Turn).seat, target)
    if (relic := world.the(Relics).on(target)) is not None:
        return msg("It holds {relic}.", relic=THE_RELIC[relic])
    if lost > 1 and lost >= gained:
        return msg("That would cut a rival's heartland, and lower its score by {number}.", number=lost)
    return msg("That would link your planets, and raise your score by {number}.", number=gained) if gained > 1 else ""


def _prospect(world: World, action: ActionPlan) -> Text:
    first, *later = action.waves
    owner = world.get(first.front.target, Planet).owner
    if not first.front.defenders:
        return msg("Nobody guards it, so it falls without a battle.")
    if action.chance < RAID and world.get(first.front.target, Planet).troops:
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
    held, preview = world.get(planet, Planet), preview_research(world, planet)
    dice = research_dice(world, held.owner)
    chance = percent(research_chance(dice))
    if preview.joining:
        return msg("Your envoys are sure to win over {planets}.", planets=planet_names(preview.joining))
    if preview.wavering:
        planets = planet_names(preview.wavering)
        return msg("A success wins over {planets}, and has a {chance} chance.", planets=planets, chance=chance)
    later_turns = world.the(GameSettings).rounds - world.the(Round).number
    if not later_turns:
        aim = msg("Each level adds 1 in defence.")
    elif held.tech < TRAVEL_TECH:
        aim = msg("Ships need tech {tech} to leave.", tech=TRAVEL_TECH)
    elif TOP_TECH - held.tech <= min(later_turns // 2, 5) or preview.tech == TOP_TECH:
        aim = msg("At tech {tech} its ships reach every planet.", tech=TOP_TECH)
    else:
        aim = msg("Each level adds 1 in battle.")
    if not dice:
        return joined([aim, msg("With the Library it needs no roll.")])
    return joined([aim, msg("The roll has a {chance} chance, and no attack is worth more now.", chance=chance)])
