"""Scores how unusual a line of code is, beside the problem's references and all the others."""

import keyword
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.catalog.tables import read_text
from trainer.diagnosis.repair.references import right_programs
from trainer.judge.languages.registry import language
from trainer.paths import CONTENT

_TOKEN = re.compile(r"#.*|(?:self\.)?\w+\(?|\.\w+|[<>=!+\-*/|&^]=|\*\*|//|<<|>>|\S")
_KEPT = {
    *keyword.kwlist,
    "inf",
    "len(",
    "range(",
    "min(",
    "max(",
    "abs(",
    "sum(",
    "sorted(",
    "int(",
}
Phrase = tuple[str, str, str]


class Idioms:
    """Idioms knows every run of three tokens in the references, with the names blanked out."""

    def __init__(self, problem: Problem, written_in: str = "python") -> None:
        self._extension = language(written_in).reference_extension
        translation = load_reference(problem).translation(self._extension) or ""
        self._own = _phrases_in(
            right_programs(problem) if written_in == "python" else [translation]
        )

    def added_oddness(self, before: set[str], after: set[str]) -> float:
        """Returns how much odder the lines that an edit adds are than those that it removes."""
        return self._oddness(after - before) - self._oddness(before - after)

    def _oddness(self, lines: Iterable[str]) -> float:
        """Counts the runs that the problem's references lack, most where all references do."""
        unknown = [p for line in lines for p in _phrases(line) if p not in self._own]
        return sum(0.3 if phrase in _everywhere(self._extension) else 1 for phrase in unknown)


@cache
def _everywhere(extension: str) -> set[Phrase]:
    return _phrases_in(map(read_text, (CONTENT / "reference").glob(f"*/*/*{extension}")))


def _phrases_in(texts: Iterable[str]) -> set[Phrase]:
    lines = {line.strip() for text in texts for line in text.splitlines()}
    return {phrase for line in lines for phrase in _phrases(line)}


@lru_cache(maxsize=1024)
def _phrases(line: str) -> list[Phrase]:
    words = ["", *blanked_words(line), ""]
    return list(zip(words, words[1:], words[2:]))


def blanked_words(line: str) -> list[str]:
    return [_blanked(word) for word in _TOKEN.findall(line) if word[0] != "#"]


def _blanked(word: str) -> str:
    is_name = (word[0].isalpha() or word[0] == "_") and word not in _KEPT
    return "_" + "(" * word.endswith("(") if is_name else word.replace("'", '"')
