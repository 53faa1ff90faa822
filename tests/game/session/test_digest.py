"""The digest, against what whole games really did to each seat. Losses are found by comparing positions."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

import game
from game.civ.components import Forces, Settlement
from game.civ.facts.names import UNITS
from game.civ.moves import Found, Upgrade
from game.civ.systems.forces import with_cargo
from game.core.events import CHANCE, ONLOOKER
from game.lab.playout import play_out
from game.session.digest import MOST_NEWS, Digest
from game.session.player_view import PlayerView
from game.tuc.components import Characters, Planet, realm
from game.tuc.facts.chart import IDS, members
from game.tuc.systems.empires import counted
from game.urbes.components import Output, Stock
from game.urbes.events import Newcomers, Produced
from game.uz.components import FARMERS, Farmer, Fires, Kitchen

TABLES = [
    ("civ", "house", ("normal", "random", "hard", "random"), 3),
    ("civ", "short", ("random", "normal", "normal"), 1),
    ("tuc", "house", ("normal", "easy", "normal", "random"), 1),
    ("tuc", "quick", ("normal", "random", "easy"), 2),
    ("urbes", "house", ("random", "easy", "random"), 1),
    ("uz", "printed", ("normal", "random", "random"), 1),
    ("uz", "house", ("normal", "random"), 2),
]


@cache
def positions_of(name, preset, levels, seed):
    options = game.presets(name)[preset] | ({"year_limit": 12} if name == "urbes" else {})
    whole = play_out(game.new(name, len(levels), seed, options), levels)
    positions = [whole.restarted()]
    for record in whole.records():
        positions.append(positions[-1].clone())
        positions[-1].play(record.move)
    return positions


def digest_of(match, seat, viewer=None):
    return Digest(match, PlayerView(match, seat if viewer is None else viewer, can_move=False), seat)


def digests(positions, seat):
    """Those that open the seat's turns, and the one that it has at the end."""
    found = (digest_of(match, seat) for match in positions if match.to_move in (seat, None))
    opening = {digest.until: digest for digest in found if digest.is_turn and positions[digest.until] is digest._match}
    return [*opening.values(), digest_of(positions[-1], seat)]


def civ_truth(before, after, record, seat):
    def units(world):
        pieces = with_cargo(piece for forces in world.all(Forces).values() for piece in forces.pieces)
        return Counter(piece.model for piece in pieces if piece.seat == seat)

    towns, lost = after.all(Settlement), Counter()
    for region, town in before.all(Settlement).items():
        if town.seat == seat and (towns[region].seat != seat or towns[region].size < town.size):
            lost[f"space:{region}"] = 1
    if any(town.seat == seat for town in towns.values()) and not isinstance(record.move, Found | Upgrade):
        lost += units(before) - units(after)
    return lost


def civ_told(lines):
    text, told = " ".join(str(line.text) for line in lines), Counter()
    for model, names in UNITS.items():
        told[model] = text.count(str(names.a)) + sum(map(int, re.findall(rf"(\d+) {names.plural}", text)))
    return told


def tuc_truth(before, after, record, seat):
    def strength(world):
        return sum(planet.troops for planet in world.all(Planet).values() if planet.owner == seat)

    had, has = realm(before, seat), realm(after, seat)
    lost = Counter(IDS[planet] for planet in members(had & ~has))
    if had & ~has:
        lost.update(IDS[planet] for planet in members(counted(before, had) & has & ~counted(after, has)))
    placed = sum(type(event).__name__ == "Placed" and event.seat == seat for event in record.events)
    lost["troops"] = strength(before) + placed - strength(after)
    stood, stands = (world.the(Characters).places[seat] for world in (before, after))
    lost["the character"] = record.seat == CHANCE and stood is not None and stands is None
    return lost


def tuc_told(lines):
    text = " ".join(str(line.text) for line in lines)
    return Counter(
        {"troops": sum(map(int, re.findall(r"(\d+) troop", text))), "the character": text.count("the character")}
    )


def urbes_truth(before, after, record, seat):
    born = sum(event.born for event in record.events if isinstance(event, Produced) and event.town == seat)
    born += sum(seat in event.towns for event in record.events if isinstance(event, Newcomers))
    if not before.find(seat, Stock) or not before.find(seat, Output):
        return Counter()
    return Counter(people=before.get(seat, Stock).people + max(0, born) - after.get(seat, Stock).people)


def urbes_told(lines):
    return Counter(people=sum(map(int, re.findall(r"(\d+) pe", " ".join(str(line.text) for line in lines)))))


def uz_truth(before, after, record, seat):
    if not seat:
        return Counter(cooks=len(after.the(Kitchen).cooked) - len(before.the(Kitchen).cooked))
    states = [(before.get(number, Farmer), after.get(number, Farmer)) for number in FARMERS]
    return Counter(
        {
            "dies": sum(old.is_living and not new.is_living for old, new in states),
            "falls sick": sum((old.state, new.state) == ("well", "cursed") for old, new in states),
            "catches fire": len(set(after.the(Fires).tiles) - set(before.the(Fires).tiles)),
        }
    )


def uz_told(lines):
    text = " ".join(str(line.text) for line in lines)
    return Counter({words: text.count(words) for words in ("cooks", "dies", "falls sick", "catches fire")})


READERS = {
    "civ": (civ_truth, civ_told),
    "tuc": (tuc_truth, tuc_told),
    "urbes": (urbes_truth, urbes_told),
    "uz": (uz_truth, uz_told),
}


@pytest.mark.parametrize("table", TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def test_a_seats_digests_leave_no_gap_and_tell_every_loss(table):
    positions, (truth, told) = positions_of(*table), READERS[table[0]]
    records, losses = positions[-1].records(), 0
    for seat in range(len(table[2])):
        own = digests(positions, seat)
        assert own[0].since == 0
        assert all(earlier.until == later.since for earlier, later in pairwise(own))
        for digest in own:
            lost = Counter()
            for index in range(digest.since, digest.until):
                lost += truth(positions[index].world, positions[index + 1].world, records[index], seat)
            places = {place for line in digest.losses for place in line.places}
            counted_out = Counter({what: n for what, n in lost.items() if what not in places})
            assert not counted_out - told(digest.losses), (seat, digest.until, [str(x.text) for x in digest.losses])
            assert lost or not digest.losses or table[0] == "uz", "a loss was made up"
            assert digest.lines[: len(digest.losses) + len(digest.threats)] == digest.losses + digest.threats
            assert len(digest.news) <= MOST_NEWS + 1
            losses += lost.total()
    assert losses > 1


@pytest.mark.parametrize("table", [TABLES[0], TABLES[-1]], ids=lambda table: table[0])
def test_no_secret_changes_a_digest(table):
    """The same public history is given other secrets. The words of events that hide something are tried too."""
    positions, changed = positions_of(*table), 0
    asked = [match for match in positions[:-1] if match.view(None) != match.view(ONLOOKER)]
    for match in Random(1).sample(asked, min(25, len(asked))):
        for seat in range(len(table[2])):
            for viewer in (seat, ONLOOKER):
                other = match.clone()
                match.config.rules.redraw_secrets(other.world, viewer, Random(match.ply))
                changed += other.view(None) != match.view(None)
                true, made_up = digest_of(match, seat, viewer), digest_of(other, seat, viewer)
                made_up._view.world = made_up._view.match.world = other.world
                made_up._view.wording_context = other.wording_context()
                assert (true.lines, true.trails) == (made_up.lines, made_up.trails)
    assert changed


def test_a_digest_never_names_a_resource_that_lies_face_down():
    positions, hidden = positions_of(*TABLES[0]), 0
    records = positions[-1].records()
    for seat in range(4):
        for digest in digests(positions, seat)[:-1]:
            text = " ".join(str(line.text) for line in digest_of(digest._match, seat, ONLOOKER).lines)
            events = (event for record in records[digest.since : digest.until] for event in record.events)
            secrets = [event.resource for event in events if event.may_hide]
            hidden += len(secrets)
            assert not any(secret in text for secret in secrets)
    assert hidden


def test_the_past_stands_still_during_a_turn_and_a_defender_opens_none():
    positions = positions_of(*TABLES[0])
    answers = 0
    for before, after in pairwise(positions[:-1]):
        if before.decision.phase == "move" == after.decision.phase and before.to_move == after.to_move:
            if before.ply % 20 == 0:
                first, second = digest_of(before, before.to_move), digest_of(after, after.to_move)
                assert (first.losses, first.news, first.trails) == (second.losses, second.news, second.trails)
        elif after.decision.phase == "pick" and after.to_move == after.view(None)["battle"]["defender"]:
            answers += 1
            assert not digest_of(after, after.to_move).is_turn
    assert answers
