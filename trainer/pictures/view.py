"""Holds one step as the pictures see it: its variables, and what has just changed."""

import ast
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property

from trainer.observe.steps import Step
from trainer.observe.values import Object, Value, reachable
from trainer.pictures.canvas import Ink, label
from trainer.pictures.run import Run
from trainer.syntax.nodes import has_line


class View:
    """A View hands each variable to the first picture that claims it."""

    def __init__(self, run: Run, step: int, since: int, width: int, height: int) -> None:
        self.run, self.step, self.width, self.height = run, run.steps[step], width, height
        self.time, self.before = self.step.time, run.steps[max(since, 0)].time
        self.variables = run.variables(self.step)
        self.unclaimed = dict(self.variables)
        earlier = self.step.previous
        while earlier and earlier.previous and earlier.number > since:
            earlier = earlier.previous
        self.earlier = run.variables(earlier) if earlier else self.variables
        self._used: dict[Value, dict[Value, Ink]] = defaultdict(dict)
        for each in run.steps[since + 1 : step + 1]:
            for _, container, key, action in each.accesses:
                if action == "write" or (action == "read" and key not in self._used[container]):
                    self._used[container][key] = Ink.READ if action == "read" else Ink.CHANGED

    def claim(self, wanted: Callable[[Object], object]) -> Iterator[tuple[str, Object]]:
        """Yields each object that is wanted once, with all of its names."""
        for value in list(dict.fromkeys(self.unclaimed.values())):
            if isinstance(value, Object) and wanted(value):
                yield ", ".join(self.take(value)[:2]), value

    def take(self, value: Value) -> list[str]:
        """Returns the names that an object has, which no other picture then gets."""
        names = [name for name, held in self.unclaimed.items() if held is value]
        self.unclaimed = {n: held for n, held in self.unclaimed.items() if n not in names}
        return names

    def take_items(self, held: Object) -> None:
        """Takes the variables that hold one of its rows, which its picture shows already."""
        for value in [*self.unclaimed.values()]:
            if isinstance(value, Object) and value in held.items(self.time):
                self.take(value)

    def label(self, value: Value) -> str:
        return label(value, self.time) + "'" * (value in self.run.copies)

    def marks(self, container: Value) -> dict[Value, Ink]:
        """Returns the keys or indexes that were read, written or changed."""
        marks = dict(self._used.get(container, {}))
        if isinstance(container, Object) and self.has_changed(container):
            old, new = container.entries(self.before), container.entries(self.time)
            if container.kind == "set":
                old, new = ({item: item for item in each.values()} for each in (old, new))
            marks |= {k: Ink.CHANGED for k in new if k not in old or old[k] != new[k]}
        return marks

    def has_changed(self, held: Object) -> bool:
        return held.existed(self.before) and held.items(self.before) is not held.items(self.time)

    def added(self, held: Object) -> dict[Value, Ink]:
        """Marks by their index the items that are new in a list whose other items shift."""
        marks: dict[Value, Ink] = {
            k: ink for k, ink in self._used.get(held, {}).items() if ink is Ink.READ
        }
        if self.has_changed(held):
            left = Counter(held.items(self.before))
            for place, item in enumerate(held.items(self.time)):
                left[item] -= 1
                if left[item] < 0:
                    marks[place] = Ink.CHANGED
        return marks

    @cached_property
    def callers(self) -> list[Step]:
        """This step, and the step at which each of its callers waits."""
        steps = [self.step]
        while caller := steps[-1].frame.caller:
            steps.append(caller)
        return steps

    @cached_property
    def alive(self) -> list[Object]:
        """The objects that any call under way, or the result, still leads to."""
        held = (value for step in self.callers for value in step.variables.values())
        return list(reachable([*held, self.step.result], self.time))

    @cached_property
    def cursors(self) -> list[tuple[ast.For, Value, int]]:
        """Each loop that is under way, with its sequence and the place that it has reached."""
        found: dict[tuple[ast.For, Value], int] = {}
        for waiting in self.callers:
            loops = {loop for loop in self.run.code.every(ast.For) if has_line(loop, waiting.line)}
            step: Step | None = waiting
            while step and loops:
                turns = [a for a in step.accesses if a.action == "loop" and a.site in loops]
                for site, container, key, _ in turns:
                    assert isinstance(site, ast.For) and isinstance(key, int)
                    found.setdefault((site, container), key)
                loops = {loop for loop in loops if loop.lineno != step.line}
                step = step.previous
        return [(loop, container, place) for (loop, container), place in found.items()]
