"""What the tooltips say: a planet's facts, and the odds or the effect of what a click would do."""

from game.core.words import count, listed, percent
from game.core.world import World
from game.session.player_view import PlayerView
from game.tuc.components import NATIVES, Characters, GameSettings, Planet, Round, Turn, realm
from game.tuc.facts.chart import BAKU, NAMES, NEIGHBOURS, TOP_TECH, TRAVEL_TECH, distances, members
from game.tuc.facts.combat import BAKU_BONUS, CHARACTER_BONUS, NATIVE_WINS, Bonus, Front, toll
from game.tuc.queries.odds import FACES, Campaign, battle_odds, campaign
from game.tuc.systems.homes import home_tech, rolled_tech
from game.tuc.systems.research import BREAKTHROUGH, research_chance, research_dice
from game.tuc.wording import force, planet_names
from scenes.kit.controls import Fact, Share, Tip
from scenes.kit.icons import emblem, sparkle
from scenes.kit.theme import FADED, GAIN, GOLD, LOSS
from scenes.tuc.art.tokens import FLASK, SHIELD, WORLD, character, rocket

_BAKU = Fact(f"Its defender adds {BAKU_BONUS}", icon=SHIELD)


def range_of(tech: int) -> str:
    if tech < TRAVEL_TECH:
        return f"ships need tech {TRAVEL_TECH} to leave"
    return "ships reach its neighbours" if tech < TOP_TECH else "ships jump anywhere"


def _named_bonuses(bonus: Bonus) -> str:
    parts = (("character", bonus.character), ("tech", bonus.tech), ("Ba'ku", bonus.baku))
    return ", ".join(f"{name} +{amount}" for name, amount in parts if amount) or "no bonus"


def sides(facing: Front) -> list[tuple[int, str, str]]:
    """For the attacker and the defender: the planet, what it rolls, and why."""
    foe = "Natives" if facing.conditions.natives else "Defender"
    return [
        (planet, f"{who}: die + {bonus.total}" if bonus.total else f"{who}: die alone", _named_bonuses(bonus))
        for who, planet, bonus in (("You", facing.source, facing.attack), (foe, facing.target, facing.defence))
    ]


def survivors(odds: Campaign, facing: Front) -> str:
    troops = odds.survivors - bool(facing.attack.character)
    if not odds.conquest:
        return "this force is too weak"
    return f"{troops:.1f} troops left on average" if troops >= 0.05 else "with only the character left"


def price(facing: Front) -> str:
    """Why an army that wins every battle can still fail."""
    cost = f"{toll(len(FACES), FACES[0])} to {toll(len(FACES), FACES[-1])} troops"
    if facing.conditions.natives and facing.defenders == 1:
        return "One more win takes it, and costs nothing."
    if not facing.conditions.natives:
        return f"Each win but the last costs you {cost}."
    needed = f"{facing.defenders} wins take it"
    return f"{needed}. All but the last cost {cost} each." if facing.conditions.toll else f"{needed}, and cost nothing."


def about_planet(view: PlayerView, planet: int) -> Tip:
    world, held = view.world, view.world.get(planet, Planet)
    if held.owner == NATIVES:
        rows = [Fact("Natives", icon=WORLD, aside=f"{NATIVE_WINS} wins in one turn take it")]
    else:
        rows = [Fact(view.players[held.owner].name, icon=emblem(held.owner), aside=count(held.troops, "troop"))]
    rows.append(Fact(f"Tech {held.tech}", icon=FLASK, aside=range_of(held.tech)))
    if planet in world.the(Characters).places:
        is_spent = held.owner == world.the(Turn).seat and world.the(Turn).spent
        aside = "spent for this turn" if is_spent else f"adds {CHARACTER_BONUS} in battle"
        rows.append(Fact("Character", icon=character(held.owner), aside=aside))
    if world.the(Round).named >> planet & 1:
        gift = "its natives gained tech" if held.owner == NATIVES else "a third die for research"
        rows.append(Fact("Named this round", GOLD, sparkle(GOLD), gift))
    return Tip(NAMES[planet], rows + [_BAKU] * (planet == BAKU))


def about_home(view: PlayerView, planet: int) -> Tip:
    settings, neighbours = view.world.the(GameSettings), members(NEIGHBOURS[planet])
    tech, homes = home_tech(settings, planet), view.world.the(Characters).places
    start = Fact(f"Tech {rolled_tech(1)} to {rolled_tech(20)}", icon=FLASK, aside="a d20 decides")
    if tech is not None:
        start = Fact(f"Starts at tech {tech}", LOSS if planet == BAKU else GAIN, FLASK, range_of(tech))
    rows: list[Fact | str] = [start, Fact(force(settings.start_troops, True).capitalize(), icon=rocket())]
    rows += [_BAKU] * (planet == BAKU)
    for seat, home in enumerate(homes):
        if home is not None:
            far = distances(planet)[home]
            words = "Next door" if far == 1 else f"{far} lines away"
            rows.append(Fact(words, LOSS if far == 1 else GOLD, emblem(seat), NAMES[home]))
    lines = f"{len(neighbours)} travel lines lead to {listed(NAMES[other] for other in neighbours)}."
    nature = "Few ways in, and few ways out." if len(neighbours) < 3 else "More lines give more room, and more fronts."
    return Tip(f"Make {NAMES[planet]} your home", [*rows, f"{lines} {nature}"])


def about_placing(world: World, planet: int, troops: int, left: int) -> Tip:
    held = world.get(planet, Planet)
    rows = [Fact(f"From {held.troops} to {held.troops + troops}", GAIN, rocket(), f"{left - troops} left to place")]
    stranded = f"They cannot leave until it has tech {TRAVEL_TECH}." * (held.tech < TRAVEL_TECH)
    return Tip(f"Place {count(troops, 'troop')} on {NAMES[planet]}", rows, stranded)


def about_research(world: World, planet: int | None, *, can_attack: bool) -> Tip:
    seat = world.the(Turn).seat
    dice, named = research_dice(world, seat), realm(world, seat) & world.the(Round).named
    chance = research_chance(dice)
    why = "none of your planets is named"
    if named:
        why = f"{planet_names(named)} is named" if named.bit_count() == 1 else "you own named planets"
    rows: list[Fact | list[Share]] = [
        Fact(f"{BREAKTHROUGH} or more on {dice} dice", aside=why),
        [Share(chance, GAIN, f"Success {percent(chance)}"), Share(1 - chance, LOSS, f"Failure {percent(1 - chance)}")],
    ]
    if planet is not None:
        tech = world.get(planet, Planet).tech
        gain = range_of(tech + 1) if tech + 1 in (TRAVEL_TECH, TOP_TECH) else "1 better in its battles"
        rows.insert(0, Fact(f"Tech {tech} to {tech + 1}", GAIN, FLASK, gain))
    title = "Research" if planet is None else f"Research on {NAMES[planet]}"
    return Tip(title, rows, "Research gives up this turn's attack." * can_attack)


def about_attack(world: World, facing: Front) -> Tip:
    title = f"Attack {NAMES[facing.target]} from {NAMES[facing.source]}"
    if not facing.defenders:
        return Tip(title, [Fact("Unguarded: it falls without a battle", GAIN)])
    win, tie, loss = battle_odds(facing)
    odds = campaign(facing.conditions, facing.attackers, facing.defenders)
    rows = [
        Fact(roll, icon=emblem(world.get(planet, Planet).owner), aside=bonuses)
        for planet, roll, bonuses in sides(facing)
    ]
    shares = [(win, GAIN, "Win"), (tie, FADED, "Tie"), (loss, LOSS, "Lose")]
    bar = [Share(chance, colour, f"{word} {percent(chance)}") for chance, colour, word in shares]
    conquest = Fact(f"Conquest {percent(odds.conquest)}", GOLD, aside=survivors(odds, facing))
    return Tip(title, [*rows, bar, price(facing), conquest])
