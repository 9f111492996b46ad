"""Clauses that may change the algorithm. Words are accounted for as numbers are: what has no use is in doubt.

A clause that neither gives a value nor asks for an answer must be a story, be about the script, or be a
listed fact of the standard algorithm. So a rule that we have never seen is doubted, whatever its words.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from clustutor.pasting.claims.counts import unit_of
from clustutor.pasting.doubts.changes import is_settled, says_a_change, without_harmless
from clustutor.pasting.doubts.clauses import Use, clauses_of
from clustutor.pasting.doubts.weights import Clause
from clustutor.pasting.language.facts import is_textbook
from clustutor.pasting.language.phrases import mentions
from clustutor.pasting.language.values import Run, Shape
from clustutor.pasting.language.weighing import Sort, speaks_of_a_step, words_in
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role

Words = Sequence[tuple[str, Sort]]
_CAPTION = re.compile(
    r"(?i)(?:the )?(?:\w+ )?(?:distance|(?:dis)?similarit|coordinate|measurement)\w*(?: matrix)? "
    r"(?:between|among|of|for) (?:the )?\w+ ((?:[a-z]+(?<!ed) ){0,2}[a-z]+s)\.?"
)


def check_procedure(ledger: Ledger) -> None:
    method = ledger.method.name
    # What the story calls the points and their attributes is strange only once.
    things = {word for heading in ledger.headings for word, _ in words_in(heading, method)}
    for sentence in _by_others(ledger):
        if sentence.is_discussion or is_settled(ledger, sentence):
            continue
        things |= _name_of_points(ledger, sentence)
        is_doubted = says_a_change(ledger, sentence) or _asks_for_the_unknown(ledger, sentence)
        for use, span in () if _is_an_aside(ledger, sentence) else clauses_of(ledger, sentence):
            words = list(words_in(_unexplained(sentence, span), method))
            clause = Clause(sentence, span, use, _sorts_of(ledger, sentence, span, use, words, things))
            if clause.may_be_a_rule:
                text = without_harmless(ledger, clause.text)
                is_doubted |= clause.names_points or not is_textbook(text, ledger.topics, things)
            if use not in (Use.ASKS, Use.IDLE):
                things |= {word for word, _ in words}
        if is_doubted:
            ledger.doubt("procedure", sentence.line, sentence.source.text)


def _sorts_of(
    ledger: Ledger, sentence: Sentence, span: range, use: Use, words: Words, things: set[str]
) -> Counter[Sort]:
    sorts = Counter(Sort.WORK if sort is Sort.STRANGE and word in things else sort for word, sort in words)
    sorts[Sort.STRANGE] += _may_redefine_distance(ledger, use, words)
    sorts[Sort.RULE] += use is Use.IDLE and sentence.mentions("giving")
    sorts[Sort.LINK] += use is Use.IDLE and bool(mentions("handling", sentence.words(span)))
    sorts[Sort.NAMED_POINT] = sum(_names_points(ledger, sentence, at) for at in span)
    return sorts


def _by_others(ledger: Ledger) -> list[Sentence]:
    """In a paper of ours, the author's introduction and our own requests change nothing."""
    sentences = ledger.sentences
    if ledger.is_ours:
        sentences = [each for each in dropwhile(lambda each: not each.source.own, sentences) if not each.asks]
    return [each for each in sentences if each.source.own is None]


def _is_an_aside(ledger: Ledger, sentence: Sentence) -> bool:
    """It waives something, makes a remark, asks for words or recalls a textbook fact, and adds no proviso."""
    if any(_names_points(ledger, sentence, at) for at in sentence.positions):
        return False
    if is_textbook(sentence.source.text, ledger.topics):
        return True
    is_waiver = sentence.mentions("waiver") and len(sentence.clauses) == 1 + sentence.mentions("note")
    # `A point need not go to the nearest centroid` waives a step of the algorithm.
    rest = re.sub("need not|no need to|不必|无需|无须|不需要|不一定", "", sentence.source.text)
    is_waiver = is_waiver and not (speaks_of_a_step(rest) and is_textbook(rest, ledger.topics))
    is_aside = is_waiver or sentence.mentions("remark", "in_words")
    return is_aside and not sentence.mentions("proviso")


def _may_redefine_distance(ledger: Ledger, use: Use, words: Words) -> int:
    """Where no metric is named, whatever is said of distance in strange words may be one."""
    is_open = bool(ledger.data.points) and not ledger.has("metric") and use in (Use.ABOUT_DATA, Use.IDLE)
    is_strange = any(sort is Sort.STRANGE for _, sort in words)
    return 5 * (is_open and is_strange and any(mentions("distances", word) for word, _ in words))


def _asks_for_the_unknown(ledger: Ledger, sentence: Sentence) -> bool:
    """A method that is only hinted at must be what is asked for, not just a means to it."""
    verbs = sentence.where("ask")
    if not verbs or any(each.names_method for each in ledger.sentences):
        return False
    request = sentence.positions[verbs[0] :]
    head = takewhile(lambda at: not sentence.named(Role.ANSWER, at) and at not in sentence.used, request)
    words = words_in(_unexplained(sentence, list(head)), ledger.method.name)
    return sum(sort is Sort.STRANGE for _, sort in words) > 2


def _name_of_points(ledger: Ledger, sentence: Sentence) -> set[str]:
    """A table's caption, such as `Distances between six olive oils`, says what its points are."""
    caption = _CAPTION.fullmatch(sentence.source.text) if ledger.table_line else None
    is_counted = [run.count for run in sentence.all_runs()] == [len(ledger.labels)]
    return {word for word, _ in words_in(caption[1], ledger.method.name)} if caption and is_counted else set()


def _unexplained(sentence: Sentence, span: Sequence[int]) -> str:
    """Without its values, and the words that gave a setting or name the method. An answer is a `value`."""
    pieces = []
    for at in span:
        text = sentence.text(at)
        text = "value" if sentence.named(Role.ANSWER, at) and not mentions("distances", text) else text
        is_known = sentence.named(Role.METHOD, at) or sentence.says(at, "converge", "optional")
        if is_known or at in sentence.used or isinstance(sentence.at(at), Run):
            text = ""
        pieces.append(f" {text} " if text.isascii() else text)
    text = " ".join("".join(pieces).lower().split())
    for word in sentence.explained:
        text = re.sub(rf"(?<![a-z]){re.escape(word)}(?![a-z])", " ", text)
    return text


def _names_points(ledger: Ledger, sentence: Sentence, at: int) -> bool:
    """Some of them, by name or as `the second fish`. A textbook rule never does."""
    run, word = sentence.run(at), sentence.text(at)
    others = (each.source.text for each in ledger.sentences if each is not sentence)
    if ledger.setting("classes") and any(f" {word}, {word}," in text for text in others):
        return True  # By their class.
    if run.use not in ("", "index") or "…" in sentence.source.text:
        return False
    if ledger.data.pairs and sentence.has("example", end=at):
        return False  # It shows how to read the matrix.
    if run.first.is_ordinal:
        before = sentence.text(at - 1).lower()
        has_noun = (before in ("the", "its", "") or not before.isascii()) and sentence.text(at + 1).isalpha()
        return has_noun and unit_of(sentence, at) not in ("round", "step")
    labels = set(ledger.labels or ledger.names)
    named = {value.text for value in run.values if value.shape is Shape.LABEL} & labels
    return not run.use and 0 < len(named) < len(labels) and not _is_harmless(ledger, sentence, at, named)


def _is_harmless(ledger: Ledger, sentence: Sentence, at: int, named: set[str]) -> bool:
    """The `D` of `D(x)`, a point that is asked about later, points of a class, or the first as the first."""
    asked = [{run.text} for other in ledger.sentences if other.asks for _, run in other.runs(Shape.LABEL)]
    return (
        sentence.text(at + 1) == "("
        or asked.count(named) > sentence.asks
        or (len(named) > 1 and sentence.mentions("origin"))
        or (named == set(ledger.labels[:1]) and sentence.mentions("first"))
    )
