"""This module checks that the content is complete and that its parts name each other rightly."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from trainer.catalog import teaching
from trainer.catalog.cases import Cases
from trainer.catalog.catalog import Catalog, plain_name
from trainer.catalog.problem import LISTS, SLIP, Problem
from trainer.catalog.reference import Reference, load_reference
from trainer.checking.languages import missing_references
from trainer.judge.source import EXTENSIONS
from trainer.paths import CONTENT

_CASES_DEFINE = ("validate", "edges", "generate", "worst", "MAX_SIZE", "PROPERTIES")
_NOTES_SECTIONS = ("Idea", "Approaches", "Dry run", "Follow-up")
_BOUND, _OUTLINE_WIDTH = re.compile(r"O\([^)]*"), 52
_IGNORED = ("__pycache__", ".DS_Store")


def layout_faults(problem: Problem) -> Iterator[str]:
    """Yields what is missing, unknown or stray in a problem's files. An own one may be bare."""
    for field, names, known in (
        ("patterns", problem.patterns, teaching.patterns()),
        ("pitfalls", problem.pitfalls, teaching.pitfalls()),
        ("lists", problem.lists, LISTS),
    ):
        yield from (
            f"problem.toml: {field}: {name!r} is unknown" for name in names if name not in known
        )
    if problem.own:
        return
    reference, cases = load_reference(problem), Cases(problem)
    least = {
        "problem.toml: patterns": (problem.patterns, 1),
        "problem.toml: pitfalls": (problem.pitfalls, 1),
        "problem.toml: examples with an output": ([e for e in problem.examples if e.output], 2),
        "approaches.toml: approaches": (reference.approaches, 2),
        "mistakes.toml: mistakes with ids of their own": ({m.id for m in reference.mistakes}, 3),
        "notes.md: ### questions under Follow-up": (reference.follow_ups, 1),
    }
    for what, (items, count) in least.items():
        if len(items) < count:
            yield f"{what}: needs at least {count}"
    if problem.folder.parent.name != problem.topic.replace("-", "_"):
        yield "problem.toml: topic: does not match the folder"
    if "\n## Limits\n" not in problem.statement:
        yield "statement.md: has no section '## Limits'"
    for section in _NOTES_SECTIONS:
        if f"## {section}\n" not in reference.notes:
            yield f"notes.md: has no section '## {section}'"
    yield from (f"cases.py: does not define {n}" for n in _CASES_DEFINE if n not in cases.defined)
    yield from (f"hints.toml: {fault}" for fault in _hint_faults(reference))
    for mistake in reference.mistakes:
        if mistake.pitfall not in (*problem.pitfalls, SLIP):
            yield f"mistakes.toml: {mistake.id}: its pitfall is not among the problem's pitfalls"
    yield from (f"{name}: is missing" for name in missing_references(problem))
    expected = {
        problem.folder: {"problem.toml", "statement.md", "cases.py"},
        reference.folder: {
            *("notes.md", "approaches.toml", "mistakes.toml", "alternatives.toml", "hints.toml"),
            *(f"{approach.name}.py" for approach in reference.approaches),
            *(f"solution{extension}" for extension in EXTENSIONS if extension != ".py"),
        },
    }
    for folder, files in expected.items():
        yield from (
            f"{p.name}: is stray" for p in folder.iterdir() if p.name not in (*files, *_IGNORED)
        )


def _hint_faults(reference: Reference) -> Iterator[str]:
    hints, first = reference.hints, reference.approaches[0]
    needed = {
        "sizes": re.search(r"\b[A-NP-Za-z]\b", " ".join(_BOUND.findall(first.time + first.space))),
        "waste": any(approach.too_slow for approach in reference.approaches),
        **dict.fromkeys(("question", "pattern", "idea", "outline"), True),
    }
    yield from (f"{name}: is missing" for name in needed if needed[name] and not vars(hints)[name])
    if hints.question and not hints.question.endswith("?"):
        yield "question: must end in a question mark"
    if hints.outline and "___" not in hints.outline:
        yield "outline: must leave a blank, ___, to fill in"
    if any(len(line) > _OUTLINE_WIDTH for line in hints.outline.splitlines()):
        yield f"outline: a line is longer than {_OUTLINE_WIDTH} columns"


def catalog_faults(catalog: Catalog) -> Iterator[str]:
    """Yields the faults that concern more than one problem, or the teaching material."""
    yield from catalog.faults
    shipped = [problem for problem in catalog.problems if not problem.own]
    for problem in shipped:
        for slug in (*problem.related, *problem.after):
            if not catalog.get(slug):
                yield f"{problem.slug}: names {slug!r}, which is no problem"
    yield from name_faults(shipped)
    for graph in (
        {problem.slug: problem.after for problem in shipped},
        {topic.id: topic.prerequisites for topic in teaching.topics().values()},
    ):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            yield f"these wait for each other: {' -> '.join(error.args[1])}"
    groups: dict[str, Collection[str]] = {
        "topics": teaching.topics(),
        "patterns": teaching.patterns(),
        "pitfalls": teaching.pitfalls(),
    }
    mirrored = {problem.reference_folder for problem in shipped}
    for path in sorted((CONTENT / "reference").glob("*/*")):
        loaded = path.suffix == ".toml" and path.stem in groups.get(path.parent.name, ())
        if not loaded and path not in mirrored and path.name not in _IGNORED:
            yield f"{path.relative_to(CONTENT)}: is stray, or does not parse"
    yield from _teaching_faults(shipped)


def name_faults(problems: Iterable[Problem]) -> Iterator[str]:
    """Reports each name that two problems have on one site. Across sites, a URL's host decides."""
    owners = defaultdict(set)
    for problem in problems:
        for site, names in (
            ("LeetCode", (problem.slug, problem.title, problem.label, str(problem.number))),
            ("NeetCode", problem.other_names),
        ):
            for name in names:
                owners[site, plain_name(name)].add(problem.slug)
    for (site, name), slugs in owners.items():
        if len(slugs) > 1:
            yield f"{' and '.join(sorted(slugs))} share the name {name!r} on {site}"


def _teaching_faults(problems: list[Problem]) -> Iterator[str]:
    topics = teaching.topics()
    used = {name for problem in problems for name in (*problem.patterns, *problem.pitfalls)}
    used |= {each.id for each in teaching.pitfalls().values() if each.language != "python"}
    snippets = []
    for topic in topics.values():
        if not (topic.signals and topic.guide and topic.template):
            yield f"topic {topic.id}: needs signals, a guide and a template"
        if not topics.keys() >= set(topic.prerequisites):
            yield f"topic {topic.id}: has an unknown prerequisite"
        snippets.append((topic.id, topic.template))
    for group in (teaching.patterns(), teaching.pitfalls()):
        for lesson in group.values():
            if lesson.topic not in topics or lesson.id not in used:
                yield f"{lesson.id}: has an unknown topic, or no problem names it"
    snippets += [(pattern.id, pattern.template) for pattern in teaching.patterns().values()]
    for pitfall in teaching.pitfalls().values():
        if pitfall.language == "python":
            snippets += [(pitfall.id, pitfall.wrong), (pitfall.id, pitfall.right)]
        if not set(pitfall.shows_as) <= set(teaching.SYMPTOMS):
            yield f"{pitfall.id}: shows_as: use {', '.join(teaching.SYMPTOMS)}"
    for owner, snippet in snippets:
        try:
            ast.parse(snippet)
        except SyntaxError as error:
            yield f"{owner}: a snippet is not Python: {error.msg}"
