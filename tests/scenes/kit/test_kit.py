import fontpkg_alegreya_sans
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Event

from game.session.worker import complete
from scenes.kit import fonts
from scenes.kit.cache import SurfaceCache
from scenes.kit.camera import Camera
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import TextDialog
from scenes.kit.drawing import rasterise
from scenes.kit.font_files import OWN, covers, font_for
from scenes.kit.geometry import Box
from scenes.kit.icons import symbol
from scenes.kit.sound import RATE, RECIPES, Sounds, synthesise
from scenes.kit.stack import scale_for
from scenes.kit.theme import BODY, SEAT_COLOURS, SMALLEST
from tests.driver import Driver


def typing(text="", **limits):
    driver, entered = Driver(), []
    driver.stack.push(TextDialog(driver.stack, "Name", text, "OK", entered.append, **limits))
    return driver.send(), entered


def test_a_text_field_replaces_its_default_and_edits_like_any_other():
    driver, entered = typing("Default")
    driver.type("Zoe town").press("Ctrl+Left", "Left", "Backspace").type("ë's").press("End", "Shift+Left").type("er")
    driver.press("Home", "Delete", "Enter")
    assert entered == ["oë's tower"]


def test_a_text_field_states_its_limit_and_drops_control_characters():
    driver, entered = typing(most=5)
    assert "at most 5 characters" in driver.type("a\x00\nb\u200bcdef").notices
    assert driver.click("yes") and entered == ["a bcd"]


def test_several_lines_can_be_typed_and_pasted(monkeypatch):
    driver, entered = typing(most=99, lines=3)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "two\r\nthree")
    driver.type("one").press("Enter", "Ctrl+V", "Up", "End").type("!").press("Ctrl+Enter")
    assert entered == ["one\ntwo!\nthree"]


def test_an_input_method_shows_its_draft_and_keeps_enter_for_itself():
    driver, entered = typing()
    assert "とう" in driver.send(Event(pygame.TEXTEDITING, text="とう", start=0, length=0)).press("Enter").text
    assert driver.type("東").press("Enter") and entered == ["東"]


@given(
    st.text(st.characters(max_codepoint=0x2100) | st.sampled_from("\ud800\u200b東"), max_size=12),
    st.sampled_from(list(OWN)),
)
def test_any_text_can_be_drawn(text, family):
    assert fonts.line(text, family, 18, "#000000").width >= fonts.line_width(text, family, 18)


def test_every_family_finds_a_font_for_accents_greek_and_cyrillic():
    assert all(covers(font_for(letter, family).path, letter) for letter in "ëőΩή Ж" for family in OWN)


def test_text_is_at_least_14_pixels_in_the_smallest_window():
    assert round(SMALLEST * scale_for((1280, 720), "normal")) >= 14
    assert scale_for((3840, 2160), "normal") == 2.4


def test_each_seat_has_a_shape_of_its_own():
    shapes = {pygame.image.tobytes(rasterise(symbol(seat, "#000000"), (24, 24)), "RGBA") for seat in range(16)}
    assert len(shapes) == len(set(SEAT_COLOURS)) == 16


@pytest.mark.parametrize("family", ["sans", "bold"])
def test_digits_stand_taller_than_small_letters_and_no_other_letter_is_changed(family):
    def height(text):
        return fonts.line(text, family, 60, "#000000").get_bounding_rect().h

    assert min(map(height, "0123456789")) > 1.1 * height("o")
    path, rest = OWN[family].path, "/:;AZaz~é"
    original = fontpkg_alegreya_sans.ROOT / "files" / path.name.replace("-Lining", "")
    pictures = (pygame.Font(file, 30).render(rest, True, "black") for file in (path, original))
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 1


def test_handwritten_digits_are_all_of_one_height():
    boxes = [fonts.line(digit, "hand", 60, "#000000").get_bounding_rect() for digit in "0123456789"]
    assert max(box.h for box in boxes) - min(box.h for box in boxes) <= 3
    assert max(box.bottom for box in boxes) - min(box.bottom for box in boxes) <= 3


@pytest.mark.parametrize("family", ["sans", "bold"])
def test_a_small_c_and_l_do_not_merge_into_a_d(family):
    for size in range(14, 24):
        ink = pygame.mask.from_surface(fonts.line("cl", family, size, "#000000"), 170)
        assert len(ink.connected_components()) >= 2, size


def test_a_long_word_breaks_at_its_hyphen():
    ui = Canvas(pygame.Surface((10, 10)), 1)
    assert ui.wrap("Bartholomew-upon-the-Water", BODY, 150) == ("Bartholomew-upon-", "the-Water")


@pytest.mark.parametrize(("width", "is_cut"), [(60, True), (200, False)])
def test_a_word_that_had_to_be_broken_counts_as_cut(width, is_cut):
    ui = Canvas(pygame.Surface((300, 200)), 1)
    ui.paragraph("Machinegunner wins", Box(0, 0, width, 200), BODY)
    assert any(line.cut for line in ui.written) == is_cut


def test_a_dashed_outline_leaves_its_inside_blank():
    for width in range(150, 266, 5):
        surface = pygame.Surface((width, 200), pygame.SRCALPHA)
        Canvas(surface, 1).dashed(Box(0, 0, width, 200), "#000000", 12, 1.6)
        assert not surface.subsurface(8, 8, width - 16, 184).get_bounding_rect()


def test_sounds_are_short_and_quiet_and_no_device_means_silence(monkeypatch):
    for recipe in RECIPES.values():
        samples = memoryview(complete(synthesise(recipe), lambda _: None)).cast("h")
        assert len(samples) < 1.3 * RATE
        assert 500 < max(map(abs, samples)) <= 16_000
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    (sounds := Sounds()).play("tap", "normal")
    assert not sounds.open()


def test_sounds_made_in_idle_moments_need_no_work_when_they_are_played(monkeypatch):
    sounds = Sounds()
    for _ in range(200):
        sounds.preload("normal")
    monkeypatch.setattr(sounds, "_work_on", None)
    for name in RECIPES:
        sounds.play(name, "quiet")
    assert pygame.mixer.get_busy()


def test_the_cache_forgets_what_was_used_longest_ago():
    cache = SurfaceCache()
    cache.reset((1280, 720))
    made = [
        cache.get(key, lambda: pygame.Surface((1920, 1080), depth=8)) for key in [0, *range(1, 6), 0, *range(6, 11)]
    ]
    assert cache.get(0, lambda: None) is made[0]
    assert cache.get(1, lambda: pygame.Surface((1, 1))) is not made[1]


def test_a_sweep_keeps_only_what_was_used_as_lasting():
    cache = SurfaceCache()
    for key in "ab":
        cache.keep(key, pygame.Surface((10, 10)))
    with cache.lasting():
        cache.find("a")
        cache.keep("c", pygame.Surface((10, 10)))
    cache.sweep()
    assert [key for key in "abc" if cache.find(key)] == ["a", "c"]


def test_zooming_keeps_the_point_under_the_pointer_and_panning_stops_at_the_edge():
    driver = Driver()
    camera = Camera(driver.stack, 200, 100)
    camera.mount(driver.stack.canvas, Box(0, 0, 800, 400))
    camera.zoom_by(2, (200, 100))
    assert camera.to_board((200, 100)) == pytest.approx((50, 25))
    camera.pan((9999, 9999))
    assert camera.visible == Box(0, 0, 100, 50)
