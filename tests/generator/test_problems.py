"""A sample of what benchmarks/generation.py measures in full."""

import os
import subprocess
import sys
from itertools import combinations

import pytest
import yaml

from benchmarks.generation import content, earns_full_marks
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import LEVELS, MOST_FORMS, Wish
from clustutor.generator.mistakes import Mistakes
from clustutor.generator.samplers import load_sampler
from clustutor.methods import CALCULATING, PACKAGES
from clustutor.papers.ties import with_notes
from clustutor.words import Refusal
from tests.support import answers, checked, floats, generate_text, solved


def test_every_calculating_method_can_be_generated():
    assert set(CALCULATING) == PACKAGES.keys() - {"choice", "recall"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("method", CALCULATING)
def test_a_generated_problem_is_a_fair_question(method, level):
    texts = [generate_text([method], level, seed, language) for seed, language in enumerate(("en", "zh"))]
    assert content(texts[0]) != content(texts[1])
    for seed, text in enumerate(texts):
        keys, solution = yaml.safe_load(text), with_notes(solved(text))
        assert (keys["method"], keys["seed"], keys["level"]) == (method, seed, level)
        assert list(keys["title"]) == ["en", "zh"]
        notes = {note.id for note in solution.parts[0].trace.notes}
        # With MinPts = 3, the two nearest neighbours of the first point of OPTICS always tie.
        assert not notes & {"empty", "degenerate", *([] if method == "optics" else ["tie"])}
        assert earns_full_marks(solution)
        assert solution.stated_marks == keys["marks"]


# Every kernel density has π and e in it.
@pytest.mark.parametrize("method", [method for method in CALCULATING if method != "kernel-density"])
def test_level_1_needs_no_rounding(method):
    (part,) = solved(generate_text([method], 1, 5)).parts
    values = floats([cell.entry.values[cell.key] for answer in part.asked for cell in answer.cells])
    numbers = [x for value in values for x in (value if isinstance(value, list) else [value])]
    assert part.part.decimals is None
    assert all(round(x, 2) == x for x in numbers if isinstance(x, float))


@pytest.mark.parametrize("method", CALCULATING)
def test_each_form_excuses_only_mistakes_that_exist(method):
    known = {
        id
        for name in ("kmeans", method)
        for id in solved(generate_text([name], 1)).parts[0].part.method.mistakes
    }
    for level in LEVELS:
        for form in range(MOST_FORMS):
            assert set(load_sampler(method).propose(Wish(Dice(0), level, form)).excused) <= known


@pytest.mark.parametrize("seed", range(10))
def test_a_wrong_divisor_cannot_pass_in_one_round_of_kmeans(seed):
    text = generate_text(["kmeans"], 1, seed)
    points = {label: floats(point) for label, point in solved(text).parts[0].part.data.points.items()}
    sums = [[sum(points[x][axis] for x in each) for axis in (0, 1)] for each in answers(text)["clusters"]]
    for divisor in (1, 2, len(points)):
        written = " ".join(f"({x / divisor}, {y / divisor})" for x, y in sums)
        assert "wrong" in " ".join(checked(text, f"round 1.centroids: {written}")["rows"].values())


@pytest.mark.parametrize("seed", range(6))
def test_a_generated_matrix_keeps_the_triangle_inequality(seed):
    data = solved(generate_text(["divisive"], 2, seed)).parts[0].part.data
    for three in combinations(data.labels, 3):
        short, middle, long = sorted(data.pairs[pair] for pair in combinations(three, 2))
        assert long <= short + middle


def test_a_mistake_shows_only_if_it_reaches_an_asked_answer():
    # The clusters lie far apart, so neither slip moves a point.
    solution = solved(
        "method: kmeans\npoints: A(0,1) B(2,1) C(6,3) D(8,3)\ninit: A D\nrounds: 1\nask: clusters"
    )
    mistakes = Mistakes(solution, solution.parts[0])
    assert {"kmeans.updated-too-early", "metrics.took-root"} <= set(mistakes.hidden())
    solution = solved("method: kmeans\npoints: A(0,1) B(2,1) C(6,3) D(8,3)\ninit: A D\nrounds: 1\nask: sse")
    # No centroid is asked for, but a sum in place of a mean is carried into the SSE.
    assert Mistakes(solution, solution.parts[0]).shows("centres.forgot-to-divide")


def test_showing_a_mistake_picks_the_form_and_the_level_that_invite_it():
    keys = yaml.safe_load(generate_text(["agglomerative"], 1, showing="linkage.ward-total"))
    assert (keys["linkage"], keys["level"]) == ("ward", 3)
    keys = yaml.safe_load(generate_text(["agglomerative"], 2, showing="linkage.wrong-pair-count"))
    assert (keys["linkage"], keys["level"]) == ("average", 2)
    with pytest.raises(Refusal, match="cannot-show"):
        generate_text(["gmm"], showing="linkage.ward-total")


def test_the_language_changes_only_the_comments():
    english, chinese = (generate_text(["dbscan"], 2, 7, language) for language in ("en", "zh"))
    assert content(english) == content(chinese)
    assert "# 生成命令" in chinese
    assert "# Made by: clustutor generate dbscan --level 2 --seed 7" in english


def test_a_seed_gives_the_same_paper_in_another_process():
    methods = CALCULATING
    command = [sys.executable, "-m", "clustutor", "generate", *methods, "--level=2", "--seed=3", "--lang=en"]
    other = subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "1"}, capture_output=True, check=True)
    assert other.stdout.decode().splitlines() == generate_text(methods, 2, 3).splitlines()
