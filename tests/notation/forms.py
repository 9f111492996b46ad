"""Reading text in every place where a value can stand."""

import json
from textwrap import dedent, indent

import pytest

from clustutor.document.voice import Voice
from clustutor.problem.build import build_problem
from clustutor.problem.source import read_overrides, source_of_text
from clustutor.words import Refusal


def problem(text, *settings, name="problem.yaml"):
    return build_problem(source_of_text(dedent(text), name), read_overrides(settings))


def everywhere(key, value, rest="method: kmeans"):
    """The part that holds `key`, by the place where its value was written."""
    value = dedent(value).strip("\n")
    line = f"{key}: {value}" if "\n" not in value else f"{key}:\n{indent(value, '  ')}"
    others = dict(each.split(": ", 1) for each in rest.split("\n"))
    texts = {
        "after its key": f"{line}\n{rest}\n",
        "under its key": f"{rest}\n{key}:  # a comment\n{indent(value, '    ')}\n\n# the end\n",
        "in a block": f"{key}: |\n{indent(value, '  ')}\n{rest}",
        "in a part": f"{rest}\nparts:\n  a:\n{indent(line, '    ')}",
        "inherited": f"{line}\n{rest}\nparts: {{a: {{}}}}",
    }
    if not value.startswith("- ") and value[0] != '"':
        texts["in JSON"] = json.dumps({key: value, **others})
    parts = {place: lambda text=text: problem(text).parts[0] for place, text in texts.items()}
    return parts | {"in --set": lambda: problem(rest, f"{key}={value}").parts[0]}


def read_everywhere(key, value, read, rest="method: kmeans"):
    """What `read` makes of the part, which must be the same in every place."""
    found = {}
    for place, part in everywhere(key, value, rest).items():
        try:
            found[place] = read(part())
        except Refusal as refusal:
            pytest.fail(f"{place}: {Voice('en').plain(refusal.located())}")
    first = found["after its key"]
    assert found == dict.fromkeys(found, first)
    return first


def points_of(part):
    return " ".join(f"{label}({','.join(map(repr, point))})" for label, point in part.data.points.items())


def pairs_of(part):
    """The labels, then the upper triangle by rows, with `?` for a pair that was not given."""
    labels, pairs = part.data.labels, part.data.pairs
    cells = [str(pairs.get((a, b), "?")) for i, a in enumerate(labels) for b in labels[i + 1 :]]
    return f"{' '.join(labels)}: {' '.join(cells)}"


def message(action):
    """The words of the refusal, which must exist in Chinese too."""
    with pytest.raises(Refusal) as caught:
        action()
    assert Voice("zh").plain(caught.value.located())
    return Voice("en").plain(caught.value.located())


def refused(text, *settings, name="problem.yaml"):
    return message(lambda: problem(text, *settings, name=name))
