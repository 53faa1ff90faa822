"""One sentence for what is to be done, the caption beside the dice, and the part of the rules that explains it."""

import re

from game.core.events import CHANCE
from game.core.words import count, listed
from game.exnovo.components import DEVELOPMENT, DISCUSSION, FOUNDING, Land, Plan, Turn
from game.exnovo.moves import Void
from game.exnovo.story.city import Entry
from game.exnovo.story.lore import subject_of
from game.exnovo.story.name_index import name_index_of
from game.exnovo.systems.choosing import Choosing, Task
from game.exnovo.systems.development import Growing
from game.exnovo.systems.factions import Sharing
from game.exnovo.systems.land import lines_wanted
from game.exnovo.systems.pieces import cue_of
from game.exnovo.systems.power import Giving, Taking
from game.exnovo.systems.throws import Correcting, Picking, Throw, entry_of
from game.session.player_view import PlayerView
from scenes.exnovo.input.move_input import DISTRICT, MoveInput
from scenes.table.board import Prompt

_HELP = {
    "gain": "Click a faction, or drag coins onto it.",
    "lose": "Click a faction, or drag its coins away. One with no power is removed.",
    "take": "Each click takes one token. You can also drag several.",
    "give": "Each click gives one token. You can also drag several.",
    "merge": "Click the one that stays, and then the one that it takes in.",
    "borrow": "The growth pool is empty.",
    "grow": "Click a marked district. A full one spills over into a new one.",
    "transform": "Click what changes. It gets a new name and look.",
}
_TOPICS = {
    "gain": "power",
    "lose": "power",
    "take": "power",
    "give": "power",
    "remove": "removing",
    "transform": "adding",
}


def prompt(view: PlayerView, move_input: MoveInput) -> Prompt:
    seat, decision, world = view.world.the(Turn).seat, move_input.match.decision, move_input.match.world
    name = view.players[seat].name
    if view.to_move == CHANCE:
        return Prompt(f"{name} rolls.", "", seat)
    if not view.can_move:
        return Prompt(f"{name} is adding to the story.", "", seat)
    if not move_input.legal or not isinstance(decision, Choosing):
        return Prompt(f"{name}, keep the roll or correct it.", "", seat)
    aim, advice = decision.aim(world), _advice(move_input)
    if isinstance(decision, Taking | Giving | Sharing):
        called = name_index_of(move_input.match.wording_context()).called(decision.key)
        aim = f"give away the power of {called}" if isinstance(decision, Giving) else f"take power for {called}"
    elif isinstance(decision, Picking):
        aim = f"pick the {decision.then.table}"
    elif decision.phase == "lines":
        left = count(lines_wanted(world) - len(world.the(Land).cuts), "line")
        aim, advice = "drag a line from one dot to another", f"{left} to go, or press Enter to have them drawn."
    elif cue_of(world) == "name":
        aim, advice = "name the city", "Its name is yours to change, now or later."
    elif cue_of(world) == "touch":
        aim, advice = "name one feature of the city", "You may also add a last landmark." if move_input.tools else ""
    elif isinstance(decision, Growing) and move_input.tools:
        advice = "Click open land for a new district, or a district to make it denser."
    elif decision.phase in ("end", "growth"):
        advice = "First, if you like, click the story to rewrite it, or anything on the map to rename it."
    elif isinstance(decision, Task) and decision.is_impossible(world):
        advice = "What the event asks for is impossible here, so the choice is yours."
    is_optional = isinstance(decision, Task) and decision.optional and cue_of(world) != "touch"
    return Prompt(f"{name}, {'you may ' * is_optional}{briefly(aim)}.", advice, seat)


def briefly(aim: str) -> str:
    """Choices that share their verb, or what it is done to, name that once."""
    choices = [choice.partition(" ")[::2] for choice in re.split(", | or ", aim)]
    verbs, objects = (list(dict.fromkeys(words)) for words in zip(*choices, strict=True))
    is_regular = min(len(verbs), len(objects)) == 1 and set(verbs) <= {"add", "transform", "remove"}
    return f"{listed(verbs, 'or')} {listed(objects, 'or')}" if is_regular else aim


def _advice(move_input: MoveInput) -> str:
    if move_input.tool == DISTRICT and move_input.targets:
        return "Take the suggestion, click open land, or click a marked district."
    if move_input.placing and move_input.site:
        is_drawn = move_input.placing.is_drawn(move_input.site.kind)
        how = "draw it on the map" if is_drawn else "click the map"
        return f"Take the suggested {move_input.site.kind}, or {how}."
    if any(isinstance(move, Void) for move in move_input.legal):
        return "Point at the map to see what would be lost, and click."
    return _HELP.get(move_input.tool.verb, "Click one of the marked places.") if move_input.tool else ""


def topic(view: PlayerView, move_input: MoveInput) -> str:
    phase, decision = view.world.the(Turn).phase, move_input.match.decision
    if decision is None:
        return "telling"
    if phase != DEVELOPMENT:
        return {DISCUSSION: "discussion", FOUNDING: "founding"}.get(phase, "topping")
    if isinstance(decision, Growing) or move_input.tool is None:
        return "events"
    return "adding" if move_input.tool.what else _TOPICS.get(move_input.tool.verb, "events")


def tray_caption(view: PlayerView, entry: Entry | None) -> tuple[str, str]:
    decision = view.match.decision
    if isinstance(decision, Throw | Picking):
        return decision.then.table.capitalize(), ""
    if isinstance(decision, Correcting):
        return f"Roll: {entry_of(decision.faces)}", "It can be corrected"
    if entry and entry.event in dict(view.world.the(Plan).fixed_events):
        return f"Fixed: {entry.rolls[0]}", "No roll"
    if entry and entry.event:
        return " · ".join(str(entry.rolls[-1])), entry.theme.capitalize()
    table, _, number = cue_of(view.world).partition(" ")
    how = "Picked" if view.world.the(Plan).founding == "pick" else "Roll"
    return (f"{how}: {number}", subject_of(table, int(number)).capitalize()) if number else ("No roll", "")
