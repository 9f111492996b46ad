"""What to set next, and why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.authoring.sampling.dice import Dice
from clustutor.generator import Course
from clustutor.generator.concepts import concept_topics
from clustutor.methods import PACKAGES
from clustutor.papers.guide.method import mistake_text
from clustutor.practice.history import PASS_MARK, Done, Task
from clustutor.practice.skills import Skill, concept_results
from clustutor.steps import Slip
from clustutor.words import Message, say

PROBLEMS_PER_CONCEPT = 2
MOST_IN_A_ROW = 2
# A method's need is multiplied by the problems that it has waited, up to this many.
LONGEST_WAIT = 5


class Plan(NamedTuple):
    task: Task
    why: Message


class Planner:
    """For one sitting. The seeds run on from `seed`, and `level` overrides the levels reached."""

    def __init__(
        self,
        methods: Sequence[str],
        seed: int = 0,
        level: int | None = None,
        only_concepts: bool = False,
        course: Course | None = None,
    ) -> None:
        self.weights = {method: course.weights.get(method, 1) if course else 1 for method in methods}
        self.concept_weights = course.concept_weights if course else {}
        self.methods, self.seed, self.level, self.only_concepts = methods, seed, level, only_concepts
        self.served: list[Task] = []

    def next(self, history: Sequence[Done]) -> Plan | None:
        """None once a sitting of concept questions has asked them all."""
        recent = history[-PROBLEMS_PER_CONCEPT:]
        is_due = bool(self.served) and sum(not done.task.concept for done in recent) == PROBLEMS_PER_CONCEPT
        plan = self._concept(history) if is_due or self.only_concepts else None
        if plan is None and not self.only_concepts:
            plan = self._calculation(history)
        if plan is not None:
            self.served.append(plan.task)
        return plan

    def _calculation(self, history: Sequence[Done]) -> Plan:
        latest_first = [task.method for task in reversed(self.served) if not task.concept]
        rested = [each for each in self.methods if latest_first[:MOST_IN_A_ROW] != [each] * MOST_IN_A_ROW]

        def urgency(skill: Skill) -> tuple[float, int]:
            wait = self._wait(skill, history) if latest_first else 1
            return self.weights[skill.method] * skill.need * wait, -skill.last_seen

        skills = [Skill(method, history) for method in rested or self.methods]
        # What carries most marks is met before anything is repeated.
        unmet = [skill for skill in skills if not skill.problems and self._is_heaviest(skill.method)]
        skill = max(unmet or skills, key=urgency)
        aimed_at = next(iter(skill.open_mistakes), None)
        task = Task(skill.method, self.level or skill.level, self.seed + len(latest_first), aimed_at)
        return Plan(task, say("practice.why.heavy") if unmet else _why(skill, task))

    def _wait(self, skill: Skill, history: Sequence[Done]) -> int:
        """Where weights differ it has no limit, so that light methods still come round."""
        since = sum(not done.task.concept for done in history[skill.last_seen + 1 :])
        wait = since + (1 if skill.problems else LONGEST_WAIT)
        return wait if len(set(self.weights.values())) > 1 else min(wait, LONGEST_WAIT)

    def _is_heaviest(self, method: str) -> bool:
        return self.weights[method] == max(self.weights.values()) > min(self.weights.values())

    def _concept(self, history: Sequence[Done]) -> Plan | None:
        """One that was missed; else a new one, on a method that has been met; else the longest ago."""
        topics, results = concept_topics(self.methods), concept_results(history)
        left = topics.keys() - {task.concept for task in self.served}
        last_seen = {done.task.method: place for place, done in enumerate(history) if not done.task.concept}
        new = Dice(self.seed, "concepts").shuffled(sorted(left - results.keys()))
        asked = Counter(topics[name] for name in results if name in topics)

        def claim(name: str) -> tuple[bool, float, int]:
            topic = topics[name]
            share = self.concept_weights.get(topic, 1) / (1 + asked[topic])
            return topic in last_seen, share, last_seen.get(topic, -1)

        queues = {
            "missed": [name for name, is_right in results.items() if name in left and not is_right],
            "new": sorted(new, key=claim, reverse=True),
            "again": [name for name in results if name in left],
        }
        for kind, names in queues.items():
            if names:
                task = Task(topics[names[0]], concept=names[0])
                return Plan(task, say(f"practice.why.concept.{kind}", method=method_name(task.method)))
        return None


def method_name(method: str) -> Message | str:
    """One that this release no longer has goes by its id."""
    return say(f"{PACKAGES[method]}.name") if method in PACKAGES else str(method)


def _why(skill: Skill, task: Task) -> Message:
    if task.aimed_at is not None:
        return say("practice.why.mistake", mistake=mistake_text(Slip(task.aimed_at, None)))
    if skill.accuracy is None:
        return say("practice.why.untried")
    kind = "weak" if skill.accuracy < PASS_MARK else "review"
    return say(f"practice.why.{kind}", percent=skill.mastery)
