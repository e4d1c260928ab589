from collections.abc import Iterator

from trainer.catalog.inputs import Args, between
from trainer.catalog.inputs.sizes import generate, worst

__all__ = ["generate", "worst"]


SIZES = tuple(range(1, 9))
COUNT = 8
MAX_SIZE = 8
PROPERTIES = {"n is 1": lambda n: n == 1, "n is 4 or more": lambda n: n >= 4}


def validate(n: int) -> None:
    between("n", n, 1, 8)


def edges() -> Iterator[Args]:
    for n in SIZES:
        yield (n,)
