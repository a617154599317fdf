"""An action in a control's attribute, and the way back."""

import json
from collections.abc import Mapping
from typing import get_args

from gaps.app.actions import AnyAction

ACTIONS = {kind.__name__: kind for kind in get_args(AnyAction)}


def binding(action: AnyAction) -> str:
    return json.dumps([type(action).__name__, vars(action)], separators=(",", ":"))


def bound_action(text: str, entered: Mapping[str, str] | None = None) -> AnyAction:
    """What is entered in the controls replaces the fields that they are named after."""
    name, fields = json.loads(text)
    for field in fields.keys() & (entered or {}).keys():
        fields[field] = type(fields[field])((entered or {})[field])
    action: AnyAction = ACTIONS[name](**fields)
    return action
