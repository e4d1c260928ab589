"""Draws the pages of the result pane: runs, verdicts, findings and hints."""

from rich.console import RenderableType
from rich.text import Text

from trainer.catalog.problem import Problem
from trainer.errors import Cancelled, InputError, TrainerError
from trainer.judge.explain import SectionLabel, describe_crash, explain
from trainer.judge.verdict import CaseResult, Verdict
from trainer.practice.attempt import presenter
from trainer.practice.attempt.presenter import Certainty, ShownDiagnosis, ShownFinding
from trainer.practice.attempt.running import Run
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


def runs(problem: Problem, run: Run, name: str = "") -> RenderableType:
    """Draws the results of a run, failures first. `name` is for a run of one input."""
    parts = []
    for ran, result in sorted(zip(run.cases, run.results), key=lambda pair: pair[1].passed):
        outcome = _mark("Passed" if result.passed else result.status.label, result.passed)
        parts.append(lines(dotted(outcome, name or ran.name), indented(case(problem, result))))
    total = Text(run.summary, "bold") if len(run.cases) > 1 else None
    return stack(total, *(plain(remark, YELLOW) for remark in run.remarks), *parts)


def headline(verdict: Verdict) -> Text:
    return dotted(_mark(verdict.status.label, verdict.accepted), *presenter.details(verdict))


def evidence(problem: Problem, verdict: Verdict, smaller: CaseResult | None) -> RenderableType:
    """Draws the failing case or the error, and whatever else the judge had to say."""
    shown: RenderableType | None = None
    if smaller:
        shown = lines(
            muted("Shrunk to the smallest failing input that was found:"), case(problem, smaller)
        )
    elif verdict.case:
        shown = case(problem, verdict.case)
    elif verdict.crash:
        shown = Text(describe_crash(verdict.crash), RED)
    return stack(shown, *(sentence(remark, YELLOW) for remark in presenter.remarks(verdict)))


def sources_of_error(shown: ShownDiagnosis | None) -> RenderableType | None:
    if shown is None:
        return None
    if not shown.findings:
        return stack(sentence(shown.summary, MUTED), sentence(shown.shared))
    supported = [_finding(f) for f in shown.findings if f.certainty is not Certainty.CHECK]
    checklist = [_finding(f) for f in shown.findings if f.certainty is Certainty.CHECK]
    if not (supported or shown.summary):
        return lines(heading(shown.heading), *checklist)
    also = muted("Also check:" if supported else "Check:")
    return stack(
        lines(heading(shown.heading), *supported, sentence(shown.summary, MUTED)),
        sentence(shown.shared),
        lines(also, *checklist) if checklist else None,
    )


def slowness(shown: ShownDiagnosis, source: str) -> RenderableType | None:
    if not (found := shown.slowness) or not found.paragraphs:
        return None
    quoted = _quoted(source, found.line) if found.line else None
    step = sentence(found.next_step, MUTED)
    return lines(heading(found.heading), *map(sentence, found.paragraphs), quoted, step)


def advice(shown: ShownDiagnosis) -> RenderableType | None:
    findings = [_finding(finding, with_certainty=False) for finding in shown.findings]
    return lines(heading(shown.heading), *findings) if findings else None


def hint(shown: ShownDiagnosis, source: str) -> RenderableType | None:
    """Draws the hints that were taken."""
    parts: list[RenderableType] = []
    for finding in shown.findings:
        if finding.line:
            where = Text(f"Line {finding.line}  ", f"bold {ORANGE}")
            parts.append(Text.assemble(where, sentence(finding.line_hint)))
            if not shown.repair:
                parts.append(_quoted(source, finding.line))
    if shown.repair:
        parts.append(indented(Values(diff(shown.repair))))
    return lines(*parts) if parts else None


def _quoted(source: str, line: int) -> RenderableType:
    return indented(muted("".join(source.split("\n")[line - 1 : line]).strip()))


def _mark(label: str, good: bool) -> Text:
    return Text(f"✓ {label}", f"bold {GREEN}") if good else Text(f"✗ {label}", f"bold {RED}")


def _finding(finding: ShownFinding, with_certainty: bool = True) -> RenderableType:
    certainty = finding.certainty
    if certainty is Certainty.CHECK:
        text = sentence(finding.title) + sentence(f": {' '.join(finding.sentences)}", MUTED)
        return labelled([(certainty.mark, text)], gap=1)
    colour = RED if certainty is Certainty.PROVEN else YELLOW
    title = sentence(finding.title, f"bold {colour}")
    top = dotted(title, certainty.label if with_certainty else None)
    body = lines(top, *map(sentence, finding.sentences))
    return labelled([(Text(certainty.mark, colour), body)], gap=1)
