"""The accounting. Each value must have a use, and each sentence on the procedure must be understood."""

from __future__ import annotations

import re

from clustutor.pasting.counts import unit_of
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.phrases import is_everyday
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.values import Run, Shape
from clustutor.scanning.cues import Phrase, Role, symbol_of
from clustutor.scanning.tokens import Kind, Token
from clustutor.words import LANGUAGES, catalogue

MOST_STRANGE_WORDS = 2
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")
_ABSOLUTE_SUM = re.compile(r"= ?\|[^|]+-[^|]+\|(?: ?\+ ?\|[^|]+-[^|]+\|)+ ?(?![-+×*/²^|])")
_OWN_METRIC = re.compile(r"\b(?:d|dist|distance|D|ρ) ?\(.{1,40}\) ?= ?[^\d ]|\|[^|]+-[^|]+\|")


def account(ledger: Ledger) -> None:
    for placed in ledger.tables:
        ledger.doubt("unused-table", placed.table.line, " ".join(placed.table.rows[0]))
    for sentence in ledger.sentences:
        for at, run in enumerate(sentence.items):
            if isinstance(run, Run) and not _is_accounted_for(ledger, sentence, at, run):
                ledger.doubt("unused", sentence.source.line, _with_context(sentence, at))
        if sentence.source.own is None and not sentence.is_discussion:
            _read_formula(ledger, sentence)
            if _changes_the_procedure(ledger, sentence):
                ledger.doubt("procedure", sentence.source.line, sentence.source.text)
    _check_subscripts(ledger)


def _with_context(sentence: Sentence, at: int) -> str:
    following = sentence.text(at + 1)
    return (
        f"{sentence.text(at)} {following}"
        if following.isalpha() and len(following) > 3
        else sentence.text(at)
    )


def _is_accounted_for(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    first = run.values[0]
    if run.use == "count" or (not run.use and first.is_spelled and not first.is_ordinal):
        return _is_true_count(ledger, sentence, at, run)
    if run.use.startswith("round-"):
        return "rounds" in ledger.method.keys or run.use == "round-number"
    if run.use or (first.is_ordinal and unit_of(sentence, at) != "point"):
        return True
    if run.shape is Shape.LABEL or (run.shape is Shape.SET and first.members[0].shape is Shape.LABEL):
        return _are_only_mentioned(ledger, sentence, at, run)
    if _is_restated(ledger, sentence, at, run) or _is_in_formula(sentence, at, run):
        return True
    is_count = run.count is not None and (
        first.name in tuple("NnKkdDMm") or isinstance(sentence.at(at + 1), (Token, Phrase))
    )
    return (is_count and first.name + "_" != "_" + "" and run.count in _sizes(ledger, first.name)) or (
        is_count and not first.name and _counts_things(sentence, at) and run.count in _sizes(ledger, "")
    )


def _counts_things(sentence: Sentence, at: int) -> bool:
    """As in `30 melons`, where we do not know the noun."""
    is_noun = sentence.text(at + 1).isalpha() and not sentence.says(at + 1, "and", "step")
    return is_noun and not sentence.has("stop", "procedure", "most", start=at - 2, end=at)


def _sizes(ledger: Ledger, name: str) -> set[int]:
    """What the numbers of points, coordinates or groups turn out to be."""
    data = ledger.data
    points = {len(data.labels)} | {sum(len(each.members) for each in ledger.values("clusters"))}
    lists = {len(ledger.values(key)) for key in ledger.method.keys}
    groups = lists | {
        len(set(value.text.split())) for key in ("clusters", "classes") for value in ledger.values(key)
    }
    groups |= {value.text.count(":") for key in ledger.method.keys for value in ledger.values(key)}
    if data.contingency:
        points = {sum(map(sum, data.contingency.counts))}
        groups = {len(data.contingency.clusters), len(data.contingency.classes)}
    by_name = {"n": points, "point": points, "k": groups, "group": groups, "dimension": {data.dimensions}}
    return by_name.get(name.lower(), points | groups | {data.dimensions})


def _is_true_count(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """A number in words is often loose talk, unless it says that there are more points than were found."""
    unit, count, found = unit_of(sentence, at), run.count or 0, len(ledger.data.labels)
    if run.values[0].is_spelled:
        is_limit = (unit == "step" and count > 1) or sentence.has("stop", "most", start=at - 2, end=at)
        return not (is_limit and count > 1) and not (unit == "point" and count > found > 1)
    is_unknown = (
        not {"point": found, "dimension": ledger.data.dimensions}.get(unit, 1) and not ledger.data.contingency
    )
    if (
        unit == "group"
        and not ledger.values("clusters")
        and "clusters" in ledger.method.needs
        and not ledger.data.contingency
    ):
        return True
    return count in _sizes(ledger, unit) or is_unknown or (unit == "point" and count <= 2 and sentence.asks)


def _are_only_mentioned(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """Names may be listed, or asked about. Some of them, picked out to no known end, are in doubt."""
    labels = set(map(str, ledger.data.labels))
    named = {each.text for value in run.values for each in value.members or [value]}
    if run.values[0].name and run.shape is Shape.LABEL:
        return False
    if len(named) == 1 and re.search(rf"\b{re.escape(run.values[0].text)}\([a-z]", sentence.source.text):
        return True  # a function, as in `D(x)`
    if (not named & labels and run.shape is Shape.LABEL) or (
        named >= labels and len(run.values[0].members) in (0, len(named))
    ):
        return True
    is_asked_about = sentence.asks or sentence.source.is_bullet or sentence.source.own is not None
    is_answer = any(sentence.named(each, Role.ANSWER) for each in range(len(sentence.items)))
    if run.shape is Shape.SET:
        return False
    is_listing = "…" in sentence.source.text or re.search(
        r"\d ?(?:-|~|to|到|至) ?[A-Za-z]+\d|\b[A-Z] ?(?:-|~|to|到|至) ?[A-Z]\b", sentence.source.text
    )
    is_axis = named <= {"x1", "x2", "X1", "X2"} and len(named) == 2
    return (
        bool(is_listing)
        or is_axis
        or sentence.has("example")
        or len(labels) < 3
        or (is_asked_about and (is_answer or len(named) < 3) and not sentence.has("ignore", "again"))
    )


def _is_restated(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """An example from the table, or a point that is named again with its coordinates."""
    text = " ".join(ledger.data_keys.values())
    if all(value.name and f"{value.name} = {value.text}" in text for value in run.values):
        return sentence.asks
    stated = (fact.values for fact in ledger.facts if fact.line == sentence.source.line)
    if sentence.says(at - 1, "or_equal") and any(
        [run.text] == [each.text for each in values] for values in stated
    ):
        return True
    known = {*_NUMBER.findall(text), *map(str, range(len(ledger.data.labels) + 1))}
    if sentence.has("example", end=at) and set(_NUMBER.findall(run.text)) <= known:
        return True
    is_label = all(value.text in ledger.data.labels and not value.name for value in run.values)
    return is_label and (
        len(run.values) == len(ledger.data.labels) or (sentence.asks and sentence.says(at - 1, "point"))
    )


def _is_in_formula(sentence: Sentence, at: int, run: Run) -> bool:
    """The 1 and the 2 of `N(N − 1)/2`. A factor before a bracket or a letter is a weight instead."""
    if run.shape is not Shape.NUMBER or not set(
        _NUMBER.findall(" ".join(each.text for each in run.values))
    ) <= {"0", "1", "2"}:
        return False
    is_index = run.values[0].name in ("i", "j", "t") or (run.values[0].name and "…" in sentence.source.text)
    is_operand = sentence.text(at - 1) in ("-", "/", "^", "+", "‖") or sentence.text(at + 1) in ("/", "-")
    is_factor = sentence.text(at + 1) in ("(", "|", "×", "*") or (
        len(sentence.text(at + 1)) < 3 and sentence.text(at + 1).isalpha()
    )
    return bool(is_index) or (is_operand and not is_factor and "=" in sentence.source.text)


def _read_formula(ledger: Ledger, sentence: Sentence) -> None:
    """A distance that is defined by a formula, and not named."""
    text = sentence.source.text
    if not _OWN_METRIC.search(text) or ledger.data.kind != "points" or ledger.has("metric"):
        return
    if _ABSOLUTE_SUM.search(text):
        ledger.state("metric", "manhattan", sentence)
    elif ledger.data.dimensions > 1 and not ledger.has("linkage"):
        ledger.doubt("procedure", sentence.source.line, text)


def _changes_the_procedure(ledger: Ledger, sentence: Sentence) -> bool:
    def has(word: str) -> bool:
        return any(
            sentence.says(at, word) and not _is_explained(ledger, sentence, at)
            for at in range(len(sentence.items))
        )

    if has("change") or (has("twist") and sentence.has("procedure")) or _has_foreign_metric(ledger, sentence):
        return True
    if sentence.has("tie"):
        return sentence.has("last")
    if has("ignore"):
        left_out = ledger.data.reading.left_out if ledger.data.reading else ()
        is_column = any(name.lower() in sentence.source.text.lower() for name in left_out)
        return not is_column and "columns" not in ledger.data_keys
    if (
        sentence.has("less")
        and not sentence.has("or_equal")
        and "eps" in ledger.method.keys
        and sentence.has("distances")
    ):
        return True
    if sentence.has("itself") and sentence.has("not") and "count_self" in ledger.method.keys:
        return not ledger.has("count_self")
    # The sentence that sets the task also names what the data are about.
    most = MOST_STRANGE_WORDS * (
        1 + any(sentence.named(at, Role.METHOD) for at in range(len(sentence.items)))
    )
    is_rule = sentence.has("operation") or (sentence.has("rule") and sentence.has("procedure"))
    return (
        is_rule
        and not sentence.asks
        and not sentence.has("harmless")
        and _strange_words(ledger, sentence) > most
    )


def _is_explained(ledger: Ledger, sentence: Sentence, at: int) -> bool:
    """A word that gave a setting, heads a column or names one of the method's own things changes nothing."""
    is_own = any(sentence.named(at, role) for role in (Role.SETTING, Role.ANSWER, Role.METHOD))
    is_own = is_own and not (
        sentence.named(at, Role.SETTING) == ["metric_weights"] and not ledger.has("metric_weights")
    )
    return at in sentence.used or is_own or sentence.text(at).lower() in ledger.headings


def _has_foreign_metric(ledger: Ledger, sentence: Sentence) -> bool:
    """`Canberra distance`, or any metric but the Euclidean in a method that has no choice of one."""
    metrics = {value.text for value in ledger.values("metric")} - {"euclidean", "squared-euclidean"}
    if "metric" not in ledger.method.keys and metrics and ledger.data.kind == "points":
        return any("metric" in sentence.named(at, Role.OPTION) for at in sentence.used)
    for at, item in enumerate(sentence.items[1:-1], 1):
        is_name = (
            isinstance(item, Token)
            and item.text.istitle()
            and len(item.text) > 3
            and sentence.text(at - 1).islower()
        )
        if is_name and sentence.text(at + 1).lower() in ("distance", "linkage", "metric", "norm"):
            return ledger.data.kind == "points" or sentence.text(at + 1) == "linkage"
    return False


def _strange_words(ledger: Ledger, sentence: Sentence) -> float:
    """How many words no textbook account of a method would use. Two Chinese characters count as one."""
    own = " ".join(
        text for language in LANGUAGES for text in catalogue(language, ledger.method.catalogue).values()
    )
    words = (
        item
        for item in sentence.items
        if isinstance(item, Token) and not is_everyday(item.text, "textbook") and item.text.lower() not in own
    )
    return sum(
        0.5 if each.kind is Kind.CHINESE else each.kind is Kind.WORD and len(each.text) > 2 for each in words
    )


def _check_subscripts(ledger: Ledger) -> None:
    """`σ21` and a lone `σ2` are squares that have lost their height."""
    for key in ledger.method.keys:
        facts = [fact for fact in ledger.facts if fact.key == key]
        names = [symbol_of(value.name) for fact in facts for value in fact.values if value.name]
        found = {name.subscript for name in names if name.subscript and not name.base.isascii()}
        if found and found not in ({str(i + first) for i in range(len(found))} for first in (0, 1)):
            ledger.doubt("subscripts", facts[0].line, facts[0].values[0].name, key=key)
