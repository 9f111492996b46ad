"""A setting that plays no part was meant to do something, as `covariance` is without its metric."""

from collections.abc import Mapping, Sequence
from typing import Any

from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metrics import METRICS
from clustutor.authoring.steps.space import INFINITY
from clustutor.notation.vocabulary import read_word
from clustutor.problem.model import Part

_POWERS = {"manhattan": ["1"], "euclidean": ["2"], "chebyshev": INFINITY}


def refuse_unused(parts: Sequence[Part], runs: Mapping[str, Solved[Any]], keys: Sequence[str]) -> None:
    """One at the top of a file need only serve one part."""
    used = {id(part.settings[key]) for part in parts for key in runs[part.name].given.used}
    for part in parts:
        own = {key: node for key, node in part.settings.items() if key in part.method.keys}
        # What `--set metric=euclidean` has made idle in a file is no slip.
        is_overridden = not all(node.line for node in own.values())
        for key, node in own.items():
            is_idle = key in keys and id(node) not in used and not (is_overridden and node.line)
            if is_idle and not (key == "p" and _only_repeats_metric(part)):
                raise node.refusal("problem.unused", key=key, method=part.method.name)


def _only_repeats_metric(part: Part) -> bool:
    """As 1 does for Manhattan. Beside a matrix, the metric only says how that was made."""
    if part.data.kind != "points":
        return True
    metric = read_word(part.settings["metric"], METRICS) if "metric" in part.settings else ""
    return part.settings["p"].text.lower() in _POWERS.get(metric, ())
