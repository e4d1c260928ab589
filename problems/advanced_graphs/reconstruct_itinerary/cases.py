from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from trainer.catalog.inputs import UPPERCASE, Args, made_of, require, sized
from trainer.catalog.inputs.arrays import every_list, shuffled
from trainer.catalog.inputs.graphs import component_count

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 24)
MAX_SIZE = 300
CODES = ("AMS", "BER", "JFA", "JFZ", "LIM", "OSL", "ZRH")
ALIKE = ("FJK", "JEL", "JFJ", "JFL", "JGJ", "JKF", "KFJ")
"""These share letters, or a sum of letters, with each other and with JFK."""
PROPERTIES = {
    "a ticket repeats": lambda tickets: len(set(map(tuple, tickets))) < len(tickets),
    "an airport is left more than once": lambda tickets: (
        len({a for a, _ in tickets}) < len(tickets)
    ),
    "the trip ends away from JFK": lambda tickets: (
        sum((a == "JFK") - (b == "JFK") for a, b in tickets) > 0
    ),
}


def validate(tickets: list[list[str]]) -> None:
    sized("tickets", tickets, 1, 300)
    require(all(len(ticket) == 2 for ticket in tickets), "each ticket needs two codes")
    codes = sorted({code for ticket in tickets for code in ticket})
    require(all(len(code) == 3 for code in codes), "each code needs three letters")
    made_of("a code", codes, UPPERCASE)
    require(all(a != b for a, b in tickets), "a ticket's two codes must differ")
    surplus = Counter(a for a, _ in tickets) - Counter(b for _, b in tickets)
    links = [[codes.index(a), codes.index(b)] for a, b in tickets]
    possible = (
        "JFK" in codes and surplus <= Counter(["JFK"]) and component_count(len(codes), links) == 1
    )
    require(possible, "some trip from JFK must use every ticket")


def tickets_for(trip: list[str]) -> list[list[str]]:
    return [[a, b] for a, b in pairwise(trip)]


def wander(rng: Random, start: str, codes: list[str], flights: int) -> list[str]:
    trip = [start]
    for _ in range(flights):
        trip.append(rng.choice([code for code in codes if code != trip[-1]]))
    return trip


def edges() -> Iterator[Args]:
    for rest in every_list(("AAA", "JFK", "ZZZ"), 4):
        tickets = tickets_for(["JFK", *rest])
        if all(a != b for a, b in tickets):
            yield (tickets,)


def generate(rng: Random, size: int) -> Args:
    codes = [
        "JFK",
        *rng.sample(rng.choice([CODES, CODES, ALIKE]), rng.randint(2, min(7, 2 + size // 3))),
    ]
    return (shuffled(rng, tickets_for(wander(rng, "JFK", codes, size))),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The first choice in the alphabet leads into a tangle with no way back.
    tangle = wander(rng, "AAA", ["AA" + letter for letter in UPPERCASE[:12]], size - 3)
    yield (shuffled(rng, tickets_for(["JFK", "ZZZ", "JFK", *tangle])),)
    yield (shuffled(rng, tickets_for(wander(rng, "JFK", ["JFK", *CODES], size))),)
    far = ["X" + a + b for a, b in product(UPPERCASE, repeat=2)]
    yield (shuffled(rng, tickets_for(["JFK", *rng.sample(far, size)])),)
