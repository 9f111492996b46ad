import re
from functools import cache

import pytest
import yaml

from clustutor.generator import Order, generate
from clustutor.methods import CALCULATING
from clustutor.papers.question import question
from clustutor.words import Refusal
from tests.support import as_text, checked, generate_text, solved, worked


@cache
def four_options(method):
    return generate(Order([method], seed=1, choices=4)).text


@pytest.mark.parametrize("method", CALCULATING)
def test_four_different_options_are_each_explained(method):
    text = four_options(method)
    keys = yaml.safe_load(text)
    assert len(set(map(str, keys["options"].values()))) == 4
    assert all(why["en"] and why["zh"] for why in map(keys["why"].get, "ABCD"))
    assert [letter for letter in "ABCD" if checked(text, f"answer: {letter}")["share"]] == [keys["answer"]]
    assert worked(text).count("Wrong.") == 3


@pytest.mark.parametrize("method", CALCULATING)
def test_the_stem_ends_in_a_question_and_no_point_has_an_options_letter(method):
    keys = yaml.safe_load(four_options(method))
    assert keys["stem"]["en"].endswith("?\n") and keys["stem"]["zh"].endswith("？\n")
    assert not re.search(r"Which of these|value for| · |[a-z]_[a-z]", keys["stem"]["en"])
    data = [
        keys["stem"]["zh"].replace("L = D − W", ""),
        *(str(keys.get(key)) for key in ("distances", "edges")),
    ]
    assert not re.search(r"\b[A-D]\b(?!\()", " ".join([*data, *map(str, keys["options"].values())]))


@pytest.mark.parametrize("seed", range(5))
def test_the_options_for_a_responsibility_are_the_textbook_slips(seed):
    keys = yaml.safe_load(generate_text(["gmm"], 1, seed, choices=4))
    lines = keys["stem"]["en"].splitlines()
    weights = [float(line.rpartition("= ")[2]) for line in lines if line.startswith("Component")]
    number, point = re.fullmatch(r"What is the responsibility of component (.) for (.)\?", lines[-1]).groups()
    row = next(line for line in lines if line.startswith(f"Point {point}"))
    densities, j = [float(cell.rpartition("= ")[2]) for cell in row.split(", ")], int(number) - 1
    products = [weight * density for weight, density in zip(weights, densities, strict=True)]
    expected = {
        "what the method gives": products[j] / sum(products),
        "weight times density": products[j],
        "mixing weights": densities[j] / sum(densities),
        "another component": products[1 - j] / sum(products),
    }
    for words, value in expected.items():
        (letter,) = (letter for letter, why in keys["why"].items() if words in why["en"])
        assert float(keys["options"][letter]) == pytest.approx(value, abs=0.00501)
        assert (letter == keys["answer"]) == ("method" in words)


def options_of(method, level, seed):
    return list(yaml.safe_load(generate_text([method], level, seed, choices=4))["options"].values())


@pytest.mark.parametrize("seed", range(6))
def test_silhouettes_on_offer_are_in_range_and_written_alike(seed):
    options = options_of("silhouette", 1 + seed % 3, seed)
    assert all(-1 <= float(option.replace("−", "-")) <= 1 for option in options)
    assert len({len(option.partition(".")[2]) for option in options}) == 1
    assert sum(option.startswith("−") for option in options) in (0, 2, 4)


@pytest.mark.parametrize("seed", range(4))
def test_single_link_on_whole_distances_offers_no_fraction(seed):
    assert not any("." in option for option in options_of("agglomerative", 1, seed))


def test_the_question_comes_after_its_matrix():
    shown = as_text(question(solved(generate_text(["silhouette"], 2, 3, choices=4))), "en")
    assert 0 <= shown.find("The table gives") < shown.find("Judge the clusters") < shown.find("What is the")


def test_the_solution_shows_the_matrix_too():
    assert "The table gives" in worked(generate_text(["silhouette"], 2, 3, choices=4))


def test_a_stem_asks_one_thing():
    stem = yaml.safe_load(generate_text(["dbscan"], 3, 5, choices=4))["stem"]
    assert stem["en"].count("?") == stem["zh"].count("？") == 1 and "reachable" not in stem["en"]


def test_a_covariance_matrix_can_stand_in_a_stem():
    texts = (generate_text(["distance"], 3, seed, choices=3) for seed in range(20))
    assert re.search(
        r"is:\n *\[.+, .+\]\n *\[.+, .+\]", next(text for text in texts if "Mahalanobis" in text)
    )


@pytest.mark.parametrize("method", ["agglomerative", "kmedoids", "external-indices"])
def test_variants_ask_the_same_of_other_numbers(method):
    texts = [generate(Order([method], seed=2, choices=4, variant=f"s{n}")).text for n in range(4)]
    assert len({yaml.safe_load(text)["stem"]["en"].splitlines()[-1] for text in texts}) == 1
    assert len({str(sorted(map(str, yaml.safe_load(text)["options"].values()))) for text in texts}) > 2


def test_the_right_letter_moves():
    texts = (generate_text(["cluster-distance"], 1, seed, choices=3) for seed in range(15))
    assert {yaml.safe_load(text)["answer"] for text in texts} == set("ABC")


def test_more_options_than_mistakes_are_refused_with_the_most_there_are():
    with pytest.raises(Refusal) as caught:
        generate_text(["choose-k"], 1, choices=4)
    # The elbow, the lowest SSE and the biggest drop.
    assert caught.value.message.arguments["most"] == 3


def test_the_chinese_stem_names_what_is_asked():
    stem = yaml.safe_load(generate_text(["gmm"], 1, 1, choices=3))["stem"]["zh"].splitlines()[-1]
    assert re.fullmatch("[PQ] 属于分量 [12] 的责任度是多少？", stem)
