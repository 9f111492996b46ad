"""Which points or which cluster an answer is asked of, as the keys of its cells."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from clustutor.data import Data
from clustutor.notation.centres import read_centres
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.pasting.page import HAN
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.values import Run, Shape, Value
from clustutor.words import Refusal

_PAIR = re.compile(r"between|from|apart|swap|replac|\bd ?\(|之间|间的|到|替换|交换")


def spans_for(sentence: Sentence, at: int, answers: Sequence[int]) -> list[range]:
    """Where to look: after the answer in English and before it in Chinese, then in the whole sentence."""
    span = range(at + 1, min((each for each in answers if each > at), default=len(sentence.items)))
    if re.search(f"[{HAN}]", sentence.source.text):
        span = range(max((each for each in answers if each < at), default=0), at)
        span = range(at + 1, at + 4) if "(" in (sentence.text(at + 1), sentence.text(at + 2)) else span
    return [span, range(len(sentence.items))]


def keys_in(
    sentence: Sentence, span: range, data: Data, steps: Collection[int], given: Collection[str]
) -> list[list[str]]:
    """The ways to read them, the fullest first. `given` are the texts of the runs that are data or settings."""
    labels, numbers = list[str](), list[str]()
    is_of_all = any(sentence.says(at, "each") and sentence.says(at + 1, "point") for at in span)
    for at in span:
        run = sentence.at(at)
        if not isinstance(run, Run) or (run.values[0].shape is Shape.NUMBER and {at - 1, at + 1} & {*steps}):
            continue
        if run.text in given and not run.values[0].is_ordinal and not sentence.says(at - 1, "group"):
            continue
        if run.count and _numbers_a_group(sentence, at, run):
            numbers.append(str(run.count))
        elif run.text not in given and not is_of_all:
            labels += [label for value in run.values for label in _labels(value, data)]
    labels = list(dict.fromkeys(labels))
    pairs = [".".join(labels), ".".join(labels[::-1])] if len(labels) == 2 else []
    return [
        *([[f"{label}.{number}" for label in labels for number in numbers]]),
        *([pair] for pair in pairs if _PAIR.search(sentence.source.text)),
        labels,
        numbers,
    ]


def _numbers_a_group(sentence: Sentence, at: int, run: Run) -> bool:
    first = run.values[0]
    is_ordinal = first.is_ordinal and sentence.has("group", start=at, end=at + 3)
    is_numbered = not first.is_spelled and (
        first.name == "k" or (not first.name and sentence.says(at - 1, "group"))
    )
    return (is_ordinal or is_numbered) and not sentence.says(at + 1, "point")


def _labels(value: Value, data: Data) -> Iterator[str]:
    """A point is named by its label, or by where it lies."""
    name = value.text if value.shape is Shape.LABEL else value.name
    if name in data.labels:
        yield name
    elif data.points and value.shape in (Shape.NUMBER, Shape.POINT) and not value.is_spelled:
        try:
            places = read_centres(Node(f"({value.text.strip('()')})", ""), Names(data))
        except Refusal:
            return
        yield from (
            str(label) for label, point in data.points.items() if [tuple(point)] == [*map(tuple, places)]
        )
