"""Draws intervals as bars on one axis, which is spaced by the order of their ends."""

import ast
from collections.abc import Iterator

from trainer.observe.values import Object, Value, of_kind, parts
from trainer.pictures.canvas import BRACKETS, Canvas, Ink, around
from trainer.pictures.run import Run
from trainer.pictures.usage import Use
from trainer.pictures.view import View
from trainer.syntax.nodes import callee

Span = tuple[float, float]


class Intervals:
    """Pairs are intervals if the input has them in order, and they serve as no points or edges."""

    def __init__(self, run: Run) -> None:
        self._run = run
        multiplies = any(
            isinstance(n.op, ast.Mult | ast.Pow) and not isinstance(n.left, ast.List)
            for n in run.code.every(ast.BinOp)
        )
        measures = multiplies or "abs" in map(callee, run.code.every(ast.Call))
        given = (each for each in run.arguments if not run.has_use(each, Use.EDGES))
        self._applies = not measures and any(map(self._is_list, given))

    def draw(self, view: View) -> Iterator[Canvas]:
        if not self._applies:
            return
        groups: dict[str, list[tuple[str, Span, Ink]]] = {}
        room = max(3, (view.width - 12) // 10)
        for name, held in view.claim(self._is_list):
            items, marks = held.items(view.time), view.added(held)
            marks |= {at: Ink.CURRENT for _, container, at in view.cursors if container is held}
            at_hand = map(view.variables.get, self._run.keys_of([held])[:1])
            marks = dict.fromkeys(at_hand, Ink.CURRENT) | marks
            places = around((at for at in marks if type(at) is int), len(items), room)
            groups[name] = [
                (str(at), span, self._ink(view, items[at], marks.get(at, Ink.PLAIN)))
                for at in places
                if at is not None and (span := _span(items[at], view.time))
            ]
            view.take_items(held)
        for name, held in view.claim(self._is_one):
            span = _span(held, view.time)
            groups[name] = [("", span, self._ink(view, held, Ink.PLAIN))] if span else []
        if ends := sorted({end for bars in groups.values() for _, span, _ in bars for end in span}):
            yield _bars(view, groups, ends)

    def _ink(self, view: View, item: Value, otherwise: Ink) -> Ink:
        return Ink.CHANGED if isinstance(item, Object) and view.has_changed(item) else otherwise

    def _is_list(self, value: Value) -> bool:
        held = of_kind(value, "list")
        if not held or self._run.has_use(held, Use.HEAP):
            return False
        spans = [_span(item, held.fullest) for item in held.items(held.fullest)[:99]]
        return bool(spans) and all(spans)

    def _is_one(self, held: Object) -> bool:
        return (
            self._run.is_argument(held)
            and all(_span(held, time) for time in held.times)
            and not self._run.has_use(held, Use.LOOPED)
        )


def _span(value: Value, time: int) -> Span | None:
    node = of_kind(value, "node")
    match tuple(node.entries(time).values()) if node else parts(value, time):
        case (int() | float() as start, int() | float() as end) if start <= end:
            return start, end
    return None


def _bars(view: View, groups: dict[str, list[tuple[str, Span, Ink]]], ends: list[float]) -> Canvas:
    canvas, left = Canvas(), max(map(len, groups)) + 2
    widest = max(len(view.label(end)) for end in ends)
    step = max(widest + 1, min(6, (view.width - left) // len(ends)))
    columns = {end: left + step * place for place, end in enumerate(ends)}
    for end, x in columns.items():
        canvas.put(x, 0, view.label(end), Ink.FAINT)
    for name, bars in groups.items():
        top = canvas.height
        canvas.put(0, top, name, Ink.NAME)
        for index, (start, end), ink in bars:
            x, length = columns[start], columns[end] - columns[start]
            opening, closing = BRACKETS.get(ink, ("├", "┤"))
            number = f"#{index}" if index and length > len(index) + 2 else ""
            text = f"{opening}{number:─^{max(length - 1, 0)}}{closing}"
            y = next(
                y for y in range(top, canvas.height + 1) if canvas.is_free(x - 1, y, len(text) + 2)
            )
            canvas.put(x, y, text, ink)
            canvas.focus = (x, y) if ink >= Ink.CURRENT else canvas.focus
    return canvas
