"""Each kind of argument, answer and comparison, on a problem made for the test."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trainer.catalog.inputs.trees import random_tree
from trainer.catalog.signature import parse_signature
from trainer.judge.case import pack, unanswered
from trainer.judge.compare import Comparison
from trainer.judge.explain import explain
from trainer.judge.harness.answers import AnswerReader
from trainer.judge.harness.arguments import ArgumentBuilder
from trainer.judge.judging import judge
from trainer.judge.source import Source


def objection(problem, code):
    verdict = judge(problem, Source(code))
    return None if verdict.accepted else (verdict.case.message or verdict.status)


@given(st.randoms(), st.lists(st.integers(-3, 3), max_size=12))
def test_a_tree_survives_the_round_trip(rng, values):
    tree, kind = random_tree(rng, values), ("TreeNode", None, "")
    [root] = ArgumentBuilder({}).build([("root", kind)], [tree])
    assert AnswerReader(100, []).read(kind, root) == tree


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms(), st.lists(st.lists(st.integers(0, 2), max_size=3), min_size=1, max_size=6))
def test_an_unordered_answer_is_a_multiset(subsets, rng, rows):
    comparison = Comparison(subsets)
    case = comparison.answered(unanswered([[1]]), pack(rows), compact=True)
    shuffled = [rng.sample(row, len(row)) for row in rng.sample(rows, len(rows))]
    assert comparison.objection(case, pack(shuffled)) is None
    assert comparison.objection(case, pack([*shuffled, rows[0]])) is not None
    assert comparison.objection(case, pack(shuffled[1:])) is not None


def test_any_order_leaves_the_inner_order_fixed(own_problem):
    code = "def f(n: int) -> list[list[int]]: return [[1, 2], [3, 4]]"
    problem = own_problem(code, "1", toml='comparison = "any-order"')
    assert objection(problem, "def f(n): return [[3, 4], [1, 2]]") is None
    assert objection(problem, "def f(n): return [[2, 1], [3, 4]]")


def test_an_in_place_answer_is_the_argument_whatever_is_returned(own_problem):
    problem = own_problem("def f(nums: list[int]) -> None: nums.sort()", "[2,1]")
    assert objection(problem, "def f(nums): nums.sort(); return 'done'") is None
    assert "nums is unchanged" in objection(problem, "def f(nums): return sorted(nums)")


def test_floats_are_compared_within_the_tolerance(own_problem):
    problem = own_problem("def f(x: float) -> float: return x", "2", toml='comparison="tolerance"')
    assert objection(problem, "def f(x): return x + 1e-6") is None
    assert objection(problem, "def f(x): return 2") is None
    assert objection(problem, "def f(x): return x + 1e-3")
    assert objection(problem, "def f(x): return nan")


def test_any_valid_answer_passes(own_problem):
    cases = "def objection(args, expected, got): return 'Odd.' if got % 2 else None"
    code = "def f(n: int) -> int: return 2"
    problem = own_problem(code, "1", toml='comparison = "any-valid"', cases=cases)
    assert objection(problem, "def f(n): return 8") is None
    assert objection(problem, "def f(n): return 7") == "Odd."


def test_a_list_may_use_the_learners_own_node_class_but_not_loop(own_problem):
    problem = own_problem("def f(head: ListNode | None) -> ListNode | None: return head", "[1,2]")
    own = "class ListNode:\n    def __init__(s, x): s.val = x\n    def me(s): return s\n"
    assert objection(problem, own + "def f(head): return head.me()") is None
    assert "cycle" in objection(problem, "def f(head): head.next.next = head; return head")
    assert "a node" in objection(problem, "def f(head): return [1, 2]")


def test_hidden_inputs_shape_the_case_without_being_passed(own_problem):
    signature = 'signature = "f(head: ListNode, pos: cycle<head>, bad: api<isBad>) -> int[]"'
    code = "def f(head): return [head.next.next.val, isBad(3), isBad(4)]"
    verdict = judge(own_problem(code, "[5,6], 1, 4", toml=signature), Source("def f(h): return []"))
    assert verdict.case.expected == [6, 0, 1]


def test_a_node_argument_is_a_node_of_the_tree(own_problem):
    signature = 'signature = "f(root: TreeNode, p: node<root>) -> node<root>"'
    problem = own_problem("def f(root, p): return p", "[1,2,3], 3", toml=signature)
    assert objection(problem, "def f(root, p): return p if p is root.right else root") is None
    assert objection(problem, "def f(root, p): return root")


@pytest.mark.parametrize(
    ("kind", "value", "shallow"),
    [
        ("RandomNode", "[[1,1],[2,null]]", "Node(x.val, x.next, x.random)"),
        ("GraphNode", "[[2],[1]]", "Node(x.val, x.neighbors)"),
    ],
)
def test_a_copy_must_share_no_node_with_the_original(own_problem, kind, value, shallow):
    signature = f'signature = "f(x: {kind}) -> {kind}"'
    problem = own_problem("def f(x): return deepcopy(x)", value, toml=signature)
    assert objection(problem, "def f(x): return deepcopy(x)") is None
    assert "no deep copy" in objection(problem, "def f(x): return x")
    assert "no deep copy" in objection(problem, f"def f(x): return {shallow}")


def test_a_class_is_driven_by_calls_and_the_wrong_call_is_named(own_problem):
    code = """
class Bag:
    def __init__(self, first: int): self.items = [first]
    def add(self, x: int) -> None: self.items.append(x); return "ignored"
    def all(self) -> list[int]: return self.items
"""
    problem = own_problem(code, '["Bag","all","add","all"]\n[[1],[],[2],[]]')
    verdict = judge(problem, Source(code.replace("append(x)", "append(-x)")))
    assert verdict.case.expected == [None, [1], None, [1, 2]]
    assert explain(problem, verdict.case)[0].text.splitlines() == [
        "Bag(1)",
        "all() → [1]",
        "add(2)",
        "all() → [1,-2], expected [1,2]",
    ]


def test_a_codec_cannot_keep_the_data_on_the_side(own_problem):
    signature = "codec Codec\nenc(x: int) -> string\ndec(s: string) -> int"
    code = "class Codec:\n    def enc(self, x): return str(x)\n    def dec(self, s): return int(s)"
    problem = own_problem(code, "7", toml=f'signature = """{signature}"""')
    assert objection(problem, code) is None
    cheat = "class Codec:\n    x = 0\n    def enc(s, x): Codec.x = x; return ''\n"
    assert objection(problem, cheat + "    def dec(s, t): return Codec.x")
    assert "a string" in objection(problem, code.replace("str(x)", "x"))


def test_nodes_print_their_structure_and_may_hold_digits_as_text(own_problem):
    problem = own_problem("def f(root: TreeNode) -> TreeNode: return TreeNode(-12)", "[1,null,2]")
    code = """
def f(root):
    assert str(root) == "TreeNode{val: 1, left: None, right: TreeNode{val: 2, left: None, right: None}}"
    loop = ListNode(1)
    loop.next = loop
    assert str(loop) == "ListNode{val: 1, next: …}"
    return TreeNode("-12")
"""  # noqa: E501
    assert objection(problem, code) is None
    assert objection(problem, "def f(root): return TreeNode('x')")


def test_a_length_answers_with_that_much_of_the_first_argument(own_problem):
    signature = 'signature = "f(nums: int[]) -> length<nums>"'
    problem = own_problem("def f(nums): del nums[0]; return 2", "[7,8,9]", toml=signature)
    assert objection(problem, "def f(nums): nums[:] = 8, 9, '_'; return 2") is None
    assert "returned 3, not 2" in objection(problem, "def f(nums): nums[:2] = 8, 9; return 3")
    assert "nums is unchanged" in objection(problem, "def f(nums): nums = [8, 9]; return 2")
    assert "no length from 0 to 2" in objection(problem, "def f(nums): del nums[0]; return 3")
    assert "no length from 0 to 3" in objection(problem, "def f(nums): return -1")
    assert "an integer" in objection(problem, "def f(nums): return [8, 9]")


def test_an_api_answers_only_within_its_budget(own_problem):
    signature = 'signature = "f(pick: api<guess, 3>, row: api<Row, 2>) -> int[]"'
    code = "def f(row): return [guess(4), guess(5), guess(6), row.length(), row.get(0), row.get(1)]"
    problem = own_problem(code, "5, [7,8]", "5, [7,8,0]", toml=signature)
    assert judge(problem, Source(code)).accepted
    assert judge(problem, Source("def f(row): return []")).case.expected == [1, 0, -1, 2, 7, 8]
    for body, said in (
        ("[guess(n) for n in range(4)]", "guess may be called at most 3 times"),
        ("[row.get(0) for n in range(3)]", "get may be called at most 2 times"),
        ("row.get(-1)", "get(-1) is outside an array of length 2"),
    ):
        crash = judge(problem, Source(f"def f(row):\n    return {body}")).crash
        assert (crash.message, crash.line) == (said, 2)


def test_a_quad_tree_may_share_leaves_and_hold_anything_in_an_inner_node(own_problem):
    signature = 'signature = "f(n: int) -> QuadNode"'
    code = "def f(n): return Node(True, False, *(Node(v, True) for v in (1, 0, 0, 1)))"
    problem = own_problem(code, "1", toml=signature)
    shared = "def f(n): a, b = Node(True, True), Node(False, True); return Node(0, 0, a, b, b, a)"
    assert objection(problem, shared) is None
    wrong = judge(problem, Source(shared.replace("b, b, a", "b, a, b"))).case
    assert wrong.expected == [[0, 1], [1, 1], [1, 0], [1, 0], [1, 1]]
    assert wrong.got == [[0, 1], [1, 1], [1, 0], [1, 1], [1, 0]]
    assert "endless" in objection(problem, "def f(n): a = Node(); a.topLeft = a; return a")


@pytest.mark.parametrize(
    "text",
    [
        "f(n: int, nums: int[]) -> length<nums>",
        "f(n: int) -> length<n>",
        "f(nums: int[]) -> length<nums>[]",
        "f(root: QuadNode) -> int",
    ],
)
def test_a_type_with_one_use_is_refused_elsewhere(text):
    with pytest.raises(ValueError, match=r"only for the result|the first parameter"):
        parse_signature(text)
