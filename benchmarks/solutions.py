"""Times the import of a clone of solutions, and its audit with cold and with warm caches.

The clone has NeetCode's layout and holds our references. One latest solution in 30 is a known
mistake.
"""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import TRAINER
from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference

SUBMISSIONS = 20
_START = 1_735_732_800


def make_clone(folder: Path) -> set[str]:
    """Makes a commit for each submission, and gives the slugs whose latest is wrong."""
    problems = [p for p in load_catalog().problems if "neetcode150" in p.lists]
    references = {problem: load_reference(problem) for problem in problems}
    wrong, stream = problems[15::30], []
    for number in range(SUBMISSIONS):
        for problem, reference in references.items():
            fails = problem in wrong and number == SUBMISSIONS - 1
            code = (reference.mistakes if fails else reference.approaches)[0].source
            slug, text = problem.neetcode_slug or problem.slug, f"{code}# {number}\n"
            stream.append(
                f"commit refs/heads/main\ncommitter A <a> {_START + 3600 * len(stream)} +0000\n"
                f"data 3\nAdd\nM 644 inline Data Structures & Algorithms/{slug}/"
                f"submission-{number}.py\ndata {len(text.encode())}\n{text}\n"
            )
    for command in ("init -q -b main", "fast-import --quiet", "reset -q --hard"):
        data = "".join(stream).encode() if "import" in command else b""
        subprocess.run(["git", *command.split()], cwd=folder, input=data, check=True)
    print(f"{len(problems)} problems, {len(stream):,} commits, {len(wrong)} wrong")
    return {problem.slug for problem in wrong}


def timed(label: str, home: Path, *words: str) -> str:
    began, environment = time.perf_counter(), {**os.environ, "TRAINER_HOME": str(home)}
    done = subprocess.run([TRAINER, *words], env=environment, stdout=subprocess.PIPE, text=True)
    print(f"{label}: {time.perf_counter() - began:.1f} s", flush=True)
    assert done.returncode in (0, 1)
    return done.stdout


def main() -> None:
    with TemporaryDirectory() as clone, TemporaryDirectory() as name:
        wrong, home = make_clone(Path(clone)), Path(name)
        timed("import", home, "import", clone)
        timed("import again", home, "import", clone)
        for label in ("audit, no bank built", "audit, banks built", "audit again"):
            if label != "audit again":
                shutil.rmtree(home / "cache" / "audits", ignore_errors=True)
            results = json.loads(timed(label, home, "audit", "--json"))
            assert {each["problem"] for each in results if each["verdict"] != "accepted"} == wrong


if __name__ == "__main__":
    main()
