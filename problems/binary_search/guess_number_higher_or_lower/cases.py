from trainer.catalog.inputs import INT_MAX, between
from trainer.catalog.inputs.picks import edges, generate, worst

__all__ = ["edges", "generate", "worst"]


SIZES = (4, 5, 6, 7, 8, 10, 12, 16, 30)
MAX_SIZE = INT_MAX
PROPERTIES = {
    "the pick is 1": lambda n, pick: pick == 1,
    "the pick is n": lambda n, pick: pick == n,
    "n is above 2³⁰": lambda n, pick: n > 2**30,
}


def validate(n: int, pick: int) -> None:
    between("n", n, 1, INT_MAX)
    between("pick", pick, 1, n)
