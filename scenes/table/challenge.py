"""A challenge: a goal to reach against the real AI. Fewer moves earn more stars."""

from game.core.match import Match
from game.core.text import Text, joined, msg, nmsg
from game.session.exercises import Challenge, Result
from game.session.puzzle_records import best_at_challenge, with_challenge
from game.session.records import Records, record
from scenes.table.coach import CoachCard
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator
from scenes.table.scored_table import ScoredTable
from scenes.table.try_result import Verdict


def move_count(moves: int) -> Text:
    return nmsg("{n} move", "{n} moves", moves)


class ChallengeTable(ScoredTable):
    def __init__(self, navigator: Navigator, game_ui: GameUi, challenge: Challenge) -> None:
        self.challenge = challenge
        super().__init__(navigator, game_ui, challenge)

    def result(self, match: Match) -> Result | None:
        return self.challenge.result(match)

    def keep(self, result: Result) -> Verdict:
        game, challenge = self.game_ui.rules.name, self.challenge
        if result.score is None:
            return Verdict(0, msg("The goal was missed."), challenge.goal)
        best = best_at_challenge(Records.load()[0].of(game, self.person), challenge.name)
        self.stack.say(record(game, lambda old: with_challenge(old, challenge.name, result), self.person))
        remarks = [msg("Par is {score}.", score=move_count(challenge.marks[-1]))]
        if best and best.score is not None:
            is_new = result.score < best.score
            remarks.append(
                msg("That is a personal best.")
                if is_new
                else msg("Your best is {score}.", score=move_count(best.score))
            )
        lead = nmsg("You did it in {n} move.", "You did it in {n} moves.", result.score)
        return Verdict(result.stars, lead, joined(remarks))

    def fresh(self) -> "ChallengeTable":
        return ChallengeTable(self.navigator, self.game_ui, self.challenge)

    def coach(self) -> CoachCard:
        challenge = self.challenge
        made = nmsg("{n} move so far", "{n} moves so far", challenge.moves_made(self.session.match))
        marks = (msg("any"), *map(str, challenge.marks))
        return CoachCard(self.heading(challenge.title), challenge.goal, self.ways_out(), marks=marks, note=made)
