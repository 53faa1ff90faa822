"""The reference pages: a seat's money and eras, the wonders, and the prices."""

from functools import partial

from game.civ.components import Empire, Turn
from game.civ.facts.units import AIRCRAFT, ERAS, NAMES, SIZES, Piece, label
from game.civ.facts.wonders import WONDERS, WonderSpec
from game.civ.moves import Buy, Wonder
from game.civ.queries.gestures import offers
from game.civ.queries.outlook import era_progress, holdings, prospects
from game.civ.systems.income import MONOPOLY
from game.civ.systems.prices import GROWTH_PRICES, UPGRADE_PRICE, price, unit_price
from game.civ.systems.techs import tech_price
from game.civ.systems.victory import score
from game.civ.systems.wonders import owner, progress
from game.core.words import count, percent, sentence
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import FLASK, GOLD_COIN, STAR, marker
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.input.standing_orders import Policy, StandingOrders
from scenes.civ.tooltips import about_income, role
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Fact, Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top, inset, rows, square
from scenes.kit.icons import emblem
from scenes.kit.theme import BODY, CARD, EDGE, HEADING, LABEL, MUTED, SEAT_COLOURS, SMALL, SUCCESS, TAG, TEAL
from scenes.kit.widgets import Action, button, button_face, choices, progress_bar, spans
from scenes.table.board import BoardHost

PAGES = {"money": "Money", "wonders": "Wonders", "prices": "Prices"}
POLICIES: dict[Policy, str] = {"ask": "Ask", "always": "Always", "never": "Never"}


class ReferencePages(Modal):
    def __init__(self, host: BoardHost, orders: StandingOrders, page: str, seat: int) -> None:
        super().__init__(host.stack)
        self._host, self._orders, self.page, self.seat = host, orders, page, seat
        self._world = host.view.world

    def paint(self, ui: Canvas) -> None:
        players = self._host.view.players
        body = self.frame(ui, f"{PAGES[self.page]}: {players[self.seat].name}", 1080, 560)
        bar, sheet = cut_bottom(body, BUTTON_HEIGHT, 12)
        {"money": self._paint_money, "wonders": self._paint_wonders, "prices": self._paint_prices}[self.page](ui, sheet)
        for index, (page, title) in enumerate(PAGES.items()):
            tab = Action(
                f"page:{page}", title, partial(setattr, self, "page", page), title[0], selected=page == self.page
            )
            button(ui, Box(bar.x + index * 146, bar.y, 140, bar.h), tab, "pages")
        for seat, player in enumerate(players):
            look = Action(
                f"seat:{seat}", "", partial(setattr, self, "seat", seat), icon=emblem(seat), tip=Tip(player.name)
            )
            look.selected = seat == self.seat
            button(ui, Box(bar.x + 480 + seat * 52, bar.y, 46, bar.h), look, "seats")
        self.footer(ui, body, [self.done_button()])

    def _paint_money(self, ui: Canvas, box: Box) -> None:
        left, right = columns(box, (6, 5), 36)
        income, eras = cut_top(left, 300, 10)
        self._paint_prospects(ui, income)
        self._paint_era(ui, eras)
        policy, held = cut_bottom(right, 76)
        self._paint_holdings(ui, held)
        if self._host.is_live and self._host.view.players[self.seat].is_human:
            ui.text("Reveal a resource when you find it?", (policy.x, policy.y + 18), BODY)
            choices(ui, "policy", cut_bottom(policy, 40)[0], POLICIES, self._orders[self.seat].reveal, self._decide)

    def _decide(self, policy: Policy) -> None:
        self._orders[self.seat].reveal = policy
        self._orders.save(self._host)

    def _paint_prospects(self, ui: Canvas, box: Box) -> None:
        is_later, name = self._world.the(Turn).step == "purchase", self._host.view.players[self.seat].name
        bands = prospects(self._world, self.seat, next_round=is_later)
        heading, titles, *lines, note = rows(box, (1, 0.8, *[1] * len(bands), 1.4))
        ui.text(f"Income {'next' if is_later else 'this'} round", heading.midleft, HEADING)
        shares = (0.95, 1.15, 2, 1.7, 1.2, 1.45, 1.1)
        words = ("Roll", "Chance", "Doubled by", "Settlements", "Trade", "Monopoly", "Gold")
        for text, cell in zip(words, columns(titles, shares), strict=True):
            ui.text(text, (cell.x + 6, cell.centery), SMALL)
        for index, (line, band) in enumerate(zip(lines, bands, strict=True)):
            income = band.income
            ui.add(Control(f"band:{index}", line, tip=about_income(name, income), group="bands"))
            ui.rect(inset(line, 0, 1), CARD, 5)
            cells: tuple[tuple[str | Drawing, ...], ...] = (
                (f"{band.rolls[0]}–{band.rolls[-1]}",),
                (percent(band.chance),),
                (marker(income.critical), income.critical),
                (f"{income.sizes}{' × 2' * income.doubled}",),
                (f"+ {income.techs} × {len(income.held)}",),
                (f"+ {income.monopolies}",),
                (str(income.total), GOLD_COIN),
            )
            for parts, cell in zip(cells, columns(line, shares), strict=True):
                spans(
                    ui, parts, (cell.x + 6, cell.centery), LABEL.sized(17).coloured(SUCCESS) if income.doubled else BODY
                )
        text = "Holding the critical resource doubles your settlements' sizes. Trade is techs times kinds of resource."
        ui.paragraph(f"{text} Nobody earns under {bands[0].income.least}.", note.move(0, 4), SMALL)

    def _paint_era(self, ui: Canvas, box: Box) -> None:
        era, points = era_progress(self._world, self.seat), score(self._world, self.seat)
        empire = self._world.get(self.seat, Empire)
        heading, techs, way, title, total = rows(box, (1, 0.9, 1.5, 1, 0.9))
        ui.text(f"The {ERAS[era.era]} era", heading.midleft, HEADING)
        owned = f"{era.techs} of {era.needed} techs. The next costs {tech_price(empire)}, and {era.supply} are left."
        spans(ui, (FLASK, owned), techs.midleft, BODY)
        goal = "ends the game" if era.is_last else f"starts the {ERAS[era.era + 1]} era"
        text = f"A third tech {goal} when the round ends. So does the last tech in the supply."
        ui.paragraph(f"The {ERAS[era.coming]} era starts next round." if era.coming > era.era else text, way, BODY)
        ui.text("Score", title.midleft, HEADING)
        parts = f"{points.settlements} for settlements + {points.techs} for techs + {points.wonders} for wonders"
        spans(ui, (STAR, f"{parts} = {points.total}"), total.midleft, BODY)

    def _paint_holdings(self, ui: Canvas, box: Box) -> None:
        heading, note, rest = rows(box, (38, 24, box.h - 62))
        ui.text("Resources and monopolies", heading.midleft, HEADING)
        pay = ", ".join(f"{gold} for {copies}" for copies, gold in MONOPOLY.items())
        ui.text(f"Settlements on one resource pay {pay}.", note.midleft, SMALL, width=note.w)
        held = holdings(self._world, self.seat)
        if not held:
            ui.paragraph("None yet. Found a Village where a Settler has turned up a resource.", rest.move(0, 10), BODY)
        for holding, line in zip(held, rows(rest, 8), strict=False):
            ui.text(holding.resource.capitalize(), line.midleft, LABEL.sized(17))
            for copy in range(max(MONOPOLY)):
                place = square((line.x + 106 + copy * 32, line.centery), 30)
                opacity = 1 if copy < holding.held else 0.7 if copy < holding.coming else 0.2
                ui.art(marker(holding.resource), place, opacity, grey=copy >= holding.coming)
            more = f"{holding.next_at - holding.coming} more for {holding.next_gold}" if holding.next_at else ""
            text = ", ".join(filter(None, (f"pays {holding.gold}" * bool(holding.gold), more)))
            ui.text(text, line.midright, BODY.coloured(SUCCESS if holding.gold else MUTED), "right")

    def _paint_wonders(self, ui: Canvas, box: Box) -> None:
        cells = [cell for line in rows(box, len(ERAS), 6) for cell in columns(line, 3, 6)]
        for wonder, cell in zip(WONDERS.values(), cells, strict=True):
            self._paint_wonder(ui, cell, wonder)

    def _paint_wonder(self, ui: Canvas, box: Box, wonder: WonderSpec) -> None:
        view, world, move = self._host.view, self._world, Wonder(wonder.number)
        builder, have = owner(world, wonder.number), progress(world, self.seat, wonder)
        era = world.get(self.seat, Empire).era
        is_current = era == wonder.era
        race = [
            Fact(
                view.players[seat].name, icon=emblem(seat), aside=f"{progress(world, seat, wonder)} of {wonder.needed}"
            )
            for seat, empire in world.all(Empire).items()
            if empire.alive and empire.era == wonder.era and builder is None
        ]
        tip = Tip(wonder.name, [f"Worth 3 points. {wonder.benefit}.", *race])
        if move in view.legal and view.to_move == self.seat:
            build = Action(f"wonder:{wonder.number}", "", partial(self._build, move), tip=tip, main=True)
            box, status = button_face(ui, box, build, "wonders"), "Click to build it, for 3 points"
        else:
            fault = offers(world, self.seat, [move])[0].refusal if world.the(Turn).step == "purchase" else ""
            fault = fault or ("it has been built" if builder is not None else "wonders are built in your Purchase turn")
            ui.add(Control(f"wonder:{wonder.number}", box, refusal=sentence(fault), tip=tip, group="wonders"))
            ui.rect(box, CARD if is_current or builder is not None else "#e0d6bf", 9, edge=EDGE)
            status = f"{min(have, wonder.needed)} of {wonder.needed} {wonder.counted}"
        is_far = builder is None and not is_current
        ui.art(monument(wonder.number), square((box.x + 42, box.centery - 8), 70), 0.5 if is_far else 1, grey=is_far)
        ui.text(ERAS[wonder.era], (box.x + 42, box.bottom - 16), SMALL, "centre")
        left, width = box.x + 84, box.w - 94
        ui.text(wonder.name, (left, box.y + 19), HEADING, width=width - 44)
        ui.paragraph(wonder.benefit, Box(left, box.y + 34, width, 40), BODY.sized(16))
        if builder is None:
            spans(ui, (str(wonder.price), GOLD_COIN), (box.right - 8, box.y + 19), LABEL, "right")
            if era > wonder.era:
                ui.text("Too late: its era has passed", (left, box.bottom - 24), SMALL)
            else:
                ui.text(status, (left, box.bottom - 31), TAG)
                progress_bar(ui, Box(left, box.bottom - 18, width, 9), have / wonder.needed, MUTED if is_far else TEAL)
        else:
            ui.art(emblem(builder), square((box.right - 22, box.y + 21), 30))
            ui.rect(box, radius=9, edge=SEAT_COLOURS[builder], weight=3)
            ui.paragraph(
                f"Built by {view.players[builder].name}", Box(left, box.bottom - 44, width, 40), TAG, middle=True
            )

    def _build(self, move: Wonder) -> None:
        self.close()
        self._host.play(move)

    def _paint_prices(self, ui: Canvas, box: Box) -> None:
        world, seat = self._world, self.seat
        empire = world.get(seat, Empire)
        units, works = columns(box, 2, 36)
        models = [Piece(seat, kind, era) for kind, era in NAMES if era in (0, empire.era) or kind == AIRCRAFT]
        wares = []
        for piece in models:
            dice = f". Rolls {count(piece.era, 'die', 'dice')}" * (piece.era > 0 and piece.kind != AIRCRAFT)
            when = ". Modern era only" * (piece.era > empire.era)
            wares.append(
                (picture(piece), piece.name, role(piece) + dice + when, price(world, seat, Buy(label(piece), 0)))
            )
        _paint_list(ui, units, f"{ERAS[empire.era]} units", wares)
        wares = [(settlement(1, seat), SIZES[1], "Uses up a Settler", unit_price(empire))]
        for size, cost in GROWTH_PRICES.items():
            wares.append(
                (
                    settlement(size + 1, seat),
                    SIZES[size + 1],
                    f"From a {SIZES[size]}. Places {size + 1} units a round",
                    cost,
                )
            )
        wares.append((picture(models[1]), "Unit upgrade", "One era, if it stood idle at a settlement", UPGRADE_PRICE))
        wares.append((FLASK, "Tech", "Each costs 5 more than the last", tech_price(empire)))
        _paint_list(ui, works, "Settlements and learning", wares)


def _paint_list(ui: Canvas, box: Box, title: str, wares: list[tuple[Drawing, str, str, int]]) -> None:
    heading, rest = cut_top(box, 38)
    ui.text(title, heading.midleft, HEADING)
    for (drawing, name, detail, cost), line in zip(wares, rows(rest, 6, 5), strict=False):
        ui.rect(line, CARD, 8)
        ui.art(drawing, square((line.x + 40, line.centery), 58))
        ui.text(name, (line.x + 82, line.centery - 12), LABEL)
        ui.text(detail, (line.x + 82, line.centery + 12), BODY.coloured(MUTED), width=line.w - 150)
        spans(ui, (str(cost), GOLD_COIN), (line.right - 12, line.centery), LABEL.sized(21), "right")
