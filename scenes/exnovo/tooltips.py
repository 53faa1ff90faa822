"""What a click would do, and what there is to know about an element."""

from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text, joined, listed, msg, nmsg, sentence
from game.exnovo.components import WHAT, Pools
from game.exnovo.facts.captions import ELEMENT_NAMES, KIND_NAMES, PIN_NAMES
from game.exnovo.queries.previews import preview
from game.exnovo.story.city import City, District, Element, Faction, Landmark, Pin, Resource
from game.exnovo.story.english import first_mention
from scenes.exnovo.art.tokens import CITIZEN, COIN
from scenes.kit.controls import Fact, Tip
from scenes.kit.theme import CREAM, GAIN, LOSS

_LONGEST_STORY = 320
"""A story that a player wrote could hide much of the map."""


def about_move(match: Match, move: Move) -> Tip:
    result, pool = preview(match, move), match.world.the(Pools).growth
    rows: list[Fact | Text] = []
    if result.must_borrow:
        rows.append(msg("The pool is empty, so its people must come from another district."))
    elif result.people:
        rows.append(Fact(msg("About {change:+,} people", change=result.people), GAIN if result.people > 0 else LOSS))
    if result.citizens > 0:
        takes = nmsg(
            "Takes {taken} of the {n} citizen left",
            "Takes {taken} of the {n} citizens left",
            pool,
            taken=result.citizens,
        )
        rows.append(Fact(takes, CREAM, CITIZEN))
    elif result.citizens < 0:
        rows.append(Fact(msg("{citizens} back to the pool", citizens=-result.citizens), CREAM, CITIZEN))
    if result.power:
        rows.append(
            Fact(msg("{change:+} power in the city", change=result.power), GAIN if result.power > 0 else LOSS, COIN)
        )
    if result.leaves_remnant:
        rows.append(msg("It leaves a remnant."))
    gone = result.vanishing
    warning = nmsg("{names} would vanish", "{names} would vanish", len(gone), names=listed(gone)) if gone else ""
    return Tip(match.config.rules.describe_move(move, match.wording_context()).text, rows, sentence(warning))


def _caption(element: Element, city: City) -> Text:
    """`District · market`."""
    if isinstance(element, Faction):
        return msg("Faction from outside") if element.external else ELEMENT_NAMES["faction"]
    what, owner = WHAT[element.key[0]], city.find(element.owner) if isinstance(element, Landmark) else None
    return joined([ELEMENT_NAMES[what], KIND_NAMES[what][element.kind], owner.name if owner else ""], " · ")


def power_tokens(tokens: int) -> Text:
    return nmsg("{n} power token", "{n} power tokens", tokens)


def _counts(element: Element) -> list[Fact]:
    if isinstance(element, District):
        people = msg("Density {density}, about {people:,} people", density=element.density, people=element.people)
        return [Fact(people, CREAM, CITIZEN)]
    return [Fact(power_tokens(element.power), CREAM, COIN)] if isinstance(element, Faction | Resource) else []


def summary(element: Element, city: City) -> Text:
    """The value of its control."""
    return joined([_caption(element, city), *(fact.text for fact in _counts(element))], ", ")


def about_element(element: Element, city: City) -> Tip:
    rows: list[Fact | Text] = [_caption(element, city), *_counts(element)]
    if isinstance(element, Faction) and element.rivals:
        rivals = (rival.name for rival in map(city.find, element.rivals) if rival)
        rows.append(msg("At odds with {rivals}", rivals=listed(rivals)))
    origin = city.history[element.entry].story if element.entry < len(city.history) else ""
    return Tip(element.name, [*rows, *_words(element, first_mention(origin, element.name))])


def about_pin(pin: Pin) -> Tip:
    return Tip(pin.name, [joined([PIN_NAMES[pin.kind], pin.role], " · "), *_words(pin, "")])


def _words(element: Element, origin: str) -> list[Fact | Text]:
    rows: list[Fact | Text] = [Fact(msg("Secret"), LOSS)] if element.secret else []
    if story := element.note or element.about.partition("\n")[0] or origin:
        rows.append(story if len(story) <= _LONGEST_STORY else f"{story[:_LONGEST_STORY]}…")
    return rows
