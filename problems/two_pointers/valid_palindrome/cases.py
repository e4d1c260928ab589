from collections.abc import Iterator
from random import Random
from string import punctuation

from trainer.catalog.inputs import DIGITS, LOWERCASE, Args, require, sized
from trainer.catalog.inputs.strings import every_string, few_letters, near_miss, text

SIZES = (1, 1, 2, 2, 3, 4, 5, 8, 20, 60)
MAX_SIZE = 200_000
NOISE = punctuation + " "
KEPT = LOWERCASE + DIGITS
PROPERTIES = {
    "s has no letter or digit": lambda s: not any(map(str.isalnum, s)),
    "s has a digit": lambda s: any(map(str.isdigit, s)),
    "s has a capital": lambda s: s != s.lower(),
    "s has an underscore": lambda s: "_" in s,
}


def validate(s: str) -> None:
    sized("s", s, 1, MAX_SIZE)
    require(s.isascii() and s.isprintable(), "s may hold only printable ASCII characters")


def edges() -> Iterator[Args]:
    for s in (*every_string("aA0.", 2), " ", NOISE, f"{NOISE}a", "ab" + NOISE + "a"):
        yield (s,)
    # The Thue-Morse word and its reverse have one polynomial hash modulo 2⁶⁴, in any odd base.
    yield ("".join("ab"[i.bit_count() % 2] for i in range(2**11)),)
    # The ends of each range of codes, and codes 32 apart that are not one letter.
    for s in ("az", "zA", "Zb", "9b", "0b", "1Q", "P0", "9Y", "zaZ", "909", "12", "_ab_a"):
        yield (s,)


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng, rng.choice([LOWERCASE, KEPT]))
    half = text(rng, size, letters)
    core = half + text(rng, rng.randint(0, 1), letters) + half[::-1]
    if rng.random() < 0.5:
        core = near_miss(rng, core, rng.choice([letters, DIGITS]))
    chars = [rng.choice([char, char.upper()]) for char in core]
    for _ in range(rng.randint(0, size + 1)):
        chars.insert(rng.randint(0, len(chars)), text(rng, rng.randint(1, 2), NOISE))
    return ("".join(chars),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    half = text(rng, size // 2 - 1, KEPT)
    yield (half + "xx" + half[::-1].upper(),)
    half = text(rng, size // 8, KEPT + NOISE)
    yield (half + "xy" + half[::-1],)
    yield ("." * (size // 4) + "a",)
