"""Gathering the evidence on each written cell, once every stage of marking has had its say."""

from __future__ import annotations

from clustutor.grading.search.replay import Replay
from clustutor.grading.verdict import Evidence, Fit


def gather_evidence(replay: Replay, search_ran_out: bool) -> None:
    has_erred = bool(replay.assumptions.implied)
    for cell in replay.judged.values():
        cell.evidence = Evidence(
            own=cell.own_fit,
            key=cell.key_fit,
            follows_error=has_erred and (cell.has_moved or cell.is_the_rest),
            follows_rounding=cell.has_moved,
            is_unearned=cell.is_unearned,
            is_open=search_ran_out
            and cell.best_fit is Fit.OFF
            and cell.ties_before > 0
            and not cell.is_certain,
        )
        has_erred |= cell.is_missed
