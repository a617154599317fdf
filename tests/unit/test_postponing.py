"""Imports and dataclasses that the page leaves until they are needed."""

import ast
import dataclasses
import sys

import pytest

import postponed
from gaps.cli.site.postponing import postpone_dataclasses, postpone_imports

SOURCE = '''
"""A module."""
from __future__ import annotations
import colorsys
from dataclasses import dataclass, replace
from this_is_missing import Annotation
from math import floor, pi as half_turn, tau
from fractions import Fraction
from numbers import Real

type Shares = list[Fraction]

def larger[Size: Real](one: Size, other: Size) -> Size:
    return max(one, other)

@dataclass(frozen=True)
class Point:
    x: Annotation
    y: float = tau

@dataclass(frozen=True)
class Spot(Point):
    name: str = "spot"

def hue(scale=floor(1.5)):
    return len(colorsys.rgb_to_hsv(1, 0, 0)) * half_turn * scale

def mistake():
    return nothing
'''


@pytest.fixture
def module(monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    monkeypatch.setattr(postponed, "_waiting", [])
    tree = ast.parse(SOURCE)
    postpone_dataclasses(tree)
    postpone_imports(tree, lambda source: source != "__future__")
    module = type(sys)("gaps.example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(compile(tree, "example", "exec"), vars(module))
    return module


def test_an_import_waits_for_its_first_use_unless_the_module_itself_runs_it(module):
    assert {"floor", "tau"} <= vars(module).keys()
    assert "colorsys" not in sys.modules
    assert module.hue() == pytest.approx(3 * 3.14159)
    assert module.colorsys is sys.modules["colorsys"]
    with pytest.raises(NameError, match="nothing"):
        module.mistake()


def test_a_type_alias_or_a_bound_imports_nothing_until_it_is_read(module):
    assert module.larger(1, 2) == 2
    assert not {"Fraction", "Real"} & vars(module).keys()
    assert repr(module.Shares.__value__) == "list[fractions.Fraction]"


def test_a_postponed_dataclass_is_the_library_s_from_its_first_use(module):
    assert "__eq__" not in vars(module.Point)
    spot = module.Spot(1, name="here")
    assert dataclasses.astuple(spot) == (1, module.tau, "here")
    assert {spot, module.Spot(1, name="here")} == {dataclasses.replace(spot)}
    assert module.Point(1) != module.Point(2)
    with pytest.raises(dataclasses.FrozenInstanceError):
        spot.x = 2


def test_its_fields_can_be_asked_for_before_it_has_an_instance(module):
    assert [field.name for field in dataclasses.fields(module.Spot)] == ["x", "y", "name"]


def test_catching_up_does_all_that_was_left(module, monkeypatch):
    monkeypatch.setitem(sys.modules, "this_is_missing", type("Found", (), {"Annotation": int}))
    list(postponed.catching_up())
    assert {"colorsys", "half_turn", "replace", "Annotation"} <= vars(module).keys()
    assert "__eq__" in vars(module.Point)
