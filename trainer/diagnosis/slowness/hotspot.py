"""Defines what a profile shows of a program's loops and calls, in any language."""

from typing import NamedTuple

from trainer.observe.profile import CallCounts


class LoopCounts(NamedTuple):
    """LoopCounts says how often one loop began, and how often it went round in all."""

    line: int
    starts: int
    turns: int
    is_search: bool
    """It runs until a queue or a stack is empty, and adds to one."""


class Hotspot(NamedTuple):
    """A Hotspot is the step that ran most often, with what stands around it."""

    line: int
    function: str
    loops: list[LoopCounts]
    """Those around it, from the inside out."""
    calls: list[CallCounts]
    """Of every function."""
    backtracking: set[str]
    """The functions that take a change back, so that their arguments are not all their state."""
    first_long_loop: int | None
    """The line of the first loop, anywhere, that took a hundredth of all the steps."""
    callback: LoopCounts | None = None
    """The library's loop, if the step is directly in a function that is given to one."""
