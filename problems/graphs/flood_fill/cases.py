from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, rectangular
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.grids import grid
from trainer.catalog.inputs.terrain import corridor, filled_with, roomy_shape, tiny_grids, zigzag

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12)
MAX_SIZE = 50
PROPERTIES = {
    "the clicked pixel already has the new colour": lambda image, sr, sc, color: (
        image[sr][sc] == color
    ),
    "the image is not square": lambda image, *_: len(image) != len(image[0]),
    "the new colour is 0": lambda image, sr, sc, color: color == 0,
}


def validate(image: list[list[int]], sr: int, sc: int, color: int) -> None:
    rectangular("image", image, 1, 50)
    each_between("image", (pixel for row in image for pixel in row), 0, 65_535)
    between("sr", sr, 0, len(image) - 1)
    between("sc", sc, 0, len(image[0]) - 1)
    between("color", color, 0, 65_535)


def edges() -> Iterator[Args]:
    for image in tiny_grids((0, 1), 3):
        for color in (0, 1, 2):
            yield image, len(image) - 1, 0, color


def generate(rng: Random, size: int) -> Args:
    colours = distinct_integers(rng, 4, 0, 65_535)
    rows, cols = roomy_shape(rng, size)
    image = grid(rng, rows, cols, colours[:3], (7, 2, 1))
    return image, rng.randrange(rows), rng.randrange(cols), rng.choice(colours)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield filled_with(0, size, size), 0, 0, 65_535
    yield corridor(size, size, 65_535, 1), size // 4 * 2, size - 1, 1
    yield filled_with(700, size, size), size - 1, size - 1, 700
    image = zigzag(size, 1, 0)
    yield image, 0, 0, 2
