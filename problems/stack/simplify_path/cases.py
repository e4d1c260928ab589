from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import DIGITS, LOWERCASE, UPPERCASE, Args, made_of, require, sized
from trainer.catalog.inputs.strings import every_string, text

SIZES = (1, 2, 3, 3, 4, 4, 5, 6, 8, 12, 25)
MAX_SIZE = 3_000
LETTERS = LOWERCASE + UPPERCASE + DIGITS + "_."
DOTTED = ("...", "....", ".a", "a.", "..a", "a..", "a.b", "a..b", "._.")
PROPERTIES = {
    "a step goes up": lambda path: ".." in path.split("/"),
    "a name holds a dot": lambda path: any(
        "." in step and step not in (".", "..") for step in path.split("/")
    ),
    "two slashes are side by side": lambda path: "//" in path,
    "the path does not end in a slash": lambda path: not path.endswith("/"),
}


def validate(path: str) -> None:
    sized("path", path, 1, MAX_SIZE)
    made_of("path", path, LETTERS + "/")
    require(path.startswith("/"), "path must begin with /")


def edges() -> Iterator[Args]:
    for rest in every_string("/.a", 3, 0):
        yield ("/" + rest,)
    for name in (*DOTTED, "a/a", "a/b/a", "ab/b", "A_0", "a/.", "a/"):
        yield (f"/x/{name}",)
        yield (f"/x/{name}/..",)


def generate(rng: Random, size: int) -> Args:
    names = ["a", "b", text(rng, rng.randint(1, 4), LETTERS), rng.choice(DOTTED)]
    steps = rng.choices([*names, ".", ".."], [2, 1, 2, 2, 2, rng.choice([2, 4, 7])], k=size)
    path = "".join(rng.choice(["/", "/", "/", "/", "//", "///"]) + step for step in steps)
    return (path + rng.choice(["", "", "/", "//"]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    down = "".join("/" + letter for letter in text(rng, size // 2))
    yield (down[: 2 * (size // 5 + 1)] + "/.." * (size // 5 - 1),)
    yield (down,)
    for unit in ("/", "/..", "/."):
        yield (unit * (size // len(unit)),)
    yield ("/" + "." * (size - 1),)
    yield (generate(rng, size // 2)[0][:size],)
