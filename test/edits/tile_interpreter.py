"""Runs tile-level IR with NumPy, to say what a kernel means whatever has been done to it."""

import itertools
import operator

import numpy as np
from mlir import ir
from support import BF16, E4M3, F64, I8

from attnc import dialects
from attnc.dialects import tile
from attnc.frontend import reader
from attnc.ir import types
from attnc.ir.predicates import RELATIONS, predicate_of
from attnc.ir.rewrite import body, constant_of, ops, symbols

DTYPES = {"i1": np.dtype(bool), "index": np.dtype(np.int64), "bf16": BF16}
DTYPES |= {f"{kind}{n}": np.dtype(f"{kind}{n // 8}") for kind in "if" for n in (16, 32, 64)}
DTYPES |= {"i8": I8, "f8E4M3FN": E4M3}


def unsigned(x):
    return x.astype(f"u{x.itemsize}")


FUNCTIONS = {
    **dict.fromkeys(["addi", "addf"], operator.add),
    **dict.fromkeys(["subi", "subf"], operator.sub),
    **dict.fromkeys(["muli", "mulf"], operator.mul),
    **dict.fromkeys(["extf", "truncf", "extsi", "trunci", "sitofp", "index_cast"], np.asarray),
    "divf": operator.truediv,
    "divui": lambda a, b: unsigned(a) // unsigned(b),
    "remui": lambda a, b: unsigned(a) % unsigned(b),
    "ceildivui": lambda a, b: (unsigned(a) - 1) // unsigned(b) + 1 if a else 0,
    "minsi": np.minimum,
    "maxsi": np.maximum,
    "maxnumf": np.fmax,
    "andi": operator.and_,
    "ori": operator.or_,
    "xori": operator.xor,
    "select": np.where,
    "negf": operator.neg,
    "absf": np.abs,
    "absi": np.abs,
    "exp2": np.exp2,
    "log2": np.log2,
    "log": np.log,
    "fma": lambda a, b, c: a.astype(F64) * b + c,
}
_FLOAT_RELATIONS = {1: "eq", 2: "gt", 3: "ge", 4: "lt", 5: "le", 13: "ne"}


def dtype_of(type_):
    return DTYPES[str(types.element(type_))]


class Interpreter:
    """Runs `main` on arrays, in place.

    Where the module breaks a rule that only a run can show, its result is open: `is_open` has the
    elements that were given two values, by array, and `is_out_of_turn` says so of an ordered sum.
    """

    def __init__(self, text, arrays):
        self.is_open = {id(x): np.zeros(x.shape, bool) for x in arrays}
        self.is_out_of_turn = False
        self._is_written = {id(x): np.zeros(x.shape, bool) for x in arrays}
        self._values = {}
        module = reader.parse(text, dialects.new_context())
        self._functions = symbols(module.operation)
        with module.context, ir.Location.unknown(), np.errstate(all="ignore"):
            self._run(body(self._functions["main"]), arrays)

    def _run(self, block, arguments=()):
        self._values.update(zip(block.arguments, arguments, strict=True))
        *work, end = ops(block)
        for op in work:
            rule = getattr(self, op.name.replace(".", "_"), self._elementwise)
            results = rule(op, *(self._values[x] for x in op.operands))
            if not len(op.regions) and len(op.results):
                results = [np.asarray(results).astype(dtype_of(op.results[0].type))]
            self._values.update(zip(op.results, results or (), strict=True))
        return [self._values[x] for x in end.operands]

    def _elementwise(self, op, *operands):
        return FUNCTIONS[op.name.partition(".")[2]](*operands)

    def arith_constant(self, op):
        return np.full(getattr(op.results[0].type, "shape", ()), constant_of(op.results[0]))

    def arith_cmpi(self, op, *sides):
        predicate = predicate_of(op)
        return RELATIONS[predicate[-2:]](*(map(unsigned, sides) if predicate[0] == "u" else sides))

    def arith_cmpf(self, op, *sides):
        return RELATIONS[_FLOAT_RELATIONS[op.attributes["predicate"].value]](*sides)

    def vector_broadcast(self, op, x):
        return np.broadcast_to(x, op.results[0].type.shape)

    def vector_contract(self, op, lhs, rhs, acc):
        matmul, (lhs, rhs) = tile.Contract(op), (x.astype(F64) for x in (lhs, rhs))
        return acc + (lhs.T if matmul.lhs_transposed else lhs) @ (
            rhs.T if matmul.rhs_transposed else rhs
        )

    def arith_truncf(self, op, x):
        return np.clip(x, -448, 448) if dtype_of(op.results[0].type) == E4M3 else x

    def tile_iota(self, op):
        shape = op.results[0].type.shape
        return np.arange(max(shape)).reshape(shape)

    def tile_any(self, op, flags):
        return flags.any()

    def tile_reduce(self, op, source, initial):
        fold = np.add if tile.Reduce(op).kind == "add" else np.fmax
        return fold(fold.reduce(source, 1, keepdims=True), initial)

    # Control flow.

    def func_call(self, op, *operands):
        self._run(body(self._functions[op.attributes["callee"].value]), operands)

    def scf_forall(self, op, *_):
        counts = [n if isinstance(n, int) else self._values[n] for n in tile.Tasks(op).counts]
        for indices in itertools.product(*map(range, counts)):
            self._run(body(op), list(map(np.int64, indices)))

    def scf_for(self, op, lower, upper, step, *carried):
        for index in range(lower, upper, step) if step > 0 else ():
            carried = self._run(body(op), [np.int64(index), *carried])
        return carried

    def scf_if(self, op, condition):
        blocks = list(op.regions[0 if condition else 1].blocks)
        return self._run(blocks[0]) if blocks else []

    # Memory.

    def _inside(self, array, indices, is_valid=True):
        """Which positions are in the array, and those."""
        is_valid, *indices = np.broadcast_arrays(is_valid, *indices)
        for index, size in zip(indices, array.shape, strict=False):
            is_valid = is_valid & (index >= 0) & (index < size)
        return is_valid, tuple(index[is_valid] for index in indices)

    def _read(self, array, indices, is_valid=True):
        is_valid, at = self._inside(array, indices, is_valid)
        found = np.zeros(is_valid.shape, array.dtype)
        found[is_valid] = array[at]
        return found

    def _write(self, value, array, indices, is_valid=True):
        is_valid, at = self._inside(array, indices, is_valid)
        new = np.asarray(value)[is_valid]
        self.is_open[id(array)][at] |= self._is_written[id(array)][at] & (array[at] != new)
        array[at], self._is_written[id(array)][at] = new, True

    def _positions(self, op):
        """For each piece, its elements' indices and whether they lie before its end."""
        for indices, end in op.pieces:
            at, grid = (
                [self._values[x] for x in indices],
                np.indices((op.piece_rows, op.tile_type.shape[1])),
            )
            is_valid = np.full(grid[0].shape, min(at, default=0) >= 0)
            for dim, offsets in zip(op.dims, grid, strict=True):
                if dim != tile.UNIT:
                    at[dim] = at[dim] + offsets
            yield at, is_valid if end is None else is_valid & (at[op.dims[0]] < self._values[end])

    def tile_load(self, op, array, *_):
        return np.concatenate([self._read(array, *x) for x in self._positions(tile.Load(op))])

    def tile_store(self, op, value, array, *_):
        self._write(value, array, *next(self._positions(tile.Store(op))))

    def tile_gather(self, op, array, *indices):
        return self._read(array, indices)

    tile_element = memref_load = tile_gather

    def memref_store(self, op, value, array, *indices):
        self._write(value, array, indices)

    def memref_dim(self, op, array, axis):
        return array.shape[axis]

    def tile_guarded_add(self, op, term, sums, semaphores, after, turn, *at):
        if self._inside(sums, at)[0] and self._inside(semaphores, at)[0]:
            self.is_out_of_turn |= bool(semaphores[at] != after) or not turn
            sums[at], semaphores[at] = term.ravel() + (sums[at] if after else 0), turn

    def tile_load_sum(self, op, sums, *at):
        shape = op.results[0].type.shape
        found = sums[at] if self._inside(sums, at)[0] else np.zeros(shape)
        return found.reshape(shape[::-1]).T if tile.LoadSum(op).transposed else found.reshape(shape)
