"""The step model: algorithms pass each hand calculation through `Work`, and a driver picks the value."""

from clustutor.document.formula import formula, joined_by
from clustutor.document.inline import Formula, Result
from clustutor.steps.answer import Answer, Range
from clustutor.steps.entry import Also, Cell, Entry, Group, Layout, Name, Scope, Slot
from clustutor.steps.kinds import (
    Calculated,
    Choice,
    Form,
    Goal,
    Greatest,
    Known,
    Least,
    Settled,
    Slip,
    Step,
    step,
)
from clustutor.steps.terms import EXACT, Rounding
from clustutor.steps.trace import Note, Trace
from clustutor.steps.work import Driver, Work

__all__ = [
    "EXACT",
    "Also",
    "Answer",
    "Calculated",
    "Cell",
    "Choice",
    "Driver",
    "Entry",
    "Form",
    "Formula",
    "Goal",
    "Greatest",
    "Group",
    "Known",
    "Layout",
    "Least",
    "Name",
    "Note",
    "Range",
    "Result",
    "Rounding",
    "Scope",
    "Settled",
    "Slip",
    "Slot",
    "Step",
    "Trace",
    "Work",
    "formula",
    "joined_by",
    "step",
]
