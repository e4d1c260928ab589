"""Defines the sheet of characters that pictures are drawn on, and the marks that they share."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from itertools import product

from trainer.observe.values import Object, Value, describe, is_scalar
from trainer.text import shortened

_LONGEST_LABEL, _BETWEEN = 14, 3


class Ink(IntEnum):
    """Says what a character stands for. Of two marks on one cell, the later one shows."""

    PLAIN = auto()
    FAINT = auto()
    NAME = auto()
    POINTER = auto()
    WINDOW = auto()
    VISITED = auto()
    FRONTIER = auto()
    READ = auto()
    CURRENT = auto()
    CHANGED = auto()


BRACKETS = {
    Ink.CHANGED: ("[", "]"),
    Ink.READ: ("(", ")"),
    Ink.CURRENT: ("<", ">"),
    Ink.FRONTIER: ("{", "}"),
    Ink.VISITED: (" ", "·"),
}
"""What stands on either side of a marked cell, so that no mark needs colour."""
_SYMBOLS = {"None": "∅", "True": "T", "False": "F", "inf": "∞", "-inf": "-∞", "2147483647": "2³¹-1"}
_BLANK = (" ", Ink.PLAIN)


class Canvas:
    """A Canvas grows as it is drawn on. Each character is one column wide."""

    def __init__(self) -> None:
        self.rows: list[list[tuple[str, Ink]]] = []
        self.focus = (0, 0)
        """The column and the row that a window keeps in view."""

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def height(self) -> int:
        return len(self.rows)

    def __str__(self) -> str:
        return "\n".join("".join(char for char, _ in row).rstrip() for row in self.rows)

    def put(self, x: int, y: int, text: str, ink: Ink = Ink.PLAIN) -> int:
        """Writes text, and returns the column after it."""
        self._write(x, y, [(char, ink) for char in text])
        return x + len(text)

    def cell(self, x: int, y: int, text: str, ink: Ink, width: int = 0) -> int:
        """Writes a label between its mark's brackets, in `width` columns and two more."""
        left, right = BRACKETS.get(ink, (" ", " "))
        if ink >= Ink.CURRENT:
            self.focus = (x, y)
        return self.put(x, y, f"{left}{text}{right}".rjust(width + 2), ink)

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        for number, row in enumerate(other.rows):
            self._write(x, y + number, row)
        if any(other.focus):
            self.focus = (x + other.focus[0], y + other.focus[1])

    def is_free(self, x: int, y: int, width: int = 1) -> bool:
        return y >= self.height or all(each == _BLANK for each in self.rows[y][x : x + width])

    def window(self, width: int, height: int) -> "Canvas":
        """Returns the part around the focus, with `…` where something is cut off."""
        part = Canvas()
        left, top = (
            max(0, min(at - room // 2, size - room))
            for at, room, size in zip(self.focus, (width, height), (self.width, self.height))
        )
        for y, row in enumerate(self.rows[top : top + height]):
            part._write(0, y, row[left : left + width])
            for x, hidden in ((0, row[:left]), (width - 1, row[left + width :])):
                if any(each != _BLANK for each in hidden):
                    part.put(x, y, "…", Ink.FAINT)
        for y, is_cut in ((0, top), (height - 1, top + height < self.height)):
            if is_cut:
                part.rows[y] = [(" ", Ink.PLAIN), ("⋮", Ink.FAINT)]
        return part

    def _write(self, x: int, y: int, cells: Sequence[tuple[str, Ink]]) -> None:
        self.rows += ([] for _ in range(y + 1 - self.height))
        row = self.rows[y]
        row += [_BLANK] * (x - len(row))
        row[x : x + len(cells)] = cells


def label(value: Value, time: int) -> str:
    """Writes a value as briefly as a cell needs: no quotes, and no brackets around a tuple."""
    return shortened(_brief(value, time), _LONGEST_LABEL)


def _brief(value: Value, time: int) -> str:
    if isinstance(value, tuple):
        return ",".join(_brief(item, time) for item in value) or "()"
    if isinstance(value, Object) and value.kind == "node":
        fields = (f for f in value.entries(time).values() if is_scalar(f) and f is not None)
        return ":".join(_brief(field, time) for field in fields) or "•"
    if isinstance(value, str):
        return describe(value, time)[1:-1] if value.strip() else describe(value, time)
    text = describe(value, time, depth=2).replace(", ", ",").replace("'", "")
    return _SYMBOLS.get(text, text)


def pointers(names: Mapping[int, Sequence[str]], above: bool = False) -> Canvas:
    """Draws an arrow at each column, with its names beside it or, if crowded, further off."""
    canvas = Canvas()
    canvas.put(0, 0, "")
    for x in names:
        canvas.put(x, 0, "↓" if above else "↑", Ink.POINTER)
    for x in sorted(names, reverse=True):
        text = ",".join(names[x])
        if canvas.is_free(x + 1, 0, len(text) + 1):
            canvas.put(x + 1, 0, text, Ink.POINTER)
            continue
        y = next(y for y in range(1, canvas.height + 1) if canvas.is_free(x, y, len(text) + 2))
        for between in range(1, y):
            canvas.put(x, between, "│", Ink.POINTER)
        canvas.put(x, y, "╭╰"[not above] + text, Ink.POINTER)
    if above:
        canvas.rows.reverse()
    return canvas


def around(foci: Iterable[int], count: int, room: int) -> list[int | None]:
    """Picks at most `room` of `count` places, those near the foci. None stands for a gap."""
    if count <= room:
        return list(range(count))
    centres = list(dict.fromkeys(min(max(each, 0), count - 1) for each in foci)) or [0]
    centres, chosen = centres[: max(1, room // 3)], set[int]()
    for place in (c + side * far for far in range(room) for c in centres for side in (1, -1)):
        if 0 <= place < count and (not chosen or len(_with_gaps({*chosen, place}, count)) <= room):
            chosen.add(place)
    return _with_gaps(chosen, count)


def _with_gaps(chosen: set[int], count: int) -> list[int | None]:
    places: list[int | None] = []
    for place in sorted(chosen):
        places += [None] * (place > 0 and place - 1 not in chosen) + [place]
    return places + [None] * (count - 1 not in chosen)


def packed(pictures: Iterable[Canvas], width: int, gap: int) -> Canvas:
    """Sets each picture as high up as it fits, and then as far left."""
    whole, taken = Canvas(), list[tuple[int, int, int, int]]()
    for picture in pictures:
        wide, tall = picture.width + _BETWEEN, picture.height + gap
        corners = product({0, *(box[3] for box in taken)}, {0, *(box[2] for box in taken)})
        y, x = min(
            (y, x)
            for y, x in corners
            if not x or x + picture.width <= width
            if not any(a < x + wide and b < y + tall and x < c and y < d for a, b, c, d in taken)
        )
        whole.paste(picture, x, y)
        taken.append((x, y, x + wide, y + tall))
    return whole
