"""This module lists every problem, and finds one by the names that people use."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from trainer.catalog.problem import Problem, read_problem
from trainer.catalog.tables import TomlTable, read_tables
from trainer.errors import ContentError, InputError
from trainer.paths import CONTENT, own_problems_dir

if TYPE_CHECKING:
    from trainer.catalog.short_names import ShortNames


class UnknownProblem(InputError):
    """No problem goes by the name that the learner gave."""


class Catalog:
    """The catalogue holds the shipped problems and the learner's own, and finds them by name.

    A shipped problem is read only once it is asked for, so that finding one stays cheap.
    """

    def __init__(
        self, shipped: Iterable[TomlTable], own: Iterable[TomlTable], faults: Mapping[str, str]
    ) -> None:
        """`faults` says why a problem.toml could not be read, by its path."""
        self._faults = dict(faults)
        self._tables = {table.get("slug", str, ""): table for table in shipped}
        self._read: dict[str, Problem] = {}
        self.replaced: dict[str, Problem] = {}
        """The own problems that ours have taken over, by their own slug."""
        self.renamed: dict[str, str] = {}
        """Our slug for each of those whose slug differs."""
        for table in own:
            try:
                self._add_own(table)
            except ContentError as error:
                self._faults[table.path] = str(error)
        self.faults = tuple(self._faults.values())
        """A message for each problem that was left out because its files are at fault."""
        self.base = self
        """The catalogue without link-only problems and own lists."""

    def extended(
        self,
        links: Collection[Problem],
        lists: Mapping[str, Iterable[str]],
        faults: Collection[str] = (),
    ) -> "Catalog":
        """Returns a copy with link-only problems, and with more lists for some slugs."""
        if not (links or lists or faults):
            return self
        copy = Catalog((), (), self._faults)
        copy.base, copy.faults = self, (*self.faults, *faults)
        copy.replaced, copy.renamed = self.replaced, self.renamed
        copy._tables = self._tables | {link.slug: link.table for link in links}
        copy._read = self._read | {link.slug: link for link in links}
        for slug, names in lists.items():
            problem = copy._problem(slug)
            copy._read[slug] = replace(
                problem, lists=tuple(dict.fromkeys((*problem.lists, *names)))
            )
        return copy

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """Every problem in learning order: by topic, then by its place in the topic."""
        from trainer.catalog.teaching import topics

        place = {topic: index for index, topic in enumerate(topics())}
        return tuple(
            sorted(
                map(self._problem, self._tables),
                key=lambda p: (place.get(p.topic, len(place)), p.order, p.slug),
            )
        )

    def get(self, slug: str) -> Problem | None:
        slug = self.renamed.get(slug, slug)
        return self._problem(slug) if slug in self._tables else None

    def match(self, query: str) -> Problem | None:
        """Finds a problem by either site's slug, title or URL, its number, or "79. Word Search".

        A name means the learner's own problem or LeetCode's before it means NeetCode's, and a
        short form such as "LCA of BST" comes last. In a URL the host says which site is meant.
        """
        host = ""
        if url := re.search(r"(?i)/(?:problems|solutions)/([\w-]+)", query):
            host, query = query[: url.start()].casefold(), url[1]
        elif query.lstrip().startswith("="):  # a spreadsheet's formula
            return None
        name = plain_name(query)
        if number := re.fullmatch(r"(?i)\s*(?:(?:leetcode|lc)[\s:.-]*)?#?\s*(\d+)\.?\s*", query):
            name = plain_name(number[1])
        elif name.isdecimal():  # "1+1" and "1.1" are not 11
            return None
        found = self.get(query) or self.get(self._slugs.get(name, ""))
        if "leetcode" in host or (found and (found.own or "neetcode" not in host)):
            return found
        found = self.get(self._neetcode_slugs.get(name, "")) or found
        if found or url or number or name in self._faults_by_name:
            return found
        return self.get(self.base.short_names.match(query) or "")

    @cached_property
    def short_names(self) -> "ShortNames":
        from trainer.catalog.short_names import ShortNames

        return ShortNames(
            {
                slug: (table.get("title", str), table.get("neetcode_title", str, ""))
                for slug, table in self._tables.items()
            }
        )

    def find(self, query: str) -> Problem:
        """Like `match`, but raises an InputError that suggests names or says what is at fault."""
        if problem := self.match(query):
            return problem
        plain = plain_name(query)
        if plain and plain in self._faults_by_name:
            raise InputError(self._faults_by_name[plain])
        from difflib import get_close_matches

        slugs = self._neetcode_slugs | self._slugs
        names = get_close_matches(plain[:100], slugs, n=6, cutoff=0.7)
        names += [name for name in slugs if len(plain) > 2 and plain in name]
        near = list(dict.fromkeys(slugs[name] for name in names))[:3]
        near = [] if plain.isdecimal() else near  # a number is like no other
        advice = f"Did you mean {', '.join(near)}?" if near else "`trainer list` shows them all."
        raise UnknownProblem(f"No problem is called {query[:100]!r}. {advice}")

    @cached_property
    def _slugs(self) -> dict[str, str]:
        """Maps every plain name of a problem to its slug."""
        own = [(slug, problem.table) for slug, problem in self._read.items() if problem.own]
        former = [(self.renamed.get(slug, slug), p.table) for slug, p in self.replaced.items()]
        slugs: dict[str, str] = {}
        for slug, table in (*own, *self._tables.items(), *former):
            title, number = table.get("title", str), table.get("number", int, 0)
            for name in (title, slug, f"{number}", f"{number}{title}")[: 4 if number else 2]:
                slugs.setdefault(plain_name(name), slug)
        return slugs

    @cached_property
    def _neetcode_slugs(self) -> dict[str, str]:
        """Maps NeetCode's plain names to slugs, except those that a broken own problem has."""
        return {
            name: slug
            for slug, table in self._tables.items()
            for field in ("neetcode_slug", "neetcode_title")
            if field in table
            and (name := plain_name(table.get(field, str)))
            and name not in self._faults_by_name
        }

    @cached_property
    def _faults_by_name(self) -> dict[str, str]:
        """Maps the plain name of each broken problem's folder to what is wrong with it."""
        return {
            plain_name(os.path.basename(os.path.dirname(path))): fault
            for path, fault in self._faults.items()
        }

    @cached_property
    def _shipped_names(self) -> dict[str, tuple[str, str]]:
        """Each plain slug and title. It is first read before any own problem has been added."""
        return {
            slug: (plain_name(slug), plain_name(table.get("title", str)))
            for slug, table in self._tables.items()
        }

    def _problem(self, slug: str) -> Problem:
        if slug not in self._read:
            self._read[slug] = read_problem(self._tables[slug], own=False)
        return self._read[slug]

    def _add_own(self, table: TomlTable) -> None:
        """The catalogue grows, so one of ours may turn out to be the same problem, or a namesake.

        Ours then takes over from the first. The second keeps its names, and comes before ours.
        """
        from trainer.catalog.own import verify_own, verify_unique

        problem = read_problem(table, own=True)
        verify_own(problem)
        known = (*self._read.values(), *self.replaced.values())
        verify_unique(problem, (other for other in known if other.own))
        if ours := self._shipped_as(problem):
            lists = tuple(dict.fromkeys((*ours.lists, *problem.lists)))
            self._read[ours.slug] = replace(ours, lists=lists, former=problem)
            self.replaced[problem.slug] = problem
            if ours.slug != problem.slug:
                self.renamed[problem.slug] = ours.slug
            return
        taken = self.get(problem.slug)
        if taken and plain_name(taken.title) != plain_name(problem.title):
            raise table.fault("slug", f"{taken.label} has it already")
        self._tables[problem.slug], self._read[problem.slug] = table, problem

    def _shipped_as(self, own: Problem) -> Problem | None:
        """Finds the shipped problem that is the same as an own one."""
        from trainer.catalog.own import is_same

        names = {plain_name(own.slug), plain_name(own.title)}
        for slug, table in self._tables.items():
            named = not names.isdisjoint(self._shipped_names.get(slug, ()))
            if named or table.get("number", int, 0) == own.number:
                other = self._problem(slug)
                if not other.own and is_same(own, other, named=named):
                    return other
        return None


def load_catalog() -> Catalog:
    """Loads every problem. One whose files are at fault is left out, and listed in `faults`."""
    shipped = [path for topic in _folders(str(CONTENT / "problems")) for path in _folders(topic)]
    tables, faults = read_tables("problems", [f"{folder}/problem.toml" for folder in shipped])
    own, own_faults = read_tables(
        "own", [f"{folder}/problem.toml" for folder in _folders(str(own_problems_dir()))]
    )
    return Catalog(tables, own, faults | own_faults)


def _folders(path: str) -> list[str]:
    try:
        return sorted(e.path for e in os.scandir(path) if e.is_dir() and e.name[0] not in "._")
    except OSError:
        return []


def plain_name(name: str) -> str:
    """Drops what people write differently: letter case, punctuation and leading zeros."""
    return re.sub(r"[\W_]+", "", name.casefold()).lstrip("0")
