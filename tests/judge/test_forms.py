"""Python that was written for another site's signature."""

from textwrap import indent

import pytest

from trainer.catalog.reference import load_reference
from trainer.errors import InputError
from trainer.judge.judging import judge, try_inputs
from trainer.judge.languages.registry import language
from trainer.judge.source import Source

RENAMED = [
    ("208", "Trie", "PrefixTree"),
    ("217", "containsDuplicate", "hasDuplicate"),
    ("269", "alienOrder", "foreignDictionary"),
    ("271", "Codec", "Solution"),
    ("286", "wallsAndGates", "islandsAndTreasure"),
    ("2013", "DetectSquares", "CountSquares"),
]
RIGHT_217 = "return len(set(nums)) < len(nums)"
OWN = "class Interval:\n    def __init__(self, start, end): self.start, self.end = start, end\n"
ORDERED = OWN + "    def __lt__(self, other): return self.start < other.start\n"
MEETING = "class Meeting:\n    def __init__(self, pair): self.start, self.end = pair\n"
SORT = "intervals.sort(key=lambda i: i.start)"
FIELDS = "return all(a.end <= b.start for a, b in pairwise(intervals))"
PAIRS = "return all(a[1] <= b[0] for a, b in pairwise(sorted(intervals)))"
OBJECTS, LISTS = ": List[Interval]", ": List[List[int]]"


def meetings(*lines, annotation="", above="", below=""):
    body = indent("\n".join(lines), " " * 8)
    header = f"class Solution:\n    def canAttendMeetings(self, intervals{annotation}):"
    return Source(f"{above}{header}\n{body}\n{below}")


MEETINGS = {
    "the site's comment": meetings(SORT, FIELDS, annotation=OBJECTS, above=f'"""\n{OWN}"""\n'),
    "no annotation": meetings(SORT, FIELDS),
    "objects annotated as lists": meetings(SORT, FIELDS, annotation=LISTS),
    "lists annotated as objects": meetings(PAIRS, annotation=OBJECTS, above=OWN),
    "its own class, with an order": meetings("intervals.sort()", FIELDS, above=ORDERED),
    "its own frozen dataclass": meetings(
        SORT,
        FIELDS,
        above="import dataclasses\n@dataclasses.dataclass(frozen=True)\n"
        "class Interval:\n    start: int\n    end: int\n",
    ),
    "objects that it makes": meetings(
        "intervals.append(Interval(-2, end=-1))", SORT, FIELDS, below="print(Interval(1, 2))"
    ),
    "objects made into pairs": meetings(
        "intervals = [Interval(i.start, i.end) for i in intervals]",
        "intervals = [(i.start, i.end) for i in intervals]",
        PAIRS,
    ),
    "fields read by name": meetings(
        "intervals = list(map(attrgetter('start', 'end'), intervals))", PAIRS
    ),
    "fields read in a helper": meetings(
        "return not any(starmap(clash, pairwise(sorted(intervals, key=first))))",
        above=OWN + "def clash(a, b): return a.end > b.start\ndef first(a): return a.start\n",
    ),
    "pairs made into objects": meetings(
        "intervals = [Interval(s, e) for s, e in intervals]", SORT, FIELDS, above=OWN
    ),
    "pairs starred into objects": meetings(
        "intervals = list(starmap(Interval, intervals))", SORT, FIELDS
    ),
    "pairs handed to its own class": meetings(
        "intervals = list(map(Meeting, intervals))", SORT, FIELDS, above=MEETING
    ),
    "pairs made into named tuples": meetings(
        "Span = namedtuple('Span', 'start end')",
        "intervals = sorted(Span(*pair) for pair in intervals)",
        FIELDS,
    ),
    "pairs beside other things called start": meetings(
        "self.start = [('start', re.match('', '').end())]", "assert self.start", PAIRS
    ),
    "a bare function": Source(f"def can_attend_meetings(intervals):\n    {SORT}\n    {FIELDS}"),
}


@pytest.mark.parametrize(("number", "ours", "theirs"), RENAMED)
def test_neetcodes_names_are_accepted_even_below_the_starter(catalog, number, ours, theirs):
    problem = catalog.find(number)
    text = load_reference(problem).approaches[0].source
    assert ours in text
    starter = language("python").starter(problem.signature)
    for above in ("", starter):
        verdict = judge(problem, Source(above + text.replace(ours, theirs)))
        assert verdict.accepted, verdict


@pytest.mark.parametrize("style", MEETINGS)
def test_a_solution_gets_the_kind_of_interval_that_it_uses(catalog, style):
    verdict = judge(catalog.find("252"), MEETINGS[style])
    assert verdict.accepted, verdict


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        (("intervals.sort()", FIELDS), "'<' not supported between instances of 'Interval'"),
        (("intervals.sort(key=lambda i: i[0])", FIELDS), "'Interval' object is not subscriptable"),
        (
            ("intervals.sort(key=lambda i: i.begin)", "return True"),
            "'Interval' object has no",
        ),
    ],
)
def test_what_crashes_on_neetcode_crashes_here(catalog, lines, says):
    crash = judge(catalog.find("252"), meetings(*lines, annotation=OBJECTS)).crash
    assert says in crash.message
    assert crash.line == 3


def test_the_examples_run_on_objects_that_print(catalog):
    results = try_inputs(catalog.find("252"), meetings("print(intervals[0])", SORT, FIELDS))
    assert [(r.got, r.printed) for r in results] == [
        (True, "Interval(13, 15)\n"),
        (False, "Interval(14, 16)\n"),
    ]


@pytest.mark.parametrize(
    ("number", "text", "says"),
    [
        ("208", "class Tree: pass", "There is no class Trie or PrefixTree with a method insert."),
        ("208", "class PrefixTree:\n insert = 1", "The class PrefixTree has no method search."),
        (
            "217",
            "class Solution: pass",
            "has no method containsDuplicate or hasDuplicate.",
        ),
    ],
)
def test_a_missing_class_or_method_is_named_in_every_form(catalog, number, text, says):
    verdict = judge(catalog.find(number), Source(text))
    assert verdict.status == "compile-error"
    assert verdict.crash.message.endswith(says)


def test_an_own_problem_may_have_forms_and_each_is_held_to_its_points(own_problem):
    problem = own_problem(
        "def least(nums: list[int]) -> int: return min(nums)",
        "[2,1]",
        toml='other_signatures = ["smallest(values: list<int>) -> int"]',
        tail='[[point]]\nmessage = "Do not sort."\nno_calls_on_input = ["sorted"]',
    )
    verdict = judge(problem, Source("def smallest(values): return sorted(values)[0]"))
    assert verdict.accepted
    assert verdict.missed_point == ("Do not sort.",)


@pytest.mark.parametrize(
    ("toml", "says"),
    [
        ('other_signatures = ["f(text: string) -> int"]', "other_signatures: each may differ"),
        ('signature = "f(n: list<Interval>) -> int"', "signature: write int"),
    ],
)
def test_a_form_that_cannot_take_the_cases_is_refused(own_problem, toml, says):
    with pytest.raises(InputError, match=says):
        own_problem("def f(n: int) -> int: return n", "1", toml=toml)


@pytest.mark.parametrize("names", [("containsDuplicate", "hasDuplicate")[::way] for way in (1, -1)])
@pytest.mark.parametrize(
    "bodies", [("pass", RIGHT_217), (RIGHT_217, '"To do."'), ("return len(nums) > 1", RIGHT_217)]
)
def test_of_two_forms_in_one_class_the_later_counts_unless_it_is_a_stub(catalog, names, bodies):
    methods = (f"    def {name}(self, nums): {body}\n" for name, body in zip(names, bodies))
    assert judge(catalog.find("217"), Source("class Solution:\n" + "".join(methods))).accepted
