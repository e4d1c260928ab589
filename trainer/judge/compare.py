"""This module compares an answer with the expected one, and says how a wrong one differs."""

import marshal
import math
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from trainer.catalog.problem import Args, Problem
from trainer.catalog.signature import SignatureKind
from trainer.judge.case import Case, pack
from trainer.judge.verdict import Difference
from trainer.text import plural

if TYPE_CHECKING:
    from trainer.catalog.cases import Cases

TOLERANCE = 1e-5
_LARGEST_KEPT = 1 << 15
_ITEMS_NAMED = 8


def _as_is(answer: Any) -> Any:
    return answer


def _sorted_at_both_levels(answer: Any) -> Any:
    return sorted(map(sorted, answer))


# Sorting keeps repeats, so an unordered answer is a multiset: a duplicate is wrong.
_CANONICAL: dict[str, Callable[[Any], Any]] = {
    "any-order": sorted,
    "any-order-nested": _sorted_at_both_levels,
}


class Comparison:
    """A comparison applies one problem's rule, such as `exact` or `any-order`, to answers."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._rule = problem.comparison
        self._canonical = _CANONICAL.get(self._rule, _as_is)

    def answered(self, case: Case, answer: bytes, *, compact: bool) -> Case:
        """Adds a reference's answer to a case. If `compact`, a large one is kept as a digest."""
        data = self.canonical_bytes(answer)
        if compact and len(data) > _LARGEST_KEPT and self._rule not in ("tolerance", "any-valid"):
            return case._replace(answer=sha256(data).digest(), answer_bytes=len(data))
        return case._replace(answer=data, answer_bytes=len(data))

    def objection(self, case: Case, answer: bytes) -> str | None:
        """Returns None for a right answer, or else the reason: empty if the values say it all."""
        if _is_kept_answer(case, answer):
            return None
        if self._rule == "any-valid":
            return self._cases.objection(case.args, *map(marshal.loads, (case.answer, answer)))
        if self._rule == "tolerance":
            return None if close(marshal.loads(case.answer), marshal.loads(answer)) else ""
        if len(answer) != case.answer_bytes:
            return ""
        return None if _is_kept_answer(case, self.canonical_bytes(answer)) else ""

    def difference(self, expected: Any, got: Any) -> Difference | None:
        """Returns the missing, extra and repeated items of an answer whose order is free."""
        if self._rule not in _CANONICAL:
            return None
        wanted, found = (Counter(map(pack, self._canonical(items))) for items in (expected, got))
        surplus = found - wanted
        parts = (
            list((wanted - found).elements()),
            [item for item in surplus if item not in wanted],
            [item for item, count in found.items() if count > max(1, wanted[item])],
        )
        missing, extra, repeated = (tuple(map(marshal.loads, p[:_ITEMS_NAMED])) for p in parts)
        return Difference(missing, extra, repeated, *map(len, parts))

    def remark(self, args: Args, expected: Any, got: Any) -> str:
        """Returns a sentence on where an answer whose order matters goes wrong, or else ""."""
        signature = self._problem.signature
        name = signature.input_names[0]
        if signature.answers_with_prefix:
            if len(got) != len(expected):
                lengths = f"{len(got):,}, not {len(expected):,}"
                return f"It returned {lengths}, as the length of the answer."
            if got == args[0][: len(got)]:
                return f"The start of {name} is unchanged. The answer must be moved there."
        elif signature.in_place and got == args[0]:
            return f"{name} is unchanged. The answer is what is left in it, not what is returned."
        if self._rule in _CANONICAL or type(expected) is not list:
            return ""
        place = next((i for i, pair in enumerate(zip(expected, got)) if not close(*pair)), None)
        if place is None:
            return f"The answer has {plural(len(got), 'item')}, not {len(expected):,}."
        if signature.kind is SignatureKind.DESIGN:
            call = f"{args[0][place]}({', '.join(map(repr, args[1][place]))[:60]})"
            return f"Call {place + 1}, {call}, returned {got[place]!r}, not {expected[place]!r}."
        if Counter(map(pack, expected)) == Counter(map(pack, got)):
            return "The items are right, but their order is not."
        return f"The first difference is at index {place}."

    @cached_property
    def _cases(self) -> "Cases":
        from trainer.catalog.cases import Cases

        return Cases(self._problem)

    def canonical_bytes(self, answer: bytes) -> bytes:
        if self._canonical is _as_is:
            return answer
        return pack(self._canonical(marshal.loads(answer)))


def _is_kept_answer(case: Case, data: bytes) -> bool:
    return case.answer == (sha256(data).digest() if case.digested else data)


def close(expected: Any, got: Any) -> bool:
    if type(expected) is list and type(got) is list:
        return len(expected) == len(got) and all(map(close, expected, got))
    if type(expected) is float and type(got) is float:
        return math.isclose(expected, got, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    return bool(expected == got)
