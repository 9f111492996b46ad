"""Solving and checking from text, without a process."""

import random
from textwrap import dedent

import pytest

from clustutor.document.blocks import Document
from clustutor.document.voice import Voice
from clustutor.exact import Num
from clustutor.generator import Order, generate
from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.grading.score.record import sheet_record
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.output.terminal import as_text
from clustutor.papers.ties import with_notes
from clustutor.papers.worked import worked_solution
from clustutor.problem.answer_table import answer_table
from clustutor.problem.build import build_problem
from clustutor.problem.solution import Solution
from clustutor.problem.source import read_overrides, source_of_text
from clustutor.tutor.console import Console, Quit
from clustutor.words import Refusal

# A root, an exponential, a logarithm and an eigenproblem each reach another part of SymPy.
EACH_KIND_OF_NUMBER = [
    "method: agglomerative\nlinkage: average\npoints: (0,0) (1,1) (3,0) (4,4)",
    "method: gmm\npoints: 1 2\nweights: 0.5 0.5\nmeans: 0 3\nvariances: 1 2",
    "method: external-indices\ncontingency: [[5, 1], [1, 4]]\nask: [entropy, nmi]",
    "method: spectral\nedges: A-B, B-C, C-D\nask: [eigenvalues, fiedler]",
]


def solved(text, *settings, name="problem.yaml"):
    return Solution(build_problem(source_of_text(dedent(text), name), read_overrides(settings)))


def generate_text(methods, level=2, seed=0, language="en", **options):
    return generate(Order(methods, level, seed, **options), language).text


def answers(text, *settings, name="problem.yaml"):
    """The answers of the only part, or of every part by name."""
    tables = {part.name: answer_table(part.trace) for part in solved(text, *settings, name=name).parts}
    return tables.get("", tables)


def note_ids(text, *settings):
    return [note.id for part in with_notes(solved(text, *settings)).parts for note in part.trace.notes]


def worked(text, *settings, language="en"):
    return as_text(worked_solution(solved(text, *settings)), language)


def in_full(inline):
    """As it is printed in English, with enough decimals that rounding plays no part."""
    voice = Voice("en")
    with voice.showing(30):
        return voice.plain(inline)


def refusal(text, *settings, name="problem.yaml"):
    """The message that refuses a problem. It must exist in Chinese too."""
    with pytest.raises(Refusal) as caught:
        solved(text, *settings, name=name)
    assert Voice("zh").plain(caught.value.located())
    return Voice("en").plain(caught.value.located())


def checked(problem, sheet, *settings):
    """A marked sheet, as the JSON of `check` has it, with `share` (of the marks) and `rows` (by `at`)."""
    marked = Examiner(solved(problem, *settings)).mark(read_sheet(dedent(sheet), "sheet.yaml"))
    assert sheet_record(marked, "zh", hints=True)
    record = sheet_record(marked, "en")
    record["share"] = float(marked.score / marked.out_of)
    record["rows"] = {row["at"]: " ".join([row["verdict"], *row["mistakes"]]) for row in record["answers"]}
    return record


class ScriptedConsole(Console):
    """A student at the tutor who types these lines, and then leaves."""

    def __init__(self, lines, language="en"):
        self.lines, self.language, self.voice, self.transcript = list(lines), language, Voice(language), []

    def show(self, blocks):
        self.transcript.append(as_text(Document("", blocks), self.language))

    def ask(self):
        if not self.lines:
            raise Quit
        self.transcript.append(f"> {self.lines[0][:70]}\n")
        return self.lines.pop(0)

    @property
    def text(self):
        return "".join(self.transcript)


def n(text):
    """An exact number: `n("7/3")`."""
    return read_number(Node(str(text), "test"))


def floats(value):
    if isinstance(value, dict):
        return {key: floats(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [floats(item) for item in value]
    return float(value) if isinstance(value, Num) else value


def sets(clusters):
    """A partition, whatever its order. `sets(["AB", "CD"])` works for one-letter labels."""
    return {frozenset(cluster) for cluster in clusters if cluster}


def random_points(seed, count, dimensions=2, places=3):
    """Seeded coordinates as floats, and as a `points` value labelled P1…Pn. Three places make ties rare."""
    rng = random.Random(seed)
    points = [[round(rng.uniform(-10, 10), places) for _ in range(dimensions)] for _ in range(count)]
    return points, " ".join(f"P{i}({', '.join(map(str, point))})" for i, point in enumerate(points, 1))
