"""Writing the question or the solution of one problem, or of each variant in a folder."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from clustutor.cli.opening import is_variants, open_solution, problem_files
from clustutor.cli.options import SUFFIXES, language, suffix_of, tell
from clustutor.document.blocks import Document
from clustutor.output import write
from clustutor.problem.solution import Solution
from clustutor.progress import tracked
from clustutor.words import say

# From a solution and its student's id, which may be empty.
Compose = Callable[[Solution, str], Document]
PAGED_FORMATS = ("pdf", "latex")


def write_papers(
    compose: Compose, problem: str, settings: list[str], format: str, output: Path | None, force: bool
) -> None:
    if not is_variants(problem):
        write(_with_id(compose, open_solution(problem, settings), format), format, language(), output)
        return
    from clustutor.classroom.variants import Variants
    from clustutor.cli.folders import write_each

    variants = Variants(problem, settings)
    names = tracked(variants.files, len(variants.files))
    papers = ((name, _with_id(compose, variants.solution(name), format, name)) for name in names)
    is_file = output is None or (suffix_of(output) in SUFFIXES and not os.path.isdir(output))
    if is_file and format in PAGED_FORMATS:
        first, *others = (paper for _, paper in papers)
        write(first._replace(followed_by=others), format, language(), output)
        if output is not None:
            tell(say("cli.papers-joined", count=len(variants.files), file=str(output)))
        return
    if output is None:
        write(Document("", [paper.as_section() for _, paper in papers]), format, language())
        return
    # The other formats have no sheets for a student's paper to start on, so each gets a file.
    folder = output.with_suffix("") if is_file else output
    write_each(papers, folder, format, problem_files(problem), force)
    tell(say("cli.papers-written", count=len(variants.files), folder=str(folder)))


def _with_id(compose: Compose, solution: Solution, format: str, file_name: str = "") -> Document:
    student = solution.problem.settings.get("student")
    id = file_name if student is None else student.raw
    document = compose(solution, id)._replace(student=id)
    # Where there are pages, each bears the id.
    is_titled = id and format not in PAGED_FORMATS
    return document._replace(title=[document.title, " · ", id]) if is_titled else document
