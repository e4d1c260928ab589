"""Repairs that take several steps or a reference's lines, and those that no tutor would give."""

from textwrap import dedent

import pytest

from trainer.catalog.reference import load_reference
from trainer.diagnosis.diagnose import diagnose
from trainer.diagnosis.repair.plausibility import reads_oddly
from trainer.judge.judging import judge
from trainer.judge.source import Source
from trainer.syntax.parsed_code import ParsedCode

GREEDY_COINS = """
def coinChange(coins, amount):
    used = 0
    for coin in sorted(coins, reverse=True):
        used, amount = used + amount // coin, amount % coin
    return -1 if amount else used
"""
SEARCH = """
def search(a, x):
    i, j = 0, len(a) - 1
    while i < j:
        m = (i + j) // 2
        if a[m] == x:
            return m
        if a[m] < x:
            i = m + 1
        else:
            j = m - 1
    return -1
"""


def changes(finding):
    lines = finding.repair.splitlines()[2:]
    return [line[0] + line[1:].strip() for line in lines if line[:1] in ("+", "-")]


def test_a_repair_says_what_went_wrong_with_these_variables_on_this_input(diagnosis_of):
    hint = diagnosis_of("binary-search", SEARCH).findings[0].line_hint
    state = "On nums = [0], target = 0, with `i` = 0 and `j` = 0"
    assert hint.endswith(f"{state}, the test `i < j` is false, where it must be true.")


def test_a_misspelt_name_that_hides_another_slip_is_mended_in_stages(diagnosis_of):
    found = diagnosis_of("binary-search", SEARCH.replace("a[m] < x", "a[m] < xx")).findings[0]
    assert changes(found) == ["-while i < j:", "+while i <= j:", "-if a[m] < xx:", "+if a[m] < x:"]


def test_code_that_does_not_parse_is_mended_and_searched_on(diagnosis_of):
    found = diagnosis_of("binary-search", SEARCH.replace("else:", "else")).findings[0]
    assert changes(found) == ["-while i < j:", "+while i <= j:", "-else", "+else:"]


def test_one_slip_in_twin_places_is_one_edit(diagnosis_of):
    text = """
    def isPalindrome(s):
        a, b = 0, len(s) - 1
        while a < b:
            while a < b and not s[a].isalpha():
                a += 1
            while a < b and not s[b].isalpha():
                b -= 1
            if s[a].lower() != s[b].lower():
                return False
            a, b = a + 1, b - 1
        return True
    """
    found = diagnosis_of("valid-palindrome", text).findings[0]
    assert found.repaired_source.count("isalnum") == 2
    assert found.line_hint.endswith("The same goes for 1 more place.")


def test_a_missing_step_is_taken_from_a_reference_in_the_learners_names(diagnosis_of):
    text = """
    def myPow(base, times):
        product = 1
        while times > 0:
            if times % 2:
                product *= base
            base *= base
            times //= 2
        return product
    """
    found = diagnosis_of("powx-n", text).findings[0]
    assert found.borrowed
    assert changes(found)[0] == "+if times < 0:"
    assert "1 / base" in found.repair


def test_a_wrong_idea_is_named_by_its_answers_and_not_replaced_by_a_reference(diagnosis_of):
    diagnosis = diagnosis_of("coin-change", GREEDY_COINS)
    assert [(f.id, f.proven) for f in diagnosis.findings if f.supported] == [("wrong-idea", False)]
    assert "largest coin" in diagnosis.findings[0].title


def test_nothing_is_said_of_the_idea_without_evidence(diagnosis_of):
    diagnosis = diagnosis_of("coin-change", "def coinChange(coins, amount):\n    return amount % 7")
    assert "idea" not in diagnosis.summary + "".join(f.message for f in diagnosis.findings)


def test_a_pitfall_that_no_small_repair_cures_is_named_by_its_answers(diagnosis_of):
    text = "def reverse(x):\n    return int(str(abs(x))[::-1]) * (-1 if x < 0 else 1)"
    findings = diagnosis_of("reverse-integer", text).findings
    assert [f.id for f in findings if f.supported] == ["width-ignored"]


def test_evidence_is_reported_before_the_search_ends(catalog):
    problem, source, seen = catalog.find("coin-change"), Source(GREEDY_COINS), []
    last = diagnose(problem, source, judge(problem, source), None, seen.append, float("inf"))
    assert seen[-1] == last
    assert seen[-2].findings[0].id == "wrong-idea"
    assert seen[-2].summary != last.summary


def test_a_marker_is_not_moved_to_another_legal_value(diagnosis_of):
    text = """
    def setZeroes(grid):
        doomed = 777
        zeros = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if not cell]
        for r, c in zeros:
            grid[r][:] = [doomed] * len(grid[r])
            for row in grid:
                row[c] = doomed
        for row in grid:
            row[:] = [0 if cell == doomed else cell for cell in row]
    """
    found = diagnosis_of("set-matrix-zeroes", text).findings[0]
    assert (found.id, found.line) == ("marker-in-data", 2)
    assert not any(number in found.repair for number in ("776", "778", "-777"))


def test_a_key_that_collides_is_told_so_and_not_shifted(diagnosis_of):
    text = """
    def isAnagram(s, t):
        def weight(word):
            return sum((ord(c) - 90) ** 2 for c in word)
        return weight(s) == weight(t)
    """
    found = diagnosis_of("valid-anagram", text).findings[0]
    assert (found.id, found.proven) == ("colliding-key", True)
    assert "tuple(sorted(" in found.repair


def test_a_repair_does_not_sort_where_sorting_is_the_problem(diagnosis_of):
    text = """
    def sortColors(nums):
        for i in range(len(nums) - 1):
            if nums[i] > nums[i + 1]:
                nums[i], nums[i + 1] = nums[i + 1], nums[i]
    """
    assert not any(
        "sort(" in f.repair or "sorted(" in f.repair
        for f in diagnosis_of("sort-colors", text).findings
    )


@pytest.mark.parametrize(
    ("old", "new", "is_odd"),
    [
        ("(i + j) // 2", "(i + j) // 1", True),
        ("(i + j) // 2", "i + j", True),
        ("a[m] == x", "m + 1 == 1", True),
        ("i = m + 1", "i = m + m", True),
        ("i = m + 1", "i = i", True),
        ("i < j", "i <= j", False),
        ("(i + j) // 2", "i + (j - i) // 2", False),
    ],
)
def test_an_edit_that_only_disables_code_reads_oddly(old, new, is_odd):
    assert reads_oddly(ParsedCode(SEARCH), ParsedCode(SEARCH.replace(old, new))) is is_odd


def test_an_edit_that_throws_away_what_a_loop_built_reads_oddly():
    text = dedent("""
    def f(nums):
        total = 0
        for n in nums:
            total += n
        return total
    """)
    assert reads_oddly(ParsedCode(text), ParsedCode(text.replace("return total", "return nums")))


def test_two_faults_that_one_reference_mends_are_each_named_at_their_line(diagnosis_of):
    text = """
    def merge(intervals):
        out = []
        for start, end in intervals:
            if out and start <= out[-1][1]:
                out[-1][1] = end
            else:
                out.append([start, end])
        return out
    """
    findings = diagnosis_of("merge-intervals", text).findings
    proven = [(finding.id, finding.line) for finding in findings if finding.proven]
    assert proven == [("unsorted-intervals", 2), ("nested-interval", 5)]


def test_a_wrong_special_case_is_no_marker_and_is_removed_whole(diagnosis_of):
    text = """
    def myPow(x, n):
        if n == -2**31:
            return 0.0
        return x**n
    """
    found = diagnosis_of("powx-n", text).findings[0]
    assert (found.id, changes(found)) == ("slip", ["-if n == -2**31:", "-return 0.0"])


def test_another_algorithm_is_not_offered_as_a_repair(diagnosis_of):
    text = """
    def dailyTemperatures(temps):
        out = [0] * len(temps)
        for i in range(len(temps)):
            for j in range(i + 1, len(temps)):
                if temps[j] > temps[i]:
                    out[i] = j - i
                    break
        return out
    """
    assert not any(f.proven for f in diagnosis_of("daily-temperatures", text).findings)


def test_a_deeply_indented_line_of_a_reference_does_not_stall_the_search(catalog, diagnosis_of):
    mistakes = load_reference(catalog.find("combination-sum-iii")).mistakes
    text = next(mistake.source for mistake in mistakes if mistake.id == "any-count")
    assert diagnosis_of("combination-sum-iii", text).findings[0].proven


def test_a_swap_whose_index_changes_under_it_is_put_in_the_other_order(diagnosis_of):
    code = """\
def firstMissingPositive(a):
    for i in range(len(a)):
        while 0 < a[i] <= len(a) and a[a[i] - 1] != a[i]:
            a[i], a[a[i] - 1] = a[a[i] - 1], a[i]
    return next((i + 1 for i, value in enumerate(a) if value != i + 1), len(a) + 1)
"""
    finding = diagnosis_of("first-missing-positive", code).findings[0]
    assert (finding.id, finding.line, finding.proven) == ("overwritten-state", 4, True)
