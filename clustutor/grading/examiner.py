"""The examiner: marks any number of sheets for one problem."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property, partial

from clustutor.data import Label
from clustutor.exact import Num, total
from clustutor.grading.carrying.accounts import carrying_replay
from clustutor.grading.carrying.earning import withhold_unearned
from clustutor.grading.diagnosis.causes import diagnose, habits_in
from clustutor.grading.rounding.excuses import excuse_rounding
from clustutor.grading.score.credit import give_part_marks, round_to_halves
from clustutor.grading.score.marks import Marked, MarkedPart, charge_unasked_slips, coverage_of
from clustutor.grading.score.notes import notes_on
from clustutor.grading.score.rows import rows_of
from clustutor.grading.score.sources import note_sources
from clustutor.grading.search.assumptions import Assumptions
from clustutor.grading.search.replay import Desk, Replay
from clustutor.grading.search.rerun import Reruns
from clustutor.grading.search.ties import Search
from clustutor.grading.sheet.lines import Address, lines_of
from clustutor.grading.sheet.names import Directory
from clustutor.grading.sheet.node_order import with_sorted_nodes
from clustutor.grading.sheet.written import Sheet
from clustutor.grading.verdict import MISSED
from clustutor.notation.files import sheet_outline
from clustutor.notation.nesting import Field
from clustutor.problem.asking import Request, unnumbered
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Entry, Form, Goal, Layout
from clustutor.words import say


def read_sheet(text: str, source: str) -> list[Field]:
    root = sheet_outline(text, source)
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
        # A right sheet never needs them.
        self._habits = {
            chain: cache(partial(habits_in, [self.parts[each.name].trace for each in chain.parts]))
            for chain in self.chains
        }

    @cached_property
    def _asked_paths(self) -> set[Address]:
        cells = (cell for part in self.solution.parts for answer in part.asked for cell in answer.cells[:1])
        return {(name.part, unnumbered(name.path)) for _, entry, key in cells for name in entry.names(key)}

    @cached_property
    def _with_sorted_nodes(self) -> Examiner | None:
        problem = with_sorted_nodes(self.solution.problem)
        return None if problem is None else Examiner(Solution(problem))

    def mark_given(self, entries: Sequence[Field]) -> Marked:
        """Answers given one by one. Only they are asked, and one that the problem lacks is refused."""
        marked = self.mark([self.directory.named(entry) for entry in entries], only_given=True)
        if marked.strays:
            raise marked.strays[0][1]
        if not marked.rows:
            raise entries[0].value.refusal("problem.no-such-answer")
        return marked

    def mark(self, entries: Sequence[Field], file: str = "", only_given: bool = False) -> Marked:
        """With `only_given`, what the sheet holds is what is asked."""
        return self.mark_sheet(Sheet(self.directory, entries), file, only_given)

    def mark_sheet(self, sheet: Sheet, file: str = "", only_given: bool = False) -> Marked:
        parts = (each for chain in self.chains for each in self._mark_chain(chain, sheet, only_given))
        marked = {each.part.name: each for each in parts}
        result = Marked(file, [marked[name] for name in self.parts], sheet.strays)
        note_sources(result, sheet, sheet.entries)
        if any(row.verdict in MISSED for row in result.rows) and self._with_sorted_nodes is not None:
            other = self._with_sorted_nodes.mark(sheet.entries, file, only_given)
            return min(result, other, key=_shortfall)
        return result

    def count_right(self, entries: Sequence[Field]) -> int:
        """How many cells are right as they stand. That is far quicker to tell than the marks."""
        sheet = Sheet(self.directory, entries)
        replays = (self.search(chain, sheet).best(Assumptions()) for chain in self.chains)
        return sum(cell.is_right for replay in replays if replay for cell in replay.judged.values())

    def search(self, chain: Reruns, sheet: Sheet, only_given: bool = False) -> Search:
        def is_fixed(entry: Entry, is_partial: bool) -> bool:
            """Whether one position is asked for by its number."""
            requests = self.parts[entry.scope.part].requests
            word = entry.path.rpartition(".")[2]
            return is_partial and (only_given or any(x.key and x.path[-1] == word for x in requests))

        goals = {part.name: _goals(self.parts[part.name], sheet) for part in chain.parts}
        asked = None if only_given else self._asked_paths
        return Search(chain, Desk(self.solution.runs, sheet, is_fixed, goals, asked))

    def plain_replay(self, search: Search) -> Replay:
        """The best account of the sheet in which no mistake is carried."""
        replay = search.best(Assumptions())
        if replay is None:
            # The sheet's own side of a tie led to a dead end, which the solution's side does not.
            replay = self.search(search.reruns, Sheet(self.directory)).best(Assumptions())
        assert replay is not None
        plain = excuse_rounding(search, replay)
        plain.give_verdicts(plain.search_ran_out)
        return plain

    def name_mistakes(self, search: Search, replay: Replay) -> None:
        diagnose(search.reruns, replay, self._habits[search.reruns])

    def _mark_chain(self, chain: Reruns, sheet: Sheet, only_given: bool) -> list[MarkedPart]:
        """The better of two accounts counts: one follows the student's wrong values, and one does not."""
        search = self.search(chain, sheet, only_given)
        plain = self.plain_replay(search)
        carried = carrying_replay(search, plain) if plain.has_work_after_a_miss else None
        if carried is not None:
            self.name_mistakes(search, carried)
            withhold_unearned(carried, plain)
            carried.give_verdicts(plain.search_ran_out)
            marked = self._scored(search, carried, plain, only_given)
            if _lost(marked) <= _lost(self._scored(search, plain, plain, only_given)):
                return marked
        self.name_mistakes(search, plain)
        return self._scored(search, plain, plain, only_given)

    def _scored(self, search: Search, replay: Replay, plain: Replay, only_given: bool) -> list[MarkedPart]:
        marked = []
        for part in (self.parts[each.name] for each in search.parts):
            rows = rows_of(part, replay, plain, _given(replay.sheet, part.name) if only_given else None)
            coverage = coverage_of(rows_of(part, replay, plain) if only_given else [])
            marked.append(MarkedPart(part, rows, notes_on(part, replay), coverage))
        charge_unasked_slips(search.reruns, replay, [row for part in marked for row in part.rows])
        for each in marked:
            give_part_marks(each.rows)
            if each.part.is_in_halves and not only_given and round_to_halves(each.rows):
                each.notes.append(say("paper.rounded-down"))
        return marked


def _lost(parts: Sequence[MarkedPart]) -> Num:
    return total(part.out_of - part.score for part in parts)


def _shortfall(marked: Marked) -> tuple[Num, int]:
    return marked.out_of - marked.score, sum(row.verdict in MISSED for row in marked.rows)


def _goals(part: SolvedPart, sheet: Sheet) -> list[Goal]:
    """The clusters, trees, picks and graphs on the sheet, which steer the search over ties."""
    goals = []
    for entry in part.trace.answers():
        if not entry.steps or entry.layout is Layout.ASSIGNMENT:
            continue
        if entry.answer.listed_in:
            # A merge's height stands under its own name, or in a list.
            heights = (sheet.values(entry, *place).get(()) for place in entry.places)
            goals += [Goal(entry.path, each) for each in heights if isinstance(each, Num)][:1]
        values = sheet.values(entry, entry.path)
        if () in values and entry.form in (Form.SET, Form.SEQUENCE, Form.PARTITION, Form.TREE):
            goals.append(Goal(entry.path, values[()]))
        elif values and all(len(key) == 2 and isinstance(key[1], Label) for key in values):
            goals.append(Goal(entry.path, values))
    return goals


def _given(sheet: Sheet, part: str) -> list[Request]:
    return [Request(tuple(path.split("."))) for name, path in sheet.texts if name == part]
