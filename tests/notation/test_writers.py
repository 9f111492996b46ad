"""What PyYAML and json write, in every style, means what was written."""

import json
import random
from itertools import combinations

import pytest
import yaml

from clustutor.problem.build import build_problem
from clustutor.problem.source import source_of_text
from tests.cli.running import clustutor as run
from tests.notation.forms import refused
from tests.support import answers, checked

NAMES = [
    "A",
    "B",
    "no",
    "010",
    "Malmö",
    "北京",
    "New York",
    "Pier #1",
    "O'Hare",
    "x: y",
    "Drug (A)",
    "a,b",
    "𠮷",
]
TITLES = [
    "Q1: K-means (part a",
    "It's #1, isn't it",
    "第一题：K均值",
    'Say "yes" \\ no',
    "a long title that goes on and on, " * 5 + "and ends",
]


def write(keys, chance):
    if chance.random() < 0.25:
        options = {
            "indent": [None, 0, 2, "\t"],
            "separators": [None, (",", ":")],
            "ensure_ascii": [True, False],
            "sort_keys": [True, False],
        }
        return json.dumps(keys, **{name: chance.choice(values) for name, values in options.items()})
    options = {
        "default_flow_style": [False, False, True, None],
        "default_style": [None] * 6 + ['"', "'", "|", ">"],
        "canonical": [False] * 9 + [True],
        "indent": [None, 4],
        "width": [None, None, 30, 1000],
        "allow_unicode": [True, False],
        "explicit_start": [True, False],
        "explicit_end": [True, False],
        "version": [None, None, (1, 1)],
        "sort_keys": [True, False],
    }
    return yaml.dump(keys, **{name: chance.choice(values) for name, values in options.items()})


def number(chance):
    return chance.choice([chance.randint(-9, 99), chance.randint(-99, 999) / 8, 1e-05])


def points_problem(chance):
    names = chance.sample(NAMES, chance.randint(2, 6))
    row = chance.choice([list, tuple])
    size = chance.randint(1, 3)
    points = {name: row(number(chance) for _ in range(size)) for name in names}
    axes = "xyz"[:size]
    data = chance.choice(
        [
            {"points": points},
            {"points": list(points.values()), "labels": names},
            {"points": {name: dict(zip(axes, point, strict=True)) for name, point in points.items()}},
            {
                "points": [
                    {"name": name, **dict(zip(axes, point, strict=True))} for name, point in points.items()
                ]
            },
            {"points": [[name, *point] for name, point in points.items()]},
        ]
    )
    return (
        data,
        lambda part: (
            {str(label): tuple(value.approx for value in point) for label, point in part.data.points.items()}
            == {name: tuple(point) for name, point in points.items()}
        ),
    )


def pairs_problem(chance):
    names = chance.sample(NAMES, chance.randint(3, 5))
    pairs = {pair: chance.randint(1, 99) / 4 for pair in combinations(names, 2)}
    full = {a: {b: pairs.get((a, b)) or pairs.get((b, a), 0) for b in names} for a in names}
    data = chance.choice(
        [
            {"distances": full},
            {"distances": [list(row.values()) for row in full.values()], "labels": names},
            {"edges": [[*pair, value] for pair, value in pairs.items()]},
        ]
    )
    return data, lambda part: all(part.data.pairs[pair].approx == value for pair, value in pairs.items())


def check_problem(seed):
    chance = random.Random(seed)
    data, is_right = chance.choice([points_problem, pairs_problem])(chance)
    title = chance.choice(TITLES)
    own = {"method": "kmeans", **data}
    # One object twice makes PyYAML write an alias.
    keys = {"title": title} | chance.choice(
        [own, {"parts": {"a": own, "b": own}}, {"parts": [own, dict(own)]}]
    )
    text = write(keys, chance)
    problem = build_problem(source_of_text(text, "problem.yaml"), [])
    assert problem.title.by_language == {"": title}, text
    assert all(map(is_right, problem.parts)), text


def check_clusters(seed):
    chance = random.Random(seed)
    names = chance.sample(NAMES, 5)
    clusters = [names[:3], names[3:]]
    written = chance.choice(
        [clusters, {"C1": clusters[0], "C2": clusters[1]}, dict(zip(names, [1, 1, 1, 2, 2], strict=True))]
    )
    keys = {
        "method": "centre",
        "points": dict(zip(names, [1, 2, 6, 10, 20], strict=True)),
        "clusters": written,
    }
    text = write(keys, chance)
    assert sorted(answers(text)["centroids"]) == [(3,), (15,)], text


@pytest.mark.parametrize("check", [check_problem, check_clusters])
def test_what_a_writer_wrote_reads_back(check):
    for seed in range(150):
        check(seed)


def test_python_objects_are_refused_by_their_tag():
    assert "safe_dump" in refused(yaml.dump({"method": "kmeans", "points": range(3)}))


@pytest.mark.parametrize(
    "text",
    [
        "method: kmeans\nk: 2\npoints: A(0,1) B(2,2) C(6,3) D(9,3)",
        "points: A(0,1) B(2,2) C(6,3)\nparts: {a: {method: centre}, b: {method: kmeans, k: 2}}",
        # Each point joins the one tree, which so grows deeper than brackets may nest.
        "method: agglomerative\nlinkage: single\nask: tree\npoints: "
        + " ".join(str(i * i) for i in range(40)),
    ],
    ids=["one part", "two parts", "a deep tree"],
)
def test_the_json_of_solve_is_a_sheet_with_full_marks(text):
    sheet = run("solve", "-", "-f", "json", input=text)[1]
    # As large as the JSON for 200 points.
    assert checked(text, sheet + " " * 4_000_000)["share"] == 1
