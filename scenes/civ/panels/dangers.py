"""What rivals could do to one seat next turn, and what an enemy under the pointer could reach."""

from functools import cached_property

from game.civ.components import Forces, Settlement
from game.civ.queries.threats import Reach, attackers, is_unguarded, reach_of, recruiters, threats_to, victims
from game.civ.wording.phrases import short_roster, space_names
from game.core.text import Text, joined, msg
from game.session.player_view import PlayerView
from scenes.civ.art.tokens import sign, target_ring
from scenes.civ.panels.map_view import MapView
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import square
from scenes.kit.icons import emblem
from scenes.kit.theme import FADED, GOLD, LOSS
from scenes.table.targets import CAUTION, DANGER


class Dangers:
    """For one position. Each answer is asked of the rules once."""

    def __init__(self, view: PlayerView, seat: int) -> None:
        self.seat, self._view, self._world = seat, view, view.world
        self._reaches: dict[int, list[Reach]] = {}
        self._from: dict[int, dict[int, bool]] = {}

    @cached_property
    def threats(self) -> dict[int, list[Reach]]:
        return threats_to(self._world, self.seat)

    @cached_property
    def signs(self) -> dict[int, Drawing]:
        """By threatened space."""
        return {
            space: DANGER if is_unguarded(self._world, self.seat, space, reaches) else CAUTION
            for space, reaches in self.threats.items()
        }

    def recruiters(self, space: int) -> list[int]:
        town = self._world.find(space, Settlement)
        return recruiters(self._world, self.seat, space) if town and town.seat == self.seat else []

    def reach_from(self, space: int) -> dict[int, bool]:
        """Where the rivals' pieces there could go or fire next turn, each with whether that would be an attack."""
        if space not in self._from:
            forces, found = self._world.find(space, Forces), dict[int, bool]()
            for rival in {piece.seat for piece in forces.pieces} - {self.seat} if forces else ():
                if rival not in self._reaches:
                    self._reaches[rival] = reach_of(self._world, rival)
                for reach in self._reaches[rival]:
                    if reach.source == space != reach.target:
                        found[reach.target] = found.get(reach.target) or bool(victims(self._world, reach))
            self._from[space] = dict(sorted(found.items()))
        return self._from[space]

    def paint_reach(self, ui: Canvas, map_view: MapView, space: int) -> None:
        """The tooltip of the control that is pointed at keeps off the rings."""
        rings = []
        with ui.clipped(map_view.window):
            for target, is_attack in self.reach_from(space).items():
                x, y = map_view.centre(target)
                rings.append(square((x, y - 10), 54 if is_attack else 40))
                ui.art(target_ring(is_attack=is_attack), rings[-1])
        ui.kept_clear += rings
        if (control := ui.controls.get(ui.input_state.target or "")) and control.tip_beside:
            whole = control.tip_beside.unionall(rings)
            control.tip_beside = whole if whole.w < map_view.window.w / 2 else control.tip_beside

    def rows(self, space: int) -> list[Fact | Text]:
        """For the space's tooltip."""
        players, threats, rows = self._view.players, self.threats.get(space, []), list[Fact | Text]()
        if threats:
            is_bare = self.signs[space] is DANGER
            words = msg("It would fall without a roll") if is_bare else msg("In reach next turn")
            rows.append(Fact(words, LOSS if is_bare else GOLD, self.signs[space]))
        for rival, pieces in attackers(threats).items():
            rows.append(Fact(short_roster(pieces, 2), LOSS, emblem(rival), msg("can attack")))
        if guns := [reach.piece for reach in threats if reach.way == "shot"]:
            rows.append(Fact(short_roster(guns, 2), LOSS, sign("blast"), msg("can bombard")))
        for rival in self.recruiters(space):
            rows.append(msg("{rival} can first buy armies next door.", rival=players[rival].name))
        if reach := self.reach_from(space):
            attacked = [target for target, is_attack in reach.items() if is_attack]
            if attacked:
                rows.append(msg("Next turn they can attack {places}.", places=space_names(self._world, attacked, 5)))
            else:
                rows.append(Fact(msg("They can attack nothing next turn"), FADED))
        return rows

    def in_words(self, space: int) -> Text:
        rows = self.rows(space)
        return joined((row if isinstance(row, Text) else joined([row.text, row.aside]) for row in rows), ", ")
