"""Shapes as SVG."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from clustutor.output.drawing.shapes import FONT_SIZE, TINTS, XY, Disc, Drawing, Patch, Shape, Stroke, Text

FONTS = "system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif"
MARGIN = 8


def inline_svg(drawing: Drawing, title: str = "") -> str:
    """It takes the colour of the text around it, so it suits a dark page too."""
    return _svg(drawing, title, f'font-family="{FONTS}"', 0, "")


def svg_file(drawing: Drawing, title: str) -> str:
    """It brings its own white ground, since an image cannot know the page's."""
    ground = f'<rect x="-{MARGIN}" y="-{MARGIN}" width="100%" height="100%" rx="6" fill="#fff"/>'
    return _svg(drawing, title, f'font-family="{FONTS}" color="#1c1e21"', MARGIN, ground) + "\n"


def _svg(drawing: Drawing, title: str, attributes: str, margin: int, ground: str) -> str:
    width, height = round(drawing.width) + 2 * margin + 1, round(drawing.height) + 2 * margin + 1
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="{-margin} {-margin} {width} {height}" role="img" font-size="{FONT_SIZE}" '
            f'stroke-linejoin="round" {attributes}><title>{escape(title)}</title>{ground}',
            *map(_shape, drawing.shapes),
            "</svg>",
        ]
    )


def _points(points: Iterable[XY]) -> str:
    return " ".join([f"{x:.1f},{y:.1f}" for x, y in points])


def _paint(name: str, colour: str, opacity: float = 1.0) -> str:
    opacity *= TINTS.get(colour, 1.0)
    if not opacity:
        return f'{name}="none"'
    paint = f'{name}="currentColor"' if colour in TINTS else f'{name}="#{colour}"'
    return paint if opacity == 1 else f'{paint} {name}-opacity="{opacity:.2g}"'


def _area(colour: str, fill: float, edge: float) -> str:
    return _paint("fill", colour, fill) + (
        f' {_paint("stroke", colour)} stroke-width="{edge:g}"' if edge else ""
    )


def _shape(shape: Shape) -> str:
    match shape:
        case Stroke(points, colour, width, dashed):
            dashes = ' stroke-dasharray="4 3"' * dashed
            return f'<polyline points="{_points(points)}" {_area(colour, 0, width)}{dashes}/>'
        case Patch(points, colour, fill, edge):
            return f'<polygon points="{_points(points)}" {_area(colour, fill, edge)}/>'
        case Disc((x, y), radius, colour, fill, edge):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" {_area(colour, fill, edge)}/>'
        case Text((x, y), text, anchor, colour):
            place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
            return f"<text {place} {_paint('fill', colour)}>{escape(text)}</text>"
