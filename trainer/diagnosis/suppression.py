"""Keeps an error in one rule, on unusual code, from ending a whole diagnosis."""

import os
from contextlib import AbstractContextManager, nullcontext, suppress


def suppress_unless_debugging() -> AbstractContextManager[None]:
    """Leaves the block quietly at any exception, unless TRAINER_DEBUG is set, as in the tests."""
    return nullcontext() if os.environ.get("TRAINER_DEBUG") else suppress(Exception)
