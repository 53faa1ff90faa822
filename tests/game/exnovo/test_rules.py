"""The rules of Ex Novo, by number."""

import json
from functools import cache
from random import Random

import pytest

import game
from game.core.geometry import area
from game.exnovo.facts.regions import CUTS, lay_out
from game.exnovo.queries.follow_ups import next_age, one_more_event
from game.exnovo.story.city_builder import city_of
from game.exnovo.systems.event_actions import events
from game.lab.playout import play_out
from tests.game.exnovo.cities import check_invariants, densities, laid_out, legal, lined, play, power, table

TWO_FACTIONS = "add resource r1, skip, add faction r2, done, add faction r3, done"
FOUNDING = """55, add terrain r1, done, end, 55, add terrain r2, done, end, 34, add terrain r3, done, end,
    23, add terrain r4, done, end, 44, add terrain r5, done, end, 33, add resource r6, skip, end,
    22, add district r6, end, 3, add landmark r7, done, end,
    3, add faction r6, done, end, add faction r6, done, gain f1, end, end"""


def refusal(match, move):
    with pytest.raises(game.IllegalMove) as caught:
        match.apply(move)
    return str(caught.value)


def test_the_books_example():
    match = play(lined(2, size=2, age=3), FOUNDING)
    turns = [
        ("", 4, [1], 23, 1, 1, 0),
        ("111, gain f2, take s1, done, end", 4, [1], 23, 0, 1, 1),
        ("624, add resource r2, skip, end", 4, [1], 21, 2, 1, 1),
        ("445, skip, add district r7, end", 3, [1, 1], 21, 2, 1, 1),
        ("333, add resource r3, skip, grow d1, end", 2, [2, 1], 19, 4, 1, 1),
        ("563, add district d2, end", 1, [2, 1, 1], 19, 4, 1, 1),
        ("462, gain f1, take s2, take s2, done, end", 1, [2, 1, 1], 19, 2, 3, 1),
        ("354, add resource r4, add landmark r4, done, add faction r4, done, end", 1, [2, 1, 1], 17, 4, 3, 1),
        ("265, lose f2, give s1, end", 1, [2, 1, 1], 17, 5, 3, 0),
        ("453, add resource r5, skip, end", 1, [2, 1, 1], 15, 7, 3, 0),
        ("541, relocate d1, add district r8, end", 1, [1, 1, 1, 1], 15, 7, 3, 0),
        ("grow d1, skip, end, skip, end", 0, [2, 1, 1, 1], 15, 7, 3, 0),
    ]
    for moves, *expected in turns:
        view, held = play(match, moves).view(0), power(match)
        on_resources = sum(table(match, "resources", "power").values())
        counts = [view["growth_pool"], list(densities(match).values()), view["power_pool"], on_resources]
        assert [*counts, held["f1"], held["f2"]] == expected, moves
    city = city_of(match)
    assert (match.winners, city.population) == ((), 950)
    assert 200 <= city.year - 1 <= 500


def test_x1_x2_the_start_seat_opens_each_phase_and_turns_pass_clockwise():
    match, movers = game.new("exnovo", 3, 1, {"start_seat": 2}), {}
    play_out(match, ["easy"] * 3)
    for entry in city_of(match).chronicle:
        movers.setdefault("touch" if entry.title == "One Thing More" else entry.phase, []).append(entry.seat)
    lines = [record.seat for record in match.records() if record.move.verb == "line"]
    assert [record.seat for record in match.records()[:2]] == [2, 2]
    for seats in (lines, movers["founding"], movers["development"], movers["touch"]):
        assert seats == [(2 + turn) % 3 for turn in range(len(seats))]


@pytest.mark.parametrize(
    ("size", "lines", "citizens"), [(1, 5, 3), (2, 7, 5), (3, 9, 8), (4, 11, 13), (5, 13, 18), (6, 15, 25)]
)
def test_x5_a_size_sets_lines_and_citizens(size, lines, citizens):
    view = lined(size=size, age=1).view(0)
    assert (len(view["lines"]), view["growth_pool"], view["power_pool"]) == (lines, citizens, 25)


def test_x6_a_line_joins_an_unused_pair_on_different_sides():
    match = play(game.new("exnovo", 1, 1, {"size": 1, "age": 1}), "line 1 8")
    assert len(match.legal()) == 24 * 23 // 2 - 2 * (21 + 10) - 1
    assert "drawn already" in refusal(match, "line 1 8")
    assert "different sides" in refusal(match, "line 1 7")
    assert "lower first" in refusal(match, "line 9 1")


@pytest.mark.parametrize("seed", range(8))
def test_x4_x6_regions_tile_the_map_and_neighbours_share_an_edge(seed):
    regions = lay_out(tuple(Random(seed).sample(CUTS, 15))).regions
    corners = {region.key: {(round(x, 6), round(y, 6)) for x, y in region.outline} for region in regions}
    assert sum(area(region.outline) for region in regions) == pytest.approx(35)
    for region in regions:
        assert set(region.neighbours) == {key for key in corners if len(corners[key] & corners[region.key]) == 2}


def test_x7_inland_draws_nothing_and_founding_never_transforms():
    match = play(lined(size=1, age=1), "34")
    assert legal(match) == ["end"]
    play(match, "end, 33, add terrain r1, extend r12, done, end, 33")
    assert table(match, "terrain", "regions") == {"t1": ["r1", "r12"]}
    assert legal(match) == legal(match, "add terrain")


def test_x9_growth_is_one_district_and_never_a_transformation():
    match = play(laid_out("add district r1"), "656")
    assert {move.split()[0] for move in legal(match)} == {"add", "grow", "end"}
    assert "no more this turn" in refusal(play(match, "grow d1"), "grow d1")
    assert "pool is empty" in refusal(play(match, "end, 656, grow d1, end, 656"), "add district r2")
    assert legal(play(laid_out("add district r1"), "315, skip")) == ["end"]


def test_x10_x11_topping_out_founds_a_district_if_it_must_and_each_seat_adds_a_last_touch():
    match = play(laid_out(seats=2, age=1), "656, end, " * 4 + "add district r5")
    assert (densities(match), match.view(0)["growth_pool"]) == ({"d1": 3}, 0)
    assert play(match, "add landmark r1, done, end, skip, end").winners == ()


def test_x12_transforming_moves_no_token_and_a_mode_forbids_it():
    match = play(laid_out(TWO_FACTIONS), "333, transform s1")
    assert (power(match)["s1"], table(match, "resources", "version")) == (2, {"s1": 1})
    assert not legal(play(match, "end, 234"), "transform")


def test_x13_x14_removal_leaves_a_remnant_or_not_and_the_owner_survives():
    match = play(laid_out(TWO_FACTIONS), "544, remove l1, end, 544, remove l2 clean")
    assert (table(match, "landmarks", "origin"), len(power(match))) == ({"l3": "l1"}, 3)
    assert play(match, "end, 544").view(0)["landmarks"] == {}


def test_x14_a_landmark_may_have_one_owner():
    match = play(laid_out(TWO_FACTIONS), "335, add landmark r5, link s1")
    assert table(match, "landmarks", "owner")["l3"] == "s1"
    assert "only one" in refusal(match, "link f1")


def test_x15_the_thirteenth_resource_takes_what_is_left():
    assert list(power(laid_out("add resource r1, skip, " * 14)).values()) == [2] * 12 + [1, 0]


def test_x16_the_city_keeps_one_token_and_factions_pay_before_other_resources():
    match = play(laid_out("add resource r1, add landmark r2, done"), "344, remove s1")
    assert (match.view(0)["loose_power"], table(match, "landmarks", "regions")) == (1, {"l2": ["r2"]})
    match = laid_out(f"{TWO_FACTIONS}, add resource r4, skip, gain f1, take s1, done, gain f2, take s1, done")
    assert legal(play(match, "344, remove s1")) == ["take f1", "take f2"]
    assert power(play(match, "take f2")) == {"s2": 2, "f1": 0, "f2": 0}


def test_x16_tokens_left_over_go_to_another_resource():
    heaped = "gain f1, take s2, take s2, done, lose f1, give s1, give s1"
    match = laid_out(f"{TWO_FACTIONS}, add resource r4, skip, add resource r5, skip, {heaped}")
    assert legal(play(match, "344, remove s1")) == ["give s2", "give s3"]
    assert power(play(match, "give s3"))["s3"] == 4


def test_x17_with_an_empty_pool_the_citizen_comes_from_another_district():
    match = play(laid_out("add district r1, add district r2, grow d2"), "331, add district r3")
    assert legal(match) == ["borrow d1", "borrow d1 clean", "borrow d2"]
    assert densities(play(match, "borrow d1")) == {"d2": 2, "d3": 1}
    assert table(match, "landmarks", "origin") == {"l1": "d1"}


def test_x18_a_full_district_spills_over_and_the_nearest_regions_come_first():
    match = play(laid_out("add district r5, grow d1, grow d1", size=2), "554")
    assert legal(match)[0] == "add district r5"
    assert len(legal(match)) == len(match.view(0)["regions"])
    assert densities(play(match, "add district r1")) == {"d1": 3, "d2": 1}
    assert city_of(match).districts[1].kind == "makeshift"


def test_x19_a_district_thins_before_it_vanishes():
    match = play(laid_out("add district r1, grow d1"), "535")
    assert (densities(match), match.view(0)["growth_pool"]) == ({"d1": 1}, 2)
    assert densities(play(match, "end, 535, remove d1")) == {}


def test_x20_an_external_faction_sits_on_the_rim_with_no_power():
    match = play(laid_out(), "234")
    assert "rim" in refusal(match, "add faction r6")
    assert power(play(match, "add faction r1, done")) == {"f1": 0}
    assert table(match, "landmarks", "owner") == {"l1": "f1"}


def test_x21_a_removed_faction_hands_its_tokens_on():
    match = play(laid_out(f"{TWO_FACTIONS}, gain f1, take s1"), "214, remove f1")
    assert legal(match) == ["give s1", "give f2"]
    assert power(play(match, "give f2, give s1")) == {"s1": 1, "f2": 1}
    assert table(match, "landmarks", "origin") == {"l2": "", "l3": "l1"}


def test_x22_a_faction_survives_at_zero_until_it_must_lose():
    match = play(laid_out(f"{TWO_FACTIONS}, gain f1, done"), "145, lose f1")
    assert "at least one" in refusal(match, "done")
    assert power(play(match, "give s1"))["f1"] == 0
    assert "f1" not in power(play(match, "end, 145, lose f1"))


def test_x23_an_impossible_step_becomes_a_free_choice_and_the_event_goes_on():
    match = play(laid_out(), "133")
    assert {"skip", "add faction r1", "add terrain r1"} <= set(legal(match))
    assert legal(play(match, "skip, skip")) == legal(match, "add landmark")
    match = play(laid_out("add landmark r1, done"), "112")
    assert legal(match) == ["remove l1", "remove l1 clean"]


def test_x25_who_gains_and_loses():
    city = f"{TWO_FACTIONS}, gain f1, done"
    richer = f"{city}, add resource r4, skip"
    assert power(play(laid_out(city), "114")) == {"s1": 0, "f1": 2, "f2": 0}
    assert legal(play(laid_out(city), "116")) == ["take s1", "take f1"]
    assert "more power than any other" in refusal(play(laid_out(richer), "243, gain f2, take s1"), "done")
    assert power(play(laid_out(city), "142, gain f2, take s1, done, give f2")) == {"s1": 0, "f1": 0, "f2": 2}


def test_x25_splits_and_merges():
    match = play(laid_out(f"{TWO_FACTIONS}, gain f1, take s1"), "245, split f1, add faction r4, done, take f1, done")
    assert power(match) == {"s1": 0, "f1": 1, "f2": 0, "f3": 1}
    assert power(play(match, "end, 246, merge f3 f1")) == {"s1": 0, "f2": 0, "f3": 2}
    assert table(match, "landmarks", "owner") == {"l1": "f3", "l2": "f2", "l3": "f3"}
    match = laid_out("add district r1, grow d1, grow d1, add district r1, grow d2", size=2)
    assert densities(play(match, "562, merge d1 d2, add district r9")) == {"d1": 3, "d3": 2}
    match = play(laid_out("add district r1, grow d1"), "561")
    assert "same region or the next" in refusal(match, "add district r12")
    assert densities(play(match, "add district r2")) == {"d1": 1, "d2": 1}


def test_x25_two_events_make_one_turn_and_a_revolution_renames():
    match = play(laid_out(), "663, 663, 664, expand east")
    assert (match.view(0)["entries"], len(match.view(0)["regions"])) == (["663", "663", "664"], 15)
    assert set(match.view(0)["regions"]["r13"]) == {"r4", "r8", "r14"}
    match = laid_out(TWO_FACTIONS)
    old = city_of(match).factions[1].name
    assert city_of(play(match, "264, remove f1, done")).factions[0].name != old


def test_x25_the_void_takes_what_is_only_there_and_refuses_more():
    city = "add terrain r2, extend r1, done, add district r2, grow d1, add resource r2, skip, add faction r2, done"
    view = play(match := laid_out(city), "665, void r2").view(0)
    assert (view["districts"], view["landmarks"], view["resources"], view["growth_pool"]) == ({}, {}, {}, 3)
    assert (table(match, "terrain", "regions"), power(match)) == ({"t1": ["r1"]}, {"f1": 0})
    assert "void" in refusal(match, "add district r2")


def test_x26_a_bracket_is_taken_or_declined_as_a_whole():
    assert "gain f1" in legal(play(laid_out(TWO_FACTIONS), "312, add resource r1, skip"))
    assert "end" in legal(play(laid_out(TWO_FACTIONS), "312, skip"))
    assert power(play(laid_out(TWO_FACTIONS), "136, add faction r1, done"))["f3"] == 1


@cache
def city_for_events(fill):
    usual = f"{TWO_FACTIONS}, gain f1, done, add terrain r5, done, add district r6, grow d1, add district r7"
    full = f"{usual}, grow d1, grow d2" + ", add resource r8, add landmark r8, done" * 13
    return laid_out({"empty": "", "usual": usual, "full": full}[fill], size=2)


@pytest.mark.parametrize("fill", ["empty", "usual", "full"])
def test_x24_every_event_runs_to_its_end_with_the_invariants_holding(fill):
    assert len(events()) == 216
    for event in events():
        for seed in range(3):
            match, rng = play(city_for_events(fill).clone(), str(event)), Random(seed)
            while match.view(0)["step"] != "growth":
                verb = rng.choice(sorted({move.verb for move in match.legal()}))
                match.apply(rng.choice([move for move in match.legal() if move.verb == verb]))
            check_invariants(match, 5)
        story = city_of(match).chronicle[-1].story
        assert story.endswith(".")
        assert "{" not in story


def test_x27_one_more_event_replays_the_city_and_is_not_topped_out():
    match = play_out(game.new("exnovo", 2, 1, {"size": 1, "age": 1}), ["normal"] * 2)
    longer = one_more_event(match)
    assert (longer.history, longer.to_move, longer.config.options["extra_events"]) == (match.history, game.CHANCE, 1)
    assert play(longer, "535").to_move == 0
    while legal(longer, "end") == []:
        longer.apply(longer.legal()[0])
    assert (play(longer, "end").winners, longer.view(0)["growth_pool"]) == ((), 1)
    assert city_of(longer, 4).chronicle == city_of(match, 4).chronicle


def test_x28_size_and_age_are_rolled_before_the_lines():
    view = play(game.new("exnovo", 1, 1, {"size": "roll", "age": "roll"}), "die 4, die 2").view(0)
    assert (view["size"], view["age"], view["step"]) == (4, 2, "lines")


def test_x29_a_fixed_event_is_not_rolled():
    match = laid_out(fixed_events=" 1:656, 3:664,99:111")
    assert match.view(0)["entries"] == ["656"]
    assert legal(play(match, "end, 656, end"), "expand")


def test_x30_an_open_ended_game_ends_when_told_or_at_a_hundred():
    match = play(lined(open_ended=True, founding="layout"), "add district r1, skip, end")
    assert (len(match.view(0)["lines"]), match.view(0)["growth_pool"]) == (15, 24)
    early = play(match.clone(), "656, finish, skip, end")
    assert (early.winners, early.view(0)["growth_pool"], city_of(early).year, city_of(early).population) == (
        (),
        24,
        None,
        100,
    )
    assert play(match, "656, end, " * 100 + "skip, end").winners == ()


def test_x31_founding_entries_can_be_picked():
    match = lined(size=1, age=1, founding="pick")
    assert legal(match) == [f"pick {entry}" for entry in range(2, 13)]
    assert city_of(play(match, "pick 11")).geography == "island"


def test_x31_an_earlier_city_is_stored_in_the_save_and_must_fit_the_new_size(tmp_path):
    match = play_out(game.new("exnovo", 2, 3, {"size": 3, "age": 4}), ["hard"] * 2)
    again, path = next_age(match), tmp_path / "again.paperworlds"
    assert legal(again) == ["pick 3", "pick 4", "pick 5", "pick 6"]
    play(again, "pick 4, pick 1").save(path)
    loaded = game.load(path)
    check_invariants(loaded, 13)
    looks = [{(e.key, e.name, e.kind, e.regions, e.shape) for e in city_of(m).elements} for m in (match, loaded)]
    assert looks[0] == looks[1]
    assert play_out(loaded, ["normal"] * 2).winners == ()
    for field, value in [("loose", 30), ("land", {"cuts": [[1, 2]]}), ("districts", [{"key": "x"}]), ("terrain", 5)]:
        save = json.loads(path.read_text())
        save["setup"][field] = value
        (tmp_path / "bad.paperworlds").write_text(json.dumps(save))
        with pytest.raises(game.BadSave, match="earlier city"):
            game.load(tmp_path / "bad.paperworlds")


def test_x32_a_correction_die_must_replace_one_die_and_is_used_once():
    match = play(laid_out(seats=2, correction_dice=1), "616")
    assert legal(match) == ["keep", "correct"]
    assert legal(play(match, "correct, die 5")) == ["swap 1", "swap 2", "swap 3"]
    assert (play(match, "swap 2").view(0)["entries"], match.view(0)["correction_dice"]) == (["656"], [0, 1])


@pytest.mark.parametrize(
    "options",
    [
        {"start_seat": 2},
        {"open_ended": True, "size": 2},
        {"size": 7},
        {"founding": "dream"},
        *({"fixed_events": text} for text in ("1:117", "0:111", "101:111", "1:111,1:112", "1:111,", "one")),
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=f"option.? {'|'.join(options)}"):
        game.new("exnovo", 2, 1, options)
