"""X6: the year of each turn."""

from collections.abc import Sequence

from game.core.chance import mix
from game.core.rules import WordingContext
from game.exnovo.components import Page, Scale
from game.exnovo.facts.scale import AGES


def years_of(context: WordingContext, pages: Sequence[Page]) -> list[int | None]:
    """By page. The seed fixes how long each event takes, and a year that a player sets pushes on those it overtakes."""
    age, notes = context.world.the(Scale).age, context.notes
    first = next((entry["year"] for entry in reversed(notes.get("earlier", ())) if entry.get("year")), None)
    if not age:
        return [notes.get(f"year:c{number}", first) for number in range(1, len(pages) + 1)]
    fewest, most = AGES[age].years
    years: list[int | None] = []
    due = year = first or 1
    event = 0
    for number, page in enumerate(pages, 1):
        if page.turn.event > event:
            span, event = fewest + mix(context.scenery_seed, event) % (most - fewest + 1), page.turn.event
            year = due = due + span if due + span > year else year + span
        year = notes.get(f"year:c{number}", year)
        years.append(year)
    return years
