"""Teaches Textual's text area to indent, to comment and to mark a line."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import TextArea
from textual.widgets.text_area import Edit, EditResult, Selection

from trainer.errors import InputError
from trainer.judge.source import Source, refuse_oversize
from trainer.text import printable
from trainer.tui.editor import indentation
from trainer.tui.editor.grammars import EDITOR_THEME, extra_grammar
from trainer.tui.editor.indentation import STEP, margin
from trainer.tui.render.theme import MARKED

_SOLUTION = re.compile(r"(public )?(class|impl) ")
_PLACEHOLDER = re.compile(r" +(pass|return|todo|TODO)\b")


class CodeEditor(TextArea):
    """Edits or shows code in any of the trainer's languages."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("shift+tab", "dedent", show=False),
        # Terminals send ctrl+/ as ctrl+_.
        Binding("ctrl+underscore,ctrl+slash", "toggle_comment", show=False),
    ]

    def __init__(self, source: Source, *, read_only: bool = False, id: str | None = None) -> None:
        self._marked: int | None = None
        super().__init__(
            soft_wrap=read_only,
            show_line_numbers=True,
            read_only=read_only,
            show_cursor=not read_only,
            max_checkpoints=1000,
            id=id,
            classes="framed",
        )
        self.cursor_blink = False
        self.register_theme(EDITOR_THEME)
        self.theme = EDITOR_THEME.name
        self._opening = source

    def on_mount(self) -> None:
        self.load(self._opening)

    def on_resize(self) -> None:
        # A cursor that is placed before the first layout scrolls its own column to the left edge.
        if self.cursor_location[1] < self.scrollable_content_region.width - self.gutter_width:
            self.scroll_to(x=0, animate=False)

    @property
    def source(self) -> Source:
        return Source(self.text, self.language) if self.language else self._opening

    @property
    def marked_line(self) -> int | None:
        return None if self._marked is None else self._marked + 1

    def load(self, source: Source) -> None:
        """Starts afresh, with no undo history."""
        if grammar := extra_grammar(source.language):
            self.register_language(source.language, *grammar)
        self._marked = None
        self.set_reactive(TextArea.language, source.language)
        self.load_text(source.text)

    def rewrite(self, text: str) -> None:
        """Replaces everything, in one step that can be undone."""
        if text != self.text:
            cursor = self.cursor_location
            self.history.checkpoint()
            self.replace(text, (0, 0), self.document.end)
            self.history.checkpoint()
            self.move_cursor(self.clamp_visitable(cursor))

    def place_cursor(self, starter: str, bare: str) -> None:
        """Selects the starter's placeholder, for typing to replace; or goes to the last code.

        `bare` is the starter without the learner's template, which may have classes of its own.
        """
        lines = self.document.lines
        if self.text == starter:
            first = starter.partition(bare := bare.strip("\n"))[0].count("\n")
            rows = range(first, min(len(lines), first + bare.count("\n") + 1))
            top = max((row for row in rows if _SOLUTION.match(lines[row])), default=first)
            for row in range(top, rows.stop):
                if _PLACEHOLDER.match(line := lines[row]) or (not line and "{" in lines[row - 1]):
                    self.selection = Selection((row, len(margin(line))), (row, len(line)))
                    return
        row = max((row for row, line in enumerate(lines) if line.strip(" \t};")), default=0)
        self.move_cursor((row, len(lines[row])))

    def mark(self, line: int | None, of: str | None = None) -> None:
        """Marks a line, counted from 1 in the text `of`, which may have been edited since."""
        row = None if line is None else line - 1
        if row is not None and of is not None and of != self.text:
            blocks = SequenceMatcher(None, of.split("\n"), self.document.lines).get_opcodes()
            row = next((min(j + row - i, k) for _, i, end, j, k in blocks if i <= row < end), None)
        self._marked = None if row is None else max(0, min(row, self.document.line_count - 1))
        self.notify_style_update()  # drops the rendered lines
        self.refresh()

    def go_to_mark(self) -> None:
        if self._marked is not None:
            column = len(margin(self.document.get_line(self._marked)))
            self.move_cursor((self._marked, column))
            y = self.wrapped_document.location_to_offset((self._marked, 0)).y
            self.scroll_to(0, max(0, y - self.size.height // 2), animate=False)

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        if line.plain and not line.plain.isprintable():
            # One character for one, so that the cursor's column still fits.
            line.plain = "".join(c if printable(c) == c else "·" for c in line.plain)
        if line_index == self._marked:
            line.style = f"on {MARKED}"
            if self.read_only and line.plain.startswith(" "):  # for a terminal without colour
                line.plain = f"▸{line.plain[1:]}"
        return line

    def edit(self, edit: Edit) -> EditResult:
        result = super().edit(edit)
        if self._marked is not None:
            if edit.bottom <= (self._marked, 0) or edit.bottom[0] < self._marked:
                self._marked += result.end_location[0] - edit.bottom[0]
            elif edit.top[0] <= self._marked:
                self._marked = None
        return result

    def undo(self) -> None:
        self._marked = None
        if not self.read_only:
            super().undo()

    def redo(self) -> None:
        self._marked = None
        if not self.read_only:
            super().redo()

    def watch_selection(self) -> None:
        # The cursor line's tint would cover the mark.
        self.highlight_cursor_line = not self.read_only and self.cursor_location[0] != self._marked

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return (key == "tab" and not self.read_only) or super().check_consume_key(key, character)

    async def _on_key(self, event: events.Key) -> None:
        if self.read_only:
            return
        if event.key in ("enter", "ctrl+j"):
            self._break_line()
        elif event.key == "tab":
            self._tab()
        elif event.character and event.character in ":)]}":
            self._type(event.character)
            self._align()
        else:
            return
        event.stop()
        event.prevent_default()

    async def _on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        if self.read_only:
            return
        try:
            refuse_oversize(len(event.text) + len(self.text) - len(self.selected_text))
        except InputError as error:
            self.notify(f"Nothing was pasted. {error}", severity="error", markup=False)
            return
        self._type(event.text.replace("\r\n", "\n").replace("\r", "\n"))

    def action_delete_left(self) -> None:
        row, column = self.cursor_location
        left = self.document.get_line(row)[:column]
        if self.selection.is_empty and left and not left.strip(" ") and not self.read_only:
            self.delete((row, (column - 1) // STEP * STEP), (row, column))
        else:
            super().action_delete_left()

    def action_dedent(self) -> None:
        self._replace_rows(indentation.shifted(self._selected_lines(), -1))

    def action_toggle_comment(self) -> None:
        self._replace_rows(
            indentation.toggled_comment(self._selected_lines(), self.source.language)
        )

    def _type(self, text: str) -> None:
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def _break_line(self) -> None:
        (row, column), (last, end) = sorted(self.selection)
        left, rest = self.document.get_line(row)[:column], self.document.get_line(last)[end:]
        above = [*self.document.lines[:row], left]
        before, after = indentation.new_line(above, rest, self.source.language)
        if left.strip():
            end += len(margin(rest))
        else:
            column = 0
        self.replace(before + after, (row, column), (last, end))
        self.move_cursor((row + 1, len(before) - 1))

    def _tab(self) -> None:
        if self.selection.is_empty:
            self._type(" " * (STEP - self.cursor_location[1] % STEP))
        else:
            self._replace_rows(indentation.shifted(self._selected_lines(), 1))

    def _align(self) -> None:
        row, column = self.cursor_location
        line = self.document.get_line(row)
        if column == len(line):
            level = indentation.aligned_depth(self.document.lines[:row], line, self.source.language)
            if level is not None:
                self._replace_rows([" " * level + line.lstrip()])

    def _selected_lines(self) -> list[str]:
        (first, _), (last, column) = sorted(self.selection)
        return self.document.lines[first : last + (column > 0 or first == last)]

    def _replace_rows(self, new: Sequence[str]) -> None:
        """Replaces the selected lines, and keeps the selection on the same text."""
        old, selection = self._selected_lines(), self.selection
        if self.read_only or old == new:
            return
        first = min(selection)[0]
        growth = {first + i: len(after) - len(old[i]) for i, after in enumerate(new)}
        self.replace("\n".join(new), (first, 0), (first + len(old) - 1, len(old[-1])))
        start, end = (
            (row, column and max(0, column + growth.get(row, 0))) for row, column in selection
        )
        self.selection = Selection(start, end)
