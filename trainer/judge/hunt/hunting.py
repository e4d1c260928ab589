"""This module runs the hunt: the bank's further cases, and then those made for the source.

What makes inputs is imported late, since most code gives no reason to make any.
"""

import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from trainer.catalog.signature import Signature, SignatureKind
from trainer.judge.bank import Bank
from trainer.judge.case import Case
from trainer.judge.hunt.literals import literals
from trainer.judge.languages.language import Outcome
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED, Status

_BATCH = 100
_MAY_END_THE_PROCESS = (Status.RUNTIME_ERROR, *EXHAUSTED)
_COMMENT = re.compile(r"(?m)^[ \t]*(//.*|/\*(?s:.*?)\*/)")
_MAKES_A_KEY = re.compile(r"""\b(ord|hash|str|sum|index|join)\b|\bf["']""")


class Hunt(NamedTuple):
    """A hunt's result says how many inputs were run, and which one failed, if any."""

    inputs: int
    caught: tuple[Case, Outcome] | None


def hunt(runner: Runner, bank: Bank, source: Source, begun: int = 0) -> Hunt:
    """Runs code that has passed the bank. It ends early for code that uses the bank's time again.

    It has passed the first `begun` inputs already. One counts only if every approach passes it.
    """
    count, seconds = begun, 0.0
    for cases in _rounds(runner, bank, source, begun):
        done = 0
        while done < len(cases):
            with closing(_outcomes(runner, bank, source, cases[done:])) as outcomes:
                for case, outcome in outcomes:
                    done, count, seconds = done + 1, count + 1, seconds + outcome.seconds
                    if failed := not runner.passes(case, outcome):
                        break
                    if seconds > bank.limits.bank:
                        return Hunt(count, None)
            if failed and _is_undisputed(runner, bank, case):
                return Hunt(count, (case, outcome))
    return Hunt(count, None)


def _rounds(runner: Runner, bank: Bank, source: Source, begun: int) -> Iterator[Sequence[Case]]:
    yield bank.hunt[begun:]
    signature, written = runner.problem.signature, literals(_without_comments(source))
    keyed = _compares_two(signature) and source.language == "python"
    keyed = keyed and bool(_MAKES_A_KEY.search(source.text))
    if (written or keyed or signature.kind is SignatureKind.CODEC) and not runner.problem.own:
        from trainer.judge.hunt.tailored import tailored_cases

        yield tailored_cases(runner, bank, source, written, keyed)


def _without_comments(source: Source) -> str:
    """A starter's comments quote the node classes, whose numbers say nothing of the code."""
    return source.text if source.language == "python" else _COMMENT.sub("", source.text)


def _compares_two(signature: Signature) -> bool:
    kinds = [parameter.type for parameter in signature.methods[0].parameters]
    alike = len(kinds) == 2 and kinds[0] == kinds[1] and kinds[0].name not in ("int", "long")
    return alike and str(signature.answer_type) == "bool"


def _outcomes(
    runner: Runner, bank: Bank, source: Source, cases: Sequence[Case]
) -> Generator[tuple[Case, Outcome], None, None]:
    """Yields outcomes up to a batch that has a case with no answer, and then runs that singly."""
    limits = bank.limits._replace(bank=bank.limits.bank + 2 * bank.limits.case)
    with closing(runner.run(source, cases, limits, batch=_BATCH)) as outcomes:
        for done, outcome in enumerate(outcomes):
            if outcome.status in _MAY_END_THE_PROCESS:
                break
            yield cases[done], outcome
        else:
            return
    batch = cases[done : done + _BATCH]
    with closing(runner.run(source, batch, limits._replace(bank=_BATCH * limits.case))) as outcomes:
        yield from zip(batch, outcomes)


def _is_undisputed(runner: Runner, bank: Bank, case: Case) -> bool:
    from trainer.catalog.reference import load_reference

    sources = (Source(approach.source) for approach in load_reference(runner.problem).accepted)
    return all(runner.first_failure(source, [case], bank.limits) is None for source in sources)
