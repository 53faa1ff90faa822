"""What the tooltips say."""

from collections import Counter
from collections.abc import Sequence

from game.civ.components import Empire, Income, MapGraph, Marker, Settlement, Turn
from game.civ.facts.markers import RESOURCES, largest_size
from game.civ.facts.names import ERAS, KIND_NAMES, MARKER_NAMES, SIZES, TECHS
from game.civ.facts.numbers import MONOPOLY, OCEANIC_TECHS
from game.civ.facts.units import AIRCRAFT, FLEET, HIT, KINDS, SETTLER, Piece
from game.civ.facts.wonders import WONDERS
from game.civ.maps.atlas import Atlas
from game.civ.queries.battles import AttackPreview, Matchup, SalvoPreview, attack_preview
from game.civ.queries.outlook import era_progress, exposed_to
from game.civ.queries.peoples import capital_of, people_of
from game.civ.queries.position import pieces_in, scores
from game.civ.queries.routes import Route
from game.civ.queries.sites import site_offer
from game.civ.queries.underdogs import edges
from game.civ.wording.phrases import points, roster, the_people
from game.core.text import Text, capitalized, joined, listed, msg, nmsg, percent, sentence
from game.session.player_view import PlayerView
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import FLASK, GOLD_COIN, STAR, marker, sign
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.panels.phrases import (
    chance_range,
    dice,
    dice_and_bonus,
    duel_bar,
    edge_facts,
    gold,
    named_bonuses,
    pick_name,
)
from scenes.civ.panels.pieces import town_picture
from scenes.kit.controls import Fact, Share, Tip
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import CREAM, FADED, GAIN, GOLD, LOSS

Row = Fact | Sequence[Share] | Text

TERRAIN = {
    "desert": msg("nobody can settle here"),
    "mountains": msg("{settlement} at most", settlement=SIZES[largest_size("mountains")].a),
    "jungle": msg("{settlement} at most", settlement=SIZES[largest_size("jungle")].a),
    "fertile": msg("1 more gold for a settlement"),
}
MOST_LINES = 9


def about_space(view: PlayerView, space: int) -> Tip:
    atlas, rows = view.world.the(MapGraph).atlas, list[Row]()
    if town := view.world.find(space, Settlement):
        drawing = town_picture(view.world, town.seat, town.size)
        rows.append(Fact(_town_name(view, town), icon=drawing, aside=_town_state(view, town)))
        rows += _capital(view, space, town)
    if space < atlas.regions:
        rows += _ground(view, space)
    rows += _forces(pieces_in(view.world, space))
    if space in atlas.oceanic:
        rows.append(msg("Open ocean: only for seats with {techs} techs or more.", techs=OCEANIC_TECHS))
    elif space >= atlas.regions:
        rows.append(msg("Coastal water: open to all fleets."))
    elif not town:
        rows.append(msg("Next to {places}.", places=listed(map(atlas.name, atlas.neighbours[space]))))
    return Tip(atlas.name(space), rows)


def contents_of(view: PlayerView, space: int) -> Text:
    """The value of a space's control: its settlement, its ground and each seat's pieces."""
    atlas, town = view.world.the(MapGraph).atlas, view.world.find(space, Settlement)
    labels = [_town_name(view, town), _town_state(view, town)] if town else []
    if space < atlas.regions:
        labels += [row.text for row in _ground(view, space) if isinstance(row, Fact)]
    else:
        labels.append(msg("Open ocean") if space in atlas.oceanic else msg("Coastal water"))
    for seat, player in enumerate(view.players):
        if pieces := pieces_in(view.world, space, seat):
            units = [unit for piece in pieces for unit in (piece, *piece.cargo)]
            labels.append(joined([player.name, roster(units)], ": "))
    return joined([*labels, msg("next to {places}", places=listed(map(atlas.name, atlas.neighbours[space])))], ", ")


def _capital(view: PlayerView, region: int, town: Settlement) -> list[Row]:
    founder = next((seat for seat in range(len(view.players)) if capital_of(view.world, seat) == region), None)
    if founder is None:
        return []
    people = the_people(view.wording_context, founder)
    if founder == town.seat:
        return [msg("The capital of {people}.", people=people)]
    return [msg("Once the capital of {people}.", people=people)]


def about_wonders(view: PlayerView, numbers: Sequence[int]) -> list[Row]:
    """Those that stand in one region. Whoever takes it, the builder keeps them."""
    builders = {number: seat for seat, empire in view.world.all(Empire).items() for number in empire.wonders}
    return [
        Fact(WONDERS[n].name, GOLD, monument(n), msg("built by {player}", player=view.players[builders[n]].name))
        for n in numbers
    ]


def about_site(view: PlayerView, site: int, seat: int) -> Tip:
    offer, name = site_offer(view.world, site), view.world.the(MapGraph).atlas.name
    near = nmsg("{n} region in a Settler's first move", "{n} regions in a Settler's first move", offer.near)
    mass = nmsg("{n} region on its land mass", "{n} regions on its land mass", offer.land_mass)
    rows: list[Row] = [
        Fact(msg("Lead {people}", people=offer.people.the), GAIN, settlement(2, seat, 1)),
        Fact(near, icon=picture(Piece(seat, SETTLER, 0))),
        Fact(mass, icon=marker("fertile")),
        Fact(capitalized(listed(map(name, offer.seas))), icon=picture(Piece(seat, FLEET, 1))),
    ]
    for other, steps, rival in offer.neighbours[:3]:
        far = nmsg("{n} step by land", "{n} steps by land", steps)
        if rival is None:
            rows.append(Fact(msg("A rival may start in {place}", place=name(other)), GOLD, sign("battle"), far))
        else:
            rows.append(Fact(msg("A rival is in {place}", place=name(other)), LOSS, emblem(rival), far))
    if not offer.neighbours:
        rows.append(Fact(msg("Rivals can come only by sea"), GAIN, sign("hold")))
    return Tip(msg("Start in {place}", place=name(site)), [*rows, msg("Resources are drawn only as you explore.")])


def _town_name(view: PlayerView, town: Settlement) -> Text:
    return msg("{player}'s {settlement}", player=view.players[town.seat].name, settlement=SIZES[town.size].name)


def _town_state(view: PlayerView, town: Settlement) -> Text:
    if town.new:
        return msg("new this round")
    return room_for_units(town) if view.world.the(Turn).step == "purchase" else msg("size {size}", size=town.size)


def room_for_units(town: Settlement) -> Text:
    if town.slots:
        return nmsg("room for {n} new unit", "room for {n} new units", town.slots)
    return msg("no more units this round")


def _ground(view: PlayerView, region: int) -> list[Row]:
    found = view.world.find(region, Marker)
    if found is None:
        return [Fact(msg("Unexplored"), FADED, aside=msg("until a Settler's turn ends here"))]
    kind = found.seen_by(view.viewer)
    if kind == "hidden":
        knowers = listed(view.players[seat].name for seat in found.known_to)
        return [Fact(msg("A face-down resource"), GOLD, marker(kind)), msg("Known to {players}.", players=knowers)]
    if kind in RESOURCES:
        state = msg("still face down") if found.known_to else msg("resource")
        return [Fact(capitalized(MARKER_NAMES[kind]), GOLD, marker(kind), state)]
    if kind in TERRAIN:
        return [Fact(capitalized(MARKER_NAMES[kind]), icon=marker(kind), aside=TERRAIN[kind])]
    return [Fact(msg("Open country"), FADED, aside=msg("explored"))]


def _forces(pieces: Sequence[Piece]) -> list[Row]:
    aboard = Counter(Piece(unit.seat, unit.kind, unit.era) for piece in pieces for unit in piece.cargo)
    afoot = Counter(Piece(piece.seat, piece.kind, piece.era) for piece in pieces)
    rows: list[Row] = [Fact(unit.names.counted(n), icon=picture(unit), aside=_roll(unit)) for unit, n in afoot.items()]
    rows += [Fact(unit.names.counted(n), icon=picture(unit), aside=msg("aboard")) for unit, n in aboard.items()]
    if len(rows) <= MOST_LINES:
        return rows
    return [*rows[: MOST_LINES - 1], nmsg("And {n} more kind.", "And {n} more kinds.", len(rows) - MOST_LINES + 1)]


def _roll(unit: Piece) -> Text:
    if unit.kind in (SETTLER, AIRCRAFT):
        return ""
    return joined([KIND_NAMES[KINDS[unit.kind]], dice(unit.era)], ", ") if unit.is_army else dice(unit.era)


def advice(pieces: Sequence[Piece]) -> Text:
    if any(piece.cargo for piece in pieces):
        return msg("Choose a coast to land the cargo there.")
    if pieces[0].kind == SETTLER:
        return msg("It explores where it stops, and can found a Village there.")
    return msg("Choose a lit space, or a farther one for a journey of several rounds.")


def about_route(view: PlayerView, pieces: Sequence[Piece], goal: int, route: Route) -> Tip:
    if route.refusal:
        return about_space(view, goal)._replace(warning=sentence(route.refusal))
    world, atlas, rows = view.world, view.world.the(MapGraph).atlas, list[Row]()
    if later := route.rounds[-1]:
        arrival = (
            msg("Arrives next round") if later == 1 else nmsg("Arrives in {n} round", "Arrives in {n} rounds", later)
        )
        rows.append(Fact(arrival, GOLD, icon("clock", GOLD), msg("moves on by itself")))
    if threats := [space for space in exposed_to(world, route.path[0], pieces) if space != goal]:
        rows.append(
            Fact(msg("It leaves {place} without an army", place=atlas.name(route.path[0])), LOSS, sign("battle"))
        )
        rows.append(msg("Rival armies are next to it, in {places}.", places=listed(map(atlas.name, threats))))
    if attack := attack_preview(world, goal, pieces):
        if town := world.find(goal, Settlement):
            title = msg("Attack {settlement} in {place}", settlement=SIZES[town.size].the, place=atlas.name(goal))
        else:
            title = msg("Attack {place}", place=atlas.name(goal))
        return Tip(title, [*_attack_rows(attack), *rows])
    about = [row for row in about_space(view, goal).rows if isinstance(row, Fact)]
    return Tip(_route_title(atlas, pieces, goal, route), [*about, *rows])


def _route_title(atlas: Atlas, pieces: Sequence[Piece], goal: int, route: Route) -> Text:
    place, walks, sails = atlas.name(goal), any(p.is_land_unit for p in pieces), any(p.kind == FLEET for p in pieces)
    if goal < atlas.regions:
        is_landing = sails or (walks and max(route.path) >= atlas.regions)
        return msg("Land in {place}", place=place) if is_landing else msg("Move to {place}", place=place)
    if walks:
        return msg("Board a fleet in {place}", place=place)
    return msg("Sail to {place}", place=place) if sails else msg("Fly to {place}", place=place)


def _attack_rows(attack: AttackPreview) -> list[Row]:
    if attack.first_duel is None:
        return [Fact(msg("No army defends it"), GAIN, sign("battle"), msg("it falls without a roll"))]
    whole = Fact(msg("Whole battle: {chance} to win", chance=chance_range(attack.odds)), GOLD, sign("battle"))
    ours, theirs = roster(attack.attackers), roster(attack.defenders)
    forces = capitalized(msg("{attackers} against {defenders}.", attackers=ours, defenders=theirs))
    if attack.odds.high - attack.odds.low > 0.01:
        forces = joined([forces, msg("The range depends on who outguesses whom.")])
    rows = [*_duel_rows(attack.first_duel), whole, forces]
    if attack.may_sail_by:
        rows.append(msg("Their fleets are coastal, so you may also sail by."))
    if attack.rivals > 1:
        rows.append(msg("Each rival here is fought in turn."))
    return rows


def about_duels(duels: Sequence[Matchup]) -> Tip:
    """One fighter's. Only the first shows the working."""
    rows = _duel_rows(duels[0])
    for _, other, odds in duels[1:]:
        sums = msg("{own} to {other}", own=dice_and_bonus(odds.attack), other=dice_and_bonus(odds.defence))
        rows.append(Fact(msg("Against {unit}", unit=pick_name(other)), icon=picture(other.piece), aside=sums))
        rows.append(duel_bar(odds.chances))
    return Tip(msg("Duel with {unit}", unit=duels[0].own.piece.names.the), rows)


def _duel_rows(duel: Matchup) -> list[Row]:
    """Both sides' working, and the odds for the first."""
    rows: list[Row] = []
    for pick, strength in ((duel.own, duel.odds.attack), (duel.other, duel.odds.defence)):
        rows.append(Fact(joined([pick_name(pick), dice_and_bonus(strength)], ": "), icon=picture(pick.piece)))
        if strength.bonuses:
            rows.append(sentence(joined(named_bonuses(strength), ", ")))
    return [*rows, duel_bar(duel.odds.chances)]


def about_salvo(view: PlayerView, target: int, salvo: SalvoPreview) -> Tip:
    bar = [
        Share(1 - salvo.miss, GAIN, msg("Shrinks {chance}", chance=percent(1 - salvo.miss))),
        Share(salvo.miss, FADED, msg("No harm {chance}", chance=percent(salvo.miss))),
    ]
    guns = Fact(capitalized(roster(salvo.guns)), icon=sign("blast"), aside=dice(salvo.dice))
    note = msg("Each {hit} shrinks it by one size.", hit=HIT)
    if len(salvo.guns) > 1:
        note = joined([note, msg("Choose your guns first to aim just one.")])
    town, place = SIZES[view.world.get(target, Settlement).size].the, view.world.the(MapGraph).atlas.name(target)
    return Tip(msg("Bombard {settlement} in {place}", settlement=town, place=place), [guns, bar, note])


def about_income(name: str, income: Income) -> Tip:
    sizes, trade, monopolies = income.parts
    critical = capitalized(msg("{resource} is critical", resource=MARKER_NAMES[income.critical]))
    if income.doubled:
        colour, held, working = GAIN, msg("held"), msg("{sizes} in size, doubled", sizes=income.sizes)
    else:
        colour, held, working = FADED, msg("not held"), msg("{sizes} in size", sizes=income.sizes)
    factors = nmsg("{n} tech", "{n} techs", income.techs), nmsg("{n} resource", "{n} resources", len(income.held))
    monopoly = msg("{copies} or more of a resource", copies=min(MONOPOLY))
    rows = [
        Fact(critical, colour, marker(income.critical), held),
        Fact(msg("{gold} from settlements", gold=sizes), CREAM, aside=working),
        Fact(msg("{gold} from trade", gold=trade), CREAM, aside=joined(factors, " × ")),
        Fact(msg("{gold} from monopolies", gold=monopolies), CREAM, aside=monopoly),
        Fact(gold(income.total), GOLD, GOLD_COIN, msg("the minimum") if income.is_minimum else ""),
    ]
    return Tip(name, rows)


def about_empire(view: PlayerView, seat: int) -> Tip:
    empire, score, era = view.world.get(seat, Empire), scores(view.world)[seat], era_progress(view.world, seat)
    working = msg(
        "settlements {settlements} + techs {techs} + wonders {wonders}",
        settlements=score.settlements,
        techs=score.techs,
        wonders=score.wonders,
    )
    techs = msg("{era}, {techs} of {needed} techs", era=ERAS[era.era].title, techs=era.techs, needed=era.needed)
    if empire.is_oceanic:
        fleets = msg("oceanic fleets")
    else:
        fleets = msg("coastal fleets") if empire.tech_count else msg("no fleets yet")
    rows = [
        Fact(points(score.total), GOLD, STAR, working),
        Fact(gold(empire.gold), icon=GOLD_COIN),
        Fact(techs, icon=FLASK, aside=fleets),
        *(Fact(WONDERS[n].name, icon=monument(n), aside=WONDERS[n].benefit) for n in empire.wonders),
        *edge_facts(view, seat, edges(view.world, seat)),
    ]
    known = [tech for era_number, owned in enumerate(empire.techs, 1) for tech in TECHS[era_number][:owned]]
    people, player = people_of(view.world, seat), view.players[seat]
    notes = [msg("They know {techs}.", techs=listed(known))] if known else []
    notes += [people.habit] if people and not player.is_human else []
    return Tip(
        joined([people.name if people else "", player.name], ": "),
        [*rows, *notes, msg("Choose it to see income and monopolies.")],
    )
