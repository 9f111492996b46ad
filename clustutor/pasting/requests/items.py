"""A request as a list of the things that it wants. Each must be an answer, or be reported as not answered."""

from __future__ import annotations

import re
from collections.abc import Collection
from enum import Enum, auto
from itertools import dropwhile, pairwise

from clustutor.pasting.language.phrases import each_of, listed
from clustutor.pasting.language.values import Run
from clustutor.pasting.language.weighing import Sort, words_in
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role

# Words that say nothing of what kind of thing is wanted.
_EMPTY = (
    "modifier",
    "filler",
    "each",
    "final",
    "updated",
    "overall",
    "point",
    "round",
    "step",
    "holder",
    "particle",
)


class Want(Enum):
    KNOWN = auto()  # an answer, or nothing at all
    STORY = auto()  # the result in the story's words: `the regions`, `where the depots lie`
    OTHER = auto()  # something that the method does not work out


def start_of_request(sentence: Sentence) -> int:
    """What comes before the verb is given. A question word may stand anywhere in its clause."""
    verbs = [at for at in sentence.positions if _is_verb(sentence, at)]
    if sentence.source.is_bullet or (not sentence.source.text.endswith("?") and not verbs):
        return 0
    if not verbs:
        return 0 if sentence.says(0, "yes_or_no") else sentence.clauses[-1].start
    return sentence.clause(verbs[0]).start if sentence.says(verbs[0], "question") else verbs[0]


def _is_verb(sentence: Sentence, at: int) -> bool:
    return sentence.says(at, "ask") or sentence.text(at).lower()[:4] == "how "


def items_in(sentence: Sentence) -> list[range]:
    """Each begins with a comma, an `and` or a verb that stands outside brackets."""
    starts, depth = [start_of_request(sentence)], 0
    for at in sentence.positions[starts[0] + 1 :]:
        depth += (sentence.text(at) == "(") - (sentence.text(at) == ")")
        is_verb = _is_verb(sentence, at) and not (sentence.is_chinese and sentence.says(at, "question"))
        if depth <= 0 and (_is_joint(sentence, at) or is_verb):
            starts.append(at)
    return [range(*ends) for ends in pairwise([*starts, len(sentence.items)])]


def _is_joint(sentence: Sentence, at: int) -> bool:
    return sentence.text(at) in (",", ";", ":", "并") or (
        sentence.says(at, "and") and sentence.text(at - 1) != "之"
    )


def phrases_in(sentence: Sentence, item: range) -> list[list[int]]:
    """Cut at each `of`, `at` or `的`. The one that says what is wanted comes first, and it may be empty."""
    phrases: list[list[int]] = [[]]
    for at in dropwhile(lambda at: _only_leads(sentence, at), item):
        if sentence.says(at, "tie_word") and not sentence.named(Role.ANSWER, at):
            phrases.append([])
        else:
            phrases[-1].append(at)
    return phrases[::-1] if sentence.is_chinese else phrases


def _only_leads(sentence: Sentence, at: int) -> bool:
    return _is_joint(sentence, at) or sentence.says(at, "ask", "yes_or_no", "particle")


def head_of(sentence: Sentence, item: range) -> list[int]:
    """The words that say what is wanted: the `variance` of the centroids, but the list of `centroids`."""
    for phrase in phrases_in(sentence, item):
        has_answer = sentence.named(Role.ANSWER, *phrase)
        # Whatever there is `each` of is a point, and `…时的` says when.
        if not phrase or (
            not has_answer and (sentence.says(phrase[0], "each") or sentence.text(phrase[-1]) in ("时", "后"))
        ):
            break
        words = [at for at in phrase if sentence.named(Role.ANSWER, at) or not _is_empty(sentence, at)]
        if words or not (sentence.is_chinese or sentence.text(phrase[-1] + 1) == "of"):
            return words
    return []


def _is_empty(sentence: Sentence, at: int) -> bool:
    is_word = re.match(r"[^\W\d]", sentence.text(at)) and not isinstance(sentence.at(at), Run)
    return not is_word or sentence.says(at, *_EMPTY)


class Wants:
    """Sorts the items of a sentence. `known` has the answers at each place, and `story` its plural nouns."""

    def __init__(
        self, sentence: Sentence, known: dict[int, list[str]], method: str, story: Collection[str]
    ) -> None:
        self.sentence, self.known, self.method, self.story = sentence, known, method, story

    def of(self, item: range) -> Want:
        sentence = self.sentence
        item = item[1:] if item and _is_joint(sentence, item[0]) else item
        if item and _is_a_question(sentence, item):
            return self._of_question(item)
        return self._of_thing(item) if item and _names_a_thing(sentence, item) else Want.KNOWN

    def _of_question(self, item: range) -> Want:
        """`Which point is farthest from its centroid?` does not ask for the centroids."""
        named = {word for at in item for word in self.known.get(at, ())}
        if named.isdisjoint(each_of(listed()["choices"])) and any(
            self.sentence.says(x, "extreme") for x in item
        ):
            return Want.OTHER
        if any(
            at in self.known or self.sentence.says(at, "round", "step", "converge", "condition")
            for at in item
        ):
            return Want.KNOWN
        return Want.STORY if any(self.sentence.says(at, "which") for at in item) else Want.OTHER

    def _of_thing(self, item: range) -> Want:
        sentence, head = self.sentence, head_of(self.sentence, item)
        unknown = [sentence.text(at) + " " * (not sentence.is_chinese) for at in head if at not in self.known]
        sorts = {sort for _, sort in words_in("".join(unknown), self.method)}
        if answers := [at for at in head if at in self.known]:
            before = [
                at for at in head if at < answers[0] and "linkage" not in sentence.named(Role.OPTION, at)
            ]
            return (
                Want.OTHER if any(sentence.says(at, "extreme", "reckoned") for at in before) else Want.KNOWN
            )
        if head and (sentence.text(head[-1]).lower() in self.story or sentence.says(head[-1], "group")):
            return Want.STORY
        return Want.KNOWN if not sorts or Sort.PAPER in sorts or item[0] in self.known else Want.OTHER


def _is_a_question(sentence: Sentence, item: range) -> bool:
    """`What is the X` only asks for X."""
    if sentence.is_chinese:
        return sentence.has("which", start=item.start, end=item.stop)
    lead = next(
        (at for at in item if sentence.says(at, "question") or not _only_leads(sentence, at)), item[0]
    )
    is_plain = sentence.text(lead).lower() == "what" and sentence.text(lead + 1) in ("is", "are")
    return sentence.says(lead, "question", "whether") and not is_plain and sentence.text(lead - 1) != ","


def _names_a_thing(sentence: Sentence, item: range) -> bool:
    """It follows a verb that asks, or goes on with that verb's list. It is no order, and no aside."""
    first = item.start
    verb = max((at for at in sentence.where("ask") if at <= first), default=None)
    if verb is None or not _gives_an_order(sentence, verb):
        return False
    if verb == first or sentence.is_chinese:
        return verb in sentence.clause(first)
    last = " ".join(map(sentence.text, range(verb, first - 1)))
    if re.search(r"between the \w+(?: in \w+)?$", last):
        return False
    if sentence.has("using", "condition", start=verb, end=first) or sentence.says(first, "tie_word"):
        return False
    is_order = sentence.says(first + 1, "modifier", "each", "holder", "particle") or sentence.text(
        first
    ).endswith("ing")
    return sentence.says(first, "modifier") or (bool(sentence.named(Role.ANSWER, first - 2)) and not is_order)


def _gives_an_order(sentence: Sentence, verb: int) -> bool:
    """Not so in `the colours indicate` or `表1给出`."""
    before = range(sentence.clause(verb).start, verb)
    if sentence.is_chinese and not before and sentence.source.text[:1] in "表图给":
        return False
    is_first = (
        not before or sentence.says(before[-1], "and", "particle") or sentence.text(before[-1]) in ("to", ")")
    )
    return is_first or sentence.says(verb, "question") or sentence.has("using", start=before.start, end=verb)


def words_of(sentence: Sentence, item: range) -> str:
    """As the question has them. Where they were reworded, the whole sentence."""
    words = [
        sentence.text(at)
        for at in item
        if not _is_joint(sentence, at) and not sentence.run(at).first.is_spelled
    ]
    pieces = re.findall(r"\w+|\)", " ".join(words))
    found = re.findall(f"(?=({'.{0,12}?'.join(map(re.escape, pieces))}))", sentence.source.text)
    return min(found, key=len, default="") or sentence.source.text
