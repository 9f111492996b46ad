import re
import subprocess
import sys
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
import typst
from markdown_it import MarkdownIt

from clustutor.document import blocks as b
from clustutor.document.voice import Voice
from clustutor.output import pdf, render, write
from clustutor.output.html import fragment
from clustutor.problem.bundled import bundled_problems
from clustutor.words import LANGUAGES, Refusal
from tests.output.programs import compiled, need_chinese_font, pdf_text
from tests.output.samples import ESCAPE_CODES, HOSTILE, bundled, every_block, together

FORMATS = ("terminal", "markdown", "html", "latex", "pdf")
ONE_OF_EACH_KIND = ("plane", "tree", "elbow", "bars", "swatches")
# The three comparisons differ only in their points, and are slow to draw, so `moons` stands for them.
TYPESET = [name for name in bundled_problems() if name not in ("blobs", "rings")]


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.open, self.tags, self.text = [], [], ""
        self.feed(markup)
        assert not self.open

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.open += [] if tag in ("meta", "br", "wbr", "input", "img") else [tag]

    def handle_endtag(self, tag):
        assert tag == "img" or self.open.pop() == tag

    def handle_data(self, data):
        self.text += data


def hostile(text):
    return every_block(text, [text] * 4, ONE_OF_EACH_KIND)


def from_markdown(text):
    return Page(MarkdownIt("commonmark", {"xhtmlOut": False}).enable(["table", "strikethrough"]).render(text))


def squeezed(text):
    return "".join(text.split())


def refusal_of(action):
    with pytest.raises(Refusal) as caught:
        action()
    return Voice("en").plain(caught.value.located())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", TYPESET)
def test_every_bundled_problem_as_html_and_markdown(name, language):
    for document in bundled(name):
        page = Page(render(document, "html", language))
        assert Voice(language, gloss=False).plain(document.title) in page.text
        notes = from_markdown(render(document, "markdown", language))
        assert "em" not in notes.tags and notes.tags.count("pre") == page.tags.count("svg")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_every_bundled_problem_as_pdf(language, tmp_path):
    if language == "zh":
        need_chinese_font()
    documents = [document for name in TYPESET for document in bundled(name)]
    write(together(documents), "pdf", language, tmp_path / "all.pdf")
    assert {"en": "OneroundofK-means", "zh": "质心"}[language] in squeezed(pdf_text(tmp_path / "all.pdf"))


@pytest.mark.parametrize(("language", "engine"), [("en", "pdflatex"), ("zh", "xelatex")])
@pytest.mark.slow
def test_every_bundled_problem_compiles_as_latex(language, engine, tmp_path):
    documents = [document for name in TYPESET for document in bundled(name)]
    text, log = compiled(render(together(documents), "latex", language), tmp_path, engine)
    assert "(centroid)" in text if language == "zh" else "One round of K-means" in text
    assert "Missing character" not in log
    assert not re.findall(r"Overfull \\.box \((\d\d+\.\d+)pt", log)


@pytest.mark.parametrize("text", HOSTILE)
def test_hostile_text_stays_text_in_html(text):
    page, harmless = (Page(render(hostile(each), "html", "en")) for each in (text, "x" * len(text)))
    assert set(page.tags) == set(harmless.tags)
    assert page.text.count(text) >= every_block_count()


@pytest.mark.parametrize("text", HOSTILE)
def test_hostile_text_stays_text_in_markdown(text, tmp_path):
    write(hostile(text), "markdown", "en", tmp_path / "notes.md")
    source = (tmp_path / "notes.md").read_text("utf-8")
    page, harmless = (
        from_markdown(source),
        from_markdown(render(every_block("x", drawn=()), "markdown", "en")),
    )
    assert set(page.tags) - {"span", "img"} == set(harmless.tags)
    assert page.tags.count("td") == harmless.tags.count("td")
    assert page.text.count(text) >= every_block_count()
    assert not re.search(r"(?<!\\)\$|==|%%", re.sub(r"(?<!\\)`[^`]*`", "", source))
    assert all(ElementTree.parse(path).getroot().tag.endswith("svg") for path in tmp_path.glob("*.svg"))


def every_block_count():
    """How often the text stands in `every_block`, by the terminal's reckoning."""
    return render(every_block("Q", drawn=()), "terminal", "en").count("Q")


def test_hostile_text_stays_text_in_latex_and_pdf(tmp_path):
    document = together(map(hostile, HOSTILE))
    write(document, "pdf", "en", tmp_path / "typst.pdf")
    for text in (pdf_text(tmp_path / "typst.pdf"), compiled(render(document, "latex", "en"), tmp_path)[0]):
        # Narrow columns wrap, and then their texts interleave.
        assert {each: squeezed(text).count(squeezed(each)) >= 12 for each in HOSTILE} == dict.fromkeys(
            HOSTILE, True
        )


@pytest.mark.parametrize("format", FORMATS)
def test_escape_codes_reach_no_file(format, tmp_path):
    write(hostile(ESCAPE_CODES), format, "en", path := tmp_path / "out")
    text = pdf_text(path) if format == "pdf" else path.read_text("utf-8")
    assert "red" in text and not re.search("[\x1b\x07\x9b\u202e]", text)


def test_html_needs_nothing_else():
    page = render(every_block(), "html", "en")
    assert not re.search(r"<script|<link|<img|\bsrc=|href=|url\(|@import", page)
    assert {"math", "svg", "details"} <= set(Page(page).tags)


def test_a_fragment_styles_only_itself():
    markup = fragment(every_block(), "en")
    style = re.sub(r"/\*.*?\*/", "", markup.partition("</style>")[0].removeprefix("<style>"), flags=re.DOTALL)
    selectors = [each.strip() for each in re.findall(r"([^{};]+)\{", style)]
    assert selectors and all(each.startswith((".clustutor", "@media", "@supports")) for each in selectors)
    assert not {"html", "body"} & set(Page(markup).tags)


def test_markdown_links_to_its_figures_beside_it(tmp_path):
    write(bundled("q1")[0], "markdown", "en", tmp_path / "my (1).md")
    text = (tmp_path / "my (1).md").read_text("utf-8")
    assert [unquote(link) for link in re.findall(r"\]\((\S+)\)", text)] == ["my (1)-figure-1.svg"]
    assert "</svg>" in (tmp_path / "my (1)-figure-1.svg").read_text("utf-8")
    assert r"\frac{0+2}{2}" in text


def test_markdown_formulas_stand_clear_of_chinese_words():
    text = render(bundled("em-2d")[0], "markdown", "zh")
    neighbours = re.findall(r"(.?)\$[^$]+\$(.?)", text)
    assert neighbours and all(before in " (" and after in " .,;:)" for before, after in neighbours)


def test_room_to_answer_takes_paper(tmp_path):
    write(b.Document("Paper", [b.Room(40), b.Paragraph("End")]), "pdf", "en", tmp_path / "paper.pdf")
    assert "End" in pdf_text(tmp_path / "paper.pdf").split("\f")[1]


def test_a_failed_write_changes_nothing(tmp_path):
    (tmp_path / "notes.md").write_text("old")
    (tmp_path / "notes-figure-1.svg").mkdir()
    assert "figure-1.svg" in refusal_of(
        lambda: write(bundled("q1")[0], "markdown", "en", tmp_path / "notes.md")
    )
    assert (tmp_path / "notes.md").read_text() == "old"
    assert len(list(tmp_path.iterdir())) == 2


def test_without_typst_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "typst", None)
    assert "pip install typst" in refusal_of(lambda: write(every_block(), "pdf", "en", tmp_path / "a.pdf"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("text", "cure"), [("簇", "fonts-noto-cjk"), ("ก", "Install a font that has it")])
def test_without_a_font_it_says_what_to_install_and_prints_no_box(monkeypatch, text, cure):
    built_in = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(pdf, "_fonts", lambda *_: built_in)
    message = refusal_of(lambda: pdf.pdf(every_block("x", [text] * 4, ["tree"]), "en"))
    assert text in message and cure in message


def test_a_chinese_font_is_found_outside_the_usual_folders(monkeypatch, tmp_path):
    need_chinese_font()
    monkeypatch.setattr(pdf, "usual_chinese_folders", list)
    write(bundled("q1")[0], "pdf", "zh", tmp_path / "q1.pdf")
    assert "质心" in pdf_text(tmp_path / "q1.pdf")


def test_a_pdf_goes_down_a_pipe_but_not_to_a_screen(capsysbinary, monkeypatch):
    write(bundled("q1")[1], "pdf", "en")
    assert capsysbinary.readouterr().out.startswith(b"%PDF")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "-o solution.pdf" in refusal_of(lambda: write(bundled("q1")[1], "pdf", "en"))


def test_the_terminal_loads_no_other_writer():
    code = "import sys, clustutor.output.terminal.figures; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "clustutor.output.terminal" in loaded
    assert not re.search(r"typst|output\.(mark|maths|html|latex|pdf|drawing\.shapes)", loaded)
