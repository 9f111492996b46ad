"""A message in the terms of one step: its own metric or scale, and its own points."""

from __future__ import annotations

import re
from typing import Any

from clustutor.authoring.narration.blocks import formula_of_metric
from clustutor.authoring.steps.metrics import Distance
from clustutor.steps import Step
from clustutor.words import Message, has_message, say, template

# The operands in which steps keep the option that a problem has chosen.
_OPTIONS = ("metric", "scale", "kind", "linkage")


def worded_for(step: Step[Any], id: str) -> Message | None:
    """`id.OPTION` if a catalogue has it, else `id`. Its arguments are the step's operands of those names."""
    options = (getattr(step, name) for name in _OPTIONS if hasattr(step, name))
    ids = [*(f"{id}.{getattr(option, 'name', option)}" for option in options), id]
    found = next(filter(has_message, ids), None)
    if found is None:
        return None
    return say(found, **{name: getattr(step, name) for name in re.findall(r"{(\w+)}", template("en", found))})


def own_formula(step: Step[Any]) -> Message:
    """The formula that this step uses, and not those of the other options."""
    # A step that only adds mistakes to another keeps that one as `step`.
    inner = getattr(step, "step", None)
    step = inner if isinstance(inner, Step) else step
    if not isinstance(step, Distance):
        return worded_for(step, f"{step.topic}.formula") or say("solving.known.formula")
    return formula_of_metric(step.metric, len(step.x))
