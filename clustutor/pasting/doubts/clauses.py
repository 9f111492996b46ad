"""What each clause of a question is there for."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby, pairwise

from clustutor.pasting.language.phrases import mentions
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role

LONGEST_LISTED_ANSWER = 7
LONGEST_GLOSS = 4
# After one of these, `list` and `update` are no orders.
_ARTICLES = ("a", "an", "the", "each", "every", "its", "their")


class Use(Enum):
    GIVES = auto()  # the method, the data or a setting
    ASKS = auto()
    # The rest do neither, and differ by where they stand.
    STORY = auto()  # before anything is given
    ABOUT_DATA = auto()  # after that, and before the task
    IDLE = auto()  # with the task or after it


def clauses_of(ledger: Ledger, sentence: Sentence) -> Iterator[tuple[Use, range]]:
    """Neighbours that neither give nor ask are taken as one."""
    for use, group in groupby(_cut(sentence), key=lambda clause: _use_of(ledger, sentence, clause)):
        clauses = list(group)
        spans = clauses if use in (Use.GIVES, Use.ASKS) else [range(clauses[0].start, clauses[-1].stop)]
        yield from ((use, span) for span in spans)


def _cut(sentence: Sentence) -> list[range]:
    """At its commas and brackets, after the data, and before each word such as `where` or `but`."""
    data = [x for x in sentence.positions if sentence.run(x).use == "data" and not sentence.has("ask", end=x)]
    starts = sorted({*sentence.where("opens_clause"), *_ends_of_asides(sentence), *(at + 1 for at in data)})
    return [
        range(start, end)
        for clause in sentence.clauses
        for start, end in pairwise([clause.start, *(at for at in starts if at in clause[1:]), clause.stop])
    ]


def _ends_of_asides(sentence: Sentence) -> Iterator[int]:
    """Words in brackets, `and taking…`, or what follows 计算时, which is `when you work it out`."""
    opened = len(sentence.items)
    for at in sentence.positions:
        word, following = sentence.text(at), sentence.text(at + 1)
        if word == "(":
            opened = at
        elif word == ")" and at - opened > LONGEST_GLOSS + 1:
            yield from (opened, at + 1)
        elif (word == "时" and following != "的") or (word == "and" and is_participle(sentence, at + 1)):
            yield at + 1


def is_participle(sentence: Sentence, at: int) -> bool:
    return sentence.text(at).endswith("ing") and not sentence.named(Role.SETTING, at)


def has_begun(ledger: Ledger, sentence: Sentence, at: int) -> bool:
    """Whether anything has been given by this point."""
    spans = [*((each, each.positions) for each in _before(ledger, sentence)), (sentence, range(at))]
    is_given = any(_gives_a_value(each, span) or each.named(Role.METHOD, *span) for each, span in spans)
    return is_given or 0 < ledger.table_line < sentence.line


def _use_of(ledger: Ledger, sentence: Sentence, clause: range) -> Use:
    is_set = any(each.names_method or each.asks for each in _before(ledger, sentence))
    is_order = (
        sentence.has("run", end=clause.stop) or sentence.has("again", end=clause.start + 3) or not is_set
    )
    if _gives_a_value(sentence, clause) or (sentence.named(Role.METHOD, *clause) and is_order):
        return Use.GIVES
    if is_a_request(sentence, clause) or _is_listed_answer(ledger, sentence):
        return Use.ASKS
    is_set |= bool(sentence.explained)  # An option is taken from a description only if that says no more.
    if not is_set and not sentence.has("then") and not has_begun(ledger, sentence, clause.start):
        return Use.STORY
    is_set |= not any(each.names_method for each in ledger.sentences)
    return Use.IDLE if is_set or sentence.names_method or sentence.asks else Use.ABOUT_DATA


def _is_listed_answer(ledger: Ledger, sentence: Sentence) -> bool:
    """`(a) The new centroids`, where the stem ends in `show:`."""
    if not sentence.scope.passage or not sentence.mentions("noun_only"):
        return False
    stem = [each for each in ledger.sentences if not each.scope.passage]
    return bool(stem) and stem[-1].asks and stem[-1].source.text.endswith(":")


def _before(ledger: Ledger, sentence: Sentence) -> list[Sentence]:
    earlier = ledger.sentences[: None if sentence.source.is_closing else ledger.sentences.index(sentence)]
    return [each for each in earlier if not each.source.is_caption]


def _gives_a_value(sentence: Sentence, clause: range) -> bool:
    for at in clause:
        run = sentence.run(at)
        is_few = run.use == "k" and run.is_one_or_two
        is_any_few = is_few and not sentence.has("into", start=at - 3, end=at)
        if run.use not in ("", "nothing", "index", "round-number", "count") and not is_any_few:
            return True
    return not sentence.used.isdisjoint(clause)


def is_a_request(sentence: Sentence, clause: range) -> bool:
    """It has the verb or the question mark, or goes on with the list of what is wanted."""
    if sentence.text(clause.stop - 1) in ("时", "前", "后"):
        return False  # 计算时…: `when you work it out, …`
    is_last = clause.stop == len(sentence.items)
    if sentence.source.text.endswith("?") and (is_last or sentence.text(0) in ("Is", "Are")):
        return True
    words = sentence.words(clause).lower()
    if mentions("giving", words) or re.match(r"when(?:ever)? (?:you|we) ", words):
        return False  # `Give each point a vote`, `when you compute the mean`
    is_a_noun = len(clause) <= LONGEST_LISTED_ANSWER and not is_participle(sentence, clause.start)
    is_listed = is_a_noun and sentence.named(Role.ANSWER, *clause) and not sentence.says(clause.start, "not")
    verbs = [at for at in sentence.where("ask") if sentence.text(at - 1) not in _ARTICLES]
    # A Chinese order has its verb before the end: 按旧的均值计算 says how, and not what.
    verbs = [at for at in verbs if sentence.text(at) != "计算" or sentence.text(at + 1) != "。"]
    return any(at < clause.stop and (is_listed or at in clause) for at in verbs)
