"""Renders Markdown, code and diffs with Rich, so that one widget can show a whole page quickly."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len, chop_cells
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown, MarkdownElement
from rich.style import Style
from rich.syntax import ANSISyntaxTheme, Syntax
from rich.text import Text
from rich.theme import Theme

from trainer.text import printable
from trainer.tui.render.theme import BLUE, CYAN, GREEN, MUTED, RED, RULE, SURFACE, SYNTAX, TEXT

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
    "Generic.Inserted": GREEN,
    "Generic.Deleted": RED,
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
class CodeListing:
    """Renders highlighted code. A line that is too long goes on under its own indentation."""

    text: str
    language: str = "python"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        text = printable(self.text).strip("\n").expandtabs(4)
        coloured = Syntax("", self.language, theme=_CODE_THEME).highlight(text)
        for line in coloured.split("\n"):
            for part in _folded(line, options.max_width - 2, hang=2):
                row = Text.assemble(" ", part, style=f"{TEXT} on {SURFACE}", no_wrap=True)
                row.truncate(options.max_width, pad=True)
                yield row


@dataclass(frozen=True)
class Values:
    """Renders data, which has few spaces, and so is broken after commas too."""

    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.text.split("\n"):
            yield from _folded(line, options.max_width, hang=0)


def _folded(line: Text, width: int, hang: int) -> Iterator[Text]:
    text = line.plain
    depth = min(len(text) - len(text.lstrip()), width // 2) + hang
    cuts, start, room = [], 0, width
    while width > 2 * (hang + 2) and cell_len(ahead := text[start : start + room + 1]) > room:
        fits = chop_cells(ahead, room)[0]
        ends = (fits.rfind(" ") + 1, fits.rfind("],") + 2, fits.rfind(",") + 1)
        start += next((end for end in ends if end > max(depth, room // 2)), len(fits))
        cuts.append(start)
        room = width - depth
    for number, part in enumerate(line.divide(cuts)):
        yield Text.assemble(" " * depth * (number > 0), part, style=line.style)


def diff(unified: str) -> Text:
    """Colours a diff, without the lines that name the files or the indentation that all share."""
    rows = printable(unified).splitlines()
    rows = rows[next((i + 1 for i, row in enumerate(rows) if row.startswith("@@")), 0) :]
    code = [row[1:] for row in rows if row[1:].strip() and row[0] in "+- "]
    shared = min((len(line) - len(line.lstrip()) for line in code), default=0)
    colours = {"+": GREEN, "-": RED}
    return Text("\n").join(
        Text("⋯", MUTED)
        if row.startswith("@@")
        else Text(f"{row[:1]} {row[1 + shared :]}", colours.get(row[:1], MUTED))
        for row in rows
        if not row.startswith("\\")
    )


class _Heading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.justify = "left"
        yield self.text


class _Fence(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield CodeListing(self.text.plain.rstrip(), self.lexer_name)


class Prose(Markdown):
    """Renders Markdown in the theme's colours."""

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
