import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.judge.source import MAX_SOURCE_BYTES, Source
from trainer.tui.editor.indentation import aligned_depth, new_line, shifted, toggled_comment

LINES = st.lists(
    st.builds(lambda n, text: "    " * n + text, st.integers(0, 3), st.text("ab (:", min_size=1))
    .map(str.rstrip)
    .filter(bool),
    min_size=1,
)


@pytest.mark.parametrize(
    ("above", "language", "depth"),
    [
        (["    if x:"], "python", 8),
        (["    if x:  # why"], "python", 8),
        (["    x = 1  # note:"], "python", 4),
        (["    x = '#:'"], "python", 4),
        (["    if c == '#':"], "python", 8),
        (["        return x"], "python", 4),
        (["        returned = x"], "python", 8),
        (["    return f("], "python", 8),
        (["    x = f(a,", "          b)"], "python", 4),
        (["    if (a and", "        b):"], "python", 8),
        (["    for (;;) {"], "java", 8),
        (["    } else {"], "rust", 8),
        (["        return x;"], "cpp", 8),
        (["    if (a) {", "        b();", "    }"], "java", 4),
    ],
)
def test_a_new_line_starts_where_the_code_goes_on(above, language, depth):
    assert new_line(above, "", language) == ("\n" + " " * depth, "")


def test_enter_between_brackets_puts_the_closer_on_its_own_line():
    assert new_line(["  f() {"], "}", "java") == ("\n      ", "\n  ")


@pytest.mark.parametrize(
    ("above", "line", "language", "depth"),
    [
        (["if a:", "    b"], "    else:", "python", 0),
        (["if a:", "    if b:", "        c"], "else:", "python", 0),
        (["if a:", "    if b:", "        return"], "    elif c:", "python", 4),
        (
            ["if a:", "    if b:", "        c", "    else:", "        d"],
            "        else:",
            "python",
            0,
        ),
        (["if a:", "    b"], "    elsewhere:", "python", None),
        (["  if (a) {", "    b();"], "    }", "java", 2),
        (["  if (a) {", "  } else {", "    b();"], "    }", "java", 2),
    ],
)
def test_a_line_that_closes_or_continues_a_block_lines_up_with_it(above, line, language, depth):
    assert aligned_depth(above, line, language) == depth


@given(LINES)
def test_dedenting_undoes_indenting(lines):
    assert shifted(shifted(lines, 1), -1) == lines


@given(LINES, st.sampled_from(["python", "rust"]))
def test_toggling_a_comment_twice_changes_nothing(lines, language):
    once = toggled_comment(lines, language)
    assert once != lines
    assert toggled_comment(once, language) == lines


async def test_keys_typed_in_one_burst_make_indented_code(opened):
    async with opened() as user:
        await user.solve("subsets")
        await user.press(
            "enter", *"if numz", "backspace", *"s:", "enter", *"f()", "left", "1", "end"
        )
        await user.type("\nelse:\nreturn 2\nreturn 3")
        assert user.screen.editor.text.splitlines()[2:] == [
            "        if nums:",
            "            f(1)",
            "        else:",
            "            return 2",
            "        return 3",
        ]


async def test_a_selection_is_indented_dedented_and_commented_as_a_block(opened):
    async with opened() as user:
        await user.solve("subsets", "a\nb\nc")
        editor = user.screen.editor
        await user.press("shift+up", "tab", "tab", "shift+tab", "ctrl+underscore")
        assert editor.text == "a\n    # b\n    # c"
        await user.press("ctrl+underscore", "end", "home", "backspace")
        assert editor.text == "a\nb\n    c"
        assert user.screen.focused is editor


async def test_a_mark_follows_its_line_and_goes_when_the_line_is_edited(opened):
    async with opened() as user:
        await user.solve("subsets", "new\na\nb")
        editor = user.screen.editor
        editor.mark(2, of="a\nb")
        assert editor.marked_line == 3
        await user.press("up", "enter")
        assert editor.marked_line == 4
        await user.press("down", "end", "x")
        assert editor.marked_line is None


async def test_a_paste_keeps_its_layout_and_one_past_the_limit_is_refused(opened):
    async with opened() as user:
        await user.solve("subsets", "if a:\r\n    b\r\nc = '\x1b[2J'")
        await user.paste("x" * (MAX_SOURCE_BYTES + 1))
        await user.sees("Nothing was pasted")
        assert user.screen.editor.text == "if a:\n    b\nc = '\x1b[2J'"
        assert "\x1b" not in user.text


async def test_all_five_languages_are_highlighted(opened):
    async with opened() as user:
        await user.solve("subsets")
        editor = user.screen.editor
        for language, text in {
            "python": "def f(): return 1",
            "java": "class A { int f() { return 1; } }",
            "cpp": "int f() { return 1; }",
            "javascript": "function f() { return 1; }",
            "typescript": "function f(): number { return 1; }",
            "rust": "fn f() -> i32 { return 1; }",
            "kotlin": "fun f(): Int { return 1 }",
        }.items():
            editor.load(Source(text, language))
            [word] = [part for part in editor.render_line(0) if part.text == "return"]
            assert word.style.color != editor.rich_style.color, language
