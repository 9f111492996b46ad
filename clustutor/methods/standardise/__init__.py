"""Standardisation: z-scores, mean absolute deviation and min–max."""

from __future__ import annotations

from clustutor.authoring.effort import IRRATIONAL, kept
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Option
from clustutor.methods.standardise import narration
from clustutor.methods.standardise.algorithm import Setup, standardise
from clustutor.methods.standardise.steps import SCALES
from clustutor.steps import Answer, Range

SCALE = Option("scale", SCALES)
ANSWERS = (
    Answer("mean", ("μ", "x̄", "m")),
    Answer("spread", ("σ", "s", "MAD", "R"), Range.NOT_NEGATIVE),
    Answer("points", ("z",), asked=True),
)


def prepare(given: Given) -> Setup:
    points, scale = given.points(), SCALE.get(given)
    if scale != "unit-length" and len(points) < 2:
        raise given.refusal("points", "standardise.one-point")
    for label, point in points.items():
        if scale == "unit-length" and not any(point):
            raise given.refusal("points", "standardise.zero-vector", point=label)
    return Setup(points, scale)


METHOD = Method(
    name="standardise",
    settings=(SCALE,),
    answers=ANSWERS,
    prepare=prepare,
    run=standardise,
    effort=lambda setup: kept(sum(map(len, setup.points.values())), 4 * IRRATIONAL, parts_each=2),
    narrate=narration.narrate,
    borrowed_mistakes=("centres.forgot-to-divide", "centres.medoid-for-mean"),
    remarks=narration.library_notes,
)
