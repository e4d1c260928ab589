from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, require, sized
from trainer.catalog.inputs.arrays import every_list
from trainer.catalog.inputs.strings import few_letters

SIZES = (1, 2, 3, 4, 5, 6, 7, 9, 12, 30)
MAX_SIZE = 100_000
PRINTABLE = "".join(map(chr, range(32, 127)))
PROPERTIES = {
    "the length is even": lambda s: len(s) % 2 == 0,
    "a character repeats": lambda s: len(set(s)) < len(s),
}


def validate(s: list[str]) -> None:
    sized("s", s, 1, MAX_SIZE)
    require(set(s) <= set(PRINTABLE), "s may hold only printable ASCII characters")


def edges() -> Iterator[Args]:
    yield from ((s,) for s in every_list("a B", 4))


def generate(rng: Random, size: int) -> Args:
    return (rng.choices(rng.choice([PRINTABLE, few_letters(rng, PRINTABLE)]), k=size),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for length in (size, size // 2 + 1):
        yield (rng.choices(PRINTABLE, k=length),)
