"""Random data, written by other programs under random options, must read back equal or be refused.

For a long run: python -m tests.notation.round_trip COUNT SEED
"""

import json
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from textwrap import indent

import numpy as np
import pandas as pd
import yaml
from tabulate import tabulate

from clustutor.document.voice import Voice
from clustutor.problem.build import load_problem
from clustutor.words import Refusal

HEADINGS = [
    ["x", "y", "z", "w"],
    ["Age", "Income", "Visits", "Spend"],
    ["sepal length", "sepal width", "petal length", "petal width"],
    ["Height (cm)", "Weight (kg)", "Pulse", "Reach (cm)"],
    ["密度", "含糖率", "重量", "长度"],
    ["f1", "f2", "f3", "f4"],
    [2019, 2020, 2021, 2022],
    [0, 1, 2, 3],
]
NAMES = [
    list("ABCDEFGH"),
    [f"P{i}" for i in range(1, 9)],
    ["New York", "Oslo", "San Jose", "Köln", "Rome", "Cape Town", "Lima", "Bern"],
    ["北京", "上海", "广州", "成都", "西安", "武汉", "南京", "杭州"],
    [f"2021-03-0{i}" for i in range(1, 9)],
    None,
]


def draw(dice):
    """A DataFrame, its numbers, its labels if it has any, and the key for what it holds."""
    count, width, places = dice.randint(4, 8), dice.randint(1, 4), dice.choice((0, 1, 2))
    names = dice.choice(NAMES)
    names = names and names[:count]

    def number(least):
        return round(dice.uniform(least, 99), places) if places else dice.randint(least, 99)

    if dice.random() < 0.25:
        upper = np.triu([[number(1) for _ in range(count)] for _ in range(count)], 1)
        return pd.DataFrame(upper + upper.T, names, names), upper + upper.T, names, "distances"
    values = np.array([[number(-20) for _ in range(width)] for _ in range(count)])
    return pd.DataFrame(values, names, dice.choice(HEADINGS)[:width]), values, names, "points"


def with_extras(frame, dice):
    """Columns that are no coordinates, anywhere among the others."""
    frame, count = frame.copy(), len(frame)
    extras = {
        dice.choice(("id", "ID", "CustomerID", "student_id")): dice.sample(range(100, 999), count),
        dice.choice(("class", "Cluster", "target")): [i % 2 for i in range(count)],
        dice.choice(("Species", "Remarks")): [("oak", "elm")[i % 2] for i in range(count)],
    }
    for heading, cells in extras.items():
        if dice.random() < 0.2 and isinstance(frame.columns[0], str):
            frame.insert(dice.randint(0, frame.shape[1]), heading, cells)
    return frame


def write(dice, folder):
    """The file, and what it must read back as."""
    frame, values, names, kind = draw(dice)
    writer = dice.choice(
        ("csv", "csv", "xlsx", "string", "markdown", "tabulate", "savetxt", "repr", "yaml", "json")
    )
    header = dice.random() < 0.85
    if kind == "points" and header and writer in ("csv", "xlsx", "string", "markdown", "tabulate"):
        frame = with_extras(frame, dice)
    if list(frame.columns) in ([0], [0, 1]):
        frame = frame.add_prefix("V")  # a bare 0 or 0 1 is an ordinary first point
    if names and dice.random() < 0.4:
        frame = frame.rename_axis(dice.choice(("name", "Point", "Place")))
    index, path = bool(names) or (header and dice.random() < 0.5), folder / "problem.yaml"
    if writer == "csv":
        separator, decimal = dice.choice([(",", "."), (";", ","), (";", "."), ("\t", ".")])
        decimal = decimal if frame.shape[1] + index > 1 else "."
        options = {
            "quoting": dice.choice((0, 1, 2)),
            "encoding": dice.choice(("utf-8", "utf-8-sig", "utf-16")),
        }
        frame.to_csv(
            path := folder / "data.csv", sep=separator, decimal=decimal, header=header, index=index, **options
        )
    elif writer == "xlsx":
        corner = {"startrow": dice.randint(0, 2), "startcol": dice.randint(0, 2)}
        frame.to_excel(path := folder / "data.xlsx", header=header, index=index, **corner)
    elif writer == "savetxt":
        title = " ".join("xyzw"[: values.shape[1]]) if header and kind == "points" else ""
        form, separator = dice.choice(("%.18e", "%g", "%.2f")), dice.choice(" ,\t")
        np.savetxt(path := folder / "data.dat", values, form, separator, header=title)
        names = None
    elif writer in ("yaml", "json"):
        keys = {kind: dict(zip(names, values.tolist(), strict=True)) if names else values.tolist()}
        style = {"default_flow_style": dice.choice((True, False, None)), "sort_keys": False}
        text = (
            yaml.dump(keys, **style) if writer == "yaml" else json.dumps(keys, indent=dice.choice((None, 2)))
        )
        (path := folder / f"problem.{writer}").write_text(text, "utf-8")
    else:
        form = dice.choice(("plain", "simple", "github", "grid", "psql", "fancy_grid", "rst", "latex", "tsv"))
        text = {
            "string": lambda: frame.to_string(index=index, header=header),
            "markdown": lambda: frame.to_markdown(index=index),
            "tabulate": lambda: tabulate(frame, "keys" if header else (), form, showindex=index),
            "repr": lambda: dice.choice((repr, str))(values),
        }[writer]()
        names = None if writer == "repr" else names
        path.write_text(f"{kind}: |2\n{indent(text, '  ')}\n", "utf-8")
    return path, values, names, kind


def outcome(path, values, names, kind):
    """`equal`, `misread`, or `refused: …`"""
    try:
        data = load_problem(str(path), ["method=agglomerative"]).parts[0].data
    except Refusal as refusal:
        assert Voice("en").plain(refusal.located())
        return f"refused: {refusal.message.id}"
    if data.kind != kind or (names and list(data.labels) != names):
        return "misread"
    rows = data.points.values() or [[data.pairs.get((a, b), 0) for b in data.labels] for a in data.labels]
    found = np.array([[float(value) for value in row] for row in rows])
    return "equal" if found.shape == values.shape and np.allclose(found, values, 1e-12, 0) else "misread"


def run(count, seed):
    """How often each outcome came, and the shortest file that gave it."""
    tally, examples = Counter(), {}
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            path, *expected = write(random.Random(f"{seed}/{number}"), Path(folder))
            tally[result := outcome(path, *expected)] += 1
            if result != "equal":
                text = path.read_bytes().decode("utf-8", "replace").replace("\0", "")
                examples.setdefault(result, []).append(
                    f"workbook {number}" if path.suffix == ".xlsx" else text
                )
    return tally, {result: sorted(texts, key=len) for result, texts in examples.items()}


if __name__ == "__main__":
    tally, examples = run(int(sys.argv[1]), sys.argv[2])
    for result, texts in examples.items():
        print(f"== {result}", *texts[: 6 if result == "misread" else 2], sep="\n")
    print(*(f"{count:5} {result}" for result, count in tally.most_common()), sep="\n")
    sys.exit("misread" in tally)
