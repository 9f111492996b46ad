"""What answers, and the cells in them, are called."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.document.inline import Inline, spaced
from clustutor.notation.writing import key_of
from clustutor.steps import Entry, Name, Scope, Slot
from clustutor.words import Message, first_message, has_message, say


def is_step(word: str) -> bool:
    """Whether this word of a path is such as `round_1`, `merge_*`, or `updated`, which comes once."""
    return word.rpartition("_")[2].isdigit() or word.endswith("*") or has_message(f"answers.stage-{word}")


def step_title(step: str) -> Message:
    """`round 1`, or `each round`"""
    stem, _, number = step.rpartition("_")
    if not stem:
        return say(f"answers.stage-{step}")
    return say(f"answers.each-{stem}") if number == "*" else say(f"answers.{stem}", number=int(number))


def answer_title(scope: Scope, path: str) -> Message:
    """The last word of the path, as a reader would say it. A method's own word for it comes first."""
    word, own = path.rpartition(".")[2], scope.answers.catalogue
    if is_step(word):
        return step_title(word)
    return first_message(f"{own}.answer.{scope.answers[path].name}", f"{own}.answer.{word}") or say(
        f"answers.{word}"
    )


def own_title(entry: Entry, path: str = "") -> Message:
    """As `answer_title`, but a step may know better: this problem's `spread` is a standard deviation."""
    usual = answer_title(entry.scope, path or entry.path)
    return next(iter(entry.steps.values())).message(usual.id) or usual


def entry_title(entry: Entry) -> Inline:
    """`round 1 · centroids`"""
    return spaced([*map(step_title, entry.path.split(".")[:-1]), own_title(entry)], " · ")


def path_title(scope: Scope, path: str) -> Inline:
    return spaced([*map(step_title, path.split(".")[:-1]), answer_title(scope, path)], " · ")


def slot_message(scope: Scope, path: str) -> str:
    """The id of `cluster 2` or of `component 2`, whichever suits the answer at this path."""
    return f"solving.{scope.answers[path].numbered}-number"


def key_title(scope: Scope, path: str, key: Sequence[object]) -> Inline:
    """`A, B` or `A, cluster 2`, as a key of the answer at this path."""
    slot = slot_message(scope, path)
    return spaced(
        [say(slot, number=each + 1) if isinstance(each, Slot) else key_of(each) for each in key], ", "
    )


def cell_title(scope: Scope, name: Name) -> Inline:
    title = path_title(scope, name.path)
    return [title, " · ", key_title(scope, name.path, name.key)] if name.key else title


def cell_phrase(scope: Scope, word: str, key: Sequence[object]) -> Message | None:
    """`responsibility of component 1 for x`, where a catalogue has words for a key of this shape."""
    shape = "-".join("number" if isinstance(each, int) else "name" for each in key)
    ids = (f"{catalogue}.cell.{word}.{shape}" for catalogue in (scope.answers.catalogue, "solving"))
    return first_message(*ids, **dict(zip("ab", map(key_of, key), strict=False)))
