"""What each file that imports late saves: the CPU time of those imports, against its start-up's."""

import ast
import subprocess
import sys
import tomllib
from statistics import median

from trainer.paths import CONTENT

START_UPS = {
    # The first path that a file is under gives what it would slow down, and that one's imports.
    "trainer/judge/harness": ("the judge's child", "trainer.judge.harness.supervisor"),
    "trainer/practice/attempt": ("submit", "trainer.cli.main, trainer.cli.commands.submit"),
    "trainer/practice/transfer": ("import", "trainer.cli.main, trainer.cli.commands.import_"),
    "trainer/cli/commands/run": ("run", "trainer.cli.main, trainer.cli.commands.run"),
    "trainer/practice/names": ("submit", "trainer.cli.main, trainer.cli.commands.submit"),
    "trainer/tui": ("first screen", "trainer.cli.main, trainer.tui.main"),
    "trainer/store": ("first screen", "trainer.cli.main, trainer.tui.main"),
    "trainer/diagnosis/pitfalls": (
        "a failure's ranking",
        "trainer.cli.main, trainer.cli.commands.judge, trainer.diagnosis.evidence.ranking",
    ),
    "trainer": ("judge", "trainer.cli.main, trainer.cli.commands.judge"),
}
SCRIPT = """
import time
import {start_up}
before = time.process_time()
{late}
print(before, time.process_time() - before)
"""


def late_imports(path):
    functions = (n for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.FunctionDef))
    nodes = (node for function in functions for node in ast.walk(function))
    return {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)}


def main():
    settings = tomllib.loads((CONTENT / "pyproject.toml").read_text())
    ignores = settings["tool"]["ruff"]["lint"]["per-file-ignores"]
    print("| file | spares | ms | ratio without it |\n| --- | --- | --- | --- |")
    for name in (n for n in ignores if n.startswith("trainer/") and "PLC0415" in ignores[n]):
        label, start_up = next(each for under, each in START_UPS.items() if name.startswith(under))
        script = SCRIPT.format(start_up=start_up, late="\n".join(late_imports(CONTENT / name)))
        command = [sys.executable, *["-S"] * ("harness" in name), "-c", script]
        runs = [subprocess.check_output(command, cwd=CONTENT).split() for _ in range(15)]
        base, extra = (median(map(float, column)) for column in zip(*runs))
        print(f"| `{name}` | {label} | {extra * 1000:.1f} | {1 + extra / base:.2f} |")


if __name__ == "__main__":
    main()
