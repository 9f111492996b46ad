import pytest

from clustutor.problem.build import load_problem
from clustutor.problem.solution import Solution
from clustutor.tutor.lesson import Lesson
from clustutor.tutor.questions import questions
from tests.support import ScriptedConsole, solved

Q1_TABLE = ["0 68", "4 40", "40 4", "68 0"]


def sit(problem, lines, language="en"):
    console = ScriptedConsole(lines, language)
    lesson = Lesson(solved(problem) if "\n" in problem else Solution(load_problem(problem)))
    console.hold(lesson)
    return lesson, " ".join(console.text.split())


def endings(lesson):
    return [attempt.ending for attempt in lesson.attempts]


def test_an_answer_is_echoed_as_it_was_read():
    _, text = sit("q1", [*Q1_TABLE, "CD | AB"])
    assert "read as {C, D} {A, B}" in text


def test_an_unreadable_or_short_answer_costs_nothing():
    lesson, text = sit("q1", ["banana", "0 68 5", "(0, 68", "0 68"])
    assert endings(lesson) == ["first"]
    assert text.count("does not count") == 3


def test_hints_come_in_three_stages_and_withhold_the_result():
    _, idea = sit("q4", ["0.12 0.14", "0.26", "hint"])
    _, numbers = sit("q4", ["0.12 0.14", "0.26", "hint", "hint", "hint"])
    assert "Hint 1 of 3" in idea and "0.12/0.26" not in idea
    assert "0.12/0.26" in numbers and "0.46" not in numbers


def test_a_mistake_is_named_at_once_and_in_the_summary():
    lesson, text = sit("q1", [*Q1_TABLE, "AB | CD", "(1,1) (14,6)"])
    assert [slip.mistake for slip in lesson.attempts[-1].mistakes] == ["centres.forgot-to-divide"]
    assert text.count("without dividing") == 2
    assert "(7, 3)" not in text
    assert not lesson.is_finished


def test_the_students_side_of_a_tie_is_followed():
    problem = "points: A=0, B=1, C=2, D=3\nmethod: agglomerative\nlinkage: complete"
    # After B+C, the new cluster is 2 from both A and D.
    lesson, text = sit(problem, ["1 2 3", "1 2", "1", "B+C", "1", "2 2", "BCD", "2", "3", "ABCD", "3"])
    assert lesson.is_finished
    assert set(endings(lesson)) == {"first"}
    assert "There was a tie" in text


def test_an_answer_from_the_other_side_of_a_tie_is_not_taken():
    problem = "points: A=0, B=2, C=4\nmethod: kmeans\ninit: A C\nrounds: 1"
    lesson, _ = sit(problem, ["0 16", "4 4", "16 0", "A | BC", "1 4", "0 3"])
    assert endings(lesson)[-1] == "later"
    assert lesson.is_finished


def test_honest_rounding_is_accepted_and_too_few_places_cost_nothing():
    problem = "points: A=0, B=1, C=3, D=10\nmethod: agglomerative\nlinkage: average\ndecimals: 2"
    lines = ["1 3 10", "2 9", "7", "AB", "1", "2.5 9.5", "ABC", "2.5", "8.7", "8.66", "ABCD", "8.66"]
    lesson, text = sit(problem, lines)
    assert set(endings(lesson)) == {"first"} and lesson.is_finished
    assert "but 2 decimal places" in text


def test_a_long_table_that_is_not_asked_is_filled_in():
    lesson, text = sit("eight-points", ["0 13 65", "25 18 10", "1 3 2 2 2 2 3 2"])
    assert endings(lesson) == ["first"] * 3
    assert "The other rows go the same way" in text


def test_distances_are_not_asked_again_in_a_later_part():
    lesson, _ = sit("q2", ["3 8 10", "5 7", "2", "CD", "2", "10 7", "AB", "3", "B-C", "5", "A-D", "10"])
    assert lesson.is_finished
    assert set(endings(lesson)) == {"first"}


def test_a_recall_question_is_marked_by_the_student():
    assert endings(sit("ex1", ["", "maybe", "yes"])[0]) == ["first"]
    assert endings(sit("ex1", ["", "否"], "zh")[0]) == ["shown"]


def test_a_point_on_a_line_is_asked_as_a_number():
    _, text = sit("method: standardise\npoints: A=1, B=3\nscale: mad", ["hint", "2", "1"])
    assert "the mean of all the points? (a number)" in text and "mean absolute deviation. (a number)" in text
    assert "(x, y)" not in text and "centroid" not in text


@pytest.mark.parametrize(
    ("problem", "formula"),
    [
        ("q1", "d² = Σ (xᵢ − yᵢ)²"),
        ("points: A(0,1) B(2,1)\nmethod: kmeans\ninit: A B\nmetric: manhattan", "d = Σ |xᵢ − yᵢ|"),
        ("points: A(0,1) B(2,1)\nmethod: distance\nmetric: chebyshev", "d = max |xᵢ − yᵢ|"),
        ("points: A(0,1) B(1,1)\nmethod: distance\nmetric: jaccard", "f₁₁/(f₁₁ + f₁₀ + f₀₁)"),
        ("points: 1 3\nmethod: standardise\nscale: min-max", "R = max − min"),
    ],
)
def test_the_second_hint_is_the_problems_own_formula(problem, formula):
    assert f"Hint 2 of 3. {formula} Summary" in sit(problem, ["hint", "hint"])[1]


def test_wrong_cells_are_pointed_out_by_place_or_name():
    assert "Look again at your 1st and 2nd values." in sit("q1", ["1 2"])[1]
    assert "Look again at your value for C." in sit("q2", ["3 9 10"])[1]
    assert "Look again at where you put B." in sit("q1", [*Q1_TABLE, "A | BCD"])[1]


def test_a_matrix_is_not_printed_twice_running():
    assert sit("q2", ["skip"])[1].count("D 10 7 2") == 1
    assert "The matrix now" in sit("q2", ["3 8 10", "5 7", "2"])[1]


def test_a_mixture_has_components():
    assert "component 1 component 2 component 3" in sit("em-1d", ["skip"])[1]
    assert "what is the responsibility γ₁ of component 1 for x?" in sit("q4", ["0.12 0.14", "0.26"])[1]


def test_only_distances_across_two_clusters_are_asked():
    problem = "points: A=0, B=3, C=8, D=10\nmethod: cluster-distance\nclusters: AB | CD"
    lesson, _ = sit(problem, ["8 10", "5 7", "BC", "5"])
    assert lesson.is_finished and endings(lesson) == ["first"] * 4


def test_prompts_are_sentences_in_both_languages():
    assert "In round 1, what are the squared distances from A (0, 1) to c₁ and c₂?" in sit("q1", [])[1]
    assert "A (0, 1) 到 c₁ 和 c₂ 的距离平方各是多少？" in sit("q1", [], "zh")[1]


def test_two_languages_ask_in_english_and_help_in_chinese():
    _, text = sit("q1", ["不会", "0 68"], "en+zh")
    assert "Run K-means" in text and "what are the squared distances" in text
    assert "提示 1/3" in text and "正确" in text


@pytest.mark.parametrize("before", [[], ["0.12"], ["0.12 0.14"]])
def test_the_final_answer_is_taken_at_any_prompt(before):
    lesson, _ = sit("q4", [*before, "6/13"])
    assert lesson.is_finished and set(endings(lesson)) == {"first"}


def test_a_later_answer_drops_only_what_leads_up_to_it():
    lesson, text = sit("q1", ["AB | CD"])
    assert not lesson.is_finished and "where are the centroids" in text
    assert sit("q1", ["(1,1) (7,3)"])[0].is_finished


def test_a_wrong_later_answer_is_a_miss():
    lesson, text = sit("q1", ["A | BCD", "AB | CD"])
    assert "Look again at where you put B" in text and endings(lesson) == ["later"]


def test_a_value_from_elsewhere_in_the_table_is_not_taken_for_the_final_answer():
    # d(A, C) is 8. 10 is d(A, D), and so the complete-link distance too.
    problem = "points: A=0, B=3, C=8, D=10\nmethod: cluster-distance\nclusters: AB | CD\nask: complete"
    lesson, _ = sit(problem, ["10"])
    assert endings(lesson) == ["open"] and not lesson.is_finished


def test_a_row_may_come_a_value_at_a_time():
    lesson, text = sit("q2", ["3", "8 10", "D: 7", "5", "2"])
    assert endings(lesson) == ["first"] * 3
    assert "Now how far is A (0) from C and D?" in text


def test_centroids_may_come_one_at_a_time_in_any_order():
    lesson, _ = sit("q1", [*Q1_TABLE, "CD | AB", "(7, 3)", "(1, 1)"])
    assert lesson.is_finished and set(endings(lesson)) == {"first"}


@pytest.mark.parametrize("again", ["8", "3 8 10"])
def test_only_the_wrong_value_need_be_typed_again(again):
    assert endings(sit("q2", ["3 9 10", again])[0]) == ["later"]


@pytest.mark.parametrize("word", ["why", "Why?", "为什么？"])
def test_why_explains_the_step_at_no_cost(word):
    lesson, text = sit("q4", [word, "0.12 0.14"])
    assert "Bayes' rule" in text and endings(lesson) == ["first"]


def test_not_knowing_is_a_hint():
    lesson, text = sit("q4", ["不会", "I don’t know", "0.12 0.14"])
    assert "Hint 2 of 3" in text and endings(lesson) == ["later"]


@pytest.mark.parametrize(
    ("linkage", "words"), [("single", "smaller"), ("complete", "larger"), ("average", "mean over all pairs")]
)
def test_a_hint_is_for_this_linkage_alone(linkage, words):
    problem = f"points: A=0, B=3, C=8, D=10\nmethod: agglomerative\nlinkage: {linkage}"
    hint = sit(problem, ["skip", "CD", "2", "hint", "hint"])[1].partition("Hint 2")[2]
    named = [each for each in ("single", "complete", "average", "ward") if each in hint.lower()]
    assert words in hint and named == [linkage]


def test_a_hint_is_for_this_dimension_alone():
    assert "Hint 2 of 3. d = |x − y| Summary" in sit("q2", ["hint", "hint"])[1]
    assert "Hint 2 of 3. f = exp(−(x − μ)²/(2σ²))/√(2πσ²) Summary" in sit("em-1d", ["hint", "hint"])[1]
    assert "σ²" not in sit("em-2d", ["hint", "hint"])[1].partition("Hint 2")[2]


def test_a_negligible_value_is_given_and_not_asked():
    # The densities at 0 are 1/√(2π) = 0.3989 and exp(−60.5)/√(2π) = 2e−27.
    problem = "points: A=0\nmethod: gmm\nweights: 0.5 0.5\nmeans: 0 11\nvariances: 1 1\nask: responsibilities"
    lesson, text = sit(problem, ["0.3989", "0.1995", "0.1995", "1"])
    assert lesson.is_finished and endings(lesson) == ["first"] * 4
    assert text.count("too small to matter") == 3


# Single link joins C+D at 2, A+B at 3, E at 4, and all at 5.
MERGES = "points: A=0, B=3, C=8, D=10, E=14\nmethod: agglomerative\nlinkage: single\n"


@pytest.mark.parametrize("before", [["skip"], ["skip", "CD"]])
def test_a_stray_number_is_not_taken_for_the_last_merges_height(before):
    lesson, text = sit(MERGES, [*before, "5"])
    assert not lesson.is_finished and "height of merge 4" not in text


def test_naming_all_the_points_is_no_answer_before_the_last_merge():
    lesson, _ = sit(MERGES + "ask: merge *.cluster", ["all"])
    assert endings(lesson) == [] and not lesson.is_finished


@pytest.mark.parametrize("typo", ["7", "2,4"])
def test_a_mistyped_answer_is_not_charged_to_a_later_question(typo):
    lesson, text = sit(MERGES, ["skip", typo, "CD"])
    assert endings(lesson) == ["skipped", "first"] and "There is no point" in text


def test_a_word_among_numbers_is_not_called_a_bad_point():
    assert "This is not a number" in sit("q2", ["back"])[1]


@pytest.mark.parametrize(
    ("word", "ending"), [("next", "skipped"), ("下一步", "skipped"), ("看答案", "shown")]
)
def test_commands_have_their_everyday_names(word, ending):
    assert endings(sit("q1", [word])[0]) == [ending]


@pytest.mark.parametrize("pair", ["x1 x3", "{1, 3}", "X₁+X₃"])
def test_the_unnamed_points_of_a_matrix_go_by_their_numbers(pair):
    problem = "distances: [[0, 8, 2], [8, 0, 5], [2, 5, 0]]\nmethod: agglomerative\nlinkage: single"
    assert "Right read as {P1, P3}" in sit(problem, [pair])[1]


def test_a_prompt_says_what_its_numbers_stand_for_and_its_order_once():
    assert (
        "the SSE for k = 1, 2 and 3?" in sit("method: choose-k\npoints: 0 1 9 10\nk: 1..3\nask: sse", [])[1]
    )
    text = sit("method: optics\npoints: 0 1 3 9\nmin_pts: 2\nask: order", ["skip", "skip"])[1]
    assert "(points, as they are visited)" in text


def test_only_what_an_index_rests_on_is_asked():
    problem = solved("method: external-indices\ncontingency: [[5,1],[1,4]]\nask: jaccard")
    asked = [row.entry.path for part in problem.parts for row in questions(part, part.trace)]
    assert asked == ["tp", "fp", "fn", "tn", "jaccard"]
