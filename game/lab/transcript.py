"""A match's log as plain data and as text."""

from typing import Any

from game.core.match import Match
from game.core.plain_text import printable
from game.core.text import joined, msg, nmsg, render, sentence
from game.session.game_log import GameLog
from game.session.player_view import PlayerView


def transcript(match: Match) -> dict[str, Any]:
    config, game_log = match.config, GameLog()
    game_log.is_unfolded = True
    game_log.follow(match, PlayerView(match, None, can_move=False))
    over = match.to_move is None
    result = str(joined(map(sentence, config.rules.describe_result(match.wording_context())))) if over else None
    return {
        "game": config.rules.name,
        "seats": config.seats,
        "players": [{"name": player.name, "kind": player.kind} for player in config.players],
        "options": dict(config.options),
        "moves": match.history,
        "log": [str(line.text) for line in game_log.lines],
        "stage": str(config.rules.describe_stage(config.rules.stage(match.world))),
        "to_move": match.to_move,
        "winners": match.winners,
        "result": result,
        "view": match.view(None),
    }


def as_text(told: dict[str, Any]) -> str:
    ending = told["result"] or msg("{stage}: the game is not over.", stage=told["stage"])
    checked = nmsg("The only move is legal.", "All {n} moves are legal.", len(told["moves"]))
    return "\n".join(printable(render(line)) for line in [*told["log"], "", ending, checked])
