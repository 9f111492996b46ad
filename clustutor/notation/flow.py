"""Values in brackets: which are YAML's to read, and the mappings among those that it cannot read."""

from __future__ import annotations

import re
from collections.abc import Container
from textwrap import indent

import yaml

from clustutor.notation.collection import Field
from clustutor.notation.node import MOST_NESTING, QUOTED_WORD, Node, has_latex

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTES = re.compile(QUOTED_WORD, re.DOTALL)
# In a list, these are no names: `B | C`, `A - B`, `A → 1`, `A-B 2`, `A 0`, `B 2 1`.
_NOTATION = re.compile(r"[|=+]|→|->| - |-\w+ [\d.]|^\w -?[\d.]|\d\s+-?[\d.]")
_YAML_SIGN = re.compile(r"(?<![^\s\[{,])(?:&\w|<<:|!![a-z]|! _|\? |\*(\w[\w-]*))")


def is_yaml_flow(node: Node, anchors: Container[str]) -> bool:
    """It is if it has anchors or tags, or if YAML cuts it where a writer would: `[New York, Paris]`.

    Otherwise the notation reads it, and reads simple YAML as YAML does.
    """
    if node.raw[:1] not in ("[", "{") or node.raw[-1] not in "]}" or has_latex(node.raw):
        return False
    if re.search("[\x85\u2028\u2029]", node.raw):  # line ends, to YAML alone
        return False
    bare = _QUOTES.sub("_", node.raw)
    has_signs = any(found[1] is None or found[1] in anchors for found in _YAML_SIGN.finditer(bare))
    has_words = re.search(r"[^\W\d]\S{0,100}\s+[^\s,\]}]", re.sub(r"[,:]\s+", ",", bare).replace(",", " , "))
    if not has_signs and (not has_words or "," not in bare or re.search(r"[;，；、：]|,\S", bare)):
        return False
    depth, scalars = 0, []
    try:
        for event in yaml.parse(node.raw, LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MOST_NESTING:
                raise node.refusal("reading.too-deep", most=MOST_NESTING)
            if isinstance(event, yaml.ScalarEvent) and not event.style:
                scalars.append(event.value)
    except (yaml.YAMLError, UnicodeError):
        return False
    if not has_signs and ":" not in bare and any(map(_NOTATION.search, scalars)):
        return False
    return has_signs or (is_cut_rightly(scalars) and not re.search(r"\[[^\[\]{}]*:", bare))


def is_cut_rightly(scalars: list[str]) -> bool:
    """Not so where YAML cut `(0, 1)` in two, or took the `B` of `{A, B}` for a key without a value."""
    text = "\0".join(scalars)
    return all(scalars) and not re.search(r"\([^()]*\0[^()]*\)", text)


def is_same_in_yaml(text: str) -> bool:
    """Whether this value may be written without quotes, and any YAML tool will keep its meaning."""
    try:
        events = list(yaml.parse(f"key:\n{indent(text, ' ')}", LOADER))
    except (yaml.YAMLError, UnicodeError):
        return False
    scalars = [each for each in events if isinstance(each, yaml.ScalarEvent) and not each.style]
    is_folded = any(
        each.start_mark.line != each.end_mark.line for each in scalars if each.start_mark and each.end_mark
    )
    has_rows = text[:1] in "[{" and re.search(r";|\d,\d", text) is not None
    return is_cut_rightly([each.value for each in scalars]) and not (is_folded or has_rows or " #" in text)


def braced_fields(node: Node, loose: bool = False) -> list[Field] | None:
    inner = node.inside("{")
    return None if inner is None else inline_fields(inner, loose)


def inline_fields(node: Node, loose: bool) -> list[Field] | None:
    """`A: (0, 1), B: 2, 3`. A key starts after the last comma before its colon; with `loose`, or space."""
    outline = node.outline
    starts: list[tuple[int, int]] = []
    for colon in re.finditer(":", outline):
        passed = starts[-1][1] + 1 if starts else 0
        between = outline[passed : colon.start()].rstrip()
        gap = max(map(between.rfind, ",;\n"))
        if gap < 0 and loose and starts and " " in between.lstrip():
            gap = between.rfind(" ")
        if not starts and gap >= 0:
            return None
        if not starts or gap >= 0:
            starts.append((passed + gap + 1, colon.start()))
    if not starts:
        return None
    ends = [start for start, _ in starts[1:]] + [len(outline)]
    spans = []
    for (start, colon_at), end in zip(starts, ends, strict=True):
        spans += [
            (start, colon_at),
            (colon_at + 1, colon_at + 1 + len(outline[colon_at + 1 : end].rstrip(",; \t\n"))),
        ]
    pieces = node.pieces(spans)
    for piece in pieces:
        piece.depth = _one_deeper(node)
    return list(map(Field, pieces[::2], pieces[1::2]))


def _one_deeper(node: Node) -> int:
    if node.depth >= MOST_NESTING:
        raise node.refusal("reading.too-deep", most=MOST_NESTING)
    return node.depth + 1
