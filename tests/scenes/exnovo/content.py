"""What Ex Novo never translates: its lore, and the names, stories and lettering of a city."""

from game.core.match import Match
from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.export.gazetteer import sections_of
from game.exnovo.story.city_builder import city_today, full_city
from game.exnovo.story.lore import library
from game.exnovo.story.name_index import name_index_of
from game.session.exercises import challenges, lessons
from game.session.home import home


def content(match):
    texts = {text for lore in library().values() for text in (lore.title, lore.question)}
    replayed = Match(match.config)
    last_addition = max(n for n, record in enumerate(match.records()) if record.move.verb == "add")
    for n, record in enumerate(match.records()):
        if n == last_addition:  # where the tour opens the gazetteer
            texts.update(gazetteer_of(replayed))
        replayed.play(record.move)
        texts.update(told_of(replayed))
    texts.update(gazetteer_of(match))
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


def gazetteer_of(match):
    for section in sections_of(lay_out_map(city_today(match.wording_context()))):
        for article in section.articles:
            yield from (article.heading, article.facts, *article.text)
            yield from (text for detail in article.details for text in detail[:2])
