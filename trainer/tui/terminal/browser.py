"""Opens an address in the learner's browser, away from the terminal."""

import os
import subprocess
import sys

_OPEN = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"
_PATIENCE_SECONDS = 3


def open_in_browser(address: str) -> bool:
    """Says whether a browser took it. A process of its own keeps what that prints off the screen.

    With no TERM, `webbrowser` passes over the browsers that would take the terminal.
    """
    try:
        opener = subprocess.Popen(
            [sys.executable, "-I", "-c", _OPEN, address],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if name != "TERM"},
            start_new_session=True,
        )
        return opener.wait(_PATIENCE_SECONDS) == 0
    except subprocess.TimeoutExpired:  # some browsers return only when their window closes
        return True
    except (OSError, ValueError):
        return False
