from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, between, made_of, require, sized
from trainer.catalog.inputs.calls import script
from trainer.catalog.inputs.strings import few_letters, near_miss, text

SIZES = (2, 3, 4, 5, 6, 8, 10, 14, 20, 30)
MAX_SIZE = 10_000
PROPERTIES = {
    "a search holds a dot": lambda calls, arguments: any(
        "." in given[0] for given in arguments[1:]
    ),
    "a search ends in a dot": lambda calls, arguments: any(
        given[0][-1] == "." for given in arguments[1:]
    ),
    "several words are added": lambda calls, arguments: calls.count("addWord") > 1,
}


def validate(calls: list[str], arguments: list[list[str]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 10_000)
    for call, (word,) in zip(calls[1:], arguments[1:]):
        sized("word", word, 1, 25)
        require(
            word.count(".") <= (2 if call == "search" else 0),
            "only a search may hold dots, up to 2",
        )
    made_of("word", (given[0] for given in arguments[1:]), LOWERCASE + ".")


def _script(added: list[str], searched: list[str]) -> Args:
    return script(
        [
            ("WordDictionary",),
            *(("addWord", word) for word in added),
            *(("search", word) for word in searched),
        ]
    )


def _dotted(rng: Random, word: str, dots: int) -> str:
    places = rng.sample(range(len(word)), min(dots, len(word)))
    return "".join("." if i in places else letter for i, letter in enumerate(word))


def edges() -> Iterator[Args]:
    for added in ([], ["a"], ["ab"], ["a", "ab"], ["ab", "a"], ["aa", "zb"], ["zb", "aa"]):
        for pattern in ("a", ".", "a.", ".b", "..", "a.."):
            yield _script(added, [pattern])
    long = LOWERCASE[1:]
    yield _script([long], [long, f".{long[1:-1]}.", long[:-1], long[:-2] + ".a"])
    yield _script([long], [long[:i] + "a" + long[i + 1 :] for i in range(len(long))])
    # Each part between the dots fits some word, and no word fits them all.
    yield _script(["abcde", "vwxyz"], ["a.xyz", "ab.yz", "a.c.z", ".bx.e", "v.x.z"])


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), few_letters(rng), LOWERCASE])
    used = [text(rng, rng.randint(1, rng.choice([5, 5, 5, 25])), letters)]
    calls = [("addWord", used[0])]
    for method in [*rng.choices(["addWord", "search"], k=size - 1), "search"]:
        old = rng.choice(used)
        word = rng.choice(
            [
                old,
                old,
                old[:-1] or old,
                (old + rng.choice(letters))[:25],
                near_miss(rng, old, letters),
                text(rng, len(old), letters),
            ]
        )
        used.append(word)
        calls.append(
            (method, word if method == "addWord" else _dotted(rng, word, rng.randint(0, 2)))
        )
    return script([("WordDictionary",), *calls])


def worst(rng: Random, size: int) -> Iterator[Args]:
    # One length and a long shared start, so that comparing word by word learns little.
    pool = ["prefix" + text(rng, 4) for _ in range(size)]
    yield _script(pool[: size // 2], [_dotted(rng, word, 1) for word in pool[size // 2 :]])
    added = [text(rng, 5) for _ in range(size // 4)]
    yield _script(added, [".." + text(rng, 3) for _ in range(size // 40 + 1)])
