import re
from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, require, sized
from trainer.catalog.inputs.strings import text

SIZES = (5, 6, 8, 9, 10, 12, 14, 17, 20, 24, 30)
MAX_SIZE = 30
PROPERTIES = {
    "brackets are nested": lambda s: bool(re.search(r"\[[^]]*\[", s)),
    "a number has several digits": lambda s: bool(re.search(r"\d\d", s)),
    "a letter comes directly before a number": lambda s: bool(re.search(r"[a-z]\d", s)),
    "a letter follows a closing bracket": lambda s: bool(re.search(r"\][a-z]", s)),
}


def _full_length(s: str) -> int:
    length = 0
    copies = [1]
    for token in re.findall(r"\d+|[a-z]|\]", s):
        if token.isdigit():
            between("each number", int(token), 1, 300)
            copies.append(copies[-1] * int(token))
        elif token == "]":
            copies.pop()
            require(copies, "the brackets must be paired")
        else:
            length += copies[-1]
    require(len(copies) == 1, "the brackets must be paired")
    return length


def validate(s: str) -> None:
    sized("s", s, 1, MAX_SIZE)
    require(
        re.fullmatch(r"([a-z]|[1-9][0-9]*\[|\])*", s),
        "s may hold only a-z, ] and a number with no leading zero followed by [",
    )
    require("[]" not in s, "no pair of brackets may be empty")
    between("the length of the full text", _full_length(s), 1, 100_000)


def edges() -> Iterator[Args]:
    for s in ("a", "z", "ab", "2[a]2[a]", "2[a]12[a]", "12[a]2[a]", "2[2[a]3[b]]", "10[11[ab]c]"):
        yield (s,)
    for count in (1, 2, 9, 10, 12, 99, 100, 101, 123, 300):
        yield (f"{count}[az]",)
    for a, b, c, d in product(("", "a"), ("", "bc"), ("", "de"), ("", "f")):
        yield (f"{a}2[{b}3[xy]{c}]{d}",)


def _shorthand(rng: Random, room: int) -> str:
    s = ""
    while left := room - len(s):
        count = str(rng.choice([1, 2, 2, 2, 3, 3, rng.randint(4, 12), rng.randint(10, 300)]))
        inside = left - len(count) - 2
        if inside > 0 and rng.random() < 0.6:
            s += f"{count}[{_shorthand(rng, rng.randint(1, inside))}]"
        else:
            s += text(rng, 1)
    return s


def generate(rng: Random, size: int) -> Args:
    most = rng.choice([40, 40, 100, 600])
    while _full_length(s := _shorthand(rng, size)) > most:
        pass
    return (s,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    depth = (size - 1) // 3
    for count in "31":
        yield (f"{count}[" * depth + text(rng, size - 3 * depth) + "]" * depth,)
    yield (text(rng, size),)
    for s in ("100[250[abcd]]", "x300[y300[z]]w"):
        if len(s) <= size:
            yield (s,)
