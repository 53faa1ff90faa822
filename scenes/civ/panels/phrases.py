"""The labels that tooltips, cards and buttons share."""

from collections.abc import Mapping

from game.civ.components import Bonus, DuelPick, Strength
from game.civ.facts.names import ERAS, KIND_NAMES, SIZES
from game.civ.facts.units import AIRCRAFT, ARTILLERY, CAVALRY, FLEET, INFANTRY, KINDS, SETTLER, Piece, movement_points
from game.civ.facts.wonders import WONDERS
from game.civ.queries.odds import BattleOdds, Chances
from game.civ.queries.position import rounds_remaining
from game.civ.queries.underdogs import edges_changed_by
from game.core.moves import Move
from game.core.text import Text, capitalized, joined, msg, nmsg, percent
from game.session.player_view import PlayerView
from scenes.kit.controls import Fact, Share
from scenes.kit.icons import emblem
from scenes.kit.theme import FADED, GAIN, LOSS

_BEATS = {CAVALRY: msg("Beats infantry"), INFANTRY: msg("Beats artillery"), ARTILLERY: msg("Beats cavalry")}
_TRAITS = {CAVALRY: msg("beats infantry"), INFANTRY: msg("beats artillery"), ARTILLERY: msg("beats cavalry")}
_EDGES = {
    CAVALRY: msg("cavalry beats infantry"),
    INFANTRY: msg("infantry beats artillery"),
    ARTILLERY: msg("artillery beats cavalry"),
}


def chance_range(odds: BattleOdds) -> Text:
    low, high = (percent(round(chance, 2) if 0.01 < chance < 0.99 else chance) for chance in odds[:2])
    if low == high:
        return low if odds.is_exact else msg("about {chance}", chance=low)
    if odds.is_exact:
        return msg("{low} to {high}", low=low, high=high)
    return msg("about {low} to {high}", low=low, high=high)


def dice(number: int) -> Text:
    return nmsg("{n} die", "{n} dice", number)


def gold(amount: int) -> Text:
    return msg("{gold} gold", gold=amount)


def dice_and_bonus(strength: Strength) -> Text:
    return joined([dice(strength.dice), str(strength.bonus)], " + ") if strength.bonus else dice(strength.dice)


def named_bonuses(strength: Strength) -> list[Text]:
    return [joined([_source(bonus), f"+{bonus.amount}"]) for bonus in strength.bonuses]


def _source(bonus: Bonus) -> Text:
    if bonus.source == "techs":
        return ERAS[bonus.subject].techs(bonus.amount)
    if bonus.source == "underdog":
        return msg("underdog")
    if bonus.source == "settlement":
        return msg("defending {settlement}", settlement=SIZES[bonus.subject].a)
    return _EDGES[bonus.subject] if bonus.source == "kind" else WONDERS[bonus.subject].name


def duel_bar(chances: Chances) -> list[Share]:
    win, tie, loss = chances
    return [
        Share(win, GAIN, msg("Win {chance}", chance=percent(win))),
        Share(tie, FADED, msg("Both fall {chance}", chance=percent(tie))),
        Share(loss, LOSS, msg("Lose {chance}", chance=percent(loss))),
    ]


def purpose(piece: Piece) -> Text:
    if piece.kind == SETTLER:
        return msg("Explores and founds")
    if piece.kind == FLEET:
        return msg("Carries {units}, sails {steps}", units=piece.room, steps=movement_points(piece, swift=False))
    return msg("Adds a die to a duel") if piece.kind == AIRCRAFT else _BEATS[piece.kind]


def traits(fighter: Piece, roll: Text = "", *, has_kind: bool = True) -> Text:
    """`Cavalry, 2 dice, beats infantry`."""
    kind = capitalized(KIND_NAMES[KINDS[fighter.kind]]) if has_kind else ""
    return joined([kind, roll, _TRAITS.get(fighter.kind, "")], ", ")


def role(piece: Piece) -> Text:
    """The purpose, with an army's own type."""
    return traits(piece) if piece.is_army else purpose(piece)


def pick_name(pick: DuelPick) -> Text:
    return msg("{unit} and Fighter", unit=pick.piece.names.name) if pick.air else pick.piece.names.name


def share_of(part: int, whole: Text | int) -> Text:
    return msg("{part} of {whole}", part=part, whole=whole)


def edge_facts(view: PlayerView, seat: int, edges: Mapping[int, int]) -> list[Fact]:
    """The underdog's bonus between a seat and each of those rivals."""

    def fact(rival: int, edge: int) -> Fact:
        own, other = view.players[seat].name, view.players[rival].name
        if not edge:
            return Fact(msg("{player} and {rival} fight on level terms", player=own, rival=other), icon=emblem(rival))
        underdog, leader = (own, other) if edge > 0 else (other, own)
        text = msg("{player} adds {bonus} against {rival}", player=underdog, bonus=abs(edge), rival=leader)
        return Fact(text, GAIN if edge > 0 else LOSS, emblem(rival))

    return [fact(rival, edge) for rival, edge in edges.items()]


def edge_warning(view: PlayerView, seat: int, purchase: Move) -> list[Fact | Text]:
    """What the points of a purchase would cost in duels."""
    changed = edges_changed_by(view.world, seat, purchase) if rounds_remaining(view.world) > 1 else {}
    facts, players = edge_facts(view, seat, changed), view.players
    for index, (rival, edge) in enumerate(changed.items()):
        if edge > 0:  # Points only ever shrink a bonus, so what is left of it is no gain.
            own, other = players[seat].name, players[rival].name
            text = msg("{player} adds only {bonus} against {rival}", player=own, bonus=edge, rival=other)
            facts[index] = Fact(text, LOSS, emblem(rival))
    return [msg("With these points, in next round's duels:"), *facts] if changed else []
