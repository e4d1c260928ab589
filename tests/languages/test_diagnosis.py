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
    diagnosis = diagnose(problem, source, verdict, seconds=300)
    first = diagnosis.findings[0]
    assert (first.id, first.proven, bool(first.evidence)) == ("no-copy", False, True)
    assert len(diagnosis.smallest.args[0]) == 1
