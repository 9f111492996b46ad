"""Changes to the algorithm that we know by sight: a metric of one's own, or a word such as `online`."""

import re

from clustutor.pasting.doubts.clauses import has_begun
from clustutor.pasting.language.phrases import about, mentions
from clustutor.pasting.language.weighing import Sort, words_in
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role

_ABSOLUTE_SUM = re.compile(
    r"(?:=|\bas|\bis|为) ?\|[^|]+-[^|]+\|(?: ?\+ ?\|[^|]+-[^|]+\|)+(?! ?(?:[-+×*/²^|]|squared|的))"
)
_OWN_METRIC = re.compile(
    r"\b(?:d|dist|distance|D|ρ) ?\(.{1,40}\) ?:?= ?(?:[^\d ]|\d+ ?[|(×*])|\|[^|]+-[^|]+\|"
)
_NAMED_METRIC = re.compile(r"[a-z] (?!Euclid)([A-Z][a-z]{3,}) (?:distance|metric|norm)")


def is_settled(ledger: Ledger, sentence: Sentence) -> bool:
    """It breaks ties as we do, or says to ignore a column that has been left out."""
    left_out = ledger.data.reading.left_out if ledger.data.reading else ()
    is_left_out = any(name.lower() in sentence.source.text.lower() for name in left_out)
    is_usual_tie = sentence.mentions("tie") and sentence.mentions("earliest", "not")
    return is_usual_tie or (is_left_out and (sentence.has("ignore", "only") or sentence.mentions("not")))


def without_harmless(ledger: Ledger, text: str) -> str:
    """Without any clause that asks for words, or visits the points in the order in which they are listed."""
    labels, places = ledger.labels, list((ledger.data.points or {}).values())
    orders = {"by_name": labels == sorted(labels), "by_value": places and places == sorted(places)}
    kinds = ["also_in_words", *(kind for kind in orders if orders[kind] and ledger.setting("eps"))]
    return ",".join(each for each in text.split(",") if not any(mentions(kind, each) for kind in kinds))


def says_a_change(ledger: Ledger, sentence: Sentence) -> bool:
    of_options = (_has_own_metric, _blends_options, _switches_midway, _leaves_an_option)
    checks = (*of_options, _picks_coordinates, _picks_a_point, _is_strict)
    is_listed = _says(ledger, sentence, "change", "ignore") or sentence.mentions("tie")
    return is_listed or any(check(ledger, sentence) for check in checks)


def _says(ledger: Ledger, sentence: Sentence, *kinds: str) -> bool:
    """A word that gave a setting, heads a column or names one of the method's own things changes nothing."""
    explained = {*ledger.headings, *sentence.explained, *about(ledger.method.name, "also_says")}
    for at in set(sentence.where(*kinds)) - sentence.used:
        keys = [x for x in sentence.named(Role.SETTING, at) if ledger.has(x) or x in ledger.method.needs]
        is_own = keys or sentence.named(Role.ANSWER, at) or sentence.named(Role.METHOD, at)
        if not is_own and sentence.text(at).lower() not in explained:
            return True
    return False


def _options(sentence: Sentence, key: str) -> set[str]:
    return {cue.option for at in sentence.used for cue in sentence.cues(at) if cue[:2] == (Role.OPTION, key)}


def _has_own_metric(ledger: Ledger, sentence: Sentence) -> bool:
    """`Canberra distance`, one that only a formula defines, or one in a method that has no choice of them."""
    text, metrics = sentence.source.text, _options(sentence, "metric")
    if ledger.data.kind != "points":
        return False
    if _OWN_METRIC.search(text) and not ledger.has("metric"):
        if _ABSOLUTE_SUM.search(text) and text.count("|") == 2 * ledger.data.dimensions:
            ledger.state("metric", "manhattan", sentence)
        elif ledger.data.dimensions > 1 or "²" in text:
            return True
    if ledger.data.dimensions > 1 and sentence.mentions("one_gap") and not sentence.mentions("all_gaps"):
        return True  # An absolute difference is Manhattan only on a line, or summed.
    is_unwanted = "metric" not in ledger.method.keys and bool(metrics - {"euclidean", "squared-euclidean"})
    return is_unwanted or (not metrics and _NAMED_METRIC.search(text) is not None)


def _blends_options(ledger: Ledger, sentence: Sentence) -> bool:
    """`the mean of the shortest and the longest distance`"""
    return len(_options(sentence, "linkage")) > 1 and sentence.mentions("blend")


def _switches_midway(ledger: Ledger, sentence: Sentence) -> bool:
    """`From the second round on, use Manhattan distance`"""
    has_option = any(_options(sentence, key) for key in ("linkage", "metric", "update"))
    return has_option and sentence.mentions("from_then_on") and not sentence.asks


def _leaves_an_option(ledger: Ledger, sentence: Sentence) -> bool:
    """A word such as `median` names an option of the method, and has not been taken as one."""
    is_a_question = sentence.asks and "which " in sentence.source.text.lower()  # `Which point is farthest?`
    for at in () if is_a_question else set(sentence.positions) - sentence.used:
        keys, text = sentence.named(Role.OPTION, at), sentence.text(at)
        is_strong = [sort for _, sort in words_in(text, ledger.method.name)] == [Sort.STRONG]
        if is_strong and keys and not any(key == "metric" or ledger.has(key) for key in keys):
            return has_begun(ledger, sentence, at) and sentence.mentions("update", "between_groups")
    return False


def _picks_coordinates(ledger: Ledger, sentence: Sentence) -> bool:
    """`by the second attribute`, or `using x only`"""
    if ledger.data.dimensions < 2 or "columns" in ledger.data_keys:
        return False
    for at in sentence.where("dimension"):
        is_asked = sentence.has("ask", start=sentence.clause(at).start, end=at)
        if sentence.run(at - 1).first.is_ordinal and not is_asked:
            return not sentence.has("is")
    words = set(re.findall(r"\w+", sentence.source.text.lower()))
    is_about_axes = sentence.has("dimension") or not words.isdisjoint({*"xyz", *ledger.headings})
    return is_about_axes and _says(ledger, sentence, "only")


def _is_strict(ledger: Ledger, sentence: Sentence) -> bool:
    """`at a distance of less than ε`"""
    is_less = any(
        not sentence.named(Role.OPTION, at + 1, at + 2) for at in sentence.where("less")
    )  # `under L1`
    is_less = is_less and not sentence.has("or_equal") and not sentence.mentions("table_below")
    return "eps" in ledger.method.keys and is_less and sentence.mentions("distances")


def _picks_a_point(ledger: Ledger, sentence: Sentence) -> bool:
    """`The new centre is the point closest to the mean` has only textbook words."""
    return "update" in ledger.method.keys and sentence.mentions("point_as_centre")
