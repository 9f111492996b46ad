"""The examiner: marks any number of sheets for one problem."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from clustutor.authoring.narration.titles import path_title
from clustutor.data import Label
from clustutor.exact import Num, total
from clustutor.grading.diagnosis.causes import Habits, diagnose
from clustutor.grading.rounding.excuses import excuse_rounding
from clustutor.grading.score.marks import Marked, MarkedPart, Row, charge_unasked_slips
from clustutor.grading.score.rows import rows_of
from clustutor.grading.search.assumptions import Hypothesis
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.rerun import Reruns
from clustutor.grading.search.ties import Search
from clustutor.grading.sheet.lines import lines_of
from clustutor.grading.sheet.names import Directory
from clustutor.grading.sheet.node_order import with_sorted_nodes
from clustutor.grading.sheet.written import Sheet, plain_value
from clustutor.grading.verdict import ACCEPTED, MISSED, Verdict
from clustutor.notation.files import outline_of
from clustutor.notation.nesting import Field
from clustutor.notation.solve_json import in_notation
from clustutor.problem.asking import Request
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Entry, Form, Goal, Layout
from clustutor.words import Message, Refusal, has_message, say


def read_sheet(text: str, source: str) -> list[Field]:
    root = outline_of(in_notation(text), source)
    entries = [] if root.is_blank or root.text == "{}" else lines_of(root)
    if entries is None:
        raise root.refusal("grading.not-a-sheet")
    return entries


class Examiner:
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.directory = Directory(solution)
        self.parts = {part.name: part for part in solution.parts}
        self.chains = [Reruns(chain) for chain in solution.problem.chains()]

    @cached_property
    def habits(self) -> Habits:
        return Habits(part.trace for part in self.solution.parts)

    @cached_property
    def _with_sorted_nodes(self) -> Examiner | None:
        problem = with_sorted_nodes(self.solution.problem)
        return None if problem is None else Examiner(Solution(problem))

    def mark_given(self, entries: Sequence[Field]) -> Marked:
        """Answers given one by one. Only they are asked, and one that the problem lacks is refused."""
        marked = self.mark(entries, only_given=True)
        if marked.strays:
            raise marked.strays[0][1]
        if not marked.rows:
            raise entries[0].value.refusal("problem.no-such-answer")
        return marked

    def mark(self, entries: Sequence[Field], file: str = "", only_given: bool = False) -> Marked:
        """With `only_given`, what the sheet holds is what is asked."""
        sheet = Sheet(self.directory, entries)
        marked = {
            each.part.name: each
            for chain in self.chains
            for each in self._mark_chain(chain, sheet, only_given)
        }
        result = Marked(file, [marked[name] for name in self.parts], sheet.strays)
        if any(row.verdict in MISSED for row in result.rows) and self._with_sorted_nodes is not None:
            other = self._with_sorted_nodes.mark(entries, file, only_given)
            return min(result, other, key=_shortfall)
        return result

    def search(self, chain: Reruns, sheet: Sheet, only_given: bool = False) -> Search:
        def is_fixed(entry: Entry, is_partial: bool) -> bool:
            """Whether one position is asked for by its number."""
            requests = self.parts[entry.scope.part].requests
            is_singled_out = any(
                each.key and each.path[-1] == entry.path.rpartition(".")[2] for each in requests
            )
            return is_partial and (only_given or is_singled_out)

        goals = {part.name: _goals(self.parts[part.name], sheet) for part in chain.parts}
        return Search(chain, self.solution.runs, sheet, goals, is_fixed)

    def plain_replay(self, search: Search) -> Replay:
        """The best account of the sheet in which no mistake is carried."""
        replay = search.best(Hypothesis())
        if replay is None:
            # The sheet's own side of a tie led to a dead end, which the solution's side does not.
            replay = self.search(search.reruns, Sheet(self.directory)).best(Hypothesis())
        assert replay is not None
        return excuse_rounding(search, replay)

    def _mark_chain(self, chain: Reruns, sheet: Sheet, only_given: bool) -> list[MarkedPart]:
        search = self.search(chain, sheet, only_given)
        plain = self.plain_replay(search)
        replays = [plain]
        if plain.misses and (carried := search.best(Hypothesis(plain=plain))) is not None:
            replays.insert(0, _with_true_causes(excuse_rounding(search, carried)))
        results = []
        for replay in replays:
            rows = {
                part.name: rows_of(
                    self.parts[part.name], replay, _given(sheet, part.name) if only_given else None
                )
                for part in chain.parts
            }
            every_row = [row for each in rows.values() for row in each]
            charge_unasked_slips(chain, replay, every_row)
            results.append((total(row.worth - row.earned for row in every_row), replay, rows))
        _, replay, rows = min(results, key=lambda result: result[0])
        if replay.misses:
            diagnose(chain, replay, self.habits)
            leave_undecided(replay, plain)
        return [self._marked_part(name, rows[name], replay, plain, sheet) for name in rows]

    def _marked_part(
        self, name: str, rows: list[Row], replay: Replay, plain: Replay, sheet: Sheet
    ) -> MarkedPart:
        for row in rows if replay is not plain else ():
            twin = row.cell and replay.plain_twin(row.cell.written.name)
            row.right = twin.expected if twin else None
        part = self.parts[name]
        return MarkedPart(part, rows, [*convention_notes(part, replay), *_unused_notes(name, replay, sheet)])


def _shortfall(marked: Marked) -> tuple[Num, int]:
    return marked.out_of - marked.score, sum(row.verdict in MISSED for row in marked.rows)


def _goals(part: SolvedPart, sheet: Sheet) -> list[Goal]:
    """The clusters, trees, picks and graphs on the sheet, which steer the search over ties."""
    goals = []
    for entry in part.trace.answers():
        if not sheet.has(part.name, entry.path) or not entry.steps or entry.layout is Layout.ASSIGNMENT:
            continue
        cells = sheet.cells(entry, entry.path)
        values = {
            key: plain_value(each[0]) for key, each in cells.items() if not isinstance(each[0].value, Refusal)
        }
        if () in values and entry.form in (Form.SET, Form.SEQUENCE, Form.PARTITION, Form.TREE):
            goals.append(Goal(entry.path, values[()]))
        elif values and all(len(key) == 2 and isinstance(key[1], Label) for key in values):
            goals.append(Goal(entry.path, values))
    return goals


def _given(sheet: Sheet, part: str) -> list[Request]:
    return [Request(tuple(path.split("."))) for name, path in sheet.texts if name == part]


def _with_true_causes(replay: Replay) -> Replay:
    """A value that is off is `rounded` before the first real error, and follows through after it."""
    has_erred = False
    for name, cell in replay.judged.items():
        twin = replay.plain_twin(name)
        is_right = twin is not None and twin.verdict in ACCEPTED
        if cell.verdict in (Verdict.ROUNDED, Verdict.FOLLOW_THROUGH) and not is_right:
            is_changed = has_erred and (twin is None or twin.expected != cell.expected)
            cell.verdict = Verdict.FOLLOW_THROUGH if is_changed else Verdict.ROUNDED
        has_erred |= cell.verdict in MISSED
    return replay


def leave_undecided(replay: Replay, plain: Replay) -> None:
    """A miss after an open tie is not called wrong unless every branch has been tried."""
    if plain.search_ran_out:
        for cell in replay.misses:
            if cell.verdict is Verdict.WRONG and cell.ties_before and not cell.is_certain:
                cell.verdict, cell.mistakes = Verdict.UNDECIDED, []


def convention_notes(part: SolvedPart, replay: Replay) -> list[Message]:
    """A note for each open convention that the sheet takes otherwise than the solution."""
    taken = [(name.path, option) for name, option in replay.taken.items() if name.part == part.name]
    ids = [
        f"{part.part.method.catalogue}.{path}.{option}"
        for path, option in taken
        if path.startswith("convention.")
    ]
    return [say(id) if has_message(id) else say("grading.convention") for id in ids]


def _unused_notes(part: str, replay: Replay, sheet: Sheet) -> list[Message]:
    entries = replay.runs[part].trace.entries
    reached = {*entries, *(entry.also.path for entry in entries.values() if entry.also)}
    unused = [path for name, path in sheet.texts if name == part and path not in reached]
    return [say("grading.not-reached", name=path_title(replay.runs[part].scope, unused[0]))] if unused else []
