"""This module defines a link-only problem: one that is tracked here, and solved on its own site."""

import re
from dataclasses import dataclass
from unicodedata import normalize
from urllib.parse import quote, urlsplit

from trainer.catalog.problem import LINKS, Difficulty, Problem
from trainer.catalog.tables import TomlTable

MAX_LENGTH = 500
_NUMBERED = re.compile(r"#?0*(\d{1,5})(?:$|[.):]\s*(?=\S)|\s+[-–]\s+)(.*)")
_URL = re.compile(r"(?i)(https?://|(?=(?:www\.)?[\w-]+\.[a-z]{2,}/))\S+")
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)+")
_ROMAN = re.compile(r"\b(Ii|Iii|Iv|Vi|Vii|Viii|Ix)\b")
_PAGES = ("problem", "problems", "description", "question", "solution", "task", "view")


@dataclass(frozen=True, slots=True)
class Link:
    """A link holds what is known of a problem that the catalogue lacks. Any part may be missing."""

    title: str = ""
    number: int | None = None
    url: str = ""
    difficulty: Difficulty | None = None

    def __post_init__(self) -> None:
        if self.url and not re.fullmatch(r"(?i)https?://\S+", self.url):
            raise ValueError("url: must be a web address")  # it is handed to a browser
        if max(len(self.url), len(self.title)) > MAX_LENGTH:
            raise ValueError(f"is longer than {MAX_LENGTH} characters")

    @property
    def name(self) -> str:
        """The name that it is logged under, and by which the catalogue may later know it."""
        if self.url and (named := _name_in(self.url)):
            return named
        return ". ".join(str(part) for part in (self.number, self.title) if part)

    def updated(self, later: "Link") -> "Link":
        return Link(
            later.title or self.title,
            later.number or self.number,
            later.url or self.url,
            later.difficulty or self.difficulty,
        )


def read_link(text: str) -> Link:
    """Reads a URL, a slug, a title, a number, or "1206. Design Skiplist". Raises ValueError."""
    text = " ".join(normalize("NFC", text).split())
    if url := _URL.fullmatch(text):
        link = Link(url=text if url[1] else f"https://{text}")
    elif numbered := _NUMBERED.fullmatch(text):
        link = Link(numbered[2], int(numbered[1]) or None)
    else:
        link = Link(text)
    if not link_slug(link.name):
        raise ValueError("is not a problem's number, title or URL")
    return link


def link_slug(name: str) -> str:
    """Gives the slug that LeetCode would: the title's words, without the number."""
    numbered = _NUMBERED.fullmatch(name)
    title = (numbered[2] or numbered[1]) if numbered else name
    return "-".join(re.findall(r"[^\W_]+", re.sub(r"['’]", "", title.casefold())))


def link_problem(slug: str, link: Link) -> Problem:
    """Makes its entry in the catalogue. It has no topic, and is a medium unless that is known."""
    title = link.title or ("Problem" if slug == str(link.number) else slug)
    if title == slug or _SLUG.fullmatch(title):
        title = _ROMAN.sub(lambda found: found[0].upper(), title.replace("-", " ").title())
    search = f"https://leetcode.com/problemset/?search={quote(str(link.number or title))}"
    return Problem(
        slug=slug,
        number=link.number,
        title=title,
        neetcode_slug="",
        neetcode_title="",
        difficulty=link.difficulty or Difficulty.MEDIUM,
        topic=LINKS,
        order=link.number or 0,
        after=(),
        patterns=(),
        pitfalls=(),
        lists=(LINKS,),
        related=(),
        key=False,
        comparison="exact",
        own=False,
        table=TomlTable("", {"title": title, "number": link.number or 0}),
        link=link.url or search,
    )


def _name_in(url: str) -> str:
    """Gives a problem's slug on LeetCode and NeetCode. Elsewhere it is the site and the path."""
    parts = urlsplit(url)
    site = (parts.hostname or "").removeprefix("www.").partition(".")[0]
    words = [word for word in parts.path.split("/") if word]
    if site in ("leetcode", "leetcode-cn", "neetcode"):
        found = re.search(r"(?i)/(?:problems|solutions)/([\w-]+)", parts.path)
        return found[1].lower() if found else ""
    own = [word for word in (*words, parts.query) if word.lower() not in _PAGES]
    return link_slug(" ".join([site, *own])) if any(own) else ""
