"""Rewrites a module so that an import which only its functions use waits for its first use.

py/postponed.py is what then makes the import.
"""

import ast
from collections.abc import Callable, Iterator

type Source = tuple[str, int, str]  # a module, the dots before it, and its member or ""

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
HOOK = "__builtins__ = __import__('postponed').Imports(globals(), {})"


def postpone_imports(tree: ast.Module, may_wait: Callable[[str], bool]) -> None:
    """`may_wait` is asked about the name of the module that is imported, as it is written."""
    needed = set(_names_run_on_import(tree))
    sources: dict[str, Source] = {}
    for statement in list(tree.body):
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in list(statement.names):
                name, source = alias.asname or alias.name, _source(statement, alias)
                if source and name not in needed and may_wait("." * source[1] + source[0]):
                    sources[name] = source
                    statement.names.remove(alias)
            if not statement.names:
                tree.body.remove(statement)
    if sources:
        opening = next((n for n, part in enumerate(tree.body) if not _must_lead(part)), 0)
        tree.body[opening:opening] = ast.parse(HOOK.format(sources)).body


def postpone_dataclasses(tree: ast.Module) -> None:
    for place, statement in reversed(list(enumerate(tree.body))):
        if isinstance(statement, ast.ImportFrom) and statement.module == "dataclasses":
            ours = [alias for alias in statement.names if alias.name == "dataclass"]
            if ours:
                replacement = ast.ImportFrom("postponed", ours, 0)
                tree.body.insert(place + 1, ast.copy_location(replacement, statement))


def _source(statement: ast.Import | ast.ImportFrom, alias: ast.alias) -> Source | None:
    if alias.name == "*" or "." in alias.name:
        return None
    if isinstance(statement, ast.Import):
        return alias.name, 0, ""
    return statement.module or "", statement.level, alias.name


def _names_run_on_import(node: ast.AST) -> Iterator[str]:
    """All but those in functions' bodies, annotations and aliases. `__all__` has them as text."""
    if isinstance(node, ast.TypeAlias | ast.TypeVar):
        return
    if isinstance(node, ast.Name):
        yield node.id
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns") or (field == "body" and isinstance(node, FUNCTIONS)):
            continue
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, ast.AST):
                yield from _names_run_on_import(part)


def _must_lead(statement: ast.stmt) -> bool:
    """A docstring, or an import from the future."""
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
