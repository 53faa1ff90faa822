"""What a hand of three cards means for the week."""

CLOSERS = ("disease", "tornado")
"""The cards that can shut the farmhouse for a whole day."""


def leaning(powers: tuple[str, ...], *, balanced: bool) -> tuple[str, str]:
    """Whom a deal favours among good players, and why. Farmers who waste no turn at all do better."""
    closers = [card for card in CLOSERS if card in powers]
    if not balanced:
        return "God", "As printed, every card comes back after a day's rest, and a careful God almost never loses."
    if len(closers) == len(CLOSERS):
        return "God", "Tornado and disease can each shut the farmhouse, so God can take away the last two days."
    if "tornado" in closers:
        return "neither side", "The tornado can shut the farmhouse on day 6, so the farmers should cook by day 5."
    if closers:
        return "the farmers", "Only disease can shut the farmhouse, and cooking by day 5 is within reach."
    return "the farmers", "None of God's cards can shut the farmhouse for a whole day."
