"""This module inspects and kills a worker's processes, by /proc on Linux and `ps` elsewhere."""

import ctypes
import os
import sys
import time

HAS_PROC = sys.platform == "linux"
PS = "/bin/ps"
_SIGKILL, _PR_SET_CHILD_SUBREAPER = 9, 36


def adopt_orphans() -> None:
    """Makes whatever a worker leaves behind our child, in any session. Only Linux can."""
    if HAS_PROC:
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def activity_and_memory(pid: int) -> tuple[bool, int]:
    """Returns whether any thread wants the CPU or the disk, and the resident memory."""
    if not HAS_PROC:
        rows = _ps(f"-o state= -o rss= -p {pid}")
        return (rows[0][0][0] in "RU", int(rows[0][1]) * 1024) if rows else (False, 0)
    threads = [_stat(f"/proc/{pid}/task/{name}") for name in os.listdir(f"/proc/{pid}/task")]
    pages = max((int(fields[21]) for fields in threads if fields), default=0)
    running = any(fields[0] in (b"R", b"D") for fields in threads if fields)
    return running, pages * os.sysconf("SC_PAGE_SIZE")


def cpu_seconds(pid: int) -> float:
    """Returns the CPU time that a process has used, rounded down."""
    if not HAS_PROC:
        rows = _ps(f"-o time= -p {pid}")  # such as 1:02.34
        parts = reversed(rows[0][0].split(":")) if rows else ()
        return float(sum(float(part) * 60**place for place, part in enumerate(parts)))
    try:
        return time.clock_gettime(~pid << 3 | 2)  # the id that clock_getcpuclockid gives
    except OSError:  # WSL 1 has only the coarser count
        return sum(map(int, _stat(f"/proc/{pid}")[11:13])) / os.sysconf("SC_CLK_TCK")


def kill_family(pid: int, *, search: bool) -> None:
    """Kills a live worker and its group, and with `search` its descendants in other groups.

    Only systems that cannot adopt orphans need the search, which takes a while.
    """
    family = [pid]
    if search and not HAS_PROC:
        parents = _parents()
        for member in family:
            family += [child for child, parent in parents.items() if parent == member]
    for member in family:
        kill_group(member)
        _kill(member)


def kill_group(leader: int) -> None:
    _kill(-leader)


def kill_orphans() -> None:
    """Kills the processes that we have adopted, and then those that they leave."""
    while HAS_PROC and _has_children():
        for child, parent in _parents().items():
            if parent == os.getpid():
                if not _kill(child):
                    return
                os.waitpid(child, 0)


def _has_children() -> bool:
    """Whether any child of the calling process is still running. Those that ended are reaped."""
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def _kill(pid: int) -> bool:
    try:
        os.kill(pid, _SIGKILL)
    except OSError:
        return False
    return True


def _parents() -> dict[int, int]:
    if not HAS_PROC:
        return {int(pid): int(parent) for pid, parent in _ps("-A -o pid= -o ppid=")}
    stats = {int(name): _stat(f"/proc/{name}") for name in os.listdir("/proc") if name.isdigit()}
    return {pid: int(fields[1]) for pid, fields in stats.items() if fields}


def _stat(folder: str) -> list[bytes]:
    """Returns the fields of a `stat` file after the name, or none if the process has just ended."""
    try:
        with open(f"{folder}/stat", "rb") as file:
            return file.read().rpartition(b")")[2].split()
    except OSError:
        return []


def _ps(options: str) -> list[list[str]]:
    with os.popen(f"{PS} {options}") as ps:
        return [line.split() for line in ps]
