"""Standardisation: z-scores, mean absolute deviation and min–max."""

from __future__ import annotations

from clustutor.authoring.effort import IRRATIONAL, kept
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.methods.standardise import narration
from clustutor.methods.standardise.algorithm import Setup, standardise
from clustutor.methods.standardise.steps import SCALES

OWN_MISTAKES = (
    *("variance-for-std", "other-divisor", "other-spread", "maximum-for-range"),
    *("reversed", "not-shifted", "not-divided"),
)


def prepare(given: Given) -> Setup:
    if len(given.points()) < 2:
        raise given.refusal("points", "standardise.one-point")
    return Setup(given.points(), given.stated("scale", SCALES))


METHOD = Method(
    name="standardise",
    settings=("scale",),
    answers=(),
    needs=("points",),
    prepare=prepare,
    run=standardise,
    effort=lambda setup: kept(sum(map(len, setup.points.values())), 4 * IRRATIONAL, parts_each=2),
    asked=lambda setup: ("points",),
    question=narration.question,
    narrate=narration.narrate,
    results=(),
    borrowed_mistakes=(
        *(f"standardise.{id}" for id in OWN_MISTAKES),
        *("centres.forgot-to-divide", "centres.medoid-for-mean"),
    ),
    remarks=narration.library_notes,
)
