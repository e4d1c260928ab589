"""This package serves a problem's `cases.py`: checks of limits here, generators by module."""

from collections.abc import Iterable, Sequence, Sized
from typing import Any

Args = Sequence[Any]
"""One input: a value for each parameter, as in `(nums, target)` or `(n,)`."""
INT_MIN, INT_MAX = -(2**31), 2**31 - 1
LOWERCASE = "abcdefghijklmnopqrstuvwxyz"
UPPERCASE = LOWERCASE.upper()
DIGITS = "0123456789"


class OutsideLimits(Exception):
    """An input breaks a limit. The message states the rule, as in "n must be from 1 to 9"."""


def require(condition: object, rule: str) -> None:
    if not condition:
        raise OutsideLimits(rule)


def between(name: str, value: float, low: float, high: float) -> None:
    require(low <= value <= high, f"{name} must be from {low:,} to {high:,}")


def sized(name: str, items: Sized, low: int, high: int) -> None:
    between(f"the length of {name}", len(items), low, high)


def each_between(name: str, values: Iterable[float | None], low: float, high: float) -> None:
    """Requires each value to be in the range. It skips None, so it serves for a tree too."""
    inside = all(value is None or low <= value <= high for value in values)
    require(inside, f"each value of {name} must be from {low:,} to {high:,}")


def distinct(name: str, values: Sequence[Any]) -> None:
    require(len(set(map(repr, values))) == len(values), f"no value of {name} may repeat")


def ascending(name: str, values: Sequence[Any]) -> None:
    require(list(values) == sorted(values), f"{name} must be in ascending order")


def made_of(name: str, texts: Iterable[str], alphabet: str) -> None:
    """Requires one string, or each of several, to hold only characters of the alphabet."""
    shown = alphabet.replace(LOWERCASE, "a-z").replace(UPPERCASE, "A-Z").replace(DIGITS, "0-9")
    require(set("".join(texts)) <= set(alphabet), f"{name} may hold only the characters {shown}")


def rectangular(name: str, grid: Sequence[Sized], low: int, high: int) -> None:
    """Requires rows of equal length, and both sides to be from `low` to `high`."""
    between(f"the number of rows of {name}", len(grid), low, high)
    require(len(set(map(len, grid))) <= 1, f"the rows of {name} must be equally long")
    between(f"the number of columns of {name}", len(grid[0]) if grid else 0, low, high)
