"""Answers for the hard AI of whichever commit lies in the working folder, through the published interface alone.

A request is one line: a save, the bot's seed and the moves since the last request, with tabs between them.
"""

import sys
from functools import lru_cache

import game


@lru_cache(maxsize=8)
def seated(save: str, seed: int) -> tuple[game.Match, game.Bot]:
    return game.load(save), game.bot("hard", seed)


for request in sys.stdin:
    save, seed, *moves = request.rstrip("\n").split("\t")
    match, bot = seated(save, int(seed))
    for move in moves:
        match.apply(move)
    print(bot.choose(match), flush=True)
