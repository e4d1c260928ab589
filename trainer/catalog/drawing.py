"""This module draws values in plain text: grids, trees, lists and graphs."""

from typing import Any

from trainer.catalog.inputs.trees import children
from trainer.catalog.notation import fits, format_value
from trainer.catalog.signature import Signature, Type
from trainer.text import printable

_WIDTH = 72
_HEIGHT = 24


def draw(kind: Type | None, value: Any) -> str | None:
    """Draws a value, or returns None if the notation says it as well or it would not fit."""
    if kind is None or type(value) is not list or not 0 < len(value) <= 4 * _WIDTH:
        return None
    lines = _lines(kind, value) if fits(kind, value) else None
    if not lines or len(lines) > _HEIGHT or max(map(len, lines)) > _WIDTH:
        return None
    return printable("\n".join(line.rstrip() for line in lines))


def draw_input(signature: Signature, args: list[Any]) -> dict[str, str]:
    """Returns the pictures of an input, by the name of their parameter."""
    if signature.answer_type is None:
        return {}
    parameters = signature.methods[0].parameters
    pictures = {p.name: draw(p.type, value) for p, value in zip(parameters, args)}
    for parameter, value in zip(parameters, args):
        head = parameter.type.refers_to
        if parameter.type.name == "cycle" and value >= 0 and (picture := pictures[head]):
            pictures[head] = _looped(picture, value)
        if parameter.name in _LISTS_OF_RECORDS:
            pictures[parameter.name] = None
    return {name: picture for name, picture in pictures.items() if picture}


_CORNERS = ("top left: ", "top right: ", "bottom left: ", "bottom right: ")
# Rows of equal length that are not a grid.
_LISTS_OF_RECORDS = (
    *("edges", "intervals", "points", "prerequisites", "times", "flights", "triplets"),
    *("trust", "trips", "tasks", "meetings", "queries", "rowConditions", "colConditions"),
)


def is_board(rows: Any) -> bool:
    """Tells whether a value is a square of strings, as an N-Queens answer is."""
    return (
        type(rows) is list
        and 1 < len(rows) <= _HEIGHT
        and all(type(row) is str and len(row) == len(rows) and not row.isalnum() for row in rows)
    )


def draw_boards(boards: list[list[str]]) -> str:
    """Draws boards side by side, as many as fit."""
    size = len(boards[0])
    shown = [board for board in boards if len(board) == size][: (_WIDTH - 12) // (2 * size + 3)]
    lines = ["    ".join(" ".join(board[r]) for board in shown) for r in range(size)]
    if len(shown) < len(boards):
        lines[-1] += f"   +{len(boards) - len(shown):,} more"
    return printable("\n".join(lines))


def _lines(kind: Type, value: list[Any]) -> list[str] | None:
    match str(kind):
        case "ListNode":
            return [_chain(value)]
        case "ListNode[]":
            return [_chain(values) or "(empty)" for values in value]
        case "TreeNode":
            return _tree(value)
        case "RandomNode":
            return [
                f"[{place}] {val}  random → {'null' if to is None else f'[{to}] {value[to][0]}'}"
                for place, (val, to) in enumerate(value)
            ]
        case "GraphNode":
            return [
                f"{n} ─ {', '.join(map(str, row)) or '(none)'}" for n, row in enumerate(value, 1)
            ]
        case "QuadNode":
            return _quarters(value)
        case "char[][]" | "int[][]":
            return _grid(value)
        case "list<list<string>>" if all(map(is_board, value)):
            return draw_boards(value).split("\n")
    return None


def _quarters(nodes: list[list[int] | None]) -> list[str]:
    """Draws a quad tree as an outline, with each quarter under the square that it is part of."""
    present = [place for place, node in enumerate(nodes) if node]
    first_child = {place: 1 + 4 * rank for rank, place in enumerate(present)}
    lines, waiting = list[str](), [(0, "", "")] if nodes[0] else []
    while waiting and len(lines) <= _HEIGHT:
        place, indent, corner = waiting.pop()
        is_leaf, value = nodes[place] or (0, 0)
        lines.append(f"{indent}{corner}{f'all {value}' if is_leaf else 'split'}")
        quarters = zip(range(first_child[place], len(nodes)), _CORNERS)
        waiting += reversed([(at, f"{indent}  ", name) for at, name in quarters if nodes[at]])
    return lines


def _chain(values: list[int]) -> str:
    return " → ".join(map(str, values))


def _looped(chain: str, target: int) -> str:
    start = sum(len(label) + 3 for label in chain.split(" → ")[:target])
    return f"{chain} ─╮\n{' ' * start}↑{'─' * (len(chain) - start + 1)}╯"


def _grid(rows: list[list[Any]]) -> list[str] | None:
    if len(rows) < 2 or len(set(map(len, rows))) != 1 or not rows[0]:
        return None
    width = max(len(str(cell)) for row in rows for cell in row)
    cells = [[str(cell).rjust(width) for cell in row] for row in rows]
    is_sudoku = len(rows) == len(rows[0]) == 9 and any(
        type(cell) is str and cell in "23456789" for row in rows for cell in row
    )
    if not is_sudoku:
        return [" ".join(row) for row in cells]
    lines = [" │ ".join(" ".join(row[c : c + 3]) for c in (0, 3, 6)) for row in cells]
    rule = "──────┼───────┼──────"
    return [*lines[:3], rule, *lines[3:6], rule, *lines[6:]]


def _tree(values: list[int | None]) -> list[str]:
    """Draws a tree. Each node has columns of its own, in inorder, so that nothing can overlap."""
    links = children(values)
    rows: list[str] = []

    def place(node: int, depth: int, start: int) -> tuple[int, int]:
        """Returns the column of the node's middle, and the first column after its subtree."""
        left, right = links[node]
        if len(rows) == depth:
            rows.append("")
        label, text, first = format_value(values[node]), "", start
        if left is not None:
            first, start = place(left, depth + 1, start)
            start += 1
            text = "╭".ljust(start - first, "─")
        text, end = text + label, start + len(label)
        if right is not None:
            middle, after = place(right, depth + 1, end + 1)
            text, end = text + "╮".rjust(middle - end + 1, "─"), after
        rows[depth] = rows[depth].ljust(first) + text
        return start + len(label) // 2, end

    place(0, 0, 0)
    return rows
