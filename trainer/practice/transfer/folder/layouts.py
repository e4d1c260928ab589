"""Says which problem a file solves, by its path. Where that leaves a doubt, the code must agree."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path, PurePosixPath

from trainer.catalog.catalog import Catalog, plain_name
from trainer.catalog.links import Link
from trainer.catalog.problem import Problem
from trainer.catalog.signature import SignatureKind
from trainer.catalog.teaching import topics
from trainer.practice.log.events import UNMATCHED
from trainer.practice.log.tracking import slug_for
from trainer.practice.transfer.folder import names
from trainer.practice.transfer.folder.walking import Found

_COURSE = re.compile(r"(?i)data.structures.*algorithms")
_OTHER_COURSE = re.compile(r"(?i)python.(for|oop)|sql|design|machine.learning|beginners")
_OTHER_SITE = re.compile(
    r"(?i)gfg|geeksforgeeks|hacker(rank|earth)|code(forces|chef|wars)|atcoder|cses|euler|advent.?of"
)
_LEETCODE_FORM = re.compile(r"\b(class|impl|object) Solution\b|@lc |\bvar \w+ = function\b")
_READS_INPUT = re.compile(r"\binput\(|\bstdin\b|\bopen\(|\bcin\b|\bscanf\b|\bScanner\b")
_LAST_LESSON = 31
"""Up to here, a number may as well count lessons or days."""


class Miss(Enum):
    """Says why a file is no solution."""

    COURSE = "of another NeetCode course"
    SITE = "from another site"
    HELPER = "a test or a helper"
    DOUBT = "number, title and code do not agree on a problem"
    NAMELESS = "not named after a problem"


@dataclass(frozen=True)
class Solved:
    """Names the problem that a file solves."""

    slug: str
    link: Link | None = None
    """It is set if the catalogue lacks the problem."""
    folder: PurePosixPath | None = None
    """The folder that is this problem's alone, if it has one."""

    @property
    def subject(self) -> str:
        return UNMATCHED + self.link.name if self.link else self.slug


class Layout:
    """Finds the problems of one folder's files."""

    def __init__(self, catalog: Catalog, root: Path, found: Found) -> None:
        self._catalog, self._root, self._readmes = catalog.base, root, found.readmes
        self._numbers = {p.number: p for p in self._catalog.problems if p.number}
        self._topics = {plain_name(topic) for topic in topics()}
        courses = defaultdict(set)
        for path in found.code:
            if names.submission_number(path) is not None:
                courses[(root / path).parent.parent.name].add((root / path).parent.name)
        self._courses = set(filter(_COURSE.search, courses)) or {
            course  # it was renamed, or its folders were moved
            for course, slugs in courses.items()
            if not _OTHER_COURSE.search(course) and any(map(self._catalog.match, slugs))
        }

    def identify(self, path: PurePosixPath, code: str = "") -> Solved | Miss:
        """`path` is within the folder. Without `code`, only a name that needs no proof counts."""
        whole = self._root / path
        if names.submission_number(path) is not None:
            course, slug = whole.parent.parent.name, whole.parent.name
            if not (course in self._courses or _COURSE.search(course)):
                return Miss.COURSE
            if not re.fullmatch(r"[\w-]+", slug):
                return self._by_name(slug, code, synced=True)
            return _in(path.parent, self._by_link(Link(url=f"https://neetcode.io/problems/{slug}")))
        folder = path.parent
        while folder.name and names.is_generic(folder.name):
            folder = folder.parent
        name = folder.name or self._root.name
        title = plain_name(names.split_number(name)[1])
        synced = plain_name(path.stem) in (plain_name(name), title)
        if names.is_helper(path.stem) and not synced:
            return Miss.HELPER
        generic = names.is_generic(path.stem)
        readme = names.readme_link(self._readmes.get(folder, ""))
        described = readme.url and title in (plain_name(readme.title), plain_name(readme.name))
        if described and (synced or generic):
            return _in(folder, self._by_link(readme))
        if any(map(_OTHER_SITE.search, path.parent.parts)):
            return Miss.SITE
        own = Miss.NAMELESS if generic else self._by_name(path.stem, code, synced)
        if isinstance(own, Solved) and not (own.link or synced):
            return _in(folder, own) if self._same(name, own, code) else own
        is_topic = title in self._topics and not synced
        outer = self._by_name(name, code, synced) if folder.name or generic else Miss.NAMELESS
        if isinstance(outer, Solved):
            proven = not outer.link and _defines(code, self._catalog.find(outer.slug))
            if synced or (proven and generic) or (not is_topic and (generic or proven)):
                link = outer.link and replace(outer.link, difficulty=readme.difficulty)
                return replace(outer, link=link, folder=folder)
        if generic and names.split_number(path.stem)[0]:
            return self._by_name(path.stem, code, synced)
        return Miss.DOUBT if generic and outer is Miss.DOUBT else own

    def _same(self, name: str, solved: Solved, code: str) -> bool:
        return self._by_name(name, code, synced=False) == solved

    def _by_link(self, link: Link) -> Solved | Miss:
        ours = re.match(r"(?i)https?://(www\.)?(leetcode|neetcode)", link.url)
        if ours and (problem := self._catalog.match(link.url)):
            return Solved(problem.slug)
        return self._link_only(link)

    def _link_only(self, link: Link) -> Solved | Miss:
        if not plain_name(link.name):
            return Miss.NAMELESS
        slug = slug_for(self._catalog, link.name)
        return Miss.DOUBT if self._catalog.get(slug) else Solved(slug, link)

    def _by_name(self, name: str, code: str, synced: bool) -> Solved | Miss:
        """Reads a file's or a folder's name. `synced`: both have it, as LeetHub names them."""
        number, title = names.split_number(name)
        numbered, words = self._numbers.get(number or 0), names.without_variant(title)
        if number and not words:
            return self._by_number(number, code)
        titled = self._by_title(title)
        if not titled and number is not None and (whole := self._by_title(name)):
            return Solved(whole.slug)  # such as "01 Matrix"
        if titled and (number is None or titled == numbered):
            return Solved(titled.slug)
        if titled:  # people number their own way, and some tools use LeetCode's inner ids
            exact = plain_name("".join(words)) in map(plain_name, (titled.slug, titled.title))
            proven = [p for p in (titled if exact else None, numbered) if p and _defines(code, p)]
            if exact and synced and not numbered:
                proven = [titled]
            return Solved(proven[0].slug) if len(proven) == 1 else Miss.DOUBT
        if numbered and (_defines(code, numbered) or _shortens(words, numbered)):
            return Solved(numbered.slug)
        last = words[-1] if words and not number else ""
        if last.isdigit() and (before := self._by_title(" ".join(words[:-1]))):
            return Solved(before.slug) if last.lstrip("0") == str(before.number) else Miss.DOUBT
        if not (synced or plain_name(title) in self._topics):
            near = [p for p in self._numbers.values() if _shortens(words, p) and _defines(code, p)]
            if near:
                return Solved(near[0].slug) if len(near) == 1 and not number else Miss.DOUBT
        return self._lacking(name, code, synced, number_is_taken=bool(numbered))

    def _by_number(self, number: int, code: str) -> Solved | Miss:
        if problem := self._numbers.get(number):
            contradicted = "(" in code and not _defines(code, problem)
            return Miss.DOUBT if contradicted else Solved(problem.slug)
        return self._link_only(Link(number=number)) if _is_leetcode(code) else Miss.NAMELESS

    def _by_title(self, title: str) -> Problem | None:
        for words in (names.words(title), names.without_variant(title)):
            text = " ".join(words)
            if re.search(r"[^\W\d]", text):  # digits alone would be taken for a number
                for form in (text, re.sub("^three ?sum$", "3sum", text)):
                    if problem := self._catalog.match(form):
                        return problem
        return None

    def _lacking(self, name: str, code: str, synced: bool, number_is_taken: bool) -> Solved | Miss:
        """Makes a link-only problem, if the layout or the code shows that this is one."""
        number, title = names.split_number(name)
        words = names.words(title) if synced else names.without_variant(title, surely=True)
        slug = "-".join(words)
        if number is None:
            signs = len(words) > 1, _is_leetcode(code), synced and name == slug
            shown = sum(signs) > 1
        else:
            counts_problems = number > _LAST_LESSON or name[:4].isdigit()
            shown = _is_leetcode(code) or (counts_problems and not _READS_INPUT.search(code))
        if not (shown and words) or plain_name(slug) in self._topics:
            return Miss.NAMELESS
        if number_is_taken and not (synced or _is_leetcode(code)):
            return Miss.DOUBT
        url = f"https://leetcode.com/problems/{slug}/" if synced and title == slug else ""
        title = title if " " in title and names.words(title) == words else slug
        return self._link_only(Link(title, None if number_is_taken else number or None, url))


def _in(folder: PurePosixPath, solved: Solved | Miss) -> Solved | Miss:
    return replace(solved, folder=folder) if isinstance(solved, Solved) else solved


def _is_leetcode(code: str) -> bool:
    return bool(_LEETCODE_FORM.search(code))


def _shortens(words: list[str], problem: Problem) -> bool:
    return len(words) > 1 and set(words) <= set(names.words(problem.title))


def _defines(code: str, problem: Problem) -> bool:
    """Says whether the code has the problem's function or class, in any site's form and case."""
    wanted = {
        plain_name(form.class_name if form.kind is SignatureKind.DESIGN else form.methods[0].name)
        for form in problem.signature.forms
    }
    return not wanted.isdisjoint(re.findall(r"\w+", code.replace("_", "").lower()))
