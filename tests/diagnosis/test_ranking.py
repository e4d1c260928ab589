import subprocess
import sys

import pytest

from trainer.catalog.reference import load_reference
from trainer.diagnosis.diagnose import rank
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Crash, Difference, Status, Verdict

ACCEPTED = Verdict("", Status.ACCEPTED, 1, 1)


def failed(status=Status.WRONG_ANSWER, args=([1, 1],), crash=None, **fields):
    case = CaseResult(status, list(args), [], crash=crash, **fields)
    return Verdict("", status, 5, 9, case, crash)


def supported(problem, text, verdict, language="python"):
    return [f.id for f in rank(problem, Source(text, language), verdict).findings if f.supported]


@pytest.mark.parametrize(
    ("verdict", "pitfall"),
    [
        (failed(aliased=True, difference=Difference(repeated_count=1)), "no-copy"),
        (failed(difference=Difference(repeated_count=1)), "no-dedupe"),
    ],
)
def test_symptoms_alone_rank_code_in_any_language(catalog, verdict, pitfall):
    assert supported(catalog.find("subsets-ii"), "class Solution {}", verdict, "java") == [pitfall]


def test_a_symptom_that_several_pitfalls_share_is_no_evidence(catalog):
    problem, verdict = catalog.find("subsets"), failed(difference=Difference(missing_count=1))
    findings = rank(problem, Source("def subsets(nums): return [nums]"), verdict).findings
    assert {finding.id for finding in findings} == set(problem.pitfalls)
    assert not any(finding.supported or finding.proven for finding in findings)


def test_code_that_does_not_compile_gets_no_checklist(catalog):
    verdict = Verdict("", Status.COMPILE_ERROR, 0, 9, crash=Crash("SyntaxError", ""))
    problem = catalog.find("subsets")
    assert rank(problem, Source("def ("), verdict).findings == ()


def test_one_search_a_word_is_named_from_evidence(catalog):
    problem = catalog.find("word-search-ii")
    for approach in load_reference(problem).approaches:
        named = supported(problem, approach.source, failed(Status.TOO_SLOW))
        assert ("search-per-word" in named) == approach.too_slow


@pytest.mark.parametrize(
    ("slug", "body", "pitfall"),
    [
        ("subsets-ii", "return list({tuple(sorted(s)) for s in every(nums)})", "dedupe-by-set"),
        ("subsets-ii", "if path not in out: out.append(path)\n    return out", "dedupe-by-set"),
        (
            "word-search",
            "return any(go(y, x) for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0)))",
            "generator-in-grid-loop",
        ),
    ],
)
def test_accepted_code_gets_advice(catalog, slug, body, pitfall):
    assert supported(catalog.find(slug), f"def f(nums):\n    {body}\n", ACCEPTED) == [pitfall]


def test_the_approach_to_imitate_gets_no_advice(catalog):
    for problem in (p for p in catalog.problems if "backtracking-notes" in p.lists):
        assert supported(problem, load_reference(problem).approaches[0].source, ACCEPTED) == []


def test_accepted_code_does_not_import_the_search():
    script = """
import sys
from trainer.catalog.catalog import load_catalog
from trainer.diagnosis.diagnose import Source, Verdict, diagnose
from trainer.judge.verdict import Status
diagnose(load_catalog().find("78"), Source("x = 1"), Verdict("", Status.ACCEPTED, 1, 1))
print(*sorted(name.split(".", 2)[2] for name in sys.modules if "trainer.diagnosis." in name))
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert output.split() == [
        "diagnose",
        "findings",
        "pitfalls",
        "pitfalls.inefficiencies",
        "suppression",
    ]
