"""The accounting. Each value must have a use, or say again what is known."""

import re

from clustutor.authoring.settings import Centres
from clustutor.pasting.doubts.clauses import has_begun
from clustutor.pasting.doubts.procedure import check_procedure
from clustutor.pasting.doubts.sizes import is_true_count
from clustutor.pasting.language.facts import is_textbook
from clustutor.pasting.language.values import Run, Shape, members_of, shapes_of, texts_of
from clustutor.pasting.language.weighing import speaks_of_work
from clustutor.pasting.ledger import Doubt, Ledger, named_key
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role, symbol_of
from clustutor.words import say

_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")
_PLACE = re.compile(r"\([^()]*\)|(?<![\w.(])-?[\d.]+(?=,|$)")
_SCALE = re.compile(r"(?<![\w.])(\d+) ?(?:to|-|~|到|至) ?(\d+)(?!\.?\d)")


def account(ledger: Ledger) -> None:
    for placed in ledger.tables:
        ledger.doubt("unused-table", placed.table.line, " ".join(placed.table.rows[0]))
    for sentence in ledger.sentences:
        for at, run in enumerate(sentence.items):
            if isinstance(run, Run) and not _is_accounted_for(ledger, sentence, at, run):
                ledger.doubt("unused", sentence.line, _with_context(sentence, at))
    _check_size(ledger)
    check_procedure(ledger)
    _check_subscripts(ledger)
    _check_rivals(ledger)


def _with_context(sentence: Sentence, at: int) -> str:
    following = sentence.text(at + 1)
    return sentence.text(at) + (f" {following}" if following.isalpha() and len(following) > 3 else "")


def _is_accounted_for(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    if run.use == "round-count":
        return "rounds" in ledger.method.keys or run.count == len(ledger.labels)  # `skulls of five epochs`
    if run.use not in ("", "count"):
        return True
    if run.first.is_ordinal:
        return sentence.asks or sentence.has("example", end=at) or not has_begun(ledger, sentence, at)
    if Shape.LABEL in shapes_of([run.first, *run.first.members[:1]]):
        return _are_only_mentioned(ledger, sentence, at, run)
    if run.is_one_or_two and is_textbook(sentence.prose(sentence.positions), ledger.topics):
        return True  # `Only two clusters are merged in each step`
    checks = (is_true_count, _is_restated, _is_scale, _is_in_formula, _is_beside_the_question)
    return any(check(ledger, sentence, at, run) for check in checks)


def _are_only_mentioned(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """Names that a clause picks out are weighed with its words. A name that the data lack is in doubt."""
    labels, named = set(ledger.labels), set(texts_of(members_of(run.values) or run.values))
    families = {symbol_of(label).base for label in labels if symbol_of(label).subscript}
    if any(symbol_of(name).base in families for name in named - labels) and sentence.source.own is None:
        return False
    if run.shape is Shape.SET:
        return named >= labels and len(run.values) == 1
    # Beside a setting's list, another list of some of the points may belong to it.
    is_beside = any(each.use and each.shape is Shape.LABEL for each in sentence.all_runs(sentence.clause(at)))
    is_beside = is_beside and 1 < len(named & labels) < len(labels)
    # `Let cluster A hold o1 and o3, and cluster B o4 and o5`
    lists = [other for other, each in sentence.runs(Shape.LABEL) if each.values[1:]]
    groups = [other for other in lists if sentence.has("numbered", start=other - 4, end=other)]
    is_given = (is_beside or (at in groups and len(groups) > 1)) and not sentence.has("ask", end=at)
    return not run.first.name and not is_given


def _is_restated(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """A point that is asked about by its coordinates, the centres again, or an example from the table."""
    data, labels = " ".join(ledger.data_keys.values()), ledger.labels
    if all(value.name and f"{value.name} = {value.text}" in data for value in run.values):
        return sentence.asks
    places = {*texts_of(members_of(ledger.values("clusters"))), *_PLACE.findall(data), *labels}
    if all(value.text in places and not value.name for value in run.values):
        is_of_a_point = sentence.has("point", "group", end=at) or run.shape is Shape.POINT
        is_of_a_point |= sentence.mentions("one_swap") or (
            sentence.text(at - 1) == "of" and ledger.has("clusters")
        )
        is_asked_about = sentence.asks and is_of_a_point and len(run.values) < 3
        is_asked_about &= not sentence.mentions("after_swap")  # That is worked out only for named points.
        centres = [ledger.places(values) for values in map(ledger.values, ledger.keys_of(Centres)) if values]
        is_given = len(run.values) == len(labels) or ledger.places(run.values) in filter(None, centres)
        if is_asked_about or is_given:
            return True
    known = {*_NUMBER.findall(data), *map(str, range(len(labels) + 1))}
    is_table = bool(ledger.data.pairs) or "\n" in data
    return sentence.has("example", end=at) and is_table and set(_NUMBER.findall(run.text)) <= known


def _is_scale(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """`from 1 to 10` where the data lie so, or `1 = identical` beside a matrix or bits."""
    numbers = [each for point in (ledger.data.points or {}).values() for each in point]
    if "scale" in ledger.method.keys:
        return False
    for scale in _SCALE.finditer(sentence.source.text):
        if set(_NUMBER.findall(run.text)) <= set(scale.groups()):
            least, most = map(int, scale.groups())
            return most == len(ledger.labels) or all(least <= each <= most for each in numbers)
    is_defined = sentence.text(at + 1) in ("=", "means", "表", "代") or sentence.text(at - 1) == "("
    return run.text in ("0", "1") and is_defined and all(each in (0, 1) for each in numbers)


def _is_in_formula(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """The 1 and the 2 of `N(N − 1)/2`. A factor before a bracket or a letter is a weight instead."""
    numbers = set(_NUMBER.findall(" ".join(each.text for each in run.values)))
    if run.shape is not Shape.NUMBER or not numbers <= {"0", "1", "2"}:
        return False
    name, following = run.first.name, sentence.text(at + 1)
    is_index = name in ("i", "j", "t") or bool(name and "…" in sentence.source.text)
    is_operand = sentence.text(at - 1) in ("-", "/", "^", "+", "‖") or following in ("/", "-")
    is_factor = following in ("(", "|", "×", "*") or (len(following) < 3 and following.isalpha())
    return is_index or (is_operand and not is_factor and "=" in sentence.source.text)


def _is_beside_the_question(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """A lone number in a title, a footer or a story before the question, where no word gives it a meaning."""
    source = sentence.source
    has_meaning = any(
        sentence.says(each, "round", "step", "stop", "most")
        or (sentence.named(Role.SETTING, each) and not sentence.says(each, "group"))
        for each in (sentence.positions if source.is_caption else range(at - 2, at + 3))
    )
    is_numbering = not has_begun(ledger, sentence, at) and sentence.text(at + 1) in ("", ".", ":", ")")
    is_numbering |= sentence is ledger.sentences[0] and at == 0 and sentence.text(1).istitle()
    is_story = source.text.isascii() and not speaks_of_work(source.text)
    is_story = is_story and not has_begun(ledger, sentence, len(sentence.items))
    is_lone = run.shape is Shape.NUMBER and len(run.values) < 3 and not run.first.name
    return is_lone and not has_meaning and (source.is_caption or is_numbering or is_story)


def _check_size(ledger: Ledger) -> None:
    """Too few points to cluster are only those that the text happens to mention."""
    keys = set(ledger.method.keys)
    fewest = 1 if keys & {"weights", "clusters", "rate"} else 3 if "init" in keys else 2
    if 0 < len(ledger.labels) < fewest and not ledger.is_ours:
        ledger.doubts.append(Doubt(say("pasting.no-data"), "points"))


def _check_subscripts(ledger: Ledger) -> None:
    """`σ21` and a lone `σ2` are squares that have lost their height."""
    for key in ledger.method.keys:
        facts = [fact for fact in ledger.facts if fact.key == key]
        names = [symbol_of(value.name) for fact in facts for value in fact.values if value.name]
        found = {name.subscript for name in names if name.subscript and not name.base.isascii()}
        if found and found not in ({str(i + first) for i in range(len(found))} for first in (0, 1)):
            ledger.doubt("subscripts", facts[0].line, facts[0].values[0].name, key=named_key(key))


def _check_rivals(ledger: Ledger) -> None:
    """Values taken as variances are in doubt, if the text speaks of standard deviations."""
    groups = {frozenset(each.excludes) for each in ledger.method.settings if each.name in each.excludes}
    for sentence in (each for each in ledger.sentences if not each.asks and not each.source.own):
        for rivals in groups:
            named = rivals.intersection(sentence.settings)
            if named and any(map(ledger.has, rivals)) and not any(map(ledger.has, named)):
                ledger.doubt("procedure", sentence.line, sentence.source.text)
