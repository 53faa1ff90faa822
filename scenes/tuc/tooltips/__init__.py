"""What the tooltips say: a planet's facts, and the odds or the effect of what a click would do."""

from game.core.text import Text, capitalized, cmsg, joined, listed, msg, nmsg, percent
from game.core.world import World
from game.session.player_view import PlayerView
from game.tuc.components import NATIVES, Characters, GameSettings, Planet, Round, Turn
from game.tuc.facts.chart import BAKU, NAMES, NEIGHBOURS, TOP_TECH, TRAVEL_TECH, distances, members
from game.tuc.facts.combat import BAKU_BONUS, CHARACTER_BONUS, LEAST_TOLL, MOST_TOLL, NATIVE_WINS, Bonus, Front
from game.tuc.facts.house import Relic
from game.tuc.facts.names import force, planet_names, tech_level, troop_count
from game.tuc.facts.research import BREAKTHROUGH
from game.tuc.queries.attacks import AttackForecast
from game.tuc.queries.empires import starting_techs
from game.tuc.queries.house import preview_research
from game.tuc.queries.turn import research_odds
from scenes.kit.controls import Fact, Share, Tip
from scenes.kit.icons import emblem, sparkle
from scenes.kit.theme import FADED, GAIN, GOLD, LOSS
from scenes.tuc.art.tokens import FLASK, SHIELD, WORLD, character, rocket
from scenes.tuc.tooltips import house

_BAKU = Fact(msg("Its defender adds {bonus}", bonus=BAKU_BONUS), icon=SHIELD)
_NATIVES, _CHARACTER, _NAMED = msg("Natives"), cmsg("piece", "Character"), msg("Named this round")


def _range_of(tech: int) -> Text:
    if tech < TRAVEL_TECH:
        return msg("ships need tech {tech} to leave", tech=TRAVEL_TECH)
    return msg("ships reach its neighbours") if tech < TOP_TECH else msg("ships jump anywhere")


def _bonus_list(bonus: Bonus) -> Text:
    parts = (
        msg("character +{bonus}", bonus=bonus.character) if bonus.character else "",
        msg("tech +{bonus}", bonus=bonus.tech) if bonus.tech else "",
        f"{NAMES[BAKU]} +{bonus.baku}" if bonus.baku else "",
    )
    return joined(parts, ", ") or msg("no bonus")


def describe_sides(facing: Front) -> list[tuple[int, Text, Text]]:
    """For the attacker and the defender: the planet, what it rolls, and why."""
    attack, defence = facing.attack.total, facing.defence.total
    ours = msg("You: die + {bonus}", bonus=attack) if attack else msg("You: die alone")
    if facing.conditions.natives:
        theirs = msg("Natives: die + {bonus}", bonus=defence) if defence else msg("Natives: die alone")
    else:
        theirs = msg("Defender: die + {bonus}", bonus=defence) if defence else msg("Defender: die alone")
    return [(facing.source, ours, _bonus_list(facing.attack)), (facing.target, theirs, _bonus_list(facing.defence))]


def describe_survivors(forecast: AttackForecast) -> Text:
    if not forecast.conquest:
        return msg("this force is too weak")
    if forecast.troops_left < 0.05:
        return msg("with only the character left")
    return msg("{troops:.1f} troops left on average", troops=forecast.troops_left)


def describe_toll(facing: Front) -> Text:
    """Why an army that wins every battle can still fail."""
    wins = facing.defenders
    if not facing.conditions.natives:
        return msg("Each win but the last costs you {least} to {most} troops.", least=LEAST_TOLL, most=MOST_TOLL)
    if wins == 1:
        return msg("One more win takes it, and costs nothing.")
    if not facing.conditions.toll:
        return nmsg("{n} win takes it, and costs nothing.", "{n} wins take it, and cost nothing.", wins)
    toll = msg("All but the last cost {least} to {most} troops each.", least=LEAST_TOLL, most=MOST_TOLL)
    return joined([nmsg("{n} win takes it.", "{n} wins take it.", wins), toll])


def planet_summary(view: PlayerView, planet: int) -> Text:
    """What the chart shows of it, for a player who cannot see it."""
    world, held = view.world, view.world.get(planet, Planet)
    parts = [_NATIVES, tech_level(held.tech)]
    if held.owner != NATIVES:
        parts = [
            msg("yours") if held.owner == view.viewer else view.players[held.owner].name,
            tech_level(held.tech),
            troop_count(held.troops),
        ]
    if planet in world.the(Characters).places:
        parts.append(_CHARACTER)
    if world.the(Round).named >> planet & 1:
        parts.append(_NAMED)
    parts += [fact.text for fact in house.planet_facts(world, planet)]
    neighbours = listed(NAMES[other] for other in members(NEIGHBOURS[planet]))
    return joined([*parts, msg("next to {places}", places=neighbours)], ", ")


def about_realm(world: World, seat: int) -> list[Text]:
    base = world.the(Characters).places[seat]
    return [
        joined([NAMES[planet], tech_level(held.tech), force(held.troops, planet == base)], ", ")
        for planet, held in world.all(Planet).items()
        if held.owner == seat
    ]


def about_planet(view: PlayerView, planet: int) -> Tip:
    world, held = view.world, view.world.get(planet, Planet)
    if held.owner == NATIVES:
        needed = nmsg("{n} win in one turn takes it", "{n} wins in one turn take it", NATIVE_WINS)
        rows = [Fact(_NATIVES, icon=WORLD, aside=needed)]
    else:
        rows = [Fact(view.players[held.owner].name, icon=emblem(held.owner), aside=troop_count(held.troops))]
    rows.append(Fact(msg("Tech {tech}", tech=held.tech), icon=FLASK, aside=_range_of(held.tech)))
    if planet in world.the(Characters).places:
        is_spent = held.owner == world.the(Turn).seat and world.the(Turn).spent
        aside = msg("spent for this turn") if is_spent else msg("adds {bonus} in battle", bonus=CHARACTER_BONUS)
        rows.append(Fact(_CHARACTER, icon=character(held.owner), aside=aside))
    if world.the(Round).named >> planet & 1:
        effect = msg("its natives gained tech") if held.owner == NATIVES else msg("a third die for research")
        rows.append(Fact(_NAMED, GOLD, sparkle(GOLD), effect))
    if planet == BAKU:
        rows.append(_BAKU)
    return Tip(NAMES[planet], [*rows, *house.planet_facts(world, planet)])


def about_home(view: PlayerView, planet: int) -> Tip:
    world, neighbours = view.world, members(NEIGHBOURS[planet])
    tech, *higher = starting_techs(world, planet)
    if higher:
        start = Fact(msg("Tech {low} to {high}", low=tech, high=higher[-1]), icon=FLASK, aside=msg("a d20 decides"))
    else:
        start = Fact(msg("Starts at tech {tech}", tech=tech), LOSS if planet == BAKU else GAIN, FLASK, _range_of(tech))
    rows = [start, Fact(capitalized(force(world.the(GameSettings).start_troops, True)), icon=rocket())]
    if planet == BAKU:
        rows.append(_BAKU)
    for seat, home in enumerate(world.the(Characters).places):
        if home is not None:
            far = distances(planet)[home]
            words = msg("Next door") if far == 1 else nmsg("{n} line away", "{n} lines away", far)
            rows.append(Fact(words, LOSS if far == 1 else GOLD, emblem(seat), NAMES[home]))
    rows += house.home_facts(world, planet)
    names = listed(NAMES[other] for other in neighbours)
    lines = nmsg(
        "{n} travel line leads to {planets}.", "{n} travel lines lead to {planets}.", len(neighbours), planets=names
    )
    if len(neighbours) < 3:
        advice = msg("Few ways in, and few ways out.")
    else:
        advice = msg("More lines give more room, and more fronts.")
    return Tip(msg("Make {planet} your home", planet=NAMES[planet]), [*rows, joined([lines, advice])])


def about_placing(world: World, planet: int, troops: int, left: int) -> Tip:
    held = world.get(planet, Planet)
    change = msg("From {before} to {after}", before=held.troops, after=held.troops + troops)
    rows = [Fact(change, GAIN, rocket(), nmsg("{n} left to place", "{n} left to place", left - troops))]
    warning = msg("They cannot leave until it has tech {tech}.", tech=TRAVEL_TECH) if held.tech < TRAVEL_TECH else ""
    return Tip(msg("Place {troops} on {planet}", troops=troop_count(troops), planet=NAMES[planet]), rows, warning)


def _research_roll(world: World) -> list[Fact | list[Share]]:
    dice, chance, named = research_odds(world)
    if not dice:
        return [house.relic_fact(Relic.LIBRARY)]
    if named.bit_count() == 1:
        why = msg("{planet} is named", planet=planet_names(named))
    else:
        why = msg("you own named planets") if named else msg("none of your planets is named")
    return [
        Fact(nmsg("{needed} or more on {n} die", "{needed} or more on {n} dice", dice, needed=BREAKTHROUGH), aside=why),
        [
            Share(chance, GAIN, msg("Success {chance}", chance=percent(chance))),
            Share(1 - chance, LOSS, msg("Failure {chance}", chance=percent(1 - chance))),
        ],
    ]


def about_research(world: World, planet: int | None, *, can_attack: bool) -> Tip:
    rows = _research_roll(world)
    if planet is not None:
        low, high = world.get(planet, Planet).tech, preview_research(world, planet).tech
        gain = msg("{levels} better in its battles", levels=high - low)
        if low < TRAVEL_TECH <= high or high == TOP_TECH:
            gain = _range_of(high)
        rows.insert(0, Fact(msg("Tech {low} to {high}", low=low, high=high), GAIN, FLASK, gain))
        rows += house.envoy_facts(world, planet)
    title = cmsg("button", "Research") if planet is None else msg("Research on {planet}", planet=NAMES[planet])
    return Tip(title, rows, msg("Research gives up this turn's attack.") if can_attack else "")


def about_attack(world: World, forecast: AttackForecast) -> Tip:
    facing, (win, tie, loss) = forecast.front, forecast.battle
    title = msg("Attack {target} from {source}", target=NAMES[facing.target], source=NAMES[facing.source])
    prize: list[Fact | Text] = [*house.relic_facts(world, facing.target)]
    prize += filter(None, [house.describe_score_change(world, facing.target)])
    if not facing.defenders:
        return Tip(title, [Fact(msg("Unguarded: it falls without a battle"), GAIN), *prize])
    rows = [
        Fact(roll, icon=emblem(world.get(planet, Planet).owner), aside=bonuses)
        for planet, roll, bonuses in describe_sides(facing)
    ]
    bar = [
        Share(win, GAIN, msg("Win {chance}", chance=percent(win))),
        Share(tie, FADED, msg("Tie {chance}", chance=percent(tie))),
        Share(loss, LOSS, msg("Lose {chance}", chance=percent(loss))),
    ]
    conquest = Fact(
        msg("Conquest {chance}", chance=percent(forecast.conquest)), GOLD, aside=describe_survivors(forecast)
    )
    return Tip(title, [*rows, bar, describe_toll(facing), conquest, *prize], house.envoy_advice(world, facing.target))
