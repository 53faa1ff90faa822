"""The sentence that says whose turn it is and what to do."""

from game.core.rules import WordingContext
from game.core.words import a, count
from game.urbes.components import Settings, Turn
from game.urbes.facts.buildings import KINDS, PLURALS
from game.urbes.queries.outlook import expected_count, is_counted, is_last_year, next_year
from game.urbes.systems.economy import feeding_outcome
from game.urbes.wording import people
from scenes.table.board import Prompt
from scenes.urbes import tooltips
from scenes.urbes.input.build_input import ERASE, BuildInput

_RUBBLE = "Its field can be used again next year."


def prompt(build_input: BuildInput) -> Prompt:
    view, town, step = build_input.host.view, build_input.mover, build_input.host.view.step
    name = view.players[town].name
    if step == "land":
        return Prompt("The land takes shape.", "Lakes and crags fall on the same cells of every sheet.")
    if step == "number":
        return Prompt(f"{name} rolls for its number.", "Whenever that total comes up, it has a plague.", town)
    if step == "roll":
        return Prompt(f"{name} rolls.", "A 7 brings everyone a person. A town's number brings it a plague.", town)
    if not view.can_move:
        return Prompt(f"{name} is building.", "Click a town's card to see its sheet.", town)
    order, help_ = _instruction(build_input)
    return Prompt(f"{name}, {order}.", help_, town)


def _instruction(build_input: BuildInput) -> tuple[str, str]:
    view, step, tool = build_input.host.view, build_input.host.view.step, build_input.tool
    if build_input.is_visiting:
        return "it is your turn", f"You are looking at {view.players[build_input.shown].name}."
    if step == "consume":
        owed = view.data["owed"]
        buildings = count(owed["count"], owed["kind"], PLURALS[KINDS.index(owed["kind"])])
        return f"pick {buildings} to give up", "One beside a house becomes a farm."
    if step == "house":
        return "pick a field for your first house", "Fields that touch a house grow food."
    if step == "factory":
        return "pick a field for your factory", "Away from the house, it costs you no farm."
    if tool == ERASE:
        return "pick a building to erase", tooltips.losses(feeding_outcome(view.world, build_input.mover)) or _RUBBLE
    alert = _alert(view.wording_context, build_input.mover)
    if tool:
        return f"pick a field for {a(tool)}, or press Done", alert or tooltips.PURPOSE[tool]
    return "press Done to feed your people and roll", alert or "Nothing more can be paid for."


def _alert(context: WordingContext, town: int) -> str:
    """The most pressing things to know before ending the year, if there are any."""
    world = context.world
    if now := " ".join(filter(None, (tooltips.losses(feeding_outcome(world, town)), _finish(context, town)))):
        return now
    coming = next_year(world, town)
    if coming.starved:
        return f"Next year {people(coming.starved)} would starve. Farms and schools bring food."
    if coming.unborn and coming.people < world.the(Settings).target:
        return f"Next year's births lack room for {people(coming.unborn)}. Houses and offices add it."
    return ""


def _finish(context: WordingContext, town: int) -> str:
    """How the race stands, if it may end before the town's next turn."""
    world, settings = context.world, context.world.the(Settings)
    fed, is_last = feeding_outcome(world, town).fed, is_last_year(world)
    is_year_played_out = settings.equal_turns or world.the(Turn).year == settings.year_limit
    rivals = {other: expected_count(world, other) for other in range(settings.towns) if other != town}
    if is_year_played_out:  # the earlier seats move again only in a year that this town also gets
        rivals = {other: expected for other, expected in rivals.items() if other > town or is_last}
    if fed >= settings.target and not (settings.equal_turns and rivals):
        return f"You can feed {people(fed)}, and the goal is {settings.target}."
    if not rivals:
        return "This is the last year." if is_last else ""
    rival = max(rivals, key=rivals.__getitem__)
    name, theirs = context.names[rival], people(rivals[rival])
    if is_counted(world, rival):
        return f"This is your last turn: {name} has {theirs}, and the largest town wins."
    if is_last:
        return f"This is your last turn: {name} is heading for {theirs}, and the largest town wins."
    if fed >= settings.target:
        return f"You can feed {people(fed)}, and {name} is heading for {rivals[rival]}. The largest town wins."
    if rivals[rival] >= settings.target:
        return f"This may be your last turn: {name} is heading for {theirs}."
    return ""
