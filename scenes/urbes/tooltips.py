"""What the tooltips of Urbes say: about a kind of building, a cell, a move and the coming roll."""

from game.core.moves import Move
from game.core.words import a, count, listed, percent
from game.core.world import World
from game.urbes.components import Census, Marks, Output, Settings, Stock, TownMap, TownNumber, Turn
from game.urbes.events import Fed
from game.urbes.facts.buildings import HOUSE, KINDS, PLURALS, PRICES, USED_UP
from game.urbes.facts.grid import BIT
from game.urbes.moves import Build, Raze
from game.urbes.queries.outlook import is_counted, is_last_year, next_year
from game.urbes.queries.preview import Preview
from game.urbes.systems.economy import LUCKY_TOTAL, chance_of, feeding_outcome
from game.urbes.wording import people
from scenes.kit.controls import Fact, Share, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.theme import CREAM, FADED, GAIN, LOSS
from scenes.urbes.art.fields import rough_kind
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON

PURPOSE = {
    "house": "Makes farms of the fields around it, with 1 birth a year and room for 20.",
    "factory": "Makes 1 material a year, and more with schools.",
    "school": "Every farm and factory yields 1 more.",
    "church": "Every house has 1 more birth a year.",
    "office": "Every house has room for 10 more.",
    "university": "Replaces 4 schools: every farm and factory yields 5 more.",
    "basilica": "Replaces 4 churches: every house has 5 more births a year.",
}
NOTHING_LEFT = "With one house and nothing that you can pay for, the year ends by itself."


def cost(kind: str) -> str:
    food, materials, uses_up = PRICES[KINDS.index(kind)]
    older = [] if uses_up is None else [f"{USED_UP} {PLURALS[uses_up]} from earlier years"]
    return f"Costs {listed([*[f'{food} food'] * bool(food), count(materials, 'material'), *older])}."


def about_kind(kind: str) -> Tip:
    return Tip(kind.capitalize(), [PURPOSE[kind], cost(kind)])


def about_number(world: World, town: int) -> Tip:
    if not (own := world.find(town, TownNumber)):
        return Tip("Town number", ["It is rolled once the first house and factory stand."])
    dead = people(world.get(town, TownMap).count(HOUSE))
    risk = f"Any town's roll of {own.number} brings a plague here: {percent(chance_of(own.number))} a roll."
    return Tip(f"Town number {own.number}", [risk, f"It would take {dead}, one for each house."])


def about_prospects(world: World, town: int) -> list[str]:
    """For a town's card: what it will bring to the count."""
    now, counted = world.get(town, Stock).people, world.get(town, Census).people
    if is_counted(world, town):
        since = [f"It has {now} now, but only the count decides."] if now != counted else []
        return [f"It was counted with {people(counted)} at the close of its last turn.", *since]
    if town == world.the(Turn).town and is_last_year(world):
        return ["It is counted for the last time after this turn's roll."]
    coming = next_year(world, town)
    return [f"Its next turn brings {count(coming.born, 'birth')}, and it can then feed {people(coming.fed)}."]


def about_stock(world: World, town: int, stock: str) -> Tip:
    """Of `people`, `food` or `materials`."""
    settings = world.the(Settings)
    goal = f"Close a turn with {settings.target} alive to win."
    if settings.equal_turns and settings.towns > 1:
        goal = (
            f"Once a town closes a turn with {settings.target} alive, the year is finished and the largest town wins."
        )
    each, farms = f"yields {world.get(town, Output).each} a year", world.get(town, TownMap).farms.bit_count()
    about = {
        "people": f"Houses bring births and room. {goal}",
        "food": f"Each farm {each}, and the town has {farms}. Each person eats 1, and the rest keeps.",
        "materials": f"Each factory {each}. Materials pay for buildings, and they keep.",
    }
    title = f"{stock.capitalize()}: {getattr(world.get(town, Stock), stock)}"
    return Tip(title, [about[stock], "In the tally a square is 10, a circle 5 and a stroke 1."])


def about_cell(world: World, town: int, cell: str) -> Tip:
    town_map, bit = world.get(town, TownMap), BIT[cell]
    if (kind := town_map.kind_at(bit)) is not None:
        return Tip(KINDS[kind].capitalize(), [_work_of(KINDS[kind], world.get(town, Output), town_map.count(HOUSE))])
    if bit & town_map.rough:
        return Tip(rough_kind(cell).capitalize(), ["Rough land grows nothing and takes no building."])
    if town == world.the(Turn).town and bit & world.the(Marks).rubble:
        return Tip("Rubble", ["It is a field again next year."])
    if bit & town_map.farms:
        return Tip("Farm", [f"It touches a house, so it yields {world.get(town, Output).each} food a year."])
    return Tip("Idle field", ["A house beside it would make it a farm."])


def _work_of(kind: str, output: Output, houses: int) -> str:
    if kind == "house":
        share = f"{count(output.births // houses, 'birth')} a year and room for {output.room // houses}"
        return f"It brings {share}, and the fields around it are farms."
    return f"It makes {count(output.each, 'material')} a year." if kind == "factory" else PURPOSE[kind]


def about_move(world: World, move: Move, cell: str, effect: Preview) -> Tip:
    before, after, turn = effect.before, effect.after, world.the(Turn)
    is_free = not turn.year
    won, lost = effect.farms_won.bit_count(), effect.farms_lost.bit_count()
    farms = [f"{count(won, 'farm')} won"] * bool(won) + [f"{lost if won else count(lost, 'farm')} lost"] * bool(lost)
    births = "birth" if abs(after.births - before.births or after.births) == 1 else "births"
    rows: list[Fact | str] = [
        _change(FOOD, "food a year", before.food, after.food),
        _change(PERSON, f"{births} a year", before.births, after.births),
        _change(PERSON, "room", before.room, after.room),
    ]
    if after.materials != before.materials:
        unit = "material" if abs(after.materials - before.materials) == 1 else "materials"
        rows.append(_change(MATERIALS, f"{unit} a year", before.materials, after.materials))
    rows += [f"{', '.join(farms)}."] * bool(farms)
    if isinstance(move, Build):
        title = f"Build {a(move.kind)} on {cell}"
        rows.append("The first one is free." if is_free else cost(move.kind))
    else:
        standing = KINDS[world.get(turn.town, TownMap).kind_at(BIT[cell]) or 0]
        title = f"{'Erase' if isinstance(move, Raze) else 'Give up'} the {standing} on {cell}"
        rows.append("Nothing can be built here until next year.")
        if before.materials and not after.materials:
            rows.append("It is the last factory, and nothing else makes materials.")
    return Tip(title, rows, "" if is_free else losses(effect.feeding))


def _change(sign: Drawing, what: str, before: int, after: int) -> Fact:
    if after == before:
        return Fact(f"{after} {what}", FADED, sign, "no change")
    return Fact(
        f"{after - before:+} {what}".replace("-", "−"), GAIN if after > before else LOSS, sign, f"{after} in all"
    )


def losses(outcome: Fed) -> str:
    parts = [(outcome.starved, "would starve"), (outcome.homeless, "would leave for want of room")]
    told = listed(f"{people(lost)} {how}" for lost, how in parts if lost)
    return f"{told} this year." if told else ""


def about_ending(world: World, town: int) -> Tip:
    outcome, number = feeding_outcome(world, town), world.get(town, TownNumber).number
    plague, lucky = chance_of(number), chance_of(LUCKY_TOTAL)
    odds = [
        Share(lucky, GAIN, f"Gain {percent(lucky)}"),
        Share(1 - lucky - plague, CREAM, f"Calm {percent(1 - lucky - plague)}"),
        Share(plague, LOSS, f"Plague {percent(plague)}"),
    ]
    dead = people(min(outcome.fed, world.get(town, TownMap).count(HOUSE)))
    roll = f"Then two dice: 7 brings a person if there is room, and {number} a plague that takes {dead}."
    coming, target = next_year(world, town), world.the(Settings).target
    if outcome.fed >= target:
        left = max(0, outcome.fed - world.get(town, TownMap).count(HOUSE))
        ahead = f"A plague would leave {people(left)}, and the goal is {target}."
    elif is_last_year(world):
        ahead = "The town is then counted for the last time."
    else:
        ahead = f"Next year opens with {people(coming.people)} and {coming.food} food, if the dice are calm."
    return Tip("End the year", [Fact(f"Feed {people(outcome.fed)}", icon=FOOD), roll, odds, ahead], losses(outcome))
