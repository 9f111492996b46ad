"""Where the student stands in each method. It is worked out afresh from the history, and never stored."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.sampling.sampler import LEVELS
from clustutor.methods import PACKAGES, load_method
from clustutor.practice.history import Done

# Each problem counts this much of the one after it.
FADING = 0.5
# A problem counts by the share of its steps that were tried. One that was left is taken to have this many.
USUAL_STEPS = 8
# A method's need is the share of its steps that are missed, and these.
NEED_IF_UNTRIED, NEED_OF_A_MISTAKE, NEED_PER_LEVEL = 0.5, 0.5, 0.1


def is_known(method: str, mistake: str) -> bool:
    """A record may hold ids that this release no longer has."""
    return method in PACKAGES and mistake in load_method(method).mistakes


class Skill:
    def __init__(self, method: str, history: Sequence[Done]) -> None:
        self.method, self.level, self.problems = method, LEVELS[0], 0
        # The mistakes still to be put right. Each goes to the back once a problem has been aimed at it.
        self.open_mistakes: list[str] = []
        # Its latest problem's place in the history.
        self.last_seen = -1
        self._earned = self._weight = 0.0
        finished_before: set[str] = set()
        for place, done in enumerate(history):
            task = done.task
            if task.method != method or task.concept is not None or not done.answers:
                continue
            self.problems, self.last_seen = self.problems + 1, place
            # Knowing a problem's answers by heart is no evidence.
            if task.name not in finished_before:
                self._weigh(done)
            if task.name is not None and done.is_finished:
                finished_before.add(task.name)
            if task.level is not None:
                self._move_level(done, task.level)
            self._track_mistakes(done)

    def _weigh(self, done: Done) -> None:
        if done.score is not None:
            steps = len(done.answers) if done.is_finished else max(len(done.answers), USUAL_STEPS)
            kept = FADING ** (len(done.credits) / steps)
            self._earned = kept * self._earned + (1 - kept) * done.score
            self._weight = kept * self._weight + (1 - kept)

    def _move_level(self, done: Done, level: int) -> None:
        if done.is_passed:
            self.level = max(self.level, min(level + 1, LEVELS[-1]))
        elif done.is_failed and level <= self.level:
            self.level = max(self.level - 1, LEVELS[0])

    def _track_mistakes(self, done: Done) -> None:
        aimed_at, was_open = done.task.aimed_at, list(self.open_mistakes)
        for mistake in done.mistakes:
            if mistake not in self.open_mistakes and is_known(self.method, mistake):
                self.open_mistakes.append(mistake)
        if aimed_at in was_open:
            self.open_mistakes.remove(aimed_at)
            self.open_mistakes += [] if done.is_passed else [aimed_at]

    @property
    def accuracy(self) -> float | None:
        """The mean score, from 0 to 1, however few the problems. None until a step has been answered."""
        return self._earned / self._weight if self._weight else None

    @property
    def mastery(self) -> int | None:
        """In per cent. It starts from 0, and each problem takes it halfway to that problem's score."""
        return min(99, int(round(100 * self._earned, 6))) if self._weight else None

    @property
    def need(self) -> float:
        """Never 0, so that a mastered method still comes round."""
        if self.accuracy is None:
            return NEED_IF_UNTRIED
        levels_left = LEVELS[-1] + 1 - self.level
        return 1 - self.accuracy + NEED_OF_A_MISTAKE * bool(self.open_mistakes) + NEED_PER_LEVEL * levels_left


def concept_results(history: Sequence[Done]) -> dict[str, bool]:
    """Whether each concept question was right at once when it was last asked. The longest ago come first."""
    results: dict[str, bool] = {}
    for done in history:
        if done.task.concept is not None:
            results.pop(done.task.concept, None)
            results[done.task.concept] = done.is_passed
    return results
