"""Shapes as a TikZ picture."""

from __future__ import annotations

from collections.abc import Iterable

from clustutor.output.drawing.shapes import (
    FONT_SIZE,
    POINTS_TO_A_PIXEL,
    TINTS,
    XY,
    Disc,
    Drawing,
    Patch,
    Shape,
    Stroke,
    Text,
)
from clustutor.output.maths.tex import tex_text

_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}


def tikz(drawing: Drawing) -> str:
    unit, size = POINTS_TO_A_PIXEL, FONT_SIZE * POINTS_TO_A_PIXEL
    colours = sorted({shape.colour for shape in drawing.shapes} - TINTS.keys())
    return "\n".join(
        [
            f"\\begin{{tikzpicture}}[x={unit}pt, y=-{unit}pt, line join=round, inner sep=0pt, "
            f"font=\\fontsize{{{size:g}}}{{{size:g}}}\\selectfont]",
            *(f"\\definecolor{{x{colour}}}{{HTML}}{{{colour}}}" for colour in colours),
            f"\\useasboundingbox (0,0) rectangle ({drawing.width:.0f},{drawing.height:.0f});",
            *map(_shape, drawing.shapes),
            "\\end{tikzpicture}",
        ]
    )


def _path(points: Iterable[XY]) -> str:
    return " -- ".join([f"({x:.1f},{y:.1f})" for x, y in points])


def _colour(colour: str) -> str:
    return f"black!{TINTS[colour] * 100:.0f}" if colour in TINTS else f"x{colour}"


def _area(colour: str, fill: float, edge: float) -> str:
    options = [f"fill={_colour(colour)}"] if fill else []
    options += [f"fill opacity={fill:g}"] if 0 < fill < 1 else []
    options += [f"draw={_colour(colour)}, line width={edge * POINTS_TO_A_PIXEL:.2f}pt"] if edge else []
    return ", ".join(options)


def _shape(shape: Shape) -> str:
    match shape:
        case Stroke(points, colour, width, dashed):
            return f"\\path[{_area(colour, 0, width)}{', densely dashed' * dashed}] {_path(points)};"
        case Patch(points, colour, fill, edge):
            return f"\\path[{_area(colour, fill, edge)}] {_path(points)} -- cycle;"
        case Disc(centre, radius, colour, fill, edge):
            return f"\\path[{_area(colour, fill, edge)}] {_path([centre])} circle[radius={radius:g}];"
        case Text(at, text, anchor, colour):
            options = f"anchor={_ANCHORS[anchor]}, text={_colour(colour)}"
            return f"\\node[{options}] at {_path([at])} {{{tex_text(text)}}};"
