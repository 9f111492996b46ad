"""Which cells a part asks for, and what each is worth."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from clustutor.authoring.solved import Solved
from clustutor.data import Label
from clustutor.exact import ZERO, Num, num, total
from clustutor.notation.lists import words
from clustutor.notation.nesting import mapping
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import recognise, unknown_word
from clustutor.problem.build import read_marks
from clustutor.problem.model import Part
from clustutor.problem.sharing import efforts, in_halves
from clustutor.steps import Cell, Entry, Group, Name, Scope, Trace
from clustutor.steps.entry import key_text
from clustutor.steps.work import EACH_ROUND
from clustutor.words import Refusal

_NUMBERED = re.compile(r"(.*?)[\s_-]*(\d+|\*)|第\s*(\d+|\*)\s*[次个]?(.+)")


class Request(NamedTuple):
    """One item of `ask`: a path such as `round_*.clusters`, and perhaps the start of a cell's key."""

    path: tuple[str, ...]
    key: str = ""
    marks: Num | None = None
    # What each of its answers takes. It is measured only where marks go in halves.
    effort: float = 0.0

    @property
    def is_for_each_round(self) -> bool:
        return EACH_ROUND in self.path

    @property
    def is_for_each_step(self) -> bool:
        """For every round, merge or split, so that the question does not say for how many."""
        return any("*" in word for word in self.path)


class Asked(NamedTuple):
    """One asked answer. Its marks are shared equally among its cells."""

    path: str
    cells: list[Cell]
    marks: Num
    request: Request

    @property
    def scope(self) -> Scope:
        return self.cells[0].entry.scope


def unnumbered(path: str) -> str:
    """`round_2.sse` as `round_#.sse`."""
    return re.sub(r"_\d+(?=\.|$)", "_#", path)


def answer_words(trace: Trace) -> list[str]:
    """The words of a run's answers: `round`, `clusters`, `sse` and so on."""
    numbered = dict.fromkeys(".".join(trace.paths()).split("."))
    return list(dict.fromkeys(re.sub(r"_\d+$", "", word) for word in numbered if word))


def answer_word(text: str, known: Collection[str]) -> str | None:
    """`Round 1` as `round_1`, `WCSS` as `sse`."""
    if (word := recognise(text, known)) is not None:
        return word
    numbered = _NUMBERED.fullmatch(text.strip())
    stem = numbered and recognise(numbered[1] or numbered[4] or "", known)
    if not numbered or not stem:
        return None
    number = numbered[2] or numbered[3]
    return f"{stem}_{number.lstrip('0') or '0'}"


def requests_of(part: Part, solved: Solved[Any]) -> list[Request]:
    """The part's `ask`, checked against a run; else those of the method's defaults that exist."""
    node = part.settings.get("ask")
    if node is None:
        defaults = [Request(tuple(path.split("."))) for path in part.method.usually_asked(solved.setup)]
        return [request for request in defaults if any(_cells(request, solved.trace))]
    marked = mapping(node, loose=False)
    items = marked or [pair for item in words(node) for pair in mapping(item) or [(item, item.holding(""))]]
    return [
        read_request(name, solved.trace, None if marks.is_blank else read_marks(marks))
        for name, marks in items
    ]


def read_request(node: Node, trace: Trace, marks: Num | None = None) -> Request:
    known, pieces = answer_words(trace), node.text.split(".")
    paths = {path for entry in trace.answers() for path in _paths(entry)}
    path: tuple[str, ...] = ()
    while pieces and not any(len(path) == whole.count(".") + 1 and _fits(path, whole) for whole in paths):
        word = answer_word(pieces[0], known)
        if word is None:
            raise unknown_word(node, known, "answer", pieces[0])
        path += (word,)
        pieces.pop(0)
    if not pieces and path[-1] in trace and (single := trace[path[-1]].answer.without_key):
        path = (single,)
    request = Request(path, ".".join(piece.strip() for piece in pieces), marks)
    if not any(_cells(request, trace)):
        raise _nothing_to_ask(node, trace, request)
    return request


def _nothing_to_ask(node: Node, trace: Trace, request: Request) -> Refusal:
    entry = trace.entries.get(".".join(request.path))
    if entry is None:
        return node.refusal("problem.no-such-answer")
    noted = (note.text for note in trace.notes_on(entry.path) if note.id == "undefined")
    is_real = not entry.steps or request.key in entry.scope.data.labels
    if is_real and (reason := next(noted, entry.why_undefined)):
        return node.refusal("solving.undefined-because", reason=reason)
    return node.refusal("problem.no-such-answer" if entry.steps else "solving.undefined-answer")


def _paths(entry: Entry) -> list[str]:
    """The paths under which an entry is asked. A second name counts where no entry owns it, as `heights`."""
    return [entry.path, entry.also.path] if entry.also and entry.also.position is not None else [entry.path]


@lru_cache(maxsize=2**14)
def _fits(pattern: tuple[str, ...], path: str) -> bool:
    """Whether the path starts as the pattern does. A class's variants all ask this of the same paths."""
    names = path.split(".")
    return len(pattern) <= len(names) and all(
        wanted == word or (wanted[-1] == "*" and word.rstrip("0123456789") == wanted[:-1])
        for wanted, word in zip(pattern, names, strict=False)
    )


def _cells(request: Request, trace: Trace) -> Iterator[Cell]:
    for entry in trace.entries.values():
        for path in () if entry.unseen else _paths(entry):
            if not _fits(request.path, path):
                continue
            if entry.answer.is_extra and len(request.path) <= path.count("."):
                continue
            for key in entry.steps:
                names = (name for name in entry.names(key) if name.path == path)
                name = next(
                    (name for name in names if not request.key or _has_key(name, request.key, entry)), None
                )
                if name is not None:
                    yield Cell(name, entry, key)


def _has_key(name: Name, wanted: str, entry: Entry) -> bool:
    pieces = list(name.key)
    # Where there is one point only, its label may be left out.
    starts = [0, 1] if pieces and isinstance(pieces[0], Label) and len(entry.scope.data.labels) == 1 else [0]
    for start in starts:
        rest = wanted.replace('"', "") + "."
        for piece in pieces[start:]:
            spellings = [key_text(piece), piece.shown] if isinstance(piece, Label) else [key_text(piece)]
            if isinstance(piece, Group) and set(re.split(r" *[+,] *", rest[:-1].strip("{}"))) == set(piece):
                return True
            found = next((each for each in spellings if rest.startswith(f"{each}.")), None)
            if found is None:
                break
            if not (rest := rest[len(found) + 1 :]):
                return True
    return False


def _is_other_round(name: Name, entry: Entry) -> bool:
    """A round that changes nothing shares its steps with the round before, but is still asked."""
    return name.path != entry.path and unnumbered(name.path) == unnumbered(entry.path)


def with_efforts(requests: Sequence[Request], trace: Trace) -> list[Request]:
    """Every round or merge of a request counts the same, however the student's own run goes."""
    answers = asked_answers(requests, trace, None)
    measured: dict[Request, list[float]] = {}
    for answer, effort in zip(answers, efforts([each.cells for each in answers], trace), strict=True):
        measured.setdefault(answer.request, []).append(effort)
    means = {request: sum(each) / len(each) for request, each in measured.items()}
    return [request._replace(effort=means.get(request, 1.0)) for request in requests]


def asked_answers(requests: Sequence[Request], trace: Trace, marks: Num | None) -> list[Asked]:
    """In the order of the working. Two names for one step are asked once.

    Requests without marks of their own share what is left of `marks`, or earn one for each answer.
    With efforts, they share it by those, and in halves if there are enough to go round.
    """
    found: dict[tuple[Request, str], list[Cell]] = {}
    taken: set[Name] = set()
    for request in requests:
        for cell in _cells(request, trace):
            names = [name for name in cell.entry.names(cell.key) if not _is_other_round(name, cell.entry)]
            if taken.isdisjoint(names):
                taken.update(names)
                found.setdefault((request, cell.name.path), []).append(cell)
    unmarked = sum(request.marks is None for request, _ in found)
    claimed = total(request.marks for request in requests if request.marks is not None)
    left = num(unmarked) if marks is None else max(ZERO, marks - claimed)
    scale = marks / claimed if marks is not None and claimed and not unmarked else 1
    # The answers that draw on one pot: those of a request with its own marks, or all the others.
    pots: dict[Request | None, list[tuple[Request, str]]] = {}
    for request, path in found:
        pots.setdefault(None if request.marks is None else request, []).append((request, path))
    worth: dict[tuple[Request, str], Num] = {}
    for owner, keys in pots.items():
        pot = left if owner is None or owner.marks is None else owner.marks * scale
        shares = in_halves(pot, [request.effort for request, _ in keys]) or [pot / len(keys)] * len(keys)
        worth.update(zip(keys, shares, strict=True))
    order = {path: index for index, path in enumerate(trace.entries)}
    answers = [Asked(path, cells, worth[request, path], request) for (request, path), cells in found.items()]
    return sorted(answers, key=lambda answer: order[answer.cells[0].entry.path])
