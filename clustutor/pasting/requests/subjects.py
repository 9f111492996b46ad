"""Which points or which cluster an answer is asked of, as the keys of its cells."""

from collections.abc import Collection, Iterator, Sequence

from clustutor.data import Data
from clustutor.notation.centres import read_centres
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.pasting.language.phrases import mentions
from clustutor.pasting.language.values import Run, Shape, Value
from clustutor.pasting.sentences import Sentence
from clustutor.words import Refusal


def spans_for(sentence: Sentence, at: int, answers: Sequence[int]) -> list[range]:
    """They stand after the answer in English and before it in Chinese, or else open the sentence."""
    span = range(at + 1, min((each for each in answers if each > at), default=len(sentence.items)))
    if sentence.is_chinese:
        span = range(max((each for each in answers if each < at), default=0), at)
        span = range(at + 1, at + 4) if "(" in (sentence.text(at + 1), sentence.text(at + 2)) else span
    if sentence.text(at) in ("swapped", "replaced"):
        return [sentence.clause(at)]  # It stands between the two.
    if mentions("set_of_points", sentence.text(at)):
        return [span]
    # In `a, b and the silhouette of C` the point serves all three.
    is_listed = not sentence.has("group", start=at) and len(answers) > 1
    return [span, range(answers[0]), *([range(at, len(sentence.items))] if is_listed else [])]


def keys_in(
    sentence: Sentence, span: range, data: Data, steps: Collection[int], given: Collection[str]
) -> Iterator[list[str]]:
    """The ways to read them, the fullest first. `given` are the texts of the data and settings."""
    labels, numbers = _named_in(sentence, span, data, steps, given)
    yield [f"{label}.{number}" for label in labels for number in numbers]
    if len(labels) == 2 and sentence.mentions("pair"):
        yield from ([".".join(labels)], [".".join(labels[::-1])])
    yield from ([] if len(labels) == len(data.labels) > 1 else labels, numbers)


def _named_in(
    sentence: Sentence, span: range, data: Data, steps: Collection[int], given: Collection[str]
) -> tuple[list[str], list[str]]:
    """The labels of points, and the numbers of clusters."""
    labels, numbers = list[str](), list[str]()
    is_of_all = any(sentence.says(at, "each") and sentence.says(at + 1, "point") for at in span)
    for at in span:
        run = sentence.run(at)
        is_a_step = run.shape is Shape.NUMBER and {at - 1, at + 1} & {*steps}
        is_given = run.text in given and not run.first.is_ordinal and not sentence.says(at - 1, "group")
        if is_a_step or is_given:
            continue
        if run.count and _numbers_a_group(sentence, at, run):
            numbers.append(str(run.count))
        elif run.text not in given and not is_of_all:
            labels += [label for value in run.values for label in _labels(value, data)]
    return list(dict.fromkeys(labels)), numbers


def _numbers_a_group(sentence: Sentence, at: int, run: Run) -> bool:
    first = run.first
    is_ordinal = first.is_ordinal and sentence.has("group", start=at, end=at + 3)
    is_bare = not first.name and not first.is_spelled
    is_numbered = first.name == "k" or (is_bare and sentence.says(at - 1, "group"))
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
        yield from (str(label) for label, at in data.points.items() if [tuple(at)] == [*map(tuple, places)])
