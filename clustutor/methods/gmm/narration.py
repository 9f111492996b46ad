"""A Gaussian's densities and its M-step, in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from clustutor.authoring.alternating.em import Mixture
from clustutor.authoring.alternating.narration import EmStory
from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.narration.lines import equals, equation, worked
from clustutor.data import Label
from clustutor.document.blocks import Block, Lines
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline
from clustutor.methods.gmm.algorithm import Setup, SphericalVariance
from clustutor.methods.gmm.gaussian import Gaussian, GaussianDensity
from clustutor.methods.gmm.pictures import picture
from clustutor.methods.gmm.question import matrix_equation, spread_cell, start, variance_symbol
from clustutor.steps import Entry, Result, Trace, formula
from clustutor.words import say

MOST_WORKED_DIMENSIONS = 3


class Story(EmStory[Setup]):
    location = "means"

    def start(self) -> list[Block]:
        return start(self.solved, reveal=True)

    def densities(self, entry: Entry, label: Label) -> list[Block]:
        setup, lines = self.setup, list[Inline]()
        for j in self.components:
            step, name = entry.step(GaussianDensity, (label, j)), subscript("Σ", j)
            component = step.component
            if setup.dimensions == 1 and setup.stds and component is setup.mixture.components[j]:
                square = formula("{} = {}²", variance_symbol(j), component.determinant.sqrt())
                lines.append(formula("{}{}", square, Result(component.determinant)))
            elif setup.dimensions > 1:
                distance = formula("{}", subscript("q", j))
                lines.append(equals(f"|{name}|", component.determinant))
                if setup.dimensions <= MOST_WORKED_DIMENSIONS:
                    lines.append(matrix_equation(f"{name}⁻¹", component.inverse.matrix))
                    gap = coordinates(component.gap(step.x))
                    distance = formula("{} = {} {}⁻¹ {}ᵀ", distance, gap, name, gap)
                lines.append(equals(distance, component.inverse.between(step.x, component.mean)))
            lines.append(equation(subscript("f", j), entry, (label, j)))
        id = "gmm.e-step.density" if setup.dimensions == 1 else "gmm.e-step.joint-density"
        return [paragraph(id, point=self.point(label)), Lines(lines)]

    def refitting(self, now: Trace) -> list[Block]:
        setup, blocks = self.setup, list[Block]()
        if "means" not in setup.fixed:
            blocks += [paragraph("gmm.m-step.means"), self.worked(now, "means")]
        if setup.spread not in setup.fixed:
            mean = say("gmm.the-fixed-mean" if "means" in setup.fixed else "gmm.the-new-mean")
            blocks += [paragraph(f"gmm.m-step.{setup.spread}", mean=mean), *self._spreads(now[setup.spread])]
        return blocks

    def _spreads(self, entry: Entry) -> list[Block]:
        setup, kind, first = self.setup, self.setup.covariance_type, next(iter(entry.steps.values()))
        if setup.dimensions == 1:
            return [Lines([equation(variance_symbol(j), entry, j) for j in self.components])]
        if isinstance(first, SphericalVariance):
            lines = [worked(f"Σ₁[{a},{a}]", axis.formula()) for a, axis in enumerate(first.axes[:2], 1)]
            lines.append(equation(variance_symbol(0), entry, (0, 0, 0)))
        else:
            cells = ((0, 0), (0, 1), (1, 1)) if kind == "full" else ((0, 0), (1, 1))
            lines = [equation(f"Σ₁[{a + 1},{b + 1}]", entry, (0, a, b)) for a, b in cells]
        matrices = [
            matrix_equation(subscript("Σ", j), setup.matrix(j, entry.values)) for j in self.components
        ]
        return [Lines(lines), paragraph(f"gmm.m-step.{kind}"), Lines(matrices)]

    def columns(self, now: Trace) -> Mapping[str, Sequence[Inline]]:
        setup = self.setup
        spreads = [spread_cell(setup.matrix(j, now[setup.spread].values)) for j in self.components]
        return {"gmm.column.mean": self.results(now["means"]), f"gmm.column.{setup.spread}": spreads}

    def picture(self) -> list[Block]:
        setup, trace, mixture = self.setup, self.trace, self.setup.mixture
        if setup.rounds:
            spreads, means = trace[setup.spread].values, trace["means"].values
            components = [Gaussian(mean, setup.matrix(j, spreads)) for j, mean in means.items()]
            mixture = Mixture(list(trace["weights"].values.values()), components)
        return picture(setup.points, mixture, trace["clusters"].partition())
