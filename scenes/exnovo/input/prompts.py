"""One sentence for what is to be done, the caption beside the dice, and the part of the rules that explains it."""

from game.core.events import CHANCE
from game.core.text import Text, joined, msg, nmsg
from game.exnovo.components import DEVELOPMENT, DISCUSSION, FOUNDING, GameSettings, Turn
from game.exnovo.facts.captions import SUBJECTS, TABLE_NAMES, THEME_NAMES
from game.exnovo.moves import Void
from game.exnovo.queries.steps import correctable_roll, current_step, current_task, is_action_impossible, lines_left
from game.exnovo.story.city import Entry
from game.exnovo.story.name_index import name_index_of
from game.session.player_view import PlayerView
from scenes.exnovo.input.move_input import DISTRICT, MoveInput
from scenes.kit.keys import key_label
from scenes.kit.pad.device import by_device
from scenes.table.board import Prompt

_DRAGGING = by_device(msg("You can also drag several."))
_HELP = {
    "gain": by_device(msg("Click a faction, or drag coins onto it."), pad=msg("Choose a faction.")),
    "lose": joined(
        [
            by_device(msg("Click a faction, or drag its coins away."), pad=msg("Choose a faction.")),
            msg("One with no power is removed."),
        ]
    ),
    "take": joined([msg("Each choice takes one token."), _DRAGGING]),
    "give": joined([msg("Each choice gives one token."), _DRAGGING]),
    "merge": msg("Choose the one that stays, and then the one that it takes in."),
    "borrow": msg("The growth pool is empty."),
    "grow": msg("Choose a marked district. A full one spills over into a new one."),
    "transform": msg("Choose what changes. It gets a new name and look."),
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
    seat, step = view.world.the(Turn).seat, move_input.step
    name = view.players[seat].name
    if view.to_move == CHANCE:
        return Prompt(msg("{player} rolls.", player=name), "", seat)
    if not view.can_move:
        return Prompt(msg("{player} is adding to the story.", player=name), "", seat)
    if not move_input.legal:
        return Prompt(msg("{player}, keep the roll or correct it.", player=name), "", seat)
    task, advice = _task_and_advice(move_input)
    if step.is_optional and step.cue != "touch":
        # Translators: {task} is a whole clause in the infinitive, such as "add a landmark".
        return Prompt(msg("{player}, you may {task}.", player=name, task=task), advice, seat)
    # Translators: {task} is a whole clause in the infinitive, so a colon may suit better than the comma.
    return Prompt(msg("{player}, {task}.", player=name, task=task), advice, seat)


def _task_and_advice(move_input: MoveInput) -> tuple[Text, Text]:
    match, step = move_input.match, move_input.step
    task, advice = current_task(match), _advice(move_input)
    if step.name in ("take", "give", "share"):
        faction = name_index_of(match.wording_context()).called(step.key)
        if step.name == "give":
            return msg("give away the power of {faction}", faction=faction), advice
        return msg("take power for {faction}", faction=faction), advice
    if step.name == "pick":
        return task, advice
    if step.name == "lines":
        advice = nmsg(
            "{n} line to go, or press {key} to have them drawn.",
            "{n} lines to go, or press {key} to have them drawn.",
            lines_left(match.world),
            key=key_label("Enter"),
        )
        return msg("join two dots with a line"), advice
    if step.cue == "name":
        return msg("name the city"), msg("Its name is yours to change, now or later.")
    if step.cue == "touch":
        return msg("name one feature of the city"), msg("You may also add a last landmark.") if move_input.tools else ""
    if step.name == "growth" and move_input.tools:
        return task, msg("Choose open land for a new district, or a district to make it denser.")
    if step.name in ("end", "growth"):
        return task, msg("First, if you like, choose the story to rewrite it, or anything on the map to rename it.")
    if is_action_impossible(match):
        return task, msg("What the event asks for is impossible here, so the choice is yours.")
    return task, advice


def _advice(move_input: MoveInput) -> Text:
    if move_input.tool == DISTRICT and move_input.targets:
        return msg("Take the suggestion, or choose open land or a marked district.")
    if move_input.placing and move_input.site:
        # Translators: {kind} is a noun without its article, such as "river" or "tower".
        choosing = msg("Take the suggested {kind}, or choose a place on the map.", kind=move_input.kind_name)
        if move_input.placing.is_drawn(move_input.site.kind):
            # Translators: {kind} is a noun without its article, such as "river" or "tower".
            drawing = msg("Take the suggested {kind}, or draw it on the map.", kind=move_input.kind_name)
            return by_device(drawing, pad=choosing)
        return choosing
    if any(isinstance(move, Void) for move in move_input.legal):
        return msg("Point at the map to see what would be lost, and then choose.")
    return _HELP.get(move_input.tool.verb, msg("Choose one of the marked places.")) if move_input.tool else ""


def topic(view: PlayerView, move_input: MoveInput) -> str:
    phase, step = view.world.the(Turn).phase, move_input.step
    if step.name == "over":
        return "telling"
    if phase != DEVELOPMENT:
        return {DISCUSSION: "discussion", FOUNDING: "founding"}.get(phase, "topping")
    if step.name == "growth" or move_input.tool is None:
        return "events"
    return "adding" if move_input.tool.what else _TOPICS.get(move_input.tool.verb, "events")


def tray_caption(view: PlayerView, entry: Entry | None) -> tuple[Text, Text]:
    step, settings = current_step(view.match), view.world.the(GameSettings)
    if step.name in ("roll", "pick"):
        return TABLE_NAMES[step.table], ""
    if step.name == "swap":
        return msg("Correction"), ""
    if roll := correctable_roll(view.match):
        return msg("Roll: {entry}", entry=roll), msg("It can be corrected")
    if entry and entry.event in dict(settings.fixed_events):
        return msg("Fixed: {entry}", entry=entry.rolls[0]), msg("No roll")
    if entry and entry.event:
        return " · ".join(str(entry.rolls[-1])), THEME_NAMES[entry.theme]
    table, _, number = step.cue.partition(" ")
    if not number:
        return msg("No roll"), ""
    title = msg("Picked: {entry}", entry=number) if settings.founding == "pick" else msg("Roll: {entry}", entry=number)
    return title, SUBJECTS[table][int(number)]
