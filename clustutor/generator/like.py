"""`--like`: the same question, parts, sizes and marks, with new numbers."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from clustutor.authoring.given import read_prose, reference_in
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import Renewal, usual_renewers
from clustutor.authoring.sampling.sampler import Draft, Keys
from clustutor.authoring.sampling.text import place
from clustutor.authoring.steps.trees import Edge, pieces
from clustutor.data import Data, quoted
from clustutor.document.inline import Prose
from clustutor.exact import Num, num
from clustutor.generator.leeway import leeway_of, singled_out
from clustutor.generator.mistakes import Mistakes
from clustutor.generator.quality import asked_values, is_clean, oddities, remarked_oddities
from clustutor.generator.quoting import places_in, quoted_numbers, rewritten, without_markup
from clustutor.generator.redraw import Redrawn, is_within, redraw
from clustutor.generator.samplers import load_sampler
from clustutor.generator.search import solve_draft
from clustutor.generator.writing import as_written, bilingual
from clustutor.methods import CALCULATING
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.node import Node
from clustutor.notation.quoted import numbers_in
from clustutor.notation.tables.layout import TABLE_KEYS
from clustutor.papers.own_wording import opening_text, part_text, wordings_over
from clustutor.pasting.loading import solve_source
from clustutor.problem.layout import HEADING_KEYS, LAYOUT_KEYS
from clustutor.problem.model import Part
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.problem.source import find_source, read_overrides
from clustutor.words import Place, Refusal, say

# The attempts are as many as work out this many cells in all, within these bounds.
CELL_BUDGET, LEAST_ATTEMPTS, MOST_ATTEMPTS = 1500, 2, 30
# Where none of those keeps the question and its virtues, ever more timid ones follow.
TIMID_PERCENTS = (40, 40, 20, 20, *[0] * 8)
MOST_CELLS_DIAGNOSED, MOST_CELLS_COMPARED = 60, 300
# So many asked values may have one among them that is as it was.
ONE_SAME_IN = 5
NOT_COPIED = ("parts", "seed", "level", "student", *TABLE_KEYS)
NAMING_NO_POINT = (*DATA_KEYS, *NOT_COPIED, *HEADING_KEYS, *LAYOUT_KEYS, "labels", "title", "marks")


class Model:
    """A problem to imitate. It is read and solved when first needed, unless it comes `solved`."""

    def __init__(self, name: str, settings: Sequence[str] = (), solved: Solution | None = None) -> None:
        self.name, self.settings, self._solved = name, settings, solved

    @cached_property
    def solution(self) -> Solution:
        solution = self._solved or solve_source(find_source(self.name), read_overrides(self.settings))[0]
        if not calculating(solution):
            raise Refusal(say("generating.nothing-to-redraw"), Place(self.name))
        # A faulty placeholder is refused here, and not in each variant.
        opening_text(solution)
        for part in solution.parts:
            part_text(part)
        return solution

    @cached_property
    def cells(self) -> int:
        entries = (entry for part in self.solution.parts for entry in part.trace.entries.values())
        return sum(len(entry.steps) for entry in entries if not entry.is_aside)

    @cached_property
    def virtues(self) -> set[str]:
        return set(virtues(self.solution))

    @cached_property
    def oddities(self) -> set[str]:
        return oddities(self.solution) | remarked_oddities(self.solution)

    @cached_property
    def hidden(self) -> set[str]:
        return hidden(self.solution)

    def imitate(self, dice: Dice) -> Draft:
        """The first imitation without a fault, else the one with the least grave."""
        attempts = max(LEAST_ATTEMPTS, min(MOST_ATTEMPTS, CELL_BUDGET // (self.cells + 1)))
        # On large data a lost virtue is not worth the wait.
        vital = 2 if attempts > LEAST_ATTEMPTS else 1
        best: tuple[tuple[int, ...], Draft] | None = None
        for attempt, percent in enumerate((*[100, 60] * (attempts // 2), *TIMID_PERCENTS)):
            if attempt >= attempts and best is not None and not any(best[0][:vital]):
                break
            draft = Imitation(self.solution, dice, percent).draft()
            solution = solve_draft(draft)
            if solution is not None and self._keeps_marks_with_new_numbers(solution):
                faults = self._faults(solution)
                if not any(faults):
                    return draft
                best = best if best is not None and best[0] <= faults else (faults, draft)
        if best is None:
            raise Refusal(say("generating.nothing-like"), Place(self.name))
        return best[1]

    def _keeps_marks_with_new_numbers(self, solution: Solution) -> bool:
        pairs = list(zip(self.solution.parts, solution.parts, strict=True))
        return all(old.out_of == new.out_of for old, new in pairs) and any(
            old.solved.scope.data != new.solved.scope.data or asked_values(old) != asked_values(new)
            for old, new in pairs
        )

    def _faults(self, solution: Solution) -> tuple[int, ...]:
        """Gravest first: other sizes or new oddities, lost virtues, the old answers, hidden mistakes."""
        pairs = list(zip(calculating(self.solution), calculating(solution), strict=True))
        grave = sum(_sizes(old) != _sizes(new) for old, new in pairs)
        grave += len((oddities(solution) | remarked_oddities(solution)) - self.oddities)
        lost = len(self.virtues - set(virtues(solution)))
        if grave or lost or self.cells > MOST_CELLS_COMPARED:
            return grave, lost
        same = [
            a == b for old, new in pairs for a, b in zip(asked_values(old), asked_values(new), strict=True)
        ]
        too_like = max(0, sum(same) - len(same) // ONE_SAME_IN)
        if too_like or self.cells > MOST_CELLS_DIAGNOSED:
            return 0, 0, too_like
        return 0, 0, 0, len(hidden(solution, self.hidden))


def calculating(solution: Solution) -> list[SolvedPart]:
    return [part for part in solution.parts if part.part.method.name in CALCULATING]


def _sizes(part: SolvedPart) -> list[tuple[str, int]]:
    return [(answer.path, len(answer.cells)) for answer in part.asked]


def _flattened(values: Any) -> Iterator[Num]:
    if isinstance(values, Num):
        yield values
    elif isinstance(values, (list, tuple)):
        yield from (number for value in values for number in _flattened(value))


def virtues(solution: Solution) -> Iterator[str]:
    """What makes a problem the question that it is: clean numbers, its number of clusters, its traps."""
    by_method: dict[str, list[SolvedPart]] = {}
    for part in calculating(solution):
        by_method.setdefault(part.part.method.name, []).append(part)
        yield f"{part.name}: {len(part.solved.outcome.clusters or ())} clusters"
        yield f"{part.name}: {_outline(part.part.data)}"
        if is_clean(part):
            yield f"{part.name}: clean"
        if load_sampler(part.part.method.name).is_worthwhile(part.solved):
            yield f"{part.name}: worthwhile"
    for method, parts in by_method.items():
        traps = load_sampler(method).traps
        yield from (trap for trap in traps if trap != "tie" and traps[trap]([part.solved for part in parts]))


def _outline(data: Data) -> list[int]:
    """Whether points differ at all; a table's rows and columns that hold any; the pieces of a graph."""
    if data.points:
        return [len(set(data.points.values())) > 1]
    if data.contingency:
        rows = data.contingency.counts
        return [sum(map(any, rows)), sum(map(any, zip(*rows, strict=True)))]
    edges = (Edge(a, b, weight) for (a, b), weight in data.pairs.items() if weight)
    return [len(pieces(data.labels, edges))]


def hidden(solution: Solution, excused: Collection[str] = ()) -> set[str]:
    return {mistake for part in calculating(solution) for mistake in Mistakes(solution, part).hidden(excused)}


class Imitation:
    """One attempt. What several parts share is drawn once, whether they inherit it or each spell it out."""

    def __init__(self, solution: Solution, dice: Dice, percent: int) -> None:
        self.solution, self.dice, self.percent = solution, dice, percent
        self.top = solution.problem.settings
        self._datasets = [
            part.part.data if part.part.data.kind else part.solved.given.data
            for part in calculating(solution)
            if part.part.data.kind or not part.part.sources
        ]
        self._drawn: list[tuple[Data, Redrawn]] = []
        self._new_data: dict[Node, Keys] = {}
        self._renewed: dict[Node, str] = {}
        # Equal settings on the same data stay equal. Data that are drawn together share one `move`.
        self._alike: dict[tuple[str, str, object], str] = {}

    def draft(self) -> Draft:
        for part in calculating(self.solution):
            self._renew(part)
            self._refuse_unstated(part)
        parts = {part.name: self._keys(self._own(part)) for part in self.solution.problem.parts if part.name}
        top = {key: node for key, node in self.top.items() if key not in NOT_COPIED}
        return Draft(self._keys(top), parts=parts)

    def _own(self, part: Part) -> dict[str, Node]:
        return {key: node for key, node in part.settings.items() if node is not self.top.get(key)}

    def _keys(self, settings: dict[str, Node]) -> Keys:
        keys: dict[str, str] = {}
        for key, node in settings.items():
            if key in DATA_KEYS and node in self._new_data:
                keys |= self._new_data[node]
            elif key in ("title", "text"):
                keys[key] = self._prose(key, node)
            elif key not in keys:
                keys[key] = self._renewed.get(node) or as_written(key, node)
        return keys

    def _prose(self, key: str, node: Node) -> str:
        """Only the labels in a text are sure to keep their points, so a title is never rewritten."""
        moves = [(data, redrawn.renewal.move) for data, redrawn in self._drawn if key == "text"]
        starts = [place for each in self._renewed for place in places_in(each.text)]
        texts = {}
        prose = read_prose(node)
        for language, text in (prose.as_typed if node in self._marked_up else prose.by_language).items():
            texts[language], rest = rewritten(text, moves, starts)
            rest = without_markup(rest) if node in self._marked_up else rest
            if number := next(quoted_numbers(rest, self._old_numbers), None):
                raise node.refusal("generating.quotes-old-number", key=key, number=number)
        return bilingual(Prose(texts))

    @cached_property
    def _marked_up(self) -> list[Node]:
        wordings = (each for part in self.solution.parts for each in wordings_over(self.solution, part))
        return [each.settings["text"] for each in wordings if not each.is_literal]

    def _refuse_unstated(self, part: SolvedPart) -> None:
        """With our wording gone, the teacher's must tell each student their own starts, weights and so on."""
        wordings = wordings_over(self.solution, part)
        for key, node in part.part.settings.items() if wordings[-1].replaces_ours else ():
            has_changed = numbers_in(self._renewed.get(node, node.text)) != numbers_in(node.text)
            if has_changed and not any(
                each.settings.get(key) is node and each.states(key) for each in wordings
            ):
                text = wordings[-1].settings["text"]
                raise text.refusal("paper.unstated", key=key, placeholder="{{" + key + "}}")

    @cached_property
    def _old_numbers(self) -> list[Num]:
        """The data, the settings that have changed, and the answers."""
        old: list[Any] = [asked_values(part) for part in calculating(self.solution)]
        for data, _ in self._drawn:
            old += [*data.points.values(), *data.pairs.values()]
            if data.contingency:
                old += [num(count) for row in data.contingency.counts for count in row]
        for node, new in self._renewed.items():
            old += numbers_in(node.text) if numbers_in(node.text) != numbers_in(new) else []
        return list(_flattened(old))

    def _renew(self, part: SolvedPart) -> None:
        settings, renewal = part.part.settings, self._renewal(part)
        if renewal is None:
            return
        method = part.part.method
        renewers = usual_renewers(method.settings) | dict(load_sampler(method.name).renewers)
        for key, renew in renewers.items():
            if key in settings and settings[key] not in self._renewed and not reference_in(settings[key]):
                likeness = key, " ".join(settings[key].text.split()), renewal.move
                if likeness not in self._alike:
                    self._alike[likeness] = renew(part.solved.given, key, renewal)
                self._renewed[settings[key]] = self._alike[likeness]

    def _renewal(self, part: SolvedPart) -> Renewal | None:
        """None where its points are an earlier part's result, since its settings then stay as they are."""
        settings, data = part.part.settings, part.part.data
        if "points" in settings and reference_in(settings["points"]):
            return None
        if data.kind:
            redrawn = self._redraw(data)
            self._new_data.setdefault(settings[data.kind], redrawn.keys_for(data))
            return redrawn.renewal
        if part.part.sources:
            source = next(each for each in self.solution.parts if each.name == part.part.sources[0])
            return self._renewal(source)
        # Without data, `clusters` may hold the points themselves.
        data = part.solved.given.data
        renewal = self._redraw(data).renewal
        places = {label: place(renewal.move(point)) for label, point in data.points.items()}
        return renewal._replace(names=places or {label: quoted(label) for label in data.labels})

    def _redraw(self, data: Data) -> Redrawn:
        """Drawn with the largest data that they lie within, as when a later part adds a point."""
        whole = max(
            (each for each in self._datasets if is_within(data, each)),
            key=lambda each: (len(each.labels), len(each.pairs)),
        )
        redrawn = next((redrawn for drawn, redrawn in self._drawn if drawn is whole), None)
        if redrawn is None:
            # Trading labels would change which points a smaller set has.
            has_smaller = any(
                is_within(each, whole) and not is_within(whole, each) for each in self._datasets
            )
            problem = self.solution.problem
            fixed = whole.labels if has_smaller else singled_out(problem, whole, NAMING_NO_POINT)
            redrawn = redraw(whole, self.dice, self.percent, fixed, leeway_of(problem))
            self._drawn.append((whole, redrawn))
        return redrawn
