"""The questions that `review` puts to a teacher, and the decisions that the replies stand for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.authoring.narration.cells import cells_value, is_table
from clustutor.classroom.marking.script import as_wrote
from clustutor.classroom.questions import BY_HAND, dotted, written_at
from clustutor.classroom.results import Flag, Result
from clustutor.document.blocks import Block, Bullets, Paragraph, Remark
from clustutor.document.inline import Inline, Strong, spaced
from clustutor.exact import total
from clustutor.grading.score.feedback import score_text
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, read_number
from clustutor.papers.answers import marks_text
from clustutor.words import say

# Each ruling may settle what follows it. A whole sheet comes last, when the rest of its score is known.
ORDER = ("student", "repeat", "name", "answer", "late", "hand", "sheet")
MOST_IDS_SHOWN = 8
LONGEST_SHOWN = 3000
Entry = dict[str, str]


class Query(NamedTuple):
    """All the flags that one ruling settles."""

    kind: str
    subject: str
    wrote: str
    cases: list[tuple[Result, Flag]]

    @property
    def key(self) -> tuple[str, str, str]:
        return self.kind, self.subject, self.wrote

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(result.id for result, _ in self.cases))

    @property
    def has_one_problem(self) -> bool:
        return len({id(result.solution) for result, _ in self.cases}) == 1


def queries(results: Sequence[Result]) -> list[Query]:
    groups = defaultdict(list)
    for result in results:
        for flag in result.flags:
            about_sheet = result.id, result.submission.fingerprint
            subject, wrote = about_sheet if flag.kind == "sheet" else (flag.subject, flag.wrote)
            groups[flag.kind, subject, as_wrote(wrote)].append((result, flag))
    found = [Query(*key, cases) for key, cases in groups.items()]
    # One question at a time is how a pile of scripts is marked evenly.
    return sorted(found, key=lambda query: (ORDER.index(query.kind), query.subject, -len(query.cases)))


def shown(query: Query) -> list[Block]:
    result, flag = query.cases[0]
    ids = [*query.ids[:MOST_IDS_SHOWN], *(["…"] if query.ids[MOST_IDS_SHOWN:] else [])]
    facts: list[tuple[str, Inline]] = [("students", ", ".join(ids))]
    if query.kind in ("answer", "hand"):
        facts += [
            ("wrote", flag.wrote[:LONGEST_SHOWN] or say("classroom.review.nothing")),
            *_key_facts(query),
        ]
    if query.kind in ("sheet", "late"):
        facts.append(("score", score_text(result.total, result.paper_marks or result.out_of)))
    lines: list[Inline] = [[Strong(say(f"classroom.review.{label}")), "  ", text] for label, text in facts]
    blocks: list[Block] = [Paragraph(spaced(lines, "\n"))]
    if query.kind == "repeat":
        blocks += [
            Remark(str(number), [score_text(each.total, each.out_of), "  ", _origin(each)])
            for number, (each, _) in enumerate(query.cases, 1)
        ]
    elif query.kind == "sheet":
        blocks.append(Bullets([flag.reason for _, flag in query.cases]))
    elif query.kind != "hand":
        blocks.append(Paragraph(flag.reason))
    return [*blocks, Paragraph(say(f"classroom.review.ask.{query.kind}"))]


def _origin(result: Result) -> str:
    submission = result.submission
    table, first = submission.table, submission.answers[:1]
    where = f"{table.source}:{first[0].value.line}" if table and first else submission.file
    return "  ".join(
        filter(None, [where, submission.person.ids.get("email"), *map(str, submission.timing.times[:1])])
    )


def _key_facts(query: Query) -> list[tuple[str, Inline]]:
    """What the question is worth, and its right answer where these students share one."""
    result = query.cases[0][0]
    for part in result.hand_parts:
        if query.subject == dotted(part.name, BY_HAND):
            return [("worth", marks_text(part.stated_marks))] if part.stated_marks is not None else []
    rows = [row for row in result.marked.rows if dotted(*written_at(row)) == query.subject]
    facts = [("worth", marks_text(total(row.worth for row in rows)))]
    for part in result.solution.parts if result.solution and query.has_one_problem else []:
        asked = (each for each in part.asked if dotted(part.name, each.path) == query.subject)
        facts += [("right", cells_value(each.cells)) for each in asked if not is_table(each.cells)]
    return facts


def entries_for(query: Query, reply: str, has_variants: bool) -> list[Entry]:
    """None at all, if the reply is not one that this query takes."""
    before, sign, after = (piece.strip() for piece in reply.replace("＝", "=").partition("="))
    value = after if sign and not before else ""
    is_marks = not sign and is_number(Node(reply, ""))
    subject = query.subject
    match query.kind:
        case "answer" if value:
            return [{"question": subject, "wrote": query.wrote, "read_as": value}]
        case "answer" if is_marks:
            ruling = {"question": subject, "wrote": query.wrote, "marks": reply}
            # What earns marks in one variant may be wrong in another, which is handed in later.
            is_personal = has_variants and read_number(Node(reply, "")) > 0
            return [{"student": id, **ruling} for id in query.ids] if is_personal else [ruling]
        case "hand" if is_marks:
            return [
                {"student": id, "question": subject, "wrote": query.wrote, "marks": reply} for id in query.ids
            ]
        case "name" if value:
            return [{"column": subject, "question": value}]
        case "student" if value and subject:
            return [{"student": subject, "same_as": value}]
        case "repeat" if is_marks:
            return [{"student": subject, "attempt": reply}]
        case "late" if not is_marks:
            return [{"student": subject, "late": value or reply}]
        case "sheet" if is_marks:
            return [{"student": subject, "marks": reply}]
        case "sheet" if before and after:
            return [{"student": subject, "question": before, "read_as": after}]
        case "sheet" if reply.lower() == "ok":
            return [{"student": subject, "reviewed": query.wrote or "yes"}]
    return []
