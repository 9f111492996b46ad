"""Values as a problem file has them. All of it is plain YAML."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal


def decimal(count: int, places: int) -> str:
    """`decimal(250, 2)` is 2.5."""
    digits = f"{Decimal(f'{count}e-{places}'):f}"
    return digits.rstrip("0").rstrip(".") if places else digits


def listing(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def nested(rows: Iterable[Iterable[object]]) -> str:
    return listing(map(listing, rows))


def place(coordinates: Sequence[object]) -> str:
    return str(coordinates[0]) if len(coordinates) == 1 else f"({', '.join(map(str, coordinates))})"


def places(points: Sequence[Sequence[object]]) -> str:
    return (", " if len(points[0]) == 1 else " ").join(map(place, points))


def lines(values: Mapping[str, str]) -> str:
    """A mapping with a line for each key. The line break at its end keeps it under its own key."""
    return "".join(f"{key}: {value}\n" for key, value in values.items())


def point_lines(points: Mapping[str, Sequence[object]]) -> str:
    return lines({label: place(point) for label, point in points.items()})


def row_lines(rows: Mapping[str, Sequence[object]]) -> str:
    return lines({label: listing(row) for label, row in rows.items()})
