"""Changes to a source's text. One that matches nothing is an error, not a broken site."""

import json
import re
from collections.abc import Callable


class BuildError(Exception):
    """The sources do not fit together."""


def substitute(text: str, pattern: str, make: Callable[[re.Match[str]], str]) -> str:
    changed, count = re.subn(pattern, make, text)
    if not count:
        raise BuildError(f"Nothing matches {pattern}")
    return changed


def replace(text: str, old: str, new: str) -> str:
    return substitute(text, re.escape(old), lambda _: new)


def with_constant(script: str, name: str, value: object) -> str:
    """Fills in a script's `const NAME = null;`."""
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    data = re.sub(r"<(?=/script|script|!--)", r"\\u003c", data, flags=re.IGNORECASE)
    return substitute(
        script, rf"(const|var) {name} = null;.*", lambda m: f"{m[1]} {name} = {data};"
    )
