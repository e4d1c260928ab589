"""Looks for a small repair in stages: it keeps an edit that gets further, and searches on."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, islice

from trainer.catalog.problem import SLIP
from trainer.diagnosis.evidence.fault_localisation import suspiciousness_by_line
from trainer.diagnosis.evidence.symptoms import describe_failure
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.repair.candidates import Candidates
from trainer.diagnosis.repair.code import Code
from trainer.diagnosis.repair.generic.syntax_errors import syntax_edits
from trainer.diagnosis.repair.references import Aligner
from trainer.diagnosis.repair.rounds import CandidateEdit, Round
from trainer.diagnosis.repair.size import MOST_LINES, diff_length, is_small_enough
from trainer.diagnosis.repair.stages import Stage, Step, crashes_later, rank_after
from trainer.diagnosis.repair.subsets import combined_edits
from trainer.diagnosis.repair.trees.candidates import TreeCandidates, TreeEdits
from trainer.diagnosis.repair.trials import Trials
from trainer.diagnosis.repair.undoing import with_a_change_undone, without_leftovers
from trainer.diagnosis.running.quick_runs import QuickRunner, is_unfinished
from trainer.judge.languages.language import Outcome
from trainer.judge.verdict import Status
from trainer.splices import apply_splices
from trainer.syntax.parsed_code import ParsedCode

_FIRST_BATCH, _LARGEST_BATCH = 16, 160
_MOST_STAGES = 4
_LARGEST_FOR_EVERY_EDIT = 2_000
_FEW_LINES, _WORK_FOR_FEWER = 4, 500_000
_LIKELY = 1.0
"""An edit of a lower cost is kept if it changes an answer at all, for better or worse."""
_EDITS_AT_A_TIME, _DELAY_OF_THE_REST = 300, 0.35
_ROOT_DELAYS = (-3.0, -1.7, -1.2, -1.1, -0.8, 0.4)
_DELAYS = (0.0, 0.1, 0.3, 0.35, 0.55, 1.2)
"""A round waits so long after its stage's rank. Single edits of the learner's own code go first."""


class RepairSearch:
    """A RepairSearch takes up the most promising round of edits next, until one is proven."""

    def __init__(
        self,
        code: Code,
        failure: Failure,
        order: list[str],
        trials: Trials,
        quick: QuickRunner,
    ) -> None:
        self._code, self._failure, self._order = code, failure, order
        self._trials, self._quick = trials, quick
        self._aligner = Aligner(quick, [*trials.cases[:1], *trials.cases[-2:]])
        [row] = trials.outcomes([code.text], trials.cases)
        self._root = self._stage(code.text, (), row)
        self._queue: list[tuple[float, int, Stage, Iterator[CandidateEdit]]] = []
        self._seen, self._behaviours, self._turns = {code.text}, Counter[object](), count()
        self._tree_edits: TreeEdits | None = None
        self.best: Stage | None = None
        """Proven. It stands if the budget runs out while a finer one is looked for."""
        self._good_enough_at = math.inf
        """The work after which `best` is taken as it is."""
        self.right_but_slow: Stage | None = None
        self.tried = 0

    def run(self) -> None:
        self._enqueue(self._root)
        while self._queue and not self._is_done:
            rank, _, stage, edits = heapq.heappop(self._queue)
            self._try(stage, taken := list(islice(edits, _EDITS_AT_A_TIME)))
            if len(taken) == _EDITS_AT_A_TIME:
                later = max(rank, _ROOT_DELAYS[Round.SMALL]) + _DELAY_OF_THE_REST
                heapq.heappush(self._queue, (later, next(self._turns), stage, edits))
        if self.best:
            self._refine(self.best)

    @property
    def _is_done(self) -> bool:
        return self._quick.budget.spent >= self._good_enough_at

    def _length_to_beat(self, borrowed: bool) -> int:
        assert self.best
        return min(MOST_LINES, diff_length(self._code, self.best.text) - borrowed)

    def _edits(self, stage: Stage, round_: Round) -> Iterator[CandidateEdit]:
        candidates = stage.candidates = stage.candidates or self._candidates(stage)
        if isinstance(candidates, TreeCandidates):
            yield from candidates.of(round_)
        elif not candidates.code.nodes:
            edits = syntax_edits(candidates.code) if round_ is Round.PITFALLS else ()
            yield from (CandidateEdit(SLIP, edit) for edit in edits)
        elif round_ is Round.COMBINED:
            edits = combined_edits(candidates.code, candidates.alignments, self._trials)
            yield from map(candidates.labelled, edits)
        else:
            yield from candidates.of(round_)

    def _candidates(self, stage: Stage) -> Candidates | TreeCandidates:
        trials, failure, code = self._trials, self._failure, self._code
        if not isinstance(code, ParsedCode):
            if self._tree_edits and stage.steps:
                return self._tree_edits.after(stage.steps[-1].candidate, stage.text)
            few = not stage.failing or stage.failing[0].size > _LARGEST_FOR_EVERY_EDIT
            self._tree_edits = TreeEdits(code, failure, self._quick, few)
            return self._tree_edits.first()
        code = code.edited(stage.text) if stage.steps else code
        passing = [case for case, close in zip(trials.cases, stage.closeness) if close == 1]
        scores = suspiciousness_by_line(self._quick, stage.text, stage.failing[:3], passing)
        if stage.steps:
            failure = self._failure_of(stage)
        return Candidates(code, failure, self._order, scores, self._aligner, self._quick.budget)

    def _failure_of(self, stage: Stage) -> Failure:
        verdict = replace(self._failure.verdict, status=Status.TOO_SLOW, crash=None)
        for case in stage.failing[:1]:
            [[outcome]] = self._trials.outcomes([stage.text], [case])
            if not is_unfinished(outcome):
                result = self._quick.runner.result(case, outcome)
                verdict = replace(verdict, status=result.status, case=result, crash=result.crash)
        return describe_failure(self._failure.problem, verdict)

    def _try(self, stage: Stage, candidates: Iterable[CandidateEdit]) -> None:
        trials = self._trials
        for batch in self._batches(stage, candidates):
            self.tried += len(batch)
            texts = self._promising(stage, batch)
            for text, row in zip(texts, trials.outcomes(texts, trials.cases)):
                assert stage.candidates
                step = Step(stage.candidates.code, batch[text])
                self._consider(stage, self._stage(text, (*stage.steps, step), row))
                if self._is_done:
                    return

    def _batches(
        self, stage: Stage, candidates: Iterable[CandidateEdit]
    ) -> Iterator[dict[str, CandidateEdit]]:
        """Yields batches of edited texts, small at first, since the likeliest come first."""
        assert stage.candidates
        base, is_python = stage.candidates.code.text, self._code.language == "python"
        size = _FIRST_BATCH if is_python else _EDITS_AT_A_TIME  # its processes start slowly
        fresh = self._unseen(base, candidates)
        while batch := dict(islice(fresh, size)):
            yield batch
            size = max(size, min(3 * size, _LARGEST_BATCH))

    def _unseen(
        self, base: str, candidates: Iterable[CandidateEdit]
    ) -> Iterator[tuple[str, CandidateEdit]]:
        for candidate in candidates:
            text = apply_splices(base, candidate.edit.splices)
            if text and text not in self._seen:
                self._seen.add(text)
                yield text, candidate

    def _promising(self, stage: Stage, batch: dict[str, CandidateEdit]) -> list[str]:
        """Keeps the edits that do better on a failing case, or if there is none, less work."""
        trials, cases = self._trials, stage.failing[:: max(1, len(stage.failing) - 1)][:2]
        if not cases:
            return trials.passing(list(batch))
        before, *rows = trials.outcomes([stage.text, *batch], cases)
        return [
            text
            for text, row in zip(batch, rows)
            if any(
                trials.closeness(case, new) > trials.closeness(case, old)
                or crashes_later(old, new, batch[text])
                or (batch[text].cost < _LIKELY and new.answered and new.answer != old.answer)
                for case, old, new in zip(cases, before, row)
            )
        ]

    def _stage(self, text: str, steps: tuple[Step, ...], row: list[Outcome]) -> Stage:
        closeness = list(map(self._trials.closeness, self._trials.cases, row))
        failing = [case for case, close in zip(self._trials.cases, closeness) if close < 1]
        return Stage(text, steps, row, closeness, failing)

    def _consider(self, parent: Stage, stage: Stage) -> None:
        """Proves a stage that passes the scoring cases, or else queues it if it is progress."""
        by_one_rule = len(stage.steps) == 1 and stage.steps[0].candidate.edit.kind is None
        borrowed = stage.borrowed
        if not by_one_rule and not is_small_enough(self._code, stage.text, borrowed):
            return
        if self.best and diff_length(self._code, stage.text) > self._length_to_beat(borrowed):
            return
        if not stage.failing:
            refusal = self._trials.refusal(stage.text, was_slow=not parent.failing)
            if refusal is None:
                self._accept(stage)
                return
            if refusal.too_slow and parent.failing and not self.right_but_slow:
                self.right_but_slow = stage
            elif refusal.case:
                stage.failing.append(refusal.case)
            else:
                return
        stage.rank = rank_after(parent, stage)
        behaviour = (*((o.answer, o.crash and o.crash.line) for o in stage.row), *stage.failing[:1])
        self._behaviours[behaviour] += 1
        stage.rank += 0.5 * (self._behaviours[behaviour] - 1)
        if len(stage.steps) < _MOST_STAGES and (parent.failing or not stage.failing):
            self._enqueue(stage)

    def _enqueue(self, stage: Stage) -> None:
        delays = _DELAYS if stage.steps else _ROOT_DELAYS
        last = Round.LONG_SHOTS if stage.failing else Round.BROAD if stage.steps else Round.COMBINED
        for round_ in list(Round)[: last + 1]:
            entry = (
                stage.rank + delays[round_],
                next(self._turns),
                stage,
                self._edits(stage, round_),
            )
            heapq.heappush(self._queue, entry)

    def _accept(self, stage: Stage) -> None:
        """Takes out what a proven repair does not need, of its own changes and of the old code."""
        borrowed = stage.borrowed
        was_slow = not self._root.failing
        for simpler, applies in (
            (with_a_change_undone, stage.steps[1:] or stage.steps[0].candidate.edit.places > 1),
            (without_leftovers, False),
        ):
            with self._quick.budget.overtime():
                while applies or borrowed:
                    passing = self._trials.passing(simpler(self._code, stage.text))
                    proven = (t for t in passing if not self._trials.refusal(t, was_slow))
                    if not (text := next(proven, None)):
                        if passing and simpler is without_leftovers:
                            return  # it works only by going round the learner's code
                        break
                    stage = replace(stage, text=text)
        length, is_a_part = (
            diff_length(self._code, stage.text),
            is_small_enough(self._code, stage.text, True),
        )
        if borrowed and (not is_a_part or (was_slow and length > MOST_LINES)):
            return  # it is another solution
        self.best = stage
        # Much of a reference may be standing in for a slip or two, which a little more work finds.
        is_much = length > _FEW_LINES or any(
            step.candidate.edit.splices[1:] for step in stage.steps
        )
        more = _WORK_FOR_FEWER * (borrowed and is_much) * (1 + 2 * (length > MOST_LINES))
        self._good_enough_at = min(self._good_enough_at, self._quick.budget.spent + more)

    def _refine(self, best: Stage) -> None:
        """Looks for a slip that a broad repair hides."""
        [first, *later], root = best.steps, self._root
        if first.candidate.edit.broad and not later and root.candidates and root.failing:
            self._good_enough_at = math.inf
            with self._quick.budget.overtime(), self._quick.budget.share(0.1):
                self._try(root, root.candidates.finer_than(first.candidate.edit.line))
