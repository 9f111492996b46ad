"""Where the results of `check` go: the marks, the reports and the upload."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from clustutor.classroom.grades import Grade
from clustutor.classroom.intake.table import MOST_TABLE_BYTES
from clustutor.classroom.replacing import lost_from_marks, lost_from_upload
from clustutor.classroom.reports import by_hand_notes, class_list, record_of, report
from clustutor.classroom.results import Result
from clustutor.classroom.roster import Roster
from clustutor.classroom.summary import summary_records, summary_section
from clustutor.classroom.tables import marks_csv
from clustutor.classroom.upload import Upload, is_our_zip, report_names, returned_name, upload_of, zipped
from clustutor.cli.checking import tell_names
from clustutor.cli.folders import as_file, write_files
from clustutor.cli.options import (
    DOCUMENT_FORMATS,
    KNOWN_SUFFIXES,
    chosen_format,
    language,
    suffix_of,
    tell,
    usual_suffix,
)
from clustutor.cli.writing import emit, emit_table, protect_existing
from clustutor.document.blocks import Document
from clustutor.notation.files import read_text
from clustutor.output import terminal, write
from clustutor.output.json import dumps
from clustutor.output.saving import save
from clustutor.words import Message, Place, Refusal, say

# The grades of runs with fewer decisions, which a file may still hold.
Earlier = Callable[[], Iterable[Sequence[Grade]]]


class Returned(NamedTuple):
    """A student's grade, and each other form of their result that is wanted."""

    grade: Grade
    record: dict[str, Any] | None
    shown: Document | None
    report: bytes


class Wanted(NamedTuple):
    """`report_format` is None without `--feedback`."""

    format: str
    report_format: str | None
    hints: bool
    is_class: bool
    summary: bool

    def of(self, result: Result) -> Returned:
        is_shown = self.format in DOCUMENT_FORMATS and not self.is_class
        report_format = None if result.is_absent else self.report_format
        return Returned(
            Grade(result),
            record_of(result, language(), self.hints) if self.format == "json" else None,
            report(result, self.hints) if is_shown else None,
            as_file(report(result, self.hints, is_final=True), report_format) if report_format else b"",
        )


def formats(format: str | None, output: Path | None, has_reports: bool) -> tuple[str, str]:
    """Of the marks, and of the reports. With reports, a document's format is theirs alone."""
    allowed = (*DOCUMENT_FORMATS, "json", "csv")
    named = chosen_format(format, None, allowed)
    if has_reports and format and named in DOCUMENT_FORMATS:
        return chosen_format(None, output if suffix_of(output) in KNOWN_SUFFIXES else None, allowed), named
    format = chosen_format(format, output, allowed)
    return format, format if format in DOCUMENT_FORMATS else "terminal"


def protect_marks(grades: Sequence[Grade], earlier: Earlier, output: Path | None) -> None:
    """A table of marks may hold marks given by hand, and students who are not in this run."""
    if output is not None and os.path.isfile(output):
        _refuse_losses(output, lost_from_marks, map(marks_csv, chain([grades], earlier())))


def protect_upload(upload: Upload, roster: Roster, earlier: Earlier, into: str | None, path: Path) -> None:
    if os.path.isfile(path):
        others = (upload_of(roster, grades, into).text for grades in chain([[]], earlier()))
        _refuse_losses(path, lost_from_upload, chain([upload.text], others))


def _refuse_losses(
    path: Path, losses: Callable[[str, list[str]], list[Message]], ours: Iterable[str]
) -> None:
    """What is in one of `ours` can be made again. They are made only while something is unaccounted for."""
    old, tables = read_text(path, MOST_TABLE_BYTES), []
    for table in ours:
        tables.append(table)
        if not (lost := losses(old, tables)):
            return
    told = say("classroom.lost.more", first=lost[0], count=len(lost) - 1) if lost[1:] else lost[0]
    raise Refusal(say("classroom.would-lose", losses=told), Place(str(path)))


def write_upload(upload: Upload, grades: Sequence[Grade], path: Path) -> None:
    save(path, upload.text)
    tell(say("classroom.uploaded", count=len(upload.filled), heading=upload.heading, file=str(path)))
    tell_names("classroom.waiting", [each.id for each in grades if not each.is_final and not each.is_absent])
    tell_names("classroom.kept", upload.kept)
    tell_names("classroom.changed", upload.changed)
    out_of = next((each.out_of.rounded(2) for each in grades if each.is_final), None)
    if upload.most is not None and out_of is not None and float(out_of) != upload.most:
        tell(say("classroom.other-maximum", most=f"{upload.most:g}", out_of=out_of))


def write_reports(
    returns: Sequence[Returned], target: Path, format: str, inputs: list[str], force: bool
) -> None:
    """Into a folder, or a zip."""
    present, is_zip = [each for each in returns if not each.grade.is_absent], suffix_of(target) == ".zip"
    grades = [each.grade for each in present]
    names = (name + usual_suffix(format) for name in report_names(grades, is_zip))
    files = {name: each.report for name, each in zip(names, present, strict=True)}
    if is_zip:
        protect_existing(target, force or is_our_zip(target))
        save(target, zipped(files))
        if any({"canvas", "participant"} & each.person.ids.keys() for each in grades):
            tell_names("classroom.not-returnable", [each.id for each in grades if not returned_name(each)])
    else:
        write_files(files.items(), target, inputs, force)
    tell(say("cli.reports-written", count=len(grades), folder=str(target)))


def write_results(returns: Sequence[Returned], wanted: Wanted, output: Path | None) -> None:
    grades, reports = [each.grade for each in returns], [each.shown for each in returns if each.shown]
    if wanted.format == "json":
        content = {"sheets": [each.record for each in returns]}
        emit(dumps({**content, "summary": summary_records(grades)} if wanted.summary else content), output)
    elif wanted.format == "csv":
        emit_table(marks_csv(grades), output)
        for note in by_hand_notes(grades):
            tell(note)
        if wanted.summary:
            # Standard output must stay a clean table, if that is where the table goes.
            stream = sys.stderr if output is None else sys.stdout
            terminal.show(Document("", [summary_section(grades)]), language(), stream)
    elif len(reports) == 1 and not wanted.summary:
        write(reports[0], wanted.format, language(), output)
    else:
        sections = [class_list(grades)] if wanted.is_class else [each.as_section() for each in reports]
        sections += [summary_section(grades)] if wanted.summary else []
        write(Document("", sections), wanted.format, language(), output)
