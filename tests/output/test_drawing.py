import math
from itertools import combinations
from xml.etree import ElementTree

import pytest

from clustutor.document import figures as f
from clustutor.document.voice import Voice
from clustutor.output.drawing.layout import drawings
from clustutor.output.drawing.scales import ticks
from clustutor.output.drawing.shapes import FONT_SIZE, Disc, Patch, Text, marker, text_width
from clustutor.output.drawing.svg import svg_file
from tests.output.samples import big_tree, cloud, figures

FIGURES = {name: each for name, each in figures().items() if name != "gallery"} | {"crowd": cloud(20)}


def drawing(figure):
    return drawings(figure, Voice("en"))[0]


def texts(picture):
    return [shape for shape in picture.shapes if isinstance(shape, Text) and shape.text]


def area(text):
    width = text_width(text.text)
    left = text.at[0] - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    return left, text.at[1] - 0.75 * FONT_SIZE, left + width, text.at[1]


@pytest.mark.parametrize("name", FIGURES)
def test_labels_are_inside_the_picture_and_do_not_overlap(name):
    picture = drawing(FIGURES[name])
    areas = [area(text) for text in texts(picture)]
    assert all(a[0] > -1 and a[1] > -1 and a[2] < picture.width + 1 and a[3] < picture.height for a in areas)
    assert not any(
        a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(areas, 2)
    )
    assert ElementTree.fromstring(svg_file(picture, "<title>"))[0].text == "<title>"


def test_every_point_of_a_crowd_is_named():
    assert {text.text for text in texts(drawing(cloud(20)))} >= {f"P{i}" for i in range(20)}


def test_points_at_one_place_share_a_label():
    assert "丙, 丁" in [text.text for text in texts(drawing(FIGURES["line"]))]


def test_a_circle_is_round_and_as_large_as_its_radius():
    dots = [f.Dot((0, 0)), f.Dot((2, 0)), f.Dot((15, 1))]
    shapes = drawing(f.Scatter("", dots, ellipses=[f.Ellipse((0, 0), (2, 2))])).shapes
    centre, edge, _ = (shape.centre for shape in shapes if isinstance(shape, Disc))
    circle = next(shape for shape in shapes if isinstance(shape, Patch))
    assert all(math.isclose(math.dist(centre, point), math.dist(centre, edge)) for point in circle.points)


def test_clusters_differ_by_shape_and_by_colour():
    markers = [marker((0, 0), group) for group in range(6)]
    assert len({each.colour for each in markers}) == len({str(each[:1]) for each in markers}) == 6


def test_a_long_dendrogram_is_cut_into_pages_that_name_every_leaf():
    pages = drawings(big_tree(200, chain=True), Voice("en"), paged=True)
    names = [text.text for page in pages for text in texts(page) if text.text.startswith("P")]
    assert sorted(names) == sorted(f"P{i}" for i in range(1, 201))
    assert max(page.height for page in pages) < 900


def test_ticks_are_round_numbers():
    assert [text for _, text in ticks((-0.25, 0.61), 5)] == ["−0.2", "0", "0.2", "0.4", "0.6"]
    assert [text for _, text in ticks((3, 1040), 3)] == ["500", "1000"]
