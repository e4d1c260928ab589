import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.catalog.reference import load_reference
from trainer.checking.mutants import mutants
from trainer.splices import apply_splices
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.parsing import compiles
from trainer.syntax.rewriting import (
    insert_after,
    insert_before,
    remove_statement,
    replace_node,
    replace_statement,
)

STATEMENTS = ["a = 'é'", "b(1)", "c += 2"]
LAYOUTS = [
    "def f():\n    if x:\n        {}\n        {}  # why\n        {}\n",
    "def f():\n\tif x:\n\t\t{}\n\t\t{}\n\t\t{}",
    "def f():\n  if x: {}; {}; {}\n",
    "def f():\n    if x:\n        {}; {}\n        {};\n",
]


def body(text):
    return [ast.unparse(s) for s in ast.parse(text).body[0].body[0].body]


@given(
    st.sampled_from(LAYOUTS),
    st.integers(0, 2),
    st.sampled_from([("new()",), ("if y:", "\tnew()")]),
    st.sampled_from(["before", "after", "rewrite", "remove"]),
)
def test_a_statement_lands_in_its_block_whatever_the_layout(layout, index, lines, how):
    code = ParsedCode(layout.format(*STATEMENTS))
    statement, new = code.tree.body[0].body[0].body[index], "\n".join(lines).replace("\t", "    ")
    own = STATEMENTS[index]
    if how == "remove":
        splice = remove_statement(code, statement)
    else:
        place = {"before": insert_before, "after": insert_after, "rewrite": replace_statement}[how]
        splice = place(code, statement, *lines)
    middle = {"before": [new, own], "after": [own, new], "rewrite": [new], "remove": []}[how]
    assert (
        body(apply_splices(code.text, [splice]))
        == STATEMENTS[:index] + middle + STATEMENTS[index + 1 :]
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("2 * x", "2 * (a + b)"),
        ("2 - x", "2 - (a + b)"),
        ("x - 2", "a + b - 2"),
        ("f(x)", "f(a + b)"),
    ],
)
def test_a_new_expression_gets_brackets_only_where_it_needs_them(before, after):
    code = ParsedCode(f"y = {before}")
    [name] = (node for node in code.every(ast.Name) if node.id == "x")
    assert apply_splices(code.text, [replace_node(code, name, "a + b")]) == f"y = {after}"


def test_mutants_compile_differ_and_leave_annotations_alone(catalog):
    text = load_reference(catalog.find("subsets")).approaches[0].source
    sources = [mutant.source for mutant in mutants(text)]
    assert (
        len({ast.dump(ast.parse(source)) for source in [text, *sources]}) == len(sources) + 1 > 30
    )
    assert all(map(compiles, sources))
    assert all("(self, nums: list[int]) -> list[list[int]]:" in source for source in sources)


def test_a_mutant_says_what_it_changed_and_where():
    found = {(m.line, m.description) for m in mutants("def f(a, b):\n    return a < b\n")}
    assert (2, "`return a < b` becomes `return a <= b`") in found
