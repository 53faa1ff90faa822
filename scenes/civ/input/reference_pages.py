"""The reference pages: a seat's money and eras, the wonders, and the prices."""

from functools import partial

from game.civ.components import Empire, Finale, GameSettings, Turn
from game.civ.facts.names import ERAS, MARKER_NAMES, SIZES
from game.civ.facts.numbers import GROWTH_PRICES, MONOPOLY, TECH_PRICE_STEP, UPGRADE_PRICE, WONDER_POINTS
from game.civ.facts.units import AIRCRAFT, INFANTRY, SETTLER, Piece
from game.civ.facts.wonders import WONDERS, WonderSpec
from game.civ.moves import Wonder
from game.civ.queries.gestures import offers
from game.civ.queries.outlook import era_progress, holdings, prospects
from game.civ.queries.position import scores
from game.civ.queries.purchases import price_list, wonder_race
from game.core.text import Text, capitalized, cmsg, joined, msg, nmsg, percent, sentence
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import FLASK, GOLD_COIN, STAR, marker
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.input.standing_orders import Policy, StandingOrders
from scenes.civ.panels.phrases import edge_warning, gold, role, share_of
from scenes.civ.tooltips import about_income
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Fact, Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top, inset, rows, square
from scenes.kit.icons import emblem
from scenes.kit.theme import BODY, CARD, EDGE, HEADING, LABEL, MUTED, SEAT_COLOURS, SMALL, SUCCESS, TAG, TEAL
from scenes.kit.widgets import Action, button, button_face, choices, progress_bar, spans
from scenes.table.board import BoardHost

PAGES = {"money": msg("Money"), "wonders": msg("Wonders"), "prices": msg("Prices")}
PAGE_KEYS = {"money": "M", "wonders": "W", "prices": "P"}
POLICIES: dict[Policy, Text] = {"ask": msg("Ask"), "always": msg("Always"), "never": msg("Never")}


class ReferencePages(Modal):
    def __init__(self, host: BoardHost, orders: StandingOrders, page: str, seat: int) -> None:
        super().__init__(host.stack)
        self._host, self._orders, self.page, self.seat = host, orders, page, seat
        self._world = host.view.world

    def paint(self, ui: Canvas) -> None:
        players = self._host.view.players
        body = self.frame(ui, joined([PAGES[self.page], players[self.seat].name], ": "), 1080, 560)
        bar, sheet = cut_bottom(body, BUTTON_HEIGHT, 12)
        {"money": self._paint_money, "wonders": self._paint_wonders, "prices": self._paint_prices}[self.page](ui, sheet)
        tabs = []
        for index, (page, title) in enumerate(PAGES.items()):
            tab = Action(
                f"page:{page}",
                title,
                partial(setattr, self, "page", page),
                PAGE_KEYS[page],
                selected=page == self.page,
                role="choice",
            )
            tabs.append((Box(bar.x + index * 146, bar.y, 140, bar.h), tab, "pages"))
        for seat, player in enumerate(players):
            look = Action(
                f"seat:{seat}", "", partial(setattr, self, "seat", seat), icon=emblem(seat), tip=Tip(player.name)
            )
            look.selected, look.spoken, look.role = seat == self.seat, player.name, "choice"
            tabs.append((Box(bar.x + 480 + seat * 52, bar.y, 46, bar.h), look, "seats"))
        for box, action, group in () if ui.is_compact else tabs:
            button(ui, box, action, group)
        self.footer(ui, body, [*(action for _, action, _ in tabs if ui.is_compact), self.done_button()])

    def _paint_money(self, ui: Canvas, box: Box) -> None:
        left, right = columns(box, (6, 5), 36)
        income, eras = cut_top(left, 300, 10)
        self._paint_prospects(ui, income)
        self._paint_era(ui, eras)
        policy, held = cut_bottom(right, 76)
        self._paint_holdings(ui, held)
        if self._host.is_live and self._host.view.players[self.seat].is_human:
            question = msg("Reveal a resource when you find it?")
            ui.text(question, (policy.x, policy.y + 18), BODY)
            choices(
                ui,
                "policy",
                cut_bottom(policy, 40)[0],
                POLICIES,
                self._orders[self.seat].reveal,
                self._decide,
                title=question,
            )

    def _decide(self, policy: Policy) -> None:
        self._orders[self.seat].reveal = policy
        self._orders.save(self._host)

    def _paint_prospects(self, ui: Canvas, box: Box) -> None:
        is_later, name = self._world.the(Turn).step == "purchase", self._host.view.players[self.seat].name
        bands = prospects(self._world, self.seat, next_round=is_later)
        heading, titles, *lines, note = rows(box, (1, 0.8, *[1] * len(bands), 1.4))
        ui.text(msg("Income next round") if is_later else msg("Income this round"), heading.midleft, HEADING)
        shares = (0.95, 1.15, 2, 1.7, 1.2, 1.45, 1.1)
        words = (
            cmsg("heading", "Roll"),
            msg("Chance"),
            msg("Doubled by"),
            msg("Settlements"),
            cmsg("part of an income", "Trade"),
            msg("Monopoly"),
            msg("Gold"),
        )
        for text, cell in zip(words, columns(titles, shares), strict=True):
            ui.text(text, (cell.x + 6, cell.centery), SMALL)
        for index, (line, band) in enumerate(zip(lines, bands, strict=True)):
            income = band.income
            label = msg("A roll of {low} to {high}", low=band.rolls[0], high=band.rolls[-1])
            tip, total = about_income(name, income), gold(income.total)
            ui.add(Control(f"band:{index}", line, tip=tip, group="bands", label=label, role="item", value=total))
            ui.rect(inset(line, 0, 1), CARD, 5)
            cells: tuple[tuple[Text | Drawing, ...], ...] = (
                (f"{band.rolls[0]}–{band.rolls[-1]}",),
                (percent(band.chance),),
                (marker(income.critical), MARKER_NAMES[income.critical]),
                (f"{income.sizes} × 2" if income.doubled else str(income.sizes),),
                (f"+ {income.techs} × {len(income.held)}",),
                (f"+ {income.monopolies}",),
                (str(income.total), GOLD_COIN),
            )
            for parts, cell in zip(cells, columns(line, shares), strict=True):
                spans(
                    ui, parts, (cell.x + 6, cell.centery), LABEL.sized(17).coloured(SUCCESS) if income.doubled else BODY
                )
        text = msg(
            "Holding the critical resource doubles your settlements' sizes. Trade is techs times kinds of resource."
        )
        least, settings = bands[0].income.least, self._world.the(GameSettings)
        if settings.rising_floor:
            floor = msg("Minimum income: {gold} ({step} per era).", gold=least, step=settings.min_income)
        else:
            floor = msg("Nobody earns under {gold}.", gold=least)
        ui.paragraph(joined([text, floor]), note.move(0, 4), SMALL)

    def _paint_era(self, ui: Canvas, box: Box) -> None:
        era, score = era_progress(self._world, self.seat), scores(self._world)[self.seat]
        heading, techs, way, title, total = rows(box, (1, 0.9, 1.5, 1, 0.9))
        ui.text(capitalized(ERAS[era.era].the), heading.midleft, HEADING)
        owned = nmsg(
            "{techs} of {needed} techs. The next costs {price}, and {n} is left.",
            "{techs} of {needed} techs. The next costs {price}, and {n} are left.",
            era.supply,
            techs=era.techs,
            needed=era.needed,
            price=price_list(self._world, self.seat).tech,
        )
        spans(ui, (FLASK, owned), techs.midleft, BODY)
        if era.coming > era.era:
            text = capitalized(msg("{era} starts next round.", era=ERAS[era.coming].the))
        elif era.is_last and (end := self._world.the(Finale).last_round):
            text = msg("The finale ends with round {round}, whatever techs are bought.", round=end)
        elif era.is_last:
            text = msg("A third tech ends the game when the round ends. So does the last tech in the supply.")
        else:
            text = msg(
                "A third tech starts {era} when the round ends. So does the last tech in the supply.",
                era=ERAS[era.era + 1].the,
            )
        ui.paragraph(text, way, BODY)
        ui.text(msg("Score"), title.midleft, HEADING)
        working = msg(
            "{settlements} for settlements + {techs} for techs + {wonders} for wonders = {total}",
            settlements=score.settlements,
            techs=score.techs,
            wonders=score.wonders,
            total=score.total,
        )
        spans(ui, (STAR, working), total.midleft, BODY)

    def _paint_holdings(self, ui: Canvas, box: Box) -> None:
        heading, note, rest = rows(box, (38, 24, box.h - 62))
        ui.text(msg("Resources and monopolies"), heading.midleft, HEADING)
        pay = joined((msg("{gold} for {copies}", gold=pays, copies=copies) for copies, pays in MONOPOLY.items()), ", ")
        ui.text(msg("Settlements on one resource pay {amounts}.", amounts=pay), note.midleft, SMALL, width=note.w)
        held = holdings(self._world, self.seat)
        if not held:
            ui.paragraph(
                msg("None yet. Found a Village where a Settler has turned up a resource."), rest.move(0, 10), BODY
            )
        for holding, line in zip(held, rows(rest, 8), strict=False):
            ui.text(capitalized(MARKER_NAMES[holding.resource]), line.midleft, LABEL.sized(17))
            for copy in range(max(MONOPOLY)):
                place = square((line.x + 106 + copy * 32, line.centery), 30)
                opacity = 1 if copy < holding.held else 0.7 if copy < holding.coming else 0.2
                ui.art(marker(holding.resource), place, opacity, grey=copy >= holding.coming)
            labels = [msg("pays {gold}", gold=holding.gold)] if holding.gold else []
            if holding.next_at:
                missing = holding.next_at - holding.coming
                labels.append(nmsg("{n} more for {gold}", "{n} more for {gold}", missing, gold=holding.next_gold))
            ui.text(joined(labels, ", "), line.midright, BODY.coloured(SUCCESS if holding.gold else MUTED), "right")

    def _paint_wonders(self, ui: Canvas, box: Box) -> None:
        cells = [cell for line in rows(box, len(ERAS), 6) for cell in columns(line, 3, 6)]
        for wonder, cell in zip(WONDERS.values(), cells, strict=True):
            self._paint_wonder(ui, cell, wonder)

    def _paint_wonder(self, ui: Canvas, box: Box, wonder: WonderSpec) -> None:
        view, world, move = self._host.view, self._world, Wonder(wonder.number)
        builder, progress, contenders = wonder_race(world, wonder)
        have = progress[self.seat]
        era = world.get(self.seat, Empire).era
        is_current = era == wonder.era
        race = [
            Fact(view.players[seat].name, icon=emblem(seat), aside=share_of(progress[seat], wonder.needed))
            for seat in contenders
        ]
        worth = msg("Worth {points} points. {benefit}.", points=WONDER_POINTS, benefit=wonder.benefit)
        is_offered = move in view.legal and view.to_move == self.seat
        tip = Tip(wonder.name, [worth, *race, *(edge_warning(view, self.seat, move) if is_offered else ())])
        built = "" if builder is None else msg("Built by {player}", player=view.players[builder].name)
        if is_offered:
            build = Action(f"wonder:{wonder.number}", "", partial(self._build, move), tip=tip, main=True)
            box, status = (
                button_face(ui, box, build, "wonders"),
                msg("Build it, for {points} points", points=WONDER_POINTS),
            )
        else:
            fault = offers(world, self.seat, [move])[0].refusal if world.the(Turn).step == "purchase" else ""
            fault = fault or (
                msg("it has been built") if builder is not None else msg("wonders are built in your Purchase turn")
            )
            status = share_of(min(have, wonder.needed), wonder.requirement)
            ui.add(
                Control(
                    f"wonder:{wonder.number}",
                    box,
                    refusal=sentence(fault),
                    tip=tip,
                    group="wonders",
                    label=wonder.name,
                    value=built or status,
                )
            )
            ui.rect(box, CARD if is_current or builder is not None else "#e0d6bf", 9, edge=EDGE)
        is_far = builder is None and not is_current
        ui.art(monument(wonder.number), square((box.x + 42, box.centery - 8), 70), 0.5 if is_far else 1, grey=is_far)
        ui.text(ERAS[wonder.era].name, (box.x + 42, box.bottom - 16), SMALL, "centre")
        left, width = box.x + 84, box.w - 94
        ui.text(wonder.name, (left, box.y + 19), HEADING, width=width - 44)
        ui.paragraph(wonder.benefit, Box(left, box.y + 34, width, 40), BODY.sized(16))
        if builder is None:
            spans(ui, (str(wonder.price), GOLD_COIN), (box.right - 8, box.y + 19), LABEL, "right")
            if era > wonder.era:
                ui.text(msg("Too late: its era has passed"), (left, box.bottom - 24), SMALL)
            else:
                ui.text(status, (left, box.bottom - 31), TAG)
                progress_bar(ui, Box(left, box.bottom - 18, width, 9), have / wonder.needed, MUTED if is_far else TEAL)
        else:
            ui.art(emblem(builder), square((box.right - 22, box.y + 21), 30))
            ui.rect(box, radius=9, edge=SEAT_COLOURS[builder], weight=3)
            ui.paragraph(built, Box(left, box.bottom - 44, width, 40), TAG, middle=True)

    def _build(self, move: Wonder) -> None:
        self.close()
        self._host.play(move)

    def _paint_prices(self, ui: Canvas, box: Box) -> None:
        seat, prices, era = self.seat, price_list(self._world, self.seat), self._world.get(self.seat, Empire).era
        units, works = columns(box, 2, 36)
        wares = [(picture(unit), unit.names.name, _about_unit(unit, era), cost) for unit, cost in prices.units.items()]
        _paint_list(ui, units, capitalized(ERAS[era].units), wares)
        wares = [(settlement(1, seat, era), SIZES[1].name, msg("Uses up a Settler"), prices.village)]
        for size, cost in GROWTH_PRICES.items():
            detail = msg("From {settlement}. Places {units} units a round", settlement=SIZES[size].a, units=size + 1)
            wares.append((settlement(size + 1, seat, era), SIZES[size + 1].name, detail, cost))
        infantry, detail = picture(Piece(seat, INFANTRY, era)), msg("One era, if it stood idle at a settlement")
        wares.append((infantry, msg("Unit upgrade"), detail, UPGRADE_PRICE))
        if era_progress(self._world, seat).is_half_price:
            detail = msg("Half price, because a rival has more techs")
        else:
            detail = msg("Each costs {gold} more than the last", gold=TECH_PRICE_STEP)
        wares.append((FLASK, msg("Tech"), detail, prices.tech))
        _paint_list(ui, works, msg("Settlements and learning"), wares)


def _about_unit(unit: Piece, own_era: int) -> Text:
    rolls = "" if unit.kind in (SETTLER, AIRCRAFT) else nmsg("Rolls {n} die", "Rolls {n} dice", unit.era)
    return joined([role(unit), rolls, msg("Modern era only") if unit.era > own_era else ""], ". ")


def _paint_list(ui: Canvas, box: Box, title: Text, wares: list[tuple[Drawing, Text, Text, int]]) -> None:
    heading, rest = cut_top(box, 38)
    ui.text(title, heading.midleft, HEADING)
    for (drawing, name, detail, cost), line in zip(wares, rows(rest, 6, 5), strict=False):
        ui.rect(line, CARD, 8)
        ui.art(drawing, square((line.x + 40, line.centery), 58))
        ui.text(name, (line.x + 82, line.centery - 12), LABEL)
        ui.text(detail, (line.x + 82, line.centery + 12), BODY.coloured(MUTED), width=line.w - 150)
        spans(ui, (str(cost), GOLD_COIN), (line.right - 12, line.centery), LABEL.sized(21), "right")
