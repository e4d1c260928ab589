"""Compiles solutions under limits, each source once, against a harness that is compiled once."""

import math
import os
import re
import shutil
import signal
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from trainer.catalog.signature import Signature
from trainer.errors import TrainerError
from trainer.judge.languages.compiled import reports
from trainer.judge.languages.compiled.adapter import Command, CompiledLanguage, Kit, Unit
from trainer.judge.languages.compiled.code import Code
from trainer.judge.languages.compiled.shelf import BULKY, HARNESSES, PROGRAMS, Shelf
from trainer.judge.languages.compiled.toolchain import stamp
from trainer.judge.languages.language import Unloadable
from trainer.judge.sandbox import Ending, Job, Sandbox
from trainer.judge.verdict import Crash, Status

COMPILE_SECONDS = 30
"""Of CPU time, for one solution."""
_BATCH_SECONDS = 600
_STALLED = 20
"""A compiler that takes this many times its CPU limit by the clock is stuck, not slow."""
_TURN_SECONDS = 30 * 60
"""A bulky shortcut gives way after this long unused, so languages used by turns build no more."""
_REFUSAL = "refusal.txt"
_EXHAUSTED = re.compile(
    r"CPU time limit|SIGXCPU|Cputime limit|out of memory|memory exhausted|memory allocation of"
    r"|OutOfMemoryError|StackOverflowError|out of resources|File size limit"
)
_OUTDATED = re.compile(r"error: .*(PCH file|AST file|precompiled (header|file))")
"""Clang, on a shortcut from before an update of its headers or of the program behind its name."""
_DISK_FULL = re.compile(r"No space left on device|Disk quota exceeded")
_INHERITED = ("PATH", "LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "SDKROOT", "DEVELOPER_DIR")


class Program(NamedTuple):
    language: CompiledLanguage
    kit: Kit
    unit: Unit
    folder: Path


class _Refused(Exception):
    def __init__(self, output: str, *, exhausted: bool) -> None:
        self.output, self.exhausted = output, exhausted


class Workshop:
    """Raises MissingCompiler, or another TrainerError where the machine is at fault."""

    def __init__(self, language: CompiledLanguage, sandbox: Sandbox) -> None:
        self._language, self._sandbox = language, sandbox
        self._tool = language.toolchain()
        self._key = _digest(self._tool, stamp([self._tool.path, *sorted(language.ingredients())]))

    def build(self, signature: Signature, text: str) -> Program:
        """Raises Unloadable if the code does not compile."""
        errors = []
        try:
            for unit in self._readings(signature, text):
                folder = PROGRAMS.find(unit.name) or self._build_alone(unit)
                if not (folder / _REFUSAL).exists():
                    return Program(self._language, self._kit, unit, folder)
                errors.append(self._error((folder / _REFUSAL).read_text("utf-8"), unit))
        except OSError as error:
            raise _no_room(error) from None
        raise Unloadable(Status.COMPILE_ERROR, errors[0])

    def build_ahead(self, solutions: Iterable[tuple[Signature, str]]) -> None:
        """Compiles many in one run, for `build` to find. It leaves out any that do not compile."""
        units = {unit.name: unit for unit in (self._readings(*each)[0] for each in solutions)}
        try:
            wanted = [unit for unit in units.values() if not PROGRAMS.find(unit.name)]
            for dialect in {unit.dialect for unit in wanted}:
                self._build_together([unit for unit in wanted if unit.dialect == dialect])
        except OSError as error:
            raise _no_room(error) from None

    def _readings(self, signature: Signature, text: str) -> list[Unit]:
        code = Code.pasted(text)
        return [
            Unit(f"s{_digest(self._key, signature, code.text, dialect)}", signature, code, dialect)
            for dialect in self._language.dialects(code)
        ]

    def _build_alone(self, unit: Unit) -> Path:
        def attempt(kit: Kit, folder: Path) -> None:
            command = self._language.build_program(kit, [unit], folder)
            self._compile(command, folder, COMPILE_SECONDS)

        def fill(folder: Path) -> None:
            kit = self.kit_with_shortcut()
            try:
                try:
                    attempt(kit, folder)
                except _Refused as refusal:
                    if not (kit.shortcut and _OUTDATED.search(refusal.output)):
                        raise
                    shutil.rmtree(kit.shortcut.resolve())
                    attempt(self.kit_with_shortcut(), folder)
            except _Refused as refusal:
                self._keep(refusal, unit, folder)

        return PROGRAMS.make([unit.name], fill)

    def _keep(self, refusal: _Refused, unit: Unit, folder: Path) -> None:
        """Only what the code is to blame for, and would get again, is remembered."""
        if any(self._language.complaints(refusal.output, unit)):
            (folder / _REFUSAL).write_text(refusal.output, "utf-8")
        elif refusal.exhausted:
            raise Unloadable(Status.COMPILE_ERROR, reports.too_costly()) from None
        else:
            raise self._broken(refusal.output) from None

    def _build_together(self, units: Sequence[Unit]) -> None:
        def fill(folder: Path) -> None:
            command = self._language.build_program(self._kit, units, folder)
            self._compile(command, folder, _BATCH_SECONDS)

        try:
            PROGRAMS.make([unit.name for unit in units], fill)
        except _Refused:
            if len(units) > 2:
                self._build_together(units[: len(units) // 2])
                self._build_together(units[len(units) // 2 :])

    @cached_property
    def _kit(self) -> Kit:
        def fill(folder: Path) -> None:
            command = self._language.build_harness(Kit(self._tool, folder))
            try:
                self._compile(command, folder, _BATCH_SECONDS)
            except _Refused as refusal:
                raise self._broken(refusal.output) from None

        return Kit(self._tool, self._once(HARNESSES, "harness", fill))

    def kit_with_shortcut(self) -> Kit:
        """The shortcut costs a few compilations to make, so a batch goes without."""
        kit, bulky = self._kit, self._language.bulky_shortcut
        if bulky and not BULKY.find(self._key_of("shortcut")) and BULKY.used_within(_TURN_SECONDS):
            return kit

        def fill(folder: Path) -> None:
            if command := self._language.build_shortcut(kit, folder):
                with suppress(_Refused):  # not every JVM can make one, and the compiler still works
                    self._compile(command, folder, _BATCH_SECONDS)

        return kit._replace(shortcut=self._once(BULKY if bulky else HARNESSES, "shortcut", fill))

    def _once(self, shelf: Shelf, what: str, fill: Callable[[Path], None]) -> Path:
        return shelf.find(self._key_of(what)) or shelf.make([self._key_of(what)], fill)

    def _key_of(self, what: str) -> str:
        return f"{self._language.id}-{what}-{self._key}"

    def _compile(self, command: Command, folder: Path, seconds: int) -> None:
        limits = {"CPU": seconds, "FSIZE": 512 << 20}
        if self._language.compiler_address_bytes:
            limits["AS"] = self._language.compiler_address_bytes
        job = Job(
            limits=limits,
            command=list(map(str, command)),
            environment={name: os.environ[name] for name in _INHERITED if name in os.environ},
            writable=[str(folder)],
            memory_bytes=4 << 30,
            output_bytes=1 << 18,
            idle_seconds=math.inf,  # a compiler waits for the programs that it starts
            wall_seconds=_STALLED * seconds,
        )
        *events, ending = self._sandbox.run(job)
        assert isinstance(ending, Ending)
        if ending.exit_code != 0:
            data = b"".join(event[1] for event in events if not isinstance(event, Ending))
            output = data.decode(errors="replace").replace(f"{folder}/", "")
            if full := _DISK_FULL.search(output):
                raise OSError(0, full[0])
            stopped = ending.reason or ending.exit_code == -signal.SIGXCPU
            raise _Refused(output, exhausted=bool(stopped or _EXHAUSTED.search(output)))

    def _error(self, output: str, unit: Unit) -> Crash:
        complaints = [
            reports.hinted(complaint, unit.code, self._language.hints)
            for complaint in self._language.complaints(output, unit)
        ]
        return reports.compile_error(complaints, unit.code, self._language.starter(unit.signature))

    def _broken(self, output: str) -> TrainerError:
        reason = " ".join(output.split())[:400] or "it was stopped"
        return TrainerError(f"{self._tool.command} failed, through no fault of your code: {reason}")


def _no_room(error: OSError) -> TrainerError:
    return TrainerError(f"Cannot build in {PROGRAMS.path.parent}: {error.strerror}.")


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:20]
