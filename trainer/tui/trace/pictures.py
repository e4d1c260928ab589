"""Draws a trace as text: the tree of calls, and the state at one step."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from trainer.observe.call_tree import CallResult, TracedCall, TraceStep
from trainer.tui.render.text import dotted, labelled, lines, muted, plain
from trainer.tui.render.theme import BACKGROUND, BLUE, CYAN, GREEN, MUTED, ORANGE, RED, RULE

LEGEND = dotted(Text("✓ answer", GREEN), Text("✗ dead end", MUTED), Text("! left changed", ORANGE))
_DEEPEST = 12


def tree(calls: Sequence[TracedCall]) -> Iterator[Text]:
    """Draws the tree of calls, a line for each."""
    last_child = {call.parent: index for index, call in enumerate(calls)}
    trunks: list[str] = []
    for index, call in enumerate(calls):
        last = last_child[call.parent] == index
        trunk = "" if call.parent is None else trunks[call.parent]
        twig, below = ("", "") if call.parent is None else ("└ ", "  ") if last else ("├ ", "│ ")
        trunks.append(trunk + below)
        if call.depth > _DEEPEST:
            trunk = f"{call.depth} deep".ljust(2 * _DEEPEST)
        yield Text.assemble((trunk + twig, RULE), _call(call))


def state(step: TraceStep, call: TracedCall) -> RenderableType:
    rows: list[tuple[Text | str, RenderableType]] = []
    if step.path:
        rows.append(("Path", plain(step.path, CYAN)))
    if step.event in ("return", "raise") and call.returned:
        rows.append(("Returns" if step.event == "return" else "Raises", plain(call.returned)))
    if step.event == "return" and call.left_changed:
        names = ", ".join(call.left_changed)
        rows.append((Text("!", f"bold {ORANGE}"), plain(f"returns with {names} changed", ORANGE)))
    for name, value in step.variables:
        if name == "path" and step.path:
            continue
        shown = plain(value)
        shown.no_wrap, shown.overflow = True, "ellipsis"
        rows.append((name, shown))
    return lines(_board(step), labelled(rows))


def _call(call: TracedCall) -> Text:
    dead = call.result in (CallResult.DEAD_END, CallResult.UNFINISHED)
    line = Text()
    if call.left_changed:
        line.append("! ", f"bold {ORANGE}")
    if call.choice:
        line.append_text(plain(f"{call.choice} ▸ ", CYAN))
    line.append_text(plain(call.label, MUTED if dead else ""))
    match call.result:
        case CallResult.ANSWER:
            line.append_text(plain(f" ✓ {', '.join(call.answers) or call.returned}", GREEN))
        case CallResult.DEAD_END:
            line.append(" ✗", MUTED)
        case CallResult.RAISED:
            line.append_text(plain(f" raised {call.returned}", RED))
        case CallResult.UNFINISHED:
            line.append(" …", MUTED)
        case _ if call.returned:
            line.append_text(muted(f" → {call.returned}"))
    return line


def _board(step: TraceStep) -> Text | None:
    if not step.board:
        return None
    width = max((len(cell) for row in step.board for cell in row), default=1)
    return Text("\n", no_wrap=True).join(
        Text(" ").join(
            plain(cell.rjust(width), f"bold {BACKGROUND} on {BLUE}" * ((r, c) == step.cursor))
            for c, cell in enumerate(row)
        )
        for r, row in enumerate(step.board)
    )
