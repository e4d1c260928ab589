"""This module turns a case's result into labelled plain text, for commands and screens alike."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from trainer.catalog.drawing import draw, draw_boards, draw_input, is_board
from trainer.catalog.notation import format_value
from trainer.catalog.problem import Args, Problem
from trainer.catalog.shapes import describe_calls, describe_shape
from trainer.catalog.signature import SignatureKind, Type
from trainer.judge.compare import close
from trainer.judge.verdict import CaseResult, Crash, Difference
from trainer.text import printable

_VALUE_CHARS, _START_CHARS = 240, 24
_BESIDE_PICTURE = 56
"""A longer notation would only push its own picture off the screen."""
_CALLS_SHOWN = 14


class SectionLabel(StrEnum):
    """A label says what a section holds. Its value is the heading to show."""

    INPUT = "Input"
    EXPECTED = "Expected"
    GOT = "Got"
    MISSING = "Missing"
    EXTRA = "Extra"
    REPEATED = "Repeated"
    NOTE = "Note"
    ERROR = "Error"
    PRINTED = "Printed"


@dataclass(frozen=True)
class Section:
    """A section is one labelled part of a case's result."""

    label: SectionLabel
    text: str
    """Safe for a terminal, but not escaped for any markup. It may have several lines."""


def explain(problem: Problem, result: CaseResult) -> list[Section]:
    signature = problem.signature
    # Without a grid going in, rows of equal length coming out are pairs, not a grid.
    is_pairs = str(signature.answer_type) == "int[][]" and not draw_input(signature, result.args)
    kind = None if is_pairs else signature.answer_type
    sections = [(SectionLabel.INPUT, describe_input(problem, result.args))]
    if result.returned and signature.answer_type is None and not result.passed:
        sections = [(SectionLabel.INPUT, _calls(result))]
    elif result.passed:
        sections.append((SectionLabel.GOT, _value(kind, result.got, draw(kind, result.got))))
    else:
        sections.append(
            (SectionLabel.EXPECTED, _value(kind, result.expected, draw(kind, result.expected)))
        )
        if result.returned:
            sections.append((SectionLabel.GOT, _value(kind, result.got, draw(kind, result.got))))
    if result.difference:
        sections += _difference(result.difference)
    if problem.comparison == "any-valid" and not result.passed:
        sections.append(
            (SectionLabel.NOTE, f"{result.message} Any valid answer passes; one is shown.".strip())
        )
    else:
        sections.append((SectionLabel.NOTE, result.message))
    sections.append((SectionLabel.ERROR, describe_crash(result.crash) if result.crash else ""))
    sections.append((SectionLabel.PRINTED, result.printed.rstrip("\n")))
    return [Section(label, printable(text)) for label, text in sections if text]


def describe_input(problem: Problem, args: Args) -> str:
    signature = problem.signature
    if signature.kind is SignatureKind.DESIGN and len(format_value(args[0])) > _VALUE_CHARS:
        first = ", ".join(_value(None, value, None) for value in args[1][0])
        return printable(f"{args[0][0]}({first}), then {describe_calls(args[0])}")
    pictures = draw_input(signature, args)
    kinds = {parameter.name: parameter.type for parameter in signature.methods[0].parameters}
    return printable(
        "\n".join(
            _value(kinds.get(name), value, pictures.get(name), f"{name} = ")
            for name, value in zip(signature.input_names, args)
        )
    )


def describe_crash(crash: Crash) -> str:
    if not crash.traceback:
        return printable(str(crash))
    return printable(f"{crash.traceback}\n{crash.kind}{': ' * bool(crash.message)}{crash.message}")


def _value(kind: Type | None, value: Any, picture: str | None, label: str = "") -> str:
    notation = format_value(value, _VALUE_CHARS + 1)
    if len(notation) > _VALUE_CHARS and isinstance(value, list | str):
        notation = f"{format_value(value, _START_CHARS)} ({describe_shape(kind, value)})"
    if not picture or notation == f"[{picture}]":  # one node is no picture
        return label + notation
    return f"{label}{notation if len(notation) <= _BESIDE_PICTURE else ''}\n{picture}".lstrip("\n")


def _difference(difference: Difference) -> list[tuple[SectionLabel, str]]:
    sections = []
    for label, items, count in (
        (SectionLabel.MISSING, difference.missing, difference.missing_count),
        (SectionLabel.EXTRA, difference.extra, difference.extra_count),
        (SectionLabel.REPEATED, difference.repeated, difference.repeated_count),
    ):
        if items and all(map(is_board, items)):
            sections.append((label, f"{count:,} in all\n{draw_boards(list(items))}"))
        elif items:
            more = f"  and {count - len(items):,} more" if count > len(items) else ""
            sections.append((label, "  ".join(format_value(item, 80) for item in items) + more))
    return sections


def _calls(result: CaseResult) -> str:
    """Lists a class's calls, one a line, up to the first whose answer is wrong."""
    got = result.got if type(result.got) is list else []
    rows = list(zip(*result.args, result.expected, got))
    last = next((i for i, row in enumerate(rows) if not close(row[2], row[3])), len(rows) - 1)
    lines = []
    for place in sorted({0, *range(max(0, last - _CALLS_SHOWN), last + 1)} if rows else ()):
        call, arguments, expected, answer = rows[place]
        line = f"{call}({', '.join(format_value(value, 60) for value in arguments)})"
        if place == last:
            line += f" → {format_value(answer, 120)}, expected {format_value(expected, 120)}"
        elif expected is not None:
            line += f" → {format_value(answer, 120)}"
        lines.append(line)
    if last > _CALLS_SHOWN + 1:
        lines.insert(1, f"… {last - _CALLS_SHOWN - 1:,} more calls …")
    return "\n".join(lines)
