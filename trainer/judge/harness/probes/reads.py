"""This probe counts the items that a solution reads from its lists, and its calls of an API."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_WHOLE_LIST = ("copy", "count", "sort", "reverse", "__add__", "__iadd__", "__mul__", "extend")


class ReadsProbe:
    """This probe returns the number of reads. It hands the solution lists that count them."""

    def __init__(self, apis: list[str]) -> None:
        self._apis = apis
        self._reads = 0
        probe = self

        class Counted(list[object]):
            def __getitem__(self, place: Any) -> Any:
                found = list.__getitem__(self, place)
                probe._reads += len(found) if isinstance(place, slice) else 1
                return found

            def __iter__(self) -> Iterator[Any]:
                return (self[index] for index in range(len(self)))

            def __reversed__(self) -> Iterator[Any]:
                return (self[index] for index in reversed(range(len(self))))

            def __contains__(self, wanted: object) -> bool:
                return any(item == wanted for item in self)

            def index(self, *args: Any) -> int:
                found = list.index(self, *args)
                probe._reads += found + 1
                return found

        for name in _WHOLE_LIST:
            setattr(Counted, name, self._counting(getattr(list, name), _lengths))
        self._counted = Counted

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        for name in self._apis:
            namespace[name] = self._counting(namespace[name], lambda *_: 1)
        self._reads = 0
        return [self._wrap(argument) for argument in arguments]

    def stop(self) -> int:
        return self._reads

    def _wrap(self, value: Any) -> Any:
        if type(value) is not list:
            return value
        return self._counted(map(self._wrap, value) if value and type(value[0]) is list else value)

    def _counting(self, call: Callable[..., Any], cost: Callable[..., int]) -> Callable[..., Any]:
        def counted(*args: Any, **options: Any) -> Any:
            self._reads += cost(*args)
            return call(*args, **options)

        return counted


def _lengths(*args: Any) -> int:
    return sum(len(argument) for argument in args if isinstance(argument, list))
