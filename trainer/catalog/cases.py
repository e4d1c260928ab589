"""This module loads a problem's `cases.py`, which checks its limits and generates its inputs."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import cycle, islice
from random import Random
from typing import Any

from trainer.catalog.inputs import OutsideLimits
from trainer.catalog.notation import parse_input, type_fault
from trainer.catalog.problem import Args, Problem
from trainer.catalog.tables import read_text
from trainer.errors import ContentError, InputError

RANDOM_CASES = 240
_DRAWS_PER_CASE = 4
"""How often to draw before concluding that a small domain has no more distinct inputs."""


class Cases:
    """A problem's loaded `cases.py`, through which inputs are validated and generated.

    Every part of the file is optional here; `trainer check` demands them of shipped problems.
    """

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._path = problem.folder / "cases.py"
        self.defined: dict[str, Any] = {"__name__": "cases", "__file__": str(self._path)}
        if self._path.exists():
            with self._blame():
                exec(compile(read_text(self._path), self._path, "exec"), self.defined)

    def fault(self, args: Args) -> str | None:
        """Returns which of the problem's types or limits the input breaks, if any."""
        if fault := type_fault(self._problem.signature, args):
            return fault
        with self._blame():
            try:
                self.defined.get("validate", lambda *_: None)(*args)
            except OutsideLimits as error:
                return str(error)
        return None

    def parse(self, text: str) -> Args:
        """Parses an input that the learner typed. Raises InputError if it breaks the limits."""
        args = parse_input(self._problem.signature, text)
        if fault := self.fault(args):
            raise InputError(f"That input is outside the problem's limits: {fault}.")
        return args

    def examples(self) -> list[Args]:
        found = []
        for number, example in enumerate(self._problem.examples, 1):
            try:
                found.append(self.parse(example.input))
            except InputError as error:
                raise self._problem.table.fault(f"example {number}: input", str(error)) from None
        return found

    def given(self) -> list[Args]:
        """Returns the inputs that are written out: the examples and the edge cases."""
        with self._blame():
            edges = [list(args) for args in self.defined.get("edges", list)()]
        return [*self.examples(), *edges]

    def for_bank(self) -> list[Args]:
        """Returns the bank's inputs, the same on every machine. An input may occur twice."""
        random = self.random(self._problem.slug, self.count)
        return [*self.given(), *random, *self.worst(self.max_size)]

    @property
    def derives(self) -> bool:
        """Whether inputs derived from the given ones stand in for a generator's."""
        return "generate" not in self.defined and self.count > 0

    def allows(self, args: Args) -> bool:
        """Tells whether the input is within the limits. If `validate` crashes on it, it is not."""
        try:
            return self.fault(args) is None
        except ContentError:  # `validate` may be written with `assert`, or for the examples alone
            return False

    @property
    def count(self) -> int:
        with self._blame():
            return int(self.defined.get("COUNT", RANDOM_CASES))

    @property
    def max_size(self) -> int:
        return int(self.defined.get("MAX_SIZE", 10))

    def random(self, seed: str, count: int) -> list[Args]:
        """Returns up to `count` distinct inputs from the generator."""
        return self._draw(seed, count, self._sizes)

    def mostly_small(self, seed: str, count: int) -> list[Args]:
        """Like `random`, but each size above the median is a third as likely as the one before."""
        sizes = self._sizes
        larger = sorted({size for size in sizes if size > sorted(sizes)[len(sizes) // 2]})
        weights = [3.0 ** -(larger.index(size) + 1) if size in larger else 1 for size in sizes]
        return self._draw(seed, count, Random(seed).choices(sizes, weights, k=count))

    @property
    def _sizes(self) -> list[int]:
        with self._blame():
            return list(self.defined.get("SIZES", range(1, 11)))

    def _draw(self, seed: str, count: int, sizes: list[int]) -> list[Args]:
        if "generate" not in self.defined:
            return []
        rng = Random(seed)
        found: dict[str, Args] = {}
        with self._blame():
            for size in islice(cycle(sizes), count * _DRAWS_PER_CASE):
                args = list(self.defined["generate"](rng, size))
                found.setdefault(repr(args), args)
                if len(found) == count:
                    break
        return list(found.values())

    def worst(self, size: int) -> list[Args]:
        """Returns the hardest inputs of a size, the hardest for the naive approach first."""
        return list(self.each_worst(size))

    def each_worst(self, size: int) -> Iterator[Args]:
        with self._blame():
            make = self.defined.get("worst", lambda *_: ())
            yield from map(list, make(Random(f"{self._problem.slug} {size}"), size))

    @property
    def growth_sizes(self) -> list[int]:
        """The sizes, rising, at which `worst` can be asked for inputs."""
        top = self.max_size
        if top <= 32:
            return list(range(min(top, 3), top + 1))
        return sorted({top, *(round(2 ** (k / 2)) for k in range(6, 62) if 2 ** (k / 2) < top)})

    @property
    def properties(self) -> Mapping[str, Callable[..., object]]:
        """What may set failing inputs apart, such as "a value repeats"; each takes the input."""
        return dict(self.defined.get("PROPERTIES", {}))

    def objection(self, args: Args, expected: Any, got: Any) -> str | None:
        """Returns why `got` is no valid answer, where the statement allows several."""
        with self._blame():
            reason: str | None = self.defined["objection"](args, expected, got)
        return reason

    @contextmanager
    def _blame(self) -> Iterator[None]:
        """Turns any exception into a ContentError that names the line of `cases.py`."""
        try:
            yield
        except ContentError:
            raise
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
            where = f"line {lines[-1]}: " if lines else ""
            raise ContentError(f"{self._path}: {where}{type(error).__name__}: {error}") from None
