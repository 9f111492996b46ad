"""Reading one part's working, sentence by sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator

from clustutor.grading.sheet.placed import Mention
from clustutor.grading.working.assignments import Assignments
from clustutor.grading.working.clusters import Clusters
from clustutor.grading.working.items import Item, Items
from clustutor.grading.working.joins import Joins
from clustutor.grading.working.lexicon import Lexicon
from clustutor.grading.working.named_sets import NamedSets
from clustutor.grading.working.notebook import Fact, Notebook, Sureness
from clustutor.grading.working.numbers import Numbers
from clustutor.grading.working.places import with_places
from clustutor.grading.working.sentences import sentences_of
from clustutor.grading.working.subjects import note_topic
from clustutor.grading.working.targets import Targets
from clustutor.problem.solution import SolvedPart
from clustutor.scanning.plain import Line
from clustutor.scanning.tables import TextTable
from clustutor.steps import Form


class PartReader:
    def __init__(self, part: SolvedPart) -> None:
        self.targets = targets = Targets(part)
        self.lexicon, self.book = Lexicon(targets), Notebook(targets)
        self._numbers, self._sets = Numbers(self.book), NamedSets(self.book)
        self._clusters = Clusters(self.book) if targets.partitions else None
        self._assignments = Assignments(self.book) if targets.partitions and not targets.joins else None
        self._joins = Joins(self.book, self.lexicon, *targets.joins) if targets.joins else None
        self._items: Items = Items()

    @property
    def unused_lines(self) -> set[int]:
        unused = self._items.unused.without("aside", "count")
        return {item.line for item in unused if item.value or item.says("braced")}

    def mentions(self) -> Iterator[Mention]:
        """Every value and list of points, and each line that speaks of an answer in vain."""
        used = {item.line for item in self._items if item.is_used}
        for item in (*self._items, *(self.lexicon.passed_over.values)):
            if item.value or item.is_group:
                texts = {item.value.result, *item.value.parts} if item.value else [""]
                yield from (Mention(item.line, x, frozenset(item.points), item.is_used) for x in texts)
            elif item.line not in used and (item.answers or item.says("none", "yes", "in-cell")):
                yield Mention(item.line, "", frozenset(), is_used=False)

    def read(self, block: Line | TextTable) -> None:
        self.book.is_correcting = is_in_a_note = False
        if isinstance(block, Line) and self._read_whole(block):
            return
        if isinstance(block, Line) and self._joins and block.item.isdecimal():
            self._joins.begin_step(int(block.item))
        for sentence in filter(None, sentences_of(block, self.lexicon)):
            is_a_check = is_in_a_note or sentence[:2].until("points").says("check")
            if is_a_check and not sentence.says("final", "correct"):
                self.lexicon.passed_over += sentence
                is_in_a_note |= sentence[:3].says("colon")
                continue
            self.book.is_correcting |= sentence.says("correct", "should-be") or sentence[:3].says("instead")
            items = with_places(sentence, self.book)
            self._items += items
            # A sentence that names several steps is cut before each but the first.
            starts = [at for at, x in enumerate(items) if x.step and not x.says("aside", "object")][1:]
            for start, end in zip([0, *starts], [*starts, len(items)], strict=True):
                self._read(items[start:end])

    def finish(self) -> None:
        if self._joins:
            self._joins.finish()
        if self._clusters:
            self._clusters.finish(self._items)
        self._sets.finish(Items(x for x in self._items if x.line == self._items[-1].line))
        self._numbers.leftovers.place()

    def _read_whole(self, line: Line) -> bool:
        """A tree, or yes or no, is left to the marker, which reads what follows the answer's name."""
        is_under_its_name = "tree" in self.book.topic and re.fullmatch(r"\s*\(.*\)[:\d.;\s]*", line.text)
        found = re.match(r"([^:=]{1,60})[:=](.+)", f"tree: {line.text}" if is_under_its_name else line.text)
        if found is None:
            return False
        names, text = next(sentences_of(line._replace(text=found[1]), self.lexicon), Items()), found[2]
        for word in names.without("aside").answers:
            for target in self.targets.called(word):
                is_wanted = target.is_asked or ":" in text
                is_a_tree = target.form is Form.TREE and is_wanted and text.count("(") > 1
                if is_a_tree or (target.form is Form.YES_NO and re.fullmatch(r"\W*\w{1,5}\W*", text)):
                    self.book.write(Fact(target, (), text.strip(" .。"), line.number, Sureness.BY_NAME))
                    return True
        return False

    def _read(self, items: Items) -> None:
        is_a_row = items.says("row")
        self.book.follow(items)
        if self._joins:
            self._joins.read(items)
        if is_a_row and items.says("braced"):
            # The centres to the left of a row's clusters are those that it starts from.
            self._numbers.read(items.until("braced"))
        telling = Items(x for at, x in enumerate(items) if not _is_padding(x, items.at(at + 1)))
        for reader in (self._sets, self._clusters, self._assignments):
            if reader:
                reader.read(telling)
        self._read_choices(items)
        self._numbers.read(items)
        if self._clusters and (not self._joins or items.says("cluster", "final", "result", "cut")):
            self._clusters.read_leftovers(telling)
        if not is_a_row:
            note_topic(items, self.book)

    def _read_choices(self, items: Items) -> None:
        """`B is not reachable from A`, or `p2 is nearest` where the answer is a cluster's number."""
        indexes = [x.index for x in items if x.index is not None and not x.says("aside")]
        for at, item in enumerate(items):
            for target in (x for word in item.answers for x in self.targets.called(word)[:1] if not x.axes):
                is_said = items[-1].says("yes", "none") and items[-1] is not item
                is_denied = items[-1].says("none") if is_said else items.clause_before(at).says("not")
                is_its_own = target.form is Form.YES_NO and target.word == item.answers[0]
                if is_its_own and (is_said or items.says("points")):
                    text = "no" if is_denied else "yes"
                elif target.form is Form.COUNT and len(indexes) == 1 and not item.says("aside", "filler"):
                    text = str(self.book.position(indexes[0]) + 1)
                else:
                    continue
                self.book.write(Fact(target, (), text, item.line, Sureness.BY_SENTENCE))


def _is_padding(item: Item, following: Item) -> bool:
    is_a_subject = item.says("each", "everything") and not following.is_group
    return item.says("filler") and not is_a_subject and not (item.answers and following.says("colon"))
