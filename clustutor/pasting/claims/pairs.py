"""Data given pair by pair: the edges of a graph, or `d(A, B) = 3`."""

import re
from collections.abc import Sequence

from clustutor.pasting.claims.table_data import first_said
from clustutor.pasting.language.values import Shape, texts_of
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import Sentence

_NODE, _WEIGHT = r"[A-Za-z]?\d+|[A-Za-z]", r"\d+(?:\.\d+)?(?:/\d+)?"
_EDGE = re.compile(
    rf"(?<![A-Za-z\d.])(?:({_NODE}) ?- ?({_NODE})|[({{]({_NODE}), ?({_NODE})(?:, ?({_WEIGHT}))?[)}}])"
    rf"(?![A-Za-z\d-])(?: ?(?:\(({_WEIGHT})\)|(?:[:=] ?|(?<= ))({_WEIGHT})))?"
)
_LONE_NODE = re.compile(rf"(?<![A-Za-z\d.'])(?:{_NODE})(?![A-Za-z\d])")
_PAIR = re.compile(rf"\b(?:d|dist|D|s|sim) ?\((\w+), ?(\w+)\) ?= ?({_WEIGHT})")


def from_edges(ledger: Ledger) -> bool:
    sentence = next(filter(_lists_edges, ledger.sentences), None)
    if sentence is None:
        return False
    edges = [list(filter(None, found)) for found in _EDGE.findall(sentence.source.text)]
    if "edges" not in ledger.method.needs and all(len(edge) == 3 for edge in edges):
        return _keep_pairs(ledger, [sentence], edges)
    # Our own question lists the nodes too, in order, and some may have no edge.
    rest = _EDGE.sub(" ", sentence.source.text).removeprefix("A ") if sentence.source.own else ""
    nodes, ends = _LONE_NODE.findall(rest), {end for edge in edges for end in edge[:2]}
    nodes = nodes if ends <= set(nodes) else []
    written = [f"{a}-{b}" + "".join(f": {each}" for each in weight) for a, b, *weight in edges]
    text = ", ".join([*written, *(node for node in nodes if node not in ends)])
    ledger.keep_data("edges", text, sentence.line, **({"labels": ", ".join(nodes)} if nodes else {}))
    _account_for(sentence, {piece for edge in (*edges, nodes) for piece in edge})
    return True


def _lists_edges(sentence: Sentence) -> bool:
    found = _EDGE.findall(sentence.source.text)
    are_weighted = all(each[0].isalpha() and any(each[4:]) for each in found)
    return len(found) > 1 and (are_weighted or sentence.mentions("edges"))


def from_pairs(ledger: Ledger) -> bool:
    """`d(A, B) = 3, d(A, C) = 8, …`"""
    sentences = [each for each in ledger.sentences if _PAIR.search(each.source.text)]
    pairs = [found for each in sentences for found in _PAIR.findall(each.source.text)]
    return len(pairs) > 2 and _keep_pairs(ledger, sentences, pairs)


def _keep_pairs(ledger: Ledger, sentences: Sequence[Sentence], pairs: Sequence[Sequence[str]]) -> bool:
    rows: dict[str, list[str]] = {}
    for a, b, value in pairs:
        rows.setdefault(a, []).append(f"{b}: {value}")
    text = "{" + ", ".join(f"{a}: {{{', '.join(cells)}}}" for a, cells in rows.items()) + "}"
    ledger.keep_data(first_said(sentences, "similarities") or "distances", text, sentences[0].line)
    for sentence in sentences:
        _account_for(sentence, {piece for pair in pairs for piece in pair})
    return True


def _account_for(sentence: Sentence, pieces: set[str]) -> None:
    for _, run in sentence.runs():
        is_a_cluster = run.shape is Shape.SET and not sentence.mentions("edges")
        if not is_a_cluster and set(re.findall(r"[\w./]+", " ".join(texts_of(run.values)))) <= pieces:
            run.use = "data"
