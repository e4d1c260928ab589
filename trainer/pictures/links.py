"""Draws nodes in a row, with arrows between neighbours and arcs beneath for the other links."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.pictures.canvas import Canvas, Ink, pointers


class Node(NamedTuple):
    """A Node is a label with its mark, and the variables that point at it."""

    label: str
    ink: Ink
    names: Sequence[str] = ()


class Link(NamedTuple):
    """A Link joins two nodes by their places in the row."""

    start: int
    end: int
    heads: int = 1
    """None for an edge with no direction, and two for a link both ways."""
    label: str = ""
    ink: Ink = Ink.FAINT


Row = Sequence[tuple[str, Ink]]


def linked_row(
    name: str, nodes: Sequence[Node], links: Sequence[Link], rows: Mapping[str, Row]
) -> Canvas:
    """`rows` are further facts about each node, which stand over it."""
    inline = {min(k.start, k.end): k for k in reversed(links) if abs(k.start - k.end) == 1}
    arcs = [link for link in links if inline.get(min(link.start, link.end)) is not link]
    arcs.sort(key=lambda arc: abs(arc.start - arc.end))
    ports = [_ports(place, arcs) for place in range(len(nodes))]
    body, spans = Canvas(), []
    x = max(map(len, [name, *rows])) + bool(name or rows)
    for y, title in enumerate([*rows, name]):
        body.put(0, y, title, Ink.NAME)
    for place, node in enumerate(nodes):
        cells = [*(row[place] for row in rows.values()), (node.label, node.ink)]
        width = max(*(len(text) for text, _ in cells), 2 * len(ports[place]) - 3)
        for y, (text, ink) in enumerate(cells):
            body.cell(x, y, text.center(width), ink)
        spans.append((x + 1 + width // 2, x + 1 + width // 2 - len(ports[place]) + 1))
        x += width + 2
        link = inline.get(place)
        x = body.put(x, len(rows), _arrow(link) if link else "  ", link.ink if link else Ink.PLAIN)
    columns = {
        port: spans[place][1] + 2 * number
        for place, own in enumerate(ports)
        for number, port in enumerate(own)
    }
    _arcs(body, len(rows) + 1, arcs, columns)
    names = {spans[place][0]: node.names for place, node in enumerate(nodes) if node.names}
    canvas = pointers(names, above=True)
    canvas.paste(body, 0, canvas.height)
    if names and not any(canvas.focus):
        canvas.focus = (max(names), 0)
    return canvas


def _arrow(link: Link) -> str:
    forwards = link.start < link.end
    left = "←" if link.heads == 2 or (link.heads and not forwards) else "─"
    right = "→" if link.heads == 2 or (link.heads and forwards) else "─"
    return f"{left}{link.label}{right}"


def _ports(place: int, arcs: Sequence[Link]) -> list[tuple[int, bool]]:
    """Orders the arcs that end at a node so that those which nest do not cross."""
    ends = [
        (other >= place, -other, -number if other > place else number, (number, is_end))
        for number, arc in enumerate(arcs)
        for is_end, here, other in ((False, arc.start, arc.end), (True, arc.end, arc.start))
        if here == place
    ]
    return [port for *_, port in sorted(ends)]


def _arcs(
    canvas: Canvas, top: int, arcs: Sequence[Link], columns: Mapping[tuple[int, bool], int]
) -> None:
    lanes: list[list[range]] = []
    placed = []
    for number, arc in enumerate(arcs):
        left, right = sorted(columns[number, is_end] for is_end in (False, True))
        clashes = (
            depth
            for depth, lane in enumerate(lanes)
            if any(left < other.stop and other.start <= right for other in lane)
        )
        depth = max(clashes, default=-1) + 1
        lanes += [[]] * (depth == len(lanes))
        lanes[depth].append(range(left, right + 1))
        canvas.put(left, top + 1 + depth, f"╰{'─' * (right - left - 1)}╯", arc.ink)
        placed.append((number, arc, left, right, top + 1 + depth))
    for number, arc, _, _, bottom in placed:
        for is_end in (False, True):
            for y in range(top, bottom):
                is_head = y == top and arc.heads > (not is_end)
                canvas.put(columns[number, is_end], y, "↑" if is_head else "│", arc.ink)
    for _, arc, left, right, y in placed:
        size = len(arc.label)
        starts = sorted(
            range(left + 1, right - size + 1), key=lambda x: abs(2 * x + size - left - right)
        )
        clear = (x for x in starts if all(char == "─" for char, _ in canvas.rows[y][x : x + size]))
        canvas.put(next(clear, right + 1), y, arc.label)
