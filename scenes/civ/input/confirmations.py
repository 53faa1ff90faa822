"""The questions that come before an avoidable loss, or before a move that ends the game early."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.civ.components import Empire, MapGraph
from game.civ.moves import Found, Grow, Research, Wonder
from game.civ.queries.outlook import TechEffect, aircraft_losses, final_conquests
from game.civ.systems.victory import is_last_round
from game.core.words import count, listed
from game.session.player_view import PlayerView
from scenes.kit.dialog import confirm
from scenes.kit.stack import Stack

_POINTS = {Research: "a tech", Wonder: "a wonder", Found: "a Village", Grow: "a larger settlement"}


class Question(NamedTuple):
    title: str
    text: str


def ask_first(stack: Stack, questions: Sequence[Question], yes: str, then: Callable[[], object]) -> None:
    """Several share one dialog, under the title of the first."""
    if questions:
        confirm(stack, questions[0].title, " ".join(question.text for question in questions), yes, then)
    else:
        then()


def about_aircraft(view: PlayerView, seat: int) -> list[Question]:
    fates = []
    for loss in aircraft_losses(view.world, seat):
        flight = f"{count(loss.aircraft, 'Fighter')} in {_places(view, [loss.space])}"
        fates.append(flight if loss.is_certain else f"{flight} (unless you take it)")
    if not fates:
        return []
    return [Question("Leave aircraft in the air?", f"With nowhere to land, you will lose {listed(fates)}.")]


def about_conquest(view: PlayerView, seat: int) -> list[Question]:
    if not (regions := final_conquests(view.world, seat)):
        return []
    text = f"If you take {_places(view, regions)}, no rival is left: the game ends at once, and you win."
    return [Question("Fight for the whole game?", text)]


def about_idle_settlers(view: PlayerView, regions: Sequence[int]) -> list[Question]:
    """A region is named once for each of its Settlers."""
    if not regions:
        return []
    where = _places(view, regions)
    if len(regions) == 1:
        text = f"Your Settler in {where} has not moved, and cannot found a Village where it stands."
        return [Question("Leave a Settler idle?", text)]
    text = f"Your {len(regions)} Settlers in {where} have not moved, and cannot found a Village where they stand."
    return [Question("Leave Settlers idle?", text)]


def about_unspent_gold(view: PlayerView, seat: int) -> list[Question]:
    wares = [words for kind, words in _POINTS.items() if any(isinstance(move, kind) for move in view.legal)]
    if wares and is_last_round(view.world):
        gold = view.world.get(seat, Empire).gold
        text = f"This is your last turn, and gold only breaks a tie. Your {gold} gold can still buy points"
        return [Question("Leave points unbought?", f"{text}: {listed(wares, 'or')}.")]
    if camps := [move.region for move in view.legal if isinstance(move, Found)]:
        text = f"You have the gold to found a Village in {listed((_places(view, [camp]) for camp in camps), 'or')}."
        return [Question("Leave a Settler idle?", f"{text} Until then, a Settler scores and earns nothing.")]
    return []


def about_last_tech(view: PlayerView, seat: int, effect: TechEffect | None) -> list[Question]:
    if effect is None or not effect.ends_game:
        return []
    return [Question("End the game?", f"This tech ends the game after this round. {forecast(view, seat, effect)}")]


def forecast(view: PlayerView, seat: int, effect: TechEffect) -> str:
    """Who would win after the seat's tech, by how much, and who could still change that."""
    points, best = effect.points, effect.points[effect.leaders[0]]
    winners = listed("you" if leader == seat else view.players[leader].name for leader in effect.leaders)
    if len(effect.leaders) > 1:
        result = f"As things stand, {winners} would share the win, with {count(best, 'point')} each."
    else:
        other = seat if seat not in effect.leaders else max(points.keys() - {seat}, key=points.__getitem__)
        owner = "your" if other == seat else f"{view.players[other].name}'s"
        outcome = "would win" if best > points[other] else "would win on the tie-break"
        result = f"As things stand, {winners} {outcome}, with {count(best, 'point')} to {owner} {points[other]}."
    purses = [f"{view.players[s].name} ({view.world.get(s, Empire).gold} gold)" for s in effect.yet_to_buy]
    return f"{result} {listed(purses) or 'Nobody'} will buy after you."


def _places(view: PlayerView, spaces: Sequence[int]) -> str:
    return listed(view.world.the(MapGraph).atlas.names[space] for space in dict.fromkeys(spaces))
