"""The odds on show, against every roll of the dice played through the real rules."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from game.tuc.facts.chart import NUMBER
from game.tuc.facts.combat import BattleConditions
from game.tuc.facts.research import research_chance
from game.tuc.queries.odds import battle_odds, campaign
from game.tuc.systems.battle import front
from tests.game.tuc.wars import legal, planet, play, seen, war

AWAY, LEADS, GUARDS, BOTH = ("earth", "rigel"), ("vega", "rigel"), ("earth", None), ("vega", None)
"""Where the characters are. None is the target."""

# Characters, Vega's tech and troops, the target, its tech or (tech, troops), and what else is special.
POSITIONS = [
    (AWAY, (5, 1), "deneb", (5, 1), {}),
    (AWAY, (5, 5), "deneb", (5, 5), {}),
    (AWAY, (9, 4), "deneb", (4, 7), {}),
    (AWAY, (4, 8), "deneb", (8, 3), {}),
    (AWAY, (4, 6), "deneb", (10, 2), {}),
    (AWAY, (6, 7), "deneb", (5, 5), {"keep": 3}),
    (LEADS, (5, 0), "deneb", (5, 2), {}),
    (LEADS, (5, 4), "deneb", (6, 4), {}),
    (LEADS, (5, 5), "deneb", (5, 4), {"keep": 2}),
    (GUARDS, (5, 5), "deneb", (5, 0), {}),
    (GUARDS, (5, 6), "deneb", (5, 2), {"last": True}),
    (BOTH, (5, 4), "deneb", (5, 3), {}),
    (BOTH, (4, 4), "deneb", (6, 1), {"last": True}),
    (AWAY, (5, 5), "baku", (5, 3), {}),
    (BOTH, (7, 4), "baku", (3, 3), {}),
    (AWAY, (5, 4), "deneb", 2, {}),
    (LEADS, (5, 6), "deneb", 6, {}),
    (LEADS, (5, 6), "baku", 4, {}),
    (AWAY, (4, 3), "deneb", 5, {"toll": False}),
    (LEADS, (10, 7), "spica", 8, {"keep": 2}),
]


def battle_ends(match, chance=Fraction(1)):
    """Every position in which the battle can end, with its chance."""
    if match.to_move == -1 and seen(match, "phase") == "battle":
        for face in range(1, 7):
            yield from battle_ends(play(match.clone(), str(face)), chance / 6)
    elif match.decision and match.decision.phase == "relocate":
        yield from battle_ends(play(match, legal(match)[0]), chance)
    else:
        yield match, chance


def fight_out(match, move, target, keep, known):
    """The chance of conquest, and that chance times the troops that are left."""

    def state(position):
        return json.dumps(
            [
                *(planet(position, name) for name in ("vega", target)),
                seen(position, "native_wins", "characters", "spent"),
            ]
        )

    if (here := state(match)) not in known:
        ends, chances = {}, Counter()
        for end, chance in battle_ends(play(match.clone(), move)):
            ends[key := state(end)] = end
            chances[key] += chance
        tie, conquest, troops = chances.pop(here, 0), 0, 0
        for key, chance in chances.items():
            end = ends[key]
            owner, _, garrison = planet(end, target)
            is_empty = owner == 1 and not garrison and target not in seen(end, "characters")
            if owner == 0:
                conquest, troops = conquest + chance, troops + chance * (garrison + planet(end, "vega")[2])
            elif "again" in legal(end)[:2] and (not keep or is_empty or planet(end, "vega")[2] > keep):
                later = fight_out(end, "again", target, keep, known)
                conquest, troops = conquest + chance * later[0], troops + chance * later[1]
        known[here] = conquest / (1 - tie), troops / (1 - tie)
    return known[here]


@pytest.mark.parametrize(("characters", "base", "target", "defended", "special"), POSITIONS)
def test_the_odds_match_every_roll(characters, base, target, defended, special):
    leads, keep = characters[0] == "vega", special.get("keep", 0)
    planets = {"vega": (0, *base), target: defended if isinstance(defended, int) else (1, *defended)}
    planets |= {} if special.get("last") else {"rigel": (1, 5, 0)}
    # A spare move keeps the turn from ending by itself, which would bring new troops.
    planets |= {"castor": (0, 5, 1), "pollux": (0, 5, 0)}
    match = war([name or target for name in characters], options={"native_toll": special.get("toll", True)}, **planets)
    facing, move = front(match.world, NUMBER["vega"], NUMBER[target], leads), f"attack vega {target} {base[1]}"
    move += " character" if leads else ""

    results = Counter()
    for dice in (f"{mine}, {theirs}" for mine in range(1, 7) for theirs in range(1, 7)):
        after = play(match.clone(), f"{move}, {dice}")
        keys = "planets", "native_wins", "dice", "characters"
        is_tie = seen(after, *keys) == seen(match, *keys)
        is_loss = planet(after, target)[0] != 0 and (planet(after, "vega")[2] < base[1] or seen(after, "spent"))
        results["tie" if is_tie else "loss" if is_loss else "win"] += 1
    assert battle_odds(facing) == pytest.approx([results[result] / 36 for result in ("win", "tie", "loss")])

    conquest, troops = fight_out(match, move, target, keep, {})
    odds = campaign(facing.conditions, facing.attackers, facing.defenders, keep and keep + leads)
    assert odds.conquest == pytest.approx(conquest, abs=1e-12)
    assert odds.conquest * (odds.survivors - leads) == pytest.approx(troops, abs=1e-12)


def test_no_chance_is_lost_in_a_war_of_hundreds():
    odds = campaign(BattleConditions(0), 300, 300)
    assert odds.conquest + sum(chance for _, chance in odds.holdouts) == pytest.approx(1, abs=1e-9)
    assert 0.45 < odds.conquest < 0.55


def test_research_odds():
    assert (research_chance(2), research_chance(3)) == (10 / 36, 160 / 216)


def test_a_certain_conquest_is_exactly_certain():
    assert campaign(BattleConditions(6, natives=True), 7, 3).conquest == 1


@pytest.mark.parametrize(("edge", "floor"), [(0, 0), (-2, 0), (1, 30)])
def test_great_armies_get_the_same_odds_by_the_quicker_way(edge, floor, monkeypatch):
    quick = campaign(BattleConditions(edge), 150, 140, floor)
    monkeypatch.setattr("game.tuc.queries.odds._WIDE", 1000)
    plain = campaign.__wrapped__(BattleConditions(edge), 150, 140, floor)
    assert quick[:3] == pytest.approx(plain[:3], abs=1e-6)
    assert sum(chance for _, chance in quick.holdouts) + quick.conquest == pytest.approx(1)
