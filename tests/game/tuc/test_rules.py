"""Each rule by its number, and both worked examples."""

import pytest

import game
from game.tuc.facts.chart import IDS, LINES, PACKET, distances
from tests.game.tuc.wars import QUICK, legal, opened, planet, play, seen, war


def test_first_example_natives():
    match = opened("home earth, home rigel, 1, attack earth zaxborn 2", **QUICK)
    assert (planet(match, "earth"), planet(match, "zaxborn")) == ((0, 5, 4), (None, 2, 0))
    for moves, troops, wins in (
        ("4, 2, 1", 3, 1),
        ("again, 1, 4", 3, 1),
        ("again, 1, 5", 2, 1),
        ("again, 3, 3, 2", 1, 2),
    ):
        assert (planet(play(match, moves), "earth")[2], seen(match, "native_wins")) == (troops, wins)
    play(match, "again, 6, 1")
    assert (planet(match, "zaxborn"), seen(match, "native_wins")) == ((0, 2, 1), 3)
    assert seen(match, "attack") == {"from": "earth", "to": "zaxborn", "troops": 2, "character": False}
    assert legal(match) == ["end", "move earth zaxborn 0 character"]


def test_second_example_characters():
    match = opened("home castor, home leonis, 1, attack castor leonis 1 character, 2, 3, 3", **QUICK)
    assert (planet(match, "castor")[2], planet(match, "leonis")[2]) == (3, 1)
    play(match, "again, 5, 4, 6")
    won = play(match.clone(), "again, 4, 3")
    assert won.winners == (0,)
    assert seen(won, "characters", "phase", "turn", "attack") == [["leonis", None], "over", None, None]
    play(match, "again, 1, 6, 1")
    assert seen(match, "characters", "phase", "turn") == [["castor", "leonis"], "action", 1]
    assert planet(match, "leonis") == (1, 5, 1)


def test_t1_t2_t3_the_chart_is_connected_and_open_to_all():
    match = game.new("tuc", 4, 1)
    assert (len(IDS), len(LINES), max(distances(0)), {len(page) for page in PACKET}, len(PACKET)) == (
        20,
        31,
        5,
        {20},
        25,
    )
    assert legal(match) == [f"home {name}" for name in IDS]
    assert all(match.view(seat) == match.view(None) for seat in range(4))
    assert seen(match, "round", "turn", "named", "characters") == [0, 0, [], [None] * 4]


@pytest.mark.parametrize(
    "options",
    [
        {"rounds": 0},
        {"rounds": 1001},
        {"start_tech": 11},
        {"start_tech": True},
        {"start_troops": 21},
        {"native_toll": 1},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        game.new("tuc", 2, 1, options)


def test_t4_homes_are_picked_in_order():
    match = opened("home vega", 3, start_troops=7)
    assert (planet(match, "vega"), match.to_move, seen(match, "characters")) == ((0, 2, 7), 1, ["vega", None, None])
    assert "home vega" not in legal(match)


@pytest.mark.parametrize(("face", "tech"), [(1, 0), (3, 0), (4, 1), (19, 4), (20, 5)])
def test_t5_rolled_tech(face, tech):
    match = opened("home polaris", start_tech="roll")
    assert (seen(match, "phase", "turn"), planet(match, "polaris"), len(legal(match))) == (["tech", 0], (0, 2, 0), 20)
    assert planet(play(match, str(face)), "polaris") == (0, tech, 0)


@pytest.mark.parametrize("tech", [7, "roll"])
def test_t5_baku_starts_at_zero_and_rolls_nothing(tech):
    match = opened("home baku", start_tech=tech)
    assert (planet(match, "baku"), match.to_move) == ((0, 0, 0), 1)


@pytest.mark.parametrize("number", [7, 32])
def test_t6_t7_the_packet_raises_named_natives_only(number):
    match = play(war(number=number - 1, procyon=10), "end, end")
    assert seen(match, "round", "phase", "turn", "named") == [number, "packet", None, []]
    assert seen(first := play(match.clone(), "1"), "named") == ["procyon", "leonis"]
    assert (planet(first, "procyon")[1], planet(first, "leonis")[1]) == (10, 2)
    assert (planet(play(match, "9"), "earth")[1], planet(match, "antares")[1]) == (5, 3)


def test_t8_t23_a_seat_without_planets_is_out_and_skipped():
    match = play(war(("earth", "sirius", "rigel"), earth=(0, 9, 2)), "attack earth sirius 2, 6, 1")
    assert (seen(match, "characters"), match.winners) == (["earth", None, "rigel"], None)
    assert play(match, "end").to_move == 2


@pytest.mark.parametrize(("planets", "troops"), [(2, 1), (3, 1), (4, 2), (7, 3)])
def test_t9_half_as_many_troops_as_planets(planets, troops):
    match = play(war(**dict.fromkeys(IDS[-planets:], (1, 5, 0))), "end")
    assert seen(match, "phase", "to_place") == ["place", troops]
    assert legal(match) == [f"place {name}" for name in IDS[-planets:]]
    play(match, ",".join(["place rigel"] * troops))
    assert (seen(match, "phase", "to_place"), planet(match, "rigel")[2]) == (["action", 0], troops)


def test_the_order_of_moves():
    match = war(earth=(0, 5, 1), sirius=(0, 10, 0), zaxborn=(0, 3, 4))
    forms = ["1", "0 character", "1 character"]
    assert legal(match) == [
        *("end", "research earth", "research zaxborn"),
        *(f"attack earth procyon {form}" for form in forms),
        *(f"move earth {name} {form}" for name in ("sirius", "zaxborn") for form in forms),
    ]


def test_a_long_list_of_moves_acts_like_a_tuple():
    moves = war(earth=(0, 10, 12), vega=(0, 5, 3), deneb=(0, 2, 1)).legal()
    listed = tuple(moves)
    assert moves == listed
    assert [moves[n] for n in range(-len(moves), len(moves))] == [*listed, *listed]
    assert [moves.index(move) for move in listed] == list(range(len(listed)))
    assert (moves[3:40:7], moves.index(listed[9], 2, 20)) == (listed[3:40:7], 9)
    assert None not in moves
    with pytest.raises(IndexError):
        moves[len(moves)]


@pytest.mark.parametrize("moves", ["research earth, 1, 1", "move earth sirius 1", "attack earth procyon 1"])
def test_t10_only_moving_follows_research_a_move_or_a_conquest(moves):
    match = play(war(earth=(0, 5, 3), sirius=(0, 1, 0), procyon=(1, 1, 0)), moves)
    assert (seen(match, "phase"), {move.split()[0] for move in legal(match)}) == ("move", {"end", "move"})


@pytest.mark.parametrize(
    ("named", "dice", "tech"),
    [
        ((), "4, 4", 5),
        ((), "4, 5", 6),
        (("rigel",), "6, 2", 5),
        (("vega",), "6, 6, 1", 6),
        (("vega", "earth"), "3, 3, 3", 6),
    ],
)
def test_t11_research(named, dice, tech):
    match = play(war(named=named, vega=(0, 1, 0)), f"research earth, {dice[:-3]}")
    assert seen(match, "phase", "dice") == ["research", [int(face) for face in dice[:-3].split(",")]]
    assert planet(play(match, dice[-1]), "earth")[1] == tech


@pytest.mark.parametrize(("tech", "targets"), [(3, 0), (4, 3), (9, 3), (10, 19)])
def test_t12_reach(tech, targets):
    assert len({move.split()[2] for move in legal(war(earth=(0, tech, 1)), "attack")}) == targets


def test_t13_what_has_arrived_stays_put():
    match = play(war(earth=(0, 5, 3), sirius=(0, 5, 1)), "move earth sirius 2 character")
    assert legal(match) == ["end", "move earth sirius 1", "move sirius earth 1"]
    assert seen(play(match, "move sirius earth 1, move earth sirius 1"), "turn") == 1


def test_t13_fighting_spends_nothing_and_conquering_does():
    start = war(earth=(0, 5, 2), sirius=(0, 5, 0), procyon=(1, 5, 1))
    assert "move earth sirius 2 character" in legal(play(start.clone(), "attack earth procyon 1 character, 1, 3"))
    assert legal(play(start, "attack earth procyon 1 character, 6, 1"))[1:] == [
        "move earth sirius 1",
        "move earth procyon 1",
    ]


def test_t14_t16_one_target_and_one_declaration_for_each_source():
    match = play(war(earth=(0, 5, 1), procyon=(0, 5, 1), zaxborn=5), "attack earth zaxborn 1, 3, 3")
    assert legal(match)[:3] == ["end", "again", "attack procyon zaxborn 1"]
    play(match, "attack procyon zaxborn 1, 1, 6")
    assert not legal(match, "a")


def test_t15_t21_a_character_that_stays_behind_is_not_in_the_battle():
    match = play(war(earth=(0, 5, 2), sirius=5, vega=(0, 1, 0)), "attack earth sirius 1, 1, 6")
    assert (planet(match, "earth")[2], seen(match, "characters")[0]) == (0, "earth")


def test_t17_t19_a_defender_that_empties_its_planet_keeps_it_until_the_next_blow():
    match = play(war(earth=(0, 5, 4), sirius=(1, 5, 1)), "attack earth sirius 4, 1, 2, 6")
    assert planet(match, "sirius") == (1, 5, 0)
    assert planet(play(match, "again"), "sirius") == (0, 5, 3)


@pytest.mark.parametrize(
    ("characters", "tech", "form", "tie"),
    [
        (("earth", "rigel"), 5, "1", "1, 1"),
        (("vega", "rigel"), 5, "1 character", "1, 5"),
        (("earth", "baku"), 5, "1", "3, 1"),
        (("earth", "rigel"), 8, "1", "4, 1"),
        (("earth", "rigel"), 2, "1", "1, 4"),
    ],
)
def test_t18_bonuses_and_ties(characters, tech, form, tie):
    """Vega's 2 more tech cancels Ba'ku's 2."""
    match = war(characters, vega=(0, 7 + 2 * ("character" in form), 5), baku=(1, tech, 5))
    play(match, f"attack vega baku {form}, {tie}")
    assert (seen(match, "phase", "dice"), planet(match, "vega")[2], planet(match, "baku")[2]) == (["action", []], 5, 5)


@pytest.mark.parametrize(
    ("dice", "toll", "left"), [("2, 1", 2, (8, 8)), ("6, 1", 3, (7, 6)), ("3, 5", 4, (7, 7)), ("1, 6", 5, (6, 6))]
)
def test_t19_losses_and_the_loss_die(dice, toll, left):
    match = play(war(earth=(0, 5, 9), sirius=(1, 5, 9)), f"attack earth sirius 1, {dice}")
    assert seen(match, "phase", "dice") == ["battle", [int(face) for face in dice.split(",")]]
    assert (planet(play(match, str(toll)), "earth")[2], planet(match, "sirius")[2]) == left


def test_t20_wins_add_up_over_sources_and_lapse():
    match = war(earth=(0, 5, 2), procyon=(0, 5, 2), options={"native_toll": False})
    play(match, "attack earth zaxborn 1, 6, 1, attack procyon zaxborn 2, 6, 1")
    assert (seen(match, "native_wins"), planet(match, "earth")[2]) == (2, 2)
    assert seen(play(match.clone(), "end"), "native_wins", "attack") == [0, None]
    assert planet(play(match, "again, 6, 1"), "zaxborn") == (0, 1, 2)


def test_t21_both_characters_fall_and_the_attackers_returns_first():
    others = {"vega": (0, 5, 0), "deneb": (0, 5, 0), "rigel": (1, 5, 0), "spica": (1, 5, 0)}
    match = play(war(("earth", "sirius"), **others), "attack earth sirius 0 character, 1, 6")
    assert seen(match, "characters", "phase") == [[None, "sirius"], "battle"]
    assert (legal(play(match, "1")), match.to_move) == (["relocate vega", "relocate deneb"], 0)
    play(match, "relocate vega")
    assert (legal(match), match.to_move, seen(match, "turn")) == (["relocate spica", "relocate rigel"], 1, 0)
    assert seen(play(match, "relocate rigel"), "characters", "turn") == [["vega", "rigel"], 1]


def test_t21_a_loss_equal_to_the_troops_spares_the_character():
    match = play(war(("earth", "sirius"), earth=(0, 7, 5), sirius=(1, 5, 2)), "attack earth sirius 1, 3, 1, 1")
    assert (planet(match, "sirius"), seen(match, "characters")[1]) == ((1, 5, 0), "sirius")


def test_t22_the_declared_force_moves_in_and_the_loser_relocates():
    match = war(("earth", "sirius"), earth=(0, 9, 5), sirius=(1, 6, 1), rigel=(1, 5, 0))
    play(match, "attack earth sirius 2 character, 6, 1")
    assert (planet(match, "earth"), planet(match, "sirius")) == ((0, 9, 3), (0, 6, 2))
    assert seen(match, "characters", "phase") == [["sirius", "rigel"], "move"]


def test_t24_the_last_seat_wins_though_natives_remain():
    match = play(war(("earth", "sirius"), earth=(0, 9, 1)), "attack earth sirius 1, 6, 1")
    assert (match.winners, match.to_move, legal(match)) == ((0,), None, [])


@pytest.mark.parametrize(("more", "winners"), [({}, (0, 1)), ({"vega": (0, 1, 0)}, (0,))])
def test_t25_most_planets_win_after_the_last_turn(more, winners):
    match = play(war(number=25, options={"rounds": 25}, **more), "end")
    assert match.winners is None
    assert (play(match, "end").winners, seen(match, "round", "phase")) == (winners, [25, "over"])


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "attack earth mars 1", "no planet 'mars'"),
        ("", "attack rigel spica 1", "Rigel is not yours"),
        ("", "attack earth procyon 1", "already yours"),
        ("", "attack earth vega 1", "no travel line"),
        ("", "attack deneb vega 1", "tech 3"),
        ("", "attack earth sirius 4", "only 3 troops"),
        ("", "attack earth sirius 0", "at least one"),
        ("", "attack earth sirius -1 character", "negative"),
        ("", "attack procyon altair 1 character", "not on Procyon"),
        ("", "move earth sirius 1", "conquered first"),
        ("", "move earth earth 1", "different"),
        ("", "research spica", "Spica is not yours"),
        ("", "research castor", "already at tech 10"),
        ("", "again", "no attack"),
        ("", "die 3", "no die"),
        ("", "place earth", "all been placed"),
        ("attack earth zaxborn 1, 1, 5", "research earth", "you have attacked"),
        ("attack earth zaxborn 1, 1, 5", "attack procyon altair 1", "yours is Zaxborn"),
        ("attack earth zaxborn 1, 1, 5", "attack earth zaxborn 2", "already declared"),
        ("attack procyon zaxborn 1, 1, 6", "again", "nobody is left"),
        ("move earth procyon 2 character", "move procyon earth 2", "only 1 can leave"),
        ("move earth procyon 2 character", "move procyon earth 0 character", "spent"),
        ("move earth procyon 2", "attack earth sirius 1", "only move or end"),
        ("research earth", "end", "a die is due"),
        ("end, end, 1", "end", "2 new troops must be placed"),
        ("end, end, 1", "place rigel", "Rigel is not one"),
    ],
)
def test_an_illegal_move_gets_its_reason_and_changes_nothing(before, move, reason):
    match = war(earth=(0, 5, 3), procyon=(0, 5, 1), deneb=(0, 3, 2), castor=(0, 10, 0))
    view = (play(match, before) if before else match).view(None)
    with pytest.raises(game.IllegalMove, match=reason):
        match.apply(move)
    assert match.view(None) == view
