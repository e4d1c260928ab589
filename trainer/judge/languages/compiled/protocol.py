"""This module writes what a harness reads, and reads what it reports.

A harness reads marshalled values from standard input: the settings, then each case's most answer
bytes and its arguments. It marshals its answers too, so that they are compared as they come.

If the source counts its steps, each case comes after the setting of the switches and its own
length. The harness reports the counts before each outcome, and goes on after a crash where it can.
"""

import marshal
import struct
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from trainer.grammar.places import line_at
from trainer.judge.case import Case, pack
from trainer.judge.harness.answers import TOO_LARGE, abridged
from trainer.judge.languages.language import Outcome, RunRequest
from trainer.judge.verdict import Status

ANSWER, FAILURE, TIME_UP, COUNTS, CASE_FAILED = b"a", b"f", b"t", b"o", b"x"
_ANSWER_HEADER = struct.Struct("<dc")
"""The seconds in the learner's calls, and a remark: a flaw, _ALIASED or a space."""
_ALIASED = b"a"
_FLAWS = {
    b"c": "The list never ends: it has a cycle.",
    b"s": "That is no tree: one node is reached twice.",
    b"l": TOO_LARGE,
    b"n": "Found null where a value is needed.",
    b"u": "Found undefined where a value is needed.",
    b"t": "The answer holds a value of the wrong type.",
}


class Trial(NamedTuple):
    """A trial is a case, with the switches to turn for it: each one's number, then its choice."""

    case: Case
    variant: str = ""


def harness_input(
    unit: str, run: RunRequest, trials: Sequence[Trial], decoding: bool, stack_bytes: int
) -> bytes:
    parts = [*map(pack, (unit, *map(float, run.limits), run.prints, decoding, stack_bytes))]
    for case, variant in trials:
        most = pack(case.most_answer_bytes)
        if run.probe:
            parts += pack([*map(int, variant.split())]), pack(len(most) + len(case.data))
        parts += most, case.data
    return b"".join(parts)


def environment(run: RunRequest) -> dict[str, str]:
    """A probe is "steps", "coverage" or "profile", with the most steps for a case."""
    return {"TRAINER_PROBE": f"{run.probe[1]} {int(run.probe[0] != 'steps')}"} if run.probe else {}


def outcome_of(payload: bytes) -> Outcome:
    seconds, remark = _ANSWER_HEADER.unpack_from(payload)
    answer = payload[_ANSWER_HEADER.size :]
    if remark in _FLAWS:
        shown = pack(abridged(marshal.loads(answer)))
        return Outcome(Status.WRONG_ANSWER, shown, _FLAWS[remark], seconds=seconds)
    return Outcome(Status.ACCEPTED, answer, seconds=seconds, aliased=remark == _ALIASED)


def with_counts(outcome: Outcome, probe: str, report: bytes) -> Outcome:
    """Adds what a probe saw, and places a crash at the last step, since switches move lines.

    Coverage is the steps by place. A profile adds the items, and the different sets of arguments.
    """
    (steps, last), *rows = [list(map(int, row.split())) for row in report.split(b"\n")]
    tables = tuple(dict(zip(row[::2], row[1::2])) for row in rows)
    seen = tables if probe == "profile" else tables[0] if tables else steps
    crash = outcome.crash and replace(outcome.crash, line=line_at(last) or None, traceback="")
    return outcome._replace(observed=seen, crash=crash)
