"""The students of a course, and which of them a submission is from."""

from __future__ import annotations

from collections import defaultdict

from clustutor.classroom.intake.people import KINDS, Person, id_fault, loosely, name_spellings
from clustutor.classroom.intake.rows import timings
from clustutor.classroom.intake.table import MOST_TABLE_BYTES, Table
from clustutor.notation.files import read_bytes, text_of
from clustutor.words import Message, Refusal, say

# Where an id of each kind is looked for, in turn. `mailbox` is what stands before the @ of an email.
_LOOKED_UP_AS = {
    "participant": ("participant",),
    "canvas": ("canvas",),
    "email": ("email",),
    "mailbox": ("login", "number"),
    "login": ("login", "mailbox", "number"),
    "number": ("number", "login", "email", "mailbox", "canvas"),
}


class Roster:
    """A gradebook, a grading worksheet or any table of students.

    Ids are present, and differ in more than letter case, which some file systems ignore.
    """

    def __init__(self, path: str) -> None:
        self.content = read_bytes(path, MOST_TABLE_BYTES)
        self.table = Table(text_of(self.content, path, MOST_TABLE_BYTES), path)
        self.students: list[Person] = []
        self._known: dict[tuple[str, str], list[Person]] = defaultdict(list)
        # A grading worksheet tells when the files of a zip were handed in.
        self.timings = {}
        taken = set()
        for record, timing in zip(self.table.rows, timings(self.table), strict=True):
            person = self.table.person(record)
            fault = id_fault(person.id)
            if record.is_broken or record.may_hold_rows:
                fault = say("classroom.broken-row" if record.is_broken else "classroom.may-hold-rows")
            if person.id.casefold() in taken:
                fault = say("classroom.repeated-id", id=person.id)
            if fault is not None:
                raise Refusal(fault, self.table.place(record))
            taken.add(person.id.casefold())
            self.timings[person.id] = timing
            self._add(person)

    def _add(self, person: Person) -> None:
        if not person.is_test_student:
            self.students.append(person)
        for kind, id in _ids(person).items():
            self._known[kind, loosely(id)].append(person)
        for spelling in name_spellings(person.name):
            self._known["name", spelling].append(person)

    def find(self, person: Person) -> tuple[Person | None, Message | None]:
        """The student, and any doubt. What a system vouches for outranks a number that was typed."""
        by_id = [found for kind, id in _ids(person).items() if (found := self._with_id(kind, id))]
        if by_id:
            other = next((each for each in by_id if each is not by_id[0]), None)
            return by_id[0], other and say("classroom.two-students", one=by_id[0].id, other=other.id)
        # A file may be named for the student.
        spellings = name_spellings(person.name or person.id)
        named = {each.id: each for spelling in spellings for each in self._known.get(("name", spelling), ())}
        if len(named) > 1:
            return None, say(
                "classroom.namesakes", name=person.name or person.id, ids=", ".join(sorted(named))
            )
        if not named:
            return None, say("classroom.stranger", who=f"{person.id} {person.name}".strip())
        (student,) = named.values()
        has_other_id = person.name and any(kind in person.ids and kind in student.ids for kind in KINDS)
        return student, say(
            "classroom.by-name-only", id=person.id, name=person.name
        ) if has_other_id else None

    def _with_id(self, kind: str, id: str) -> Person | None:
        for place in _LOOKED_UP_AS[kind]:
            alike = self._known.get((place, loosely(id)), [])
            exact = [each for each in alike if _ids(each)[place] == id]
            if len(found := exact or alike) == 1:
                return found[0]
        return None


def _ids(person: Person) -> dict[str, str]:
    ids = {**person.ids, "mailbox": person.ids.get("email", "").partition("@")[0]}
    return {kind: ids[kind] for kind in _LOOKED_UP_AS if ids.get(kind)}
