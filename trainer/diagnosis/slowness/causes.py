"""Finds in a profile the line that does the work, and says why it does so much."""

from trainer.diagnosis.slowness import python_hotspot
from trainer.diagnosis.slowness.hotspot import Hotspot
from trainer.judge.harness.probes.steps import ITEMS_PER_LINE
from trainer.judge.source import Source
from trainer.observe.profile import CallCounts, Profile

_MANY = 3
"""So many times as often is no accident."""
_FEW_TURNS = 5


def hotspot(source: Source, profile: Profile) -> Hotspot | None:
    if source.language == "python":
        return python_hotspot.hotspot(source.text, profile)
    from trainer.diagnosis.slowness import tree_hotspot  # Python's verdicts need no grammar

    return tree_hotspot.hotspot(source, profile)


def cause(source: Source, profile: Profile) -> tuple[int | None, str]:
    if not (hot := hotspot(source, profile)):
        return None, ""
    most = profile.lines[hot.line]
    counts = [each for each in hot.calls if each.function == hot.function]
    # The busiest line may be in a helper of the recursion.
    counts += [each for each in hot.calls if each.inner and each.total * 20 > most]
    recursion = next((c for c in counts if sum(c.inner.values()) > c.total / 2), None)
    repeats = recursion and recursion.total > _MANY * recursion.distinct
    if recursion and repeats and recursion.function not in hot.backtracking:
        return _repeated(recursion)
    line = _top(profile.items) if profile.items else 0
    walked, runs = profile.items.get(line, 0), profile.lines.get(line, 1)
    if walked > _MANY * runs and walked * _MANY > ITEMS_PER_LINE * most / 4:
        return line, _scan(line, source.text.splitlines()[line - 1], runs, walked)
    is_cached = recursion and most > 2 * _MANY * recursion.total  # a loop's turns outweigh it
    if recursion and not (hot.loops and is_cached):
        line = _top(recursion.inner)
        return line, (
            f"Line {line} does the work: the search branches there. `{recursion.function}` is "
            f"called {recursion.total:,} times."
        )
    if hot.callback and hot.callback.turns > _FEW_TURNS * hot.callback.starts:
        line, starts, turns, _ = hot.callback
        return line, _scan(line, source.text.splitlines()[line - 1], starts, turns)
    return _loops(hot, most)


def _scan(line: int, text: str, runs: int, walked: int) -> str:
    times = f"It runs {runs:,} times, and" if runs > 1 else "It runs once, and"
    sorts = "sort" in text
    what = f"{'a sort' if sorts else 'a scan'}{' inside a loop' * (runs > 1)}"
    does = (
        f"makes up to {walked:,} comparisons" if sorts else f"goes through up to {walked:,} items"
    )
    return f"Line {line} does the work: {what}. {times} {does} in all."


def _repeated(calls: CallCounts) -> tuple[int, str]:
    starts, start = sum(calls.starts.values()), _top(calls.starts)
    counted = f"`{calls.function}` is called {calls.total:,} times with only {calls.distinct:,}"
    if start and calls.distinct_by_start * _MANY > calls.total:
        return start, (
            f"Line {start} does the work: a search from every start. It begins {starts:,} searches "
            f"that cover the same ground: {counted} different arguments."
        )
    line = _top(calls.inner)
    return line, (
        f"Line {line} does the work: the same call is made again. {counted} different arguments."
    )


def _loops(hot: Hotspot, most: int) -> tuple[int | None, str]:
    if not hot.loops and most < _MANY:  # the work is where no step is counted
        return None, ""
    if not hot.loops:
        return hot.line, f"Line {hot.line} does the work: it runs {most:,} times."
    # A loop of a few turns, as over four neighbours, is not where the work comes from.
    long = [loop for loop in hot.loops if loop.turns > _FEW_TURNS * loop.starts]
    inner = [*reversed([loop for loop in long if loop.is_search]), *long, hot.loops[-1]][0]
    line, starts, turns, is_search = inner
    if starts < _MANY or inner not in long:
        return line, f"Line {line} does the work: it goes round {turns:,} times."
    kind = "a search from every start" if is_search else "a scan inside a loop"
    return line, (
        f"Line {line} does the work: {kind}. It begins {starts:,} times, and goes round "
        f"{turns:,} times in all."
    )


def _top(counts: dict[int, int]) -> int:
    return max(sorted(counts), key=counts.__getitem__)
