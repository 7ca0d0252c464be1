from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.analysis.symbolic import factors, terms
from attnc.analysis.symbolic.polynomial import product
from attnc.analysis.symbolic.sizes import Sizes
from attnc.analysis.symbolic.tensors import Tensors
from attnc.analysis.tensor_code import erase_unused, tensor_functions
from attnc.ir import emit, types
from attnc.ir.rewrite import body, ops
from attnc.ir.structured import Structured
from attnc.kernels import buffers
from attnc.kernels.matmul.found_matmul import FoundMatmul, dims_of, find
from attnc.kernels.matmul.matmul_kernel import K, M, MatmulKernels, N, Operand
from attnc.kernels.matmul.matmul_operands import as_merged, operand
from attnc.kernels.matmul.matmul_sizes import HAS_FEW_ROWS
from attnc.passes.base import Pass


@dataclass(frozen=True)
class TileMatmuls(Pass):
    """Turn each matmul, or convolution, on floats into a call of a tile-level kernel.

        %t = linalg.transpose %weights
        %p = linalg.matmul %x, %t
        %y = linalg.generic { %p + %bias }     ->     call @matmul(%x, %weights, %y, %bias)

    Transposes and broadcasts of the factors are not copied. Elementwise arithmetic on the result,
    such as a bias, dropout, a residual and a rounding, joins the kernel. A convolution's windows
    are gathered into a matrix first. Sizes left at 0 come from the target's table.
    """

    flag = "tile-matmuls"
    target: str = "cpu"
    m: int = 0
    n: int = 0
    k: int = 0

    def run(self, module: ir.Module) -> None:
        chosen = {name: size for name in "mnk" if (size := getattr(self, name))}
        kernels = MatmulKernels(targets.by_name(self.target), chosen)
        for function in tensor_functions(module, "linalg."):
            nests = filter(None, map(Structured.of, ops(body(function))))
            matmuls = [nest.op for nest in nests if nest.is_matmul and len(nest.op.results)]
            if matmuls:
                sizes = Sizes(function)
                for op in matmuls:
                    if (found := find(op.results[0], sizes)) is not None:
                        with ir.InsertionPoint(found.root.owner), op.location:
                            self._tile(found, kernels, HAS_FEW_ROWS in op.attributes)
                erase_unused(function)

    def _tile(self, found: FoundMatmul, kernels: MatmulKernels, has_few_rows: bool) -> None:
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


def _side(tensors: Tensors, term: terms.Term, found: FoundMatmul) -> Operand:
    """An operand of the epilogue."""
    if term.name != terms.READ:
        return tensors.scalar(term), []
    if not term.positions:
        return buffers.to_buffer(tensors.view(term)[0]), []
    dims = [dim for dim in dims_of(term, found.groups) if dim < 0]
    return operand(tensors, term, found.groups, dims, [])
