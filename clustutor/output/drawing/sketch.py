"""A drawing in the making, with axes, a legend, and labels that keep clear of each other."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from clustutor.output.drawing.scales import Range, ticks
from clustutor.output.drawing.shapes import (
    FAINT,
    FONT_SIZE,
    INK,
    SOFT,
    XY,
    Anchor,
    Drawing,
    Shape,
    Stroke,
    beside,
    clipped,
    text_width,
)

Box = tuple[float, float, float, float]  # left, top, right, bottom
Key = tuple[Callable[[XY], list[Shape]], str]
LONGEST_LABEL = 130
KEY_WIDTH = 32  # a symbol and the gaps round it
_DIRECTIONS = ((1, -1), (1, 0), (0, -1), (-1, -1), (-1, 0), (1, 1), (0, 1), (-1, 1))
_UPWARDS = ((0, -1), (1, -1), (-1, -1))
_GRAIN = 4


class Scale(NamedTuple):
    """From values to pixels."""

    span: Range
    start: float
    end: float

    def __call__(self, value: float) -> float:
        low, high = self.span
        return self.start + (value - low) / (high - low) * (self.end - self.start)

    def ticks(self, gap: float, least_step: float = 0.0) -> list[tuple[float, str]]:
        return ticks(self.span, max(3, abs(self.end - self.start) / gap), least_step)


def widened(span: Range, share: float) -> Range:
    margin = (span[1] - span[0]) * share
    return span[0] - margin, span[1] + margin


def margin_for(span: Range) -> float:
    """Room for the numbers at the left of a y axis."""
    return max(text_width(text) for most in (3, 9) for _, text in ticks(span, most) or [(0, "0")]) + 9


class Sketch:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.shapes: list[Shape] = []
        self.within: Box = (0, 0, width, height)
        self._taken: list[Box] = []
        self._inked: set[tuple[int, int]] = set()

    def drawing(self) -> Drawing:
        return Drawing(self.width, self.height, self.shapes)

    def take(self, at: XY, radius: float) -> None:
        """No label may cover this."""
        self._taken.append((at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius))

    def avoid(self, points: Sequence[XY]) -> None:
        """A label crosses this line only if it must."""
        for (x, y), (next_x, next_y) in pairwise(points):
            count = 1 + int(math.dist((x, y), (next_x, next_y)) / _GRAIN)
            self._inked.update(
                (int((x + (next_x - x) * i / count) / _GRAIN), int((y + (next_y - y) * i / count) / _GRAIN))
                for i in range(count + 1)
            )

    def label(self, at: XY, text: str, colour: str = INK, gap: float = 7, upwards: bool = False) -> None:
        """Near the place, or further off with a pointer. It is left out if there is no room at all."""
        if not text:
            return
        text = clipped(text, LONGEST_LABEL)
        across, down = text_width(text) / 2, FONT_SIZE / 2
        for distance in (gap, gap + 14, gap + 28, gap + 42):
            spots: list[tuple[int, int, Box, tuple[int, int], float]] = []
            for dx, dy in _UPWARDS if upwards else _DIRECTIONS:
                reach = distance * (0.75 if dx and dy else 1)
                x, y = at[0] + dx * (reach + across), at[1] + dy * (reach + down)
                area = x - across, y - down, x + across, y + down
                if self._is_free(area):
                    spots.append((self._ink_in(area), len(spots), area, (dx, dy), reach))
            if spots:
                _, _, area, (dx, dy), reach = min(spots)
                self._taken.append(area)
                x = area[0] if dx > 0 else area[2] if dx < 0 else at[0]
                anchor: Anchor = "start" if dx > 0 else "end" if dx < 0 else "middle"
                self.shapes.append(beside(x, area[1] + down, text, anchor, colour))
                if distance > gap:
                    ends = [(at[0] + dx * each, at[1] + dy * each) for each in (gap * 0.7, reach - 1)]
                    self.shapes.append(Stroke(ends, SOFT, 0.5))
                    self.avoid(ends)
                return

    def _is_free(self, area: Box) -> bool:
        left, top, right, bottom = area
        limits = self.within
        if left < limits[0] or top < limits[1] or right > limits[2] or bottom > limits[3]:
            return False
        return not any(left < r and x < right and top < b and y < bottom for x, y, r, b in self._taken)

    def _ink_in(self, area: Box) -> int:
        left, top, right, bottom = (int(edge / _GRAIN) for edge in area)
        return sum((x, y) in self._inked for x in range(left, right + 1) for y in range(top, bottom + 1))

    def x_axis(
        self, x: Scale, y: float, marks: Iterable[tuple[float, str]], grid_to: float | None = None
    ) -> None:
        self.shapes.append(Stroke([(x.start, y), (x.end, y)], SOFT))
        free_from = -math.inf
        for place, text in sorted((x(value), text) for value, text in marks):
            half = text_width(text) / 2
            middle = max(half, min(self.width - half, place))
            if middle - half > free_from:
                if grid_to is not None:
                    self.shapes.append(Stroke([(place, y), (place, grid_to)], FAINT))
                self.shapes += [
                    Stroke([(place, y), (place, y + 4)], SOFT),
                    beside(middle, y + 13, text, "middle", SOFT),
                ]
                free_from = middle + half + 3

    def y_axis(self, y: Scale, x: float, marks: Iterable[tuple[float, str]], grid_to: float) -> None:
        self.shapes.append(Stroke([(x, y.start), (x, y.end)], SOFT))
        for value, text in marks:
            place = y(value)
            self.shapes += [
                Stroke([(x, place), (grid_to, place)], FAINT),
                Stroke([(x - 4, place), (x, place)], SOFT),
                beside(x - 7, place, text, "end", SOFT),
            ]

    def legend(self, keys: Sequence[Key], widest: float) -> None:
        """Adds centred rows at the bottom, and may widen the sketch up to `widest`."""
        rows: list[list[Key]] = []
        for draw, name in keys:
            key = draw, clipped(name, widest - 2 * KEY_WIDTH)
            if not rows or _keys_width([*rows[-1], key]) > widest:
                rows.append([])
            rows[-1].append(key)
        self.width = max([self.width, *map(_keys_width, rows)])
        for row in rows:
            x, y = (self.width - _keys_width(row) + 8) / 2, self.height + 12
            for draw, text in row:
                self.shapes += [*draw((x + 10, y)), beside(x + 23, y, text, colour=SOFT)]
                x += KEY_WIDTH + text_width(text)
            self.height += 23


def _keys_width(keys: Iterable[Key]) -> float:
    return sum(KEY_WIDTH + text_width(text) for _, text in keys)
