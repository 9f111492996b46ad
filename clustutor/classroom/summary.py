"""How a class did on each question, and its commonest mistakes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from clustutor.classroom.grades import Answered, Grade
from clustutor.document.blocks import Block, Bullets, Paragraph, Section
from clustutor.document.inline import Code, Inline
from clustutor.exact import mean
from clustutor.grading.score.record import plain_marks
from clustutor.papers.guide.method import mistake_text
from clustutor.words import say

MOST_MISTAKES = 5


class QuestionSummary:
    """`mistakes` counts students, commonest first. `unnamed` are those who are wrong in no known way."""

    def __init__(self, question: str, answers: Sequence[Answered]) -> None:
        self.question, self.students = question, len(answers)
        self.full = sum(each.earned == each.worth for each in answers)
        self.blank = sum(each.is_blank for each in answers)
        self.unnamed = sum(each.is_wrong and not each.mistakes for each in answers)
        self.mean = mean([each.earned for each in answers]).rounded(2)
        self.out_of = mean([each.worth for each in answers]).rounded(2)
        counts = Counter(slip for each in answers for slip in each.mistakes)
        self.mistakes = sorted(counts.items(), key=lambda item: (-item[1], item[0].mistake, item[0].variant))

    def section(self) -> Section:
        items: list[Inline] = [
            say("classroom.mistake", count=count, id=Code(slip.short_id), text=mistake_text(slip))
            for slip, count in self.mistakes[:MOST_MISTAKES]
        ]
        items += [say("classroom.unnamed", count=self.unnamed)] if self.unnamed else []
        items += [say("classroom.blank", count=self.blank)] if self.blank else []
        figures = say(
            "classroom.question", full=self.full, students=self.students, mean=self.mean, out_of=self.out_of
        )
        bullets = [Bullets(items)] if items else []
        return Section(Code(self.question), [Paragraph(figures), *bullets], foldable=True)

    def record(self) -> dict[str, object]:
        return {
            "question": self.question,
            "students": self.students,
            "full_marks": self.full,
            "blank": self.blank,
            "mean": plain_marks(self.mean),
            "out_of": plain_marks(self.out_of),
            "mistakes": [{"id": slip.short_id, "students": count} for slip, count in self.mistakes],
            "unnamed": self.unnamed,
        }


def _summaries(grades: Sequence[Grade]) -> list[QuestionSummary]:
    sheets = [grade.questions for grade in grades if grade.fault is None]
    questions = dict.fromkeys(question for sheet in sheets for question in sheet)
    return [QuestionSummary(each, [sheet[each] for sheet in sheets if each in sheet]) for each in questions]


def summary_section(grades: Sequence[Grade]) -> Section:
    summaries = _summaries(grades)
    has_causes = any(each.mistakes for each in summaries)
    blocks: list[Block] = [Paragraph(say("classroom.causes"))] if has_causes else []
    return Section(say("classroom.summary"), [*blocks, *(each.section() for each in summaries)])


def summary_records(grades: Sequence[Grade]) -> list[dict[str, object]]:
    return [each.record() for each in _summaries(grades)]
