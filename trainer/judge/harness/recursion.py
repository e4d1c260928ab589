"""This module lets Python recurse as deep as an input needs, through built-ins like `min` too.

Such calls use the C stack. Our threads have a large one, but since 3.12 the interpreter also has
a cap of its own that no setting changes. It lives in the thread's state, and is raised there. No
offset is assumed: a field is written only once it has behaved as that cap does.
"""

from __future__ import annotations

import _thread
import ctypes
import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_LEARNERS_STACK_BYTES = 256 << 20
"""A thread that the solution starts has less than ours, so that a few fit in the address space."""
_HIGHEST_LIMIT = 400_000
_LEAST_LIMIT = 5_000
"""What a limit has beyond the depth that its input could call for."""
_C_CALLS_PER_FRAME = 8
_LOWEST_CAP, _CHECKED_DEPTH = 200, 20_000
_STATE_INTS, _STATE_WORDS = 32, 120
"""How much of a thread's state is searched, in 3.12 or 3.13 and since 3.14."""
_SLACK_BYTES = 1 << 20

_set_limit, _set_stack_size = sys.setrecursionlimit, _thread.stack_size
_start_thread = _thread.start_new_thread
_thread_state = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))


def prepare() -> None:
    """Makes learners' ways to ask for more depth harmless."""
    vars(sys)["setrecursionlimit"] = _raise_limit
    for module in map(vars, filter(None, [_thread, sys.modules.get("threading")])):
        module["stack_size"] = lambda size=0: _LEARNERS_STACK_BYTES
        for name in module:
            if name.endswith(("start_new_thread", "start_joinable_thread")):
                module[name] = _with_depth(module[name])


def start_thread(function: Callable[[], None], stack_bytes: int) -> None:
    """Starts the thread that a solution runs in."""

    def run() -> None:
        _set_stack_size(_LEARNERS_STACK_BYTES)
        _lift_stack_cap(stack_bytes)
        function()

    vars(resource)["setrlimit"] = lambda *_: None  # ours are set, and no other can add depth
    _set_stack_size(stack_bytes)
    _start_thread(run, ())


def allow(depth: int) -> None:
    """Sets the limit for the calling thread's next case."""
    if sys.version_info < (3, 12):  # which counts a built-in's call as a frame too
        depth += max(0, depth - _LEAST_LIMIT)
    _set_limit(depth)
    _lift_call_cap()


def stopped_by_interpreter(error: RecursionError, depth: int) -> bool:
    """Whether right code might have gone as deep, and this interpreter cannot."""
    frames, step = 0, error.__traceback__
    while step:
        frames, step = frames + 1, step.tb_next
    if not _LOWEST_CAP < frames < depth - _LEAST_LIMIT:
        return False

    def descend(levels: int) -> int:
        return levels and min(map(descend, [levels - 1]))

    allow(3 * _CHECKED_DEPTH)
    try:
        descend(_CHECKED_DEPTH)
    except RecursionError:
        return True
    return False


def _raise_limit(limit: int, /) -> None:
    _set_limit(max(sys.getrecursionlimit(), min(limit, _HIGHEST_LIMIT)))
    _lift_call_cap()


def _with_depth(start: Callable[..., Any]) -> Callable[..., Any]:
    def start_with_depth(function: Callable[..., Any], *args: Any, **options: Any) -> Any:
        def run(*args: Any, **options: Any) -> Any:
            _lift_stack_cap(_LEARNERS_STACK_BYTES)
            _lift_call_cap()
            return function(*args, **options)

        return start(run, *args, **options)

    return start_with_depth


def _find_call_cap() -> int | None:
    """The index in a thread's state of the count of C calls left, which 3.12 and 3.13 keep."""
    fields = (ctypes.c_int * _STATE_INTS).from_address(_thread_state())
    limit = sys.getrecursionlimit()
    if limit not in fields[:-1]:
        return None
    index = fields[:].index(limit) + 1

    def left(levels: int) -> int:
        return min(map(left, [levels - 1])) if levels else int(fields[index])

    first, second, third = left(0), left(1), left(2)
    return index if first > second > third > 0 and left(0) == first else None


def _lift_call_cap() -> None:
    """Raises the cap on C calls. It stays finite, so comparing cyclic lists still raises."""
    if _CALL_CAP is not None:
        calls = _C_CALLS_PER_FRAME * max(sys.getrecursionlimit(), _LEAST_LIMIT)
        (ctypes.c_int * _STATE_INTS).from_address(_thread_state())[_CALL_CAP] = calls


def _lift_stack_cap(stack_bytes: int) -> None:
    """Raises the cap on the C stack, an address since 3.14, which some builds only guess."""
    if sys.version_info >= (3, 14):
        words = (ctypes.c_size_t * _STATE_WORDS).from_address(_thread_state())
        near_top = _thread.get_ident()  # the system's record of a thread lies atop its stack
        for index in range(_STATE_WORDS - 2):
            top, soft, hard = words[index : index + 3]
            on_stack = top - stack_bytes - _SLACK_BYTES < hard < soft < top - _SLACK_BYTES
            if on_stack and abs(top - near_top) < _SLACK_BYTES and soft - hard < _SLACK_BYTES:
                unused = max(0, hard - (top - stack_bytes + 2 * _SLACK_BYTES))
                words[index + 1 : index + 3] = [soft - unused, hard - unused]
                return


_CALL_CAP = _find_call_cap() if (3, 12) <= sys.version_info < (3, 14) else None
