"""The buttons under the sheet: a tool for each building, the eraser and Done."""

from functools import partial

from game.core.words import a, sentence
from game.urbes.facts.buildings import KINDS, PRICES
from game.urbes.systems.construction import lacking
from game.urbes.systems.economy import meal
from game.urbes.wording import people
from scenes.kit.controls import Tip
from scenes.kit.icons import icon
from scenes.kit.widgets import Action, Spans
from scenes.urbes import tips
from scenes.urbes.art.architecture import building_icon
from scenes.urbes.art.tokens import FOOD, MATERIALS
from scenes.urbes.input.builder import ERASE, TOOLS, Builder


def buttons(builder: Builder, refusal: str) -> list[Action]:
    """`refusal` is why the year cannot be ended now, which also rules out buying and erasing."""
    if builder.is_visiting and builder.host.view.can_move:
        return [Action("return", "Back to your sheet", builder.go_home, "Enter", icon("left"), main=True)]
    return [*(_tool(builder, kind, refusal) for kind in TOOLS), _eraser(builder, refusal), _done(builder, refusal)]


def _tool(builder: Builder, kind: str, refusal: str) -> Action:
    view, (food, materials, _) = builder.host.view, PRICES[KINDS.index(kind)]
    price: Spans = (str(food), FOOD, str(materials), MATERIALS)[0 if food else 2 :]
    action = Action(f"tool:{kind}", kind.capitalize(), partial(builder.pick, kind), kind[0].upper())
    action.icon, action.detail, action.tip = building_icon(kind), price, partial(tips.about_kind, kind)
    action.selected = builder.tool == kind and view.step != "consume"
    if view.step == kind and view.can_move:
        action.detail = "Free"
    elif refusal:
        action.refusal = refusal
    elif lack := lacking(view.world, builder.mover, KINDS.index(kind)):
        action.detail, action.refusal = f"Needs {lack}", sentence(f"{a(kind)} needs {lack}")
        if "older" in lack:
            action.detail = "From next year"
            action.refusal = sentence(f"{a(kind)} needs {lack.replace('older ', '')} from earlier years")
    return action


def _eraser(builder: Builder, refusal: str) -> Action:
    action = Action("tool:erase", "Erase", partial(builder.pick, ERASE), "E", selected=builder.tool == ERASE)
    action.tip = Tip("Erase", ["Turns a building back into a field. Nothing is paid back."])
    action.refusal = refusal or "A town must keep its only house." * (ERASE not in builder.usable)
    action.detail = "" if action.refusal else "Free"
    return action


def _done(builder: Builder, refusal: str) -> Action:
    action = Action("end", "Done", builder.end_year, "Enter", refusal=refusal, main=True)
    if not refusal:
        world = builder.host.view.world
        outcome = meal(world, builder.mover)
        if outcome.homeless:
            action.detail = f"Lose {people(outcome.starved + outcome.homeless)}"
        else:
            action.detail = f"{outcome.starved} will starve" if outcome.starved else f"Feed {people(outcome.fed)}"
        action.tip = partial(tips.about_ending, world, builder.mover)
    return action
