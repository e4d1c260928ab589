"""Follows the variables that point at nodes, to say which node is current and which have been."""

from collections.abc import Collection, Mapping

from trainer.observe.steps import Frame, Step
from trainer.observe.values import Object, Value
from trainer.pictures.canvas import Ink
from trainer.pictures.run import Run
from trainer.pictures.view import View


class Visits:
    """In an inner call the current nodes are its arguments; otherwise, the last to be assigned."""

    def __init__(self, run: Run, nodes: Collection[Object]) -> None:
        self._nodes, self._current = nodes, list[list[Value]]()
        names: dict[Frame, list[str]] = {}
        for step in run.steps if nodes else ():
            frame, moved = step.frame, self._moved(step)
            recurses = frame.function in run.recursive
            if not step.previous or (moved and not (recurses and names[frame])):
                names[frame] = moved if frame.caller else moved[:1]
            self._current.append([step.variables.get(name) for name in names[frame]])

    def marks(self, view: View, frontier: Mapping[Value, Ink]) -> dict[Value, Ink]:
        """Counts as visited only what the outermost call under way has been at.

        The nodes of the calls that wait are a recursion's frontier.
        """
        if not self._nodes:
            return {}
        first = view.callers[-1]
        while first.previous:
            first = first.previous
        *earlier, current = self._current[first.number : view.step.number + 1]
        marks = {node: Ink.VISITED for nodes in earlier for node in nodes} | dict(frontier)
        waiting = (node for step in view.callers[1:] for node in self._current[step.number])
        marks |= dict.fromkeys(waiting, Ink.FRONTIER)
        changed = (node for node in view.alive if node in self._nodes and view.has_changed(node))
        return marks | dict.fromkeys(current, Ink.CURRENT) | dict.fromkeys(changed, Ink.CHANGED)

    def _moved(self, step: Step) -> list[str]:
        """Returns the variables that have just come to a node, but none that is only passed on."""
        frame, before = step.frame, step.previous or step.frame.caller
        is_fresh = not step.previous and (not before or before.frame.function != frame.function)
        return [
            name
            for name, value in step.variables.items()
            if value in self._nodes and "self" not in name.split(".")
            if step.previous or name in frame.parameters
            if is_fresh or (before and before.variables.get(name) is not value)
        ]
