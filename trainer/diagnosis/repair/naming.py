"""Names a repair after the known mistake that it takes back, where no rule has named it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from trainer.catalog.problem import SLIP, Problem
from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.repair.idioms import blanked_words
from trainer.syntax.alignment.lines import kept_lines
from trainer.syntax.alignment.statements import bag, similarity

_SAME_CHANGE, _SAME_PLACE = 0.7, 0.55


class _Change(NamedTuple):
    """A _Change holds the words that an edit adds and removes, and those of its lines."""

    words: Counter[object]
    lines: Counter[object]


def pitfall_undone(problem: Problem, before: str, after: str) -> str:
    """Returns the id of a pitfall if the edit is like its cure alone, names aside, or else SLIP."""
    mine, scores = _change(before, after), Counter[str]()
    for name, wrong, right in _examples(problem):
        cure = _change(wrong, right)
        words, lines = similarity(mine.words, cure.words), similarity(mine.lines, cure.lines)
        if words >= _SAME_CHANGE and lines >= _SAME_PLACE:
            scores[name] = max(scores[name], round(100 * (words + lines)))
    best = [name for name, score in scores.items() if score == max(scores.values())]
    return best[0] if len(best) == 1 else SLIP


def _examples(problem: Problem) -> Iterator[tuple[str, str, str]]:
    """Yields wrong and right code for each of the problem's pitfalls, and for its known slips."""
    for name, pitfall in pitfalls().items():
        if name in problem.pitfalls:
            yield name, pitfall.wrong, pitfall.right
    for mistake in load_reference(problem).mistakes:
        yield mistake.pitfall, mistake.source, mistake.approach.source


def _change(before: str, after: str) -> _Change:
    old, new = before.split("\n"), after.split("\n")
    kept = kept_lines(old, new)
    removed, added = list(_words(old, set(kept))), list(_words(new, set(kept.values())))
    gone, come = Counter(removed) - Counter(added), Counter(added) - Counter(removed)
    words: Counter[object] = Counter({("-", word): count for word, count in gone.items()})
    words.update({("+", word): count for word, count in come.items()})
    return _Change(words or Counter(["the same words"]), bag(added or removed))


def _words(lines: list[str], kept: set[int]) -> Iterator[str]:
    changed = (line for number, line in enumerate(lines, 1) if number not in kept)
    return (word for line in changed for word in blanked_words(line))
