import re
from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, between, require, sized
from trainer.catalog.inputs.arrays import integers, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 30)
MAX_SIZE = 1_000
LIMIT = 30_000
NEEDS = {"+": 2, "D": 1, "C": 1}
PROPERTIES = {
    "a score is crossed out": lambda operations: "C" in operations,
    "two scores are crossed out in a row": lambda operations: "CC" in "".join(operations),
    "an integer is negative": lambda operations: "-" in "".join(operations),
    "an integer is 0": lambda operations: "0" in operations,
}


def _apply(sheet: list[int], operation: str) -> None:
    if operation == "C":
        sheet.pop()
    elif operation == "+":
        sheet.append(sheet[-2] + sheet[-1])
    else:
        sheet.append(2 * sheet[-1] if operation == "D" else int(operation))


def _fits(sheet: list[int]) -> bool:
    total = sum(sheet)
    gains = (total + sum(map(abs, sheet))) // 2
    return gains <= INT_MAX and total - gains >= INT_MIN


def validate(operations: list[str]) -> None:
    sized("operations", operations, 1, MAX_SIZE)
    sheet: list[int] = []
    for operation in operations:
        if operation in NEEDS:
            require(len(sheet) >= NEEDS[operation], "+ needs two scores, and D and C need one")
        else:
            plain = re.fullmatch(r"0|-?[1-9][0-9]{0,9}", operation)
            require(plain, "each operation must be +, D, C or an integer")
            between("each integer", int(operation), -LIMIT, LIMIT)
        _apply(sheet, operation)
        require(_fits(sheet), "any sum of scores must fit in 32 bits")


def edges() -> Iterator[Args]:
    for first in ("0", "7", "-1", "30000", "-30000"):
        for rest in ([], ["C"], ["D"], ["C", "2"], [first, "+"], ["D"] * 15):
            yield ([first, *rest],)
    for ending in product(("0", "+", "D", "C"), repeat=2):
        yield (["3", "-5", "11", *ending],)


def generate(rng: Random, size: int) -> Args:
    operations: list[str] = []
    sheet: list[int] = []
    symbols = rng.choice(["+DC", "+DCC", "++DDC"])
    for number in integers(rng, size, -LIMIT, LIMIT):
        allowed = [symbol for symbol in symbols if len(sheet) >= NEEDS[symbol]]
        operation = rng.choice([str(number), str(number), *allowed])
        _apply(sheet, operation)
        if _fits(sheet):
            operations.append(operation)
        else:
            sheet.pop()
    return (operations,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    numbers = list(map(str, uniform(rng, size, -LIMIT, LIMIT)))
    yield (numbers[: size // 2 + 1] + ["C"] * (size // 2 - 2) + ["+"],)
    yield (numbers,)
    yield generate(rng, size)
