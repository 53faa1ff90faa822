"""Cases, contractions and numbers, as a catalogue gives them."""

from gettext import NullTranslations

import pytest

from game.core.text import capitalized, listed, msg, nmsg, render


class Sample(NullTranslations):
    def __init__(self, **more):
        super().__init__()
        self.words = {
            "1,234.5": "1.234,5",
            "do not=don't": "zu dem=zum, in dem=im, y hi-=e, y hie-=y, y i-=e",
            "a Settler": "ein Siedler|acc=einen Siedler|dat=einem Siedler",
            "the lake": "der See|dat=dem See",
            "{n} ships": "{n} Schiffe|dat={n} Schiffen",
            "{others} and {last}": "{others} und {last}",
            **more,
        }

    def gettext(self, message):
        return self.words.get(message, message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, number):
        return self.gettext(many)


@pytest.mark.parametrize(
    ("translation", "value", "words"),
    [
        ("{x}", msg("a Settler"), "ein Siedler"),
        ("kauft {x:acc}", msg("a Settler"), "kauft einen Siedler"),
        ("{x:acc}", capitalized(msg("the lake")), "Der See"),
        (
            "mit {x:dat}",
            listed([msg("a Settler"), nmsg("{n} ship", "{n} ships", 2)]),
            "mit einem Siedler und 2 Schiffen",
        ),
        ("geht zu {x:dat}.", msg("the lake"), "geht zum See."),
        ("{x:Dat} fehlt nichts", msg("the lake"), "Dem See fehlt nichts"),
        ("{x:Dat} fehlt nichts", "ada", "ada fehlt nichts"),
        ("In {x:dat}", msg("the lake"), "Im See"),
        ("Berlin {x:dat}", msg("the lake"), "Berlin dem See"),
        ("geht zu {x:dat}", "dem a|dat=b {x}", "geht zu dem a|dat=b {x}"),
        ("Ana y {x}", "Inés", "Ana e Inés"),
        ("y {x}", msg("hilo"), "e hilo"),
        ("vino y {x}", msg("hierro"), "vino y hierro"),
        ("hay {x}", msg("iglesias"), "hay iglesias"),
        ("{x:,.1f} Gold", 12345.5, "12.345,5 Gold"),
        ("mit {x:dat}", 3, "mit 3"),
    ],
)
def test_a_slot_is_filled_by_the_catalogue_s_grammar(translation, value, words):
    assert render(msg("{x}", x=value), Sample(**{"{x}": translation})) == words
