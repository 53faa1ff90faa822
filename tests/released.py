"""Comparing today's data with what a release stored."""


def holds_all_of(data, released):
    """Data may gain keys, and never loses or changes one."""
    if isinstance(released, dict):
        return all(key in data and holds_all_of(data[key], value) for key, value in released.items())
    if isinstance(released, list):
        return len(data) == len(released) and all(map(holds_all_of, data, released))
    return data == released
