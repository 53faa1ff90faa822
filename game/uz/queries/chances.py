"""What is certain about the rest of the week. It counts actions and ignores walking, so it never gives up too soon."""

from game.core.match import Match
from game.core.world import World
from game.uz.components import GOD, Day, Farmer, GameSettings, Kitchen, Powers, Stock
from game.uz.facts.week import DAYS
from game.uz.moves import Disaster, Pray
from game.uz.queries.progress import DishPlan, dish_plans
from game.uz.systems.conditions import blocked
from game.uz.systems.days import StartTurn
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.god_turn import GodTurn
from game.uz.systems.prayer import Praying


def actions_left(world: World) -> int:
    """At most: God may still take some away."""
    day = world.the(Day)
    living = {number for number, farmer in world.all(Farmer).items() if farmer.is_living}
    today = {entry.farmer for entry in world.pending if isinstance(entry, StartTurn)} - set(day.sick)
    today |= {entry.farmer for entry in world.pending if isinstance(entry, FarmTurn) and entry.action}
    return len(today & living) + (DAYS - day.number) * len(living)


def quickest_dishes(world: World) -> DishPlan | None:
    """After the deal. None if two dishes can no longer be cooked, even with God's help."""
    day, left = world.the(Day), actions_left(world)
    barred = blocked(day.closed, day.banned, ()) if day.number == DAYS else ()
    for dish_plan in dish_plans(world.the(Kitchen), world.the(Stock).goods):
        if dish_plan.actions <= left and not any(name == "cook" or dish_plan.errands[name] for name in barred):
            return dish_plan
    return None


def can_god_kill(world: World) -> bool:
    """Whether a turn and a card are left for it. A disease that works only once can only curse."""
    powers = world.get(GOD, Powers)
    if world.the(Day).number == DAYS and not any(isinstance(entry, GodTurn | Praying) for entry in world.pending):
        return False
    if world.the(GameSettings).balanced:
        return any(card in powers.ready for card in ("flood", "tornado"))
    return any(card in powers.held for card in ("disease", "flood", "tornado"))


def winning_cards(match: Match) -> list[str]:
    """On God's turn: the cards that would make the win certain, where a pass would not, unless they are named."""
    if quickest_dishes(match.world) is None:
        return []
    return sorted({move.verb for move in match.legal() if isinstance(move, Disaster) and _decides(match, move)})


def _decides(match: Match, move: Disaster) -> bool:
    after = match.clone()
    after.play(move)
    if isinstance(after.decision, Praying):
        after.play(next(prayer for prayer in after.legal() if prayer != Pray(move.verb)))
    return quickest_dishes(after.world) is None if after.winners is None else after.winners == (GOD,)
