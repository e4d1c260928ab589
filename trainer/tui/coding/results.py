"""The pages of the result pane."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.errors import Cancelled, InputError, TrainerError
from trainer.judge.explain import SectionLabel, describe_crash, explain
from trainer.judge.verdict import CaseResult, Verdict
from trainer.text import plural
from trainer.tui.render.prose import Values, diff
from trainer.tui.render.text import (
    dotted,
    heading,
    indented,
    labelled,
    lines,
    muted,
    plain,
    sentence,
    stack,
)
from trainer.tui.render.theme import GREEN, MUTED, ORANGE, RED, YELLOW

SOE = "Sources of error (SOE)"
_COLOURS = {
    SectionLabel.EXPECTED: GREEN,
    SectionLabel.ERROR: RED,
    SectionLabel.MISSING: YELLOW,
    SectionLabel.EXTRA: RED,
    SectionLabel.REPEATED: RED,
}


def not_run(error: TrainerError | Cancelled) -> RenderableType:
    if isinstance(error, Cancelled):
        return dotted(Text("Stopped", "bold"), "nothing was recorded")
    ours = "This is not a verdict on your code, and it does not touch your grade."
    return stack(
        Text("Not judged", f"bold {YELLOW}"),
        plain(str(error)),
        None if isinstance(error, InputError) else muted(ours),
    )


def case(problem: Problem, result: CaseResult) -> RenderableType:
    return labelled(
        (section.label, Values(Text(section.text, _COLOURS.get(section.label, ""))))
        for section in explain(problem, result)
    )


def runs(problem: Problem, results: Sequence[CaseResult], name: str) -> RenderableType:
    """Failures first."""
    parts = []
    for number, result in sorted(enumerate(results, 1), key=lambda pair: pair[1].passed):
        outcome = _mark("Passed" if result.passed else result.status.label, result.passed)
        which = f"{name} {number}" if len(results) > 1 else name
        parts.append(lines(dotted(outcome, which), indented(case(problem, result))))
    passed = sum(result.passed for result in results)
    tally = Text(f"{passed} of {plural(len(results), name)} passed", "bold")
    return stack(tally if len(results) > 1 else None, *parts)


def headline(verdict: Verdict) -> Text:
    if verdict.accepted:
        detail = f"all {verdict.total:,} cases · {verdict.seconds * 1000:,.0f} ms"
    else:
        detail = f"case {verdict.passed + 1:,} of {verdict.total:,}" if verdict.case else ""
    return dotted(_mark(verdict.status.label, verdict.accepted), detail)


def evidence(problem: Problem, verdict: Verdict, smallest: CaseResult | None) -> RenderableType:
    """The failing case or the error, and whatever else the judge had to say."""
    shown: RenderableType | None = None
    if smallest and verdict.case and smallest.args != verdict.case.args:
        shown = lines(muted("Shrunk to the smallest input that fails:"), case(problem, smallest))
    elif verdict.case:
        shown = case(problem, verdict.case)
    elif verdict.crash:
        shown = Text(describe_crash(verdict.crash), RED)
    return stack(
        shown,
        *(sentence(f"But it misses the point. {point}", YELLOW) for point in verdict.missed_point),
        *(sentence(note, YELLOW) for note in verdict.notes),
    )


def sources_of_error(diagnosis: Diagnosis, searching: bool) -> RenderableType:
    supported = [finding for finding in diagnosis.findings if finding.supported]
    checklist = [finding for finding in diagnosis.findings if not finding.supported]
    summary = "Trying repairs on your code…" if searching else diagnosis.summary
    return stack(
        lines(heading(SOE), *map(_finding, supported), sentence(summary, MUTED)),
        sentence(diagnosis.shared),
        lines(muted("Also check:" if supported else "Check:"), *map(_finding, checklist))
        if checklist
        else None,
    )


def checklist(problem: Problem) -> RenderableType:
    """For a failed run, which is not diagnosed."""
    known = [pitfalls()[name] for name in problem.pitfalls if name in pitfalls()]
    return lines(heading(SOE), *(_finding(Finding(p.id, p.title, p.symptom)) for p in known))


def advice(diagnosis: Diagnosis) -> RenderableType | None:
    found = diagnosis.findings
    return lines(heading("Advice"), *map(_finding, found, [False] * len(found))) if found else None


def hint(findings: Sequence[Finding], source: str, with_repair: bool) -> RenderableType:
    """Findings that were proven together share one repair."""
    parts: list[RenderableType] = []
    for finding in findings:
        if finding.line:
            where = Text(f"Line {finding.line}  ", f"bold {ORANGE}")
            parts.append(Text.assemble(where, sentence(finding.line_hint)))
            if not with_repair:
                quoted = source.split("\n")[finding.line - 1 : finding.line]
                parts.append(indented(muted("".join(quoted).strip())))
    return lines(*parts, indented(Values(diff(findings[0].repair))) if with_repair else None)


def _mark(label: str, good: bool) -> Text:
    return Text(f"✓ {label}", f"bold {GREEN}") if good else Text(f"✗ {label}", f"bold {RED}")


def _finding(finding: Finding, with_standing: bool = True) -> RenderableType:
    if not finding.supported:
        text = sentence(finding.title) + sentence(f": {finding.message}", MUTED)
        return labelled([("○", text)], gap=1)
    mark, standing = ("●", "proven") if finding.proven else ("◐", "likely, unproven")
    colour = RED if finding.proven and with_standing else YELLOW
    title = dotted(sentence(finding.title, f"bold {colour}"), standing if with_standing else None)
    seen = "" if finding.evidence in finding.message else finding.evidence
    body = lines(title, sentence(finding.message), sentence(seen))
    return labelled([(Text(mark, colour), body)], gap=1)
