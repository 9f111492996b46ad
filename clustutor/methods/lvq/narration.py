"""Each step says which class decides the direction, which the default narrator cannot."""

from clustutor.authoring.narration.blocks import named_point, paragraph, remarks
from clustutor.authoring.narration.cells import entry_table, entry_value
from clustutor.authoring.narration.lines import equation, is_at
from clustutor.authoring.narration.titles import step_title
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metrics import Distance
from clustutor.data import Label
from clustutor.document import figures
from clustutor.document.blocks import Block, Lines, Section
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline
from clustutor.methods.lvq.algorithm import Setup
from clustutor.steps import Entry, Trace, formula
from clustutor.words import say

MOST_STEPS_WORKED = 8


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace, blocks = solved.setup, solved.trace, list[Block]()
    blocks.append(paragraph("lvq.opening", rate=setup.rate))
    for count, (x, turn) in enumerate(zip(setup.order, trace.each("step"), strict=True), 1):
        if count <= MOST_STEPS_WORKED or count == len(setup.order):
            title = [step_title(f"step_{count}"), " · ", named_point(x, setup.space.points[x])]
            blocks.append(Section(title, _one_step(setup, x, turn), foldable=True))
        elif count == MOST_STEPS_WORKED + 1:
            blocks.append(paragraph("solving.steps-left-out"))
    if trace["clusters"] in solved.entries_in_play():
        blocks += [
            paragraph("lvq.assigning"),
            entry_table(trace["centre_distances"]) or Lines([entry_value(trace["centre_distances"])]),
        ]
    if not figures.can_plot(setup.space.points):
        return blocks
    dots = figures.dots(setup.space.points, solved.outcome.clusters or ())
    centres = figures.centres(solved.outcome.centres or (), dict(enumerate(setup.prototypes)), "p")
    return [*blocks, figures.Scatter(say("lvq.figure"), dots, centres)]


def _one_step(setup: Setup, x: Label, turn: Trace) -> list[Block]:
    gaps, winner = turn["distances"], turn["winner"].value - 1
    name, own, theirs = subscript("p", winner), setup.own_classes[winner], setup.classes[x]
    verdict = "lvq.same" if own == theirs else "lvq.other"
    return [
        Lines([equation(formula("d({}, {})", x, subscript("p", j)), gaps, j) for j in gaps.steps]),
        paragraph(verdict, prototype=formula(name), point=x, own=own, theirs=theirs),
        Lines([equation(name + "′", turn["prototype"])]),
        *remarks(turn.notes_on()),
    ]


def in_view(solved: Solved[Setup], entry: Entry) -> list[Block]:
    """The step's point and the prototypes as they stand, each with its class."""
    if not entry.path.endswith(".distances"):
        return []
    setup = solved.setup
    x = setup.order[int(entry.path.partition(".")[0].removeprefix("step_")) - 1]
    places = (each.y for each in entry.steps.values() if isinstance(each, Distance))
    names: list[Inline] = [
        is_at(x, setup.space.points[x]),
        *(is_at(subscript("p", j), p) for j, p in enumerate(places)),
    ]
    classes = setup.classes[x], *setup.own_classes
    return [
        Lines([say("lvq.of-class", place=name, name=tag) for name, tag in zip(names, classes, strict=True)])
    ]
