"""This module joins building and running into a `Language`, for any compiled language."""

from collections.abc import Generator, Mapping
from typing import ClassVar
from weakref import WeakKeyDictionary

from trainer.catalog.signature import Signature, SignatureKind
from trainer.errors import InputError
from trainer.judge.case import Limits
from trainer.judge.languages.compiled.adapter import CompilerAdapter
from trainer.judge.languages.compiled.answers import COPIED
from trainer.judge.languages.compiled.building import CompiledProgram, ProgramBuilder
from trainer.judge.languages.compiled.process import job_of
from trainer.judge.languages.compiled.running import run_program
from trainer.judge.languages.compiled.starters import APIS
from trainer.judge.languages.compiled.toolchain import MissingCompiler
from trainer.judge.languages.language import Outcome, RunRequest
from trainer.judge.sandbox import Job, Sandbox

_PROGRAMS = WeakKeyDictionary[Sandbox, dict[object, CompiledProgram]]()


class CompiledLanguage(CompilerAdapter):
    """A compiled language builds a solution and then runs it. Subclass this to add one."""

    unsupported_types: ClassVar[Mapping[str, str]] = {}
    """The types that have no usual form in the language, each with its name in plain words."""

    def unavailable(self, signature: Signature) -> str | None:
        try:
            if not (reason := self.why_unsupported(signature)):
                self.toolchain()
        except MissingCompiler as error:
            return str(error)
        return reason

    def why_unsupported(self, signature: Signature) -> str | None:
        for kind in signature.types:
            name = kind.element.name
            if name in self.unsupported_types:
                what = self.unsupported_types[name]
            elif (
                name in COPIED and (kind.item or signature.kind is not SignatureKind.FUNCTION)
            ) or (kind.name == "api" and kind.refers_to not in APIS):
                what = f"this use of {kind}"
            else:
                continue
            return f"{self.title} has no usual form for {what}. Use another language for this one."
        return None

    def job_ahead(self, limits: Limits) -> Job | None:
        command = self.interpreter()
        return command and job_of(self, command, limits.times(self.time_factor))

    def run(self, sandbox: Sandbox, run: RunRequest) -> Generator[Outcome, None, None]:
        if reason := self.why_unsupported(run.signature):
            raise InputError(reason)
        yield from run_program(sandbox, _built(self, sandbox, run.signature, run.source), run)


def _built(
    language: CompiledLanguage, sandbox: Sandbox, signature: Signature, source: str
) -> CompiledProgram:
    """Remembers a sandbox's programs, since a diagnosis runs a few of them many times."""
    programs, key = _PROGRAMS.setdefault(sandbox, {}), (language.id, signature, source)
    if key not in programs or not programs[key].folder.exists():
        programs[key] = ProgramBuilder(language, sandbox).build(signature, source)
    return programs[key]
