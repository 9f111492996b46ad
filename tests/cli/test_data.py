"""Which data a part works on, and data that are named instead of given."""

import json
from pathlib import Path

import pytest

from tests.cli.running import clustutor

PARTS = """parts:
  a: {method: agglomerative, linkage: single, k: 2, points: A=0 B=3 C=8 D=10}
  b: {method: cluster-distance, clusters: {from: a}, linkage: [single, complete]}
  c: {method: kmeans, init_clusters: {from: a}}
  d: {method: centre, clusters: {from: c}}
"""


def values(*settings):
    parts = json.loads(clustutor("solve", "two.yaml", "-f", "json", *settings).out)["parts"]
    return {part["name"]: part["answers"] for part in parts}


@pytest.mark.parametrize("top", ["", "points: P=1 Q=2\n", "points: 1 2 40 50\nlabels: A B C D\n"])
def test_a_part_that_takes_a_result_takes_its_data(top):
    Path("two.yaml").write_text(top + PARTS)
    found = values()
    # {0, 3} and {8, 10}: the nearest pair is 5 apart and the farthest 10; the means are 1.5 and 9.
    assert (found["b"]["single"]["value"], found["b"]["complete"]["value"]) == (5, 10)
    assert [point[0]["value"] for point in found["d"]["centroids"]] == [1.5, 9]


def test_a_parts_own_data_win_and_must_fit():
    Path("two.yaml").write_text(PARTS)
    assert values("-s", "b.points=A=0 B=1 C=8 D=20")["b"]["single"]["value"] == 7
    status, _, err = clustutor("solve", "two.yaml", "-s", "b.points=P=1 Q=2")
    assert status == 2 and "Remove this part's own data" in err


@pytest.mark.parametrize("setting", ["points=shops.csv", "distances=../my data/d.xlsx", "edges=a-b.TSV"])
def test_a_file_named_as_data_is_refused_with_the_cure(setting):
    status, _, err = clustutor("solve", "p.yaml", "-s", setting)
    assert status == 2 and "not a file's name" in err and "clustutor solve data.csv" in err
