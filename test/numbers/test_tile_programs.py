"""Kernels that are written by hand at the tile level."""

import numpy as np
import pytest
from support import BF16, F32, F64, normal
from tile_programs import CHANGED_OPERANDS, MATMUL, VOTING, VOTING_BY_ROWS, edited, resized, widened

import attnc


def assert_matmul(found, a, b):
    expected = a.astype(F64) @ b.astype(F64)
    np.testing.assert_allclose(found.astype(F64), expected, rtol=2**-8, atol=1e-4)


def test_a_vote_on_one_row(target):
    a, b = normal(0, 200, 64), normal(1, 64, 768)
    b[0], b[0, 511] = 1, 4
    found = attnc.compile(VOTING, target)(a, b)
    b[:, 256:512] = 0
    assert_matmul(found, a, b)


def test_a_vote_on_several_rows_reaches_every_warp(target):
    a, b = normal(0, 400, 64), normal(1, 64, 768)
    a[:, 0], a[[5, 383], 0] = 1, 4
    found = attnc.compile(VOTING_BY_ROWS, target)(a, b)
    a[:128] = a[256:384] = 0
    assert_matmul(found, a, b)


def test_a_vote_cannot_steer_hoppers_producer():
    load = '"tile.load"(%a, %row, %c0) {dims = array<i64: 0, 1>} : (!matrix, index, index)'
    inside = f"""%t = {load} -> vector<128x256xbf16>
      %wide = arith.extf %t : vector<128x256xbf16> to vector<128x256xf32>
      scf.yield %wide"""
    with pytest.raises(attnc.CompileError, match=r"'tile.any' op cannot decide which tiles"):
        attnc.lower(edited("scf.yield %zeros", inside, text=VOTING), "sm_90a", "schedule")


def changed_operand(name, k, n):
    """The arrays that the right operand is made from, and what it comes to."""
    b, small = normal(1, k, n), (normal(1, k, n, dtype=F32) * 30).clip(-128, 127).astype(np.int8)
    by_row, by_column = (normal(seed, size, dtype=F32) / 9 for seed, size in ((2, k), (3, n)))
    rows = np.random.default_rng(4).integers(k, size=k, dtype=np.int32)
    wide = normal(1, k, n, dtype=F32)
    swapped = np.pad(small, ((0, -k % 64), (0, 0))).reshape(-1, 2, 32, n)[:, ::-1]
    return {
        "doubled": ([b], 2 * b),
        "int8": ([small], small),
        "f32": ([wide], wide.astype(BF16)),
        "scaled": ([small, by_row, by_column], (small * by_row[:, None] * by_column).astype(BF16)),
        "gathered": ([b, rows], b[rows]),
        "pieces": ([small], swapped.reshape(-1, n)[:k]),
    }[name]


@pytest.mark.parametrize("name", CHANGED_OPERANDS)
def test_a_right_operand_that_is_changed_on_its_way(target, name):
    compiled = attnc.compile(CHANGED_OPERANDS[name], target)
    for m, k, n in [(300, 424, 528), (1, 7, 3)]:
        a, (given, operand) = normal(0, m, k), changed_operand(name, k, n)
        assert_matmul(compiled(a, *given), a, operand)


@pytest.mark.parametrize(
    "sizes",
    [(192, 64, 128), (64, 128, 64), (128, 128, 128), (128, 16, 64), (128, 48, 96), (64, 32, 256)],
    ids=str,
)
def test_a_changed_operand_of_any_shape(target, sizes):
    """Warps have several blocks of it or none, and whole slabs or parts of one."""
    a, (given, operand) = normal(0, 300, 424), changed_operand("scaled", 424, 528)
    compiled = attnc.compile(resized(CHANGED_OPERANDS["scaled"], *sizes), target)
    assert_matmul(compiled(a, *given), a, operand)


@pytest.mark.parametrize("dtype", [F32, F64], ids=str)
def test_a_changed_operand_of_wider_floats(target, dtype):
    a, b = normal(0, 100, 150, dtype=dtype), normal(1, 150, 72, dtype=dtype)
    text = widened(resized(CHANGED_OPERANDS["doubled"], 64, 32, 32), f"f{8 * dtype.itemsize}")
    found = attnc.compile(text, target)(a, b)
    np.testing.assert_allclose(found, 2 * a.astype(F64) @ b, atol=500 * np.finfo(dtype).eps)


def test_an_operand_that_cannot_be_copied_is_a_remark(caplog):
    attnc.lower(edited("constant 64 :", "constant 60 :"), "sm_90a", "schedule")
    assert "element by element: its first column is not known to be at a multiple" in caplog.text


@pytest.mark.parametrize("chip", ["sm_90a", "sm_80"])
def test_a_gpu_refuses_to_read_what_the_kernel_writes(chip):
    with pytest.raises(attnc.CompileError, match=r"'tile.load' op cannot read an array that its"):
        attnc.lower(edited('"tile.load"(%a,', '"tile.load"(%c,', text=MATMUL), chip, "schedule")
