"""From a game that has ended to its people's records. A game counts once for each person."""

import math
from hashlib import sha256
from statistics import fmean
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.core.contest import new_game_id
from game.core.match import Match
from game.core.options import preset_of
from game.core.players import LEVELS, Player
from game.core.series import contestants
from game.core.stage import Stage
from game.core.text import Text, msg
from game.session.game_record import CUSTOM, FIRST, LATER, NO_AI, GameRecord, PresetRecord, Tally
from game.session.ratings import FIRST_RATING, LEVEL_RATINGS, rating_after
from game.session.records import Records
from game.session.roster import recognise

AnyTally = TypeVar("AnyTally", bound=Tally)


class Entrant(NamedTuple):
    person: str
    seat: int
    has_resigned: bool


def register(records: Records, match: Match, *, is_new: bool) -> None:
    """Gives an id and people to a match that came without: from the command line, from Python or from a release.

    A save gets the same id at each opening. If it is finished, the release that wrote it has counted it.
    """
    config = match.config
    if config.contest.id:
        return
    if not any(player.people for player in config.players):
        recognise(records, match)
    key = new_game_id() if is_new else sha256(f"{config.rules.name} {config.seed}".encode()).hexdigest()[:12]
    match.amend(id=key, is_practice=config.contest.is_practice or match.to_move is None)


def for_playing_on(match: Match) -> Match:
    """A clone whose earlier positions may become games. If it has ended, those are practice."""
    clone = match.clone()
    if match.credited_winners is not None:
        clone.seat(contestants(match))
        clone.amend(is_practice=True, is_conceded=False, resigned=())
    return clone


def count_result(match: Match) -> Text:
    """For whoever has resigned and, once the game has ended, for everybody. Returns a notice, if any."""
    contest = match.config.contest
    if contest.is_practice or not contest.id or not _entrants(match):
        return ""
    return Records.update(lambda records: with_result(records, match))[1]


def with_result(before: Records, match: Match) -> Records:
    after, game = before, match.config.rules.name
    for entrant in _entrants(match):
        if match.config.contest.id not in after.of(game, entrant.person).counted:
            after = after.with_record(game, entrant.person, _counted(before, match, entrant))
    return after


def personal_bests(records: Records, match: Match) -> list[Text]:
    """A sentence for each best that this game set and still holds, among games with the same preset."""
    rules, contest, lines = match.config.rules, match.config.contest, []
    for key in dict.fromkeys(entrant.person for entrant in _entrants(match) if entrant.person in records.people):
        name, kept = records.people[key].name, records.of(rules.name, key).presets.get(_preset(match))
        if kept is None or contest.is_practice or not contest.id:
            continue
        if kept.highest_in == contest.id and rules.has_score:
            best = msg("{measure}: {highest:,.0f}", measure=rules.measure, highest=kept.highest)
            lines.append(msg("A personal best for {name}. {best}.", name=name, best=best))
        if kept.quickest_in == contest.id and kept.quickest:
            lines.append(
                msg("{name}'s quickest win yet: {stage}.", name=name, stage=rules.describe_stage(kept.quickest))
            )
    return lines


def _entrants(match: Match) -> list[Entrant]:
    seated = [(each.seat, each.player, True) for each in match.config.contest.resigned]
    if match.credited_winners is not None:
        seated += [(seat, player, False) for seat, player in enumerate(match.config.players) if player.is_human]
    return [Entrant(key, seat, resigned) for seat, player, resigned in seated for key in player.people if key]


def _preset(match: Match) -> str:
    rules = match.config.rules
    preset = preset_of(rules.presets, rules.options, match.config.options)
    return preset.id if preset else CUSTOM


def _counted(records: Records, match: Match, entrant: Entrant) -> GameRecord:
    config, rules, seat = match.config, match.config.rules, entrant.seat
    kept, winners = records.of(rules.name, entrant.person), match.credited_winners or ()
    won = seat in winners and not entrant.has_resigned
    players = enumerate(contestants(match)) if rules.competitive else ()
    rivals = {other: player for other, player in players if rules.side(other) != rules.side(seat)}
    level = next((level for level in reversed(LEVELS) if any(p.kind == level for p in rivals.values())), NO_AI)
    side = list(rules.sides)[rules.side(seat)] if rules.sides else LATER if seat else FIRST
    standing = {} if entrant.has_resigned else rules.standing(match.world)
    score = max(0, standing.get(seat, standing.get(-1, 0)))
    stage = rules.stage(match.world) if won and not config.contest.is_conceded else None
    beaten = {key: won and other not in winners for other, player in rivals.items() for key in player.people if key}
    rating = kept.rating
    if level != NO_AI and config.contest.is_rated:
        share = 1 / len({rules.side(winner) for winner in winners}) if won else 0
        rating = rating_after(rating, _side_ratings(records, match, rivals), share, kept.games_against_ai)
    preset = _preset(match)
    by_preset = _with_game(kept.presets.get(preset, PresetRecord()), won=won)
    return replace(
        kept,
        against=_tallied(kept.against, {level: won}),
        sides=_tallied(kept.sides, {side: won}),
        presets=kept.presets | {preset: _with_bests(by_preset, score, stage, config.contest.id * (preset != CUSTOM))},
        rivals=_tallied(kept.rivals, beaten),
        highest=max(kept.highest, score),
        quickest=stage if _is_quicker(stage, kept.quickest) else kept.quickest,
        elo=rating,
        counted=(*kept.counted, config.contest.id),
    )


def _side_ratings(records: Records, match: Match, rivals: dict[int, Player]) -> list[float]:
    rules, sides = match.config.rules, dict[int, list[float]]()
    for seat, player in rivals.items():
        people = [records.of(rules.name, key).rating for key in player.people if key] or [FIRST_RATING]
        sides.setdefault(rules.side(seat), []).append(LEVEL_RATINGS.get(player.kind) or fmean(people))
    return [fmean(ratings) for ratings in sides.values()]


def _with_game(tally: AnyTally, *, won: bool) -> AnyTally:
    return replace(tally, played=tally.played + 1, won=tally.won + won)


def _tallied(tallies: dict[str, Tally], results: dict[str, bool]) -> dict[str, Tally]:
    return tallies | {key: _with_game(tallies.get(key, Tally()), won=won) for key, won in results.items()}


def _with_bests(kept: PresetRecord, score: float, stage: Stage | None, game_id: str) -> PresetRecord:
    if score > kept.highest:
        kept = replace(kept, highest=score, highest_in=game_id if kept.highest else "")
    if _is_quicker(stage, kept.quickest):
        kept = replace(kept, quickest=stage, quickest_in=game_id if kept.quickest else "")
    return kept


def _is_quicker(stage: Stage | None, best: Stage | None) -> bool:
    return stage is not None and (best is None or (stage.number or math.inf) < (best.number or math.inf))
