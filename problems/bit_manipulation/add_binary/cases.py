from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, made_of, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import text

SIZES = (3, 4, 5, 6, 8, 10, 16, 33, 66, 130)
MAX_SIZE = 10_000
PROPERTIES = {
    "the lengths differ": lambda a, b: len(a) != len(b),
    "the sum is longer than both": lambda a, b: (
        (int(a, 2) + int(b, 2)).bit_length() > max(len(a), len(b))
    ),
    "a number is 0": lambda a, b: "0" in (a, b),
}


def validate(a: str, b: str) -> None:
    for name, digits in (("a", a), ("b", b)):
        sized(name, digits, 1, MAX_SIZE)
        made_of(name, digits, "01")
        require(digits == "0" or digits[0] == "1", f"{name} must have no leading zero")


def edges() -> Iterator[Args]:
    for a, b in product(range(8), repeat=2):
        yield f"{a:b}", f"{b:b}"
    # Both numbers fit a machine's word, but their sum does not.
    for width in (31, 32, 53, 63, 64, 127, 128):
        yield from product(["1" * width], ["1", "1" * width])


def generate(rng: Random, size: int) -> Args:
    lengths = shuffled(rng, [size, rng.choice([size, rng.randint(1, size)])])
    return ["1" + text(rng, length - 1, rng.choice(["01", "0111"])) for length in lengths]


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield "1" * size, "1" * size
    yield "1", "1" * size
    yield "1" + text(rng, size - 1, "01"), "1" + text(rng, size // 2, "01")
