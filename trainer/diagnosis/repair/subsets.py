"""Finds a few of the differences from a reference that are enough to mend a program."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from trainer.diagnosis.repair.trials import Trials
from trainer.splices import apply_splices
from trainer.syntax.alignment.differences import Alignment
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.parsed_code import ParsedCode

_MOST_DIFFERENCES = 40
_MOST_COMBINATIONS = 180


def combined_edits(
    code: ParsedCode, alignments: Sequence[Alignment], trials: Trials
) -> Iterator[Edit]:
    """Yields what is left of all differences once the needless are dropped, then small sets."""
    usable = [a.differences for a in alignments if 1 < len(a.differences) <= _MOST_DIFFERENCES]
    yield from (_joined(kept) for each in usable if (kept := _needed(code, each, trials)))
    for differences in usable[:2]:
        for size in (2, 3, 4):
            if len(groups := list(combinations(differences, size))) <= _MOST_COMBINATIONS:
                yield from map(_joined, groups)


def _needed(code: ParsedCode, differences: list[Edit], trials: Trials) -> list[Edit]:
    """Drops differences, one or two at a time and the longest first, while the rest still pass."""

    def all_passing(options: list[list[Edit]]) -> list[list[Edit]]:
        texts = {apply_splices(code.text, _joined(o).splices) or "": o for o in options if o}
        return [texts[text] for text in trials.passing(list(texts))]

    if not all_passing([kept := differences]):
        return []
    while True:
        longest = sorted(kept, key=lambda e: -sum(len(s.text) + s.end - s.start for s in e.splices))
        passing = all_passing([[e for e in kept if e is not dropped] for dropped in longest])
        if not passing and len(kept) <= 12:
            pairs = combinations(longest, 2)
            passing = all_passing([[e for e in kept if e not in pair] for pair in pairs])
        if not passing:
            return kept
        # Most that can go alone can go together, which saves a round for each.
        together = [
            [e for e in kept if all(e in p for p in passing[:n])]
            for n in range(len(passing), 1, -1)
        ]
        kept = [*all_passing(together), passing[0]][0]


def _joined(edits: Sequence[Edit]) -> Edit:
    first = min(edits, key=lambda edit: edit.line)
    splices = tuple(splice for edit in edits for splice in edit.splices)
    borrowed = any(edit.borrowed for edit in edits)
    kind = first.kind if len(edits) == 1 else EditKind.STEP
    new = "\n".join(edit.new for edit in edits)
    return replace(
        first, splices=splices, kind=kind, new=new, cost=2 + len(edits), borrowed=borrowed
    )
