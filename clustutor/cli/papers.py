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
from clustutor.words import Refusal, say

Compose = Callable[[Solution], Document]


def write_papers(
    compose: Compose, problem: str, settings: list[str], format: str, output: Path | None, force: bool
) -> None:
    if not is_variants(problem):
        write(_with_id(compose, open_solution(problem, settings)), format, language(), output)
        return
    from clustutor.classroom.variants import Variants
    from clustutor.cli.folders import write_each

    variants = Variants(problem, settings)
    names = tracked(variants.files, len(variants.files))
    papers = ((name, _with_id(compose, variants.solution(name), name)) for name in names)
    if output is None:
        if format == "pdf":
            raise Refusal(say("cli.papers-need-folder"))
        write(Document("", [paper.as_section() for _, paper in papers]), format, language())
        return
    # A file each, since a student's paper must start on a sheet of its own.
    folder = output.with_suffix("") if suffix_of(output) in SUFFIXES and not os.path.isdir(output) else output
    write_each(papers, folder, format, problem_files(problem), force)
    tell(say("cli.papers-written", count=len(variants.files), folder=str(folder)))


def _with_id(compose: Compose, solution: Solution, file_name: str = "") -> Document:
    document, student = compose(solution), solution.problem.settings.get("student")
    id = file_name if student is None else student.raw
    return document._replace(title=[document.title, " · ", id]) if id else document
