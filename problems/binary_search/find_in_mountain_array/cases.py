from collections.abc import Iterator
from itertools import groupby, pairwise, product
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized

SIZES = (1, 2, 2, 3, 3, 4, 5, 6, 9, 16)
MAX_SIZE = 10_000
LIMIT = 10**9
PROPERTIES = {
    "the target is on both slopes": lambda target, values: values.count(target) == 2,
    "the target is the peak": lambda target, values: target == max(values),
    "the target is not there": lambda target, values: target not in values,
}


def _mountain(rng: Random, rising: int, falling: int, low: int, peak: int) -> list[int]:
    up, down = (sorted(rng.sample(range(low, peak), count)) for count in (rising, falling))
    return [*up, peak, *reversed(down)]


def validate(target: int, values: list[int]) -> None:
    sized("mountainArr", values, 3, MAX_SIZE)
    each_between("mountainArr and target", [*values, target], 0, LIMIT)
    slopes = [slope for slope, _ in groupby((b > a) - (b < a) for a, b in pairwise(values))]
    require(slopes == [1, -1], "mountainArr must rise strictly and then fall strictly")


def edges() -> Iterator[Args]:
    for up, down in product(([0], [1], [0, 2], [0, 1, 2]), repeat=2):
        yield from ((target, [*up, 3, *reversed(down)]) for target in range(5))


def generate(rng: Random, size: int) -> Args:
    span = rng.choice([size + 1, 2 * size, 5 * size])
    low = rng.choice([0, 0, 0, LIMIT - span])
    values = _mountain(rng, rng.randint(1, size), rng.randint(1, size), low, low + span)
    return rng.choice([*values, rng.randint(low, low + span)]), values


def worst(rng: Random, size: int) -> Iterator[Args]:
    for rising in (size // 2, 1, size - 2):
        values = _mountain(rng, rising, size - rising - 1, 0, LIMIT)
        for target in (values[size // 3] + 1, values[-1], values[-size // 4], values[size // 4]):
            yield target, values
