from collections.abc import Iterator
from itertools import product
from math import isqrt
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between, each_between, sized

SIZES = (5, 8, 12, 16, 20, 30, 45, 70, 200)
MAX_SIZE = 10_000
PROPERTIES = {
    "the amount is 0": lambda coins, amount: amount == 0,
    "there is no coin of 1": lambda coins, amount: 1 not in coins,
    "a coin is larger than the amount": lambda coins, amount: max(coins) > amount,
    "the coins are not sorted": lambda coins, amount: coins != sorted(coins),
}


def validate(coins: list[int], amount: int) -> None:
    sized("coins", coins, 1, 12)
    each_between("coins", coins, 1, INT_MAX)
    between("amount", amount, 0, 10_000)


def edges() -> Iterator[Args]:
    return product(([1], [2], [3, 2], [2, 2], [INT_MAX], [INT_MAX, 1]), range(5))


def generate(rng: Random, size: int) -> Args:
    if size >= 20 and rng.random() < 0.6:
        # A small coin makes the amount, while fewer large ones come close to it.
        coins = rng.sample(range(size // 8 + 1, size // 2 + 4), rng.randint(4, 4 + size // 25))
        return coins, rng.choice(sorted(coins)[:2]) * rng.randint(3, 5)
    coins = rng.sample(range(1, size // 2 + 4), rng.randint(1, 4))
    return coins, rng.randint(size // 2, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield rng.sample(range(20, 400, 2), 12), (size - 1) | 1
    yield rng.sample(range(90, 500), 12), size
    yield [1], size
    yield [INT_MAX, 1, 2, 5], size - 1
    # The amount holds the larger coin many times over, but only the smaller can make it.
    coin = isqrt(size - 1)
    yield [coin + 1, coin], coin * coin
