import pytest

from trainer.catalog.catalog import Catalog, UnknownProblem, load_catalog
from trainer.catalog.scaffold import scaffold
from trainer.catalog.short_names import names
from trainer.catalog.tables import TomlTable
from trainer.checking.layout import name_faults
from trainer.errors import InputError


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


@pytest.mark.parametrize(
    "name",
    [
        *("products-of-array-discluding-self", "Products of Array Except Self"),
        "https://neetcode.io/problems/products-of-array-discluding-self",
        "https://neetcode.io/problems/products-of-array-discluding-self/question?list=blind75",
        "neetcode.io/problems/products-of-array-discluding-self?list=neetcode150",
        "https://www.NeetCode.io/solutions/product-of-array-except-self#hints",
        "[238](https://neetcode.io/problems/products-of-array-discluding-self)",
        "https://leetcode.com/problems/product-of-array-except-self/solutions/1/two-sum/",
    ],
)
def test_a_problem_is_found_by_its_names_on_neetcode(catalog, name):
    assert catalog.find(name).number == 238


def test_every_other_name_finds_its_problem(catalog):
    assert catalog.find("994").other_names == ("Rotting Fruit", "rotting-fruit")
    for problem in catalog.problems:
        slug = problem.neetcode_slug or problem.slug
        for name in (*problem.other_names, f"https://neetcode.io/problems/{slug}"):
            assert catalog.match(name) == problem


def catalog_of(*problems):
    common = {"difficulty": "easy", "topic": "stack"}
    tables = [
        TomlTable("problem.toml", {"number": number, "title": fields["slug"], **common, **fields})
        for number, fields in enumerate(problems, 1)
    ]
    return Catalog(tables, [], {})


def test_the_host_decides_a_name_that_the_sites_give_to_different_problems():
    catalog = catalog_of({"slug": "a", "neetcode_slug": "b"}, {"slug": "b", "neetcode_slug": "c"})
    assert catalog.find("https://neetcode.io/problems/b").slug == "a"
    assert catalog.find("https://leetcode.com/problems/b").slug == "b"
    assert catalog.find("b").slug == "b"
    assert catalog.match("https://leetcode.com/problems/c") is None
    assert not list(name_faults(catalog.problems))


def test_a_name_that_two_problems_have_on_one_site_is_a_fault():
    catalog = catalog_of(
        {"slug": "a", "neetcode_slug": "x-y"},
        {"slug": "b", "neetcode_title": "X Y"},
        {"slug": "c", "title": "A", "number": 2},
    )
    assert set(name_faults(catalog.problems)) == {
        "a and b share the name 'xy' on NeetCode",
        "a and c share the name 'a' on LeetCode",
        "b and c share the name '2' on LeetCode",
    }


def test_an_own_problem_keeps_a_name_that_neetcode_has_too():
    folder = scaffold("Rotting Fruit", "graphs", "easy")
    for name in ("rotting-fruit", "Rotting Fruit", "https://neetcode.io/problems/rotting-fruit"):
        assert load_catalog().find(name).own
    (folder / "statement.md").unlink()
    with pytest.raises(InputError, match=r"statement\.md"):
        load_catalog().find("rotting-fruit")


@pytest.mark.parametrize(
    ("name", "number"),
    [
        *(("Two Sum II", 167), ("2sum", 1), ("LCA of BST", 235), ("LC 200", 200), ("Koko", 875)),
        *(("three sum", 15), ("Best time to buy & sell stock", 121), ("House Robber 2", 213)),
        *(("Word Break II", 140), ("Word Search I", 79), ("Max depth of a binary tree", 104)),
    ],
)
def test_a_short_form_finds_its_problem(catalog, name, number):
    assert catalog.find(name).number == number


@pytest.mark.parametrize(
    "name", ["=1+1", "1.1", "1-1", "-1", "Two Sum IV", "Word Break III", "LCA", "Kth Largest"]
)
def test_nothing_is_guessed(catalog, name):
    assert catalog.match(name) is None


def test_each_short_form_means_one_problem_and_no_other_title_means_any(catalog):
    for slug, forms in names().problems.items():
        assert [catalog.find(form).slug for form in forms] == [slug] * len(forms)
    for title in names().others:
        assert (found := catalog.match(title)) is None or found.title == title
