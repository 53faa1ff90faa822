"""The review's findings in words. What happened is told by the game's own log."""

from collections.abc import Iterable, Sequence

from game.core.events import CHANCE, ONLOOKER, Line
from game.core.match import Match
from game.core.stage import Stage
from game.core.text import Text, joined, listed, msg, sentence
from game.lab.review.chance_line import Chances
from game.lab.review.findings import Kind, Mistake, Moment
from game.lab.review.swings import LARGE, Swing, distance
from game.session.player_view import witnessed
from game.session.timeline import Timeline

MOST_LINES = 4
FAVOURITE = 0.7
MAIN_CAUSE = 0.6
"""The share of a swing below which its other causes are mentioned."""


def rough_percent(chance: float) -> Text:
    """An estimate is never certain, and has no decimals."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return msg("under 1%") if chance < 0.5 else msg("over 99%")
    return msg("{number:g}%", number=round(chance * 100))


def advice(mistake: Mistake) -> Text:
    return joined([msg("Better: {move}.", move=mistake.better_in_words), mistake.reason])


def comparison(mistake: Mistake) -> Text:
    return msg(
        "The better move left a chance of {better}, and this one {played}.",
        better=rough_percent(mistake.better_chance),
        played=rough_percent(max(0, round(mistake.better_chance - mistake.loss, 4))),
    )


class Narrator:
    def __init__(self, match: Match, timeline: Timeline, line: Sequence[Chances]) -> None:
        self._match, self._timeline, self._line = match, timeline, line
        self._rules, self._context = match.config.rules, match.wording_context()

    def of_swing(self, swing: Swing, mistake: Mistake | None) -> Moment:
        """`mistake` is the one that was found in it, if its mover's chance fell."""
        if swing.mover == CHANCE:
            return self._luck(swing)
        if swing.peak in self._timeline.guesses:
            return self._moment("guess", swing, swing.mover, self._lines(swing.runs))
        if mistake and self._accounts_for(mistake, swing):
            played = Line(msg("Played: {move}.", move=mistake.played_in_words))
            return self._moment("mistake", swing, mistake.seat, [played], mistake)
        if mistake:
            weakest = Line(msg("The weakest move: {move}.", move=mistake.played_in_words))
            return self._moment("mistake", swing, mistake.seat, [*self._lines(swing.runs), weakest], mistake)
        if self.gain(swing, swing.mover) >= 0:
            return self._moment("good move", swing, swing.mover, self._lines(swing.runs))
        return self._unavoidable(swing)

    def of_mistake(self, mistake: Mistake) -> Moment:
        return Moment(
            kind="mistake",
            is_swing=False,
            first=mistake.index,
            last=mistake.index + 1,
            peak=mistake.index,
            seat=mistake.seat,
            stage=self._stage(mistake.index),
            title=self._title("mistake", mistake.seat, is_gain=False),
            happened=msg("Played: {move}.", move=mistake.played_in_words),
            change=comparison(mistake),
            mistake=mistake,
        )

    def gain(self, swing: Swing | Moment, seat: int) -> float:
        return self._line[swing.last][seat] - self._line[swing.first][seat]

    def summary(self, moments: Sequence[Moment]) -> Text:
        """For a game that has no sentence of its own."""
        winners, chances = self._match.winners, self._line[-1]
        if winners is None:
            leader = max(range(len(chances)), key=chances.__getitem__)
            return msg(
                "The game is not over, and the best chance of winning is {chance}, for {player}.",
                chance=rough_percent(chances[leader]),
                player=self._team(leader),
            )
        if len({self._rules.side(seat) for seat in winners}) != 1:
            return self._rules.describe_result(self._context)[1]
        winner = winners[0]
        own = [chances[winner] for chances in self._line]
        gains = [moment for moment in moments if moment.is_swing and self.gain(moment, winner) >= LARGE]
        if lasting := [moment for moment in gains if min(own[moment.last :]) > own[moment.first]]:
            return self._turning_point(max(lasting, key=lambda moment: self.gain(moment, winner)), winner)
        if own[0] >= FAVOURITE:
            return msg("The odds were with {player} from the start, and nothing undid that.", player=self._team(winner))
        luck = sum(own[n + 1] - own[n] for n, record in enumerate(self._timeline.records) if record.seat == CHANCE)
        if luck > (own[-1] - own[0]) / 2:
            return msg(
                "No one moment decided the game: many small strokes of luck added up for {player}.",
                player=self._team(winner),
            )
        return msg(
            "No one moment decided the game: better play, more than luck, won it step by step for {player}.",
            player=self._team(winner),
        )

    def _turning_point(self, moment: Moment, winner: int) -> Text:
        stage, player = moment.stage, self._name(moment.seat)
        before, after = (rough_percent(self._line[index][winner]) for index in (moment.first, moment.last))
        if moment.kind == "luck":
            return msg(
                "The game turned on luck in {stage}, which raised the chance for {winner} from {before} to {after}.",
                stage=stage,
                winner=self._team(winner),
                before=before,
                after=after,
            )
        if moment.kind == "guess":
            return msg(
                "The game turned on a guess in {stage}, which raised the chance for {winner} from {before} to {after}.",
                stage=stage,
                winner=self._team(winner),
                before=before,
                after=after,
            )
        if moment.mistake and self._accounts_for(moment.mistake, moment):
            return msg(
                "The game turned on a mistake in {stage}, when {player} chose “{played}” over “{better}”.",
                stage=self._stage(moment.mistake.index),
                player=player,
                played=moment.mistake.played_in_words,
                better=moment.mistake.better_in_words,
            )
        if moment.kind == "setback":
            return msg(
                "The game turned on a setback for {player} in {stage}, and the AI finds no way to avoid it.",
                player=self._team(moment.seat),
                stage=stage,
            )
        if moment.kind == "mistake":
            return msg(
                "The game turned on weak play by {player} in {stage}, which raised the chance for {winner} to {after}.",
                player=player,
                stage=stage,
                winner=self._team(winner),
                after=after,
            )
        return msg(
            "The game turned on good play by {player} in {stage}, which raised the chance for {winner} to {after}.",
            player=player,
            stage=stage,
            winner=self._team(winner),
            after=after,
        )

    def _luck(self, swing: Swing) -> Moment:
        """It is told as a person's luck, if it moved theirs about as far as anybody's."""
        players, size = self._match.config.players, abs(self.gain(swing, swing.affected))
        touched = [seat for seat in range(len(players)) if abs(self.gain(swing, seat)) >= 0.8 * size]
        seat = max(touched, key=lambda seat: (players[seat].is_human, self.gain(swing, seat) > 0))
        lines, timeline = self._lines(swing.runs), self._timeline
        turn = max(start for start in timeline.turn_starts if start <= swing.peak)
        battle = [number - 1 for number in timeline.battles if turn < number <= swing.peak][-1:]
        began = [e for n in battle for e in timeline.records[n].events if isinstance(e, self._rules.battle_events)]
        opening = [line for e in began[-1:] if (line := self._rules.describe_event(e, self._context))]
        opening = [line for line in opening if line not in lines]
        return self._moment("luck", swing, seat, [*opening, *lines])

    def _unavoidable(self, swing: Swing) -> Moment:
        """A fall in a seat's own turn, where the AI has no better move. Nobody is blamed for it.

        If it comes as the turn passes to the only rival, it is in view of that rival's reply.
        """
        runs, player = self._timeline.runs(), self._name(swing.mover)
        rivals = {self._rules.side(seat) for seat in range(self._match.config.seats)} - {self._rules.side(swing.mover)}
        later = [run for run in runs if run.start > swing.peak and {self._side(run)} == rivals]
        if later and later[0].start == swing.peak + 1 and (reply := next(filter(self._logged, later[:2]), None)):
            remark = msg("The AI finds no way for {player} to prevent what was to come:", player=player)
            seat = self._timeline.records[reply.start].seat
            return self._moment("good move", swing, seat, [Line(remark), *self._lines([reply])])
        remark = msg("The AI finds no better move, so things already stood worse than they seemed.")
        return self._moment("setback", swing, swing.mover, [*self._lines(swing.runs), Line(remark)])

    def _moment(
        self, kind: Kind, swing: Swing, seat: int, lines: Sequence[Line], mistake: Mistake | None = None
    ) -> Moment:
        shown = seat if abs(self.gain(swing, seat)) >= abs(self.gain(swing, swing.affected)) * 0.7 else swing.affected
        player, before, after = self._team(shown), self._line[swing.first][shown], self._line[swing.last][shown]
        was, now = rough_percent(before), rough_percent(after)
        if after > before:
            change = msg("The chance for {player} rose from {before} to {after}.", player=player, before=was, after=now)
        else:
            change = msg("The chance for {player} fell from {before} to {after}.", player=player, before=was, after=now)
        if swing.share < MAIN_CAUSE:
            change = joined([change, msg("Other things played a part too.")])
        return Moment(
            kind=kind,
            is_swing=True,
            first=swing.first,
            last=swing.last,
            peak=swing.peak,
            seat=seat,
            stage=self._stages(swing),
            title=self._title(kind, seat, is_gain=self.gain(swing, seat) > 0),
            happened=joined(line.text for line in lines),
            change=change,
            mistake=mistake,
            places=tuple(dict.fromkeys(place for line in lines for place in line.places)),
        )

    def _accounts_for(self, mistake: Mistake, swing: Swing | Moment) -> bool:
        return mistake.loss >= distance(self._line, swing.first, swing.last) / 2

    def _title(self, kind: Kind, seat: int, *, is_gain: bool) -> Text:
        if kind == "mistake":
            return msg("A mistake by {player}", player=self._name(seat))
        if kind == "guess" and is_gain:
            return msg("A guess goes well for {player}", player=self._team(seat))
        if kind == "guess":
            return msg("A guess goes badly for {player}", player=self._team(seat))
        if kind == "setback":
            return msg("A setback for {player}", player=self._team(seat))
        if kind == "good move":
            return msg("A good move by {player}", player=self._name(seat))
        team = self._team(seat)
        return msg("Good luck for {player}", player=team) if is_gain else msg("Bad luck for {player}", player=team)

    def _lines(self, runs: Sequence[range]) -> list[Line]:
        """The few that tell most, in order: from the greatest run first, and in it from the greatest step."""
        chosen: list[tuple[int, int, Line]] = []
        for run in runs:
            steps = sorted(run, key=lambda index: (self._step(index), index), reverse=True)
            chosen += [(index, n, line) for index in steps for n, line in enumerate(self._logged([index]))]
        if chosen or self._side(runs[0]) == CHANCE:
            return [line for _, _, line in sorted(chosen[:MOST_LINES], key=lambda entry: entry[:2])]
        index = max(runs[0], key=self._step)
        move = self._rules.describe_move(self._timeline.records[index].move, self._timeline.at(index).wording_context())
        return [Line(sentence(move.text), move.seat, move.places)]

    def _logged(self, indexes: Iterable[int]) -> list[Line]:
        records = (self._timeline.records[index] for index in indexes)
        events = witnessed(records, ONLOOKER if self._match.winners is None else None)
        telling = (event for event in events if not isinstance(event, self._rules.routine_events))
        return [line for event in telling if (line := self._rules.describe_event(event, self._context))]

    def _step(self, index: int) -> float:
        return distance(self._line, index, index + 1)

    def _side(self, run: range) -> int:
        seat = self._timeline.records[run.start].seat
        return seat if seat == CHANCE else self._rules.side(seat)

    def _stage(self, index: int) -> Text:
        stage = self._timeline.stages[index]
        return self._rules.describe_stage(Stage(stage.kind, stage.number))

    def _stages(self, swing: Swing) -> Text:
        first, last = self._stage(swing.first), self._stage(swing.last - 1)
        return first if first == last else msg("{first} to {last}", first=first, last=last)

    def _name(self, seat: int) -> str:
        return self._context.names[seat]

    def _team(self, seat: int) -> Text:
        side = self._rules.side
        return listed(name for other, name in enumerate(self._context.names) if side(other) == side(seat))
