"""What is translated, and what a space says of itself."""

from game.civ.components import DuelPick
from game.civ.maps import make_setup, read_atlas
from game.civ.queries.odds import duel_odds
from scenes.civ.panels.phrases import named_bonuses
from scenes.kit.language import translate
from tests.game.civ.positions import COASTAL, B, Position, piece
from tests.pseudo import english_in, pseudo_language
from tests.scenes.civ.earth import ATLAS, Earth, seated, space


def test_the_names_of_the_earth_are_translated_and_invented_ones_are_not():
    invented = read_atlas(make_setup("generated", 2, 1))
    with pseudo_language():
        assert english_in([translate(ATLAS.name(n)) for n in range(len(ATLAS.names))], "") == []
        assert tuple(translate(invented.name(n)) for n in range(len(invented.names))) == invented.names


def test_each_bonus_of_a_duel_is_named():
    world = Position().empire(1, techs=COASTAL, wonders=(1,)).town(B, 1, 2).world
    defence = duel_odds(world, B, DuelPick(piece(0, "horseman")), DuelPick(piece(1, "ballista"))).defence
    named = ["1 Ancient tech +1", "artillery beats cavalry +1", "defending a Town +2", "Pyramids +1"]
    assert list(map(str, named_bonuses(defence))) == named


def test_a_space_says_what_it_holds_as_far_as_the_viewer_knows():
    earth = Earth("human,easy").put("Gaul", 0, "swordsman swordsman").marker("Rus", "wine", (1,))
    controls = seated(earth.move()).controls
    gaul, rus = controls[space("Gaul")], controls[space("Rus")]
    assert (str(gaul.label), gaul.role) == ("Gaul", "place")
    assert str(gaul.value()).startswith("Ada's Town, size 2, Open country, Ada: 2 Swordsmen, next to Baltic")
    assert str(rus.value()).startswith("A face-down resource, next to")
