"""What a hand of three cards means for the week."""

from game.core.text import Text, msg
from game.uz.facts.week import DAYS

HAND_SIZE = 3
CLOSERS = ("disease", "tornado")
"""The cards that can shut the farmhouse for a whole day."""
PAIRS = (("blessing", "lightning"), ("disease", "tornado"), ("drought", "flood"))
"""Z29. On their backs are the two quick dishes, the two middling ones and the two slow ones."""


def leaning(powers: tuple[str, ...], *, balanced: bool) -> tuple[Text, Text]:
    """A headline that says whom a deal favours among good players, and why. Farmers who waste no turn do better."""
    closers = [card for card in CLOSERS if card in powers]
    god, farmers = msg("The deal favours God"), msg("The deal favours the farmers")
    if not balanced:
        return god, msg("As printed, every card comes back after a day's rest, and a careful God almost never loses.")
    if len(closers) == len(CLOSERS):
        return god, msg("Tornado and disease can each shut the farmhouse, so God can take away the last two days.")
    if "tornado" in closers:
        return msg("The deal favours neither side"), msg(
            "The tornado can shut the farmhouse on day {last}, so the farmers should cook by day {day}.",
            last=DAYS,
            day=DAYS - 1,
        )
    if closers:
        return farmers, msg(
            "Only disease can shut the farmhouse, and cooking by day {day} is within reach.", day=DAYS - 1
        )
    return farmers, msg("None of God's cards can shut the farmhouse for a whole day.")
