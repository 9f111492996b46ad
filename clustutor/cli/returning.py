"""Where the results of `check` go: the marks, the reports and the upload."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path

from clustutor.classroom.intake.table import MOST_TABLE_BYTES
from clustutor.classroom.replacing import lost_from_marks, lost_from_upload
from clustutor.classroom.reports import by_hand_notes, class_list, record_of, report
from clustutor.classroom.results import Result
from clustutor.classroom.roster import Roster
from clustutor.classroom.summary import summary_records, summary_section
from clustutor.classroom.tables import marks_csv
from clustutor.classroom.upload import Upload, is_our_zip, report_names, returned_name, upload_of, zipped
from clustutor.cli.checking import tell_names
from clustutor.cli.folders import rendered, write_each
from clustutor.cli.options import DOCUMENT_FORMATS, KNOWN_SUFFIXES, chosen_format, language, suffix_of, tell
from clustutor.cli.writing import emit, emit_table, protect_existing
from clustutor.document.blocks import Document
from clustutor.notation.files import read_text
from clustutor.output import terminal, write
from clustutor.output.json import dumps
from clustutor.output.saving import save
from clustutor.progress import tracked
from clustutor.words import Message, Place, Refusal, say

# The results of runs with fewer decisions, which a file may still hold.
Earlier = Callable[[], Iterable[Sequence[Result]]]


def formats(format: str | None, output: Path | None, has_reports: bool) -> tuple[str, str]:
    """Of the marks, and of the reports. With reports, a document's format is theirs alone."""
    allowed = (*DOCUMENT_FORMATS, "json", "csv")
    named = chosen_format(format, None, allowed)
    if has_reports and format and named in DOCUMENT_FORMATS:
        return chosen_format(None, output if suffix_of(output) in KNOWN_SUFFIXES else None, allowed), named
    format = chosen_format(format, output, allowed)
    return format, format if format in DOCUMENT_FORMATS else "terminal"


def protect_marks(results: Sequence[Result], earlier: Earlier, output: Path | None) -> None:
    """A table of marks may hold marks given by hand, and students who are not in this run."""
    if output is not None and os.path.isfile(output):
        _refuse_losses(output, lost_from_marks, map(marks_csv, chain([results], earlier())))


def protect_upload(upload: Upload, roster: Roster, earlier: Earlier, into: str | None, path: Path) -> None:
    if os.path.isfile(path):
        others = (upload_of(roster, results, into).text for results in chain([[]], earlier()))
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


def write_upload(upload: Upload, results: Sequence[Result], path: Path) -> None:
    save(path, upload.text)
    tell(say("classroom.uploaded", count=len(upload.filled), heading=upload.heading, file=str(path)))
    tell_names("classroom.waiting", [each.id for each in results if not each.is_final and not each.is_absent])
    tell_names("classroom.kept", upload.kept)
    tell_names("classroom.changed", upload.changed)
    out_of = next((each.out_of.rounded(2) for each in results if each.is_final), None)
    if upload.most is not None and out_of is not None and float(out_of) != upload.most:
        tell(say("classroom.other-maximum", most=f"{upload.most:g}", out_of=out_of))


def write_reports(
    results: Sequence[Result], target: Path, format: str, hints: bool, inputs: list[str], force: bool
) -> None:
    """Into a folder, or a zip."""
    results, is_zip = [each for each in results if not each.is_absent], suffix_of(target) == ".zip"
    reports = (report(result, hints, is_final=True) for result in results)
    named = tracked(zip(report_names(results, is_zip), reports, strict=True), len(results))
    if is_zip:
        protect_existing(target, force or is_our_zip(target))
        save(target, zipped(dict(rendered(named, format))))
        if any({"canvas", "participant"} & each.submission.person.ids.keys() for each in results):
            tell_names("classroom.not-returnable", [each.id for each in results if not returned_name(each)])
    else:
        write_each(named, target, format, inputs, force)
    tell(say("cli.reports-written", count=len(results), folder=str(target)))


def write_results(
    results: Sequence[Result], is_class: bool, format: str, output: Path | None, hints: bool, summary: bool
) -> None:
    if format == "json":
        content = {"sheets": [record_of(each, language(), hints) for each in results]}
        emit(dumps({**content, "summary": summary_records(results)} if summary else content), output)
    elif format == "csv":
        emit_table(marks_csv(results), output)
        for note in by_hand_notes(results):
            tell(note)
        if summary:
            # Standard output must stay a clean table, if that is where the table goes.
            stream = sys.stderr if output is None else sys.stdout
            terminal.show(Document("", [summary_section(results)]), language(), stream)
    elif len(results) == 1 and not is_class and not summary:
        write(report(results[0], hints), format, language(), output)
    else:
        sections = (
            [class_list(results)] if is_class else [report(each, hints).as_section() for each in results]
        )
        sections += [summary_section(results)] if summary else []
        write(Document("", sections), format, language(), output)
