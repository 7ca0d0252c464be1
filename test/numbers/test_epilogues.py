"""Matmuls in linalg, with the elementwise ops after them that join their kernels."""

import numpy as np
import pytest
from support import BF16, F32, F64, normal

import attnc

# The matmul is [batch x m, n]. The op after it sees it as [batch, m, n].
MODULE = """
!all = tensor<3x70x72xf32>
func.func @main(%x: tensor<40x210xT>, %w: tensor<40x72xT>, %side: tensor<SHAPExT>) -> !all {
  %zeros = arith.constant dense<0.0> : tensor<210x72xf32>
  %empty = tensor.empty() : !all
  %rows = tensor.empty() : tensor<210x40xT>
  %t = linalg.transpose ins(%x : tensor<40x210xT>) outs(%rows : tensor<210x40xT>)
      permutation = [1, 0]
  %0 = linalg.matmul ins(%t, %w : tensor<210x40xT>, tensor<40x72xT>)
      outs(%zeros : tensor<210x72xf32>) -> tensor<210x72xf32>
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [3, 70, 72] : tensor<210x72xf32> into !all
  %2 = linalg.generic {
    indexing_maps = [affine_map<(b, m, n) -> (b, m, n)>, affine_map<(b, m, n) -> (AXES)>,
                     affine_map<(b, m, n) -> (b, m, n)>],
    iterator_types = ["parallel", "parallel", "parallel"]
  } ins(%1, %side : !all, tensor<SHAPExT>) outs(%empty : !all) {
  ^bb0(%sum: f32, %narrow: T, %out: f32):
    %other = WIDEN
    %half = arith.constant 0.5 : f32
    %mixed = arith.mulf %other, %half : f32
    %less = arith.addf %mixed, %sum : f32
    %more = arith.subf %sum, %mixed : f32
    %zero = arith.constant 0.0 : f32
    %positive = arith.cmpf ogt, %other, %zero : f32
    %result = arith.select %positive, %less, %more : f32
    linalg.yield %result : f32
  } -> !all
  return %2 : !all
}"""
SIZES = {"b": 3, "m": 70, "n": 72}


@pytest.mark.parametrize(
    ("axes", "dtype", "joins"),
    [
        ("bm", BF16, True),
        ("", F32, True),
        ("bmn", F32, True),
        ("mn", BF16, False),  # It is not one tile for all the rows that the matmul merges.
        ("n", F32, True),
        ("nbm", F32, False),
    ],
)
def test_what_follows_a_matmul(target, axes, dtype, joins):
    shape, name = [SIZES[axis] for axis in axes], "bf16" if dtype == BF16 else "f32"
    widen = "arith.extf %narrow : bf16 to f32" if dtype == BF16 else "arith.negf %narrow : f32"
    text = MODULE.replace("SHAPEx", "".join(f"{size}x" for size in shape)).replace("WIDEN", widen)
    text = (
        text.replace("AXES", ", ".join(axes)).replace("T>", f"{name}>").replace(": T", f": {name}")
    )
    assert ("linalg." not in str(attnc.lower(text, target, "tile"))) == joins
    x, w, side = (normal(i, *s, dtype=dtype) for i, s in enumerate([(40, 210), (40, 72), shape]))
    spread = np.einsum(f"{axes},bmn->bmn", np.asarray(side, F64), np.ones((3, 70, 72)))
    expected = (x.astype(F64).T @ w.astype(F64)).reshape(spread.shape) + np.abs(spread) / 2
    found = attnc.compile(text, target)(x, w, np.asarray(side))
    np.testing.assert_allclose(found, expected, atol=2e-5, rtol=0)
