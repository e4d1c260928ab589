import ast
import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.catalog.cases import Cases
from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import topics
from trainer.judge.bank import FLOOR
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.observe.watching import watched
from trainer.pictures.canvas import Ink, around
from trainer.pictures.scene import Scene
from trainer.syntax.parsed_code import ParsedCode


@pytest.mark.sweep
@pytest.mark.parametrize("topic", topics())
def test_every_reference_traces_and_draws_on_example_1(catalog, traced, topic):
    for problem in (each for each in catalog.problems if each.topic == topic):
        for approach in load_reference(problem).approaches:
            run = traced(problem.slug, approach.source, Cases(problem).examples()[0])
            assert run.cut_off or (not run.note, run.steps[-1].kind) == (True, "return")
            scene, last = Scene(run), len(run.steps) - 1
            for width in (40, 76):
                steps = (*range(0, last, last // 12 + 1), last)
                pictures = [scene.draw(step, width, 12) for step in steps]
                assert max(picture.width for picture in pictures) <= width, problem.slug
                assert any(picture.height for picture in pictures), problem.slug


@pytest.mark.parametrize("topic", ["dp-2d", "sliding-window", "stack"])
def test_being_watched_changes_no_answer(catalog, topic):
    for problem in (each for each in catalog.problems if each.topic == topic):
        with Runner(problem) as runner:
            [case] = runner.answer(Cases(problem).examples()[:1])
            for text in load_reference(problem).alternatives.values():
                source, probe = Source(watched(ParsedCode(text)).text), ("data", ([], 9, 9**9))
                [outcome] = runner.run(source, [case], FLOOR, probe=probe)
                assert runner.passes(case, outcome), text


def with_other_names(text):
    """Gives each variable a name of the same length that says nothing."""
    code = ParsedCode(text)
    names = {name for function in code.functions for name in code.locals_of(function)} - {"_"}
    for node in ast.walk(tree := ast.parse(text)):
        for field in ("id", "arg"):
            if getattr(node, field, "") in names and not isinstance(node, ast.keyword):
                setattr(node, field, codecs.encode(getattr(node, field), "rot13").upper())
    return ast.unparse(tree)


@pytest.mark.parametrize("number", [3, 20, 56, 72, 102, 191, 206, 207, 215, 743, 994])
def test_a_picture_does_not_depend_on_names(catalog, traced, number):
    problem = catalog.find(str(number))
    text, args = load_reference(problem).approaches[0].source, Cases(problem).examples()[0]
    runs = [
        traced(problem.slug, each, args)
        for each in (ast.unparse(ast.parse(text)), with_other_names(text))
    ]
    for step in range(0, len(runs[0].steps), 5):
        first, second = (Scene(run).draw(step, 76, 12).rows for run in runs)
        marks = [
            [[ink for _, ink in row if ink > Ink.POINTER] for row in rows]
            for rows in (first, second)
        ]
        assert (list(map(len, first)), marks[0]) == (list(map(len, second)), marks[1])


@given(st.lists(st.integers(-2, 300), max_size=3), st.integers(1, 200), st.integers(9, 30))
def test_a_window_keeps_to_its_room_and_holds_each_focus(foci, count, room):
    places = around(foci, count, room)
    shown = [place for place in places if place is not None]
    assert len(places) <= room
    assert shown == sorted(set(shown))
    assert {focus for focus in foci if 0 <= focus < count} <= set(shown)
    assert (None in places) == (len(shown) < count)
