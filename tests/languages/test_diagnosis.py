import pytest

from trainer.diagnosis.diagnose import diagnose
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
    assert (first.id, first.proven, bool(first.evidence)) == ("no-copy", False, True)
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
