"""X27 and X31: two ways to go on with a finished city."""

from secrets import randbits

from msgspec.structs import replace

from game.core.contest import Contest, new_game_id
from game.core.match import Match, scenery_seed_of
from game.core.options import resolve
from game.core.players import HUMAN
from game.core.world import World
from game.exnovo.components import GameSettings
from game.exnovo.facts.scale import MOST_EVENTS
from game.exnovo.story.city_builder import present_notes
from game.exnovo.story.inheritance import inherited_notes
from game.exnovo.systems.earlier_city import as_setup, is_within_limits
from game.exnovo.systems.pieces import snapshot


def can_add_event(world: World) -> bool:
    return world.the(GameSettings).extra_events < MOST_EVENTS


def can_start_next_age(world: World) -> bool:
    return is_within_limits(snapshot(world))


def one_more_event(match: Match) -> Match:
    """The same game with room for another event. Raises ValueError at the limit of that option."""
    config = match.config
    options = resolve(
        config.rules.options, {**config.options, "extra_events": match.world.the(GameSettings).extra_events + 1}
    )
    longer = Match(replace(config, options=options, notes={**config.notes, **present_notes(match.wording_context())}))
    for record in match.records():
        longer.play(record.move)
    return longer


def next_age(match: Match) -> Match:
    """A new game that starts from this city, and goes on with its chronicle."""
    config, notes, seed = match.config, inherited_notes(match.wording_context()), randbits(48)
    players = config.players
    if not any(player.is_human for player in players):
        players = (replace(players[0], kind=HUMAN), *players[1:])
    options = resolve(config.rules.options, {"founding": "layout"})
    setup = as_setup(match.world)
    fresh = replace(config, seed=seed, scenery_seed=scenery_seed_of(seed), contest=Contest(new_game_id()))
    return Match(replace(fresh, options=options, setup=setup, notes=notes, players=players))
