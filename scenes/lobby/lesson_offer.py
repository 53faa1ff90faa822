"""Starting a new game, with a lesson offered at a game's first start and at its house edition's."""

from functools import partial

from msgspec.structs import replace

from game.core.match import Match
from game.core.options import house_rules
from game.core.text import Text, joined, msg
from game.session.exercises import Lesson, lessons
from game.session.records import record
from scenes.kit.dialog import Dialog
from scenes.kit.widgets import Action
from scenes.lobby.lessons_menu import begin, read_record
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator


def start_or_teach(navigator: Navigator, game_ui: GameUi, match: Match) -> None:
    """Each lesson is offered once."""
    rules, name = match.config.rules, match.config.rules.name
    kept, ours = read_record(navigator, game_ui), house_rules(rules.options, match.config.options)
    house_lesson = next((lesson for lesson in lessons(name) if house_rules(rules.options, lesson.options)), None)

    def just_play() -> None:
        if ours:  # whoever has played these rules is no longer new to them
            navigator.stack.say(record(name, lambda old: replace(old, house_lesson_offered=True)))
        navigator.start(match)

    def ask(title: Text, text: Text, lesson: Lesson, **offered: bool) -> None:
        navigator.stack.say(record(name, lambda old: replace(old, **offered)))
        answers = [
            Action("no", msg("Just play"), just_play, "P"),
            Action("yes", msg("Teach me"), partial(begin, navigator, game_ui, lesson), "Enter", main=True),
        ]
        navigator.stack.push(Dialog(navigator.stack, title, text, answers))

    if not any(player.is_human for player in match.config.players):
        navigator.start(match)
    elif lessons(name) and not (kept.lesson_offered or kept.lessons):
        text = msg("A lesson on the real board takes about five minutes. You will also find it under Learn at set-up.")
        ask(msg("New to {game}?", game=rules.title), text, lessons(name)[0], lesson_offered=True)
    elif ours and house_lesson and not (kept.house_lesson_offered or house_lesson.name in kept.lessons):
        listing = [msg("{rule}: {explanation}", rule=option.label, explanation=option.explanation) for option in ours]
        text = joined([msg("These rules are ours, and a short lesson shows what they change."), *listing], "\n")
        ask(msg("New to the house edition?"), text, house_lesson, house_lesson_offered=True)
    else:
        navigator.start(match)
