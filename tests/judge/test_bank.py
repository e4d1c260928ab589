import os
import shutil
import sys

import pytest

from trainer.errors import InputError
from trainer.judge.bank import bank_path, cached_bank, load_bank

DOUBLE = "def f(words: list[str]) -> int: return 2 * len(words)"
GENERATOR = "def generate(rng, size): return (list({str(rng.random()) for _ in range(size)}),)"


def test_a_bank_is_the_same_on_every_build_and_smallest_first(own_problem, monkeypatch):
    problem = own_problem(DOUBLE, '["a"]', cases=GENERATOR)
    cases = load_bank(problem).cases
    bank_path(problem).unlink()
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    assert load_bank(problem).cases == cases
    assert len(cases) == 241
    assert [case.size for case in cases] == sorted(case.size for case in cases)


def test_a_changed_reference_gets_a_new_bank(own_problem):
    problem = own_problem(DOUBLE, '["b"]')
    before = load_bank(problem).cases[0].answer
    (problem.folder / "solution.py").write_text(DOUBLE.replace("2", "3"))
    assert load_bank(problem).cases[0].answer != before


def test_a_damaged_cache_is_rebuilt(own_problem):
    problem = own_problem(DOUBLE, '["c"]')
    cases = load_bank(problem).cases
    bank_path(problem).write_bytes(bank_path(problem).read_bytes()[:-5])
    assert cached_bank(problem) is None
    assert load_bank(problem).cases == cases == cached_bank(problem).cases


def test_a_cache_that_cannot_be_written_does_not_stop_judging(own_problem, home):
    problem = own_problem(DOUBLE, '["d"]')
    (home / "cache" / "banks").unlink()
    (home / "cache" / "banks").write_text("in the way")
    assert len(load_bank(problem).cases) == 1


@pytest.mark.parametrize(
    ("solution", "cases", "message"),
    [
        (DOUBLE, "def generate(rng, size):\n    1 / 0", r"cases.py: line 2: ZeroDivisionError"),
        (DOUBLE, "def generate(rng, size): return (1,)", r"cases.py: .* words must be string\[\]"),
        (DOUBLE.replace("2 *", "oops *"), "", r"solution.py: fails on .*line 1: NameError"),
    ],
)
def test_a_fault_in_a_problems_code_names_its_file(own_problem, solution, cases, message):
    with pytest.raises(InputError, match=message):
        load_bank(own_problem(solution, '["e"]', cases=cases))


def test_a_bank_outlasts_a_new_host_name_but_not_a_new_machine(subsets, monkeypatch, tmp_path):
    paths = [bank_path(subsets)]
    system, _, *rest = os.uname()
    monkeypatch.setattr(os, "uname", lambda: os.uname_result((system, "cafe.local", *rest)))
    assert bank_path(subsets) == paths[0]
    (tmp_path / "id").write_text("another Linux machine")
    monkeypatch.setattr("trainer.judge.bank._MACHINE_ID", tmp_path / "id")
    paths.append(bank_path(subsets))
    monkeypatch.setattr(sys, "executable", shutil.copy2(sys.executable, tmp_path))
    paths.append(bank_path(subsets))
    assert len(set(paths)) == 3
