import pytest

from trainer.catalog.catalog import UnknownProblem


@pytest.mark.parametrize(
    "name",
    [
        *("78", "0078", "#78", "subsets", " SUBSETS ", "78. Subsets"),
        "https://leetcode.com/problems/subsets/description/?envType=study-plan",
        "leetcode.cn/problems/Subsets",
    ],
)
def test_a_problem_is_found_by_any_of_its_names(catalog, name):
    assert catalog.find(name).slug == "subsets"


def test_every_problem_is_found_by_its_number_and_title(catalog):
    for problem in catalog.problems:
        for name in (str(problem.number), problem.title.upper(), problem.label):
            assert catalog.find(name) == problem


def test_a_near_miss_gets_suggestions(catalog):
    with pytest.raises(UnknownProblem, match="Did you mean subsets"):
        catalog.find("subsest")
