"""A request as a list of the things that it wants. Each must be an answer, or be reported as not answered."""

import re
from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from itertools import dropwhile, pairwise

from clustutor.pasting.language.phrases import each_of, listed
from clustutor.pasting.language.values import Run
from clustutor.pasting.language.weighing import Sort, words_in
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role

# Words that say nothing of what kind of thing is wanted.
_MODIFIERS = ("modifier", "filler", "each", "final", "updated", "overall", "particle")
_EMPTY = (*_MODIFIERS, "point", "round", "step", "holder")
# Between two words of an item, its sentence may have signs and a number in words.
_GAP, MOST_WORDS_QUOTED = r"\W{0,4}(?:[a-z]+ |第?[一二两三四五六七八九十\d])??", 16
# The answers that the word at each position may name.
Known = Mapping[int, Sequence[str]]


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


def _is_joint(sentence: Sentence, at: int) -> bool:
    is_and = sentence.says(at, "and") and sentence.text(at - 1) != "之"
    return is_and or sentence.text(at) in (",", ";", ":", "并")


class Item:
    """One thing on the list, without the comma or the `and` before it."""

    def __init__(self, sentence: Sentence, span: range) -> None:
        self.sentence, self.span = sentence, span[_is_joint(sentence, span.start) :]

    @property
    def quote(self) -> str:
        """As the question has it. Where it was reworded, the whole sentence."""
        words = self.sentence.words(at for at in self.span if not self.sentence.run(at).first.is_spelled)
        pattern = _GAP.join(map(re.escape, re.findall(r"\w+|\)", words)[:MOST_WORDS_QUOTED]))
        text = self.sentence.source.text
        return min(re.findall(f"(?=({pattern}))", text), key=len, default="") or text

    @property
    def phrases(self) -> list[list[int]]:
        """Cut at each `of`, `at` or `的`. The one that says what is wanted comes first, and may be empty."""
        phrases: list[list[int]] = [[]]
        for at in dropwhile(self._only_leads, self.span):
            if self.sentence.says(at, "tie_word") and not self.sentence.named(Role.ANSWER, at):
                phrases.append([])
            else:
                phrases[-1].append(at)
        return phrases[::-1] if self.sentence.is_chinese else phrases

    @property
    def head(self) -> list[int]:
        """The words that say what is wanted: the `variance` of the centroids, but the list of `centroids`."""
        sentence = self.sentence
        for phrase in self.phrases:
            # Whatever there is `each` of is a point, and `…时的` says when.
            is_aside = not phrase or sentence.says(phrase[0], "each") or sentence.says(phrase[-1], "time")
            if is_aside and not sentence.named(Role.ANSWER, *phrase):
                break
            words = [at for at in phrase if sentence.named(Role.ANSWER, at) or not self._is_empty(at)]
            if words or not (sentence.is_chinese or sentence.text(phrase[-1] + 1) == "of"):
                return words
        return []

    def want(self, known: Known, story: Collection[str]) -> Want:
        """`story` has the question's own plural nouns."""
        if self._is_a_question():
            return self._want_of_question(known)
        sentence, head = self.sentence, self.head
        if not head or not self._names_a_thing():
            return Want.KNOWN
        if answers := [at for at in head if at in known]:
            before = [x for x in head if x < answers[0] and "linkage" not in sentence.named(Role.OPTION, x)]
            return Want.OTHER if sentence.says_in(before, "extreme", "reckoned") else Want.KNOWN
        if sentence.text(head[-1]).lower() in story or sentence.says(head[-1], "group"):
            return Want.STORY
        words = sentence.words(head)
        sorts = {sort for _, sort in words_in(words.replace(" ", "") if sentence.is_chinese else words)}
        return Want.KNOWN if not sorts or Sort.PAPER in sorts or self.span[0] in known else Want.OTHER

    def _want_of_question(self, known: Known) -> Want:
        """`Which point is farthest from its centroid?` does not ask for the centroids."""
        sentence, span = self.sentence, self.span
        named = {word for at in span for word in known.get(at, ())}
        if sentence.says_in(span, "extreme") and named.isdisjoint(each_of(listed()["choices"])):
            return Want.OTHER
        if known.keys() & span or sentence.says_in(span, "round", "step", "converge", "condition"):
            return Want.KNOWN
        return Want.STORY if sentence.says_in(span, "which") else Want.OTHER

    def _only_leads(self, at: int) -> bool:
        return self.sentence.says(at, "ask", "yes_or_no", "particle")

    def _is_empty(self, at: int) -> bool:
        is_word = re.match(r"[^\W\d]", self.sentence.text(at)) and not isinstance(self.sentence.at(at), Run)
        return not is_word or self.sentence.says(at, *_EMPTY)

    def _is_a_question(self) -> bool:
        """`What is the X` only asks for X."""
        sentence = self.sentence
        if sentence.is_chinese:
            return sentence.says_in(self.span, "which")
        lead = next((at for at in self.span if sentence.says(at, "question") or not self._only_leads(at)), -1)
        is_plain = sentence.words((lead, lead + 1)).lower() in ("what is", "what are")
        return sentence.says(lead, "question", "whether") and not is_plain and sentence.text(lead - 1) != ","

    def _names_a_thing(self) -> bool:
        """It follows a verb that asks, or goes on with that verb's list. It is no order, and no aside."""
        sentence, first = self.sentence, self.span.start
        verb = max((at for at in sentence.where("ask") if at <= first), default=None)
        if verb is None or not _gives_an_order(sentence, verb):
            return False
        if verb == first or sentence.is_chinese:
            return verb in sentence.clause(first)
        is_second = re.search(r"between the \w+(?: in \w+)? and$", sentence.words(range(verb, first)))
        is_given = sentence.has("using", "condition", start=verb, end=first) or is_second
        is_order = sentence.says(first + 1, "modifier", "each", "holder", "particle")
        is_aside = is_order or sentence.says(first, "tie_word") or sentence.text(first).endswith("ing")
        is_bare_noun = bool(sentence.named(Role.ANSWER, first - 2)) and not is_aside
        return not is_given and (sentence.says(first, "modifier") or is_bare_noun)


def items_in(sentence: Sentence) -> list[Item]:
    """Each begins with a comma, an `and` or a verb that stands outside brackets."""
    starts, depth = [start_of_request(sentence)], 0
    for at in sentence.positions[starts[0] + 1 :]:
        depth += (sentence.text(at) == "(") - (sentence.text(at) == ")")
        is_verb = _is_verb(sentence, at) and not (sentence.is_chinese and sentence.says(at, "question"))
        if depth <= 0 and (_is_joint(sentence, at) or is_verb):
            starts.append(at)
    return [Item(sentence, range(*ends)) for ends in pairwise([*starts, len(sentence.items)])]


def _gives_an_order(sentence: Sentence, verb: int) -> bool:
    """Not so in `the colours indicate` or `表1给出`."""
    before = range(sentence.clause(verb).start, verb)
    if not before:
        return sentence.source.text[:1] not in "表图给"
    is_led = sentence.says(verb - 1, "and", "particle") or sentence.text(verb - 1) in ("to", ")")
    return is_led or sentence.says(verb, "question") or sentence.says_in(before, "using")
