import pytest

from trainer.errors import InputError
from trainer.practice.log.events import Event, Noted, Practised, Tracked
from trainer.practice.transfer.folder import read_folder

DSA = "Data Structures & Algorithms"


def solving(name):
    return f"class Solution:\n    def {name}(self, nums):\n        return nums\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def read(learner, tmp_path):
    def read(files, within=""):
        reading = read_folder(learner, write(tmp_path / "mine", files) / within)
        return [Event.from_record(record) for record in reading.records], " ".join(reading.remarks)

    return read


def subjects(events):
    return sorted(event.subject for event in events if isinstance(event.fact, Practised))


@pytest.mark.parametrize(
    ("path", "function", "subject"),
    [
        (f"{DSA}/three-integer-sum/submission-0.py", "threeSum", "3sum"),
        (f"{DSA}/count-squares/submission-3.js", "count", "detect-squares"),
        (f"{DSA}/binary-search/submission-0.cs", "Search", "binary-search"),
        (f"{DSA}/dynamicArray/submission-0.py", "get", "?dynamicarray"),
        ("renamed/is-anagram/submission-0.py", "isAnagram", "valid-anagram"),
        ("0015-3sum/0015-3sum.py", "threeSum", "3sum"),
        ("3sum/3sum.py", "threeSum", "3sum"),
        ("15-3sum/15-3sum.cpp", "threeSum", "3sum"),
        ("Binary Search/Medium/0875-koko-eating-bananas/0875-koko-eating-bananas.py", "f", "875"),
        ("0907-koko-eating-bananas/0907-koko-eating-bananas.py", "f", "875"),
        ("binary-search/binary-search.py", "search", "binary-search"),
        ("binary-search/solution.py", "search", "binary-search"),
        ("01-matrix/01-matrix.py", "updateMatrix", "542"),
        ("0542-01-matrix.py", "updateMatrix", "542"),
        ("15.py", "threeSum", "3sum"),
        ("1.py", "twoSum", "two-sum"),
        ("easy/1.py", "twoSum", "two-sum"),
        ("15/solution.py", "threeSum", "3sum"),
        ("Solution15.java", "threeSum", "3sum"),
        ("15_3sum.py", "threeSum", "3sum"),
        ("p0015_three_sum.py", "three_sum", "3sum"),
        ("LC15.py", "threeSum", "3sum"),
        ("src/main/java/TwoSum.java", "twoSum", "two-sum"),
        ("LRUCache.java", "get", "lru-cache"),
        ("HouseRobberII.kt", "rob", "house-robber-ii"),
        ("two-sum/solution.py", "twoSum", "two-sum"),
        ("two-sum/2.py", "twoSum", "two-sum"),
        ("two-sum/python/Solution2.py", "twoSum", "two-sum"),
        ("two-sum/one_pass.py", "twoSum", "two-sum"),
        ("1. Two Sum.py", "twoSum", "two-sum"),
        ("1.two-sum.py", "twoSum", "two-sum"),
        ("50. Pow(x, n).py", "myPow", "50"),
        ("two_sum_brute_force.py", "twoSum", "two-sum"),
        ("valid_anagram_242.py", "isAnagram", "valid-anagram"),
        ("03_valid_anagram.py", "isAnagram", "valid-anagram"),
        ("3_longest_substring.py", "lengthOfLongestSubstring", "3"),
        ("1206-design-skiplist/1206-design-skiplist.py", "add", "?design-skiplist"),
        ("0454-4sum-ii/0454-4sum-ii.py", "fourSumCount", "?4sum-ii"),
        ("3sum-closest/3sum-closest.py", "threeSumClosest", "?3sum-closest"),
        ("0175-combine-two-tables/0175-combine-two-tables.sql", "f", "?combine-two-tables"),
        ("1206. Design Skiplist.py", "add", "?1206. Design Skiplist"),
        ("binary_search/find_peak_element.py", "findPeakElement", "?find-peak-element"),
        ("product_except_self.py", "productExceptSelf", "238"),
        ("triangle/triangle.py", "minimumTotal", "?triangle"),
        ("gray_code_v2.py", "grayCode", "?gray-code"),
        ("2235.py", "sum", "?2235"),
    ],
)
def test_a_path_names_its_problem(learner, read, path, function, subject):
    expected = learner.catalog.find(subject).slug if subject.isdigit() else subject
    assert subjects(read({path: solving(function)})[0]) == [expected]


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("Python For Beginners/python-hello-world/submission-0.py", "print(1)"),
        ("Design Patterns/min-stack/submission-0.py", "class MinStack: ..."),
        ("SQL for Beginners/sql-select/submission-0.sql", "select 1"),
        ("test_two_sum.py", solving("twoSum")),
        ("TwoSumTest.java", solving("twoSum")),
        ("two-sum/two-sum.spec.js", solving("twoSum")),
        ("two-sum/utils.py", solving("twoSum")),
        ("two-sum/list_node.py", "class ListNode: ..."),
        ("tests/two_sum.py", solving("twoSum")),
        ("node_modules/binary-search/index.js", "function search() {}"),
        (".venv/lib/permutations.py", solving("permute")),
        ("env/lib/permutations.py", solving("permute")),
        ("Two Sum - GFG/two-sum.py", solving("twoSum")),
        ("advent/1.py", "print(sum(map(int, open('input'))))"),
        ("1500.py", "print(input())"),
        ("01_intro.py", "print('hello')"),
        ("0015-two-sum.py", solving("solve")),
        ("0167-two-sum.py", solving("twoSum")),
        ("linked_list/solution.py", solving("solve")),
        ("buy_and_sell.py", solving("maxProfit")),
        ("scratch.py", solving("twoSum")),
        ("two_sum.py", "\n"),
        ("two_sum.py", "#" * 300_000),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_no_solution_or_is_in_doubt_is_passed_over(read, path, code):
    events, _ = read({path: code, "env/pyvenv.cfg": "", "subsets.py": solving("subsets")})
    assert [event.subject for event in events] == ["subsets"]


def test_it_says_what_it_passed_over(read, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "secret").write_text(solving("twoSum"))
    (tmp_path / "mine/two_sum.py").symlink_to(tmp_path / "secret")
    (tmp_path / "mine/loop").symlink_to(tmp_path)
    events, said = read({"78.py": solving("subsets"), "0015-two-sum.py": "x", "scratch.py": "x"})
    assert subjects(events) == ["subsets"]
    assert "(a symbolic link): loop, two_sum.py." in said
    assert "do not agree on a problem): 0015-two-sum.py." in said
    assert "(not named after a problem): scratch.py." in said


def test_a_folder_without_solutions_is_refused(read):
    with pytest.raises(InputError, match=r"no solutions.*scratch\.py"):
        read({"scratch.py": "x = 1"})


@pytest.mark.parametrize("within", [DSA, f"{DSA}/two-integer-sum"])
def test_a_part_of_a_layout_can_be_read(read, within):
    events, _ = read({f"{DSA}/two-integer-sum/submission-0.py": solving("twoSum")}, within)
    assert subjects(events) == ["two-sum"]


def test_leethubs_pages_give_a_link_and_a_note(read):
    heading = '<h2><a href="{}">{}</a></h2><h3>Hard</h3><hr><p>Design it.</p>'
    url, other = "https://leetcode.com/problems/design-skiplist/", "https://judge.example/two-sum/1"
    events, _ = read(
        {
            "1206-design-skiplist/1206-design-skiplist.py": "class Skiplist: ...",
            "1206-design-skiplist/README.md": heading.format(url, "1206. Design Skiplist"),
            "1206-design-skiplist/NOTES.md": "\u200b",
            "0001-two-sum/0001-two-sum.py": solving("twoSum"),
            "0001-two-sum/NOTES.md": "Look up before storing.\n\u200b",
            "Hard/Two Sum/two-sum.py": solving("twoSum"),
            "Hard/Two Sum/README.md": heading.format(other, "Two Sum"),
        }
    )
    assert subjects(events) == ["?design-skiplist", "?judge-two-sum-1", "two-sum"]
    links = {e.fact.link.url: e.fact.link for e in events if isinstance(e.fact, Tracked)}
    assert (links[url].title, links[url].number) == ("Design Skiplist", 1206)
    assert links[url].difficulty == "hard"
    notes = [(e.subject, e.fact.text) for e in events if isinstance(e.fact, Noted)]
    assert notes == [("two-sum", "Look up before storing.")]
