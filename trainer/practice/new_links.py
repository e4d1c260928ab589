"""Decides whether a name that the learner typed is a new link-only problem, or a slip."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from trainer.catalog.catalog import Catalog, UnknownProblem
from trainer.catalog.links import Link, link_problem, read_link
from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.learner import Learner
from trainer.practice.links import track, typed_link
from trainer.practice.log.tracking import slug_for

_INSIST = "To track it as a link-only problem, give its URL or add --new."


def find(catalog: Catalog, text: str) -> Problem:
    """Like `Catalog.find`, but also knows a link-only problem by any name that would track it."""
    try:
        return catalog.find(text)
    except UnknownProblem as unknown:
        with suppress(ValueError):
            link = read_link(text)
            if (problem := catalog.get(slug_for(catalog, link.name))) and problem.link:
                return problem
            if link.url:
                advice = "`trainer track URL` adds it as a link-only problem."
                raise UnknownProblem(f"{unknown} {advice}") from None
        raise


@contextmanager
def tracking(
    learner: Learner, text: str, more: Link, insist: bool = False, meant: bool = False
) -> Iterator[tuple[Problem, bool]]:
    """Yields the problem that `text` names and whether it is new. An error leaves it untracked.

    A near miss of a name that we have is refused, unless the learner `insist`s. So is a bare word,
    slug or number, unless tracking is what they `meant` to do.
    """
    try:
        problem, new = find(learner.catalog, text), False
    except UnknownProblem as unknown:
        link = typed_link(text)
        if not (insist or link.url):
            _refuse_a_slip(learner.catalog, text, link, "" if meant else str(unknown))
        more = link.updated(more)
        problem, new = link_problem(slug_for(learner.catalog, link.name), more), True
    if ours := learner.catalog.base.get(problem.slug):
        if more != Link() and not new:
            raise InputError(f"{ours.label} is judged here, so it is not link-only.")
        yield ours, False
        return
    before = learner.catalog
    try:
        learner.log.catalog = before.base.extended([problem], {}) if new else before
        yield problem, new
    finally:
        learner.log.catalog = before
    track(learner, text, more)


def near_misses(catalog: Catalog, text: str) -> list[Problem]:
    """Lists the problems for which `text` may be a slip. Raises InputError if it is no name."""
    link = typed_link(text)
    return [] if link.url else _near(catalog, link)


def _refuse_a_slip(catalog: Catalog, text: str, link: Link, if_bare: str) -> None:
    if near := _near(catalog, link):
        names = " or ".join(problem.label for problem in near)
        raise UnknownProblem(
            f"No problem is called {text[:100]!r}. Did you mean {names}? {_INSIST}"
        )
    if if_bare and len(text.split()) == 1:
        raise UnknownProblem(f"{if_bare} {_INSIST}")


def _near(catalog: Catalog, link: Link) -> list[Problem]:
    """Finds the problems that a title probably means. A number that we lack tells it apart."""
    if link.number:
        same = (catalog.match(str(link.number)), catalog.match(link.title))
        return list(dict.fromkeys(filter(None, same)))
    return list(filter(None, map(catalog.get, catalog.short_names.near(link.title))))
