"""Bytes and workbooks become the same text as a clean file."""

import datetime
import zipfile

import openpyxl
import pytest

from clustutor.notation.files import read_text, text_of
from tests.notation.forms import message


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("城市,人口\n北京,1\n", "gbk"),
        ("Stadt;Größe\nKöln;1,5\n", "cp1252"),
        *(("points: α(1, 2)\n", each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")),
    ],
)
def test_encodings(text, encoding):
    assert text_of(text.replace("\n", "\r\n").encode(encoding), "a.txt") == text


def test_a_picture_is_not_text():
    assert "not text" in message(lambda: text_of(b"\x89PNG\r\n\x1a\n\0\0", "a.yaml"))


@pytest.fixture
def saved(tmp_path):
    pytest.importorskip("python_calamine")

    def save(*sheets, hidden=()):
        book = openpyxl.Workbook()
        for number, cells in enumerate(sheets, 1):
            sheet = book.create_sheet(f"S{number}")
            sheet.sheet_state = "hidden" if number in hidden else "visible"
            for address, value in cells.items():
                sheet[address] = value
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def test_a_sheet_keeps_its_rows_and_shows_its_cells(saved):
    cells = {"B2": 7.0, "C2": 0.1 + 0.2, "B3": datetime.date(2027, 3, 7), "C3": "#DIV/0!"}
    assert read_text(saved(cells, {"A1": 1}, hidden=[2])) == "\t\n7\t0.3\n2027-03-07\t#DIV/0!\n"


def test_two_sheets_are_not_chosen_between(saved):
    assert "S1, S2" in message(lambda: read_text(saved({"A1": 1}, {"A1": 2})))


def test_a_vast_workbook_is_refused_before_it_is_unpacked(saved):
    assert "limit" in message(lambda: read_text(saved({"A1": 1, "XFD100000": 1})))
    path = saved({"A1": 1})
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("padding", bytes(51_000_000))
    assert "limit" in message(lambda: read_text(path))


def test_a_broken_workbook(saved):
    assert "cannot be read as a workbook" in message(lambda: text_of(b"PK", "a.xlsx"))
