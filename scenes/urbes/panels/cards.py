"""The column at the side: a card for each town, and the caption beside the dice."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.events import Event, Rolled
from game.core.world import World
from game.session.player_view import PlayerView
from game.urbes.components import Census, Settings, Stock, TownNumber, Turn
from game.urbes.events import Newcomers, Numbered, Plague
from game.urbes.queries.outlook import is_counted, is_last_year, next_year
from game.urbes.systems.economy import LUCKY_TOTAL
from scenes.kit.controls import Tip
from scenes.kit.widgets import Spans
from scenes.table.seat_cards import SeatCard, who
from scenes.urbes import tooltips
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON


def town_cards(view: PlayerView, shown: int, visit: Callable[[int], object]) -> list[SeatCard]:
    world, settings = view.world, view.world.the(Settings)
    mover, cards = world.the(Turn).town, []
    for town, stock in world.all(Stock).items():
        own = world.find(town, TownNumber)
        heads, words = _head_count(world, town)
        stats: list[Spans] = [[PERSON, words], [FOOD, str(stock.food)], [MATERIALS, str(stock.materials)]]
        subtitle = f"town number {own.number}" if own else "" if who(view.players[town]) else "being founded"
        card = SeatCard(town, subtitle, stats, heads / settings.target, brief=str(heads))
        if own:
            player = view.players[town]
            rows = [who(player), f"Town number {own.number}", *tooltips.about_prospects(world, town)]
            card.tip = Tip(player.name, rows)
        if view.step != "over":
            card.is_active = town == mover and view.step != "land"
            card.status = "Next" if town == (mover + 1) % settings.towns and not is_counted(world, town) else ""
        else:
            card.status = "Winner" if town in (world.winners or ()) else ""
        card.is_selected, card.press = town == shown and settings.towns > 1, partial(visit, town)
        cards.append(card)
    return cards


def _head_count(world: World, town: int) -> tuple[int, str]:
    """The count that stands, or else the people now and the births to come, which decide a close race."""
    if is_counted(world, town):
        counted = world.get(town, Census).people
        return counted, f"{counted} counted"
    now, turn = world.get(town, Stock).people, world.the(Turn)
    has_next_turn = turn.year and not (town == turn.town and is_last_year(world))
    born = next_year(world, town).born if has_next_turn else 0
    words = f"{now} of {world.the(Settings).target}"
    return now, f"{words} (+{born})" if born else words


def tray_caption(view: PlayerView, events: Sequence[Event]) -> tuple[str, str]:
    outcome, struck = "Nothing happens", 0
    for event in reversed(events):
        if isinstance(event, Rolled):
            is_reroll = sum(event.faces) == LUCKY_TOTAL and not view.world.the(Turn).year
            return f"Last roll: {sum(event.faces)}", "A 7 is rolled again" if is_reroll else outcome
        if isinstance(event, Numbered):
            outcome = "A town number"
        elif isinstance(event, Newcomers):
            outcome = "Newcomers arrive"
        elif isinstance(event, Plague):
            name, struck = view.players[event.town].name, struck + 1
            outcome = f"Plague in {name}" if struck == 1 and len(name) < 12 else "Plague strikes"
    return "Two dice", "They end every turn"
