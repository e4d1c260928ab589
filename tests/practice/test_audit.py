from threading import Event

import pytest

from trainer.judge.verdict import Status, Verdict
from trainer.practice.attempt import opening
from trainer.practice.audit import audit
from trainer.practice.audit.audit import Audit
from trainer.practice.audit.solutions import to_audit
from trainer.practice.recall import quick_recall
from trainer.practice.transfer.folder import read_folder
from trainer.practice.transfer.importing import import_reading
from trainer.schedule.grading import Hint


@pytest.fixture
def bring(learner, tmp_path):
    def bring(files):
        (folder := tmp_path / "mine").mkdir(exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text)
        import_reading(learner, "mine", read_folder(learner, folder))

    return bring


def test_a_failure_joins_the_plan_until_it_is_mended(learner, subsets, bring, right, no_copy):
    bring({"subsets.py": no_copy})
    grades, progress, results = learner.log.history("subsets").grades, [], []
    assert to_audit(learner) == 1
    report = Audit(learner, (), lambda *step: progress.append(step), results.append).run()
    [failure] = report.failures
    assert (results, progress, failure.planned) == ([failure], [(0, 1), (1, 1)], True)
    assert failure.diagnosis.smallest
    finding = failure.shown().findings[0]
    assert (finding.id, finding.line, failure.shown().repair) == ("no-copy", None, "")
    assert failure.shown(Hint.REPAIR).repair
    assert learner.log.summaries()["subsets"].standing.audited
    assert (learner.log.history("subsets").grades, to_audit(learner)) == (grades, 0)
    assert quick_recall.answer(learner, subsets).attempt is None
    bring({"subsets.py": right + "# mended\n"})
    assert [result.status for result in Audit(learner).run().results] == [Status.ACCEPTED]
    assert not learner.log.summaries()["subsets"].standing.audited
    assert quick_recall.answer(learner, subsets).code.text.endswith("# mended\n")


def test_a_concealed_problem_gives_only_its_verdict(learner, subsets, bring, no_copy):
    bring({"subsets.py": no_copy})
    opening.start(learner, subsets)
    [failure] = Audit(learner).run().failures
    assert failure.status is Status.WRONG_ANSWER
    assert (failure.verdict, failure.shown(Hint.REPAIR), failure.diagnosis.findings) == (
        (None, None, ())
    )


def test_it_says_what_it_cannot_judge(learner, bring, right):
    bring({"15.go": "func threeSum", "1206. Design Skiplist.py": "x", "78.py": right, "78.rb": "x"})
    report = Audit(learner).run()
    assert [result.solution.file for result in report.results] == ["78.py"]
    assert {each.problem.slug: each.reason for each in report.unjudged} == {
        "3sum": "The trainer does not judge .go files.",
        "design-skiplist": "The problem is link-only.",
    }
    assert quick_recall.answer(learner, learner.catalog.find("15")).code.language == "go"


def test_too_slow_is_judged_again_alone_and_accepted_is_not(learner, bring, right, monkeypatch):
    bring({"subsets.py": right})
    judges = iter([lambda *_: Verdict("subsets", Status.TOO_SLOW, 0, 1), audit.judge])
    monkeypatch.setattr(audit, "judge", lambda *args: next(judges)(*args))
    for _ in range(2):
        assert [result.status for result in Audit(learner).run().results] == [Status.ACCEPTED]


def test_cancelling_keeps_the_verdicts_so_far(learner, bring, right):
    bring({"subsets.py": right, "two_sum.py": "import time\ntime.sleep(600)"})
    cancel = Event()
    report = Audit(learner, on_result=lambda _: cancel.set(), cancel=cancel).run()
    assert [result.solution.file for result in report.results] == ["subsets.py"]
    assert (report.left, to_audit(learner)) == (1, 1)


def test_a_recall_does_not_show_code_that_misses_the_point(learner, bring):
    bring({"75.js": "var sortColors = (nums) => { nums.sort(); };"})
    answer = quick_recall.answer(learner, learner.catalog.find("75"))
    assert (answer.attempt, answer.code.text) == (None, answer.approach.source)
