"""Numbers that count what the question has: its points, coordinates, clusters or merges."""

import re

from clustutor.pasting.claims.counts import is_leading, unit_of
from clustutor.pasting.doubts.clauses import has_begun
from clustutor.pasting.language.values import Run
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import Sentence

_SYMBOLS = dict.fromkeys("nN", "point") | dict.fromkeys("kKcC", "group") | dict.fromkeys("dDmMp", "")


def is_true_count(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """`n = 8` and `30 melons` must agree with what was found. `At most 3` is a limit, not a count."""
    first, unit, count = run.first, unit_of(sentence, at), run.count
    if count is None or first.name:
        is_unseen = unit == "dimension" and bool(ledger.data.pairs)  # A matrix hides the attributes.
        return first.name in _SYMBOLS and (is_unseen or count in _sizes(ledger, _SYMBOLS[first.name]))
    if first.is_spelled and (count == 1 or ledger.is_ours):
        return True
    is_a_moment = sentence.has("after", start=at - 1, end=at + 3) or is_leading(sentence, at)
    if unit == "step" and sentence.asks and is_a_moment:
        return count < len(ledger.labels)  # It says when the answer is wanted.
    is_story = not has_begun(ledger, sentence, at)
    is_limit = (
        sentence.has("most", "after", "stop", start=at - 2, end=at) or sentence.text(at - 1) == "within"
    )
    if is_limit and not is_story:
        return False
    if first.is_spelled:
        if sentence.text(at + 1) in ("longest", "largest", "smallest", "shortest"):
            return False
        # Words count more loosely: `the two trees`, or `three shops` before seven points.
        is_loose = count == 2 or (is_story and count < len(ledger.labels))
        return is_loose or _agrees(ledger, count, unit if unit == "step" else "")
    has_noun = re.match(r"[^\W\d]|-", sentence.text(at + 1)) and not sentence.says(at + 1, "and")
    return bool(has_noun) and ((count == 2 and sentence.asks) or _agrees(ledger, count, unit))


def _agrees(ledger: Ledger, count: int, unit: str) -> bool:
    sizes = _sizes(ledger, unit)
    return count in sizes or not any(sizes)


def _sizes(ledger: Ledger, unit: str) -> set[int]:
    """What the numbers of points, coordinates, groups or merges turn out to be."""
    data = ledger.data
    points = {len(data.labels), sum(len(each.members) for each in ledger.values("clusters"))}
    groups = {len(ledger.values(key)) for key in ledger.method.keys}
    for value in (each for key in ledger.method.keys for each in ledger.values(key)):
        groups |= {value.text.count(":"), len(value.members), len(value.text.partition("]")[0].split(","))}
    for value in ledger.values("clusters") + ledger.values("classes"):
        points.add(len(value.text.split()))
        groups.add(len(set(value.text.split())))
    groups |= {int(each.text) for each in ledger.values("k") if each.text.isdecimal()}
    if data.contingency:
        points = {sum(map(sum, data.contingency.counts))}
        groups = {len(data.contingency.clusters), len(data.contingency.classes)}
    merges = {len(data.labels) - each for each in (1, *groups) if each}
    by_unit = {"point": points, "group": groups, "dimension": {data.dimensions}, "step": merges}
    return by_unit.get(unit, points | groups | {data.dimensions, len(data.labels) - 1})
