"""The present day: descriptions, people, hooks and rumours, and each style's words."""

import re
from collections import Counter
from itertools import chain

import pytest

from game.exnovo.components import WHAT
from game.exnovo.events import Cued, Did
from game.exnovo.facts.kinds import GEOGRAPHIES, KINDS, STYLES, SYMBOLS
from game.exnovo.story import phrasebook, phrases
from game.exnovo.story.cast import numbers_for
from game.exnovo.story.city_builder import city_of
from game.exnovo.story.lore import library, slots_in
from game.exnovo.story.mentions import NameFinder
from game.exnovo.story.phrasebook import in_style, lines_of
from game.exnovo.systems.event_actions import events
from game.exnovo.wording import describe_event
from tests.game.exnovo.cities import laid_out, play
from tests.game.exnovo.stories import edited, finished
from tests.repeats import lines_in, most_shared

SEEDS = range(20)
PLACES = {
    "city",
    "quarter",
    "elsewhere",
    "place",
    "ruin",
    "road",
    "wall",
    "wild",
    "water",
    "trade",
    "inn",
    "shop",
    "seat",
}
PEOPLE = {"faction", "rival", "abroad", "chief", "local", "other", "patron", "here", "leader", "owner", "own", "serves"}
OTHERS = {"it", "year", "person", "site", "blow", "triumph", "keeper", "family"}
WORDS = {"drink", "dish", "cheap", "fair", "dear", "sum", "watch", "pet"}
OUT_OF_PLACE = {
    "future": "thatch goat goatherd sheep shepherd pigs? horses? carts? wagons? candles? chimneys? masons? ink "
    "hearths? taverns? ploughs? barns? penny lanterns? duchess miles? cottages? stables? "
    "lamplighters? barrels? sacks? goose geese",
    "desert": "thatch snow frost pigs? peat mittens penny alderman parish cottages?",
    "southern": "thatch peat mittens penny alderman",
}


def all_lines():
    told = ((*e.titles, e.question, *e.lines, e.again, e.trace, e.hook, e.sign) for e in library().values())
    stock = (*phrases.PLAIN, phrases.BUILDING, phrases.CROWDING, phrases.SPREADING, phrases.QUIET, phrases.PARTING)
    return [line for line in chain(*told, *stock, *phrasebook._common().values()) if line]


def texts_of(city):
    yield from (city.about, city.government)
    for subject in (*city.elements, *city.pins, *city.hooks, *city.rumours):
        yield from (getattr(subject, field, "") for field in ("name", "about", "role", "goal", "means", "truth"))


def test_every_event_has_a_second_telling_a_trace_and_a_hook():
    for roll in set(events()) - {663}:
        told = library()[str(roll)]
        assert slots_in(told.again) <= {"city", "person", "quarter"}
        assert all((told.again, told.trace, " | " in told.hook))


@pytest.mark.parametrize("style", STYLES)
def test_every_kind_has_words_in_every_style_and_every_slot_is_known(style):
    sections = [f"{what} {kind}" for what, kinds in KINDS.items() for kind in kinds]
    sections += [f"{part} {symbol}" for part in ("means", "title") for symbol in SYMBOLS]
    sections += [*(f"arrival {land}" for land in GEOGRAPHIES.values()), *(f"word {word}" for word in WORDS)]
    assert [section for section in sections if not lines_of(style, section)] == []
    story_slots = {*WHAT.values(), "lost", "fallen", "gainer", "loser", "former", "changed", "source", "side", "author"}
    for line in all_lines():
        assert slots_in(in_style(style, line)) == slots_in(line) <= PLACES | PEOPLE | OTHERS | WORDS | story_slots


@pytest.mark.parametrize("style", OUT_OF_PLACE)
def test_a_style_has_no_words_that_are_out_of_place(style):
    banned = re.compile(rf"\b({OUT_OF_PLACE[style].replace(' ', '|')})\b", re.IGNORECASE)
    lines = (in_style(style, line).replace("Red Ink", "") for line in all_lines())
    assert [line for line in lines if banned.search(line)] == []


def test_a_swap_keeps_its_capital_and_mends_its_article():
    assert in_style("future", "A goose met a goatherd. Carts came.") == "An octopus met a vat scrubber. Trucks came."


@pytest.mark.parametrize("seed", SEEDS)
def test_everything_in_a_city_is_described_and_nothing_is_left_unfilled(seed):
    city = city_of(finished(seed))
    kinds, wanted = Counter(pin.kind for pin in city.pins), numbers_for(city)
    assert (kinds["inn"], kinds["shop"], len(city.hooks), len(city.rumours)) == (*wanted[:2], *wanted[3:])
    assert kinds["person"] >= wanted.people
    assert all(len(subject.about.split()) >= 6 for subject in (*city.elements, *city.pins))
    assert all(city.find(f.leader).role and f.goal and f.means and f.truth for f in city.factions)
    assert all(city.find(pin.at) for pin in city.pins)
    assert len({pin.name for pin in city.pins}) == len(city.pins)
    assert [text for text in texts_of(city) if re.search(r"[{}|]|  |\bthe the\b|[.?!] [a-z]|\ba [aeio]", text)] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hook_names_a_person_and_a_place_and_some_come_of_the_history(seed):
    city = city_of(finished(seed))
    finder = NameFinder([("city", city.name), *((s.key, s.name) for s in (*city.elements, *city.pins))])
    for hook in city.hooks:
        named = {key[0] for key in finder.keys_in(hook.about)}
        assert named & set("pb"), hook
        assert named & set("dlstim"), hook
    assert sum(bool(hook.recalls) for hook in city.hooks) >= min(len(city.hooks) - 2, city.events // 2)
    assert f"year {city.year:,}" not in " ".join(texts_of(city))


def test_no_hook_or_closing_line_is_in_more_than_three_of_twenty_cities():
    cities = [lines_in(city_of(finished(seed))) for seed in SEEDS]
    assert [sort for sort in cities[0] if most_shared(cities, sort) > 3] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_chronicle_repeats_no_heading_and_leaves_no_ruins_of_ruins(seed):
    city = city_of(finished(seed))
    assert max(Counter(entry.title for entry in city.chronicle).values()) == 1
    assert not [mark.name for mark in city.landmarks if mark.was == "ruins" and mark.name.startswith("Ruins")]


def test_a_removed_ruin_is_a_site_but_keeps_its_name_in_a_city_of_the_first_release():
    match = play(laid_out("add landmark r1, done"), "544")
    match.annotate({"kind:l1": "ruins", "name:l1": "The Slate Ruins"})
    match.apply("remove l1")
    assert city_of(match).landmarks[0].name == "Site of the Slate Ruins"
    match.annotate({"naming": None})
    assert city_of(match).landmarks[0].name == "Ruins of the Slate Ruins"


def test_a_story_does_not_say_of_a_thing_what_cannot_be_true_of_it():
    match = play(laid_out("add district r1, grow d1"), "162, add landmark r2, done")
    assert "two carts could pass on top" in city_of(match).chronicle[-1].story
    match.annotate({"kind:l1": "library"})
    assert "two carts" not in city_of(match).chronicle[-1].story.lower()
    thinned = city_of(play(laid_out("add district r1, grow d1"), "535"))
    assert f"part of {thinned.districts[0].name}".lower() in thinned.chronicle[-1].story.lower()


def test_every_general_hook_has_a_title_of_its_own_and_a_place():
    hooks = lines_of("northern", "hook")
    assert [hook for hook in hooks if not slots_in(hook) & PLACES - {"city"}] == []
    titles = Counter(hook.partition(" | ")[0] for hook in (*hooks, *(told.hook for told in library().values())) if hook)
    assert [title for title, times in titles.items() if times > 1] == []


def test_the_log_has_the_styles_words():
    context = edited(finished(0), {"style": "future"}).wording_context()
    assert str(describe_event(Did(0, Cued("135")), context).text) == "Warfare: The Last Full Ration."


def test_a_young_city_has_nothing_that_goes_back_for_generations():
    young = [city for city in (city_of(finished(seed)) for seed in SEEDS) if city.year < 50]
    assert len(young) >= 5
    assert [text for city in young for text in texts_of(city) if re.search("generations|thirty years", text)] == []
