"""What each part asks for, and how the question's marks are shared among those answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import NamedTuple

from clustutor.authoring.settings import Options
from clustutor.exact import ZERO, Num, total
from clustutor.pasting.page.passages import Passage, sum_of_marks
from clustutor.pasting.page.prose import Text
from clustutor.pasting.parts import Draft
from clustutor.pasting.requests.asks import Ask, AskReader
from clustutor.pasting.requests.moments import END
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.writing import Keys
from clustutor.problem.solution import SolvedPart
from clustutor.scanning.cues import Role


@dataclass
class Task:
    """A lettered part, or a sentence with marks of its own. `answers` are parts' names with paths."""

    marks: Num | None
    answers: list[tuple[str, str]] = field(default_factory=list)
    is_stem: bool = False
    # It names no answer, so the usual ones stand in.
    is_vague: bool = False

    @property
    def parts(self) -> list[str]:
        return [name for name, _ in self.answers]


class _Part(NamedTuple):
    """`named` has what each of its passages asks for. The `silent` ones set work and name no answer."""

    name: str
    draft: Draft
    reader: AskReader
    named: dict[int, list[tuple[Sentence, Ask]]]
    silent: list[int]

    @property
    def asks(self) -> list[Ask]:
        return [ask for each in self.named.values() for _, ask in each]

    def paths(self, asks: Sequence[Ask]) -> list[str]:
        return [ask.path for ask in asks if _belongs(ask, self.draft) and self.reader.exists(ask.path)]


class Tasks:
    def __init__(self, passages: Sequence[Passage], parts: Sequence[tuple[SolvedPart, Draft]]) -> None:
        self.passages, self.is_ours = passages, passages[0].is_ours
        self.tasks: dict[int | Text, Task] = {}
        self.unanswered: list[str] = []
        self.text = " ".join(text.text for passage in passages for text in passage.texts)
        read = [self._read(part, draft) for part, draft in parts]
        for at, part in enumerate(read):
            # `Now repeat with complete link` asks what was last asked, and `In each case…` may come after.
            nearest_first = (*read[:at][::-1], *read[at + 1 :])
            others = (each.asks for each in nearest_first if each.draft.ledger is part.draft.ledger)
            self._share_out(part, [] if self.is_ours else next(filter(None, others), []))
        self.lacking = [x for x in read[0].reader.lacking if all(x in part.reader.lacking for part in read)]
        for at, passage in enumerate(passages[1:], 1):
            if at in self.tasks and not self.tasks[at].answers:
                self.unanswered += [each.text for each in passage.texts[-1:]]
        for text in (
            text for passage in passages for text in passage.texts if text.text not in self.unanswered
        ):
            # What one method cannot place, another that reads the sentence may.
            lists = [part.reader.unplaced[text] for part in read if text in part.reader.unplaced]
            self.unanswered += [words for words in chain(*lists) if all(words in each for each in lists)]

    def _read(self, part: SolvedPart, draft: Draft) -> _Part:
        reader = AskReader(part.solved, self.is_ours, self.text)
        groups = groupby(draft.sentences, key=lambda each: each.scope.passage)
        passages = {at: list(sentences) for at, sentences in groups}
        named = {at: list(self._asks(reader, at, sentences)) for at, sentences in passages.items()}
        silent = [at for at in passages if at and not named[at] and _sets_work(passages[at])]
        return _Part(part.name, draft, reader, named, [] if self.is_ours else silent)

    def _share_out(self, part: _Part, of_neighbour: Sequence[Ask]) -> None:
        """A task that names no answer has the stem's, a neighbour's or the usual ones."""
        for at, found in part.named.items():
            self._task(at, None)
            for sentence, ask in found:
                self._task(at, sentence.source).answers += [(part.name, path) for path in part.paths([ask])]
        taken = part.paths(part.asks)
        stated = part.paths([ask for _, ask in part.named.get(0, ())])
        stated = stated or part.paths([ask for ask in of_neighbour if not _is_option(ask, part.draft)])
        is_cut = "tree" in part.reader.solved.trace and part.draft.settings.keys() & {"k", "height"}
        stated = ["clusters"] if is_cut and not self.is_ours else stated
        usual = [path for path in part.reader.usual if path not in taken] or part.reader.usual
        for at in part.silent or ([] if taken else list(part.named)[-1:]):
            task = self._task(at, None)
            task.is_vague = not stated and (task.is_vague or not task.answers)
            task.answers += [(part.name, path) for path in stated or usual]

    def _asks(
        self, reader: AskReader, at: int, sentences: Sequence[Sentence]
    ) -> Iterator[tuple[Sentence, Ask]]:
        """A bullet asks if the sentence above it does, and a lettered item asks even without a verb."""
        has_no_verb, is_lettered = not any(each.asks for each in sentences), at > 0 and not self.is_ours
        is_noun = sentences[0].text(0).lower() == "the" and not sentences[0].all_runs()
        is_item = is_lettered and has_no_verb and (is_noun or not _sets_work(sentences))
        is_asking = False
        for sentence in sentences:
            is_asking = sentence.asks or is_item or (is_asking and sentence.source.is_bullet)
            # The choices under it finish the last sentence of a question that has no other request.
            is_unfinished = sentence is sentences[-1] and sentence.source.text[-1:] not in ".。"
            is_asking |= has_no_verb and is_unfinished and (at > 0 or not self.passages[1:])
            is_order = not self.is_ours and sentence.mentions("order_to_assign")
            is_order = is_order or (is_lettered and sentence.has("once"))
            asks = [] if sentence.is_discussion else reader.read(sentence, is_asking or is_order)
            # `What if…?` sets work, and any other question that names no answer is reported.
            is_open = sentence.source.text.endswith("?") and not asks and not _sets_work([sentence])
            if sentence.is_discussion or is_open:
                self.unanswered.append(sentence.source.text)
            yield from ((sentence, ask) for ask in asks)

    def _task(self, at: int, text: Text | None) -> Task:
        passage = self.passages[at]
        if text and text.marks and (len(passage.marks) > 1 or text.is_bullet):
            self.tasks.pop(at, None)
            return self.tasks.setdefault(text, Task(sum_of_marks([text.marks])))
        marks = sum_of_marks(passage.marks) if at and passage.marks and not self.is_ours else None
        return self.tasks.setdefault(at, Task(marks, is_stem=not at))

    def keys(self) -> Mapping[str, Keys]:
        """`ask` for each part that needs it, and `marks` if the question gives them task by task."""
        tasks = self._counted()
        names = dict.fromkeys(name for task in tasks for name in task.parts)
        return {name: self._keys_of(name, [task for task in tasks if name in task.parts]) for name in names}

    def _counted(self) -> list[Task]:
        """Where the lettered parts carry the marks, the stem only says what they are about."""
        tasks = [task for task in self.tasks.values() if task.answers]
        if len(self.passages) == 1 or not any(task.marks for task in tasks):
            return tasks
        covered = {name for task in tasks if not task.is_stem for name in task.parts}
        return [task for task in tasks if not task.is_stem or not covered.issuperset(task.parts)]

    def _keys_of(self, name: str, tasks: Sequence[Task]) -> Keys:
        worth: dict[str, Num] = {}
        for task in tasks:
            answers = list(dict.fromkeys(task.answers))
            for path in (path for part, path in answers if part == name):
                worth[path] = worth.get(path, ZERO) + (task.marks or ZERO) / len(answers)
        is_marked = all(task.marks for task in tasks)
        keys = {"marks": str(total(worth.values()))} if is_marked and not self.is_ours else {}
        if is_marked and (len(tasks) > 1 or self.is_ours):
            return keys | {"ask": "{" + ", ".join(f"{path}: {marks}" for path, marks in worth.items()) + "}"}
        return keys if all(task.is_vague for task in tasks) else keys | {"ask": f"[{', '.join(worth)}]"}


def _sets_work(sentences: Sequence[Sentence]) -> bool:
    """Whether they tell us to run the method, or give it a setting."""
    orders = (each for each in sentences if not each.is_discussion)
    return any(_orders_the_method(each) or each.used or each.has("again", "run") for each in orders)


def _orders_the_method(sentence: Sentence) -> bool:
    """`Name a weakness of K-means` only speaks of it, and `the Rand index` names an answer too."""
    names = [at for at in sentence.positions if sentence.named(Role.METHOD, at)]
    is_to_recite = re.fullmatch(r"(?:Write|State|Give)(?: \S+){1,3} algorithm\.?", sentence.source.text)
    spoken_of = [at for at in names if sentence.text(at - 1) == "of" or sentence.text(at + 1) == "的"]
    return not is_to_recite and any(x not in spoken_of and not sentence.named(Role.ANSWER, x) for x in names)


def _is_option(ask: Ask, draft: Draft) -> bool:
    """An answer named after an option, as `single` is, belongs to the part that has that option."""
    return any(isinstance(x, Options) and ask.path in x.options for x in draft.ledger.method.settings)


def _belongs(ask: Ask, draft: Draft) -> bool:
    """Where one question is run both cut short and whole, each answer belongs to one of the two runs."""
    key = draft.cut_short_by or draft.whole_without
    if not key:
        return True
    if key == "update":
        is_first = ask.path == "log_likelihood"
        return is_first if draft.cut_short_by else not is_first or draft.mentions("last_likelihood")
    is_of_whole = ask.moment == END if key == "rounds" else ask.path != "clusters"
    return is_of_whole == bool(draft.whole_without)
