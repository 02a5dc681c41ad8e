"""The shape that docs/architecture.md describes."""

import ast
import graphlib
import re
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = {"badge": ROOT / "firmware" / "badge", "larpbadge": ROOT / "host_tools" / "larpbadge"}

# Lowest first. A part may import only those before it.
LAYERS = {
    "badge": "modules rulesets details settings store drivers screen menus radio body session "
    "shell field system games",
    "larpbadge": "errors bundle language files chips boards loopback rulesets tables game build "
    "usb record field gate virtual browser cases odds printing report kit desk games cli __main__",
}
RULE_SETS = ("house", "sword")
MAY_NAME_RULE_SETS = {"badge.rulesets"}
MOST_FILES = 14


def modules():
    for package, folder in PACKAGES.items():
        for path in sorted(folder.rglob("*.py")):
            name = ".".join([package, *path.relative_to(folder).with_suffix("").parts])
            yield name.removesuffix(".__init__"), path


MODULES = dict(modules())
TREES = {name: ast.parse(path.read_text("utf-8")) for name, path in MODULES.items()}


def nodes_that_run(node):
    """All below `node`, less what is there only for mypy or for a reader."""
    for child in ast.iter_child_nodes(node):
        for_mypy = isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"
        docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
        if not for_mypy and not docstring:
            yield child
            yield from nodes_that_run(child)


def imports(name, tree=None):
    """Our modules that this one imports, at its top or inside a function."""
    package = name if MODULES[name].stem == "__init__" else name.rpartition(".")[0]
    found = set()
    for node in nodes_that_run(tree or TREES[name]):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            inner = {f"{source}.{alias.name}" for alias in node.names}
            found |= {each if each in MODULES else source for each in inner}
    return found & MODULES.keys() - {name}


# A `types` module holds annotations, and never reaches the badge.
IMPORTS = {name: imports(name) for name in MODULES if not name.endswith(".types")}


def height(name):
    package, part, *_ = name.split(".")
    return list(PACKAGES).index(package), LAYERS[package].split().index(part)


def test_no_modules_import_each_other_in_a_circle():
    assert len(list(graphlib.TopologicalSorter(IMPORTS).static_order())) >= len(IMPORTS)


def test_imports_point_down_the_layers():
    """The package `games` is itself empty, and is imported to list its folders."""
    upward = [
        f"{name} imports {other}"
        for name, others in IMPORTS.items()
        for other in sorted(others - PACKAGES.keys() - {"larpbadge.games"})
        if height(other) > height(name)
    ]
    assert upward == []


def is_resident(name):
    return any(ast.unparse(node) == "RESIDENT = True" for node in TREES[name].body)


def test_what_stays_in_ram_holds_nothing_that_is_dropped():
    """It would stay all the same, and the next import would load a second copy."""
    residents = set(filter(is_resident, IMPORTS))
    assert "badge.session" in residents
    for name in residents:
        at_the_top = ast.Module([n for n in TREES[name].body if isinstance(n, ast.ImportFrom)], [])
        assert imports(name, at_the_top) <= residents, name


def rule_set_of(name):
    _, *path = name.split(".")
    return path[1] if len(path) > 1 and path[0] == "games" else None


def test_only_a_rule_set_imports_its_own_modules():
    strangers = [
        f"{name} imports {other}"
        for name, others in IMPORTS.items()
        for other in sorted(others)
        if rule_set_of(other) not in (None, rule_set_of(name))
    ]
    assert strangers == []


def names_used(name):
    """The words in a module's identifiers and in its strings that are keys or routes."""
    for node in nodes_that_run(TREES[name]):
        for field in ("id", "attr", "name", "arg", "value"):
            text = getattr(node, field, None)
            if isinstance(text, str) and " " not in text:
                yield from re.findall("[a-z]+", text.lower())


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_only_its_folders_and_the_one_list_name_a_rule_set(rule_set):
    naming = {name for name in MODULES if rule_set in names_used(name)}
    assert any(rule_set_of(name) == rule_set for name in naming)
    assert {name for name in naming if rule_set_of(name) != rule_set} == MAY_NAME_RULE_SETS


def test_no_folder_but_cli_is_a_heap():
    sizes = Counter(path.parent for path in MODULES.values() if path.stem != "__init__")
    del sizes[PACKAGES["larpbadge"] / "cli"]
    assert {str(path.relative_to(ROOT)): n for path, n in sizes.items() if n > MOST_FILES} == {}
