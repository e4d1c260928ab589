from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import DIGITS, UPPERCASE, Args, each_between, made_of, require, sized
from trainer.catalog.inputs.strings import every_string, near_miss, text

SIZES = (2, 3, 3, 4, 4, 4, 5, 5, 5, 6)
COUNT = 260
MAX_SIZE = 10
PROPERTIES = {
    "a word has one letter": lambda words, result: min(map(len, [*words, result])) == 1,
    "result is shorter than a word": lambda words, result: len(result) < max(map(len, words)),
    "result is longer than every word": lambda words, result: len(result) > max(map(len, words)),
    "there are three words or more": lambda words, result: len(words) > 2,
}


def validate(words: list[str], result: str) -> None:
    sized("words", words, 2, 5)
    each_between("the lengths in words", map(len, words), 1, 7)
    sized("result", result, 1, 7)
    made_of("words and result", [*words, result], UPPERCASE)
    require(len(set(result).union(*words)) <= 10, "there may be at most 10 different letters")


def edges() -> Iterator[Args]:
    for first, second, result in product(every_string("AB", 2), repeat=3):
        if first[0] == "A":
            yield [first, second], result
    yield from ((["A"] * count, "BA") for count in (3, 4, 5))
    yield ["A"] * 5, "A"
    yield ["AAAAAAA"] * 5, "BBBBBBB"
    yield ["A", "B"], "CDEFGHI"
    yield ["ABCDEFG", "H"], "IJ"
    # The largest carries that each number of words can make.
    for count, number in product(range(2, 6), (9, 99, 98, 899, 9899)):
        yield _spelled(Random(number), [str(number)] * count + [str(number * count)])
    # Sums that only just gain a digit, where a bound that is slightly too tight gives up.
    for total, small in product((100, 101, 110, 1000, 1001), (1, 2, 5, 9, 15)):
        yield _spelled(Random(small), [str(small), str(total - small), str(total)])
    # A leading letter cancels out of the sum, but the others may leave it only 0.
    for rng in map(Random, range(3)):
        terms = ["0"]
        while "0" in "".join(terms) or set(map(len, terms)) != {6}:
            terms = _terms(rng, 9, [2], range(6, 7), False)
        yield _spelled(rng, ["0" + terms[0], terms[1], "0" + terms[2]])


def _terms(rng: Random, letters: int, counts: list[int], lengths: range, padded: bool) -> list[str]:
    """A true sum, as digits, with this many different ones. If `padded`, one starts with 0."""
    while True:
        digits = "".join(rng.sample(DIGITS, letters))
        numbers = [int(text(rng, rng.choice(lengths), digits)) for _ in range(rng.choice(counts))]
        terms = [str(number) for number in (*numbers, sum(numbers))]
        if padded:
            place = rng.randrange(len(terms))
            terms[place] = "0" + terms[place]
        if len(set("".join(terms))) == letters and max(map(len, terms)) <= 7:
            return terms


def _spelled(rng: Random, terms: list[str]) -> Args:
    code = str.maketrans(DIGITS, "".join(rng.sample(UPPERCASE, 10)))
    return [term.translate(code) for term in terms[:-1]], terms[-1].translate(code)


def generate(rng: Random, size: int) -> Args:
    """`size` is the number of letters. Flaws are a leading 0, a lost carry, a wrong digit."""
    flaw = rng.choice(["none", "none", "none", "zero", "carry", "digit", "digit"])
    counts = [2, 2, 3, 4, 5] if size < 6 else [2, 3]
    terms = _terms(rng, size, counts, range(1, rng.randint(4, 6)), flaw == "zero")
    if flaw == "carry":
        terms[-1] = terms[-1][1:] or terms[-1]
    elif flaw == "digit":
        terms[-1] = near_miss(rng, terms[-1], "".join(sorted(set("".join(terms)))))
    return _spelled(rng, terms)


def worst(rng: Random, size: int) -> Iterator[Args]:
    """Few words where there are many letters, so that no reasonable order of search is unlucky."""
    for letters, count in ((size, 2), (size, 2), (size, 2), (size - 1, 3), (min(size, 7), 5)):
        lengths = range(6, 8) if letters > 6 else range(1, 3)
        terms = _terms(rng, letters, [count], lengths, False)
        total, middle = terms[-1], len(terms[-1]) // 2
        wrong = near_miss(rng, total[middle], "".join(sorted(set("".join(terms)))))
        yield _spelled(rng, [*terms[:-1], total[:middle] + wrong + total[middle + 1 :]])
        yield _spelled(rng, terms)
