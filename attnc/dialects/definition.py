"""How an op is declared: its operands, results and attributes by name, once.

    class Norm(Op):
        name = "attn.norm"
        x = Operand(FLOAT_TENSOR)
        bias = Operand(FLOAT_TENSOR, when="bias")   # There only if the op has that attribute.
        result = Result()
        epsilon = Attribute(REAL)

Each field is then an accessor, `Norm.of(x=..., epsilon=..., result=type)` builds the op, and
`verify` checks counts, kinds and that no attribute is unknown. A subclass adds its own rules.

To MLIR these are unregistered ops in generic syntax. IRDL cannot describe them, because it makes
all the operands of a variadic group share one type.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from mlir import ir

from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import producer, walk


@dataclass(frozen=True)
class TypeKind:
    """The types that an operand or a result may have."""

    description: str
    holds: Callable[[ir.Type], object]


@dataclass(frozen=True)
class AttributeKind:
    """The MLIR class of an attribute, and its conversions from and to a Python value."""

    description: str
    mlir_class: Any
    read: Callable[[Any], Any] = lambda attribute: attribute.value
    write: Callable[[Any], ir.Attribute] = emit.attribute


ANY = TypeKind("anything", lambda type_: True)
INDEX = TypeKind("an index", lambda type_: type_ == types.index())
I32 = TypeKind("an i32", lambda type_: type_ == types.i32())
FLOAT = TypeKind("a float", lambda type_: isinstance(type_, ir.FloatType))
TENSOR = TypeKind("a ranked tensor", lambda type_: isinstance(type_, ir.RankedTensorType))
MEMREF = TypeKind("a memref", types.is_memref)

UNIT = AttributeKind("a unit attribute", ir.UnitAttr, lambda attribute: True)
BOOL = AttributeKind("a bool", ir.BoolAttr, write=ir.BoolAttr.get)
INTEGER = AttributeKind("an integer", ir.IntegerAttr)
REAL = AttributeKind("a float", ir.FloatAttr, write=ir.FloatAttr.get_f64)
STRING = AttributeKind("a string", ir.StringAttr)
TYPE = AttributeKind("a type", ir.TypeAttr)
SYMBOL = AttributeKind("a symbol", ir.FlatSymbolRefAttr, write=ir.FlatSymbolRefAttr.get)
INTEGERS = AttributeKind("an array of i64", ir.DenseI64ArrayAttr, list)
NAMES = AttributeKind(
    "an array of names",
    ir.ArrayAttr,
    lambda attribute: [str(x).strip('"') for x in attribute],
    lambda names: ir.ArrayAttr.get(list(map(ir.StringAttr.get, names))),
)


class _Field:
    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


class Operand(_Field):
    """One operand. With `when`, it is there only if the op has that attribute or passes that test,
    and reads as None otherwise. Building the op sets such an attribute, unless it is declared."""

    side = "operands"
    rank = 1

    def __init__(
        self, kind: TypeKind = ANY, when: str | Callable[[Any], object] | None = None
    ) -> None:
        self.kind, self.when = kind, when

    def count(self, op: Op) -> int | None:
        """How many values it stands for. None is all that the other fields leave."""
        if self.when is None:
            return 1
        return int(op.has(self.when) if isinstance(self.when, str) else bool(self.when(op)))

    def __get__(self, op: Op, owner: type) -> Any:
        return next(iter(op.groups(self.side)[self.name]), None)


class Operands(Operand):
    """Any number of operands: all that the op's other fields leave."""

    rank = 2

    def count(self, op: Op) -> int | None:
        return None

    def __get__(self, op: Op, owner: type) -> list[ir.Value]:
        return op.groups(self.side)[self.name]


class NamedOperands(Operands):
    """One operand for each of the names in the attribute `names`."""

    rank = 1

    def __init__(self, kind: TypeKind, names: str) -> None:
        super().__init__(kind)
        self.names = names

    def count(self, op: Op) -> int | None:
        return len(getattr(op, self.names))


class Result(Operand):
    side = "results"


class Results(Operands):
    side = "results"


class Attribute(_Field):
    """An attribute, as a Python value. One that is not `required` reads as None if it is absent.

    `key` is its name in the IR, where that is not the field's.
    """

    def __init__(self, kind: AttributeKind, required: bool = True, key: str = "") -> None:
        self.kind, self.required, self._key = kind, required, key

    @property
    def key(self) -> str:
        return self._key or self.name

    def __get__(self, op: Op, owner: type) -> Any:
        found = op.op.attributes.get(self.key)
        if found is None and not self.required:
            return None
        message = f"needs the attribute '{self.key}', {self.kind.description}"
        op.require(isinstance(found, self.kind.mlir_class), message)
        return self.kind.read(found)

    def encode(self, value: Any) -> ir.Attribute | None:
        if value is None or isinstance(value, ir.Attribute):
            return value
        return self.kind.write(value)


class Flag(Attribute):
    """A unit attribute, as a bool."""

    def __init__(self, key: str = "") -> None:
        super().__init__(UNIT, required=False, key=key)

    def __get__(self, op: Op, owner: type) -> bool:
        return bool(super().__get__(op, owner))

    def encode(self, value: Any) -> ir.Attribute | None:
        return ir.UnitAttr.get() if value else None


def _place(field: Operand) -> int:
    return field.rank


class Op:
    """A typed view of one operation.

    Operands come by their `rank`, and then in the order of their fields, a base class's first.
    """

    registry: ClassVar[dict[str, type[Op]]] = {}
    name: ClassVar[str]
    values: ClassVar[dict[str, dict[str, Operand]]]  # The fields of "operands" and of "results".
    attributes: ClassVar[dict[str, Attribute]]

    def __init_subclass__(cls) -> None:
        members = {name: x for base in cls.__mro__[::-1] for name, x in vars(base).items()}
        declared = sorted((x for x in members.values() if isinstance(x, Operand)), key=_place)
        cls.values = {
            side: {x.name: x for x in declared if x.side == side}
            for side in (Operand.side, Result.side)
        }
        cls.attributes = {name: x for name, x in members.items() if isinstance(x, Attribute)}
        if "name" in vars(cls):
            Op.registry[cls.name] = cls

    def __init__(self, op: ir.Operation) -> None:
        self.op = op

    # Building.

    @classmethod
    def of(cls, **fields: Any) -> Self:
        """Insert the op, given a value for each operand, a type for each result, and attributes.

        Those that are absent may be left out, or be None.
        """
        attributes = {x.key: x.encode(fields.pop(name, None)) for name, x in cls.attributes.items()}
        sides: list[list[Any]] = []
        for side in cls.values.values():
            sides.append([])
            for name, field in side.items():
                if (given := fields.pop(name, None)) is not None:
                    sides[-1] += given if isinstance(field, Operands) else [given]
                    if isinstance(field.when, str) and attributes.get(field.when) is None:
                        attributes[field.when] = ir.UnitAttr.get()
        unknown = [name for name, given in fields.items() if given is not None]
        assert not unknown, f"'{cls.name}' has no field {', '.join(unknown)}"
        return cls.create(sides[0], sides[1], **attributes)

    @classmethod
    def create(
        cls, operands: Sequence[ir.Value] = (), results: Sequence[ir.Type] = (), **attributes: Any
    ) -> Self:
        """Insert the op, given its operands and result types in their order."""
        return cls(emit.operation(cls.name, operands, results, **attributes))

    @classmethod
    def field_names(cls) -> set[str]:
        return {*cls.attributes, *(name for side in cls.values.values() for name in side)}

    def fields(self) -> dict[str, Any]:
        """What `of` takes to make a copy of it."""
        found = {name: getattr(self, name) for name in self.values[Operand.side]}
        for name, values in self.groups(Result.side).items():
            kinds = [x.type for x in values]
            is_list = isinstance(self.values[Result.side][name], Results)
            found[name] = kinds if is_list else next(iter(kinds), None)
        return found | {name: self.op.attributes.get(x.key) for name, x in self.attributes.items()}

    def update(self, **attributes: Any) -> None:
        """Add or change attributes. A flag that is False is left as it is."""
        for name, value in attributes.items():
            field = self.attributes[name]
            if (encoded := field.encode(value)) is not None:
                self.op.attributes[field.key] = encoded

    # Finding and reading.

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

    def groups(self, side: str) -> dict[str, list[ir.Value]]:
        """Its "operands" or its "results", by the names of their fields."""
        values = list(getattr(self.op, side))
        counts = {name: field.count(self) for name, field in self.values[side].items()}
        spare = len(values) - sum(filter(None, counts.values()))
        if spare < 0 or (spare and None not in counts.values()):
            wanted = ", ".join(
                f"{name}{'...' * (n is None)}" for name, n in counts.items() if n != 0
            )
            self.require(False, f"needs the {side} ({wanted}), got {len(values)}")
        found = {}
        for name, count in counts.items():
            count = spare if count is None else count
            found[name], values = values[:count], values[count:]
        return found

    def has(self, attribute: str) -> bool:
        return attribute in self.op.attributes

    # Verifying.

    def require(self, condition: object, message: str) -> None:
        if not condition:
            raise error(self.op, f"'{self.name}' op {message}")

    def verify(self) -> None:
        self.require(not len(self.op.regions), "takes no region")
        known = {x.key for x in self.attributes.values()}
        declared = (x for side in self.values.values() for x in side.values())
        known |= {x.when for x in declared if isinstance(x.when, str)}
        for key in (x for x in self.op.attributes if x not in known and not _is_foreign(x)):
            listed = ", ".join(sorted(known)) or "none"
            self.require(False, f"has the unknown attribute '{key}'; it takes: {listed}")
        for name in self.attributes:
            getattr(self, name)
        for side, fields in self.values.items():
            for name, values in self.groups(side).items():
                for type_ in (x.type for x in values if not fields[name].kind.holds(x.type)):
                    self.require(
                        False, f"{name} must be {fields[name].kind.description}, got {type_}"
                    )


def _is_foreign(attribute: str) -> bool:
    """As MLIR has it, an attribute with another dialect's prefix is that one's business."""
    prefix = attribute.partition(".")[0] + "."
    return "." in attribute and not any(name.startswith(prefix) for name in Op.registry)
