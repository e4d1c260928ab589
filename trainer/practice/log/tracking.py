"""Adds to the catalogue what is the learner's: link-only problems, and their own lists."""

from collections.abc import Mapping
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


def listed_slug(catalog: Catalog, name: str) -> str:
    """Gives the slug of what a list names. Raises ValueError, with the cause, for a likely slip."""
    if problem := catalog.match(name):
        return problem.slug
    link = read_link(name)
    if not link.url and link.title:
        if problem := catalog.base.match(link.title):  # the number was its place in the list
            return problem.slug
        if near := catalog.base.short_names.near(link.title):
            raise ValueError(f"is no problem. Did you mean {near[0]}? For another, give its URL")
    return slug_for(catalog, link.name)


def with_learners_own(
    base: Catalog, links: Mapping[str, Link], lists: Mapping[str, tuple[str, ...]]
) -> Catalog:
    """`links` are by slug. A name on a list that is no problem's becomes a link-only one."""
    links = {slug: link for slug, link in links.items() if not base.get(slug)}
    known = base.extended([link_problem(*each) for each in links.items()], {})
    members: dict[str, list[str]] = {}
    faults = []
    for list_id, names in lists.items():
        for name in names:
            try:
                slug = listed_slug(known, name)
                if not base.get(slug):  # the log may have no more than its name
                    links[slug] = _gathered(read_link(name), links.get(slug))
            except ValueError as error:
                faults.append(f"Your list {list_id}: {name[:60]!r} {error}.")
            else:
                members.setdefault(slug, []).append(list_id)
    if not (members or faults):
        return known
    return base.extended([link_problem(*each) for each in links.items()], members, faults)


def _gathered(listed: Link, logged: Link | None) -> Link:
    return listed.updated(logged) if logged else listed
