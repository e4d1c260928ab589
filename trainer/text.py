"""Formats the text that a learner reads."""

_CONTROLS = dict.fromkeys({*range(32), *range(127, 160)} - {9, 10}, "�")


def printable(text: str) -> str:
    """Takes out of a learner's text whatever a terminal would obey."""
    return text.replace("\r\n", "\n").translate(_CONTROLS).encode(errors="replace").decode()


def plural(number: int, noun: str) -> str:
    """Gives a number with its noun, such as "1 day" or "1,200 days"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    """Cuts a text to so many characters, the last of them an ellipsis."""
    return text if len(text) <= most else f"{text[: most - 1]}…"
