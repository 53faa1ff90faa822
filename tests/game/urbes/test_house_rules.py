from itertools import combinations, product

import pytest

import game
from game import catalog
from game.lab.playout import play_out
from game.urbes.bot import reasons
from game.urbes.bot.book import book
from game.urbes.components import Output, Ribbons, TownMap
from game.urbes.facts.buildings import FACTORY
from game.urbes.facts.charters import CHARTERS
from game.urbes.facts.fairs import CONTESTS
from game.urbes.facts.grid import BIT
from game.urbes.moves import Build
from game.urbes.queries.fair import coming_fairs
from game.urbes.queries.outlook import next_town, rival_counts
from game.urbes.queries.preview import preview
from tests.game.urbes.towns import CALM, arrange, founded, legal, pass_until, play, stocks

HOUSE = game.presets("urbes")["house"]


def ribbons(match):
    return [town["ribbons"] for town in match.view(None)["towns"]]


def log(match):
    rules, context = match.config.rules, match.wording_context()
    lines = (rules.describe_event(event, context) for record in match.records() for event in record.events)
    return [str(line.text) for line in lines if line]


def test_two_different_charters_are_drawn_evenly_after_the_land_and_then_two_fairs():
    match, phases = game.new("urbes", 2, 1, HOUSE | {"rough": 1}), []
    while match.to_move == game.CHANCE:
        phases.append((match.view(None)["phase"], *set(match.odds().values())))
        match.roll()
    assert phases == [("land", 1 / 32), ("charter", 1 / 9), ("charter", 1 / 8), ("fair", 1 / 8), ("fair", 1 / 7)]
    view = match.view(None)
    assert (len(view["rough"]), len(view["charters"]), [fair["year"] for fair in view["fairs"]]) == (1, 2, [3, 4])


@pytest.mark.parametrize(
    ("charter", "food", "materials", "births", "room"),
    [
        ("college", 16, 2, 2, 30),
        ("abbeys", 16, 4, 2, 30),
        ("coal", 16, 3, 2, 30),
        ("families", 16, 2, 4, 30),
        ("guilds", 16, 4, 2, 30),
        ("parishes", 24, 3, 2, 30),
        ("tenements", 16, 2, 2, 30),
        ("workshops", 16, 3, 2, 30),
    ],
)
def test_what_a_charter_does_for_a_town_with_one_of_each_small_building(charter, food, materials, births, room):
    match = arrange(founded(2, under=f"{charter} timber"), seat=1, school="e1", church="e2", office="e3")
    output = match.world.get(1, Output)
    assert (output.food, output.materials, output.births, output.room) == (food, materials, births, room)


def test_tenements_hold_ten_and_twenty_more_for_each_office():
    match = founded(under="tenements timber")
    assert match.world.get(0, Output).room == 10
    assert arrange(match, office="e1 e2", house="e3").world.get(0, Output).room == 100


def test_timber_rights_and_workshops_change_prices_and_refusals_say_so():
    match = arrange(founded(under="timber workshops"), materials=5)
    assert stocks(play(match, "build factory e1, build house e3")) == (5, 7, 1)
    with pytest.raises(game.IllegalMove, match="a house needs 2 materials"):
        match.apply("build house e4")


def test_an_old_college_uses_up_three_schools_and_a_basilica_still_four_churches():
    match = arrange(founded(under="college timber"), materials=9, school="e1 e2", church="f1 f2 f3")
    with pytest.raises(game.IllegalMove, match="a university needs 3 schools"):
        match.apply("build university g1")
    with pytest.raises(game.IllegalMove, match="a basilica needs 4 churches"):
        match.apply("build basilica g1")
    assert play(arrange(match.clone(), school="e3"), "build university g1").view(0)["rubble"] == ["e1", "e2", "e3"]
    assert play(arrange(match, school="e3 e4"), "build university g1").view(0)["owed"] == {"kind": "school", "count": 3}


def test_nothing_grows_in_the_smoke_of_coal_until_the_factory_goes_but_it_can_be_built_on():
    match = arrange(founded(under="coal timber"), materials=9)
    assert play(match, "build factory d2").world.get(0, Output).food == 5
    assert "build school c2" in legal(match)
    assert play(match, "raze d2").world.get(0, Output).food == 8


@pytest.mark.parametrize(
    ("contest", "town"),
    [
        ("houses", {"house": "f2"}),
        ("factories", {"factory": "f2"}),
        ("schools", {"school": "f2"}),
        ("churches", {"church": "f2"}),
        ("offices", {"office": "f2"}),
        ("greater", {"university": "f2"}),
        ("greater", {"basilica": "f2"}),
        ("farms", {"house": "f2"}),
        ("food", {"food": 99}),
    ],
)
def test_the_town_with_the_most_wins_the_ribbon_once_all_have_played_year_3(contest, town):
    other = next(name for name in CONTESTS if name != contest)
    match = arrange(pass_until(founded(2, fairs=f"{contest} {other}"), 3), **town)
    assert ribbons(pass_until(match, 3, 1)) == [0, 0]
    assert ribbons(play(match, f"end, {CALM}")) == [1, 0]
    assert match.view(None)["phase"] == "fair"


def test_a_tie_for_the_most_gives_no_ribbon_even_to_the_others():
    match = pass_until(founded(3, fairs="schools offices"), 3)
    pass_until(arrange(arrange(match, school="f1"), seat=2, school="f1"), 5)
    assert ribbons(match) == [0, 0, 0]
    assert "No ribbon for the most schools: it is a tie at 1." in log(match)
    assert "No ribbon for the most offices: no town has any." in log(match)


def test_a_lone_town_needs_one_to_show():
    assert ribbons(pass_until(founded(fairs="schools houses"), 4)) == [0]
    assert ribbons(pass_until(founded(fairs="houses schools"), 4)) == [1]


def test_each_contest_comes_once_in_years_3_to_10_and_two_lie_face_up():
    match = founded(2, fairs="food farms")
    shown = [[fair["year"] for fair in pass_until(match, year).view(None)["fairs"]] for year in (3, 4, 9, 10, 11, 12)]
    assert shown == [[3, 4], [4, 5], [9, 10], [10], [], []]
    assert sorted(move.split()[1] for move in match.history if move.startswith("fair")) == sorted(CONTESTS)


def test_a_ribbon_counts_as_25_from_the_next_census_on_and_neither_eats_nor_needs_room():
    match = pass_until(founded(fairs="houses schools", target=30), 4)
    assert (match.view(0)["towns"][0]["census"], match.winners) == (7, None)
    play(match, f"end, {CALM}")
    assert (match.view(0)["towns"][0]["census"], stocks(match)[0], match.winners) == (33, 8, (0,))
    why = match.config.rules.describe_result(match.wording_context())[1]
    assert str(why) == "8 people and 1 ribbon make 33 in year 4, with 30 needed."


def test_no_fair_follows_the_last_year():
    match = pass_until(founded(fairs="houses schools", year_limit=3), 3)
    assert coming_fairs(match.world) == []
    assert ribbons(play(match, f"end, {CALM}")) == [0]


def test_the_start_rotates_and_the_year_is_played_out_in_its_own_order():
    match = founded(3, rotation=True, equal_turns=True, target=20)
    assert [pass_until(match, year).view(None)["order"] for year in (1, 2)] == [[0, 1, 2], [1, 2, 0]]
    play(arrange(match, seat=1, people=20, food=20), f"end, {CALM}")
    assert (match.to_move, next_town(match.world)) == (2, 0)
    assert play(match, f"end, {CALM}").to_move == 0
    assert play(match, f"end, {CALM}").winners == (1,)


def test_a_town_that_plays_twice_in_a_row_is_warned_of_no_rival_between():
    match = pass_until(founded(2, rotation=True), 1, 1)
    assert (next_town(match.world), rival_counts(match.world, 1)) == (1, {})


def test_a_preview_says_what_a_move_adds_at_each_fair():
    match = founded(fairs="farms food")
    assert preview(match, Build("house", "e2")).entries == {"farms": 8, "food": -1}


@pytest.mark.parametrize("rules", list(product([False, True], repeat=3))[1:])
@pytest.mark.parametrize("seats", [1, 3])
def test_every_mix_of_the_rules_is_played_to_its_end(rules, seats):
    options = dict(zip(("charters", "county_fair", "rotation"), rules, strict=True))
    assert play_out(game.new("urbes", seats, 5, options | {"target": 60}), ["easy"] * seats).winners


def test_the_book_has_orders_for_every_pair_of_charters():
    assert all(len(book(pair)) > len(book(())) for pair in combinations(sorted(CHARTERS), 2))


def last_before_the_fair(rival_factories):
    match = pass_until(founded(2, fairs="factories greater", equal_turns=True, target=100), 3, 1)
    arrange(match, factory=rival_factories)
    return arrange(match, seat=1, people=95, food=400, materials=7, house="a1 a2 a3 a4 b1 b3 b4")


@pytest.mark.parametrize(("rival_factories", "built"), [("", 1), ("e1", 2), ("e1 e2 e3 e4 f1", 0)])
def test_the_hard_ai_outbids_a_rival_by_one_or_lets_the_fair_go(rival_factories, built):
    match, bot, reasons = last_before_the_fair(rival_factories), game.bot("hard"), []
    while match.to_move == 1:
        choice = bot.think(match)
        reasons += [str(choice.reason)] * str(choice.move).startswith("build factory")
        match.apply(choice.move)
    assert len(reasons) == built
    assert all("The plan wins the fair for the most factories." in reason for reason in reasons)


def test_the_easy_ai_builds_for_the_fair_when_one_more_puts_it_ahead():
    assert "fair for the most factories" in str(game.bot("easy").think(last_before_the_fair("")).reason)
    assert "fair" not in str(game.bot("easy").think(last_before_the_fair("e1")).reason)


def test_the_review_says_when_ribbons_beat_a_larger_town():
    match = founded(2, fairs="houses schools", target=30, equal_turns=True)
    match.world.put(0, Ribbons(1))
    play(arrange(match, seat=1, people=19, food=99), f"end, {CALM}, end, {CALM}")
    verdict = catalog.find("urbes").strategy.verdict(match)
    assert str(verdict) == "Port Plenty had more people, 20 to 5, but Millbrook won with 1 ribbon from the fairs."


@pytest.mark.parametrize("house", ["b2", "g3", "d1", "a3"])
def test_under_coal_the_first_factory_smokes_over_no_farm(house):
    match = play(game.new("urbes", 1, 1, {"charters": True}), f"charter coal, charter timber, build house {house}")
    before = match.world.get(0, TownMap)
    match.apply(game.bot("hard").choose(match))
    assert match.world.get(0, TownMap).farms == before.farms


def test_a_factory_whose_smoke_takes_a_farm_is_not_said_to_spare_it():
    town_map = founded(under="coal timber").world.get(0, TownMap)
    assert "cost of a farm" in str(reasons.why_found(town_map, FACTORY, BIT["a4"]))
