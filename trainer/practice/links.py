"""Starts tracking a problem that the catalogue lacks, as a link-only one."""

from trainer.catalog.links import Link, read_link
from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.learner import Learner
from trainer.practice.log.events import UNMATCHED, Tracked
from trainer.practice.log.tracking import slug_for


def typed_link(text: str) -> Link:
    """Reads what the learner typed. Raises InputError if it names nothing."""
    try:
        return read_link(text)
    except ValueError as error:
        raise InputError(f"{text[:60]!r} {error}.") from None


def track(learner: Learner, text: str, more: Link | None = None) -> Problem:
    """Gives the problem that a URL or a title names, and makes a link-only one if there is none.

    `more` adds to what is known of a link-only problem, such as its difficulty.
    """
    known = learner.catalog.match(text)
    if known and not known.link:
        return known
    link = typed_link(text)
    if known:  # only an address is news: the name as typed may be a poorer one
        link = Link(url=link.url)
    link = link.updated(more or Link())
    slug = known.slug if known else slug_for(learner.catalog, link.name)
    if link != Link():
        learner.log.add(slug if known else UNMATCHED + link.name, Tracked(link))
    return learner.catalog.find(slug)
