import io
import re

import pytest
from rich.cells import cell_len

from clustutor.document import blocks as b
from clustutor.output.ascii_symbols import ERRORS
from clustutor.output.terminal import as_text, show
from clustutor.steps import formula
from tests.output.samples import ESCAPE_CODES, FORMULAS, big_tree, bundled, every_block, figures, small_tree


def drawn(*blocks, width=80):
    return as_text(b.Document("", blocks), "en", width).splitlines()


def column(lines, text, symbol):
    """Where the symbol stands in the first line that has the text."""
    line = next(line for line in lines if text in line and symbol in line)
    return cell_len(line[: line.index(symbol)])


def shown(document, encoding="utf-8", language="en", is_terminal=False):
    class Console(io.TextIOWrapper):
        def isatty(self):
            return is_terminal

    stream = Console(io.BytesIO(), encoding)
    show(document, language, stream)
    return stream.buffer.getvalue().decode(encoding)


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm-256color")


@pytest.mark.parametrize("width", [40, 57, 80, 120])
@pytest.mark.parametrize("text", ["甲", "很长的名字" * 20, "w" * 150, "two\nlines and more words"])
def test_no_line_is_wider_than_the_screen(width, text):
    document = every_block(text, [text + end for end in "1234"])
    lines = drawn(*document.blocks, b.Lines([formula(each) for each in FORMULAS]), width=width)
    assert max(map(cell_len, lines)) <= width


def test_a_plot_is_to_scale_with_a_symbol_for_each_cluster():
    lines = drawn(figures()["plane"])
    left, right = column(lines, "甲", "●"), column(lines, "丙", "▲")
    assert left == column(lines, "└", "┬")
    # The centre is at x = 1, between the points at 0 and 6.
    assert (column(lines, "c₁", "+") - left) * 6 == right - left
    assert all(name in "".join(lines[1:]) for name in ("甲", "乙", "丙", "丁", "c₂", "▲ cluster 2"))
    assert len(lines) <= 12


def test_a_dendrogram_has_its_merges_and_cut_to_scale():
    lines = drawn(figures("ABCD")["tree"])
    zero = column(lines, "┬", "┬")
    heights = [column(lines, f" {height} ├", "├") - zero for height in (2, 3, 10)]
    assert heights == [12, 18, 60]
    assert column(lines, "A", "┊") - zero == 30


def test_similarities_fall_towards_the_root():
    lines = drawn(figures()["similarities"])
    assert column(lines, "0.9 ├", "├") < column(lines, "0.8 ├", "├") < column(lines, "0.2 ├", "├")
    assert lines[-2].split()[0] == "1.0"


def test_an_inversion_turns_back():
    lines = drawn(small_tree((4, 1, 3)))
    assert column(lines, "3 ├", "├") < column(lines, "┤ 4", "┤")


@pytest.mark.parametrize("chain", [False, True])
def test_200_leaves_keep_every_name_and_height(chain):
    lines = drawn(big_tree(200, chain))
    words = set(" ".join(lines).split())
    assert words >= {f"P{i}" for i in range(1, 201)} | {f"{i * i / 10:g}" for i in range(1, 200)}
    assert len(lines) < 210


def test_bars_go_both_ways_from_zero():
    first, _, negative, zero = drawn(figures("ABCD")["bars"])[1:5]
    assert "│▇" in first and "▇│" in negative and "▇" not in zero


def test_a_point_is_not_split_across_lines():
    lines = drawn(b.Lines([formula(" + ".join(["0.25·(10, 20)"] * 12))]), width=43)
    assert sum(line.count("(10, 20)") for line in lines) == 12


def test_a_wide_table_goes_on_in_bands_that_repeat_the_first_column():
    lines = drawn(b.Table(["", *(f"col{i}" for i in range(30))], [["row", *range(100, 130)]]), width=40)
    rows = [line.split() for line in lines if "row" in line]
    assert len(rows) > 1
    assert [cell for row in rows for cell in row[1:]] == [str(i) for i in range(100, 130)]


def test_colour_is_only_for_a_terminal_that_wants_it(monkeypatch):
    document = every_block()
    assert "\x1b" not in shown(document)
    assert "\x1b[31m" in shown(document, is_terminal=True)
    monkeypatch.setenv("NO_COLOR", "1")
    assert set(re.findall(r"\x1b\[([\d;]*)m", shown(document, is_terminal=True))) <= {"0", "1", "2", "3"}


def test_markup_and_escape_codes_stay_text():
    assert "[b]x[/b]" in shown(every_block("[b]x[/b]"), is_terminal=True)
    assert not re.search("[\x1b\x07\x9b\u202e]", shown(every_block(ESCAPE_CODES, [ESCAPE_CODES] * 4)))


@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_closed_pipe_is_not_an_error(is_terminal, monkeypatch):
    class Closed(io.StringIO):
        tried = False

        def write(self, text):
            self.tried = True
            raise BrokenPipeError

    monkeypatch.setenv("FORCE_COLOR", "1" * is_terminal)
    show(every_block(drawn=()), "en", stream := Closed())
    assert stream.tried


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437", "gbk"])
def test_other_consoles_get_stand_ins_and_straight_columns(encoding):
    text = shown(bundled("q1")[0], encoding) + shown(b.Document("", list(figures("ABCD").values())), encoding)
    assert "?" not in text and "\\u" not in text
    rows = [line for line in text.splitlines() if re.match(r"  [A-D] \(", line)]
    assert len(rows) == 4 and len({len(row.encode(encoding)) for row in rows}) == 1
    assert max(len(line.encode(encoding)) for line in text.splitlines()) <= 80


def test_a_chinese_console_keeps_its_chinese():
    assert "质心" in shown(bundled("q1")[0], "gbk", "zh")


def test_the_error_handler_spells_symbols_out():
    assert "c₁ − x⁻¹² ≈ π ≤ ε".encode("ascii", ERRORS) == b"c1 - x^-12 ~ pi <= eps"
    assert "甲é".encode("ascii", ERRORS) == b"\\u7532e"
    assert b"a\xff".decode("utf-8", ERRORS) == "a�"
    assert shown(b.Document("", [b.Paragraph(formula("2√17 + xᵢ²"))]), "ascii") == "2*sqrt(17) + x_i^2\n"
