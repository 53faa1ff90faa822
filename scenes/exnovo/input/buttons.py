"""The buttons for the step in play: those under the map, and the branches on the event card."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.core.moves import END
from game.core.words import count, sentence
from game.exnovo.components import SpareDice, Turn
from game.exnovo.moves import CORRECT, DONE, FINISH, KEEP, SKIP, Expand, Swap
from game.exnovo.queries.gestures import remaining_lines
from game.exnovo.story.city import City
from game.exnovo.systems.development import Growing
from game.exnovo.systems.land import DrawingLines
from game.exnovo.systems.terrain_and_landmarks import Extending
from game.exnovo.systems.throws import Swapping, entry_of
from game.exnovo.wording import entry_name
from scenes.exnovo.art.icons import element_icon
from scenes.exnovo.art.tokens import COIN, PENCIL
from scenes.exnovo.input.move_input import MoveInput, Tool
from scenes.exnovo.panels.editors import KindPicker
from scenes.kit.controls import Tip
from scenes.kit.dialog import confirm
from scenes.kit.icons import icon
from scenes.kit.widgets import Action
from scenes.table.board import BoardHost

_SAMPLES = {"terrain": "hills", "landmark": "tower", "resource": "grain", "district": "homes", "faction": "key"}
_VERBS = {"gain": "Gain", "lose": "Lose", "grow": "Denser", "relocate": "Move out"}


def branches(move_input: MoveInput, style: str) -> list[Action]:
    def branch(number: int, tool: Tool) -> Action:
        label = (tool.layer or tool.what).capitalize() or _VERBS.get(tool.verb, tool.verb.capitalize())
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
        action.tip = Tip(f"{'Add: ' * bool(tool.what)}{label} ({number})")
        return action

    return (
        [branch(number, tool) for number, tool in enumerate(move_input.tools, 1)] if len(move_input.tools) > 1 else []
    )


def step_actions(host: BoardHost, move_input: MoveInput, city: City) -> list[Action]:
    """Enter goes to the first button that claims it, and that is the main one."""
    decision = move_input.match.decision
    if isinstance(decision, DrawingLines):
        actions = list(_lining(host))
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


def _lining(host: BoardHost) -> Iterator[Action]:
    def draw(most: int | None) -> None:
        host.play(
            *remaining_lines(
                host.view.match, Random(host.view.wording_context.scenery_seed + host.view.match.ply)
            ).moves[:most]
        )

    yield Action("lines", "Draw all the rest", partial(draw, None), "A", PENCIL, "For even regions", main=True)
    yield Action("line", "Draw one for me", partial(draw, 1), "D", detail="And pass the pencil on")


def _placing(host: BoardHost, move_input: MoveInput, city: City) -> Iterator[Action]:
    placing, site = move_input.placing, move_input.site
    if placing is None or site is None:
        return
    what, picture, is_growth = move_input.shown_as, move_input.picture, isinstance(move_input.match.decision, Growing)
    yield Action(
        "accept",
        "Grow" if is_growth else "Place it",
        move_input.accept,
        "G",
        icon("check"),
        "As suggested",
        main=not is_growth,
    )
    yield Action("another", "Another", move_input.suggest_another, "A", icon("redo"), "Suggest again")

    def pick_kind() -> None:
        host.stack.push(
            KindPicker(host.stack, what, site.kind, city.style, move_input.set_kind, lines=placing.what != "faction")
        )

    yield Action("kind", "Kind", pick_kind, "K", picture, site.kind.capitalize())
    owners = ["", *(faction.key for faction in city.factions), *(resource.key for resource in city.resources)]
    if placing.what == "landmark" and not placing.creation.other and owners[1:] and placing.creation.role == "":
        owner, following = city.find(move_input.owner), owners[(owners.index(move_input.owner) + 1) % len(owners)]
        action = Action("owner", "Owner", partial(setattr, move_input, "owner", following), "O")
        action.detail = " ".join(owner.name.removeprefix("The ").split()[:2])[:16] if owner else "Nobody"
        action.tip = Tip(owner.name if owner else "Nobody", ["A landmark may belong to a faction or a resource."])
        yield action


def _other_steps(host: BoardHost, move_input: MoveInput) -> Iterator[Action]:
    decision, legal = move_input.match.decision, move_input.legal
    if not move_input.placing and any(getattr(move, "clean", False) for move in legal):
        toggle = Action("remnant", "Remnant", move_input.toggle_remnant, "R", selected=move_input.leaves_remnant)
        toggle.detail = "Leave a ruin" if move_input.leaves_remnant else "Leave no trace"
        yield toggle
    for move in legal:
        if isinstance(move, Expand):
            yield Action(
                f"expand:{move.side}",
                move.side.capitalize(),
                partial(move_input.play, [move]),
                detail="Three more regions",
            )
        elif isinstance(move, Swap) and isinstance(decision, Swapping):
            faces = decision.swapped(move.die)
            label, title = " · ".join(map(str, faces)), entry_name(decision.then.table, entry_of(faces))
            yield Action(f"swap:{move.die}", label, partial(host.play, move), str(move.die), detail=title)
    if DONE in legal:
        yield Action("done", "Done", move_input.say_done, "D", icon("check"), "That is enough", main=True)
    if not move_input.placing and len(legal) > 1 and END not in legal and not isinstance(decision, Extending):
        yield Action("choose", "Choose for me", move_input.ask_spirit, "H", icon("hint"), "This one step", main=True)
    if SKIP in legal:
        yield Action("skip", "Skip", partial(move_input.play, [SKIP]), "X", detail="It is optional")


def _ending(host: BoardHost, move_input: MoveInput) -> Iterator[Action]:
    if not move_input.legal or move_input.match.world.the(Turn).phase == "discussion":
        return
    moves = move_input.to_end
    end = Action("end", "End turn", partial(move_input.play, moves), "E", main=True)
    if moves:
        end.detail = "Skip the rest" if moves[1:] else "Without growth" if move_input.tools else "Pass the pencil"
    else:
        end.detail, end.refusal = "Finish this step", sentence(str(move_input.match.why_not(END)))
    yield end
    if FINISH in move_input.legal:
        yield Action("finish", "We are content", partial(_finish, host, move_input), detail="Play no more events")


def _finish(host: BoardHost, move_input: MoveInput) -> None:
    text = "No more events will be rolled, and the city gets its last touches."
    confirm(host.stack, "End the city's history here?", text, "We are content", partial(move_input.play, [FINISH]))


def _correcting(host: BoardHost, move_input: MoveInput) -> Iterator[Action]:
    if KEEP in host.view.legal:
        world = host.view.world
        left = count(world.the(SpareDice).left[world.the(Turn).seat], "die", "dice")
        yield Action("keep", "Keep", partial(host.play, KEEP), "B", detail="This roll", main=not move_input.legal)
        correct = Action("correct", "Correct", partial(host.play, CORRECT), "V", icon("die"), f"{left} left")
        correct.tip = Tip("Roll a correction die", ["It must then replace one of your dice. Going on keeps the roll."])
        yield correct
