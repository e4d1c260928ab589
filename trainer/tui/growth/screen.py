"""Plots counted steps against the size of the input, beside the reference's."""

import math

from rich.text import Text
from textual.app import ComposeResult
from textual.color import Color
from textual.widgets import Static
from textual_plotext import PlotextPlot

from trainer.catalog.problem import Problem
from trainer.judge.source import Source
from trainer.observe.growth import Growth, measure_growth
from trainer.tui.base.screens import DetailScreen
from trainer.tui.render.text import dotted, lines, muted, plain
from trainer.tui.render.theme import CYAN, ORANGE, YELLOW

_TICKS = 4


class GrowthScreen(DetailScreen):
    """Measures the learner's code in the background, and then draws both curves."""

    DEFAULT_CSS = """
    GrowthScreen #summary { padding: 1 2; }
    GrowthScreen PlotextPlot { margin: 0 2 1 2; visibility: hidden; }
    """

    def __init__(self, problem: Problem, source: Source) -> None:
        super().__init__()
        self._problem, self._source = problem, source
        self._summary, self._plot = Static(muted("Counting steps…"), id="summary"), PlotextPlot()

    def body(self) -> ComposeResult:
        yield self._summary
        yield self._plot

    def on_mount(self) -> None:
        self.top_bar.show(dotted(Text("See it grow", "bold"), self._problem.label))
        self.in_background(
            lambda cancel: measure_growth(self._problem, self._source, cancel),
            self._draw,
            lambda error: self._summary.update(plain(str(error), YELLOW)),
        )

    def _draw(self, growth: Growth) -> None:
        # The reference goes unnamed: its title would give the approach away during an attempt.
        curves = [("Reference", growth.reference, CYAN), ("Your code", growth.yours, ORANGE)]
        legend = Text("    ").join(
            Text(f"━━ {name}", f"bold {colour}") for name, _, colour in curves[::-1]
        )
        self._summary.update(lines(legend, plain(growth.summary)))
        points = [point for _, curve, _ in curves for point in curve.points]
        if not points:
            return
        scale = math.log10 if growth.logarithmic else float
        plot = self._plot.plt
        for _, curve, colour in curves:
            if curve.points:
                sizes, heights = [n for n, _ in curve.points], [scale(s) for _, s in curve.points]
                plot.plot(sizes, heights, marker="hd", color=Color.parse(colour).rgb)
        largest, most = max(n for n, _ in points), max(steps for _, steps in points)
        marks = [10**p for p in range(len(str(most)))] if growth.logarithmic else _even(most)
        # plotext prints a mark that is below the data's range in a corner.
        marks = [mark for mark in marks if mark >= min(steps for _, steps in points)]
        plot.yticks([scale(mark) for mark in marks], [f"{mark:,}" for mark in marks])
        plot.xticks(_even(largest), [f"{size:,}" for size in _even(largest)])
        plot.xlabel(f"n: {growth.axis}")
        plot.ylabel("steps, on a log scale" if growth.logarithmic else "steps")
        self._plot.visible = True
        self._plot.refresh()


def _even(largest: int) -> list[float]:
    """Gives round numbers from 0 up to `largest`."""
    rough = max(1, largest / _TICKS)
    unit = 10 ** int(math.log10(rough))
    step = max(unit * factor for factor in (1, 2, 5) if unit * factor <= rough)
    return list(range(0, largest + 1, step))
