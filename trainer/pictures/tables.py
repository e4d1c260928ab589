"""Draws cells in rows and columns, under their indexes."""

from collections.abc import Callable, Mapping, Sequence

from trainer.observe.values import Value
from trainer.pictures.canvas import Canvas, Ink, around
from trainer.pictures.view import View

_NEAR = 30
"""So many columns around the focus decide how wide all are."""


def table(
    view: View,
    name: str,
    sides: tuple[Sequence[Value], Sequence[Value]],
    text_at: Callable[[tuple[Value, Value]], str],
    marks: Mapping[Value, Ink],
) -> Canvas:
    """Keeps to the rows and the columns around the cell with the strongest mark."""
    canvas, (down, across) = Canvas(), sides
    marked = (cell for cell in marks if isinstance(cell, tuple) and len(cell) == 2)
    focus = max(marked, key=marks.__getitem__, default=(None, None))
    row, column = ([side.index(at)] if at in side else [] for side, at in zip(sides, focus))
    rows = around(row, len(down), max(3, view.height - 2))
    keys = [down[r] for r in rows if r is not None]
    near = [across[c] for c in around(column, len(across), _NEAR) if c is not None]
    texts = [*map(view.label, near), *(text_at((r, c)) for r in keys for c in near)]
    width, left = max(map(len, texts), default=1), max(map(len, [name, *map(view.label, keys)]))
    canvas.put(canvas.put(0, 0, name, Ink.NAME), 0, "" if down else " empty", Ink.FAINT)
    for y, r in enumerate(rows, 1):
        canvas.put(0, y, ("⋮" if r is None else view.label(down[r])).rjust(left), Ink.FAINT)
    x = left + 1
    for c in around(column, len(across), max(3, (view.width - x) // (width + 2))):
        for y, r in enumerate(rows, 1):
            if r is not None and c is not None:
                cell = down[r], across[c]
                canvas.cell(x, y, text_at(cell), marks.get(cell, Ink.PLAIN), width)
        x = canvas.cell(x, 0, "…" if c is None else view.label(across[c]), Ink.FAINT, width)
    return canvas
