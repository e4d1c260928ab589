import os
import uuid
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.catalog.reference import Reference
from trainer.checking.languages import check_language
from trainer.errors import Cancelled, TrainerError
from trainer.judge.judging import judge, try_inputs
from trainer.judge.languages.compiled import compile_errors
from trainer.judge.languages.compiled.build_cache import LARGE_PRECOMPILED, BuildCache
from trainer.judge.languages.compiled.building import ProgramBuilder
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.registry import compiled_language
from trainer.judge.source import Source
from trainer.judge.verdict import Status

quickest = pytest.mark.parametrize("language", ["rust"], indirect=True)


def unseen(language, problem):
    return Source(f"{language.starter(problem.signature)}// {uuid.uuid4()}\n", language.id)


@quickest
def test_a_source_is_compiled_once(language, catalog, monkeypatch):
    problem, built, build = catalog.find("subsets"), [], language.build_program
    monkeypatch.setattr(language, "build_program", lambda *args: built.append(1) or build(*args))
    right = unseen(language, problem)
    for source in (right, Source(right.text + "}", language.id)):
        assert try_inputs(problem, source)[0].status == judge(problem, source).status
    assert len(built) == 2


@quickest
def test_one_bad_source_does_not_spoil_a_batch(language, catalog, sandbox):
    problem = catalog.find("subsets")
    texts = ["fn broken(", *(unseen(language, problem).text for _ in range(3))]
    ProgramBuilder(language, sandbox).build_ahead((problem.signature, text) for text in texts)
    statuses = [judge(problem, Source(text, language.id)).status for text in texts]
    assert statuses == [Status.COMPILE_ERROR, *[Status.RUNTIME_ERROR] * 3]


@quickest
def test_a_cancelled_build_is_not_remembered(language, catalog, monkeypatch):
    problem, cancel, build = catalog.find("subsets"), Event(), language.build_program
    monkeypatch.setattr(language, "build_program", lambda *args: cancel.set() or build(*args))
    source = unseen(language, problem)
    with pytest.raises(Cancelled):
        judge(problem, source, cancel)
    assert judge(problem, source).crash.message == "not yet implemented"


@quickest
def test_a_cache_that_cannot_be_written_is_no_verdict(language, catalog, home):
    (home / "cache" / "builds").unlink()
    (home / "cache" / "builds").write_text("")
    problem = catalog.find("subsets")
    with pytest.raises(TrainerError, match="Cannot build in"):
        judge(problem, unseen(language, problem))


@quickest
def test_the_check_finds_a_wrong_reference_and_a_bad_starter(language, catalog, monkeypatch):
    wrong = "impl Solution { pub fn subsets(_: Vec<i32>) -> Vec<Vec<i32>> { vec![] } }"
    monkeypatch.setattr(Reference, "translation", lambda *_: wrong)
    monkeypatch.setattr(language, "starter", lambda _: "impl Solution {}")
    reference, starter = check_language(
        language.id, [catalog.find("subsets")], starters=True
    ).faults
    assert reference.startswith("subsets: solution.rs: its verdict is wrong-answer")
    assert starter.startswith("subsets: the Rust starter: Error")


@pytest.mark.parametrize(("most_folders", "most_bytes"), [(2, 10_000), (100, 250)])
def test_a_full_cache_drops_what_was_used_longest_ago(most_folders, most_bytes, home):
    (home / "cache" / "builds").unlink()
    cache = BuildCache("test", most_folders, most_bytes)

    def fill(folder):
        (folder / "program").write_bytes(b"x" * 100)

    for age, keys in enumerate([["first"], ["second", "its twin"]]):
        os.utime(cache.make(keys, fill), (age, age))
    assert cache.find("first")
    cache.make(["third"], fill)
    assert sorted(p.name for p in cache.path.iterdir() if p.is_symlink()) == ["first", "third"]
    assert len(list(cache.path.iterdir())) == 4


def test_a_folder_too_large_to_keep_takes_no_older_one_with_it(home):
    (home / "cache" / "builds").unlink()
    for age, (key, size) in enumerate([("small", 10), ("large", 500)]):
        roomy = BuildCache("test", 10, 1000)
        os.utime(roomy.make([key], lambda f, n=size: (f / "a").write_bytes(b"x" * n)), (age, age))
    cache = BuildCache("test", 10, 100)
    cache.make(["new"], lambda _: None)
    assert cache.find("small")
    assert not cache.find("large")


@quickest
def test_large_precompiled_files_give_way_only_once_idle(language, sandbox, home, monkeypatch):
    (home / "cache" / "builds").unlink()
    monkeypatch.setattr(language, "large_precompiled", True)
    other, builder = (
        LARGE_PRECOMPILED.make(["another language's"], lambda _: None),
        ProgramBuilder(language, sandbox),
    )
    assert builder.tools_with_precompiled().precompiled is None
    assert other.exists()
    os.utime(other, (0, 0))
    for _ in range(2):
        assert builder.tools_with_precompiled().precompiled.exists()
    assert not other.exists()


@pytest.mark.parametrize(
    ("name", "message", "line", "hint"),
    [
        ("java", "cannot find symbol: method removeLast()", "path.removeLast();", "Java 21"),
        ("cpp", "expected identifier before 'this'", "auto f = [](this auto&& f) {};", "g++ 14"),
    ],
)
def test_code_for_a_newer_compiler_is_told_so(name, message, line, hint):
    hints, other = compiled_language(name).hints, compile_errors.CompilerMessage("expected ';'", 1)
    assert (
        hint
        in compile_errors.with_hint(
            compile_errors.CompilerMessage(message, 1), SourceText(line), hints
        ).message
    )
    assert compile_errors.with_hint(other, SourceText(line), hints) == other


@given(st.lists(st.sampled_from([*"{}\"'\\\n/* a\xa0", '"""', "/*", "*/", "//"])).map("".join))
def test_reading_or_trimming_code_moves_nothing(text):
    code = SourceText.pasted(text)
    for view in (code.text, code.bare, code.outline, code.without(r"a|\{\s*\}").text):
        assert list(map(len, view.split("\n"))) == list(map(len, text.split("\n")))


def test_comments_literals_and_inner_classes_define_nothing():
    code = SourceText(
        "/* class A {} */ s = \"class B {\"; c = '{'; class C { class D {} } // class E"
    )
    assert [name for name in "ABCDE" if code.defines(name)] == ["C"]
    assert code.unclosed_line is None


def test_a_build_that_is_under_way_is_not_evicted(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_HOME", str(tmp_path))
    cache = BuildCache("few", most_folders=1, most_bytes=100)

    def slow(folder):
        cache.make(["other"], lambda other: None)
        (folder / "program").write_text("done")

    assert (cache.make(["slow"], slow) / "program").read_text() == "done"
