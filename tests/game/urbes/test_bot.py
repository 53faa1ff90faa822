from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game import catalog
from game.lab.playout import play_out
from game.urbes.bot import reasons
from game.urbes.bot.build_orders import read_order, remainder, written
from game.urbes.bot.forecast import PIN, RAZE, WAIT, Forecast, TownState
from game.urbes.bot.goal import Goal
from game.urbes.components import TownMap
from game.urbes.facts.buildings import FACTORY, KINDS
from game.urbes.facts.charters import CHARTERS
from game.urbes.facts.grid import names
from game.urbes.moves import Build, Raze
from game.urbes.queries.preview import avoidable_loss, preview
from game.urbes.systems.construction import ConsumeDecision
from game.urbes.wording import describe_move
from tests.game.urbes.towns import CALM, arrange, founded, play, stocks


def forecast(match, order):
    return Forecast(TownState.of(match.world, 0)).years(read_order(order))


@given(
    st.lists(st.sampled_from([*"hhssccfoubFSCH.", "hc2", "sa1", "ca1", "Sa1", "Fh4"]), max_size=25).map("".join),
    st.just([]) | st.lists(st.sampled_from(list(CHARTERS)), min_size=2, max_size=2, unique=True),
)
def test_the_forecast_agrees_with_the_rules(letters, charters):
    match, bot = founded(target=500, under=" ".join(charters)), game.bot("normal")
    for year in islice(forecast(match, "ssfss" + letters), 11):
        for cell, item in (divmod(pinned, PIN) for pinned in year.done):
            if item != WAIT:
                match.apply(Raze(*names(cell)) if item >= RAZE else Build(KINDS[item], *names(cell)))
            while isinstance(match.decision, ConsumeDecision):
                match.apply(bot.choose(match))
        if match.to_move == 0:
            match.apply("end")
        assert stocks(match)[:2] == (year.people, year.food)
        play(match, CALM)


@pytest.mark.parametrize(
    ("level", "span"), [("hard", range(9, 10)), ("normal", range(10, 14)), ("easy", range(14, 28))]
)
def test_each_level_reaches_the_target_in_its_own_time(level, span):
    match = play_out(game.new("urbes", seats=1, seed=3), [level])
    assert match.winners == (0,)
    assert match.view(0)["year"] in span


def test_the_ai_builds_nothing_that_would_starve_its_winning_year():
    match = arrange(founded(target=20), people=21, food=21, materials=9, office="h1")
    assert str(game.bot("hard").choose(match)) == "end"


def test_the_easy_ai_finishes_on_the_open_sheet_and_on_rough_land():
    for rough, seed in [(0, 4), (0, 25), (8, 0), (8, 1)]:
        assert play_out(game.new("urbes", seats=1, seed=seed, options={"rough": rough}), ["easy"]).view(0)["year"] < 35


def test_the_hard_ai_trades_houses_for_offices_so_that_a_plague_cannot_take_its_win():
    match = arrange(founded(target=60), people=62, food=62, materials=4, house="d2 f2 h2")
    bot = game.bot("hard")
    while match.to_move == 0:
        match.apply(bot.choose(match))
    assert play(match, "die 3, die 3").winners == (0,)


def test_an_order_goes_on_from_where_the_town_stands_even_after_razing():
    town_map = arrange(founded(), school="a1").world.get(0, TownMap)
    assert written(remainder(read_order("hffsFhc2Sa1"), town_map)) == "hc2Sa1"


def test_a_reason_names_the_gain_and_the_plan():
    match = arrange(founded(), materials=2)
    choice = game.bot("hard").think(match)
    assert "a year" in str(choice.reason)
    assert "The plan reaches 200 in year 8." in str(choice.reason)
    assert str(describe_move(choice.move, match.wording_context()).text).startswith("Build a")


def test_prospects_write_off_no_town_whose_sheet_is_merely_full():
    match, bots = game.new("urbes", 2, 0, {"equal_turns": True}), [game.bot("easy", seat) for seat in range(2)]
    prospects, lowest = catalog.find("urbes").strategy.prospects, 1
    while match.view(None)["year"] < 14:
        move = match.roll() if match.to_move == game.CHANCE else bots[match.to_move].choose(match)
        if move.verb != "die":
            match.apply(move)
        if str(move) == "end":
            lowest = min(lowest, *prospects(match))
    assert 0.05 < lowest < 0.5


def test_prospects_favour_the_town_that_is_ahead():
    ahead, behind = catalog.find("urbes").strategy.prospects(arrange(founded(2, equal_turns=True), school="h1 h2"))
    assert ahead > 0.7 > 0.3 > behind


def test_a_preview_shows_farms_won_and_lost_and_leaves_the_match_alone():
    match = founded()
    seen = preview(match, Build("house", "c2"))
    assert (names(seen.farms_won), names(seen.farms_lost)) == (["d1", "d2", "d3"], ["c2"])
    assert (seen.after.food, seen.after.births, seen.after.room, stocks(match)) == (10, 2, 40, (5, 8, 1))


def test_only_a_famine_of_the_players_making_is_avoidable():
    def lost(match):
        return avoidable_loss(match.world, [event for record in match.records() for event in record.events])

    assert lost(arrange(founded(), people=12)) == 0
    assert lost(play(arrange(founded(), people=12), "build house e2")) == 1
    assert lost(play(arrange(founded(), people=30, food=99, house="e2"), "raze e2")) == 10


def test_the_plan_names_the_year_in_which_the_target_is_reached_even_with_nobody_to_spare():
    match = founded(target=20)
    years = list(islice(forecast(match, "ss"), 20))
    assert [year.people for year in years[14:17]] == [19, 20, 20]
    assert str(reasons.aim(match.world, years, Goal(20, 50))) == "The plan reaches 20 in year 16."


def test_where_the_largest_town_wins_the_plan_names_its_count():
    match = founded(2, target=20, equal_turns=True)
    years = list(islice(forecast(match, "hsh"), 20))
    year, count = next((number, year.people) for number, year in enumerate(years, 1) if year.people >= 20)
    assert str(reasons.aim(match.world, years, Goal(20, 50))) == f"The plan reaches a count of {count} in year {year}."


@pytest.mark.parametrize(
    ("materials", "reason"),
    [(0, "Save up for the next school."), (50, "The next building is planned for a later year.")],
)
def test_a_town_is_told_to_save_only_for_what_it_cannot_pay(materials, reason):
    later = list(islice(forecast(founded(), "s"), 1, 3))

    assert str(reasons.why_stop(arrange(founded(), materials=materials).world, 0, later)) == reason


def test_a_first_factory_on_a_farm_is_not_said_to_spare_it():
    town_map = founded().world.get(0, TownMap)
    assert "cost of a farm" in str(reasons.why_found(town_map, FACTORY, town_map.farms & -town_map.farms))
