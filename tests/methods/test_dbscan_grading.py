import pytest

from tests.support import checked

# With eps 2 and MinPts 4: B and G are core. C and E are border points that neighbour each other, D is at
# exactly eps from B, and N is noise beside the border point H.
PROBLEM = """
points: A(-1,0) B(0,0) C(1.5,0) D(0,2) E(3,0) G(4.5,0) H(6,0) I(4.5,1.5) N(7.5,0) Z(20,0)
method: dbscan
eps: 2
min_pts: 4
"""
# E is a border point of both clusters.
BRIDGE = "points: A=0 B=0.5 C=1 D=2 E=4 F=6 G=7 H=7.5 I=8\nmethod: dbscan\neps: 2\nmin_pts: 5"


def sheet(core, border, noise, clusters):
    return f"core: {core}\nborder: {border}\nnoise: {noise}\nclusters: {clusters}"


def verdicts(*written, problem=PROBLEM):
    return list(checked(problem, sheet(*written))["rows"].values())


def test_the_right_answers_earn_full_marks():
    assert verdicts("B G", "A C D E H I", "N Z", "EGHI | ABCD") == ["correct"] * 4


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (("G", "E H I", "A B C D N Z", "{E,G,H,I}"), ["wrong strict-eps", *["follow-through"] * 3]),
        (
            ("{}", "{}", "A B C D E G H I N Z", "{}"),
            # With no core point there is nothing left to do, so nothing follows through.
            ["wrong self-not-counted forgot-root", *["wrong"] * 3],
        ),
        (
            ("B G", "{}", "A C D E H I N Z", "{B} {G}"),
            ["correct", "wrong border-as-noise", "follow-through", "follow-through"],
        ),
        (("B G", "A C D E H I", "N Z", "{A,B,C,D,E,G,H,I}"), [*["correct"] * 3, "wrong grew-through-border"]),
        (("B G", "A C D E H I", "N Z", "ABCD | EGHI | NZ"), [*["correct"] * 3, "wrong noise-as-cluster"]),
        (
            ("B G", "A C D E H I N", "Z", "ABCD | EGHIN"),
            ["correct", "wrong grew-through-border", "follow-through", "follow-through"],
        ),
        (("B G H", "A C D E I N", "Z", "ABCD | EGHIN"), ["wrong", *["follow-through"] * 3]),
        (("B G", "A C D E H I", "A N Z", "BCD | EGHI"), ["correct", "correct", "wrong", "follow-through"]),
    ],
)
def test_one_slip_is_named_and_charged_once(written, expected):
    assert verdicts(*written) == expected


@pytest.mark.parametrize(
    ("name", "value", "mistake"),
    [
        ("clusters", "{E,G,H,I}", "strict-eps"),
        ("clusters", "{}", "self-not-counted"),
        ("clusters", "{B} {G}", "border-as-noise"),
        ("clusters", "{A,B,C,D,E,G,H,I}", "grew-through-border"),
        ("clusters", "{A,B,C,D,E,G,H,I,N}", "grew-through-border"),
        ("noise", "A B C D N Z", "strict-eps"),
        ("noise", "A B C D E G H I N Z", "self-not-counted"),
        ("noise", "A C D E H I N Z", "border-as-noise"),
        ("noise", "Z", "grew-through-border"),
        ("border", "E H I", "strict-eps"),
        ("neighbours.A", "B", "self-not-counted"),
    ],
)
def test_a_mistake_is_named_from_one_answer_alone(name, value, mistake):
    assert mistake in checked(PROBLEM, f"{name}: {value}")["rows"][name].split()


def test_counting_the_point_is_a_mistake_where_the_question_leaves_it_out():
    assert checked(PROBLEM, "core: B G", "count_self=no")["rows"]["core"] == "wrong self-counted"


@pytest.mark.parametrize(
    ("clusters", "verdict"),
    [
        ("ABCDE | FGHI", "correct"),
        ("ABCD | EFGHI", "correct"),
        ("{A,B,C,D,E,F,G,H,I}", "wrong grew-through-border"),
        ("ABCD | FGHI", "wrong"),
    ],
)
def test_a_shared_border_point_may_join_either_cluster(clusters, verdict):
    assert checked(BRIDGE, f"clusters: {clusters}")["rows"]["clusters"] == verdict


def test_many_shared_border_points_are_placed_by_the_sheet():
    # Plus signs in a row, each sharing an arm with the next.
    arms = [f"L{i}({2 * i - 1},0)" for i in range(21)]
    rest = [f"C{i}({2 * i},0) U{i}({2 * i},1) D{i}({2 * i},-1)" for i in range(20)]
    problem = f"method: dbscan\neps: 1\nmin_pts: 5\nask: clusters\npoints: {' '.join(arms + rest)}"
    clusters = " ".join(f"{{L{i}, C{i}, U{i}, D{i}{', L20' * (i == 19)}}}" for i in range(20))
    assert checked(problem, f"clusters: {clusters}")["share"] == 1


@pytest.mark.parametrize(
    ("written", "settings", "share"),
    [
        ("{A: 1, B: 1, C: 2}", (), 1),
        ("{A: 3, B: 2, C: 3}", (), 1),
        ("{A: 3, B: 2, C: 3}", ("count_self=yes",), 0.5),  # one known mistake costs half
        ("{A: 3, B: 2, C: 3}", ("count_self=no",), 1),
        ("{A: 1, B: 1, C: 3}", (), 2 / 3),
    ],
)
def test_k_distances_may_leave_the_point_out_unless_that_is_stated(written, settings, share):
    problem = "points: A=0 B=1 C=3\nmethod: dbscan\neps: 1\nmin_pts: 2\nask: k distances"
    assert checked(problem, f"k distances: {written}", *settings)["share"] == pytest.approx(share)


def test_reachability_taken_backwards_is_named():
    assert "reversed-reach" in checked(PROBLEM, "reachable: yes", "reach=A B")["rows"]["reachable"]


def test_a_slip_in_a_points_own_neighbourhood_is_followed_through():
    written = "neighbours.D: D\n" + sheet("B G", "A C E H I", "D N Z", "ABC | EGHI")
    rows = checked(PROBLEM, written, "ask=neighbours.D, border, noise, clusters")["rows"]
    assert [rows[name] for name in ("border", "noise", "clusters")] == ["follow-through"] * 3
