"""The search over open ties and conventions for the replay that explains a sheet with fewest errors."""

from __future__ import annotations

import heapq
from collections.abc import Hashable, Mapping
from itertools import count

from clustutor.grading.search.assumptions import Abandon, Assumptions, miss_cost
from clustutor.grading.search.budget import LEAST_REPLAYS, SEARCH_CELLS
from clustutor.grading.search.replay import Desk, GiveUp, Replay
from clustutor.grading.search.rerun import Reruns
from clustutor.problem.model import run_parts
from clustutor.steps import Name
from clustutor.words import Refusal

_ROUNDING_OF_COSTS = 1e-9


class Search:
    def __init__(self, reruns: Reruns, desk: Desk) -> None:
        self.reruns, self.parts, self.desk = reruns, reruns.parts, desk

    def best(self, assumptions: Assumptions, most_effort: int = SEARCH_CELLS) -> Replay | None:
        """Best first, by the errors made before the fork. None if no replay reaches the end."""
        best: Replay | None = None
        visited: dict[Hashable, tuple[float, Replay]] = {}
        order, effort, replays = count(), 0, 0

        def is_hopeless(cost: float) -> bool:
            return best is not None and cost + _ROUNDING_OF_COSTS >= best.cost

        def give_up(replay: Replay, state: Hashable | None) -> bool:
            if state is None or not replay.assumptions.picks.keys() <= {fork.name for fork in replay.forks}:
                return is_hopeless(replay.cost)
            cost, first = visited.setdefault(state, (replay.cost, replay))
            return best is not None and first is not replay and cost <= replay.cost

        queue: list[tuple[float, int, int, int, Mapping[Name, object]]] = []
        queue.append((0, 0, next(order), 0, assumptions.picks))
        while queue and not is_hopeless(queue[0][0]):
            if best is not None and best.cost <= _certain_cost(best) + _ROUNDING_OF_COSTS:
                break
            *_, least_misses, picks = heapq.heappop(queue)
            if best is not None and 0 < len(best.misses) <= least_misses:
                continue
            if effort > most_effort and replays >= LEAST_REPLAYS * most_effort / SEARCH_CELLS:
                if best is not None:
                    best.search_ran_out = True
                break
            replay, finished = self._replay(assumptions._replace(picks=picks), give_up)
            effort, replays = effort + replay.effort, replays + 1
            if finished and not is_hopeless(replay.cost):
                best = replay
            decided = max(
                (index for index, fork in enumerate(replay.forks) if fork.name in picks), default=-1
            )
            for fork in replay.forks[decided + 1 :]:
                for option, misses in fork.others:
                    if not is_hopeless(bound := fork.cost_before + misses):
                        branch = {**picks, fork.name: option}
                        heapq.heappush(queue, (bound, len(picks), next(order), fork.least_misses, branch))
        return best

    def _replay(self, assumptions: Assumptions, give_up: GiveUp) -> tuple[Replay, bool]:
        """A value that the algorithm cannot go on with is marked, and the right one is used."""
        while True:
            replay = Replay(self.desk, assumptions, give_up)
            try:
                replay.runs = run_parts(self.parts, replay)
            except Abandon:
                return replay, False
            except (ArithmeticError, Refusal):
                carried = [name for name, cell in replay.judged.items() if cell.is_carried]
                if not carried:
                    return replay, False
                assumptions = assumptions._replace(uncarried={*assumptions.uncarried, carried[-1]})
            else:
                return replay, True


def _certain_cost(replay: Replay) -> float:
    return sum(miss_cost(cell) for cell in replay.misses if cell.is_certain)
