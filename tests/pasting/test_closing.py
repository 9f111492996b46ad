"""A setting that follows the last part may hold for every part."""

import pytest
import yaml

from tests.pasting.test_questions import opened

POINTS = "The points are A(0, 0), B(1, 2), C(6, 1), D(8, 5). "


@pytest.mark.parametrize(
    ("parts", "metrics"),
    [
        (
            "Cluster them by (a) single link, (b) complete link. Use Manhattan distance.",
            "manhattan manhattan",
        ),
        (
            "Cluster them by (a) single link, (b) complete link, using Manhattan distance.",
            "manhattan manhattan",
        ),
        (
            "\n(a) Run k-means from A and B.\n(b) Run single link.\nDistances are Manhattan.",
            "manhattan manhattan",
        ),
        ("\n(1) 用单链接聚类。\n(2) 用全链接聚类。距离采用曼哈顿距离。", "manhattan manhattan"),
        (
            "Run k-means from A and B. What if the seeds are A and D? Use L1 distance in both cases.",
            "manhattan manhattan",
        ),
        ("\n(a) Run single link.\n(b) Repeat (a). Use Manhattan distance.", "euclidean manhattan"),
        (
            "\n(a) Run k-means from A and B.\n(b) Run PAM from A and B. Use Manhattan distance.",
            "euclidean manhattan",
        ),
        (
            "\n(a) Run single link. Use Chebyshev distance.\n(b) Run complete link. Use Manhattan distance.",
            "chebyshev manhattan",
        ),
    ],
)
def test_a_metric_after_the_last_part(parts, metrics):
    read = yaml.safe_load(opened(POINTS + parts).text)["parts"].values()
    assert [part.get("metric", "euclidean") for part in read] == metrics.split()
