"""This module describes a compiled program's crash by the learner's own lines."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.verdict import STACK_OVERFLOW, Crash

OUT_OF_MEMORY = "OutOfMemory"
_FRAMES_SHOWN = 8
_MESSAGE_CHARS = 400
_LINE_CHARS = 200


class StackFrame(NamedTuple):
    """A frame is one call in a backtrace, by its line in the learner's file."""

    line: int
    function: str = ""


class RuntimeFailure(NamedTuple):
    """This is a crash as an adapter parsed it, before `crash_of` makes it ready to show."""

    kind: str
    message: str = ""
    frames: Sequence[StackFrame] = ()
    """The learner's own, the innermost first."""


def crash_of(failure: RuntimeFailure, code: SourceText) -> Crash:
    frames = [frame for frame in failure.frames if 1 <= frame.line <= len(code.lines)]
    runs = [list(same) for _, same in groupby(reversed(frames), attrgetter("line"))]
    # A callback has no name, and often shares a line with the function that it calls.
    named = [
        (run[0].line, next(filter(None, (f.function for f in run)), ""), len(run)) for run in runs
    ]
    shown = [
        f"line {line}{f', in {function}' if function else ''}{' (repeated)' * (times > 1)}\n"
        f"    {code.lines[line - 1].strip()[:_LINE_CHARS]}"
        for line, function, times in named
    ]
    if len(shown) > _FRAMES_SHOWN:
        shown[_FRAMES_SHOWN // 2 : -_FRAMES_SHOWN // 2] = ["… more calls …"]
    message, line = failure.message[:_MESSAGE_CHARS], frames[0].line if frames else None
    if failure.kind == STACK_OVERFLOW:
        message = "the recursion never ends, or goes far too deep"
        # Where the stack happened to run out says less than the call that keeps recurring.
        lines = [frame.line for frame in frames]
        line = max(lines, key=lines.count, default=None)
    return Crash(failure.kind, message, line, "\n".join(shown))
