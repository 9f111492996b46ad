"""Naming each tie, and following its other branch to the end."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from clustutor.authoring.narration.cells import entry_value
from clustutor.authoring.narration.titles import answer_title
from clustutor.authoring.solved import Solved
from clustutor.data import Tree, by_first_member
from clustutor.document.inline import Inline, Listed
from clustutor.notation.writing import key_of, value_of
from clustutor.problem.model import Part
from clustutor.problem.solution import Solution
from clustutor.steps import Driver, Entry, Form, Name, Note, Trace
from clustutor.words import Refusal, has_message, say

# The cells that may be worked out again to see where other branches lead.
BRANCH_BUDGET = 12_000
MOST_OPTIONS_NAMED = 4
MOST_BRANCHES = 2


class Detour(Driver):
    """Takes another option at one tie, and the conventional one everywhere else."""

    def __init__(self, name: Name, option: Any) -> None:
        self.name, self.option = name, option

    def pick(self, entry: Entry, key: Any, options: Sequence[Any]) -> Any:
        return self.option if entry.name(key) == self.name else options[0]


def with_notes(solution: Solution) -> Solution:
    """Adds to each trace, once, the notes on its ties and its method's remarks."""
    if not solution.has_notes:
        solution.has_notes = True
        for part in solution.problem.parts:
            solved = solution.runs[part.name]
            solved.trace.notes += tie_notes(part, solution.runs)
            solved.trace.notes += part.method.remarks(solved) if part.method.remarks else ()
    return solution


def tie_notes(part: Part, runs: Mapping[str, Solved[Any]]) -> list[Note]:
    trace = runs[part.name].trace
    cost = sum(len(entry.steps) for entry in trace.entries.values() if not entry.is_aside)
    budget, notes = BRANCH_BUDGET, []
    for entry in list(trace.entries.values()):
        for key, options in entry.ties.items():
            text: list[Inline] = [_statement(entry, key, options)]
            for option in options[1 : 1 + MOST_BRANCHES]:
                budget -= cost + cost * cost // 1000
                if budget >= 0:
                    text += [say("solving.space"), _branch(part, runs, entry, key, option)]
            notes.append(Note("tie", entry.path, say("solving.text", text=text)))
    return notes


def _statement(entry: Entry, key: Any, options: Sequence[Any]) -> Inline:
    """A step words its own tie with the message `topic.tie`, which takes `subject`, `options` and `first`."""
    step = entry.steps[key]
    shown = [value_of(step.form, option) for option in options[:MOST_OPTIONS_NAMED]]
    if len(options) > len(shown):
        shown.append(say("solving.more", count=len(options) - len(shown)))
    subject = key_of(entry.name(key).key[0]) if key != () else ""
    id = f"{step.topic}.tie" if has_message(f"{step.topic}.tie") else "solving.tie"
    return say(id, subject=subject, options=Listed(shown), first=shown[0])


def _branch(part: Part, runs: Mapping[str, Solved[Any]], entry: Entry, key: Any, option: Any) -> Inline:
    ours, taken = runs[part.name].trace, value_of(entry.steps[key].form, option)
    try:
        theirs = part.run(Detour(entry.name(key), option), runs).trace
    except Refusal as refusal:
        return say("solving.branch.fails", option=taken, reason=refusal.message)
    differing = [
        name
        for name in part.method.results
        if name in theirs and _essence(ours, name) != _essence(theirs, name)
    ]
    if not differing:
        return say("solving.branch.same", option=taken)
    # The first result that differs says enough, but for the centres that go with new clusters.
    shown = [name for name in differing if name == differing[0] or theirs[name].form is Form.POINT]
    results = [
        say("solving.named", name=answer_title(entry.scope, name), value=entry_value(theirs[name]))
        for name in shown
    ]
    return say("solving.branch.differs", option=taken, results=Listed(results))


def _essence(trace: Trace, name: str) -> Any:
    """An answer's value, whatever the order of its clusters."""
    if name not in trace or not trace[name].steps:
        return None
    entry = trace[name]
    if entry.form is Form.PARTITION:
        return by_first_member(entry.value)
    if isinstance(tree := entry.values.get(()), Tree):
        return {(node.members, node.height) for node in tree.nodes()}
    return sorted(entry.values.values()) if entry.form is Form.POINT else entry.values
