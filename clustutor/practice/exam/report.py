"""What comes at the end: the marks, the first slip in each question, and what to practise."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Mapping

from clustutor.authoring.narration.titles import cell_title, path_title
from clustutor.document.blocks import Block, Bullets, Feedback, Finding, Paragraph, Remark, Section, Table
from clustutor.document.inline import AsInExam, Inline, Listed, Strong
from clustutor.grading.score.comments import row_lines
from clustutor.grading.score.feedback import score_text
from clustutor.grading.score.marks import Marked, MarkedPart
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.methods import CALCULATING
from clustutor.papers.arithmetic import with_enough_places
from clustutor.practice.exam.boxes import question_label
from clustutor.practice.history import Script, Task
from clustutor.practice.planner import method_name
from clustutor.problem.solution import Solution
from clustutor.steps import Form
from clustutor.words import say


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def command_line(*arguments: str) -> str:
    return shlex.join(["clustutor", *arguments])


def exam_report(solution: Solution, marked: Marked, script: Script, tasks: Mapping[str, Task]) -> list[Block]:
    parts = [part for part in marked.parts if part.rows]
    blocks: list[Block] = []
    if parts:
        blocks.append(Section(say("exam.result"), [_marks(marked, parts, script)]))
    begun = [part for part in parts if any(row.cell for row in part.rows)]
    slips = [block for part in begun for block in _first_slip(part)]
    if blank := [question_label(part.part) for part in parts if part not in begun]:
        slips.append(Paragraph(say("exam.all-blank", questions=Listed(blank))))
    if slips:
        blocks.append(Section(say("exam.first-slips"), slips))
    models = [
        Remark(question_label(part), AsInExam(part.model_answer))
        for part in solution.parts
        if part.is_in_prose
    ]
    blocks += [Section(say("exam.model"), models)] if models else []
    return [*blocks, Section(say("exam.next"), [Bullets(list(_advice(solution, parts, script, tasks)))])]


def _marks(marked: Marked, parts: list[MarkedPart], script: Script) -> Table:
    rows: list[list[Inline]] = [
        [
            [question_label(each.part), " ", each.part.part.title or method_name(each.part.part.method.name)],
            score_text(each.score, each.out_of),
        ]
        for each in parts
    ]
    total = say("exam.total", time=clock_text(script.seconds_used))
    rows.append([Strong(total), Strong(score_text(marked.score, marked.out_of))])
    return Table([say("exam.column.question"), say("exam.column.marks")], rows)


def _first_slip(marked: MarkedPart) -> list[Block]:
    """What was written wrongly comes before what was left out."""
    missed = [row for row in marked.rows if row.verdict not in ACCEPTED]
    if marked.score == marked.out_of or not missed:
        return []
    part, row = marked.part, next((row for row in missed if row.verdict is not Verdict.BLANK), missed[0])
    scope, lines = part.solved.scope, list[Inline]()
    if row.cell is None:
        lines = [say("exam.blank", place=say("solving.the", name=path_title(scope, row.name.path)))]
    else:
        place = say("solving.the", name=cell_title(scope, row.name))
        first, *advice = row_lines(row, hints=False)
        is_choice = row.cell.step.form is Form.LETTERS
        lines = [first if is_choice else say("exam.slip", place=place, text=first), *advice]
    finding = Feedback([Finding("wrong" if row.cell else "open", question_label(part), lines)])
    return [Section("", with_enough_places([finding], part.part.decimals), decimals=part.part.decimals)]


def _advice(
    solution: Solution, parts: list[MarkedPart], script: Script, tasks: Mapping[str, Task]
) -> Iterator[Inline]:
    """The costliest method first."""
    lost = sorted(
        (part for part in parts if part.score < part.out_of), key=lambda part: part.score - part.out_of
    )
    missed = [tasks[part.part.name] for part in lost if part.part.name in tasks]
    missed = [task for task in missed if task.method in CALCULATING]
    if methods := list(dict.fromkeys(task.method for task in missed if not task.concept)):
        names = Listed([method_name(method) for method in methods])
        yield say("exam.practise", methods=names, command=command_line("practice", *methods))
    if topics := list(dict.fromkeys(task.method for task in missed if task.concept)):
        yield say("exam.concepts", command=command_line("practice", "choice", *topics))
    if parts and not lost:
        course = script.arguments if script.is_course else []
        yield say("exam.nothing-lost", command=command_line("practice", *course))
    solve = command_line("solve", script.name)
    if script.is_fresh:
        seed = solution.problem.settings["seed"].text
        solve = f"{command_line('generate', *script.arguments, '--seed', seed)} | clustutor solve -"
    yield say("exam.see-solution", command=solve)
