"""Saved cases, templates, and the folder of working files."""

import shutil

import pytest

from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.practice.attempt import opening, running, running_mock
from trainer.practice.attempt.first_fault import first_fault
from trainer.practice.attempt.saved_cases import remove_case, save_case, saved_cases
from trainer.practice.log.events import MOCKS, AttemptOutcome, MockBegan
from trainer.practice.mock.starting import start_mock
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings, load_settings, parse_settings
from trainer.practice.workspace import languages, templates
from trainer.schedule.grading import Fault

FAILS_ON_FOUR = """\
class Solution:
    def subsets(self, nums):
        found = [[]]
        for n in nums[:3]:
            found += [each + [n] for each in found]
        return found
"""


def names(run):
    return [case.name for case in run.cases]


@pytest.fixture
def template(home):
    def write(text, name="starter.py", machine=""):
        (home / machine / "templates").mkdir(parents=True, exist_ok=True)
        data = text if isinstance(text, bytes) else text.encode()
        (home / machine / "templates" / name).write_bytes(data)

    return write


def test_saved_cases_are_checked_run_and_sent_to_another_machine(open_learner, send, subsets):
    learner = open_learner("a")
    assert [save_case(learner, subsets, a) for a in ([[6]], [[4, 3, 2, 1]], [[6]])] == [1, 2, 1]
    for args, why in (([[1, 1]], "limits"), ([[5]], "That is example 2")):
        with pytest.raises(InputError, match=why):
            save_case(learner, subsets, args)
    remove_case(learner, subsets, "nums = [6]")
    send("a", "b")
    assert saved_cases(open_learner("b"), subsets) == ["nums = [4,3,2,1]"]
    run = running.run_cases(subsets, Source(FAILS_ON_FOUR))
    assert (names(run)[-1], run.failure.args) == ("saved case 1", [[4, 3, 2, 1]])


def test_a_saved_case_that_no_longer_fits_is_left_out_and_named(learner, own_problem):
    code = "def f(n: int) -> int:\n    return n"
    problem = own_problem(code, "n = 1")
    save_case(learner, problem, [7])
    (problem.folder / "cases.py").write_text(
        "from trainer.catalog.inputs import OutsideLimits\nCOUNT = 0\n"
        "def validate(n):\n    if n > 5:\n        raise OutsideLimits('n is at most 5')"
    )
    run = running.run_cases(problem, Source(code))
    assert names(run) == ["example 1"]
    assert "saved case 1 was left out" in run.remarks[0]


def test_the_last_failing_case_is_the_smallest_and_ends_with_the_attempt(learner, subsets, right):
    attempt = opening.start(learner, subsets)
    failed = attempt.submit(FAILS_ON_FOUR)
    attempt.submit("def (")
    last = running.run_cases(subsets, Source(right)).cases[-1]
    assert (last.name, last.args) == ("last failing case", failed.failing_input)
    attempt.submit(right)
    assert "last failing case" not in names(opening.start(learner, subsets).run(right))


def test_a_mock_keeps_only_the_case_that_its_verdict_showed(learner, subsets, right):
    learner.log.add(MOCKS, MockBegan(problems=("subsets",), minutes=45))
    attempt = opening.start(learner, subsets)
    assert attempt.mock
    shown = attempt.submit(FAILS_ON_FOUR).verdict.case.args
    assert attempt.run(right).cases[-1].args == shown


def test_a_large_input_is_not_kept(learner):
    problem = learner.catalog.find("contains-duplicate")
    assert running.case_text(problem, [list(range(5000))]) == ""
    with pytest.raises(InputError, match="at most 10,000 characters"):
        save_case(learner, problem, [list(range(5000))])


def test_a_template_wraps_the_starter_and_errors_keep_their_lines(learner, subsets, template):
    template("\ufeff# {{number}}. {{ Title }}\r\nimport\xa0re\r\n# {{starter}}\r\n# edges?\r\n")
    attempt = opening.start(learner, subsets)
    text = attempt.workspace.path.read_text()
    assert text == f"# 78. Subsets\nimport\xa0re\n{languages.starter(subsets, 'python')}# edges?\n"
    crash = attempt.run(text.replace("pass", "1 / 0")).failure.crash
    assert text.split("\n")[crash.line - 1].strip() == "pass"


def test_a_template_without_a_place_is_a_header_and_braces_stay_code(subsets, template):
    template("vector<vector<int>> grid{{n}};\n", "mine.cpp")
    bare = languages.starter(subsets, "cpp")
    assert templates.starter(subsets, "cpp") == f"vector<vector<int>> grid{{{{n}}}};\n\n{bare}"
    assert templates.starter(subsets, "python") == languages.starter(subsets, "python")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{{startr}}", "line 1: {{startr}} is not one of"),
        ("{{starter}}\n{{starter}}", "line 2: write {{starter}} once"),
        ("x = {{starter}}", "on a line of its own"),
        ("import\n{{starter}}", "line 1: "),
        ("{{starter}}\n\nimport\n", "line 3: "),
        ("# é".encode("latin-1"), "not UTF-8"),
        ("#" * 70_000, "past the limit"),
    ],
    ids=range(7),
)
def test_a_broken_template_is_named_and_left_out(learner, subsets, template, text, why):
    template(text)
    attempt = opening.start(learner, subsets)
    assert why in attempt.notice
    assert "starter.py" in attempt.notice
    assert attempt.workspace.text == languages.starter(subsets, "python")


def test_an_untouched_starter_is_no_edit_even_if_its_template_changes(learner, template, clock):
    template("# one\n")
    template("// one\n", "starter.java")
    problem = start_mock(learner, 45).problems[0]
    workspace = opening.start(learner, problem).workspace
    if not languages.unavailable(problem, "java"):
        assert workspace.switch_language("java", workspace.text).startswith("// one")
    template("# two\n")
    template("// two\n", "starter.java")
    clock.advance(hours=1)
    assert running_mock.running_mock(learner) is None
    (past,) = learner.log.history(problem.slug).attempts
    assert (past.outcome, past.copies) == (AttemptOutcome.UNFINISHED, [])


def test_a_long_template_does_not_make_a_new_idea_look_like_a_slip(learner, subsets, template):
    template("".join(f"TABLE_{n} = [{n}, {n} + 1, {n} * 2]\n" for n in range(20)))
    attempt = opening.start(learner, subsets)
    given = attempt.workspace.text
    attempt.submit_file(
        Source(given.replace("pass", "return sorted(map(str, {x * 9 for x in nums}))")),
        None,
        lambda _: None,
    )
    first = learner.log.history("subsets").open.last_submission
    template("# changed\n")
    final = Source(given.partition("class")[0] + FAILS_ON_FOUR.replace("[:3]", ""))
    assert first_fault(first, final, attempt.workspace.drafts.starters("python")) is Fault.IDEA


def test_changing_the_folder_moves_nothing_and_loses_nothing(learner, subsets, tmp_path, home):
    paths = {}
    for slug, folder in (("subsets", ""), ("two-sum", tmp_path / "x"), ("3sum", tmp_path / "y z")):
        save_settings(Settings(work_folder=str(folder)))
        paths[slug] = opening.start(learner, learner.catalog.find(slug)).workspace.path
        assert paths[slug].parent.parent == (folder or home / "work") / slug
    save_settings(Settings())
    for slug, path in paths.items():
        path.write_text(f"# {slug}")
        workspace = opening.start(learner, learner.catalog.find(slug)).workspace
        assert (workspace.path, workspace.text) == (path, f"# {slug}")


@pytest.mark.parametrize("moved", [False, True])
def test_a_folder_that_was_moved_or_deleted_is_followed(learner, subsets, tmp_path, moved):
    save_settings(Settings(work_folder=str(tmp_path / "x")))
    workspace = opening.start(learner, subsets).workspace
    workspace.save("# typed")
    workspace.path.write_text("# edited outside")
    (shutil.move if moved else lambda old, _: shutil.rmtree(old))(tmp_path / "x", tmp_path / "y")
    save_settings(Settings(work_folder=str(tmp_path / "y")))
    path = opening.start(learner, subsets).workspace.path
    assert path.is_relative_to(tmp_path / "y")
    assert path.read_text() == ("# edited outside" if moved else "# typed")


def test_a_folder_that_cannot_be_used_is_refused_or_gone_round(learner, subsets, tmp_path, home):
    (tmp_path / "subsets").write_text("a file")
    for typed, why in (("code", "full path"), (tmp_path / "subsets" / "x", "not a folder")):
        with pytest.raises(InputError, match=why):
            parse_settings(work_folder=str(typed))
    save_settings(Settings(work_folder=str(tmp_path)))
    attempt = opening.start(learner, subsets)
    assert "Cannot make" in attempt.notice
    assert attempt.workspace.path.is_relative_to(home / "work")


def test_each_machine_has_its_own_folder(open_learner, send, subsets, tmp_path, home):
    learner = open_learner("a")
    save_settings(Settings(minutes=90, work_folder=str(tmp_path / "mine")))
    path = opening.start(learner, subsets).workspace.path
    path.write_text("# on a")
    path.with_name("ideas.md").write_text("an idea")
    (tmp_path / "mine" / "diary.txt").write_text("private")
    exported = send.export("a").read_text()
    assert "private" not in exported
    assert str(tmp_path) not in exported
    send("a", "b")
    assert load_settings() == (Settings(minutes=90), ())
    there = opening.start(open_learner("b"), subsets).workspace.path
    assert there.is_relative_to(home / "b")
    assert (there.read_text(), there.with_name("ideas.md").read_text()) == ("# on a", "an idea")
    there.write_text("# on b")
    there.with_name("ideas.md").write_text("a better idea")
    send("b", "a")
    assert (path.read_text(), path.with_name("ideas.md").read_text()) == ("# on b", "a better idea")
    (tmp_path / "mine").rename(tmp_path / "unplugged")
    send("a", "b")
    assert there.with_name("ideas.md").exists()
