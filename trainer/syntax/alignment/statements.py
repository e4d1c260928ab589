"""Pairs the statements of two programs, block by block, by the tokens that they share."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from trainer.syntax.nodes import is_inert
from trainer.syntax.parsed_code import ParsedCode

Compound = ast.If | ast.While | ast.For
Pair = tuple[ast.stmt, ast.stmt]
_TOKEN = re.compile(r"self\.\w+|\.?\w+|[<>=!+\-*/|&^]=|\*\*|//|<<|>>|[^\s,()]")
_LEAST_SIMILARITY = 0.35


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def header(code: ParsedCode, statement: ast.stmt) -> str:
    """Returns a statement's text without the blocks in it."""
    if isinstance(statement, ast.If | ast.While):
        return f"{type(statement).__name__.lower()} {code.key(statement.test)}"
    if isinstance(statement, ast.For):
        return f"for {code.key(statement.target)} in {code.key(statement.iter)}"
    return code.key(statement).partition("\n")[0]


def steps_in(block: list[ast.stmt]) -> list[ast.stmt]:
    """Leaves out what is inert, and nested functions, which are paired on their own."""
    kept = (s for s in block if not is_inert(s) or isinstance(s, ast.Nonlocal))
    return [s for s in kept if not isinstance(s, ast.FunctionDef | ast.ClassDef)]


def bag(words: list[str]) -> Counter[object]:
    return Counter([*words, *pairwise(words)])


def similarity(one: Counter[object], other: Counter[object]) -> float:
    shared = sum(min(count, other[item]) for item, count in one.items() if item in other)
    return 2 * shared / max(1, one.total() + other.total())


class Matching(NamedTuple):
    """A Matching holds the pairs of two blocks, in order, and a score of all that they share."""

    score: float
    pairs: tuple[Pair, ...]


class StatementMatcher:
    """A StatementMatcher finds the best matching of two blocks that keeps their order."""

    def __init__(self, words: Callable[[ast.stmt], list[str]]) -> None:
        """`words` gives the tokens of a statement's header, whichever program it is from."""
        self._words = words
        self._bags: dict[ast.stmt, Counter[object]] = {}
        self._known: dict[tuple[int, int], Matching] = {}

    def match(self, mine: list[ast.stmt], theirs: list[ast.stmt]) -> Matching:
        if (key := (id(mine), id(theirs))) not in self._known:
            others = steps_in(theirs)
            row = [Matching(0.0, ())] * (len(others) + 1)
            for own in steps_in(mine):
                above, row = row, [row[0]]
                for place, other in enumerate(others):
                    options = [above[place + 1], row[place]]
                    if weight := self._weight(own, other):
                        score, pairs = above[place]
                        options.append(Matching(score + weight, (*pairs, (own, other))))
                    row.append(max(options, key=lambda option: option.score))
            self._known[key] = row[-1]
        return self._known[key]

    def all_pairs(self, mine: list[ast.stmt], theirs: list[ast.stmt]) -> Iterator[Pair]:
        for own, other in self.match(mine, theirs).pairs:
            yield own, other
            if isinstance(own, Compound) and isinstance(other, Compound):
                yield from self.all_pairs(own.body, other.body)
                yield from self.all_pairs(own.orelse, other.orelse)

    def alike(self, own: ast.stmt, other: ast.stmt) -> float:
        for statement in {own, other} - self._bags.keys():
            self._bags[statement] = bag(self._words(statement))
        return similarity(self._bags[own], self._bags[other])

    def _weight(self, own: ast.stmt, other: ast.stmt) -> float:
        if isinstance(own, Compound) and isinstance(other, Compound):
            inner = self.match(own.body, other.body).score
            inner += self.match(own.orelse, other.orelse).score
            weight = inner + self.alike(own, other) - 0.4 * (type(own) is not type(other))
        elif isinstance(own, Compound) or isinstance(other, Compound):
            return 0.0
        else:
            weight = self.alike(own, other) + 0.15 * (type(own) is type(other))
        return weight if weight >= _LEAST_SIMILARITY else 0.0
