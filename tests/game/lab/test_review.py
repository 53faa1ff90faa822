import json

import pytest

import game
from game import catalog
from game.core.players import Player
from game.lab.playout import play_out, steps
from game.lab.review import review
from game.lab.review.report import as_text
from game.session.worker import complete
from main import main
from scenes.table.mistake_view import with_person_in
from tests.driver import Driver, new_match


def reviewed(match):
    return complete(review(match), lambda _: None)


@pytest.fixture(scope="module")
def blundered():
    """In year 4 the first town, an AI's, erases its only factory."""
    match = new_match("urbes", "easy,human", 3, {"target": 60, "equal_turns": True, "year_limit": 9})
    for _ in steps(match, ["normal", "normal"]):
        if match.view(0)["year"] == 4:
            break
    index = match.ply
    match.apply(next(f"raze {c}" for c, kind in match.view(0)["towns"][0]["buildings"].items() if kind == "factory"))
    return play_out(match, ["normal", "normal"]), index


def test_the_command_finds_a_planted_blunder_whose_better_move_is_legal(blundered, tmp_path, capsys):
    match, index = blundered
    match.save(tmp_path / "game.paperworlds")
    assert main(["review", str(tmp_path / "game.paperworlds"), "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    found = next(mistake for mistake in told["mistakes"] if mistake["index"] == index)
    assert (found["seat"], found["played"]) == (0, match.history[index])
    assert found["loss"] > 0 and found["reason"]
    assert found["better"] in map(str, match.rewound(index).legal())
    assert told["summary"].startswith("The game turned on a mistake in Year 4, when Millbrook chose “Erase the factory")
    swing = next(moment for moment in told["moments"] if moment["mistake"] == found)
    assert (swing["kind"], swing["is_swing"], swing["first"] <= index < swing["last"]) == ("mistake", True, True)
    for seat, chances in enumerate(told["prospects"]):
        parts = told["luck"][seat] + told["choices"][seat]
        assert parts == pytest.approx(chances[-1] - chances[0], abs=0.001)


def test_the_hard_ais_own_choices_are_never_blamed():
    done = reviewed(play_out(game.new("urbes", 2, 1, {"year_limit": 3}), ["hard", "hard"]))
    assert (done.decisions > 5, done.mistakes) == (True, [])


def test_a_bad_deal_is_luck_and_nobody_is_blamed_for_it(monkeypatch):
    monkeypatch.setattr(type(catalog.find("uz").strategy), "reviewed_decisions", 0)  # swings are still examined
    match = new_match("uz", "hard,human", 2, {"rules": "balanced"})
    while match.to_move != game.CHANCE:
        match.apply(game.bot("hard", 1).choose(match))
    for card in ("lightning", "tornado", "disease"):
        match.apply(f"deal {card}")
    done = reviewed(play_out(match, ["hard", "normal"]))
    assert as_text(done).startswith("After the deal you needed 17 actions, and God could leave you 16.\n")
    deal = done.moments[0]
    assert (deal.kind, deal.last, str(deal.title)) == ("luck", 6, "Bad luck for Ada")
    assert "God is dealt the tornado." in str(deal.happened)
    assert done.luck[1] == pytest.approx(done.prospects[1][6] - done.prospects[1][0], abs=0.001)


def test_a_plague_that_decides_the_game_is_marked_where_the_line_moves():
    """The second town leads by less than a plague takes, and rolls its own number with the last throw."""
    moves = "build house b2, build factory h4, die 1, die 1, build house b2, build factory h4, die 6, die 6, "
    moves += "end, die 2, die 2, end, die 6, die 6"
    done = reviewed(new_match("urbes", "human,human", 1, {"year_limit": 1}, moves.split(", ")))
    assert str(done.summary).startswith("The game turned on luck in Year 1")
    (plague,) = done.moments
    assert (plague.kind, plague.peak, plague.last) == ("luck", 13, 14)
    assert "Port Plenty loses 1 person to plague." in str(plague.happened)


@pytest.mark.parametrize(
    ("equal_turns", "words"), [(True, "both reached 20 in year"), (False, "Millbrook won by moving first, since")]
)
def test_a_close_race_in_urbes_has_its_own_sentence(equal_turns, words):
    match = play_out(game.new("urbes", 2, 1, {"target": 20, "equal_turns": equal_turns}), ["normal", "normal"])
    assert words in str(catalog.find("urbes").strategy.verdict(match))


def test_an_unfinished_game_says_so():
    done = reviewed(new_match("uz", "human,human", 1, {"rules": "printed"}))
    assert as_text(done).startswith("The game is not over, and the best chance of winning is 9")


@pytest.fixture(scope="module")
def done(blundered):
    return reviewed(blundered[0])


@pytest.fixture
def window(blundered, done, monkeypatch):
    monkeypatch.setattr("scenes.table.review.review", lambda _: done)
    return Driver().start(blundered[0]).click("review").send()


def test_the_window_shows_the_better_move_and_offers_another_try_in_that_seat(blundered, done, window):
    match, index = blundered
    assert "The game turned on a mistake" in window.text
    assert window.text_faults() == []
    assert "Better: " in window.click(f"mistake:{index}").text
    assert window.click("retry").match.history == match.history[:index]
    assert [player.kind for player in window.match.config.players] == ["human", "easy"]
    assert window.table.view.can_move


def test_trying_again_keeps_as_many_people_at_the_table():
    players = [Player("God", "hard"), Player("Ada", "human", ("Dana",)), Player("Bruno", "human")]
    assert with_person_in(players, 0) == [Player("God", "human", ("Dana",)), Player("Ada", "hard"), players[2]]
    assert with_person_in(players, 2) == players
    assert with_person_in(players[:1], 0) == [Player("God", "human")]


def test_pointing_at_the_graph_or_moving_along_it_shows_that_moments_board(blundered, window):
    match, index = blundered
    screen, graph = window.stack.top, window.controls["graph"].box

    def shows(moves):
        return screen.view.match.view(None) == match.rewound(moves).view(None)

    window.hover((graph.x + 8 + (graph.w - 16) * 20 / match.ply, graph.bottom - 20))
    assert shows(20)
    window.hover(f"mistake:{index}")
    assert shows(index)
    window.walk_to("graph").press("Home", "Right", "Shift+Right")
    assert shows(5)  # the second town has placed its house
    assert (window.press("Enter").top, window.stack.top.index) == ("Replay", 5)


def test_the_replays_slider_marks_rounds_and_battles():
    match = play_out(game.new("tuc", 2, 1, {"rounds": 6}), ["normal", "normal"])
    driver = Driver().start(match).click("replay")
    track = driver.controls["track"].box
    numbers = [line.text for line in driver.stack.canvas.written if track.contains(line.box)]
    assert numbers[0] == "1" and len(numbers) >= 4
    attack = next(index for index, move in enumerate(match.history) if move.startswith("attack"))
    mark = track.x + 12 + (track.w - 20) * (attack + 1) / match.ply, track.y + 10
    assert "A battle begins" in driver.hover(mark).tip
    assert driver.click(mark).stack.top.index == attack + 1
