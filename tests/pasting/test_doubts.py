"""A clause that may change the algorithm is doubted, and one that cannot is passed over."""

import pytest

from clustutor.document.voice import Voice
from clustutor.pasting.reading import read_question
from clustutor.pasting.summary import Unsettled, with_cure
from tests.pasting.test_questions import NO_LINKAGE, doubts, opened

MEANS = "Run k-means on A = 0, B = 2, C = 5, D = 9, E = 10 with the initial centroids A and B. "
TREE = "Run single-link agglomerative clustering on A = 0, B = 3, C = 8, D = 10. "
DENSITY = "Run DBSCAN on A(0, 0), B(1, 0), C(1, 1), D(5, 5) with eps = 1 and MinPts = 3. "
MEANS_ZH = "对A=0, B=2, C=5, D=9, E=10执行K均值算法，初始质心为A和B。"


@pytest.mark.parametrize(
    "text",
    [
        MEANS + "Each new centre is the data point closest to the mean of its cluster.",
        MEANS + "The first centroid is not updated.",
        MEANS + "A centre drags its feet, and covers a fraction of the way.",
        MEANS + "C and D are twins, whom nobody may part.",
        MEANS + "Update the centroids by the median of the members, leaving out the oddest.",
        TREE + "Whichever cluster was formed most recently rests for a turn.",
        "Take logarithms, then run single-link agglomerative clustering on A = 1, B = 3, C = 8, D = 10.",
        DENSITY + "The distance is what a bishop would travel.",
        DENSITY + "Border points are treated as noise.",
        MEANS_ZH + "每轮用簇内最小的样本作为新的中心。",
        MEANS_ZH + "两个簇的人数必须一样。",
        MEANS + "Each centre has to be one of the points.",
        MEANS + "Give each centre one imaginary member when you compute the mean.",
        MEANS + "The formula for a centre uses the harmonic mean.",
        MEANS + "A point need not go to the nearest centroid, but only to one that has room.",
        MEANS + "Notice that in this course the oldest centroid is never moved.",
        DENSITY + "The radius depends on the local crowding.",
        MEANS + "Hint: weight each point by its size.",
        TREE + "After the first merge, switch to the farthest members.",
        TREE + "Only the smallest pair of clusters is merged at each step.",
        DENSITY + "A point that is not core is noise.",
        "A, B, C, D are really oak, oak, elm, elm. Find the purity of the clusters {A, B, C} and {D}. "
        "An oak earns half credit.",
        MEANS_ZH + "从第二轮起改用曼哈顿距离。",
        DENSITY + "Give the clusters. What if eps increases by 2?",
        DENSITY + "Give the clusters. What if eps is doubled?",
        DENSITY.replace(". ", ", visiting the points from right to left."),
        DENSITY.replace("A(", "E(").replace(". ", ", taking the points alphabetically."),
        MEANS + "The centres do not stay where they are until every point has been assigned.",
        MEANS + "Equal values enter the mean once.",
        "No group may take in a member while two points are still on their own. " + TREE,
        MEANS + "\n(a) Give the SSE.\n(b) Give the clusters.\nIn each case the oldest centroid never moves.",
        "Run k-means on A(0, 1), B(2, 5), C(6, 3), seeds A and B. The distance is |x - u| + |y - v| squared.",
        # These have only textbook words.
        DENSITY + "Border points also pass the cluster on to their neighbours.",
        MEANS + "After each update, every centre is replaced by the value closest to it.",
        TREE + "B and C begin as one cluster.",
        TREE + "All pairs of clusters that are each other's nearest neighbours are merged in the same step.",
        "In this question C and D are never placed in one cluster. " + MEANS,
        "The shop at D does double the trade of any other. " + MEANS,
        MEANS_ZH + "新中心取本簇均值与全体样本均值的平均。",
        MEANS_ZH + "更新中心时，偏差仍按旧的均值计算。",
        TREE + "The distance between clusters is that of their farthest pair of points.",
        TREE + "At each step merge the clusters whose centroids are closest.",
        MEANS + "A point need not go to the nearest centroid.",
        TREE + "Any cluster that has just been formed sits out the following step.",
        # These stand before the task, or inside it.
        "Throughout, the distance to a cluster is the distance to its nearest member. " + MEANS,
        MEANS + "Give the clusters (a centre is recomputed straight after it gains a point).",
        TREE + "Give the heights, merging only clusters that are next to each other in the list.",
        TREE.replace(". ", ", joining the two closest pairs of clusters at once in every step."),
        MEANS_ZH + "说明：更新后只保留离中心近的点。",
        "Use single linkage on A(0, 1), B(2, 5), C(6, 3), by the largest absolute difference.",
    ],
)
def test_a_rule_in_any_words_is_doubted(text):
    assert [each.message.id for each in doubts(text)] == ["pasting.procedure"]


@pytest.mark.parametrize(
    "text",
    [
        "The baker serves 120 regulars. " + MEANS,
        MEANS + "Show your working. A bare answer earns no credit.",
        MEANS + "Recall that each point goes to its nearest centroid, and each centroid moves to its mean.",
        MEANS + "Break any tie in favour of the lower-numbered cluster.",
        MEANS + "Give the centroids.\nIntroduction to Data Mining 38",
        MEANS + "What is the final SSE?\n10\n14\n18\n22",
        MEANS + "Give the centroids.\nAnswer: 2.33 and 9.5",
        MEANS_ZH + "不要求推导公式，可以使用计算器。",
        MEANS + "Give the clusters (the centres are recomputed once all the points have been assigned).",
        MEANS + "Reassign each point to the closest centroid, and repeat until the labels stop changing.",
        MEANS_ZH + "每轮先分配样本，再更新质心。",
        "The data mining task is to cluster some points. " + MEANS.replace("k-means", "k-means from A and B"),
        MEANS + "Stop when the clusters no longer change.",
        MEANS_ZH + "请迭代到中心不再变化。",
        MEANS + "The clusters need not be of equal size.",
        MEANS + "Notice that the smallest value never leaves its cluster.",
        MEANS + "Remember that each observation belongs to only one group.",
        MEANS + "Briefly interpret the largest cluster for a shop manager.",
        MEANS + "Keep four significant figures.",
        MEANS_ZH + "簇的先后顺序不影响结果。",
        MEANS + "Spend no more than five minutes on this question.",
        MEANS + "The centres stay where they are until every point has been assigned.",
        MEANS + "Do not discard any value as an outlier.",
        MEANS + "Give the SSE. (3+4 marks)",
        MEANS_ZH + "注意：质心不一定是样本点。",
        MEANS_ZH + "求最终的簇，并据此说明初始质心对该算法的影响。",
    ],
)
def test_what_changes_nothing_is_passed_over(text):
    assert opened(text).text.startswith(
        "points: A = 0, B = 2, C = 5, D = 9, E = 10\nmethod: kmeans\ninit: A, B\n"
    )


@pytest.mark.parametrize(
    ("rule", "linkage"),
    [
        ("merge the two clusters whose centroids are closest", "centroid"),
        ("merge the two clusters whose farthest members are closest", "complete"),
        ("merge the two clusters that hold the closest pair of points", "single"),
    ],
)
def test_a_linkage_may_be_described(rule, linkage):
    text = f"Cluster A = 0, B = 3, C = 8, D = 10 hierarchically. At each step, {rule}."
    assert f"linkage: {linkage}" in opened(text).text


@pytest.mark.parametrize(
    ("task", "is_simplified"),
    [
        ("Compute the mean silhouette using Euclidean distance.", False),
        ("用欧氏距离计算轮廓系数的均值。", False),
        ("Compute each silhouette from the distances to the centroids.", True),
    ],
)
def test_only_distances_to_the_centres_make_a_silhouette_simplified(task, is_simplified):
    text = f"The clusters are {{1, 2}} and {{6, 9}}. {task}"
    assert ("simplified" in opened(text).text) == is_simplified


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (DENSITY + "A border point is not itself a core point.", "count_self"),
        (MEANS + "Give the centroids, and compare each with the median of its cluster.", "update"),
    ],
)
def test_a_remark_in_the_words_of_an_option_does_not_set_it(text, key):
    reading = read_question(text, "question.txt", [])
    assert reading.doubts or key not in reading.text


def test_an_ordinal_in_braces_is_no_name():
    found = doubts(
        "Run k-means on 1, 2, 8, 9 with the initial clusters {first two points}, {last two points}."
    )
    assert not any("ǂ" in Voice("en").plain(each.message) for each in found)


def test_an_answer_that_the_reading_lacks_is_a_doubt():
    text = "A GMM has π1 = π2 = 0.5, μ1 = 0, μ2 = 3, σ1 = σ2 = 1. The data are 1, 2, 4. What are the means?"
    assert [each.message.id for each in doubts(text)] == ["pasting.no-such-answer"]
    assert "rounds: 1" in opened(text, "rounds=1").text


def test_every_doubt_about_a_line_is_shown_before_it_is_passed_over():
    with pytest.raises(Unsettled) as raised:
        opened(MEANS + "The budget is 7. The first centroid is not updated.\nThe fee is 8.")
    assert [each.message.id for each in raised.value.first] == ["pasting.unused", "pasting.procedure"]


def test_a_key_and_its_options_have_their_chinese_names_beside_the_words_to_type():
    (doubt,) = doubts(NO_LINKAGE)
    chinese, english = (Voice(each, gloss=False).plain(with_cure(doubt)) for each in ("zh", "en"))
    assert "链接方式（linkage）" in chinese
    assert "single（单链接）、complete（全链接）" in chinese
    assert "single, complete" in english


def test_a_doubt_quotes_the_clause_at_the_end_of_a_long_sentence():
    (doubt,) = doubts(MEANS.replace(". ", ", where each centre drags its feet and covers half of the way."))
    assert "covers half of the way" in Voice("en").plain(doubt.message)
