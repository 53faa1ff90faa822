"""The buttons under the sheet: a tool for each building, the eraser and Done."""

from functools import partial

from game.core.text import Text, cmsg, msg, nmsg, sentence
from game.urbes.facts.buildings import KINDS, Price, Shortage
from game.urbes.facts.nouns import BUILDINGS, needed, people, used_up_by
from game.urbes.queries.turn import movers_feeding, movers_shortage
from scenes.kit.controls import Tip
from scenes.kit.icons import icon
from scenes.kit.widgets import Action, Spans
from scenes.urbes import tooltips
from scenes.urbes.art.buildings import building_icon
from scenes.urbes.art.tokens import FOOD, MATERIALS
from scenes.urbes.input.build_input import ERASE, TOOLS, BuildInput

KEYS = {
    "house": "H",
    "factory": "F",
    "school": "S",
    "church": "C",
    "office": "O",
    "university": "U",
    "basilica": "B",
    ERASE: "E",
}


def buttons(build_input: BuildInput, refusal: Text) -> list[Action]:
    """`refusal` is why the year cannot be ended now, which also rules out buying and erasing."""
    if build_input.is_visiting and build_input.host.view.can_move:
        return [Action("return", msg("Back to your sheet"), build_input.go_home, "Enter", icon("left"), main=True)]
    return [
        *(_tool(build_input, kind, refusal) for kind in TOOLS),
        _eraser(build_input, refusal),
        _done(build_input, refusal),
    ]


def _tool(build_input: BuildInput, kind: str, refusal: Text) -> Action:
    view, chart = build_input.host.view, build_input.chart
    food, materials, _, _ = cost = chart.prices[KINDS.index(kind)]
    price: Spans = (str(food), FOOD, str(materials), MATERIALS) if food else (str(materials), MATERIALS)
    action = Action(f"tool:{kind}", BUILDINGS[kind].title, partial(build_input.pick, kind), KEYS[kind])
    action.icon, action.detail, action.tip = building_icon(kind), price, partial(tooltips.about_kind, kind, chart)
    action.selected = build_input.tool == kind and view.step != "consume"
    if view.step == kind and view.can_move:
        action.detail = cmsg("price", "Free")
    elif refusal:
        action.refusal = refusal
    elif lack := movers_shortage(view.world, kind):
        action.detail, action.refusal = _shortage_words(kind, cost, lack)
    return action


def _shortage_words(kind: str, price: Price, shortage: Shortage) -> tuple[Text, Text]:
    """A few words for the button, and the whole reason."""
    building, need = BUILDINGS[kind].indefinite, needed(price, shortage)
    if shortage is Shortage.OLDER_BUILDINGS:
        reason = msg("{building} needs {buildings} from earlier years", building=building, buildings=used_up_by(price))
        return msg("From next year"), sentence(reason)
    return msg("Needs {needed}", needed=need), sentence(
        msg("{building} needs {needed}", building=building, needed=need)
    )


def _eraser(build_input: BuildInput, refusal: Text) -> Action:
    action = Action(
        "tool:erase", msg("Erase"), partial(build_input.pick, ERASE), KEYS[ERASE], selected=build_input.tool == ERASE
    )
    action.tip = Tip(msg("Erase"), [msg("Turns a building back into a field. Nothing is paid back.")])
    action.refusal = refusal or ("" if ERASE in build_input.usable else msg("A town must keep its only house."))
    action.detail = "" if action.refusal else cmsg("price", "Free")
    return action


def _done(build_input: BuildInput, refusal: Text) -> Action:
    action = Action("end", msg("Done"), build_input.end_year, "Enter", refusal=refusal, main=True)
    if not refusal:
        world = build_input.host.view.world
        outcome = movers_feeding(world)
        if outcome.homeless:
            action.detail = msg("Lose {people}", people=people(outcome.starved + outcome.homeless))
        elif outcome.starved:
            action.detail = nmsg("{n} will starve", "{n} will starve", outcome.starved)
        else:
            action.detail = msg("Feed {people}", people=people(outcome.fed))
        action.tip = partial(tooltips.about_ending, world)
    return action
