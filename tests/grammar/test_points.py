"""Points are read from the text of these languages, so no compiler is needed."""

import pytest

from trainer.judge.points.trees import ReachableTree
from trainer.judge.source import Source

JAVA, CPP, JS = "java", "cpp", "javascript"
WRAPPERS = {
    JAVA: "class Solution {{ int {name}(int[] nums, int b) {{ {body} }} }}",
    CPP: "class Solution {{ int {name}(vector<int>& nums, int b) {{ {body} }} }};",
    JS: "var {name} = function (nums, b) {{ {body} }};",
}


@pytest.mark.parametrize(
    ("number", "language", "body", "is_missed"),
    [
        (238, JAVA, "int all = 1; for (int x : nums) all *= x; return all / nums[0];", True),
        (238, JAVA, "int half = nums.length / 2; return nums[half];", False),
        (238, JS, "let all = nums.reduce((x, y) => x * y); all /= nums[1];", True),
        (
            238,
            JS,
            "const all = nums.reduce((p, x) => p * x); return nums.map((x) => all / x);",
            True,
        ),
        (238, JS, "return nums.map((x, i) => i / 2 + b);", False),
        (371, JS, "return [nums, b].reduce((sum, x) => sum + x);", True),
        (75, CPP, "sort(nums.begin(), nums.end());", True),
        (75, CPP, "vector<int> three{2, 0, 1}; sort(three.begin(), three.end());", False),
        (75, JAVA, "Arrays.sort(nums);", True),
        (215, JS, "return [...nums].sort((x, y) => y - x)[b];", True),
        (371, CPP, "return b + nums[0];", True),
        (371, CPP, "for (int i = 0; i + 1 < 32; i++) b ^= 1 << i;", False),
        (69, JS, "return Math.floor(Math.sqrt(b));", True),
        (50, JS, "return nums[0] ** b;", True),
        (191, CPP, "return __builtin_popcount(b);", True),
        (191, JS, "return b.toString(2).split('1').length;", True),
        (46, CPP, "next_permutation(nums.begin(), nums.end());", True),
        (705, JAVA, "Set<Integer> all = new HashSet<>();", True),
        (705, CPP, "unordered_set<int> all;", True),
        (705, JS, "const all = {};", True),
        (143, JS, "[nums.val, b.val] = [b.val, nums.val];", True),
        (143, CPP, "swap(head->val, tail->val);", True),
        (143, JAVA, "int first = head.val; head.next = null;", False),
        (287, JAVA, "nums[b] = -nums[b];", True),
        (287, CPP, "vector<bool> seen(nums.size());", True),
        (287, JS, "const seen = new Set();", True),
        (287, JAVA, "int[] pair = new int[2]; pair[0] = nums[0];", False),
        (48, JAVA, "int[][] copy = new int[b][b];", True),
        (48, JAVA, "int[] row = new int[b];", False),
        (48, JS, "const copy = nums.map((row) => [...row]);", True),
        (232, JS, "nums.push(b); return nums.shift();", True),
        (232, JS, "nums.push(b); return nums[nums.length - 1];", False),
        (225, JAVA, "Stack<Integer> all = new Stack<>();", True),
        (225, CPP, "deque<int> all; all.push_back(b); all.pop_front();", False),
    ],
)
def test_a_point_is_missed_by_what_it_forbids_alone(catalog, number, language, body, is_missed):
    problem = catalog.find(str(number))
    text = WRAPPERS[language].format(name=problem.signature.methods[0].name, body=body)
    code = ReachableTree(Source(text, language), problem.signature)
    assert any(map(code.breaks, problem.points)) == is_missed


def test_test_code_misses_no_point(catalog):
    problem = catalog.find("sort-an-array")
    text = "class Solution { static void main(int[] nums) { Arrays.sort(nums); } }"
    assert not ReachableTree(Source(text, JAVA), problem.signature).breaks(problem.points[0])


@pytest.mark.parametrize("body", [f"return {'b + ' * 2000}b;", f"return {'(' * 500}b{')' * 500};"])
def test_code_past_the_limits_is_not_read(catalog, body):
    problem = catalog.find("sum-of-two-integers")
    source = Source(WRAPPERS[JS].format(name="getSum", body=body), JS)
    code = ReachableTree(source, problem.signature)
    assert not code.breaks(problem.points[0])
    assert code.counted == source
