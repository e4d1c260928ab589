"""Shows a repair as a diff of the text as the learner wrote it."""

import re
from difflib import unified_diff

from trainer.diagnosis.repair.code import Code
from trainer.syntax.alignment.lines import stretches


def as_written(code: Code, text: str) -> str:
    """Gives edited text back the indent, line endings and odd spaces that tidying took away."""
    original = re.split(r"\r\n|\r|\n", code.original)
    ending = re.search(r"\r\n|\r|\n|$", code.original)
    indent = next(
        (
            re.sub(r"\S.*", "", was.lstrip("\ufeff"))
            for was, tidied in zip(original, code.lines)
            if tidied[:1].strip() not in ("", "#")
        ),
        "",
    )
    edited, lines = text.split("\n"), list[str]()
    for tag, start, end, new_start, new_end in stretches(code.lines, edited):
        changed = [line and indent + line for line in edited[new_start:new_end]]
        lines += original[start:end] if tag == "equal" else changed
    return ((ending and ending[0]) or "\n").join(lines)


def diff(before: str, after: str) -> str:
    old, new = (re.split(r"\r\n|\r|\n", text.rstrip("\r\n")) for text in (before, after))
    return "\n".join(unified_diff(old, new, "yours", "repaired", n=2, lineterm="")) + "\n"
