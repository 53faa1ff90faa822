"""What a click would do, found by playing it on a fork, and what there is to know about an element."""

import re

from game.core.match import Match
from game.core.moves import Move
from game.core.words import count, listed, sentence
from game.exnovo import events
from game.exnovo.components import WHAT, Pools
from game.exnovo.rules import CITY
from game.exnovo.story.city import City, District, Element, Faction, Landmark, Resource
from game.exnovo.story.name_index import name_index_of
from game.exnovo.systems.districts import Borrowing
from scenes.exnovo.art.tokens import CITIZEN, COIN
from scenes.kit.controls import Fact, Tip
from scenes.kit.theme import CREAM, GAIN, LOSS


def about_move(match: Match, move: Move) -> Tip:
    rules, after = match.config.rules, match.clone()
    after.play(move)
    before, pools = match.world.the(Pools), after.world.the(Pools)
    rows: list[Fact | str] = []
    if isinstance(after.decision, Borrowing):
        rows.append("The pool is empty, so its people must come from another district.")
    elif change := int(rules.standing(after.world)[CITY] - rules.standing(match.world)[CITY]):
        rows.append(Fact(f"About {change:+,} people", GAIN if change > 0 else LOSS))
    if taken := before.growth - pools.growth:
        text = (
            f"Takes {taken} of the {count(before.growth, 'citizen')} left"
            if taken > 0
            else f"{-taken} back to the pool"
        )
        rows.append(Fact(text, CREAM, CITIZEN))
    if brought := before.power - pools.power:
        rows.append(Fact(f"{brought:+} power in the city", GAIN if brought > 0 else LOSS, COIN))
    deeds = [event.deed for event in after.world.events if isinstance(event, events.Did)]
    called = name_index_of(after.wording_context()).called
    if any(isinstance(deed, events.Added) and deed.role == "remnant" for deed in deeds):
        rows.append("It leaves a remnant.")
    gone = [called(deed.key) for deed in deeds if isinstance(deed, events.Removed) and deed.key[0] in "df"]
    return Tip(
        rules.describe_move(move, match.wording_context()).text,
        rows,
        sentence(f"{listed(gone)} would vanish") * bool(gone),
    )


def caption(element: Element, city: City) -> str:
    """`District · market`."""
    if isinstance(element, Faction):
        return "Faction from outside" if element.external else "Faction"
    owner = city.find(element.owner) if isinstance(element, Landmark) else None
    return f"{WHAT[element.key[0]].capitalize()} · {element.kind}" + (f" · {owner.name}" if owner else "")


def about_element(element: Element, city: City) -> Tip:
    rows: list[Fact | str] = [caption(element, city)]
    if isinstance(element, District):
        rows.append(Fact(f"Density {element.density}, about {element.people:,} people", CREAM, CITIZEN))
    if isinstance(element, Faction | Resource):
        rows.append(Fact(count(element.power, "power token"), CREAM, COIN))
    if isinstance(element, Faction) and element.rivals:
        rows.append("At odds with " + listed(rival.name for rival in map(city.find, element.rivals) if rival))
    origin = next((entry for entry in city.chronicle if entry.key == f"c{element.entry + 1}"), None)
    story = element.note or (_mention(origin.story, element.name) if origin else "")
    return Tip(element.name, [*rows, *filter(None, [story[:240] + "…" * (len(story) > 240)])])


def _mention(story: str, name: str) -> str:
    """The first sentence that names it. A story that a player wrote could hide much of the map."""
    sentences = re.split(r"(?<=[.!?]) +", story)
    return next((told for told in sentences if name.removeprefix("The ") in told), "")
