"""A match's log as plain data and as text."""

from typing import Any

from game.core.match import Match
from game.core.words import printable, sentence
from game.sitting.journal import Journal
from game.sitting.seen import Seen


def transcript(match: Match) -> dict[str, Any]:
    terms, journal = match.terms, Journal()
    journal.is_unfolded = True
    journal.follow(match, Seen(match, None, can_move=False))
    over = match.to_move is None
    result = " ".join(map(sentence, terms.rules.verdict(match.voice()))) if over else None
    return {
        "game": terms.rules.name,
        "seats": terms.seats,
        "players": [{"name": player.name, "kind": player.kind} for player in terms.players],
        "options": dict(terms.options),
        "moves": match.history,
        "log": [line.text for line in journal.lines],
        "stage": terms.rules.stage(match.world),
        "to_move": match.to_move,
        "winners": match.winners,
        "result": result,
        "view": match.view(None),
    }


def as_text(told: dict[str, Any]) -> str:
    ending = told["result"] or f"{told['stage']}: the game is not over."
    return "\n".join(map(printable, [*told["log"], "", ending, f"All {len(told['moves'])} moves are legal."]))
