"""A learner practises a problem before the catalogue has it, and then upgrades."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from trainer.catalog import catalog as catalogue
from trainer.catalog.reference import load_reference
from trainer.judge.judging import judge
from trainer.judge.source import Source
from trainer.paths import own_problems_dir
from trainer.practice.attempt import opening, saved_cases
from trainer.practice.links import track
from trainer.practice.transfer.importing import import_file

CLIMB = """\
class Solution:
    def {method}(self, n: {kind}) -> int:
        a = b = 1
        for _ in range(int(n)):
            a, b = b, a + b
        return a
"""


@pytest.fixture
def before_we_had_it(monkeypatch):
    folders = catalogue._folders

    def without_it(path):
        return [f for f in folders(path) if not f.endswith("dp_1d/climbing_stairs")]

    @contextmanager
    def earlier():
        with monkeypatch.context() as patch:
            patch.setattr(catalogue, "_folders", without_it)
            yield

    return earlier


def write_own(slug, title, number="", method="climbStairs", kind="int"):
    folder = own_problems_dir() / "mine"
    folder.mkdir(parents=True)
    (folder / "problem.toml").write_text(
        f'slug = "{slug}"\ntitle = "{title}"\n{number}\ndifficulty = "easy"\ntopic = "dp-1d"\n'
        '[[example]]\ninput = "3"\n'
    )
    (folder / "statement.md").write_text("Count the ways.\n")
    (folder / "solution.py").write_text(code := CLIMB.format(method=method, kind=kind))
    return folder, code


@pytest.mark.parametrize(
    ("slug", "title", "number", "method"),
    [
        ("climbing-stairs", "Climbing Stairs", "", "climbStairs"),
        ("climbing-stairs", "Climbing Stairs", "", "ways"),
        ("climbingstairs", "climbing stairs", "", "ways"),
        ("stairs", "Stairs", "number = 70", "climb_stairs"),
    ],
)
def test_ours_takes_over_an_own_problem_with_all_its_history(
    before_we_had_it, open_learner, give_up, clock, slug, title, number, method
):
    folder, code = write_own(slug, title, number, method)
    files = {path: path.read_bytes() for path in folder.iterdir()}
    with before_we_had_it():
        learner = open_learner()
        own = learner.catalog.find(slug)
        assert own.own
        give_up(learner, slug)
        saved_cases.save_case(learner, own, [9])
        clock.advance(days=1)
        opening.start(learner, own).workspace.path.write_text("# typed in my editor\n")
        standing = learner.log.summaries()[slug].standing

    learner = open_learner()
    ours = learner.catalog.find(title)

    assert (ours.slug, ours.own, "own" in ours.lists) == ("climbing-stairs", False, True)
    assert ours == learner.catalog.find(slug) == learner.catalog.find("70")
    assert learner.warnings == ()
    assert [s for s in learner.log.summaries() if "stairs" in s] == ["climbing-stairs"]
    assert learner.log.summaries()[ours.slug].standing.last == standing.last
    assert saved_cases.saved_cases(learner, ours) == ["n = 9"]
    assert opening.start(learner, ours).workspace.text == "# typed in my editor\n"
    assert judge(ours, Source(code)).accepted
    assert judge(ours, Source(load_reference(ours).approaches[0].source)).accepted
    assert {path: path.read_bytes() for path in folder.iterdir()} == files


def test_an_export_from_before_brings_its_history_to_ours(
    before_we_had_it, open_learner, give_up, send
):
    with before_we_had_it():
        open_learner("old")
        write_own("stairs", "Stairs", "number = 70")
        give_up(open_learner("old"), "stairs")
        path = send.export("old")
    for _ in range(2):
        import_file(learner := open_learner("new"), path)
        summaries = learner.log.summaries()
        assert (summaries["climbing-stairs"].attempts, "stairs" in summaries) == (1, False)
        assert learner.warnings == ()
    assert Path(own_problems_dir(), "mine", "solution.py").exists()


@pytest.mark.parametrize(
    ("slug", "title", "number", "name"),
    [
        ("climbing-stairs", "Climbing Stairs", "", "Climbing Stairs"),
        ("mine", "Mine", "number = 70", "70"),
    ],
)
def test_another_problem_of_the_same_name_or_number_stays_the_learners(
    open_learner, slug, title, number, name
):
    write_own(slug, title, number, method="height", kind="float")
    learner = open_learner()
    assert learner.warnings == ()
    assert learner.catalog.find(name).own


@pytest.mark.parametrize(
    "name",
    [
        "70",
        "70. Climbing Stairs",
        "climbing stairs",
        "https://leetcode.com/problems/climbing-stairs/",
    ],
)
def test_a_link_only_problem_becomes_ours(before_we_had_it, open_learner, import_csv, name):
    with before_we_had_it():
        learner = open_learner()
        assert track(learner, name).link
        import_csv(learner, f"{name},2024-01-05,solved,12")
    learner = open_learner()
    assert learner.log.summaries()["climbing-stairs"].attempts == 1
    assert [p for p in learner.catalog.problems if p.link] == []
