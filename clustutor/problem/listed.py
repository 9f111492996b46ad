"""A setting given as a list, such as `linkage: [single, complete]`, makes a part for each option."""

from __future__ import annotations

from typing import Any

from clustutor.authoring.method import Method
from clustutor.authoring.settings import OptionPerPart
from clustutor.notation.vocabulary import read_word
from clustutor.problem.keys import Settings

# Where the problem had no parts, these stay with the problem as a whole.
_OF_THE_WHOLE = ("title", "text", "marks", "topic")


def listed_parts(name: str, method: Method[Any], settings: Settings) -> dict[str, Settings]:
    """Each is named by its option, after the part's own name if it has one: `single`, or `a-single`."""
    listed = (each for each in method.settings if isinstance(each, OptionPerPart) and each.name in settings)
    setting = next(listed, None)
    nodes = setting.split(settings[setting.name]) if setting else []
    if setting is None or len(nodes) < 2:
        return {name: settings}
    shared = {key: node for key, node in settings.items() if name or key not in _OF_THE_WHOLE}
    if "marks" in shared:
        shared["marks"] = shared["marks"].holding(f"({shared['marks'].text})/{len(nodes)}")
    parts: dict[str, Settings] = {}
    for node in nodes:
        option = read_word(node, setting.options)
        own = f"{name}-{option}" if name else option
        if own in parts:
            raise node.refusal("problem.listed-twice", key=setting.name, option=option)
        parts[own] = shared | {setting.name: node}
    return parts
