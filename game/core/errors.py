"""The refusals that callers catch. Each message is one line that names the cause."""


class IllegalMove(ValueError):
    """The move is not legal now. Nothing has changed."""


class BadSave(ValueError):
    """The file cannot be opened as a saved game. It has not been touched."""


class Mistake(Exception):
    """A command cannot do what it was asked. The command line prints the message and exits with status 2."""


def quoted(value: object, most: int = 60) -> str:
    """Someone's input as it may stand in a one-line message."""
    text = repr(value[:most] if isinstance(value, str) else value)
    return text if len(text) <= most else text[: most - 1] + "…"


def cause(error: OSError) -> str:
    """The system's reason for a failed read or write, without its number."""
    return (error.strerror or str(error)).lower()
