import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.core.chance import mix, weighted_index
from game.core.files import file_stem
from game.core.moves import Move, parse
from game.core.options import Option
from game.core.plain_text import clean_name
from game.core.text import percent
from game.core.world import Component, World
from game.lab.playout import play_out


class Health(Component, frozen=True):
    points: int


class Charge(Move, frozen=True):
    source: str
    troops: int
    mounted: bool = False


def test_a_fork_and_its_world_never_see_each_others_writes():
    world = World()
    knight, squire = world.spawn(Health(3)), world.spawn(Health(1))
    fork = world.fork()
    fork.put(knight, Health(2))
    world.drop(squire, Health)
    assert dict(world.all(Health)) == {knight: Health(3)}
    assert dict(fork.all(Health)) == {knight: Health(2), squire: Health(1)}
    assert fork.spawn() == world.spawn()


def test_a_fork_shares_a_table_until_it_writes():
    world = World()
    world.spawn(Health(3))
    fork = world.fork()
    assert fork.all(Health) is world.all(Health)
    fork.drop(0, Health)
    assert (fork.find(0, Health), world.find(0, Health)) == (None, Health(3))


@pytest.mark.parametrize(
    ("move", "text"), [(Charge("hill", 0), "charge hill 0"), (Charge("a", 2, True), "charge a 2 mounted")]
)
def test_notation_follows_from_the_fields(move, text):
    assert (str(move), parse(text.upper(), (Charge,))) == (text, move)


@pytest.mark.parametrize(
    "text", ["charge", "charge hill x", "charge hill 1 fast", "charge hill 1 mounted now", "charge hill ٢"]
)
def test_a_malformed_move_is_told_its_form(text):
    with pytest.raises(game.IllegalMove, match="charge SOURCE TROOPS MOUNTED"):
        parse(text, (Charge,))


@pytest.mark.parametrize("name", game.names())
@given(data=st.data())
def test_any_text_is_played_or_refused_in_one_line(name, data):
    match = game.new(name, seats=2, seed=1)
    words = st.sampled_from([kind.verb for kind in match.config.rules.moves] + str(match.legal()[0]).split())
    text = data.draw(st.text() | st.lists(words | st.integers(-2, 99).map(str) | st.text(max_size=3)).map(" ".join))
    try:
        match.apply(text)
    except game.IllegalMove as error:
        assert (len(str(error).splitlines()), match.history) == (1, [])
    else:
        assert match.history == [" ".join(text.lower().split())]


@pytest.mark.parametrize("move", [None, 3, b"end", ["end"], Charge("hill", 1)])
def test_what_is_no_move_is_refused(move):
    with pytest.raises(game.IllegalMove, match="not a move of this game"):
        game.new("urbes").apply(move)


def test_dice_are_even_and_weights_are_honoured():
    faces = Counter(mix(mix(7, 0), count) % 6 for count in range(12_000))
    assert all(1850 < times < 2150 for times in faces.values())
    assert [weighted_index(bits, [1, 3, 2]) for bits in range(6)] == [0, 1, 1, 1, 2, 2]


def test_the_dice_depend_only_on_the_seed_and_on_how_many_came_before():
    def dice(level, seed):
        match = play_out(game.new("urbes", seats=2, seed=seed, options={"year_limit": 5}), [level] * 2)
        return [move for move in match.history if move.startswith("die")]

    assert dice("easy", 4) == dice("random", 4) != dice("easy", 5)
    typed, rolled = game.new("urbes", seed=4), game.new("urbes", seed=4)
    for match in (typed, rolled):
        match.apply("build house a1")
        match.apply("build factory a2")
    typed.apply("die 1")
    rolled.roll()
    assert typed.roll() == rolled.roll()


def test_rolling_and_choosing_are_refused_out_of_turn():
    match = game.new("urbes", options={"rough": 1})
    with pytest.raises(ValueError, match="roll"):
        game.bot("easy").choose(match)
    match.roll()
    with pytest.raises(game.IllegalMove, match="seat 0 is to move"):
        match.roll()


def test_a_very_long_game_pickles():
    match = play_out(game.new("urbes", seats=16, seed=1, options={"year_limit": 200}), ["random"] * 16)
    assert len(match.history) > 6000
    assert pickle.loads(pickle.dumps(match)).history == match.history


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: game.new("chess"), "chess"),
        (lambda: game.bot("expert"), "expert"),
        (lambda: game.new("urbes", seed="1"), "seed"),
        (lambda: game.new("urbes").view(2), "seat"),
    ],
)
def test_a_bad_argument_is_named(call, named):
    with pytest.raises(ValueError, match=named):
        call()


def test_option_values_are_read_in_any_case():
    tech = Option("tech", 2, "", "", range(11), ("roll",))
    assert (tech.read(" ROLL"), tech.read("10"), Option("toll", True, "", "").read("False")) == ("roll", 10, False)
    with pytest.raises(ValueError, match="from 0 to 10 or 'roll', not 11"):
        tech.read("11")


def test_names_keep_their_letters_and_lose_what_cannot_be_shown():
    assert clean_name("  Zoe\u0308\x00 \u200b\ud800Ω\nЖ 東京 ") == "Zoë Ω Ж 東京"
    assert len(clean_name("x" * 99)) == 40


@pytest.mark.parametrize(
    ("name", "stem"), [("../..", "Untitled"), ("a/b\\c:d?", "a b c d"), ("NUL", "_NUL"), ("Ζωή.", "Ζωή")]
)
def test_a_name_makes_a_harmless_file_name(name, stem):
    assert file_stem(name) == stem


def test_a_percentage_never_rounds_a_risk_away():
    chances = [0, 1e-6, 0.0006, 0.5, 0.625, 0.99949, 0.9999, 1 - 1e-15]
    shown = ["0%", "under 0.1%", "0.1%", "50%", "62.5%", "99.9%", "over 99.9%", "100%"]
    assert [str(percent(chance)) for chance in chances] == shown
