from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, require, sized
from trainer.catalog.inputs.arrays import uniform

OPERATORS = ("+", "-", "*", "/")
NUMBERS = {str(number) for number in range(-200, 201)}
SIZES = (3, 5, 5, 5, 7, 7, 9, 11, 15, 25, 61)
MAX_SIZE = 9999
PROPERTIES = {
    "there is a division": lambda tokens: "/" in tokens,
    "there is a subtraction": lambda tokens: "-" in tokens,
    "a number is negative": lambda tokens: any(t in NUMBERS and int(t) < 0 for t in tokens),
    "there is no operator": lambda tokens: len(tokens) == 1,
}


def _results(left: int, right: int) -> dict[str, int]:
    """By operator, for those that keep the promises."""
    results = {"+": left + right, "-": left - right, "*": left * right}
    if right:
        results["/"] = int(left / right)
    return {sign: value for sign, value in results.items() if INT_MIN <= value <= INT_MAX}


def validate(tokens: list[str]) -> None:
    sized("tokens", tokens, 1, 10_000)
    stack = []
    for token in tokens:
        if token in NUMBERS:
            stack.append(int(token))
            continue
        require(token in OPERATORS, "each token must be an operator or an integer from -200 to 200")
        require(len(stack) > 1, "each operator needs two operands")
        results = _results(stack.pop(-2), stack.pop())
        require(token in results, "no step may divide by zero or overflow 32 bits")
        stack.append(results[token])
    require(len(stack) == 1, "tokens must be one expression")


def edges() -> Iterator[Args]:
    yield from (([number],) for number in ("0", "7", "-200", "200"))
    for left, right, sign in product(("7", "-7", "0", "-1", "6"), ("2", "-2"), OPERATORS):
        yield ([left, right, sign],)
    yield (["-128", "128", "*", "128", "*", "128", "*", "8", "*"],)
    yield (["199", "199", "*", "199", "*", "199", "*", "3", "/"],)
    # Exact quotients, which rounding in floating point can leave just short.
    for divisor, factor in product(("49", "-98", "107"), ("1", "-3")):
        yield ([divisor, factor, "*", divisor, "/"],)


def _expression(rng: Random, size: int, reach: int, eagerness: float, signs: str) -> Args:
    numbers = uniform(rng, (size + 1) // 2, rng.choice([0, -reach, -reach]), reach)
    tokens: list[str] = []
    stack: list[int] = []
    while numbers or len(stack) > 1:
        if len(stack) > 1 and (not numbers or rng.random() < eagerness):
            results = _results(stack.pop(-2), stack.pop())
            tokens.append(rng.choice([sign for sign in signs if sign in results]))
            stack.append(results[tokens[-1]])
        else:
            stack.append(numbers.pop())
            tokens.append(str(stack[-1]))
    return (tokens,)


def generate(rng: Random, size: int) -> Args:
    return _expression(rng, size, rng.choice([5, 20, 200]), rng.random(), "+-*/")


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield _expression(rng, size, 200, 0, "+-")
    yield _expression(rng, size, 200, 1, "++--*/")
    yield _expression(rng, size, 200, 0.5, "+++---*/")
