"""U13: the two dice that close a turn."""

LUCKY_TOTAL = 7


def chance_of(total: int) -> float:
    """How likely two dice are to show that total."""
    return (6 - abs(total - 7)) / 36
