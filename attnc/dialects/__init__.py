"""attnc's ops and their verifiers. Private."""

from __future__ import annotations

from mlir import ir

from attnc import libllvm
from attnc.dialects import attn, block, grad, norm, parts, ring, rt, sched, tile
from attnc.dialects.definition import Op
from attnc.ir.diagnostics import error, located_errors
from attnc.ir.rewrite import constant_of, walk

# Importing them registers their ops.
_DEFINING_MODULES = (attn, block, grad, norm, parts, ring, rt, sched, tile)
_OWN_DIALECTS = {name.partition(".")[0] for name in Op.registry}
_UPSTREAM_DIALECTS = (
    "affine arith bufferization cf func gpu linalg llvm math memref nvvm scf tensor vector"
)


def new_context() -> ir.Context:
    """A context for one compilation. It starts no threads, so the process may fork."""
    libllvm.use_own_libcall_names()
    context = ir.Context(load_on_create_dialects=[])
    for name in _UPSTREAM_DIALECTS.split():  # Given to the constructor, each is also imported.
        context.get_dialect_descriptor(name)
    context.enable_multithreading(False)
    context.allow_unregistered_dialects = True
    return context


def verify(module: ir.Module) -> None:
    """Run upstream's verifiers, then those of attnc's ops."""
    with located_errors():
        module.operation.verify()
    attn.verify_version(module)
    for op in walk(module.operation):
        if op.name in Op.registry:
            Op.registry[op.name](op).verify()
        elif op.name.partition(".")[0] in _OWN_DIALECTS:
            raise error(op, f"unknown op '{op.name}'")
        elif op.name == "func.func":
            attn.verify_function_marks(op)
        elif op.name in ("memref.dim", "tensor.dim"):  # Upstream allows any axis, then aborts.
            axis, type_ = constant_of(op.operands[1]), op.operands[0].type
            if axis is not None and type_.has_rank and not 0 <= axis < type_.rank:
                raise error(op, f"'{op.name}' op asks for axis {axis} of {type_}")
    for kernel in tile.Kernel.all_in(module):
        kernel.verify()
