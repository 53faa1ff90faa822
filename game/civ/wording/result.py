"""How far the game has come, and how it ended."""

from game.civ.components import GameSettings, Turn
from game.civ.facts.names import ERAS
from game.civ.systems.victory import is_history_over, rank, survivors
from game.civ.wording.phrases import points
from game.core.rules import WordingContext
from game.core.stage import Stage
from game.core.text import Text, capitalized, joined, listed, msg
from game.core.world import World


def describe_stage(stage: Stage) -> Text:
    return msg("Round {round}", round=stage.number) if stage.number else msg("Set-up")


def describe_result(context: WordingContext) -> tuple[Text, Text]:
    world = context.world
    winners = [context.names[seat] for seat in world.winners or ()]
    headline = (
        msg("{player} wins", player=winners[0])
        if len(winners) == 1
        else msg("{players} share the win", players=listed(winners))
    )
    if len(survivors(world)) == 1:
        return headline, msg("The last rival settlement fell in round {round}.", round=world.the(Turn).round)
    return headline, capitalized(_how_it_was_scored(world))


def _how_it_was_scored(world: World) -> Text:
    best, second = sorted((rank(world, seat) for seat in survivors(world)), reverse=True)[:2]
    era, last, top = ERAS[world.the(GameSettings).last_era].the, world.the(Turn).round, points(best[0])
    by_techs = is_history_over(world)
    if best[0] > second[0] and by_techs:
        return msg(
            "{era} closed in round {round}, with {points} against {second}.",
            era=era,
            round=last,
            points=top,
            second=second[0],
        )
    if best[0] > second[0]:
        return msg(
            "Round {round} was the last, with {points} against {second}.", round=last, points=top, second=second[0]
        )
    if best == second and by_techs:
        return msg(
            "{era} closed in round {round}, with a tie on {points}, on techs and on gold.",
            era=era,
            round=last,
            points=top,
        )
    if best == second:
        return msg("Round {round} was the last, with a tie on {points}, on techs and on gold.", round=last, points=top)
    if by_techs:
        ending = msg("{era} closed in round {round}.", era=era, round=last)
    else:
        ending = msg("Round {round} was the last.", round=last)
    if best[1] > second[1]:
        return joined([ending, msg("A tie on {points} went to more techs.", points=top)])
    return joined([ending, msg("A tie on {points} went to more gold.", points=top)])
