"""Turns the result of a search into findings, each with its line in the learner's own text."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.catalog.problem import SLIP
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.evidence.behaviour import Match
from trainer.diagnosis.evidence.markers import MARKER
from trainer.diagnosis.evidence.ranking import checklist_entry
from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.diagnosis.repair.code import Code
from trainer.diagnosis.repair.diff import as_written, diff
from trainer.diagnosis.repair.explanation import what_went_wrong
from trainer.diagnosis.repair.naming import pitfall_undone
from trainer.diagnosis.repair.search import RepairSearch
from trainer.diagnosis.repair.size import changed_lines, changed_places
from trainer.diagnosis.repair.stages import Stage
from trainer.diagnosis.repair.trials import Trials
from trainer.diagnosis.repair.undoing import with_a_change_undone, with_an_edit_undone
from trainer.syntax.alignment.lines import stretches
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.parsed_code import ParsedCode
from trainer.text import plural

_FEW_LINES = 2
_COUNTS = {1: "one change", 2: "two changes", 3: "three changes"}
_RIGHT_BUT_SLOW = "With a small change it is right on every small input, but then too slow."
_NOT_FAST_ENOUGH = "No small change that was tried makes it fast enough."
_SLIP = "A slip", "The idea is sound: the code passes once a line or two are mended."
_WASTE = "Work that can be saved", "The code is fast enough once a few lines are changed."
_STEPS = "Steps that are missing or wrong", "The code passes once a few lines are changed."


def concluded(
    so_far: Diagnosis, code: Code, trials: Trials, search: RepairSearch, match: Match | None
) -> Diagnosis:
    """Once something is proven, nothing else keeps its evidence."""
    named = match.finding.id if match and match.exact and match.finding.id in pitfalls() else SLIP
    if search.best:
        seen = {finding.id: finding.evidence for finding in so_far.findings}
        proven = _findings(trials, code, search.best, named)
        listed = set(trials.runner.problem.pitfalls) - {finding.id for finding in proven}
        findings = [replace(finding, evidence=seen.get(finding.id, "")) for finding in proven]
        if match and match.finding.id == findings[0].id and match.finding.id == MARKER:
            shown = findings[0].line_hint * isinstance(code, ParsedCode)  # a tree's says the same
            findings[0] = replace(
                findings[0], line_hint=f"{match.finding.line_hint} {shown}".strip()
            )
        findings += [checklist_entry(pitfalls()[name]) for name in seen if name in listed]
        changes = _COUNTS.get(changed_places(code, search.best.text), "a few changes")
        summary = f"With {changes}, your code is accepted."
        return replace(so_far, findings=tuple(findings), summary=summary)
    if search.right_but_slow:
        likely = {
            f.id: Finding(f.id, f.title, "", _RIGHT_BUT_SLOW, line=f.line, line_hint=f.line_hint)
            for f in _findings(trials, code, search.right_but_slow, named)
        }
        findings = [*likely.values(), *(f for f in so_far.findings if f.id not in likely)]
        return replace(so_far, findings=tuple(findings), summary=_NOT_FAST_ENOUGH)
    tried = f"None of the {search.tried:,} small changes that were tried makes it pass"
    summary = _NOT_FAST_ENOUGH if trials.is_for_speed else f"{tried}, so nothing is proven."
    return replace(so_far, summary=summary if search.tried else "")


def _findings(trials: Trials, code: Code, repair: Stage, named: str) -> list[Finding]:
    """Returns a finding for each pitfall. All carry the whole diff, since only that is proven.

    `named` is the pitfall that behaviour points to. It serves unless a step has another name.
    """
    repaired, changes = as_written(code, repair.text), changed_lines(code, repair.text)
    by_id: dict[str, list[tuple[int, str]]] = {}
    is_traced = isinstance(code, ParsedCode)
    steps = list(_explained(trials, code, repair) if is_traced else _hinted(code, repair))
    for name, line, hint in sorted(steps, key=lambda step: (step[0] == SLIP, step[1])):
        name = named if name == SLIP and {step[0] for step in steps} <= {SLIP, named} else name
        by_id.setdefault(name, []).append((line, hint))
    findings = []
    for name, ((line, hint), *others) in by_id.items():
        pitfall = pitfalls().get(name)
        unnamed = _WASTE if trials.is_for_speed else _SLIP if max(changes) <= _FEW_LINES else _STEPS
        findings.append(
            Finding(
                name,
                *((pitfall.title, pitfall.symptom) if pitfall else unnamed),
                proven=True,
                line=line,
                line_hint=" ".join([hint, *(f"Also line {at}. {text}" for at, text in others)]),
                repair=diff(code.original, repaired),
                repaired_source=repaired,
                borrowed=repair.borrowed,
            )
        )
    return findings


def _hinted(code: Code, repair: Stage) -> Iterator[tuple[str, int, str]]:
    """Does what `_explained` does for code that cannot be traced, from the edits' own hints."""
    final = code.edited(repair.text)
    for step, after in zip(repair.steps, [*(step.code for step in repair.steps[1:]), final]):
        edit = step.candidate.edit
        if with_an_edit_undone(step.code, after, final) != final.text:
            hint = f"{edit.hint} {_twins(edit)}".strip()
            yield step.candidate.pitfall, _original_line(code, step.code, edit.line), hint


def _twins(edit: Edit) -> str:
    return f"The same goes for {plural(edit.places - 1, 'more place')}." * (edit.places > 1)


def _explained(trials: Trials, code: Code, repair: Stage) -> Iterator[tuple[str, int, str]]:
    """Yields the pitfall, the line and what was wrong, for each step that the final text needs.

    The run without that step is set against the final one, which alone is known to be right.
    """
    final = ParsedCode(repair.text)
    results = [*(step.code for step in repair.steps[1:]), final]
    for step, after in zip(repair.steps, results):
        edit, seen = step.candidate.edit, ""
        line = _original_line(code, step.code, edit.line)
        without = with_an_edit_undone(step.code, after, final)
        if edit.borrowed and (both := _as_two_faults(trials, code, step.code, final, without)):
            yield from both
            continue
        if without and (case := trials.failing_case(without)):
            seen, at = what_went_wrong(trials.runner, ParsedCode(without), final, case)
            if edit.borrowed and seen.endswith(("NameError.", "UnboundLocalError.")):
                seen = ""  # the name went with another step, and was no fault of the learner's
            if seen and edit.kind is EditKind.STEP and edit.splices[1:]:  # it is of several lines
                line = _original_line(code, ParsedCode(without), at)
            seen = seen and f"{'With the rest mended, on' if repair.steps[1:] else 'On'} {seen}"
        elif without == final.text:
            continue
        elif without and (steps := trials.steps_saved(without, final.text)):
            seen = f"On one input the code takes {steps[0]:,} steps, and {steps[1]:,} once mended."
        is_named = step.candidate.pitfall != SLIP
        sentences = (edit.hint * (is_named or not seen), seen, _twins(edit))
        name = step.candidate.pitfall
        if not is_named:
            name = pitfall_undone(
                trials.runner.problem,
                without or step.code.text,
                (final if without else after).text,
            )
        yield name, line, " ".join(filter(None, sentences))


def _as_two_faults(
    trials: Trials, code: Code, before: Code, final: ParsedCode, without: str | None
) -> list[tuple[str, int, str]]:
    """Explains each place of a step that changes two, if either alone gives a wrong answer."""
    halves, found = with_a_change_undone(before, final.text), []
    for text in halves if len(halves) == 2 and without == before.text else ():
        case, half = trials.failing_case(text), ParsedCode(text)
        seen, at = what_went_wrong(trials.runner, half, final, case) if case else ("", 0)
        if seen and not seen.endswith("Error."):
            name = pitfall_undone(trials.runner.problem, text, final.text)
            found.append((name, _original_line(code, half, at), f"With the rest mended, on {seen}"))
    return found if len(found) == 2 else []


def _original_line(original: Code, edited: Code, line: int) -> int:
    for _, start, end, old_start, old_end in stretches(edited.lines, original.lines):
        if start < line <= end:
            return max(1, min(old_start + line - start, old_end))
    return line
