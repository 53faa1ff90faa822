"""X27 and X31: two ways to go on with a finished city."""

from secrets import randbits

from msgspec.structs import replace

from game.core.contest import Contest
from game.core.match import Match
from game.core.options import resolve
from game.core.players import HUMAN
from game.core.world import World
from game.exnovo.components import Settings
from game.exnovo.facts.scale import MOST_EVENTS
from game.exnovo.story.city_builder import map_of
from game.exnovo.story.notes import CITY_NAME, stored
from game.exnovo.systems.earlier_city import as_setup, is_within_limits
from game.exnovo.systems.pieces import snapshot


def can_add_event(world: World) -> bool:
    return world.the(Settings).extra_events < MOST_EVENTS


def can_start_next_age(world: World) -> bool:
    return is_within_limits(snapshot(world))


def one_more_event(match: Match) -> Match:
    """The same game with room for another event. Raises ValueError at the limit of that option."""
    config = match.config
    options = resolve(
        config.rules.options, {**config.options, "extra_events": match.world.the(Settings).extra_events + 1}
    )
    longer = Match(replace(config, options=options))
    for record in match.records():
        longer.play(record.move)
    return longer


def next_age(match: Match) -> Match:
    """A new game that starts from this city. Its names and shapes are written down, as their history stays behind."""
    config, city = match.config, map_of(match.wording_context())
    notes: dict[str, object] = {key: config.notes[key] for key in ("style", "sketch") if key in config.notes} | {
        CITY_NAME: city.name
    }
    for element in city.elements:
        fields: dict[str, object] = {
            "name": element.name,
            "kind": element.kind,
            "note": element.note,
            "shape": stored(element.shape),
        }
        fields |= {"spot": list(element.spot or ()), "label": list(element.label or ())}
        fields["colour"] = getattr(element, "colour", "")
        notes |= {f"{field}:{element.key}": value for field, value in fields.items() if value}
    notes |= {f"kind:{landmark.origin}": landmark.was for landmark in city.landmarks if landmark.origin}
    players = config.players
    if not any(player.is_human for player in players):
        players = (replace(players[0], kind=HUMAN), *players[1:])
    options = resolve(config.rules.options, {"founding": "layout"})
    setup = as_setup(match.world)
    config = replace(config, options=options, seed=randbits(48), setup=setup, notes=notes, players=players)
    return Match(replace(config, contest=Contest()))
