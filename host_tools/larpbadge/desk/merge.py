"""Joins the firmware's resident modules into one, `badge.core`, which stands in for each of them.

On MicroPython an import costs more than its code: the names that modules share are looked up and
listed again for each. Joined, they wake the badge a third sooner and leave it more RAM. The price
is that their top-level names must differ, which the build checks, and that a traceback names their
functions but no lines.
"""

import ast
from importlib.util import resolve_name

from larpbadge.desk.wire import Files

# Each after those whose names it needs while it loads.
RESIDENT = (
    *("store.records", "rules.body", "store.state", "store.journal", "session", "modules"),
    *("drivers.power", "drivers.buttons", "drivers.board", "drivers.clock", "drivers.entropy"),
    *("screen.words", "screen.style", "screen.view", "screen.font", "screen.layout"),
    *("screen.paint", "ui", "app", "flows.home", "start"),
)
_MODULES = {f"badge.{name}" for name in RESIDENT}

_ALIASES = f"""import sys
for _ in {tuple(sorted(_MODULES))}: sys.modules[_] = sys.modules[__name__]
"""


def path_of(name: str) -> str:
    return "/" + name.replace(".", "/") + ".py"


def _imports(node: ast.ImportFrom, package: str, top: bool) -> str:
    """The statement as it must read inside the joined module."""
    source = resolve_name("." * node.level + (node.module or ""), package)
    statements = []
    for alias in node.names:
        name = alias.asname or alias.name
        if f"{source}.{alias.name}" in _MODULES:
            statements.append(f"{name} = sys.modules[__name__]")
        elif source not in _MODULES:
            statements.append(f"from {source} import {alias.name} as {name}")
        elif name != alias.name:
            statements.append(f"{name} = {alias.name}")
    return "; ".join(statements) or ("" if top else "pass")


def _bound(tree: ast.Module) -> set[str]:
    names = {n.name for n in tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    for node in tree.body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (n for n in ast.walk(node) if isinstance(n, ast.Name))
            names |= {n.id for n in stored if isinstance(n.ctx, ast.Store)}
    return names - {"_"}


def merge(sources: Files) -> bytes:
    joined: list[str] = []
    owners: dict[str, str] = {}
    for name in RESIDENT:
        # Data files are found beside the module, wherever the joined one has been copied.
        beside = f'(__file__[: -len("/core.mpy")] + "{path_of(name)}")'
        text = sources[path_of(name)].decode().replace("__file__", beside)
        tree, lines = ast.parse(text), text.split("\n")
        for bound in _bound(tree):
            if owners.setdefault(bound, name) != name:
                raise ValueError(f"{name} and {owners[bound]} both define {bound}: rename one")
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.level:
                first, last = node.lineno - 1, node.end_lineno or 0
                package = f"badge.{name}".rpartition(".")[0]
                lines[first:last] = [""] * (last - first)
                lines[first] = " " * node.col_offset + _imports(node, package, not node.col_offset)
        joined += lines
    return (_ALIASES + "\n".join(joined)).encode()
