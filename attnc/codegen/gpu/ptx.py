"""All of attnc's inline PTX. Shared-memory addresses are i32, global ones i64.

What only some lanes of a consumer warp do is predicated, not branched around: LLVM does not know
that these instructions need the whole warp, and could copy one into both arms of a branch.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.ir import emit, memory, types
from attnc.targets.instructions import MatrixInstruction

MOST_POLLS = 2**26  # Of a semaphore. They take tens of seconds, and a task far less.

SharedAddress = tuple[ir.Value, int]  # A register and an immediate offset.

_CONSTRAINTS = {
    "i1": "b",
    "i16": "h",
    "i32": "r",
    "i64": "l",
    "f32": "f",
    "f64": "d",
    "!llvm.ptr": "l",
}


def _asm(
    text: str,
    *inputs: emit.Operand,
    results: Sequence[ir.Type] = (),
    tied: Sequence[ir.Value] = (),
    pure: bool = False,
) -> list[ir.Value]:
    """Insert inline assembly.

    `$n` counts the results, or else the `tied` values (read and written), then the inputs.
    """
    operands = [emit.constant(x, types.i32()) for x in inputs]
    kinds = [*results, *(x.type for x in tied)]
    constraints = [
        *(f"={_CONSTRAINTS[str(kind)]}" for kind in kinds),
        *(_CONSTRAINTS[str(x.type)] for x in operands),
        *map(str, range(len(tied))),
    ]
    op = emit.operation(
        "llvm.inline_asm",
        [*operands, *tied],
        [memory.struct_type(kinds)] if len(kinds) > 1 else kinds,
        asm_string=text,
        constraints=",".join(constraints),
        has_side_effects=not pure,
    )
    return memory.unpack(op.results[0], kinds) if len(kinds) > 1 else list(op.results)


def _list(first: int, count: int) -> str:
    return "{" + ", ".join(f"${first + i}" for i in range(count)) + "}"


def _register_for(size_bytes: int) -> ir.Type:
    """The type that holds so many bytes. Inline asm has no registers of 8 bits."""
    return ir.IntegerType.get_signless(max(16, 8 * size_bytes))


def approximate(function: str, x: ir.Value) -> ir.Value:
    """One of the special-function unit's instructions, such as `ex2.approx.ftz`, on an f32."""
    return _asm(f"{function}.f32 $0, $1;", x, results=[x.type], pure=True)[0]


def pick_bytes(low: ir.Value, high: emit.Operand, order: emit.Operand) -> ir.Value:
    """A word of four of the eight bytes of two. Each hex digit of `order` names one."""
    return _asm("prmt.b32 $0, $1, $2, $3;", low, high, order, results=[low.type], pure=True)[0]


def of_pairs(operation: str, pair: ir.Value, bits: int) -> ir.Value:
    """Arithmetic on each of two f16 in a word, with the f16 of these bits."""
    text = f"{operation}.rn.f16x2 $0, $1, $2;"
    return _asm(text, pair, bits * 0x10001, results=[pair.type], pure=True)[0]


def e4m3_pairs(word: ir.Value) -> list[ir.Value]:
    """From four e4m3 in a word, two words with a pair of f16 each."""
    text = "mov.b32 {a, b}, $2; cvt.rn.f16x2.e4m3x2 $0, a; cvt.rn.f16x2.e4m3x2 $1, b;"
    return _asm(f"{{ .reg .b16 a, b; {text} }}", word, results=[word.type] * 2, pure=True)


def to_e4m3(four: Sequence[ir.Value]) -> ir.Value:
    """Round four f32, into a word. What is too large becomes 448."""
    name = "cvt.rn.satfinite.e4m3x2.f32"
    text = f"{{ .reg .b16 a, b; {name} a, $2, $1; {name} b, $4, $3; mov.b32 $0, {{a, b}}; }}"
    return _asm(text, *four, results=[types.i32()], pure=True)[0]


# Warps and warpgroups.


def special_register(name: str) -> ir.Value:
    return emit.value(f"nvvm.read.ptx.sreg.{name}", [], types.i32())


def from_first_lane(x: ir.Value) -> ir.Value:
    """The first lane's value. ptxas then knows that all lanes agree, as uniform registers do."""
    return _asm("shfl.sync.idx.b32 $0, $1, 0, 31, -1;", x, results=[x.type])[0]


def from_lane(x: ir.Value, lane: ir.Value) -> ir.Value:
    return _shuffle("shfl.sync.idx.b32 $0, $1, $2, 31, -1;", x, lane)


def from_lane_xor(x: ir.Value, distance: int) -> ir.Value:
    return _shuffle(f"shfl.sync.bfly.b32 $0, $1, {distance}, 31, -1;", x)


def _shuffle(text: str, x: ir.Value, *others: ir.Value) -> ir.Value:
    if x.type.width == 64:
        halves = " ".join(text.replace("$0", half).replace("$1", half) for half in "ab")
        text = f"{{ .reg .b32 a, b; mov.b64 {{a, b}}, $1; {halves} mov.b64 $0, {{a, b}}; }}"
    return _asm(text, x, *others, results=[x.type])[0]


def sum_of_lanes(x: ir.Value) -> ir.Value:
    """The sum of the warp's i32 or i64. The instruction adds 32 bits, so of 64 it takes 24."""
    if x.type == types.i32():
        return _asm("redux.sync.add.s32 $0, $1, -1;", x, results=[x.type])[0]
    total = emit.constant(0, x.type)
    for shift in range(0, 64, 24):
        piece = emit.bit_and(
            emit.convert(emit.apply("arith.shrui", x, shift), types.i32()), 2**24 - 1
        )
        summed = emit.convert(sum_of_lanes(piece), x.type)
        total = emit.add(total, emit.apply("arith.shli", summed, shift))
    return total


def largest_of_lanes(x: ir.Value) -> ir.Value:
    """The largest of the warp's i32, as unsigned."""
    return _asm("redux.sync.max.u32 $0, $1, -1;", x, results=[x.type])[0]


def zero_after(x: ir.Value) -> ir.Value:
    """A zero that ptxas cannot know without `x`. Grids have one dim, so `ctaid.y` is 0."""
    return _asm("{ .reg .b32 y; mov.u32 y, %ctaid.y; and.b32 $0, $1, y; }", x, results=[x.type])[0]


def copied(words: Sequence[ir.Value]) -> list[ir.Value]:
    """Words in registers of their own. ptxas would do away with plain moves.

    So a zero is added: `ctaid.y`, through a reduction that ptxas does not hoist.
    """
    text = "{ .reg .b32 y; mov.u32 y, %ctaid.y; redux.sync.or.b32 $0, y, -1; }"
    (zero,) = _asm(text, results=[types.i32()])
    return [_asm("add.u32 $0, $1, $2;", x, zero, results=[x.type])[0] for x in words]


def elect() -> ir.Value:
    """True in one lane, always the same. Under it ptxas uses uniform registers for TMA."""
    return _asm("elect.sync _|$0, -1;", results=[types.i1()])[0]


def any_lane(condition: ir.Value) -> ir.Value:
    return _asm("vote.sync.any.pred $0, $1, -1;", condition, results=[types.i1()])[0]


def ballot(condition: ir.Value) -> ir.Value:
    """A bit for each lane in which it holds."""
    return _asm("vote.sync.ballot.b32 $0, $1, -1;", condition, results=[types.i32()])[0]


def any_thread(condition: ir.Value, threads: int) -> ir.Value:
    """Whether a condition holds in any of the threads that run this. It is also their barrier."""
    return _asm(f"bar.red.or.pred $0, 0, {threads}, $1;", condition, results=[types.i1()])[0]


def sync_warp() -> None:
    _asm("bar.warp.sync -1;")


def sync_block() -> None:
    """Wait for the whole block. Its warps need not reach the same copy of this instruction."""
    _asm("barrier.sync 0;")


def sync_producer() -> None:
    """Wait for the producer's warpgroup, at a barrier that the consumers never use."""
    _asm("barrier.sync 1, 128;")


def set_registers(direction: str, count: int) -> None:
    """Change the warpgroup's registers for each thread. `direction` is "inc" or "dec"."""
    _asm(f"setmaxnreg.{direction}.sync.aligned.u32 {count};")


def await_earlier_kernels() -> ir.Value:
    """Wait for the kernels before this one to end, and then let the next in the stream start.

    So a kernel only ever overlaps its neighbours. Returns an i64 zero, which keeps its users below
    the wait.
    """
    text = "griddepcontrol.wait; griddepcontrol.launch_dependents; mov.b64 $0, 0;"
    return _asm(text, results=[types.i64()])[0]


# Barriers in shared memory.


def barrier_init(barrier: ir.Value, arrivals: int, is_passed: bool = False) -> None:
    """Set up an mbarrier. If it `is_passed`, its first phase ends at once."""
    _asm(f"mbarrier.init.shared::cta.b64 [$0], {arrivals};", barrier)
    if is_passed:
        _asm(f"mbarrier.arrive.shared::cta.b64 _, [$0], {arrivals};", barrier)


def barrier_wait(barrier: ir.Value, parity: ir.Value) -> None:
    """Wait until the phase with this parity has ended."""
    attempt = "mbarrier.try_wait.parity.shared::cta.b64 done, [$0], $1;"
    _asm(f"{{ .reg .pred done; AGAIN: {attempt} @!done bra AGAIN; }}", barrier, parity)


def barrier_arrive(barrier: ir.Value) -> None:
    """Arrive once for each thread that runs this."""
    _asm("mbarrier.arrive.shared::cta.b64 _, [$0];", barrier)


def warp_arrive(barrier: ir.Value) -> None:
    """Arrive once for the whole warp. Unlike a test of the lane, the election needs no register."""
    arrive = "mbarrier.arrive.shared::cta.b64 _, [$0];"
    _asm(f"{{ .reg .pred one; elect.sync _|one, -1; @one {arrive} }}", barrier)


def barrier_expect(barrier: ir.Value, size_bytes: int) -> None:
    _asm(f"mbarrier.arrive.expect_tx.shared::cta.b64 _, [$0], {size_bytes};", barrier)


# TMA. Coordinates are given outermost first, as in a memref.


def fence_for_tma(whole_warp: bool = True) -> None:
    """Order earlier accesses to shared memory before those of TMA and wgmma.

    They are the whole warp's, or else those that the one lane which runs this has waited for.
    """
    _asm("fence.proxy.async.shared::cta;" + " bar.warp.sync -1;" * whole_warp)


def prefetch_tensor_map(tensor_map: ir.Value) -> None:
    _asm("prefetch.tensormap [$0];", tensor_map)


def tma_load(
    shared: ir.Value,
    tensor_map: ir.Value,
    at: Sequence[emit.Operand],
    barrier: ir.Value,
    once: bool,
) -> None:
    """Start to copy a box in. What is read only `once` is the first to leave the L2 cache."""
    name = f"cp.async.bulk.tensor.{len(at)}d.shared::cluster.global.mbarrier::complete_tx::bytes"
    operands = f"[$0], [$1, {_list(3, len(at))}], [$2]"
    policy = ".reg .b64 p; createpolicy.fractional.L2::evict_first.b64 p, 1.0;"
    text = f"{{ {policy} {name}.L2::cache_hint {operands}, p; }}" if once else f"{name} {operands};"
    _asm(text, shared, tensor_map, barrier, *at[::-1])


def bulk_load(shared: ir.Value, source: ir.Value, size_bytes: ir.Value, barrier: ir.Value) -> None:
    """Start to copy a run of bytes in from global memory. Unlike a box, it can have any length."""
    name = "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes"
    _asm(f"{name} [$0], [$1], $2, [$3];", shared, source, size_bytes, barrier)


def tma_store(
    shared: ir.Value, tensor_map: ir.Value, at: Sequence[emit.Operand], active: ir.Value
) -> None:
    name = f"cp.async.bulk.tensor.{len(at)}d.global.shared::cta.bulk_group"
    _asm(f"@$2 {name} [$1, {_list(3, len(at))}], [$0];", shared, tensor_map, active, *at[::-1])


def tma_store_commit() -> None:
    _asm("cp.async.bulk.commit_group;")


def tma_store_wait() -> None:
    """Wait until the warp's stores have read their shared memory."""
    _asm("cp.async.bulk.wait_group.read 0; bar.warp.sync -1;")


# Memory that several blocks add to in turn, as `reduce_warps.py` describes. These run in one lane.


def store_request(shared: ir.Value, request: Sequence[ir.Value]) -> None:
    """Store two i64, then two i32."""
    text = f"st.shared.v2.b64 [$0], {_list(1, 2)}; st.shared.v2.b32 [$0+16], {_list(3, 2)};"
    _asm(text, shared, *request)


def load_request(shared: ir.Value) -> list[ir.Value]:
    text = f"ld.shared.v2.b64 {_list(0, 2)}, [$4]; ld.shared.v2.b32 {_list(2, 2)}, [$4+16];"
    return _asm(text, shared, results=[types.i64(), types.i64(), types.i32(), types.i32()])


def read_semaphore(address: ir.Value) -> ir.Value:
    """What it holds now. This acquires for TMA what was released with that."""
    text = "ld.acquire.gpu.global.b32 $0, [$1]; fence.proxy.async.global;"
    return _asm(text, address, results=[types.i32()])[0]


def swap_if_zero(address: ir.Value, word: int) -> ir.Value:
    """Store a word atomically if a 0 is there. Returns what was there."""
    text = f"atom.relaxed.gpu.global.cas.b32 $0, [$1], 0, {word};"
    return _asm(text, address, results=[types.i32()])[0]


def await_semaphore(address: ir.Value, turn: ir.Value) -> None:
    """Spin until a semaphore holds `turn`, and acquire for TMA what was released with that.

    A turn that never comes, which only a faulty kernel can ask for, aborts the launch. To poll with
    relaxed loads and acquire afterwards is slower: by 4% of a causal backward pass at dim 64.
    """
    _asm(
        "{ .reg .pred other, lost; .reg .b32 found, polls; mov.b32 polls, 0; "
        f"AGAIN: add.u32 polls, polls, 1; setp.gt.u32 lost, polls, {MOST_POLLS}; @lost trap; "
        "ld.acquire.gpu.global.b32 found, [$0]; setp.ne.b32 other, $1, found; @other bra AGAIN; } "
        "fence.proxy.async.global;",
        address,
        turn,
    )


def bulk_store(address: ir.Value, shared: ir.Value, size_bytes: int, adds: bool) -> None:
    """Start to copy f32 to global memory, or to add them to what is there."""
    name = "cp.reduce.async.bulk" if adds else "cp.async.bulk"
    name += ".global.shared::cta.bulk_group" + ".add.f32" * adds
    _asm(f"{name} [$0], [$1], {size_bytes};", address, shared)


def send_stores() -> None:
    """Commit the bulk stores, and wait until they have read their shared memory."""
    _asm("cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;")


def set_semaphore(address: ir.Value, turn: ir.Value) -> None:
    """Wait until the bulk stores are complete, and release them to whoever awaits this turn."""
    _asm(
        "cp.async.bulk.wait_group 0; fence.proxy.async.global; st.release.gpu.global.b32 [$0], $1;",
        address,
        turn,
    )


# Copies by threads.


def copy_chunk(
    shared: SharedAddress,
    source: ir.Value,
    offset: int,
    size: ir.Value,
    active: ir.Value | None,
) -> None:
    """Start to copy 16 bytes, of which those past `size` are zeros and are not read.

    It takes no cache hint: with one, ptxas 13.0 can emit an illegal instruction.
    """
    text = f"cp.async.cg.shared.global [$0+{shared[1]}], [$1+{offset}], 16, $2;"
    _asm("@$3 " * (active is not None) + text, shared[0], source, size, *filter(None, [active]))


def copy_word(shared: SharedAddress, source: ir.Value, is_read: ir.Value, active: ir.Value) -> None:
    """Start to copy 4 bytes, or else zeros."""
    size = emit.select(is_read, emit.constant(4, types.i32()), 0)
    text = f"@$3 cp.async.ca.shared.global [$0+{shared[1]}], [$1], 4, $2;"
    _asm(text, shared[0], source, size, active)


def store_global_chunk(
    address: ir.Value, offset: int, words: Sequence[ir.Value], active: ir.Value
) -> None:
    _asm(f"@$1 st.global.v4.b32 [$0+{offset}], {_list(2, 4)};", address, active, *words)


def arrive_after_copies(barrier: ir.Value) -> None:
    """Have this thread arrive at an mbarrier when its copies so far have landed."""
    _asm("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [$0];", barrier)


def await_own_copies() -> None:
    _asm("cp.async.wait_all;")


def sync_copies() -> None:
    """Wait until the whole block's copies have landed."""
    _asm("cp.async.wait_all; bar.sync 0;")


# Tensor cores.


def mma_sync(
    instruction: MatrixInstruction,
    a: Sequence[ir.Value],
    b: Sequence[ir.Value],
    sums: Sequence[ir.Value],
) -> list[ir.Value]:
    count, starts = len(sums), itertools.accumulate(map(len, (sums, a, b)))
    lists = [_list(start, len(part)) for start, part in zip(starts, (a, b, sums), strict=True)]
    wide, narrow = instruction.ptx_types
    name = f"{instruction.shape(instruction.columns[0])}.row.col.{wide}.{narrow}.{narrow}.{wide}"
    text = f"mma.sync.aligned.{name} {_list(0, count)}, {', '.join(lists)};"
    return _asm(text, *a, *b, *sums, results=[x.type for x in sums])


@dataclass(frozen=True)
class Descriptor:
    """wgmma's descriptor of a matrix: an i32 plus a constant, which does not carry out of 32 bits.

    They are added inside the asm. Outside, each sum would be hoisted to sit in two registers.
    """

    start: ir.Value
    fixed: int

    def setup(self, name: str, operand: int) -> str:
        high, low = divmod(self.fixed, 2**32)
        return (
            f".reg .b32 {name}0; .reg .b64 {name}; add.u32 {name}0, ${operand}, {low}; "
            f"mov.b64 {name}, {{{name}0, {high}}}; "
        )


def mma_fence(registers: Sequence[ir.Value]) -> list[ir.Value]:
    """Ready these registers for wgmma. They are tied to it, so what computes them stays above."""
    return _asm("wgmma.fence.sync.aligned;", tied=registers)


def mma(
    instruction: MatrixInstruction,
    columns: int,
    acc: Sequence[ir.Value] | None,
    lhs: Sequence[ir.Value] | Descriptor,
    rhs: Descriptor,
    depth_major: tuple[bool, bool],
    overwrites: bool = False,
) -> list[ir.Value]:
    """Start one wgmma. `lhs` may be four registers; no `acc` means zeros.

    If it `overwrites` its `acc`, ptxas is not told so. It then finishes with the old sums first,
    where it would otherwise put that off and take more registers. `ctaid.y` is 0.
    """
    keeps = "%ctaid.y" if overwrites else int(acc is not None)
    count, is_shared = columns // 2, isinstance(lhs, Descriptor)
    inputs = [rhs.start, *([lhs.start] if isinstance(lhs, Descriptor) else lhs)]
    setup = rhs.setup("b", count) + (
        lhs.setup("a", count + 1) if isinstance(lhs, Descriptor) else ""
    )
    (wide, narrow), sums = instruction.ptx_types, ir.Type.parse(instruction.accumulator)
    signs = [1, 1] * types.is_float(sums)
    transposes = [int(not x) for x in depth_major[not is_shared :] if not instruction.has_8_bits]
    kinds, options = f"{wide}.{narrow}.{narrow}", "".join(f", {x}" for x in (*signs, *transposes))
    text = (
        f"{{ {setup}.reg .b32 k; .reg .pred keep; mov.b32 k, {keeps}; setp.ne.b32 keep, k, 0; "
        f"wgmma.mma_async.sync.aligned.{instruction.shape(columns)}.{kinds} {_list(0, count)}, "
        f"{'a' if is_shared else _list(count + 1, 4)}, b, keep{options}; }}"
    )
    if acc is None:
        return _asm(text, *inputs, results=[sums] * count)
    return _asm(text, *inputs, tied=acc)


def mma_commit() -> None:
    _asm("wgmma.commit_group.sync.aligned;")


def mma_wait(still_running: int, acc: Sequence[ir.Value], pinned: bool) -> list[ir.Value]:
    """Wait for all but the latest matmuls. The accumulator is tied to it, so no use moves above.

    ptxas hoists a wait to the top of its basic block, above the work that was to run beside the
    matmul. A `pinned` wait starts a block of its own, behind a loop that never repeats.
    """
    never = (
        "{ .reg .pred p; .reg .b32 n; mov.u32 n, %nctaid.y; setp.ne.u32 p, n, 1; "
        "AGAIN: @p nanosleep.u32 0; @p bra.uni AGAIN; } "
    )
    return _asm(f"{never * pinned}wgmma.wait_group.sync.aligned {still_running};", tied=acc)


# Plain memory accesses.


def store_matrices(shared: SharedAddress, words: Sequence[ir.Value], transposed: bool) -> None:
    """Write four 8 x 8 matrices; each lane gives the address of one row."""
    name = f"stmatrix.sync.aligned.m8n8.x4{'.trans' * transposed}.shared.b16"
    _asm(f"{name} [$0+{shared[1]}], {_list(1, 4)};", shared[0], *words)


def store_shared(shared: SharedAddress, word: ir.Value) -> None:
    _asm(f"st.shared.b32 [$0+{shared[1]}], $1;", shared[0], word)


def load_chunk(shared: SharedAddress) -> list[ir.Value]:
    text = f"ld.shared.v4.b32 {_list(0, 4)}, [$4+{shared[1]}];"
    return _asm(text, shared[0], results=[types.i32()] * 4)


def store_chunk(shared: SharedAddress, words: Sequence[ir.Value]) -> None:
    _asm(f"st.shared.v4.b32 [$0+{shared[1]}], {_list(1, 4)};", shared[0], *words)


def load_flag(shared: ir.Value) -> ir.Value:
    """Read a word that another thread may be writing."""
    return _asm("ld.relaxed.cta.shared.b32 $0, [$1];", shared, results=[types.i32()])[0]


def store_flag(shared: ir.Value, word: emit.Operand) -> None:
    _asm("st.relaxed.cta.shared.b32 [$0], $1;", shared, word)


def store_floats(shared: SharedAddress, floats: Sequence[ir.Value]) -> None:
    count, kind = len(floats), floats[0].type
    _asm(f"st.shared.v{count}.{kind} [$0+{shared[1]}], {_list(1, count)};", shared[0], *floats)


def load_float(address: ir.Value, offset: int) -> ir.Value:
    return _asm(f"ld.global.f32 $0, [$1+{offset}];", address, results=[types.f32()])[0]


def add_float(address: ir.Value, offset: int, term: ir.Value) -> None:
    _asm(f"red.global.add.f32 [$0+{offset}], $1;", address, term)


def load_matrices(shared: SharedAddress, transposed: bool) -> list[ir.Value]:
    """Read four 8 x 8 matrices of halves; each lane gives the address of one row."""
    name = f"ldmatrix.sync.aligned.m8n8.x4{'.trans' * transposed}.shared.b16"
    return _asm(f"{name} {_list(0, 4)}, [$4+{shared[1]}];", shared[0], results=[types.i32()] * 4)


def load_shared(shared: SharedAddress, size_bytes: int, count: int) -> list[ir.Value]:
    """Read the bits of one element or two, each in at least 16."""
    kind = _register_for(size_bytes)
    name, results = ("ld.shared", "$0") if count == 1 else ("ld.shared.v2", _list(0, 2))
    text = f"{name}.u{8 * size_bytes} {results}, [${count}+{shared[1]}];"
    return _asm(text, shared[0], results=[kind] * count)


def wrapping_increment(address: ir.Value, last: ir.Value) -> ir.Value:
    """Add 1 atomically; after `last` comes 0. Returns the old value."""
    return _asm("atom.global.inc.u32 $0, [$1], $2;", address, last, results=[types.i32()])[0]


def atomic_add(address: ir.Value, term: ir.Value, active: ir.Value) -> None:
    kind = term.type if types.is_float(term.type) else f"u{term.type.width}"
    _asm(f"@$2 red.global.add.{kind} [$0], $1;", address, term, active)


def fetch_add(address: ir.Value, term: ir.Value, active: ir.Value) -> ir.Value:
    """Add an i32 atomically, and give the old value. A lane that is not `active` gets 0."""
    text = "mov.b32 $0, 0; @$3 atom.global.add.u32 $0, [$1], $2;"
    return _asm(text, address, term, active, results=[term.type])[0]


def atomic_add_four(
    address: ir.Value, offset: int, terms: Sequence[ir.Value], active: ir.Value
) -> None:
    _asm(f"@$1 red.global.add.v4.f32 [$0+{offset}], {_list(2, 4)};", address, active, *terms)


def exit_unless(condition: ir.Value, address: ir.Value, word: int) -> None:
    """If the condition is false, store the word and end the thread. Many may store at once."""
    _asm(f"@!$0 st.relaxed.gpu.global.u32 [$1], {word}; @!$0 exit;", condition, address)


def _at_column(first: int, column: int, access: str) -> str:
    # Inside the asm, the address cannot be hoisted out of a loop to sit in two more registers.
    return (
        f"{{ .reg .pred inside; .reg .b64 at; setp.gt.s32 inside, ${first + 2}, {column}; "
        f"mad.lo.s64 at, ${first + 1}, {column}, ${first}; {access} }}"
    )


Row = tuple[ir.Value, ir.Value, ir.Value]  # Its address, bytes between columns, valid columns.


def load_global(row: Row, column: int, size_bytes: int) -> ir.Value:
    """Read the bits of one element, in at least 16, or 0 past the row's end."""
    kind = _register_for(size_bytes)
    access = f"mov.b{kind.width} $0, 0; @inside ld.global.u{8 * size_bytes} $0, [at];"
    return _asm(_at_column(1, column, access), *row, results=[kind])[0]


def load_two_floats(row: Row, column: int) -> list[ir.Value]:
    """Read neighbours in a row of f32 that is contiguous, or zeros past its end."""
    access = f"mov.b32 $0, 0; mov.b32 $1, 0; @inside ld.global.v2.f32 {_list(0, 2)}, [at];"
    return _asm(_at_column(2, column, access), *row, results=[types.f32()] * 2)


def load_unchanging(
    address: ir.Value,
    size_bytes: int,
    active: ir.Value,
    is_constant: bool,
    stride: emit.Operand = 0,
    steps: int = 0,
) -> ir.Value:
    """Read one element that the kernel does not write, or give 0. LLVM may move or drop the read.

    It goes through the non-coherent cache only if the memory `is_constant`: if no earlier kernel
    can write it either, once this one has been launched.
    """
    kind = _register_for(size_bytes)
    text = (
        f"{{ .reg .b64 at; mad.lo.s64 at, $3, {steps}, $1; mov.b{kind.width} $0, 0; "
        f"@$2 ld.global{'.nc' * is_constant}.u{8 * size_bytes} $0, [at]; }}"
    )
    stride = emit.constant(stride, types.i64())
    return _asm(text, address, active, stride, results=[kind], pure=True)[0]


def store_global(row: Row, column: int, size_bytes: int, bits: ir.Value) -> None:
    _asm(_at_column(0, column, f"@inside st.global.u{8 * size_bytes} [at], $3;"), *row, bits)


def store_two_words(row: Row, column: int, words: Sequence[ir.Value]) -> None:
    _asm(_at_column(0, column, f"@inside st.global.v2.b32 [at], {_list(3, 2)};"), *row, *words)
