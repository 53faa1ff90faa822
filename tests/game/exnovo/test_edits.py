"""A game master's changes, what a save keeps, a new age, and the city as players may know it."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import game
from game.core.errors import BadValue
from game.exnovo.export.data import json_of
from game.exnovo.queries.edits import addition, new_key, removed_names, rerolled
from game.exnovo.queries.follow_ups import next_age, one_more_event
from game.exnovo.story import composer, naming, stories
from game.exnovo.story.city_builder import city_of
from game.exnovo.story.mentions import NameFinder
from game.exnovo.story.notes import MOST_ADDED
from game.exnovo.story.redaction import for_players
from game.lab.playout import play_out
from tests.game.exnovo.cities import laid_out, play
from tests.game.exnovo.stories import edited, finished, reloaded

KEPT = Path(__file__).with_name("kept")


def words(city):
    return {subject.key: subject for subject in (*city.elements, *city.pins, *city.hooks, *city.rumours, *city.history)}


def changed(before, after):
    return {key for key in words(before).keys() | words(after) if words(before).get(key) != words(after).get(key)}


def rewrite_the_lore(monkeypatch):
    monkeypatch.setattr(composer, "in_style", lambda _, line: line.replace(" the ", " a newer "))
    monkeypatch.setattr(stories, "in_style", lambda _, line: line.replace("e", "E", 1) if "{" not in line else "Newer.")
    monkeypatch.setattr(naming, "_one_of", lambda *_: "Newer")


@pytest.mark.parametrize("seed", [0, 3, 4, 7])
def test_a_save_keeps_its_stock_text_whatever_becomes_of_the_lore(seed, tmp_path, monkeypatch):
    match, shown = finished(seed), city_of(finished(seed))
    match.save(tmp_path / "kept.paperworlds")
    rewrite_the_lore(monkeypatch)
    assert city_of(game.load(tmp_path / "kept.paperworlds")) == shown
    assert len(changed(shown, city_of(play(match.restarted(), ",".join(match.history))))) > 30


def test_a_stored_city_reads_as_it_did_when_it_was_saved():
    shown, city = json.loads((KEPT / "shown.json").read_text("utf-8")), city_of(game.load(KEPT / "city.paperworlds"))
    assert {
        key: [getattr(thing, field, "") for field in shown["fields"]] for key, thing in words(city).items()
    } == shown["texts"]


def test_the_json_of_a_city_of_the_first_release_has_only_gained_fields():
    """`released.json` is that release's export, less the drawn geometry and the stock sentences, which may change."""
    released = json.loads((KEPT / "released.json").read_text("utf-8"))

    def as_then(now, then):
        if isinstance(then, dict):
            return {field: as_then(now[field], value) for field, value in then.items()}
        return [as_then(*pair) for pair in zip(now, then, strict=True)] if isinstance(then, list) else now

    assert as_then(json.loads(json_of(city_of(game.load(KEPT / "released.paperworlds")))), released) == released


@pytest.mark.parametrize("text", ["{x9} {c999} {d1.x} {", "\x00\ud800", ""])
def test_damaged_stock_text_does_no_harm(text, tmp_path):
    match = reloaded(finished(), tmp_path)
    stock = {key: records for key, records in match.config.notes.items() if key.startswith("stock:")}
    for name, records in stock.items():
        match.annotate(
            {name: {key: dict.fromkeys(kept, text) | {"basis": kept.get("basis", "")} for key, kept in records.items()}}
        )
    assert len(city_of(match).elements) == len(city_of(finished()).elements)


def test_one_more_event_leaves_the_people_as_they_were(tmp_path):
    before = city_of(finished())
    longer = one_more_event(finished())
    after = city_of(reloaded(play(reloaded(longer, tmp_path), "656, end"), tmp_path))
    assert (after.pins, after.rumours) == (before.pins, before.rumours)
    assert set(before.hooks) < set(after.hooks)


def test_a_present_that_was_read_in_mid_game_grows_with_the_history_but_for_what_was_edited(tmp_path):
    match = edited(play(laid_out("add district r1"), "656, end"), {"note:p1": "Mine"})
    early = city_of(match)
    assert city_of(reloaded(match, tmp_path)) == early
    late = city_of(play(match, "151, skip, end, 656"))
    assert late.find("p1") == early.find("p1")
    assert (bool(early.districts[0].recalls), bool(late.districts[0].recalls)) == (False, True)


def test_an_edit_changes_one_thing_and_own_words_stand_in_for_stock():
    before = city_of(finished())
    changes = {"about:d1": "Mine.", "goal:f1": "Cake.", "title:c3": "Ours", "role:p1": "hatter", "about:u1": "Psst."}
    after = city_of(edited(finished(), changes))
    assert changed(before, after) == {"d1", "f1", "c3", "p1", "u1"}
    assert (after.find("d1").about, after.find("f1").goal, after.chronicle[2].title) == ("Mine.", "Cake.", "Ours")


@pytest.mark.parametrize("key", ["d1", "f1", "p1", "i1", "city"])
def test_all_writing_follows_a_rename(key):
    city = city_of(finished())
    old = (city.find(key) or city).name
    match = edited(finished(), {"story:c2": f"{old} is here. See [[{old}]] and {old}s.", "note:l1": f"{old}!"})
    after = city_of(edited(match, {f"name:{key}": "Zed"}))
    assert (after.chronicle[1].story, after.find("l1").note) == (f"Zed is here. See [[Zed]] and {old}s.", "Zed!")
    assert NameFinder([(key, old)]).keys_in(" ".join(getattr(s, "about", "") for s in words(after).values())) == set()


def test_a_rename_takes_whole_names_and_minds_the_article():
    finder = NameFinder([("d1", "Ash"), ("l1", "Ash Gate"), ("f1", "The Red Hand"), ("d2", "東京")])
    text = "Ash, Ashby, Ash Gate, by the Red Hand. The Red Hand in 東京の港."
    renamed = finder.renamed(text, {"d1": "The Elms", "f1": "House Oak", "d2": "京都"})
    assert renamed == "The Elms, Ashby, Ash Gate, by House Oak. House Oak in 京都の港."


def test_a_new_year_pushes_on_only_those_that_it_overtakes():
    years = [entry.year for entry in city_of(finished()).chronicle if entry.event]
    first = next(entry.key for entry in city_of(finished()).chronicle if entry.event)
    nudged = [
        entry.year for entry in city_of(edited(finished(), {f"year:{first}": years[0] + 1})).chronicle if entry.event
    ]
    assert nudged == [years[0] + 1, *years[1:]]
    calendar = city_of(edited(finished(), {"year:c1": 1201}))
    assert [entry.year for entry in calendar.chronicle if entry.event] == [year + 1200 for year in years]
    assert calendar.year == years[-1] + 1200


@pytest.mark.parametrize(
    ("key", "field"),
    [
        *(("city", field) for field in ("name", "about", "means")),
        *(("f1", field) for field in ("name", "about", "goal", "means", "truth")),
        *((key, field) for key in ("i1", "m1", "p1", "b1") for field in ("name", "about")),
        *(("c14", field) for field in ("story", "title", "year")),
        *[("d1", "about"), ("t1", "name"), ("u1", "about"), ("h10001", "about"), ("h10001", "truth"), ("c2", "story")],
    ],
)
def test_any_one_text_can_be_rerolled(key, field):
    context, rng = finished().wording_context(), Random(1)
    first = rerolled(context, key, field, "", rng)[field]
    second = rerolled(context, key, field, first, rng)[field]
    assert first != second
    assert "{" not in first + second


@pytest.mark.parametrize(
    ("letter", "kind"), [("l", "tower"), ("d", "market"), ("i", "inn"), ("p", "person"), ("x", "label")]
)
def test_what_is_added_is_saved_and_changes_nothing_else(letter, kind, tmp_path):
    match = finished()
    key, view = new_key(match.config.notes, letter), match.view(0)
    match.annotate(addition(match.wording_context(), key, kind, {f"spot:{key}": [3, 2]}))
    city = city_of(reloaded(match, tmp_path))
    assert (city.find(key).kind, city.find(key).spot, city.find(key).added) == (kind, (3, 2), True)
    assert bool(city.find(key).about) == (letter != "x")
    assert changed(city_of(finished()), city) == {key}
    assert match.view(0) == view


def test_there_is_a_limit_to_what_can_be_added():
    with pytest.raises(BadValue, match=str(MOST_ADDED)):
        new_key({f"added:x{900_001 + n}": True for n in range(MOST_ADDED)}, "l")


@pytest.mark.parametrize("key", ["d1", "l1", "s1", "f1", "i1", "p1", "b1"])
def test_nothing_in_the_present_refers_to_what_was_removed(key):
    name, match = city_of(finished()).find(key).name, edited(finished(), {f"removed:{key}": True})
    city = city_of(match)
    assert not city.find(key)
    present = [subject for subject in words(city).values() if subject not in city.history]
    assert not NameFinder([(key, name)]).keys_in(" ".join(f"{s.about} {getattr(s, 'truth', '')}" for s in present))
    assert all(city.find(pin.at) for pin in city.pins)
    assert removed_names(match.wording_context())[key]
    assert city_of(edited(match, {f"removed:{key}": None})).find(key)


def test_a_new_age_continues_the_chronicle_the_years_and_the_game_masters_work(tmp_path):
    own = {
        "story:c2": "Mine.",
        "secret:c3": True,
        "about:d1": "Ours.",
        "name:p1": "Hesper",
        "truth:u1": "No.",
        "tone:city": "Dry",
    }
    match = edited(finished(), own)
    match.annotate(addition(match.wording_context(), "l900001", "tower", {"spot:l900001": [3, 2]}))
    before, following = city_of(match), next_age(match)
    begun = city_of(following)
    assert begun == city_of(reloaded(following, tmp_path))
    assert (begun.year, begun.seed, begun.geography, begun.tone) == (before.year, before.seed, before.geography, "Dry")
    assert [(e.title, e.story, e.year, e.secret) for e in begun.history] == [
        (e.title, e.story, e.year, e.secret) for e in before.history
    ]
    assert {(e.key, e.name, e.entry) for e in begun.elements if not e.added} == {
        (e.key, e.name, e.entry) for e in before.elements if not e.added
    }
    assert (begun.find("d1").about, begun.find("p1").name, begun.find("p1").about) == (
        "Ours.",
        "Hesper",
        before.find("p1").about,
    )
    assert begun.find("l900001").name == before.find("l900001").name
    assert (before.rumours[0].about, "No.") in [(rumour.about, rumour.truth) for rumour in begun.rumours]
    later = city_of(play(following, "pick 4, pick 1, skip, end, 656"))
    assert later.chronicle[0].title == "A New Age"
    assert later.year > before.year


def test_a_third_age_has_all_three_chronicles():
    second = play_out(play(next_age(finished(0)), "pick 2, pick 1"), ["easy", "easy"])
    assert [entry.story for entry in city_of(next_age(second)).history] == [
        entry.story for entry in city_of(second).history
    ]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Open. SECRET: hidden.\nMore.", "Open.\nMore."),
        ("Abierto. SECRETO oculto.", "Abierto."),
        ("Abierto. Secreto: oculto.", "Abierto."),
        ("Open.\nGM only: hidden. Also hidden.", "Open."),
        ("Open (secret: hidden).", "Open"),
        ("It is no secret that he lies.", "It is no secret that he lies."),
        ("Open. The Nook is here. Open too.", "Open. Open too."),
    ],
)
def test_players_are_not_told_asides_or_sentences_that_name_a_secret(written, shown):
    match = edited(edited(finished(), {"name:l1": "The Nook", "secret:l1": True}), {"story:c2": written})
    assert for_players(city_of(match)).chronicle[1].story == shown


def test_a_secret_takes_with_it_what_would_give_it_away():
    city = city_of(finished())
    recalled = next(district for district in city.districts if district.recalls)
    secrets = {f"secret:{key}": True for key in ("f1", "i1", recalled.recalls)}
    shown = for_players(city_of(edited(finished(), secrets)))
    assert not {"f1", "b1", "i1", "p101", recalled.recalls} & words(shown).keys()
    assert shown.find(recalled.key).about in recalled.about.splitlines()[0]
    assert not [mark for mark in shown.landmarks if mark.owner == "f1"]
    assert for_players(replace(city, note="Mine")).note == ""
