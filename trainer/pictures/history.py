"""Draws a table of how the plain variables stood after each iteration of the loop under way."""

import ast
from collections import defaultdict

from trainer.observe.steps import Frame, Step, ends_of_iterations
from trainer.observe.values import is_scalar
from trainer.pictures.canvas import Canvas, Ink, label
from trainer.pictures.run import Run
from trainer.pictures.view import View
from trainer.syntax.nodes import find, has_line, names_in

_TITLE = "← after each iteration"


class History:
    """It follows the outermost loop, with a column for each variable that differs by iteration."""

    def __init__(self, run: Run) -> None:
        self._run, self._ends = run, defaultdict[tuple[Frame, int], list[Step]](list)
        for end in ends_of_iterations(run.code, run.steps):
            self._ends[end.step.frame, end.loop].append(end.step)

    def draw(self, view: View, height: int) -> Canvas:
        now = view.step
        for loop in self._run.code.loops if height >= 3 and not self._run.recurses else ():
            steps = self._ends.get((now.frame, loop.lineno))
            if steps and has_line(loop, now.line):
                inner = (each for each in find(loop, ast.For) if each is not loop)
                spent = {name for each in inner for name in names_in(each.target)}
                names = [n for n in self._run.variables(steps[-1]) if n not in spent]
                rows = [step for step in steps if step.number <= now.number][1 - height :]
                return _table(view, [name for name in names if _varies(name, steps)], rows)
        return Canvas()


def _varies(name: str, steps: list[Step]) -> bool:
    values = {step.variables.get(name) for step in steps}
    return len(values) > 1 and all(map(is_scalar, values))


def _table(view: View, names: list[str], rows: list[Step]) -> Canvas:
    canvas, x = Canvas(), 0
    if len(names) < 2 or not rows:
        return canvas
    for name in names:
        texts = [label(s.variables[name], s.time) if name in s.variables else "" for s in rows]
        width = max(map(len, [name, *texts]))
        canvas.put(x, 0, name.rjust(width), Ink.NAME)
        for y, text in enumerate(texts, 1):
            canvas.put(x, y, text.rjust(width), Ink.PLAIN if y == len(rows) else Ink.FAINT)
        x += width + 2
    canvas.put(x, 0, _TITLE * (x + len(_TITLE) <= view.width), Ink.FAINT)
    return canvas.window(view.width, canvas.height)
