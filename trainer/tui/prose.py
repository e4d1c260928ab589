"""Markdown, code and diffs, as renderables: one widget shows a whole page, which keeps it quick."""

from dataclasses import dataclass
from typing import ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown, MarkdownElement
from rich.style import Style
from rich.syntax import ANSISyntaxTheme, Syntax
from rich.text import Text
from rich.theme import Theme

from trainer.catalog.drawing import printable
from trainer.tui.theme import BLUE, CYAN, GREEN, MUTED, RED, RULE, SURFACE, SYNTAX, TEXT

_TOKENS = {
    "Keyword": SYNTAX["keyword"],
    "Operator.Word": SYNTAX["keyword"],
    "Keyword.Type": SYNTAX["type"],
    "Keyword.Constant": SYNTAX["number"],
    "Name.Class": SYNTAX["type"],
    "Name.Builtin": SYNTAX["function"],
    "Name.Builtin.Pseudo": TEXT,
    "Name.Function": SYNTAX["function"],
    "Name.Decorator": SYNTAX["function"],
    "Literal.String": SYNTAX["string"],
    "Literal.Number": SYNTAX["number"],
    "Comment": SYNTAX["comment"],
}
_CODE_THEME = ANSISyntaxTheme(
    {tuple(token.split(".")): Style.parse(style) for token, style in _TOKENS.items()}
)
_MARKDOWN_THEME = Theme(
    {
        **{f"markdown.h{level}": f"bold {BLUE}" for level in (1, 2)},
        **{f"markdown.h{level}": f"bold {TEXT}" for level in (3, 4, 5, 6)},
        "markdown.code": CYAN,
        "markdown.code_block": TEXT,
        "markdown.block_quote": MUTED,
        "markdown.hr": RULE,
        "markdown.item.bullet": MUTED,
        "markdown.item.number": MUTED,
        "markdown.link": BLUE,
        "markdown.link_url": MUTED,
        "markdown.table.border": RULE,
        "markdown.table.header": "bold",
    }
)


@dataclass(frozen=True)
class Code:
    """A line that is too long goes on under its own indentation, so the blocks stay readable."""

    text: str
    language: str = "python"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        text = printable(self.text).strip("\n").expandtabs(4)
        coloured = Syntax("", self.language, theme=_CODE_THEME).highlight(text)
        width = max(8, options.max_width - 2)
        for line in coloured.split("\n"):
            parts = [line]
            if line.cell_len > width:
                margin = len(line) - len(line.plain.lstrip())
                depth = min(margin, width // 2)
                first, *rest = line[margin:].wrap(
                    console, width - depth - 2, overflow="fold", no_wrap=False
                )
                parts = [Text(" " * depth) + first, *(Text(" " * (depth + 2)) + p for p in rest)]
            for part in parts:
                row = Text.assemble(" ", part, style=f"{TEXT} on {SURFACE}", no_wrap=True)
                row.truncate(options.max_width, pad=True)
                yield row


def diff(unified: str) -> Text:
    """Without the lines that name the files."""
    shown = printable(unified).splitlines()
    first = next((i for i, line in enumerate(shown) if line.startswith("@@")), 0)
    colours = {"+": GREEN, "-": RED}
    return Text("\n").join(
        Text("⋯" if line.startswith("@@") else line, colours.get(line[:1], MUTED))
        for line in shown[first + 1 :]
    )


class _Heading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.justify = "left"
        yield self.text


class _Fence(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Code(self.text.plain.rstrip(), self.lexer_name)


class Prose(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = {
        **Markdown.elements,
        "heading_open": _Heading,
        "fence": _Fence,
        "code_block": _Fence,
    }

    def __init__(self, markdown: str) -> None:
        super().__init__(printable(markdown), hyperlinks=False)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        with console.use_theme(_MARKDOWN_THEME):
            yield from super().__rich_console__(console, options)
