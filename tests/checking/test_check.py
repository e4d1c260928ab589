"""Each check is shown to fail on content that deserves it."""

import shutil

import pytest

from trainer.catalog import catalog as catalog_module
from trainer.catalog import teaching
from trainer.checking import layout
from trainer.checking.mutation import mutate_problem
from trainer.checking.problem import check_problem
from trainer.paths import CONTENT

SOLUTION = "def count(nums: list[int]) -> int:\n    return sum(x > 0 for x in nums)\n"
APPROACH = '[[approach]]\nname = "{}"\ntitle = "t"\ntime = "t"\nspace = "s"\n'
MISTAKE = (
    '[[mistake]]\nid = "m"\npitfall = "slip"\napproach = "solution"\n'
    'old = "{}"\nnew = "{}"\nexplanation = "e"\n'
)


def faults(problem, full=False, **files):
    for name, text in files.items():
        (problem.folder / name.replace("_", ".")).write_text(text)
    return "\n".join(check_problem(problem, full=full).faults)


def test_a_sound_problem_has_no_fault(own_problem):
    mistakes = MISTAKE.format("> 0", ">= 0")
    assert faults(own_problem(SOLUTION, "[0,1]"), full=True, mistakes_toml=mistakes) == ""


def test_a_mistake_that_the_bank_accepts_is_a_fault(own_problem):
    mistakes = MISTAKE.format("> 0", ">= 0")
    assert "verdict is accepted" in faults(own_problem(SOLUTION, "[1]"), mistakes_toml=mistakes)


def test_a_wrong_example_output_is_a_fault(own_problem):
    assert "reference gives 1" in faults(own_problem(SOLUTION, "[2]", tail='output = "2"'))


@pytest.mark.parametrize(
    ("flag", "other", "fault"),
    [
        ("", "def count(nums): return 7", "disagrees"),
        ("too_slow = true", "def count(nums): return 7", "is wrong on"),
        ("too_slow = true", SOLUTION, "is declared too slow"),
    ],
)
def test_approaches_must_be_what_they_claim(own_problem, flag, other, fault):
    approaches = APPROACH.format("solution") + APPROACH.format("other") + flag
    problem = own_problem(SOLUTION, "[3]", cases=f"# {fault}")
    assert fault in faults(problem, full=True, approaches_toml=approaches, other_py=other)


def test_a_stray_file_and_a_bare_reference_are_faults(tmp_path, monkeypatch):
    for part in ("problems", "reference"):
        shutil.copytree(CONTENT / part / "backtracking/subsets", tmp_path / part / "backtracking/s")
    monkeypatch.setattr(catalog_module, "CONTENT", tmp_path)
    problem = catalog_module.load_catalog().find("subsets")
    assert list(layout.layout_faults(problem)) == []
    (problem.folder / "old.py").touch()
    (problem.reference_folder / "mistakes.toml").unlink()
    assert list(layout.layout_faults(problem)) == [
        "mistakes.toml: mistakes with ids of their own: needs at least 3",
        "old.py: is stray",
    ]


def test_a_missing_or_misshapen_hint_is_a_fault(tmp_path, monkeypatch):
    for part in ("problems", "reference"):
        shutil.copytree(CONTENT / part / "stack/daily_temperatures", tmp_path / part / "stack/d")
    monkeypatch.setattr(catalog_module, "CONTENT", tmp_path)
    problem = catalog_module.load_catalog().find("daily-temperatures")
    (problem.reference_folder / "hints.toml").write_text('question = "Think."\noutline = "do it"')
    assert [fault.removeprefix("hints.toml: ") for fault in layout.layout_faults(problem)] == [
        *(f"{name}: is missing" for name in ("sizes", "waste", "pattern", "idea")),
        "question: must end in a question mark",
        "outline: must leave a blank, ___, to fill in",
    ]


def test_the_catalogue_covers_its_lists_and_topics(catalog):
    sizes = {
        "blind75": 75,
        "grind75": 75,
        "neetcode150": 150,
        "neetcode250": 250,
        "backtracking-notes": 23,
    }
    assert {name: sum(name in p.lists for p in catalog.problems) for name in sizes} == sizes
    assert {problem.topic for problem in catalog.problems} == set(teaching.topics())


GENERATOR = """
COUNT = 4
def edges(): return {}
draws = iter(range(1, 10**6))
def generate(rng, size):  # only every tenth input has a zero, so the bank's four have none
    return ([rng.randint(2, 999), -rng.randint(2, 999), next(draws) % 10 and 5],)
"""


def test_mutants_find_a_hole_until_the_generator_closes_it(own_problem):
    weak = mutate_problem(own_problem(SOLUTION, "[1,-1]", cases=GENERATOR.format([])))
    assert weak.counts["hole"] > 0
    assert any("x >= 0" in fault for fault in weak.faults)
    edges = [([0],), ([1],), ([2, 2, -2],)]
    strong = mutate_problem(own_problem(SOLUTION, "[1,-1]", cases=GENERATOR.format(edges)))
    assert strong.faults == ()
    assert strong.counts["rejected"] > weak.counts["rejected"]
