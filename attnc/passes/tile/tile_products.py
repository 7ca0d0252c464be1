from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import emit, types
from attnc.dialects.rewrite import body, ops
from attnc.dialects.structured import Structured
from attnc.passes.base import Pass
from attnc.passes.graph.cleanup import erase_unused, tensor_functions
from attnc.passes.symbolic import factors, terms
from attnc.passes.symbolic.polynomial import product
from attnc.passes.symbolic.sizes import Sizes
from attnc.passes.symbolic.tensors import Tensors
from attnc.passes.tile import buffers
from attnc.passes.tile.found_product import FoundProduct, dims_of, find
from attnc.passes.tile.product_kernel import K, M, N, Operand, ProductKernels
from attnc.passes.tile.product_operands import as_merged, operand

# On a product whose number of rows is dynamic: it is expected to be small.
FEW_ROWS = "attn.few_rows"


@dataclass(frozen=True)
class TileProducts(Pass):
    """Turn each matrix product, or convolution, on floats into a call of a tile-level kernel.

        %t = linalg.transpose %weights
        %p = linalg.matmul %x, %t
        %y = linalg.generic { %p + %bias }     ->     call @product(%x, %weights, %y, %bias)

    Transposes and broadcasts of the factors are not copied. Elementwise arithmetic on the result,
    such as a bias, dropout, a residual and a rounding, joins the kernel. A convolution's windows
    are gathered into a matrix first. Sizes left at 0 come from the target's table.
    """

    flag = "tile-products"
    target: str = "cpu"
    m: int = 0
    n: int = 0
    k: int = 0

    def run(self, module: ir.Module) -> None:
        chosen = {name: size for name in "mnk" if (size := getattr(self, name))}
        kernels = ProductKernels(targets.by_name(self.target), chosen)
        for function in tensor_functions(module, "linalg."):
            nests = filter(None, map(Structured.of, ops(body(function))))
            products = [nest.op for nest in nests if nest.is_product and len(nest.op.results)]
            if products:
                sizes = Sizes(function)
                for op in products:
                    if (found := find(op.results[0], sizes)) is not None:
                        with ir.InsertionPoint(found.root.owner), op.location:
                            self._tile(found, kernels, FEW_ROWS in op.attributes)
                erase_unused(function)

    def _tile(self, found: FoundProduct, kernels: ProductKernels, has_few_rows: bool) -> None:
        tensors, root, groups = Tensors(found.elements), found.root, found.groups
        tensors.check_slices()
        narrow, wide = found.lhs[-1].element.type, types.accumulator(found.lhs[0].element.type)
        is_half = types.is_half(narrow) and narrow == found.rhs[-1].element.type
        scalar = narrow if is_half and wide == types.f32() else wide
        operands = []
        for sources, dims in ((found.lhs, (M, K)), (found.rhs, (K, N))):
            last = [x for dim in dims for x in groups[dim][-1:]]
            term = factors.best(sources, scalar, last).element
            operands.append(operand(tensors, term, groups, dims, last))

        own = list(dict.fromkeys(d for x in found.order for d in groups if x in groups[d]))
        if M not in own:
            own.insert(len(own) - 1, M)
        extents = [tensors.sizes.emit(product(x.extent for x in groups[dim])) for dim in own]
        shape = zip(types.extents(root.type), tensors.sizes.shape(root), strict=True)
        buffer = emit.allocate(
            [emit.constant(tensors.sizes.emit(x)) if n is None else n for n, x in shape],
            root.type.element_type,
        )
        operands.append((as_merged(buffer, extents), own))
        operands += [_side(tensors, term, found) for term in found.operands]
        kernels.call(operands, found.epilogue, has_few_rows)
        tensors.sizes.alias(new := buffers.to_tensor(buffer), root)
        root.replace_all_uses_with(new)


def _side(tensors: Tensors, term: terms.Term, found: FoundProduct) -> Operand:
    """An operand of the epilogue."""
    if term.name != terms.READ:
        return tensors.scalar(term), []
    if not term.positions:
        return buffers.to_buffer(tensors.view(term)[0]), []
    dims = [dim for dim in dims_of(term, found.groups) if dim < 0]
    return operand(tensors, term, found.groups, dims, [])
