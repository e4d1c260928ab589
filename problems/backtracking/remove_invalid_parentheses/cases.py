from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, require, sized
from trainer.catalog.inputs.strings import every_string

SIZES = (3, 4, 5, 6, 7, 7, 8, 9, 10, 11, 12, 14)
MAX_SIZE = 20
PROPERTIES = {
    "s holds a letter": lambda s: any(map(str.isalpha, s)),
    "s is already balanced": lambda s: not _unmatched(s),
    "both kinds of parenthesis must be deleted": lambda s: ")(" in _unmatched(s),
    "equal parentheses stand side by side": lambda s: "((" in s or "))" in s,
}


def _unmatched(s: str) -> str:
    rest = "".join(char for char in s if char in "()")
    while "()" in rest:
        rest = rest.replace("()", "")
    return rest


def validate(s: str) -> None:
    sized("s", s, 1, 25)
    made_of("s", s, LOWERCASE + "()")
    require(s.count("(") + s.count(")") <= 20, "s may hold at most 20 parentheses")


def edges() -> Iterator[Args]:
    for s in (*every_string("()a", 3), *every_string("()", 5, 4), LOWERCASE[1:]):
        yield (s,)
    # Letters tell the parentheses apart, so there are hundreds of results.
    yield ("(a(b(c(d(e(f(g(h(i()))))",)
    yield ("(((()a)b)c)d)e)f)g)h)",)


def _inserted(rng: Random, s: str, pieces: list[str]) -> str:
    for piece in pieces:
        place = rng.randint(0, len(s))
        s = s[:place] + piece + s[place:]
    return s


def generate(rng: Random, size: int) -> Args:
    pairs = rng.randint(size // 4, size // 2)
    strays = rng.choices(rng.choice(["()", "()", "((a", "))z", "()ab"]), k=size - 2 * pairs)
    return (_inserted(rng, "", ["()"] * pairs + strays),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    third = size // 3
    yield ("(" * (size - third) + "a" + ")" * third,)
    yield (")" * (size // 2) + "x" + "(" * (size // 2),)
    yield (_inserted(rng, "()" * (size // 2 - 1), [*"))", *"abcde"]),)
    yield (_inserted(rng, "()" * (size // 4) + ")(" + "()" * (size // 4 - 1), [*"vwxyz"]),)
    yield (_inserted(rng, "", ["()"] * (size // 2 - 2) + [*")()(", *"ab"]),)
