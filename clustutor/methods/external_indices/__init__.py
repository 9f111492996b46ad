"""Indices that compare clusters with known classes."""

from __future__ import annotations

from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import CLUSTERS, Clusters, Option
from clustutor.methods.external_indices import narration
from clustutor.methods.external_indices.algorithm import Setup, external_indices, undefined
from clustutor.methods.external_indices.reading import read_table
from clustutor.methods.external_indices.steps import NMI_MEANS, row_sums
from clustutor.steps import Answer, Range
from clustutor.words import Refusal

NMI_MEAN = Option("nmi_mean", list(NMI_MEANS))
ANSWERS = (
    Answer("purity", ("purity",), Range.PROBABILITY, asked=True),
    Answer("entropy", ("H(Y|C)", "H", "e", "E"), Range.NOT_NEGATIVE),
    Answer("cluster_purity", ("purity", "p"), Range.PROBABILITY),
    Answer("cluster_entropy", ("H", "e", "E"), Range.NOT_NEGATIVE),
    Answer("precision", ("P",), Range.PROBABILITY),
    Answer("recall", ("R",), Range.PROBABILITY),
    Answer("f_measure", ("F",), Range.PROBABILITY, without_key="f1"),
    Answer("bcubed_precision", ("P",), Range.PROBABILITY),
    Answer("bcubed_recall", ("R",), Range.PROBABILITY),
    Answer("tp", ("TP", "f₁₁", "a", "SS"), Range.PAIRS),
    Answer("fp", ("FP", "b", "SD"), Range.PAIRS),
    Answer("fn", ("FN", "c", "DS"), Range.PAIRS),
    Answer("tn", ("TN", "f₀₀", "d", "DD"), Range.PAIRS),
    Answer("rand", ("RI", "Rand"), Range.PROBABILITY, asked=True),
    Answer("jaccard", ("J", "JC"), Range.PROBABILITY, asked=True),
    Answer("adjusted_rand", ("ARI",), Range.SIGNED_SHARE),
    Answer("f1", ("F₁", "F"), Range.PROBABILITY),
    Answer("fowlkes_mallows", ("FM", "FMI"), Range.PROBABILITY),
    Answer("nmi", ("NMI",), Range.PROBABILITY),
)


def prepare(given: Given) -> Setup:
    setup = read_table(given)._replace(nmi_mean=NMI_MEAN.get(given))
    if sum(row_sums(setup.table.counts)) < 2:
        raise given.refusal("clusters" if setup.clusters else "contingency", "external_indices.too-few")
    for name, cause in undefined(setup).items():
        if given.asks(name):
            raise Refusal(cause, given["ask"].place)
    return setup


METHOD = Method(
    name="external-indices",
    settings=(CLUSTERS, Clusters("classes"), NMI_MEAN),
    answers=ANSWERS,
    needs=("clusters", "classes"),
    prepare=prepare,
    run=external_indices,
    question=narration.question,
    narrate=narration.narrate,
    results=("purity",),
    remarks=narration.library_notes,
)
