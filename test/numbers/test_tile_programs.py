"""Kernels that are written by hand at the tile level."""

import numpy as np
import pytest
from support import F64, normal
from tile_programs import VOTING, edited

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


def test_a_vote_cannot_steer_hoppers_producer():
    load = '"tile.load"(%a, %row, %c0) {dims = array<i64: 0, 1>} : (!matrix, index, index)'
    inside = f"""%t = {load} -> vector<128x256xbf16>
      %wide = arith.extf %t : vector<128x256xbf16> to vector<128x256xf32>
      scf.yield %wide"""
    with pytest.raises(attnc.CompileError, match=r"'tile.any' op cannot decide which tiles"):
        attnc.lower(edited("scf.yield %zeros", inside, text=VOTING), "sm_90a", "schedule")
