"""Every command copes with whatever its standard streams are."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from trainer.catalog.reference import load_reference

TRAINER = Path(sys.executable).with_name("trainer")
COMMANDS = [["show", "78"], ["list"], ["today", "--json"], ["export", "-"], ["--help"]]


def trainer(*arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run([TRAINER, *arguments], **streams | options)


def with_closed(redirection, *arguments):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", TRAINER, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def wrong(catalog, tmp_path):
    """A failing file, which has been submitted."""
    path = tmp_path / "wrong.py"
    source = load_reference(catalog.find("subsets")).mistakes[0].source
    path.write_text(f"{source}# naïve 解\n", encoding="utf-8")
    assert trainer("submit", "78", path).returncode == 1
    return path


@pytest.mark.parametrize("encoding", ["latin-1", "ascii"])
def test_no_command_needs_a_unicode_output(wrong, encoding):
    assert trainer("give-up", "78").returncode == 0
    narrow = os.environ | {"PYTHONIOENCODING": encoding}
    for arguments, code, text in [
        (["show", "78"], 0, b"## Limits"),
        (["review", "78"], 0, b"def subsets"),
        (["stats"], 0, b"1 of 267 problems met"),
        (["judge", "78", wrong, "--hint", "repair"], 1, b"no-copy: proven"),
    ]:
        run = trainer(*arguments, env=narrow)
        assert (run.returncode, run.stderr) == (code, b"")
        assert text in run.stdout
    events = trainer("export", "-", env=narrow).stdout.decode().splitlines()
    assert "# naïve 解" in str([json.loads(line) for line in events])


def test_what_the_encoding_lacks_is_escaped_and_the_rest_is_kept():
    assert trainer("new", "Café 解").returncode == 0
    run = trainer("show", "café-解", env=os.environ | {"PYTHONIOENCODING": "latin-1"})
    assert run.stdout.startswith(b"# Caf\xe9 \\u89e3 (medium)")


def test_a_full_a_closed_and_an_abandoned_output_each_end_plainly(wrong, tmp_path):
    most = 1 << 26  # far more than the database needs

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))

    reader, abandoned = os.pipe()
    os.close(reader)
    with open(tmp_path / "full", "ab") as full, open(abandoned, "wb"):
        full.truncate(most)
        for arguments in COMMANDS:
            run = trainer(*arguments, stdout=full, preexec_fn=limit_files, text=True)
            assert run.stderr == "Error: Cannot write the output: File too large.\n"
            assert run.returncode == 2
            run = with_closed(">&-", *arguments)
            assert run.stderr == "Error: Cannot write the output: it is closed.\n"
            assert run.returncode == 2
            run = trainer(*arguments, stdout=abandoned)
            assert (run.returncode, run.stderr) == (141, b"")


def test_a_closed_error_stream_changes_no_result(home):
    run = with_closed("2>&-", "new", "Mine")
    assert (run.returncode, run.stdout) == (0, f"{home}/problems/mine\n")
    assert with_closed("2>&-", "check", "mine").returncode == 0
    assert with_closed("2>&-", "show", "no-such-problem").returncode == 2


def test_the_screens_ask_for_a_terminal_when_the_input_is_closed():
    run = with_closed("<&-")
    assert (run.returncode, "needs a terminal" in run.stderr) == (2, True)
