"""When an answer is wanted: `in round 2`, `at each merge` or `in the end`."""

import re
from collections.abc import Sequence

from clustutor.pasting.claims.counts import is_leading, unit_of
from clustutor.pasting.sentences import Sentence
from clustutor.problem.asking import answer_word, answer_words
from clustutor.steps import Trace

END = "end"
Moments = dict[int, list[str]]


def step_words(trace: Trace) -> list[str]:
    """`round`, `merge` and the like. The method's main kind of step comes first."""
    return list(dict.fromkeys(re.findall(r"(?m)^(\w+)_\d+\.", "\n".join(trace.entries))))[::-1]


def moments_in(sentence: Sentence, trace: Trace) -> Moments:
    """The steps, such as `round_2` or `merge_*`, that are named at each position."""
    found: Moments = {}
    for at in sentence.positions:
        if stages := [cue.option for cue in sentence.cues(at) if cue.name == "stage"]:
            found[at] = stages[:1]
        if sentence.says(at, "round", "step", "merged") and (word := _step_word(sentence, at, trace)):
            if numbers := _numbers(sentence, at, len(trace.each(word))):
                found[at] = [f"{word}_{number}" for number in numbers]
        elif sentence.says(at, "final", "converge") and not sentence.says(at + 1, "step", "merged"):
            found[at] = [END]
    return found


def _step_word(sentence: Sentence, at: int, trace: Trace) -> str:
    """A `step` or an `iteration` is whatever step the method takes."""
    own = answer_word(f"{sentence.text(at).lstrip('次')} 1", answer_words(trace)) or ""
    words = step_words(trace)
    return next((word for word in words if own == f"{word}_1"), "".join(words[:1]))


def _numbers(sentence: Sentence, at: int, last: int) -> Sequence[int | str]:
    before = at - 1 - (sentence.says(at - 1, "filler") and not sentence.says(at - 1, "final"))
    if sentence.says(before, "each") or sentence.says(at, "usual"):
        return ["*"]
    if sentence.says(before, "final") or (sentence.says(at, "merged") and sentence.says(at + 1, "final")):
        return [] if sentence.says(at, "round") else [last]
    if (numbers := _whole(sentence, at + 1)) and not unit_of(sentence, at + 1):
        return numbers
    numbers = _whole(sentence, before)
    is_span = is_leading(sentence, before) and not sentence.has("after", start=before - 3, end=at + 2)
    return range(1, numbers[0] + 1) if numbers and is_span else numbers


def _whole(sentence: Sentence, at: int) -> list[int]:
    return [] if sentence.run(at).first.name else sentence.run(at).small_numbers


def moments_for(sentence: Sentence, at: int, moments: Moments, answers: Sequence[int]) -> list[str]:
    """Those of one answer: the nearest, and any that `and` joins to that."""
    if any(moments.get(each) == [END] and sentence.says(each, "final") for each in (at - 1, at - 2)):
        return [END]
    # `the final clusters` says nothing of the answers before it.
    free = [x for x in moments if x < at or not (sentence.says(x, "final") and x + 1 in answers)]
    near = min(free, key=lambda each: (each not in sentence.clause(at), abs(each - at)), default=0)
    found = []
    for each in free:
        start, end = sorted((each, near))
        is_joined = sentence.has("and", start=start, end=end) and not any(start < x < end for x in answers)
        found += moments[each] if each == near or is_joined else []
    return list(dict.fromkeys(found))
