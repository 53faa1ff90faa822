"""The house rules, H1 to H4, each alone and all mixed."""

from itertools import product
from random import Random

import pytest

import game
from game.lab.playout import play_out
from game.tuc import GAME
from game.tuc.bot.weights import CANDIDATES
from game.tuc.events import CutOff
from game.tuc.facts.chart import IDS, NUMBER, members
from game.tuc.queries.house import preview_research, score_change
from tests.game.tuc.wars import HOUSE, RULES, legal, opened, planet, play, seen, war

RELICS = {"throne": "zaxborn", "forge": "baku", "library": "antares"}
CHAIN = {"sirius": (1, 4, 0), "polaris": (1, 4, 0), "capella": (1, 4, 0), "pollux": (1, 4, 0)}


def names(planets):
    return [IDS[number] for number in members(planets)]


def with_envoys(**planets):
    return war(options={"envoys": True}, **{"sirius": 2, "procyon": 5, "zaxborn": 6} | planets)


def test_the_lobby_opens_on_the_house_edition_and_names_the_printed_game():
    first, *_, last = GAME.rules.presets
    assert (first.id, [first.options[rule] for rule in RULES]) == ("house", [True] * 4)
    assert (last.id, str(last.name), last.options) == ("printed", "As printed", {})
    assert not any(game.new("tuc", 2, 1).config.options[rule] for rule in RULES)


def test_h1_natives_with_less_tech_join_even_if_research_fails():
    match = play(with_envoys(), "research earth, 1, 1")
    assert [planet(match, name) for name in ("sirius", "procyon")] == [(0, 4, 0), (None, 5, 0)]
    assert planet(match, "polaris")[0] is None


def test_h1_a_success_also_wins_those_who_were_level():
    match = play(with_envoys(), "research earth, 6, 6")
    assert [planet(match, name) for name in ("procyon", "zaxborn")] == [(0, 5, 0), (None, 6, 0)]


def test_h1_troops_may_move_in_at_once():
    assert "move earth sirius 2" in legal(play(with_envoys(earth=(0, 5, 2)), "research earth, 1, 1"))


def test_h1_leaves_a_rivals_planets_alone():
    assert planet(play(with_envoys(sirius=(1, 1, 0)), "research earth, 6, 6"), "sirius") == (1, 1, 0)


def test_h1_is_off_by_default():
    assert seen(play(war(sirius=2), "research earth, 6, 6"), "holdings") == [1, 1]


@pytest.mark.parametrize(("dice", "succeeds"), [("1, 1", False), ("6, 6", True)])
def test_the_preview_of_research_comes_true(dice, succeeds):
    match = with_envoys()
    _, joining, wavering = preview_research(match.world, NUMBER["earth"])
    assert (names(joining), names(wavering)) == (["sirius"], ["procyon"])
    assert seen(play(match, f"research earth, {dice}"), "holdings")[0] == 2 + succeeds


@pytest.mark.parametrize(("heartland", "winners"), [(False, (1,)), (True, (0,))])
def test_h2_only_the_largest_linked_group_wins(heartland, winners):
    lands = {"procyon": (0, 1, 0), "pollux": (1, 1, 0), "vega": (1, 1, 0)}
    match = play(war(options={"rounds": 10, "heartland": heartland}, **lands), "end, place vega, end")
    assert match.winners == winners


def test_h2_a_conquest_cuts_an_empire_as_foretold():
    match = war(("antares", "pollux"), options={"heartland": True}, antares=(0, 5, 3), **CHAIN)
    assert score_change(match.world, 0, NUMBER["polaris"]) == (1, 2)
    assert seen(play(match, "attack antares polaris 1"), "scores", "holdings") == [[2, 2], [2, 3]]
    assert [names(event.planets) for event in match.world.events if isinstance(event, CutOff)] == [["sirius"]]


def test_h2_planets_that_are_cut_off_still_bring_troops():
    lands = dict.fromkeys(("vega", "pollux", "polaris"), (1, 5, 0))
    assert seen(play(war(options={"heartland": True}, **lands), "end"), "scores", "to_place") == [[1, 1], 2]


@pytest.mark.parametrize(("levy", "troops"), [(False, 1), (True, 4)])
def test_h3_the_levy_adds_three_troops(levy, troops):
    assert seen(play(war(options={"levy": levy}, spica=(1, 5, 0)), "end"), "to_place") == troops


def test_h4_two_dice_place_the_relics_and_the_middle_is_rolled_again():
    assert seen(opened("10, 11", relics=True), "phase", "turn", "relics") == ["site", None, {}]
    deals = [seen(opened(f"10, 1, {face}", relics=True), "relics") for face in range(1, 7)]
    assert len({tuple(deal.values()) for deal in deals}) == 6
    assert all(set(deal.values()) == {"earth", "baku", "antares"} for deal in deals)


def test_h4_a_relic_is_no_home():
    match = opened("1, 1", relics=True)
    assert len(legal(match)) == 17
    with pytest.raises(game.IllegalMove, match="Earth has a relic"):
        match.apply("home earth")


def test_h4_envoys_do_not_sway_a_relic():
    match = play(war(options={"envoys": True}, relics=RELICS), "research earth, 6, 6")
    assert [planet(match, name)[0] for name in ("sirius", "zaxborn")] == [0, None]


def test_h4_the_throne_counts_as_three_and_changes_hands():
    match = war(relics=RELICS, earth=(0, 5, 2), zaxborn=(1, 5, 0))
    assert seen(match, "scores") == [1, 4]
    assert seen(play(match, "attack earth zaxborn 1"), "scores") == [4, 1]


@pytest.mark.parametrize(("linked", "score"), [(["spica"], 3), (["spica", "canopus", "aldebaran"], 4)])
def test_h4_the_throne_scores_only_in_the_heartland_and_helps_to_choose_it(linked, score):
    lands = dict.fromkeys(("zaxborn", *linked), (1, 5, 0))
    assert seen(war(options={"heartland": True}, relics=RELICS, **lands), "scores")[1] == score


def test_h4_the_forge_adds_two_troops_even_when_cut_off():
    match = war(options={"heartland": True}, relics=RELICS, spica=(1, 5, 0), baku=(1, 0, 0))
    assert seen(play(match, "end"), "to_place") == 3


@pytest.mark.parametrize(("before", "after"), [(5, 7), (9, 10)])
def test_h4_the_library_adds_two_levels_without_a_roll(before, after):
    match = war(options={"envoys": True}, relics=RELICS, earth=(0, before, 1), antares=(0, 2, 0), sirius=6)
    play(match, "research earth")
    assert (match.to_move, planet(match, "earth")[1], planet(match, "sirius")) == (0, after, (0, 6, 0))


@pytest.mark.parametrize("switches", list(product((False, True), repeat=len(RULES)))[1:])
def test_every_mix_is_played_to_its_end_and_the_best_score_wins(switches):
    seats = 2 + sum(switches) % 3
    match = game.new("tuc", seats, 1, HOUSE | {"rounds": 4} | dict(zip(RULES, switches, strict=True)))
    scores = seen(play_out(match, ["hard", "random", "normal", "easy"][:seats]), "scores")
    assert match.winners == tuple(seat for seat in range(seats) if scores[seat] == max(scores))


def advice(match, level="hard"):
    choice = game.bot(level, seed=1).think(match)
    return str(choice.move), str(choice.reason)


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_every_level_sends_envoys_and_says_so(level):
    move, reason = advice(war(number=2, options=HOUSE, earth=(0, 5, 1)), level)
    assert (move, reason) == ("research earth", "Your envoys are sure to win over Sirius, Procyon and Zaxborn.")


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_the_ai_cuts_a_heartland_rather_than_take_a_planet_at_its_edge(level):
    lands = CHAIN | dict.fromkeys(("earth", "procyon", "castor"), (1, 4, 0)) | {"aldebaran": (0, 4, 0)}
    lands |= dict.fromkeys(("betelgeuse", "rigel", "spica"), (0, 4, 0))
    match = war(("antares", "pollux"), options={"heartland": True, "rounds": 10}, antares=(0, 5, 9), **lands)
    move, reason = advice(match, level)
    assert move.startswith("attack antares polaris")
    assert "lower its score by 4" in reason


def test_master_tries_several_homes_only_with_envoys():
    def homes(**options):
        return {plan[0].move for plan in GAME.strategy.candidates(opened("home vega", **options), Random(1))}

    assert (len(homes()), len(homes(envoys=True))) == (1, CANDIDATES)


def test_the_chances_see_a_cut_and_the_throne():
    def chance(**planets):
        lands = dict.fromkeys(("betelgeuse", "rigel", "spica"), (0, 4, 0)) | CHAIN | planets
        return GAME.strategy.prospects(war(("rigel", "pollux"), number=9, options=HOUSE, relics=RELICS, **lands))[0]

    assert chance(zaxborn=(1, 4, 0), earth=(1, 4, 0)) < chance(earth=(1, 4, 0)) < chance(deneb=(1, 4, 0))


@pytest.mark.parametrize(
    ("lands", "words"),
    [
        ({"procyon": (0, 1, 0), "vega": (1, 1, 0)}, "Bruno ended with 2 planets against Ada's 2, but 1 was cut off"),
        ({"zaxborn": (0, 1, 0), "spica": (1, 1, 0)}, "The Throne decided it: its planet counted as 3 for Ada."),
    ],
)
def test_the_review_opens_with_the_house_rule_that_decided(lands, words):
    match = war(options={"rounds": 10, "heartland": True}, relics=RELICS, **lands)
    assert words in str(GAME.strategy.verdict(play(match, "end, place rigel, end")))


def test_the_review_blames_no_house_rule_for_a_plain_lead():
    match = war(options={"rounds": 10, "heartland": True}, procyon=(0, 1, 0))
    assert not GAME.strategy.verdict(play(match, "end, end"))
