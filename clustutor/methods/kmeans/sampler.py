"""K-means problems, built backwards from clusters whose means are whole numbers."""

from collections.abc import Sequence
from typing import Any

from clustutor.authoring import Given, Solved
from clustutor.authoring.sampling.data import Cloud, Spot, blobs, has_clean_mean, labelled, lopsided, square
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import Renewal, centres_text, uses_labels
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, cluster_sizes, has_tie
from clustutor.authoring.sampling.text import listing, place, places
from clustutor.data import Point
from clustutor.methods.kmeans.settings import INITS

ONE_ROUND = ("round 1.squared distances", "round 1.clusters", "round 1.centroids")
WHOLE_RUN = (*ONE_ROUND, "clusters", "centroids", "sse")
MOST_ROUNDS = 4
STARTS_TRIED = 12
# Where only the end of a run is asked for, K-means mostly recovers from these.
HEALED = (
    *("metrics.took-root", "metrics.wrong-metric", "kmeans.updated-too-early", "kmeans.stopped-early"),
    *("kmeans.counted-old-centroid", "kmeans.stale-centroids"),
)


def propose(wish: Wish) -> Draft:
    if wish.trap == "bad-start":
        return _two_starts(wish)
    is_short = wish.level == 1 and wish.trap != "changes-cluster"
    sizes = wish.pick([(2, 3)], [(3, 4), (2, 5), (3, 3)], [(3, 3, 4), (2, 3, 4)])
    start = None
    while start is None:
        groups = blobs(wish.dice, sizes, 2, reach=2, gap=4)
        cloud = labelled(wish.dice, groups, low=wish.by_level(0, 0, -5))
        tries = (wish.dice.sample(cloud.points.values(), len(sizes)) for _ in range(STARTS_TRIED))
        start = next((each for each in tries if _suits(wish, cloud, each, is_short)), None)
    empty = "keep" if wish.trap == "empty-cluster" else None
    if empty:
        start.insert(wish.dice.between(0, len(start)), _outside(wish.dice, cloud))
    rounds, ask = (1, ONE_ROUND) if is_short else (None, WHOLE_RUN)
    excused = ["kmeans.updated-too-early"] if wish.level == 1 else []
    asked = [each.replace("squared ", "") if "manhattan" in wish.named else each for each in ask]
    return cloud.draft(*excused, init=places(start), rounds=rounds, empty=empty, ask=asked)


def _suits(wish: Wish, cloud: Cloud, start: Sequence[Spot], is_short: bool) -> bool:
    """Whether the start leads to the planted groups by way of clean means: at once, or after some changes.

    This rehearsal is in whole tenths, and far cheaper than a solution.
    """
    tenths = {label: (10 * x, 10 * y) for label, (x, y) in cloud.points.items()}
    centres: list[Spot] = [(10 * x, 10 * y) for x, y in start]
    for changes in range(1 if is_short else MOST_ROUNDS - 1):
        clusters: list[list[str]] = [[] for _ in centres]
        ties = 0
        for label, spot in tenths.items():
            squares = [square(spot, centre) for centre in centres]
            clusters[squares.index(min(squares))].append(label)
            ties += squares.count(min(squares)) - 1
        groups = [[tenths[label] for label in cluster] for cluster in clusters]
        if ties != (wish.trap == "tie" and not changes) or not all(
            g[1:] and has_clean_mean(g) for g in groups
        ):
            return False
        if sorted(clusters) == sorted(cloud.groups):
            return is_short or changes > 0
        centres = [
            tuple(sum(column) // len(group) for column in zip(*group, strict=True)) for group in groups
        ]
    return False


def _outside(dice: Dice, cloud: Cloud) -> Spot:
    """A corner just beyond the points."""
    columns = zip(*cloud.points.values(), strict=True)
    return tuple(dice.choice((min(each) - 1, max(each) + 1)) for each in columns)


def stuck_start(wish: Wish) -> tuple[Cloud, list[str], list[str]]:
    """Three groups; a start with two points in the far one, where both stay; and a point of each."""
    sizes, dimensions = wish.by_level(((2, 2, 2), 1), ((3, 2, 2), 2), ((3, 2, 3), 2))
    cloud = labelled(wish.dice, lopsided(wish.dice, sizes, dimensions, reach=wish.by_level(3, 2, 2)))
    far, *near = cloud.groups
    bad = [*wish.dice.sample(far, 2), wish.dice.choice(wish.dice.choice(near))]
    return cloud, sorted(bad), sorted(wish.dice.choice(group) for group in cloud.groups)


def _two_starts(wish: Wish) -> Draft:
    cloud, bad, good = stuck_start(wish)
    parts = {"a": {"init": listing(bad)}, "b": {"init": listing(good)}}
    return cloud.draft(*HEALED, ask=["clusters", "centroids", "sse"])._replace(parts=parts)


def is_worthwhile(solved: Solved[Any]) -> bool:
    return len(solved.trace.each("round")) <= MOST_ROUNDS and cluster_sizes(solved)[-1] > 1


def _has_empty_cluster(parts: Sequence[Solved[Any]]) -> bool:
    return any(note.id == "empty" for solved in parts for note in solved.trace.notes_on("round_1"))


def _changes_cluster(parts: Sequence[Solved[Any]]) -> bool:
    rounds = parts[0].trace.each("round")
    return rounds[0]["clusters"].values != rounds[-1]["clusters"].values


def _starts_badly(parts: Sequence[Solved[Any]]) -> bool:
    scores = [solved.trace["sse"].value for solved in parts if "sse" in solved.trace]
    return len(scores) > 1 and scores[0] > min(scores)


def renew_starts(given: Given, key: str, renewal: Renewal) -> str:
    """A list of starts, or of several trial starts each."""

    def start(centres: Sequence[Point]) -> str:
        text = centres_text(given, centres, uses_labels(given, key), renewal)
        return text if text[0] == "[" else listing(place(renewal.move(centre)) for centre in centres)

    items = (listing(map(start, trials)) if trials[1:] else start(trials[0]) for trials in INITS.read(given))
    return "".join(f"- {item}\n" for item in items)


SAMPLER = Sampler(
    propose,
    is_worthwhile,
    traps={
        "tie": has_tie,
        "empty-cluster": _has_empty_cluster,
        "changes-cluster": _changes_cluster,
        "bad-start": _starts_badly,
    },
)
