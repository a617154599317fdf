"""The controls in some markup, and the action that each would send if it were used at random."""

import re
from html.parser import HTMLParser

from gaps.app import actions
from gaps.web.bindings import bound_action
from gaps.web.input.buttons import BUTTONS

VOID = {"input", "br", "hr", "img", "col", "wbr"}
GROUPS = ("data-submit", "data-change", "data-input")


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.children = tag, attributes, []

    def usable(self, hidden_ids):
        """Itself and all that is inside it, but for what is hidden or disabled."""
        is_off = {"hidden", "disabled"} & self.attributes.keys()
        if not hidden_ids.get(self.attributes.get("id"), is_off):
            yield self
            for child in self.children:
                yield from child.usable(hidden_ids)


class Tree(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.open = [Element("", {})]
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        element = Element(tag, dict(attributes))
        self.open[-1].children.append(element)
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        if tag not in VOID:
            assert self.open.pop().tag == tag


def with_parts(frame, parts):
    for name, part in parts.items():
        [tag] = re.findall(f'<[^<>]* id="{name}"[^<>]*>', frame)
        frame = frame.replace(tag, tag + part)
    return frame


def actions_in(markup, rng, typed, values=None, shown=None):
    """`typed` has, by a field's name, what may be typed into it. `values` is what fields hold."""
    hidden_ids = {name: not is_shown for name, is_shown in (shown or {}).items()}

    def entered(group):
        choices = {}
        for control in group.usable(hidden_ids):
            if name := control.attributes.get("name"):
                choices.setdefault(name, []).extend(choices_of(control, typed, values or {}))
        held = {name: value for name, value in (values or {}).items() if rng.random() < 0.6}
        return {name: held.get(name, rng.choice(each)) for name, each in choices.items() if each}

    for element in Tree(markup).open[0].usable(hidden_ids):
        attributes = element.attributes
        if "data-do" in attributes:
            yield bound_action(attributes["data-do"])
        if "data-button" in attributes:
            yield BUTTONS[attributes["data-button"]]
        if "data-settings" in attributes:
            for name, value in entered(element).items():
                yield actions.Choose(name, value or "off")
        for kind in GROUPS:
            if kind in attributes:
                yield from [bound_action(attributes[kind], entered(element))] * 3


def choices_of(control, typed, values):
    name, kind = control.attributes["name"], control.attributes.get("type", control.tag)
    match kind:
        case "select":
            options = (each for each in control.usable({}) if each.tag == "option")
            return [option.attributes["value"] for option in options]
        case "radio":
            return [control.attributes["value"]]
        case "checkbox":
            return ["", "on"]
        case "hidden":
            return [control.attributes.get("value") or values[name]]
        case "range":
            return [str(n) for n in range(int(control.attributes.get("max", 40)) + 1)]
        case _:
            return typed[name]
