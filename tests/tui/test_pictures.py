from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from trainer.tui.progress import charts
from trainer.tui.render.prose import CodeListing


async def test_see_it_run_steps_both_ways_and_marks_what_is_left_changed(opened, wrong):
    async with opened() as user:
        await user.solve("subsets", wrong)
        await user.press("f3")
        await user.sees("step 1 of", "Calls", "extend(0)")
        await user.press("right", "right", "right", "left")
        await user.sees("step 3 of")
        await user.press("m")
        await user.sees("returns with path changed")
        await user.press("i", "f7", *"[9]", "enter")
        await user.sees("nums = [9]", "step 1 of")
        await user.press("down", "down")
        await user.sees("path │ 9 │", "def extend")


async def test_a_loop_has_the_whole_screen_and_one_key_finds_where_it_goes_wrong(opened, learner):
    text = (
        "def maxProfit(prices):\n    low, best = prices[0], 0\n    for price in prices:\n"
        "        low = max(low, price)\n        best = max(best, price - low)\n    return best\n"
    )
    async with opened() as user:
        await user.solve("best-time-to-buy-and-sell-stock", text)
        await user.press("f3")
        await user.sees("step 1 of")
        await user.press("]", "d")
        await user.sees("↑price", "needs a proven repair")
        assert "Calls" not in user.text
        await user.press("escape", "ctrl+s")
        await user.sees("Show the line")
        await user.press("f3")
        await user.sees("step 1 of")
        await user.press("d")
        await user.sees("Hard at best")
        await user.press("y")
        await user.sees("Here it goes wrong. low is 1, and 0 once repaired.", "▸       low = max")
        await user.press("escape")
        await user.sees("Show the repair")


async def test_code_that_does_not_load_cannot_be_traced_and_says_why(opened):
    async with opened() as user:
        await user.solve("subsets", "def f(:")
        await user.press("f3")
        await user.sees("cannot be traced")
        await user.press("right", "space", "a", "escape")
        assert user.on == "SolveScreen"


async def test_a_reference_is_traced_with_its_board(opened):
    async with opened(140, 40) as user:
        await user.solve("word-search")
        await user.press("ctrl+g", "y")
        await user.sees("Watch it run")
        await user.press("r", "enter")
        await user.sees("step 1 of")
        await user.press("down")
        await user.sees("board  0  1", "<x> current")


async def test_see_it_grow_waits_for_a_verdict_and_does_not_name_the_reference(opened, right):
    async with opened() as user:
        await user.solve("subsets", right)
        await user.press("f4")
        assert user.on == "SolveScreen"
        await user.press("ctrl+s")
        await user.sees("Accepted")
        await user.press("f4")
        await user.sees("Your code", "Reference", "n: input size")
        assert "Take or skip" not in user.text


@given(st.lists(st.floats(0, 9999), min_size=1, max_size=28))
def test_a_column_is_never_shorter_than_that_of_a_smaller_value(values):
    rows = charts.columns(values, {}, "blue", 4).plain.splitlines()[:4]
    heights = [sum(" ▁▂▃▄▅▆▇█".index(row[5 + 2 * i]) for row in rows) for i in range(len(values))]
    by_value = [height for _, height in sorted(zip(values, heights))]
    assert by_value == sorted(by_value)


@given(st.dates(date(2020, 1, 1), date(2040, 1, 1)))
def test_the_calendar_has_a_square_for_each_day_up_to_today(today):
    picture = charts.calendar({today - timedelta(1): 10}, today, 45, 26)
    assert picture.plain.count("■") == 25 * 7 + today.weekday() + 1


@given(st.text("ab [/]\n", max_size=200), st.integers(20, 60))
def test_wrapped_code_loses_no_character(text, width):
    console = Console(width=width, color_system=None)
    with console.capture() as shown:
        console.print(CodeListing(text))
    assert "".join(shown.get().split()) == "".join(text.split())
