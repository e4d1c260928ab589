"""Turns a repair that passed the bank into proven findings."""

from trainer.catalog.problem import SLIP
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.findings import Finding
from trainer.diagnosis.repair.candidates import CandidateEdit
from trainer.diagnosis.repair.diff import as_written, diff
from trainer.syntax.parsed_code import ParsedCode

_SLIP_TITLE = "A slip"
_SLIP_MESSAGE = "The idea is sound; a detail of the code is not."


def proven_findings(
    code: ParsedCode, repair: tuple[CandidateEdit, ...], text: str
) -> list[Finding]:
    """Returns a finding for each pitfall. All carry the whole diff, since only that is proven."""
    repaired = as_written(code, text)
    by_id: dict[str, list[CandidateEdit]] = {}
    for candidate in sorted(repair, key=lambda c: (c.pitfall == SLIP, c.edit.line)):
        by_id.setdefault(candidate.pitfall, []).append(candidate)
    findings = []
    for name, (first, *others) in by_id.items():
        pitfall = pitfalls().get(name)
        also = (f"Also line {other.edit.line}. {other.edit.hint}" for other in others)
        findings.append(
            Finding(
                name,
                pitfall.title if pitfall else _SLIP_TITLE,
                pitfall.symptom if pitfall else _SLIP_MESSAGE,
                proven=True,
                line=first.edit.line,
                line_hint=" ".join([first.edit.hint, *also]),
                repair=diff(code.original, repaired),
                repaired_source=repaired,
            )
        )
    return findings
