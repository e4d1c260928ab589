"""Each topic's pitfalls, in programs that are written differently from the references.

In `topics/`, a comment names the pitfall on the line that should be blamed.
"""

import re
import subprocess
import sys
import tomllib
from pathlib import Path
from textwrap import dedent

import pytest

from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import pitfalls, topics
from trainer.diagnosis.diagnose import rank
from trainer.diagnosis.pitfalls.registry import rules_for
from trainer.diagnosis.repair.trees import pitfalls as tree_pitfalls
from trainer.judge.judging import judge
from trainer.judge.source import Source

TOPICS = [topic for topic in topics() if topic != "backtracking"]


def blamed(source):
    lines = enumerate(source.splitlines(), 1)
    return [(found[1], number) for number, line in lines if (found := re.search(r"# (\S+)", line))]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_proves_its_pitfalls_by_name_and_line(diagnosis_of, topic):
    text = (Path(__file__).parent / "topics" / f"{topic}.toml").read_text(encoding="utf-8")
    for program in tomllib.loads(text)["program"]:
        findings = diagnosis_of(program["problem"], program["source"]).findings
        assert [(f.id, f.line) for f in findings if f.proven] == blamed(program["source"])


def test_no_pitfall_is_left_without_a_rule_or_a_known_mistake(catalog):
    shown = {m.pitfall for problem in catalog.problems for m in load_reference(problem).mistakes}
    shown |= {name for name, _, _ in tree_pitfalls.RULES}
    known = {name: rules_for(p) for name, p in pitfalls().items() if name not in shown}
    without = [name for name, k in known.items() if not (k.repairs or k.labels or k.evidence)]
    assert without == ["generator-in-grid-loop"]  # it is only ever advice


def test_the_registry_imports_every_module_of_rules():
    script = """
import pkgutil, sys
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.pitfalls import registry, topics
for pitfall in pitfalls().values():
    registry.rules_for(pitfall)
imported = set(sys.modules)
for module in pkgutil.walk_packages(topics.__path__, f"{topics.__name__}."):
    print(module.name, module.name in imported)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    imported = dict(map(str.split, output.splitlines()))
    assert len(imported) > len(topics())
    assert [name for name, is_imported in imported.items() if is_imported != "True"] == []


@pytest.mark.parametrize(
    ("slug", "text"),
    [
        (
            "validate-binary-search-tree",
            """
            def isValidBST(t):
                if not t:
                    return True
                if t.left and t.left.val >= t.val:  # parent-only-bound
                    return False
                if t.right and t.right.val <= t.val:
                    return False
                return isValidBST(t.left) and isValidBST(t.right)
            """,
        ),
        (
            "encode-and-decode-strings",
            """
            class Codec:
                def encode(self, strs):
                    return "".join(s + "," for s in strs)  # delimiter-in-data

                def decode(self, s):
                    return s.split(",")[:-1]
            """,
        ),
    ],
    ids=["children only", "bare separator"],
)
def test_a_pitfall_that_needs_a_rewrite_is_named_from_evidence(catalog, slug, text):
    problem, source = catalog.find(slug), Source(dedent(text))
    findings = rank(problem, source, judge(problem, source)).findings
    assert [(f.id, f.line) for f in findings if f.supported] == blamed(source.text)


def test_a_slip_in_a_binary_search_is_not_named_as_a_pitfall(diagnosis_of):
    text = """
    def search(a, x):
        i, j = 0, len(a) - 1
        while i <= j:
            m = (i + j) // 2
            if a[m] == x:
                return a[m]
            i, j = (m + 1, j) if a[m] < x else (i, m - 1)
        return -1
    """
    findings = diagnosis_of("binary-search", text).findings
    assert [(f.id, f.line) for f in findings if f.proven] == [("slip", 6)]


def test_a_counter_that_is_spent_is_not_taken_for_a_set(diagnosis_of):
    text = """
    def canConstruct(note, magazine):
        stock = Counter(magazine)
        for letter in note:
            if letter not in stock:
                return False
            stock[letter] -= 1
        return True
    """
    findings = diagnosis_of("ransom-note", text).findings
    assert "set-loses-counts" not in [finding.id for finding in findings if finding.proven]
