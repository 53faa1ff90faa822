"""The rules of Uz, by number."""

import re
from random import Random

import pytest

import game
from game.uz.facts.goods import BACKS, RECIPES, SOURCES
from tests.game.uz.example import BALANCED, DAYS, LAND, SET_UP, after_day, split

WET = "place barn a1 lake b1, place field c1 pasture c2, place farmhouse b2 windmill a2"
"""Barn, lake, field above windmill, farmhouse, pasture."""
REST = "end, end, end, end"


def play(*texts, seats=2, options=None):
    return go(game.new("uz", seats, 1, options), *texts)


def go(match, *texts):
    for move in split(*texts):
        match.apply(move)
    return match


def dealt(cards, *texts, land=WET, **table):
    return play(land, *(f"deal {card}" for card in cards.split()), *texts, **table)


def see(match, *keys):
    view = match.view(None)
    return view[keys[0]] if len(keys) == 1 else tuple(view[key] for key in keys)


def farmers(match):
    return [" ".join([f["at"], *[f["state"]] * (f["state"] != "well"), *f["goods"]]) for f in see(match, "farmers")]


def legal(match, verb=""):
    return [str(move) for move in match.legal() if str(move).startswith(verb)]


def refused(match, move, reason):
    before = match.view(None), match.history
    with pytest.raises(game.IllegalMove, match=re.escape(reason)):
        match.apply(move)
    assert (match.view(None), match.history) == before


def test_the_worked_example():
    rows = [
        ("god", 2, ["barn milk water", "farmhouse", "barn apple", "barn water"], "", ""),
        ("god", 3, ["barn milk water", "barn water", "barn egg", "barn egg"], "lightning", ""),
        ("god", 4, ["barn", "barn", "farmhouse egg honey water", "farmhouse"], "drought lightning", "eggnog"),
        ("god", 5, ["barn", "field wheat", "field egg wheat", "pasture honey"], "drought lightning", "eggnog"),
        (
            "farm",
            6,
            ["barn", "pasture egg honey wheat wheat", "field", "pasture ghost"],
            "drought lightning tornado",
            "eggnog",
        ),
        ("over", 6, ["pasture", "farmhouse", "field", "pasture ghost"], "drought lightning tornado", "eggnog muffin"),
    ]
    match = play(SET_UP, options=BALANCED)
    assert list(see(match, "map").values()) == ["lake", "farmhouse", "windmill", "barn", "pasture", "field"]
    assert see(match, "recipes") == ["breakfast", "eggnog", "muffin"]
    for moves, (phase, day, team, spent, cooked) in zip(DAYS, rows, strict=True):
        go(match, moves)
        assert see(match, "phase", "day", "spent", "cooked") == (phase, day, spent.split(), cooked.split())
        assert (farmers(match), *see(match, "fires", "blocked", "dropped")) == (team, [], [], {})
    assert (match.winners, match.history) == ((1,), after_day(6))


def test_the_fifth_day_of_the_worked_example():
    match = play(*after_day(4, "tornado barn pasture"), options=BALANCED)
    blocked = ["apple", "bacon", "egg", "milk"]
    assert see(match, "dropped", "fires", "blocked") == ({"pasture": ["honey"]}, ["barn"], blocked)
    assert farmers(match)[::3] == ["barn", "pasture dead"]
    assert see(go(match, "step lake, get water, step barn, douse"), "fires", "blocked") == ([], blocked)


def test_the_view_at_the_start():
    assert play().view(0) == {
        "phase": "layout",
        "day": 0,
        "map": dict.fromkeys(["a1", "b1", "c1", "a2", "b2", "c2"]),
        **{key: [] for key in ("powers", "spent", "recipes", "cooked", "blocked", "fires", "closed", "sick")},
        "blessed": None,
        "turn": None,
        "dropped": {},
        "farmers": [{"at": None, "state": "well", "goods": []}] * 4,
    }


@pytest.mark.parametrize(("seats", "options"), [(1, {}), (6, {}), (2, {"rules": "easy"}), (2, {"days": 7})])
def test_other_tables_are_refused(seats, options):
    with pytest.raises(ValueError, match=r"seats|option"):
        game.new("uz", seats, 1, options)


@pytest.mark.parametrize("owners", [[1, 1, 1, 1], [1, 2, 1, 2], [1, 2, 3, 1], [1, 2, 3, 4]])
def test_z1_z6_god_moves_first_and_the_farmers_are_shared_out(owners):
    match, movers = dealt("drought flood lightning", seats=max(owners) + 1), []
    for move in split("pass", REST, "pass"):
        movers.append(match.to_move)
        match.apply(move)
    assert movers == [0, *owners, 0]


def test_z2_a_lone_end_is_played_and_left_out_of_the_history():
    match = dealt("drought flood lightning", "pass, step lake, get honey, step barn")
    assert (see(match, "turn")["farmer"], match.history[-1]) == (2, "step barn")


def test_z3_z4_three_cards_make_one_of_144_farms():
    def farms(match):
        if match.to_move == game.CHANCE:
            return {tuple(see(match, "map").values())}
        assert match.to_move == (1, 0, 1)[match.ply]
        return {farm for move in legal(match) for farm in farms(go(match.clone(), move))}

    assert len(legal(play())) == 42
    assert len(farms(play(seats=4))) == 144


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("place field b2 pasture c2", "no room for the last card"),
        ("place field b1 pasture c1", "already lies there"),
        ("place field a2 pasture c2", "share a side"),
        ("place pasture a2 field b2", "in that order"),
        ("place barn a2 lake b2", "already laid"),
        ("place field c2 pasture d2", "the cells are"),
        ("pass", "laid first"),
    ],
)
def test_z4_refusals(move, reason):
    refused(play("place barn a1 lake b1"), move, reason)


def test_z5_the_backs_of_the_cards_left_are_the_recipes():
    match = play(WET, "deal tornado")
    assert match.odds() == {f"deal {card}": 0.2 for card in BACKS if card != "tornado"}
    assert (farmers(match), see(match, "day", "recipes")) == (["farmhouse"] * 4, (0, []))
    refused(match, "deal tornado", "already been dealt")
    go(match, "deal flood, deal blessing")
    assert see(match, "powers", "recipes") == (["blessing", "flood", "tornado"], ["cookies", "muffin", "pie"])


def test_z7_dawn_ends_closures_but_not_fires():
    match = dealt("flood lightning tornado", "tornado barn lake")
    assert see(match, "blocked") == ["bacon", "egg", "honey", "water"]
    assert see(go(match, REST), "day", "blocked", "fires") == (2, ["bacon", "egg"], ["barn"])


def test_z8_z9_a_card_rests_for_one_turn():
    match = dealt("drought flood lightning")
    assert legal(match) == ["drought", "flood", "lightning barn", "lightning windmill", "pass"]
    refused(match, "disease", "does not hold")
    refused(match, "lightning field", "only the barn or the windmill")
    refused(match, "step lake", "God's turn")
    refused(go(match, "drought", REST), "drought", "rests today")
    assert see(go(match, "flood"), "spent") == ["flood"]
    assert see(go(match, REST, "pass"), "spent") == []


@pytest.mark.parametrize(
    ("move", "blocked", "fires", "dead"),
    [
        ("lightning windmill", "cook flour", "windmill", ""),
        ("tornado barn windmill", "bacon cook egg flour", "barn windmill", ""),
        ("tornado farmhouse pasture", "apple cook milk", "", "3"),
        ("tornado field lake", "honey potato water wheat", "", "12"),
        ("flood", "honey potato wheat", "", "12"),
    ],
)
def test_z10_z13_what_each_disaster_reaches(move, blocked, fires, dead):
    spread = "pass, step lake, end, step lake, step field, step pasture, end, step windmill, end"
    match = dealt("flood lightning tornado", spread, move)
    assert see(match, "blocked", "fires") == (blocked.split(), fires.split())
    assert "".join(str(n) for n, farmer in enumerate(farmers(match), 1) if "dead" in farmer) == dead


def test_z10_a_drought_bans_water_and_a_flood_honey():
    match = dealt("drought flood tornado")
    refused(match, "tornado barn field", "share a side")
    refused(match, "tornado lake barn", "alphabetical")
    assert len(legal(match, "tornado")) == 7
    assert see(go(match, "drought, step lake"), "blocked") == ["potato", "water", "wheat"]
    refused(match, "get water", "the drought leaves no water")
    assert legal(go(match, "step barn, end, end, end, flood, step lake"), "get") == ["get water"]


def test_z11_a_blessing_saves_one_farmer_for_one_move():
    match = dealt("blessing flood lightning", "pass, step lake, end, step lake, end, end, end, bless 2")
    assert (match.to_move, see(match, "blessed", "spent"), legal(match, "bless")) == (0, (2, ["blessing"]), [])
    assert see(go(match, "flood"), "blessed", "spent") == (None, ["blessing", "flood"])
    assert farmers(match)[:2] == ["lake dead", "lake"]
    refused(go(match, "end, end, end, pass", REST), "bless 1", "only a living farmer")


def test_z12_disease_curses_and_then_kills_in_the_farmhouse():
    match = dealt("blessing disease flood", "pass, step lake, get water, step farmhouse, end")
    go(match, "step pasture, end, step windmill, end, step lake, end, disease")
    assert farmers(match) == ["farmhouse cursed water", "farmhouse cursed", "windmill", "lake"]
    assert see(match, "turn")["farmer"] == 3
    go(match, "end, end, pass, step pasture, end, end, end, end, bless 2, disease")
    assert farmers(match)[:2] == ["farmhouse dead", "farmhouse cursed water"]
    assert see(match, "turn")["farmer"] == 3


def test_z14_z15_the_dead_drop_their_goods_and_walk_as_ghosts():
    match = dealt("drought flood lightning", "pass, step lake, get water, end, end, end, end, flood")
    assert (see(match, "dropped"), see(match, "turn")["farmer"]) == ({"lake": ["water"]}, 2)
    go(match, "end, end, end, pass")
    assert see(match, "turn") == {"farmer": 1, "steps": 1, "action": False}
    assert legal(match) == ["end", "step barn", "step farmhouse", "step field"]
    refused(match, "get water", "ghost")
    go(match, "end, step lake")
    assert (farmers(match)[:2], see(match, "dropped")) == (["lake ghost", "lake water"], {})
    refused(match, "give water 1", "the dead carry nothing")
    assert farmers(go(match, "step barn, end, end, flood"))[0] == "lake ghost"


def test_z16_two_steps_and_one_action_in_any_order():
    match = dealt("drought flood lightning", "pass")
    refused(match, "step barn", "does not border")
    refused(go(match, "step lake, get water"), "get honey", "one action")
    refused(go(match, "step farmhouse"), "step lake", "no step is left")


def test_z17_an_action_needs_a_usable_tile():
    match = dealt("drought lightning tornado", "lightning windmill, step windmill")
    refused(match, "get flour", "the windmill is on fire")
    refused(go(match, "end"), "cook eggnog", "while the windmill burns")
    refused(match, "get wheat", "comes from the field")
    refused(go(match, "step pasture"), "get milk", "costs one wheat")


@pytest.mark.parametrize(
    ("moves", "result"),
    [
        ("step field, get potato, end, end, end, end, pass, step lake, step barn, get bacon", "barn bacon"),
        ("step field, get wheat, end, end, end, end, pass, step pasture, get milk", "pasture milk"),
        (
            "step field, get wheat, step lake, end, end, end, pass, step barn, step windmill, get flour",
            "windmill flour",
        ),
        ("step field, step pasture, get apple", "pasture apple"),
    ],
)
def test_z18_each_good_has_its_tile_and_its_price(moves, result):
    match = dealt("drought flood lightning", "pass, step lake, get water", REST, "pass", moves)
    assert farmers(match)[0] == result


def test_z19_a_good_has_two_tokens_and_a_paid_one_returns():
    match = dealt("drought flood lightning", "pass", "step lake, get water, end," * 2, "step lake")
    refused(match, "get water", "both water tokens")
    go(match, "take water 1, step field, get wheat, step lake, get water")
    assert farmers(match) == ["lake", "lake water", "field wheat", "lake water"]


def test_z20_a_cook_needs_all_four_ingredients_and_a_new_recipe():
    match = play(*after_day(3)[:-4], options=BALANCED)
    refused(match, "cook muffin", "still needs wheat")
    refused(match, "cook pie", "this week's recipes")
    refused(go(match, "cook eggnog"), "cook eggnog", "already cooked")


def test_z21_no_take_follows_a_give_until_a_step_or_an_action():
    match = dealt("drought flood lightning", "pass, step lake, get water, end, step lake, take water 1, give water 1")
    refused(match, "take water 1", "after giving")
    refused(match, "give honey 3", "only on one tile")
    refused(match, "give water 1", "has no water")
    assert legal(go(match, "get honey"), "take") == ["take water 1"]


def test_z22_two_farmers_or_one_water_put_out_a_fire():
    match = dealt("drought flood lightning", "lightning barn, step lake, get water, step barn")
    assert see(go(match.clone(), "douse"), "fires") == []
    go(match, "end, step lake, get water, step barn")
    refused(match, "douse", "no water is needed")
    assert (see(go(match, "end"), "fires"), farmers(match)[:2]) == ([], ["barn water"] * 2)


def test_z22_only_a_lower_numbered_farmer_helps_and_a_ghost_counts():
    match = dealt("drought flood lightning", "pass, step lake, end, step lake, step barn, end, end, flood")
    go(match, "end, end, end, lightning barn, step barn")
    assert (farmers(match)[:2], see(match, "fires")) == (["barn ghost", "barn"], ["barn"])
    assert see(go(match, "end"), "fires") == []


def test_z23_a_third_death_wins_for_the_whole_team():
    match = dealt("drought flood lightning", "pass, step lake, get water, end", "step lake, end," * 3, "flood", seats=4)
    assert (match.winners, farmers(match)) == ((1, 2, 3), ["lake dead"] * 4)
    assert see(match, "phase", "day", "spent", "dropped") == ("over", 2, ["flood"], {"lake": ["water"]})


def test_z23_god_wins_when_day_six_ends_and_no_dawn_follows():
    match = dealt("drought flood lightning", *["pass", REST] * 5, "drought", REST)
    assert match.winners == (0,)
    assert see(match, "day", "blocked", "turn") == (6, ["potato", "water", "wheat"], None)


def test_z25_a_head_start_a_quiet_day_and_one_use_a_card():
    match = play(LAND, options=BALANCED)
    assert farmers(match)[0] == "farmhouse water wheat"
    go(match, "deal blessing, deal drought, deal flood")
    assert (match.to_move, see(match, "day")) == (1, 1)
    refused(go(match, REST, "drought", REST, "pass", REST), "drought", "has been used")
    go(match, "flood", REST, "bless 1")
    assert see(match, "phase", "blessed", "spent") == ("farm", None, ["blessing", "drought", "flood"])


@pytest.mark.parametrize("options", [{}, BALANCED])
def test_z24_z26_random_games_end_with_sorted_moves_open_views_and_18_tokens(options):
    rng = Random(1)
    for seed in range(25):
        match = game.new("uz", 2 + seed % 4, seed, options)
        while match.to_move is not None:
            view, moves = match.view(None), legal(match)
            hands = [*(farmer["goods"] for farmer in view["farmers"]), *view["dropped"].values()]
            goods = [good for hand in hands for good in hand]
            assert moves == sorted(set(moves)) not in (["end"], ["pass"])
            assert view == match.view(0) == match.view(1)
            assert all(goods.count(good) <= 2 for good in SOURCES)
            match.apply(rng.choice(moves))


def test_every_recipe_has_four_different_ingredients_and_a_card():
    assert sorted(BACKS.values()) == sorted(recipe for recipe, goods in RECIPES.items() if len(set(goods)) == 4)


@pytest.mark.parametrize(
    "aim",
    [7, "two\nlines", "x" * 200, {}, {"task": "fly"}, {"task": "cook", "item": "egg"}, {"task": "fetch", "item": 3}],
)
def test_a_malformed_aim_in_a_save_is_refused(aim, tmp_path):
    match = play(SET_UP)
    match.annotate({"aim:1:1": aim})
    match.save(tmp_path / "bad.paperworlds")
    with pytest.raises(game.BadSave, match="aim:1:1"):
        game.load(tmp_path / "bad.paperworlds")
