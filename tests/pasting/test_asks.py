"""What a pasted question asks, and for how many marks. A student is marked by both."""

import pytest

from clustutor.document.voice import Voice
from clustutor.pasting.reading import read_question
from tests.pasting.test_questions import opened

MEANS = "Run k-means on A = 0, B = 2, C = 5, D = 9, E = 10 with the initial centroids A and B.\n"
MEANS_ZH = "对A=0, B=2, C=5, D=9, E=10执行K均值算法，初始质心为A和B。\n"
TREE = "Run single-link agglomerative clustering on A = 0, B = 3, C = 8, D = 10.\n"
GROUPS = "The clusters are C1 = {(1, 1), (2, 1)} and C2 = {(6, 6), (7, 6)}.\n"
MIXTURE = (
    "A GMM has π1 = 0.3, π2 = 0.7, μ1 = 0, μ2 = 3, σ1 = 1, σ2 = 2. The data are x1 = 1, x2 = 2, x3 = 4.\n"
)
MEDOIDS = "Run PAM on A = 0, B = 2, C = 5, D = 9 with the initial medoids A and B.\n"
WARD = "Apply Ward's method to A = 0, B = 3, C = 8, D = 10.\n"
BIRCH = "A cluster in BIRCH holds the points (1, 2), (3, 3) and (5, 1).\n"
DENSITY = "Run DBSCAN on A(0, 0), B(1, 0), C(1, 1), D(5, 5) with eps = 1 and MinPts = 3.\n"
GRAPH = "A graph has the edges A-B, B-C, C-D.\n"


def asked(text):
    """Each request as `part:path=marks`, with only what the question states."""
    return " ".join(
        f"{part.name}:" * bool(part.name)
        + ".".join(filter(None, (*request.path, request.key)))
        + f"={request.marks}" * (request.marks is not None)
        for part in opened(text).solution.parts
        for request in part.requests
    )


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            MEANS + "(a) [2 marks] Show the clusters after the first iteration.\n"
            "(b) [3 marks] Compute the new centroids.\n(c) [5 marks] What is the SSE once it has converged?",
            "round_1.clusters=2 round_1.centroids=3 sse=5",
        ),
        (
            MEANS + "Show only\n(i) The two centers after the first round. [4]\n(ii) The final clusters. [1]",
            "round_1.centroids=4 clusters=1",
        ),
        (MEANS + "Give the clusters at each step until convergence.", "round_*.clusters"),
        (MEANS + "What is the SSE after the first round, and what is it at convergence?", "round_1.sse sse"),
        (MEANS + "After one iteration, what is the new position of c2?", "round_1.centroids.2"),
        (
            MEANS + "Calculate the squared Euclidean distance of C from both centroids.",
            "round_1.squared_distances.C",
        ),
        (
            MEANS
            + "1.1 [2 points] Give the centres after two iterations.\n1.2 [3 points] Give the final SSE.",
            "round_2.centroids=2 sse=3",
        ),
        (MEANS + "Give the clusters after round one. Give the SSE on termination.", "round_1.clusters sse"),
        (MEANS + "Has the algorithm converged?", "converged"),
        (
            MEANS_ZH + "（1）第二轮迭代结束后的质心是多少？（4分）\n（2）算法收敛时的SSE是多少？（2分）",
            "round_2.centroids=4 sse=2",
        ),
        (
            TREE + "(a) Which clusters are merged first?\n(b) Give the distance matrix after this merge.\n"
            "(c) At what height is the last merge?",
            "merge_1.cluster merge_1.matrix merge_3.height",
        ),
        (TREE + "Draw the dendrogram. Now repeat with complete linkage.", "a:tree b:tree"),
        (TREE + "Draw the dendrogram, and give the clusters if it is cut at height 4.", "a:tree b:clusters"),
        (GROUPS + "Calculate the silhouette of the point (2, 1) using Manhattan distance.", "s.P2"),
        (
            MIXTURE + "(a) Compute the responsibilities for x3.\n(b) Compute the updated means.",
            "round_1.responsibilities.x3 round_1.means",
        ),
        (MEDOIDS + "What is the cost of swapping B with D?", "round_1.swaps.B.D"),
        (MEDOIDS + "What is the total cost? Should B be replaced by D?", "round_1.cost round_1.swaps.B.D"),
        (MEDOIDS + "What is the total cost?", "cost"),
        (MEANS + "Give the SSE of the first and of the second iteration.", "round_1.sse round_2.sse"),
        (
            TREE + "Which points merge first? Give the distances from the new cluster to the others.",
            "merge_1.cluster merge_1.distances",
        ),
        (MEANS + "Carry out one k-means update.", "round_1.centroids"),
        (MEANS_ZH + "给出最终的分组及各组的平均年龄。", "clusters centroids"),
        (MIXTURE + "Do the M-step for the means.", "round_1.means"),
        (
            "For 1, 2, 9, 10, 20, give the SSE for k = 1, 2, 3, 4 and choose k by the elbow method.",
            "sse elbow",
        ),
        ("Compute the k-means objective for the partition {1, 2}, {6, 9}.", "sse"),
        (MEANS + "Give the clusters that k-means finds.", "clusters"),
        (MEANS + "Give the SSE about the final centroids.", "sse"),
        (MEANS + "Give the SSE after each M step.", "round_*.sse"),
        (MEANS + "The baker wants chains of shops. List the chains and their centres.", "centroids clusters"),
        (MEANS_ZH + "求第一轮迭代结束时的质心。", "round_1.centroids"),
        (WARD + "Report the increase in the within-cluster sum of squares at each merge.", "merge_*.height"),
        (BIRCH + "Give its clustering feature, and its radius.", "counts sums square_sums radii"),
        (BIRCH + "Compute N, SUM and SUMSQ.", "counts sums square_sums"),
        (DENSITY + "Label every sensor as core, border or noise.", "core border noise"),
        (DENSITY + "Classify the points, and give the clusters.", "core border noise clusters"),
        (
            GRAPH + "Write down the Laplacian L = D - A. Use it to split the graph in two.",
            "laplacian clusters",
        ),
        (
            "Run k-means on 0, 1, 5, 9. The initial cluster labels are 1, 2, 1, 2.\n"
            "(a) Compute the centroid of each cluster.\n(b) Assign each point to the nearest centroid.",
            "initial_centroids round_1.clusters",
        ),
        ("For x = (1, 0, 2) and y = (2, 1, 0), compute the cosine similarity of x and y.", "similarities"),
    ],
)
def test_only_what_is_asked_is_asked(text, wanted):
    assert asked(text) == wanted


@pytest.mark.parametrize(
    ("text", "wanted", "left"),
    [
        (MEANS + "Give the clusters and the Gini index.", "clusters", ["the Gini index"]),
        (
            MEANS + "Give the SSE. Find the variance of the centroids.",
            "sse",
            ["Find the variance of the centroids"],
        ),
        (MEANS + "Give the centroids and the largest distance.", "centroids", ["the largest distance"]),
        (
            MEANS + "Give the SSE, and say which point is farthest from its centroid.",
            "sse",
            ["say which point is farthest from its centroid"],
        ),
        (MEANS + "Give the positions of the centroids, and show your working.", "centroids", []),
        (
            BIRCH + "Compute the variance and skewness of the cluster.",
            "variances",
            ["skewness of the cluster"],
        ),
        (
            TREE + "Draw the dendrogram. Give the diameter at each merge.",
            "tree",
            ["Give the diameter at each merge"],
        ),
        (
            GRAPH + "Give the Laplacian L = D - A, and compute the modularity.",
            "laplacian",
            ["compute the modularity"],
        ),
        (MEANS_ZH + "求最终的簇。求质心的方差。", "clusters", ["求质心的方差"]),
    ],
)
def test_a_request_that_is_no_answer_is_reported_and_nothing_takes_its_place(text, wanted, left):
    assert (asked(text), read_question(text, "question.txt", []).unanswered) == (wanted, left)


@pytest.mark.parametrize("theory", ["Name a weakness of k-means.", "Write the k-means algorithm."])
def test_the_marks_for_theory_go_to_no_calculation(theory):
    assert opened(f"(a) {theory} [4]\n(b) {MEANS}Give the final SSE. [6]").solution.stated_marks == 6


def test_a_part_takes_the_settings_of_the_part_that_it_names():
    text = (
        "The values are A = 0, B = 3, C = 7, D = 12.\n(a) Draw the single-link dendrogram.\n"
        "(b) Repeat with complete linkage.\n(c) Cut the tree from (a) into 2 clusters, and list them."
    )
    assert "linkage: single" in opened(text).text.partition("  c:")[2]


def test_a_part_without_a_calculation_is_named_and_its_marks_are_left_out():
    question = opened(MEANS + "(a) Give the final clusters. [3]\n(b) What is a good way to pick seeds? [2]")
    assert question.solution.stated_marks == 3
    assert "good way" in Voice("en").plain(question.what_was_read[-1].items[-1])


def test_counts_in_prose_are_a_contingency_table():
    text = "Cluster 1 has 5 cats and 1 dog; cluster 2 has 1 cat and 4 dogs. What is the purity?"
    assert "contingency: [[5, 1], [1, 4]]" in opened(text).text


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (MEANS + "Which points are assigned to μ2 in the first iteration?", "round_1.clusters"),
        (GROUPS + "Give the SSE and the total sum of squares.", "sse tss"),
        ("Run DBSCAN on 0, 1, 2, 6 with eps = 1 and MinPts = 3. Is 2 density-reachable from 1?", "reachable"),
        ("PAM算法的数据为 0, 2, 5, 9，初始中心点为 0 和 2。求用 9 替换 2 的总代价。", "round_1.swaps.P2.P4"),
        (MEDOIDS + "Give the medoids. State one advantage of PAM over k-means.", "medoids"),
        (
            "Run k-means on 0, 2, 5, 9 and give the SSE, for each of the following initial centroids.\n"
            "(a) {0, 2}\n(b) {0, 9}\nIs the result stable?",
            "a:sse a:converged b:sse b:converged",
        ),
    ],
)
def test_a_request_is_not_taken_for_its_neighbour(text, wanted):
    assert asked(text) == wanted


@pytest.mark.parametrize("marks", ["[CO2, 6M]", "(Lloyd, 6 marks)"])
def test_marks_may_share_their_bracket_with_a_tag(marks):
    assert "marks: 6" in opened(MEANS + marks).text
