from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import DIGITS, Args, made_of, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import text

SIZES = (2, 3, 4, 2, 3, 4, 5, 6, 9)
COUNT = 36
"""A right program may visit all 10,000 codes on every input."""
MAX_SIZE = 500
START = "0000"
PROPERTIES = {
    "0000 is a dead end": lambda deadends, target: START in deadends,
    "the target is 0000": lambda deadends, target: target == START,
    "the target has a digit above 5": lambda deadends, target: max(target) > "5",
}


def validate(deadends: list[str], target: str) -> None:
    sized("deadends", deadends, 1, 500)
    require(all(len(code) == 4 for code in [*deadends, target]), "each code needs four digits")
    made_of("a code", [*deadends, target], DIGITS)
    require(target not in deadends, "target may not be in deadends")


def turns(code: str) -> list[str]:
    return [
        f"{code[:wheel]}{(int(code[wheel]) + step) % 10}{code[wheel + 1 :]}"
        for wheel in range(4)
        for step in (1, -1)
    ]


def passage(rng: Random, moves: int) -> list[str]:
    """Draws a route from the start that never comes next to an earlier part of itself."""
    route, near = [START], {START}
    while len(route) <= moves and (free := [c for c in turns(route[-1]) if c not in near]):
        near.update(turns(route[-1]))
        route.append(rng.choice(free))
    return route


def fence(codes: list[str]) -> list[str]:
    return sorted({other for code in codes for other in turns(code)} - set(codes))


def edges() -> Iterator[Args]:
    yield ["0001"], START
    yield [START], "0001"
    yield ["9999", START, START], "5555"
    yield turns(START), START
    yield turns(START), "0011"
    yield ["0001", "0001"], "0002"
    yield ["0900"], "0800"
    for code in turns(START):
        yield fence([START, code]), code
    # One wheel is free, and the short way round is shut.
    for shut, target in (("0001", "0002"), ("0009", "0007")):
        yield [shut, *fence([f"000{digit}" for digit in DIGITS])], target


def generate(rng: Random, size: int) -> Args:
    """Most searches are short: the target is near, or the start is fenced in."""
    if size <= 4 and rng.random() < 0.6:
        *route, target = passage(rng, size)
        near = [*route[1:], *turns(START), *turns(target)]
        near = [code for code in dict.fromkeys(near) if code not in (START, target)]
        if rng.random() < 0.5:
            return near[: rng.randint(1, size + 2)], target
        return rng.sample(near, rng.randint(1, 6)), target
    route = passage(rng, size)
    deadends = fence(route + passage(rng, rng.choice([0, 0, 3])))
    if rng.random() < 0.3:
        deadends.append(rng.choice(route[:-1]))
    return shuffled(rng, deadends), route[-1]


def worst(rng: Random, size: int) -> Iterator[Args]:
    scattered = [text(rng, 4, DIGITS) for _ in range(size)]
    yield [code for code in scattered if code not in (START, "5555")], "5555"
    yield turns("7294"), "7294"
    yield [code for code in turns("4637") if code != "4537"], "4637"
    route = passage(rng, size // 7 + 1)
    yield shuffled(rng, fence(route)), route[-1]
