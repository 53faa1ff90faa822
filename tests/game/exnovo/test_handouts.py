"""The Obsidian vault, and what every format leaves out for players."""

import io
import json
import re
import zipfile

import pytest

import main
from game.exnovo.atlas.print_options import PrintOptions
from game.exnovo.export.vault import vault_of
from game.exnovo.queries.edits import addition
from game.exnovo.story.city_builder import city_of
from scenes.exnovo.panels.export import export_file
from tests.game.exnovo.stories import edited, finished
from tests.game.exnovo.test_export import read_pdf

LINK = re.compile(r"(?<!\\)\[\[([^\]|\\]+)")


def notes_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def stem(path):
    return path.rpartition("/")[2].removesuffix(".md")


def front_matter(note):
    lines = note.split("---\n")[1].splitlines()
    return {field: json.loads(value) for field, _, value in (line.partition(": ") for line in lines)}


def test_a_vault_has_a_linked_note_for_each_place_faction_and_person():
    city = city_of(edited(finished(0), {"note:f1": "Ask [[Mother Sedge|her]] *now*."}))
    notes = notes_in(vault_of(city))
    by_name = {front_matter(note)["name"]: note for path, note in notes.items() if path.endswith(".md")}
    assert {subject.name for subject in (*city.elements, *city.pins)} <= by_name.keys()
    faction = by_name[city.find("f1").name]
    assert front_matter(faction)["leader"] == f"[[{city.find('b1').name}]]"
    assert r"Ask [[Mother Sedge|her]] \*now\*." in faction
    assert {link for note in by_name.values() for link in LINK.findall(note)} - set(map(stem, notes)) == {
        "Mother Sedge"
    }
    assert "![[Map.svg]]" in by_name[city.name]


@pytest.mark.parametrize("title", ["../../x", "[[x]] <b>"])
def test_names_stay_text_in_a_vaults_files_links_and_front_matter(title):
    match, names = finished(0), [title, "a|b]] [[c#d^e", "CON", "con", r'"\: <b>', ".obsidian", "%%", "Chronicle"]
    keys = ("d1", "f1", "p1", "p2", "i1", "m1", "l1", "t1")
    match.annotate({"name:city": title} | {f"name:{key}": name for key, name in zip(keys, names, strict=True)})
    notes = notes_in(vault_of(city_of(match)))
    assert all(re.fullmatch(r'[^/.][^/]*(/[^/.<>:"\\|?*#^\[\]][^/<>:"\\|?*#^\[\]]*){1,2}', path) for path in notes)
    assert len({stem(path).casefold() for path in notes}) == len(notes)
    texts = [note for path, note in notes.items() if path.endswith(".md")]
    assert {name.replace("[[", "[ [") for name in names} <= {front_matter(note)["name"] for note in texts}
    assert {link for note in texts for link in LINK.findall(note)} <= set(map(stem, notes))
    assert not [note for note in texts if re.search("<b>|%%", note.split("---\n", 2)[2])]


@pytest.fixture(scope="module")
def secretive():
    match = finished(0)
    match.annotate(addition(match.wording_context(), "x900001", "pin", {"spot:x900001": [3, 2]}))
    names = {"name:l1": "Hushhouse", "name:x900001": "Hushpin", "name:p1": "Hushman"}
    secrets = {f"secret:{key}": True for key in ("l1", "x900001", "p1", "c3")}
    texts = {
        "note:d1": "Hushnote",
        "note:city": "Hushcity",
        "truth:f1": "Hushtruth",
        "goal:f1": "Hushgoal",
        "story:c3": "Hushyear",
    }
    event = next(entry.key for entry in city_of(match).chronicle if entry.event == 1)
    texts |= {
        "about:h10001": "Hushhook",
        "about:u1": "Hushtalk",
        f"story:{event}": "Plain. See Hushpin. SECRET: Hushaside",
    }
    return edited(edited(match, names | secrets), texts)


def readable(path):
    data = path.read_bytes()
    if path.suffix == ".zip":
        return str(notes_in(data))
    return read_pdf(data) + data.decode("latin-1") if path.suffix == ".pdf" else data.decode()


@pytest.mark.parametrize("ending", ["svg", "pdf", "md", "json", "html", "zip"])
def test_players_get_no_notes_secrets_hooks_or_power_in_any_format(ending, secretive, tmp_path):
    export_file(secretive, tmp_path / f"all.{ending}")
    export_file(secretive, tmp_path / f"safe.{ending}", players=True)
    whole, safe = (re.sub(r"base64,[\w+/=]+", "", readable(tmp_path / f"{name}.{ending}")) for name in ("all", "safe"))
    assert len(set(re.findall(r"Hush\w+", whole))) >= (2 if ending == "svg" else 11)
    assert re.findall(r'Hush\w+|Power \d|most power|without power|strongest|"power"|power:|Twist|Wants', safe) == []
    assert city_of(secretive).districts[0].name in safe


def test_the_past_keeps_the_secrets_of_today(secretive, tmp_path):
    secretive.save(tmp_path / "city.paperworlds")
    command = ["export", str(tmp_path / "city.paperworlds"), "--out", str(tmp_path / "x.md")]
    assert main.main([*command, "--for", "Players", "--event", "2"]) == 0
    assert "Plain." in readable(tmp_path / "x.md")
    assert "Hush" not in readable(tmp_path / "x.md")


def test_a_picture_for_players_is_that_of_a_city_without_the_secret(secretive, tmp_path):
    options, renamed = PrintOptions(width=400), edited(secretive.clone(), {"name:l1": "Other", "spot:l1": [1, 1]})
    for name, match in (("a", secretive), ("b", renamed)):
        export_file(match, tmp_path / f"{name}.png", options=options, players=True)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
