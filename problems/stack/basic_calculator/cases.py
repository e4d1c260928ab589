import re
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import DIGITS, INT_MAX, INT_MIN, Args, made_of, require, sized

SIZES = (1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 12, 30)
COUNT = 300
MAX_SIZE = 300_000
PROPERTIES = {
    "s holds a space": lambda s: " " in s,
    "a number has several digits": lambda s: re.search(r"\d\d", s),
    "a minus negates": lambda s: re.search(r"(^|\() *-", s),
    "a minus stands before a parenthesis": lambda s: re.search(r"- *\(", s),
    "parentheses nest": lambda s: re.search(r"\([^)]*\(", s),
}


def validate(s: str) -> None:
    sized("s", s, 1, 300_000)
    made_of("s", s, DIGITS + "+-() ")
    valid, fits = "s must be a valid expression", "every number and result must fit 32 bits"
    outer: list[tuple[int, int]] = []
    total, sign, previous = 0, 1, "("
    for token in re.findall(r"\d+|\S", s):
        after_operand = previous not in ("(", "+", "-")
        if token in ("+", "-"):
            require(after_operand or previous + token == "(-", valid)
            sign = 1 if token == "+" else -1
        elif token == "(":
            require(not after_operand, valid)
            outer.append((total, sign))
            total, sign = 0, 1
        elif token == ")":
            require(after_operand and outer, valid)
            before, sign = outer.pop()
            total = before + sign * total
        else:
            require(not after_operand, valid)
            require(len(token) <= 10 and int(token) <= INT_MAX, fits)
            total += sign * int(token)
        require(INT_MIN <= total <= INT_MAX, fits)
        previous = token
    require(previous not in ("(", "+", "-") and not outer, valid)


def edges() -> Iterator[Args]:
    plain = ("0", " 7 ", "10", "-3", "- 3", "(4)", "((4))", "1-2-3", "2147483647", "-2147483647-1")
    nested = ("-(-2)", "1-(-2)", "1-( -2)", "5-(3)-1", "1-(2-(3-4))", "(1)-(2)", "0-(0)+2")
    extreme = ("(-2147483647-1)", "1+(-2147483647-1)", "-(2147483647)", "(2147483646+(1))")
    for s in plain + nested + extreme:
        yield (s,)


def _expression(rng: Random, terms: int, largest: int, gaps: list[str]) -> str:
    tokens = rng.choice([[], [], [], ["-"]])
    while terms:
        inside = rng.randint(1, terms) if rng.random() < 0.35 else 0
        if inside:
            tokens += ["(", _expression(rng, inside, largest, gaps), ")"]
        else:
            tokens.append(str(rng.randint(0, largest)))
        terms -= inside or 1
        tokens.append(rng.choice("+--") if terms else "")
    return "".join(rng.choice(gaps) + token for token in tokens)


def generate(rng: Random, size: int) -> Args:
    gaps = rng.choice([[""], [""], ["", "", " ", "  "]])
    return (_expression(rng, size, rng.choice([9, 9, 120, 10**6, INT_MAX // size]), gaps),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ("9" + "".join(rng.choice("+-") + rng.choice(DIGITS) for _ in range(size // 2 - 1)),)
    depth = size // 100 + 1
    yield ("".join(f"{rng.choice(DIGITS)}-(" for _ in range(depth)) + "1" + ")" * depth,)
    yield (_expression(rng, size // 30 + 1, 999, ["", " "]),)
