import pytest
import yaml

from clustutor.generator import Order, generate, generate_text
from clustutor.methods import CALCULATING
from clustutor.words import Refusal
from tests.support import checked, worked


@pytest.mark.parametrize("method", CALCULATING)
def test_four_different_options_are_each_explained(method):
    text = generate(Order([method], seed=1, choices=4)).text
    keys = yaml.safe_load(text)
    assert len(set(map(str, keys["options"].values()))) == 4
    assert all(why["en"] and why["zh"] for why in map(keys["why"].get, "ABCD"))
    assert [letter for letter in "ABCD" if checked(text, f"answer: {letter}")["share"]] == [keys["answer"]]
    assert worked(text).count("Wrong.") == 3


@pytest.mark.parametrize("seed", range(5))
def test_the_options_for_a_responsibility_are_the_textbook_slips(seed):
    keys = yaml.safe_load(generate_text(["gmm"], 1, seed, choices=4))
    lines = keys["text"]["en"].splitlines()
    weights = [float(line.rpartition("= ")[2]) for line in lines if line.startswith("Component")]
    point, number = next(line for line in lines if "value for" in line).split("value for ")[1].split()[0:4:3]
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


def test_the_right_letter_moves():
    texts = (generate_text(["cluster-distance"], 1, seed, choices=3) for seed in range(15))
    assert {yaml.safe_load(text)["answer"] for text in texts} == set("ABC")


def test_more_options_than_mistakes_are_refused_with_the_most_there_are():
    with pytest.raises(Refusal) as caught:
        generate_text(["choose-k"], 1, choices=4)
    # The elbow, the lowest SSE and the biggest drop.
    assert caught.value.message.arguments["most"] == 3


@pytest.mark.parametrize(
    ("method", "level", "stem"),
    [
        ("dbscan", 2, "下列哪一项是正确的聚类结果？"),
        ("silhouette", 3, "平均轮廓系数是下列哪一项？"),
        ("silhouette", 1, "轮廓系数 s 中 X 对应的值是下列哪一项？"),
    ],
)
def test_the_chinese_stem_names_what_is_asked(method, level, stem):
    assert stem in yaml.safe_load(generate_text([method], level, level, choices=3))["text"]["zh"].splitlines()
