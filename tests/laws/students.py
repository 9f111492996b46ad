"""Imagined students for the laws: drivers that leave the solver's path, and the sheets that they write."""

import random
import shlex
from functools import cache

from clustutor.authoring.narration.cells import cell_value, cells_value, entry_value
from clustutor.document.voice import Voice
from clustutor.exact import Num
from clustutor.exact.show import sympy_text
from clustutor.grading.diagnosis.habits import Habitual
from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.methods import PACKAGES, load_method
from clustutor.problem.asking import asked_answers
from clustutor.problem.build import load_problem
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.model import run_parts
from clustutor.problem.solution import Solution
from clustutor.steps import Driver, Form, Layout, Name
from clustutor.steps.entry import key_text
from clustutor.words import template
from tests.support import solved

# Evenly spaced points tie in nearly every method.
LINE = "points: A=0, B=2, C=4, D=6, E=8, F=10\n"
GRID = "points: A(0,0) B(0,2) C(2,0) D(2,2) E(1,1) F(5,1) G(7,1)\n"
UNEVEN = "points: A(-1,2) B(1,-3) C(2,4) D(7,1) E(9,-2) F(4,8) G(5,3)\n"
EXTRA = {
    "tied-kmeans": LINE
    + "method: kmeans\ninit: A E\nask: [round *.clusters, round *.centroids, sse, rounds]",
    "tied-kmeans-final": GRID + "method: kmeans\ninit: A D",
    "empty-kmeans": "points: 0 1 10 13\nmethod: kmeans\ninit: 0 10 100",
    "median-kmeans": UNEVEN + "method: kmeans\ninit: A B\nmetric: manhattan\nupdate: median",
    "uneven-kmeans": UNEVEN + "method: kmeans\ninit: A B C\nask: [clusters, centroids, sse]",
    "tied-complete": LINE + "method: agglomerative\nlinkage: complete\nk: 2\nask: [clusters]",
    "tied-average": GRID + "method: agglomerative\nlinkage: average\nask: [heights, tree]",
    "tied-ward": GRID + "method: agglomerative\nlinkage: ward\nward_height: sse-increase",
    "uneven-centroid": UNEVEN + "method: agglomerative\nlinkage: centroid\nheight: 5",
    "tied-seeding": LINE + "method: kmeans++\nk: 4",
    "tied-restarts": LINE + "method: restarts\ninits: [[A, E], [B, F]]",
    "tied-bisecting": LINE + "method: bisecting\nk: 3",
    "tied-pam": LINE + "method: kmedoids\nk: 2",
    "tied-alternate": LINE + "method: kmedoids\ninit: A E\nalgorithm: alternate",
    "tied-centre": LINE + "method: centre\nclusters: AB | CDEF",
    "tied-diana": LINE + "method: divisive\nk: 3",
    "tied-mst": LINE + "method: divisive\nalgorithm: mst\nk: 3",
    "tied-border": "points: A=0, B=0.5, C=1, D=1.2, M=3, E=4.8, F=5, G=5.5, H=6\n"
    "method: dbscan\neps: 1.9\nmin_pts: 4",
    "tied-hdbscan": GRID + "method: hdbscan\nmin_pts: 2",
    "tied-fiedler": "edges: A-B, B-C, C-D, D-E\nmethod: spectral\nlaplacian: unnormalised\nsplit: sign",
    "tied-pairs": GRID
    + "method: cluster-distance\nclusters: ABCD | FG\nlinkage: [single, complete, medoid, ward]",
}


def example_of(method):
    """The problem and settings of the command that `explain` suggests."""
    _, _, problem, *options = shlex.split(template("en", f"{load_method(method).catalogue}.example"))
    return problem, options[1::2]


WORKED = [name for name, path in bundled_problems().items() if path.parent.name != "concepts"]
EXAMPLES = [
    f"example-{name}" for name in PACKAGES if example_of(name)[1] or example_of(name)[0] not in WORKED
]
PROBLEMS = [*WORKED, *EXTRA, *EXAMPLES]
# These have hundreds or thousands of cells, and their methods are covered by smaller problems.
SMALL = [name for name in PROBLEMS if name not in ("blobs", "moons", "rings", "example-bernoulli-mixture")]


@cache
def examiner_of(name):
    if name in EXTRA:
        return Examiner(solved(EXTRA[name]))
    if name.startswith("example-"):
        return Examiner(Solution(load_problem(*example_of(name.removeprefix("example-")))))
    return Examiner(Solution(load_problem(name)))


class RandomTies(Driver):
    def __init__(self, seed):
        self.rng, self.has_strayed = random.Random(seed), False

    def pick(self, entry, key, options):
        choice = self.rng.choice(list(options))
        self.has_strayed |= choice != options[0]
        return choice


class OneSlip(Driver):
    """Writes another value in one cell, and goes on from it without further error."""

    def __init__(self, name, value):
        self.name, self.value = name, value

    def answer(self, entry, key, step):
        return self.value if entry.name(key) == self.name else super().answer(entry, key, step)


class GivesUp(Exception):
    pass


class Impatient(Habitual):
    """Has a habit, and gives up after `patience` cells."""

    def __init__(self, habit, kinds, patience):
        super().__init__(habit, kinds)
        self.patience = patience

    def answer(self, entry, key, step):
        self.patience -= 1
        if self.patience < 0:
            raise GivesUp
        return super().answer(entry, key, step)


def run(examiner, driver):
    return {name: each.trace for name, each in run_parts(examiner.solution.problem.parts, driver).items()}


def dotted(name):
    pieces = (
        f'"{piece}"' if isinstance(piece, str) and " " in piece else key_text(piece) for piece in name.key
    )
    return ".".join(filter(None, (name.part, name.path, *pieces)))


def printed(inline, language="en"):
    return Voice(language, gloss=False).plain(inline)


def number_text(value, style):
    if isinstance(value, tuple):
        return f"({', '.join(number_text(each, style) for each in value)})"
    assert isinstance(value, Num)
    if (
        style == "exact"
        and (text := sympy_text(value))
        and "log" not in text
        and "E" not in text
        and len(text) < 90
    ):
        return text
    return (
        f"{float(value.rounded(2 if style == 'two-places' else 12)):.{2 if style == 'two-places' else 12}f}"
    )


def cell_text(entry, key, style):
    if style in ("exact", "two-places") and entry.form in (Form.NUMBER, Form.POINT):
        return number_text(entry.values[key], style)
    return printed(cell_value(entry, key))


def asked_sheet(examiner, traces, style="exact"):
    """The asked answers alone. The styles `en` and `zh` are as `solve --brief` prints them."""
    lines = []
    for part in examiner.solution.parts:
        for answer in asked_answers(part.requests, traces[part.name], None):
            entry, whole = answer.cells[0].entry, dotted(Name(part.name, answer.path))
            if entry.layout is Layout.ASSIGNMENT or style in ("en", "zh"):
                lines.append(
                    f"{whole}: {printed(cells_value(answer.cells), 'zh' if style == 'zh' else 'en')}"
                )
            else:
                style_here = "exact" if (part.part.decimals or 0) > 2 else style
                lines += [
                    f"{dotted(cell.name)}: {cell_text(cell.entry, cell.key, style_here)}"
                    for cell in answer.cells
                ]
    return "\n".join(lines)


def working_entries(traces):
    return [
        entry for trace in traces.values() for entry in trace.answers() if entry.steps and not entry.is_aside
    ]


def full_sheet(entries, style="exact"):
    lines = []
    for entry in entries:
        if entry.layout is Layout.ASSIGNMENT or style == "en":
            lines.append(f"{dotted(Name(entry.scope.part, entry.path))}: {printed(entry_value(entry))}")
        else:
            lines += [f"{dotted(entry.name(key))}: {cell_text(entry, key, style)}" for key in entry.steps]
    return "\n".join(lines)


def mark(examiner, sheet):
    return examiner.mark(read_sheet(sheet, "sheet.yaml"))


def faults(marked):
    """What was not accepted, for an assertion to show."""
    rows = [row for row in marked.rows if row.verdict.value not in ("correct", "rounded")]
    return [(str(row.name), row.verdict.value, row.cell and row.cell.written.text) for row in rows[:5]] + [
        (name, refusal.message.id) for name, refusal in marked.strays[:5]
    ]
