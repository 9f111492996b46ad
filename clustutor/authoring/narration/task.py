"""The default wording of a question's task."""

from __future__ import annotations

from typing import Any

from clustutor.authoring.narration.blocks import sentences
from clustutor.authoring.narration.distances import with_metric
from clustutor.authoring.settings import Option
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metric_settings import METRIC, read_metric
from clustutor.authoring.steps.space import Space
from clustutor.document.blocks import Block
from clustutor.words import first_message, has_message


def state_task(solved: Solved[Any]) -> list[Block]:
    """The message `question`, then each given setting's `question.KEY` or `question.KEY.OPTION` for a choice.

    A setting that is left out has `question.no-KEY`. Then comes `define.ANSWER` for each answer
    that the student must work out.
    Any of them may be missing from the catalogue, and each may use the given settings, as `{k}`.
    """
    given, own = solved.given, solved.scope.answers.catalogue
    values = {setting.name: setting.shown(given) for setting in solved.settings if setting.name in given}
    ids = [f"{own}.question"]
    for setting in solved.settings:
        left_out = f"{own}.question.no-{setting.name}"
        if setting.name not in given and has_message(left_out):
            ids.append(left_out)
        elif isinstance(setting, Option):
            ids.append(f"{own}.question.{setting.name}.{setting.read(given)}")
        elif setting.name in given:
            ids.append(f"{own}.question.{setting.name}")
    ids += dict.fromkeys(f"{own}.define.{entry.answer.name}" for entry in solved.entries_in_play())
    task = [message for id in ids if (message := first_message(id, **values))]
    if METRIC in solved.settings and given.data.points:
        return with_metric(task, Space(given.data, read_metric(given)))
    return [sentences(task)]
