"""Looking up a word in either language: a method, a term or a setting."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from clustutor.document.blocks import Block, Document, Paragraph, Section, Table
from clustutor.document.inline import Code, Inline, Listed
from clustutor.methods import CALCULATING, PACKAGES, load_method
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import recognise, recognise_method, squashed, unknown_word
from clustutor.papers.guide.method import comparison_of, explanation, setting_help
from clustutor.words import catalogue, glossary, say


def looked_up(words: Sequence[str]) -> Document:
    """Several words are one name if they can be, as `empty cluster` is, and otherwise methods to compare."""
    whole = " ".join(words)
    if (document := _entry(whole)) is not None:
        return document
    if len(words) == 1:
        raise unknown_word(
            Node(whole, "explain"), [*PACKAGES, *catalogue("en", "terms"), *glossary()], "term"
        )
    names = [_method(word) for word in words]
    if None in names:
        raise unknown_word(Node(words[names.index(None)], "explain"), PACKAGES, "method")
    return comparison_of(list(dict.fromkeys(filter(None, names))))


def _entry(word: str) -> Document | None:
    method, term = _method(word), _term(word)
    if method is not None and (term is None or squashed(word) == squashed(method) or _names(term, method)):
        return explanation(method)
    settings = _settings(word)
    if term is None:
        return Document(Code(word), settings) if settings else None
    users = [Code(name) for name in CALCULATING if name == method or term in terms_of([name])]
    blocks: list[Block] = [Paragraph(say(f"terms.{term}")), *settings]
    blocks += [Paragraph(say("guide.used-in", methods=Listed(users)))] if users else []
    return Document(in_both_languages(term), blocks)


def _names(term: str, method: str) -> bool:
    """Whether the term is the method itself, as `hierarchical clustering` is, and `single link` is not."""
    own = catalogue("en", PACKAGES[method])["name"]
    return squashed(term).startswith(squashed(own)) or term.endswith(" clustering")


def _method(word: str) -> str | None:
    by_title = {catalogue("zh", package)["name"]: name for name, package in PACKAGES.items()}
    name = recognise_method(word, PACKAGES) or recognise_method(glossary().get(word, ""), PACKAGES)
    return by_title.get(word) or (name.method if name else None)


def _term(word: str) -> str | None:
    terms, name = catalogue("en", "terms"), recognise_method(word, PACKAGES)
    if name and "linkage" in name.implied:
        return glossary().get(catalogue("zh", "linkage")[name.implied["linkage"]])
    for spelling in (glossary().get(word, word), f"{word} point"):
        if term := recognise(spelling, terms, whole=True):
            return term
    # A synonym, such as `wcss` or `l1 distance`, names an answer or an option whose title is a term.
    answers, options = catalogue("zh", "answers"), catalogue("zh", "metrics") | catalogue("zh", "linkage")
    option = recognise(word, options, whole=name is not None)
    title = options[option] if option else answers.get(recognise(word, answers, whole=True) or "", "")
    return recognise(glossary().get(title, ""), terms)


def _settings(word: str) -> list[Block]:
    """What the setting means to each method that takes it. Methods that agree share a row."""
    takers: dict[tuple[str, str], list[Inline]] = {}
    for name in CALCULATING:
        if key := recognise(word, load_method(name).keys, whole=True):
            takers.setdefault((key, setting_help(name, key).id), []).append(Code(name))
    rows: list[list[Inline]] = [[Code(key), Listed(names), say(id)] for (key, id), names in takers.items()]
    return [Section(say("guide.as-setting"), [Table((), rows)], foldable=True)] if rows else []


def terms_of(methods: Iterable[str]) -> list[str]:
    """The terms that these methods' own words use, in the glossary's order."""
    text = " ".join(words for name in methods for words in catalogue("zh", PACKAGES[name]).values())
    used = set(re.findall("|".join(sorted(glossary(), key=len, reverse=True)), text))
    return list(dict.fromkeys(english for chinese, english in glossary().items() if chinese in used))


def in_both_languages(term: str) -> str:
    return f"{next(chinese for chinese, english in glossary().items() if english == term)} {term}"
