"""Gives advice on accepted code that has a pitfall which only costs time."""

from collections.abc import Mapping

from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.findings import Finding
from trainer.diagnosis.pitfalls.inefficiencies import Inefficiency


def advice(found: Mapping[str, Inefficiency]) -> tuple[Finding, ...]:
    """Returns a finding for each inefficiency, given by its pitfall's id."""
    known = pitfalls()
    return tuple(
        Finding(name, known[name].title, known[name].cure, seen, line=node.lineno, line_hint=seen)
        for name, (node, seen) in found.items()
    )
