from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.codegen.cpu.buffers import CACHE_LINE_BYTES
from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import block_of, body, ops, producer, terminator, walk
from attnc.passes.base import Pass

# Frames lie this far apart beyond whole pages, which spreads like buffers over the cache's sets.
_PAGE_BYTES, _STAGGER_BYTES = 4096, 39 * CACHE_LINE_BYTES
_WORD_BYTES = 8
_HINTS = "loop_annotation"  # For LLVM.

_Use = tuple[ir.Operation, int]  # An op, and which of its operands.


@dataclass(frozen=True)
class InterleaveLoops(Pass):
    """Have the steps of a marked loop, its members, take turns at the marked loops inside them.

        scf.for %member {                        scf.for %member { A }
          A                                      scf.for %i to the most that a member takes {
          scf.for %i { B } {rt.turns}     ->       scf.for %member { scf.if it takes %i { B } }
          C                                      }
        } {rt.interleaved = 16}                  scf.for %member { C }

    Members whose rows lie side by side then read memory in order. Each has a frame, for its buffers
    and for the values that it keeps from turn to turn. The attribute is the most members.
    """

    flag = "interleave-loops"

    def run(self, module: ir.Module) -> None:
        plain = (x for x in walk(module.operation, "scf.for") if not len(x.results))
        for loop in reversed([x for x in plain if rt.INTERLEAVED in x.attributes]):
            with ir.InsertionPoint(loop), loop.location:
                _interleave(loop)


class _Progress(NamedTuple):
    """The step that a loop has reached, and how many steps a member takes of it."""

    step: ir.Value
    steps: ir.Value


class _Turns:
    """Moves a member's code into loops over the members, without regard to who uses a value."""

    def __init__(self, members: ir.Value) -> None:
        self._members = members
        self.loops: dict[ir.Block, ir.Block] = {}  # For each block that was written, its loop's.
        self.emptied: list[ir.Operation] = []

    def of_block(self, block: ir.Block, progress: _Progress | None) -> None:
        stretch: list[ir.Operation] = []
        for op in ops(block)[:-1]:
            if op.name == "arith.constant":
                ir.InsertionPoint.current.insert(op.detach_from_parent())
            elif _has_turns(op):
                self._of_stretch(stretch, progress)
                self._of_loop(op, progress)
                stretch = []
            elif op.name != "memref.alloca":
                stretch.append(op)
        self._of_stretch(stretch, progress)

    def _of_stretch(self, stretch: Sequence[ir.Operation], progress: _Progress | None) -> None:
        if stretch:
            with emit.each(0, self._members) as member, emit.when(_takes_part(progress)):
                block = ir.InsertionPoint.current.block
                self.loops[block] = self.loops[member.owner] = member.owner
                for op in stretch:
                    block.append(op)

    def _of_loop(self, loop: ir.Operation, outer: _Progress | None) -> None:
        (lower, upper, stride), own = loop.operands, list[ir.Value]()

        def count(member: ir.Value, most: ir.Value) -> list[ir.Value]:
            self.loops[member.owner] = member.owner
            own[:] = emit.branch(
                _takes_part(outer),
                lambda: [emit.ceil_div(emit.maximum(emit.sub(upper, lower), 0), stride)],
                lambda: [emit.constant(0)],
                [types.index()],
            )
            return [emit.maximum(most, *own)]

        (most,) = emit.loop(0, self._members, 1, [emit.constant(0)], count)
        with emit.each(0, most) as step:
            with ir.InsertionPoint.at_block_begin(body(loop)):
                index = emit.add(lower, emit.mul(step, stride))
            body(loop).arguments[0].replace_all_uses_with(index)
            self.of_block(body(loop), _Progress(step, *own))
        self.emptied.append(loop)

    def far_uses(self, value: ir.Value) -> dict[ir.Block, list[_Use]]:
        """Those outside the loop over the members that defines it, by their own such loops."""
        found: dict[ir.Block, list[_Use]] = {}
        for use in value.uses:
            holder = user = use.owner.operation
            while holder.block not in self.loops:
                holder = holder.parent.operation
            found.setdefault(self.loops[holder.block], []).append((user, use.operand_number))
        found.pop(self.loops.get(block_of(value)), None)
        return found


def _has_turns(op: ir.Operation) -> bool:
    """Any other op is run whole in one turn: a branch, and a loop that carries values."""
    if op.name != "scf.for" or len(op.results):
        return False
    return rt.TURNS in op.attributes or any(map(_has_turns, ops(body(op))))


def _takes_part(progress: _Progress | None) -> ir.Value:
    return emit.constant(True, types.i1()) if progress is None else emit.compare("slt", *progress)


def _interleave(loop: ir.Operation) -> None:
    for buffer in walk(loop, "memref.alloca"):  # They stay behind, until they are in frames.
        buffer.move_before(terminator(body(loop)))
    turns = _Turns(loop.operands[1])
    turns.of_block(body(loop), None)
    for emptied in turns.emptied:
        emptied.erase()
    for turn, uses in turns.far_uses(body(loop).arguments[0]).items():
        _redirect(uses, turn.arguments[0])
    _keep_in_frames(loop, turns)
    for new in walk(loop.parent.operation, "scf.for") if _HINTS in loop.attributes else ():
        new.attributes[_HINTS] = loop.attributes[_HINTS]
    loop.erase()


def _keep_in_frames(loop: ir.Operation, turns: _Turns) -> None:
    """Each buffer, and each value that one turn makes and another uses."""
    values = (x for block in (*turns.loops, body(loop)) for op in ops(block) for x in op.results)
    kept = {x: turns.far_uses(x) for x in values}
    kept = {x: kept[x] for x in sorted(filter(kept.get, kept), key=_room, reverse=True)}
    *offsets, size = itertools.accumulate(map(_room, kept), initial=0)
    pitch = emit.ceil_div(size, _PAGE_BYTES) * _PAGE_BYTES + _STAGGER_BYTES
    with ir.InsertionPoint.at_block_begin(loop.block):
        shape = [loop.attributes[rt.INTERLEAVED].value, pitch]
        frames = memory.Strided.of(emit.allocate_local(types.contiguous(shape, types.i8())))
        first = frames.pointer([0, 0])

    def place(turn: ir.Block, offset: int) -> ir.Value:
        return memory.advance(first, emit.add(emit.mul(turn.arguments[0], pitch), offset))

    for (value, readers), offset in zip(kept.items(), offsets, strict=True):
        is_buffer, word = producer(value, "memref.alloca"), memory.lowered_type(value.type)
        if not is_buffer:
            with ir.InsertionPoint(terminator(block_of(value))):
                memory.store(memory.cast(value, word), place(turns.loops[block_of(value)], offset))
        for turn, uses in readers.items():
            with ir.InsertionPoint.at_block_begin(turn):
                if is_buffer:
                    own = memory.contiguous_at(place(turn, offset), value.type)
                else:
                    own = memory.cast(memory.load(place(turn, offset), word), value.type)
            _redirect(uses, own)


def _room(value: ir.Value) -> int:
    """Its bytes in a frame: a word, or whole cache lines. A buffer lies there itself."""
    if producer(value, "memref.alloca") or isinstance(value.type, ir.VectorType):
        size = math.prod(value.type.shape) * types.size_bytes(value.type)
    elif types.is_memref(value.type):
        size = _WORD_BYTES * rt.descriptor_words(value.type.rank)
    else:
        return _WORD_BYTES
    return int(emit.ceil_div(size, CACHE_LINE_BYTES) * CACHE_LINE_BYTES)


def _redirect(uses: Sequence[_Use], value: ir.Value) -> None:
    for op, operand in uses:
        op.operands[operand] = value
