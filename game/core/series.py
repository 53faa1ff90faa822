"""Games in a row between the same players: who starts next, and the score so far."""

from collections.abc import Sequence
from secrets import randbits

from msgspec.structs import replace

from game.core.contest import Contest, new_game_id
from game.core.match import Match
from game.core.players import Player
from game.core.text import Text, joined, msg, nmsg

LEG_POINTS = 100


def contestants(match: Match) -> list[Player]:
    """By seat, with whoever has resigned in place of the AI that took over."""
    resigned = {each.seat: each.player for each in reversed(match.config.contest.resigned)}
    return [resigned.get(seat, player) for seat, player in enumerate(match.config.players)]


def series_wins(match: Match) -> list[int]:
    """By seat. This game is included once it has ended, unless it is practice."""
    contest = match.config.contest
    winners = () if contest.is_practice else match.credited_winners or ()
    return [wins + (seat in winners) for seat, wins in enumerate(contest.earlier_wins or [0] * match.config.seats)]


def series_games(match: Match) -> int:
    contest = match.config.contest
    return contest.earlier_games + (match.credited_winners is not None and not contest.is_practice)


def leg_points(match: Match, seat: int) -> int:
    """A leg's winner gets them all. Its loser gets their `standing`, which must be in percent."""
    if seat in (match.credited_winners or ()):
        return LEG_POINTS
    return min(LEG_POINTS - 1, round(match.config.rules.standing(match.world)[seat]))


def rematch(finished: Match) -> Match:
    """The same players and options with new dice. Everybody moves up a seat, so the next player starts."""
    config = finished.config
    again = Match.new(config.rules, config.seats, randbits(48), config.options)
    if config.rules.draws_who_starts and finished.ply:  # the same seat, which now holds the next player
        again.apply(finished.history[0])
    return continue_series(finished, again, [*range(1, config.seats), 0])


def continue_series(finished: Match, following: Match, order: Sequence[int], *, is_second_leg: bool = False) -> Match:
    """Seats `following`. `order` gives, for each of its seats, the seat that its player had before."""
    rules, before, wins = finished.config.rules, contestants(finished), series_wins(finished)
    players = [before[old] for old in order]
    if rules.sides:  # a default name then belongs to the role
        defaults = rules.default_names(len(order))
        own = {player.name for player in players if player.people or player.name not in defaults}
        for seat, player in enumerate(players):
            if player.name not in own:
                name = rules.free_name(seat, own | {other.name for other in players[:seat]})
                players[seat] = replace(player, name=name)
    following.seat(players)
    swapped = [(seat, old) for seat, old in enumerate(order) if is_second_leg and seat != old]
    contest = Contest(
        id=new_game_id(),
        earlier_games=series_games(finished),
        earlier_wins=tuple(wins[old] for old in order),
        first_leg=tuple((seat, leg_points(finished, old)) for seat, old in swapped),
    )
    following.config = replace(following.config, contest=contest)
    return following


def describe_series(match: Match) -> Text:
    """`Series after 3 games: Ada 2, Bruno 1.`, and then both legs of a swapped deal. Nothing for a first game."""
    config, wins, players = match.config, series_wins(match), contestants(match)
    if not (config.rules.competitive and config.contest.earlier_games):
        return ""
    ranked = sorted(range(config.seats), key=lambda seat: -wins[seat])
    shown = [seat for seat in ranked if wins[seat] or config.seats <= 4] or ranked[:1]
    score = joined([msg("{player} {wins}", player=players[seat].called, wins=wins[seat]) for seat in shown], ", ")
    line = nmsg("Series after {n} game: {score}.", "Series after {n} games: {score}.", series_games(match), score=score)
    return joined([line, describe_legs(match)])


def describe_legs(match: Match) -> Text:
    """For the second leg of a swapped deal: the first leg's points, and once it has ended who took the deal."""
    players, first_leg = contestants(match), match.config.contest.first_leg
    if not first_leg:
        return ""
    has_ended = match.credited_winners is not None
    totals = [(points + (leg_points(match, seat) if has_ended else 0), seat) for seat, points in first_leg]
    (fewer, loser), (more, winner) = sorted(totals)
    leader, other = players[winner].called, players[loser].called
    if not has_ended:
        return msg("First leg: {leader} {more}, {other} {fewer}.", leader=leader, more=more, other=other, fewer=fewer)
    if more == fewer:
        return msg("Over both legs the deal is drawn, at {points} points each.", points=more)
    return msg("Over both legs {player} takes the deal, {more} to {fewer}.", player=leader, more=more, fewer=fewer)
