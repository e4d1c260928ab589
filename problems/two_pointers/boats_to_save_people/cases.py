from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (2, 3, 4, 4, 5, 6, 7, 8, 12, 20)
MAX_SIZE = 50_000
LIMIT = 30_000
PROPERTIES = {
    "the number of people is odd": lambda people, limit: len(people) % 2 == 1,
    "someone weighs the limit": lambda people, limit: limit in people,
    "three would be light enough": lambda people, limit: (
        len(people) > 2 and sum(sorted(people)[:3]) <= limit
    ),
}


def validate(people: list[int], limit: int) -> None:
    sized("people", people, 1, MAX_SIZE)
    between("limit", limit, 1, LIMIT)
    each_between("people", people, 1, limit)


def edges() -> Iterator[Args]:
    for limit in (1, 2, 3, 4):
        yield from ((people, limit) for people in every_list(range(1, limit + 1), 3))
    yield [LIMIT, 1, LIMIT - 1], LIMIT


def generate(rng: Random, size: int) -> Args:
    limit = rng.choice([5, 8, 10, 21, rng.randint(2, 60)])
    people = uniform(rng, size, 1, rng.choice([limit, limit, limit * 2 // 3]))
    partners = [max(1, limit - weight + rng.choice([0, 0, 1])) for weight in people]
    return shuffled(rng, people + partners[: rng.choice([0, size // 2])]), limit


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield uniform(rng, size, LIMIT // 3, LIMIT), LIMIT
    yield uniform(rng, size, 1, LIMIT), LIMIT
    yield [1] * size, 1
