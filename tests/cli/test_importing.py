import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

TRAINER = Path(sys.executable).with_name("trainer")


def run(*args, typed=None):
    """Runs `trainer import` in a script, or in a terminal into which `typed` is entered."""
    command = [TRAINER, "import", *args]
    if typed is None:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr
    ours, theirs = os.openpty()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        os.write(ours, typed.encode())
        shown = b""
        with suppress(OSError):  # Linux's way to say that the terminal has closed
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    return process.returncode, shown.decode()


def test_a_script_is_told_the_options_and_a_terminal_is_asked(tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "Problem,Date,Tags\nTow Sum,03/04/2024,x\n=1+1,03/04/2024,y\nCandy,03/04/2024,z"
    )
    code, text = run(path)
    assert code == 2
    for option in ("--dates dmy", "--problem 'Tow Sum=two-sum'", "--skip-unreadable"):
        assert option in text
    code, text = run(path, typed="1\n1\ny\n")
    assert (code, "Imported 2 attempts" in text, "Columns ignored: Tags" in text) == (0, True, True)
    again = run(path, "--dates", "dmy", "--problem", "tow sum=1", "--skip-unreadable")
    assert (again[0], "Nothing new" in again[1]) == (0, True)


def test_imported_code_is_offered_the_audit(tmp_path):
    (folder := tmp_path / "solutions").mkdir()
    (folder / "0001-two-sum.py").write_text("def twoSum(nums, target):\n    return [0, 1]\n")
    assert "`trainer audit` judges" in run(folder)[1]
    assert run("--undo")[0] == 0
    assert "wrong answer" in run(folder, typed="y\n")[1].lower()


def test_a_file_becomes_a_list(tmp_path, home):
    (tmp_path / "a.txt").write_text("Koko\n1206. Design Skiplist\n")
    assert "Put 2 problems" in run(tmp_path / "a.txt", "--list", "Acme")[1]
    lines = (home / "lists" / "Acme.txt").read_text().splitlines()
    assert lines == ["koko-eating-bananas", "1206. Design Skiplist"]
