"""What a question asks for, as the items of `ask`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from clustutor.authoring.narration.titles import own_title
from clustutor.authoring.solved import Solved
from clustutor.document.inline import Inline
from clustutor.document.voice import Voice
from clustutor.methods import load_method
from clustutor.notation.node import Node
from clustutor.pasting.page import HAN
from clustutor.pasting.phrases import about, answer_cues
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.spelled import with_digits
from clustutor.pasting.values import Run, Shape, items_of
from clustutor.problem.asking import answer_word, answer_words, read_request, unnumbered
from clustutor.problem.solution import SolvedPart
from clustutor.scanning.cues import Cue, Cues, Role
from clustutor.scanning.plain import plain
from clustutor.words import LANGUAGES, Refusal, has_message, template


class Ask(NamedTuple):
    path: str
    marks: str


def ask_key(sentences: Sequence[Sentence], part: SolvedPart) -> dict[str, str]:
    """Nothing, if the text names no answer that we know. The method's usual ones are then asked."""
    asks = _asks_in(sentences, part.solved, part.part.method.name)
    if asks and all(ask.marks for ask in asks):
        return {"ask": "{" + ", ".join(f"{ask.path}: {ask.marks}" for ask in asks) + "}"}
    return {"ask": f"[{', '.join(ask.path for ask in asks)}]"} if asks else {}


def _asks_in(sentences: Sequence[Sentence], solved: Solved[Any], method: str) -> list[Ask]:
    """Only those that the run has. A bullet asks if the sentence above it does."""
    found: dict[str, Ask] = {}
    is_asking, cues = False, _cues(solved, method)
    for sentence in sentences:
        is_asking = sentence.asks or (is_asking and sentence.source.is_bullet)
        if is_asking and not sentence.is_discussion:
            items = items_of(sentence.source.text, cues, set(map(str, solved.scope.data.labels)))
            paths = list(dict.fromkeys(_paths(Sentence(sentence.source, 0, items), solved)))
            paths = [path for path in paths if path.partition(".")[0] not in about(method, "unasked")]
            marks = sentence.source.marks if len(paths) == 1 and sentence.source.is_bullet else ""
            found |= {path: Ask(path, marks) for path in paths}
    return list(found.values())


def _cues(solved: Solved[Any], method: str) -> Cues:
    """With the words in which our own questions ask for each answer of this run."""
    cues, own = answer_cues(method), solved.scope.answers.catalogue
    entries = {unnumbered(entry.path): entry for entry in solved.trace.answers() if entry.steps}
    for path, entry in entries.items():
        titles: list[Inline] = [own_title(entry, entry.path)]
        if has_message(id := f"{own}.give.{path.replace('_#', '')}"):
            titles.append(next(iter(entry.steps.values())).message(id) or "")
        texts = [
            plain(Voice(language, gloss=False).plain(title)) for language in LANGUAGES for title in titles
        ]
        clauses = [re.split(r"[,(]", text.removeprefix("the "))[0] for text in texts]
        cues.add(Cue(Role.ANSWER, entry.answer.name), map(with_digits, clauses))
        stage = entry.path.partition(".")[0]
        if has_message(id := f"answers.stage-{stage}"):
            cues.add(Cue(Role.PHRASE, "stage", stage), [template(language, id) for language in LANGUAGES])
    return cues


def _paths(sentence: Sentence, solved: Solved[Any]) -> Iterator[str]:
    order = [at for at in range(len(sentence.items)) if sentence.says(at, "ask")]
    is_order = (
        order and not sentence.source.is_bullet and not sentence.source.text.endswith(("?", "少", "么"))
    )
    steps = _steps(sentence, answer_words(solved.trace))
    every = [
        f"{word}_*" for word in dict.fromkeys(re.findall(r"(?m)^(\w+)_1\.", "\n".join(solved.trace.entries)))
    ]
    answers = [
        at
        for at in range(order[0] if is_order else 0, len(sentence.items))
        if _is_answer(sentence, at, steps)
    ]
    usual = {path.rpartition(".")[2] for path in load_method(solved.given.method).usually_asked(solved.setup)}
    for at in answers:
        near = min(steps, key=lambda other: abs(other - at), default=None)
        is_final = sentence.has("final", start=at - 2, end=at)
        prefixes = [f"{steps[near]}."] if near is not None and not is_final else []
        words = [name.rpartition(".")[2] for name in sentence.named(at, Role.ANSWER)]
        words.sort(key=lambda word: word not in usual)
        paths = [
            prefix + word for prefix in (*prefixes, "", *(f"{each}." for each in every)) for word in words
        ]
        # Only a question that speaks of steps asks for what is off their usual path.
        paths = [each for each in paths if steps or not solved.scope.answers[each].is_extra]
        if path := next((each for each in paths if _exists(each, solved)), None):
            keyed = [f"{path}.{key}" for key in _keys(sentence, at, answers, steps)]
            yield from [each for each in keyed if _exists(each, solved)] or [path]


def _is_answer(sentence: Sentence, at: int, steps: dict[int, str]) -> bool:
    """In `the centroid of each cluster` and `two clusters`, no cluster is asked for."""
    if not sentence.named(at, Role.ANSWER) or at in steps or sentence.says(at, "round"):
        return False
    if sentence.named(at - 1, Role.OPTION) and "distances" in sentence.named(at, Role.ANSWER):
        return False
    is_noun = sentence.says(at, "group", "point", "neighbour")
    is_owner = sentence.text(at - 1).lower() in (
        "of",
        "to",
        "into",
        "from",
        "in",
        "its",
        "their",
    ) or sentence.says(at - 1, "each")
    is_counted = isinstance(sentence.at(at - 1), Run) or _number_at(sentence, at + 1) is not None
    is_command = at == 0 and not sentence.source.is_bullet
    return not is_command and not (is_noun and (is_owner or is_counted))


def _number_at(sentence: Sentence, at: int) -> int | None:
    item = sentence.at(at)
    return item.count if isinstance(item, Run) else None


def _steps(sentence: Sentence, known: Sequence[str]) -> dict[int, str]:
    """Where it says `round 2`, `the first merge` or `each split`, and that step."""
    found: dict[int, str] = {}
    for at in range(len(sentence.items)):
        if stages := [cue.option for cue in sentence.cues(at) if cue.name == "stage"]:
            found[at] = stages[0]
        if sentence.says(at, "round", "step"):
            text = "round" if sentence.says(at, "round") else sentence.text(at).lstrip("次")
            number = _number_at(sentence, at + 1) or _number_at(sentence, at - 1)
            step = answer_word(f"{text} {number or '*'}", known)
            if step and (number or sentence.says(at - 1, "each")):
                found[at] = step
    return found


def _keys(sentence: Sentence, at: int, answers: Sequence[int], steps: dict[int, str]) -> list[str]:
    """The points or the cluster that an answer is asked of: after it in English, before it in Chinese."""
    if not re.search(f"[{HAN}]", sentence.source.text):
        span = range(at + 1, min((each for each in answers if each > at), default=len(sentence.items)))
    else:
        span = range(max((each for each in answers if each < at), default=0), at)
        span = range(at + 1, at + 4) if "(" in (sentence.text(at + 1), sentence.text(at + 2)) else span
    labels, numbers = list[str](), list[str]()
    for other in span:
        item = sentence.at(other)
        if isinstance(item, Run) and item.shape is Shape.LABEL:
            labels += [value.text for value in item.values]
        elif isinstance(item, Run) and item.count and not {other - 1, other + 1} & steps.keys():
            is_ordinal = item.values[0].is_ordinal and sentence.has("group", start=other, end=other + 3)
            is_ordinal = is_ordinal or item.values[0].name == "k" or sentence.says(other - 1, "group")
            numbers += [str(item.count)] if is_ordinal and not sentence.says(other + 1, "point") else []
    if numbers:
        return [f"{label}.{numbers[0]}" for label in labels] or numbers
    is_pair = len(labels) == 2 and re.search(r"between|from|apart|之间|间的|到", sentence.source.text)
    return [".".join(labels)] if is_pair else labels


def _exists(path: str, solved: Solved[Any]) -> bool:
    try:
        read_request(Node(path, ""), solved.trace)
    except Refusal:
        return False
    return True
