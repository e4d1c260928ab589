"""Looks for the fewest and likeliest edits with which failing code passes the whole bank."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from trainer.catalog.problem import SLIP
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.repair.candidates import (
    MASKING_KINDS,
    CandidateEdit,
    generic_repairs,
    pitfall_repairs,
    priority,
)
from trainer.diagnosis.repair.generic.edits import single_edits
from trainer.diagnosis.repair.trials import RepairTester
from trainer.diagnosis.running.deadline import Deadline
from trainer.judge.case import Case
from trainer.judge.languages.language import Outcome
from trainer.syntax.edits import EditKind
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.splices import apply_splices

Repair = tuple[CandidateEdit, ...]

_FIRST_BATCH, _LARGEST_BATCH = 8, 128
_SMALL, _COMMON = 2, 3
"""The highest costs of the edits that overrule a broad repair, and of those tried in pairs."""
_BEAM = 5
_MOST_SCORED = 160
_MOST_BLIND_PAIRS = 600
_MOST_EDITS = 3


class RepairSearch:
    """A RepairSearch tries edits in order of likelihood, and keeps the repair found in `best`."""

    def __init__(
        self,
        code: ParsedCode,
        failure: Failure,
        order: list[str],
        scores: dict[int, float],
        tester: RepairTester,
        deadline: Deadline,
    ) -> None:
        self._code, self._failure, self._order, self._scores = code, failure, order, scores
        self._tester, self._deadline = tester, deadline
        self._seen = {code.text}
        self._promising: dict[Repair, float] = {}
        """Repairs that fail, but changed the failing case's outcome and not for the worse."""
        self.best: Repair | None = None
        """Proven. It stands if time runs out while a finer one is looked for."""
        self.tried = 0

    def run(self) -> None:
        code, failure = self._code, self._failure
        known = self._deadline.collect(pitfall_repairs(code, failure, self._order))
        if self._try([(c,) for c in known if not c.edit.broad], extra_time=True):
            return
        singles = self._deadline.collect(single_edits(code))
        generic = self._deadline.collect(generic_repairs(code, failure, self._order, singles))
        generic.sort(key=lambda candidate: priority(code, failure, self._scores, candidate.edit))
        if failure.verdict.leaks_state:
            self._stop_leak(generic)
            return
        labelled = [c for c in generic if c.pitfall != SLIP and c.edit.cost <= _COMMON]
        if self._try([(c,) for c in labelled if not c.edit.broad]):
            return
        with self._deadline.share(0.4):
            self._try([(c,) for c in known if c.edit.broad], extra_time=failure.shows("too-slow"))
        if self.best:
            with self._deadline.share(0.1):
                self._try([(c,) for c in _smaller_edits(generic, self.best[0].edit.line)])
            return
        verdict = failure.verdict
        if self._tester.is_costly or (
            failure.shows("too-slow") and 2 * verdict.passed > verdict.total
        ):
            # Code that is right but slow seldom has a small cure, and each try takes long.
            with self._deadline.share(0.3):
                self._try([(c,) for c in generic if c.edit.cost <= _COMMON])
            return
        with self._deadline.share(0.5):
            self._try([(c,) for c in generic])
        if not self.best:
            common = [c for c in generic if c.edit.cost <= _COMMON]
            self._combine([c for c in known if not c.edit.broad], known, common)

    def text(self, repair: Repair) -> str | None:
        splices = (splice for candidate in repair for splice in candidate.edit.splices)
        return apply_splices(self._code.text, splices)

    def _stop_leak(self, generic: list[CandidateEdit]) -> None:
        """Tries edits of scope on the whole bank, since no single case shows leaked state."""
        for candidate in generic:
            if candidate.edit.kind is EditKind.SCOPE and (text := self.text((candidate,))):
                self.tried += 1
                if self._tester.proves(text):
                    self.best = (candidate,)
                    return

    def _combine(
        self, narrow: list[CandidateEdit], known: list[CandidateEdit], common: list[CandidateEdit]
    ) -> None:
        """Builds on the edits that did most good, a few at a time, the cheap additions first."""
        stages = [
            [*narrow, *(c for c in common if c.edit.cost == 1)],
            [c for c in common if c.edit.cost == 2],
            [*(c for c in known if c.edit.broad), *(c for c in common if c.edit.cost == 3)],
        ]
        partial_repairs = self._best_partial_repairs(1)
        plan = [(partial_repairs, stages[0]), (partial_repairs, stages[1])]
        if self._try(islice(combinations(narrow, 2), _MOST_BLIND_PAIRS)) or self._extend(plan):
            self._drop_needless()
            return
        deeper = self._best_partial_repairs(_MOST_EDITS - 1)[:2]
        plan = [(deeper, stages[0]), (partial_repairs[:2], stages[2]), (deeper, stages[1])]
        if self._extend([*plan, (partial_repairs[2:], stages[2])]):
            self._drop_needless()

    def _extend(self, plan: list[tuple[list[tuple[Repair, Case]], list[CandidateEdit]]]) -> bool:
        return any(
            self._try([(*partial, addition) for addition in additions], still_failing)
            for partial_repairs, additions in plan
            for partial, still_failing in partial_repairs
        )

    def _drop_needless(self) -> None:
        for candidate in self.best or ():
            rest = tuple(other for other in self.best or () if other is not candidate)
            if rest and (text := self.text(rest)) and self._tester.proves(text):
                self.best = rest

    def _best_partial_repairs(self, length: int) -> list[tuple[Repair, Case]]:
        """Returns the failing repairs of a length that score best, each with a case it fails."""
        tester = self._tester
        repairs = [repair for repair in self._promising if len(repair) == length]
        repairs.sort(key=lambda repair: _penalty(repair) - self._promising[repair])
        repairs = repairs[:_MOST_SCORED]
        texts = [self.text(repair) or "" for repair in repairs]
        columns = [
            [tester.closeness(run.case, o) for o in tester.outcomes(texts, run.case)]
            for run in tester.scoring_cases
        ]
        distinct: dict[tuple[float, ...], Repair] = {}
        for repair, row in sorted(zip(repairs, zip(*columns)), key=lambda p: _penalty(p[0])):
            distinct.setdefault((*row, repair[-1].edit.line), repair)
        rows = sorted(distinct, key=lambda row: 4 * _penalty(distinct[row]) - sum(row[:-1]))
        return [
            (
                distinct[row],
                next(
                    (s for s, c in zip(tester.scoring_cases, row) if c < 1), tester.scoring_cases[0]
                ).case,
            )
            for row in rows[:_BEAM]
        ]

    def _try(
        self, repairs: Iterable[Repair], first: Case | None = None, extra_time: bool = False
    ) -> bool:
        for batch in self._batches(repairs):
            texts = self._screened(batch, first, extra_time)
            for text in self._tester.proven(texts, extra_time):
                self.best = batch[text]
                return True
        return False

    def _batches(self, repairs: Iterable[Repair]) -> Iterator[dict[str, Repair]]:
        """Yields batches of edited texts, small at first, since the likeliest come first."""
        batch: dict[str, Repair] = {}
        size = _LARGEST_BATCH if self._tester.is_costly else _FIRST_BATCH
        for repair in repairs:
            if (text := self.text(repair)) and text not in self._seen:
                self._seen.add(text)
                batch[text] = repair
            if len(batch) == size:
                yield batch
                batch, size = {}, min(2 * size, _LARGEST_BATCH)
        yield batch

    def _screened(
        self, batch: dict[str, Repair], first: Case | None, extra_time: bool
    ) -> Sequence[str]:
        self._deadline.check()
        self.tried += len(batch)
        tester = self._tester
        if tester.is_costly:
            return self._faster(batch)
        run = tester.scoring_cases[0]
        case = first or run.case
        before = tester.closeness(run.case, run.outcome)
        passing = []
        for text, outcome in zip(batch, tester.outcomes(list(batch), case, extra_time)):
            after = tester.closeness(case, outcome)
            if after == 1:
                passing.append(text)
            own = batch[text][-1].edit.kind is None and outcome.answered
            if own or after > before or _crashes_later(run.outcome, outcome, batch[text]):
                self._promising[batch[text]] = after
        return passing

    def _faster(self, batch: dict[str, Repair]) -> list[str]:
        """Keeps the edits that run fewer lines, and cures of slowness that may save built-ins."""
        alive = self._tester.surviving(list(batch))
        before, *work = self._tester.lines_run([self._code.text, *alive])
        savers = sorted((w, i) for i, w in enumerate(work) if w < 0.97 * before)
        slowing = {name for name, pitfall in pitfalls().items() if "too-slow" in pitfall.shows_as}
        named = [text for text in alive if batch[text][0].pitfall in slowing][:2]
        return list(dict.fromkeys([*(alive[index] for _, index in savers), *named]))


def _smaller_edits(generic: list[CandidateEdit], line: int) -> list[CandidateEdit]:
    """Returns the edits that would show a broad repair at this line to be hiding a slip."""
    small = [candidate for candidate in generic if candidate.edit.kind not in MASKING_KINDS]
    near = [c for c in small if abs(c.edit.line - line) <= 2 and isinstance(c.edit.node, ast.expr)]
    same = [c for c in near if c.edit.line == line and c.edit.cost <= _COMMON]
    return [*same, *(candidate for candidate in small if candidate.edit.cost <= _SMALL), *near]


def _penalty(repair: Repair) -> float:
    return sum(0.08 * c.edit.cost * (c.pitfall == SLIP) + 0.1 * c.edit.broad for c in repair)


def _crashes_later(before: Outcome, after: Outcome, repair: Repair) -> bool:
    """Says whether the edit is of the line that crashed, and now another line crashes."""
    if not before.crash or not after.crash:
        return False
    return repair[-1].edit.line == before.crash.line != after.crash.line
