"""What a part asks for, in the words of an exam."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from clustutor.document.inline import Inline, Listed
from clustutor.document.values import key_of
from clustutor.problem.asking import Request
from clustutor.solving.answers import is_step, key_title, step_title, within, word_of
from clustutor.solving.solution import SolvedPart
from clustutor.words import Message, has_message, say

# Beside the answers of a round, merge or split, these would be taken for that step's.
_CHANGING = {"clusters", "centroids", "medoids", "cost", "sse", "weights", "means", "variances"}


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
        answers = _listed(_phrase(part, request) for request in requests)
        if steps:
            yield say("solving.give-for", step=within(step_title(steps[-1]), steps[:-1]), answers=answers)
        else:
            yield say("solving.then-give" if position else "solving.give", answers=answers)


def wanted(part: SolvedPart, request: Request) -> Inline:
    """One item of a list: `the height of each merge`."""
    return within(_phrase(part, request).whole(), _steps(request))


def _steps(request: Request) -> tuple[str, ...]:
    return tuple(filter(is_step, request.path))


def _listed(phrases: Iterable[Phrase]) -> Inline:
    """Neighbours share their article: `the final medoids, clusters and cost`."""
    names: list[Inline] = []
    for _, (first, *others) in groupby(phrases, key=lambda phrase: phrase.article):
        names += [first.whole(), *(other.name for other in others)]
    return Listed(names)


def _phrase(part: SolvedPart, request: Request) -> Phrase:
    steps, word = _steps(request), request.path[-1]
    if is_step(word):
        return Phrase(say("solving.everything"))
    if key := _shared_key(part, request):
        name = _cell_phrase(word, key) or say("solving.cell-of", name=word_of(word), key=key_title(key))
        return Phrase(say("solving.the", name=name))
    # A catalogue may say more than an answer's name does, under ids such as `give.split.clusters`.
    own = ".".join([part.part.method.catalogue, "give", *(step.rpartition("_")[0] for step in steps), word])
    if has_message(own):
        return Phrase(say(own))
    is_final = not steps and word in _CHANGING and any(map(_steps, part.requests))
    return Phrase(word_of(word), "solving.the-final" if is_final else "solving.the")


def _shared_key(part: SolvedPart, request: Request) -> Sequence[Any]:
    """The point, pair or position to which the request narrows its answer, or which is its only cell."""
    keys = [cell.name.key for answer in part.asked if answer.request is request for cell in answer.cells]
    if not request.key:
        is_named = len(keys) == 1 == len(request.path) and _cell_phrase(request.path[0], keys[0])
        return keys[0] if is_named else ()
    shared = takewhile(lambda pieces: len(set(pieces)) == 1, zip(*keys, strict=False))
    return [pieces[0] for pieces in shared]


def _cell_phrase(word: str, key: Sequence[Any]) -> Message | None:
    """`responsibility of component 1 for x`, where the catalogue has words for a key of this shape."""
    id = f"solving.cell.{word}." + "-".join("number" if isinstance(each, int) else "name" for each in key)
    return say(id, **dict(zip("ab", map(key_of, key), strict=False))) if has_message(id) else None
