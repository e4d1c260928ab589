from threading import Event

import pytest

from benchmarks.diagnosis_faults import known_mistakes, marked_styles, planted, unmarked
from trainer.diagnosis.diagnose import diagnose, rank
from trainer.diagnosis.repair import search
from trainer.errors import Cancelled
from trainer.judge.judging import judge
from trainer.judge.source import Source

SUBSETS = """\
class Solution:
    def subsets(self, nums):
        found, path = [], []
        def extend(start):
            found.append(path[:])  # keep this one
            for i in range(start, len(nums)):
                path.append(nums[i])
                extend(i + 1)
                path.pop()
        extend(0)
        return found
"""
NO_UNDO = SUBSETS.replace("                path.pop()\n", "")


def proven(diagnosis):
    return [(finding.id, finding.line) for finding in diagnosis.findings if finding.proven]


@pytest.mark.parametrize(
    ("slug", "style", "pitfall"),
    [
        ("subsets", "one-liners", "missing-undo"),
        ("subsets", "one-liners", "missing-base-case"),
        ("subsets", "slices-and-tabs", "wrong-pointer"),
        ("subsets", "generator", "no-copy"),
        ("permutations", "swap-helper", "missing-undo"),
        ("subsets-ii", "take-or-skip", "no-dedupe"),
        ("palindrome-partitioning", "prefixes", "slice-bounds"),
        ("n-queens", "fresh-lists", "diagonal-key"),
        ("n-queens", "compares-queens", "diagonal-key"),
        ("n-queens", "chained-flags", "diagonal-key"),
        ("n-queens", "helpers", "missing-undo"),
        ("sudoku-solver", "place-and-remove", "box-index"),
        ("unique-paths-iii", "counts-on-self", "bounds-after-access"),
        ("word-search-ii", "nested-dicts", "word-reported-twice"),
        ("target-sum", "one-row", "knapsack-order"),
        ("combination-sum-iv", "calls-itself", "no-pruning"),
        ("combination-sum-iii", "common-editorial", "missing-base-case"),
        ("combination-sum-iv", "common-dict-table", "knapsack-order"),
        ("permutations", "common-pop-and-insert", "missing-undo"),
        ("permutations", "common-rotating", "missing-base-case"),
        ("subsets-ii", "usual-iterative", "no-copy"),
        ("sudoku-solver", "usual-box-side-named", "box-index"),
        ("sudoku-solver", "usual-one-loop-check", "box-index"),
        ("the-maze", "common-rolling", "missing-base-case"),
        ("unique-paths-iii", "common-counting-empties", "missing-base-case"),
        ("word-break", "common-queue", "no-pruning"),
        ("word-search", "common", "missing-base-case"),
    ],
)
def test_a_planted_pitfall_is_proven_by_name(catalog, diagnosis_of, slug, style, pitfall):
    faults = planted(catalog.find(slug))
    fault = next(f for f in faults if f.name.startswith(style) and f.pitfall == pitfall)
    assert [name for name, _ in proven(diagnosis_of(slug, fault.source))] == [pitfall]


def test_a_proof_names_the_line_and_its_repair_is_accepted(catalog, diagnosis_of):
    problem, diagnosis = catalog.find("subsets"), diagnosis_of("subsets", NO_UNDO)
    first = diagnosis.findings[0]
    assert proven(diagnosis) == [("missing-undo", 7)]
    assert first.repaired_source == SUBSETS
    assert "+                path.pop()\n" in first.repair
    assert judge(problem, Source(first.repaired_source)).accepted
    assert {finding.id for finding in diagnosis.findings} == set(problem.pitfalls)


def test_what_is_free_to_show_gives_away_neither_line_nor_repair(diagnosis_of):
    diagnosis = diagnosis_of("subsets", NO_UNDO)
    free = diagnosis.summary + diagnosis.findings[0].message + diagnosis.findings[0].evidence
    assert "pop" not in free
    assert "line" not in free.lower()


def test_a_repair_keeps_pasted_indentation_line_endings_and_comments(diagnosis_of):
    def pasted(text):
        return "".join(f"  {line}\r\n" for line in text.replace("this one", "é ☃").splitlines())

    diagnosis = diagnosis_of("subsets", pasted(NO_UNDO), as_is=True)
    assert diagnosis.findings[0].repaired_source == pasted(SUBSETS)


def test_a_base_case_is_taken_from_a_reference_in_the_learners_names(diagnosis_of):
    text = """
    class Solution:
        def findTargetSumWays(self, values, goal):
            @cache
            def count(at, so_far):
                return count(at + 1, so_far + values[at]) + count(at + 1, so_far - values[at])
            return count(0, 0)
    """
    first = diagnosis_of("target-sum", text).findings[0]
    assert (first.id, first.borrowed) == ("missing-base-case", True)
    assert "+            if at == len(values):\n" in first.repair
    assert "so_far == goal" in first.repair


def test_a_search_with_no_start_index_is_given_one(diagnosis_of):
    text = """
    class Solution:
        def combinationSum(self, candidates, target):
            found = []
            def extend(path):
                if sum(path) == target:
                    found.append(path)
                for value in candidates:
                    if sum(path) + value <= target:
                        extend(path + [value])
            extend([])
            return found
    """
    assert proven(diagnosis_of("combination-sum", text)) == [("wrong-pointer", 7)]


def test_a_walk_that_forgets_its_route_is_repaired(catalog, diagnosis_of):
    text = """
    def exist(board, word):
        rows, columns = range(len(board)), range(len(board[0]))
        def walk(r, c, i):
            if i == len(word):
                return True
            if r not in rows or c not in columns or board[r][c] != word[i]:
                return False
            steps = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            return any(walk(y, x, i + 1) for y, x in steps)
        return any(walk(r, c, 0) for r in rows for c in columns)
    """
    repaired = diagnosis_of("word-search", text).findings[0].repaired_source
    assert judge(catalog.find("word-search"), Source(repaired)).accepted


def test_the_result_of_append_is_not_passed_on_as_a_path(diagnosis_of):
    text = """
    def permute(nums):
        def extend(path):
            if len(path) == len(nums):
                yield path
            for value in set(nums) - set(path):
                yield from extend(path.append(value))
        return list(extend([]))
    """
    assert "extend(path + [value])" in diagnosis_of("permutations", text).findings[0].repair


def test_an_item_tried_in_a_plain_loop_is_put_back(catalog, diagnosis_of):
    slug = "reconstruct-itinerary"
    fault = next(f for f in known_mistakes(catalog.find(slug)) if f.name == "ticket-not-returned")
    assert [name for name, _ in proven(diagnosis_of(slug, fault.source))] == ["missing-undo"]


def test_code_that_sleeps_is_not_run_again(diagnosis_of):
    sleeper = SUBSETS.replace("extend(0)", "__import__('time').sleep(60)")
    assert "waits" in diagnosis_of("subsets", sleeper).summary


def test_a_mistake_in_no_list_is_a_slip(diagnosis_of):
    diagnosis = diagnosis_of("subsets", SUBSETS.replace("extend(0)", "extend(1)"))
    assert proven(diagnosis) == [("slip", 10)]


def test_two_mistakes_are_both_named(diagnosis_of):
    diagnosis = diagnosis_of("subsets", NO_UNDO.replace("path[:]", "path"))
    assert proven(diagnosis) == [("no-copy", 5), ("missing-undo", 7)]
    assert "two changes" in diagnosis.summary


def test_a_pitfall_is_not_named_for_hiding_a_slip(diagnosis_of):
    """A second base case would make this pass too."""
    diagnosis = diagnosis_of(
        "subsets",
        """
        def subsets(nums):
            def rest(i):
                if i > len(nums):
                    return [[]]
                return [more + tail for tail in rest(i + 1) for more in ([], [nums[i]])]
            return rest(0)
        """,
    )
    assert proven(diagnosis) == [("slip", 3)]


def test_evidence_is_withdrawn_once_something_else_is_proven(catalog, diagnosis_of):
    text = SUBSETS.replace("extend(i + 1)", "extend(i)")
    problem = catalog.find("subsets")
    ranking = rank(problem, Source(text), judge(problem, Source(text)))
    assert [f.id for f in ranking.findings if f.supported] == ["missing-base-case"]
    assert [f.id for f in diagnosis_of("subsets", text).findings if f.supported] == [
        "wrong-pointer"
    ]


def test_state_that_outlives_a_call_is_repaired(diagnosis_of):
    diagnosis = diagnosis_of(
        "subsets",
        """
        class Solution:
            found = []
            def subsets(self, nums):
                for mask in range(1 << len(nums)):
                    self.found.append([x for i, x in enumerate(nums) if mask >> i & 1])
                return self.found
        """,
    )
    assert proven(diagnosis) == [("slip", 2)]


def test_a_wrong_idea_is_not_proven_and_still_gets_its_smallest_input(diagnosis_of):
    diagnosis = diagnosis_of("subsets", "def subsets(nums):\n    return [[], nums]\n")
    assert proven(diagnosis) == []
    assert "nothing is proven" in diagnosis.summary
    assert sorted(diagnosis.smallest.args[0]) == [0, 1]


def test_a_failure_inside_the_search_leaves_the_ranking(catalog, monkeypatch):
    monkeypatch.delenv("TRAINER_DEBUG")
    monkeypatch.setattr(search.RepairSearch, "run", lambda self: 1 / 0)
    problem, source = catalog.find("subsets"), Source(NO_UNDO)
    verdict = judge(problem, source)
    diagnosis = diagnose(problem, source, verdict, seconds=300)
    assert diagnosis.findings == rank(problem, source, verdict).findings
    assert "no fault of your code" in diagnosis.summary


def test_running_out_of_time_is_no_error_but_cancelling_is(catalog):
    problem, source, cancel = catalog.find("subsets"), Source(NO_UNDO), Event()
    verdict = judge(problem, source)
    diagnosis = diagnose(problem, source, verdict, seconds=0)
    assert proven(diagnosis) == []
    assert "Time ran out" in diagnosis.summary
    cancel.set()
    with pytest.raises(Cancelled):
        diagnose(problem, source, verdict, cancel)


def test_a_wider_base_case_is_not_named_when_its_own_test_has_a_slip(diagnosis_of):
    diagnosis = diagnosis_of(
        "subsets",
        """
        def subsets(nums):
            def rest(i):
                if i == nums:
                    return [[]]
                return [more + tail for tail in rest(i + 1) for more in ([], [nums[i]])]
            return rest(0)
        """,
    )
    assert proven(diagnosis) == [("slip", 3)]


def test_a_slip_in_drawing_the_board_is_not_called_a_diagonal(catalog, diagnosis_of):
    right = unmarked(marked_styles(catalog.find("n-queens"))["fresh-lists"])
    diagnosis = diagnosis_of("n-queens", right.replace("(n-i-1)", "(n+i-1)"))
    assert [name for name, _ in proven(diagnosis)] == ["slip"]
