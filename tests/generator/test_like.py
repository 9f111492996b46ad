import pytest

from benchmarks.generation import content, earns_full_marks
from clustutor.generator import Model, Order, generate
from clustutor.notation.files import read_text
from clustutor.problem.bundled import bundled_problems
from clustutor.words import Refusal
from tests.support import answers, floats, note_ids, solved

CALCULATING = [
    name
    for name, path in bundled_problems().items()
    if not any(f"\nmethod: {kind}\n" in read_text(path) for kind in ("choice", "recall"))
]
OWN_FILES = {
    "unlabelled": "method: kmeans\npoints: 2 4 10 12 3 20 30 11 25\ninit: 2 4",
    "decimals": "method: kmeans\npoints: (1.0,1.0) (1.5,2.0) (3.0,4.0) (5.0,7.0)\ninit: (1,1) (5,7)",
    "only clusters": "method: silhouette\nclusters: {(0,0),(1,1)} {(5,5),(6,4),(7,7)}",
    "tags": "method: external-indices\nclusters: 1 1 1 2 2 2 3 3\nclasses: x x o o o x d d",
    "counts": "method: external-indices\ncontingency: [[5,1],[2,7]]",
    "odd labels": """
method: agglomerative
linkage: single
similarities:
  北京: [1, 0.1, 0.41]
  "New York": [0.1, 1, 0.64]
  no: [0.41, 0.64, 1]
text: |
  Two lines: #1
  and "two".
""",
    "m-step": "method: gmm\npoints: 1 2 10\nresponsibilities: [[1,0],[0.4,0.6],[0,1]]",
    "curve": "method: choose-k\nsse: 100 40 20 15 12",
    "starts": "method: restarts\npoints: 1 2 6 7 15 17\ninits:\n  - 1 2 6\n  - 1 6 15",
    "signs": "method: lvq\npoints: 1 2 8 9\nclasses: + - + -\ninit: 1 9\ninit_classes: + -\nrate: 0.5",
    "few pairs": "method: cluster-distance\ndistances: {A: {C: 4, D: 5}, B: {C: 3, D: 7}}\nclusters: AB | CD",
    "weights": "method: graph-cut\nedges: A-B: 0.8, B-C: 0.1, C-D: 0.7, A-C: 0.2\nclusters: {A,B} {C,D}",
    "chain": """
points: A(1,200) B(2,300) C(8,250) D(9,800) E(5,500)
parts:
  - {method: standardise, scale: min-max}
  - {method: kmeans, points: {from: 1}, init: A D}
  - {method: choice, text: "Why?", options: [one, two], answer: A}
""",
}


def like(name, seed=0, *settings):
    return generate(Order(like=Model(str(name), settings), seed=seed)).text


def outline(solution):
    """All that must stay: each part's name, method, words, size, asked answers and marks."""
    return [
        (
            (part.name, part.part.method.name, part.part.title, part.part.text, solution.problem.text),
            (len(part.part.data.labels), part.part.data.dimensions, len(part.part.data.pairs)),
            (part.requests, part.out_of),
        )
        for part in solution.parts
    ]


def numbers(solution):
    return [
        (part.solved.scope.data, {key: node.text for key, node in part.part.settings.items()})
        for part in solution.parts
    ]


def assert_alike(model):
    made = solved(generate(Order(like=model, seed=1)).text)
    assert outline(made) == outline(model.solution)
    assert numbers(made) != numbers(model.solution)
    return made


@pytest.mark.parametrize("name", CALCULATING)
def test_every_bundled_calculation_can_be_imitated(name):
    model = Model(name)
    made = assert_alike(model)
    assert made.problem.title == model.solution.problem.title
    assert model.cells > 1000 or earns_full_marks(made)


@pytest.mark.parametrize("name", OWN_FILES)
def test_a_users_file_can_be_imitated(name, tmp_path):
    (tmp_path / "mine.yaml").write_text(OWN_FILES[name], "utf-8")
    assert earns_full_marks(assert_alike(Model(str(tmp_path / "mine.yaml"))))


def test_ten_more_like_q1_differ_and_stay_clean():
    texts = [like("q1", seed) for seed in range(10)]
    assert len(set(map(content, texts))) == 10
    assert len({str(answers(text)["clusters"]) for text in texts}) > 2
    for text in texts:
        found, points = answers(text), list(solved(text).parts[0].part.data.points.values())
        assert all(centre in points for centre in found["initial_centroids"])
        assert all(round(x, 2) == x for centre in floats(found["centroids"]) for x in centre)
        assert "tie" not in note_ids(text)


def test_a_bad_start_stays_bad():
    for seed in range(3):
        found = answers(like("bad-start", seed))
        assert found["run_1"]["sse"] != found["run_2"]["sse"]


def test_colours_stay_colours_and_bits_stay_bits():
    for name, top in (("colours", 255), ("binary-vectors", 1)):
        points = solved(like(name)).parts[0].part.data.points.values()
        assert all(x.is_integer and 0 <= x <= top for point in points for x in point)


def test_a_table_of_counts_keeps_its_total():
    table = solved(like("purity-and-rand")).parts[0].part.data.contingency
    assert (sum(map(sum, table.counts)), table.classes) == (17, ("cross", "circle", "diamond"))


def test_a_setting_changes_the_model():
    assert "metric: manhattan" in like("q1", 0, "metric=manhattan")


LINE = "points: A=0 B=3 C=8 D=10"
MATRIX = "distances: {P: {Q: 2, R: 6, S: 9}, Q: {R: 5, S: 8}, R: {S: 4}}"
TREE, GAP = "method: agglomerative, linkage: single, k: 2", "method: cluster-distance, clusters: {from: a}"
SHARING = {
    "spelt out": f"parts:\n  a: {{{TREE}, {LINE}}}\n  b: {{{GAP}, {LINE}}}",
    "another order": f"parts:\n  a: {{{TREE}, {LINE}}}\n  b: {{{GAP}, points: D=10 C=8 B=3 A=0}}",
    "top and own": f"{LINE}\nparts:\n  a: {{{TREE}}}\n  b: {{{GAP}, {LINE}}}",
    "matrix": f"parts:\n  a: {{{TREE}, {MATRIX}}}\n  b: {{{GAP}, {MATRIX}}}",
    "taken from a": f"{LINE}\nparts:\n  a: {{{TREE}, {MATRIX}}}\n  b: {{{GAP}}}",
    "one more point": f"parts:\n  a: {{{TREE}, {LINE}}}\n  b: {{{TREE}, {LINE} E=17}}",
    "fewer pairs": f"parts:\n  a: {{{TREE}, {MATRIX}}}\n"
    f"  b: {{{TREE}, distances: {{P: {{Q: 2, R: 6}}, Q: {{R: 5}}}}}}",
}


@pytest.mark.parametrize("name", SHARING)
def test_parts_that_shared_data_still_do(name, tmp_path):
    (tmp_path / "mine.yaml").write_text(SHARING[name])
    old = solved(SHARING[name]).parts[0].solved.scope.data
    for seed in range(3):
        a, b = (part.solved.scope.data for part in solved(like(tmp_path / "mine.yaml", seed)).parts)
        less, more = sorted(({**a.points, **a.pairs}.items(), {**b.points, **b.pairs}.items()), key=len)
        assert less <= more and a != old


def test_equal_settings_stay_equal(tmp_path):
    part = "{method: gmm, points: 1 2 6, weights: 0.6 0.4, means: 0 5, variances: 4 4}"
    (tmp_path / "mine.yaml").write_text(f"parts:\n  a: {part}\n  b: {part}")
    for seed in range(3):
        a, b = numbers(solved(like(tmp_path / "mine.yaml", seed)))
        assert a == b


def with_text(folder, problem, text, key="text"):
    (folder / "own.yaml").write_text(f'{key}: "{text}"\nmethod: kmeans\n{problem}', "utf-8")
    return folder / "own.yaml"


PLANE = "points: A(1,2) B(2,1) C(8,9) D(9,7)\ninit: (0,0) (8,9)"
LINE = "points: A=2 B=4 C=10 D=12 E=30\ninit: A B"


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (PLANE, "Question 1: with k = 2, put A({A}), B({B}) and C ({C}) in 2 clusters. [9 marks]"),
        (PLANE, "把 A（{A}）和 D（{D}）分成 2 个簇。"),
        (LINE, "Cluster {A}, {B}, {C}, {D} and {E}."),
        (LINE, "Start from A = {A} and E={E}."),
    ],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_text_quotes_the_new_points(problem, text, seed, tmp_path):
    def filled(solution):
        points = solution.parts[0].part.data.points
        return text.format(**{label: ", ".join(map(repr, point)) for label, point in points.items()})

    old = filled(solved(f"method: kmeans\n{problem}"))
    new = solved(like(with_text(tmp_path, problem, old), seed))
    assert old != new.problem.text.by_language[""] == filled(new)


@pytest.mark.parametrize(
    ("key", "text", "number"),
    [
        ("text", "The starts are 2 and 4.", "2"),
        ("text", "Why is 30 an outlier?", "30"),
        ("text", "Show that a centroid ends at 7.0.", "7.0"),
        ("title", "The points 2, 4, 10, 12, 30", "2"),
    ],
)
def test_other_old_numbers_are_refused(key, text, number, tmp_path):
    with pytest.raises(Refusal) as refused:
        like(with_text(tmp_path, LINE, text, key))
    assert refused.value.message.arguments == {"key": key, "number": number}
