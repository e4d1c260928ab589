import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from trainer.catalog.cases import Cases
from trainer.catalog.notation import format_input, parse_input
from trainer.catalog.signature import parse_signature
from trainer.errors import InputError

SIGNATURE = parse_signature("f(nums: int[], word: string) -> bool")


@given(st.lists(st.integers(-(2**31), 2**31 - 1)), st.text())
@example([], "‘a”\xa0−")
def test_what_is_shown_can_be_typed_back(nums, word):
    assert parse_input(SIGNATURE, format_input(SIGNATURE, [nums, word])) == [nums, word]


@given(st.text("[]\"',=\n1a-.(){} ", max_size=20))
def test_any_typed_text_is_read_or_refused_with_a_message(text):
    try:
        nums, word = parse_input(SIGNATURE, text)
    except InputError as error:
        assert str(error)
    else:
        assert type(nums) is list and type(word) is str


@pytest.mark.parametrize(
    "text",
    [
        'nums = [1,-2], word = "a,b"',
        'Input: nums = [1, -2], word = "a,b"',
        '[1,-2]\r\n\r\n"a,b"\r\n',
        'nums =\n[1,-2]\nword =\n"a,b"',
        "word='a,b', nums=(1,\n-2,)",
        "nums\xa0=\xa0[1,−2], word = “a,b”",
    ],
)
def test_an_input_is_read_as_people_paste_it(text):
    assert parse_input(SIGNATURE, text) == [[1, -2], "a,b"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[1]", "one value for each of: nums, word"),
        ('[1.5], "a"', r"nums must be int\[\]"),
        ('[true], "a"', r"nums must be int\[\]"),
        ("[1], abc", "Cannot read 'abc'"),
        ('nums = [1], nums = "a"', "given twice"),
        ("[" * 100_000 + "]" * 100_000 + ', "a"', "Cannot read"),
        ("1" * 3_000_000, "past the limit"),
    ],
    ids=range(7),
)
def test_a_bad_input_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_input(SIGNATURE, text)


def test_an_input_outside_the_limits_names_the_limit(catalog):
    with pytest.raises(InputError, match="no value of nums may repeat"):
        Cases(catalog.find("subsets")).parse("[1,1]")


@pytest.mark.parametrize(
    ("number", "text", "args"),
    [
        ("133", "adjList = [[2],[1]]", [[[2], [1]]]),
        ("271", 'Input: dummy_input = ["a",""]', [["a", ""]]),
        ("286", "grid = [[0,-1]]", [[[0, -1]]]),
        ("21", "l1 = [1], l2 = [2]", [[1], [2]]),
        ("21", "l2 = [2], l1 = [1]", [[1], [2]]),
        ("39", "target = 7, nums = [2]", [[2], 7]),
        ("39", "goal = 7, nums = [2]", [[2], 7]),
        ("141", "head = [1,2], index = -1", [[1, 2], -1]),
        ("191", "n = 00000000000000000000000000010110", [22]),
        ("252", "intervals = [(0,3),(5,6)]", [[[0, 3], [5, 6]]]),
        ("208", '["PrefixTree","search"]\n[[],["a"]]', [["Trie", "search"], [[], ["a"]]]),
        ("208", '["PrefixTree","insert","search"]', [["Trie", "insert"], [[], ["search"]]]),
        ("155", '["MinStack","push",1,"top"]', [["MinStack", "push", "top"], [[], [1], []]]),
        ("146", '["LRUCache",[2],"put",[1,5]]', [["LRUCache", "put"], [[2], [1, 5]]]),
        ("295", '["MedianFinder","addNum","3"]', [["MedianFinder", "addNum"], [[], [3]]]),
    ],
)
def test_an_input_is_read_as_either_site_writes_it(catalog, number, text, args):
    assert parse_input(catalog.find(number).signature, text) == args


@pytest.mark.parametrize(
    ("number", "text", "message"),
    [
        ("105", "ino = [1,2], pre = [2,1]", "what ino is. The names: preorder, inorder"),
        ("155", '["MinStack","push"]', r"in push, the values needed are \(val\)"),
        ("155", '["MinStack",[3]]', r"\[3\] is not a method"),
    ],
)
def test_an_input_that_could_be_misread_is_refused(catalog, number, text, message):
    with pytest.raises(InputError, match=message):
        parse_input(catalog.find(number).signature, text)
