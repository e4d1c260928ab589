import subprocess
import sys
from runpy import run_path

from trainer.catalog.notation import parse_value
from trainer.catalog.reference import load_reference
from trainer.practice import attempts, languages
from trainer.practice.debug_script import debug_script


def test_the_script_runs_the_working_file_without_the_trainer(learner, subsets):
    attempt = attempts.start(learner, subsets)
    attempt.save(attempt.starter.replace("pass", "return nums"))
    script = attempt.path.with_name("debug_subsets.py")
    printed = subprocess.check_output([sys.executable, "-IS", script], text=True)
    assert printed.splitlines()[0] == "[4, -1, 7]"


def test_scripts_call_the_references_as_the_examples_say(catalog, tmp_path, capsys):
    for slug in (
        "binary-tree-right-side-view",
        "min-stack",
        "rotate-image",
        "merge-k-sorted-lists",
    ):
        problem = catalog.find(slug)
        source = load_reference(problem).approaches[0].source
        (tmp_path / "mine.py").write_text(f"{languages.starter(problem, 'python')}\n{source}")
        (tmp_path / "debug.py").write_text(debug_script(problem, "mine.py"))
        run_path(str(tmp_path / "debug.py"))
        printed = capsys.readouterr().out.splitlines()
        expected = parse_value(problem.examples[0].output)
        if slug == "min-stack":
            assert printed[: len(expected) - 1] == list(map(str, expected[1:]))
        elif slug == "merge-k-sorted-lists":
            assert "ListNode" in printed[0]
        else:
            assert printed[0] == str(expected)


def test_every_script_runs_on_its_starter(catalog, tmp_path):
    scripts = {problem: debug_script(problem, "mine.py") for problem in catalog.problems}
    assert sum(map(bool, scripts.values())) > len(scripts) * 0.9
    for problem, script in scripts.items():
        (tmp_path / "mine.py").write_text(languages.starter(problem, "python"))
        exec(script or "", {"__file__": str(tmp_path / "debug.py")})
