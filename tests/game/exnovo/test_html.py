"""The web page, in a real browser with no network."""

import pytest

from game.exnovo.story.city_builder import city_of
from scenes.exnovo.panels.export import export_file
from tests.game.exnovo.browser import CHROMIUM, Browser
from tests.game.exnovo.stories import edited, finished

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")

NAMES = {
    "name:city": "</title><script>alert(1)</script>",
    "name:d1": '<img src=x onerror="alert(1)">',
    "name:i1": "\"'></svg><b>&amp; 東京",
}
STORY = "<!-- </script><iframe src=x></iframe> ${alert(1)} [[x]]"


@pytest.fixture(scope="module")
def match():
    last = next(entry.key for entry in city_of(finished(0)).chronicle if entry.event == 2)
    return edited(edited(finished(0), NAMES), {f"story:{last}": STORY})


@pytest.fixture(scope="module")
def opened(match, tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    export_file(match, folder / "city.html")
    browser = Browser(folder / "profile")
    try:
        browser.open(folder / "city.html")
        yield browser
    finally:
        browser.close()


@pytest.fixture
def page(opened):
    opened.value("filter(''), showFrame(frames.length - 1), fit()")
    yield opened
    assert opened.seen("Runtime.exceptionThrown", "Page.javascriptDialogOpening", "Log.entryAdded") == []


def view(page):
    return [float(number) for number in page.value("map.getAttribute('viewBox')").split()]


def test_it_asks_for_nothing_but_itself(page):
    asked = [event["request"]["url"] for event in page.seen("Network.requestWillBeSent")]
    assert [url.rpartition("/")[2] for url in asked if not url.startswith("data:")] == ["city.html"]


def test_markup_in_names_and_stories_stays_text(page):
    assert page.value("document.title") == NAMES["name:city"]
    assert page.texts("#d1 h3, #i1 h3") == [NAMES["name:d1"], NAMES["name:i1"]]
    assert NAMES["name:d1"] in page.texts("#labels text")
    assert STORY in page.texts("article p")
    assert page.value("document.querySelectorAll('img, iframe, script').length") == 1


def test_the_map_zooms_and_pans(page):
    whole, (x, y) = view(page), page.middle("#map")
    page.mouse("Wheel", (x, y), deltaX=0, deltaY=-400)
    close = view(page)
    assert close[2] < whole[2] / 2
    page.drag((x, y), (x - 100, y))
    assert view(page)[0] > close[0]
    assert view(page)[1:] == pytest.approx(close[1:], abs=0.01)
    page.click("#fit")
    assert view(page) == whole


def test_a_click_on_a_place_shows_its_entry_and_a_link_shows_the_place(page):
    page.click("#labels [data-key=d1]")
    assert page.texts("article.chosen h3") == [NAMES["name:d1"]]
    assert 0 < page.value("byId('d1').getBoundingClientRect().top") < 400
    whole = view(page)
    page.click("#part0 a[href='#i1']")
    assert page.texts("article.chosen h3, .area.chosen") == [NAMES["name:i1"]] * 2
    assert view(page)[2] < whole[2]


def test_search_finds_entries_by_any_word(page, match):
    person = city_of(match).find("p1").name
    page.click("#search")
    page.send("Input.insertText", text=person.upper())
    found = page.texts("article")
    assert 0 < len(found) < 20
    assert all(person.split()[0] in text for text in found)
    page.press("Enter", 13)
    assert page.texts("article.chosen h3") == [person]


def test_the_slider_goes_through_the_years(page, match):
    page.value("slider.focus()")
    page.press("Home", 36)
    for event in range(3):
        then = city_of(match, event)
        assert page.texts("#when")[0].startswith(f"Year {then.year} ")
        assert (
            {e.name for e in then.elements if e.regions} <= set(page.texts(".area")) <= {e.name for e in then.elements}
        )
        told = page.texts("#what")[0]
        page.press("ArrowRight", 39)
    assert told.endswith(STORY)
