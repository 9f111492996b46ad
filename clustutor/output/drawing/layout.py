"""Any figure as shapes."""

from __future__ import annotations

from clustutor.document.figures import Bars, Curves, Dendrogram, Figure, Scatter, Swatches
from clustutor.document.voice import Voice
from clustutor.output.drawing import shapes as s
from clustutor.output.drawing.dendrogram import dendrogram_drawings
from clustutor.output.drawing.plots import curves_drawing, scatter_drawing
from clustutor.output.drawing.scales import extent, finite, number_text
from clustutor.output.drawing.sketch import Scale, Sketch

USUAL_WIDTH, PANEL_WIDTH = 420, 300
MOST_NAMED_BARS = 36
MOST_NUMBERED_SWATCHES = 16


def drawings(figure: Figure, voice: Voice, in_gallery: bool = False, paged: bool = False) -> list[s.Drawing]:
    """One drawing; or with `paged`, as many as it takes for each to fit on a page."""
    width = PANEL_WIDTH if in_gallery else USUAL_WIDTH
    with voice.briefly():
        match figure:
            case Scatter():
                return [scatter_drawing(figure, voice, width)]
            case Curves():
                return [curves_drawing(figure, voice, width)]
            case Dendrogram():
                return dendrogram_drawings(figure, voice, paged)
            case Bars():
                return [_bars(figure, voice, width)]
            case Swatches():
                return [_swatches(figure, voice, width)]


def _bars(figure: Bars, voice: Voice, width: float) -> s.Drawing:
    """Many bars lose their names and close up into a profile, with a shape beside each cluster."""
    bars = figure.bars
    is_named = len(bars) <= MOST_NAMED_BARS
    names = [s.clipped(voice.plain(bar.label), 120) if is_named else "" for bar in bars]
    texts = [number_text(bar.value, voice.places) if is_named else "" for bar in bars]
    values = list(map(finite, figure.lengths()))
    marks = [] if figure.mark is None else [finite(figure.mark)]
    left = max(map(s.text_width, names), default=0) + 24
    right = width - max(map(s.text_width, texts), default=0) - 12
    pitch, top = 20.0 if is_named else 400 / len(bars), 18 if marks else 2
    x, bottom = Scale(extent([0, *values, *marks]), left, right), top + pitch * len(bars) + 2
    sketch = Sketch(width, bottom + 22)
    sketch.x_axis(x, bottom, x.ticks(40), top)
    for i, (bar, name, text, value) in enumerate(zip(bars, names, texts, values, strict=True)):
        y, half = top + pitch * (i + 0.5), pitch * (0.35 if is_named else 0.5)
        sketch.shapes.append(s.Patch(s.box(x(0), y - half, x(value), y + half), s.colour_of(bar.group), 0.75))
        if is_named:
            sketch.shapes += [s.beside(left - 22, y, name, "end"), s.beside(width - 2, y, text, "end")]
        if bar.group is not None and (is_named or i == 0 or bars[i - 1].group != bar.group):
            sketch.shapes.append(s.marker((left - 12, y if is_named else y + 4), bar.group, 3.6))
    sketch.shapes.append(s.Stroke([(x(0), top), (x(0), bottom)], s.SOFT))
    if figure.mark is not None:
        sketch.shapes += [
            s.Stroke([(x(marks[0]), top - 2), (x(marks[0]), bottom)], s.ALERT, 1.3, dashed=True),
            s.beside(x(marks[0]), 8, number_text(figure.mark, voice.places), "middle", s.ALERT),
        ]
    return sketch.drawing()


def _swatches(figure: Swatches, voice: Voice, width: float) -> s.Drawing:
    names = [s.clipped(voice.plain(name), 130) for name, _ in figure.rows]
    left = max(map(s.text_width, names), default=0) + 10
    is_numbered = all(len(colours) <= MOST_NUMBERED_SWATCHES for _, colours in figure.rows)
    across, down = (88, 48) if is_numbered else (20, 20)
    count = int((width + 180 - left) // across)
    shapes: list[s.Shape] = []
    top, right = 2.0, left
    for name, (_, colours) in zip(names, figure.rows, strict=True):
        shapes.append(s.beside(0, top + 11, name))
        for i, rgb in enumerate(colours):
            x, y = left + across * (i % count), top + down * (i // count)
            corners = s.box(x, y, x + across - 3, y + (26 if is_numbered else down - 3))
            code = "".join(f"{max(0, min(255, part)):02X}" for part in rgb)
            shapes += [s.Patch(corners, code), s.Patch(corners, s.SOFT, 0.0, 0.5)]
            if is_numbered:
                shapes.append(
                    s.beside(x + across / 2 - 1, y + 35, ", ".join(map(str, rgb)), "middle", s.SOFT)
                )
            right = max(right, x + across)
        top += down * max(1, -(-len(colours) // count)) + 6
    return s.Drawing(right, top, shapes)
