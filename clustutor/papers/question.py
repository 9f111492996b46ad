"""The question as an exam would word it."""

from __future__ import annotations

from itertools import combinations

from clustutor.authoring.narration.blocks import paragraph, sentences
from clustutor.data import Data
from clustutor.document.blocks import Block, Bullets, Document, Paragraph, Room, Table, as_in_exam
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import AsInExam, Inline, Listed, spaced
from clustutor.papers.answers import marks_text
from clustutor.papers.marks import paper_marks, part_marks
from clustutor.papers.wording import definitions, empty_set_rule, instructions, places_rule, wanted
from clustutor.papers.worked import part_section, problem_title
from clustutor.problem.model import Part, Problem
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Form, formula, joined_by
from clustutor.words import say

MOST_LISTED_POINTS = 6


def question(solution: Solution) -> Document:
    problem, is_paper = solution.problem, len(solution.parts) > 1
    blocks: list[Block] = [Paragraph(problem.text)] if problem.text else []
    first = problem.parts[0].data
    is_shared = is_paper and all(part.data is first or not part.data.kind for part in problem.parts)
    shown = first if is_shared else opening_data(problem)
    blocks += data_blocks(shown)
    for part in solution.parts:
        with_data = states_data(problem, part.part, shown)
        body = [*part_question(part, with_data), Room(_lines_needed(part))]
        blocks.append(part_section(part, body, part_marks(part)))
        shown = part.part.data if with_data else shown
    return Document(AsInExam(problem_title(solution)), as_in_exam(blocks), AsInExam(paper_marks(solution)))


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


def part_question(part: SolvedPart, with_data: bool = True) -> list[Block]:
    given, blocks = part.solved.given, list[Block]()
    if part.part.text:
        blocks.append(Paragraph(part.part.text))
    if source := given.source_of("points"):
        blocks.append(paragraph("solving.points-from", part=source))
    elif with_data:
        blocks += data_blocks(part.part.data)
    return blocks + part.part.method.question(part.solved) + _what_to_give(part)


def data_blocks(data: Data) -> list[Block]:
    labels = data.labels
    if data.kind == "points":
        return _point_blocks(data)
    if data.kind == "edges":
        edges = [(a, b, data.pairs[a, b]) for a, b in combinations(labels, 2) if data.pairs[a, b]]
        weighted = any(weight != 1 for _, _, weight in edges)
        listed: list[Inline] = [
            [a, "–", b, [" (", weight, ")"] if weighted else ""] for a, b, weight in edges
        ]
        id = "solving.data.weighted-edges" if weighted else "solving.data.edges"
        return [paragraph(id, nodes=Listed(labels), edges=spaced(listed, ", "))]
    if data.contingency is not None:
        clusters, classes, counts = data.contingency
        rows: list[list[Inline]] = [[name, *row] for name, row in zip(clusters, counts, strict=True)]
        return [paragraph("solving.data.contingency"), Table(["", *classes], rows)]
    if not data.kind:
        return []
    diagonal = int(data.kind == "similarities")
    whole = [a for a in labels if all(a == b or (a, b) in data.pairs for b in labels)]
    covers = all(a in whole or b in whole for a, b in data.pairs)
    rows = [
        [a, *(diagonal if a == b else data.pairs.get((a, b), "") for b in labels)]
        for a in (whole if covers else labels)
    ]
    return [paragraph(f"solving.data.{data.kind}"), Table(["", *labels], rows)]


def _point_blocks(data: Data) -> list[Block]:
    count, points = len(data.labels), data.points
    if data.reading and len(data.reading.axes) > 1 and data.reading.axes != ("x", "y"):
        header: list[Inline] = [data.reading.label_heading or say("solving.point"), *data.reading.axes]
        named: list[list[Inline]] = [[label, *(formula("{}", x) for x in at)] for label, at in points.items()]
        return [paragraph("solving.data.points", count=count), Table(header, named)]
    if data.dimensions == 1 and all(label.shown != label and label.shown[0] != '"' for label in points):
        return [paragraph("solving.data.listed", count=count, points=joined_by(", ", points))]
    if count <= MOST_LISTED_POINTS or data.dimensions == 1:
        listed = [formula("{} = {}", label, coordinates(point)) for label, point in points.items()]
        return [paragraph("solving.data.listed", count=count, points=spaced(listed, ", "))]
    axes = ["x", "y"] if data.dimensions == 2 else [subscript("x", i) for i in range(data.dimensions)]
    rows = [
        [formula(axis), *(formula("{}", point[i]) for point in points.values())]
        for i, axis in enumerate(axes)
    ]
    return [paragraph("solving.data.points", count=count), Table([say("solving.point"), *points], rows)]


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


def _lines_needed(part: SolvedPart) -> int:
    """Room grows with the marks, since the amount of working would give the rounds away."""
    if part.asked and part.asked[0].cells[0].entry.form is Form.LETTERS:
        return 1
    marks = part.stated_marks if part.states_marks else None
    return 12 if marks is None else min(24, 4 + 2 * int(marks))
