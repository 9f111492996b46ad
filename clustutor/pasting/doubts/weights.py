"""Whether a clause may lay down a rule: by the weight of its words, or because it tells how the work goes."""

from collections import Counter
from typing import NamedTuple

from clustutor.pasting.doubts.clauses import Use, is_a_request, is_participle
from clustutor.pasting.language.phrases import mentions
from clustutor.pasting.language.weighing import Sort, speaks_of_a_step, words_of_work
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role

WEIGHTS = {Sort.STRANGE: 1, Sort.LINK: 1, Sort.NAMED_POINT: 2, Sort.RULE: 2, Sort.STRONG: 2}


class Clause(NamedTuple):
    sentence: Sentence
    span: range
    use: Use
    # How many of its words are of each sort, leaving out those that gave a setting.
    sorts: Counter[Sort]

    @property
    def text(self) -> str:
        return self.sentence.prose(self.span)

    @property
    def weight(self) -> int:
        return sum(WEIGHTS.get(sort, 0) * count for sort, count in self.sorts.items())

    @property
    def names_points(self) -> bool:
        return self.sorts[Sort.NAMED_POINT] > 0

    @property
    def may_be_a_rule(self) -> bool:
        is_title = self.sentence.source.is_caption and not (self.sorts[Sort.WORK] and self.sorts[Sort.RULE])
        return not is_title and (_is_too_heavy(self) or _tells_how(self))


def _is_too_heavy(clause: Clause) -> bool:
    """The more use a clause has, and the less it speaks of the work, the more weight it may bear."""
    sorts, weight = clause.sorts, clause.weight
    is_pointed = sorts[Sort.RULE] + sorts[Sort.STRONG] > 0
    if clause.use is Use.STORY:
        return clause.names_points and is_pointed  # `The shop at D does three times the trade`
    if clause.use in (Use.GIVES, Use.ASKS):
        return is_pointed and weight - WEIGHTS[Sort.NAMED_POINT] * sorts[Sort.NAMED_POINT] >= 5
    if sorts[Sort.PAPER] and not clause.names_points:
        return (sorts[Sort.WORK] > 0 and sorts[Sort.STRANGE] > 2) or (is_pointed and weight >= 5)
    if clause.names_points or (clause.use is Use.IDLE and (sorts[Sort.WORK] or words_of_work(clause.text))):
        return weight >= 2
    return weight >= (2 if sorts[Sort.STRONG] else 3 if is_pointed else 5)


def _tells_how(clause: Clause) -> bool:
    """`Clusters are compared by their first points` has only textbook words, and is no textbook rule."""
    sentence, span, use, sorts = clause
    is_a_step = speaks_of_a_step(clause.text)
    if use not in (Use.GIVES, Use.ASKS) and _brings_data(clause, is_a_step):
        return False
    if use is Use.IDLE:
        # An order, or a piece of a sentence, may be no more than a request: `Do the M-step for the means`.
        is_a_statement = span == sentence.positions and not sentence.mentions("plain_order")
        work, least = words_of_work(clause.text), (2 if is_a_statement else 3) + (sorts[Sort.PAPER] > 0)
        return work >= 2 and work + clause.weight >= least
    is_ruling = is_a_step or sorts[Sort.RULE] > 0
    if use in (Use.GIVES, Use.ASKS):
        # These may name a setting only by the way: `, starting the splinter group from the oddest point`.
        is_aside = span.start > 0 and is_participle(sentence, span.start) and clause.weight >= 3
        return (is_aside and is_a_step) or (_is_about_any(clause) and (is_ruling or clause.weight >= 3))
    is_general = is_ruling and not sentence.named(Role.METHOD, *span)
    return is_general and sorts[Sort.WORK] >= 2 and sorts[Sort.WORK] + sorts[Sort.LINK] >= 3


def _is_about_any(clause: Clause) -> bool:
    """`A point that has been a medoid…` is no order and no question, and lists no values."""
    sentence, span = clause.sentence, clause.span
    has_values = any(run.first.name or run.size > 1 for run in sentence.all_runs(span))
    is_general = bool(mentions("any_point", clause.text)) and words_of_work(clause.text) >= 3
    return is_general and not has_values and not is_a_request(sentence, span)


def _brings_data(clause: Clause, is_a_step: bool) -> bool:
    """`Distances between 6 oils`, or `The errors are as follows`."""
    sentence, is_early = clause.sentence, clause.use is not Use.IDLE
    counts = [
        x for x in sentence.all_runs(clause.span) if is_early or x.use in ("count", "round-count", "data")
    ]
    points_down = sentence.source.text.endswith(":") or (is_early and sentence.has("points_down"))
    return points_down or (bool(counts) and not is_a_step and not sentence.says(clause.span.start, "not"))
