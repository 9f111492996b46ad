"""Points, clusters, options and yes or no, picked out of a sentence and written in plain notation."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from clustutor.data import Label
from clustutor.grading.sheet.asides import any_of, denies, offers_a_choice
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import nearest, recognise
from clustutor.steps import Form
from clustutor.words import Refusal

_PIECE = re.compile(r"[^\W\u4e00-\u9fff]+(?:\.\d+)?(?:'[a-z]+)?|[和与及]|[\u4e00-\u9fff]|\S|\n")
_JOINS = (",", "+", "&", "and", "with", "和", "与", "及", "'", '"', "∪", "then", "joins", "join")
_RANGE = re.compile(r"(\w+) *(?:-|\bto\b|\bthrough\b|[到至~]) *(\w+)", re.ASCII)
_ALL_BUT = re.compile(
    r"(?i)(?:all|every\w*)[a-z ]*? (?:except(?: for)?|but|apart from) (.+)|除了?(.+?)[以之]?外.*"
)
_EVERYTHING = re.compile(r"(?i)everything|every point|all(?: of)?(?: the)? (?:points|of them|them|together)")
_NOISE = any_of("noise|outliers?", "噪声|离群")
_NOTHING = re.compile(r"(?i)(?:there (?:are|is) )?(?:no|none)\b[a-z ]*|[没无]有?\w*|(?:the )?empty set|空集")
_SHRUG = re.compile(r"(?i)idea|clue|time|answer|sure|know|思路|时间")
_MERGE = re.compile(r"(?s)(.+?)(?:\b(?:at|height|distance)\b|[:=@]|高度)[ a-z:=为]*(√?\d[\d./√]*(?<!\.))\)?")
_NUMBERING = re.compile(
    r"(?i)\b(?:cluster|group|class|height|distance|at)s? *[:=]? *[\d.]+|\b\d+ (?:clusters|groups|points)"
    r"|[簇第类] *\d+|\d+ *[个类]|\b[a-z]\w* *[:=](?! *[\d.]+\b)|\b[a-z]+ *= *[\d.]+"
)


def in_notation(form: Form, text: str, names: Names) -> list[str]:
    """The plain ways to read a sentence. None if it hedges, or names points for more than one purpose."""
    if form is Form.YES_NO:
        return _yes_or_no(text)
    if form is Form.SET and (rest := _ALL_BUT.fullmatch(text)):
        runs = _runs(rest[1] or rest[2], names)
        return [_braced([x for x in names.data.labels if x not in runs[0]])] if len(runs) == 1 else []
    if form in (Form.SET, Form.PARTITION) and _NOTHING.fullmatch(text):
        return [] if _SHRUG.search(text) else ["{}"]
    if form is Form.SET and _EVERYTHING.fullmatch(text):
        return [_braced(names.data.labels)]
    if denies(text) or offers_a_choice(text):
        return []
    if form is Form.LETTERS:
        return _letters(text)
    readers = {Form.TREE: _tree_of_merges, Form.PARTITION: _clusters, Form.SEQUENCE: _sequence}
    return readers.get(form, _group)(text, names)


def _clusters(text: str, names: Names) -> list[str]:
    text = _without_dashes(text, names)
    if "{" not in text and _stand_side_by_side(text, names) and not re.search("[;/|\n]", text):
        return []  # `A B C, D`
    clauses = [each for each in re.split(r"[;\n]|\. |(?<=\}),", text) if not _is_noise(each)]
    runs = [] if any(map(_NOISE.search, clauses)) else _runs(_parted(clauses, names), names)
    return [" ".join(map(_braced, runs))] if runs else []


def _group(text: str, names: Names) -> list[str]:
    return _if_one(_runs(_without_dashes(text, names), names))


def _sequence(text: str, names: Names) -> list[str]:
    """`A first, then D`, but not `D after A`."""
    runs = _runs(re.sub("->|→", ",", text), names)
    return _if_one(runs if re.search(r"(?i)before|after|之[前后]", text) else [list(chain(*runs))])


def _if_one(runs: list[list[Label]]) -> list[str]:
    """`C + E → CE` names one group twice."""
    return [_braced(runs[0])] if any(runs) and len(set(map(frozenset, runs))) == 1 else []


def labels_in(word: str, names: Names) -> Sequence[Label]:
    """`A` or `CE`. Letter case counts here, since `a` and `be` are words."""
    label = names.labelled(word)
    if label is not None:
        return [label] if label == word or not word.isalpha() or len(word) > 2 else []
    with suppress(Refusal):
        labels = names.sequence(Node(word, ""))
        return labels if "".join(labels) == word else []
    return []


def _runs(text: str, names: Names) -> list[list[Label]]:
    """The stretches of points between other words. None if something there may be a mistyped point."""
    runs: list[list[Label]] = [[]]
    for piece in _pieces(text, names):
        if labels := labels_in(piece, names):
            runs[-1] += labels
        elif _may_be_a_point(piece, names):
            return []
        elif piece not in _JOINS:
            runs.append([])
    return [run for run in runs if run]


def _pieces(text: str, names: Names) -> Iterator[str]:
    def unless_a_point(found: re.Match[str]) -> str:
        return found[0] if names.labelled(found[0].rstrip(" :=")) else ";"

    return (found[0] for found in _PIECE.finditer(_NUMBERING.sub(unless_a_point, text)))


def _may_be_a_point(piece: str, names: Names) -> bool:
    if re.search(r"\d", piece) or (piece.isupper() and piece.isascii()) or piece == "-":
        return True
    return len(piece) > 2 and nearest(piece, names.data.labels) is not None


def _parted(clauses: Sequence[str], names: Names) -> str:
    """A cluster's name, such as `C1`, parts it from the next. Points that are run together are a cluster."""

    def apart(word: re.Match[str]) -> str:
        labels = labels_in(word[0], names)
        is_name = (
            not labels and re.fullmatch(r"(?i)[cgk]\d", word[0]) and not names.labelled(word[0][0] + "1")
        )
        return ";" if is_name else f";{word[0]};" if len(labels) > 1 else word[0]

    return re.sub(r"\w+", apart, ";".join(clauses), flags=re.ASCII)


def _stand_side_by_side(text: str, names: Names) -> bool:
    pairs = re.findall(r"(?=\b(\w+) +(\w+))", text)
    return any(labels_in(first, names) and labels_in(second, names) for first, second in pairs)


def _without_dashes(text: str, names: Names) -> str:
    """`A-C` is a range, and a dash between spaces is a break, as an arrow is."""

    def spelt(found: re.Match[str]) -> str:
        first, last = names.labelled(found[1]), names.labelled(found[2])
        if first is None or last is None or first.order > last.order:
            return found[0]
        return ", ".join(names.data.labels[first.order : last.order + 1])

    return _RANGE.sub(spelt, re.sub(r" - |->|→", ";", text))


def _is_noise(clause: str) -> bool:
    """A clause about nothing else."""
    return _NOISE.search(clause) is not None and not re.search(r"(?i)cluster|簇|\}.*\w.*\}", clause)


def _braced(labels: Sequence[Label]) -> str:
    return "{" + ", ".join(json.dumps(str(label), ensure_ascii=False) for label in labels) + "}"


def _tree_of_merges(text: str, names: Names) -> list[str]:
    """`A+B at 3, {C, D}: 2, all at 10`, in any order."""
    labels, merges = names.data.labels, []
    for members, height in _MERGE.findall(text):
        named = [label for run in _runs(members, names) for label in run]
        merges.append((set(labels if re.search(r"\ball\b|全部|所有", members) else named), height))
    trees = {frozenset([label]): _braced([label]) for label in labels}
    for members, height in sorted(merges, key=lambda merge: len(merge[0])):
        joined = [each for each in trees if each & members]
        if len(joined) < 2:
            return []
        trees[frozenset().union(*joined)] = f"({', '.join(map(trees.pop, joined))}):{height}"
    return list(trees.values()) if len(trees) == 1 else []


def _letters(text: str) -> list[str]:
    chosen = re.split(r" - |(?<=\b[A-H])[.):] +\w\w", text)[0]
    runs = re.findall(r"(?<![A-Za-z'])[A-H](?:(?:[ ,&和]|and)*[A-H])*(?![A-Za-z'])", chosen)
    return runs if len(runs) == 1 and not re.match(r"A [a-z]+ [a-z]", chosen.replace(" is ", ",")) else []


def _yes_or_no(text: str) -> list[str]:
    words = re.findall(r"[a-zA-Z]+|不是|[是否]", text.replace("✓", "yes").replace("✗", "no"))
    said = [recognise(word, ("yes", "no")) for word in words if word.lower() not in ("on", "off", "y", "n")]
    is_clear = len(set(filter(None, said))) == 1 and not offers_a_choice(text)
    if not is_clear or re.search(r"(?i)idea|clue|sure|know|time", text):
        return []
    return [word for word in (said[0], None if denies(text) else said[-1]) if word][:1]
