"""This module describes an exception by the learner's own lines."""

from trainer.judge.harness.wire import SOLUTION_FILE

_FRAMES_SHOWN = 8
_ADVICE = {
    "SystemExit": "the code tried to end the program; return the answer instead",
    "EOFError": "there is nothing to read: the input arrives as arguments, not through input()",
}


def describe(error: BaseException, text: str) -> tuple[str, str, int | None, str]:
    """Returns the fields of a Crash for an exception in the solution `text`."""
    kind, lines = type(error).__name__, text.split("\n")
    if isinstance(error, SyntaxError) and error.filename == SOLUTION_FILE and error.lineno:
        shown = "".join(lines[error.lineno - 1 : error.lineno])
        column = (error.offset or 1) - 1 - (len(shown) - len(shown.lstrip()))
        picture = f"line {error.lineno}\n    {shown.strip()[:200]}"
        if 0 <= column < 200:
            picture += f"\n    {' ' * column}^"
        return kind, error.msg, error.lineno, picture

    runs: list[tuple[int, str, int]] = []
    step = error.__traceback__
    while step:
        code = step.tb_frame.f_code
        if code.co_filename == SOLUTION_FILE and step.tb_lineno:
            repeats = runs.pop()[2] if runs and runs[-1][0] == step.tb_lineno else 0
            runs.append((step.tb_lineno, code.co_name, repeats + 1))
        step = step.tb_next
    frames = [
        f"line {line}, in {name}{f' ({times} times)' if times > 1 else ''}"
        f"\n    {lines[line - 1].strip()[:200]}"
        for line, name, times in runs
    ]
    if len(frames) > _FRAMES_SHOWN:
        half = _FRAMES_SHOWN // 2
        frames[half:-half] = [f"… {sum(run[2] for run in runs[half:-half])} more calls …"]
    return kind, _message(error), runs[-1][0] if runs else None, "\n".join(frames)


def _message(error: BaseException) -> str:
    try:
        message = _ADVICE.get(type(error).__name__) or str(error)
    except Exception:  # the learner's own exception class, or a huge integer as a key
        return ""
    return message[:500].encode(errors="replace").decode()
