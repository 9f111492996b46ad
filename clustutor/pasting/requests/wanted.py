"""Which of the answers that a sentence names it wants, and which it only mentions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from clustutor.pasting.language.values import Shape
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role

_EACH_CLUSTER = re.compile(r"(?:each|every|per|both) cluster|(?:每|各) ?个? ?簇|(?:cluster|簇) \d")


def wants_more(sentence: Sentence, answers: Sequence[int]) -> bool:
    """`the clusters and where the depots lie` lists something in words that name no answer."""
    first = start_of_request(sentence)
    ends = [first, *(at for at in sentence.where("and") if at >= first), len(sentence.items)]
    for start, end in pairwise(ends) if answers else ():
        is_item = sentence.says(start + 1, "modifier", "question") or sentence.says(start, "question")
        is_named = any(sentence.named(Role.ANSWER, at) or at in answers for at in range(start, end))
        if (is_item or sentence.text(start) in ("及", "以及")) and not is_named:
            return not sentence.has("round", "step", "converge", start=start, end=end)
    return False


def start_of_request(sentence: Sentence) -> int:
    """What comes before the verb is given. A question word may stand anywhere in its clause."""
    verbs = [
        x for x in sentence.positions if sentence.says(x, "ask") or sentence.text(x).lower()[:4] == "how "
    ]
    if sentence.source.is_bullet or (not sentence.source.text.endswith("?") and not verbs):
        return 0
    if not verbs:
        return 0 if sentence.says(0, "yes_or_no") else sentence.clauses[-1].start
    return sentence.clause(verbs[0]).start if sentence.says(verbs[0], "question") else verbs[0]


def _lead(sentence: Sentence, at: int) -> int:
    """Where the word stands that leads to this one, past `the two final` and the name of a metric."""
    at -= 1
    while at >= 0 and sentence.text(at).lower() != "of" and _is_modifier(sentence, at):
        at -= 1
    return at


def _is_modifier(sentence: Sentence, at: int) -> bool:
    is_word = sentence.says(at, "modifier", "each") or sentence.text(at) == "a"
    return is_word or sentence.run(at).count is not None or bool(sentence.named(Role.OPTION, at))


def is_wanted(sentence: Sentence, at: int, moments: dict[int, list[str]]) -> bool:
    """Not so in `using the distances`, `at height 5`, `when the tree is cut` or `Cluster the points`."""
    opening, value = sentence.clause(at).start, sentence.run(at + 1)
    if sentence.says(at, "converge") or "converged" in sentence.named(Role.ANSWER, at):
        return sentence.has("whether") or sentence.says(opening, "yes_or_no")
    is_a_time = sentence.says(at, "round") or (at in moments and not sentence.says(at, "merged"))
    is_a_start = sentence.says(at - 1, "initial") and sentence.says(at, "group")
    if (
        is_a_time
        or is_a_start
        or sentence.says(_lead(sentence, at), "using")
        or _is_subordinate(sentence, at)
    ):
        return False
    brackets = [each for each in range(at) if sentence.text(each) in ("(", ")")]
    for start in brackets[-1:]:
        if sentence.text(start) == "(" and not sentence.has("ask", start=start, end=at):
            return not sentence.named(Role.ANSWER, *range(start))  # A gloss.
    has_value = value.shape not in (Shape.NOTHING, Shape.LABEL) and not value.first.is_spelled
    is_command = at == 0 and sentence.says(at, "group") and not sentence.source.is_bullet
    return not is_command and not (has_value and sentence.named(Role.SETTING, at))


def _is_subordinate(sentence: Sentence, at: int) -> bool:
    """`when the tree is cut`, or `…, measuring scatter by the distance`"""
    opening = sentence.clause(at).start
    leads = [each for each in sentence.where("ask", "condition", "and") if opening <= each < at]
    is_condition = any(
        sentence.says(each, "condition") and not sentence.says(each, "ask") for each in leads[-1:]
    )
    is_participle = opening > 0 and sentence.text(opening).endswith(("ing", "其"))
    return is_condition or (is_participle and not sentence.has("ask", start=opening, end=at))


def is_owner(sentence: Sentence, at: int) -> bool:
    is_numbered = sentence.run(at + 1).count is not None
    is_counted = sentence.run(at - 1).shape is Shape.NUMBER and not sentence.says(at - 2, "modifier")
    is_led = sentence.says(_lead(sentence, at), "owner") or sentence.says(at - 1, "each")
    is_adjective = sentence.text(at).lower() == "cluster" and bool(sentence.named(Role.ANSWER, at + 1))
    return sentence.says(at, "group", "point", "neighbour") and (
        is_adjective or is_numbered or is_led or is_counted
    )


def for_each_cluster(sentence: Sentence, at: int, words: Sequence[str]) -> list[str]:
    """`The purity and entropy of each cluster` are `cluster_purity` and `cluster_entropy`."""
    span = sentence.clause(at) if sentence.text(at).isascii() else range(max(0, at - 4), at)
    is_each = _EACH_CLUSTER.search(" ".join(map(sentence.text, span)))
    is_whole = sentence.has("overall", start=at - 2, end=at + 1)
    return [f"cluster_{word}" for word in words] if is_each and not is_whole else []
