import re
from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random

from trainer.catalog.inputs import LOWERCASE, UPPERCASE, Args, made_of, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import words

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12, 20)
MAX_SIZE = 1_000
NAMES = ("Shop", "Lab", "club")
ADDRESS = re.compile(r"[\w.-]+@[\w.-]+", re.ASCII)
PROPERTIES = {
    "an account repeats an address": lambda accounts: any(
        len(set(account)) < len(account) for account in accounts
    ),
    "two accounts share an address": lambda accounts: any(
        set(a[1:]) & set(b[1:]) for a, b in combinations(accounts, 2)
    ),
    "two accounts share a name": lambda accounts: (
        len({account[0] for account in accounts}) < len(accounts)
    ),
}


def validate(accounts: list[list[str]]) -> None:
    sized("accounts", accounts, 1, 1_000)
    owner: dict[str, str] = {}
    for account in accounts:
        sized("an account", account, 2, 10)
        name, *emails = account
        require(all(1 <= len(item) <= 30 for item in account), "each text needs 1 to 30 characters")
        made_of("a name", name, LOWERCASE + UPPERCASE)
        require(all(map(ADDRESS.fullmatch, emails)), "each address must look like a@b.io")
        same = all(owner.setdefault(email, name) == name for email in emails)
        require(same, "accounts that share an address must have the same name")


def edges() -> Iterator[Args]:
    a, b, c, d = (f"{letter}@x.io" for letter in "abcd")
    yield ([["A", a]],)
    yield ([["A", a], ["A", a]],)
    yield ([["A", a], ["A", b]],)
    yield ([["A", b, a, b]],)
    yield ([["A" * 30, "z" * 25 + "@x.io", "z_@x.io", "z10@x.io", "z9@x.io", "z.z@x.io"]],)
    for order in permutations([[a, b], [c, d], [b, c], [d]]):
        yield ([["A", *emails] for emails in order],)


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.7:
        pool = [f"{word}@x.io" for word in words(rng, 3 * size, 2, LOWERCASE + "019")]
    else:
        # Look-alikes, which differ only in case, in punctuation or after the @.
        stems = ("a", "A", "B", "ab", "Ab", "a.b", "a_b", "a-b", "a0", "ba")
        alike = [f"{stem}@{host}" for stem in stems for host in ("x.io", "X.io", "y.io")]
        pool = shuffled(rng, alike)[: 3 * size]
    names = NAMES[: rng.randint(1, 3)]
    accounts = []
    for _ in range(size):
        which = rng.randrange(len(names))
        emails = rng.choices(pool[which :: len(names)], k=rng.randint(1, 3))
        accounts.append([names[which], *emails])
    return (accounts,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for count, step in ((size, 8), (size // 2, 9)):
        accounts = [
            ["Shop", *shuffled(rng, (f"{step * i + k}@x.io" for k in range(9)))]
            for i in range(count)
        ]
        yield (shuffled(rng, accounts),)
    yield ([["Lab", f"{i}@x.io", "all@x.io"] for i in range(size)],)
