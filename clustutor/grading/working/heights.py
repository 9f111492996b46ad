"""The numbers among merges. A merge's height is the best placed of those between it and its neighbours."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from clustutor.grading.working.clauses import Clause
from clustutor.grading.working.forest import Forest
from clustutor.grading.working.items import Item, Items, Points
from clustutor.grading.working.notebook import Sureness
from clustutor.grading.working.targets import Target
from clustutor.steps import Group


class Claim(IntEnum):
    """A number's claim to be a merge's height, from the weakest to the strongest."""

    MEASURED_EARLIER = auto()
    IN_A_SENTENCE_NEARBY = auto()
    IN_ITS_SENTENCE = auto()
    CALLED_THE_LEAST = auto()
    MEASURED_IN_ITS_SENTENCE = auto()
    IN_ITS_CLAUSE = auto()
    CALLED_A_HEIGHT = auto()
    CORRECTED = auto()


# Of several with one of these claims the last counts, and otherwise the first.
_LAST_COUNTS = (Claim.MEASURED_EARLIER, Claim.CALLED_THE_LEAST, Claim.CORRECTED)


def write_heights(clauses: Sequence[Clause], forest: Forest, heights: Target) -> None:
    told = [(at, made) for at, clause in enumerate(clauses) for made in clause.merges if made in forest.made]
    numbers = [(at, clause, value) for at, clause in enumerate(clauses) for value in _numbers(clause)]
    taken: dict[Item, int] = {}
    for at, made in told:
        step, others = forest.made.index(made) + 1, [place for place, each in told if each != made]
        start = max((place + 1 for place in others if place < at), default=0)
        end = min((place for place in others if place > at), default=len(clauses))
        claims: dict[Claim, list[Item]] = {}
        for place, clause, value in numbers:
            if start <= place < end:
                claim = _claim(value, clause, clauses[at], made, step, is_later=place > at)
            else:
                claim = Claim.MEASURED_EARLIER if place < start and clause.pair == made else None
            if claim and taken.get(value, at) == at:
                claims.setdefault(claim, []).append(value)
        if best := max(claims, default=None):
            value = claims[best][-1 if best in _LAST_COUNTS else 0]
            is_sure, taken[value] = best >= Claim.IN_ITS_CLAUSE and len(claims[best]) == 1, at
            weak = Sureness.BY_ELIMINATION if best is Claim.IN_A_SENTENCE_NEARBY else Sureness.BY_HEADING
            forest.book.put(heights, (), value, Sureness.BY_NAME if is_sure else weak, (step,))


def _claim(
    value: Item, clause: Clause, merge: Clause, made: Points, step: int, is_later: bool
) -> Claim | None:
    is_with_it, is_about_it = clause.sentence is merge.sentence, clause.measured_pair == made
    words = value.names + clause.items.clause_before(clause.items.index(value))[:4]
    if (clause.measured_pair or clause.lead.says("to")) and not is_about_it and clause is not merge:
        return None
    # The 4 of `Level 4:` may only count.
    counts = clause.items[0].says("step") and not clause.earlier and value.whole_number == step
    is_a_height = any(x.says("at", "height") or (x.says("symbol") and x.text[0] == "h") for x in words)
    is_a_distance = not {"height", "distances"}.isdisjoint(words.answers)
    is_alone = sum(len(x.items.values) + len(x.merges) for x in clause.sentence) == 1  # and with no merge
    is_spoken_of = is_a_height or is_a_distance or any(each.says("join") for each in clause.sentence)
    table = (
        (is_later and words.says("should-be"), Claim.CORRECTED),
        (is_with_it and is_a_height and not counts, Claim.CALLED_A_HEIGHT),
        (clause is merge or (is_with_it and is_a_distance and not clause.pair), Claim.IN_ITS_CLAUSE),
        (is_with_it and is_about_it, Claim.MEASURED_IN_ITS_SENTENCE),
        (not is_later and clause.is_called_closest, Claim.CALLED_THE_LEAST),
        (is_with_it, Claim.IN_ITS_SENTENCE),
        (is_about_it and not is_later, Claim.MEASURED_EARLIER),
        (is_alone and (is_spoken_of or is_later), Claim.IN_A_SENTENCE_NEARBY),
    )
    return next((claim for holds, claim in table if holds), None)


def _numbers(clause: Clause) -> Iterator[Item]:
    """Those that may be distances, and do not count points or clusters."""
    for at, item in enumerate(clause.items):
        names = item.names or (Items() if item.says("remark") else clause.items[:at][-1:])
        names = Items(x for x in names if not x.says("height", "filler") and "distances" not in x.answers)
        counts = names.says("setting", "counted", "cluster", "leaving")
        if item.value and not (item.value.parts[1:] or counts or item.says("aside", "count", "listed")):
            yield item


def write_distances(clause: Clause, forest: Forest) -> None:
    """`d(AB, C) = 4`, `to C: 4` or a cell of a matrix. Two single points are left to `numbers`."""
    book, values = forest.book, list(_numbers(clause))
    named = (x for x in (clause.measured or clause.lists).groups if set(x) <= set(forest.labels))
    groups = [Group(sorted(each, key=forest.labels.index)) for each in named]
    if len(groups) == 1 and forest.made and clause.says("to", "object", "with"):
        groups.append(Group(forest.made[-1]))
    ages = [*(Group([label]) for label in forest.labels), *map(Group, forest.made)]
    is_a_pair = len(groups) == len(set(groups)) == 2 and set(groups) <= set(ages)
    if len(values) != 1 or clause.merges or not is_a_pair:
        return
    spoken = (clause.items.with_names.answers or book.topic)[:1]
    if any(x.is_asked and not x.stems for x in book.targets.called(*spoken)):
        return  # such as a cophenetic distance
    older, newer = sorted(groups, key=ages.index)
    for target in (x for x in book.targets.all if x.stems == forest.sets.stems and x.is_numeric):
        if target.labels_taken == 1 and len(newer) > 1 and set(older).isdisjoint(newer):
            book.put(target, (older,), values[0], Sureness.BY_SENTENCE, (forest.number_of(newer) or 1,))
        elif target.labels_taken == 2 and target.is_asked and forest.made and values[0].says("in-cell"):
            book.put(target, (older, newer), values[0], Sureness.BY_NAME, (len(forest.made),))
