"""What the symbols of a plot stand for."""

from __future__ import annotations

from collections.abc import Iterable

MOST_LABELLED_DOTS = 20
MOST_NAMED_CLUSTERS = 8


def named_groups(groups: Iterable[int | None]) -> list[int]:
    """The clusters that a legend names: none if there is only one, or too many to be of use."""
    found = sorted({group for group in groups if group is not None})
    return found if 1 < len(found) <= MOST_NAMED_CLUSTERS else []
