"""Which setting a value belongs to: by its symbol, or by the words next to it."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from clustutor.authoring import settings as kinds
from clustutor.authoring.settings import Centres, Count, Flag, Labels, Number, Option, Rows, Setting
from clustutor.pasting.claims.columns import BY_POINT
from clustutor.pasting.language.phrases import cues_of, is_everyday, listed
from clustutor.pasting.language.values import Run, Shape, Value
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import OURS, Sentence
from clustutor.scanning.cues import Role, symbol_of

# The most items between a cue and its value, first for the sure cases and then for the rest.
NEAR, FAR = 3, 12
_SHAPES = {
    (Count, Number): (Shape.NUMBER,),
    (kinds.Numbers,): (Shape.NUMBER, Shape.POINT, Shape.SET),
    (Rows,): (Shape.MATRIX,),
    (Centres, Labels): (Shape.NUMBER, Shape.POINT, Shape.LABEL, Shape.SET, Shape.MATRIX),
    (kinds.Clusters, Option, kinds.Options, Flag): (),
}


def is_single(setting: Setting[Any] | None) -> bool:
    return setting is None or isinstance(setting, (Count, Number, Option, Flag, Rows))


def _takes(ledger: Ledger, key: str, value: Value) -> bool:
    setting = ledger.setting(key)
    if value.shape is Shape.REFERENCE or key.endswith("decimals"):
        return True
    needed = listed()["only_with"].get(key)
    if setting is None or (needed and not _is_mentioned(ledger, needed)):
        return False
    return value.shape in next((each for kind, each in _SHAPES.items() if isinstance(setting, kind)), Shape)


def _is_mentioned(ledger: Ledger, option: str) -> bool:
    return any(cue.option == option for x in ledger.sentences for at in x.positions for cue in x.cues(at))


def claim_symbols(ledger: Ledger) -> None:
    """`k = 2` and `μ1 = 3`. Among names that are no symbols, a Latin letter is a label like them."""
    for sentence in ledger.sentences:
        items = sentence.items[:]
        for at, run in reversed(list(sentence.runs())):
            keys = _keys_by_symbol(ledger, sentence, at, run)
            groups = groupby(zip(keys, run.values, strict=True), key=lambda each: each[0])
            items[at : at + 1] = [Run([value for _, value in group], key) for key, group in groups]
        sentence.items = items
        for run in sentence.all_runs():
            if run.use in ledger.method.keys:
                ledger.claim(run.use, run, sentence)


def _keys_by_symbol(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> list[str]:
    # Several sets are clusters, whatever their names.
    are_clusters = run.shape is Shape.SET and len(run.values) > 1
    keys = ["" if are_clusters else _key_of_symbol(ledger, value) for value in run.values]
    names = [value.name for value in run.values]
    latin = {name for name in names if re.fullmatch(r"[A-Za-z]\d*", name)}
    if all(key or name in ("c", "k", "n") for key, name in zip(keys, names, strict=True)):  # Those count.
        labels = latin if latin == set(names) and _may_be_data(ledger, sentence, at, run, keys[0]) else set()
    else:
        labels = latin if latin & {"j", "J"} else latin - {"k", "K"}
    return ["" if name in labels else key for name, key in zip(names, keys, strict=True)]


def _key_of_symbol(ledger: Ledger, value: Value) -> str:
    """`c = 2` is one number, which counts the centres, and `c1 = 2` is one of a list."""
    cues = cues_of(ledger.method.name).for_symbol(value.name)
    keys = [cue.name for cue in cues if cue.role is Role.SETTING and _takes(ledger, cue.name, value)]
    singles = [key for key in keys if is_single(ledger.setting(key))]
    is_a_count = value.name in "cC" and value.shape is Shape.NUMBER
    lists = [key for key in keys if key not in singles and not (key == "init" and is_a_count)]
    return next(iter(lists if symbol_of(value.name).subscript else singles + lists), "")


def _may_be_data(ledger: Ledger, sentence: Sentence, at: int, run: Run, key: str) -> bool:
    """`p1, p2, p3` may be prototypes or points. They are points if the text has no longer list."""
    is_called_so = key in sentence.named(Role.SETTING, *range(at - NEAR, at))
    longest = max((other.size for _, _, other in ledger.runs() if other is not run), default=0)
    is_a_setting = is_single(ledger.setting(key)) or ledger.tables or is_called_so
    return run.size > max(longest, 2) and not is_a_setting


def claim_by_words(ledger: Ledger, reach: int, only_lists: bool = False) -> None:
    """A cue takes the next value that fits it, or else the one before; after `as`, the one before first.

    With `only_lists` it takes only one as long as another setting's, which is hardly the data.
    """
    lists = [Run(values) for values in map(ledger.values, ledger.method.keys) if values]
    lengths = {length for each in lists for length in (each.size, len(each.values))} - {0, 1}
    longest = max((run.size for _, _, run in ledger.runs()), default=0)
    for sentence, at in [(each, at) for each in ledger.sentences for at in each.positions]:
        keys = [] if at in sentence.used else _keys_named(sentence, at)
        is_sure = sentence.says(at, "ours", "listed") or ledger.tables or reach == FAR
        for other, run in _candidates(sentence, at, keys, reach) if keys else ():
            key = next((key for key in keys if _fits(ledger, key, run)), "")
            may_be_data = run.size == longest > 3 or sentence.has("point", start=at + 1, end=other)
            is_list = len(run.values) in lengths and other > at and not ledger.has(key)
            is_allowed = is_list if only_lists else is_sure or not may_be_data
            if key and is_allowed and not _is_only_mentioned(ledger, key, sentence, other):
                ledger.claim(key, run, sentence)
                sentence.used.add(at)
                break


def _keys_named(sentence: Sentence, at: int) -> list[str]:
    keys, text = sentence.named(Role.SETTING, at), sentence.text(at)
    is_asked_for = not {*keys}.isdisjoint(BY_POINT) and sentence.has("ask", end=at)
    is_vague = is_everyday(text, "no_settings") and not sentence.says(at, "listed")
    return [] if is_asked_for or (is_vague and sentence.text(at + 1) != "=") else keys


def _fits(ledger: Ledger, key: str, run: Run) -> bool:
    first, setting, is_one = run.first, ledger.setting(key), len(run.values) == 1
    is_a_count = is_one and first.name in ("n", "N", "k", "K") and run.shape is Shape.NUMBER
    if is_a_count or (first.is_spelled and not isinstance(setting, Count)):
        return False
    return _takes(ledger, key, first) and (is_one or not (is_single(setting) or run.shape is Shape.SET))


def _is_only_mentioned(ledger: Ledger, key: str, sentence: Sentence, at: int) -> bool:
    """In `Which centroid is nearest to C?` and `the responsibility for x3`, the point is no setting."""
    run = sentence.run(at)
    if run.first.name or run.shape in (Shape.SET, Shape.MATRIX) or sentence.source.own:
        return False
    if run.shape is Shape.LABEL and sentence.says(at - 1, "numbered"):
        return True  # `component A`
    if key == "height" and sentence.text(at - 1) == "into":
        return True  # `Cut the tree into 2` counts clusters.
    if key not in ledger.keys_of(Centres, Labels):
        is_stated = is_single(ledger.setting(key)) and any(each.use == key for each in sentence.all_runs())
        is_a_name = run.shape is Shape.LABEL and sentence.text(at - 1) != "="
        return is_a_name or (is_stated and sentence.text(at + 1).isalpha())
    if sentence.asks and key in ledger.keys_of(Labels) and ledger.has(key):
        return True
    lists = [len(fact.values) for fact in ledger.facts if fact.key == key and fact.scope == sentence.scope]
    if max(lists, default=0) > 1:
        return len(run.values) != max(lists)
    return sentence.asks and len(run.values) == 1 and len(ledger.values(key)) > 1


def _follows_its_value(sentence: Sentence, at: int) -> bool:
    """As in `A and D as seeds`, or `1.8 from its own cluster`."""
    start = sentence.clause(at).start
    links = [sentence.text(each + 1) for each in range(start, at) if isinstance(sentence.at(each), Run)]
    is_measured = links[-1:] in (["from"], ["to"]) and sentence.says(at, "listed")
    is_called = sentence.has("as", "is", start=max(at - 3, start), end=at) and not sentence.says(at + 1, "as")
    return is_measured or is_called


def _candidates(sentence: Sentence, at: int, keys: list[str], reach: int) -> Iterator[tuple[int, Run]]:
    if OURS in sentence.cues(at):
        steps, reach = [1], FAR
    elif _follows_its_value(sentence, at):
        steps = [-1, 1] if reach == FAR or not sentence.says(at, "listed") else [-1]
    else:
        is_asked_for = sentence.named(Role.ANSWER, at) and sentence.has("ask", start=at - 3, end=at)
        steps = [1, -1] if reach == FAR and not is_asked_for else [1]
    for step in steps:
        for other in range(at + step, at + step * (reach + 2), step):
            run = sentence.run(other)
            if not run.use and not run.first.is_ordinal:
                yield other, run
                if not run.first.is_spelled:
                    break
            is_taken = run.use not in ("", "nothing", "count", "index", "k", "stated")
            rivals = _keys_named(sentence, other)
            is_request = step == 1 and sentence.says(other, "ask") and sentence.text(other - 1) == ","
            if is_taken or is_request or sentence.text(other) == ";" or (other in sentence.used and rivals):
                break
            if rivals and set(rivals).isdisjoint(keys) and step == 1 and not sentence.says(other, "group"):
                break
