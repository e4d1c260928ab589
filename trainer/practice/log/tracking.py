"""Adds to the catalogue what is the learner's: link-only problems, and their own lists."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from trainer.catalog.catalog import Catalog
from trainer.catalog.links import Link, link_problem, link_slug, read_link


def slug_for(catalog: Catalog, name: str) -> str:
    """Gives the slug that a logged name counts toward: a problem's, or else a link-only one's."""
    return _slug_for(catalog.base, name)


@lru_cache(maxsize=50_000)
def _slug_for(catalog: Catalog, name: str) -> str:
    slug = link_slug(name)
    if problem := catalog.match(name):
        return problem.slug
    if not (namesake := catalog.match(slug)):
        return slug or name
    # The title is one that we have, but under another number, unless it has none.
    return namesake.slug if namesake.number is None else link_slug(name.replace(".", " "))


def with_learners_own(
    base: Catalog, links: Mapping[str, Link], lists: Mapping[str, tuple[str, ...]]
) -> Catalog:
    """`links` are by slug. A line of a list that names no problem becomes a link-only one."""
    problems = {
        slug: link_problem(slug, link) for slug, link in links.items() if not base.get(slug)
    }
    known = base.extended(problems.values(), {})
    members: dict[str, list[str]] = {}
    for name, lines in lists.items():
        for line in lines:
            with suppress(ValueError):
                if not (problem := known.match(line)):
                    link = read_link(line)
                    slug = slug_for(base, link.name)
                    problem = base.get(slug) or problems.setdefault(slug, link_problem(slug, link))
                members.setdefault(problem.slug, []).append(name)
                logged = links.get(slug := problem.slug) if problem.link else None
                if logged and not logged.url and (url := read_link(line).url):
                    # The log has only the name of a problem that began as a list's line.
                    problems[slug] = link_problem(slug, logged.updated(Link(url=url)))
    return base.extended(problems.values(), members) if members else known
