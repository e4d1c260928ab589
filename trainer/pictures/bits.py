"""Draws the numbers that the code takes apart by bits, in binary and one under another."""

from collections.abc import Iterator

from trainer.pictures.canvas import Canvas, Ink
from trainer.pictures.run import Run
from trainer.pictures.usage import Use
from trainer.pictures.view import View

_WORD, _WIDEST = 32, 64


class Bits:
    """A negative number is shown in two's complement."""

    def __init__(self, run: Run) -> None:
        self._names = [name for name in run.values if Use.BITS in run.by_name.get(name, ())]
        numbers = [n for name in self._names for n in run.values[name] if type(n) is int]
        longest = max((_WORD if n < 0 else n.bit_length() for n in numbers), default=0)
        self._width = min(max(4, longest + -longest % 4), _WIDEST)

    def draw(self, view: View) -> Iterator[Canvas]:
        numbers = {n: v for n in self._names if type(v := view.variables.get(n)) is int}
        canvas, left = Canvas(), max(map(len, numbers), default=0) + 1
        gap = int(left + self._width * 5 // 4 + 12 <= view.width)
        for y, (name, number) in enumerate(numbers.items()):
            view.unclaimed.pop(name, None)
            before = view.earlier.get(name)
            flipped = number ^ before if type(before) is int else 0
            canvas.put(0, y, name, Ink.NAME)
            x = left
            for bit in reversed(range(self._width)):
                is_set = number >> bit & 1
                ink = Ink.CHANGED if flipped >> bit & 1 else Ink.PLAIN if is_set else Ink.FAINT
                x = canvas.put(x, y, str(is_set), ink) + gap * (bit % 4 == 0)
            canvas.cell(x, y, str(number), Ink.CHANGED if before != number else Ink.PLAIN)
        if numbers:
            canvas.focus = (0, 0)
            yield canvas
