from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string, text

SIZES = (*range(3, 14), 20, 40)
MAX_SIZE = 500
PROPERTIES = {
    "a letter occurs only once": lambda s: 1 in Counter(s).values(),
    "one letter's stretch lies inside another's": lambda s: any(
        s.find(a) < s.find(b) and s.rfind(b) < s.rfind(a) for a, b in permutations(set(s), 2)
    ),
    "two letters' stretches cross": lambda s: any(
        s.find(a) < s.find(b) < s.rfind(a) < s.rfind(b) for a, b in permutations(set(s), 2)
    ),
}


def validate(s: str) -> None:
    sized("s", s, 1, 500)
    made_of("s", s, LOWERCASE)


def edges() -> Iterator[Args]:
    for s in (*every_string("az", 4), "abacbdc", LOWERCASE, LOWERCASE + "a"):
        yield (s,)


def _drifting(rng: Random, size: int, kinds: int, spread: int) -> str:
    """Each letter keeps to one region of the string, and overlaps its neighbours."""
    letters = shuffled(rng, LOWERCASE)
    return "".join(letters[(i * kinds // size + rng.randint(0, spread)) % 26] for i in range(size))


def generate(rng: Random, size: int) -> Args:
    kinds = rng.randint(2, min(size, 24))
    return (_drifting(rng, size, kinds, rng.randint(1, 3)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (_drifting(rng, size, 25, 1),)
    yield (_drifting(rng, size, 26, 0),)
    yield ("q" * (size - 1) + "z",)
    yield (text(rng, size),)
