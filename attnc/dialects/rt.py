"""What host code asks of its caller, and the contract between the two.

The compiled entry takes one pointer, to a frame of 64-bit words: the fields of `Frame`, then a
`Descriptor` for each array or one word for a number, and then a descriptor for each result.

It allocates nothing. The caller first calls it with the status `ASKING`, and it runs no kernel, but
fills in each result's sizes and the workspace that it needs. The caller allocates those, sets the
status to `DONE` and calls again. Only if a size depends on data can that call end `ASKING` too.
"""

from __future__ import annotations

import enum

from mlir import ir

from attnc.dialects import definition
from attnc.dialects.definition import (
    INDEX,
    INTEGER,
    INTEGERS,
    MEMREF,
    STRING,
    SYMBOL,
    Attribute,
    Flag,
    Op,
    Operand,
    Operands,
)
from attnc.ir import emit, types

ENTRY = "attnc_entry"
WORKSPACE_ALIGNMENT = 256
DONE, ASKING = 0, -1  # Statuses. Any other is 1 + an index into MESSAGES, for a check that failed.
FAULT_KINDS = 4  # The most that one module can report.

# The message of the checks that return while the status is `ASKING`, and leave it so.
NEEDS_BUFFERS = "the call needs its buffers"
# Why the threads may not finish. `attnc_parallel` gives 0, or the number of one of these from 1.
INTERRUPTED, NO_MEMORY = PARALLEL_FAILURES = "the call was interrupted", "the host is out of memory"

# Module attributes: the entry's type before lowering; the text of each check, and of each kind of
# fault; the name and shared bytes of each GPU kernel; and the target.
SIGNATURE, MESSAGES, FAULTS, KERNELS = "rt.signature", "rt.messages", "rt.faults", "rt.kernels"
TARGET = "rt.target"
# On a function: its `scf.forall` holds vector code that is still to be spread over threads.
THREADED = "rt.threaded"
# On a loop from 0 by 1, with the most steps that it has: they may run interleaved. And on a loop
# inside that: they take turns at its steps.
INTERLEAVED, TURNS = "rt.interleaved", "rt.turns"
# On a function: the runtime's threads call it; see `Parallel`.
WORKER = "rt.worker"
# On a module: the names of the functions that have no loop for LLVM to vectorise or unroll.
VECTORISED = "rt.vectorised"
# On a launch: it may be a programmatic dependent launch, which starts while the kernel before it
# in the stream still runs. Its kernel itself waits for that one.
DEPENDENT_LAUNCH = "rt.dependent_launch"


class Frame(enum.IntEnum):
    """The words at the start of a frame."""

    STATUS = 0
    WORKSPACE = 1  # Where the temporaries go: an address that is a multiple of the alignment.
    WORKSPACE_BYTES = 2
    PROCESSORS = 3  # The CPU's threads, or the GPU's multiprocessors.
    # For the CPU.
    OPENMP = 4  # The address of `GOMP_parallel`, or 0 for attnc's own threads.
    POLL = 5  # 0, or a function of the frame that long calls run. They stop unless it gives 0.
    # For a GPU.
    STREAM = 6
    CONTROL = 7  # Device memory, laid out as in `Control`.
    KERNELS = 8  # An array with the handle of each kernel.
    ALLOWS_DEPENDENT_LAUNCH = 9
    FAULTS = 10  # Where kernels count faults. With 0, it is the frame's own `FAULT_COUNTS`.
    # Written by the code.
    WORKSPACE_NEEDED = 11
    DRIVER_STATUS = 12  # The CUDA driver's status, if that is what failed.
    FAULT_COUNTS = 13
    CALLER = FAULT_COUNTS + FAULT_KINDS  # Three words for the `POLL` function's own use.
    END = CALLER + 3


class Descriptor(enum.IntEnum):
    """The words that describe an array. Its sizes follow, then its strides in elements."""

    LIMIT = 0  # The bytes that may be read from `ADDRESS`, or -1 if the caller vouches for them.
    ADDRESS = 1  # For a result, 0 until the caller has allocated it.
    OFFSET = 2  # Of the first element, in elements.
    SIZES = 3


class Control(enum.IntEnum):
    """Byte offsets in the zeroed device memory that the launches of one stream share."""

    TASK_COUNTER = 0  # Back at zero after every launch.
    ZEROS = 16  # Stands in for an empty array that is read.
    SINK = 32  # Stands in for an empty array that is written.
    FAILED_CHECK = 48  # An i32 that a kernel sets to the number of a check that failed.
    UNREAD_FAULTS = 64  # `Frame.FAULTS`, for a caller that does not wait for the GPU.
    END = 128


def descriptor_words(rank: emit.Operand) -> emit.Operand:
    return emit.add(emit.mul(rank, 2), int(Descriptor.SIZES))


class Result(Op):
    """The caller's buffer for result number `index`, given its dynamic sizes."""

    name = "rt.result"
    sizes = Operands(INDEX)
    buffer = definition.Result(MEMREF)
    index = Attribute(INTEGER)

    def verify(self) -> None:
        super().verify()
        type_ = self.result.type
        wanted = [types.index()] * types.extents(type_).count(None)
        self.require([x.type for x in self.operands] == wanted, "needs each dynamic size")


class Parallel(Op):
    """Runs `worker` on the CPU's threads until the first operand's number of tasks are done.

    A worker takes pointers to the other operands, packed, to the threads' shared task counter and
    to `scratch_bytes` of its own, then the most tasks that it may run before it returns.
    """

    name = "rt.parallel"
    tasks = Operand(INDEX)
    passed = Operands()
    worker = Attribute(SYMBOL)
    scratch_bytes = Attribute(INTEGER)


class FrameWord(Op):
    """The word of the frame that `field` names."""

    name = "rt.frame_word"
    word = definition.Result()
    field_name = Attribute(STRING, key="field")

    @classmethod
    def build(cls, field: Frame) -> ir.Value:
        return cls.create([], [types.i64()], field=field.name.lower()).result

    @property
    def field(self) -> Frame:
        name = self.field_name.upper()
        self.require(name in Frame.__members__, "names no word of the frame")
        return Frame[name]

    def verify(self) -> None:
        super().verify()
        _ = self.field


def processor_count() -> ir.Value:
    """The CPU's threads or the GPU's multiprocessors, as an index."""
    return emit.convert(FrameWord.build(Frame.PROCESSORS), types.index())


class Fault(Op):
    """Gives a counter that kernels make nonzero when they meet the bad data that `message` names.

    They also make the results that depend on it NaN, for a caller that never looks.
    """

    name = "rt.fault"
    counter = definition.Result(MEMREF)
    message = Attribute(STRING)

    @classmethod
    def build(cls, message: str) -> ir.Value:
        return cls.of(counter=types.strided([], types.i64()), message=message).counter

    def verify(self) -> None:
        super().verify()
        wanted = types.strided([], types.i64())
        self.require(self.counter.type == wanted, f"must give {wanted}")


class DriverCall(Op):
    """Calls a function of the CUDA driver on words and addresses, and checks its status."""

    name = "rt.driver_call"
    arguments = Operands()
    function = Attribute(STRING)

    @classmethod
    def build(cls, function: str, *arguments: ir.Value) -> None:
        cls.of(function=function, arguments=arguments)


class TensorMap(Op):
    """The TMA descriptor that copies boxes of shape `box`, perhaps `swizzled` in shared memory.

    They go to the memref if it is `written`. If they are read `once`, the L2 fetches no more.
    """

    name = "rt.tensor_map"
    memref = Operand(MEMREF)
    descriptor = definition.Result()
    box = Attribute(INTEGERS)
    swizzled = Flag()
    written = Flag()
    once = Flag()
