from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, require, sized
from trainer.catalog.inputs.arrays import every_list
from trainer.catalog.inputs.strings import few_letters, text

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 10)
COUNT = 400
MAX_SIZE = 20
PROPERTIES = {
    "the pattern has a star": lambda s, p: "*" in p,
    "the pattern has a dot": lambda s, p: "." in p,
    "the pattern starts with a starred item": lambda s, p: p[1:2] == "*",
    "the pattern ends with a star": lambda s, p: p[-1] == "*",
}


def validate(s: str, p: str) -> None:
    sized("s", s, 1, 20)
    sized("p", p, 1, 20)
    made_of("s", s, LOWERCASE)
    made_of("p", p, LOWERCASE + ".*")
    require(p[0] != "*" and "**" not in p, "each * must follow a letter or a dot")


def edges() -> Iterator[Args]:
    for s, items in product(("a", "aa", "ab"), every_list(("a", "b", ".", "a*", "b*", ".*"), 2)):
        yield s, "".join(items)
    # A long run goes to one star, while another choice races through the pattern and fails.
    for run, stars in product((10, 11, 12), (4, 5, 6)):
        yield "a" * run + "b", "a*" + "c*" * stars + "b"
        yield "a" * run + "b", ".*" + "a*" * stars + "b"


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng)
    items = [rng.choice(letters * 2 + ".") + rng.choice(("", "*")) for _ in range(size)]
    if size > 2 and rng.random() < 0.2:
        items[0] = items[-1] = ".*"
    repeats = (0, 0, 1, 2, 3) if rng.random() < 0.7 else (0, 0, 1, 11)
    s = "".join(
        text(
            rng,
            rng.choice(repeats) if "*" in item else 1,
            letters if "." in item else item[0],
        )
        for item in items
    )
    if not s or rng.random() < 0.6:
        i = rng.randint(0, len(s))
        s = s[:i] + text(rng, rng.randint(0, 1), letters) + s[i + rng.randint(0, 1) :]
    return s[:20] or letters[0], "".join(items)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield "a" * (size - 1) + "b", "a*" * (size // 2)
    yield "a" * size, ".*" * (size // 2 - 1) + "b"
    yield "a" * size, "a*" * (size // 2 - 1) + "a"
    yield "z" * size, "." * size
