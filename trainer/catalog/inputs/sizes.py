"""This module serves the problems whose whole input is a size."""

from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args


def generate(rng: Random, size: int) -> Args:
    return (size,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (size,)
