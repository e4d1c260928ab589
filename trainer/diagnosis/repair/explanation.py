"""Says in a sentence what a repaired line did wrong, with its variables, on one input."""

import ast
import re

from trainer.catalog.notation import format_input
from trainer.judge.case import Case
from trainer.judge.runner import Runner
from trainer.observe.divergence import Divergence, Event, differing_variables, first_divergence
from trainer.syntax.parsed_code import ParsedCode
from trainer.text import shortened

_INPUT_CHARS, _VALUE_CHARS, _CONTEXT_CHARS = 70, 40, 10
_MOST_VARIABLES = 3


def what_went_wrong(
    runner: Runner, before: ParsedCode, after: ParsedCode, case: Case
) -> tuple[str, int]:
    """Returns the sentence after its first word, "On", and the line that it is about.

    It is empty if no step is seen to differ.
    """
    if not (found := first_divergence(runner, before, after, case)):
        return "", 0
    given = format_input(runner.problem.signature, case.args).replace("\n", ", ")
    where = given if len(given) <= _INPUT_CHARS else "a failing input"
    *earlier, event = found.events
    # The step that led here: in this call, or else the caller's.
    call = event.detail[0] if event.kind == "call" else event.call
    last = [each for each in earlier if each.kind == "line" and each.call == call][-1:] or [event]
    line = _text(before, last[0].line, whole=True)
    if line.startswith(
        ("if ", "elif ", "while ")
    ):  # the fault may be a variable that it leaves out
        line += "".join(f" {new}" for new in after.lines if new.strip().startswith(line))
    state = _state(line, last[0], inputs=found.events[0].variables)
    return f"{where}{state}, {_difference(before, found, last[0])}.", last[0].line


def _difference(code: ParsedCode, found: Divergence, last: Event) -> str:
    event, other, quoted = found.events[-1], found.other, f"`{_text(code, last.line)}`"
    if event.kind == "raise":
        return f"{quoted} raises {event.detail}"
    same_place = (
        other and event.kind == other.kind and (event.kind != "line" or event.line == other.line)
    )
    names = differing_variables(event, other) if other and same_place else []
    if other and same_place and event.kind == "return" and event.detail[0] != other.detail[0]:
        returned = _contrast(event.detail[0], other.detail[0])
        explicit = isinstance(_statement(code, last.line), ast.Return)
        return f"{quoted} gives {returned}" if explicit else f"the call ends with {returned}"
    if other and names:
        words = re.findall(r"(?:self\.)?\w+", quoted)
        name = min(names, key=lambda name: (name not in words, len(event.variables[name])))
        wrong = _contrast(event.variables[name], other.variables[name])
        if event.kind == "call":
            return f"{quoted} passes `{name}` = {wrong}"
        if name in words or event.kind != "line":
            return f"after {quoted}, `{name}` is {wrong}"
        return f"the code reaches `{_text(code, event.line)}` while `{name}` is {wrong}"
    match statement := _statement(code, last.line):
        case ast.If(test, body) | ast.While(test, body) if last.line in found.changed:
            held = event.call == last.call and event.kind == "line"
            held = held and body[0].lineno <= event.line <= (body[-1].end_lineno or 0)
            if body[0].lineno > statement.lineno:
                verdict = "true, where it must be false" if held else "false, where it must be true"
                return f"the test `{code.show(test)}` is {verdict}"
    if other and other.kind == "line" and event.kind == "line":
        loops = code.loops_around(_statement(code, event.line) or code.tree)
        if other.line > event.line or other.line in [loop.lineno for loop in loops]:
            return f"the code runs `{_text(code, event.line)}`, which it must skip"
    done, needed = _step(code, event, "s"), _step(code, other, "")
    return f"after {quoted} the code {done}, where it must {needed}"


def _step(code: ParsedCode, event: Event | None, ending: str) -> str:
    if not event or event.kind == "raise":
        return f"stop{ending}"
    if event.kind == "line":
        return f"run{ending} `{_text(code, event.line)}`"
    if event.kind == "call":
        return f"call{ending} `{event.detail[1]}`"
    return f"return{ending} {_short(event.detail[0])}"


def _state(line: str, event: Event, inputs: dict[str, str]) -> str:
    """Names the variables that a line reads, but not those that still hold the input."""
    words = dict.fromkeys(re.findall(r"(?:self\.)?\w+", line))
    shown = [
        f"`{name}` = {text}"
        for name in words
        if (text := event.variables.get(name)) and text != inputs.get(name)
        if len(text) <= _VALUE_CHARS
    ][:_MOST_VARIABLES]
    listed = " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
    return f", with {listed}" if shown else ""


def _statement(code: ParsedCode, line: int) -> ast.stmt | None:
    return next((s for s in code.every(ast.stmt) if s.lineno == line), None)


def _text(code: ParsedCode, line: int, whole: bool = False) -> str:
    statement = _statement(code, line)
    text = code.show(statement).partition("\n")[0] if statement else code.lines[line - 1]
    text = text.strip().removesuffix(":")
    return text if whole else shortened(text, 60)


def _contrast(got: str, needed: str) -> str:
    """Cuts long values so that the part in which they differ is left."""
    if max(len(got), len(needed)) > _VALUE_CHARS:
        same = next((i for i, (a, b) in enumerate(zip(got, needed)) if a != b), 0)
        if (start := got.rfind(" ", 0, max(0, same - _CONTEXT_CHARS))) > _CONTEXT_CHARS:
            got, needed = f"…{got[start:]}", f"…{needed[start:]}"
    return f"{_short(got)}, where {_short(needed)} is needed"


def _short(text: str) -> str:
    return shortened(text, _VALUE_CHARS)
