from trainer.catalog.inputs import INT_MAX, between
from trainer.catalog.inputs.picks import edges, generate, worst

__all__ = ["edges", "generate", "worst"]


SIZES = (4, 5, 6, 7, 8, 10, 12, 16)
MAX_SIZE = INT_MAX
PROPERTIES = {
    "the first version is bad": lambda n, bad: bad == 1,
    "only the last version is bad": lambda n, bad: bad == n,
    "n is above 2³⁰": lambda n, bad: n > 2**30,
}


def validate(n: int, bad: int) -> None:
    between("n", n, 1, INT_MAX)
    between("bad", bad, 1, n)
