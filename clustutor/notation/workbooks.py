"""A spreadsheet's cells as the text that a CSV file would hold."""

from __future__ import annotations

import datetime
import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from clustutor.words import Place, Refusal, say

MOST_UNPACKED_BYTES = 50_000_000
MOST_CELLS = 2_000_000
# The tag of an empty cell closes itself.
_FILLED_CELL = re.compile(rb"""\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>/]{0,200}>""")


def sheet_rows(content: bytes, place: Place) -> list[list[str]]:
    """Of the one sheet that is shown and holds something."""
    try:
        _refuse_vast(content, place)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in shown)
        filled = [sheet for sheet in sheets if sheet.height]
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, RuntimeError) as error:
        raise Refusal(say("reading.bad-workbook", reason=str(error)[:200]), place) from None
    if len(filled) > 1:
        raise Refusal(say("reading.several-sheets", sheets=", ".join(each.name for each in filled)), place)
    if not filled:
        return []
    sheet = filled[0]
    if sheet.total_height * sheet.width > MOST_CELLS:
        raise _too_large(place)
    rows_above = [[""] * sheet.width for _ in range(sheet.start[0] if sheet.start else 0)]
    return rows_above + [list(map(_cell_text, row)) for row in sheet.to_python(preserve_errors=True)]


def _refuse_vast(content: bytes, place: Place) -> None:
    """The library unpacks everything, and keeps a place for each cell out to the farthest one."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise _too_large(place)
        for member in archive.infolist():
            addresses = _FILLED_CELL.findall(archive.read(member))
            width = max((_column_number(letters) for letters in {each[0] for each in addresses}), default=0)
            if width * max((int(row) for _, row in addresses), default=0) > MOST_CELLS:
                raise _too_large(place)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def _too_large(place: Place) -> Refusal:
    megabytes = MOST_UNPACKED_BYTES // 1_000_000
    return Refusal(say("reading.workbook-too-large", most=MOST_CELLS, megabytes=megabytes), place)


def _cell_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # all the digits that a spreadsheet shows, so 0.1 + 0.2 is 0.3
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date().isoformat()
    return str(cell).replace("\r\n", "\n")
