"""When an attempt was handed in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

_DAY_AND_MONTH = re.compile(r"\s*(\d\d?)[/.-](\d\d?)[/.-]\d\d")
_SECONDS = {"sec": 1, "min": 60, "hour": 3600, "day": 86_400, "week": 604_800, "year": 31_536_000}
_SECONDS |= {"分钟": 60, "小时": 3600, "天": 86_400, "周": 604_800}
_SPAN = re.compile(rf"\s*(\d{{1,4}}(?:\.\d+)?)?\s*({'|'.join(_SECONDS)})(?:ond|ute)?s?\s*")


class Timing(NamedTuple):
    """`times` has two readings where 03/04 may be in March or in April, and none if the export is silent.

    `is_late` and `late_by` are the system's own word on it.
    """

    times: tuple[datetime, ...] = ()
    attempt: int | None = None
    is_finished: bool = True
    is_late: bool = False
    late_by: timedelta | None = None


def read_times(column: Sequence[str]) -> list[tuple[datetime, ...]]:
    """One date in the column, such as 25/03, tells for all whether the day comes first."""
    pairs = [found for text in column if (found := _DAY_AND_MONTH.match(text))]
    orders = [
        day_first for day_first in (True, False) if all(int(pair[1 + day_first]) <= 12 for pair in pairs)
    ]
    readings = ([read_time(text, day_first) for day_first in orders] for text in column)
    return [tuple(filter(None, times)) if all(times) else () for times in readings]


def read_time(text: str, day_first: bool = False) -> datetime | None:
    """By the clock in which it is written. A day without a time is its last second."""
    if not re.search(r"\d", text) or len(text) > 100:
        return None
    from dateutil import parser

    text = re.sub(r"(\d+)\s*年\s*(\d+)\s*月\s*(\d+)\s*日|(?:星期|周).", _dashed, text)
    text = re.sub(r"([上下])午\s*([\d:]+)", lambda at: f"{at[2]} {'AM' if at[1] == '上' else 'PM'}", text)
    unstated = datetime(1, 1, 1) if ":" in text else datetime(1, 1, 1, 23, 59, 59)
    try:
        time = parser.parse(
            text, default=unstated, ignoretz=True, dayfirst=day_first and bool(_DAY_AND_MONTH.match(text))
        )
    except (ValueError, OverflowError):
        return None
    return time if time.year > 1 else None


def _dashed(day: re.Match[str]) -> str:
    return "-".join(day.groups()) + " " if day[1] else " "


def read_span(text: str) -> timedelta | None:
    """`2 days 3 hours`, `30 mins`, `day`"""
    if not text.strip() or _SPAN.sub("", text.lower()):
        return None
    return timedelta(
        seconds=sum(float(count or 1) * _SECONDS[unit] for count, unit in _SPAN.findall(text.lower()))
    )


def in_order(timings: Sequence[Timing]) -> list[int] | None:
    """Their positions from first to latest, or None if neither numbers nor dates tell them all apart."""
    readings: list[Sequence[int] | Sequence[datetime]] = []
    if all(each.times for each in timings):
        readings = [[each.times[end] for each in timings] for end in (0, -1)]
    numbers = [each.attempt for each in timings if each.attempt is not None]
    if len(set(numbers)) == len(timings):
        readings = [numbers]
    orders = [sorted(range(len(keys)), key=keys.__getitem__) for keys in readings]
    is_clear = orders and orders[0] == orders[-1] and all(len(set(keys)) == len(keys) for keys in readings)
    return orders[0] if is_clear else None
