from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, between, made_of, require
from trainer.catalog.inputs.arrays import every_list
from trainer.catalog.inputs.calls import script
from trainer.catalog.inputs.strings import few_letters, near_miss, text

SIZES = (2, 3, 4, 5, 6, 8, 10, 14, 20, 40)
MAX_SIZE = 30_000
PROPERTIES = {
    "an inserted word is a prefix of another": lambda calls, arguments: any(
        b.startswith(a) for a, b in pairwise(sorted(set(_inserted(calls, arguments))))
    ),
    "several words are inserted": lambda calls, arguments: calls.count("insert") > 1,
    "a query comes before any insert": lambda calls, arguments: calls[1:2] != ["insert"],
}


def _inserted(calls: list[str], arguments: list[list[str]]) -> list[str]:
    return [given[0] for call, given in zip(calls, arguments) if call == "insert"]


def validate(calls: list[str], arguments: list[list[str]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 30_000)
    texts = [given[0] for given in arguments[1:]]
    require(all(1 <= len(each) <= 2000 for each in texts), "words need 1 to 2,000 letters")
    made_of("words", texts, LOWERCASE)


def _asked(texts: list[str]) -> list[tuple[str, str]]:
    return [(method, each) for each in texts for method in ("search", "startsWith")]


def edges() -> Iterator[Args]:
    for stored in every_list(("a", "ab", "b"), 2, 0):
        for query in ("a", "ab", "b"):
            yield script([("Trie",), *(("insert", word) for word in stored), *_asked([query])])
    long = "az" * 1000
    yield script([("Trie",), ("insert", long), *_asked([long, long[:-1], long[:-1] + "y"])])
    # Polynomial hashes that overflow confuse a Thue-Morse word with its opposite, if the base is
    # odd, and forget the start of a long word, if it is even.
    word, opposite = ("".join(ab[i.bit_count() % 2] for i in range(1024)) for ab in ("ab", "ba"))
    yield script([("Trie",), ("insert", word), *_asked([opposite, "c" + word[1:], word])])


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), LOWERCASE])
    used = [text(rng, rng.randint(1, rng.choice([6, 6, 6, 20])), letters)]
    calls = []
    for method in [*rng.choices(["insert", "search", "startsWith"], k=size - 1), "search"]:
        old = rng.choice(used)
        cut = rng.randrange(len(old))
        used.append(
            rng.choice(
                [
                    old,
                    old,
                    old[: cut + 1],
                    old[cut:],
                    old + rng.choice(letters),
                    near_miss(rng, old, letters),
                ]
            )
        )
        calls.append((method, used[-1]))
    return script([("Trie",), ("insert", used[0]), *calls])


def worst(rng: Random, size: int) -> Iterator[Args]:
    stored = [text(rng, 5) for _ in range(size // 2)]
    queries = [("startsWith", text(rng, 5)) for _ in range(size // 2)]
    yield script([("Trie",), *(("insert", word) for word in stored), *queries])
    stored = [text(rng, rng.randint(1, 12), "abc") for _ in range(size // 10 + 1)]
    yield script([("Trie",), *(("insert", word) for word in stored[::2]), *_asked(stored)])
