"""Gathers what a whole run says of its data, so that a picture keeps its form from step to step."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from trainer.observe.steps import Step
from trainer.observe.trace import Trace
from trainer.observe.values import Object, Value, is_scalar, of_kind
from trainer.observe.watching import Site
from trainer.pictures import usage
from trainer.pictures.nodes import copies, node_types
from trainer.pictures.usage import Use
from trainer.syntax.nodes import has_line


class Run:
    """A Run knows how each object is used, and which variables are positions in it."""

    def __init__(self, trace: Trace) -> None:
        self.code, self.steps, self.objects = trace.code, trace.steps, trace.objects
        self.types = node_types(trace.objects)
        self.by_name = usage.uses(trace.code, trace.recurses)
        self.recurses = trace.recurses
        self.recursive = {call.function for call in trace.calls if call.parent is not None}
        self._loop_variables = usage.loop_variables(trace.code)
        self.uses: dict[Value, set[Use]] = defaultdict(set)
        """By every name that the object has had."""
        self.values: dict[str, set[Value]] = defaultdict(set)
        self.sites: dict[Value, dict[Site | None, None]] = defaultdict(dict)
        self.keys: dict[Value, set[Value]] = defaultdict(set)
        for step in trace.steps:
            for name, value in self.variables(step).items():
                self.values[name].add(value)
            for site, container, key, action in step.accesses:
                self.sites[container][site] = None
                if action != "loop":
                    self.keys[container].add(key)
        for name, values in self.values.items():
            for value in values:
                if isinstance(value, Object):
                    self.uses[value] |= self.by_name.get(name, set())
        self.named = sorted((v for v in self.uses if isinstance(v, Object)), key=lambda o: o.number)
        first = trace.steps[0]
        self.arguments = [first.variables.get(p) for p in first.frame.parameters if p != "self"]
        self.copies = copies([o for o in self.objects if o.type_name in self.types], first.time)
        self.bounds = usage.bounds(trace.code)
        items = usage.loop_items(trace.code)
        self._companions = {pair for pair in usage.companions(trace.code) if pair[1] not in items}
        self.positions = cache(self._positions)

    def variables(self, step: Step) -> dict[str, Value]:
        """Leaves out what is spent. The fields of an object that is no node take its place."""
        found: dict[str, Value] = {}
        for name, value in step.variables.items():
            if not name.strip("_") or of_kind(value, "other") or self._is_spent(name, step):
                continue
            record = of_kind(value, "node")
            if not record or record.type_name in self.types:
                found[name] = value
            elif name != "self":
                fields = record.entries(step.time)
                if all(map(is_scalar, fields.values())):
                    found[name] = value
                else:
                    found |= {f"{name}.{field}": held for field, held in fields.items()}
        return found

    def _is_spent(self, name: str, step: Step) -> bool:
        """Says whether it is the variable of a loop that the running call is not in."""
        loops = self._loop_variables.get(name, ())
        inside = (has_line(loop, step.line) for loop in loops)
        return bool(loops) and name not in step.frame.parameters and not any(inside)

    def has_use(self, value: Value, *wanted: Use) -> bool:
        return not self.uses.get(value, set()).isdisjoint(wanted)

    def is_worked_through(self, held: Object) -> bool:
        """Says whether items are taken from a list, or it is filled and then looped over."""
        grows = self.has_use(held, Use.LOOPED) and len(held.times) > 1
        return held.kind == "list" and (grows or self.has_use(held, *usage.TAKEN_FROM))

    def follows_itself(self, held: Object) -> bool:
        """Says whether a cell is compared with its own index, as in `parent[x] != x`."""
        for site in self.sites.get(held, ()):
            test = self.code.parent.get(site) if site else None
            if isinstance(site, ast.Subscript) and isinstance(test, ast.Compare):
                sides = map(self.code.key, (test.left, *test.comparators))
                if self.code.key(site.slice) in sides:
                    return True
        return False

    def is_argument(self, value: Value) -> bool:
        return value in self.arguments

    def keys_of(self, containers: Iterable[Value]) -> list[str]:
        """Returns the variables that these are indexed by."""
        sites = (site for each in containers for site in self.sites.get(each, ()))
        return list(dict.fromkeys(key for site in sites for key in usage.keys_at(self.code, site)))

    def _positions(self, sequence: Value, length: int) -> list[str]:
        """Adds to a sequence's index variables those that bound them, or are set from them."""
        names = self.keys_of([sequence])
        counters = usage.counters(self.code)
        names += (c for c, of in counters if sequence in self.values.get(of, ()) and c not in names)
        for name in names:
            others = sorted(b for a, b in self._companions if a == name and b not in names)
            names += (other for other in others if self._moves_within(other, length))
        return names

    def _moves_within(self, name: str, length: int) -> bool:
        values = self.values.get(name, set())
        is_end = any(name in pair and self._is_set_anew(name) for pair in self.bounds)
        inside = all(type(value) is int and -1 <= value <= length + 1 for value in values)
        return inside and (len(values) > 1 or is_end)

    def _is_set_anew(self, name: str) -> bool:
        stores = (n for n in self.code.every(ast.Name) if isinstance(n.ctx, ast.Store))
        return sum(node.id == name for node in stores) > 1
