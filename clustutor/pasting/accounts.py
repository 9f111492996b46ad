"""The accounting. Each value must have a use, or say again what is known."""

from __future__ import annotations

import re

from clustutor.pasting.counts import unit_of
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.procedure import check_procedure, follows_the_task
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.values import Run, Shape
from clustutor.scanning.cues import Role, symbol_of

_SYMBOLS_OF_SIZES = dict.fromkeys("nN", "point") | dict.fromkeys("kK", "group") | dict.fromkeys("dDmMp", "")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")


def account(ledger: Ledger) -> None:
    for placed in ledger.tables:
        ledger.doubt("unused-table", placed.table.line, " ".join(placed.table.rows[0]))
    for sentence in ledger.sentences:
        for at, run in enumerate(sentence.items):
            if isinstance(run, Run) and not _is_accounted_for(ledger, sentence, at, run):
                ledger.doubt("unused", sentence.source.line, _with_context(sentence, at))
    check_procedure(ledger)
    _check_subscripts(ledger)
    _check_rivals(ledger)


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
        return (_is_loose_talk if first.is_spelled else _is_true_count)(ledger, sentence, at, run)
    if run.use.startswith("round-"):
        return "rounds" in ledger.method.keys or run.use == "round-number"
    if run.use or (first.is_ordinal and (unit_of(sentence, at) != "point" or sentence.asks)):
        return True
    if run.shape is Shape.LABEL or (run.shape is Shape.SET and first.members[0].shape is Shape.LABEL):
        return _are_only_mentioned(ledger, sentence, at, run)
    if _is_restated(ledger, sentence, at, run) or _is_in_formula(sentence, at, run):
        return True
    if first.name:
        return first.name in _SYMBOLS_OF_SIZES and run.count in _sizes(ledger, _SYMBOLS_OF_SIZES[first.name])
    return _counts_things(sentence, at) and run.count in _sizes(ledger, "")


def _counts_things(sentence: Sentence, at: int) -> bool:
    """As in `30 melons`, where we do not know the noun."""
    is_noun = sentence.text(at + 1).isalpha() and not sentence.says(at + 1, "and", "step")
    return is_noun and not sentence.has("stop", "procedure", "most", start=at - 2, end=at)


def _sizes(ledger: Ledger, unit: str) -> set[int]:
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
    by_name = {"point": points, "group": groups, "dimension": {data.dimensions}}
    return by_name.get(unit, points | groups | {data.dimensions})


def _is_loose_talk(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    """As in `the two trees`. It is not if it sets a limit, or tells of more points than were found."""
    count, found = run.count or 0, len(ledger.data.labels)
    if count < 2 or sentence.source.own:
        return True
    is_rule = follows_the_task(ledger, sentence)
    if sentence.has("stop", "most", start=at - 2, end=at) or (is_rule and unit_of(sentence, at) == "step"):
        return not is_rule
    is_odd = count not in _sizes(ledger, "") and count > 2
    return not is_odd or not (count > found > 1 or (is_rule and not sentence.asks))


def _is_true_count(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    unit, data = unit_of(sentence, at), ledger.data
    found = {"point": len(data.labels), "dimension": data.dimensions, "group": len(ledger.values("clusters"))}
    is_unknown = (
        not found[unit] and not data.contingency and (unit != "group" or "clusters" in ledger.method.needs)
    )
    return (
        run.count in _sizes(ledger, unit)
        or is_unknown
        or (unit == "point" and run.count == 2 and sentence.asks)
    )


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
    asking = (
        each for other in ledger.sentences if other.asks for each in other.items if isinstance(each, Run)
    )
    if (
        len(named) == 1
        and any(value.text in named for each in asking for value in each.values)
        and not sentence.has("ignore")
    ):
        return True
    is_described = re.match(r"are|is|were|belong|correspond|是|属", sentence.text(at + 1)) is not None
    is_singled_out = sentence.has("procedure", "only", "ignore", "twist", "group") or any(
        each.has("rest") for each in ledger.sentences if each.asks
    )
    if is_described and not is_singled_out and not follows_the_task(ledger, sentence):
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
    places = {each.text for value in ledger.values("clusters") for each in value.members}
    places |= set(re.findall(r"\([^()]*\)|(?<![\w.(])-?[\d.]+(?=,|$)", text))
    if (
        sentence.asks
        and len(run.values) < 3
        and all(value.text in places and not value.name for value in run.values)
    ):
        return sentence.has("point", "group", end=at) or run.shape is Shape.POINT
    bounds = re.search(
        r"(?:from|of|从|取值为?) ?(\d+) ?(?:to|到|至) ?(\d+)|(\d+) ?到 ?(\d+)", sentence.source.text
    )
    if bounds and ledger.data.points and run.text in bounds.groups() and "scale" not in ledger.method.keys:
        least, most = map(int, filter(None, bounds.groups()))
        return all(least <= each <= most for point in ledger.data.points.values() for each in point)
    stated = (fact.values for fact in ledger.facts if fact.line == sentence.source.line)
    if sentence.says(at - 1, "or_equal") and any(
        [run.text] == [each.text for each in values] for values in stated
    ):
        return True
    known = {*_NUMBER.findall(text), *map(str, range(len(ledger.data.labels) + 1))}
    if (
        sentence.has("example", end=at)
        and (ledger.data.pairs or "\n" in text)
        and set(_NUMBER.findall(run.text)) <= known
    ):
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


def _check_subscripts(ledger: Ledger) -> None:
    """`σ21` and a lone `σ2` are squares that have lost their height."""
    for key in ledger.method.keys:
        facts = [fact for fact in ledger.facts if fact.key == key]
        names = [symbol_of(value.name) for fact in facts for value in fact.values if value.name]
        found = {name.subscript for name in names if name.subscript and not name.base.isascii()}
        if found and found not in ({str(i + first) for i in range(len(found))} for first in (0, 1)):
            ledger.doubt("subscripts", facts[0].line, facts[0].values[0].name, key=key)


def _check_rivals(ledger: Ledger) -> None:
    """Values taken as variances are in doubt, if the text speaks of standard deviations."""
    for setting in ledger.method.settings:
        given = [key for key in setting.excludes if ledger.has(key)]
        for sentence in ledger.sentences if given and setting.name in setting.excludes else ():
            named = {key for at in range(len(sentence.items)) for key in sentence.named(at, Role.SETTING)}
            if (
                named & set(setting.excludes)
                and named.isdisjoint(given)
                and not sentence.asks
                and sentence.source.own is None
            ):
                ledger.doubt("procedure", sentence.source.line, sentence.source.text)
