"""Orders a problem's pitfalls by the symptoms and the syntax tree. It runs nothing."""

from dataclasses import replace

from trainer.catalog.teaching import Pitfall, pitfalls
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.findings import Finding
from trainer.diagnosis.pitfalls.registry import rules_for
from trainer.diagnosis.pitfalls.rules import Evidence
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.syntax.parsed_code import ParsedCode


def checklist_entry(pitfall: Pitfall) -> Finding:
    return Finding(pitfall.id, pitfall.title, pitfall.symptom)


def ranked(code: ParsedCode, failure: Failure) -> tuple[Finding, ...]:
    """Lists the pitfalls with evidence, then those that fit the symptoms, then the rest."""
    known = pitfalls()
    entries = []
    for pitfall in (known[name] for name in failure.problem.pitfalls if name in known):
        finding = checklist_entry(pitfall)
        if seen := _evidence(pitfall, code, failure):
            line = seen.at.lineno if seen.at else None
            finding = replace(finding, evidence=seen.seen, line=line, line_hint=seen.hint)
        entries.append((not finding.supported, -_fit(pitfall, failure), finding))
    return tuple(entry[2] for entry in sorted(entries, key=lambda entry: entry[:2]))


def _fit(pitfall: Pitfall, failure: Failure) -> float:
    """Scores the symptoms that both share, and weighs those early in either list the most."""
    return sum(
        1 / (1 + place) / (1 + pitfall.shows_as.index(symptom))
        for place, symptom in enumerate(failure.symptoms)
        if symptom in pitfall.shows_as
    )


def _evidence(pitfall: Pitfall, code: ParsedCode, failure: Failure) -> Evidence | None:
    if not failure.symptoms:
        return None
    for rule in rules_for(pitfall).evidence:
        with suppress_unless_debugging():  # odd code is no reason to lose the ranking
            if seen := rule(code, failure):
                return seen
    return None
