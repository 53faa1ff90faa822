"""Cities to test the rules on, laid out by real moves."""

from random import Random

import game
from game.exnovo.bot.strategy import ExNovoStrategy

LINES = ["line 2 18", "line 4 16", "line 6 14", "line 9 23", "line 11 21"]
"""They cut a grid of four regions across and three down, r1 to r12."""


def play(match, moves):
    """Moves are parted by commas. Three digits stand for the dice of an event."""
    for move in filter(None, map(str.strip, moves.split(","))):
        for step in [f"die {face}" for face in move] if move.isdecimal() else [move]:
            match.apply(step)
    return match


def lined(seats=1, **options):
    match = game.new("exnovo", seats, 1, options)
    for line in LINES:
        match.apply(line)
    while match.view(0)["step"] == "lines":
        match.apply(match.legal()[0])
    return match


def laid_out(moves="", seats=1, **options):
    """A village whose first event is about to be rolled."""
    return play(lined(seats, **{"size": 1, "age": 3, "founding": "layout", **options}), f"{moves}, skip, end")


def legal(match, verb=""):
    return [str(move) for move in match.legal() if str(move).startswith(verb)]


def table(match, sort, field):
    return {key: piece[field] for key, piece in match.view(0)[sort].items()}


def power(match):
    return {**table(match, "resources", "power"), **table(match, "factions", "power")}


def densities(match):
    return table(match, "districts", "density")


def check_invariants(match, citizens):
    """X24."""
    view, held = match.view(0), [*power(match).values(), match.view(0)["loose_power"]]
    assert view["growth_pool"] + sum(densities(match).values()) == citizens
    assert set(densities(match).values()) <= {1, 2, 3}
    assert view["power_pool"] + sum(held) == 25
    assert bool(view["resources"]) <= sum(held) <= 2 * len(view["resources"]) + 1
    assert min(view["growth_pool"], view["power_pool"], *held) >= 0
    for sort in ("terrain", "landmarks", "resources", "districts"):
        assert all(
            regions and set(regions).isdisjoint(view["void"]) for regions in table(match, sort, "regions").values()
        )
    assert set(table(match, "landmarks", "owner").values()) <= {"", *power(match)}


def played(seed, size, age, style="northern", level="normal"):
    """A city that the AI has made, with the shapes and spots that it suggests."""
    match, rng = game.new("exnovo", 1, seed, {"size": size, "age": age}), Random(seed)
    match.annotate({"style": style})
    while match.to_move is not None:
        if match.to_move == game.CHANCE:
            match.roll()
            continue
        for choice in ExNovoStrategy().plan(match, level, rng):
            match.apply(choice.move)
            match.annotate(choice.notes)
    return match
