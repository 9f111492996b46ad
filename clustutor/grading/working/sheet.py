"""A notebook's facts as the lines of an ordinary sheet."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clustutor.grading.sheet.placed import Basis
from clustutor.grading.working.items import Points
from clustutor.grading.working.notebook import Fact, Notebook, Page, Steps, Sureness, result_of, sent
from clustutor.grading.working.targets import Target, numbers_in
from clustutor.steps import Form
from clustutor.steps.entry import key_text


class SheetLine(NamedTuple):
    name: str
    text: str
    line: int
    basis: Basis


def sheet_lines(book: Notebook) -> Iterator[SheetLine]:
    _square_if_too_far(book)
    _complete_partitions(book)
    _complete_kinds(book)
    _stop_merging(book)
    _count_steps(book)
    _lift(book)
    _draw_tree(book)
    for (target, steps), page in book.pages.items():
        facts, path = list(page.values()), target.path_at(steps)
        if not book.headed and not book.targets.joins and _steps_written(book, target)[1:]:
            # Without headings, which round a value is for is our inference.
            facts = [replace(fact, is_inferred=True) for fact in facts]
        if facts and target.form is Form.PARTITION:
            clusters = partition_of(facts)
            is_a_fragment = book.targets.starts and sum(map(len, clusters)) < len(book.targets.points)
            if is_a_fragment and steps and steps not in target.asked_at:
                continue  # it would only mislead the marker
            text = " ".join(map(_braced, clusters))
            is_odd = book.targets.starts and (len(clusters) == 1 or is_a_fragment)
            yield SheetLine(path, text, facts[-1].line, Basis.SHAPE if is_odd else max(map(_basis, facts)))
            continue
        for fact in _each_pair_once(target, facts):
            is_text = target.is_numeric or target.form in (Form.TREE, Form.YES_NO)
            text = fact.text if is_text else _braced(fact.points)
            yield SheetLine(".".join([path, *map(key_text, fact.key)]), text, fact.line, _basis(fact))


def partition_of(facts: Sequence[Fact]) -> list[Points]:
    """Listed clusters count first. A point that they leave out goes where it was sent."""
    clusters = {str(fact.key[1]): fact.points for fact in facts if fact.key[0] != "point"}
    homes = {fact.points[0]: fact.text for fact in facts if fact.key[0] == "point"}
    for label, name in homes.items():
        if not any(label in points for points in clusters.values()):
            name = next((own for own, points in clusters.items() if name in map(homes.get, points)), name)
            clusters[name] = (*clusters.get(name, ()), label)
    is_numbered = all(map(str.isdecimal, clusters))
    return [clusters[name] for name in (sorted(clusters, key=int) if is_numbered else clusters)]


def _basis(fact: Fact) -> Basis:
    if fact.sureness is Sureness.BY_ELIMINATION:
        return Basis.SHAPE
    return Basis.CONTEXT if fact.is_inferred else Basis.NAME


def _braced(points: Points) -> str:
    quoted = (x if x.replace(".", "").isalnum() else json.dumps(str(x), ensure_ascii=False) for x in points)
    return f"{{{', '.join(quoted)}}}"


def _each_pair_once(target: Target, facts: list[Fact]) -> list[Fact]:
    return list({frozenset(fact.key): fact for fact in facts}.values()) if target.is_symmetric else facts


def _square_if_too_far(book: Notebook) -> None:
    """Students write `d` for a squared distance too. No plain distance is longer than the data are wide."""
    points = [[float(x) for x in point] for point in book.targets.data.points.values()]
    width = sum(max(axis) - min(axis) for axis in zip(*points, strict=True))
    for (target, steps), page in list(book.pages.items()):
        twins = [x for x in book.targets.called(f"squared_{target.word}") if x.stems == target.stems]
        if target.is_asked or not twins or twins[0].axes != target.axes or book.page(twins[0], steps):
            continue
        values = [value for fact in page.values() for value in numbers_in(result_of(fact.text))]
        look_squared = twins[0].is_asked and all(x.is_integer() for x in values) and len(points[0]) > 1
        has_roots = any("√" in fact.text for fact in page.values())
        if not has_roots and (look_squared or max(values, default=0) > 1.5 * width):
            book.pages[twins[0], steps] = {key: replace(x, is_inferred=True) for key, x in page.items()}
            page.clear()


def _complete_partitions(book: Notebook) -> None:
    """`C moves to cluster 1, and the rest stay`. A seed that is not mentioned stays in its own cluster."""
    for target in book.targets.of_form(Form.PARTITION):
        earlier: list[Points] = []
        for steps in sorted({*_steps_written(book, target), *(book.unchanged if target.stems else ())}):
            if len(steps) != len(target.stems):
                continue
            page = book.page(target, steps)
            placed = {label for fact in page.values() for label in fact.points}
            line = max((fact.line for fact in page.values()), default=0)
            is_by_point = all(fact.key[0] == "point" for fact in page.values())
            stays = earlier if book.has_moves or steps in book.unchanged else []
            stays = stays or ([(seed,) for seed in book.targets.seeds] if not earlier else [])
            for number, cluster in enumerate(stays if page and is_by_point else (), book.counts_from):
                for label in (each for each in cluster if each not in placed):
                    page["point", label] = sent(target, label, number, line, Sureness.BY_SHAPE)
            earlier = partition_of(list(page.values())) or earlier


def _complete_kinds(book: Notebook) -> None:
    """If every point has been given a kind or a cluster, a kind that was not mentioned has none."""
    kinds = book.targets.kinds
    noises = [x for x in kinds if x.word == "noise"]
    wholes = [x for x in book.targets.of_form(Form.PARTITION) if not x.stems]
    for label in (label for x in noises for fact in book.page(x, ()).values() for label in fact.points):
        for page in (book.page(target, ()) for target in wholes):
            # A point of noise that only seems to be a cluster is none.
            for key in [key for key, x in page.items() if x.points == (label,) and x.is_inferred]:
                del page[key]
    for covering, empty in ((kinds, kinds if kinds[2:] else []), (wholes, noises)):
        facts = [fact for target in covering for fact in book.page(target, ()).values()]
        if len({label for fact in facts for label in fact.points}) == len(book.targets.points):
            for kind in empty:
                book.page(kind, ()).setdefault((), replace(facts[-1], key=(), points=(), is_inferred=True))
        elif empty is kinds:
            for fact in (x for x in facts if x.is_inferred):
                fact.sureness = Sureness.BY_ELIMINATION  # we may have missed the points that have no kind


def _stop_merging(book: Notebook) -> None:
    """Who stops short of the last merge has said what the clusters are."""
    if not book.targets.joins or not book.has_ended:
        return
    sets, labels = book.targets.joins[0], book.targets.points
    made = [book.page(sets, steps)[()] for steps in _steps_written(book, sets)]
    own: dict[str, Points] = {label: (label,) for label in labels}
    own |= {label: fact.points for fact in made for label in fact.points}
    for target in book.targets.of_form(Form.PARTITION) if 0 < len(made) < len(labels) - 1 else ():
        if not target.stems and target.is_asked and not (page := book.page(target, ())):
            page.update({("group", x): replace(made[-1], key=("group", x), points=x) for x in own.values()})


def _count_steps(book: Notebook) -> None:
    """Who numbers the rounds and then stops has said how many there are."""
    line = book.last[0].line if book.last else 1
    for stem in book.headed if book.has_ended else ():
        for target in book.targets.called(f"{stem}s"):
            if target.form is Form.COUNT and target.is_asked and stem in book.at:
                fact = Fact(target, (), str(book.at[stem]), line, Sureness.BY_SHAPE, is_inferred=True)
                book.page(target, ()).setdefault((), fact)


def _draw_tree(book: Notebook) -> None:
    """A dendrogram cannot be typed, so the merges or splits stand for it, if they are all there."""
    labels = book.targets.points
    steps = (page for (x, at), page in book.pages.items() if at and x.form in (Form.SET, Form.PARTITION))
    facts = [fact for page in steps for fact in page.values() if len(fact.points) > 1]
    nodes = sorted(dict.fromkeys(map(frozenset, [*(fact.points for fact in facts), labels])), key=len)
    for target in book.targets.of_form(Form.TREE):
        if target.is_asked and not book.page(target, ()) and facts and len(nodes) == len(labels) - 1:
            texts = {frozenset([label]): _braced((label,))[1:-1] for label in labels}
            for node in nodes:
                texts[node] = f"({', '.join([texts.pop(each) for each in list(texts) if each < node])})"
            fact = Fact(target, (), texts[nodes[-1]], facts[-1].line, Sureness.BY_SHAPE, is_inferred=True)
            book.page(target, ())[()] = fact


def _steps_written(book: Notebook, target: Target) -> list[Steps]:
    return sorted(steps for (each, steps), page in book.pages.items() if each is target and page)


def _lift(book: Notebook) -> None:
    """An asked answer that is not written under its own name is what the working ended with."""
    for target in sorted((x for x in book.targets.all if x.is_asked), key=lambda x: -len(x.stems)):
        for before in book.targets.called(target.word) if not target.stems and book.page(target, ()) else ():
            # An update leaves the other cells as they were.
            if not before.stems and before.order < target.order:
                book.pages[target, ()] = book.page(before, ()) | book.page(target, ())
        for steps in target.asked_at:
            if not book.page(target, steps):
                book.page(target, steps).update(_ending(book, target, steps))


def _ending(book: Notebook, target: Target, steps: Steps) -> Page:
    """From the same answer at another step, or from one of the same name that belongs to other steps."""
    for other in book.targets.called(target.word):
        is_beside = other is not target and other.stems == target.stems
        is_alike = other.form is target.form and len(other.keys) == len(target.keys)
        if is_beside or not is_alike or other.path.count(".") != len(other.stems):
            continue
        written = _steps_written(book, other)
        is_unheaded = len(written) == 1 and not book.headed.intersection((*other.stems, *target.stems))
        is_spare = is_unheaded and (other is target or not other.is_asked)
        if other is target or len(other.stems) < len(target.stems):
            # With no heading, the one value is for the one step that is asked.
            is_only = (is_spare and len(target.asked_at) == 1) or _most_steps(book, target) == 1
            chosen, is_moved = written[-1:] if is_only and not book.targets.joins else [], other is target
        else:
            kept = book.at.get(other.stems[len(steps)]) if len(other.stems) > len(steps) + 1 else None
            chosen = [x for x in written if x[: len(steps)] == steps and kept in (None, x[len(steps)])]
            has_begun_only = bool(chosen) and chosen[-1][-1] == 1 < _most_steps(book, other)
            is_moved = has_begun_only and is_spare
            chosen = [] if has_begun_only and not is_spare and not book.has_ended else chosen
        pages = [book.pages.pop((other, x)) if is_moved else book.page(other, x) for x in chosen]
        if found := _laid_over(pages, target, book):
            return {key: replace(fact, is_inferred=True) for key, fact in found.items()}
    return {}


def _most_steps(book: Notebook, target: Target) -> int:
    return max(book.targets.steps[target.stems[-1]]) if target.stems else 0


def _laid_over(pages: Sequence[Page], target: Target, book: Notebook) -> Page:
    """Later pages replace the cells, or the clusters, that they speak of."""
    found: Page = {}
    for page in pages:
        if target.form is not Form.PARTITION:
            found |= page
            continue
        clusters, last = partition_of(list(page.values())), next(reversed(page.values()))
        labels = {label for cluster in clusters for label in cluster}
        # A word on one point is not a round's result.
        if not (found and book.targets.starts and len(labels) < len(book.targets.points)):
            found = {key: fact for key, fact in found.items() if labels.isdisjoint(fact.points)}
            found |= {("group", x): replace(last, key=("group", x), points=x) for x in clusters}
    return found
