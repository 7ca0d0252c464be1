"""The base of attnc's ops.

To MLIR they are unregistered ops in generic syntax; a subclass of `Op` gives one its name,
builder, accessors and verifier. IRDL cannot describe them, because it makes all the operands of a
variadic group share one type.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from mlir import ir

from attnc.ir import emit
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import producer, walk


class Op:
    """A typed view of one operation."""

    registry: ClassVar[dict[str, type[Op]]] = {}
    name: ClassVar[str]
    # What `verify` checks before anything else. None is any number.
    operand_count: ClassVar[int | None] = None
    result_count: ClassVar[int | None] = None

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            Op.registry[cls.name] = cls

    def __init__(self, op: ir.Operation) -> None:
        self.op = op

    @classmethod
    def create(
        cls, operands: Sequence[ir.Value] = (), results: Sequence[ir.Type] = (), **attributes: Any
    ) -> Self:
        return cls(emit.operation(cls.name, operands, results, **attributes))

    @classmethod
    def all_in(cls, root: ir.Operation) -> list[Self]:
        return [cls(op) for op in walk(root) if op.name == cls.name]

    @classmethod
    def producing(cls, value: ir.Value) -> Self | None:
        op = producer(value, cls.name)
        return None if op is None else cls(op)

    @property
    def operands(self) -> list[ir.Value]:
        return list(self.op.operands)

    @property
    def result(self) -> ir.Value:
        return self.op.results[0]

    def has(self, attribute: str) -> bool:
        return attribute in self.op.attributes

    def attribute(self, name: str, kind: type, description: str) -> Any:
        found = self.op.attributes[name] if self.has(name) else None
        self.require(isinstance(found, kind), f"needs the attribute '{name}', {description}")
        return found

    def integer(self, name: str) -> int:
        return int(self.attribute(name, ir.IntegerAttr, "an integer").value)

    def set(self, **attributes: Any) -> None:
        """Those that are False are left out."""
        for name, value in attributes.items():
            if value is not False:
                self.op.attributes[name] = emit.attribute(value)

    def require(self, condition: object, message: str) -> None:
        if not condition:
            raise error(self.op, f"'{self.name}' op {message}")

    def verify(self) -> None:
        self.require(not len(self.op.regions), "takes no region")
        for what, found, wanted in (
            ("operands", len(self.op.operands), self.operand_count),
            ("results", len(self.op.results), self.result_count),
        ):
            self.require(wanted in (None, found), f"needs {wanted} {what}, got {found}")
