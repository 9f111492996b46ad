"""The closing comparison of parts that cluster the same points."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.given import reference_in
from clustutor.authoring.narration.blocks import sentences
from clustutor.data import Data, Partition, by_first_member
from clustutor.document import figures
from clustutor.document.blocks import Block, Gallery, Section, Table
from clustutor.document.inline import Inline, Listed
from clustutor.document.numbering import part_heading, part_label
from clustutor.notation.clusters import read_clusters
from clustutor.notation.names import Names
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import joined_by
from clustutor.words import say

MOST_SIZES_SHOWN = 6
MOST_PLOTS = 12
MOST_LABELS = 12


def comparison(solution: Solution) -> list[Block]:
    """A section for each set of points that two or more parts cluster."""
    groups: list[tuple[Data, list[SolvedPart]]] = []
    for part in solution.parts:
        # A part that is given its clusters only scores them, and so does not answer `clusters`.
        if "clusters" in part.trace and part.solved.outcome.clusters is not None:
            data = _origin(part, solution)
            if all(other != data for other, _ in groups):
                groups.append((data, []))
            next(parts for other, parts in groups if other == data).append(part)
    return [_section(solution, data, parts) for data, parts in groups if parts[1:] and data.labels[1:]]


def _origin(part: SolvedPart, solution: Solution) -> Data:
    """The data that a part's points come from, if it has all of them, perhaps rescaled."""
    own = part.solved.scope.data
    source = next((other for other in solution.parts if other.name in part.part.sources), None)
    if part.part.data.kind or source is None:
        return own
    return _origin(source, solution) if source.solved.scope.data.labels == own.labels else own


def _section(solution: Solution, data: Data, parts: Sequence[SolvedPart]) -> Section:
    found = {part: by_first_member(part.solved.outcome.clusters or ()) for part in parts}
    noise = {part: len(data.labels) - sum(map(len, clusters)) for part, clusters in found.items()}
    columns: dict[str, list[Inline]] = {
        "part": [_name(part) for part in parts],
        "clusters": [len(clusters) for clusters in found.values()],
        "sizes": [
            joined_by(", ", map(len, each), MOST_SIZES_SHOWN) if each else "" for each in found.values()
        ],
    }
    if any(noise.values()):
        columns["noise"] = list(noise.values())
    closing: list[Block] = []
    if (classes := _classes(solution, data)) is not None:
        from clustutor.methods.external_indices.algorithm import adjusted_rand

        scores = [adjusted_rand(_with_noise(found[part], data), classes) for part in parts]
        columns["adjusted-rand"] = [score if score.is_integer else score.carried() for score in scores]
        about = [say("comparison.about-index"), *([say("comparison.about-noise")] * any(noise.values()))]
        closing.append(sentences([*about, _verdict(parts, [score == 1 for score in scores])]))
    elif len(set(found.values())) < len(found):
        firsts = [next(other for other in parts if found[other] == found[part]) for part in parts]
        columns["same-as"] = [
            "" if a is b else part_label(a.name) for a, b in zip(firsts, parts, strict=True)
        ]
    table = Table([say(f"comparison.{name}") for name in columns], list(zip(*columns.values(), strict=True)))
    plots = [(_name(part), found[part]) for part in parts[:MOST_PLOTS]]
    if classes is not None and classes not in found.values():
        plots.append((say("comparison.classes"), classes))
    if figures.can_plot(data.points):
        closing.append(Gallery([_plot(caption, data, clusters) for caption, clusters in plots]))
    return Section(say("comparison.title"), [table, *closing])


def _classes(solution: Solution, data: Data) -> Partition | None:
    """The top-level `classes`. They speak of the top-level data, not of a part's own."""
    settings = solution.problem.settings
    own_data = [part.part for part in solution.parts if part.part.data == data]
    is_shared = any(part.settings.get(data.kind) is settings.get(data.kind) for part in own_data)
    if "classes" not in settings or not is_shared or reference_in(settings["classes"]):
        return None
    classes = by_first_member(read_clusters(settings["classes"], Names(data)).partition)
    covered = {label for members in classes for label in members}
    for label in data.labels:
        if label not in covered:
            raise settings["classes"].refusal("problem.not-covered", key="classes", point=label)
    return classes


def _with_noise(clusters: Partition, data: Data) -> Partition:
    placed = {label for members in clusters for label in members}
    return (*clusters, *((label,) for label in data.labels if label not in placed))


def _name(part: SolvedPart) -> Inline:
    return [part_heading(part.name), part.part.title or say(f"{part.part.method.catalogue}.name")]


def _verdict(parts: Sequence[SolvedPart], matches: Sequence[bool]) -> Inline:
    if all(matches) or not any(matches):
        return say("comparison.all-match" if matches[0] else "comparison.none-match")
    right, wrong = (
        Listed([_name(part) for part, match in zip(parts, matches, strict=True) if match == wanted])
        for wanted in (True, False)
    )
    return say("comparison.some-match", right=right, wrong=wrong)


def _plot(caption: Inline, data: Data, clusters: Partition) -> figures.Scatter:
    """Small plots of many points have no room for labels."""
    dots = figures.dots(data.points, clusters)
    return figures.Scatter(
        caption, [dot._replace(label="") for dot in dots] if len(dots) > MOST_LABELS else dots
    )
