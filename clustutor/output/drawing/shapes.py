"""The shapes that figures are made of. Lengths are CSS pixels, and y grows downwards."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from clustutor.output.columns import cut_to

XY: TypeAlias = tuple[float, float]
Anchor: TypeAlias = Literal["start", "middle", "end"]

FONT_SIZE = 12
POINTS_TO_A_PIXEL = 0.75
# A colour is one of these three tints of the text's own, or six hex digits.
INK, SOFT, FAINT = "ink", "soft", "faint"
TINTS = {INK: 1.0, SOFT: 0.62, FAINT: 0.13}
# Of middle lightness, to show on both white and black.
PALETTE = ("2A7FD4", "DD6410", "1B9E77", "C94FA6", "B08A00", "8473DC", "259FB5")
ALERT = "DC3C3C"
# Corners, the first one's angle from the top in degrees, and the radius that evens out the areas.
_POLYGONS = (None, (3, 0, 1.35), (4, 45, 1.25), (4, 0, 1.3), (3, 180, 1.35), (10, 0, 1.5))


class Stroke(NamedTuple):
    points: Sequence[XY]
    colour: str = INK
    width: float = 1.0
    dashed: bool = False


class Patch(NamedTuple):
    """A polygon. `fill` is the opacity of its inside, and `edge` the width of its outline."""

    points: Sequence[XY]
    colour: str
    fill: float = 1.0
    edge: float = 0.0


class Disc(NamedTuple):
    centre: XY
    radius: float
    colour: str
    fill: float = 1.0
    edge: float = 0.0


class Text(NamedTuple):
    """`at` is on the baseline."""

    at: XY
    text: str
    anchor: Anchor = "start"
    colour: str = INK


Shape: TypeAlias = Stroke | Patch | Disc | Text


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]


def colour_of(group: int | None) -> str:
    return SOFT if group is None else PALETTE[group % len(PALETTE)]


def text_width(text: str) -> float:
    """A generous guess, since the font is the reader's."""
    return FONT_SIZE * sum([_ems(character) for character in text])


def _ems(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "MWmw@%…":
        return 1.0
    return 0.38 if character in " .,:;il'()" else 0.75 if character.isupper() or character in "−+=≈" else 0.61


def clipped(text: str, width: float) -> str:
    return cut_to(width, text, text_width, "…")


def beside(x: float, y: float, text: str, anchor: Anchor = "start", colour: str = INK) -> Text:
    """Text whose middle is at the height y."""
    return Text((x, y + 0.35 * FONT_SIZE), text, anchor, colour)


def marker(at: XY, group: int | None, radius: float = 4.2, hollow: bool = False) -> Shape:
    """Clusters differ by shape as well as by colour."""
    fill, edge = (0.0, 1.4) if hollow else (1.0, 0.0)
    polygon = None if group is None else _POLYGONS[group % len(_POLYGONS)]
    if polygon is None:
        return Disc(at, radius, colour_of(group), fill, edge)
    corners, start, scale = polygon
    points = []
    for i in range(corners):
        turn = math.radians(start + 360 * i / corners)
        reach = radius * scale * (0.45 if corners == 10 and i % 2 else 1)
        points.append((at[0] + reach * math.sin(turn), at[1] - reach * math.cos(turn)))
    return Patch(points, colour_of(group), fill, edge)


def cross(at: XY, colour: str, reach: float = 3.2) -> list[Shape]:
    x, y = at
    return [Stroke([(x - reach, y - d), (x + reach, y + d)], colour, 1.4) for d in (reach, -reach)]


def target(at: XY, colour: str) -> list[Shape]:
    """A centre. It is open, so that a point at the same place still shows."""
    x, y = at
    return [
        Disc(at, 7, colour, 0.12, 1.2),
        Stroke([(x - 10, y), (x + 10, y)], colour, 1.2),
        Stroke([(x, y - 10), (x, y + 10)], colour, 1.2),
    ]


def arrow(start: XY, end: XY, colour: str, short_by: float = 0.0) -> list[Shape]:
    distance = math.dist(start, end)
    if distance < short_by + 7:
        return [Stroke([start, end], colour)]
    dx, dy = (end[0] - start[0]) / distance, (end[1] - start[1]) / distance
    tip = end[0] - dx * short_by, end[1] - dy * short_by
    x, y = tip[0] - 6 * dx, tip[1] - 6 * dy
    head = [tip, (x - 2.8 * dy, y + 2.8 * dx), (x + 2.8 * dy, y - 2.8 * dx)]
    return [Stroke([start, (x, y)], colour, 1.0, dashed=True), Patch(head, colour)]


def box(left: float, top: float, right: float, bottom: float) -> list[XY]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
