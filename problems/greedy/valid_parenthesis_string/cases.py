from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, made_of, sized
from trainer.catalog.inputs.strings import every_string

SIZES = (*range(5, 15), 22, 40)
COUNT = 360
MAX_SIZE = 100
PROPERTIES = {
    "s has a star": lambda s: "*" in s,
    "there are more ( than )": lambda s: s.count("(") > s.count(")"),
    "there are more ) than (": lambda s: s.count(")") > s.count("("),
    "a star comes before a (": lambda s: "(" in s.partition("*")[2],
}


def validate(s: str) -> None:
    sized("s", s, 1, 100)
    made_of("s", s, "()*")


def edges() -> Iterator[Args]:
    for s in every_string("()*", 4):
        yield (s,)


def _balanced(rng: Random, size: int, stars: float) -> list[str]:
    chars: list[str] = []
    while len(chars) < size - 1:
        first, second = sorted(rng.choices(range(len(chars) + 1), k=2))
        chars.insert(second, ")")
        chars.insert(first, "(")
    if len(chars) < size:
        chars.insert(rng.randrange(size), "*")
    return ["*" if rng.random() < stars else char for char in chars]


def generate(rng: Random, size: int) -> Args:
    chars = _balanced(rng, size, rng.choice([0.1, 0.25, 0.4]))
    match rng.randrange(4):
        case 0:
            cut = rng.randrange(size)
            chars = chars[cut:] + chars[:cut]
        case 1 | 2:
            for i in rng.sample(range(size), rng.randint(1, 3)):
                chars[i] = rng.choice("()")
    return ("".join(chars),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ("*" * (size - 1) + "(",)
    yield ("*" * size,)
    half = size // 2
    yield ("(" * half + "*" * half,)
    yield ("(" * half + "*" * (half - 1),)
    yield ("*" * (half - 1) + ")" * half,)
    yield ("".join(_balanced(rng, size, 0.3)),)
