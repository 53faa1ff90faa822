"""What the tooltips say, and the phrases that they share with the cards."""

from collections import Counter
from collections.abc import Sequence

from game.civ.components import Battle, DuelPick, Income, MapGraph, Marker, Settlement, Turn
from game.civ.facts.markers import RESOURCES
from game.civ.facts.units import AIRCRAFT, ARMIES, BEATS, FLEET, KINDS, SETTLER, SIZES, Piece, plural
from game.civ.queries.gestures import suggested_ranking
from game.civ.queries.odds import BattleOdds, Chances, attack_odds, duel_odds
from game.civ.queries.outlook import exposed_to
from game.civ.queries.routes import Route
from game.civ.systems.duel import Strength, air_cover, fighters
from game.civ.systems.forces import add, occupant, pieces_at, with_cargo
from game.civ.systems.sea import meeting
from game.civ.wording import roster
from game.core.words import count, listed, percent, sentence
from game.core.world import World
from game.session.player_view import PlayerView
from scenes.civ.art.tokens import GOLD_COIN, marker, sign
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.kit.controls import Fact, Share, Tip
from scenes.kit.icons import icon
from scenes.kit.theme import CREAM, FADED, GAIN, GOLD, LOSS

Row = Fact | Sequence[Share] | str

TERRAIN = {
    "desert": "nobody can settle here",
    "mountains": "a Village at most",
    "jungle": "a Town at most",
    "fertile": "1 more gold for a settlement",
}
MOST_LINES = 9


def span(odds: BattleOdds) -> str:
    low, high = (percent(round(chance, 2) if 0.01 < chance < 0.99 else chance) for chance in odds[:2])
    return "about " * (not odds.is_exact) + (low if low == high else f"{low} to {high}")


def dice_and_bonus(strength: Strength) -> str:
    return count(strength.dice, "die", "dice") + f" + {strength.bonus}" * bool(strength.bonus)


def named_bonuses(strength: Strength) -> list[str]:
    return [f"{name} +{amount}" for name, amount in strength.bonuses]


def duel_bar(chances: Chances) -> list[Share]:
    win, tie, loss = chances
    return [
        Share(win, GAIN, f"Win {percent(win)}"),
        Share(tie, FADED, f"Both fall {percent(tie)}"),
        Share(loss, LOSS, f"Lose {percent(loss)}"),
    ]


def purpose(piece: Piece) -> str:
    if piece.kind == SETTLER:
        return "Explores and founds"
    if piece.kind == FLEET:
        return f"Carries {piece.era}, sails {piece.era}"
    return "Adds a die to a duel" if piece.kind == AIRCRAFT else f"Beats {KINDS[BEATS[piece.kind]]}"


def role(piece: Piece) -> str:
    """The purpose, with an army's own type."""
    return f"{KINDS[piece.kind].capitalize()}, {purpose(piece).lower()}" if piece.kind in ARMIES else purpose(piece)


def room_for_units(town: Settlement) -> str:
    return f"Room for {count(town.slots, 'new unit')}" if town.slots else "No more units this round"


def about_space(view: PlayerView, space: int) -> Tip:
    world, map_graph = view.world, view.world.the(MapGraph)
    rows: list[Row] = []
    if town := world.find(space, Settlement):
        is_shopping = world.the(Turn).step == "purchase"
        state = "new this round" if town.new else room_for_units(town).lower() if is_shopping else f"size {town.size}"
        rows.append(
            Fact(
                f"{view.players[town.seat].name}'s {SIZES[town.size]}",
                icon=settlement(town.size, town.seat),
                aside=state,
            )
        )
    rows += _ground(view, space) if space < map_graph.regions else []
    rows += _forces(pieces_at(world, space))
    if space >= map_graph.regions:
        is_deep = space in map_graph.atlas.oceanic
        rows.append(
            "Open ocean: only for seats with 2 techs or more." if is_deep else "Coastal water: open to all fleets."
        )
    elif not town:
        rows.append(f"Next to {listed(map_graph.atlas.names[near] for near in map_graph.atlas.neighbours[space])}.")
    return Tip(map_graph.atlas.names[space], rows)


def _ground(view: PlayerView, region: int) -> list[Row]:
    found = view.world.find(region, Marker)
    if found is None:
        return [Fact("Unexplored", FADED, aside="until a Settler's turn ends here")]
    kind = found.seen_by(view.viewer)
    if kind == "hidden":
        knowers = listed(view.players[seat].name for seat in found.known_to)
        return [Fact("A face-down resource", GOLD, marker(kind)), f"Known to {knowers}."]
    if kind in RESOURCES:
        return [Fact(kind.capitalize(), GOLD, marker(kind), "still face down" if found.known_to else "resource")]
    if kind in TERRAIN:
        return [Fact(kind.capitalize(), icon=marker(kind), aside=TERRAIN[kind])]
    return [Fact("Open country", FADED, aside="explored")]


def _forces(pieces: Sequence[Piece]) -> list[Row]:
    aboard = Counter(Piece(unit.seat, unit.kind, unit.era) for piece in pieces for unit in piece.cargo)
    afoot = Counter(Piece(piece.seat, piece.kind, piece.era) for piece in pieces)
    rows: list[Row] = []
    for models, aside in ((afoot, ""), (aboard, "aboard")):
        for model, number in models.items():
            dice = "" if model.kind in (SETTLER, AIRCRAFT) else count(model.era, "die", "dice")
            dice = f"{KINDS[model.kind]}, {dice}" if model.kind in ARMIES else dice
            rows.append(Fact(count(number, model.name, plural(model.name)), icon=picture(model), aside=aside or dice))
    return (
        rows if len(rows) <= MOST_LINES else [*rows[: MOST_LINES - 1], f"And {len(rows) - MOST_LINES + 1} more kinds."]
    )


def advice(pieces: Sequence[Piece]) -> str:
    if any(piece.cargo for piece in pieces):
        return "Click a coast to land the cargo there."
    if pieces[0].kind == SETTLER:
        return "It explores where it stops, and can found a Village there."
    return "Click a lit space, or a farther one for a journey of several rounds."


def about_route(view: PlayerView, pieces: Sequence[Piece], goal: int, route: Route) -> Tip:
    if route.refusal:
        return about_space(view, goal)._replace(warning=sentence(route.refusal))
    world, map_graph = view.world, view.world.the(MapGraph)
    name, is_land, is_afloat = (
        map_graph.atlas.names[goal],
        goal < map_graph.regions,
        any(p.kind == FLEET for p in pieces),
    )
    rows: list[Row] = []
    if later := route.rounds[-1]:
        arrival = "Arrives next round" if later == 1 else f"Arrives in {later} rounds"
        rows.append(Fact(arrival, GOLD, icon("clock", GOLD), "moves on by itself"))
    if threats := [space for space in exposed_to(world, route.path[0], pieces) if space != goal]:
        rows.append(Fact(f"It leaves {map_graph.atlas.names[route.path[0]]} without an army", LOSS, sign("battle")))
        rows.append(f"Rival armies are next to it, in {listed(map_graph.atlas.names[space] for space in threats)}.")
    if battle := _attack(view, pieces, goal):
        town = world.find(goal, Settlement)
        return Tip(f"Attack {f'the {SIZES[town.size]} in ' if town else ''}{name}", [*battle, *rows])
    walks = any(piece.is_land_unit for piece in pieces)
    if is_land:
        verb = "Land in" if is_afloat or (walks and max(route.path) >= map_graph.regions) else "Move to"
    else:
        verb = "Board a fleet in" if walks else "Sail to" if is_afloat else "Fly to"
    about = [row for row in about_space(view, goal).rows if not isinstance(row, str)]
    return Tip(f"{verb} {name}", [*about, *rows])


def _attack(view: PlayerView, pieces: Sequence[Piece], goal: int) -> list[Row]:
    seat, fork = pieces[0].seat, view.world.fork()
    if goal < fork.the(MapGraph).regions:
        arrivals = [piece for piece in with_cargo(pieces) if piece.kind != FLEET]
        rivals = [rival for rival in [occupant(fork, goal, seat)] if rival is not None]
    else:
        arrivals = [piece for piece in pieces if not piece.is_land_unit]
        rivals = sorted({piece.seat for piece in pieces_at(fork, goal) if piece.kind == FLEET} - {seat})
    odds = attack_odds(fork, goal, arrivals) if rivals and arrivals else None
    if odds is None:
        return []
    add(fork, goal, *arrivals)
    battle = Battle(goal, seat, rivals[0])
    defenders = fighters(fork, battle, battle.defender)
    if not defenders:
        return [Fact("No army defends it", GAIN, sign("battle"), "it falls without a roll")]
    whole = Fact(f"Whole battle: {span(odds)} to win", GOLD, sign("battle"))
    forces = f"{sentence(roster(fighters(fork, battle, seat)))[:-1]} against {roster(defenders)}."
    notes = [forces + " The range depends on who outguesses whom." * (odds.high - odds.low > 0.01)]
    if goal >= fork.the(MapGraph).regions and meeting(fork, battle) == "may":
        notes.append("Their fleets are coastal, so you may also sail by.")
    if len(rivals) > 1:
        notes.append("Each rival here is fought in turn.")
    return [
        *duel_rows(fork, battle, _likeliest(fork, battle, seat), _likeliest(fork, battle, rivals[0])),
        whole,
        *notes,
    ]


def _likeliest(world: World, battle: Battle, seat: int) -> DuelPick:
    best = suggested_ranking(world, battle, seat)[0]
    piece = next(piece for piece in fighters(world, battle, seat) if piece.name == best)
    return DuelPick(piece, bool(air_cover(world, battle, seat)))


def duel_rows(world: World, battle: Battle, own: DuelPick, other: DuelPick) -> list[Row]:
    """Both sides' working, and the odds for the first."""
    odds = duel_odds(world, battle.space, own, other)
    rows: list[Row] = []
    for pick, strength in ((own, odds.attack), (other, odds.defence)):
        rows.append(Fact(f"{_pick_of(pick)}: {dice_and_bonus(strength)}", icon=picture(pick.piece)))
        rows += [sentence(", ".join(named_bonuses(strength)))] if strength.bonuses else []
    return [*rows, duel_bar(odds.chances)]


def other_duel_rows(world: World, battle: Battle, own: DuelPick, other: DuelPick) -> list[Row]:
    """The odds against another foe, without the working."""
    odds = duel_odds(world, battle.space, own, other)
    sums = f"{dice_and_bonus(odds.attack)} to {dice_and_bonus(odds.defence)}"
    return [Fact(f"Against {_pick_of(other)}", icon=picture(other.piece), aside=sums), duel_bar(odds.chances)]


def _pick_of(pick: DuelPick) -> str:
    return pick.piece.name + " and Fighter" * pick.air


def about_income(name: str, income: Income) -> Tip:
    sizes, trade, monopolies = income.parts
    critical = f"{income.critical.capitalize()} is critical"
    rows: list[Fact | str] = [
        Fact(
            critical,
            GAIN if income.doubled else FADED,
            marker(income.critical),
            "held" if income.doubled else "not held",
        ),
        Fact(f"{sizes} from settlements", CREAM, aside=f"{income.sizes} in size" + ", doubled" * income.doubled),
        Fact(
            f"{trade} from trade", CREAM, aside=f"{count(income.techs, 'tech')} × {count(len(income.held), 'resource')}"
        ),
        Fact(f"{monopolies} from monopolies", CREAM, aside="3 or more of a resource"),
        Fact(f"{income.total} gold", GOLD, GOLD_COIN, "the minimum" * (sum(income.parts) < income.least)),
    ]
    return Tip(name, rows)
