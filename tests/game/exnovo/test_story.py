"""The lore, default names, annotations and the AI."""

import gc
import json
import pickle
import re
import weakref
from collections import Counter
from functools import cache
from itertools import chain
from random import Random

import pytest

import game
from game.exnovo.components import WHAT, Chronicle
from game.exnovo.facts.captions import KIND_NAMES, SUBJECTS
from game.exnovo.facts.kinds import KINDS, STYLES
from game.exnovo.queries.event_text import action_of
from game.exnovo.queries.gestures import Placing, declining, transfer
from game.exnovo.queries.ground import Ground
from game.exnovo.story import naming, phrases
from game.exnovo.story.caches import PageCache
from game.exnovo.story.city_builder import city_of
from game.exnovo.story.lore import library, slots_in
from game.exnovo.story.name_index import NameIndex, name_index_of
from game.exnovo.story.notes import STORY_LENGTH
from game.exnovo.story.stock import filled
from game.exnovo.story.stories import StoryWriter
from game.exnovo.systems.event_actions import events
from game.exnovo.systems.throws import entries
from game.lab.playout import play_out
from tests.game.exnovo.cities import laid_out, lined, play, power

SLOTS = {*WHAT.values(), "city", "person", "quarter", "lost", "fallen", "gainer", "loser"}
SLOTS |= {"former", "changed", "source", "keeper", "side"}


@cache
def ai_city(geography):
    match = game.new("exnovo", 3, geography, {"size": 1 + geography % 6, "age": 3, "founding": "pick"})
    while match.view(0)["step"] == "lines":
        match.apply(game.bot("hard", 1).choose(match))
    return play_out(play(match, f"pick {geography}"), ["hard", "normal", "easy"])


def test_every_event_and_founding_entry_has_words_of_its_own():
    tables = {"geography": 2, "feature": 2, "location": 2, "decision": 2, "hierarchy": 1, "factions": 1}
    cues = [*map(str, events()), *(f"{table} {n}" for table, dice in tables.items() for n in range(dice, 6 * dice + 1))]
    assert len({library()[cue].title for cue in cues}) == len(cues) == 272
    for cue in cues:
        lore = library()[cue]
        assert "?" in lore.question
        assert lore.lines
        assert all(slots_in(line) <= SLOTS for line in lore.lines)
        assert all(motif.kind in KINDS[WHAT[motif.letter]] for motif in lore.motifs)
        assert set(lore.victims) <= {*KINDS, *(kind for kinds in KINDS.values() for kind in kinds)}


def test_an_action_reads_as_one_sentence():
    assert str(action_of(111)) == "Let a faction gain or lose power."
    assert str(action_of(131)) == "Remove a district, then you may add a faction from outside."
    assert str(action_of(666)) == "Add or remove anything with great drama."
    assert all(is_one_sentence(str(action_of(event))) for event in events())


def test_every_kind_and_founding_entry_has_a_caption():
    assert {what: tuple(names) for what, names in KIND_NAMES.items()} == KINDS
    assert all(list(subjects) == list(entries(table)) for table, subjects in SUBJECTS.items())


def test_a_city_owns_its_caches_so_they_go_with_its_match_and_stay_out_of_a_pickle():
    match = play(laid_out(), "656, end")
    size = len(pickle.dumps(match))
    names = weakref.ref(name_index_of(match.wording_context()))
    assert name_index_of(match.clone().wording_context()) is names()
    assert len(pickle.dumps(match)) == size
    del match
    gc.collect()
    assert names() is None


@pytest.mark.parametrize("style", STYLES)
def test_every_kind_has_names_in_every_style_and_a_city_repeats_none(style):
    assert all(naming.patterns(style, what, kind) for what, kinds in KINDS.items() for kind in kinds)
    match = ai_city(5).clone()
    match.annotate({"style": style})
    names = [element.name for element in city_of(match).elements]
    assert len(set(names)) == len(names)
    assert (city_of(match).name == city_of(ai_city(5)).name) == (style == "northern")


def test_a_new_name_runs_through_the_default_stories_and_a_written_story_stays_text():
    match = ai_city(9).clone()
    match.annotate({"name:t1": "{city} <b>", "story:c2": "One\r\ntwo {lost}\x00"})
    chronicle = city_of(match).chronicle
    assert "{city} <b>" in chronicle[0].story
    assert chronicle[1].story == "One\ntwo {lost}"


def is_one_sentence(story):
    return story[0].isupper() and story.endswith(".") and not re.search(r"[.?!] |[{}]", story)


def test_all_the_lines_that_stories_are_made_of_are_single_sentences():
    stock = [*chain(*phrases.PLAIN), *phrases.FIRST_POWER, *phrases.BUILDING, *phrases.CROWDING, *phrases.PARTING]
    stock += [lore.again for lore in library().values() if lore.again]
    for line in [*stock, *(line for lore in library().values() for line in lore.lines)]:
        assert is_one_sentence(line.format_map(dict.fromkeys([*SLOTS, "title"], "Name"))), line
    assert all(len({slots_in(line) for line in row}) == 1 for row in phrases.PLAIN)
    assert all(slots_in(library()[str(roll)].lines[0]) <= {"city", "person", "quarter"} for roll in events())


@pytest.mark.parametrize("geography", range(2, 13))
def test_a_story_is_one_sentence_and_a_city_uses_no_clause_twice(geography):
    match = ai_city(geography)
    pages, writer = match.world.the(Chronicle).pages, StoryWriter(name_index_of(match.wording_context()), Counter())
    stories = [writer.story(page, index, pages[index - 1] if index else None) for index, page in enumerate(pages)]
    assert all(is_one_sentence(filled(story, lambda _: "name")) for story in filter(None, stories))
    assert max(writer.used.values()) == 1


def test_an_event_that_keeps_coming_up_is_told_anew_with_its_subject_and_its_names():
    match = play(laid_out(), ", ".join(f"335, add landmark r{n}, done, end" for n in range(1, 9)))
    city = city_of(match)
    stories = [entry.story for entry in city.chronicle if entry.event]
    assert len({story[:20] for story in stories}) == len({entry.title for entry in city.chronicle[1:]}) == 8
    assert all("dealers" in story and library()["335"].title not in story for story in stories)
    assert all(mark.name.removeprefix("The ") in story for mark, story in zip(city.landmarks, stories, strict=True))


def test_a_move_tells_only_its_own_page_again(monkeypatch):
    match, told, story = play(laid_out(), "335, add landmark r1, done, end, 656, end, 335"), [], StoryWriter.story
    city_of(match)
    monkeypatch.setattr(StoryWriter, "story", lambda *given: told.append(given[2]) or story(*given))
    monkeypatch.setattr(NameIndex, "__init__", None)
    match.apply("add landmark r2")
    match.annotate({"kind:l2": "mill", "spot:l2": [1, 1]})
    assert "Mill" in city_of(match).chronicle[-1].story
    assert set(told) == {3}


def test_what_is_kept_of_the_closed_pages_never_shows(monkeypatch):
    match, edits = ai_city(4).clone(), [{"name:d1": "Mine"}, {"kind:l2": "mill"}, {"story:c3": "Told."}]
    for edit in [*edits, {"style": "desert"}, {"name:city": "Ur"}, {"name:d1": None}]:
        city_of(match)
        match.annotate(edit)
        warm = city_of(match), city_of(match, 3)
        with monkeypatch.context() as patch:
            patch.setattr(PageCache, "over", lambda _, pages, begin, go_on, *__: go_on(begin(), 0))
            match.annotate({})
            assert warm == (city_of(match), city_of(match, 3))


def test_the_timeline_keeps_the_name_that_a_transformed_element_had():
    match = play(laid_out("add district r1"), "564, end")
    match.annotate({"name:d1": "Before", "name:d1.1": "After"})
    assert [city_of(match, event).districts[0].name for event in (0, 1)] == ["Before", "After"]
    with pytest.raises(ValueError, match="no event 7"):
        city_of(match, 7)


@pytest.mark.parametrize(
    "notes",
    [
        {"style": "baroque"},
        {"name:d1": 5},
        {"name:d1": "x" * 41},
        {"story:c1": "x" * (STORY_LENGTH + 1)},
        {"kind:d1": "sea"},
        {"spot:d1": [1, 1e99]},
        {"shape:t1": [[1, 1]]},
        {"colour:f1": 'red"/>'},
        {"sketch": [{"points": [[1, 1]], "colour": "#000000", "width": 0}]},
        {"mood": "grim"},
    ],
)
def test_a_save_with_a_bad_annotation_is_refused(notes, tmp_path):
    path = tmp_path / "city.paperworlds"
    ai_city(6).save(path)
    assert city_of(game.load(path)) == city_of(ai_city(6))
    path.write_text(json.dumps({**json.loads(path.read_text()), "annotations": notes}))
    with pytest.raises(game.BadSave, match=next(iter(notes))):
        game.load(path)


@pytest.mark.parametrize("geography", range(2, 13))
def test_the_ai_builds_on_dry_land_beside_the_town(geography):
    city = city_of(ai_city(geography))
    ground = Ground(city)
    assert all(ground.to_water(district.spot) > 0 for district in city.districts)
    assert all(ground.to_rim(district.spot) > 0 for district in city.districts)
    assert all(ground.to_water(d.spot) < 0.5 for d in city.districts if d.kind == "harbour")
    assert all(ground.to_river(mark.spot) < 0 for mark in city.landmarks if mark.kind == "bridge" and ground.rivers)
    assert all(entry.story for entry in city.chronicle)
    assert city.threads


@pytest.mark.parametrize("seed", range(5))
def test_a_suggested_river_reaches_the_sea(seed):
    match = play(lined(size=1, age=1, founding="pick"), "pick 9")
    for moves in ("end, pick 7", ""):
        placing = Placing(match, "terrain")
        match = play(placing.gesture(placing.suggest(Random(seed))).played(match), moves)
    city = city_of(match)
    assert "sea" in Ground(city).kinds_at(city.terrain[1].shape[-1])


def test_the_ai_spares_what_a_person_named():
    match = play(laid_out("add landmark r1, done, add landmark r2, done"), "544")
    for named, other in (("l1", "l2"), ("l2", "l1")):
        trial = match.clone()
        trial.annotate({f"name:{named}": "Mine"})
        assert {str(game.bot("hard", seed).choose(trial)) for seed in range(6)} == {f"remove {other}"}


def test_power_taken_from_a_faction_makes_a_rivalry():
    city = "add resource r1, skip, add faction r2, done, add faction r3, done, gain f1, take s1"
    match = play(laid_out(city), "111")
    play(match, ",".join(map(str, transfer(match, "f1", "f2", 2))))
    assert power(match) == {"s1": 0, "f1": 0, "f2": 2}
    assert [faction.rivals for faction in city_of(match).factions] == [("f2",), ("f1",)]


def test_ending_a_turn_declines_optional_steps_only():
    assert list(map(str, declining(play(laid_out("add district r1"), "144")))) == ["skip", "skip", "end"]
    assert declining(play(laid_out(), "335")) == []


@pytest.mark.parametrize(
    "options", [{"founding": "layout"}, {"open_ended": True}, {"correction_dice": 5, "extra_events": 3}]
)
def test_the_ai_finishes_every_variant(options):
    assert city_of(play_out(game.new("exnovo", 2, 1, options), ["hard", "easy"])).population > 0
