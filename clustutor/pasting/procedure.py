"""Sentences that may change the algorithm. A clause about it must give a setting, or be in textbook words."""

from __future__ import annotations

import re
from functools import cache, partial
from math import inf

from clustutor.pasting.ledger import Ledger
from clustutor.pasting.phrases import is_everyday
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.values import Run
from clustutor.scanning.cues import Role
from clustutor.scanning.tokens import Kind, Token
from clustutor.words import LANGUAGES, catalogue

# How many strange words put a clause in doubt. What is asked for may be said more freely than a rule.
STRANGE_IN_AN_ASIDE, STRANGE_IN_A_RULE, STRANGE_ELSEWHERE = 1, 2, 4
_ABSOLUTE_SUM = re.compile(r"= ?\|[^|]+-[^|]+\|(?: ?\+ ?\|[^|]+-[^|]+\|)+ ?(?![-+×*/²^|])")
_MERGING = re.compile(r"(?i)\b(?:merge|join) |合并")
_OWN_METRIC = re.compile(
    r"\b(?:d|dist|distance|D|ρ) ?\(.{1,40}\) ?:?= ?(?:[^\d ]|\d+ ?[|(×*])|\|[^|]+-[^|]+\|"
)


def check_procedure(ledger: Ledger) -> None:
    for sentence in ledger.sentences:
        if sentence.source.own is None and not sentence.is_discussion:
            checks = (_has_own_metric, _has_foreign_metric, _says_a_change, _redefines, _has_strange_clause)
            if any(check(ledger, sentence) for check in checks):
                ledger.doubt("procedure", sentence.source.line, sentence.source.text)


def _has_own_metric(ledger: Ledger, sentence: Sentence) -> bool:
    """One that a formula defines, and no word names. A sum of absolute differences is read."""
    text = sentence.source.text
    if not _OWN_METRIC.search(text) or ledger.data.kind != "points" or ledger.has("metric"):
        return False
    if _ABSOLUTE_SUM.search(text):
        ledger.state("metric", "manhattan", sentence)
        return False
    return ledger.data.dimensions > 1 or "²" in text


def _has_foreign_metric(ledger: Ledger, sentence: Sentence) -> bool:
    """`Canberra distance`, or any metric but the Euclidean in a method that has no choice of one."""
    metrics = {value.text for value in ledger.values("metric")} - {"euclidean", "squared-euclidean"}
    if "metric" not in ledger.method.keys and metrics and ledger.data.kind == "points":
        return any("metric" in sentence.named(at, Role.OPTION) for at in sentence.used)
    for at, item in enumerate(sentence.items[1:-1], 1):
        is_name = isinstance(item, Token) and item.text.istitle() and sentence.text(at - 1).islower()
        if (
            is_name
            and len(sentence.text(at)) > 3
            and sentence.text(at + 1).lower() in ("distance", "metric", "norm")
        ):
            return ledger.data.kind == "points"
    return False


def _says_a_change(ledger: Ledger, sentence: Sentence) -> bool:
    def says(word: str) -> bool:
        positions = (at for at in range(len(sentence.items)) if sentence.says(at, word))
        return not all(_is_explained(ledger, sentence, at) for at in positions)

    if says("change"):
        return True
    if sentence.has("tie"):
        return not sentence.has("earliest", "not")
    ordinals = (
        at for at, item in enumerate(sentence.items) if isinstance(item, Run) and item.values[0].is_ordinal
    )
    if any(sentence.says(at + 1, "dimension") and not _is_asked(sentence, at) for at in ordinals):
        return not sentence.has("is")
    if says("ignore"):
        left_out = ledger.data.reading.left_out if ledger.data.reading else ()
        return not any(name.lower() in sentence.source.text.lower() for name in left_out)
    if "count_self" in ledger.method.keys and sentence.has("itself") and sentence.has("not"):
        return not ledger.has("count_self")
    is_less = sentence.has("less") and not re.search(
        r"(?:matrix|table|given|shown) below", sentence.source.text
    )
    if "eps" in ledger.method.keys and is_less and sentence.has("distances"):
        return not sentence.has("or_equal")
    is_about_axes = sentence.has("dimension") or any(_is_axis(ledger, each) for each in sentence.items)
    if says("only") and is_about_axes and ledger.data.dimensions > 1 and "columns" not in ledger.data_keys:
        return True
    return says("twist") and sentence.has("procedure", "group") and not sentence.has("harmless")


def _redefines(ledger: Ledger, sentence: Sentence) -> bool:
    """Usual words, newly put: `the new centre is the closest point`, `border points count as noise`."""
    for clause in sentence.clauses:
        is_rule = not _gives(sentence, clause) and not sentence.has("ask", end=clause.stop)
        has = partial(sentence.has, start=clause.start, end=clause.stop)
        picks_a_point = has("point") and has("extreme") and has("is", "as") and not has("joining")
        is_centre = any("centroids" in name for at in clause for name in sentence.named(at, Role.ANSWER))
        if is_rule and "update" in ledger.method.keys and picks_a_point and (is_centre or has("once")):
            return True
        linkages = {value.text for value in ledger.values("linkage")}
        if (
            linkages
            and "complete" not in linkages
            and has("contrary")
            and _MERGING.search(sentence.source.text)
        ):
            return not sentence.has("ask", end=clause.stop)
        is_blended = any(sentence.says(at, "old") and sentence.says(at + 1, "and") for at in clause)
        if is_rule and is_blended and not sentence.has("stop"):
            return True
        kinds = [at for at in clause if sentence.named(at, Role.ANSWER) and not sentence.says(at, "group")]
        if is_rule and kinds and sentence.has("counts_as", start=kinds[0], end=kinds[-1]) and not has("not"):
            return True
    return False


def _is_asked(sentence: Sentence, at: int) -> bool:
    return sentence.has("ask", start=sentence.clause(at).start, end=at)


def _is_axis(ledger: Ledger, item: object) -> bool:
    return isinstance(item, Token) and item.text.lower() in {"x", "y", "z", *ledger.headings}


def _is_explained(ledger: Ledger, sentence: Sentence, at: int) -> bool:
    """A word that gave a setting, heads a column or names one of the method's own things changes nothing."""
    settings = [
        key for key in sentence.named(at, Role.SETTING) if ledger.has(key) or key in ledger.method.needs
    ]
    is_own = settings or sentence.named(at, Role.ANSWER) or sentence.named(at, Role.METHOD)
    return at in sentence.used or bool(is_own) or sentence.text(at).lower() in ledger.headings


def follows_the_task(ledger: Ledger, sentence: Sentence) -> bool:
    """A story comes before the method and the data. What comes with or after them is likely to be a rule."""
    earlier = ledger.sentences[: ledger.sentences.index(sentence) + 1]
    has_data = not ledger.data_keys or any(_has(each, "data") for each in earlier)
    has_table = "\n" in "".join(ledger.data_keys.values())
    return any(each.names_method for each in earlier) and (has_data or has_table)


def _has(sentence: Sentence, use: str) -> bool:
    return any(isinstance(item, Run) and item.use == use for item in sentence.items)


def _names_method(sentence: Sentence, clause: range) -> bool:
    return any(sentence.named(at, Role.METHOD) for at in clause)


def _has_strange_clause(ledger: Ledger, sentence: Sentence) -> bool:
    whole = range(len(sentence.items))
    is_idle = not _gives(sentence, whole) and not any(
        sentence.named(at, Role.ANSWER) for at in whole if sentence.asks
    )
    if is_idle and sentence.has("distances") and ledger.data.points and not ledger.has("metric"):
        return sum(_strangeness(ledger, sentence, at) for at in whole) >= STRANGE_IN_A_RULE
    if _prepares_the_data(ledger, sentence) or _asks_for_the_unknown(ledger, sentence):
        return True
    if sentence.has("harmless") or not (
        sentence.has("operation", "rule") or follows_the_task(ledger, sentence)
    ):
        return False
    clauses = sentence.clauses if _gives(sentence, whole) or sentence.asks else [whole]
    return any(
        sum(_strangeness(ledger, sentence, at) for at in clause) >= _bearable(sentence, clause)
        for clause in clauses
    )


def _prepares_the_data(ledger: Ledger, sentence: Sentence) -> bool:
    """`Take square roots, then run…`: whatever is to be done before the method is not understood."""
    later = ledger.sentences[ledger.sentences.index(sentence) + 1 :][:1]
    for clause in sentence.clauses:
        rest = range(clause.stop, len(sentence.items))
        is_before = sentence.has("sequence") and _names_method(sentence, rest)
        is_before |= any(each.has("sequence", end=2) and each.names_method for each in later)
        is_known = _gives(sentence, clause) or any(
            sentence.named(at, Role.ANSWER) for at in clause if sentence.asks
        )
        if is_before and not is_known and sum(_strangeness(ledger, sentence, at) for at in clause) >= 1:
            return True
    return False


def _asks_for_the_unknown(ledger: Ledger, sentence: Sentence) -> bool:
    """A method that is only hinted at must be all that is asked for."""
    asked = [at for at in range(len(sentence.items)) if sentence.has("ask", end=at)]
    if not asked or any(_names_method(each, range(len(each.items))) for each in ledger.sentences):
        return False
    return sum(_strangeness(ledger, sentence, at) for at in asked) > STRANGE_IN_A_RULE


def _gives(sentence: Sentence, clause: range) -> bool:
    """Whether it names the method or gives a value."""
    runs = (item for at in clause if isinstance(item := sentence.at(at), Run))
    uses = {
        run.use
        for run in runs
        if not (run.use in ("k", "count") and run.values[0].is_spelled and sentence.has("rule"))
    }
    has_value = bool(uses - {"", "index", "round-number"}) or not sentence.used.isdisjoint(clause)
    return (
        has_value
        or sentence.has("converge", start=clause.start, end=clause.stop)
        or _names_method(sentence, clause)
    )


def _bearable(sentence: Sentence, clause: range) -> float:
    """How many strange words put this clause in doubt."""

    def has(*words: str) -> bool:
        return sentence.has(*words, start=clause.start, end=clause.stop)

    is_request = sentence.has("ask", end=clause.stop) or sentence.source.text.endswith("?")
    if has("distances") and has("table"):
        return STRANGE_ELSEWHERE * 2  # It says what the table is about.
    if has("rule") and has("procedure", "group", "point") and not _gives(sentence, clause) and not is_request:
        return STRANGE_IN_AN_ASIDE
    is_denied = not _gives(sentence, clause) and any(_is_denial(sentence, at) for at in clause)
    if has("operation") and not is_request and not is_denied:
        return STRANGE_ELSEWHERE if _gives(sentence, clause) else STRANGE_IN_A_RULE
    is_story = _names_method(sentence, range(clause.stop, len(sentence.items)))
    is_on_topic = has("procedure", "dimension") or (has("group", "point") and not is_story)
    if is_on_topic and is_denied:
        return 0
    if _gives(sentence, clause) or has("ask") or not is_on_topic:
        return inf
    if len(clause) == len(sentence.items) and has("procedure", "numbered") and sentence.source.text.isascii():
        return STRANGE_IN_AN_ASIDE
    return STRANGE_ELSEWHERE if is_request else STRANGE_IN_A_RULE


def _is_denial(sentence: Sentence, at: int) -> bool:
    """A textbook step says what is done, unless it is about stopping or a point's own neighbourhood."""
    is_usual = sentence.has("stop", "itself", "converge") or sentence.source.text.endswith("?")
    return (sentence.says(at, "not") or sentence.text(at) in ("不", "勿")) and not is_usual


def _strangeness(ledger: Ledger, sentence: Sentence, at: int) -> float:
    """1 for a word that no textbook account of the method uses. Two Chinese characters are a word."""
    item, recipe = sentence.at(at), _recipe_words(ledger.method.catalogue)
    text = sentence.text(at).lower()
    if text in recipe or text in ledger.headings or at in sentence.used:
        return 0
    if not isinstance(item, Token):
        return STRANGE_IN_A_RULE * sentence.says(at, "contrary")
    if is_everyday(text, "textbook"):
        return 0
    return 0.5 if item.kind is Kind.CHINESE else float(item.kind is Kind.WORD and len(text) > 2)


@cache
def _recipe_words(name: str) -> set[str]:
    """The words of the method's own summary and recipe."""
    entries = (each for language in LANGUAGES for each in catalogue(language, name).items())
    text = " ".join(text for key, text in entries if key.startswith(("summary", "recipe")))
    return set(re.findall(r"[a-z]+|[^ -~]", text.lower()))
