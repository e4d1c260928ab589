"""Draws an array or a string: its cells, the variables that point into it, and a range."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from trainer.observe.values import Object, Value, of_kind
from trainer.pictures.canvas import Canvas, Ink, around, label, pointers
from trainer.pictures.usage import Use, keys_at, midpoints, trailing
from trainer.pictures.view import View
from trainer.syntax.nodes import find

_LONGEST_CELL = 11
_NEAR = 40
"""So many cells on either side of a focus decide how wide all are."""


def draw_arrays(view: View) -> Iterator[Canvas]:
    """Draws a string that is indexed or looped over, and a list of plain items or with an index."""
    run = view.run
    for name, value in list(view.unclaimed.items()):
        if isinstance(value, str) and value in run.sites and _is_walked(view, name, value):
            del view.unclaimed[name]
            yield _array(view, name, value, list(value))
    for name, held in view.claim(lambda held: held.kind == "list" and _is_flat(view, held)):
        yield _array(view, name, held, held.items(view.time))


def _is_walked(view: View, name: str, text: str) -> bool:
    """Tells the string that is walked from another variable that happens to be equal to it."""
    code = view.run.code
    sites = (s for s in view.run.sites[text] if s and (isinstance(s, ast.For) or keys_at(code, s)))
    heads = [site.iter if isinstance(site, ast.For) else site for site in sites]
    named = any(code.key(n) == name for head in heads for n in find(head, ast.expr))
    return bool(text and heads) and (named or view.run.is_argument(text))


def _is_flat(view: View, held: Object) -> bool:
    """Leaves to others a list of long collections, and one that only gathers short ones."""
    run, items = view.run, held.items(held.fullest)[:_NEAR]
    nested = [i for i in items if isinstance(i, tuple) or of_kind(i, "list", "dict", "set")]
    if any(
        of_kind(i, "dict", "set") or len(label(i, held.fullest)) > _LONGEST_CELL for i in nested
    ):
        return False
    is_walked = any(isinstance(site, ast.For) for site in run.sites.get(held, ()))
    return not nested or is_walked or bool(run.keys_of([held])) or run.has_use(held, Use.PATH)


def draw_search_range(view: View) -> Iterator[Canvas]:
    """Draws the numbers that a binary search goes over, where they are no array's indexes."""
    run = view.run
    for names in midpoints(run.code)[:1]:
        at = {name: value for name in names if type(value := view.variables.get(name)) is int}
        ever = [value for name in names for value in run.values.get(name, ()) if type(value) is int]
        if len(at) < 2 or names[2] in run.keys_of(run.sites) or max(ever) - min(ever) >> 60:
            continue
        numbers, pointing = range(min(ever), max(ever) + 1), defaultdict(list)
        for name, value in at.items():
            pointing[value - numbers[0]].append(name)
        low, high = (at.get(name, 0) - numbers[0] for name in names[:2])
        canvas = strip(view, "", numbers, {}, pointing, range(low, high + 1))
        del canvas.rows[0]
        yield canvas


def _array(view: View, name: str, array: Value, items: Sequence[Value]) -> Canvas:
    run, listed = view.run, of_kind(array, "list")
    longest = len(listed.items(listed.fullest)) if listed else len(items)
    at = {
        position: value
        for position in run.positions(array, longest)
        if type(value := view.variables.get(position)) is int and -1 <= value <= len(items)
    }
    names = defaultdict(list)
    for position, place in at.items():
        names[place].append(position)
    for loop, container, place in view.cursors:
        if container == array and place not in names:
            names[place].append(_item_name(view, loop, array))
    canvas = strip(view, name, items, view.marks(array), names, _window(view, at))
    if run.positions(array, longest) or any(
        isinstance(s, ast.For) for s in run.sites.get(array, ())
    ):
        canvas.put(0, 2, "")  # so that what is beneath does not jump when a variable comes to point
    return canvas


def _window(view: View, at: Mapping[str, int]) -> range:
    """Returns the range between two positions, or else one of a given width that ends at one."""
    run = view.run
    for low, high in run.bounds:
        if low in at and high in at:
            return range(at[low], at[high] + 1)
    for end, name in trailing(run.code):
        given = view.variables.get(name)
        width = len(given) if isinstance(given, str) else given
        if (
            end in at
            and type(width) is int
            and run.is_argument(given)
            and len(run.values[name]) == 1
        ):
            return range(max(0, at[end] - width + 1), at[end] + 1)
    return range(0)


def _item_name(view: View, loop: ast.For, array: Value) -> str:
    target, code = loop.target, view.run.code
    if isinstance(target, ast.Tuple) and isinstance(loop.iter, ast.Call):
        walked = [view.variables.get(code.key(each)) for each in loop.iter.args]
        is_zip = len(walked) == len(target.elts) and array in walked
        target = target.elts[walked.index(array) if is_zip else -1]
    return code.key(target).strip("()").replace(" ", "").encode("ascii", "replace").decode()


def strip(
    view: View,
    name: str,
    items: Sequence[Value],
    marks: Mapping[Value, Ink],
    names: Mapping[int, Sequence[str]] | None = None,
    shaded: range = range(0),
    headers: Sequence[Value] | None = None,
    spare: int = 0,
) -> Canvas:
    """Draws cells in a row, under their indexes or `headers`. Those far from use are left out."""
    canvas, names = Canvas(), names or {}
    x = canvas.put(0, 1, name, Ink.NAME) + 1
    if not items:
        canvas.put(x, 1, "empty", Ink.FAINT)
        return canvas
    heads = headers or range(len(items))
    foci = [*names, *(key for key in marks if type(key) is int)]
    near = (i for i in around(foci, len(items), min(2 * _NEAR, view.width // 4)) if i is not None)
    width = max(len(view.label(each)) for i in near for each in (items[i], heads[i] if name else 0))
    columns = {-1: x - 1}
    for place in around(foci, len(items), max(3, (view.width - x - spare - 2) // (width + 3))):
        x = canvas.put(x, 1, "│", Ink.FAINT)
        if place is None:
            x = canvas.put(x, 1, "…", Ink.FAINT)
            continue
        columns[place] = x + width
        canvas.put(
            x + 1, 0, f"{view.label(heads[place]):>{width}}", Ink.PLAIN if headers else Ink.FAINT
        )
        ink = marks.get(place, Ink.WINDOW if place in shaded else Ink.PLAIN)
        x = canvas.cell(x, 1, view.label(items[place]), ink, width)
    columns[len(items)] = canvas.put(x, 1, "│", Ink.FAINT) + 1
    if names:
        beneath = pointers({columns[place]: names[place] for place in names if place in columns})
        inside = [columns[place] for place in columns if place in shaded]
        for column in range(min(inside, default=0), max(inside, default=0)):
            if beneath.is_free(column, 0):
                beneath.put(column, 0, "━", Ink.POINTER)
        canvas.paste(beneath, 0, 2)
    return canvas
