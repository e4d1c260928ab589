"""Wrong programs whose fault is known: the catalogue's mistakes, planted faults, and slips."""

import ast
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference

STYLES = Path(__file__).with_name("styles")
SLIPS = Path(__file__).with_name("slips")
MARK = re.compile(r"«([^«»]*)»")
"""In the styles, `«right¦wrong¦pitfall»` marks a fault to plant; more pairs may follow."""


@dataclass(frozen=True)
class Fault:
    name: str
    source: str
    pitfall: str | None
    """None where only a repair is looked for, and any name will do."""
    lines: tuple[int, ...] = ()
    right: str = ""
    """The program before the fault was made."""


def known_mistakes(problem: Problem) -> Iterator[Fault]:
    for mistake in load_reference(problem).mistakes:
        yield Fault(
            mistake.id, mistake.source, mistake.pitfall, mistake.lines, mistake.approach.source
        )


def slips(problem: Problem) -> Iterator[Fault]:
    for path in sorted(SLIPS.glob("*.toml")):
        for slip in tomllib.loads(path.read_text(encoding="utf-8"))["slip"]:
            if slip["problem"] == problem.slug:
                yield Fault(slip["description"], slip["source"], None)


def marked_styles(problem: Problem) -> dict[str, str]:
    return {
        style["name"]: style["source"]
        for path in sorted(STYLES.glob("*.toml"))
        for style in tomllib.loads(path.read_text(encoding="utf-8"))["style"]
        if style["problem"] == problem.slug
    }


def unmarked(text: str) -> str:
    return MARK.sub(lambda mark: mark[1].split("¦")[0], text)


def planted(problem: Problem) -> Iterator[Fault]:
    """In every accepted reference of a backtracking problem, and in the other styles."""
    if "backtracking-notes" not in problem.lists:
        return
    references = {approach.name: approach.source for approach in load_reference(problem).accepted}
    for name, text in (references | marked_styles(problem)).items():
        faults = {}
        for pitfall, start, end, wrong in (*_marked(text), *_mechanical(unmarked(text))):
            right = unmarked(text)
            source = right[:start] + wrong + right[end:]
            first = right.count("\n", 0, start) + 1
            last = first + wrong.count("\n")
            lines = range(first - (not wrong), last + 1 + (not wrong))
            faults.setdefault(
                source, Fault(f"{name}:{first}", source, pitfall, tuple(lines), right)
            )
        yield from faults.values()


def _marked(text: str) -> Iterator[tuple[str, int, int, str]]:
    for mark in MARK.finditer(text):
        right, *pairs = mark[1].split("¦")
        start = len(unmarked(text[: mark.start()]))
        for wrong, pitfall in zip(pairs[::2], pairs[1::2], strict=True):
            yield pitfall, start, start + len(right), wrong


def _mechanical(text: str) -> Iterator[tuple[str, int, int, str]]:
    """Faults that need no marks. This shares no code with the repairs."""
    starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def span(node):
        return starts[node.lineno - 1] + node.col_offset, starts[
            node.end_lineno - 1
        ] + node.end_col_offset

    def lines_of(first, last):
        return starts[first.lineno - 1], starts[last.end_lineno]

    def on_own_line(node):
        start, end = lines_of(node, node)
        return text[start:end].partition("#")[0].strip() == text[slice(*span(node))]

    for function in ast.walk(ast.parse(text)):
        if not isinstance(function, ast.FunctionDef):
            continue
        own = re.compile(rf"\b{function.name}\(")
        if not any(own.search(ast.unparse(statement)) for statement in function.body):
            continue
        for node in ast.walk(function):
            for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
                undos = _undos(block, own) if isinstance(block, list) else []
                for undo in filter(on_own_line, undos):
                    yield "missing-undo", *lines_of(undo, undo), ""
                if len(undos) > 1 and block.index(undos[-1]) - block.index(undos[0]) < len(undos):
                    yield "missing-undo", *lines_of(undos[0], undos[-1]), ""
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(".append"):
                given = ast.unparse(node.args[0])
                if copy := re.fullmatch(r"([\w.]+)(?:\[:\]|\.copy\(\))|list\(([\w.]+)\)", given):
                    yield "no-copy", *span(node.args[0]), copy[1] or copy[2]
        for test in function.body:
            if (
                isinstance(test, ast.If)
                and len(test.body) > 1
                and not own.search(ast.unparse(test))
            ):
                leave = test.body[-1]
                if ast.unparse(leave) == "return" and on_own_line(leave):
                    yield "missing-base-case", *lines_of(leave, leave), ""
                    yield "missing-base-case", *lines_of(test, test), ""


def _undos(block: list[ast.stmt], recursive_call: re.Pattern[str]) -> list[ast.stmt]:
    """Statements after a recursive call that change what was also changed before it."""
    change = re.compile(r"(?:del )?((?:self\.)?\w+)(?:\[.*\])*(?:\.\w+\(|,.* = | \S*= |$)")
    before, undos, called = set(), [], False
    for statement in block:
        text = ast.unparse(statement)
        if recursive_call.search(text):
            called = True
        elif isinstance(statement, ast.Expr | ast.Assign | ast.AugAssign | ast.Delete):
            name = found[1] if (found := change.match(text)) else None
            if called and name in before and not re.search(r"\.(append|add)\(", text):
                undos.append(statement)
            elif name and not called:
                before.add(name)
    return undos
