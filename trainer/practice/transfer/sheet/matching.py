"""Finds the problem that a row means from its title, number and link. It never guesses."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from urllib.parse import urlsplit

from trainer.catalog.catalog import Catalog
from trainer.catalog.links import Link, link_slug
from trainer.catalog.problem import Problem
from trainer.catalog.short_names import is_heading, sequel, title_words
from trainer.errors import InputError
from trainer.practice.log.events import UNMATCHED
from trainer.practice.log.tracking import slug_for
from trainer.practice.transfer.questions import SKIP, Doubts, Option, Question
from trainer.practice.transfer.sheet.headers import is_date
from trainer.practice.transfer.sheet.values import read_status

NEW = "new"
_MAX_TITLE, _MAX_WORDS = 150, 18
_URL = re.compile(r"(?i)https?://[^\s<>]+|\b(?:[\w-]+\.)+(?:com|io|org|cn|net|fi|jp)/[^\s<>]*")
_JUDGED_SITE = re.compile(r"(?i)https?://(?:www\.)?(?:leetcode(?:-cn)?|neetcode)\.")
_OTHER_PAGE = re.compile(r"(?i)https?://[\w.]*\b(?:youtu\.?be|github|notion|google|chatgpt)\b")
_SITE = r"(?:leet ?code|lc|problem|question|no|q)"
_NUMBER = re.compile(rf"(?i)(?:{_SITE}[\s:.-]*)?#? ?(\d{{1,5}}|\d[., ]\d{{3}})(?:\.|[.,]00?)?")
_NUMBER_FIRST = re.compile(
    rf"(?i)[\[(]?({_SITE}[\s:.#-]*|#)?(\d{{1,5}})(\s*[.):\]|]\s*|\s+[-–—]\s+|[\s_-]+)"
    r"(?:[-–—] )?(\S.*)"
)
_NUMBER_LAST = re.compile(
    rf"(?i)(.*\S)\s+(?:[(\[](?:{_SITE}[\s:.-]*)?#? ?(\d{{1,5}})[)\]]"
    r"|(?:lc|leetcode|#)[ #]*(\d{1,5}))"
)
_LEVEL = re.compile(r"(?i)\s*(?:[(\[](easy|medium|hard|premium)[)\]]|[-–—:|,] (easy|medium|hard)$)")
_DECORATION = re.compile(r"[\u2190-\u2bff\U0001f000-\U0001faff*]")
_JUNK = re.compile(r"^[=+@]|^#[A-Z/0]+[!?]?$|^Err:\d|[{}<>;=\\]|[a-z]{2}[.!]$")


@dataclass(frozen=True, slots=True)
class Named:
    """Holds the problem that a row means."""

    slug: str
    subject: str
    """What its events are logged under."""
    link: Link | None = None
    """What the row says of it, if it is link-only."""


def address(text: str) -> str:
    """Gives the web address in a text, if it has one."""
    if "/" not in text or not (found := _URL.search(text[:2000])):
        return ""
    return found[0].rstrip(").,]")


def counts_up(numbers: Sequence[int]) -> bool:
    """Says whether these look like the numbers of rows, which may start again in each section."""
    steps = [later in (number + 1, 1) for number, later in pairwise(numbers)]
    return bool(steps) and numbers[0] <= 2 and sum(steps) >= 0.8 * len(steps) and max(numbers) > 1


class Matcher:
    """Matches the rows of one file against the catalogue."""

    def __init__(self, catalog: Catalog, doubts: Doubts) -> None:
        self._catalog, self._base, self._doubts = catalog, catalog.base, doubts
        self._known: dict[str, Problem | None] = {}
        self._named: dict[Link, Named | Question] = {}

    def knows(self, text: str) -> Problem | None:
        """Finds the problem of ours that a cell names, whatever else the cell says."""
        if text not in self._known:
            try:
                said = self.read(text, "", [])
                self._known[text] = next(iter(self._claims(said).values()), None)
            except ValueError:
                self._known[text] = None
        return self._known[text]

    def read(self, text: str, number: str, links: Sequence[str]) -> Link:
        """Splits what a row says into title, number and address. Raises ValueError for junk."""
        typed = text
        urls = [url for each in (text, *links) if (url := address(each))]
        if address(text):
            text = re.sub(r"\(\s*\)|<\s*>", "", text.replace(urls[0], "")).strip(" -–—:|,")
        urls = [url if "://" in url else f"https://{url}" for url in urls]
        urls = [url for url in urls if not _OTHER_PAGE.match(url) and _names_problem(url)]
        url = next(filter(_JUDGED_SITE.match, urls), urls[0] if urls else "")
        said = replace(self._split(text), url=url)
        if stated := _NUMBER.fullmatch(number):
            said = replace(said, number=_whole(stated[1]) or said.number)
        if said.title and not self._base.match(said.title) and _is_junk(said.title):
            if not url:
                raise ValueError(f"the problem {typed[:60]!r} is not a number, a title or a URL")
            said = replace(said, title="")
        if not said.name:
            shown = typed or number or next(filter(None, links), "")
            raise ValueError(
                f"the problem {shown[:60]!r} is not a problem's number, title or URL"
                if shown
                else "the problem is missing"
            )
        return said

    def ours(self, said: Link) -> Named | None:
        """Gives the problem, if it is in the catalogue and there is nothing to ask."""
        named = self._match(said)
        return named if isinstance(named, Named) and not named.link else None

    def match(self, said: Link, place: str) -> Named | None:
        """It is None if the row is to be passed over, or there is a question about it."""
        named = self._match(said)
        if isinstance(named, Named):
            return named
        return self.ask(said, place, named)

    def ask(self, said: Link, place: str, question: Question) -> Named | None:
        if self._doubts.skipping and not self._doubts.given(*question.key):
            self._doubts.refuse(place, question.text.rstrip(".?"))
            return None
        answer = self._doubts.ask(replace(question, text=f"{place}: {question.text}"))
        if answer == NEW:
            named = self._link_only(said)
            return named if named.link else self._link_only(Link(f"{said.title} (other)"))
        if answer is None or answer == SKIP:
            return None
        if not (problem := self._base.match(answer)):
            raise InputError(f"no problem is called {answer!r}; say {NEW} for a link-only one.")
        return Named(problem.slug, problem.slug)

    def _match(self, said: Link) -> Named | Question:
        if said not in self._named:
            self._named[said] = self._decide(said)
        return self._named[said]

    def _decide(self, said: Link) -> Named | Question:
        claims = self._claims(said)
        about = ". ".join(str(part) for part in (said.number, said.title) if part) or said.url
        if claims:
            problem = next(iter(claims.values()))
            if len({each.slug for each in claims.values()}) == 1 and _fits(said, problem, claims):
                return Named(problem.slug, problem.slug)
            parts = {"link": said.url, "title": said.title, "number": said.number}
            text = ", ".join(
                f"the {part} {value!r} is {claims[part].label if part in claims else 'not ours'}"
                for part, value in parts.items()
                if value
            )
            near, text = list(claims.values()), f"its parts disagree: {text}. Which is meant?"
        elif said.url or said.number or self._catalog.match(said.title):
            return self._link_only(said)
        else:
            near = [self._base.find(slug) for slug in self._base.short_names.near(said.title)]
            if not near:
                return self._link_only(said)
            text = f"no problem is called {said.title!r}. Did you mean {near[0].label}?"
        choices = {problem.slug: problem.label for problem in near}
        if self._link_only(said).link:
            choices[NEW] = "another problem; track it as link-only"
        return Question(Option.PROBLEM, about, text, choices | {SKIP: "pass over it"})

    def _claims(self, said: Link) -> dict[str, Problem]:
        """Gives the problem of ours that each part names."""
        parts = {"link": said.url, "title": said.title, "number": str(said.number or "")}
        found = {part: self._base.match(text) for part, text in parts.items() if text}
        if _JUDGED_SITE.match(said.url) and not found["link"]:  # a slug that has since changed
            found["link"] = self._base.get(self._base.short_names.match(said.name) or "")
        return {part: problem for part, problem in found.items() if problem}

    def _link_only(self, said: Link) -> Named:
        """Logs it under a name that no problem of ours has, and that was used for it before."""
        by_title = replace(said, url="").name
        name = said.name if _JUDGED_SITE.match(said.url) or not by_title else by_title
        slug = slug_for(self._base, name)
        if self._base.get(slug):
            return Named(slug, slug)
        earlier = (self._catalog.match(str(part)) for part in (name, said.number) if part)
        known = next((each for each in earlier if each and each.link), None)
        if known and not self._catalog.get(slug):
            slug = name = known.slug
        return Named(slug, UNMATCHED + name, said)

    def _split(self, text: str) -> Link:
        if len(text) > _MAX_TITLE:
            raise ValueError(f"the problem {text[:60]!r} is too long for a title")
        if number := _NUMBER.fullmatch(text):
            return Link(number=_whole(number[1]) or None)
        text = _LEVEL.sub("", _DECORATION.sub("", text)).strip() if text[:1] != "=" else text
        whole = self._base.match(text)
        if found := _NUMBER_FIRST.fullmatch(text):
            site, digits, gap, title = found.groups()
            ours = self._base.match(title)
            # Not so in "3 Sum", "01 Matrix", "132 Pattern" and "2 Keys Keyboard".
            marked = site or gap.strip(" _-") or len(gap) > 1 or len(digits) == 4
            worded = len(digits) > 1 and len(title_words(title)) > 1
            if any(map(str.isalpha, title)) and (ours or (not whole and (marked or worded))):
                return Link(title, int(digits) or None)
        if not whole and (found := _NUMBER_LAST.fullmatch(text)):
            return Link(found[1].strip(" -–—:"), int(found[2] or found[3]) or None)
        return Link(text)


def _fits(said: Link, problem: Problem, claims: dict[str, Problem]) -> bool:
    """Says whether the parts that name no problem of ours can still be about this one."""
    if _JUDGED_SITE.match(said.url) and "link" not in claims:
        return False
    if said.number and problem.number not in (None, said.number):
        return False
    if "title" in claims or not (said.title and said.title.isascii()):
        return True
    words, ours = set(title_words(said.title)), set(title_words(problem.title))
    alike = any(word[:3] == other[:3] for word in words for other in ours)
    placeholder = words <= {"link", "here", "open", "leetcode", "neetcode", "lc", "problem"}
    return placeholder or (alike and sequel(said.title) in ("", sequel(problem.title)))


def _names_problem(url: str) -> bool:
    try:
        return bool(urlsplit(url).hostname and Link(url=url).name)
    except ValueError:
        return False


def _is_junk(title: str) -> bool:
    return bool(
        _JUNK.search(title)
        or sum(map(str.isalpha, title)) < 2
        or not link_slug(title)
        or "://" in title
        or len(title.split()) > _MAX_WORDS
        or is_date(title)
        or (read_status(title) and not is_heading(title))
    )


def _whole(digits: str) -> int:
    return int(re.sub(r"\D", "", digits))
