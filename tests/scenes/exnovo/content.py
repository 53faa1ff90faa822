"""What Ex Novo never translates: its lore, and the names, stories and lettering of a city."""

from game.core.match import Match
from game.exnovo.story.city_builder import full_city
from game.exnovo.story.lore import library
from game.exnovo.story.name_index import name_index_of
from game.session.exercises import challenges, lessons
from game.session.home import home


def content(match):
    texts = {text for lore in library().values() for text in (lore.title, lore.question)}
    replayed = Match(match.config)
    for record in match.records():
        replayed.play(record.move)
        texts.update(told_of(replayed))
    for exercise in (*lessons("exnovo"), *challenges("exnovo")):
        texts.update(told_of(exercise.begin("exnovo")))
    folder = str(home() / "exports")  # the export card shows as much of its end as fits
    return "\n".join([*texts, *(folder[start:] for start in range(len(folder)))])


def told_of(match):
    context = match.wording_context()
    city, called = full_city(context), name_index_of(context).called
    yield from (city.name, *city.threads)
    yield from (text for entry in city.chronicle for text in (entry.title, entry.story))
    yield from (called(element.key) for element in city.elements)
