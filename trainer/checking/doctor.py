"""This module checks that a language works on this machine, by judging a real solution in it."""

import os
import platform
import sys
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum

from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference
from trainer.errors import ContentError, TrainerError
from trainer.judge.judging import judge
from trainer.judge.languages.compiled.building import ProgramBuilder
from trainer.judge.languages.compiled.toolchain import MissingCompiler
from trainer.judge.languages.registry import COMPILED, compiled_language, language
from trainer.judge.sandbox import Sandbox
from trainer.judge.source import Source

_PROBLEM = "subsets"
"""It has a reference in every language."""


class LanguageStatus(StrEnum):
    """A language works, has no usable compiler, or has one and still cannot be judged."""

    WORKS = "works"
    MISSING = "missing"
    BROKEN = "broken"


@dataclass(frozen=True)
class LanguageHealth:
    """This is what `trainer doctor` found out about one language."""

    title: str
    state: LanguageStatus
    version: str = ""
    command: str = ""
    remarks: tuple[str, ...] = ()
    """What is wrong, and what to do about it."""


def examine(name: str) -> LanguageHealth:
    """Tries a language from end to end, trusting nothing that is cached about its compiler."""
    title, version, command = language(name).title, platform.python_version(), sys.executable
    if name in COMPILED:
        try:
            toolchain = compiled_language(name).toolchain(afresh=True)
        except MissingCompiler as error:
            return LanguageHealth(
                title, LanguageStatus.MISSING, remarks=(error.fault, error.advice)
            )
        version, command = toolchain.version, toolchain.command
    try:
        remarks = _try_sanitizer(name) if name in COMPILED else ()
        _judge_reference(name)
    except TrainerError as error:
        return LanguageHealth(title, LanguageStatus.BROKEN, version, command, (str(error),))
    return LanguageHealth(title, LanguageStatus.WORKS, version, command, remarks)


def _try_sanitizer(name: str) -> tuple[str, ...]:
    with closing(Sandbox()) as sandbox:
        fault = ProgramBuilder(compiled_language(name), sandbox).try_sanitizer()
    if fault is None:
        return ()
    return (
        f"With the sanitizer: {fault}",
        "So solutions are built without it: a crash has no line, and a bad access can go unseen.",
        "A newer compiler may mend this. Then run `trainer doctor` again.",
    )


def _judge_reference(name: str) -> None:
    """Judges a reference solution, and raises TrainerError unless it is accepted."""
    problem = load_catalog().find(_PROBLEM)
    reference = load_reference(problem)
    if name not in COMPILED:
        text = reference.approaches[0].source
    elif translation := reference.translation(language(name).reference_extension):
        text = f"{translation}\n// {os.urandom(8).hex()}\n"  # so that no cached build will do
    else:
        raise ContentError(f"{problem.reference_folder} has no solution in this language.")
    verdict = judge(problem, Source(text, name))
    if not verdict.accepted:
        reason = verdict.crash or (verdict.case and verdict.case.message) or ""
        raise TrainerError(
            f"A right solution of {problem.label} got the verdict "
            f"'{verdict.status.label}'. {reason}".rstrip()
        )
