"""Turns a repair that passed into findings, with a diff of the text as the learner wrote it."""

import re
from difflib import SequenceMatcher, unified_diff

from trainer.catalog.teaching import SLIP, pitfalls
from trainer.diagnosis.candidates import Candidate
from trainer.diagnosis.findings import Finding
from trainer.syntax.code import Code

_SLIP_TITLE = "A slip"
_SLIP_MESSAGE = "The idea is sound; a detail of the code is not."


def proven_findings(code: Code, repair: tuple[Candidate, ...], text: str) -> list[Finding]:
    """One for each pitfall in the repair. All carry the whole diff, since only that is proven."""
    repaired = as_written(code, text)
    by_id: dict[str, list[Candidate]] = {}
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
                repair=_diff(code.original, repaired),
                repaired_source=repaired,
            )
        )
    return findings


def as_written(code: Code, text: str) -> str:
    """Gives edited text back the indent, line endings and odd spaces that tidying took away."""
    original = re.split(r"\r\n|\r|\n", code.original)
    ending = re.search(r"\r\n|\r|\n|$", code.original)
    indent = next(
        (
            re.sub(r"\S.*", "", was.lstrip("\ufeff"))
            for was, tidied in zip(original, code.lines)
            if tidied[:1].strip() not in ("", "#")
        ),
        "",
    )
    edited, lines = text.split("\n"), list[str]()
    matcher = SequenceMatcher(None, code.lines, edited, autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        changed = [line and indent + line for line in edited[new_start:new_end]]
        lines += original[start:end] if tag == "equal" else changed
    return ((ending and ending[0]) or "\n").join(lines)


def _diff(before: str, after: str) -> str:
    old, new = (re.split(r"\r\n|\r|\n", text.rstrip("\r\n")) for text in (before, after))
    return "\n".join(unified_diff(old, new, "yours", "repaired", n=2, lineterm="")) + "\n"
