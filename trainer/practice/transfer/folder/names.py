"""Takes apart the names that people give to the files and folders of their solutions."""

import re
from html import unescape
from pathlib import PurePosixPath

from trainer.catalog.links import MAX_LENGTH, Link
from trainer.catalog.problem import Difficulty

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[a-z]\d)(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_NUMBERED = re.compile(
    r"(?i)[\W_]*(?:(?:leetcode|lc|problem|question|solution|no|[pqsnl])[\W_]*)?"
    r"(\d{1,5})(?!\d|sum)[\W_]*(.*)"
)
_VARIANT = re.compile(
    r"(v|sol|solution|soln|approach|attempt|method|try|take|version|alt)\d*|answer|copy|main|index"
    r"|brute|force|bruteforce|naive|optimal|optimi[sz]ed|better|final|old|new|redo|review|code"
    r"|recursive|recursion|iterative|memo|memoi[sz]ation|tabulation|dp|bfs|dfs|greedy|hashmap"
    r"|easy|medium|hard|leetcode|lc|src|lib|mod|program|solutions"
    r"|py|python3?|java|cpp|c|js|javascript|ts|typescript|go|golang|rust|kotlin|csharp|swift"
)
_ENDS_TITLES = {"index", "code", "hashmap"}
"""These may name a variant, but also end a title, such as "Gray Code"."""
_HELPER = re.compile(r"tests?|spec|conftest|utils?|helpers?|common|setup|template|init|runner")
_SUBMISSION = re.compile(r"submission-(\d{1,9})")
_HEADING = re.compile(
    r"""<a href=["'](?P<url>https?://[^\s"']+)["'][^>]*>(?P<title>[^<]+)</a>"""
    r"|\[(?P<title2>[^\]\n]+)\]\((?P<url2>https?://[^\s)]+)\)"
)
_DIFFICULTY = re.compile(r"(?:<h3>|Difficulty\W{1,6}(?:Level\W+)?)(Easy|Medium|Hard)\b")


def words(name: str) -> list[str]:
    """Splits "twoSum_II" into "two", "sum" and "ii"."""
    return re.findall(r"[^\W_]+", _HUMP.sub(" ", re.sub("['’]", "", name)).lower())


def split_number(name: str) -> tuple[int | None, str]:
    """Splits "0015-3sum", "15. 3Sum" or "p15" into its number and its title, if any."""
    found = _NUMBERED.fullmatch(name)
    return (int(found[1]), found[2]) if found else (None, name)


def without_variant(title: str, surely: bool = False) -> list[str]:
    """Gives a title's words, less those at its end that only tell one solution from another."""
    kept = words(title)
    while kept and _VARIANT.fullmatch(kept[-1]) and not (surely and kept[-1] in _ENDS_TITLES):
        kept.pop()
    return kept


def is_generic(name: str) -> bool:
    """Says whether a name, such as "solution2" or "python", leaves it to its folder's to say."""
    return all(_VARIANT.fullmatch(word) or re.fullmatch(r"\d", word) for word in words(name))


def is_helper(name: str) -> bool:
    parts = words(name)
    return any(map(_HELPER.fullmatch, parts[:1] + parts[-1:]))


def submission_number(path: PurePosixPath) -> int | None:
    """Gives the number of a file that NeetCode has synced."""
    return int(found[1]) if (found := _SUBMISSION.fullmatch(path.stem)) else None


def readme_link(text: str) -> Link:
    """Reads the heading that LeetHub and its kin write: a title, an address and a difficulty."""
    top = text[:MAX_LENGTH]
    difficulty = Difficulty(found[1].lower()) if (found := _DIFFICULTY.search(top)) else None
    if not (heading := _HEADING.search(top)):
        return Link(difficulty=difficulty)
    title = unescape(heading["title"] or heading["title2"]).strip()
    numbered = re.fullmatch(r"(\d{1,5})\. *(.+)", title)
    number, title = (int(numbered[1]), numbered[2]) if numbered else (None, title)
    return Link(title, number, heading["url"] or heading["url2"], difficulty)
