import os
import shutil
import subprocess
from datetime import date

import pytest

from trainer.practice.attempt import review
from trainer.practice.transfer.folder import read_folder
from trainer.practice.transfer.importing import import_reading
from trainer.practice.transfer.undoing import undo_import
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade

HUB = "0001-two-sum/0001-two-sum.py"
DAY_1, DAY_2, DAY_9 = (date(2027, 1, day) for day in (1, 2, 9))


def synced(number):
    return f"Data Structures & Algorithms/two-integer-sum/submission-{number}.py"


class Clone:
    def __init__(self, path, *options):
        self.path = path
        path.mkdir(parents=True)
        self.git("init", "-q", *options)

    def git(self, *words):
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.path)}
        who = ("-c", "user.name=A", "-c", "user.email=a@example.com")
        command = ["git", *who, *map(str, words)]
        subprocess.run(command, cwd=self.path, env=environment, check=True, capture_output=True)

    def write(self, files):
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                (self.path / name).unlink()
            else:
                (self.path / name).write_text(text)

    def commit(self, at, files, message="Solve"):
        self.write(files)
        self.git("add", "-A")
        self.git("commit", "-m", message, "--date", at if "T" in at else f"{at}T12:00:00+00:00")


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path / "clone")


@pytest.fixture
def bring(learner):
    return lambda path: import_reading(learner, str(path), read_folder(learner, path))


@pytest.fixture
def attempts(learner):
    def attempts(slug="two-sum"):
        return [(a.day, [f.text for f in a.files]) for a in learner.log.history(slug).attempts]

    return attempts


def test_a_burst_is_one_attempt_on_the_authors_study_day(clone, bring, attempts):
    clone.commit("2026-12-01", {synced(0): "a", synced(1): "b"}, "Bulk sync: 2 submissions")
    clone.commit("2027-01-01T23:00:00-08:00", {synced(2): "c"})
    clone.commit("2027-01-02T03:50:00-08:00", {synced(3): "d"})
    clone.commit("2027-01-02T04:10:00-08:00", {synced(4): "e"})
    clone.commit("2027-01-09T05:00:00+09:00", {synced(9): "f", synced(10): "e"})
    bring(clone.path)
    assert attempts() == [(UNKNOWN_DAY, ["a", "b"]), (DAY_1, ["c", "d", "e"]), (DAY_9, ["f", "e"])]


def test_every_version_is_followed_through_moves(clone, bring, attempts):
    long = "".join(f"x = {n}\n" for n in range(20))
    clone.commit("2027-01-01", {"scratch.py": long})
    clone.commit("2027-01-02", {"scratch.py": None, "two-sum/two-sum.py": long + "b"})
    clone.commit("2027-01-03", {"two-sum/two-sum.py": None, f"old/{HUB}": long + "b"})
    clone.commit("2027-01-04", {f"old/{HUB}": None})
    clone.commit("2027-01-05", {f"new/{HUB}": long + "b"})
    clone.commit("2027-01-09", {f"new/{HUB}": "c"})
    bring(clone.path)
    assert attempts() == [(DAY_1, [long]), (DAY_2, [long + "b"]), (DAY_9, ["c"])]


def test_a_subfolder_has_its_own_files_and_their_past(clone, bring, attempts):
    clone.commit("2027-01-01", {"two_sum.py": "a", "78.py": "b"})
    clone.commit("2027-01-02", {"two_sum.py": None, "py/two_sum.py": "a", "j/TwoSum.java": "c"})
    bring(clone.path / "py")
    assert (attempts(), attempts("subsets")) == ([(DAY_1, ["a"])], [])


def test_an_upload_or_a_reformatting_is_no_days_work(learner, clone, bring, attempts):
    slugs = ["two-sum", *(problem.slug for problem in learner.catalog.problems[-11:])]
    clone.commit("2026-12-01", {f"{slug}.py": f"{slug} a" for slug in slugs})
    clone.commit("2027-01-01", {"two-sum.py": "b"})
    clone.commit("2027-01-09", {f"{slug}.py": f"{slug} c" for slug in slugs})
    bring(clone.path)
    assert attempts() == [(UNKNOWN_DAY, ["two-sum a"]), (DAY_1, ["b", "two-sum c"])]
    assert [day for day, _ in attempts(slugs[1])] == [UNKNOWN_DAY]


def test_what_is_not_committed_has_no_date_but_is_the_latest(clone, bring, attempts):
    clone.commit("2027-01-01", {HUB: "a"})
    clone.commit("2090-01-01", {"3sum.py": "c"})
    clone.write({HUB: "b", "subsets.py": "s"})
    bring(clone.path)
    assert attempts() == [(DAY_1, ["a", "b"])]
    assert attempts("subsets") == [(UNKNOWN_DAY, ["s"])]
    assert attempts("3sum") == [(UNKNOWN_DAY, ["c"])]


def test_a_zip_a_shallow_clone_and_a_clone_add_up_to_one_history(clone, bring, attempts, tmp_path):
    clone.commit("2027-01-01", {synced(0): "a\n"})
    clone.commit("2027-01-02", {synced(1): "b\n"})
    clone.commit("2027-01-09", {synced(2): "c\n"})
    shutil.copytree(clone.path, tmp_path / "zip", ignore=shutil.ignore_patterns(".git"))
    (tmp_path / "zip" / synced(0)).write_bytes(b"\xef\xbb\xbfa\r\n")
    clone.git("clone", "--depth=2", clone.path.as_uri(), tmp_path / "shallow")
    assert "import a git clone" in " ".join(bring(tmp_path / "zip").messages)
    assert attempts() == [(UNKNOWN_DAY, ["a\n", "b\n", "c\n"])]
    bring(tmp_path / "shallow")
    assert attempts() == [(UNKNOWN_DAY, ["a\n", "b\n"]), (DAY_9, ["c\n"])]
    bring(clone.path)
    assert attempts() == [(DAY_1, ["a\n"]), (DAY_2, ["b\n"]), (DAY_9, ["c\n"])]
    moved = clone.path.rename(tmp_path / "moved")
    assert [bring(p).added for p in (moved, tmp_path / "zip", tmp_path / "shallow")] == [0, 0, 0]


def test_a_burst_that_grew_replaces_its_first_form(learner, clone, bring, attempts):
    notes = "0001-two-sum/NOTES.md"
    clone.commit("2027-01-01", {HUB: "a", notes: "First."})
    bring(clone.path)
    review.override_latest(learner, learner.catalog.find("two-sum"), Grade.HARD)
    clone.commit("2027-01-01T12:10:00+00:00", {HUB: "b", notes: "Second."})
    assert bring(clone.path).replaced == 1
    assert attempts() == [(DAY_1, ["a", "b"])]
    assert learner.log.history("two-sum").grades == [(DAY_1, Grade.HARD)]
    assert learner.log.summaries()["two-sum"].note == "Second."
    assert bring(clone.path).added == 0
    undo_import(learner)
    assert (attempts(), learner.log.summaries()["two-sum"].note) == ([(DAY_1, ["a"])], "First.")
    bring(clone.path)
    assert attempts() == [(DAY_1, ["a", "b"])]


def test_a_link_only_problem_is_imported_once(learner, clone, bring, attempts):
    clone.commit("2027-01-01", {"1206-design-skiplist/1206-design-skiplist.go": "a"})
    bring(clone.path)
    assert bring(clone.path).added == 0
    assert learner.catalog.find("1206").link == "https://leetcode.com/problems/design-skiplist/"
    assert attempts("design-skiplist") == [(DAY_1, ["a"])]


def test_clones_of_other_kinds_give_dates(tmp_path, clone, bring, attempts):
    clone.commit("2027-01-01", {HUB: "a"})
    clone.git("worktree", "add", tmp_path / "all/linked")
    Clone(tmp_path / "all/sha", "--object-format=sha256").commit("2027-01-02", {"78.py": "b"})
    Clone(tmp_path / "all/unborn").write({"15.py": "c"})
    bring(tmp_path / "all")
    assert (attempts(), attempts("subsets")) == ([(DAY_1, ["a"])], [(DAY_2, ["b"])])
    assert attempts("3sum") == [(UNKNOWN_DAY, ["c"])]


def test_without_git_or_with_a_damaged_clone_dates_are_unknown(clone, bring, attempts, monkeypatch):
    clone.commit("2027-01-01", {HUB: "a"})
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(clone.path))
        assert "git is not installed" in " ".join(bring(clone.path).messages)
    shutil.rmtree(clone.path / ".git/objects")
    assert "cannot be read" in " ".join(bring(clone.path).messages)
    assert attempts() == [(UNKNOWN_DAY, ["a"])]


def test_nothing_of_the_repository_runs_or_changes(tmp_path, clone, bring, attempts, monkeypatch):
    ran, script, partial = tmp_path / "ran", tmp_path / "script", tmp_path / "partial"
    script.write_text(f"#!/bin/sh\ntouch {ran}\n")
    script.chmod(0o755)
    code = f"open({str(ran)!r}, 'w')\n"
    clone.commit("2027-01-01", {HUB: "a", ".gitattributes": "* filter=f diff=d"})
    clone.commit("2027-01-09", {HUB: code})
    clone.git("config", "uploadpack.allowFilter", "true")
    clone.git("clone", "--filter=blob:none", clone.path.as_uri(), partial)
    os.mkfifo(tmp_path / "never-ends")
    for name in (
        *("core.fsmonitor", "core.pager", "filter.f.clean", "filter.f.smudge", "diff.d.textconv"),
        *("diff.external", "gpg.program", "remote.origin.uploadpack", "core.alternateRefsCommand"),
    ):
        clone.git("-C", partial, "config", name, script)
    clone.git("-C", partial, "config", "log.showSignature", "true")
    clone.git("-C", partial, "config", "include.path", tmp_path / "never-ends")
    for hook in ("post-checkout", "post-index-change", "reference-transaction"):
        shutil.copy(script, partial / ".git/hooks" / hook)
    monkeypatch.setenv("GIT_EXTERNAL_DIFF", str(script))
    monkeypatch.setenv("GIT_DIR", str(tmp_path))
    before = {path: path.stat().st_mtime_ns for path in partial.rglob("*")}
    bring(partial)
    assert not ran.exists()
    assert {path: path.stat().st_mtime_ns for path in partial.rglob("*")} == before
    assert attempts() == [(DAY_1, []), (DAY_9, [code])]
    assert bring(partial).added == 0
