"""The house rules of Uz, Z27 to Z30, and the secret that they add."""

from itertools import product
from random import Random

import pytest

import game
from game.core.events import ONLOOKER
from game.core.players import LEVELS
from game.lab.playout import play_out
from game.session.player_view import witnessed
from game.uz import GAME
from game.uz.facts.goods import BACKS, errands
from game.uz.queries.prayer import threat_of
from game.uz.queries.rematch import swapped
from game.uz.queries.summary import summarize
from tests.game.uz.example import HOUSE
from tests.game.uz.test_rules import REST, WET, dealt, farmers, go, legal, play, refused, see

DEAL = "lightning tornado flood"
EVERY_CARD = ["pray disease", "pray drought", "pray flood", "pray lightning", "pray tornado"]


def house(*texts, seats=2):
    return dealt(DEAL, *texts, seats=seats, options=HOUSE)


def log(match, viewer):
    events, context = witnessed(match.records(), viewer), match.wording_context()
    return [str(line.text) for event in events if (line := GAME.rules.describe_event(event, context))]


def test_the_house_edition_comes_first_and_is_never_the_default():
    assert list(game.presets("uz")) == ["house", "fair", "printed"]
    assert not any(game.new("uz", 2, 1).config.options[name] for name in HOUSE)
    assert "face_down" not in dealt(DEAL).view(None)


def test_z27_god_holds_six_cards_and_the_deal_only_picks_the_recipes():
    match = dealt("blessing disease drought", options={"six_cards": True})
    assert see(match, "powers", "recipes") == (list(BACKS), ["breakfast", "cookies", "soup"])
    assert "The Eggnog is left out this week." in log(match, 1)
    go(match, "flood", REST)
    refused(match, "flood", "rests today")
    assert see(go(match, "drought", REST), "spent") == ["drought"]


def test_z28_a_card_that_is_named_does_nothing_and_stays_ready():
    match = house("disease")
    assert (match.to_move, see(match, "phase"), legal(match)) == (1, "prayer", EVERY_CARD)
    go(match, "pray disease")
    assert see(match, "sick", "closed", "spent", "face_down") == ([], [], [], None)
    assert see(match, "prayers") == [{"day": 2, "named": "disease", "card": "disease"}]
    assert log(match, 1)[-1] == "Ada prays against the disease, and stops it."
    assert "disease" in legal(go(match, REST))


def test_z28_any_other_card_strikes_and_rests_and_cannot_be_named_meanwhile():
    match = house("lightning barn, pray tornado")
    assert see(match, "fires", "spent") == (["barn"], ["lightning"])
    assert "Ada prays against the tornado, but God's card is the lightning." in log(match, 1)
    go(match, REST, "drought")
    refused(match, "pray lightning", "not ready")
    refused(match, "pray blessing", "face up")
    refused(match, "pray hail", "no such card")
    refused(match, "end", "must first pray")
    assert see(go(match, "pray drought"), "spent") == []


def test_z28_a_pass_and_a_blessing_are_open():
    assert see(house("pass"), "phase", "prayers") == ("farm", [])
    match = house("pass, step lake, end, end, end, end, bless 1, flood")
    assert match.view(1)["blessed"] == 1
    assert farmers(go(match, "pray tornado"))[0] == "lake water"


def test_z28_a_prayer_can_stop_the_third_death():
    crowd = ("pass", "step lake, end," * 3, "end, flood")
    assert threat_of(house(*crowd).world, "flood").is_fatal
    assert (house(*crowd, "pray flood").winners, house(*crowd, "pray drought").winners) == (None, (1,))


@pytest.mark.parametrize(("seats", "order"), [(3, [1, 2, 1, 2, 1]), (5, [1, 2, 3, 4, 1])])
def test_z28_the_farmers_take_turns_to_pray(seats, order):
    match, movers = house(seats=seats), []
    while match.winners is None:
        movers.append(go(match, "drought").to_move)
        go(match, "pray drought", REST)
    assert movers == order


def test_z28_a_lone_disaster_is_named_without_asking():
    match = dealt("blessing drought flood", "drought, pray flood", REST, "flood", options={"prayer": True})
    assert (see(match, "prayers")[-1]["named"], match.history[-1], see(match, "phase")) == ("flood", "flood", "farm")


def test_z29_every_deal_has_a_quick_a_middling_and_a_slow_dish():
    deals = list(product(("blessing", "lightning"), ("disease", "tornado"), ("drought", "flood")))
    for cards in deals:
        recipes = see(dealt(" ".join(cards), options={"even_deal": True}), "recipes")
        quick, middling, slow = sorted(1 + sum(errands([recipe], ()).values()) for recipe in recipes)
        assert (quick, middling, slow >= 11) == (9, 10, True)
    match = play(WET, options={"even_deal": True})
    assert match.odds() == {"deal blessing": 0.5, "deal lightning": 0.5}
    refused(match, "deal flood", "this draw is the blessing or the lightning")


def test_z30_a_short_week_begins_on_day_2_with_goods_out_of_the_supply():
    match = dealt(DEAL, options={"short_week": True})
    assert see(match, "day") == 2
    assert farmers(match) == ["farmhouse water", "farmhouse wheat", "farmhouse wheat", "farmhouse honey"]
    refused(go(match, "pass, step lake, step field"), "get wheat", "both wheat tokens")
    assert go(match, REST, *[f"pass, {REST}"] * 4).winners == (0,)


@pytest.mark.parametrize("switches", list(product([False, True], repeat=4)), ids=str)
def test_any_choice_of_house_rules_can_be_played_to_the_end(switches):
    options = dict(zip(HOUSE, switches, strict=True)) | {"rules": ("printed", "balanced")[sum(switches) % 2]}
    seats = 2 + sum(switches) % 4
    match = play_out(game.new("uz", seats, 1, options), ["easy"] * seats)
    assert match.winners in ((0,), tuple(range(1, seats)))


def test_the_same_recipes_come_again_with_the_sides_swapped():
    again = go(swapped(house()), WET)
    while again.to_move == game.CHANCE:
        again.roll()
    assert see(again, "recipes") == see(house(), "recipes")


def twins():
    """The same game but for the face-down card."""
    cards = ("disease", "tornado barn lake", "tornado farmhouse lake", "lightning windmill")
    return [house("pass, step lake, end, end, end, end", card) for card in cards]


@pytest.mark.parametrize("viewer", [1, ONLOOKER])
def test_twin_games_look_alike_to_all_but_god(viewer):
    def known(match):
        return match.view(viewer), legal(match), log(match, viewer), match.imagine(viewer, Random(1)).view(None)

    first, *others = twins()
    assert (first.view(viewer)["face_down"], first.view(0)["face_down"]) == ("hidden", "disease")
    assert all(known(other) == known(first) for other in others)


@pytest.mark.parametrize("level", LEVELS)
def test_twin_games_get_the_same_prayer_for_the_same_reason(level):
    choices = [game.bot(level, 1).think(match) for match in twins()[:2]]
    assert len({(choice.move, str(choice.reason)) for choice in choices}) == 1


def test_twin_games_are_given_the_same_chances():
    assert len({tuple(GAME.strategy.prospects(match)) for match in twins()}) == 1


def test_the_last_answered_prayer_is_among_the_days_to_remember():
    summary = summarize(house("flood, pray flood", REST, "drought, pray drought", REST, *[f"pass, {REST}"] * 3))
    assert "Bruno prays against the drought, and stops it." in [str(highlight.text) for highlight in summary.highlights]
