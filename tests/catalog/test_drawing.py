import re

from hypothesis import given
from hypothesis import strategies as st

from trainer.catalog.drawing import draw, draw_input
from trainer.catalog.inputs.trees import every_tree, inorder_of, random_tree
from trainer.catalog.signature import parse_signature, parse_type
from trainer.catalog.statement import full_statement
from trainer.text import printable


@given(st.randoms(), st.lists(st.integers(-99, 99), min_size=1, max_size=12))
def test_a_drawn_tree_reads_left_to_right_in_inorder(rng, values):
    tree = random_tree(rng, values)
    lines = draw(parse_type("TreeNode"), tree).splitlines()
    labels = sorted((m.start(), int(m[0])) for line in lines for m in re.finditer(r"-?\d+", line))
    assert [value for _, value in labels] == values == inorder_of(tree)


def test_every_shape_of_tree_is_generated_once():
    assert len({tuple(tree) for tree in every_tree(range(5))}) == 42


def test_a_grid_has_aligned_columns():
    assert draw(parse_type("int[][]"), [[1, -10], [200, 3]]) == "  1 -10\n200   3"


def test_a_cycle_points_back_at_its_node():
    signature = parse_signature("f(head: ListNode, pos: cycle<head>) -> bool")
    assert draw_input(signature, [[3, 20, 0], 1]) == {"head": "3 → 20 → 0 ─╮\n    ↑───────╯"}


def test_a_malformed_answer_is_not_drawn():
    assert draw(parse_type("TreeNode"), [1, "…"]) is None


def test_prints_cannot_steer_the_terminal():
    assert printable("a\x1b[2J\x07\r\n\tb") == "a�[2J�\n\tb"


def test_every_statement_shows_its_examples_before_its_limits(catalog):
    for problem in catalog.problems:
        text = full_statement(problem)
        assert 0 < text.index("## Example 2") < text.index("## Limits")
