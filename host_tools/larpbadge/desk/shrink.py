"""Rewrites firmware source before it is compiled, so that it takes less of the badge's RAM.

MicroPython interns every name of every module that it loads, for good, and doubles its table when
that fills. So names that nothing outside can use are given the same few short ones in every module.
Lines keep their numbers, so that a traceback still points into the real source.
"""

import ast
from collections.abc import Iterable, Iterator

# A line, the first and the last byte in it, and what is to stand there.
Edit = tuple[int, int, int, str]


# MicroPython has these names built in, so they cost no RAM and no search when a module loads.
_FREE = ("isalpha", "isdigit", "islower", "isspace", "isupper", "popitem", "rindex", "rstrip")


def keywords(sources: Iterable[bytes]) -> set[str]:
    """Every name by which an argument is passed anywhere: parameters so named must keep it."""
    trees = (ast.parse(source) for source in sources)
    return {n.arg for t in trees for n in ast.walk(t) if isinstance(n, ast.keyword) and n.arg}


def _renames(scope: ast.AST, names: dict[str, str]) -> Iterator[Edit]:
    for node in ast.walk(scope):
        if isinstance(node, ast.Name):
            name, start = node.id, node.col_offset
        elif isinstance(node, ast.arg):
            name, start = node.arg, node.col_offset
        else:
            continue
        if name in names:
            yield node.lineno, start, start + len(name.encode()), names[name]


def _private(tree: ast.Module, alone: bool) -> Iterator[Edit]:
    """A module's own functions and constants. Names that it rebinds stay, for debugging."""
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    assigned = [node for node in tree.body if isinstance(node, ast.Assign)]
    names = [node.name for node in functions]
    names += [n.id for a in assigned for n in ast.walk(a.targets[0]) if isinstance(n, ast.Name)]
    rebound = {n for node in ast.walk(tree) if isinstance(node, ast.Global) for n in node.names}
    own = [n for n in dict.fromkeys(names) if n[0] == "_" and n[:2] != "__" and n not in rebound]
    short = {name: f"_{number}" if alone else name for number, name in enumerate(own)}
    yield from _renames(tree, short)
    for function in functions:
        if function.name in short:
            yield function.lineno, 4, 4 + len(function.name.encode()), short[function.name]
    for node in assigned:
        target, value = node.targets[0], node.value
        number = isinstance(value, ast.Constant) and type(value.value) is int
        if number and isinstance(target, ast.Name) and target.id in short and target.id.isupper():
            yield value.lineno, value.col_offset, value.col_offset, "const("
            end = value.end_col_offset or 0
            yield value.lineno, end, end, ")"


def _parameters(tree: ast.Module, kept: set[str]) -> Iterator[Edit]:
    for top in tree.body:
        for function in top.body if isinstance(top, ast.ClassDef) else [top]:
            if isinstance(function, ast.FunctionDef):
                # Left alone too: what the function rebinds by `import` or `as`, and its defaults.
                fixed = kept | {"self"}
                for node in ast.walk(function):
                    if isinstance(node, ast.alias | ast.ExceptHandler | ast.FunctionDef):
                        fixed.add(getattr(node, "asname", None) or node.name or "")
                    elif isinstance(node, ast.Nonlocal):
                        fixed.update(node.names)
                for default in function.args.defaults:
                    fixed.update(n.id for n in ast.walk(default) if isinstance(n, ast.Name))
                names = [arg.arg for arg in function.args.args if arg.arg not in fixed]
                yield from _renames(function, dict(zip(names, _FREE, strict=False)))


def _for_type_checkers(node: ast.stmt) -> bool:
    subject = node.test if isinstance(node, ast.If) else getattr(node, "targets", [None])[0]
    return isinstance(subject, ast.Name) and subject.id == "TYPE_CHECKING"


def shrink(source: bytes, kept: set[str], alone: bool = True) -> bytes:
    """A module that will share a namespace is not `alone`, and keeps its own names."""
    tree, lines = ast.parse(source), source.split(b"\n")
    edits = {*_private(tree, alone), *_parameters(tree, kept)}
    for line, start, end, text in sorted(edits, reverse=True):
        lines[line - 1] = lines[line - 1][:start] + text.encode() + lines[line - 1][end:]
    for node in filter(_for_type_checkers, tree.body):
        for line in range(node.lineno - 1, node.end_lineno or 0):
            lines[line] = b""
    return b"\n".join(lines)


def bare(source: bytes) -> bytes:
    """Without comments, docstrings or annotations, for what the badge compiles at every wake.

    A top-level `if` that defines a function is compiled only when it is entered.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    for node in tree.body:
        if isinstance(node, ast.If) and isinstance(node.body[0], ast.FunctionDef):
            node.body = ast.parse(f"exec({ast.unparse(ast.Module(node.body, []))!r})").body
    return ast.unparse(tree).replace("    ", " ").encode() + b"\n"
