"""The HTML in Chromium, in frames as wide as a phone and as a desk. Only the outer page has a script."""

import json
import re
from html import escape, unescape

import pytest

from clustutor.document import blocks as b
from clustutor.output import render
from clustutor.steps import formula
from tests.output.programs import browsed
from tests.output.samples import FORMULAS, bundled, every_block, together

MEASURE = """
function measure(frame) {
  const page = frame.contentDocument, all = selector => [...page.querySelectorAll(selector)];
  const box = element => element.getBoundingClientRect();
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 4 && b.top < a.bottom - 4;
  const shown = () => all("details").filter(step => step.lastElementChild.checkVisibility()).length;
  const found = {
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    stacked: all("mfrac").map(part => box(part.firstChild).bottom <= box(part.lastChild).top),
    overlaps: all("svg").flatMap(svg => {
      const texts = [...svg.querySelectorAll("text")];
      return texts.filter((a, i) => texts.slice(i + 1).some(b => meet(box(a), box(b))))
        .map(a => a.textContent);
    }),
    steps: [shown()],
  };
  for (const control of [".ct-hide input", "summary"]) {
    page.querySelector(control).click();
    found.steps.push(shown());
  }
  return found;
}
onload = () =>
  document.body.textContent = JSON.stringify([...document.querySelectorAll("iframe")].map(measure));
"""


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    long = b.Document("Formulas", [b.Paragraph(formula(each)) for each in FORMULAS])
    document = together([every_block(), long, *(bundled(name)[0] for name in ("q1", "q2", "em-2d", "moons"))])
    frames = [
        f'<iframe style="width: {width}px" srcdoc="{escape(render(document, "html", language))}"></iframe>'
        for width, language in ((360, "en"), (360, "zh"), (1200, "en"))
    ]
    page = f'<meta charset="utf-8"><script>{MEASURE}</script><body>{"".join(frames)}</body>'
    dom = browsed(page, tmp_path_factory.mktemp("browser"))
    found = json.loads(unescape(re.search(r"<body>(\[.*\])</body>", dom)[1]))
    assert len(found) == len(frames)
    return found


def test_the_page_never_scrolls_sideways(measured):
    assert [frame["overflow"] for frame in measured] == [0, 0, 0]


def test_fractions_are_stacked(measured):
    assert all(frame["stacked"] and all(frame["stacked"]) for frame in measured)


def test_labels_do_not_overlap_in_a_real_font(measured):
    assert [frame["overlaps"] for frame in measured] == [[], [], []]


def test_steps_can_be_hidden_and_revealed_one_at_a_time(measured):
    for frame in measured:
        at_first, hidden, revealed = frame["steps"]
        assert at_first > 5 and (hidden, revealed) == (0, 1)
