import json
import re
import shutil
import subprocess
from functools import cache
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from game.core.geometry import contains
from game.exnovo.atlas.city_map import CityMap, lay_out_map
from game.exnovo.atlas.geometry import in_units
from game.exnovo.atlas.measures import direction
from game.exnovo.atlas.pins import pin_spots
from game.exnovo.atlas.print_options import PrintOptions
from game.exnovo.export.data import json_of
from game.exnovo.export.gazetteer import numbers_of, one_line, sections_of, summary_of
from game.exnovo.export.markdown import markdown_of
from game.exnovo.export.pdf import TextBitmap, pdf_of
from game.exnovo.export.svg import svg_of
from game.exnovo.story.city_builder import city_of
from game.exnovo.story.naming import in_sentence
from tests.game.exnovo.sample_city import AWKWARD, BLANK, TOWN, named
from tests.game.exnovo.stories import finished

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def block(text):
    return TextBitmap(b"\xff" * 100 * len(text), (10 * len(text), 10), 10, (0, 8), 10 * len(text))


def read_pdf(data):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    read = subprocess.run(["pdftotext", "-raw", "-", "-"], input=data, capture_output=True, check=True)
    assert not read.stderr
    return read.stdout.decode()


def test_svg_has_each_name_as_text_and_can_leave_them_off():
    names = {element.name for element in TOWN.elements if not element.key.startswith("f")}
    assert names | {"Sillmouth", "250 m"} <= set(texts(svg_of(TOWN)))
    bare = svg_of(TOWN, PrintOptions(labels=False))
    assert texts(bare) == ["0", "250 m", "About 3 min on foot"]
    assert b"Sillmouth" not in bare


def test_svg_has_named_layers_and_halos_that_lie_under_the_names():
    svg = svg_of(TOWN, PrintOptions(grid=True, imperial=True))
    root = ElementTree.fromstring(svg)
    layers = [group.get("{http://www.inkscape.org/namespaces/inkscape}label") for group in root.findall(f"{SVG}g")]
    assert {"roads", "water", "districts", "buildings", "landmarks", "grid", "labels"} <= set(layers)
    halos, names = root[-1]
    assert b"paint-order" not in svg
    assert not any(group.get("stroke-linecap") for group in root.findall(f"{SVG}g"))
    assert all(text.get("stroke") for text in halos) and not any(text.get("stroke") for text in names)
    assert {text.text for text in halos} < {text.text for text in names}
    assert {"800 ft", "One square is 250 ft", "A", "1"} <= set(texts(svg))


@pytest.mark.parametrize(("paper", "size"), [("a4", (842, 595)), ("letter", (792, 612)), ("a3", (1191, 842))])
def test_every_page_of_the_pdf_has_the_chosen_paper(paper, size):
    boxes = re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+)", pdf_of(BLANK, block, PrintOptions(paper=paper)))
    assert {tuple(round(float(side)) for side in box) for box in boxes} == {size}


@pytest.mark.parametrize("text", AWKWARD)
def test_names_stay_text_in_svg_and_json(text):
    city = named(TOWN, text)
    assert one_line(text) in texts(svg_of(city))
    assert not list(ElementTree.fromstring(svg_of(city)).iter(f"{SVG}b"))
    assert json.loads(json_of(city))["districts"][0]["note"] == text


@pytest.mark.parametrize(
    ("story", "written"),
    [
        ('<b>&"', '&lt;b&gt;&amp;"'),
        ("# [x](y) |", r"\# \[x\](y) \|"),
        ("1. one\n- two\n===\n    *three*", "1\\. one\n\n\\- two\n\n\\=\\=\\=\n\n\\*three\\*"),
        ("a\x00b `c` \\", "ab \\`c\\` \\\\"),
        ("Αθήνα 東京", "Αθήνα 東京"),
    ],
)
def test_stories_stay_text_in_markdown(story, written):
    text = markdown_of(named(TOWN, story)).decode()
    assert f"\n\n{written}\n\n" in text
    assert len(re.findall("^#", text, re.MULTILINE)) == len(re.findall("^#", markdown_of(TOWN).decode(), re.MULTILINE))


def test_the_gazetteer_tells_of_places_rivals_and_history():
    sections = {section.title: section.articles for section in sections_of(lay_out_map(TOWN))}
    assert list(sections) == ["At a glance", "Districts", "Landmarks", "Resources", "The land", "Factions", "Chronicle"]
    assert "At odds with the Ringers." in sections["Factions"][0].facts
    assert "Held by the Herons." in sections["Landmarks"][1].facts
    assert not sections["Landmarks"][1].details, "the story of the siege does not name it"
    assert sections["Districts"][0].details[-1][:2] == ("Founding", "Salt traders came. They built Ward 1.")
    assert sections["Chronicle"][1][:3] == ("Year 96: A siege", "", ("It held.", "Just."))
    assert summary_of(TOWN).startswith("A town of about 2,150 people on the coast, in year 212")


@cache
def drawn_city(seed):
    return lay_out_map(city_of(finished(seed)))


@pytest.mark.parametrize("seed", range(3))
def test_the_first_page_says_where_to_sleep_who_runs_the_place_what_they_want_and_where_the_gate_is(seed):
    drawn = drawn_city(seed)
    city, glance = drawn.city, {article.heading: article.details for article in sections_of(drawn)[0].articles}
    strongest = max(city.factions, key=lambda faction: faction.power)
    assert glance["Where to sleep"][0].label == city.find("i1").name
    assert re.search(r"kept by .* is [0-9.]+ k?m to the (north|south|east|west)", glance["Where to sleep"][0].text)
    assert all(part in glance["Who runs it"][0].text for part in (city.find(strongest.leader).name, strongest.goal))
    assert [detail.label for detail in glance["Ways in"]] == [gate.name for gate in drawn.gates] != []


def test_the_key_counts_up_through_the_gazetteer_also_with_added_places():
    drawn = drawn_city(0)
    added = (
        replace(drawn.city.find("i1"), key=key, kind=kind) for key, kind in (("x900001", "pin"), ("i900002", "inn"))
    )
    city = replace(drawn.city, pins=(*drawn.city.pins, *added))
    numbers, keys = numbers_of(city), (a.key for section in sections_of(drawn, city) for a in section.articles)
    assert [numbers[key] for key in keys if key in numbers] == list(range(1, len(numbers) + 1))


def is_inside(point, rings):
    return sum(contains(ring, point) for ring in rings) % 2 == 1


@pytest.mark.parametrize("seed", range(3))
def test_pins_districts_and_distances_agree_with_the_map(seed):
    drawn = drawn_city(seed)
    city, articles = drawn.city, [article for section in sections_of(drawn) for article in section.articles]
    spots = pin_spots(drawn, city.pins)
    assert len(spots) == len(city.pins)
    assert [key for key, spot in spots.items() if drawn.land.obstacle(in_units(spot))] == []
    by_name, checked = {in_sentence(district.name): district.key for district in city.districts}, 0
    for article in (article for article in articles if article.key[:1] in set("lsimpb")):
        if found := re.search(rf"\bin ({'|'.join(by_name)})\.", article.facts):
            checked += 1
            assert is_inside(spots.get(article.key) or drawn.spot(article.key), drawn.outlines(by_name[found[1]]))
    assert checked >= 5
    bed = next(article for article in articles if article.heading == "Where to sleep").details[0].text
    gate = min(drawn.gates, key=lambda gate: dist(gate.at, spots["i1"]))
    told = re.search(rf"{gate.name} is (\d+) m to the {direction(spots['i1'], gate.at)},", bed)
    assert int(told[1]) == pytest.approx(dist(gate.at, spots["i1"]) * city.metres, abs=6)


def test_the_pdf_holds_all_that_the_gazetteer_says():
    city = city_of(finished(0))
    text = "".join(re.sub(rf"{city.name} · \d+", "", read_pdf(pdf_of(city, block))).split())
    for section in sections_of(lay_out_map(city)):
        for article in section.articles:
            parts = (section.title, *article[:2], *article.text, *(detail.text for detail in article.details))
            assert [part for part in parts if "".join(part.split()) not in text] == []


def test_the_pdf_keeps_any_script_and_markup_as_text():
    text = "".join(read_pdf(pdf_of(named(TOWN, '<b>&" (Αθήνα) 東京の港 \\'), block)).split())
    assert text.count('<b>&"(Αθήνα)東京の港\\') > 20


def test_a_long_story_runs_on_over_pages():
    story = "\n".join(f"Line{n} " + "word " * 40 for n in range(150)) + "x" * 500
    text = read_pdf(pdf_of(replace(TOWN, chronicle=(replace(TOWN.chronicle[0], story=story),)), block))
    assert re.findall(r"Line(\d+)", text) == [str(n) for n in range(150)]
    assert text.count("x") >= 500


def test_an_empty_map_can_be_exported():
    assert "Nobody lives here." in markdown_of(BLANK).decode()
    assert "Sillmouth" in texts(svg_of(BLANK))
    assert json.loads(json_of(BLANK))["districts"] == []
    assert "Nobody lives here." in read_pdf(pdf_of(BLANK, block))


def test_every_field_of_the_json_is_documented():
    manual = (Path(__file__).parents[3] / "docs" / "exnovo-export.md").read_text(encoding="utf-8")
    data = json.loads(json_of(city_of(finished(0))))
    rows = [row for value in data.values() if isinstance(value, list) for row in value if isinstance(row, dict)]
    assert [name for name in {*data, *(name for row in rows for name in row)} if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("export", [svg_of, markdown_of, json_of, lambda city: pdf_of(city, print)])
def test_an_export_lays_out_its_map_once(export, monkeypatch):
    cities = []
    monkeypatch.setattr("game.exnovo.atlas.city_map.CityMap", lambda city: cities.append(city) or CityMap(city))
    export(TOWN)
    assert cities == [TOWN]
