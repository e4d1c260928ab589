from collections.abc import Iterator
from itertools import pairwise, permutations
from math import isqrt
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform
from trainer.catalog.inputs.graphs import tree_edges

SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 7, 9)
COUNT = 24
"""A right program may sieve up to the limit on every input."""
MAX_SIZE = 100_000
LIMIT = 100_000
PRIMES = [p for p in range(2, isqrt(LIMIT)) if all(p % d for d in range(2, p))]
"""The product of any two is within the limit."""
LARGEST_PRIME = 99_991
PROPERTIES = {
    "there is just one value": lambda nums: len(nums) == 1,
    "a value is 1": lambda nums: 1 in nums,
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "a value is a square above 1": lambda nums: any(isqrt(v) ** 2 == v > 1 for v in nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, 1, LIMIT)


def edges() -> Iterator[Args]:
    yield from ((nums,) for nums in every_list((1, 2, 3), 2))
    yield from ((list(nums),) for nums in permutations((4, 9, 6)))
    # The only link is a larger prime, which is left once a smaller one is divided out in full.
    for power, link in ((4, 7), (8, 11), (9, 13), (25, 31)):
        yield ([power * link, 17 * link],)
    yield ([1, 1, 1],)
    yield ([LIMIT],)
    yield ([LIMIT, 5],)
    yield ([LARGEST_PRIME] * 2,)
    yield ([LARGEST_PRIME, 99_989],)
    yield ([313 * 313, 313],)
    yield ([313 * 317, 317 * 2, 313],)
    yield ([2 * 49_999, 49_999, 4],)
    yield ([2**16, 3**10, 6],)
    yield ([30_030, 2, 3, 5, 7, 11, 13],)


def generate(rng: Random, size: int) -> Args:
    """Most values are small, since a right program may sieve up to the largest."""
    if rng.random() < 0.2:
        return (uniform(rng, size, 2, rng.choice([10, 30])),)
    primes = rng.sample(PRIMES[: size + 2] if rng.random() < 0.97 else PRIMES, size)
    nums = [primes[a] * primes[b] for a, b in tree_edges(rng, size)]
    nums += [rng.choice(primes) ** rng.randint(1, 2) for _ in range(rng.randint(1, 3))]
    if rng.random() < 0.4:
        # A link is cut, and often both of its primes are still there.
        cut = nums.pop(0)
        nums += [prime for prime in primes if cut % prime == 0 and rng.random() < 0.6]
    return (shuffled(rng, nums + [1] * (rng.random() < 0.06)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    factors = uniform(rng, size + 1, 2, isqrt(LIMIT))
    yield ([a * b for a, b in pairwise(factors)],)
    yield (rng.sample(range(3, LIMIT, 2), size // 5 + 2),)
    yield ([LARGEST_PRIME] * (size // 40 + 2),)
    yield ([2] * (size // 4) + [3] * (size // 4) + [6],)
    chain = [a * b for a, b in pairwise(shuffled(rng, PRIMES)[:size])]
    yield (shuffled(rng, chain),)
    yield (chain[1::2] + chain[:-2:2] + [LARGEST_PRIME],)
