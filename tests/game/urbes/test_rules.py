import pytest

import game
from game.urbes.facts.grid import BIT, CELLS, around, names
from tests.game.urbes.towns import CALM, arrange, founded, legal, play, stocks

WORKED_EXAMPLE = [
    ((5, 8, 1), "build house a1, end, die 6, die 1", (6, 2, 0)),
    ((8, 9, 1), "end, die 1, die 1", (8, 1, 1)),
    ((10, 8, 2), "build school h1, end, die 3, die 3", (4, 0, 0)),
    ((6, 14, 2), "build school h2, end, die 4, die 4", (6, 6, 0)),
    ((8, 27, 3), "build school h3, end, die 4, die 5", (8, 17, 1)),
    ((10, 45, 5), "build school g1, build school g2, raze a1, end, die 5, die 5", (10, 31, 1)),
    (
        (11, 79, 7),
        "build university g3, consume g1, consume g2, consume h1, consume h3, build house e2, build church g4,"
        "end, die 1, die 2",
        (11, 64, 2),
    ),
    ((15, 176, 9), "end, die 2, die 5", (16, 161, 9)),
    ((20, 273, 16), "end, die 5, die 1", (18, 253, 16)),
    ((22, 365, 23), "end, die 6, die 6", (22, 343, 23)),
]


def refusal(match, move):
    with pytest.raises(game.IllegalMove) as refused:
        match.apply(move)
    return str(refused.value)


def test_the_worked_example():
    match = game.new("urbes", seats=1, seed=1, options={"target": 20})
    play(match, "build house b2, build factory h4, die 3, die 4, die 2, die 4")
    assert match.view(0)["towns"][0]["number"] == 6
    for year, (start, moves, close) in enumerate(WORKED_EXAMPLE, 1):
        assert (match.view(0)["year"], stocks(match), match.winners) == (year, start, None)
        before, last_die = moves.rsplit(",", 1)
        food_and_materials = stocks(play(match, before))[1:]
        match.apply(last_die)
        assert (match.view(0)["towns"][0]["census"], *food_and_materials) == close
    assert (match.winners, match.view(0)["phase"], match.view(0)["year"]) == ((0,), "over", 10)
    assert stocks(match) == (22, 343, 23)


@pytest.mark.parametrize("seats", [0, 17, True, "2", 2.0])
def test_u1_one_to_sixteen_seats(seats):
    assert len(game.new("urbes", seats=16).view(None)["towns"]) == 16
    with pytest.raises(ValueError, match="1 to 16 seats"):
        game.new("urbes", seats=seats)


def test_u2_neighbours_touch_at_a_side_or_corner_and_never_wrap():
    for cell in CELLS:
        near = [other for other in CELLS if all(abs(ord(a) - ord(b)) <= 1 for a, b in zip(cell, other, strict=True))]
        assert names(around(BIT[cell])) == near


def test_u3_a_new_town():
    town = {"number": None, "people": 4, "food": 0, "materials": 0, "census": 4, "ribbons": 0, "buildings": {}}
    marks = {"die": None, "rough": [], "fresh": [], "rubble": [], "owed": None}
    marks |= {"charters": [], "fairs": [], "order": [0, 1]}
    assert game.new("urbes", seats=2).view(1) == {"phase": "house", "year": 0, "turn": 0, "towns": [town] * 2, **marks}


def test_u4_each_seat_in_turn_places_two_buildings_and_rolls_again_on_seven():
    match = game.new("urbes", seats=2)
    assert legal(match) == [f"build house {cell}" for cell in CELLS]
    match.apply("build house a1")
    assert legal(match) == [f"build factory {cell}" for cell in CELLS[1:]]
    play(match, "build factory a2, die 3")
    assert (match.to_move, match.view(0)["die"]) == (game.CHANCE, 3)
    match.apply("die 4")
    assert (match.view(0)["phase"], match.view(0)["die"]) == ("number", None)
    play(match, "die 1, die 1")
    assert (match.to_move, match.view(0)["phase"]) == (1, "house")
    play(match, "build house a1, build factory a2, die 1, die 1")
    assert [town["number"] for town in match.view(0)["towns"]] == [2, 2]


@pytest.mark.parametrize(
    ("kind", "food", "materials"),
    [
        ("house", 1, 1),
        ("factory", 0, 3),
        ("school", 2, 2),
        ("church", 1, 2),
        ("office", 0, 2),
        ("university", 2, 2),
        ("basilica", 1, 2),
    ],
)
def test_u5_prices(kind, food, materials):
    def town(food, materials):
        return arrange(founded(), food=food, materials=materials, school="e1 e2 e3 e4", church="f1 f2 f3 f4")

    assert stocks(play(town(food, materials), f"build {kind} g1"))[1:] == (0, 0)
    assert "needs" in refusal(town(food, materials - 1), f"build {kind} g1")
    if food:
        assert f"needs {food} food" in refusal(town(food - 1, materials), f"build {kind} g1")


def test_u6_effects_add_up_and_a_farm_counts_once():
    town = {"house": "c2", "school": "h1", "university": "h2", "church": "g1", "basilica": "g2", "factory": "h3"}
    match = arrange(founded(), people=0, food=0, materials=0, **town)
    assert stocks(play(match, f"end, {CALM}")) == (2 * 7, 10 * 7, 2 * 7)


def test_u7_seats_go_in_order_and_the_year_rises_with_the_first():
    match, turns = founded(3), []
    for _ in range(4):
        turns.append((match.view(0)["year"], match.to_move))
        play(match, f"end, {CALM}")
    assert turns == [(1, 0), (1, 1), (1, 2), (2, 0)]


def test_u8_births_stop_at_the_room_and_go_on_in_an_empty_town():
    crowded = arrange(founded(), people=29, food=99, office="h1", basilica="h2")
    assert stocks(play(crowded, f"end, {CALM}"))[0] == 30
    assert stocks(play(arrange(founded(), food=0), f"end, {CALM}"))[0] == 1


def test_u9_moves_come_by_kind_and_cell_and_what_is_built_is_fresh():
    match = arrange(founded(), food=1, materials=2)
    fields = [cell for cell in CELLS if cell not in ("b2", "h4")]
    assert legal(match) == [
        *(f"build {k} {c}" for k in ("house", "church", "office") for c in fields),
        "raze h4",
        "end",
    ]
    assert play(match, "build house e1").view(0)["fresh"] == ["e1"]
    assert "a house stands there" in refusal(arrange(match, food=1), "build house e1")


def test_u9_a_lone_end_is_played_at_once_even_at_the_start_of_a_turn():
    match = play(arrange(founded(), materials=0), "raze h4")
    assert (match.view(0)["phase"], match.history[-1]) == ("roll", "raze h4")
    assert (play(match, CALM).view(0)["phase"], match.view(0)["year"]) == ("roll", 2)


def test_u10_razing_is_free_and_leaves_rubble_for_the_turn():
    match = play(arrange(founded(), materials=2), "build house a1, raze a1")
    assert (match.view(0)["fresh"], match.view(0)["rubble"], stocks(match)) == ([], ["a1"], (5, 7, 1))
    assert "rubble" in refusal(match, "build house a1")
    assert "only house" in refusal(match, "raze b2")
    assert "no building" in refusal(match, "raze d1")
    play(match, f"end, {CALM}")
    assert stocks(match)[1] == 2 + 8
    assert "build house a1" in legal(match)


def test_u11_exactly_four_older_buildings_go_at_once():
    match = arrange(founded(), materials=9, school="e1 e2 e3 e4")
    view = play(match, "build school f1, build university g1").view(0)
    assert (view["phase"], view["rubble"]) == ("build", ["e1", "e2", "e3", "e4"])
    assert view["towns"][0]["buildings"] == {"b2": "house", "f1": "school", "g1": "university", "h4": "factory"}


def test_u11_fresh_buildings_do_not_count():
    match = play(arrange(founded(), materials=9, church="e1 e2 e3"), "build church e4")
    assert "4 older churches" in refusal(match, "build basilica g1")


def test_u11_with_more_than_four_the_seat_picks_and_can_do_nothing_else():
    match = play(arrange(founded(), materials=9, church="e1 e2 e3 e4 f1"), "build church f2, build basilica g1")
    assert legal(match) == [f"consume {cell}" for cell in ("e1", "e2", "e3", "e4", "f1")]
    assert "first give up 4 churches" in refusal(match, "end")
    assert play(match, "consume e1, consume e2, consume f1").view(0)["owed"] == {"kind": "church", "count": 1}
    assert play(match, "consume e4").view(0)["rubble"] == ["e1", "e2", "e4", "f1"]
    assert (match.view(0)["phase"], match.view(0)["owed"]) == ("build", None)


def test_u12_the_unfed_die_and_those_without_room_do_not_eat():
    assert stocks(play(arrange(founded(), people=9, food=6), "end"))[:2] == (6, 0)
    match = play(arrange(founded(), people=35, food=50, house="e2"), "raze e2")
    assert stocks(match)[0] == 35
    assert stocks(play(match, "end"))[:2] == (20, 30)
    assert match.view(0)["rubble"] == []


def test_u13_a_seven_brings_a_person_to_every_town_with_room():
    match = play(arrange(founded(4), 3, people=20), "end, die 3, die 4")
    assert [stocks(match, seat)[:2] for seat in (0, 2, 3)] == [(6, 3), (5, 0), (20, 0)]


def test_u13_a_plague_takes_one_for_each_house_whoever_rolled():
    match = arrange(arrange(founded(4), 2, house="e2 g2"), 3, people=1, house="e2")
    assert stocks(play(match.clone(), "end, die 4, die 5"), 2) == (1, 0, 0)
    assert stocks(play(match, "end, die 5, die 5"), 3) == (0, 0, 0)


def test_u14_only_the_movers_census_counts_and_the_roll_is_part_of_the_turn():
    def settings(people):
        return arrange(arrange(founded(3, target=20), people=people, food=50), 2, people=20)

    assert play(settings(19), "end, die 3, die 4").winners == (0,)
    match = play(settings(20), "end, die 3, die 3")
    assert (match.winners, [town["census"] for town in match.view(0)["towns"]]) == (None, [19, 4, 4])


@pytest.mark.parametrize(("second", "winners"), [(18, (0,)), (20, (0, 1)), (25, (1,))])
def test_u15_equal_turns_finish_the_year_and_a_census_stands(second, winners):
    match = arrange(founded(2, target=20, equal_turns=True), people=20, food=50)
    assert play(match, f"end, {CALM}").winners is None
    arrange(match, 1, people=second, food=50, office="h1")
    assert play(match, "end, die 3, die 3").winners == winners
    assert (stocks(match)[0], match.view(0)["turn"], match.view(0)["year"]) == (19, 1, 1)


def test_u16_the_last_year_names_the_largest_town_but_nobody_who_plays_alone():
    assert play(founded(year_limit=1), f"end, {CALM}").winners == ()
    match = play(founded(2, year_limit=1), f"end, {CALM}")
    assert play(arrange(match, 1, people=6), f"end, {CALM}").winners == (1,)


def test_u17_rough_land_is_drawn_first_and_is_no_field_on_any_sheet():
    match = game.new("urbes", seats=2, options={"rough": 2})
    assert (match.view(0)["phase"], match.odds()["rough a1"]) == ("land", 1 / 32)
    assert "rough c2" not in play(match, "rough c2").odds()
    assert play(match, "rough a1").view(0)["rough"] == ["a1", "c2"]
    play(match, "build house b2, build factory h4, die 3, die 3")
    assert "rough land" in refusal(match, "build house c2")
    assert stocks(play(match, "build house h1, build factory h4, die 3, die 3")) == (5, 6, 1)


@pytest.mark.parametrize(
    "options",
    [
        {"speed": 1},
        {"rough": 13},
        {"rough": True},
        {"target": 19},
        {"target": "200"},
        {"target": 200.0},
        {"equal_turns": 1},
        {"year_limit": 0},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        game.new("urbes", seats=2, options=options)
