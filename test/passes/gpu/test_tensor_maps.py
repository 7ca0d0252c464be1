"""The descriptors keep to the limits of cuTensorMapEncodeTiled, and reach every element.

The host code that works them out runs here on the CPU, and returns its numbers.
"""

import functools
import itertools

import numpy as np
import pytest
from mlir import ir
from numpy.lib.stride_tricks import as_strided

import attnc
from attnc import dialects
from attnc.codegen.gpu.tensor_maps import Folding, Rows
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import body

COPIES = 4  # Of a row whose stride is 0.


@functools.cache
def folder(rank):
    with dialects.new_context(), ir.Location.unknown():
        module, count = ir.Module.create(), 8 + 2 * (rank - 2) + 1
        array = types.strided([None] * rank, ir.F16Type.get())
        with ir.InsertionPoint(module.body):
            main = emit.function("main", [array], [types.contiguous([count], types.i64())], False)
        with ir.InsertionPoint(body(main)):
            folding, view = Folding.of(Rows(body(main).arguments[0], rank - 2), COPIES)
            described, result = memory.Strided.of(view), emit.allocate([count], types.i64())
            for i, x in enumerate([*described.sizes, *described.stride_bytes, *folding.words]):
                emit.store(emit.convert(x, types.i64()), result, i)
            emit.operation("func.return", [result])
        return attnc.compile(str(module), "cpu")


def folded(array):
    """The descriptor's sizes and strides, the outer and inner steps, and the skipped rows."""
    found = folder(array.ndim)(array)
    sizes, strides, steps, (skipped,) = np.split(found, [4, 8, -1])
    assert all(stride > 0 and stride % 16 == 0 and stride < 2**40 for stride in strides[:-1])
    return sizes, strides, *np.split(steps, 2), skipped


def zeros(*shape):
    return np.zeros(shape, np.float16)


NESTED = {
    **{
        f"order {order}": zeros(2, 3, 4, 5, 8).transpose(*order, 4)
        for order in itertools.permutations(range(4))
    },
    "packed qkv": zeros(2, 7, 3, 4, 16)[:, :, 1].swapaxes(1, 2),
    "sliced": zeros(3, 6, 9, 32)[1:, ::2, 2:7, 8:20],
    "broadcast heads": np.broadcast_to(zeros(2, 1, 5, 8), (2, 3, 5, 8)),
    "broadcast batch": np.broadcast_to(zeros(5, 8), (2, 3, 5, 8)),
    "one row": as_strided(zeros(3, 8), (3, 1, 1, 8), (16, 6, 2, 2)),
    "rank 7": zeros(2, 2, 3, 2, 2, 5, 8).swapaxes(2, 5),
}
UNEVEN = {"padded pages": as_strided(zeros(999), (3, 2, 4, 8), (144, 64, 16, 2))}


@pytest.mark.parametrize("name", [*NESTED, *UNEVEN])
def test_coordinates_reach_each_row(name):
    array = (NESTED | UNEVEN)[name]
    sizes, strides, outer, inner, skipped = folded(array)
    assert (skipped, sizes[1], sizes[3]) == (0, *array.shape[-2:])
    for *at, row in np.ndindex(array.shape[:-1]):
        coordinates = np.array([outer @ at, row, inner @ at])
        assert (coordinates < sizes[:3]).all()
        assert coordinates @ strides[:3] == np.dot([*at, row], array.strides[:-1])
    assert (sizes[:3] - 1) @ strides[:3] == np.dot(
        np.array(array.shape[:-1]) - 1, array.strides[:-1]
    )


@pytest.mark.parametrize("name", NESTED)
def test_each_axis_steps_over_the_one_before(name):
    sizes, strides, *_ = folded(NESTED[name])
    assert (strides[:-1] >= strides[1:] * sizes[1:]).all()


def test_a_repeated_row_is_described_by_its_copies():
    sizes, strides, *_, skipped = folded(
        np.broadcast_to(zeros(2, COPIES, 16)[:, :1, :12], (2, 9, 12))
    )
    assert (sizes[1], strides[1], skipped) == (COPIES, 32, 9 - COPIES)


@pytest.mark.parametrize("axis", range(3))
def test_an_empty_array_has_valid_strides(axis):
    sizes, *_ = folded(zeros(*(0 if i == axis else 8 for i in range(3))))
    assert sizes[-1] == 0
