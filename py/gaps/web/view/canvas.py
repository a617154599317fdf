"""The parts of the page that are drawn, and what each holds. It needs no browser."""

from collections.abc import Callable
from typing import Any

type Element = Any
type Values = dict[str, object]  # by place: an element's id, a space, and what of it is set

ATTRIBUTE = "@"  # starts the name of one, where any other name is a property's


def set_attribute(element: Element, name: str, value: str) -> None:
    """An empty value removes it."""
    if value:
        element.setAttribute(name, value)
    else:
        element.removeAttribute(name)


class Slot:
    """An element's property, written only when it changes: each write crosses into JavaScript."""

    def __init__(self, element: Element, name: str, value: object) -> None:
        self.element, self._name, self.value = element, name, value

    def set(self, value: object) -> None:
        if value != self.value:
            self.value = value
            self._write(value)

    def _write(self, value: Any) -> None:
        setattr(self.element, self._name, value)


class Attribute(Slot):
    """An empty or false value removes it."""

    _given: object = ...

    def set(self, value: object) -> None:
        if value is not self._given:
            self._given = value
            super().set(str(value or "").lower())

    def _write(self, value: Any) -> None:
        set_attribute(self.element, self._name, value)


class Canvas:
    def __init__(self, find: Callable[[str], Element], held: Values | None = None) -> None:
        """`held` is what the page shows already."""
        self.find = find
        self._held = held or {}
        self._slots: dict[str, Slot] = {}

    def slot(self, element_id: str, name: str = "textContent") -> Slot:
        return self._add(Slot, element_id, name, f"{element_id} {name}")

    def attribute(self, element_id: str, name: str) -> Slot:
        return self._add(Attribute, element_id, name, f"{element_id} {ATTRIBUTE}{name}")

    def values(self) -> Values:
        return {place: slot.value for place, slot in self._slots.items() if slot.value is not ...}

    def _add(self, kind: type[Slot], element_id: str, name: str, place: str) -> Slot:
        self._slots[place] = kind(self.find(element_id), name, self._held.get(place, ...))
        return self._slots[place]
