"""Finds a problem, or lists their names, and opens the log only for a link-only problem."""

from contextlib import closing

from trainer.catalog.catalog import Catalog, UnknownProblem
from trainer.catalog.problem import Problem
from trainer.paths import database_path


def find_problem(catalog: Catalog, name: str) -> Problem:
    """Finds a problem in `catalog`, or else among the link-only ones."""
    try:
        return catalog.find(name)
    except UnknownProblem:
        from trainer.catalog.own_lists import list_files
        from trainer.practice import new_links
        from trainer.practice.learner import Learner

    if not (database_path().exists() or list_files()):
        return new_links.find(catalog, name)
    with closing(Learner(catalog)) as learner:
        learner.log.load_links()
        return new_links.find(learner.catalog, name)


def completions(catalog: Catalog, typed: str) -> dict[str, str]:
    """Gives the slugs that begin as typed, with their labels; or else the only one that fits."""
    from trainer.catalog.links import Link
    from trainer.catalog.own_lists import read_lists
    from trainer.practice.log.tracking import with_learners_own
    from trainer.store.lookup import link_only_slugs

    links = dict.fromkeys(link_only_slugs(database_path()), Link())
    problems, typed = with_learners_own(catalog, links, read_lists()[0]).problems, typed.casefold()
    found = [p for p in problems if p.slug.startswith(typed) or typed == str(p.number)]
    within = [p for p in problems if typed in p.slug]
    # A shell would cut what was typed down to what several matches begin with.
    return dict(sorted((p.slug, p.label) for p in found or (within if len(within) == 1 else ())))
