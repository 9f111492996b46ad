"""The questions and solutions of a folder of variants."""

import os
from pathlib import Path

import pytest

from tests.cli.running import PROBLEM, clustutor


@pytest.fixture
def variants():
    os.mkdir("v")
    Path("v/007.yaml").write_text(PROBLEM)
    # With E at 15, the second centroid is 12.5.
    Path("v/bo.yaml").write_text(PROBLEM.replace("13", "15"))


@pytest.mark.parametrize("destination", ["-o papers.html", "-o papers -f html"])
def test_each_variant_gets_a_file_with_its_id(variants, destination):
    status, _, err = clustutor("question", "v", *destination.split())
    assert status == 0 and "2 files to the folder papers" in err
    assert sorted(os.listdir("papers")) == ["007.html", "bo.html"]
    assert "K-means · 007" in Path("papers/007.html").read_text("utf-8")


def test_all_the_solutions_on_standard_output(variants):
    first, second = clustutor("solve", "v", "--brief").out.split("K-means · bo")
    assert "K-means · 007" in first and "11.5" in first and "12.5" in second


def test_solutions_replace_the_papers_only_by_force(variants):
    clustutor("question", "v", "-o", "papers")
    status, _, err = clustutor("solve", "v", "-o", "papers")
    assert status == 2 and "--force" in err and "12.5" not in Path("papers/bo.txt").read_text("utf-8")
    assert clustutor("solve", "v", "-o", "papers", "--force").status == 0


def test_one_faulty_variant_is_named_and_nothing_is_written(variants):
    Path("v/cy.yaml").write_text("method: kmeans")
    status, _, err = clustutor("question", "v", "-o", "papers")
    assert status == 2 and "cy.yaml" in err and not os.path.exists("papers")


@pytest.mark.parametrize("asked", ["--like p.yaml", "kmeans dbscan", "silhouette --choices 3"])
def test_a_generated_variant_shows_its_id_even_alone(asked):
    Path("roster.csv").write_text("id\n007\nli/an #2\n")
    clustutor("generate", *asked.split(), "--for", "roster.csv", "-o", "v", "--seed", "1")
    assert " · 007" in clustutor("question", "v/007.yaml").out
    assert " · li/an #2" in clustutor("question", "v").out
    assert "student:" not in clustutor("generate", "--like", "v/007.yaml").out
