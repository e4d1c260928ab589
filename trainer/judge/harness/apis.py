"""This module makes the functions and objects through which a solution asks about a secret."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class TooManyCalls(Exception):
    """A solution has used up its budget of calls."""


SECRETS: dict[type, list[int]] = {}
"""The values behind the latest object, by its class, for a picture of the run."""


def function(name: str, secret: int, budget: int) -> Callable[[int], int]:
    """Returns `guess`, or else a function that is true from the secret on, as `isBadVersion` is."""
    spend = _allowance(name, budget)

    def guess(num: int) -> int:
        spend()
        return (secret > num) - (secret < num)

    def is_reached(version: int) -> bool:
        spend()
        return version >= secret

    return guess if name == "guess" else is_reached


def array(secret: list[int], budget: int) -> Any:
    """Returns an object with `get` and `length`. It has no field that holds the values."""
    spend = _allowance("get", budget)

    class Array:
        def get(self, index: int) -> int:
            spend()
            if not 0 <= index < len(secret):
                raise IndexError(f"get({index}) is outside an array of length {len(secret)}")
            return secret[index]

        def length(self) -> int:
            return len(secret)

    SECRETS.clear()
    SECRETS[Array] = secret
    return Array()


def _allowance(name: str, budget: int) -> Callable[[], None]:
    calls = 0

    def spend() -> None:
        nonlocal calls
        if budget and (calls := calls + 1) > budget:
            raise TooManyCalls(f"{name} may be called at most {budget} times")

    return spend
