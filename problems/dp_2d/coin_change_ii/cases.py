from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between, distinct, each_between, require, sized

SIZES = (5, 8, 12, 16, 20, 30, 45, 100)
MAX_SIZE = 5_000
PROPERTIES = {
    "the amount is 0": lambda amount, coins: amount == 0,
    "there are several kinds of coin": lambda amount, coins: len(coins) > 1,
    "a coin is larger than the amount": lambda amount, coins: max(coins) > amount,
    "the coins are not sorted": lambda amount, coins: coins != sorted(coins),
}


def validate(amount: int, coins: list[int]) -> None:
    between("amount", amount, 0, 5_000)
    sized("coins", coins, 1, 300)
    each_between("coins", coins, 1, 5_000)
    distinct("coins", coins)
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    require(ways[amount] <= INT_MAX, "the answer must fit in 32 bits")


def edges() -> Iterator[Args]:
    yield from product(range(6), ([1], [2], [2, 1], [3, 2], [5_000], [5_000, 1]))
    # Answers that only just fit in 32 bits.
    yield 121, list(range(1, 122))
    yield 1_400, [5, 4, 3, 2, 1]


def generate(rng: Random, size: int) -> Args:
    return rng.randint(size // 2, size), rng.sample(range(1, size // 3 + 6), rng.randint(1, 5))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield size, [13, 5, 11, 19, 17]
    yield size, rng.sample(range(size // 5, size + 1), max(1, size * 3 // 50))
    yield size, [size, 1]
