"""Draws all the data of one step, each variable in the picture that suits it."""

from collections.abc import Callable, Iterator

from trainer.observe.trace import Trace
from trainer.pictures.arrays import draw_arrays, draw_search_range
from trainer.pictures.bits import Bits
from trainer.pictures.canvas import Canvas, packed
from trainer.pictures.containers import draw_maps, draw_queues, draw_sets, draw_stacks
from trainer.pictures.forests import draw_forests
from trainer.pictures.graphs import Graphs, NodeGraphs
from trainer.pictures.grids import Grids
from trainer.pictures.history import History
from trainer.pictures.intervals import Intervals
from trainer.pictures.linked_lists import LinkedLists
from trainer.pictures.run import Run
from trainer.pictures.trees import BinaryTrees, draw_heaps
from trainer.pictures.tries import Tries
from trainer.pictures.view import View
from trainer.pictures.written import written

_MOST_PICTURES = 16


class Scene:
    """A Scene works out once what each object is, so that any step is quick to draw."""

    def __init__(self, trace: Trace) -> None:
        self._run = run = Run(trace)
        self._history = History(run)
        kinds = (LinkedLists, BinaryTrees, Tries, NodeGraphs, Graphs, Grids, Intervals, Bits)
        self._pictures: list[Callable[[View], Iterator[Canvas]]] = [
            *(kind(run).draw for kind in kinds),
            *(
                draw_forests,
                draw_search_range,
                draw_heaps,
                draw_stacks,
                draw_queues,
                draw_arrays,
                draw_maps,
                draw_sets,
            ),
        ]
        """The first to claim a variable draws it."""

    def draw(self, step: int, width: int, height: int, since: int | None = None) -> Canvas:
        """Marks what has changed since the step before, or since `since`.

        Each picture keeps to the room, though all of them together may be taller.
        """
        view = View(self._run, step, step - 1 if since is None else since, width, height)
        pictures = [
            each.window(width, max(height - 1, 5)) for draw in self._pictures for each in draw(view)
        ][:_MOST_PICTURES]
        top, bottom = written(view)
        roomy = packed(pictures, width, gap=1)
        gap = int(top.height + roomy.height + bottom.height + 2 <= height)
        body = roomy if gap else packed(pictures, width, gap=0)
        whole = Canvas()
        for part in (top, body, bottom):
            whole.paste(part, 0, whole.height and whole.height + gap)
        whole.paste(self._history.draw(view, height - whole.height - 1), 0, whole.height + 1)
        return whole
