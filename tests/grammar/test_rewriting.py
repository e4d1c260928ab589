"""Counting, switches, outlines and edits, on the references and on damaged copies of them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.repair.trees.proposals import proposals
from trainer.grammar.counting import counted_text
from trainer.grammar.outline import outline
from trainer.grammar.switches import Switches
from trainer.grammar.tree import SyntaxTree
from trainer.judge.languages.registry import language
from trainer.judge.verdict import Status, Verdict
from trainer.splices import apply_splices

LANGUAGES = ("java", "cpp", "javascript")
LOOP = """\
function f(n) {
    let total = 0;
    while (n > 0) {
        total += n; // é
        n--;
    }
    return total;
}
"""


@st.composite
def references(draw):
    problem, name = draw(st.sampled_from(load_catalog().problems)), draw(st.sampled_from(LANGUAGES))
    return problem, name, load_reference(problem).translation(language(name).extension)


@settings(max_examples=60)
@given(references())
def test_counting_moves_no_line_and_an_outline_hides_the_comments(reference):
    _, name, text = reference
    counted = counted_text(text, name)
    assert counted.count("\n") == text.count("\n")
    assert not SyntaxTree(counted, name).root.has_error
    assert "___" in outline(text, name)
    assert "//" not in outline(text, name)


@settings(max_examples=12)
@given(references(), st.integers(0, 2000), st.integers(0, 12))
def test_damaged_code_gets_edits_and_switches_without_an_error(reference, start, length):
    problem, name, text = reference
    start %= len(text)
    tree = SyntaxTree(text[:start] + text[start + length :], name)
    switches, failure = Switches(tree), Failure(problem, Verdict("", Status.TOO_SLOW, 0, 1), ())
    for candidate in list(proposals(tree, failure, few=False))[::10]:
        switches.add(apply_splices(tree.text, candidate.edit.splices) or tree.text)
    assert switches.text.count("\n") >= tree.text.count("\n")


@pytest.mark.parametrize(
    ("old", "new", "choice"),
    [
        ("n > 0", "n >= 0", "? (n >= 0)"),
        ("total = 0", "total = 1", "? (1)"),
        ("        n--;\n", "", "else {}"),
        ("        n--;\n", "        n--;\n        n--;\n", "n--;}\n{trainer_probe.step("),
    ],
)
def test_a_switch_stands_at_the_smallest_place_that_holds_the_change(old, new, choice):
    switches = Switches(SyntaxTree(LOOP, "javascript"))
    switches.add(LOOP.replace(old, new))
    assert switches.picks(LOOP.replace(old, new)) == [(0, 1)]
    assert choice in switches.text
    assert switches.text.count("return total") == 1


def test_two_built_changes_join_unless_one_lies_within_the_other():
    switches = Switches(SyntaxTree(LOOP, "javascript"))
    texts = [LOOP.replace(*pair) for pair in (("n > 0", "n > 1"), ("+=", "-="), ("while", "if"))]
    for text in texts:
        switches.add(text)
    assert switches.join("both", texts[:2])
    assert switches.picks("both") == [(0, 1), (1, 1)]
    assert not switches.join("nested", texts[1:])


def test_a_choice_that_does_not_compile_is_dropped_alone():
    switches, texts = Switches(SyntaxTree(LOOP, "javascript")), []
    for new in ("n > 1", "n > 2"):
        texts.append(LOOP.replace("n > 0", new))
        switches.add(texts[-1])
    line = next(n for n, text in enumerate(switches.text.split("\n"), 1) if "n > 2" in text)
    assert switches.drop_faulty(switches.text, [line])
    assert [switches.is_dropped(switches.picks(text)) for text in texts] == [False, True]


@pytest.mark.parametrize(
    ("slug", "body", "pitfall", "mended"),
    [
        ("50", "n = -n;", "integer-overflow", "long n"),
        ("875", "n += k / n + 1;", "wrong-division", "n += (k + n - 1) / n;"),
        ("69", "k = (k + n + 1) / 2;", "integer-overflow", "k = n - (n - k) / 2;"),
        ("200", "f(k + 1, n);", "slip", "f(k + 1, n); f(k - 1, n);"),
        ("347", "g(Comparator.comparingInt(A::b));", "slip", "b).reversed()"),
    ],
)
def test_a_classic_cure_is_proposed(catalog, slug, body, pitfall, mended):
    tree = SyntaxTree(f"class A {{ void f(int k, int n) {{ {body} }} }}", "java")
    failure = Failure(catalog.find(slug), Verdict("", Status.WRONG_ANSWER, 0, 1), ())
    edits = proposals(tree, failure, few=False)
    assert pitfall in {
        e.pitfall for e in edits if mended in (apply_splices(tree.text, e.edit.splices) or "")
    }


def test_before_the_last_try_a_blamed_switch_loses_all_its_choices():
    switches = Switches(SyntaxTree(LOOP, "javascript"))
    texts = [LOOP.replace("total = 0", f"total = {new}") for new in (71, 72)]
    for text in (*texts, other := LOOP.replace("n > 0", "n > 1")):
        switches.add(text)
    line = next(n for n, text in enumerate(switches.text.split("\n"), 1) if "(72)" in text)
    assert switches.drop_faulty(switches.text, [line], last_try=True)
    assert switches.is_dropped(switches.picks(texts[0]))
    assert not switches.is_dropped(switches.picks(other))
