"""Dates as a player reads them."""

import time
from datetime import date

from game.core.text import Text, cmsg, msg

_MONTHS = (
    cmsg("short month", "Jan"),
    cmsg("short month", "Feb"),
    cmsg("short month", "Mar"),
    cmsg("short month", "Apr"),
    cmsg("short month", "May"),
    cmsg("short month", "Jun"),
    cmsg("short month", "Jul"),
    cmsg("short month", "Aug"),
    cmsg("short month", "Sep"),
    cmsg("short month", "Oct"),
    cmsg("short month", "Nov"),
    cmsg("short month", "Dec"),
)


def date_and_time(seconds: float) -> Text:
    """`07 Mar 2026, 18:05`, in the local time zone."""
    at = time.localtime(seconds)
    month, clock = _MONTHS[at.tm_mon - 1], time.strftime("%H:%M", at)
    return msg("{day:02} {month} {year}, {time}", day=at.tm_mday, month=month, year=at.tm_year, time=clock)


def day_in_words(day: date) -> Text:
    """`7 Mar 2026`."""
    return msg("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)
