"""Which answers a heading such as "What is the SSE of the final clusters?" asks for."""

from __future__ import annotations

import re
from typing import NamedTuple

from clustutor.authoring.narration.titles import answer_title
from clustutor.classroom.questions import dotted
from clustutor.document.voice import Voice
from clustutor.grading.examiner import Examiner
from clustutor.notation.vocabulary import HAN_DIGITS, ORDINALS, recognise, squashed
from clustutor.problem.asking import Asked, answer_word, answer_words
from clustutor.problem.solution import SolvedPart
from clustutor.words import LANGUAGES

MOST_WORDS = 120
LONGEST_NAME = 6
_WORD = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff_]+")
_ORDINALS = {word: str(at) for words in (ORDINALS, HAN_DIGITS) for at, word in enumerate(words, 1)}
# What follows these only says what the answer is of, as "the clusters" do in "the SSE of the clusters".
_BEFORE_CONTEXT = {"of", "for", "from", "with", "to", "in", "within", "given", "using", "between"}
_SPELT_OUT = re.compile(r"(within[ -]cluster )?sum of (the )?squared? ?(errors?|distances|s)\b")
_PART_NAME = re.compile(
    r"(?i)\s*(?:(?:part|question)\s*|第\s*)?\(?([a-z]{0,8}(?:\d+(?:\([a-z]\)|[a-z](?=[.:)]))?)?)\)?(?:[.:)]|\s*题|(?<=[\d)])\s)"
)


class Mention(NamedTuple):
    position: int
    question: str
    is_context: bool


def asked_in(heading: str, examiner: Examiner) -> list[str]:
    """In the order in which it names them."""
    words = _WORD.findall(_SPELT_OUT.sub("sse", heading.lower()))[:MOST_WORDS]
    parts = _parts_meant(heading, examiner)
    if len(parts) == 1 < len(examiner.parts) and parts[0].is_in_prose:
        return [parts[0].name]
    mentions = sorted(mention for part in parts for mention in _mentions(words, part))
    main = [each for each in mentions if not each.is_context] or mentions
    if not main and len(parts) == 1 < len(examiner.parts) and len(parts[0].asked) == 1:
        return [dotted(parts[0].name, parts[0].asked[0].path)]
    return list(dict.fromkeys(each.question for each in main if each.question))


def _parts_meant(heading: str, examiner: Examiner) -> list[SolvedPart]:
    """By `Q2.` or `(b)` in front, else by the part's own text or its method's name, else all."""
    parts, whole = examiner.solution.parts, squashed(heading)
    if found := _PART_NAME.match(heading):
        for name in (found[1], f"q{found[1]}", found[1].lstrip("Qq")):
            if name and (part := examiner.directory.part(name)) is not None:
                return [examiner.parts[part]]
    texts = {part.name: squashed(text.raw) for part in parts if (text := part.part.settings.get("text"))}
    quoted = [examiner.parts[name] for name, text in texts.items() if len(text) > 10 and text in whole]
    return quoted or [part for part in parts if squashed(part.part.method.name) in whole] or parts


def _mentions(words: list[str], part: SolvedPart) -> list[Mention]:
    """A mention of an answer that is not asked has no question, but still shows what the heading is about."""
    known = answer_words(part.trace)
    stems = {
        re.sub(r"_\d+$", "", step) for entry in part.trace.answers() for step in entry.path.split(".")[:-1]
    }
    step, words = _step_named(words, stems)
    names = [word for word in known if word not in stems]
    titles = {title: each.path.rpartition(".")[2] for each in part.asked for title in _titles(each)}
    mentions, start = list[Mention](), 0
    while start < len(words):
        for end in range(min(len(words), start + LONGEST_NAME), start, -1):
            phrase = "".join(words[start:end])
            # `a` is an answer's name, but more often a word; so is the `means` of K-means.
            is_word = (len(phrase) < 2 and phrase.isascii()) or words[start - 1 : start] == ["k"]
            if not is_word and (word := titles.get(phrase) or _named(phrase, names, end - start)):
                before = words[max(0, start - 4) : start]
                is_counted = before[-2:] in (["how", "many"], ["number", "of"])
                is_context = _is_context(before) or words[end : end + 1] == ["的"]
                question = "" if is_counted else _asked(part, step, word, "final" in words)
                # In "cluster centres", the first word only qualifies the second.
                if mentions and words[start - 1] == "cluster" and mentions[-1].position == start - 1:
                    mentions.pop()
                mentions.append(Mention(start, question, is_context))
                start = end - 1
                break
        start += 1
    return mentions


def _titles(answer: Asked) -> list[str]:
    title = answer_title(answer.scope, answer.path)
    return ["".join(_WORD.findall(Voice(each, gloss=False).plain(title).lower())) for each in LANGUAGES]


def _named(phrase: str, names: list[str], length: int) -> str | None:
    """Some answers have names that are in nearly every question."""
    found = recognise(phrase, names)
    return None if found in ("points", "point", "answer") and length == 1 else found


def _is_context(before: list[str]) -> bool:
    """A preposition stands before it, with only such words as `the two final` between."""
    for word in reversed(before):
        if word in _BEFORE_CONTEXT:
            return True
        if word in ("and", "give", "what", "find", "is", "are", "compute", "list", "state"):
            break
    return False


def _step_named(words: list[str], stems: set[str]) -> tuple[str, list[str]]:
    """`round_1` from "round 1", "the first iteration" or "第一轮", and the other words."""
    counted = [_ORDINALS.get(word, re.sub(r"(?<=\d)(st|nd|rd|th)$", "", word)) for word in words]
    for at in range(len(words) - 1):
        first, second = counted[at : at + 2]
        for name, number in ((first, second), (second, first), ("".join(counted[at + 1 : at + 3]), first)):
            if number.isdecimal() and (step := answer_word(f"{name} {number}", stems)):
                return step, words[:at] + words[at + 2 :]
    return "", words


def _asked(part: SolvedPart, step: str, word: str, is_final: bool) -> str:
    paths = [each.path for each in part.asked if each.path.rpartition(".")[2] == word]
    if dotted(step, word) in paths:
        return dotted(part.name, step, word)
    is_only = len(paths) == 1 and (paths == [word] and not _has_steps(part, word) if step else not is_final)
    return dotted(part.name, paths[0]) if is_only else ""


def _has_steps(part: SolvedPart, word: str) -> bool:
    """Whether the answer after one round may differ from the final one."""
    return sum(entry.path.endswith(f".{word}") for entry in part.trace.answers()) > 1
