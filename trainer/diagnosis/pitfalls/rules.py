"""Defines the decorators that register a pitfall's rules: its evidence, repairs and labels."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum

from trainer.diagnosis.failure import Failure
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.parsed_code import ParsedCode


@dataclass(frozen=True)
class Evidence:
    """Evidence is something seen in the run or the code that points to a pitfall."""

    seen: str
    """A fact about the run or the code. It is free to show, so it names no line."""
    at: ast.stmt | ast.expr | None = None
    hint: str = ""
    """What is wrong at that place."""


EvidenceRule = Callable[[ParsedCode, Failure], Evidence | None]
RepairRule = Callable[[ParsedCode, Failure], Iterable[Edit]]
EditTest = Callable[[ParsedCode, Edit, Failure], object]


class RepairScope(IntEnum):
    """A RepairScope says on which problems a pitfall's repair is tried."""

    LISTED = 0  # those that list the pitfall
    TOPIC = 1  # all that use its topic
    ALL = 2


@dataclass(frozen=True)
class LabelRule:
    """A LabelRule says that some generic edits, if they work, prove a pitfall and not a slip."""

    kinds: tuple[EditKind, ...]
    hint: str
    matches: EditTest


@dataclass
class PitfallRules:
    """PitfallRules holds all the rules that are registered for one pitfall."""

    evidence: list[EvidenceRule] = field(default_factory=list)
    repairs: list[tuple[RepairRule, RepairScope]] = field(default_factory=list)
    labels: list[LabelRule] = field(default_factory=list)


RULES: defaultdict[str, PitfallRules] = defaultdict(PitfallRules)


def evidence(pitfall: str) -> Callable[[EvidenceRule], EvidenceRule]:
    """Registers a function that says what points to the pitfall, without running anything."""

    def register(rule: EvidenceRule) -> EvidenceRule:
        RULES[pitfall].evidence.append(rule)
        return rule

    return register


def repairs(
    pitfall: str, *, scope: RepairScope = RepairScope.LISTED
) -> Callable[[RepairRule], RepairRule]:
    """Registers a function that yields edits which would cure the pitfall, likeliest first."""

    def register(rule: RepairRule) -> RepairRule:
        RULES[pitfall].repairs.append((rule, scope))
        return rule

    return register


def labels(pitfall: str, *kinds: EditKind, hint: str) -> Callable[[EditTest], EditTest]:
    """Registers a function that says whether a generic edit of these kinds cures the pitfall."""

    def register(test: EditTest) -> EditTest:
        RULES[pitfall].labels.append(LabelRule(kinds, hint, test))
        return test

    return register
