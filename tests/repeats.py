"""How often Ex Novo's cities share a hook or a closing line: python -m tests.repeats [CITIES]"""

import re
import sys
from collections import Counter
from random import Random

import game
from game.exnovo.story.city_builder import city_of
from game.exnovo.story.lore import library
from game.exnovo.story.mentions import NameFinder
from game.lab.playout import play_out

FIRST_SEED, SETS, SET_SIZE = 1001, 1000, 20


def lines_in(city):
    """By sort, with every name and year masked."""
    finder = NameFinder([("city", city.name), *((s.key, s.name) for s in (*city.elements, *city.pins))])

    def masked(texts):
        return {re.sub(r"[\d,]+", "", "".join("X" if key else part for part, key in finder.parts(t))) for t in texts}

    return {
        "a hook, word for word": masked(city.threads),
        "a hook's plot": {hook.name for hook in city.hooks},
        "a sentence of the last entry": masked(re.split(r"(?<=\.) ", city.chronicle[-1].story)),
        "the story of the name": masked(e.story for e in city.chronicle if e.title == library()["name"].title),
    }


def most_shared(cities, sort):
    return max(Counter(line for lines in cities for line in lines[sort]).values())


def main(count=144):
    matches = (
        game.new("exnovo", 2, seed, {"size": 1 + seed % 6, "age": 1 + seed // 6 % 6})
        for seed in range(FIRST_SEED, FIRST_SEED + count)
    )
    cities = [city_of(play_out(match, ["hard", "hard"])) for match in matches]
    entries = [entry for city in cities for entry in (*city.elements, *city.pins)]
    print(f"{sum(not entry.about for entry in entries)} of {len(entries)} entries lack a description")
    lines, rng = list(map(lines_in, cities)), Random(1)
    for sort in lines[0]:
        worst = [most_shared(rng.sample(lines, SET_SIZE), sort) for _ in range(SETS)]
        good = sum(most <= 3 for most in worst)
        print(f"{sort}: in at most 3 cities in {good} of {SETS} sets, and at worst in {max(worst)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
