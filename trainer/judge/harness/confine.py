"""This module sets the limits that a worker puts on itself before it runs a learner's code."""

import ctypes
import os
import resource
import sys

_LIBC = ctypes.CDLL(None)
_PR_SET_PDEATHSIG, _PR_SET_NO_NEW_PRIVS, _SIGKILL = 1, 38, 9
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_WRITE_FILE, _REFER, _TRUNCATE = 1 << 1, 1 << 13, 1 << 14
_REMOVE_AND_MAKE = 0x1FF0
_RLIMITS = {
    "AS": resource.RLIMIT_AS,
    "CORE": resource.RLIMIT_CORE,
    "CPU": resource.RLIMIT_CPU,
    "FSIZE": resource.RLIMIT_FSIZE,
    "STACK": resource.RLIMIT_STACK,
}


def confine(limits: dict[str, int], writable: list[str] | None) -> None:
    """Sets the limits, and allows writes only in the folders of `writable`, if that is given."""
    limit(limits)
    if sys.platform == "linux":
        _LIBC.prctl(_PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)
        if writable is not None:
            _landlock(writable)


def limit(limits: dict[str, int]) -> None:
    """Sets rlimits by name, such as "CPU"."""
    for name, value in {"CORE": 0, **limits}.items():
        try:
            # The CPU limit warns with SIGXCPU, which tells it apart from any other kill.
            resource.setrlimit(_RLIMITS[name], (value, value + (name == "CPU")))
        except (ValueError, OSError):
            continue  # macOS refuses some; the supervisor watches memory as well


def landlock_version() -> int:
    """Returns the kernel's version of Landlock, or zero or less where it has none."""
    return int(_LIBC.syscall(_CREATE_RULESET, None, 0, 1)) if sys.platform == "linux" else 0


def _landlock(writable: list[str]) -> None:
    version = landlock_version()
    if version < 1:
        return
    on_files = _WRITE_FILE | (_TRUNCATE if version >= 3 else 0)
    on_folders = on_files | _REMOVE_AND_MAKE | (_REFER if version >= 2 else 0)
    ruleset = _LIBC.syscall(_CREATE_RULESET, on_folders.to_bytes(8, sys.byteorder), 8, 0)
    for path, rights in [(os.devnull, on_files), *((folder, on_folders) for folder in writable)]:
        fd = os.open(path, os.O_RDONLY)
        rule = rights.to_bytes(8, sys.byteorder) + fd.to_bytes(4, sys.byteorder)
        _LIBC.syscall(_ADD_RULE, ruleset, 1, rule, 0)
        os.close(fd)
    _LIBC.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _LIBC.syscall(_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
