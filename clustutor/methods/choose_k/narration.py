"""Choosing k in words."""

from collections.abc import Sequence

from clustutor.authoring import Solved, Space
from clustutor.authoring.narration.blocks import paragraph, remarks, sections
from clustutor.authoring.narration.centres import brief_clusters
from clustutor.authoring.narration.distances import metric_matrix, metric_name
from clustutor.authoring.narration.lines import equation
from clustutor.document.blocks import Block, Chosen, Lines, Remark, Table
from clustutor.document.figures import Curves, Dot, Series
from clustutor.document.inline import Inline, Listed
from clustutor.methods.choose_k.algorithm import BestSilhouette, Curve, Elbow, Setup, slope
from clustutor.steps import Result, Trace, formula, joined_by
from clustutor.words import say

LARGEST_PLOTTED = 1e100


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    if setup.space is None:
        ks = sorted({*setup.sse, *setup.silhouettes})
        named = (("SSE", setup.sse), (say("choose_k.silhouette"), setup.silhouettes))
        rows = [[name, *(curve.get(k, "") for k in ks)] for name, curve in named if curve]
        blocks: list[Block] = [paragraph("choose_k.question.tables"), Table([formula("k"), *ks], rows)]
    else:
        metric = metric_name(setup.space)
        task = paragraph("choose_k.question", ks=joined_by(", ", setup.ks), metric=metric)
        blocks = [task, *metric_matrix(setup.space)]
    return [*blocks, paragraph("choose_k.question.elbow")] if len(setup.sse or setup.ks) > 2 else blocks


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    bodies = {
        "runs": _runs(setup.space, setup.ks, trace) if setup.space else [],
        "elbow": _elbow(trace) if "sse" in trace else [],
        "silhouette": _silhouettes(setup, trace) if "silhouettes" in trace else [],
    }
    blocks = sections("choose_k.title", bodies)
    if "elbow" in trace and trace["elbow"].steps and "best_silhouette" in trace:
        elbow, best = trace["elbow"].value, trace["best_silhouette"].value
        blocks.append(
            paragraph("choose_k.agree" if elbow == best else "choose_k.differ", elbow=elbow, best=best)
        )
    return blocks


def _runs(space: Space, ks: Sequence[int], trace: Trace) -> list[Block]:
    picks = [space.labels[0], *(pick["point"].value for pick in trace.at(f"start_{ks[-1]}").each("pick"))]
    runs, example = {k: trace.at(f"k_{k}") for k in ks}, ks[1] if len(ks) > 1 else ks[0]
    rows = [
        [k, brief_clusters(run["clusters"].value), trace["sse"].result(str(k))] for k, run in runs.items()
    ]
    notes = [
        Remark(say(f"solving.note.{note.id}"), [formula("k = {}", k), ": ", note.text])
        for k, run in runs.items()
        for note in run.notes_on()
    ]
    return [
        paragraph("choose_k.start", picks=Listed(picks)),
        *remarks(trace.notes_on(f"start_{ks[-1]}")),
        paragraph("choose_k.runs", k=example),
        Lines([equation("SSE", trace["sse"], str(example))]),
        Table([formula("k"), say("kmeans.summary.clusters"), "SSE"], rows),
        *notes,
    ]


def _elbow(trace: Trace) -> list[Block]:
    if not trace["elbow"].steps:
        return remarks(trace.notes_on("elbow"))
    step, best = trace["elbow"].step(Elbow), trace["elbow"].value
    sse, (first, *_, last) = step.sse, step.sse
    rise = formula("{}{}", slope(sse).written(), Result(slope(sse).value()))
    rows = [[k, sse[k], sse[k] + gap, Chosen(gap) if k == best else gap] for k, gap in step.scores.items()]
    ends = _points({k: sse[k] for k in (first, last)})
    chord = Series(say("choose_k.chord"), ends, 1, marked=False, dashed=True)
    return [
        paragraph("choose_k.elbow", first=first, last=last, slope=rise),
        Table([formula("k"), "SSE", say("choose_k.chord"), say("choose_k.gap")], rows),
        paragraph("choose_k.elbow.verdict", k=best),
        *remarks(trace.notes_on("elbow")),
        *_figure(say("choose_k.plot.sse"), "SSE", sse, best, [chord]),
    ]


def _silhouettes(setup: Setup, trace: Trace) -> list[Block]:
    scores, best = trace["best_silhouette"].step(BestSilhouette).scores, trace["best_silhouette"].value
    blocks: list[Block] = [paragraph("choose_k.silhouette.meaning")]
    if setup.space is not None:
        example, point = trace.at(f"silhouette_{best}"), setup.space.labels[0]
        lines = [equation(formula(f"{name}({{}})", point), example[name], point) for name in "abs"]
        blocks += [
            paragraph("choose_k.silhouette.example", k=best, point=point),
            Lines([*lines, equation(say("answers.mean"), example["mean"])]),
        ]
    name = say("choose_k.silhouette")
    rows = [[k, Chosen(value) if k == best else value] for k, value in scores.items()]
    return [
        *blocks,
        Table([formula("k"), name], rows),
        paragraph("choose_k.silhouette.verdict", k=best),
        *remarks(trace.notes_on("best_silhouette")),
        *_figure(say("choose_k.plot.silhouette"), name, scores, best),
    ]


def _points(curve: Curve) -> list[tuple[float, float]]:
    return [(float(k), float(value)) for k, value in curve.items()]


def _figure(
    caption: Inline, name: Inline, curve: Curve, best: int, more: Sequence[Series] = ()
) -> list[Block]:
    if len(curve) < 2 or float(max(curve.values())) > LARGEST_PLOTTED:
        return []
    chosen = Dot((float(best), float(curve[best])), formula("k = {}", best))
    series, ticks = [Series(name, _points(curve), 0), *more], [(float(k), k) for k in curve]
    return [Curves(caption, formula("k"), name, series, [chosen], ticks)]
