from collections.abc import Iterator

from trainer.catalog.inputs import Args, between
from trainer.catalog.inputs.sizes import generate, worst

__all__ = ["generate", "worst"]


SIZES = tuple(range(1, 10))
COUNT = 9
MAX_SIZE = 9
PROPERTIES = {"n is odd": lambda n: n % 2 == 1, "no board exists": lambda n: n in (2, 3)}


def validate(n: int) -> None:
    between("n", n, 1, 9)


def edges() -> Iterator[Args]:
    for n in SIZES:
        yield (n,)
