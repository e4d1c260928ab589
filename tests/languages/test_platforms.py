"""Forces on this machine what C++ meets on others, through a launcher around the real compiler."""

import os
import shlex

import pytest

from trainer.checking.doctor import LanguageStatus, examine
from trainer.judge.judging import judge, try_inputs
from trainer.judge.languages.compiled.building import ProgramBuilder
from trainer.judge.source import Source
from trainer.judge.verdict import Status

pytestmark = pytest.mark.parametrize("language", ["cpp"], indirect=True)

RIGHT = """
int climbStairs(int n) {
    long before = 0, last = 1;
    while (n--) last += exchange(before, last);
    return last;
}"""
PAST_THE_END = "int climbStairs(int n) {\n    int *ways = new int[n];\n    return ways[n];\n}"


@pytest.fixture
def wrap(language, home, tmp_path, monkeypatch):
    """Puts an unchanging `g++` on PATH, which runs the latest script and then the real compiler."""
    real, launcher, script = language.toolchain().path, tmp_path / "bin" / "g++", tmp_path / "sh"
    (home / "cache" / "builds").unlink()
    launcher.parent.mkdir()
    launcher.write_text(
        f'#!/bin/bash\n. "{script}"\nPATH={shlex.quote(os.environ["PATH"])} exec "{real}" "$@"\n'
    )
    launcher.chmod(0o755)
    monkeypatch.setenv("PATH", f"{launcher.parent}:{os.environ['PATH']}")
    return script.write_text


@pytest.fixture
def stairs(catalog):
    return catalog.find("climbing-stairs")


def cpp(text):
    return Source(text, "cpp")


def at_start_up(statement, folder):
    """A script under which each sanitized program runs the statement first."""
    (folder / "fault.cpp").write_text(
        "#include <cstdlib>\n#include <unistd.h>\n"
        f"static int fault = [] {{ {statement}; return 0; }}();"
    )
    return f'[[ "$*" = *-fsanitize=*harness.o* ]] && set -- "{folder}/fault.cpp" "$@"'


@pytest.mark.parametrize("harness_first", [False, True])
def test_no_order_of_initialisers_matters(harness_first, wrap, stairs):
    reorder = """
        words=()
        for word; do
            if [[ $word = *.o && "$*" = *driver.cpp* ]]
            then words=("$word" "${words[@]}")
            else words+=("$word")
            fi
        done
        set -- "${words[@]}"
    """
    wrap(f"{reorder * harness_first}\nset -- '-Dconstructor(rank)=constructor' \"$@\"")
    assert judge(stairs, cpp(RIGHT)).accepted
    crash = judge(stairs, cpp(f'int early = stoi("x");{RIGHT}')).crash
    assert (crash.kind, crash.line) == ("std::invalid_argument", 1)


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("for (volatile int turn = 0;;) turn = 1", "a program hangs as it starts"),
        ("pause()", "a program hangs as it starts"),
        ("abort()", "a program fails as it starts"),
        (None, "cannot find -lasan"),
    ],
)
def test_a_sanitizer_that_does_not_work_is_left_out(statement, reason, wrap, stairs, tmp_path):
    unlinkable = f'[[ "$*" = *-fsanitize=* ]] && {{ echo "{reason}"; exit 1; }}'
    wrap(at_start_up(statement, tmp_path) if statement else unlinkable)
    assert judge(stairs, cpp(RIGHT)).accepted
    health = examine("cpp")
    assert health.state is LanguageStatus.WORKS
    assert reason in health.remarks[0]


def test_the_choice_of_sanitizer_holds_until_the_doctor_tries_again(wrap, stairs, tmp_path):
    expected = "line 3: OutOfBounds: it reaches outside an array"
    wrap(at_start_up("abort()", tmp_path))
    assert judge(stairs, cpp(PAST_THE_END)).status is Status.WRONG_ANSWER
    wrap("")
    assert judge(stairs, cpp(f"{PAST_THE_END}\n")).status is Status.WRONG_ANSWER
    assert examine("cpp").remarks == ()
    assert str(judge(stairs, cpp(PAST_THE_END)).crash) == expected


def test_crashes_are_named_without_the_sanitizer(language, wrap, stairs, sandbox):
    wrap('[[ "$*" = *-fsanitize=* ]] && exit 1')
    bodies = {
        "int *volatile none = nullptr; return *none;": "NullPointer",
        "return climbStairs(n - 1) / 2 + climbStairs(n - 2);": "StackOverflow",
        'return stoi("x");': "std::invalid_argument",
        "return vector<int>(n).at(n);": "OutOfBounds",
        "volatile int table[9000000]; table[n] = 0; return table[n];": "wrong-answer",
        "volatile char table[900000000]; table[n] = 0; return table[n];": "out-of-memory",
    }
    texts = [f"int climbStairs(int n) {{ {body} }}" for body in bodies]
    ProgramBuilder(language, sandbox).build_ahead((stairs.signature, text) for text in texts)
    verdicts = [judge(stairs, cpp(text)) for text in texts]
    assert [v.crash.kind if v.crash else v.status for v in verdicts] == list(bodies.values())


def test_a_crash_is_named_even_if_finding_its_line_stalls(stairs, language):
    stall = """
        #include <sanitizer/asan_interface.h>
        #include <unistd.h>
        static int stall = (__asan_set_error_report_callback([](const char *) { pause(); }), 0);
    """
    assert judge(stairs, cpp(stall + PAST_THE_END)).crash.kind == "OutOfBounds"


def test_macos_is_told_to_leave_the_sanitizer_its_memory(stairs, language):
    source = cpp('int climbStairs(int n) { cout << getenv("MallocNanoZone"); return n; }')
    assert try_inputs(stairs, source)[0].printed == "0"


def test_a_compile_error_does_not_outlive_the_compiler_behind_a_stub(wrap, stairs):
    source = cpp(f"static_assert(RELEASE > 14);{RIGHT}")
    for release, status in ((14, Status.COMPILE_ERROR), (15, Status.ACCEPTED)):
        version = f'[ "$1" = -dumpfullversion ] && echo {release} && exit'
        wrap(f'{version}\nset -- -DRELEASE={release} "$@"')
        assert judge(stairs, source).status is status
