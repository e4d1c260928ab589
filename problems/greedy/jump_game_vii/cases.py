from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, made_of, require, sized
from trainer.catalog.inputs.strings import every_string

SIZES = (3, 4, 5, 6, 7, 8, 10, 12, 16, 24)
MAX_SIZE = 100_000
PROPERTIES = {
    "the last place is blocked": lambda s, least, most: s[-1] == "1",
    "there is one length of jump": lambda s, least, most: least == most,
    "minJump is 1": lambda s, least, most: least == 1,
}


def validate(s: str, least: int, most: int) -> None:
    sized("s", s, 2, MAX_SIZE)
    made_of("s", s, "01")
    require(s[0] == "0", "s must begin with 0")
    between("maxJump", most, 1, len(s) - 1)
    between("minJump", least, 1, most)


def edges() -> Iterator[Args]:
    for rest in every_string("01", 3):
        for most in range(1, len(rest) + 1):
            yield from ((f"0{rest}", least, most) for least in range(1, most + 1))


def generate(rng: Random, size: int) -> Args:
    least = rng.randint(1, min(size - 1, 4))
    most = min(size - 1, least + rng.randint(0, 3))
    places, path = rng.choices("01", [1, rng.choice([1, 3])], k=size), [0]
    while path[-1] < size - 1:
        path.append(path[-1] + rng.randint(least, most))
    for place in path[:-1]:
        places[place] = "0"
    places[-1] = rng.choice("000000001")
    if len(path) > 2 and rng.random() < 0.3:
        places[rng.choice(path[1:-1])] = "1"
    return "".join(places), least, most


def worst(rng: Random, size: int) -> Iterator[Args]:
    wall = size // 4 + 1
    yield "0" * (size - wall - 1) + "1" * wall + "0", 1, wall
    yield "0" * size, size // 5 + 1, size // 3 + 1
    yield "0" * size, size // 3 + 1, size * 4 // 9 + 1  # no wall: two jumps fall short, three pass
    yield "0" * (size // 4 + 2), 1, 1
