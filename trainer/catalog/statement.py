"""This module assembles a statement: the task, the examples with their pictures, the limits."""

from collections.abc import Mapping
from typing import Any

from trainer.catalog.drawing import draw, draw_input
from trainer.catalog.notation import format_value, parse_input, parse_value
from trainer.catalog.problem import Example, Problem
from trainer.catalog.signature import Signature

_LIMITS = "\n## Limits\n"


def full_statement(problem: Problem, answers: Mapping[str, object] | None = None) -> str:
    """Returns Markdown, without the title. `answers`, by input, serve examples with no output."""
    task, heading, limits = problem.statement.partition(_LIMITS)
    examples = [
        f"## Example {number}\n\n{_example(problem, example, answers or {})}"
        for number, example in enumerate(problem.examples, 1)
    ]
    return "\n\n".join(part.strip() for part in (task, *examples, heading + limits)).strip() + "\n"


def _example(problem: Problem, example: Example, answers: Mapping[str, object]) -> str:
    signature = problem.signature
    args = parse_input(signature, example.input)
    pictures = draw_input(signature, args)
    lines = []
    for name, value in zip(signature.input_names, args):
        lines += _shown(f"{name} =", value, pictures.get(name))
    if example.output or example.input in answers:
        output = parse_value(example.output) if example.output else answers[example.input]
        as_input = bool(pictures) or str(signature.answer_type) != "int[][]"
        picture = draw(signature.answer_type, output) if as_input else None
        lines += _shown(_outcome(signature, output), output, picture)
    return "```text\n" + "\n".join(lines) + f"\n```\n\n{example.note}"


def _outcome(signature: Signature, output: Any) -> str:
    if signature.answers_with_prefix:
        return f"→ {len(output)}, and {signature.input_names[0]} begins with"
    return f"{signature.input_names[0]} becomes" if signature.in_place else "→"


def _shown(label: str, value: object, picture: str | None) -> list[str]:
    notation = format_value(value)
    if not picture:
        return [f"{label} {notation}"]
    # A long notation would only push its own picture off the screen.
    first = f"{label} {notation}" if len(notation) <= 44 else label
    return [first, *(f"  {line}" for line in picture.split("\n"))]
