import json
import subprocess
import sys
from runpy import run_path

import pytest

from trainer.catalog.notation import parse_value
from trainer.catalog.reference import load_reference
from trainer.practice.attempt import opening
from trainer.practice.workspace import languages
from trainer.practice.workspace.debug_script import debug_script, write_editor_aids

WITHOUT_IMPORTS = """\
class Solution:
    def subsets(self, nums: List[int]) -> Optional[List[List[int]]]:
        @cache
        def first():
            return heapq.nsmallest(1, deque(nums))
        return [first(), list(defaultdict(int))]
"""


def test_a_debugger_stops_in_a_file_without_imports_with_no_package_installed(learner, subsets):
    attempt = opening.start(learner, subsets)
    attempt.workspace.save(WITHOUT_IMPORTS)
    script = attempt.workspace.path.with_name("debug_subsets.py")
    printed = subprocess.check_output(
        [sys.executable, "-IS", "-m", "pdb", script],
        input=f"tbreak {attempt.workspace.path}:6\ncontinue\np 'paused at', nums\ncontinue\nquit\n",
        text=True,
    )
    assert "('paused at', [4, -1, 7])" in printed
    assert "[[-1], []]" in printed


def test_the_stub_gives_the_implied_names_and_hides_no_built_in(learner, subsets):
    stub = opening.start(learner, subsets).workspace.path.with_name("__builtins__.pyi").read_text()
    names = {}
    exec(stub, names)
    assert {"List", "Optional", "deque", "cache", "heappush", "inf", "heapq"} <= names.keys()
    assert {"heappush_max", "batched", "os", "maxsize", "stderr"} <= names.keys()
    assert "pow" not in names
    assert names["Counter"].__module__ == "collections"


@pytest.mark.parametrize(
    "slug",
    [
        "binary-tree-right-side-view",
        "min-stack",
        "rotate-image",
        "merge-k-sorted-lists",
        "clone-graph",
        "linked-list-cycle",
        "copy-list-with-random-pointer",
        "lowest-common-ancestor-of-a-binary-tree",
        "first-bad-version",
        "serialize-and-deserialize-binary-tree",
    ],
)
def test_scripts_call_the_references_as_the_examples_say(catalog, tmp_path, capsys, slug):
    problem = catalog.find(slug)
    (tmp_path / "mine.py").write_text(load_reference(problem).approaches[0].source)
    (tmp_path / "debug.py").write_text(debug_script(problem, "mine.py"))
    run_path(str(tmp_path / "debug.py"))
    printed = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert printed == [parse_value(example.output) for example in problem.examples]


def test_every_script_runs_on_its_starter(learner, tmp_path):
    for problem in learner.catalog.problems:
        (tmp_path / "mine.py").write_text(languages.starter(problem, "python"))
        exec(debug_script(problem, "mine.py"), {"__file__": str(tmp_path / "debug.py")})


def test_a_script_from_before_a_form_was_added_calls_it_and_keeps_its_inputs(
    catalog, tmp_path, capsys
):
    problem, solution = catalog.find("253"), tmp_path / "mine.py"
    solution.write_text("def minMeetingRooms(intervals): return intervals[0].end")
    script = debug_script(problem, "mine.py").replace("INPUTS = [", "INPUTS = [[[[1, 99]]],")
    (tmp_path / "debug_mine.py").write_text(script.replace("'others'", "'unknown'"))
    write_editor_aids(problem, solution)
    run_path(str(tmp_path / "debug_mine.py"))
    assert capsys.readouterr().out.split()[:2] == ["99", "12"]
    assert run_path(str(tmp_path / "__builtins__.pyi"))["Interval"](1, 2).end == 2
