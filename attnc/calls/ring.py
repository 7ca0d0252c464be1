"""Takes a call through `form-ring`, and lists what the pass wrote for a rank to follow."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from mlir import ir

from attnc import dialects
from attnc.calls import jit
from attnc.calls.dispatch import Choice, Dispatcher, Given
from attnc.calls.specialize import for_any_length
from attnc.codegen.host.entry import choose_entry
from attnc.dialects import ring
from attnc.dialects.attn import RING_ORDERS
from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend.call import attention_module
from attnc.frontend.spec import Spec
from attnc.ir import types
from attnc.ir.rewrite import body, captured, ops, symbols
from attnc.passes import pipeline
from attnc.passes.tile.form_ring import FormRing
from attnc.runtime.process import compiling


class Block(NamedTuple):
    """A function to compile. Its text names no size, rank or order, so all rings share its code."""

    text: str
    target: str | None = None


def _block_module(text: str, context: ir.Context) -> ir.Module:
    return ir.Module.parse(text, context)


blocks = Dispatcher(
    lambda block, arrays, numbers, site: Choice(jit.program_for(block.text, _block_module, site))
)


class Instruction(NamedTuple):
    """One op as plain values, which need no MLIR context. SSA values are numbers."""

    name: str
    operands: tuple[int, ...]
    results: tuple[int, ...]
    element: str  # Of the first result, as is the shape.
    shape: list[int | None]
    attributes: dict[str, Any]  # A callee is a `Block` or a `Listing`.
    regions: tuple[Listing, ...]
    last_uses: tuple[int, ...]  # The values of its listing that are not needed after it.


class Listing(NamedTuple):
    """The last instruction's operands are its results."""

    arguments: tuple[int, ...]
    instructions: tuple[Instruction, ...]


def check_order(order: Any) -> None:
    if not isinstance(order, str) or order not in RING_ORDERS:
        raise ValueError(f"order must be one of {list(RING_ORDERS)}, got {order!r}")


def specialized(
    spec: Spec, arrays: Mapping[str, Given], numbers: Mapping[str, Any], size: int
) -> Spec:
    """The whole spec of the call on one rank's shards, once it is checked."""
    if spec.layout == "THD":
        raise ValueError("a ring's layout must be 'BHSD', 'BSHD' or 'BSH', got 'THD'")
    whole = for_any_length(spec._replace(return_lse=True), arrays, numbers, size)
    if whole.repeats_value:
        raise ValueError("in a ring, key and value must have one number of heads")
    for name in ("query", "key"):
        length = arrays[name].shape[-3 if spec.layout == "BSHD" else -2]
        if spec.ring == "zigzag" and length % 2:
            raise ValueError(f"in zigzag order, {name} must have an even length, got {length}")
        if length * size > MAX_EXTENT:
            raise ValueError(f"{name} must be at most {MAX_EXTENT} long over all the ranks")
    return whole


@functools.lru_cache(maxsize=256)
def steps(spec: Spec, size: int) -> Listing:
    """The `@main` of a call that is marked for the ring."""
    with compiling():
        module = attention_module(spec, dialects.new_context())
        pipeline.run(module, [FormRing(size)])
        return _Lister(module).callee("main")  # type: ignore[return-value]


class _Lister:
    def __init__(self, module: ir.Module) -> None:
        self.module, self.numbers = module, dict[ir.Value, int]()
        self.callee = functools.cache(self._callee)

    def _callee(self, name: str) -> Block | Listing:
        function = symbols(self.module.operation)[name]
        if ring.BLOCK not in function.attributes:
            return self._listing(body(function))
        alone = ir.Module.parse(str(self.module), self.module.context)
        choose_entry(alone, name)
        return Block(str(alone))

    def _numbers(self, values: Any) -> tuple[int, ...]:
        return tuple(self.numbers.setdefault(x, len(self.numbers)) for x in values)

    def _listing(self, block: ir.Block) -> Listing:
        live = {*block.arguments, *(x for op in ops(block) for x in op.results)}
        found = []
        for op in reversed(ops(block)):
            last_uses = live & {*captured(op), *op.results}
            live -= last_uses
            kind = next((x.type for x in op.results), None)
            found.append(
                Instruction(
                    op.name,
                    self._numbers(op.operands),
                    self._numbers(op.results),
                    str(types.element(kind)),
                    types.extents(kind) if isinstance(kind, ir.ShapedType) else [],
                    {name: self._plain(x) for name, x in op.attributes.items()},
                    tuple(self._listing(region.blocks[0]) for region in op.regions),
                    self._numbers(last_uses),
                )
            )
        return Listing(self._numbers(block.arguments), tuple(reversed(found)))

    def _plain(self, attribute: ir.Attribute) -> Any:
        if isinstance(attribute, ir.FlatSymbolRefAttr):
            return self.callee(attribute.value)
        if isinstance(attribute, ir.ArrayAttr):
            return [self._plain(x) for x in attribute]
        if isinstance(attribute, ir.DenseI64ArrayAttr):
            return [None if ir.ShapedType.is_dynamic_size(x) else x for x in attribute]
        return getattr(attribute, "value", None)
