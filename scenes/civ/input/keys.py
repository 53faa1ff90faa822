"""The shortcuts of a list."""


def digit_key(index: int) -> str:
    """The first nine entries have the keys 1 to 9."""
    return str(index + 1) if index < 9 else ""
