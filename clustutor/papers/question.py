"""The question as an exam would word it."""

from __future__ import annotations

from clustutor.authoring.narration.blocks import paragraph, sentences
from clustutor.data import Data
from clustutor.document.blocks import Block, Bullets, Document, Remark, as_in_exam
from clustutor.document.inline import AsInExam
from clustutor.document.numbering import part_label
from clustutor.papers.answers import marks_text
from clustutor.papers.data import data_blocks
from clustutor.papers.marks import paper_marks, part_marks
from clustutor.papers.own_wording import Wording, opening_text, part_text, wordings_over
from clustutor.papers.page import particulars, room
from clustutor.papers.wording import definitions, empty_set_rule, instructions, places_rule, wanted
from clustutor.papers.worked import part_section, problem_title
from clustutor.problem.model import Part, Problem
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Form


def question(solution: Solution, student: str = "") -> Document:
    problem, is_paper = solution.problem, len(solution.parts) > 1
    first = problem.parts[0].data
    is_shared = is_paper and all(part.data is first or not part.data.kind for part in problem.parts)
    shown = first if is_shared else opening_data(problem)
    blocks = [*particulars(problem, student), *opening(solution, shown)]
    for part in solution.parts:
        with_data = states_data(problem, part.part, shown)
        body = [*part_question(solution, part, with_data), room(part)]
        blocks.append(part_section(part, body, part_marks(part)))
        shown = part.part.data if with_data else shown
    return Document(AsInExam(problem_title(solution)), as_in_exam(blocks), AsInExam(paper_marks(solution)))


def opening(solution: Solution, data: Data) -> list[Block]:
    """The text above the parts, and these data unless a text gives them."""
    wordings = wordings_over(solution, solution.parts[0])
    return [*opening_text(solution), *([] if _gives(wordings, data) else data_blocks(data))]


def _gives(wordings: list[Wording], data: Data) -> bool:
    return any(each.data is data and each.states(data.kind) for each in wordings)


def opening_data(problem: Problem) -> Data:
    """The paper's data, if the first part to inherit them is one that will not state them."""
    first = next((part for part in problem.parts if _inherits_data(problem, part)), None)
    return first.data if first and not states_data(problem, first, Data()) else Data()


def states_data(problem: Problem, part: Part, shown: Data) -> bool:
    """A question in prose says what it is about, and the paper's data may have no bearing on it."""
    is_bystander = "text" in part.method.needs and len(problem.parts) > 1 and _inherits_data(problem, part)
    return bool(part.data.kind) and part.data is not shown and not is_bystander


def _inherits_data(problem: Problem, part: Part) -> bool:
    node = part.settings.get(part.data.kind)
    return node is not None and node is problem.settings.get(part.data.kind)


def part_question(solution: Solution, part: SolvedPart, with_data: bool = True) -> list[Block]:
    wordings, blocks = wordings_over(solution, part), part_text(part)
    is_own = wordings[-1].replaces_ours and "text" not in part.part.method.needs
    if source := part.solved.given.source_of("points"):
        blocks += [] if is_own else [paragraph("solving.points-from", part=part_label(source))]
    elif with_data and not _gives(wordings, part.part.data):
        blocks += data_blocks(part.part.data)
    if is_own:
        # A mark can be lost for too few places, so a student must be told of them.
        rule = None if any(each.mentions_places() for each in wordings) else places_rule(part)
        return [*blocks, sentences([rule])] if rule else blocks
    task = [
        block._replace(text=wordings[-1].inline(block.text, "options"), is_plain=True)
        if isinstance(block, Remark)
        else block
        for block in part.part.method.question(part.solved)
    ]
    return blocks + task + _what_to_give(part)


def _what_to_give(part: SolvedPart) -> list[Block]:
    if not part.asked or part.asked[0].cells[0].entry.form is Form.LETTERS:
        return []
    blocks: list[Block]
    if any(request.marks is not None for request in part.requests):
        items = [
            [wanted(part, each), *([" (", marks_text(each.marks), ")"] if each.marks else [])]
            for each in part.requests
        ]
        blocks = [paragraph("solving.give-these"), Bullets(items)]
    else:
        blocks = [sentences(list(instructions(part)))]
    rules = [rule for rule in (*definitions(part), empty_set_rule(part), places_rule(part)) if rule]
    return [*blocks, sentences(rules)] if rules else blocks
