"""This module lists what statements often promise of an input, each as a test of a value.

A test may assume any type: one that raises an error on the examples is no promise of theirs.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from graphlib import TopologicalSorter
from itertools import groupby, pairwise
from typing import Any

from trainer.catalog.inputs import trees

Items = Sequence[Any]
Test = Callable[..., object]


def _counts(items: Iterable[Any]) -> list[int]:
    """Returns how often each value occurs, the largest count first."""
    return sorted(Counter(map(repr, items)).values(), reverse=True)


def _distinct(items: Iterable[Any]) -> bool:
    return _counts(items)[:1] in ([], [1])


def _diagonal(rows: Items) -> list[Any]:
    return [row[place] for place, row in enumerate(rows)]


def _turns(items: Items) -> int:
    return len(list(groupby(a < b for a, b in pairwise(items)))) - 1


def _balanced(text: str) -> bool:
    text = re.sub(r"[^()\[\]{}]", "", text)
    while (shorter := re.sub(r"\(\)|\[]|\{}", "", text)) != text:
        text = shorter
    return not text


def _singles_among_equal_repeats(items: Items, singles: int) -> bool:
    counts = _counts(items)
    return counts.count(1) == singles and len(set(counts) - {1}) <= 1


def _untied(scores: Iterable[float], places: int) -> bool:
    """Tells whether it is clear which of the scores are the `places` lowest."""
    return places > 0 and _distinct(sorted(scores)[places - 1 : places + 1])


OF_A_LINE: dict[str, Test] = {
    "ascending": lambda s: list(s) == sorted(s),
    "descending": lambda s: list(s) == sorted(s, reverse=True),
    "distinct": _distinct,
    "distinct but for blanks": lambda s: _distinct(x for x in s if x not in (".", 0, -1)),
    "numbered from zero": lambda s: set(s) == set(range(len(set(s)))),
    "numbered from one": lambda s: set(s) == set(range(1, len(set(s)) + 1)),
    "without zero": lambda s: 0 not in s,
}
"""For the rows, the columns and the cells of a list of lists, as well as for a whole argument."""

OF_A_SEQUENCE: dict[str, Test] = {
    **OF_A_LINE,
    "rotated": lambda s: sum(a > b for a, b in pairwise([*s, *s[:1]])) <= 1,
    "a mountain": lambda s: _turns(s) == 1 and s[0] < s[1],
    "distinct in magnitude": lambda s: _distinct(map(abs, s)),
    "unlike its neighbours": lambda s: all(a != b for a, b in pairwise(s)),
    "without a leading zero": lambda s: len(s) < 2 or s[0] not in (0, "0"),
    "without a trailing zero": lambda s: len(s) < 2 or s[-1] not in (0, "0"),
    "of even length": lambda s: len(s) % 2 == 0,
    "of odd length": lambda s: len(s) % 2 == 1,
    "with one largest": lambda s: not s or s.count(max(s)) == 1,
    "with one smallest": lambda s: not s or s.count(min(s)) == 1,
    "with one commonest": lambda s: _distinct(_counts(s)[:2]),
    "with a majority": lambda s: 2 * _counts(s)[0] > len(s),
    "with one value that repeats": lambda s: sum(n > 1 for n in _counts(s)) == 1,
    "with no value three times": lambda s: max(_counts(s), default=0) < 3,
    "with one single value": lambda s: _singles_among_equal_repeats(s, 1),
    "with two single values": lambda s: _singles_among_equal_repeats(s, 2),
    "starting from zero": lambda s: s[0] == 0,
    "ending in zero": lambda s: s[-1] == 0,
    "balanced": _balanced,
    "of sum zero": lambda s: sum(s) == 0,
    "square": lambda s: all(len(row) == len(s) for row in s),
    "open at the start": lambda s: s[0][0] in (0, "0", "."),
    "open at the end": lambda s: s[-1][-1] in (0, "0", "."),
    "symmetric": lambda s: list(map(tuple, s)) == list(zip(*s)),
    "of one diagonal value": lambda s: len(s) == len(s[0]) and len(_counts(_diagonal(s))) == 1,
    "without a row that names itself": lambda s: all(i not in row for i, row in enumerate(s)),
    "an undirected graph": lambda s: all(i in s[j] for i, row in enumerate(s) for j in row),
}


def _pairs(items: Items, total: float) -> int:
    counts = Counter(items)
    return sum(counts[total - item] - (2 * item == total) for item in items) // 2


OF_A_SEQUENCE_AND_A_NUMBER: dict[str, Test] = {
    "holds it": lambda s, k: k in s,
    "is a multiple of it in length": lambda s, k: len(s) % k == 0,
    "has a pair of that sum": lambda s, k: _pairs(s, k) > 0,
    "has no two pairs of that sum": lambda s, k: _pairs(s, k) < 2,
    "has one nearest to it": lambda s, k: _untied((abs(x - k) for x in s), 1),
    "has that many commonest": lambda s, k: _untied((-n for n in _counts(s)), k),
    "has that many nearest points": lambda s, k: _untied((x * x + y * y for x, y in s), k),
}


def _traversals(other: Items, inorder: Items) -> bool:
    """Tells whether a tree has this inorder, and `other` for its preorder."""
    stack, waiting = [], list(reversed(inorder))
    for value in other:
        stack.append(value)
        while stack and stack[-1:] == waiting[-1:]:
            stack.pop()
            waiting.pop()
    return not stack and not waiting


OF_TWO_SEQUENCES: dict[str, Test] = {
    "holds its values": lambda s, t: set(map(repr, s)) >= set(map(repr, t)),
    "shares no value with it": lambda s, t: set(map(repr, s)).isdisjoint(map(repr, t)),
    "holds all its items": lambda s, t: Counter(s) >= Counter(t),
    "differs from it": lambda s, t: s != t,
    "is the preorder of its inorder": _traversals,
    "is the postorder of its inorder": lambda s, t: _traversals(s[::-1], t[::-1]),
    "has an open cell there": lambda s, t: len(t) == 2 and not s[t[0]][t[1]],
}


def _components(edges: Items) -> int:
    groups: list[set[Any]] = []
    for ends in map(set, edges):
        joined = ends.union(*(group for group in groups if group & ends))
        groups = [joined, *(group for group in groups if not group & ends)]
    return len(groups)


def _acyclic(edges: Items) -> bool:
    sorter = TopologicalSorter[Any]()
    for start, end in edges:
        sorter.add(end, start)
    sorter.prepare()
    return True


def starts(edges: Items) -> list[Any]:
    """Returns each vertex once for every edge that leaves it beyond those that enter it."""
    return sorted((Counter(a for a, _ in edges) - Counter(b for _, b in edges)).elements())


OF_PAIRS: dict[str, Test] = {
    "without loops": lambda pairs: all(a != b for a, b in pairs),
    "in order": lambda pairs: all(a <= b for a, b in pairs),
    "distinct": _distinct,
    "distinct either way round": lambda pairs: _distinct(map(sorted, pairs)),
    "disjoint": lambda pairs: all(a[1] < b[0] for a, b in pairwise(sorted(pairs))),
    "at most touching": lambda pairs: all(a[1] <= b[0] for a, b in pairwise(sorted(pairs))),
    "connected": lambda pairs: _components(pairs) <= 1,
    "a forest": lambda pairs: len(pairs) + _components(pairs) == len({x for p in pairs for x in p}),
    "acyclic": _acyclic,
    "one trail": lambda pairs: len(starts(pairs)) <= 1,
}
"""For edges and intervals."""


def _heights(tree: trees.Tree) -> list[tuple[int, int]]:
    """Returns the heights of each node's two subtrees."""
    heights: dict[int | None, tuple[int, int]] = {None: (-1, -1)}
    for node, (left, right) in reversed(trees.children(tree).items()):
        heights[node] = (1 + max(heights[left]), 1 + max(heights[right]))
    return [pair for node, pair in heights.items() if node is not None]


OF_A_TREE: dict[str, Test] = {
    "complete": lambda tree: None not in tree,
    "perfect": lambda tree: all(left == right for left, right in _heights(tree)),
    "balanced": lambda tree: all(abs(left - right) < 2 for left, right in _heights(tree)),
    "full": lambda tree: all(bool(left) == bool(right) for left, right in _heights(tree)),
}


def spelling(text: str) -> set[str]:
    """Returns each three neighbouring symbols, where a word is one symbol and so is a number.

    What has a grammar, such as an expression or a numeral, stays close to it by keeping to these.
    """
    if not text.strip("()[]{}*"):  # brackets alone may come in any order, unless all are balanced
        return set(text)
    if not set(text) <= set("IVXLCDM"):
        text = re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", text))
    plain = "^" + re.sub(r"(0(?=\d))?\d+", r"\g<1>1", text) + "$"
    return {plain[i : i + 3] for i in range(len(plain) - 2)}


def tokens(texts: Sequence[str]) -> set[tuple[bool, ...]]:
    """Returns where numbers stand among other tokens, if there are both, as in a postfix sum."""
    numbers = tuple(text.lstrip("-").isdigit() for text in texts)
    return {numbers} if len(set(numbers)) == 2 else {numbers[:1]}
