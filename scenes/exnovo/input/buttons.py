"""The buttons for the step in play: those under the map, and the branches on the event card."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.core.moves import END
from game.core.text import capitalized, cmsg, msg, nmsg, sentence
from game.exnovo.components import DISCUSSION, SpareDice, Turn
from game.exnovo.facts.captions import ELEMENT_NAMES, SIDE_NAMES
from game.exnovo.moves import CORRECT, DONE, FINISH, KEEP, SKIP, Expand
from game.exnovo.queries.gestures import remaining_lines
from game.exnovo.story.city import City
from game.exnovo.story.english import short_name
from scenes.exnovo.art.icons import element_icon
from scenes.exnovo.art.tokens import COIN, PENCIL
from scenes.exnovo.input.move_input import MoveInput, Tool
from scenes.exnovo.panels.kind_picker import KindPicker
from scenes.kit.controls import Tip
from scenes.kit.dialog import confirm
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.widgets import Action
from scenes.table.board import BoardHost

_SAMPLES = {"terrain": "hills", "landmark": "tower", "resource": "grain", "district": "homes", "faction": "key"}
_VERBS = {
    "gain": cmsg("branch", "Gain"),
    "lose": cmsg("branch", "Lose"),
    "grow": cmsg("branch", "Denser"),
    "relocate": cmsg("branch", "Move out"),
    "link": cmsg("branch", "Link"),
    "transform": cmsg("branch", "Transform"),
    "remove": cmsg("branch", "Remove"),
    "thin": cmsg("branch", "Thin"),
    "borrow": cmsg("branch", "Borrow"),
    "split": cmsg("branch", "Split"),
    "merge": cmsg("branch", "Merge"),
    "take": cmsg("branch", "Take"),
    "give": cmsg("branch", "Give"),
}
_LAYERS = {"above": msg("Above"), "below": msg("Below")}


def branches(move_input: MoveInput, style: str) -> list[Action]:
    def branch(number: int, tool: Tool) -> Action:
        label = _LAYERS.get(tool.layer) or ELEMENT_NAMES.get(tool.what) or _VERBS[tool.verb]
        action = Action(
            tool.name,
            label,
            partial(move_input.select, tool),
            selected=tool == move_input.tool,
            other_keys=(str(number),),
        )
        action.icon = (
            element_icon(tool.what, _SAMPLES[tool.what], style)
            if tool.what
            else COIN
            if tool.verb in ("gain", "lose")
            else None
        )
        action.tip = Tip(with_key(msg("Add: {thing}", thing=label) if tool.what else label, str(number)))
        return action

    return (
        [branch(number, tool) for number, tool in enumerate(move_input.tools, 1)] if len(move_input.tools) > 1 else []
    )


def step_actions(host: BoardHost, move_input: MoveInput, city: City) -> list[Action]:
    """Enter goes to the first button that claims it, and that is the main one."""
    if move_input.step.name == "lines":
        actions = list(_drawing_lines(host))
    else:
        actions = [
            *_placing(host, move_input, city),
            *_other_steps(host, move_input),
            *_ending(host, move_input),
            *_correcting(host, move_input),
        ]
    if main := next((action for action in actions if action.main and not action.refusal), None):
        main.key, main.other_keys = "Enter", (main.key,)
    for action in actions:
        action.main = action is main
    return actions


def _drawing_lines(host: BoardHost) -> Iterator[Action]:
    def draw(most: int | None) -> None:
        host.play(
            *remaining_lines(
                host.view.match, Random(host.view.wording_context.scenery_seed + host.view.match.ply)
            ).moves[:most]
        )

    yield Action(
        "lines", msg("Draw all the rest"), partial(draw, None), "A", PENCIL, msg("For even regions"), main=True
    )
    yield Action("line", msg("Draw one for me"), partial(draw, 1), "D", detail=msg("And pass the pencil on"))


def _placing(host: BoardHost, move_input: MoveInput, city: City) -> Iterator[Action]:
    placing, site = move_input.placing, move_input.site
    if placing is None or site is None:
        return
    what, picture, is_growth = move_input.shown_as, move_input.picture, move_input.step.name == "growth"
    yield Action(
        "accept",
        msg("Grow") if is_growth else msg("Place it"),
        move_input.accept,
        "G",
        icon("check"),
        msg("As suggested"),
        main=not is_growth,
    )
    yield Action("another", msg("Another"), move_input.suggest_another, "A", icon("redo"), msg("Suggest again"))

    def pick_kind() -> None:
        host.stack.push(
            KindPicker(host.stack, what, site.kind, city.style, move_input.set_kind, lines=placing.what != "faction")
        )

    yield Action("kind", cmsg("noun", "Kind"), pick_kind, "K", picture, capitalized(move_input.kind_name))
    owners = ["", *(faction.key for faction in city.factions), *(resource.key for resource in city.resources)]
    if placing.what == "landmark" and not placing.creation.other and owners[1:] and placing.creation.role == "":
        owner, following = city.find(move_input.owner), owners[(owners.index(move_input.owner) + 1) % len(owners)]
        action = Action("owner", msg("Owner"), partial(setattr, move_input, "owner", following), "O")
        action.detail = short_name(owner.name) if owner else msg("Nobody")
        action.tip = Tip(
            owner.name if owner else msg("Nobody"), [msg("A landmark may belong to a faction or a resource.")]
        )
        yield action


def _other_steps(host: BoardHost, move_input: MoveInput) -> Iterator[Action]:
    step, legal = move_input.step, move_input.legal
    if not move_input.placing and any(getattr(move, "clean", False) for move in legal):
        toggle = Action("remnant", msg("Remnant"), move_input.toggle_remnant, "R", selected=move_input.leaves_remnant)
        toggle.detail = msg("Leave a ruin") if move_input.leaves_remnant else msg("Leave no trace")
        yield toggle
    for move in legal:
        if isinstance(move, Expand):
            yield Action(
                f"expand:{move.side}",
                SIDE_NAMES[move.side],
                partial(move_input.play, [move]),
                detail=msg("Three more regions"),
            )
    if DONE in legal:
        yield Action("done", msg("Done"), move_input.say_done, "D", icon("check"), msg("That is enough"), main=True)
    if not move_input.placing and len(legal) > 1 and END not in legal and step.name != "extend":
        yield Action(
            "choose", msg("Choose for me"), move_input.delegate_step, "H", icon("hint"), msg("This one step"), main=True
        )
    if SKIP in legal:
        yield Action("skip", msg("Skip"), partial(move_input.play, [SKIP]), "X", detail=msg("It is optional"))


def _ending(host: BoardHost, move_input: MoveInput) -> Iterator[Action]:
    if not move_input.legal or move_input.match.world.the(Turn).phase == DISCUSSION:
        return
    moves = move_input.to_end
    end = Action("end", msg("End turn"), partial(move_input.play, moves), "E", main=True)
    if moves:
        end.detail = (
            msg("Skip the rest") if moves[1:] else msg("Without growth") if move_input.tools else msg("Pass the pencil")
        )
    else:
        end.detail, end.refusal = msg("Finish this step"), sentence(move_input.match.why_not(END))
    yield end
    if FINISH in move_input.legal:
        yield Action(
            "finish", msg("We are content"), partial(_finish, host, move_input), detail=msg("Play no more events")
        )


def _finish(host: BoardHost, move_input: MoveInput) -> None:
    text = msg("No more events will be rolled, and the city gets its last touches.")
    confirm(
        host.stack, msg("End the city's history here?"), text, msg("We are content"), partial(move_input.play, [FINISH])
    )


def _correcting(host: BoardHost, move_input: MoveInput) -> Iterator[Action]:
    if KEEP in host.view.legal:
        world = host.view.world
        left = nmsg("{n} die left", "{n} dice left", world.the(SpareDice).left[world.the(Turn).seat])
        yield Action(
            "keep", msg("Keep"), partial(host.play, KEEP), "B", detail=msg("This roll"), main=not move_input.legal
        )
        correct = Action("correct", cmsg("verb", "Correct"), partial(host.play, CORRECT), "V", icon("die"), left)
        correct.tip = Tip(
            msg("Roll a correction die"), [msg("It must then replace one of your dice. Going on keeps the roll.")]
        )
        yield correct
