"""The sentence that says whose turn it is and what to do."""

from game.core.rules import WordingContext
from game.core.text import Text, joined, msg, nmsg
from game.urbes.components import GameSettings, Ribbons, Turn
from game.urbes.facts.dice import LUCKY_TOTAL
from game.urbes.facts.fairs import CONTESTS
from game.urbes.facts.nouns import BUILDINGS, people
from game.urbes.queries.fair import coming_fairs
from game.urbes.queries.outlook import count_if_fed, is_counted, is_last_year, next_year, rival_counts
from game.urbes.queries.turn import movers_feeding
from scenes.table.board import Prompt
from scenes.urbes import tooltips
from scenes.urbes.input.build_input import ERASE, BuildInput


def prompt(build_input: BuildInput) -> Prompt:
    view, town = build_input.host.view, build_input.mover
    name = view.players[town].name
    if view.step == "land":
        return Prompt(msg("The land takes shape."), msg("Lakes and crags fall on the same cells of every sheet."))
    if view.step == "charter":
        return Prompt(msg("The charters are drawn."), msg("They hold for every town, all game."))
    if view.step == "fair":
        return Prompt(msg("A fair is announced."), msg("The town that has the most wins a ribbon."))
    if view.step == "number":
        help_ = msg("Whenever that total comes up, it has a plague.")
        return Prompt(msg("{town} rolls for its number.", town=name), help_, town)
    if view.step == "roll":
        help_ = msg("A {total} brings everyone a person. A town's number brings it a plague.", total=LUCKY_TOTAL)
        return Prompt(msg("{town} rolls.", town=name), help_, town)
    if not view.can_move:
        return Prompt(msg("{town} is building.", town=name), msg("Choose a town's card to see its sheet."), town)
    return Prompt(*_instruction(build_input, view.players[town].called), town)


def _instruction(build_input: BuildInput, name: Text) -> tuple[Text, Text]:
    view, tool = build_input.host.view, build_input.tool
    if build_input.is_visiting:
        shown = view.players[build_input.shown].name
        return msg("{player}, it is your turn.", player=name), msg("You are looking at {town}.", town=shown)
    if view.step == "consume":
        owed = view.data["owed"]
        buildings = BUILDINGS[owed["kind"]].counted(owed["count"])
        lead = msg("{player}, pick {buildings} to give up.", player=name, buildings=buildings)
        return lead, msg("One beside a house becomes a farm.")
    if view.step == "house":
        lead = msg("{player}, pick a field for your first house.", player=name)
        return lead, msg("Fields that touch a house grow food.")
    if view.step == "factory":
        lead = msg("{player}, pick a field for your factory.", player=name)
        if build_input.chart.has_smoke:
            return lead, msg("Nothing grows in its smoke, so keep it well away from the house.")
        return lead, msg("Away from the house, it costs you no farm.")
    if tool == ERASE:
        lead = msg("{player}, pick a building to erase.", player=name)
        return lead, tooltips.losses(movers_feeding(view.world)) or msg("Its field can be used again next year.")
    alert = _alert(view.wording_context, build_input.mover)
    if tool:
        lead = msg(
            "{player}, pick a field for {building}, or press Done.", player=name, building=BUILDINGS[tool].indefinite
        )
        return lead, alert or tooltips.purpose(tool, build_input.chart)
    lead = msg("{player}, press Done to feed your people and roll.", player=name)
    return lead, alert or msg("Nothing more can be paid for.")


def _alert(context: WordingContext, town: int) -> Text:
    """The most pressing things to know before ending the year, if there are any."""
    world = context.world
    if now := joined([tooltips.losses(movers_feeding(world)), _race_warning(context, town)]):
        return now
    coming = next_year(world, town)
    if coming.starved:
        famine = nmsg("Next year {n} person would starve.", "Next year {n} people would starve.", coming.starved)
        return joined([famine, msg("Farms and schools bring food.")])
    if fair := _fair_standing(context, town):
        return fair
    if coming.unborn and coming.people + world.get(town, Ribbons).worth < world.the(GameSettings).target:
        return msg(
            "Next year's births lack room for {people}. Houses and offices add it.", people=people(coming.unborn)
        )
    return ""


def _fair_standing(context: WordingContext, town: int) -> Text:
    """Where the mover stands, if a fair follows this year."""
    for fair in coming_fairs(context.world):
        if fair.year == context.world.the(Turn).year:
            title, own, rival = CONTESTS[fair.contest].title, fair.entries[town], fair.best_rival(town)
            if rival is None:
                return msg("{contest}: you have {own}, and 1 wins the fair.", contest=title, own=own)
            best = fair.entries[rival]
            if len(fair.settled) < len(fair.entries) - 1:
                return msg(
                    "{contest}: you have {own} against {best}, and a rival has yet to play.",
                    contest=title,
                    own=own,
                    best=best,
                )
            if own > best:
                return msg("{contest}: your {own} to {best} wins the fair.", contest=title, own=own, best=best)
            return msg(
                "{contest}: you have {own}, and {enough} wins the fair.", contest=title, own=own, enough=best + 1
            )
    return ""


def _race_warning(context: WordingContext, town: int) -> Text:
    """How the race stands, if it may end before the town's next turn."""
    world, settings = context.world, context.world.the(GameSettings)
    has_ribbons = world.get(town, Ribbons).count > 0
    fed, is_last, rivals = count_if_fed(world, town), is_last_year(world), rival_counts(world, town)
    if fed >= settings.target and not (settings.equal_turns and rivals):
        if has_ribbons:
            return msg("With ribbons you count {count}, and the goal is {target}.", count=fed, target=settings.target)
        return msg("You can feed {people}, and the goal is {target}.", people=people(fed), target=settings.target)
    if not rivals:
        return msg("This is the last year.") if is_last else ""
    rival = max(rivals, key=rivals.__getitem__)
    name, theirs = context.names[rival], people(rivals[rival])
    if is_counted(world, rival):
        return msg(
            "This is your last turn: {rival} has {people}, and the largest town wins.", rival=name, people=theirs
        )
    if is_last:
        return msg(
            "This is your last turn: {rival} is heading for {people}, and the largest town wins.",
            rival=name,
            people=theirs,
        )
    if fed >= settings.target and has_ribbons:
        return msg(
            "With ribbons you count {own}, and {rival} is heading for {count}. The largest town wins.",
            own=fed,
            rival=name,
            count=rivals[rival],
        )
    if fed >= settings.target:
        return msg(
            "You can feed {people}, and {rival} is heading for {count}. The largest town wins.",
            people=people(fed),
            rival=name,
            count=rivals[rival],
        )
    if rivals[rival] >= settings.target:
        return msg("This may be your last turn: {rival} is heading for {people}.", rival=name, people=theirs)
    return ""
