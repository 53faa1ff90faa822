"""What the tooltips of Urbes say: about a kind of building, a cell, a move and the coming roll."""

from collections.abc import Callable

from game.core.moves import Move
from game.core.rules import WordingContext
from game.core.text import Text, joined, listed, msg, nmsg, percent, sentence
from game.core.world import World
from game.urbes.components import Census, GameSettings, Marks, Output, Ribbons, Stock, TownMap, Turn
from game.urbes.events import Fed
from game.urbes.facts import buildings, nouns
from game.urbes.facts.buildings import FACTORY, HOUSE, KINDS, Chart
from game.urbes.facts.dice import LUCKY_TOTAL
from game.urbes.facts.fairs import CONTESTS
from game.urbes.facts.grid import BIT
from game.urbes.facts.nouns import BUILDINGS, LAND_TITLES, STOCK_TITLES, people
from game.urbes.moves import Build
from game.urbes.queries.fair import coming_fairs
from game.urbes.queries.outlook import has_next_turn, is_counted, is_last_year, next_year
from game.urbes.queries.preview import Preview
from game.urbes.queries.turn import movers_feeding, roll_risk
from game.urbes.wording import describe_move
from scenes.kit.controls import Fact, Share, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.theme import CREAM, FADED, GAIN, LOSS
from scenes.urbes.art.fields import rough_kind
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON, ROSETTE


def purpose(kind: str, chart: Chart) -> Text:
    """What a kind does, with what a charter adds to that."""
    price, extras = chart.prices[KINDS.index(kind)], list[Text]()
    if made := chart.materials_of(KINDS.index(kind)):
        extras.append(msg("By charter it also makes {materials} a year.", materials=nouns.materials(made)))
    match kind:
        case "house":
            text = msg(
                "Makes farms of the fields around it, with {births} a year and room for {room}.",
                births=nouns.births(chart.house_births),
                room=chart.house_room,
            )
        case "factory":
            materials = nouns.materials(buildings.BASE_YIELD + made)
            text = msg("Makes {materials} a year, and more with schools.", materials=materials)
            extras = [msg("Nothing grows beside it.")] if chart.has_smoke else []
        case "school":
            text = msg("Every farm and factory yields {amount} more.", amount=buildings.SCHOOL_YIELD)
        case "church":
            text = nmsg(
                "Every house has {n} more birth a year.",
                "Every house has {n} more births a year.",
                buildings.CHURCH_BIRTHS,
            )
            if chart.church_yield:
                extras.append(msg("By charter it also counts as a school for the yield."))
        case "office":
            text = msg("Every house has room for {room} more.", room=chart.office_room)
        case "university":
            text = msg(
                "Replaces {schools}: every farm and factory yields {amount} more.",
                schools=nouns.used_up_by(price),
                amount=buildings.UNIVERSITY_YIELD,
            )
        case _:
            text = nmsg(
                "Replaces {churches}: every house has {n} more birth a year.",
                "Replaces {churches}: every house has {n} more births a year.",
                buildings.BASILICA_BIRTHS,
                churches=nouns.used_up_by(price),
            )
    return joined([text, *extras])


def _cost(kind: str, chart: Chart) -> Text:
    food, materials, uses_up, _ = price = chart.prices[KINDS.index(kind)]
    costs = [nouns.food(food), nouns.materials(materials)] if food else [nouns.materials(materials)]
    if uses_up is not None:
        costs.append(msg("{buildings} from earlier years", buildings=nouns.used_up_by(price)))
    return msg("Costs {costs}.", costs=listed(costs))


def about_kind(kind: str, chart: Chart) -> Tip:
    return Tip(BUILDINGS[kind].title, [purpose(kind, chart), _cost(kind, chart)])


def about_number(world: World, town: int) -> Tip:
    if not (risk := roll_risk(world, town)):
        return Tip(msg("Town number"), [msg("It is rolled once the first house and factory stand.")])
    rows = [
        msg(
            "Any town's roll of {number} brings a plague here: {chance} a roll.",
            number=risk.number,
            chance=percent(risk.plague_chance),
        ),
        msg("It would take {people}, one for each house.", people=people(risk.toll)),
    ]
    return Tip(msg("Town number {number}", number=risk.number), rows)


def about_prospects(world: World, town: int) -> list[Text]:
    """For a town's card: what it will bring to the count."""
    won = world.get(town, Ribbons)
    ribbons = msg("Its count includes {worth} for {ribbons}.", worth=won.worth, ribbons=nouns.ribbons(won.count))
    return [*_about_people(world, town), *([ribbons] if won.count else [])]


def _about_people(world: World, town: int) -> list[Text]:
    now, counted = world.get(town, Stock).people + world.get(town, Ribbons).worth, world.get(town, Census).people
    if is_counted(world, town):
        since = [msg("It has {count} now, but only the count decides.", count=now)] if now != counted else []
        return [
            nmsg(
                "It was counted with {n} person at the close of its last turn.",
                "It was counted with {n} people at the close of its last turn.",
                counted,
            ),
            *since,
        ]
    if not has_next_turn(world, town):
        return [msg("It is counted for the last time after this turn's roll.")]
    coming = next_year(world, town)
    births, fed = nouns.births(coming.born), people(coming.fed)
    return [msg("Its next turn brings {births}, and it can then feed {people}.", births=births, people=fed)]


def about_stock(world: World, town: int, stock: str) -> Tip:
    """Of `people`, `food` or `materials`."""
    settings, each = world.the(GameSettings), world.get(town, Output).each
    goal = msg("Close a turn with {target} alive to win.", target=settings.target)
    if settings.equal_turns and settings.towns > 1:
        goal = msg(
            "Once a town closes a turn with {target} alive, the year is finished and the largest town wins.",
            target=settings.target,
        )
    if won := world.get(town, Ribbons).worth:
        goal = joined([goal, msg("This town's ribbons add {worth} to its count.", worth=won)])
    farms = world.get(town, TownMap).farms.bit_count()
    harvest = msg("Each farm yields {amount} a year, and the town has {farms}.", amount=each, farms=farms)
    about = {
        "people": joined([msg("Houses bring births and room."), goal]),
        "food": joined([harvest, msg("Each person eats 1, and the rest keeps.")]),
        "materials": msg(
            "Each factory yields {amount} a year. Materials pay for buildings, and they keep.",
            amount=each + world.get(town, TownMap).chart.factory_materials,
        ),
    }
    title = msg("{stock}: {amount}", stock=STOCK_TITLES[stock], amount=getattr(world.get(town, Stock), stock))
    return Tip(title, [about[stock], msg("In the tally a square is 10, a circle 5 and a stroke 1.")])


def about_cell(world: World, town: int, cell: str) -> Tip:
    town_map, output, bit = world.get(town, TownMap), world.get(town, Output), BIT[cell]
    if (kind := town_map.kind_at(bit)) is not None:
        return Tip(BUILDINGS[KINDS[kind]].title, [_work_of(KINDS[kind], output, town_map)])
    if bit & town_map.rough:
        return Tip(LAND_TITLES[rough_kind(cell)], [msg("Rough land grows nothing and takes no building.")])
    if town == world.the(Turn).town and bit & world.the(Marks).rubble:
        return Tip(LAND_TITLES["rubble"], [msg("It is a field again next year.")])
    if bit & town_map.smoke:
        return Tip(LAND_TITLES["smoke"], [msg("Nothing grows beside a factory, but you may build here.")])
    if bit & town_map.farms:
        return Tip(msg("Farm"), [msg("It touches a house, so it yields {food} a year.", food=nouns.food(output.each))])
    return Tip(msg("Idle field"), [msg("A house beside it would make it a farm.")])


def cell_title(world: World, town: int, cell: str) -> Text:
    return about_cell(world, town, cell).title


def _work_of(kind: str, output: Output, town_map: TownMap) -> Text:
    chart, houses = town_map.chart, town_map.count(HOUSE)
    if kind == "house":
        work = msg(
            "It brings {births} a year and room for {room}, and the fields around it are farms.",
            births=nouns.births(output.births // houses),
            room=output.room // houses,
        )
        made = chart.materials_of(HOUSE)
        return joined([work, msg("It makes {materials} a year.", materials=nouns.materials(made)) if made else ""])
    if kind == "factory":
        return msg("It makes {materials} a year.", materials=nouns.materials(output.each + chart.materials_of(FACTORY)))
    return purpose(kind, chart)


def about_move(context: WordingContext, move: Move, effect: Preview) -> Tip:
    before, after = effect.before, effect.after
    is_free = not context.world.the(Turn).year
    rows: list[Fact | Text] = [
        _change(FOOD, _yearly_food, before.food, after.food),
        _change(PERSON, _yearly_births, before.births, after.births),
        _change(PERSON, _room, before.room, after.room),
    ]
    if after.materials != before.materials:
        rows.append(_change(MATERIALS, _yearly_materials, before.materials, after.materials))
    if effect.farms_won or effect.farms_lost:
        rows.append(_farms(effect.farms_won.bit_count(), effect.farms_lost.bit_count()))
    town = context.world.the(Turn).town
    for fair in coming_fairs(context.world):
        if change := effect.entries[fair.contest]:
            rival = fair.best_rival(town)
            aside = "" if rival is None else msg("best rival {count}", count=fair.entries[rival])
            entry = msg("{contest}: {count}", contest=CONTESTS[fair.contest].title, count=fair.entries[town] + change)
            rows.append(Fact(entry, GAIN if change > 0 else LOSS, ROSETTE, aside))
    if isinstance(move, Build):
        chart = context.world.get(town, TownMap).chart
        rows.append(msg("The first one is free.") if is_free else _cost(move.kind, chart))
    else:
        rows.append(msg("Nothing can be built here until next year."))
        if before.materials and not after.materials:
            rows.append(msg("It is the last factory, and nothing else makes materials."))
    return Tip(describe_move(move, context).text, rows, "" if is_free else losses(effect.feeding))


def _change(picture: Drawing, label: Callable[[str, int], Text], before: int, after: int) -> Fact:
    """`label` takes the sign of the change, if any, and a number."""
    if after == before:
        return Fact(label("", after), FADED, picture, msg("no change"))
    sign, colour = ("+", GAIN) if after > before else ("−", LOSS)
    return Fact(label(sign, abs(after - before)), colour, picture, msg("{total} in all", total=after))


def _yearly_food(sign: str, number: int) -> Text:
    return nmsg("{sign}{n} food a year", "{sign}{n} food a year", number, sign=sign)


def _yearly_births(sign: str, number: int) -> Text:
    return nmsg("{sign}{n} birth a year", "{sign}{n} births a year", number, sign=sign)


def _yearly_materials(sign: str, number: int) -> Text:
    return nmsg("{sign}{n} material a year", "{sign}{n} materials a year", number, sign=sign)


def _room(sign: str, number: int) -> Text:
    # Translators: how many people the houses can hold. The sign is +, − or nothing.
    return nmsg("{sign}{n} room", "{sign}{n} room", number, sign=sign)


def _farms(won: int, lost: int) -> Text:
    if not lost:
        return nmsg("{n} farm won.", "{n} farms won.", won)
    if not won:
        return nmsg("{n} farm lost.", "{n} farms lost.", lost)
    # Translators: the second half of "3 farms won, 1 lost."
    also_lost = nmsg("{n} lost", "{n} lost", lost)
    return sentence(joined([nmsg("{n} farm won", "{n} farms won", won), also_lost], ", "))


def losses(outcome: Fed) -> Text:
    """Who would not survive that feeding, or nothing if all would."""
    starved, homeless = outcome.starved, outcome.homeless
    if not homeless:
        return (
            nmsg("{n} person would starve this year.", "{n} people would starve this year.", starved) if starved else ""
        )
    starving = [nmsg("{n} person would starve", "{n} people would starve", starved)] if starved else []
    leaving = nmsg(
        "{n} person would leave for want of room this year",
        "{n} people would leave for want of room this year",
        homeless,
    )
    return sentence(listed([*starving, leaving]))


def about_ending(world: World) -> Tip:
    town, target = world.the(Turn).town, world.the(GameSettings).target
    outcome, risk = movers_feeding(world), roll_risk(world, town)
    assert risk is not None
    odds = [
        Share(risk.newcomer_chance, GAIN, msg("Gain {chance}", chance=percent(risk.newcomer_chance))),
        Share(risk.calm_chance, CREAM, msg("Calm {chance}", chance=percent(risk.calm_chance))),
        Share(risk.plague_chance, LOSS, msg("Plague {chance}", chance=percent(risk.plague_chance))),
    ]
    dead = risk.deaths(outcome.fed)
    roll = msg(
        "Then two dice: {lucky} brings a person if there is room, and {number} a plague that takes {people}.",
        lucky=LUCKY_TOTAL,
        number=risk.number,
        people=people(dead),
    )
    if (bonus := world.get(town, Ribbons).worth) and outcome.fed + bonus >= target:
        ahead = msg(
            "With ribbons, a plague would leave a count of {count}, and the goal is {target}.",
            count=outcome.fed - dead + bonus,
            target=target,
        )
    elif outcome.fed >= target:
        ahead = msg(
            "A plague would leave {people}, and the goal is {target}.", people=people(outcome.fed - dead), target=target
        )
    elif is_last_year(world):
        ahead = msg("The town is then counted for the last time.")
    else:
        coming = next_year(world, town)
        ahead = nmsg(
            "Next year opens with {n} person and {food}, if the dice are calm.",
            "Next year opens with {n} people and {food}, if the dice are calm.",
            coming.people,
            food=nouns.food(coming.food),
        )
    feeding = Fact(msg("Feed {people}", people=people(outcome.fed)), icon=FOOD)
    return Tip(msg("End the year"), [feeding, roll, odds, ahead], losses(outcome))


def about_town(world: World, town: int) -> list[Text]:
    """Its stock, and where its buildings stand."""
    stock, town_map = world.get(town, Stock), world.get(town, TownMap)
    lines = [joined([title, str(getattr(stock, name))], ": ") for name, title in STOCK_TITLES.items()]
    for number, kind in enumerate(KINDS):
        if cells := [cell for cell, bit in BIT.items() if town_map.kind_at(bit) == number]:
            lines.append(joined([BUILDINGS[kind].counted(len(cells)), listed(cells)], ": "))
    return lines
