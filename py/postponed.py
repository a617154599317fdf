"""Work that a start leaves until it is needed: imports, and the making of dataclasses.

The game is written with plain imports and plain dataclasses, and only the page runs it this way.
gaps/cli/site/postponing.py chooses the imports.
"""

import builtins
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

_waiting: list[Callable[[], object]] = []


class Imports(dict[str, Any]):
    """A module's `__builtins__`, where Python looks for a name that the module does not have.

    What is found goes into the module, so each name comes here only once.
    """

    def __init__(self, module: dict[str, Any], sources: dict[str, tuple[str, int, str]]) -> None:
        self._module, self._sources = module, sources
        if module["__name__"].startswith("gaps."):
            _waiting.extend(partial(self.__getitem__, name) for name in sources)

    def __missing__(self, name: str) -> Any:
        found = (
            self._import(*self._sources[name]) if name in self._sources else vars(builtins)[name]
        )
        self[name] = self._module[name] = found
        return found

    def _import(self, source: str, level: int, member: str) -> Any:
        if not member:
            return __import__(source)
        return getattr(__import__(source, self._module, None, [member], level), member)


class UnmadeFields:
    """Stands for a dataclass's fields, and makes it one when they or an instance are asked for."""

    def __init__(self, kind: Any, make: Callable[[type], object]) -> None:
        def first_instance(instance: object, /, *values: object, **named: object) -> None:
            self.__get__()
            kind.__init__(instance, *values, **named)

        self._kind, self._make = kind, make
        kind.__init__, kind.__dataclass_fields__ = first_instance, self
        _waiting.append(lambda: kind.__dataclass_fields__)

    def __get__(self, *_: object) -> Any:
        del self._kind.__init__, self._kind.__dataclass_fields__
        self._make(self._kind)
        return self._kind.__dataclass_fields__


def dataclass(kind: type | None = None, /, **options: bool) -> Any:
    """As the library's, which takes a millisecond for each class."""
    import dataclasses

    if kind is None:
        return partial(dataclass, **options)
    make = dataclasses.dataclass(**options)
    if options.get("slots") or "__init__" in vars(kind):
        return make(kind)
    UnmadeFields(kind, make)
    return kind


def catching_up() -> Iterator[None]:
    """Does all that is still postponed, with a pause after each piece."""
    while _waiting:
        _waiting.pop()()
        yield
