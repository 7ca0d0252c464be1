"""Imports point one way, and nothing below the tile level knows attention."""

import ast
import functools
import graphlib

import pytest
from support import ROOT

BASICS = {"errors", "libllvm", "progress", "targets"}
# What each part may import, beside itself and the basics. The package itself is "".
ORDER = "api calls passes expansions kernels codegen analysis frontend dialects ir"
BELOW = {name: set(ORDER.partition(name)[2].split()) for name in ORDER.split()}
BELOW["api"] |= {"runtime", "sources"}
BELOW["calls"] |= {"runtime"}
BELOW |= {
    "": {"api", "runtime"},
    "sources": {"frontend", "ir"},
    "cli": {"", "api", *BELOW["api"]},
    "flash_attn": {"torch", "api", "calls", "frontend"},
    "torch": {"api", "calls", "frontend", "runtime", "dialects", "ir"},
    "jax": {"api", "calls", "frontend", "runtime"},
    "runtime": {"dialects", "ir"},
}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "attnc").rglob("*.py")
}


def eager_nodes(node):
    """Those that run when the module is loaded."""
    for child in ast.iter_child_nodes(node):
        is_for_types = isinstance(child, ast.If) and "TYPE_CHECKING" in ast.unparse(child.test)
        if not is_for_types and not isinstance(child, ast.FunctionDef):
            yield from (child, *eager_nodes(child))


@functools.cache
def imports(module, nodes=ast.walk):
    names = set()
    for node in nodes(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            names |= {name if name in FILES else node.module for name in inner}
    return names


def own_imports(module, nodes=ast.walk):
    return imports(module, nodes) & FILES.keys()


def part(module):
    return module.partition(".")[2].partition(".")[0]


def test_imports_point_down():
    def is_allowed(module, other):
        if (part(module), part(other)) in (("api", "torch"), ("api", "jax"), ("sources", "torch")):
            return other not in own_imports(module, eager_nodes)
        return part(other) in {part(module), *BASICS, *BELOW.get(part(module), ())}

    assert [(a, b) for a in FILES for b in own_imports(a) if not is_allowed(a, b)] == []


def test_no_modules_import_each_other():
    graphlib.TopologicalSorter({x: own_imports(x) for x in FILES}).prepare()


def test_only_their_own_folders_load_torch():
    loaders = {
        x for x in FILES for name in imports(x, eager_nodes) if name.split(".")[0] == "torch"
    }
    assert set(map(part, loaders)) == {"torch", "flash_attn", "sources"}
    assert not own_imports("attnc.sources", eager_nodes) & loaders


@pytest.mark.parametrize(
    "below",
    [
        *("passes.cpu", "passes.schedule", "passes.gpu", "passes.host", "codegen"),
        *("dialects.sched", "dialects.tile", "runtime"),
    ],
)
def test_nothing_below_the_tile_level_reaches_attention(below):
    pending = [(x,) for x in FILES if f"{x}.".startswith(f"attnc.{below}.")]
    assert pending
    seen = {"attnc.dialects"}  # It only makes contexts, in which it registers every op.
    while pending:
        path = pending.pop()
        assert path[-1] not in ("attnc.dialects.attn", "attnc.dialects.indexed"), " -> ".join(path)
        pending += [(*path, x) for x in own_imports(path[-1]) - seen]
        seen |= own_imports(path[-1])
