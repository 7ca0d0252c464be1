"""Reads a linalg op as a batched matmul, with as many of the ops after it as can join."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.symbolic import factors, terms
from attnc.analysis.symbolic.elements import Elements
from attnc.analysis.symbolic.polynomial import ZERO
from attnc.analysis.symbolic.positions import index_of
from attnc.analysis.symbolic.sizes import RESHAPES, Sizes
from attnc.analysis.symbolic.tensors import walks_of
from attnc.analysis.symbolic.terms import Position, Term
from attnc.ir import types
from attnc.ir.rewrite import block_of, users
from attnc.ir.structured import Structured
from attnc.kernels.matmul.epilogue import Epilogue
from attnc.kernels.matmul.matmul_kernel import K, M, N

Groups = dict[int, list[Position]]  # The positions that count each dim, the slowest first.

_MOST_FOLLOWERS = 8
_MOST_OPERANDS = 4  # Of an epilogue. One may be a whole matrix, for which a GPU needs much room.


@dataclass(frozen=True)
class FoundMatmul:
    """`root` is the last tensor that the kernel stands for, and `order` has its positions."""

    elements: Elements
    root: ir.Value
    order: list[Position]
    groups: Groups
    lhs: list[factors.Source]
    rhs: list[factors.Source]
    epilogue: Epilogue
    operands: list[Term]  # Of the epilogue.


def find(result: ir.Value, sizes: Sizes) -> FoundMatmul | None:
    chain = [result]
    while len(chain) <= _MOST_FOLLOWERS and (follower := _follower(chain[-1])) is not None:
        chain.append(follower)
    for length in range(len(chain), 0, -1):
        is_view = chain[length - 1].owner.name in RESHAPES
        if not is_view and (found := _match(chain[:length], Elements(sizes))):
            return found
    return None


def _follower(tensor: ir.Value) -> ir.Value | None:
    """The result of the only op that uses it, if that is a reshape or works element by element."""
    op, *others = dict.fromkeys(users(tensor)) or [None]
    if op is None or others or len(op.results) != 1 or op.block != block_of(tensor):
        return None
    nest = Structured.of(op)
    fits = op.name in RESHAPES or (nest is not None and not nest.reduced)
    return op.results[0] if fits and isinstance(op.results[0].type, ir.RankedTensorType) else None


def _match(chain: list[ir.Value], elements: Elements) -> FoundMatmul | None:
    def opened(part: Term) -> Term:
        is_inner = part.name == terms.READ and part.tensor in chain[1:]
        inner = elements.open(part) if is_inner else None
        return part if inner is None else inner.rewritten(opened)

    root, axes = chain[-1], elements.axes(chain[-1])
    order = [x for own in axes for x in own]
    formula = opened(terms.read(root, list(map(index_of, axes))))
    total, *others = [x for x in formula.reads if x.tensor in chain] or [formula]
    if others or total.name != terms.READ or total.tensor != chain[0]:
        return None
    if not _is_in_order(total, order, elements) or formula.name == "arith.extf":
        return None
    found = elements.reduction(total)
    if found is None or found.term.name != "arith.mulf" or not found.over or not order:
        return None
    is_float = types.is_float(formula.type)
    if not is_float or any(x.type.width < 16 for x in (formula, total, *found.term.walk())):
        return None
    sources = [factors.sources(elements, x) for x in found.term.operands]
    lhs, rhs = sorted(sources, key=lambda own: order[-1] in own[-1].element.positions)
    left, right = (own[-1].element.positions for own in (lhs, rhs))
    if order[-1] not in right - left or not set(found.over) <= left & right:
        return None
    groups = {M: _last_run(order, left - right), N: _last_run(order, right - left)}
    groups[K] = list(found.over)
    batch = [x for x in order if x not in (*groups[M], *groups[N])]
    groups |= {dim: [x] for dim, x in enumerate(batch)}

    def traced(part: Term) -> Term:
        if part == total and found.initial is not None:
            return terms.make("arith.addf", total.type, total, traced(found.initial))
        return _origin(part, elements) if part.name == terms.READ and part != total else part

    dims = {index_of(groups[dim]): dim for dim in (M, N) if groups[dim]}
    made = Epilogue.of(formula.rewritten(traced), total, dims)
    if made is None or (len(chain) > 1 and not _can_join(made[1], groups)):
        return None
    return FoundMatmul(elements, root, order, groups, lhs, rhs, *made)


def _is_in_order(read: Term, order: Sequence[Position], elements: Elements) -> bool:
    flat = ZERO
    for index, size in zip(read.indices, elements.sizes.shape(read.tensor), strict=True):
        flat = flat * size + index
    return flat == index_of(order)


def _last_run(order: Sequence[Position], wanted: frozenset[Position]) -> list[Position]:
    runs = [list(run) for kept, run in itertools.groupby(order, wanted.__contains__) if kept]
    return runs[-1] if runs else []


def _origin(read: Term, elements: Elements) -> Term:
    """What is behind any broadcasts, moves and widening."""
    source = factors.sources(elements, read)[-1].element
    inner = elements.open(source)
    if inner is not None and inner.name == terms.CONSTANT:
        source = inner
    return terms.convert(source, read.type) if source.type.width >= 16 else read


def _can_join(operands: list[Term], groups: Groups) -> bool:
    """Whether a kernel can read them all where they lie."""
    reads = [x for x in operands if x.name == terms.READ]
    for read in reads:
        walks = walks_of(read)
        wanted = [x for dim in dims_of(read, groups) for x in groups[dim]]
        if walks is None or [x for walk in walks for x in walk.digits] != wanted:
            return False
        if wanted and not types.is_float(read.type):
            return False
    matrices = [x for x in reads if {M, N} <= set(dims_of(x, groups))]
    return len(matrices) <= 1 and len(operands) <= _MOST_OPERANDS


def dims_of(read: Term, groups: Groups) -> list[int]:
    """Those that it depends on: the batch dims, then m and n."""
    dims = (*(dim for dim in groups if dim >= 0), M, N)
    return [dim for dim in dims if read.positions.intersection(groups[dim])]
