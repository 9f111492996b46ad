"""Share the points out, refit each cluster to its shares, and repeat."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from clustutor.exact import Num
from clustutor.steps import Work

Model = TypeVar("Model")
Sharing = TypeVar("Sharing")
LARGEST_DENOMINATOR = 10**30


def alternate(
    work: Work,
    rounds: int | None,
    model: Model,
    share_out: Callable[[Work, Model], Sharing],
    refit: Callable[[Work, Sharing, Model], Model],
    has_ended: Callable[[Model, Model], bool],
) -> tuple[Sharing, Model]:
    """The last round's shares, and the model that was fitted to them."""
    for this_round in work.rounds(rounds):
        sharing = share_out(this_round, model)
        before, model = model, refit(this_round, sharing, model)
        if has_ended(before, model):
            break
    return sharing, model


def manageable(value: Num) -> Num:
    """Exact forms multiply in length with every round, so all but short fractions go on at fifty digits."""
    is_short = value.ratio is not None and value.ratio.denominator <= LARGEST_DENOMINATOR
    return value if is_short or not value.is_exact else value.carried()
