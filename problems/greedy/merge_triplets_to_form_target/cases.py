from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (*range(1, 9), 12, 20)
COUNT = 360
MAX_SIZE = 100_000
PROPERTIES = {
    "a triplet exceeds the target somewhere": lambda triplets, target: any(
        value > goal for triplet in triplets for value, goal in zip(triplet, target)
    ),
    "the target is one of the triplets": lambda triplets, target: target in triplets,
    "the target repeats a value": lambda triplets, target: len(set(target)) < 3,
}


def validate(triplets: list[list[int]], target: list[int]) -> None:
    sized("triplets", triplets, 1, 100_000)
    require(set(map(len, [*triplets, target])) == {3}, "each triplet must have three values")
    each_between("triplets", [value for triplet in triplets for value in triplet], 1, 1_000)
    each_between("target", target, 1, 1_000)


def edges() -> Iterator[Args]:
    for triplet in every_list((1, 2, 3), 3, 3):
        yield [triplet], [2, 2, 2]
    for target in every_list((1, 1_000), 3, 3):
        yield [[1_000, 1, 1], [1, 1_000, 1], [1, 1, 1_000]], target
        yield [[1_000, 1_000, 1_000]], target


def generate(rng: Random, size: int) -> Args:
    target = uniform(rng, 3, *rng.choice([(1, 3), (2, 9), (990, 999)]))
    triplets = [[max(1, goal - rng.randint(1, 3)) for goal in target] for _ in range(size)]
    suppliers = rng.choices(triplets, k=3)
    for place, triplet in enumerate(suppliers):
        triplet[place] = target[place]
    place = rng.randrange(3)
    match rng.randrange(5):
        case 0:
            suppliers[place][place] = max(1, target[place] - 1)
        case 1:
            rng.choice(suppliers)[place] = target[place] + 1
    for _ in range(rng.randint(0, 2)):
        decoy = list(target)
        place = rng.randrange(3)
        decoy[place] += 1
        decoy[place - 1] = max(1, decoy[place - 1] - rng.randint(0, 1))
        triplets.append(decoy)
    return shuffled(rng, triplets), target


def worst(rng: Random, size: int) -> Iterator[Args]:
    for count, last in ((size, [1, 1, 900]), (size // 10 + 3, [901, 1, 900])):
        pool = uniform(rng, 3 * (count - 3), 1, 899)
        filler = [pool[i : i + 3] for i in range(0, len(pool), 3)]
        yield [[900, 1, 1], *filler, [1, 900, 1], last], [900, 900, 900]
    # Each target value has many suppliers, but all those of the last overshoot.
    lows = uniform(rng, size // 50 + 1, 1, 899)
    yield (
        [triplet for low in lows for triplet in ([900, low, 1], [1, 900, low], [901, low, 900])],
        [900, 900, 900],
    )
