"""This probe notes the last two values that a solution compared.

The source reports them itself, through a function that this adds to the built-ins.
"""

import builtins
from typing import Any


class OperandsProbe:
    """This probe returns the two values as text. Of anything but a key it gives the type."""

    def __init__(self, options: None) -> None:
        vars(builtins)["_compared_"] = self._note

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        self._before: Any = None
        self._last: Any = None
        return arguments

    def stop(self) -> str:
        values = self._before, self._last
        return repr([hash(v) if type(v) in (int, float, str) else _plain(v) for v in values])

    def _note(self, value: Any) -> Any:
        self._before, self._last = self._last, value
        return value


def _plain(value: Any) -> str:
    return repr(value) if isinstance(value, list | tuple | set | dict) else type(value).__name__
