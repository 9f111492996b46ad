"""A question's parts, as the keys and the text of a problem file."""

import json
from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from textwrap import dedent, indent

from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.flow import is_same_in_yaml
from clustutor.notation.node import Node
from clustutor.notation.tables.layout import TABLE_KEYS
from clustutor.pasting.page.passages import Passage, sum_of_marks
from clustutor.pasting.parts import Draft
from clustutor.problem.model import Problem

Keys = dict[str, str]
_OF_THE_WHOLE = ("title", "marks", "labels", *DATA_KEYS, *TABLE_KEYS)


def keys_of(problem: Problem) -> tuple[Keys, dict[str, Keys]]:
    """The keys at the top and those of each part, with what `--set` changed."""
    own = {part.name: part.settings for part in problem.parts}
    top = {key: node for key, node in problem.settings.items() if key in _OF_THE_WHOLE and "" not in own}
    return _texts(top), {
        name: _texts({key: node for key, node in settings.items() if top.get(key) is not node})
        for name, settings in own.items()
    }


def _texts(settings: Mapping[str, Node]) -> Keys:
    return {key: dedent(" " * node.indent + node.raw) for key, node in settings.items() if key != "parts"}


def file_text(top: Keys, parts: Mapping[str, Keys]) -> str:
    """A single part without a name stands at the top."""
    if list(parts) == [""]:
        return _lines(top | parts[""])
    each = (f"  {name}:\n{indent(_lines(keys), '    ')}" for name, keys in parts.items())
    return _lines(top) + "parts:\n" + "".join(each)


def _lines(keys: Keys) -> str:
    return "".join(f"{key}: {_value(key, text)}\n" for key, text in keys.items())


def _value(key: str, text: str) -> str:
    if "\n" in text:
        return "|\n" + indent(text.rstrip("\n"), "  ")
    is_plain = is_same_in_yaml(text) and key != "title" and (": " not in text or text[0] in "{[")
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def named_parts(passages: Sequence[Passage], drafts: Sequence[Draft]) -> dict[str, Draft]:
    """By the question's own letters, if each part has one."""
    names = ["".join(each.name for each in _passages_of(passages, draft)[:1]) for draft in drafts]
    if len(drafts) == 1:
        return {names[0] if passages[0].is_ours else "": drafts[0]}
    if not all(names) or len(set(names)) < len(names):
        names = list(ascii_lowercase[: len(drafts)])
    return dict(zip(names, drafts, strict=True))


def keys_of_parts(passages: Sequence[Passage], drafts: dict[str, Draft]) -> tuple[Keys, dict[str, Keys]]:
    """Those at the top, and those of each part."""
    stem, data = passages[0], next(iter(drafts.values())).ledger.data_keys
    top = ({"title": stem.title} if stem.title else {}) | data
    parts: dict[str, Keys] = {}
    for name, draft in drafts.items():
        keys, own = draft.keys, _passages_of(passages, draft)
        if draft.ledger.data_keys != data:
            keys |= draft.ledger.data_keys
        if parts and _judges_earlier_clusters(draft):
            keys["clusters"] = f"{{from: {list(parts)[-1]}}}"
        if own and own[0].title:
            keys["title"] = own[0].title
        sharers = sum(_passages_of(passages, other) == own for other in drafts.values())
        if name and own and all(each.marks for each in own) and sharers == 1:
            keys["marks"] = str(sum_of_marks(marks for each in own for marks in each.marks))
        parts[name] = keys
    marks = stem.marks or [marks for each in passages[1:] for marks in each.marks]
    if marks and not any("marks" in keys for keys in parts.values()):
        top["marks"] = str(sum_of_marks(marks))
    return top, parts


def _judges_earlier_clusters(draft: Draft) -> bool:
    has_its_own = "clusters" in draft.keys or "contingency" in draft.ledger.data_keys
    return "clusters" in draft.ledger.method.needs and not has_its_own and not draft.ledger.is_ours


def _passages_of(passages: Sequence[Passage], draft: Draft) -> list[Passage]:
    """Its lettered ones."""
    return [passages[at] for at in dict.fromkeys(scope.passage for scope in draft.scopes) if at]
