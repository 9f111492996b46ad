"""Clusters and classes that a question gives: as sets, as lists of names, or as a label for each point."""

from collections.abc import Sequence

from clustutor.authoring.settings import Clusters
from clustutor.pasting.language.phrases import about
from clustutor.pasting.language.values import Run, Shape, Value, group, members_of, texts_of
from clustutor.pasting.ledger import Found, Ledger
from clustutor.pasting.sentences import OURS, Sentence
from clustutor.scanning.cues import Role


def claim_groups(ledger: Ledger) -> None:
    """Each goes to the setting that the nearest word names, or else to that of the one before."""
    keys = ledger.keys_of(Clusters)
    groups = _groups(ledger, keys) if keys else []
    key = "clusters" if "clusters" in keys else ""
    if "classes" in keys and {_key_for(sentence, at, keys) for sentence, at, _ in groups} == {"", "clusters"}:
        key = "classes"  # Those before the first word for clusters need none: `A and B are ripe`.
    for sentence, at, run in groups:
        if key := _key_for(sentence, at, keys) or (key if "clusters" in keys else ""):
            ledger.claim(key, run, sentence, _as_sets(run, keys))
    if len(keys) > 1 and not ledger.has(keys[1]) and not ledger.mentions("one_sided"):
        _tell_two_partitions_apart(ledger, *keys[:2])


def _tell_two_partitions_apart(ledger: Ledger, first: str, second: str) -> None:
    """Where neither is called the truth, the second begins with the first point to come up again."""
    key, seen = first, set[str]()
    for at, fact in enumerate(ledger.facts):
        members = {each.text for value in fact.values for each in value.members or [value]}
        if fact.key == first:
            key = second if members & seen or (seen and fact.values[0].shape is Shape.LABEL) else key
            ledger.facts[at], seen = fact._replace(key=key), seen | members


def claim_starting_groups(ledger: Ledger) -> None:
    """Where a run has no other start, groups that the text gives can only be that."""
    for key in ledger.keys_of(Clusters) if ledger.mentions("carry_on", "start") else ():
        rivals = [each.name for each in ledger.method.settings if key in each.excludes]
        if not rivals or any(map(ledger.has, (key, *rivals))):
            continue
        labels, sets, runs = ledger.labels, _sets(ledger), ledger.runs(Shape.LABEL, Shape.NUMBER)
        lists = [x for x in runs if set(texts_of(x.run.values)) < set(labels) and not x.run.first.name]
        is_partition = sorted(value.text for each in lists for value in each.run.values) == sorted(labels)
        for sentence, _, run in sets or (lists if is_partition else []):
            ledger.claim(key, run, sentence, _as_sets(run, [key]))
        if sets and not ledger.data_keys:
            ledger.keep_data("points", ", ".join(texts_of(members_of(ledger.values(key)))))
        if ledger.column_of_groups and not ledger.has(key):
            ledger.state(key, *ledger.column_of_groups)


def claim_starting_labels(ledger: Ledger) -> None:
    """`The initial cluster labels are 1, 2, 1, 2`"""
    for sentence, _, run in ledger.runs(Shape.NUMBER, Shape.POINT) if ledger.setting("init_clusters") else ():
        are_labels = _repeats(run.entries) and all(each.text in tuple("0123456789") for each in run.entries)
        if are_labels and sentence.mentions("labels") and sentence.mentions("start"):
            labels = Value(Shape.LABEL, " ".join(texts_of(run.entries)))
            ledger.claim("init_clusters", run, sentence, [labels])


def _key_for(sentence: Sentence, at: int, keys: Sequence[str]) -> str:
    """The nearest cue before it, else after it. `true clusters` are classes, so a rarer key wins a tie."""
    for other in (*range(at - 1, -1, -1), *range(at + 1, len(sentence.items))):
        if set(sentence.named(Role.SETTING, other)) & set(keys):
            near = (other,) if OURS in sentence.cues(other) else (other - 2, other - 1, other)
            return max(set(sentence.named(Role.SETTING, *near)) & set(keys), key=keys.index)
    return ""


def _groups(ledger: Ledger, keys: Sequence[str]) -> list[Found]:
    sets = _sets(ledger)
    found = list(sets)
    if "clusters" not in keys:
        return found
    for sentence in ledger.sentences:
        if not any(each.sentence is sentence for each in sets) and not (sentence.asks and found):
            found += _lists_of_names(ledger, sentence)
    if "classes" in keys or not (found or ledger.tables):
        lists = _lists_of_values(ledger)
        found += lists if len(lists) > 1 or found else []
    return sorted(found, key=lambda each: (ledger.sentences.index(each.sentence), each.at))


def _lists_of_values(ledger: Ledger) -> list[Found]:
    """Each cluster may be a list of coordinates, or each point have a label. No list is the whole data."""
    found = [x for x in ledger.runs(Shape.POINT, Shape.NUMBER) if len(x.run.values) > 1 or x.run.size > 3]
    if "classes" in ledger.method.keys:
        return [each for each in found if _repeats(each.run.entries)]
    is_told = "clusters" in ledger.method.needs or all(map(_is_introduced, found))
    return found if is_told and not _repeats([value for each in found for value in each.run.values]) else []


def _repeats(values: Sequence[Value]) -> bool:
    return len(set(texts_of(values))) < len(values)


def _is_introduced(found: Found) -> bool:
    """Whether a word for a cluster leads to these coordinates, or follows them."""
    sentence, at, _ = found
    start = max((other for other in range(at) if sentence.run(other).size > 1), default=0)
    is_followed = sentence.has("numbered", start=at + 1, end=at + 4) and not sentence.asks
    return is_followed or sentence.has("numbered", start=start, end=at)


def _lists_of_names(ledger: Ledger, sentence: Sentence) -> list[Found]:
    """`P1 and P2 are in cluster 1`, but not `cluster C1`, nor the list of all the points before them."""
    lists = [
        Found(sentence, at, run)
        for at, run in sentence.runs(Shape.LABEL)
        if not run.first.name
        and "…" not in (sentence.text(at - 2), sentence.text(at + 2))
        and (len(run.values) > 1 or not sentence.says(at - 1, "numbered"))
    ]
    told = [each for each in lists if not sentence.has("ask", end=each.at)]
    lists = told if len(told) > 1 else lists
    # Classes need no word: `A, B are ripe, while C, D are not`.
    is_about_groups = sentence.has("group") or "clusters" in sentence.settings or ledger.setting("classes")
    if not is_about_groups or (sentence.asks and all(len(each.run.values) == 1 for each in lists)):
        return []
    later = {value for each in lists[1:] for value in each.run.values}
    lists = lists[1:] if len(lists) > 2 and later == set(lists[0].run.values) else lists
    return lists if len(lists) > 1 or any(run.use == "index" for run in sentence.all_runs()) else []


def _sets(ledger: Ledger) -> list[Found]:
    return [each for each in ledger.runs(Shape.SET) if not _is_everything(ledger, each.run)]


def _is_everything(ledger: Ledger, run: Run) -> bool:
    """A lone set is the data or the centres, and so is one that holds all the others."""
    sets = [value for each in ledger.runs(Shape.SET) for value in each.run.values]
    if len(run.values) > 1 or (len(sets) == 1 and any(each.source.own for each in ledger.sentences)):
        return False
    return set(texts_of(members_of(sets))) <= set(texts_of(run.first.members))


def _as_sets(run: Run, keys: Sequence[str]) -> list[Value]:
    if run.shape is Shape.SET:
        return run.values
    # Where classes stand beside clusters there are no coordinates, so numbers are a label for each point.
    are_labels = run.shape is Shape.NUMBER and "classes" in keys and _repeats(run.values)
    if are_labels or (len(run.values) == 1 and run.size > 3):
        return [Value(Shape.LABEL, " ".join(texts_of(run.entries)))]
    return [group(run.values)]


def claim_starts(ledger: Ledger) -> None:
    """Lists of centres, one for each run. Trials with the same first number belong to one step."""
    for key in about(ledger.method.name, "starts"):
        steps: dict[object, list[str]] = {}
        for sentence, _, run in ledger.runs(Shape.NUMBER, Shape.POINT, Shape.LABEL):
            if len(run.values) > 1 and not sentence.asks:
                step = next((each.count for each in sentence.all_runs() if each.use == "index"), run)
                steps.setdefault(step, []).append(f"[{', '.join(texts_of(run.values))}]")
                run.use = key
        if steps:
            lists = [each[0] if len(each) == 1 else f"[{', '.join(each)}]" for each in steps.values()]
            ledger.state(key, f"[{', '.join(lists)}]", sentence)


def claim_the_rest(ledger: Ledger) -> None:
    """`… and the others in cluster 2`"""
    for sentence in (each for each in ledger.sentences if each.has("rest")):
        key = next((run.use for run in sentence.all_runs() if run.use in ledger.keys_of(Clusters)), "")
        rest = [label for label in ledger.labels if label not in texts_of(members_of(ledger.values(key)))]
        if key and rest:
            ledger.state(key, "{" + ", ".join(rest) + "}", sentence)


def gives_groups(ledger: Ledger) -> bool:
    """Whether the text hands over finished clusters, so that the method which made them need not be run."""
    if ledger.mentions("carry_on") or any(each.asks and each.has("final") for each in ledger.sentences):
        return False
    return ledger.has("clusters") or ledger.data.contingency is not None or ledger.mentions("one_group")
