"""Invented names. Each land mass speaks a tongue of its own."""

from random import Random

TONGUES = (
    ("Al Bel Cor Dal Es Fal Lor Mar Ner Os Sel Tar Val Ver", "ania ora essa ina ium era ento avia"),
    ("Ask Brun Dun Eld Frey Grim Hald Jor Kald Norr Rav Skar Thor Ulf", "mark heim vik dal holt moor fell by"),
    ("Aka Hina Ila Kai Lani Mau Noa Oro Pela Rua Tama Ulu Wai", "nui loa ki tea ro hiva mana pu"),
    ("Az Bakh Dar Ish Jal Kesh Mir Naz Qar Sam Tash Yar Zar", "and ara un ir abad esh ur iya"),
    ("Aber Bal Caer Dro Glen Inver Kil Lan Mor Pen Ros Tre", "wyn more dour ith gal van lyn ach"),
)
COASTAL = ("{} Bay", "{} Sound", "Gulf of {}", "{} Sea", "{} Bight", "{} Shoals")
OCEANS = "Amber Boundless Dreaming Glass Grey Halcyon Lonely Pearl Restless Sapphire Silent Thunder"


def region_names(rng: Random, masses: list[list[int]]) -> list[str]:
    names: dict[int, str] = {}
    tongues = rng.sample(TONGUES, len(TONGUES))
    for index, mass in enumerate(masses):
        heads, tails = (part.split() for part in tongues[index % len(tongues)])
        rng.shuffle(heads)
        for place, region in enumerate(mass):
            choices = [heads[place % len(heads)] + tail for tail in tails]
            names[region] = rng.choice([name for name in choices if name not in names.values()])
    return [names[region] for region in sorted(names)]


def zone_names(rng: Random, shores: list[list[str]]) -> list[str]:
    """A coastal zone is named after one of the regions on its shore."""
    oceans, names = rng.sample(OCEANS.split(), len(OCEANS.split())), list[str]()
    for shore in shores:
        choices = [form.format(name) for name in shore for form in COASTAL if form.format(name) not in names]
        names.append(rng.choice(choices) if shore else f"{oceans.pop()} Ocean")
    return names
