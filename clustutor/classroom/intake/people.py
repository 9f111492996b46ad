"""A student, by all the ids that a file gives."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from clustutor.classroom.intake.systems import is_a
from clustutor.words import Message, say

# The first that a student has is the one that the marks go by. `participant` is Moodle's, for one assignment.
KINDS = ("number", "canvas", "login", "email", "participant")
_ROUNDED_ID = re.compile(r"(?i)\d(?:[.,]\d+)?E\+\d+")
_SAFE_NAME = re.compile(r"[^\W_][\w-]{0,59}")
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Person(NamedTuple):
    ids: Mapping[str, str] = {}
    name: str = ""
    # For a table that has no column of ids.
    goes_by_name: bool = False

    @staticmethod
    def known_by(ids: Mapping[str, str | None], name: str = "") -> Person:
        tidy = {}
        for kind in KINDS:
            # pandas writes 12 as 12.0, if its column has a gap. Moodle writes `Participant 12`.
            id = re.sub(r"^(\d+)\.0$", r"\1", ids.get(kind) or "")
            id = re.sub(r"^\D+(?=\d+$)", "", id) if kind == "participant" else id
            if id:
                tidy["email" if kind == "login" and "@" in id else kind] = id
        return Person(tidy, name)

    @property
    def id(self) -> str:
        return next(iter(self.ids.values()), self.name if self.goes_by_name else "")

    @property
    def surest_id(self) -> str:
        """One that a system gave, since a number that was typed may be another student's."""
        return next(reversed(list(self.ids.values())), self.name)

    @property
    def is_test_student(self) -> bool:
        """Canvas's "Student View" has no student number, and a login of 40 random digits."""
        has_sign = is_a("test_student", self.name) or re.fullmatch("[0-9a-f]{40}", self.ids.get("login", ""))
        return bool(has_sign) and "canvas" in self.ids and "number" not in self.ids


def name_spellings(name: str) -> set[str]:
    """`Li, Zoë`, `Zoe Li` and `lizoe` have one in common."""
    bare = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    words = re.findall(r"[^\W_]+", bare.casefold())[:10]
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def loosely(id: str) -> str:
    """A spreadsheet turns 007 into 7, and a student types abc1 for ABC1."""
    return id.casefold().lstrip("0")


def id_fault(id: str) -> Message | None:
    if not id:
        return say("classroom.empty-id")
    return say("classroom.rounded-id", id=id) if _ROUNDED_ID.fullmatch(id) else None


def safe_file_name(id: str) -> str:
    """A name that stays inside its folder, and differs for different ids."""
    if _SAFE_NAME.fullmatch(id) and not _DEVICES.fullmatch(id.lower()):
        return id
    readable = re.sub(r"[^\w-]+", "_", id).strip("_-")[:40]
    return f"{readable or 'id'}.{hashlib.sha256(id.encode('utf-8', 'replace')).hexdigest()[:8]}"
