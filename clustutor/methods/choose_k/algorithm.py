"""Run K-means for each k, and read the two curves."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from clustutor.authoring import Outcome, Space
from clustutor.authoring.steps.seeding import farthest_first
from clustutor.exact import Num, greatest, least
from clustutor.methods.kmeans.algorithm import lloyd
from clustutor.methods.kmeans.steps import Round
from clustutor.methods.kmeans.steps import Setup as KMeansSetup
from clustutor.methods.silhouette.algorithm import mean_silhouette
from clustutor.steps import Form, Greatest, Known, Settled, Slip, Step, Work, step
from clustutor.steps.terms import Term, term
from clustutor.words import say

Curve = Mapping[int, Num]  # ascending in k


def slope(sse: Curve) -> Term:
    """Of the chord between the curve's ends."""
    first, *_, last = sse
    return (term(sse[last]) - sse[first]) / (term(last) - first)


def gaps_below_chord(sse: Curve) -> Curve:
    """A vertical gap is a fixed multiple of the distance to the chord, however the axes are scaled."""
    first, rise = min(sse), slope(sse).value()
    return {k: sse[first] + rise * (k - first) - value for k, value in sse.items()}


@step("choose_k.elbow", Form.COUNT)
class Elbow(Greatest[int]):
    """The k farthest below the chord."""

    sse: Curve

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("choose_k.lowest-sse", k) for k in least(self.sse))
        drops = {k: self.sse[before] - self.sse[k] for before, k in pairwise(self.sse)}
        yield from (Slip("choose_k.biggest-drop", k) for k in greatest(drops))


@step("choose_k.best", Form.COUNT)
class BestSilhouette(Greatest[int]):
    def slips(self) -> Iterator[Slip]:
        return (Slip("choose_k.lowest-silhouette", k) for k in least(self.scores))


class Setup(NamedTuple):
    """Either points with the values of k to try, or the curves themselves. All ascend in k."""

    space: Space | None
    ks: Sequence[int]
    sse: Curve
    silhouettes: Curve


def choose_k(work: Work, setup: Setup) -> Outcome:
    runs: dict[int, Round] = {}
    if setup.space is None:
        sse = curve(work, "sse", {k: Known(value) for k, value in setup.sse.items()})
        silhouettes = curve(work, "silhouettes", {k: Known(value) for k, value in setup.silhouettes.items()})
    else:
        # Only the silhouettes need the distances, so nobody is asked for them.
        table = {**setup.space.distances(work.unseen("pairs")), **setup.space.distances_if_written(work)}
        runs = {k: run_with(work, setup.space, k) for k in setup.ks}
        sse = curve(work, "sse", {k: run.sse() for k, run in runs.items()})
        means = {
            k: mean_silhouette(work.unseen(f"silhouette_{k}"), run.clusters, table)
            for k, run in runs.items()
            if sum(map(bool, run.clusters)) > 1
        }
        scores = {k: Settled(mean).worded_as("choose_k.score") for k, mean in means.items()}
        silhouettes = curve(work, "silhouettes", scores)
    for before, k in pairwise(sse):
        if sse[k] > sse[before]:
            work.note("degenerate", "sse", say("choose_k.rises", before=before, k=k))
            break
    choices = []
    gaps = gaps_below_chord(sse) if len(sse) > 2 else {}
    if any(gap > 0 for gap in gaps.values()):
        choices.append(work.one("elbow", Elbow(gaps, sse)))
    elif sse:
        work.undefined("elbow", say("choose_k.no-bend" if len(sse) > 2 else "choose_k.too-short"))
    if silhouettes:
        choices.append(work.one("best_silhouette", BestSilhouette(silhouettes)))
    # A later part goes on with the silhouette's choice, else the elbow's.
    chosen = runs.get(choices[-1] if choices else 1)
    return Outcome() if chosen is None else Outcome(chosen.clusters, chosen.centroids)


def run_with(work: Work, space: Space, k: int) -> Round:
    """Each run finds its own start, so a tie may be broken one way for one k and another way for the next."""
    start = tuple(space.points[label] for label in farthest_first(work.unseen(f"start_{k}"), space.points, k))
    return lloyd(work.unseen(f"k_{k}"), KMeansSetup(space, start, empty="keep"))


def curve(work: Work, name: str, steps: Mapping[int, Step[Num]]) -> Curve:
    values = work.each(name, {str(k): step for k, step in steps.items()}) if steps else {}
    return {int(k): value for k, value in values.items()}
