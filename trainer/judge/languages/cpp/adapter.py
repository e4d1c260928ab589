"""This module builds C++ with a checked library and a sanitizer, and parses their reports."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import CalledProcessError
from typing import ClassVar

from trainer.catalog.signature import Signature
from trainer.judge.languages.compiled.adapter import (
    BuildTools,
    Command,
    CompilationUnit,
    RunCommand,
)
from trainer.judge.languages.compiled.compile_errors import CompilerMessage
from trainer.judge.languages.compiled.crashes import OUT_OF_MEMORY, RuntimeFailure, StackFrame
from trainer.judge.languages.compiled.language import CompiledLanguage
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.toolchain import (
    Compiler,
    SmokeTest,
    Toolchain,
    ask,
    version_in,
)
from trainer.judge.languages.cpp import generated
from trainer.judge.verdict import NULL_POINTER, OUT_OF_BOUNDS, STACK_OVERFLOW

_RUNTIME = Path(__file__).with_name("runtime")
_LIBRARY = ("-std=gnu++2b", "-w", "-pthread", "-fsigned-char")
_FLAGS = (
    *_LIBRARY,
    *("-O1", "-g1", "-fno-omit-frame-pointer"),
    # Each would let the optimiser hide a mistake, or move it to another line.
    *("-fno-optimize-sibling-calls", "-fno-delete-null-pointer-checks", "-fno-finite-loops"),
    "-D_GLIBCXX_ASSERTIONS",
    "-U__cpp_if_consteval",  # Clang 14 gets it wrong, which turns off the checks of GNU's library
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    # GNU's library still has these, and so solutions use them.
    *(
        f"-D_LIBCPP_ENABLE_CXX17_REMOVED_{name}"
        for name in ("RANDOM_SHUFFLE", "BINDERS", "UNARY_BINARY_FUNCTION")
    ),
    f"-I{_RUNTIME / 'include'}",
)
_COUNTED = "counted"
_UNOPTIMISED = ("-O0", "-g0", "-D__OPTIMIZE__", "-U__NO_INLINE__")
"""Counted code is built in half the time so. The macros keep the precompiled header valid."""
_SANITIZER = (
    "-fsanitize=address,bounds,return,integer-divide-by-zero,signed-integer-overflow",
    # Some kernels load a relocatable program into the range that an older sanitizer reserves.
    *(("-fno-pie", "-no-pie") if sys.platform == "linux" else ()),
)
_ENVIRONMENT = {
    "MallocNanoZone": "0",  # else macOS warns, among the prints, that the sanitizer took its range
    "ASAN_OPTIONS": (
        "log_path=report detect_leaks=0 malloc_context_size=0 quarantine_size_mb=16 "
        "handle_abort=1 handle_sigill=1 handle_sigtrap=1 alloc_dealloc_mismatch=0 "
        "new_delete_type_mismatch=0 detect_container_overflow=0 detect_stack_use_after_return=0 "
        "max_allocation_size_mb=1024 allow_addr2line=1 print_legend=0"
    ),
    "UBSAN_OPTIONS": "log_path=report",
}
_FAILURES = (
    ("stack-overflow", STACK_OVERFLOW, ""),
    ("out of memory|requested allocation size|bad_alloc", OUT_OF_MEMORY, ""),
    (r"Precondition\n.*empty\(\)", OUT_OF_BOUNDS, "the container is empty"),
    (r"Precondition\n.*(size|_Nm)", OUT_OF_BOUNDS, "the index is outside the container"),
    ("out-of-bounds-index|out_of_range", OUT_OF_BOUNDS, ""),
    ("buffer-(over|under)flow|negative-size", OUT_OF_BOUNDS, "it reaches outside an array"),
    ("use-after-", "UseAfterFree", "it uses memory that was freed, or has gone out of scope"),
    ("double-free|bad-free|attempting free", "BadDelete", "it deletes what it does not own"),
    (
        "zero page|null-deref|SEGV on unknown address 0x0{9}",
        NULL_POINTER,
        "it follows a null pointer",
    ),
    ("SEGV|BUS|unknown-crash|wild-", "SIGSEGV", "it follows a bad pointer, or a wild index"),
    ("divide-by-zero|FPE", "DivisionByZero", ""),
    ("missing-return", "MissingReturn", "the function ends without returning a value"),
    ("ILL|TRAP", OUT_OF_BOUNDS, "it reaches outside an array"),  # how Clang says it
)
_NOISE = re.compile(
    r"std::(__cxx11::|__1::)?|, (std::)?allocator<[^<>]*(<[^<>]*>)? ?> ?| \{aka [^}]*\}"
    r"|; _(Hash|Pred|Alloc) = [^;\]]*"
)


def _inspect(command: str) -> tuple[str, ...]:
    """Asks for the version. On macOS only the compiler's own headers can show an upgrade."""
    version = version_in(ask(command, "-dumpfullversion", "-dumpversion"))
    with suppress(CalledProcessError):
        headers = ask(command, "-print-file-name=include").strip()
        if os.path.isabs(headers) and os.path.isdir(headers):
            return command, version, headers
    return command, version


def _compiler(toolchain: Toolchain) -> Command:
    return [toolchain.path, *_FLAGS, *(_SANITIZER if toolchain.sanitized else ("-fwrapv",))]


def _smoke_test(toolchain: Toolchain, harness: Path) -> SmokeTest:
    program = harness / "smoke_test"
    return SmokeTest(
        [*_compiler(toolchain), harness / "harness.o", "-o", program], program, _ENVIRONMENT
    )


class Cpp(CompiledLanguage):
    """This is the adapter of C++, for GCC and Clang."""

    id = "cpp"
    title = "C++"
    extension = ".cpp"
    runtime = _RUNTIME
    time_factor = 1.0  # the sanitizer makes each allocation about as slow as Python's
    large_precompiled = True
    hints: ClassVar = {
        r"before .this.\n.*\bthis\s+(const\s+)?auto\b": "`this auto` needs g++ 14 or newer",
        r"deleted.*(unordered_(set|map)|hash)<.*(pair|vector|tuple|array)<": (
            "a pair, tuple or vector has no hash: use set or map, or supply one"
        ),
    }
    runtime_noise = (
        r"AddressSanitizer:DEADLYSIGNAL\n|/.*: runtime error: signed integer overflow.*\n"
    )
    compiler = Compiler(
        title,
        {"g++": "11", "clang++": "14"},
        _inspect,
        on_linux="sudo apt install g++",
        on_macos="xcode-select --install",
        smoke_test=_smoke_test,
    )

    def starter(self, signature: Signature) -> str:
        return generated.starter(signature)

    def dialects(self, code: SourceText) -> tuple[str, ...]:
        return (_COUNTED if "trainer_probe::" in code.text else "",)

    def build_harness(self, tools: BuildTools) -> Command:
        return [
            *(tools.toolchain.path, *_LIBRARY, "-O2", *["-DSANITIZED"] * tools.toolchain.sanitized),
            *("-c", _RUNTIME / "harness.cpp", "-o", tools.harness / "harness.o"),
        ]

    def build_precompiled(self, tools: BuildTools, folder: Path) -> Command:
        header = folder / "prelude.hpp"
        header.write_text(f'#include "{_RUNTIME / "prelude.hpp"}"\n', "utf-8")
        return [*_compiler(tools.toolchain), "-x", "c++-header", header, "-o", f"{header}.gch"]

    def build_program(
        self, tools: BuildTools, units: Sequence[CompilationUnit], folder: Path
    ) -> Command:
        for unit in units:
            (folder / f"{unit.name}.cpp").write_text(generated.solution(unit), "utf-8")
        (folder / "driver.cpp").write_text(generated.program(units), "utf-8")
        return [
            *_compiler(tools.toolchain),
            *(_UNOPTIMISED if units[0].dialect == _COUNTED else ()),
            *("-include", (tools.precompiled or _RUNTIME) / "prelude.hpp"),
            *("-include", _RUNTIME / "gnu.hpp"),
            *(folder / "driver.cpp", tools.harness / "harness.o", "-o", folder / "program"),
        ]

    def parse_errors(self, output: str, unit: CompilationUnit) -> Iterator[CompilerMessage]:
        places = re.findall(r"(?m)^(.*?):(\d+):(?:(\d+):)? +((?:fatal )?error: )?(.*)", output)
        own = [place[0] == f"{unit.name}.cpp" for place in places]
        errors = [index for index, place in enumerate(places) if place[3]]
        for before, index, after in zip([-1, *errors], errors, [*errors[1:], len(places)]):
            # An error inside a template is the fault of the line that needs it, which GCC names
            # before the error, and Clang after.
            causes = [
                *(i for i in range(before + 1, index) if "required from" in places[i][4]),
                *(i for i in range(index, after) if "requested here" in places[i][4]),
            ]
            cause = next((places[i] for i in (index, *causes) if own[i]), None)
            message = _NOISE.sub("", places[index][4])
            yield (
                CompilerMessage(message, int(cause[1]), int(cause[2] or 0))
                if cause
                else CompilerMessage(message)
            )
        for line, name in (  # from the linkers of GNU, Apple and LLVM
            *re.findall(
                rf"(?:{unit.name}\.cpp:(\d+)\S* )?undefined reference to [`'](?!_)(.*)'", output
            ),
            *re.findall(r'()"([^_].*)", referenced from', output),
            *re.findall(r"()error: undefined symbol: ([^_].*)", output),
        ):
            place = int(line) if line else _last_mention(_function(name), unit)
            yield CompilerMessage(f"{name} is declared, but never defined", place)

    def run_command(self, tools: BuildTools, unit: CompilationUnit, folder: Path) -> RunCommand:
        return RunCommand([folder / "program"], _ENVIRONMENT)

    def parse_failure(
        self, report: str, printed: str, unit: CompilationUnit, folder: Path
    ) -> RuntimeFailure | None:
        if not report:
            return None
        kind, message, text = report.split("\n", 2)
        heading, stack, *_ = re.split(r"(?m)^ *(?=#0 )", f"{text}\n#0 ")
        places = re.findall(rf"#\d+ \w+ in (.*?) \S*{unit.name}\.cpp:(\d+)", stack.split("\n\n")[0])
        frames = [StackFrame(int(line), _function(name)) for name, line in places]
        for pattern, known, meaning in _FAILURES:
            if re.search(pattern, f"{kind}\n{message}" if kind else heading):
                return RuntimeFailure(known, meaning or message, frames)
        return RuntimeFailure(kind or "Abort", message, frames)


def _function(name: str) -> str:
    return "a lambda" if "operator()" in name else name.partition("(")[0].rpartition("::")[2]


def _last_mention(name: str, unit: CompilationUnit) -> int | None:
    """Returns the last line that mentions a name, for a linker that gives no line."""
    ends = [found.end() for found in re.finditer(rf"\b{re.escape(name)}\b", unit.code.bare)]
    return unit.code.bare.count("\n", 0, ends[-1]) + 1 if ends else None


CPP = Cpp()
