"""What host code asks of the runtime, and the contract between the two.

The compiled entry takes one pointer, to a frame of 64-bit words: the fields of `Frame`, then a
descriptor for each array, or one word for an i64, and then a descriptor for each result. A
descriptor is a memref's (pointer, pointer, offset, sizes..., strides...). The code asks for a
result whose descriptor starts with 0, or has other sizes than it needs.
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
from attnc.ir import types

ENTRY = "attnc_entry"
CALLBACK_FAILED = "a callback failed"  # The check after which Python raises what it caught.
ARENA_ALIGNMENT = 256
ADDRESS_WORD = 1  # The pointer of a descriptor that is read through.
TEMPORARY = -1  # In place of a result's number, when a buffer is asked for.
# Module attributes: the entry's type before lowering, the text of each check, and the target.
SIGNATURE, MESSAGES, TARGET = "rt.signature", "rt.messages", "rt.target"
# On a function: its `scf.forall` holds vector code that is still to be spread over threads.
THREADED = "rt.threaded"
# On a function: the runtime's threads call it; see `Parallel`.
WORKER = "rt.worker"
# On a launch: its kernel itself waits for those before it in the stream, so it can start sooner.
STARTS_EARLY = "rt.starts_early"


class Frame(enum.IntEnum):
    """The words at the start of a frame."""

    FAILED_CHECK = 0  # 0, or 1 + an index into MESSAGES.
    DRIVER_STATUS = 1  # The CUDA driver's status, if that is what failed.
    CALLBACK_DONE = 2  # Set by a callback as its last act, so that an interrupted one shows.
    STREAM = 3
    WORKSPACE = 4  # Device memory, laid out as in `Workspace`.
    PROCESSORS = 5  # The GPU's multiprocessors, or the CPU's threads.
    MAY_START_EARLY = 6  # 1 if the driver allows what STARTS_EARLY asks for.
    STARTS_EARLY = 7  # 1 if the launch under way does.
    # The free part of a buffer that temporaries are cut from, without a callback, while they fit.
    ARENA, ARENA_END = 8, 9
    OPENMP = 10  # The address of `GOMP_parallel`, or 0 for attnc's own threads.
    # What Python raised while the threads ran, as `PyErr_Fetch` gives it.
    EXCEPTION_TYPE, EXCEPTION_VALUE, EXCEPTION_TRACEBACK = 11, 12, 13
    CALL = 14  # The Python object through which callbacks find their call.


EXCEPTION = (Frame.EXCEPTION_TYPE, Frame.EXCEPTION_VALUE, Frame.EXCEPTION_TRACEBACK)


class Workspace(enum.IntEnum):
    """Byte offsets in the zeroed device memory that the launches of one stream share."""

    TASK_COUNTER = 0  # Back at zero after every launch.
    ZEROS = 16  # Stands in for an empty array that is read.
    SINK = 32  # Stands in for an empty array that is written.
    FAILED_CHECK = 48  # An i32 that a kernel sets to the number of a check that failed.
    END = 64


def descriptor_words(rank: int) -> int:
    return 3 + 2 * rank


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


class Stream(Op):
    """What `gpu.launch_func` is given to run on the caller's stream and report its status."""

    name = "rt.stream"
    value = definition.Result()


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


class TakeDeviceFailure(Op):
    """Waits for the GPU, then gives the workspace's FAILED_CHECK and clears it."""

    name = "rt.take_device_failure"
    value = definition.Result()


class Upload(Op):
    """A copy on the GPU of a constant in host memory."""

    name = "rt.upload"
    constant = Operand(MEMREF)
    copy = definition.Result(MEMREF)
