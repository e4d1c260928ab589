from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12, 20)
MAX_SIZE = 10_000
PROPERTIES = {
    "the parties are equally large": lambda senate: 2 * senate.count("R") == len(senate),
    "there is only one party": lambda senate: len(set(senate)) == 1,
}


def _in_blocks(rng: Random, size: int, longest: int) -> str:
    senate, parties = "", shuffled(rng, "RD")
    while len(senate) < size:
        senate += "".join(party * rng.randint(1, longest) for party in parties)
    return senate[:size]


def validate(senate: str) -> None:
    sized("senate", senate, 1, MAX_SIZE)
    made_of("senate", senate, "RD")


def edges() -> Iterator[Args]:
    yield from ((senate,) for senate in every_string("RD", 6))
    # The party that begins needs little more than two fifths of the voters.
    for first, second in ((5, 7), (5, 8), (12, 17), (12, 18), (29, 41), (29, 42)):
        yield from ((a * first + b * second,) for a, b in ("RD", "DR"))


def generate(rng: Random, size: int) -> Args:
    even = "".join(shuffled(rng, "RD" * size + rng.choice(["", "R", "D"])))
    return (rng.choice([even, _in_blocks(rng, 2 * size, size)]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (_in_blocks(rng, size, size // 16 + 1),)
    yield ("".join(shuffled(rng, "RD" * (size // 2))),)
    yield ("DR" * (size // 2),)
