"""From a ledger to parts. A new part starts where the question goes on with other settings."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, product

from clustutor.authoring.settings import Option, OptionPerPart, Options
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.pasting.claims.counts import rounds_of
from clustutor.pasting.claims.settings import is_single
from clustutor.pasting.language.phrases import about, listed, mentions
from clustutor.pasting.language.values import SHARE, Shape
from clustutor.pasting.ledger import Ledger, doubt_of_key
from clustutor.pasting.sentences import Scope, Sentence
from clustutor.pasting.setting_texts import settings_of
from clustutor.scanning.cues import Role

Settings = dict[str, list[str]]
_UNSTATED = {"metric": ["euclidean"]}
_NEW_COST = re.compile(r"(?i)^(?!.*change in)(?=.*(?:swap|replac)).*(?:total|new) cost")


@dataclass(eq=False)
class Draft:
    """One part. A setting with several values makes a part for each."""

    ledger: Ledger
    settings: Settings
    sentences: list[Sentence]
    scopes: list[Scope] = field(default_factory=list)
    # Where one question is run twice, the setting that stops the one run and that the other lacks.
    cut_short_by: str = ""
    whole_without: str = ""

    @property
    def keys(self) -> dict[str, str]:
        stated = {key: ", ".join(each) for key, each in self.settings.items() if any(each)}
        return {"method": self.ledger.method.name} | stated

    def has(self, *words: str) -> bool:
        return any(each.has(*words) for each in self.sentences)

    def mentions(self, kind: str) -> bool:
        return bool(mentions(kind, " ".join(each.source.text for each in self.sentences)))


def drafts_of(ledger: Ledger, given: Collection[str]) -> list[Draft]:
    """`given` are the keys that the user has set."""
    drafts = [Draft(ledger, {}, [])]
    for scope, group in groupby(ledger.sentences, key=lambda each: each.scope):
        sentences, last = list(group), drafts[-1]
        own = settings_of(ledger, [fact for fact in ledger.facts if fact.scope == scope and not fact.is_weak])
        own = _of_part_named(sentences, drafts, own) | _after_a_swap(sentences, last)
        changes = {x for x in own.keys() - {"decimals"} if own[x] != (_UNSTATED | last.settings).get(x)}
        changes = set() if ledger.is_ours else changes
        has_task = any(each.asks or each.has("again") for each in last.sentences)
        has_task |= sentences[0].text(0) in ("Repeat", "Redo")
        if last.scopes in ([], [Scope()]) and not scope.case:
            for key in changes & last.settings.keys():
                values = [", ".join(each[key]) for each in (last.settings, own)]
                ledger.doubts.append(doubt_of_key("two-values", key, values))
        elif changes and (has_task or changes & last.settings.keys()) and not missing(last, given):
            drafts.append(Draft(ledger, _without_rivals(ledger, last.settings, own), []))
        drafts[-1].settings |= own
        drafts[-1].sentences += sentences
        drafts[-1].scopes.append(scope)
    finished = []
    for before, draft in zip([None, *drafts], drafts, strict=False):
        _complete(draft)
        finished += [draft] if ledger.is_ours else _runs_wanted(draft, before, given)
    return [each for draft in finished for each in _one_for_each_option(draft)]


def _of_part_named(sentences: Sequence[Sentence], drafts: Sequence[Draft], own: Settings) -> Settings:
    """`Cut the tree from (a)` takes the settings of that part, and not of the last."""
    ledger = drafts[0].ledger
    letters = re.findall(r"\((\w+)\)", " ".join(each.source.text for each in sentences))
    scopes = {Scope(ledger.letters[each]) for each in letters if each in ledger.letters}
    named = [draft for draft in drafts if scopes & set(draft.scopes)]
    return _without_rivals(ledger, named[0].settings, own) | own if len(named) == 1 else own


def _after_a_swap(sentences: Sequence[Sentence], last: Draft) -> Settings:
    """The total cost once one medoid is replaced is that of assigning to the new medoids."""
    medoids = "".join(last.settings.get("init", ())).split(", ")
    text = " ".join(each.source.text for each in sentences)
    named = set(re.findall(r"\w+", text)) & set(map(str, last.ledger.data.labels))
    is_swap = last.ledger.has_answer("swaps") and _NEW_COST.search(text)
    if not is_swap or len(named) != 2 or len(entering := named - set(medoids)) != 1:
        return {}
    swapped = [min(entering) if each in named else each for each in medoids]
    return {"init": [", ".join(swapped)], "rounds": ["0"]}


def _without_rivals(ledger: Ledger, settings: Settings, own: Collection[str]) -> Settings:
    return {key: values for key, values in settings.items() if key not in _with_rivals(ledger, own)}


def _with_rivals(ledger: Ledger, keys: Collection[str]) -> set[str]:
    """These settings, and those that may stand in their place."""
    groups = [{each.name, *each.excludes} for each in ledger.method.settings]
    return {key for group in groups if not group.isdisjoint(keys) for key in group}


def missing(draft: Draft, given: Collection[str]) -> list[str]:
    """The settings that the question must state, and does not."""
    ledger, method = draft.ledger, draft.ledger.method
    options = [key for key in ledger.keys_of(Options) if key in method.needs]
    numbers = [key for key in method.needs if key in method.keys and is_single(ledger.setting(key))]
    stated = _with_rivals(ledger, {*draft.settings, *given}) | {"k"}
    return [key for key in (*about(method.name, "required"), *options, *numbers) if key not in stated]


def _complete(draft: Draft) -> None:
    """With what only the whole part can tell."""
    ledger, settings, method = draft.ledger, draft.settings, draft.ledger.method
    for key, option in listed()["only_with"].items():
        if option != "weighted" and option not in settings.get("metric", ()):
            settings.pop(key, None)
    if "metric" not in method.keys or ledger.data.kind not in ("", "points"):
        settings.pop("metric", None)
    weak = {fact.values[0].text for fact in ledger.facts if fact.key == "k" and fact.is_weak} - {"1"}
    if "chosen" in settings and not weak:
        weak = {str(len(ledger.values("chosen")) + 1)}  # The next pick is the last.
    is_needed = "k" in method.needs or _asks_for_a_cut(draft)
    if is_needed and not settings.keys() & {"k", "init", "height"} and len(weak) == 1:
        settings["k"] = list(weak)
    if "weights" in settings:
        settings["weights"] = [_all_weights(ledger, settings["weights"][0])]


def _all_weights(ledger: Ledger, stated: str) -> str:
    """One may stand for each, or as a lone π for the first of two. The method checks their sum."""
    weights = [each for each in ledger.values("weights") if each.text != "equal"]
    size = max(1, *(len(ledger.values(key)) for key in {*ledger.method.keys} - {"weights", "rounds"}))
    text = stated.replace("equal", "").strip(", ") or f"1/{size}"
    if [each.shape for each in weights] not in ([], [Shape.NUMBER]):
        return text
    if size == 2 and weights and weights[0].name in ("π", "π1") and SHARE.fullmatch(text):
        return f"{text}, {1 - read_number(Node(text, ''))}"
    return ", ".join([text] * size)


def _runs_wanted(draft: Draft, before: Draft | None, given: Collection[str]) -> list[Draft]:
    """A run that is wanted both cut short and whole is two parts."""
    ledger, settings, method = draft.ledger, draft.settings, draft.ledger.method
    if "rounds" in method.keys and "rounds" not in settings:
        rounds, is_both = rounds_of(ledger, draft.sentences)
        if not rounds and before and not draft.has("converge", "final"):
            rounds = "".join(before.settings.get("rounds", ()))
        settings |= {"rounds": [rounds]} if rounds else {}
        is_unbounded = is_both or (not rounds and draft.has("converge"))
        if is_unbounded and about(method.name, "endless") and "rounds" not in given:
            ledger.doubts.append(doubt_of_key("missing", "rounds"))
        if is_both and "rounds" not in given:
            return _short_and_whole(draft, "rounds")
        if rounds not in (None, "", "0") and "rounds" not in given and draft.mentions("first_likelihood"):
            # A run gives only its last log-likelihood, so the first needs one without an update.
            start = replace(draft, settings=settings | {"rounds": ["0"]}, cut_short_by="update")
            return [start, replace(draft, whole_without="update")]
    cut = next((key for key in ("k", "height") if key in settings), None)
    return _short_and_whole(draft, cut)[::-1] if cut and not before and _wants_whole_tree(draft) else [draft]


def _asks_for_a_cut(draft: Draft) -> bool:
    """`Give the two clusters` of a tree, where nothing says which merge is meant."""
    requests = [each for each in draft.sentences if each.asks and not each.has("pairing", "step", "round")]
    return draft.ledger.has_answer("tree") and any(each.has("group") for each in requests)


def _wants_whole_tree(draft: Draft) -> bool:
    requests = [(each, each.positions[at + 1 :]) for each in draft.sentences for at in each.where("ask")]
    answers = {name.rpartition(".")[2] for each, span in requests for name in each.named(Role.ANSWER, *span)}
    is_asked = not answers.isdisjoint(("tree", "heights", "height"))
    return is_asked and draft.ledger.has_answer("tree") and not draft.has("stop")


def _short_and_whole(draft: Draft, key: str) -> list[Draft]:
    whole = {name: each for name, each in draft.settings.items() if name != key}
    return [replace(draft, cut_short_by=key), replace(draft, settings=whole, whole_without=key)]


def _one_for_each_option(draft: Draft) -> Iterator[Draft]:
    """Two metrics, or two linkages of a tree, are two parts."""
    keys = [key for key in draft.settings if key in draft.ledger.keys_of(Option, OptionPerPart)]
    for options in product(*(draft.settings[key] for key in keys)):
        settings = draft.settings | {key: [option] for key, option in zip(keys, options, strict=True)}
        if "minkowski" not in settings.get("metric", ["minkowski"]):
            settings.pop("p", None)
        yield replace(draft, settings=settings)
