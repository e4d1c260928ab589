"""Runs edited versions of a source that is not Python, as many as it can from one build."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from trainer.diagnosis.running.budget import PER_EDIT, Budget
from trainer.grammar.switches import Switches
from trainer.grammar.tree import SyntaxTree
from trainer.judge.case import Case, Limits
from trainer.judge.languages.language import Outcome, Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import Status
from trainer.observe.counting import counted

_LIMITS = Limits(case=1.0, bank=60.0)
"""Steps end a case. This is for work that they miss, and leaves a JVM time to load its classes."""
_MOST_BUILDS, _MOST_LOADS = 4, 20
"""A compiler names all its errors at once, and Node only the first."""
_UNBUILT = Outcome(Status.COMPILE_ERROR)


class Variants:
    """Variants holds a learner's source, and the build that has its edits behind switches."""

    def __init__(self, runner: Runner, budget: Budget, source: Source) -> None:
        self._runner, self._budget = runner, budget
        self._tree = SyntaxTree(source.text, source.language)
        self._switches, self._built = Switches(self._tree), counted(source)
        self._paid: set[Source] = set()

    def can_count(self, case: Case) -> bool:
        """Says whether the source still builds once it counts its steps."""
        outcomes = self._outcomes(self._built, [case], [""], ("steps", 1))
        return bool(self._tree.nodes) and next(outcomes) is not _UNBUILT

    def build(self, texts: Sequence[str]) -> None:
        """Builds the first of the texts that fit, and again without those that do not compile."""
        switches = Switches(self._tree)
        for text in texts:
            switches.add(text)
        self._budget.spend(10 * PER_EDIT * len(texts))
        for left in reversed(range(_MOST_BUILDS if self._budget.costs.per_build else _MOST_LOADS)):
            source = Source(switches.text, self._tree.language)
            self._pay_for(source)
            try:
                list(self._runner.run(source, [], _LIMITS, probe=("steps", 1)))
            except Unloadable as error:
                if not switches.drop_faulty(source.text, error.lines, last_try=left == 1):
                    return
            else:
                self._switches, self._built = switches, source
                return

    def is_built(self, text: str) -> bool:
        picks = self._switches.picks(text)
        return picks is not None and not self._switches.is_dropped(picks)

    def join(self, text: str, parts: Iterable[str]) -> bool:
        """Lets a text with the changes of several built ones run, if none is within another."""
        return self._switches.join(text, parts)

    def needs_a_build(self, text: str) -> bool:
        """Says whether no switch can stand for it, as for another type of a field."""
        return self._switches.picks(text) is None

    def run(
        self, texts: Sequence[str], cases: Sequence[Case], probe: tuple[str, int]
    ) -> Iterator[Outcome]:
        """Runs each text on its case."""
        settings = {text: self._setting(text) for text in dict.fromkeys(texts)}
        trials = ((*settings[text], case) for text, case in zip(texts, cases))
        for source, group in groupby(trials, itemgetter(0)):
            _, variants, its_cases = zip(*group)
            yield from self._outcomes(source, its_cases, variants, probe)

    def _setting(self, text: str) -> tuple[Source | None, str]:
        if (picks := self._switches.picks(text)) is None:
            return counted(Source(text, self._tree.language)), ""
        turned = " ".join(f"{switch} {choice}" for switch, choice in picks)
        return None if self._switches.is_dropped(picks) else self._built, turned

    def _outcomes(
        self,
        source: Source | None,
        cases: Sequence[Case],
        variants: Sequence[str],
        probe: tuple[str, int],
    ) -> Iterator[Outcome]:
        try:
            if source:
                self._pay_for(source)
                yield from self._runner.each_outcome(
                    source, cases, _LIMITS, probe=probe, variants=variants
                )
                return
        except Unloadable:
            pass
        yield from [_UNBUILT] * len(cases)

    def _pay_for(self, source: Source) -> None:
        if source not in self._paid:
            self._budget.check()
            self._paid.add(source)
            self._budget.spend(self._budget.costs.of_a_build(source.text))
