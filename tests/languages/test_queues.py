"""The queues that JavaScript is given, against Python's own."""

import heapq
import marshal
from collections import deque

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trainer.catalog.signature import parse_signature
from trainer.judge.case import Limits, unanswered
from trainer.judge.languages.language import RunRequest

DRIVER = """
function drive(steps) {
    const all = [new Queue(), new MinPriorityQueue(), new PriorityQueue((a, b) => a > b)];
    return steps.map((step) => all.flatMap((q) => [
        step < 0 ? q.dequeue() : q.enqueue(step).size(), q.front(), q.back(),
    ]).map((seen) => seen ?? -1));
}
"""


def expected(steps):
    queue, heap = deque(), []
    for step in steps:
        if step < 0:
            firsts = (queue.popleft(), heapq.heappop(heap)) if heap else (-1, -1)
        else:
            queue.append(step)
            heapq.heappush(heap, step)
            firsts = len(queue), len(heap)
        ends = [queue[0], queue[-1], heap[0], max(heap)] if heap else [-1] * 4
        yield [firsts[0], *ends[:2], *[firsts[1], *ends[2:]] * 2]


@pytest.mark.parametrize("language", ["javascript"], indirect=True)
@settings(max_examples=3, suppress_health_check=list(HealthCheck))
@given(st.lists(st.lists(st.integers(-4, 9), max_size=60), min_size=20, max_size=20))
def test_each_gives_its_items_in_order(language, sandbox, sequences):
    signature = parse_signature("drive(steps: int[]) -> int[][]")
    cases = [unanswered([steps]) for steps in sequences]
    outcomes = language.run(
        sandbox, RunRequest(signature, DRIVER, cases, Limits(9, 9), False, None)
    )
    assert [marshal.loads(o.answer) for o in outcomes] == [list(expected(s)) for s in sequences]
