"""A course's files: a five-question paper, a variant for each student, a roster and a zip of their sheets."""

from __future__ import annotations

import json
import random
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from benchmarks.fairness.decoys import drawn
from clustutor.papers.solution_json import solution_json
from clustutor.problem.build import load_problem
from clustutor.problem.solution import Solution

METHODS = "kmeans agglomerative dbscan silhouette gmm"
# The share of answers in which a number goes astray. Most students then have an error somewhere.
SLIPS = 0.1


def write_course(rng: random.Random, folder: Path, students: int) -> None:
    ids = [f"s{number:03}" for number in range(students)]
    (folder / "roster.csv").write_text("\n".join(["id", *ids]), "utf-8")
    order = f"generate {METHODS} --for roster.csv -o variants --seed {rng.randrange(10**6)}"
    subprocess.run([sys.executable, "-m", "clustutor", *order.split()], cwd=folder, check=True)
    with zipfile.ZipFile(folder / "sheets.zip", "w") as archive:
        for id in ids:
            archive.writestr(f"{id}.yaml", sheet_for(rng, folder / "variants" / f"{id}.yaml"))


def sheet_for(rng: random.Random, variant: Path) -> str:
    solution, lines = Solution(load_problem(str(variant), [])), []
    for part, solved in zip(solution.parts, json.loads(solution_json(solution, "en"))["parts"], strict=True):
        for answer in part.asked:
            value = solved["answers"]
            for word in answer.path.split("."):
                value = value[word]
            slips = [rng.uniform(0.1, 3)] if rng.random() < SLIPS else []
            text = (drawn if answer.path == "tree" else json.dumps)(_as_written(value, slips))
            lines.append(f"{part.name}.{answer.path}: {text}")
    return "\n".join(lines)


def _as_written(value: Any, slips: list[float]) -> Any:
    """To three places, with the slip in its first number."""
    if isinstance(value, list):
        return [_as_written(each, slips) for each in value]
    if isinstance(value, dict) and "exact" in value:
        return round(value["value"] + (slips.pop() if slips else 0), 3)
    return (
        {key: _as_written(each, slips) for key, each in value.items()} if isinstance(value, dict) else value
    )
