import pytest

from trainer.catalog.reference import load_reference
from trainer.diagnosis.diagnose import diagnose, rank
from trainer.diagnosis.findings import ENDLESS
from trainer.judge.judging import judge
from trainer.judge.source import Source

NO_COPY = """
class Solution {
    List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> permute(int[] nums) {
        extend(nums, new ArrayList<>());
        return found;
    }

    void extend(int[] nums, List<Integer> path) {
        if (path.size() == nums.length) found.add(path);
        for (int value : nums) {
            if (path.contains(value)) continue;
            path.add(value);
            extend(nums, path);
            path.remove(path.size() - 1);
        }
    }
}
"""


@pytest.mark.parametrize("language", ["java"], indirect=True)
def test_a_later_case_shows_the_aliasing_that_the_first_cannot(catalog, language):
    problem, source = catalog.find("permutations"), Source(NO_COPY, language.id)
    verdict = judge(problem, source)
    assert not verdict.case.aliased
    diagnosis = diagnose(problem, source, verdict)
    first = diagnosis.findings[0]
    assert (first.id, first.proven, bool(first.evidence)) == ("no-copy", True, True)
    assert len(diagnosis.smallest.args[0]) == 1


GREEDY_COINS = """
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        sort(coins.rbegin(), coins.rend());
        int count = 0;
        for (int coin : coins) count += amount / coin, amount %= coin;
        return amount ? -1 : count;
    }
};
"""
MARKS_NODES = """
public class Solution {
    public boolean hasCycle(ListNode head) {
        for (; head != null; head = head.next) {
            if (head.val == 0xBEEF) return true;
            head.val = 0xBEEF;
        }
        return false;
    }
}
"""


@pytest.mark.parametrize("language", ["cpp"], indirect=True)
def test_a_wrong_idea_is_named_by_its_answers(catalog, language):
    problem, source = catalog.find("coin-change"), Source(GREEDY_COINS, language.id)
    first = diagnose(problem, source, judge(problem, source)).findings[0]
    assert (first.id, first.title) == ("wrong-idea", "Always taking the largest coin")


@pytest.mark.parametrize("language", ["java"], indirect=True)
def test_the_hunt_finds_a_marker_and_the_diagnosis_names_it(catalog, language):
    problem, source = catalog.find("linked-list-cycle"), Source(MARKS_NODES, language.id)
    verdict = judge(problem, source)
    assert verdict.hunted > 0
    assert 0xBEEF in verdict.case.args[0]
    first = diagnose(problem, source, verdict).findings[0]
    assert (first.id, first.line) == ("marker-in-data", 5)


def planted(catalog, language, slug, *changes):
    """Returns the problem, and its reference with each old text replaced by the one after it."""
    problem = catalog.find(slug)
    text = load_reference(problem).translation(language.reference_extension)
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return problem, Source(text, language.id)


MIDPOINT = ("low + (high - low) / 2", "(low + high) / 2")
NARROW = ("LLONG_M", "INT_M", "long long", "int")
UNMARKED = ("grid[r][c] = '0';", "", ");\n        sink(r", "); sink(r")
TWO_SLIPS = ("let left = 0", "let left = 1", "best = Math.max", "best = Math.min")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("language", "slug", "changes", "pitfall", "mended"),
    [
        ("java", "guess-number-higher-or-lower", MIDPOINT, "integer-overflow", MIDPOINT[0]),
        ("java", "jump-game", ("i + nums[i]", "reach + nums[i]"), None, "i + nums[i]"),
        ("cpp", "validate-binary-search-tree", NARROW, "marker-in-data", "long long low"),
        ("cpp", "binary-search", ("low = mid + 1", "low = mid"), None, "low = mid + 1"),
        ("cpp", "binary-tree-preorder-traversal", ("& found", " found"), "passed-by-value", "&"),
        ("javascript", "3sum", ("sort((a, b) => a - b)", "sort()"), "sorted-as-text", "a - b"),
        ("javascript", "subsets", ("        path.pop();\n", ""), "missing-undo", "path.pop();"),
        (
            "javascript",
            "number-of-islands",
            UNMARKED,
            "missing-visited",
            "        grid[r][c] = '0';",
        ),
        ("javascript", "maximum-depth-of-binary-tree", (".right", ".left"), None, ".right"),
        ("javascript", "last-stone-weight", ("MaxP", "MinP"), "wrong-heap-direction", "MaxP"),
        ("javascript", "container-with-most-water", TWO_SLIPS, None, "let left = 0"),
        ("typescript", "house-robber", ("let twoBack = 0", "let twoBack: number = 1"), None, "= 0"),
    ],
    indirect=["language"],
)
def test_a_slip_is_proven_by_its_repair(catalog, language, slug, changes, pitfall, mended):
    problem, source = planted(catalog, language, slug, *changes)
    first = diagnose(problem, source, judge(problem, source)).findings[0]
    assert first.proven
    assert first.id == (pitfall or first.id)
    assert any(line[:1] == "+" and mended in line for line in first.repair.splitlines())
    assert judge(problem, Source(first.repaired_source, language.id)).accepted


NARROW_HOURS = """
class Solution {
    int minEatingSpeed(int[] piles, int h) {
        int low = 1, high = Arrays.stream(piles).max().getAsInt();
        while (low <= high) {
            int speed = low + (high - low) / 2;
            int hours = 0;
            for (int pile : piles) hours += (pile - 1) / speed + 1;
            if (hours <= h) high = speed - 1;
            else low = speed + 1;
        }
        return low;
    }
}
"""
ADDS_TO_THE_LARGEST = """
class Solution {
    Integer[] known = new Integer[10001];
    int coinChange(int[] coins, int amount) {
        return fewest(coins, amount) == Integer.MAX_VALUE ? -1 : fewest(coins, amount);
    }
    int fewest(int[] coins, int due) {
        if (due == 0) return 0;
        if (known[due] != null) return known[due];
        int best = Integer.MAX_VALUE;
        for (int coin : coins)
            if (coin <= due) best = Math.min(best, 1 + fewest(coins, due - coin));
        return known[due] = best;
    }
}
"""
NONE_YET = """
class Solution {
    int last = -1;
    boolean isValidBST(TreeNode root) {
        if (root == null) return true;
        if (!isValidBST(root.left) || (last != -1 && root.val <= last)) return false;
        last = root.val;
        return isValidBST(root.right);
    }
}
"""
TYPED_TABLE = """
function rob(nums: number[]): number {
    const best: number[] = new Array(nums.length + 2).fill(0);
    for (let i = 1; i < nums.length; i++) {
        best[i + 2] = Math.max(best[i + 1], best[i] + nums[i]);
    }
    return best[nums.length + 1];
}
"""
RUNS_OFF = """
function hasCycle(head: ListNode | null): boolean {
    let slow = head, fast = head;
    while (fast) {
        slow = slow!.next;
        fast = fast.next!.next;
        if (fast && slow === fast) return true;
    }
    return false;
}
"""
NO_HEAD_CASE = """
ListNode* removeNthFromEnd(ListNode* head, int n) {
    ListNode *fast = head, *slow = head;
    for (int i = 0; i < n; i++) fast = fast->next;
    while (fast->next) fast = fast->next, slow = slow->next;
    slow->next = slow->next->next;
    return head;
}
"""
OVERWRITES = """
int maxProduct(vector<int>& nums) {
    double high = nums[0], low = nums[0], best = nums[0];
    for (size_t i = 1; i < nums.size(); i++) {
        double x = nums[i];
        high = max({x, high * x, low * x});
        low = min({x, high * x, low * x});
        best = max(best, high);
    }
    return best;
}
"""
NEVER_UNMARKS = """
function exist(board, word) {
    const from = (r, c, k, used) => {
        if (k === word.length) return true;
        if (board[r]?.[c] !== word[k] || used[r * 9 + c]) return false;
        used[r * 9 + c] = true;
        return [0, 1, 2, 3].some((d) => from(r + (d - 1) % 2, c + (d - 2) % 2, k + 1, used));
    };
    return board.some((row, r) => row.some((_, c) => from(r, c, 0, [])));
}
"""


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("language", "slug", "text", "pitfall", "line", "mended"),
    [
        ("cpp", "19", NO_HEAD_CASE, "unguarded-next", 5, "return head->next;"),
        ("cpp", "152", OVERWRITES, "overwritten-state", 7, "saved * x"),
        ("javascript", "79", NEVER_UNMARKS, "missing-undo", 6, "= false;\n        return outcome;"),
        ("java", "koko-eating-bananas", NARROW_HOURS, "integer-overflow", 7, "long hours"),
        ("java", "coin-change", ADDS_TO_THE_LARGEST, "integer-overflow", 10, "MAX_VALUE - 1"),
        ("java", "validate-binary-search-tree", NONE_YET, "marker-in-data", 3, "long last"),
        ("typescript", "house-robber", TYPED_TABLE, "slip", 4, "i = 0"),
        ("typescript", "linked-list-cycle", RUNS_OFF, "unguarded-next", 6, "fast.next !== null"),
    ],
    indirect=["language"],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_a_repair_has_its_true_name_and_line(catalog, language, slug, text, pitfall, line, mended):
    problem, source = catalog.find(slug), Source(text, language.id)
    first = diagnose(problem, source, judge(problem, source)).findings[0]
    assert (first.id, first.line, first.proven) == (pitfall, line, True)
    assert mended in first.repaired_source


@pytest.mark.parametrize("language", ["javascript"], indirect=True)
def test_a_loop_that_an_overflow_keeps_going_is_not_called_slow(catalog, language):
    text = """function firstBadVersion(n) {
        let low = 1;
        while (low < n) {
            const middle = (low + n) >> 1;
            if (isBadVersion(middle)) n = middle;
            else low = middle + 1;
        }
        return low;
    }"""
    problem, source = catalog.find("first-bad-version"), Source(text, language.id)
    diagnosis = diagnose(problem, source, judge(problem, source))
    assert diagnosis.slowness.yours == ENDLESS
    assert (diagnosis.findings[0].id, diagnosis.findings[0].line) == ("integer-overflow", 4)
    assert "Math.floor((low + n) / 2)" in diagnosis.findings[0].repaired_source


@pytest.mark.parametrize("language", ["javascript"], indirect=True)
def test_a_count_up_to_a_large_number_is_not_called_endless(catalog, language):
    text = """function myPow(x, n) { let p = 1;
        for (let i = 0; i < Math.abs(n); i++) p *= n < 0 ? 1 / x : x;
        return p; }"""
    problem, source = catalog.find("powx-n"), Source(text, language.id)
    assert diagnose(problem, source, judge(problem, source)).slowness.yours == "O(n)"


@pytest.mark.parametrize("language", ["typescript"], indirect=True)
def test_code_that_is_too_large_to_search_is_still_stripped(catalog, language):
    table = f"enum One {{ A }}\nconst table: number[] = [{'0 as number, ' * 9000}];"
    source = Source(TYPED_TABLE.replace("i = 1", "i = One.A") + table, language.id)
    assert judge(catalog.find("house-robber"), source).accepted


MARKS_TOO_LATE = """
function cloneGraph(node, copies = new Map()) {
    if (!node || copies.has(node)) return copies.get(node) ?? null;
    const copy = new Node(node.val);
    copy.neighbors = node.neighbors.map((each) => cloneGraph(each, copies));
    copies.set(node, copy);
    return copy;
}
"""


@pytest.mark.parametrize("language", ["javascript"], indirect=True)
def test_a_line_that_recurs_is_shown_once_and_one_that_moves_is_one_change(catalog, language):
    problem, source = catalog.find("clone-graph"), Source(MARKS_TOO_LATE, language.id)
    verdict = judge(problem, source)
    assert verdict.crash.traceback.count("line 5") == 1
    assert "line 5, in cloneGraph (repeated)" in verdict.crash.traceback
    assert diagnose(problem, source, verdict).summary == "With one change, your code is accepted."


BOXED_MINIMUM = """
class MinStack {
    Deque<Integer> all = new ArrayDeque<>(), lows = new ArrayDeque<>();
    void push(int val) {
        all.push(val);
        if (lows.isEmpty() || val <= lows.peek()) lows.push(val);
    }
    void pop() {
        if (all.pop() == lows.peek()) lows.pop();
    }
    int top() { return all.peek(); }
    int getMin() { return lows.peek(); }
}
""".replace("\n", "\r\n")


@pytest.mark.parametrize("language", ["java"], indirect=True)
def test_boxed_numbers_are_compared_by_value_in_the_text_as_it_was_written(catalog, language):
    problem, source = catalog.find("min-stack"), Source(BOXED_MINIMUM, language.id)
    first = diagnose(problem, source, judge(problem, source)).findings[0]
    assert (first.id, first.line) == ("objects-by-identity", 9)
    assert first.repaired_source == BOXED_MINIMUM.replace(" == lows.peek()", ".equals(lows.peek())")


LAST_STONE = """
var lastStoneWeight = function (stones) {
    const pile = MaxPriorityQueue.fromArray(stones);
    while (pile.size() >= 2) {
        const y = pile.dequeue(), x = pile.dequeue();
        if (x === y) continue;
        pile.enqueue(y - x);
    }
    return pile.front();
};
"""


@pytest.mark.parametrize("language", ["javascript"], indirect=True)
def test_a_test_that_can_no_longer_hold_is_no_repair(catalog, language):
    problem, source = catalog.find("last-stone-weight"), Source(LAST_STONE, language.id)
    first = diagnose(problem, source, judge(problem, source)).findings[0]
    assert first.proven
    assert first.repaired_source.count("continue") == first.repaired_source.count("(x === y)")


QUADRATIC = {
    "cpp": "class Solution { public: vector<int> twoSum(vector<int>& a, int t) { int* p = a.data();"
    " for (int i = 0, n = a.size(); i < n; i++) for (int j = i + 1; j < n; j++)"
    " if ((long) p[i] + p[j] == t) return {i, j}; return {}; } };",
    "java": "class Solution { int[] twoSum(int[] a, int t) {"
    " List<Integer> seen = new ArrayList<>();"
    " for (int i = 0; ; seen.add(a[i++])) if (seen.contains(t - a[i]))"
    " return new int[] {seen.indexOf(t - a[i]), i}; } }",
    "javascript": "var twoSum = (a, t) => { for (let i = 0; ; i++) {"
    " const j = a.slice(0, i).indexOf(t - a[i]); if (j >= 0) return [j, i]; } };",
}


@pytest.mark.parametrize("language", QUADRATIC, indirect=True)
def test_a_worse_class_is_told_whether_it_passes_or_not(catalog, language):
    problem, source = catalog.find("two-sum"), Source(QUADRATIC[language.id], language.id)
    slowness = diagnose(problem, source, judge(problem, source)).slowness
    assert (slowness.yours, slowness.target, slowness.line) == ("O(n²)", "O(n)", 1)
    assert "a scan inside a loop" in slowness.cause
    assert not slowness.tolerated
    _, right = planted(catalog, language, "two-sum")
    assert rank(problem, right, judge(problem, right)).slowness is None


CALLBACKS = {
    "javascript": """var containsDuplicate = (a) => { for (let i = 0; i < a.length; i++)
        if (a.some((value, j) => j < i && value === a[i])) return true;
        return false; };""",
    "java": "class Solution { boolean containsDuplicate(int[] a) { return\n"
    "IntStream.range(0, a.length).anyMatch(i -> IntStream.range(0, i).anyMatch(j -> a[i] == a[j]));"
    "} }",
}


@pytest.mark.parametrize("language", CALLBACKS, indirect=True)
def test_a_scan_with_a_callback_is_blamed_and_not_the_loop_around_it(catalog, language):
    problem, source = catalog.find("217"), Source(CALLBACKS[language.id], language.id)
    slowness = diagnose(problem, source, judge(problem, source)).slowness
    assert slowness.yours == "O(n²)"
    assert slowness.cause.startswith("Line 2 does the work: a scan inside a loop.")


@pytest.mark.parametrize("language", ["javascript"], indirect=True)
def test_a_call_that_is_made_again_is_named(catalog, language):
    text = "const climbStairs = (n) =>\n    n < 2 ? 1 : climbStairs(n - 1) + climbStairs(n - 2);"
    problem, source = catalog.find("climbing-stairs"), Source(text, language.id)
    slowness = diagnose(problem, source, judge(problem, source)).slowness
    assert (slowness.yours, slowness.line) == ("exponential", 2)
    assert "the same call is made again" in slowness.cause
