"""From a source that holds a question in prose to one that holds the keys of a problem."""

from typing import NamedTuple

from clustutor.document.blocks import Block
from clustutor.pasting.reading import read_question
from clustutor.pasting.summary import Unsettled, what_was_read
from clustutor.problem.solution import Solution
from clustutor.problem.source import Keys, Source, source_of_keys


class Opened(NamedTuple):
    """`source` is an ordinary problem, and `text` is its file."""

    source: Source
    text: str
    solution: Solution
    what_was_read: list[Block]


def open_question(source: Source, overrides: Keys) -> Opened:
    """Raises `Unsettled`, which has the doubts to ask about. Their answers are further overrides."""
    reading = read_question(source.question, source.name, overrides)
    if reading.solution is None:
        raise Unsettled(reading.doubts, source.name)
    problem = source_of_keys(reading.text, source.name)
    return Opened(problem, reading.text, reading.solution, what_was_read(reading))
