"""Whose each handed-in file is, and the answers in it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from clustutor.classroom.intake.files import File
from clustutor.classroom.intake.people import Person
from clustutor.classroom.intake.rows import Submission, digest, rows_of
from clustutor.classroom.intake.systems import patterns
from clustutor.classroom.intake.table import MOST_TABLE_BYTES, Table, starts_as_table
from clustutor.classroom.intake.texts import page_text
from clustutor.classroom.intake.timing import Timing
from clustutor.grading.examiner import read_sheet
from clustutor.notation.files import DATA_SUFFIXES, is_workbook, text_of
from clustutor.words import Place, Refusal, say


def submissions(files: Sequence[File], names_suffice: bool = False) -> list[Submission]:
    """A file that cannot be read stands for one student. A lone table that cannot is refused."""
    found: list[Submission] = []
    owned: dict[str, list[Submission]] = defaultdict(list)
    for file, id, owner in zip(files, _ids_of(files), _owners(files), strict=True):
        sheet = owner or Submission(Person({"number": id}), file.path)
        is_table = Path(file.path).suffix.lower() in DATA_SUFFIXES or is_workbook(file.path)
        try:
            content = file.read()
            sheet = sheet._replace(fingerprint=digest(content))
            text = text_of(content, file.path, MOST_TABLE_BYTES)
            if is_table or starts_as_table(text):
                read = rows_of(Table(text, file.path, names_suffice))
            else:
                is_page = file.path.lower().endswith((".html", ".htm"))
                sheet = sheet._replace(text=page_text(text) if is_page else text)
                read = [sheet._replace(answers=read_sheet(sheet.text, file.path))]
        except Refusal as fault:
            if len(files) == 1 and not owner and (is_table or fault.message.id.startswith("classroom.")):
                raise
            read = [sheet._replace(fault=fault)]
        if owner is None:
            found += read
        else:
            # Whatever ids a student's own table holds, it speaks for that student alone.
            owned[owner.person.id] += [
                sheet._replace(answers=each.answers, fault=each.fault, table=each.table) for each in read
            ]
    return found + [each for several in owned.values() for each in _as_one(several)]


def _owners(files: Sequence[File]) -> list[Submission | None]:
    """From the names that Moodle and Canvas give to what they pack."""
    owners = [_owner(file.path) for file in files]
    # `quiz_2026_500001_a.yaml` and its like have the form of Canvas's names, but one "user" for all.
    users = {owner.person.ids.get("canvas") if owner else None for owner in owners}
    return [None] * len(files) if len(files) > 2 and len(users) == 1 and None not in users else owners


def _owner(path: str) -> Submission | None:
    names = Path(path).parts
    for start in range(len(names)):
        for pattern in patterns("file_name"):
            if found := pattern.fullmatch("/".join(names[start:])):
                told = found.groupdict()
                person = Person.known_by(told, told.get("name", ""))
                timing = Timing(is_late=bool(told.get("late")))
                return Submission(person, path, timing=timing, attachment=told.get("attachment") or "")
    return None


def _as_one(files: list[Submission]) -> list[Submission]:
    """A student's several files, or a file and online text, are one submission."""
    readable = [each for each in files if each.fault is None] or files[:1]
    doubts = [each.fault for each in files if each.fault and each is not readable[0]]
    if any(each.table for each in readable):
        return [each._replace(doubts=doubts) for each in readable]
    answers, first = [], dict[str, tuple[str, str]]()
    for each in readable:
        for field in each.answers:
            key = field.key.text.casefold() if field.key else field.value.text
            file, text = first.setdefault(key, (each.file, field.value.text))
            if file != each.file and text != field.value.text:
                reason = say("classroom.two-files", name=key[:60], other=Path(file).name)
                doubts.append(Refusal(reason, Place(each.file)))
            if file == each.file or text != field.value.text:
                answers.append(field)
    attachment = next((each.attachment for each in files if each.attachment), "")
    fingerprint = digest("".join(each.fingerprint for each in files).encode())
    text = "\n\n".join(each.text for each in files if each.text)
    whole = readable[0]._replace(answers=answers, doubts=doubts, text=text)
    return [whole._replace(attachment=attachment, fingerprint=fingerprint)]


def _ids_of(files: Sequence[File]) -> list[str]:
    """A file's name; or its folder's, where each student has a folder; or else the whole path."""
    paths = [Path(file.path) for file in files]
    stems, folders = Counter(path.stem for path in paths), Counter(path.parent.name for path in paths)
    has_own_folders = len(folders) > 1 and max(stems.values()) > 1

    def id_of(path: Path) -> str:
        if has_own_folders and path.parent.name and folders[path.parent.name] == 1:
            return path.parent.name
        return path.stem if stems[path.stem] == 1 else str(path)

    return [id_of(path) for path in paths]
