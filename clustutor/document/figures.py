"""Figures as data. Every format draws them from these records. Positions are plain floats."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from clustutor.data import Cluster, Point, Points, Tree, membership
from clustutor.document.formula import formula, subscript
from clustutor.document.inline import Inline
from clustutor.exact import ONE, ZERO, Num

Position: TypeAlias = tuple[float, ...]  # one or two coordinates


class Dot(NamedTuple):
    """`group` picks the shape and the colour; None is noise, or not yet clustered."""

    position: Position
    label: Inline = ""
    group: int | None = None
    hollow: bool = False


class Centre(NamedTuple):
    """A centroid, medoid or mean, and where it moved from."""

    position: Position
    label: Inline
    group: int
    origin: Position | None = None

    @property
    def has_moved(self) -> bool:
        return self.origin not in (None, self.position)


class Ellipse(NamedTuple):
    """An eps-circle or a contour. `angle` turns the first radius anticlockwise, in radians."""

    centre: Position
    radii: tuple[float, float]
    angle: float = 0.0
    group: int | None = None


class Link(NamedTuple):
    """An edge of a graph. A dashed one is cut."""

    start: Position
    end: Position
    label: Inline = ""
    dashed: bool = False


class Scatter(NamedTuple):
    """Points on a line or in the plane. A graph is a scatter with links and no axes.

    `axis_names` has a name for each coordinate, or none.
    """

    caption: Inline
    dots: Sequence[Dot]
    centres: Sequence[Centre] = ()
    ellipses: Sequence[Ellipse] = ()
    links: Sequence[Link] = ()
    axes: bool = True
    axis_names: Sequence[Inline] = ()


class Dendrogram(NamedTuple):
    """`cut` is a height. With `descending`, heights are similarities and fall towards the root."""

    caption: Inline
    tree: Tree
    cut: Num | None = None
    clusters: Sequence[Cluster] = ()
    descending: bool = False


class Series(NamedTuple):
    """`marked` puts a symbol on each point, as for an elbow; a density curve has none."""

    name: Inline
    points: Sequence[tuple[float, float]]
    group: int | None = None
    marked: bool = True
    dashed: bool = False


class Curves(NamedTuple):
    """`highlights` are labelled dots, such as the elbow. `ticks` names the x positions, if given."""

    caption: Inline
    x_name: Inline
    y_name: Inline
    series: Sequence[Series]
    highlights: Sequence[Dot] = ()
    ticks: Sequence[tuple[float, Inline]] = ()


class Bar(NamedTuple):
    label: Inline
    value: Num
    group: int | None = None


class Bars(NamedTuple):
    """Horizontal bars from zero, with a line at `mark`, such as the mean silhouette."""

    caption: Inline
    bars: Sequence[Bar]
    mark: Num | None = None

    def lengths(self) -> list[Num]:
        """An infinite bar runs a quarter past everything else."""
        others = [bar.value for bar in self.bars if not bar.value.is_infinite]
        longest = (max([*others, self.mark or ZERO]) or ONE) * 5 / 4
        return [longest if bar.value.is_infinite else bar.value for bar in self.bars]


class Swatches(NamedTuple):
    """Named rows of RGB colours."""

    caption: Inline
    rows: Sequence[tuple[Inline, Sequence[tuple[int, int, int]]]]


Figure: TypeAlias = Scatter | Dendrogram | Curves | Bars | Swatches


def position(point: Point) -> Position:
    return tuple(map(float, point))


def can_plot(points: Points) -> bool:
    return bool(points) and all(
        len(point) <= 2 and all(abs(float(x)) < 1e100 for x in point) for point in points.values()
    )


def dots(points: Points, clusters: Iterable[Cluster] = ()) -> list[Dot]:
    groups = membership(clusters)
    return [Dot(position(point), label, groups.get(label)) for label, point in points.items()]


def centres(
    now: Sequence[Point], before: Mapping[int, Point] | None = None, symbol: str = "c"
) -> list[Centre]:
    origins = {j: position(point) for j, point in (before or {}).items()}
    return [Centre(position(c), formula(subscript(symbol, j)), j, origins.get(j)) for j, c in enumerate(now)]
