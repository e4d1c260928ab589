"""How a pitfall registers what it knows: its evidence, its repairs, and the edits it claims."""

import ast
import pkgutil
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import Pitfall
from trainer.diagnosis.symptoms import symptoms
from trainer.judge.verdict import Verdict
from trainer.syntax.code import Code
from trainer.syntax.edits import Edit, EditKind


@dataclass(frozen=True)
class Failure:
    problem: Problem
    verdict: Verdict
    symptoms: tuple[str, ...]

    @staticmethod
    def of(problem: Problem, verdict: Verdict) -> "Failure":
        return Failure(problem, verdict, symptoms(verdict))

    def shows(self, *any_of: str) -> bool:
        return any(symptom in self.symptoms for symptom in any_of)

    def entry(self, code: Code) -> ast.FunctionDef | None:
        """The function that the judge calls first, however the learner spelled its name."""
        wanted = {form.methods[0].name.lower() for form in self.problem.signature.forms}
        return next((f for f in code.functions if f.name.replace("_", "").lower() in wanted), None)

    @property
    def crash_line(self) -> int | None:
        return self.verdict.crash.line if self.verdict.crash else None


@dataclass(frozen=True)
class Evidence:
    seen: str
    """A fact about the run or the code. It is free to show, so it names no line."""
    at: ast.stmt | ast.expr | None = None
    hint: str = ""
    """What is wrong at that place."""


Witness = Callable[[Code, Failure], Evidence | None]
Repairer = Callable[[Code, Failure], Iterable[Edit]]
Claimant = Callable[[Code, Edit, Failure], object]


class Reach(IntEnum):
    """How far a problem is from a pitfall, or how far a repair of it is tried."""

    LISTED = 0
    TOPIC = 1
    ALL = 2


@dataclass(frozen=True)
class Claim:
    kinds: tuple[EditKind, ...]
    hint: str
    holds: Claimant


@dataclass
class Knowledge:
    witnesses: list[Witness] = field(default_factory=list)
    repairers: list[tuple[Repairer, Reach]] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)


_KNOWN: defaultdict[str, Knowledge] = defaultdict(Knowledge)


def evidence(pitfall: str) -> Callable[[Witness], Witness]:
    """For a function that says what points to the pitfall, without running anything."""

    def register(witness: Witness) -> Witness:
        _KNOWN[pitfall].witnesses.append(witness)
        return witness

    return register


def repairs(
    pitfall: str, *, anywhere: bool = False, everywhere: bool = False
) -> Callable[[Repairer], Repairer]:
    """For a function that yields edits which would cure the pitfall, the likeliest first.

    It is tried on the problems that list the pitfall; with `anywhere`, on all that use its topic;
    with `everywhere`, on all problems.
    """

    def register(repairer: Repairer) -> Repairer:
        _KNOWN[pitfall].repairers.append((repairer, Reach(2 if everywhere else anywhere)))
        return repairer

    return register


def claims(pitfall: str, *kinds: EditKind, hint: str) -> Callable[[Claimant], Claimant]:
    """For a function that says whether a generic edit of these kinds cures the pitfall."""

    def register(claimant: Claimant) -> Claimant:
        _KNOWN[pitfall].claims.append(Claim(kinds, hint, claimant))
        return claimant

    return register


def knowledge_of(pitfall: Pitfall) -> Knowledge:
    _load_topic(pitfall.topic)
    return _KNOWN[pitfall.id]


@cache
def _load_topic(topic: str) -> None:
    name = f"trainer.diagnosis.pitfalls.{topic.replace('-', '_')}"
    if find_spec(name):
        for module in pkgutil.iter_modules(getattr(import_module(name), "__path__", [])):
            import_module(f"{name}.{module.name}")
