"""Uses an installed wheel as a learner would. Run it with that install's Python, from elsewhere."""

import json
import os
import pty
import select
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.paths import CONTENT

TRAINER = Path(sys.executable).with_name("trainer")
PYTHON = """
class Solution:
    def containsDuplicate(self, nums):
        return len(set(nums)) < len(nums)
"""
COMPILED = {
    "right.cpp": """
class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        return set<int>(nums.begin(), nums.end()).size() < nums.size();
    }
};
""",
    "Right.java": """
class Solution {
    public boolean containsDuplicate(int[] nums) {
        return Arrays.stream(nums).distinct().count() < nums.length;
    }
}
""",
    "right.ts": """
function containsDuplicate(nums: number[]): boolean {
    return new Set<number>(nums).size < nums.length;
}
""",
    "right.rs": """
impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        nums.iter().collect::<std::collections::HashSet<_>>().len() < nums.len()
    }
}
""",
}
PATIENCE_SECONDS = 120


def trainer(*arguments: str, code: int = 0) -> str:
    print("trainer", *arguments, flush=True)
    run = subprocess.run([TRAINER, *arguments], capture_output=True, text=True)
    assert run.returncode == code, f"exit code {run.returncode}\n{run.stdout}{run.stderr}"
    return run.stdout


def judge(name: str, text: str, code: int = 0) -> dict:
    Path(name).write_text(text)
    return json.loads(trainer("judge", "217", name, "--json", code=code))


def open_and_quit() -> None:
    print("trainer", flush=True)
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "120", "LINES": "40"}
    with subprocess.Popen(
        [TRAINER], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as app:
        os.close(theirs)
        try:
            screen = b""
            while b"Contains Duplicate" not in screen:
                assert select.select([ours], [], [], PATIENCE_SECONDS)[0], screen
                screen += os.read(ours, 1 << 16)
            os.write(ours, b"\x11")  # ctrl+q
            with suppress(OSError):  # reading fails once the terminal has no other user
                while select.select([ours], [], [], PATIENCE_SECONDS)[0] and os.read(ours, 1 << 16):
                    pass
            assert app.wait(PATIENCE_SECONDS) == 0
        finally:
            app.kill()


def main() -> None:
    assert CONTENT.is_relative_to(sys.prefix), f"{CONTENT} is not the wheel's"
    assert "## Example 1" in trainer("show", "217")
    for name, text in {"right.py": PYTHON, **COMPILED}.items():
        assert judge(name, text)["verdict"] == "accepted"
    wrong = judge("wrong.py", PYTHON.replace("<", "<="), code=1)
    assert wrong["verdict"] == "wrong-answer" and wrong["pitfalls"][0]["proven"], wrong
    Path(trainer("start", "217").strip()).write_text(PYTHON)
    submitted = json.loads(trainer("submit", "217", "--json"))
    assert submitted["verdict"] == "accepted" and submitted["due"], submitted
    today = json.loads(trainer("today", "--json"))
    assert [done["problem"] for done in today["done"]] == ["contains-duplicate"], today
    trainer("new", "Mine")
    assert "1 of 1 problems are sound" in trainer("check", "mine")
    open_and_quit()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["TRAINER_HOME"] = os.path.join(folder, "home")
        main()
