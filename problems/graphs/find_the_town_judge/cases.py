from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import Edges, random_edges
from trainer.catalog.inputs.networks import edge_list, every_graph

SIZES = (3, 4, 4, 4, 5, 5, 6, 7, 9, 13)
MAX_SIZE = 1_000
PROPERTIES = {
    "nobody trusts anyone": lambda n, trust: not trust,
    "everybody trusts someone": lambda n, trust: len({a for a, _ in trust}) == n,
    "several people trust no one": lambda n, trust: len({a for a, _ in trust}) < n - 1,
}


def validate(n: int, trust: list[list[int]]) -> None:
    between("n", n, 1, 1_000)
    sized("trust", trust, 0, 10_000)
    edge_list("trust", trust, range(1, n + 1), directed=True)


def town(rng: Random, n: int, judge: int, extra: int) -> Edges:
    """Lists the trust in the judge first, and then up to `extra` pairs among the others."""
    others = shuffled(rng, (person for person in range(1, n + 1) if person != judge))
    among = random_edges(rng, n - 1, extra, directed=True)
    return [[person, judge] for person in others] + [[others[a], others[b]] for a, b in among]


def edges() -> Iterator[Args]:
    for n in (1, 2, 3):
        for trust in every_graph(n, directed=True):
            yield n, [[a + 1, b + 1] for a, b in trust]
    yield 1_000, []


def generate(rng: Random, size: int) -> Args:
    judge = rng.randint(1, size)
    trust = town(rng, size, judge, rng.choice([0, 1, size, 3 * size]))
    if rng.random() < 0.2:
        trust.append([judge, trust[1][0]])
    if rng.random() < 0.35:
        # One person trusts someone else in place of the judge.
        instead = [trust.pop(0)[0], trust[0][0]]
        trust += [instead] * (instead not in trust and rng.random() < 0.8)
    return size, shuffled(rng, trust)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield size, shuffled(rng, town(rng, size, size, 9 * size + 1))
    yield size, [*town(rng, size, 1, 0), [1, size]]
    few = max(3, size // 10)
    yield few, shuffled(rng, town(rng, few, few // 2, few * few)[1:])
