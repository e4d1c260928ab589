"""Every problem, and finding one by the names that people use."""

import os
import re
from collections.abc import Iterable
from functools import cached_property

from trainer.catalog.problem import Problem, read_problem
from trainer.catalog.tables import read_tables
from trainer.errors import ContentError, InputError
from trainer.paths import CONTENT, own_problems_dir


class UnknownProblem(InputError):
    pass


class Catalog:
    def __init__(self, problems: Iterable[Problem], faults: Iterable[str] = ()) -> None:
        self._by_slug = {problem.slug: problem for problem in problems}
        self.faults = tuple(faults)
        """A message for each problem that was left out because its files are at fault."""

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """In learning order: by topic, then by each problem's place in its topic."""
        from trainer.catalog.teaching import topics

        place = {topic: index for index, topic in enumerate(topics())}
        return tuple(
            sorted(
                self._by_slug.values(),
                key=lambda p: (place.get(p.topic, len(place)), p.order, p.slug),
            )
        )

    def get(self, slug: str) -> Problem | None:
        return self._by_slug.get(slug)

    def match(self, query: str) -> Problem | None:
        """By slug, number, title, "79. Word Search" or URL, in any letter case."""
        if url := re.search(r"/problems/([^/?#\s]+)", query):
            query = url[1]
        return self.get(query) or self._by_name.get(_plain(query))

    def find(self, query: str) -> Problem:
        if problem := self.match(query):
            return problem
        plain = _plain(query)
        for fault in self.faults:
            if plain and plain == _plain(os.path.basename(os.path.dirname(fault.split(": ")[0]))):
                raise InputError(fault)
        from difflib import get_close_matches

        names = get_close_matches(plain[:100], self._by_name, n=6, cutoff=0.7)
        names += [name for name in self._by_name if len(plain) > 2 and plain in name]
        near = list(dict.fromkeys(self._by_name[name].slug for name in names))[:3]
        advice = f"Did you mean {', '.join(near)}?" if near else "`trainer list` shows them all."
        raise UnknownProblem(f"No problem is called {query[:100]!r}. {advice}")

    @cached_property
    def _by_name(self) -> dict[str, Problem]:
        names: dict[str, Problem] = {}
        for problem in self._by_slug.values():
            title = _plain(problem.title)
            names.setdefault(title, problem)
            names.setdefault(problem.slug.replace("-", ""), problem)
            if problem.number:
                names.setdefault(str(problem.number), problem)
                names.setdefault(f"{problem.number}{title}", problem)
        return names


def load_catalog() -> Catalog:
    """Never fails: a problem whose files are at fault is left out, and listed in `faults`."""
    shipped = [path for topic in _folders(str(CONTENT / "problems")) for path in _folders(topic)]
    own = str(own_problems_dir())
    paths = [f"{folder}/problem.toml" for folder in shipped + _folders(own)]
    tables, faults = read_tables("problems", paths)
    problems: dict[str, Problem] = {}
    for table in tables:
        try:
            problem = read_problem(table, own=table.path.startswith(own))
            if problem.slug in problems:
                raise table.fault("slug", f"{problems[problem.slug].label} has it already")
            if problem.own:
                from trainer.catalog.own import verify_own

                verify_own(problem, problems.values())
            problems[problem.slug] = problem
        except ContentError as error:
            faults.append(str(error))
    return Catalog(problems.values(), faults)


def _folders(path: str) -> list[str]:
    try:
        return sorted(e.path for e in os.scandir(path) if e.is_dir() and e.name[0] not in "._")
    except OSError:
        return []


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())).lstrip("0")
