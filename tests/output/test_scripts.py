import pytest

from clustutor.document.blocks import Document, Paragraph
from clustutor.output import render
from clustutor.words import Refusal
from tests.output.programs import compiled, need_chinese_font
from tests.support import answers

# Unicode has not assigned it, so no font has it.
UNKNOWN = "\u0e5c"


def saying(text):
    return Document("", [Paragraph(text)])


def test_latex_shows_other_scripts_beside_chinese(tmp_path):
    need_chinese_font()
    text, _ = compiled(render(saying("北京 서울 Москва 髙"), "latex", "zh"), tmp_path)
    assert all(word in text for word in ("北京", "서울", "Москва", "髙"))


def test_a_character_that_no_font_has_stops_latex_and_pdf(tmp_path):
    with pytest.raises(AssertionError, match="No installed font"):
        compiled(render(saying(UNKNOWN), "latex", "en"), tmp_path)
    with pytest.raises(Refusal):
        render(saying(UNKNOWN), "pdf", "en")


def test_a_label_keeps_its_dollar_while_those_round_mathematics_go():
    text = "method: kmeans\npoints:\n  a$b: $(0,0)$\n  US$: (1,0)\n  c$d: (5,5)\ninit: a$b, c$d"
    assert answers(text)["clusters"] == (("a$b", "US$"), ("c$d",))
