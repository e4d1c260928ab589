"""This module knows how people shorten and mistype titles, by `reference/names.toml`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from functools import cache, cached_property

from trainer.catalog.tables import read_tables
from trainer.catalog.teaching import topics
from trainer.errors import ContentError
from trainer.paths import CONTENT

_ASIDE = re.compile(r"\s*(?:[(\[:,]|\s[-–—]+\s).*")


@dataclass(frozen=True)
class Names:
    """Holds the content of `names.toml`, which describes each part."""

    fillers: list[str]
    others: list[str]
    headings: list[str]
    words: dict[str, str]
    problems: dict[str, list[str]]


@cache
def names() -> Names:
    tables, faults = read_tables("names", [str(CONTENT / "reference" / "names.toml")])
    if faults:
        raise ContentError(*faults.values())
    lists = (tables[0].get(field, list) for field in ("fillers", "others", "headings"))
    fillers, others, headings = lists
    return Names(
        fillers, others, headings, tables[0].get("words", dict), tables[0].get("problems", dict)
    )


def title_words(title: str) -> tuple[str, ...]:
    """Gives the words that tell a title from others: singular, spelt out, numerals as digits."""
    known, words = names(), list[str]()
    for word in re.findall(
        r"\d+|[^\W\d_]+", re.sub(r"['’]|(?<=\bw)/(?=o\b)", "", title.casefold())
    ):
        if word not in known.words and len(word) > 3 and not word.endswith("ss"):
            word = word.removesuffix("s")
        if word not in known.fillers:
            words += known.words.get(word, word).split()
    first_of_series = len(words) > 1 and words[-1] == "1" and not words[-2].isdecimal()
    return tuple(words[:-1] if first_of_series else words)


def sequel(title: str) -> str:
    """Gives the number of a title within its series: "2" for Word Break II, none for the first."""
    words = title_words(_ASIDE.sub("", title))
    return words[-1] if words and words[-1].isdecimal() else ""


def is_heading(text: str) -> bool:
    """Says whether this names a topic, a week or a total, as a heading in a list does."""
    words = " ".join(word for word in title_words(text[:100]) if not word.isdecimal())
    return bool(words) and not is_other(text) and not _headings().sub("", f"{words} ")


class ShortNames:
    """Finds a problem by a short form of its title, and suggests what a near miss may mean."""

    def __init__(self, titles: Mapping[str, Iterable[str]]) -> None:
        """`titles` are by slug."""
        self._slugs: dict[str, set[str]] = {}
        self._words: dict[str, tuple[str, ...]] = {}
        self._spelt: dict[str, str] = {}
        for slug, own in titles.items():
            for title in filter(None, (*own, *names().problems.get(slug, ()))):
                words = title_words(title)
                self._slugs.setdefault("".join(words), set()).add(slug)
                self._words["".join(words)] = words
                self._spelt[title.casefold()] = "".join(words)

    def match(self, text: str) -> str | None:
        """Gives the slug, if exactly one problem goes by this name."""
        slugs = self._slugs.get("".join(title_words(text)), ())
        return next(iter(slugs)) if len(slugs) == 1 else None

    def near(self, text: str) -> list[str]:
        """Gives the problems whose title this may mistype, cut short or add a remark to."""
        words = title_words(text)
        if not words or is_other(text):
            return []
        close = get_close_matches("".join(words), self._words, 5, 0.75) + self._alike(text, 0.8)
        keys = [key for key in close if self._mistyped(words, self._words[key])]
        if odd := [word for word in words if not (word in self._vocabulary or word.isdecimal())]:
            keys += self._alike(text, 0.87 if min(map(len, odd)) < 4 else 0.94)  # "Teh Maze"
        keys += [key for key, title in self._words.items() if _is_part(words, title)]
        keys.insert(0, "".join(title_words(_ASIDE.sub("", text))))
        slugs = (slug for key in keys for slug in sorted(self._slugs.get(key, ())))
        plain = _ASIDE.sub("", text)
        return list(dict.fromkeys(slugs))[:4] or (self.near(plain) if plain != text else [])

    def _alike(self, text: str, ratio: float) -> list[str]:
        titles = get_close_matches(text.casefold(), self._spelt, 3, ratio)
        return [self._spelt[title] for title in titles]

    def _mistyped(self, words: tuple[str, ...], title: tuple[str, ...]) -> bool:
        """A word that some title has is no typo: Minimum Depth is not Maximum Depth."""
        extra = [word for word in words if word not in title]
        lacking = [word for word in title if word not in words]
        if not (extra and lacking) or self._vocabulary.issuperset(extra):
            return False
        if any(word.isdecimal() for word in extra):
            return False
        spellings = [*lacking, *(short for short, word in names().words.items() if word in lacking)]
        joined = SequenceMatcher(None, "".join(extra), "".join(lacking)).ratio()
        return joined >= 0.8 or all(get_close_matches(w, spellings, 1, 0.65) for w in extra)

    @cached_property
    def _vocabulary(self) -> set[str]:
        titles = (*self._words.values(), *map(title_words, names().others))
        return {word for title in titles for word in title}


def _is_part(words: Iterable[str], title: Iterable[str]) -> bool:
    rest = iter(title)
    return all(word in rest for word in words)


def is_other(text: str) -> bool:
    """Says whether this is the title of a problem that is not ours, though it looks like one."""
    return title_words(text) in _others()


@cache
def _others() -> set[tuple[str, ...]]:
    return set(map(title_words, names().others))


@cache
def _headings() -> re.Pattern[str]:
    titles = (*names().headings, *(topic.title for topic in topics().values()))
    phrases = {" ".join(w for w in title_words(title) if not w.isdecimal()) for title in titles}
    return re.compile("|".join(rf"\b{each} " for each in sorted(phrases, key=len, reverse=True)))
