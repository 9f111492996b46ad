"""Part marks: for points placed better than by a guess, for one mistake made often, and for right working."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from clustutor.data import grouped
from clustutor.exact import ZERO, Num, num, total
from clustutor.grading.diagnosis.working import ARITHMETIC
from clustutor.grading.misplaced import Misplaced, misplaced_in
from clustutor.grading.score.marks import Row, by_answer
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.problem.sharing import by_a_guess, down_to_a_half, is_halves
from clustutor.steps import Form, Layout

HALF = num(1, 2)


def give_part_marks(rows: Sequence[Row]) -> None:
    """Sets `part_share` on wrong rows."""
    asked = [row for row in rows if row.request]
    answers = list(grouped(asked, lambda row: row.name.path).values())
    for answer in filter(_is_whole_assignment, answers):
        _weigh_misplaced_points(answer)
    answers = [answer for answer in answers if not _is_whole_assignment(answer)]
    for answer in answers:
        _give_nothing_for_copying(answer)
        for row in filter(_is_wrong, answer):
            row.part_share = HALF if ARITHMETIC in row.mistakes else _credit_for_points(row)
    for request in grouped(asked, lambda row: row.request).values():
        _discount_what_anyone_writes(request)
    for answer in answers:
        # One value written in every cell may fit a mistake, but shows no work.
        if len({row.cell.written.text for row in answer if row.cell}) > 1:
            _charge_each_mistake_once(list(filter(_is_wrong, answer)), total(row.worth for row in answer))


def _is_wrong(row: Row) -> bool:
    return row.verdict is Verdict.WRONG and row.surplus is None


def round_to_halves(rows: Sequence[Row]) -> bool:
    """Each answer's marks go down to a half, as in the mark scheme. Returns whether any did."""
    for answer in by_answer(rows):
        earned = total(row.earned for row in answer)
        if not is_halves(earned) and is_halves(total(row.worth for row in answer)):
            for row in answer:
                row.kept = down_to_a_half(earned) / earned
    return any(row.kept != 1 for row in rows)


def _give_nothing_for_copying(rows: Sequence[Row]) -> None:
    """What the question gives, such as a diagonal matrix's zeros, counts only if it is wrong."""
    copied = [row for row in rows if row.cell and row.cell.step.is_given and row.verdict in ACCEPTED]
    if 0 < len(copied) < len(rows):
        share = total(row.worth for row in rows) / (len(rows) - len(copied))
        for row in rows:
            row.worth = ZERO if row in copied else share


def _is_whole_assignment(rows: Sequence[Row]) -> bool:
    entry = next((row.cell.entry for row in rows if row.cell), None)
    return entry is not None and entry.layout is Layout.ASSIGNMENT and len(rows) == len(entry.steps)


def _weigh_misplaced_points(rows: Sequence[Row]) -> None:
    """The misplaced points take their cost from the others, so a partition earns the same under any name."""
    wrong = [row for row in rows if row.verdict not in ACCEPTED]
    cell = next(row.cell for row in rows if row.cell)
    if not wrong or len(wrong) == len(rows):
        return
    whole = total(row.worth for row in rows)
    sizes = Counter((cell.twin or cell).entry.values.values()).values()
    kept = whole * Misplaced(len(wrong), by_a_guess(sizes)).credit
    for row in rows:
        row.worth = (whole - kept) / len(wrong) if row in wrong else kept / (len(rows) - len(wrong))


def _discount_what_anyone_writes(rows: Sequence[Row]) -> None:
    """A table's zeros, and the last merge of all the points, earn nothing where most of the rest does not."""
    free = [row for row in rows if row.earned and _is_foregone(row)]
    failed = [row for row in rows if row.worth and not row.earned and row.verdict is not Verdict.UNDECIDED]
    others = [row for row in rows if row.worth and row not in free]
    if free and len(failed) > 1 and 2 * len(failed) > len(others):
        extra = total(row.worth for row in free) / len(failed)
        for row in free:
            row.worth = ZERO
        for row in failed:
            row.worth += extra


def _is_foregone(row: Row) -> bool:
    cell = row.cell
    assert cell is not None
    if cell.step.form is Form.SET:
        return cell.expected == cell.entry.scope.data.labels
    return cell.step.form is Form.NUMBER and cell.expected == 0


def _credit_for_points(row: Row) -> Num:
    """By the right answer or by the student's own earlier work, whichever gives more."""
    cell = row.cell
    assert cell is not None
    is_followed = row.cause is None and not (cell.is_unearned and cell.has_moved)
    targets = [cell.expected] if is_followed else []
    if cell.twin is not None:
        targets.append(cell.twin.expected)
    counts = [misplaced_in(cell, target) for target in targets]
    return max((each.credit for each in counts if each is not None and each.points), default=ZERO)


def _charge_each_mistake_once(wrong: Sequence[Row], whole: Num) -> None:
    """One known mistake in several cells costs at most half of their answer."""
    counts = Counter(slip.mistake for row in wrong for slip in row.mistakes)
    for mistake, _ in counts.most_common():
        rows = [row for row in wrong if any(slip.mistake == mistake for slip in row.mistakes)]
        lost = total(row.worth - row.earned for row in rows)
        if len(rows) > 1 and lost > whole / 2:
            for row in rows:
                row.part_share = 1 - (1 - row.part_share) * whole / 2 / lost
        wrong = [row for row in wrong if row not in rows]
