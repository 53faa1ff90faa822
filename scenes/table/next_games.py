"""What a game that has ended leads on to: a rematch, a sequel, another opponent, other rules or a puzzle."""

from functools import partial

from msgspec.structs import replace

from game.core.match import Match
from game.core.options import HOUSE, house_rules, preset_of
from game.core.players import LEVELS
from game.core.series import contestants, rematch
from game.core.text import msg
from game.session import daily
from game.session.exercises import challenges
from game.session.records import Records
from scenes.kit.controls import Tip
from scenes.kit.widgets import Action
from scenes.table.board import FollowUp
from scenes.table.board_scene import BoardScene

_OPPONENTS = {
    "easy": msg("Play the easy AI"),
    "normal": msg("Play the normal AI"),
    "hard": msg("Play the hard AI"),
    "master": msg("Play the master AI"),
}


def _begin(table: BoardScene, match: Match, follow_up: FollowUp) -> None:
    following = follow_up.make(match)
    following.annotate({look.name: match.config.notes.get(look.name) for look in table.game_ui.looks})
    table.navigator.start(following)


def rematch_action(table: BoardScene, match: Match) -> Action:
    again = FollowUp(msg("Rematch") if table.game_ui.rules.competitive else msg("Play again"), rematch)
    return Action("rematch", again.label, partial(_begin, table, match, again), main=True)


def sequels(table: BoardScene, match: Match) -> list[Action]:
    return [
        Action(f"sequel:{n}", follow_up.label, partial(_begin, table, match, follow_up))
        for n, follow_up in enumerate(table.board.follow_ups())
        if match.to_move is None  # a game that was conceded may lack what a sequel builds on
    ]


def house_offer(table: BoardScene, match: Match) -> list[Action]:
    config = match.config
    house = next((preset for preset in config.rules.presets if preset.id == HOUSE), None)
    if house is None or house_rules(config.rules.options, config.options):
        return []
    set_up = partial(table.navigator.set_up, table.game_ui, contestants(match), HOUSE)
    return [Action("house", msg("Try the house edition"), set_up, tip=Tip(house.name, [house.explanation]))]


def opponent_offer(table: BoardScene, match: Match, records: Records) -> list[Action]:
    """The level that suits the strongest person's rating, if it is harder after a win or easier after a loss."""
    rules, players = match.config.rules, contestants(match)
    sides = {rules.side(seat) for seat, player in enumerate(players) if player.is_human}
    rivals = [seat for seat in range(len(players)) if rules.side(seat) not in sides]
    known = [key for player in players for key in player.people if key in records.people]
    if not (rules.competitive and rivals and known):
        return []
    person = max(known, key=lambda key: records.of(rules.name, key).rating)
    kept = records.of(rules.name, person)
    step = LEVELS.index(kept.next_opponent) - max(LEVELS.index(players[seat].kind) for seat in rivals)
    has_won = any(rules.side(seat) in sides for seat in match.credited_winners or ())
    if not (step > 0 if has_won else step < 0):
        return []
    seated = [
        replace(player, kind=kept.next_opponent) if seat in rivals else player for seat, player in enumerate(players)
    ]
    preset = preset_of(rules.presets, rules.options, match.config.options) or rules.presets[0]
    why = msg(
        "{name} has a rating of {rating:.0f}, so this should be the closest game.",
        name=records.people[person].name,
        rating=kept.rating,
    )
    label = _OPPONENTS[kept.next_opponent]
    return [
        Action(
            "opponent", label, partial(table.navigator.set_up, table.game_ui, seated, preset.id), tip=Tip(label, [why])
        )
    ]


def challenge_offer(table: BoardScene, match: Match, records: Records) -> list[Action]:
    """An unsolved one, of the edition that was just played if there is one."""
    rules = match.config.rules
    was_house = bool(house_rules(rules.options, match.config.options))
    unsolved = [each for each in challenges(rules.name) if each.name not in records.of(rules.name).challenges]
    unsolved.sort(key=lambda each: bool(house_rules(rules.options, each.options)) != was_house)
    return [
        Action(
            "challenge",
            msg("A challenge: {title}", title=challenge.title),
            partial(table.navigator.open_challenge, table.game_ui, challenge),
            tip=Tip(challenge.title, [challenge.goal]),
        )
        for challenge in unsolved[:1]
    ]


def suggestions(table: BoardScene, match: Match, records: Records) -> list[Action]:
    """The most fitting first."""
    return [
        *sequels(table, match),
        *opponent_offer(table, match, records),
        *house_offer(table, match),
        Action("daily", msg("Today's puzzles"), lambda: table.navigator.open_daily(daily.today())),
        *challenge_offer(table, match, records),
    ]
