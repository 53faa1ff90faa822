"""A daily puzzle. Its rivals follow fixed rules, so that every machine and every release gives the same replies."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import pygame

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.text import Text, joined, msg, nmsg, sentence
from game.session import daily
from game.session.exercises import MOST_STARS, Result
from game.session.puzzle_records import best_of_day, result_line, streak_of, with_daily
from game.session.records import Person, Records, record
from scenes.kit.language import translate
from scenes.kit.stack import Stack
from scenes.kit.widgets import Action
from scenes.table.coach import CoachCard
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator
from scenes.table.replay import Replay
from scenes.table.scored_table import ScoredPlay, ScoredTable
from scenes.table.try_result import Verdict


def line_of(game_ui: GameUi, person: Person, day: date) -> Text:
    """Their best result as a line to copy, if they have one."""
    rules, now = game_ui.rules, daily.today()
    best, days = best_of_day(person.of(rules.name), day), streak_of(person, now) if day == now else 0
    return result_line(daily.puzzle_of(rules.name, day), rules.title, day, best, days) if best else ""


def copy_line(stack: Stack, line: Text, stars: int) -> None:
    pygame.scrap.put_text(f"{'★' * stars:☆<{MOST_STARS}} {translate(line)}")
    stack.say(msg("The result is copied. Paste it into a message."))


class DailyPlay(ScoredPlay):
    table: "DailyTable"

    def ai_choice(self) -> Choice | None:
        match, puzzle = self.table.session.match, self.table.puzzle
        return super().ai_choice() if match.to_move == puzzle.seat else Choice(puzzle.reply(match), "")


class DailyTable(ScoredTable):
    def __init__(self, navigator: Navigator, game_ui: GameUi, day: date) -> None:
        self.day, self.puzzle = day, daily.puzzle_of(game_ui.rules.name, day)
        self._began_on_time = day == daily.today()
        self._best_stars = 0
        super().__init__(navigator, game_ui, self.puzzle)
        self.auto_play = DailyPlay(self)

    def result(self, match: Match) -> Result | None:
        return self.puzzle.result(match)

    def keep(self, result: Result) -> Verdict:
        game, now = self.game_ui.rules.name, daily.today()
        is_on_time, before = self._began_on_time or self.day == now, best_of_day(self._person().of(game), self.day)
        self.stack.say(record(game, lambda old: with_daily(old, self.day, result, is_on_time=is_on_time), self.person))
        person, self._best_stars = self._person(), max(result.stars, before.stars if before else 0)
        remarks = self._comparison(result, before)
        if result.stars and not is_on_time:
            remarks.append(msg("Only today's puzzles count towards a streak."))
        elif result.stars and (days := streak_of(person, now)):
            remarks.append(nmsg("Your streak is {n} day.", "Your streak is {n} days.", days))
        lead = msg("The goal was missed.")
        if result.score is not None:
            lead = sentence(self.puzzle.rules.counted(result.score))
        return Verdict(result.stars, lead, joined(remarks), line_of(self.game_ui, person, self.day))

    def _comparison(self, result: Result, before: Result | None) -> list[Text]:
        puzzle, counted = self.puzzle, self.puzzle.rules.counted
        if result.stars == MOST_STARS:
            is_par = result.score == puzzle.par
            remarks = [
                msg("You matched the AI's par.") if is_par else msg("You beat the AI's par of {par}.", par=puzzle.par)
            ]
        else:
            remarks = [msg("The AI's par is {score}.", score=counted(puzzle.par))]
            if result.score is not None and result.stars < MOST_STARS - 1:
                remarks.append(msg("The next star takes {score}.", score=counted(puzzle.marks[result.stars])))
        if before and before.score is not None:
            is_new = result.score is not None and result.score > before.score
            remarks.append(
                msg("That is a personal best.") if is_new else msg("Your best is {score}.", score=counted(before.score))
            )
        return remarks

    def _person(self) -> Person:
        return Records.load()[0].people.get(self.person, Person())

    def fresh(self) -> "DailyTable":
        return DailyTable(self.navigator, self.game_ui, self.day)

    def extra_actions(self) -> Sequence[Action]:
        solution = Action("solution", msg("Watch the AI's try"), self._show_solution)
        if self._best_stars < MOST_STARS and self.day >= daily.today():
            solution.refusal = msg("It is shown once you have three stars, or when the puzzle's day is over.")
        if not (self.verdict and self.verdict.line):
            return [solution]
        copy = partial(copy_line, self.stack, self.verdict.line, self._best_stars)
        return [Action("copy", msg("Copy result"), copy), solution]

    def _show_solution(self) -> None:
        replay = Replay(self.navigator, self.game_ui, self.puzzle.solved(), self.puzzle.seat)
        replay.go_to(len(self.puzzle.opening))
        self.stack.push(replay)

    def coach(self) -> CoachCard:
        puzzle = self.puzzle
        par = msg("Par: {score}", score=puzzle.rules.counted(puzzle.par))
        title, marks = self.heading(puzzle.rules.title), tuple(map(str, puzzle.marks))
        return CoachCard(title, puzzle.goal(self.session.match), self.ways_out(), marks=marks, note=par)
