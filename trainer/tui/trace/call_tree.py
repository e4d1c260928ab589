"""Draws the tree of calls, a line for each."""

import re
from collections.abc import Iterator, Sequence

from rich.text import Text

from trainer.observe.call_tree import CallResult, TracedCall
from trainer.tui.render.text import dotted, muted, plain
from trainer.tui.render.theme import CYAN, GREEN, MUTED, ORANGE, RED, RULE

_DEEPEST = 12
_NODE = re.compile(r"\w*Node\(([^()]+)\)")


def legend(calls: Sequence[TracedCall]) -> Text:
    """Explains the marks that the tree has."""
    results = {call.result for call in calls}
    return dotted(
        Text("! left changed" * any(call.left_changed for call in calls), ORANGE),
        Text("✓ answer" * (CallResult.ANSWER in results), GREEN),
        Text("✗ dead end" * (CallResult.DEAD_END in results), MUTED),
    )


def tree(calls: Sequence[TracedCall], brief: bool) -> Iterator[Text]:
    """`brief` leaves out the names of the parameters, and of the nodes' class."""
    last_child = {call.parent: index for index, call in enumerate(calls)}
    trunks: list[str] = []
    for index, call in enumerate(calls):
        last = last_child[call.parent] == index
        trunk = "" if call.parent is None else trunks[call.parent]
        twig, below = ("", "") if call.parent is None else ("└ ", "  ") if last else ("├ ", "│ ")
        trunks.append(trunk + below)
        if call.depth > _DEEPEST:
            trunk = f"{call.depth} deep".ljust(2 * _DEEPEST)
        yield Text.assemble((trunk + twig, RULE), _call(call, brief))


def _call(call: TracedCall, brief: bool) -> Text:
    label, returned = call.label, call.returned
    if brief:
        values = ", ".join(_NODE.sub(r"\1", value) for _, value in call.arguments)
        label, returned = f"{call.function}({values})", _NODE.sub(r"\1", returned)
    dead = call.result in (CallResult.DEAD_END, CallResult.UNFINISHED)
    line = Text()
    if call.left_changed:
        line.append("! ", f"bold {ORANGE}")
    if call.choice and not (brief and " = " in call.choice):  # the board shows that cell
        line.append_text(plain(f"{call.choice} ▸ ", CYAN))
    line.append_text(plain(label, MUTED if dead else ""))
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
            line.append_text(muted(f" → {returned}"))
    return line
