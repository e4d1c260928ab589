import pytest

from trainer.catalog.shapes import describe_calls, describe_shape
from trainer.catalog.signature import parse_type


@pytest.mark.parametrize(
    ("kind", "value", "words"),
    [
        ("int[]", list(range(1000)), "1,000 values, from 0 to 999, ascending, no two alike"),
        ("int[]", [0] * 5000, "5,000 values, all 0"),
        ("ListNode", [3, 1, 3] * 100, "300 nodes, from 1 to 3"),
        ("string", "ab" * 300, "600 characters, all 'a' or 'b'"),
        ("char[][]", [["0", "1"]] * 200, "200 rows of 2, all '0' or '1'"),
        ("int[][]", [[1], [2, -3]] * 90, "180 rows of 1 to 2, from -3 to 2"),
        ("string[]", list("abcde") * 50, "250 strings of up to 1 character, 5 different"),
        ("TreeNode", [1, *[None, 2] * 99], "a tree of 100 nodes, 100 deep, from 1 to 2"),
    ],
)
def test_a_large_value_is_described_by_its_size_and_shape(kind, value, words):
    assert describe_shape(parse_type(kind), value) == words


def test_many_calls_are_counted_by_method():
    assert describe_calls(["Cache", "get", "put", "put"]) == "3 calls: 2 of put, 1 of get"
