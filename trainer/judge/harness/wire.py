"""This module sends and reads frames on a pipe: a kind, a length and that many bytes."""

import os

# To the supervisor.
JOB, AHEAD, STOP = b"J", b"A", b"S"
# From the supervisor.
RESULTS, OUTPUT, ENDED = b"R", b"O", b"E"
# From a Python worker, inside RESULTS.
READY, UNLOADABLE, PRINTED, CASE, BROKEN = b"r", b"u", b"p", b"c", b"b"
# Inside ENDED: the limit for which the supervisor killed a job.
OVER_CPU, OVER_MEMORY, OVER_IDLE, OVER_WALL = "cpu", "memory", "idle", "wall"

SOLUTION_FILE = "<solution>"
"""The file name in the code objects of a learner's Python."""
CHUNK = 1 << 20
_HEADER = 5


def send(fd: int, kind: bytes, payload: bytes = b"") -> None:
    data = memoryview(kind + len(payload).to_bytes(4, "little") + payload)
    while data:
        data = data[os.write(fd, data) :]


class FrameBuffer:
    """This buffer cuts a stream that arrives in pieces into frames."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> None:
        self._buffer += data

    def peek(self) -> tuple[bytes, bytes] | None:
        buffer = self._buffer
        end = _HEADER + int.from_bytes(buffer[1:_HEADER], "little")
        if len(buffer) < end:
            return None
        return bytes(buffer[:1]), bytes(memoryview(buffer)[_HEADER:end])

    def pop(self) -> tuple[bytes, bytes] | None:
        if frame := self.peek():
            del self._buffer[: _HEADER + len(frame[1])]
        return frame
