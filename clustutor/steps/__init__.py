"""The step model: algorithms pass each hand calculation through `Work`, and a driver picks the value."""

from clustutor.document.formula import formula, joined_by
from clustutor.document.inline import Formula, Result
from clustutor.steps.entry import Also, Entry, Group, Layout, Name, Scope, Slot
from clustutor.steps.step import EXACT, Choice, Form, Goal, Known, Rounding, Slip, Step
from clustutor.steps.trace import Note, Trace
from clustutor.steps.work import Driver, Work

__all__ = [
    "EXACT",
    "Also",
    "Choice",
    "Driver",
    "Entry",
    "Form",
    "Formula",
    "Goal",
    "Group",
    "Known",
    "Layout",
    "Name",
    "Note",
    "Result",
    "Rounding",
    "Scope",
    "Slip",
    "Slot",
    "Step",
    "Trace",
    "Work",
    "formula",
    "joined_by",
]
