import pytest

from trainer.judge.languages.compiled.crashes import RuntimeFailure, StackFrame
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.stack import suspects_locals
from trainer.judge.verdict import STACK_OVERFLOW

RECURSION = RuntimeFailure(STACK_OVERFLOW, frames=[StackFrame(3, "walk")] * 2)


@pytest.mark.parametrize(
    ("language", "text", "suspected"),
    [
        ("cpp", "long long dp[n + 1];", True),
        ("cpp", "int a = 0, b = 1; char cube[99][99][99];", True),
        ("cpp", "pair<int, int> best[100005];", True),
        ("cpp", "Node *nodes[N];", True),
        ("cpp", "array<int, 1000000> seen{};", True),
        ("cpp", "int counts[26], steps[] = {1, -1}; return grid[r][c] * nums[i];", False),
        ("rust", "let dp = [0; N + 1];", True),
        ("rust", "let dp = [[0; 50]; 100000];", True),
        ("rust", "let dp = vec![vec![0; n]; m]; let counts = [0; 26]; dp[0][0];", False),
        ("java", "int dp[] = new int[9999999];", False),
    ],
)
def test_recursion_gets_a_larger_stack_only_beside_a_large_array(language, text, suspected):
    assert suspects_locals(RECURSION, language, SourceText(text)) is suspected


def test_a_stack_that_one_call_filled_is_no_recursion():
    assert suspects_locals(
        RuntimeFailure(STACK_OVERFLOW, frames=[StackFrame(3)]), "cpp", SourceText("Table table;")
    )
