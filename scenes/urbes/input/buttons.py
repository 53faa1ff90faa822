"""The buttons under the sheet: a tool for each building, the eraser and Done."""

from functools import partial

from game.core.words import a, sentence
from game.urbes.facts.buildings import KINDS, PRICES
from game.urbes.systems.construction import shortage
from game.urbes.systems.economy import feeding_outcome
from game.urbes.wording import people
from scenes.kit.controls import Tip
from scenes.kit.icons import icon
from scenes.kit.widgets import Action, Spans
from scenes.urbes import tooltips
from scenes.urbes.art.buildings import building_icon
from scenes.urbes.art.tokens import FOOD, MATERIALS
from scenes.urbes.input.build_input import ERASE, TOOLS, BuildInput


def buttons(build_input: BuildInput, refusal: str) -> list[Action]:
    """`refusal` is why the year cannot be ended now, which also rules out buying and erasing."""
    if build_input.is_visiting and build_input.host.view.can_move:
        return [Action("return", "Back to your sheet", build_input.go_home, "Enter", icon("left"), main=True)]
    return [
        *(_tool(build_input, kind, refusal) for kind in TOOLS),
        _eraser(build_input, refusal),
        _done(build_input, refusal),
    ]


def _tool(build_input: BuildInput, kind: str, refusal: str) -> Action:
    view, (food, materials, _) = build_input.host.view, PRICES[KINDS.index(kind)]
    price: Spans = (str(food), FOOD, str(materials), MATERIALS)[0 if food else 2 :]
    action = Action(f"tool:{kind}", kind.capitalize(), partial(build_input.pick, kind), kind[0].upper())
    action.icon, action.detail, action.tip = building_icon(kind), price, partial(tooltips.about_kind, kind)
    action.selected = build_input.tool == kind and view.step != "consume"
    if view.step == kind and view.can_move:
        action.detail = "Free"
    elif refusal:
        action.refusal = refusal
    elif lack := shortage(view.world, build_input.mover, KINDS.index(kind)):
        action.detail, action.refusal = f"Needs {lack}", sentence(f"{a(kind)} needs {lack}")
        if "older" in lack:
            action.detail = "From next year"
            action.refusal = sentence(f"{a(kind)} needs {lack.replace('older ', '')} from earlier years")
    return action


def _eraser(build_input: BuildInput, refusal: str) -> Action:
    action = Action("tool:erase", "Erase", partial(build_input.pick, ERASE), "E", selected=build_input.tool == ERASE)
    action.tip = Tip("Erase", ["Turns a building back into a field. Nothing is paid back."])
    action.refusal = refusal or "A town must keep its only house." * (ERASE not in build_input.usable)
    action.detail = "" if action.refusal else "Free"
    return action


def _done(build_input: BuildInput, refusal: str) -> Action:
    action = Action("end", "Done", build_input.end_year, "Enter", refusal=refusal, main=True)
    if not refusal:
        world = build_input.host.view.world
        outcome = feeding_outcome(world, build_input.mover)
        if outcome.homeless:
            action.detail = f"Lose {people(outcome.starved + outcome.homeless)}"
        else:
            action.detail = f"{outcome.starved} will starve" if outcome.starved else f"Feed {people(outcome.fed)}"
        action.tip = partial(tooltips.about_ending, world, build_input.mover)
    return action
