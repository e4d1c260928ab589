"""Lists the edits of a tree in the rounds of the search, and has them built all at once."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.repair.idioms import Idioms
from trainer.diagnosis.repair.rounds import CandidateEdit, Round
from trainer.diagnosis.repair.trees.proposals import proposals
from trainer.diagnosis.running.budget import PER_EDIT
from trainer.diagnosis.running.quick_runs import QuickRunner
from trainer.grammar.tree import SyntaxTree
from trainer.splices import Splice, apply_splices

_NAMED, _SMALL, _COMMON = -1, 2.4, 3.4
_PER_ODDITY = 0.3
_MOST_OWN_BUILDS = 3
Origins = dict[CandidateEdit, tuple[CandidateEdit, ...]]
"""For an edit, those of the learner's own text that it completes, with itself last."""


class TreeCandidates:
    """TreeCandidates holds the edits of one stage. A later stage only joins those of the first."""

    def __init__(self, code: SyntaxTree, rounds: dict[Round, list[CandidateEdit]]) -> None:
        self.code, self._rounds = code, rounds

    def of(self, round_: Round) -> list[CandidateEdit]:
        return self._rounds.get(round_, [])

    def finer_than(self, line: int) -> list[CandidateEdit]:
        later = (*self.of(Round.COMMON), *self.of(Round.LONG_SHOTS))
        near = (each for each in later if abs(each.edit.line - line) <= 2)
        return [each for each in near if not (each.edit.broad or each.edit.borrowed)]


class TreeEdits:
    """TreeEdits makes the edits of the learner's own text, and the one build that runs them."""

    def __init__(self, code: SyntaxTree, failure: Failure, quick: QuickRunner, few: bool) -> None:
        """With `few`, only the pitfalls' edits are made, since each try is costly."""
        self._code, self._failure, self._quick = code, failure, quick
        texts: dict[str, CandidateEdit] = {}
        for candidate in proposals(code, failure, few):
            texts.setdefault(apply_splices(code.text, candidate.edit.splices) or "", candidate)
        texts = {text: each for text, each in texts.items() if text not in ("", code.text)}
        quick.budget.spend(8 * PER_EDIT * len(texts))
        self._texts = dict(sorted(self._priced(texts), key=lambda entry: entry[0].cost))
        quick.variants.build(list(self._texts.values()))
        self._built = [each for each, text in self._texts.items() if quick.variants.is_built(text)]
        self._origins: Origins = {each: (each,) for each in self._texts}

    def first(self) -> TreeCandidates:
        rounds, variants = defaultdict(list), self._quick.variants
        for candidate in self._built:
            rounds[_round_of(candidate)].append(candidate)
        apart = (
            c for c, text in self._texts.items() if c.cost < 0 and variants.needs_a_build(text)
        )
        rounds[Round.COMBINED] = list(apart)[:_MOST_OWN_BUILDS]
        return TreeCandidates(self._code, rounds)

    def after(self, last: CandidateEdit, text: str) -> TreeCandidates:
        """Gives the edits that can be switched on beside those that have led to `text`."""
        made, rounds = self._origins[last], defaultdict(list)
        splices = [splice for each in made for splice in each.edit.splices]
        self._quick.budget.spend(PER_EDIT * len(self._built))
        for candidate in (each for each in self._built if each not in made):
            edit = candidate.edit
            joined = apply_splices(self._code.text, (*splices, *edit.splices))
            texts = (self._texts[each] for each in (*made, candidate))
            if joined and self._quick.variants.join(joined, texts):
                moved = tuple(_moved(splice, splices) for splice in edit.splices)
                line = edit.line + text.count("\n", 0, moved[0].start)
                line -= self._code.text.count("\n", 0, edit.splices[0].start)
                later = replace(candidate, edit=replace(edit, splices=moved, line=line))
                self._origins[later] = (*made, candidate)
                rounds[Round.SMALL if later.cost < _COMMON else Round.LONG_SHOTS].append(later)
        return TreeCandidates(self._code.edited(text), rounds)

    def _priced(self, texts: dict[str, CandidateEdit]) -> Iterator[tuple[CandidateEdit, str]]:
        """Prefers an edit that reads more like the references, or is on the line that crashed."""
        idioms, written = Idioms(self._failure.problem, self._code.language), set(self._code.lines)
        for text, candidate in texts.items():
            lines = set(text.split("\n"))
            odder = idioms.added_oddness(written, lines)
            cost = candidate.cost + max(-1, min(_PER_ODDITY * odder, 1)) * bool(lines - written)
            cost -= 0.5 * (candidate.edit.line == self._failure.crash_line)
            yield replace(candidate, cost=cost), text


def _moved(splice: Splice, made: list[Splice]) -> Splice:
    shift = sum(len(s.text) - (s.end - s.start) for s in made if s.end <= splice.start)
    return Splice(splice.start + shift, splice.end + shift, splice.text)


def _round_of(candidate: CandidateEdit) -> Round:
    if candidate.cost < _NAMED:
        return Round.PITFALLS
    if candidate.cost < _SMALL and not candidate.edit.borrowed:
        return Round.BROAD if candidate.edit.broad else Round.SMALL
    return Round.COMMON if candidate.cost < _COMMON else Round.LONG_SHOTS
