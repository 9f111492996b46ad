"""Which of the answers that a sentence names it wants, and which it only mentions."""

from collections.abc import Collection, Sequence

from clustutor.pasting.language.phrases import mentions
from clustutor.pasting.language.values import Shape
from clustutor.pasting.requests.items import items_in
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role


def _lead(sentence: Sentence, at: int) -> int:
    """Where the word stands that leads to this one, past `the two final` and the name of a metric."""
    is_metric = "metric" in sentence.named(Role.OPTION, at - 1, at)  # It may be the last of a list.
    for other in range(at - 1, -1, -1):
        is_joint = is_metric and (sentence.text(other) in (",", "distance") or sentence.says(other, "and"))
        if not is_joint and (sentence.text(other).lower() == "of" or not _is_modifier(sentence, other)):
            return other
    return -1


def _is_modifier(sentence: Sentence, at: int) -> bool:
    is_word = sentence.says(at, "modifier", "each") or sentence.text(at) == "a"
    return is_word or sentence.run(at).count is not None or bool(sentence.named(Role.OPTION, at))


def is_wanted(sentence: Sentence, at: int, moments: Collection[int]) -> bool:
    """Not so in `using the distances`, `at height 5`, `when the tree is cut` or `Cluster the points`."""
    if sentence.says(at, "converge") or "converged" in sentence.named(Role.ANSWER, at):
        return sentence.has("whether") or sentence.says(sentence.clause(at).start, "yes_or_no")
    is_a_time = sentence.says(at, "round") or (at in moments and not sentence.says(at, "merged"))
    is_command = at == 0 and sentence.says(at, "group") and not sentence.source.is_bullet
    is_aside = _is_given(sentence, at) or _is_subordinate(sentence, at) or _is_gloss(sentence, at)
    return not (is_a_time or is_command or is_aside)


def _is_given(sentence: Sentence, at: int) -> bool:
    value = sentence.run(at + 1)
    has_value = value.shape not in (Shape.NOTHING, Shape.LABEL) and not value.first.is_spelled
    is_a_start = sentence.says(at - 1, "initial") and sentence.says(at, "group")
    is_a_means = sentence.says(_lead(sentence, at), "using") or sentence.text(at + 1) in ("用", "采用")
    return is_a_start or is_a_means or (has_value and bool(sentence.named(Role.SETTING, at)))


def _is_gloss(sentence: Sentence, at: int) -> bool:
    """In brackets after another answer, with no verb of its own."""
    start = max((each for each in range(at) if sentence.text(each) in ("(", ")")), default=-1)
    is_aside = sentence.text(start) == "(" and not sentence.has("ask", start=start, end=at)
    return is_aside and bool(sentence.named(Role.ANSWER, *range(start)))


def _is_subordinate(sentence: Sentence, at: int) -> bool:
    """`when the tree is cut`, or `…, measuring scatter by the distance`"""
    opening = sentence.clause(at).start
    leads = [each for each in sentence.where("ask", "condition", "and") if opening <= each < at]
    is_condition = sentence.says_in(leads[-1:], "condition") and not sentence.says_in(leads[-1:], "ask")
    is_participle = opening > 0 and sentence.text(opening).endswith(("ing", "其"))
    return is_condition or (is_participle and not sentence.has("ask", start=opening, end=at))


def without_dependents(sentence: Sentence, answers: Sequence[int]) -> list[int]:
    """`The SSE about the centroids` wants one thing, and so does `label the core points`."""
    dependents: set[int] = set()
    for item in items_in(sentence):
        named = [own for phrase in item.phrases if (own := [at for at in phrase if at in answers])]
        # `The members of the splinter group` is that group.
        for kept in sorted(named, key=lambda own: sentence.says(own[0], "holder"))[:1]:
            dependents |= {*item.span} - {*kept}
    return [at for at in answers if at not in dependents or "ranking" in sentence.named(Role.ANSWER, at)]


def is_owner(sentence: Sentence, at: int) -> bool:
    is_numbered = sentence.run(at + 1).count is not None
    is_counted = sentence.run(at - 1).shape is Shape.NUMBER and not sentence.says(at - 2, "modifier")
    is_led = sentence.says(_lead(sentence, at), "owner") or sentence.says(at - 1, "each")
    is_adjective = sentence.text(at).lower() == "cluster" and bool(sentence.named(Role.ANSWER, at + 1))
    may_own = sentence.says(at, "group", "point", "neighbour")
    return may_own and (is_adjective or is_numbered or is_led or is_counted)


def for_each_cluster(sentence: Sentence, at: int, words: Sequence[str]) -> list[str]:
    """`The purity and entropy of each cluster` are `cluster_purity` and `cluster_entropy`."""
    span = sentence.clause(at) if sentence.text(at).isascii() else range(max(0, at - 4), at)
    is_each = mentions("each_cluster", sentence.words(span))
    is_whole = sentence.has("overall", start=at - 2, end=at + 1)
    return [f"cluster_{word}" for word in words] if is_each and not is_whole else []
