"""Draws grids and tables: the cell in hand, those read and written, and a search's progress."""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from trainer.observe.values import Object, Value, in_order, is_scalar, of_kind
from trainer.pictures.canvas import Canvas, Ink
from trainer.pictures.run import Run
from trainer.pictures.search import Search
from trainer.pictures.tables import table
from trainer.pictures.usage import Use, keys_at
from trainer.pictures.view import View

_LARGEST_SEARCH = 50_000


class Grids:
    """A grid is a list of rows whose cells are reached by two indexes, or a dict keyed by pairs."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._grids = [each for each in run.named if self._is_grid(each) or _is_table(each)]
        given = [grid for grid in self._grids if run.is_argument(grid)]
        self._board = next((g for g in (*given, *self._grids) if g.kind == "list"), None)
        """The grid that a search is marked on."""
        rows = _rows(self._board, self._board.fullest) if self._board else []
        cells = ((r, c) for r, row in enumerate(rows) for c in range(len(row)))
        self._size = len(rows), max(map(len, rows), default=0)
        small = self._size[0] * self._size[1] <= _LARGEST_SEARCH
        self._search = Search(run, {*cells} if small else set(), size=2)
        self._searches = self._search.has_frontier or run.recurses

    def draw(self, view: View) -> Iterator[Canvas]:
        for name, grid in view.claim(lambda each: each in self._grids):
            draw = _sparse if grid.kind == "dict" else _dense
            yield draw(view, name, grid, self._marks(view, grid))
        for name, held in view.claim(lambda each: each in self._search.sets):
            if held is not self._search.visited:  # which is marked on the grid itself
                yield self._members(view, name, held)

    def _members(self, view: View, name: str, cells: Object) -> Canvas:
        inside, sides = set(cells.items(view.time)), (range(self._size[0]), range(self._size[1]))
        return table(view, name, sides, lambda c: "✓" if c in inside else "·", view.marks(cells))

    def _is_grid(self, held: Object) -> bool:
        rows = held.items(held.fullest) if held.kind == "list" else []
        cells = _rows(held, held.fullest) if rows else []
        if not cells or not all(cells) or not all(map(is_scalar, cells[0])):
            return False
        run, is_regular = self._run, len(set(map(len, cells))) == 1
        if isinstance(rows[0], str):
            is_drawn = (
                len(rows) > 1 and all("." in row for row in cells) and run.has_use(held, Use.PATH)
            )
            return is_regular and (is_drawn or bool(self._cursors(held)))
        # A row of a few values that is only ever unpacked is a record, such as an edge.
        is_record = (len(cells[0]) <= 3 and run.has_use(held, Use.LOOPED)) or len(cells[0]) == 2
        return bool(run.keys_of(rows[:50])) or (
            run.is_argument(held) and is_regular and not is_record
        )

    def _cursors(self, grid: Object) -> list[list[str]]:
        """Returns the pairs of variables that the grid is indexed by."""
        code, found = self._run.code, []
        for site in self._run.sites.get(grid, ()):
            outer = code.parent.get(site) if site else None
            inner = (
                keys_at(code, outer)
                if isinstance(outer, ast.Subscript) and outer.value is site
                else []
            )
            found.append(keys_at(code, site) + inner)
        return [pair for pair in found if len(pair) == 2]

    def _marks(self, view: View, grid: Object) -> dict[Value, Ink]:
        marks: dict[Value, Ink] = {}
        if grid is self._board and self._searches:
            if self._run.is_argument(grid) and not self._search.sets:
                first, now = _rows(grid, grid.times[0]), _rows(grid, view.time)
                marks = {
                    (r, c): Ink.VISITED
                    for r, (old, new) in enumerate(zip(first, now))
                    if old is not new
                    for c, (was, cell) in enumerate(zip(old, new))
                    if was != cell
                }
            marks |= self._search.marks(view)
        if Ink.CURRENT not in marks.values():
            own = view.step.frame.parameters
            pairs = sorted(self._cursors(grid), key=lambda pair: not set(pair) <= set(own))
            pairs += [[p for p in own if p != "self"]] * (grid.kind == "dict")
            cells = (tuple(map(view.variables.get, pair)) for pair in pairs)
            marks[next((cell for cell in cells if None not in cell), None)] = Ink.CURRENT
        used = view.marks(grid)
        if grid.kind == "list":
            rows = enumerate(grid.items(view.time))
            used = {(r, c): ink for r, row in rows for c, ink in view.marks(row).items()}
        return marks | {cell: max(ink, marks.get(cell, ink)) for cell, ink in used.items()}


def _dense(view: View, name: str, grid: Object, marks: dict[Value, Ink]) -> Canvas:
    def text_at(cell: Any) -> str:
        row = rows[cell[0]]
        return view.label(row[cell[1]]) if cell[1] < len(row) else ""

    rows = _rows(grid, view.time)
    view.take_items(grid)
    sides = range(len(rows)), range(max(map(len, rows), default=0))
    return table(view, name, sides, text_at, marks)


def _sparse(view: View, name: str, memo: Object, marks: dict[Value, Ink]) -> Canvas:
    """Has from the start every row and column that will be filled."""
    known = memo.entries(view.time)
    keys = [key for key in memo.entries(memo.fullest) if isinstance(key, tuple)]
    sides = in_order({key[0] for key in keys}), in_order({key[1] for key in keys})
    return table(view, name, sides, lambda c: view.label(known[c]) if c in known else "·", marks)


def _is_table(held: Object) -> bool:
    entries = held.entries(held.fullest) if held.kind == "dict" else {}
    pairs = (isinstance(k, tuple) and len(k) == 2 and all(map(is_scalar, k)) for k in entries)
    only_grows = all(len(old) <= len(new) for old, new in pairwise(held.versions))
    return bool(entries) and only_grows and all(pairs) and all(map(is_scalar, entries.values()))


def _rows(grid: Object, time: int) -> list[Sequence[Value]]:
    return [
        row if isinstance(row, str) else held.items(time) if (held := of_kind(row, "list")) else ()
        for row in grid.items(time)
    ]
