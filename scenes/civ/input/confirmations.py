"""The questions that come before an avoidable loss, or before a move that ends the game early."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.civ.components import Empire, MapGraph
from game.civ.facts.names import SIZES, UNITS
from game.civ.moves import Found, Grow, Research, Wonder
from game.civ.queries.outlook import TechEffect, aircraft_losses, final_conquests
from game.civ.queries.position import rounds_remaining
from game.civ.wording.phrases import points
from game.core.text import Text, either, joined, listed, msg, nmsg
from game.session.player_view import PlayerView
from scenes.kit.dialog import confirm
from scenes.kit.stack import Stack

_POINTS = {Research: msg("a tech"), Wonder: msg("a wonder"), Found: SIZES[1].a, Grow: msg("a larger settlement")}


class Question(NamedTuple):
    title: Text
    text: Text


def ask_first(stack: Stack, questions: Sequence[Question], yes: Text, then: Callable[[], object]) -> None:
    """Several share one dialog, under the title of the first."""
    if questions:
        confirm(stack, questions[0].title, joined(question.text for question in questions), yes, then)
    else:
        then()


def about_aircraft(view: PlayerView, seat: int) -> list[Question]:
    fates = []
    for loss in aircraft_losses(view.world, seat):
        units, place = UNITS["fighter"].counted(loss.aircraft), _places(view, [loss.space])
        if loss.is_certain:
            fates.append(msg("{units} in {place}", units=units, place=place))
        else:
            fates.append(msg("{units} in {place} (unless you take it)", units=units, place=place))
    if not fates:
        return []
    text = msg("With nowhere to land, you will lose {aircraft}.", aircraft=listed(fates))
    return [Question(msg("Leave aircraft in the air?"), text)]


def about_conquest(view: PlayerView, seat: int) -> list[Question]:
    if not (regions := final_conquests(view.world, seat)):
        return []
    text = msg(
        "If you take {places}, no rival is left: the game ends at once, and you win.", places=_places(view, regions)
    )
    return [Question(msg("Fight for the whole game?"), text)]


def about_idle_settlers(view: PlayerView, regions: Sequence[int]) -> list[Question]:
    """A region is named once for each of its Settlers."""
    if not regions:
        return []
    text = nmsg(
        "Your Settler in {places} has not moved, and cannot found a Village where it stands.",
        "Your {n} Settlers in {places} have not moved, and cannot found a Village where they stand.",
        len(regions),
        places=_places(view, regions),
    )
    return [Question(nmsg("Leave a Settler idle?", "Leave Settlers idle?", len(regions)), text)]


def about_unspent_gold(view: PlayerView, seat: int) -> list[Question]:
    wares = [words for kind, words in _POINTS.items() if any(isinstance(move, kind) for move in view.legal)]
    if wares and rounds_remaining(view.world) == 1:
        text = msg(
            "This is your last turn, and gold only breaks a tie. Your {gold} gold can still buy points: {wares}.",
            gold=view.world.get(seat, Empire).gold,
            wares=either(wares),
        )
        return [Question(msg("Leave points unbought?"), text)]
    if camps := [move.region for move in view.legal if isinstance(move, Found)]:
        text = msg(
            "You have the gold to found a Village in {places}. Until then, a Settler scores and earns nothing.",
            places=either(_places(view, [camp]) for camp in camps),
        )
        return [Question(nmsg("Leave a Settler idle?", "Leave Settlers idle?", 1), text)]
    return []


def about_last_tech(view: PlayerView, seat: int, effect: TechEffect | None) -> list[Question]:
    if effect is None or not effect.ends_game:
        return []
    text = joined([msg("This tech ends the game after this round."), forecast(view, seat, effect)])
    return [Question(msg("End the game?"), text)]


def forecast(view: PlayerView, seat: int, effect: TechEffect) -> Text:
    """Who would win after the seat's tech, by how much, and who could still change that."""
    purses = [
        msg("{player} ({gold} gold)", player=view.players[buyer].name, gold=view.world.get(buyer, Empire).gold)
        for buyer in effect.yet_to_buy
    ]
    if purses:
        later = nmsg(
            "{players} will buy after you.", "{players} will buy after you.", len(purses), players=listed(purses)
        )
    else:
        later = msg("Nobody will buy after you.")
    return joined([(_shared_win if len(effect.leaders) > 1 else _sole_win)(view, seat, effect), later])


def _shared_win(view: PlayerView, seat: int, effect: TechEffect) -> Text:
    best = points(effect.points[effect.leaders[0]])
    others = listed(view.players[leader].name for leader in effect.leaders if leader != seat)
    if seat not in effect.leaders:
        return msg("As things stand, {players} would share the win, with {points} each.", players=others, points=best)
    if len(effect.leaders) == 2:
        return msg(
            "As things stand, you and {player} would share the win, with {points} each.", player=others, points=best
        )
    return msg("As things stand, you, {players} would share the win, with {points} each.", players=others, points=best)


def _sole_win(view: PlayerView, seat: int, effect: TechEffect) -> Text:
    scores, (leader,) = effect.points, effect.leaders
    other = max(scores.keys() - {seat}, key=scores.__getitem__) if leader == seat else seat
    best, second, is_tied = points(scores[leader]), scores[other], scores[leader] == scores[other]
    rival = view.players[other if leader == seat else leader].name
    if leader == seat and is_tied:
        return msg(
            "As things stand, you would win on the tie-break, with {points} to {rival}'s {second}.",
            points=best,
            rival=rival,
            second=second,
        )
    if leader == seat:
        return msg(
            "As things stand, you would win, with {points} to {rival}'s {second}.",
            points=best,
            rival=rival,
            second=second,
        )
    if is_tied:
        return msg(
            "As things stand, {rival} would win on the tie-break, with {points} to your {second}.",
            rival=rival,
            points=best,
            second=second,
        )
    return msg(
        "As things stand, {rival} would win, with {points} to your {second}.", rival=rival, points=best, second=second
    )


def _places(view: PlayerView, spaces: Sequence[int]) -> Text:
    return listed(view.world.the(MapGraph).atlas.name(space) for space in dict.fromkeys(spaces))
