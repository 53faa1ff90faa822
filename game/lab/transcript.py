"""A match's log as plain data and as text."""

from typing import Any

from game.core.match import Match
from game.core.text import joined, msg, nmsg, render, sentence
from game.core.words import printable
from game.session.game_log import Journal
from game.session.player_view import Seen


def transcript(match: Match) -> dict[str, Any]:
    terms, journal = match.terms, Journal()
    journal.is_unfolded = True
    journal.follow(match, Seen(match, None, can_move=False))
    over = match.to_move is None
    result = str(joined(map(sentence, terms.rules.verdict(match.voice())))) if over else None
    return {
        "game": terms.rules.name,
        "seats": terms.seats,
        "players": [{"name": player.name, "kind": player.kind} for player in terms.players],
        "options": dict(terms.options),
        "moves": match.history,
        "log": [str(line.text) for line in journal.lines],
        "stage": str(terms.rules.describe_stage(terms.rules.stage(match.world))),
        "to_move": match.to_move,
        "winners": match.winners,
        "result": result,
        "view": match.view(None),
    }


def as_text(told: dict[str, Any]) -> str:
    ending = told["result"] or msg("{stage}: the game is not over.", stage=told["stage"])
    checked = nmsg("The only move is legal.", "All {n} moves are legal.", len(told["moves"]))
    return "\n".join(printable(render(line)) for line in [*told["log"], "", ending, checked])
