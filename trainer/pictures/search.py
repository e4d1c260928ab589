"""Follows a search over cells, vertices or nodes: its frontier, and what it has visited."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection

from trainer.observe.values import Object, Value, parts
from trainer.pictures.canvas import Ink
from trainer.pictures.run import Run
from trainer.pictures.usage import Use
from trainer.pictures.view import View

_LEAST_SHARE = 0.6
"""A search may put places that do not exist on its frontier, and turn them away later."""


class Search:
    """A Search finds the containers that hold places, perhaps with a distance beside each."""

    def __init__(self, run: Run, places: Collection[Value], size: int = 1) -> None:
        """A place is `size` values: two for the cell of a grid."""
        self._run, self._places, self._size = run, places, size
        self._frontiers: dict[Object, int] = {}
        self.sets: list[Object] = []
        """The sets that hold only places."""
        for held in run.named if places else ():
            items = {(i, time) for time, its in zip(held.times, held.versions) for i in its[-20:]}
            if not items or run.is_argument(held) or run.has_use(held, Use.PATH):
                continue
            if held.kind == "set" and all(self._place(i, time, 0) in places for i, time in items):
                self.sets.append(held)
            elif run.is_worked_through(held):
                shares = {
                    at: sum(self._place(i, time, at) in places for i, time in items) / len(items)
                    for at in ((1, 0, 2) if run.has_use(held, Use.HEAP) else (0, 1, 2))
                }
                if shares[at := max(shares, key=shares.__getitem__)] >= _LEAST_SHARE:
                    self._frontiers[held] = at
        self._taken = sorted(self._takings(), key=lambda taking: taking[0])

    @property
    def has_frontier(self) -> bool:
        return bool(self._taken)

    @property
    def visited(self) -> Object | None:
        """The set of places, if there is only one. One that begins full holds what is left."""
        is_alone = len(self.sets) == 1 and len(self.sets[0].versions[0]) < len(
            self.sets[0].items(self.sets[0].fullest)
        )
        return self.sets[0] if is_alone else None

    def taken(self, view: View) -> list[Value]:
        """Returns the places that have left the frontier, in order."""
        count = bisect_right(self._taken, view.time, key=lambda taking: taking[0])
        return [place for _, place in self._taken[:count]]

    def waiting(self, view: View) -> dict[Value, Ink]:
        return {place: ink for place, ink in self.marks(view).items() if ink is Ink.FRONTIER}

    def marks(self, view: View) -> dict[Value, Ink]:
        """Marks as visited what the code's own set says, or else what has left the frontier."""
        visited = taken = self.taken(view)
        if self.visited:
            visited = [self._place(item, view.time, 0) for item in self.visited.items(view.time)]
        marks = dict.fromkeys(visited, Ink.VISITED)
        reached = {container: place + 1 for _, container, place in view.cursors}
        for held, at in self._frontiers.items():
            if held in view.alive:
                waiting = held.items(view.time)[reached.get(held, 0) :]
                marks |= {self._place(item, view.time, at): Ink.FRONTIER for item in waiting}
        return marks | dict.fromkeys(taken[-1:], Ink.CURRENT)

    def _place(self, item: Value, time: int, at: int) -> Value:
        values = (parts(item, time) or (item,))[at : at + self._size]
        return values[0] if len(values) == self._size == 1 else values

    def _takings(self) -> list[tuple[int, Value]]:
        found = []
        for held, at in self._frontiers.items():
            for time, old, new in zip(held.times[1:], held.versions, held.versions[1:]):
                gone = Counter(old) - Counter(new) if len(new) < len(old) else ()
                found += [(time, self._place(item, time, at)) for item in gone]
        for step in self._run.steps:
            for _, container, key, action in step.accesses:
                if (
                    action == "loop"
                    and isinstance(container, Object)
                    and container in self._frontiers
                ):
                    item = container.entries(step.time).get(key)
                    found.append(
                        (step.time, self._place(item, step.time, self._frontiers[container]))
                    )
        return found
