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
from trainer.judge.harness import wire
from trainer.judge.languages.compiled import reports
from trainer.judge.languages.compiled.adapter import Command, CompiledLanguage, Kit, Unit
from trainer.judge.languages.compiled.code import Code
from trainer.judge.languages.compiled.forms import find_form
from trainer.judge.languages.compiled.shelf import BULKY, HARNESSES, PROGRAMS, Shelf
from trainer.judge.languages.compiled.toolchain import Trial, stamp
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
_TRIAL_SECONDS = 3
"""Of CPU time. A sound program needs a hundredth of it."""
_TRIAL_IDLE_SECONDS = 10
"""macOS holds a new program back while it scans it."""
_REFUSAL = "refusal.txt"
_SANITIZER_FAULT = "sanitizer-fault.txt"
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

    @property
    def reason(self) -> str:
        return " ".join(self.output.split())[:400] or "it was stopped"


class Workshop:
    """Raises MissingCompiler, or another TrainerError where the machine is at fault."""

    def __init__(self, language: CompiledLanguage, sandbox: Sandbox) -> None:
        self._language, self._sandbox = language, sandbox
        self._tool = language.toolchain()
        # An upgrade of the system can break or mend a sanitizer.
        self._key = _digest(self._tool, os.uname().release, stamp(sorted(language.ingredients())))

    def build(self, signature: Signature, text: str) -> Program:
        """Raises Unloadable if the code does not compile."""
        try:
            return self._build(signature, text)
        except (Unloadable, TrainerError):
            # The learner may have answered this very error by upgrading behind a launcher.
            self._language.toolchain(afresh=True)
            current = Workshop(self._language, self._sandbox)
            if current._key == self._key:
                raise
        return current._build(signature, text)

    def try_sanitizer(self) -> str | None:
        """Decides anew whether builds use the language's sanitizer, and returns why they cannot."""
        if not self._language.compiler.trial:
            return None
        try:
            fault = HARNESSES.make([self._key_of("harness")], self._fill_harness) / _SANITIZER_FAULT
            return fault.read_text("utf-8") if fault.exists() else None
        except OSError as error:
            raise _no_room(error) from None

    def _build(self, signature: Signature, text: str) -> Program:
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
        try:
            units = {unit.name: unit for unit in (self._readings(*each)[0] for each in solutions)}
            wanted = [unit for unit in units.values() if not PROGRAMS.find(unit.name)]
            for dialect in {unit.dialect for unit in wanted}:
                self._build_together([unit for unit in wanted if unit.dialect == dialect])
        except OSError as error:
            raise _no_room(error) from None

    def _readings(self, signature: Signature, text: str) -> list[Unit]:
        code, key = Code.pasted(text), (self._key, self._kit.tool.sanitized)
        form = find_form(signature, code)
        return [
            Unit(f"s{_digest(key, form, code.text, dialect)}", form, code, dialect)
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
            raise self._broken(refusal) from None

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
        folder = _once(HARNESSES, self._key_of("harness"), self._fill_harness)
        sanitized = bool(self._language.compiler.trial) and not (folder / _SANITIZER_FAULT).exists()
        return Kit(self._tool._replace(sanitized=sanitized), folder)

    def _fill_harness(self, folder: Path) -> None:
        """Builds it with the sanitizer, if the language has one and a program then runs."""
        if self._language.compiler.trial:
            try:
                return self._build_harness(Kit(self._tool._replace(sanitized=True), folder))
            except _Refused as refusal:
                (folder / _SANITIZER_FAULT).write_text(refusal.reason, "utf-8")
        try:
            return self._build_harness(Kit(self._tool, folder))
        except _Refused as refusal:
            raise self._broken(refusal) from None

    def _build_harness(self, kit: Kit) -> None:
        self._compile(self._language.build_harness(kit), kit.harness, _BATCH_SECONDS)
        if self._language.compiler.trial:
            self._try(self._language.compiler.trial(kit.tool, kit.harness))

    def _try(self, trial: Trial) -> None:
        self._compile(trial.build, trial.program.parent, _BATCH_SECONDS)
        job = Job(
            limits={"CPU": _TRIAL_SECONDS},
            command=[str(trial.program)],
            environment=trial.environment,
            idle_seconds=_TRIAL_IDLE_SECONDS,
            wall_seconds=_STALLED * _TRIAL_SECONDS,
        )
        ending, output = self._finish(job)
        trial.program.unlink(missing_ok=True)
        if _was_stopped(ending):
            raise _Refused("a program hangs as it starts", exhausted=True)
        if ending.exit_code != 0:
            code = ending.exit_code
            how = signal.strsignal(-code) if code < 0 else f"exit code {code}"
            raise _Refused(f"a program fails as it starts ({how}) {output}", exhausted=False)

    def kit_with_shortcut(self) -> Kit:
        """The shortcut costs a few compilations to make, so a batch goes without."""
        kit, bulky = self._kit, self._language.bulky_shortcut
        key = self._key_of("sanitized-shortcut" if kit.tool.sanitized else "shortcut")
        # The language's own, from before a change of compiler or of sanitizer, is of no more use.
        others = bulky and not BULKY.holds(f"{self._language.id}-")
        if others and BULKY.used_within(_TURN_SECONDS):
            return kit

        def fill(folder: Path) -> None:
            if command := self._language.build_shortcut(kit, folder):
                with suppress(_Refused):  # not every JVM can make one, and the compiler still works
                    self._compile(command, folder, _BATCH_SECONDS)

        return kit._replace(shortcut=_once(BULKY if bulky else HARNESSES, key, fill))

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
        ending, output = self._finish(job)
        if ending.exit_code != 0:
            output = output.replace(f"{folder}/", "")
            if full := _DISK_FULL.search(output):
                raise OSError(0, full[0])
            exhausted = _was_stopped(ending) or bool(_EXHAUSTED.search(output))
            raise _Refused(output, exhausted=exhausted)

    def _finish(self, job: Job) -> tuple[Ending, str]:
        *events, ending = self._sandbox.run(job)
        assert isinstance(ending, Ending)
        data = (e[1] for e in events if not isinstance(e, Ending) and e[0] == wire.OUTPUT)
        return ending, b"".join(data).decode(errors="replace")

    def _error(self, output: str, unit: Unit) -> Crash:
        complaints = [
            reports.hinted(complaint, unit.code, self._language.hints)
            for complaint in self._language.complaints(output, unit)
        ]
        return reports.compile_error(complaints, unit.code, self._language.starter(unit.signature))

    def _broken(self, refusal: _Refused) -> TrainerError:
        return TrainerError(
            f"{self._tool.command} failed, through no fault of your code: {refusal.reason}"
        )


def _once(shelf: Shelf, key: str, fill: Callable[[Path], None]) -> Path:
    return shelf.find(key) or shelf.make([key], fill)


def _was_stopped(ending: Ending) -> bool:
    return bool(ending.reason) or ending.exit_code == -signal.SIGXCPU


def _no_room(error: OSError) -> TrainerError:
    return TrainerError(f"Cannot build in {PROGRAMS.path.parent}: {error.strerror}.")


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:20]
