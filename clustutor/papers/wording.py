"""What a part asks for, in the words of an exam."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from math import comb
from typing import Any, NamedTuple

from clustutor.authoring.narration.titles import (
    answer_title,
    cell_phrase,
    is_step,
    key_title,
    own_title,
    step_title,
    within,
)
from clustutor.document.inline import Inline, Listed
from clustutor.notation.vocabulary import recognise
from clustutor.problem.asking import Request
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Cell, Form, Layout, Slot
from clustutor.words import Message, has_message, say


class Phrase(NamedTuple):
    """`article` is the message that goes round the name, unless the name is complete."""

    name: Inline
    article: str = ""

    def whole(self) -> Inline:
        return say(self.article, name=self.name) if self.article else self.name


def instructions(part: SolvedPart) -> Iterator[Inline]:
    """`For each merge, give the new cluster and the height.` `Then give the final clusters.`"""
    groups = groupby(part.requests, key=_steps)
    for position, (steps, requests) in enumerate(groups):
        answers = _listed([_phrase(part, request) for request in requests])
        if steps:
            yield say("solving.give-for", step=within(step_title(steps[-1]), steps[:-1]), answers=answers)
        else:
            yield say("solving.then-give" if position else _opening(part), answers=answers)


def _opening(part: SolvedPart) -> str:
    """In Chinese one finds a value, but writes down a yes or no."""
    asks_yes_no = any(answer.cells[0].entry.form is Form.YES_NO for answer in part.asked)
    return "solving.give.yes-no" if asks_yes_no else "solving.give"


def wanted(part: SolvedPart, request: Request) -> Inline:
    """One item of a list: `the height for each merge`, or `the eigenvalues, smallest first`."""
    name, order = within(_naming(part, request).whole(), _steps(request)), order_of(part, request.path[-1])
    return say("solving.ordered.item", name=name, order=order) if order else name


def order_of(part: SolvedPart, word: str) -> Message | None:
    """The order in which the marker wants this list, if a student could think of another."""
    return _own_message(part, f"order.{word}")


def empty_set_rule(part: SolvedPart) -> Message | None:
    """Where the method can give an empty set at all, so that saying so gives nothing away."""
    asks_sets = any(answer.cells[0].entry.form in (Form.SET, Form.PARTITION) for answer in part.asked)
    return _own_message(part, "empty-set") if asks_sets else None


def definitions(part: SolvedPart) -> list[Message]:
    """What the marker takes an asked answer to mean, where books differ."""
    words = dict.fromkeys(answer.path.rpartition(".")[2] for answer in part.asked)
    # A method's own definition replaces the common one.
    ids = [f"definitions.answer.{word}" for word in words if not _own_message(part, f"define.{word}")]
    metric = part.part.settings.get("metric")
    if metric is not None and not recognise(metric.text, ("euclidean", "squared-euclidean")):
        needed = (entry.path for entry in part.trace.answers() if not entry.is_aside)
        ids += (
            ["definitions.euclidean-sse"] if any(name.endswith("sse") for name in (*words, *needed)) else []
        )
    return [say(id) for id in ids if has_message(id)]


def _own_message(part: SolvedPart, key: str) -> Message | None:
    id = f"{part.part.method.catalogue}.{key}"
    return say(id) if has_message(id) else None


def places_rule(part: SolvedPart) -> Message | None:
    if part.part.working_decimals is not None:
        return say("solving.working-decimals", places=part.part.working_decimals)
    return None if part.part.decimals is None else say("solving.decimals", places=part.part.decimals)


def _steps(request: Request) -> tuple[str, ...]:
    return tuple(filter(is_step, request.path))


def _listed(phrases: Sequence[Phrase]) -> Inline:
    """An article that all have is said once: `the final medoids, clusters and cost`."""
    first, *others = phrases
    is_shared = all(other.article == first.article for other in others)
    return Listed([first.whole(), *(other.name if is_shared else other.whole() for other in others)])


def _phrase(part: SolvedPart, request: Request) -> Phrase:
    phrase, order = _naming(part, request), order_of(part, request.path[-1])
    return Phrase(say("solving.ordered", name=phrase.whole(), order=order)) if order else phrase


def _naming(part: SolvedPart, request: Request) -> Phrase:
    steps, word = _steps(request), request.path[-1]
    if is_step(word):
        return Phrase(say("solving.everything"))
    cells = [cell for answer in part.asked if answer.request is request for cell in answer.cells]
    scope, path = part.solved.scope, ".".join(request.path)
    is_final = not steps and any(map(_steps, part.requests)) and _changes_from_step_to_step(part, word)
    article = "solving.the-final" if is_final else "solving.the"
    if not cells:
        return Phrase(answer_title(scope, path), article)
    entry = cells[0].entry
    if list(entry.steps) == [Slot(0)] and has_message(f"solving.only.{word}"):
        return Phrase(say(article, name=say(f"solving.only.{word}")))
    if key := _shared_key(request, cells):
        by_key = say("solving.cell-of", name=answer_title(scope, path), key=key_title(scope, path, key))
        return Phrase(say("solving.the", name=cell_phrase(scope, word, key) or by_key))
    if path == "distances" and len(cells) == comb(len(scope.data.labels), 2) and entry.layout is Layout.PAIRS:
        return Phrase(say("solving.pair-distances"), article)
    # A catalogue may say more than an answer's name does, under ids such as `give.split.clusters`.
    own = ".".join([part.part.method.catalogue, "give", *(step.rpartition("_")[0] for step in steps), word])
    if fuller := entry.steps[cells[0].key].message(own):
        return Phrase(fuller)
    return Phrase(own_title(entry, path), article)


def _shared_key(request: Request, cells: Sequence[Cell]) -> Sequence[Any]:
    """The point, pair or position to which the request narrows its answer, or which is its only cell."""
    keys = [cell.name.key for cell in cells]
    if not request.key:
        is_named = len(keys) == 1 == len(request.path) and cell_phrase(
            cells[0].entry.scope, request.path[0], keys[0]
        )
        return keys[0] if is_named else ()
    shared = takewhile(lambda pieces: len(set(pieces)) == 1, zip(*keys, strict=False))
    return [pieces[0] for pieces in shared]


def _changes_from_step_to_step(part: SolvedPart, word: str) -> bool:
    """Beside the answers of a round, merge or split, such an answer would be taken for that step's."""
    is_partition = word in part.trace and part.trace[word].form is Form.PARTITION
    return is_partition or any(entry.path.endswith(f".{word}") for entry in part.trace.answers())
