"""DBSCAN: clusters are the dense regions, and the rest is noise."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Count, Flag, Number, Setting
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, SIMILARITIES, read_space
from clustutor.data import Pair
from clustutor.methods.dbscan import narration
from clustutor.methods.dbscan.algorithm import Setup, dbscan
from clustutor.methods.dbscan.libraries import library_notes
from clustutor.notation.names import Names
from clustutor.steps import Answer, Range


class TwoPoints(Setting[Pair]):
    def read(self, given: Given) -> Pair:
        ends = Names(given.data).sequence(given[self.name])
        if len(ends) != 2:
            raise given.refusal(self.name, "dbscan.reach-needs-two")
        return ends[0], ends[1]


EPS = Number("eps", ("ε", "Eps", "epsilon"), above=0)
MIN_PTS = Count("min_pts", ("MinPts", "minPts", "min_samples"))
COUNT_SELF = Flag("count_self", default=True)
REACH = TwoPoints("reach")
ANSWERS = (
    DISTANCES,
    SIMILARITIES,
    Answer("neighbours", ("N", "Nε", "N_ε", "N_eps")),
    Answer("core", ("Ω",), asked=True),
    Answer("border", asked=True),
    Answer("noise", asked=True),
    Answer("clusters", ("C",), asked=True),
    Answer("directly_reachable"),
    Answer("reachable"),
    Answer("connected"),
    Answer("k_distances", ("k-dist", "dₖ"), Range.DISTANCE),
)


def prepare(given: Given) -> Setup:
    space = read_space(given, similarities=True)
    return Setup(space, EPS.read(given), MIN_PTS.read(given), COUNT_SELF.get(given), REACH.get(given))


METHOD = Method(
    name="dbscan",
    settings=(EPS, MIN_PTS, COUNT_SELF, REACH, *METRIC_SETTINGS),
    answers=ANSWERS,
    results=("clusters",),
    needs=("points", "eps", "min_pts"),
    prepare=prepare,
    run=dbscan,
    effort=lambda setup: all_pairs(setup.space),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=DISTANCE_MISTAKES,
    remarks=library_notes,
)
