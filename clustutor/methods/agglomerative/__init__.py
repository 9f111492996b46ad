"""Agglomerative hierarchical clustering, with seven linkages."""

from __future__ import annotations

from clustutor.authoring.effort import Effort, all_pairs, distances, pair_count
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import K, Number, OptionPerPart
from clustutor.authoring.steps.linkage import LINKAGE_MISTAKES, WARD_HEIGHT, stated_scale
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, SIMILARITIES, read_space
from clustutor.authoring.steps.trees import TREE
from clustutor.methods.agglomerative import grading, narration
from clustutor.methods.agglomerative.algorithm import Setup, agglomerate
from clustutor.methods.agglomerative.linkages import LINKAGES, CentreLinkage, Ward
from clustutor.methods.agglomerative.narration import library_notes
from clustutor.methods.agglomerative.steps import DistanceMatrix
from clustutor.steps import Answer, Range

LINKAGE = OptionPerPart("linkage", tuple(LINKAGES))
HEIGHT = Number("height", ("h", "T", "t"), excludes=("k",))
ANSWERS = (
    DISTANCES,
    SIMILARITIES,
    Answer("merge.cluster", ("C", "G"), asked=True),
    Answer("merge.height", ("h", "d", "D", "L", "Δ"), Range.DISTANCE, asked=True, listed_in="heights"),
    Answer("merge.centroid", ("c", "μ", "m"), is_extra=True),
    Answer("merge.clusters", is_extra=True),
    Answer("merge.matrix", ("D",), Range.DISTANCE, is_extra=True),
    Answer("merge.distances", ("d", "D", "dist", "s", "sim", "Δ"), Range.DISTANCE),
    Answer("heights", ("h",), Range.DISTANCE),
    TREE,
    Answer("cophenetic", ("h", "d_c"), Range.DISTANCE),
    Answer("cophenetic_correlation", ("CPCC", "r", "c"), Range.SIGNED_SHARE),
    Answer("clusters", ("C", "G"), asked=True),
)


def prepare(given: Given) -> Setup:
    space = read_space(given, similarities=True)
    if space.data.kind == "distances":
        space = DistanceMatrix(space.data)
    if "linkage" not in given:
        raise given.refusal("linkage", "agglomerative.needs-linkage")
    linkage = LINKAGES[LINKAGE.one(given)]
    if issubclass(linkage, CentreLinkage) and space.data.kind == "similarities":
        raise given.refusal("linkage", "agglomerative.needs-distances", linkage=linkage.name)
    if linkage is Ward and not space.metric.is_euclidean:
        raise given.refusal("metric", "agglomerative.ward-needs-euclidean")
    if len(space.labels) < 2:
        raise given.refusal(space.data.kind, "agglomerative.one-point")
    given.one_of("k", "height")
    return Setup(space, linkage, K.get(given), HEIGHT.get(given), stated_scale(given))


def effort(setup: Setup) -> Effort:
    """Every merge measures to each other cluster, which makes one more table in all."""
    if issubclass(setup.linkage, CentreLinkage):
        return all_pairs(setup.space) + distances(setup.space, pair_count(setup.space), to_means=True)
    return all_pairs(setup.space, further_tables=1)


METHOD = Method(
    name="agglomerative",
    settings=(LINKAGE, K, HEIGHT, WARD_HEIGHT, *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("points", "linkage"),
    prepare=prepare,
    run=agglomerate,
    effort=effort,
    question=narration.question,
    narrate=narration.narrate,
    results=("clusters", "tree"),
    borrowed_mistakes=(*DISTANCE_MISTAKES, *LINKAGE_MISTAKES),
    remarks=library_notes,
    refile=grading.refile,
    in_view=narration.in_view,
)
