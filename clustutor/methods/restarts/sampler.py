"""Several starts, of which one gets stuck."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from clustutor.authoring.sampling.dice import until
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import nested
from clustutor.authoring.solved import Solved
from clustutor.methods.kmeans.sampler import HEALED, renew_starts, stuck_start


def propose(wish: Wish) -> Draft:
    cloud, bad, good = stuck_start(wish)
    starts = [bad, good]
    if wish.level == 3:
        starts.append(until(lambda: sorted(wish.dice.sample(cloud.points, 3)), lambda new: new not in starts))
    keys = {**cloud.as_points(), "inits": nested(wish.dice.shuffled(starts))}
    return Draft(keys | {"ask": "[run *.centroids, run *.sse, clusters]"}, HEALED)


def _runs_differ(parts: Sequence[Solved[Any]]) -> bool:
    return len({run["sse"].value for run in parts[0].trace.each("run")}) > 1


SAMPLER = Sampler(
    propose, lambda solved: _runs_differ([solved]), {"bad-start": _runs_differ}, {"inits": renew_starts}
)
