"""What a problem's wording and settings leave `--like` free to change."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from clustutor.authoring.settings import Centres, Clusters, Count, Flag, Labels, Option, Options
from clustutor.data import Data, Label
from clustutor.notation.vocabulary import recognise
from clustutor.problem.model import Part, Problem

# The kinds of setting that mean the same whatever the unit of the data, or that move with the data.
SCALE_FREE = (Count, Option, Options, Flag, Labels, Centres, Clusters)
_MARKS_IN_ASK = re.compile(r": *[\d.]+")


class Leeway(NamedTuple):
    is_scale_free: bool
    # Whether 0s and 1s are bits, and not places on a line or in the plane.
    wants_bits: bool


def leeway_of(problem: Problem) -> Leeway:
    return Leeway(_is_scale_free(problem), any(map(_wants_bits, problem.parts)))


def _wants_bits(part: Part) -> bool:
    metric = part.settings["metric"].text if "metric" in part.settings else ""
    return part.method.name == "bernoulli-mixture" or bool(recognise(metric, ("hamming", "jaccard", "smc")))


def _is_scale_free(problem: Problem) -> bool:
    """No radius, height or variance ties the data to their unit."""
    return all(
        isinstance(setting, SCALE_FREE)
        for part in problem.parts
        if "text" not in part.method.needs
        for setting in part.method.settings
        if setting.name in part.settings
    )


def singled_out(problem: Problem, data: Data, skipped: Collection[str]) -> Sequence[Label]:
    """The points that must keep their labels, since a key that is not `skipped` names them."""
    tables = [problem.settings, *(part.settings for part in problem.parts)]
    values = [(key, node.text) for table in tables for key, node in table.items() if key not in skipped]
    prose = " ".join(text for key, text in values if key == "text")
    # A text may list a line's points in their order, without their labels.
    if "classes" in problem.settings or (data.dimensions == 1 and re.search(r"\d", prose)):
        return data.labels
    others = " ".join(_MARKS_IN_ASK.sub("", text) if key == "ask" else text for key, text in values)
    return [
        label
        for label in data.labels
        if label in prose or re.search(rf"(?<![a-z]){re.escape(label)}(?![a-z])", others)
    ]
