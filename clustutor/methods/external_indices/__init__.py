"""Indices that compare clusters with known classes."""

from __future__ import annotations

from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.methods.external_indices import narration
from clustutor.methods.external_indices.algorithm import Setup, external_indices, undefined
from clustutor.methods.external_indices.reading import read_table
from clustutor.methods.external_indices.steps import NMI_MEANS, row_sums
from clustutor.words import Refusal

OWN_MISTAKES = (
    *("swapped-table", "not-weighted", "ordered-pairs", "not-subtracted", "rand-for-jaccard"),
    *("forgot-root", "wrong-base", "not-normalised", "other-mean"),
)


def prepare(given: Given) -> Setup:
    setup = read_table(given)._replace(nmi_mean=given.stated("nmi_mean", NMI_MEANS))
    if sum(row_sums(setup.table.counts)) < 2:
        raise given.refusal("clusters" if setup.clusters else "contingency", "external_indices.too-few")
    for name, cause in undefined(setup).items():
        if given.asks(name):
            raise Refusal(cause, given["ask"].place)
    return setup


METHOD = Method(
    name="external-indices",
    settings=("clusters", "classes", "nmi_mean"),
    answers=(),
    needs=("clusters", "classes"),
    prepare=prepare,
    run=external_indices,
    asked=lambda setup: ("purity", "rand", "jaccard"),
    question=narration.question,
    narrate=narration.narrate,
    results=("purity",),
    borrowed_mistakes=tuple(f"external_indices.{id}" for id in OWN_MISTAKES),
    remarks=narration.library_notes,
)
