from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import emit, memory, types
from attnc.dialects.rewrite import block_of, body, ops, users
from attnc.dialects.structured import Structured
from attnc.passes.base import Pass
from attnc.passes.graph.cleanup import erase_unused, tensor_functions
from attnc.passes.symbolic import factors, terms
from attnc.passes.symbolic.elements import Elements, index_of
from attnc.passes.symbolic.polynomial import product
from attnc.passes.symbolic.sizes import Sizes
from attnc.passes.symbolic.tensors import Axes, Tensors, cast, insert_unit_axis, is_viewable
from attnc.passes.symbolic.terms import Position, Term
from attnc.passes.tile.product_kernel import K, M, N, ProductKernels


@dataclass(frozen=True)
class TileProducts(Pass):
    """Turn each matrix product, or convolution, on floats into a call of a tile-level kernel.

        %t = linalg.transpose %weights
        %y = linalg.matmul %x, %t          ->      call @product(%x, %weights, %y)

    Transposes and broadcasts of the factors are not copied, and a rounding of the result joins the
    kernel. A convolution's windows are gathered into a matrix first.
    """

    flag = "tile-products"
    target: str = "cpu"

    def run(self, module: ir.Module) -> None:
        kernels = ProductKernels(targets.by_name(self.target))
        for function in tensor_functions(module, "linalg."):
            nests = filter(None, map(Structured.of, ops(body(function))))
            products = [nest.op for nest in nests if nest.is_product and len(nest.op.results)]
            if products:
                sizes = Sizes(function)
                for op in products:
                    _tile(op.results[0], Elements(sizes), kernels)
                erase_unused(function)


def _rounded(result: ir.Value, elements: Elements) -> ir.Value:
    """The result of the one op that only rounds this, or else this."""
    following = users(result)
    if len(following) != 1 or Structured.of(following[0]) is None or not following[0].results:
        return result
    root = following[0].results[0]
    at = list(map(index_of, elements.axes(root)))
    is_alike = elements.sizes.shape(root) == elements.sizes.shape(result)
    rounding = Term("arith.truncf", root.type.element_type, (terms.read(result, at),))
    is_here = following[0].block == block_of(result)
    return (
        root if is_alike and is_here and elements.open(terms.read(root, at)) == rounding else result
    )


def _last_run(order: Sequence[Position], wanted: frozenset[Position]) -> list[Position]:
    runs = [list(run) for kept, run in itertools.groupby(order, wanted.__contains__) if kept]
    return runs[-1] if runs else []


def _tile(result: ir.Value, elements: Elements, kernels: ProductKernels) -> None:
    axes = elements.axes(result)
    order, at = [x for own in axes for x in own], list(map(index_of, axes))
    found = elements.reduction(terms.read(result, at))
    if found is None or found.term.name != "arith.mulf" or not found.over or not order:
        return
    if result.type.element_type.width < 16 or any(x.type.width < 16 for x in found.term.walk()):
        return
    sources = [factors.sources(elements, x) for x in found.term.operands]
    lhs, rhs = sorted(sources, key=lambda own: order[-1] in own[-1].element.positions)
    left, right = (own[-1].element.positions for own in (lhs, rhs))
    if order[-1] not in right - left or not set(found.over) <= left & right:
        return
    groups = {M: _last_run(order, left - right), N: _last_run(order, right - left)}
    groups[K] = list(found.over)
    batch = [x for x in order if x not in (*groups[M], *groups[N])]
    groups |= {dim: [x] for dim, x in enumerate(batch)}
    root = result if found.initial else _rounded(result, elements)
    narrow = lhs[-1].element.type
    is_half = types.is_half(narrow) and narrow == rhs[-1].element.type
    wide = types.accumulator(result.type)
    scalar = narrow if is_half and wide == types.f32() else wide

    tensors, last = Tensors(elements), root.owner.operation
    with ir.InsertionPoint(last), last.location:
        tensors.check_slices()
        factor, other = [
            _factor(tensors, own, scalar, groups, dims, last_dims)
            for own, dims, last_dims in ((lhs, (M, K), (K,)), (rhs, (K, N), (K, N)))
        ]
        dims = list(dict.fromkeys(d for x in order for d, own in groups.items() if x in own))
        if M not in dims:
            dims.insert(len(dims) - 1, M)
        extents = [tensors.sizes.emit(product(x.extent for x in groups[dim])) for dim in dims]
        shape = zip(types.extents(root.type), tensors.sizes.shape(root), strict=True)
        buffer = emit.allocate(
            types.contiguous(types.extents(root.type), root.type.element_type),
            [emit.constant(tensors.sizes.emit(size)) for static, size in shape if static is None],
        )
        strides = [emit.product(extents[axis + 1 :]) for axis in range(len(dims))]
        kernels.call(factor, other, (memory.reinterpret(buffer, 0, extents, strides), dims))
        new = emit.value(
            "bufferization.to_tensor", [buffer], root.type, restrict=True, writable=True
        )
        if found.initial is not None:
            tensors.sizes.alias(new, result)
            total = terms.make("arith.addf", found.initial.type, terms.read(new, at), found.initial)
            new = cast(tensors.compute(total, [own[0] if own else None for own in axes]), root.type)
    tensors.sizes.alias(new, root)
    root.replace_all_uses_with(new)


def _factor(
    tensors: Tensors,
    sources: list[factors.Source],
    scalar: ir.Type,
    groups: dict[int, list[Position]],
    dims: tuple[int, int],
    last_dims: tuple[int, ...],
) -> tuple[ir.Value, list[int | None]]:
    """A memref with one axis for each dim that the factor has, and those dims."""
    last = [groups[dim][-1] for dim in last_dims]
    term = factors.best(sources, scalar, last).element
    dim_of: dict[Position | None, int] = {x: dim for dim, own in groups.items() for x in own}
    axes: Axes = []
    if is_viewable(term, last):
        tensor, axes = tensors.view(term)
    runs = [(d, list(run)) for d, run in itertools.groupby(axes, dim_of.get)]
    if not axes or any(dim is not None and run != groups[dim] for dim, run in runs):
        batch = [dim for dim, own in groups.items() if dim >= 0 and own[0] in term.positions]
        runs = [(dim, [*groups[dim]]) for dim in (*batch, *dims) if groups[dim]]
        tensor = tensors.compute(term, [x for _, run in runs for x in run])
    tensor, mapped = tensors.merge(tensor, [run for _, run in runs]), [dim for dim, _ in runs]
    if dims[0] not in mapped:
        tensor = insert_unit_axis(tensor, len(mapped) - 1)
        mapped.insert(len(mapped) - 1, dims[0])
    strided = types.strided(types.extents(tensor.type), scalar)
    return emit.value("bufferization.to_buffer", [tensor], strided, read_only=True), mapped
